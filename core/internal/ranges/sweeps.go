package ranges

import (
	"context"
	"iter"
	"math/big"

	"goatlas/core/internal/count/transfer"
	"goatlas/core/internal/work"
)

// sweep counts a line's boards up to the side last. With a last of 0 it counts none.
type sweep struct {
	series *transfer.Series
	last   int
	next   func() (*big.Int, error, bool) // nil unless it is running
	end    func()
	report func(fraction float64) // of the whole sweep
}

// ShareSweeps lets a job of plain counts take each line of its sizes in one sweep, as far as that
// fits and is quicker.
func (j *Job) ShareSweeps() {
	if j.Graphs == nil && !j.Sizes.Squares {
		j.sweeps = map[int]*sweep{}
	}
}

// lineBudget is what one sweep may use. Where the width grows, the rows come from each line in
// turn, so all the sweeps are held at once. They then leave half the memory to boards counted alone.
func (j *Job) lineBudget() work.Budget {
	budget := j.Budget
	if fixed, _ := j.Sizes.sides(); j.Sizes.across() && fixed.Len() > 1 {
		budget.Memory = max(1, budget.Memory/int64(2*fixed.Len()))
	}
	return budget
}

// sweepAt gives the sweep that counts a board, or nil, and the board's growing side.
func (j *Job) sweepAt(i int) (w *sweep, side int) {
	if j.sweeps == nil {
		return nil, 0
	}
	line, side := j.Sizes.place(i)
	if j.sweeps[line] == nil {
		j.sweeps[line] = j.planSweep(line)
	}
	if side > j.sweeps[line].last {
		return nil, side
	}
	return j.sweeps[line], side
}

func (j *Job) planSweep(line int) *sweep {
	_, growing := j.Sizes.sides()
	span := transfer.Span{Kind: j.Kind, Side: line, Across: j.Sizes.across(), From: growing.From, To: growing.To}
	if span.From == span.To {
		return new(sweep)
	}
	series, last := span.Series(j.lineBudget())
	apart := 0.0
	for side := span.From; side <= last; side++ {
		cost := j.alone.onLine(line, side)
		if apart += cost.Seconds; cost.Refusal != nil || apart > series.Seconds {
			return &sweep{series: series, last: last}
		}
	}
	return new(sweep)
}

// cost is that of a board's step of its sweep, or else of the board alone.
func (j *Job) cost(i int) Cost {
	w, side := j.sweepAt(i)
	if w == nil {
		return j.alone.of(i)
	}
	points := j.Kind.PointCount(j.Sizes.size(j.Sizes.place(i)))
	sharing := float64(j.Budget.Memory / j.lineBudget().Memory)
	_, seconds := w.series.Step(side)
	return Cost{Seconds: seconds + pointSeconds*float64(points), Bytes: min(sharing*w.series.Bytes, float64(j.Budget.Memory))}
}

// Swept counts a board by its sweep. It gives nil for one that is to be counted alone. The boards
// must be taken in order.
func (j *Job) Swept(ctx context.Context, i int, report func(fraction float64)) (*big.Int, error) {
	w, side := j.sweepAt(i)
	if w == nil {
		return nil, nil
	}
	legal, err := w.advance(ctx, side, j.lineBudget(), report)
	if err != nil || side == w.last {
		w.stop()
	}
	if work.OverBudget(err) { // alone, a board has ways to save memory
		return nil, nil
	}
	return legal, err
}

// Sweeping reports whether any sweep holds memory, which is at most half the budget while other
// boards are counted alone.
func (j *Job) Sweeping() bool {
	for _, w := range j.sweeps {
		if w.next != nil {
			return true
		}
	}
	return false
}

// StopSweeps frees their memory, and leaves the rest of their lines to be counted alone.
func (j *Job) StopSweeps() {
	for _, w := range j.sweeps {
		w.stop()
	}
}

// advance counts the next board, which has the given side.
func (w *sweep) advance(ctx context.Context, side int, budget work.Budget, report func(fraction float64)) (*big.Int, error) {
	before, seconds := w.series.Step(side)
	w.report = func(fraction float64) {
		if seconds > 0 {
			report(max(0, fraction*w.series.Seconds-before) / seconds)
		}
	}
	if w.next == nil {
		budget.Progress = func(fraction float64) { w.report(fraction) }
		w.next, w.end = iter.Pull2(w.series.Counts(ctx, budget))
	}
	legal, err, _ := w.next()
	return legal, err
}

func (w *sweep) stop() {
	if w.next != nil {
		w.end()
	}
	*w = sweep{}
}
