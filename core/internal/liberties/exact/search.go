package exact

import (
	"context"
	"slices"

	"goatlas/core/internal/frontier"
	"goatlas/core/internal/work"
)

// How the progress bar is shared among the passes. The last has the rest.
const (
	beamShare = 0.1
	backShare = 0.25
)

// Run returns a smallest group that touches every other point. known is any such
// group, and the smaller it is the quicker the search. The answer does not
// depend on the number of threads.
func (p *Plan) Run(ctx context.Context, known []int, budget work.Budget) ([]int, error) {
	s := &search{Plan: p, sweeper: newSweeper(budget), best: known}
	var err error
	if p.diskRows > 0 {
		err = s.byBounds(ctx, firstBeam)
	} else {
		err = s.byExcess(ctx)
	}
	if err != nil {
		return nil, work.Naming(p.enough(), err)
	}
	return s.best, nil
}

type search struct {
	*Plan
	sweeper *sweeper
	best    []int
	done    float64 // the fraction of the search
}

// byExcess searches any graph.
func (s *search) byExcess(ctx context.Context) error {
	// Beam passes keep only the states within slack of the least excess. They prove nothing,
	// but may find a better group, and one stone fewer makes the proof several times cheaper.
	forwards := stagesOf(s.graph, s.order)
	for slack, share := 3, beamShare; slack == 3 && 2*slack <= s.maxExcess() || 4*slack <= s.maxExcess(); slack, share = slack+2, share/4 {
		if _, err := s.sweep(ctx, forwards, share, s.ownLimits(), slack); err != nil {
			return err
		}
	}
	return s.prove(ctx)
}

// prove finds a best group, if there is a better one than the best so far.
func (s *search) prove(ctx context.Context) error {
	limits, err := s.limits(ctx)
	if err == nil {
		_, err = s.sweep(ctx, stagesOf(s.graph, s.order), 1-s.done, limits, unlimited)
	}
	return err
}

// maxExcess is the most excess that a group can have and still beat the best so far.
func (s *search) maxExcess() int { return maxExcess(s.graph, len(s.best)-1) }

// ownLimits gives, for each n, the most excess that a better group need have on the first n
// points, as far as is known without a sweep.
func (s *search) ownLimits() []int {
	limits := slices.Repeat([]int{s.maxExcess()}, len(s.order)+1)
	if s.ring != nil {
		for points, all := range limits {
			limits[points] = s.ring.limit(points, all)
		}
	}
	return limits
}

// limits lowers ownLimits by the least excess of the remaining points. A ring's limits gain
// nothing from it.
func (s *search) limits(ctx context.Context) ([]int, error) {
	n, all, limits := len(s.order), s.maxExcess(), s.ownLimits()
	if all < 0 || s.ring != nil {
		return limits, nil
	}
	toCome, err := s.excessToCome(ctx, all/2, backShare)

	mirror := make([]int, n)
	for i, p := range s.order {
		mirror[p] = s.order[n-1-i]
	}
	mirrored := s.graph.IsSymmetry(mirror)
	for points := 1; points < n; points++ {
		limits[points] = s.maxExcess() - toCome[points]
		if mirrored && 2*points <= n { // a group or its mirror image has at most half its excess in the first half
			limits[points] = min(limits[points], all/2)
		}
	}
	return limits, err
}

// excessToCome gives, for each n, a lower bound on the excess of the points after the first n.
// To learn that, it sweeps backwards under the given limit.
func (s *search) excessToCome(ctx context.Context, limit int, share float64) ([]int, error) {
	n, backwards := len(s.order), reversed(s.order)
	toCome := make([]int, n+1)
	if !withinReach(s.graph, backwards, min(s.width+1, frontier.MaxWidth)) {
		return toCome, nil
	}
	least, err := s.sweep(ctx, stagesOf(s.graph, backwards), share, slices.Repeat([]int{limit}, n+1), unlimited)
	for points := 1; points < n; points++ {
		if toCome[points] = limit + 1; n-points < len(least) {
			toCome[points] = least[n-points]
		}
	}
	return toCome, err
}

// expectedStates is the fraction of a sweep's states that come up to each stage. Their number
// follows the frontier's width more closely than each stage's limit.
func (p *Plan) expectedStates(stages []stage, excess int) []float64 {
	expected, total := make([]float64, len(stages)), 0.0
	for i, st := range stages {
		total += 1 + p.states(st.after.Width, excess)
		expected[i] = total
	}
	for i := range expected {
		expected[i] /= total
	}
	return expected
}

// sweep makes a pass that takes the given share of the progress bar, and keeps any better
// group that it finds. A state's excess may be over neither the limit for its number of points
// nor, by more than slack, the least a step earlier. It returns the least excess after each
// number of points.
func (s *search) sweep(ctx context.Context, stages []stage, share float64, limits []int, slack int) ([]int, error) {
	expected := s.expectedStates(stages, min(limits[len(s.order)/2], slack))
	result, err := s.sweeper.run(ctx, pass{
		stages: stages,
		limit:  func(points, least int) int { return min(limits[points], least+slack) },
		after: func(stage int, l *layer) error {
			if s.ring != nil {
				s.ring.dropTurned(&stages[stage], l)
			}
			s.sweeper.budget.Report(s.done + share*expected[stage])
			return nil
		},
	})
	s.done += share
	s.keepBetter(result)
	return result.least, err
}

func (s *search) keepBetter(result outcome) {
	if !result.found {
		return
	}
	if stones := repair(s.graph, result.stones); len(stones) < len(s.best) {
		s.best = stones
	}
}
