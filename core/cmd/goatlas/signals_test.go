//go:build unix

package main

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"os/signal"
	"syscall"
	"testing"
	"time"
)

func TestASignalLeavesNoUnfinishedPart(t *testing.T) {
	for s, status := range map[os.Signal]int{hangUp: 129, os.Interrupt: 130, syscall.SIGTERM: 143} {
		if signal.Ignored(s) { // as under nohup, and then by the command too
			continue
		}
		folder := t.TempDir()
		child := exec.CommandContext(t.Context(), "goatlas", "count", "disk", "8x1000", "--part", "1/2", "--threads", "1", "--out", folder)
		if err := child.Start(); err != nil {
			t.Fatal(err)
		}
		files := func() int {
			entries, _ := os.ReadDir(folder)
			return len(entries)
		}
		for wait := 0; files() == 0 && wait < 3000; wait++ {
			time.Sleep(10 * time.Millisecond)
		}
		if err := child.Process.Signal(s); err != nil {
			t.Fatal(err)
		}
		if _ = child.Wait(); child.ProcessState.ExitCode() != status || files() != 0 {
			t.Errorf("%v: %v, and %d files are left", s, child.ProcessState, files())
		}
	}
}

func TestAStoppedCommandDoesNotWaitForTheForecastOfARange(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	stop()
	if err := run(ctx, []string{"count", "klein", "1..8x1..9", "--dry-run"}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
