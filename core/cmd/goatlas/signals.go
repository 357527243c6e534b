package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"
)

// stopSignals has the exit status for each signal that stops a command: as in a shell, 128 and
// the signal's number.
var stopSignals = map[os.Signal]int{hangUp: 129, os.Interrupt: 130, syscall.SIGTERM: 143}

// hangUp is SIGHUP, which package syscall does not name on every platform.
const hangUp = syscall.Signal(1)

// stopped is why a context ended, if a signal ended it.
type stopped struct{ status int }

func (stopped) Error() string { return "stopped" }

// untilSignal returns a context that ends at the first of stopSignals, so that the command
// can clean up. A second signal ends the program outright.
func untilSignal() context.Context {
	ctx, stop := context.WithCancelCause(context.Background())
	signals := make(chan os.Signal, 1)
	for s := range stopSignals {
		if s == os.Interrupt || !signal.Ignored(s) { // nohup must go on working
			signal.Notify(signals, s)
		}
	}
	go func() {
		first := <-signals
		signal.Stop(signals)
		stop(stopped{stopSignals[first]})
	}()
	return ctx
}

// interruptible waits for a call that takes no context, but only until ctx ends. The call then runs
// on until the program exits.
func interruptible[T any](ctx context.Context, call func() (T, error)) (T, error) {
	var value, none T
	done := make(chan error, 1)
	go func() {
		var err error
		value, err = call()
		done <- err
	}()
	select {
	case <-ctx.Done():
		return none, ctx.Err()
	case err := <-done:
		return value, err
	}
}
