package liberties

import (
	"context"
	"math/rand/v2"

	"goatlas/core/internal/work"
)

const (
	parallelGroups      = 4 // groups that are improved side by side
	stepsPerTurn        = 20_000
	turnsPerReplacement = 16 // after which the worst group is replaced by a copy of the best
)

// DefaultSteps is how long the local search runs on a board unless told otherwise.
// A large board gets fewer steps, since each costs more and gains less.
func DefaultSteps(points int) int64 {
	n := int64(points)
	return min(2000*n*n, 16_000_000, 10_000_000_000/n)
}

// LocalSearch improves on simple patterns by simulated annealing. Its group
// depends on the seed and the steps, and not on the machine or the threads.
type LocalSearch struct {
	Board
	Seed   uint64
	Steps  int64
	Enough int // it stops at this many liberties, usually the upper bound
	// OnBetter, if set, gets the first group and then each better one.
	OnBetter func(stones []int)
	work.Budget
}

// Seconds forecasts a run that takes all its steps.
func (l LocalSearch) Seconds() float64 {
	perStep := 7e-8 + 7e-11*float64(len(l.Graph)) // a larger group takes longer to test for a split
	return float64(l.Steps+1) * perStep * work.Slowdown / float64(min(l.Cores(), parallelGroups))
}

// Run returns the stones of the best group found, which reaches every point.
func (l LocalSearch) Run(ctx context.Context) ([]int, error) {
	best := newGroup(l.Graph)
	best.liberties = -1
	enough := func(g *group) bool {
		if g.liberties > best.liberties {
			best.copyFrom(g)
			best.complete()
			if l.OnBetter != nil {
				l.OnBetter(best.stones())
			}
		}
		return best.liberties >= l.Enough
	}
	groups := bestFew(startingGroups(l.Board), parallelGroups)
	if enough(groups[0]) {
		return best.stones(), ctx.Err()
	}
	turn := min(stepsPerTurn, 400*int64(len(best.graph)))
	for done, round := int64(0), 1; done < l.Steps; done, round = done+parallelGroups*turn, round+1 {
		l.Report(float64(done) / float64(l.Steps))
		err := work.Each(ctx, l.Cores(), parallelGroups, func(_, i int) {
			start := done + int64(i)*turn
			groups[i].anneal(rand.NewPCG(l.Seed, uint64(start)), int(max(0, min(turn, l.Steps-start))))
		})
		if err != nil {
			return nil, err
		}
		groups = bestFew(groups, parallelGroups)
		if enough(groups[0]) {
			break
		}
		if round%turnsPerReplacement == 0 {
			groups[parallelGroups-1].copyFrom(groups[0])
		}
	}
	return best.stones(), ctx.Err()
}

// bestFew returns the n groups with the most liberties, the best first.
func bestFew(groups []*group, n int) []*group {
	for i := range n {
		for j := i + 1; j < len(groups); j++ {
			if groups[j].liberties > groups[i].liberties {
				groups[i], groups[j] = groups[j], groups[i]
			}
		}
	}
	return groups[:n]
}
