package api

import (
	"context"
	"errors"
	"iter"
	"math/big"

	"goatlas/core/internal/count"
	"goatlas/core/internal/count/transfer"
	"goatlas/core/internal/work"
)

// sweeps counts a range with one sweep for each of its lines, as far as that fits and is quicker.
// Any other board is counted alone.
type sweeps struct {
	alone    *costs
	options  CountRequest
	budget   work.Budget
	possible bool // whether the boards and the options allow any sweep
	lines    map[int]*sweep
}

// sweep counts a line's boards up to the side last. With a last of 0 it counts none.
type sweep struct {
	series *transfer.Series
	last   int
	next   func() (*big.Int, error, bool) // nil unless it is running
	end    func()
	report func(fraction float64) // of the whole sweep
}

// lineBudget is what one sweep may use. Where the width grows, the rows come from each line in
// turn, so all the sweeps are held at once. They then leave half the memory to boards counted alone.
func (s *sweeps) lineBudget() work.Budget {
	budget := s.budget
	if fixed, _ := s.alone.sizes.sides(); s.alone.sizes.across() && fixed.length() > 1 {
		budget.Memory = max(1, budget.Memory/int64(2*fixed.length()))
	}
	return budget
}

// at gives the sweep that counts a board, or nil, and the board's growing side.
func (s *sweeps) at(i int) (w *sweep, side int) {
	if !s.possible {
		return nil, 0
	}
	line, side := s.alone.sizes.place(i)
	if s.lines[line] == nil {
		s.lines[line] = s.plan(line)
	}
	if side > s.lines[line].last {
		return nil, side
	}
	return s.lines[line], side
}

func (s *sweeps) plan(line int) *sweep {
	_, growing := s.alone.sizes.sides()
	span := transfer.Span{Kind: s.alone.kind, Side: line, Across: s.alone.sizes.across(), From: growing.from, To: growing.to}
	if span.From == span.To {
		return new(sweep)
	}
	series, last := span.Series(s.lineBudget())
	apart := 0.0
	for side := span.From; side <= last; side++ {
		cost := s.alone.onLine(line, side)
		if apart += cost.seconds; cost.refusal != nil || apart > series.Seconds {
			return &sweep{series: series, last: last}
		}
	}
	return new(sweep)
}

func (s *sweeps) cost(i int) cost {
	w, side := s.at(i)
	if w == nil {
		return s.alone.of(i)
	}
	points := s.alone.kind.PointCount(s.alone.sizes.size(s.alone.sizes.place(i)))
	sharing := float64(s.budget.Memory / s.lineBudget().Memory)
	_, seconds := w.series.Step(side)
	return cost{seconds: seconds + pointSeconds*float64(points), bytes: min(sharing*w.series.Bytes, float64(s.budget.Memory))}
}

func (s *sweeps) count(ctx context.Context, i int, onProgress func(Progress)) (CountReply, error) {
	board := s.alone.at(i)
	if w, side := s.at(i); w != nil {
		legal, err := w.advance(ctx, side, s.lineBudget(), onProgress)
		if err != nil || side == w.last {
			w.stop()
		}
		if err == nil {
			label := PartLabel{Surface: board.surface, Width: board.width, Height: board.height, Points: s.alone.kind.PointCount(board.width, board.height)}
			return label.reply(count.Result{Legal: legal, Method: count.Transfer}), nil
		} else if !work.OverBudget(err) { // alone, a board has ways to save memory
			return CountReply{}, err
		}
	}
	request := s.options.on(board)
	if s.running() {
		half := request
		half.Memory = Bytes(s.budget.Memory / 2)
		if reply, err := Count(ctx, half, onProgress); !errors.Is(err, ErrOverBudget) {
			return reply, err
		}
		s.stop()
	}
	return Count(ctx, request, onProgress)
}

func (s *sweeps) running() bool {
	for _, w := range s.lines {
		if w.next != nil {
			return true
		}
	}
	return false
}

func (s *sweeps) stop() {
	for _, w := range s.lines {
		w.stop()
	}
}

// advance counts the next board, which has the given side.
func (w *sweep) advance(ctx context.Context, side int, budget work.Budget, onProgress func(Progress)) (*big.Int, error) {
	before, seconds := w.series.Step(side)
	w.report = func(fraction float64) {
		if seconds > 0 {
			onProgress(Progress{Fraction: max(0, fraction*w.series.Seconds-before) / seconds})
		}
	}
	if w.next == nil {
		budget.Progress = func(fraction float64) { w.report(fraction) }
		w.next, w.end = iter.Pull2(w.series.Counts(ctx, budget))
	}
	legal, err, _ := w.next()
	return legal, err
}

// stop frees the sweep's memory, and leaves the rest of its line to be counted alone.
func (w *sweep) stop() {
	if w.next != nil {
		w.end()
	}
	*w = sweep{}
}
