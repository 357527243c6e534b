//go:build unix

package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"syscall"
	"time"
)

// measure is what one run took. web/scripts/bench.mjs prints the same keys.
type measure struct {
	Seconds, ForecastSeconds float64
	Bytes, ForecastBytes     float64
	SecondsAgain             float64 // for a short job in a browser: a second call on the same page
	SerialShare              float64 // natively, on several cores
	Legal                    string
	Liberties                int
}

func timed(do func() (measure, error)) (measure, error) {
	start, before := time.Now(), processorSeconds()
	m, err := do()
	m.Seconds = time.Since(start).Seconds()
	m.SerialShare = serialShare(m.Seconds, processorSeconds()-before, runtime.GOMAXPROCS(0))
	return m, err
}

// serialShare is the share of the processor time during which the other cores were idle. By Amdahl's
// law, wall = serial + (processor - serial)/cores.
func serialShare(wall, processor float64, cores int) float64 {
	if cores == 1 || processor == 0 {
		return 0
	}
	return min(max((float64(cores)*wall/processor-1)/float64(cores-1), 0), 1)
}

func processorSeconds() float64 {
	var usage syscall.Rusage
	if syscall.Getrusage(syscall.RUSAGE_SELF, &usage) != nil {
		return 0
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano()).Seconds()
}

func bestOf(j job, where place) (measure, error) {
	return quickest(func() (measure, error) { return measureOnce(j, where) })
}

// quickest repeats a run unless it is slow enough for noise not to matter.
func quickest(once func() (measure, error)) (best measure, err error) {
	for run := 0; run < max(options.Runs, 1) && best.Seconds < 15; run++ {
		m, err := once()
		if err != nil {
			return m, err
		}
		if run == 0 || m.Seconds < best.Seconds {
			best = m
		}
	}
	return best, nil
}

// measureOnce uses a fresh process or browser, so that no run warms up another
// and the peak memory is the job's own.
func measureOnce(j job, where place) (m measure, err error) {
	command := exec.Command(os.Args[0], "--child", j.name)
	if where == browser {
		request, err := json.Marshal(j.request)
		if err != nil {
			return m, err
		}
		command = exec.Command("node", "web/scripts/bench.mjs", j.call, string(request))
	}
	err = readJSON(command, &m)
	return m, err
}

func runAsChild(name string) error {
	for _, j := range jobs() {
		if j.name == name {
			before := peakBytes()
			m, err := j.run()
			if err != nil {
				return err
			}
			m.Bytes = peakBytes() - before
			return json.NewEncoder(os.Stdout).Encode(m)
		}
	}
	return fmt.Errorf("no job is named %q", name)
}

func peakBytes() float64 {
	var usage syscall.Rusage
	if syscall.Getrusage(syscall.RUSAGE_SELF, &usage) != nil {
		return 0
	}
	if runtime.GOOS == "darwin" {
		return float64(usage.Maxrss)
	}
	return float64(usage.Maxrss) * 1024
}
