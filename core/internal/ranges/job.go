package ranges

import (
	"context"
	"runtime"
	"time"

	"goatlas/core/internal/work"
)

// Job answers one question for each board of a list, in order.
type Job struct {
	Boards
	Budget work.Budget

	alone  *costs
	sweeps map[int]*sweep // by line; nil if the boards are not to share any
}

// NewJob takes the forecast of one board as a job of its own.
func NewJob(boards Boards, budget work.Budget, forecast func(Board) Cost) *Job {
	return &Job{Boards: boards, Budget: budget, alone: newCosts(boards, forecast)}
}

// Forecast gives how many boards will be reached, and their cost with the refusal of the next if
// there is one. If that is the first board, the time and memory are its own.
func (j *Job) Forecast() (reached int, whole Cost) {
	before, whole := j.schedule(context.Background())
	return len(before) - 1, whole
}

// schedule gives the seconds before each board that will be reached, and after the last of them.
func (j *Job) schedule(ctx context.Context) (before []float64, whole Cost) {
	before = []float64{0}
	for i := 0; i < j.Len() && ctx.Err() == nil; i++ {
		next := j.cost(i)
		if next.Refusal != nil {
			if i == 0 {
				whole = next
			}
			whole.Refusal = next.Refusal
			break
		}
		whole.Seconds, whole.Bytes = whole.Seconds+next.Seconds, max(whole.Bytes, next.Bytes)
		before = append(before, whole.Seconds)
	}
	return before, whole
}

// Run answers each board until the first error, and gives how many were answered. Each answer
// reports its own fraction, and the budget's Progress gets that of the whole list.
func (j *Job) Run(ctx context.Context, answer func(i int, report func(fraction float64)) error) (done int, err error) {
	defer j.StopSweeps()
	report := j.reporter(ctx)
	for i := range j.Len() {
		if err := ctx.Err(); err != nil {
			return i, err
		}
		began := time.Now()
		report(i, 0)
		if err := answer(i, func(fraction float64) { report(i, fraction) }); err != nil {
			return i, err
		}
		if time.Since(began) > time.Second {
			runtime.GC() // the next board's budget has no room for this one's garbage
		}
	}
	j.Budget.Report(1)
	return j.Len(), nil
}

// reporter turns one board's progress into the whole list's. It puts off the forecast which that
// needs, so that the first rows, and all of a short range, do not wait for one.
func (j *Job) reporter(ctx context.Context) func(i int, fraction float64) {
	const shortTime, unfinished = 150 * time.Millisecond, 0.999
	if j.Budget.Progress == nil {
		return func(int, float64) {}
	}
	began := time.Now()
	var before []float64
	return func(i int, fraction float64) {
		if before == nil && time.Since(began) > shortTime {
			before, _ = j.schedule(ctx)
		}
		if i+1 < len(before) {
			j.Budget.Report(min(unfinished, (before[i]+fraction*(before[i+1]-before[i]))/before[len(before)-1]))
		} else {
			j.Budget.Report(0)
		}
	}
}
