package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"time"

	"goatlas/core/api"
)

// resources are the flags of every command that may need much memory.
type resources struct {
	Memory  api.Bytes `placeholder:"SIZE" help:"The memory budget, such as 512MB or 8GiB. By default half of what the machine or container has."`
	Threads int       `placeholder:"N" help:"How many threads to use. By default one for each core."`
}

// AfterApply is called by the parser. The engine keeps what it uses within the budget, and the
// runtime's limit makes the collector clear garbage and return free memory in good time.
func (r *resources) AfterApply() error {
	const runtimeBytes = 10 << 20 // its stacks and bookkeeping, apart from those that grow with the heap
	budget := int64(cmp.Or(r.Memory, api.DefaultMemory()))
	debug.SetMemoryLimit(min(budget+budget/100+runtimeBytes, debug.SetMemoryLimit(-1))) // GOMEMLIMIT may be lower
	return nil
}

// follow draws a job's progress bar, and announces a job of over a minute.
func follow(label string, forecast func() (api.ForecastReply, error)) (onProgress func(api.Progress), clearProgress func()) {
	drawProgress, clearProgress := showProgress(label)
	announce := announcer(func(line string) {
		clearProgress() // the next report draws the bar again
		fmt.Fprintln(os.Stderr, "goatlas:", line)
	}, forecast)
	return func(progress api.Progress) {
		announce(progress)
		drawProgress(progress)
	}, clearProgress
}

// withProgress makes a long call, and follows it.
func withProgress[Request, Reply any](
	ctx context.Context, label string, call func(context.Context, Request, func(api.Progress)) (Reply, error),
	forecast func(Request) (api.ForecastReply, error), request Request,
) (Reply, error) {
	onProgress, clearProgress := follow(label, func() (api.ForecastReply, error) { return forecast(request) })
	reply, err := call(ctx, request, onProgress)
	clearProgress()
	if errors.Is(err, api.ErrOverBudget) {
		err = fmt.Errorf("%w\nThe option --memory sets the budget, and a narrower board needs less", err)
	}
	return reply, err
}

// timed is withProgress with a row for the time taken.
func timed[Request, Reply any](
	ctx context.Context, label string, call func(context.Context, Request, func(api.Progress)) (Reply, error),
	forecast func(Request) (api.ForecastReply, error), request Request,
) (reply Reply, took row, err error) {
	start := time.Now()
	reply, err = withProgress(ctx, label, call, forecast, request)
	return reply, row{"time", fmt.Sprintf("%.3f s", time.Since(start).Seconds())}, err
}
