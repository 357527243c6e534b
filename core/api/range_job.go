package api

import (
	"context"
	"fmt"
	"runtime"
	"time"

	"goatlas/core/internal/work"
)

// rangeJob answers one question for each board of a list, in order.
type rangeJob struct {
	boardList
	budget work.Budget
	cost   func(i int) cost
}

// newRangeJob takes the forecast of one board, and also gives the costs that come from it.
func newRangeJob(request RangeRequest, memory Bytes, threads int, forecast func(boardKeys) (ForecastReply, error)) (*rangeJob, *costs, error) {
	budget, err := newBudget(memory, threads)
	if err != nil {
		return nil, nil, err
	}
	boards, err := resolveRange(request)
	if err != nil {
		return nil, nil, err
	}
	alone := newCosts(boards, forecast)
	return &rangeJob{boards, budget, alone.of}, alone, nil
}

// schedule gives the seconds before each board that will be reached, and after the last of them.
// Its cost has their peak memory, and the refusal of the next board if there is one.
func (j *rangeJob) schedule(ctx context.Context) (before []float64, whole cost) {
	before = []float64{0}
	for i := 0; i < j.length() && ctx.Err() == nil; i++ {
		next := j.cost(i)
		if next.refusal != nil {
			if i == 0 {
				whole = next
			}
			whole.refusal = j.stoppedAt(i, next.refusal)
			break
		}
		whole.seconds, whole.bytes = whole.seconds+next.seconds, max(whole.bytes, next.bytes)
		before = append(before, whole.seconds)
	}
	return before, whole
}

func (j *rangeJob) forecast() (ForecastReply, error) {
	_, whole := j.schedule(context.Background())
	reply := ForecastReply{Seconds: whole.seconds, Bytes: whole.bytes, Fits: whole.refusal == nil, Method: Auto, Budget: j.budget.Memory}
	if isPastLimit(whole.refusal) {
		reply.Reason = whole.refusal.Error()
	} else if whole.refusal != nil {
		return ForecastReply{}, whole.refusal
	}
	return reply, nil
}

// run answers each board, and ends at the first error.
func (j *rangeJob) run(ctx context.Context, onProgress func(Progress), answer func(i int, onProgress func(Progress)) error) error {
	report := j.reporter(ctx, onProgress)
	for i := range j.length() {
		if err := ctx.Err(); err != nil {
			return err
		}
		began := time.Now()
		report(i, 0)
		if err := answer(i, func(p Progress) { report(i, p.Fraction) }); err != nil {
			return j.stoppedAt(i, err)
		}
		if time.Since(began) > time.Second {
			runtime.GC() // the next board's budget has no room for this one's garbage
		}
	}
	report(j.length(), 0)
	return nil
}

// reporter turns one board's progress into the whole list's. It puts off the forecast which that
// needs, so that the first rows, and all of a short range, do not wait for one.
func (j *rangeJob) reporter(ctx context.Context, onProgress func(Progress)) func(i int, fraction float64) {
	const shortTime, unfinished = 150 * time.Millisecond, 0.999
	if onProgress == nil {
		return func(int, float64) {}
	}
	report, began := paced(onProgress, time.Now), time.Now()
	var before []float64
	return func(i int, fraction float64) {
		if i == j.length() {
			report(1)
			return
		}
		if before == nil && time.Since(began) > shortTime {
			before, _ = j.schedule(ctx)
		}
		if i+1 < len(before) {
			report(min(unfinished, (before[i]+fraction*(before[i+1]-before[i]))/before[len(before)-1]))
		} else {
			report(0)
		}
	}
}

// stoppedAt says how far a list had come when a board was refused.
func (j *rangeJob) stoppedAt(i int, err error) error {
	switch {
	case j.length() == 1 || i == 0 && j.graphs == nil && !isPastLimit(err):
		return err
	case j.graphs != nil:
		return prefixed(fmt.Sprintf("the file stops at graph %d of %d: ", i+1, j.length()), err)
	}
	board := j.at(i)
	return prefixed(fmt.Sprintf("the range stops at %d×%d, after %d of its %d boards: ", board.width, board.height, i, j.length()), err)
}
