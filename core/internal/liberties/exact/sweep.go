package exact

import (
	"context"
	"math"
	"slices"

	"goatlas/core/internal/frontier"
	"goatlas/core/internal/work"
)

// unlimited is more excess than any state has.
const unlimited = math.MaxInt32 / 2

// pass is one sweep across the graph.
type pass struct {
	stages []stage
	// limit is the most excess allowed after the given number of points, given the least
	// excess a step earlier.
	limit func(points, least int) int
	// after is called with the layer after each stage, and may drop more states.
	after func(stage int, l *layer) error
}

// outcome is what a pass has found.
type outcome struct {
	stones []int // those of least loss, if any state reached the end
	found  bool
	// least is, for each number of points, the least excess of a state. It stops
	// short where no state was left.
	least []int
}

// sweeper keeps its memory from one pass to the next.
type sweeper struct {
	budget   work.Budget
	ledger   *work.Ledger
	from, to *layer
	fillers  []filler
}

func newSweeper(budget work.Budget) *sweeper {
	s := &sweeper{budget: budget, ledger: &work.Ledger{Budget: budget}, from: new(layer), to: new(layer)}
	s.fillers = slices.Repeat([]filler{{ledger: s.ledger}}, budget.Cores())
	return s
}

// start makes the layer of the empty board.
func (s *sweeper) start() error {
	if err := s.from.reset(0, s.ledger); err != nil {
		return err
	}
	first := &s.from.chunks[0]
	first.states = append(first.states, state{})
	s.from.expect(0)
	first.record(0, 0, 1)
	return nil
}

func (s *sweeper) run(ctx context.Context, p pass) (outcome, error) {
	if err := s.start(); err != nil {
		return outcome{}, err
	}
	saved := traceback{ledger: s.ledger}
	defer saved.release()
	result, least, points := outcome{least: []int{0}}, 0, p.stages[len(p.stages)-1].points
	for i := range p.stages {
		st := &p.stages[i]
		if i > 0 && i%stepsPerCheckpoint == 0 {
			if err := saved.checkpoint(s.from); err != nil {
				return result, err
			}
		}
		limit := unlimited // the last group's penalty is added only now, and no limit includes it
		if st.points < points {
			limit = p.limit(st.points, least)
		}
		var err error
		if least, err = s.advance(ctx, st, 1<<(i%stepsPerCheckpoint), limit); err != nil || least == unlimited {
			return result, err
		}
		result.least = append(result.least[:st.points], least)
		if err := p.after(i, s.from); err != nil {
			return result, err
		}
	}
	result.stones, result.found = saved.stones(s.from.list(0)[0].back, p.stages), true
	return result, nil
}

// expect empties the next layer, and marks the lists that a stage may fill.
func (s *sweeper) expect(st *stage) error {
	if err := s.to.reset(st.after.Width, s.ledger); err != nil {
		return err
	}
	for stones := range s.from.sets {
		s.to.expect(st.Move(stones))
		s.to.expect(st.Move(stones | st.Added))
	}
	return nil
}

// advance takes the layer through a stage, and returns the least excess in it.
func (s *sweeper) advance(ctx context.Context, st *stage, bit uint32, limit int) (least int, err error) {
	if err := s.expect(st); err != nil {
		return 0, err
	}
	for i := range s.fillers {
		s.fillers[i].least = unlimited
	}
	err = work.Try(ctx, len(s.fillers), len(s.to.chunks), func(_ context.Context, worker, i int) error {
		return s.fillers[worker].fill(&s.to.chunks[i], frontier.Set(i*listsPerChunk), s.from, st, bit, limit)
	})
	if err != nil {
		return 0, err
	}
	s.from, s.to = s.to, s.from
	least = unlimited
	for i := range s.fillers {
		least = min(least, s.fillers[i].least)
	}
	return least, nil
}
