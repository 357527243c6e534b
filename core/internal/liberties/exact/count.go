package exact

import (
	"context"
	"errors"
	"iter"
	"math/big"
	"slices"

	"goatlas/core/internal/count/limb"
	"goatlas/core/internal/frontier"
	"goatlas/core/internal/liberties/relaxed"
	"goatlas/core/internal/work"
)

// Run counts the smallest groups that touch every other point. fewest is their number of stones,
// which must be known.
func (c *Counter) Run(ctx context.Context, fewest int, budget work.Budget) (*big.Int, error) {
	count, err := c.count(ctx, fewest, budget)
	return count, work.Naming(c.Bytes, err)
}

func (c *Counter) count(ctx context.Context, fewest int, budget work.Budget) (*big.Int, error) {
	// The bounds or the limits report their share of the progress, and the sweep the rest.
	var prepared, swept float64
	report := func() { budget.Report(c.boundsShare*prepared + (1-c.boundsShare)*swept) }
	inner := budget
	inner.Progress = func(fraction float64) { prepared = fraction; report() }
	s := &search{Plan: c.plan, sweeper: newSweeper(inner), best: make([]int, fewest)}

	all := maxExcess(s.graph, fewest)
	toCome := make([]int, len(s.order)+1)
	bounds, err := c.bounds(s.sweeper)
	if bounds == nil && err == nil {
		toCome, err = s.excessToCome(ctx, all/2, 1)
	}
	if err != nil {
		return nil, err
	}

	stages := stagesOf(s.graph, s.order)
	expected := s.expectedStates(stages, all/2)
	t, err := newTally(s.sweeper)
	for i := 0; i < len(stages) && err == nil; i++ {
		st := &stages[i]
		limit := unlimited // the group's penalty is added only now, and no limit includes it
		if st.points < len(s.graph) {
			limit = all - toCome[st.points]
		}
		if err = t.advance(ctx, st, limit, st.points == len(s.graph)); err != nil {
			break
		}
		if bounds != nil && st.points <= c.boundedPoints {
			err = dropHopeless(ctx, s.sweeper, bounds, st.points, fewest+groupPenalty)
		} else if s.ring != nil {
			s.ring.weighTurned(st, s.sweeper.from)
		}
		swept = expected[i]
		report()
	}
	if err != nil {
		return nil, err
	}
	last := s.sweeper.from.list(0)
	if len(last) != 1 || int(last[0].loss) != fewest+groupPenalty {
		return nil, errors.New("the count of best groups disagrees with the search about their size")
	}
	return limb.Big(s.sweeper.from.chunks[0].count(&last[0], t.limbs)), nil
}

// restBounds gives lower bounds on what the rest of a disk will cost, as in package relaxed.
type restBounds interface {
	Reach(ctx context.Context, points int, frontiers iter.Seq[relaxed.Frontier]) error
	Rest(points int, f relaxed.Frontier) int
}

// bounds returns nil unless the board is a disk, in an order that has bounds.
func (c *Counter) bounds(s *sweeper) (restBounds, error) {
	switch p := c.plan; {
	case c.stairRows > 0:
		return relaxed.NewStairs(p.width, c.stairRows, s.budget, s.ledger), nil
	case p.diskRows > 0:
		return relaxed.New(p.width, p.diskRows, s.budget, s.ledger)
	}
	return nil, nil
}

// dropHopeless drops the states of a disk that are bound to end on more than the given loss.
func dropHopeless(ctx context.Context, s *sweeper, bounds restBounds, points, loss int) error {
	if err := bounds.Reach(ctx, points, s.from.frontiers); err != nil {
		return err
	}
	return work.Each(ctx, s.budget.Cores(), len(s.from.chunks), func(_, n int) {
		c := &s.from.chunks[n]
		c.filter(func(place, list int) bool {
			return leastLoss(bounds, points, frontier.Set(n*listsPerChunk+list), &c.states[place]) <= loss
		})
	})
}

// weighTurned is dropTurned for a count: the first row that is kept counts for all its turns.
func (r *ring) weighTurned(st *stage, l *layer) {
	if !r.isFirstRow(st) {
		return
	}
	r.dropTurned(st, l)
	for stones, s := range l.all { // each is one way to play, so its count has one limb
		l.chunks[stones/listsPerChunk].count(s, 1)[0] *= int64(len(slices.Compact(r.turned(stones))))
	}
}
