package exact

import (
	"context"
	"math"
	"slices"

	"goatlas/core/internal/frontier"
	"goatlas/core/internal/graph"
	"goatlas/core/internal/liberties/relaxed"
)

// firstBeam is how many states the first pass over a disk keeps.
const firstBeam = 256

// diskRows is the number of rows if the order goes row by row through a disk of the given
// width, with both sides at least 2. Otherwise it is 0.
func diskRows(g graph.Graph, order []int, width int) int {
	if width < 2 || len(g)%width != 0 || len(g) < 2*width {
		return 0
	}
	rows := len(g) / width
	for i, p := range order {
		if i%width > 0 && !g.Linked(p, order[i-1]) || i >= width && !g.Linked(p, order[i-width]) {
			return 0
		}
	}
	if g.Links() != 2*len(g)-width-rows {
		return 0
	}
	return rows
}

// byBounds searches a disk. Each pass keeps a beam of the states with the lowest bounds on
// their final loss. The best group so far is proven once no state that was left out could beat
// it, and until then the beam widens.
func (s *search) byBounds(ctx context.Context, beamSize int) error {
	bounds, err := relaxed.New(s.width, s.diskRows, s.sweeper.budget, s.sweeper.ledger)
	if err != nil {
		return err
	}
	whole, err := bounds.Whole(ctx)
	if err != nil {
		return err
	}
	stages := stagesOf(s.graph, s.order)
	b := beam{search: s, bounds: bounds, size: beamSize}
	for proven := whole + 1; proven < s.bestLoss(); b.size *= 8 {
		b.leftOut = s.bestLoss()
		result, err := s.sweeper.run(ctx, pass{
			stages: stages,
			limit:  func(int, int) int { return s.maxExcess() },
			after:  func(stage int, l *layer) error { return b.narrow(ctx, stages[stage].points, l) },
		})
		if err != nil {
			return err
		}
		s.keepBetter(result)
		proven = max(proven, b.leftOut)
	}
	return nil
}

func (s *search) bestLoss() int { return len(s.best) + groupPenalty }

// beam narrows the layers of a pass over a disk.
type beam struct {
	*search
	bounds  *relaxed.Bounds
	size    int
	leftOut int // no state that this pass has dropped can end on a lower loss
}

// A state's rank has its bound in the high bits. Among equal bounds, states with fewer groups
// to join come first. A hash settles the rest, so that no side of the board is favoured.
const boundShift = 40

// leastLoss is a lower bound on a state's final loss.
func leastLoss(bounds restBounds, points int, stones frontier.Set, s *state) int {
	// The groups still to be paid for are at least those on the frontier plus the χ of the
	// points to come, and also at least one if the frontier has one. Their penalty of 2 each
	// is at least the sum of the two.
	groups := int(s.groups)
	return int(s.loss) + bounds.Rest(points, relaxed.Frontier{Stones: stones, Untouched: s.untouched}) + groups + min(groups, 1)
}

// frontiers yields the frontier of each state of a disk.
func (l *layer) frontiers(yield func(relaxed.Frontier) bool) {
	for stones, s := range l.all {
		if !yield(relaxed.Frontier{Stones: stones, Untouched: s.untouched}) {
			return
		}
	}
}

func (b *beam) rank(points int, stones frontier.Set, s *state) int64 {
	bound := leastLoss(b.bounds, points, stones, s)
	hash := frontier.Mix(frontier.Mix(uint64(stones)<<32|uint64(s.untouched)) ^ uint64(s.partition))
	return int64(bound)<<boundShift | int64(s.groups)<<32 | int64(hash>>32)
}

// narrow drops the states that cannot beat the best group, and those that the beam has no room
// for. Until the last row, slot x of the frontier is column x.
func (b *beam) narrow(ctx context.Context, points int, l *layer) error {
	if points > len(b.graph)-b.width {
		return nil
	}
	if err := b.bounds.Reach(ctx, points, l.frontiers); err != nil {
		return err
	}
	bytes := bytesOf[int64](2 * l.states())
	if err := b.sweeper.ledger.Take(bytes); err != nil {
		return err
	}
	defer b.sweeper.ledger.Drop(bytes)
	ranks := make([]int64, 0, l.states())
	for stones, s := range l.all {
		ranks = append(ranks, b.rank(points, stones, s))
	}
	cut := int64(math.MaxInt64)
	if len(ranks) > b.size {
		sorted := slices.Clone(ranks)
		slices.Sort(sorted)
		cut = sorted[b.size]
	}
	cut = min(cut, int64(b.bestLoss())<<boundShift)
	b.leftOut = min(b.leftOut, int(cut>>boundShift))
	l.filter(func(i int, _ frontier.Set) bool { return ranks[i] < cut })
	return nil
}
