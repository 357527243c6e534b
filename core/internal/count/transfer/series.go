package transfer

import (
	"context"
	"iter"
	"maps"
	"math"
	"math/big"

	"goatlas/core/internal/frontier"
	"goatlas/core/internal/surface"
	"goatlas/core/internal/work"
)

// Series counts every height of one width in a single sweep.
//
// Steps refer to slots and not to points, so the plans for two heights begin with the same
// steps. Each height resumes from the last layer that it shares with the height before, and
// computes only its own ending: a fold, or the rows that close the middle of a board swept
// from both ends.
type Series struct {
	Bytes, Seconds float64 // up to the expected height

	kind       surface.Kind
	width      int
	skipped    int // how many of the lowest heights are not wanted
	order      int // among frontier.Orders
	layerWords float64
	effort     []float64 // the seconds before each height, from the lowest
	modulus    Modulus
	unfolded   bool
}

// NewSeries plans a sweep that is expected to stop at about the given height.
// Its error refuses the sweep, as Choose's does.
func NewSeries(kind surface.Kind, width, height int, budget work.Budget) (*Series, error) {
	return Series{kind: kind, width: width}.inBestOrder(height, budget)
}

func (s Series) inBestOrder(height int, budget work.Budget) (*Series, error) {
	kind, width := s.kind, s.width
	// A low board has as wide a frontier as a tall one, and is quicker to examine.
	sample, err := surface.New(kind, width, min(max(height, 8), 8+2*maxWidth*maxWidth/width))
	if err != nil {
		return new(Series), err
	}
	var best *Series
	var narrowest []frontier.Profile
	for order, points := range frontier.Orders(sample)[:2] { // the two that go by rows
		profiles := frontier.Profiles(sample.Graph, points)
		if narrowest == nil || frontier.Widest(profiles) < frontier.Widest(narrowest) {
			narrowest = profiles
		}
		if frontier.Widest(profiles) > min(maxWidth, 2*width+4) { // this order's frontier grows with the height
			continue
		}
		candidate := s
		candidate.order = order
		if candidate.forecast(height, budget); best == nil || candidate.Seconds < best.Seconds {
			best = &candidate
		}
	}
	if best == nil {
		rough, err := outOfReach(Board{}, narrowest, budget)
		return &Series{Bytes: rough.Bytes, Seconds: rough.Seconds}, err
	}
	return best, work.Naming(best.enough(), budget.Allow(best.Bytes))
}

// enough is a budget in which the series finishes.
func (s *Series) enough() float64 { return surfaceMargin * s.Bytes }

// planAt plans one height, with a fold if there is one. It never uses cases, since each case
// would need a sweep of its own.
func (s *Series) planAt(height int, budget work.Budget) (plan *Plan) {
	board := s.board(height)
	var symmetries [][]int
	if !s.unfolded {
		symmetries = board.Symmetries()
	}
	for _, p := range plans(board.Graph, frontier.Orders(board)[s.order], symmetries, true) {
		if p.pinned == 0 {
			plan = p
		}
	}
	plan.moduli = []Modulus{s.modulus}
	plan.forecast(budget)
	return plan
}

func (s *Series) forecast(height int, budget work.Budget) {
	s.effort = []float64{0}
	before := new(Plan)
	for h := s.kind.MinSide(); h <= max(height, s.kind.MinSide()); h++ {
		plan := s.planAt(h, budget)
		s.Seconds += plan.Seconds * (1 - plan.effort[sharedSteps(before, plan)])
		s.Bytes, s.layerWords = max(s.Bytes, plan.Bytes), max(s.layerWords, plan.layerWords)
		s.effort, before = append(s.effort, s.Seconds), plan
	}
	if before.mirrorAt == noFold {
		s.Bytes += 8 * s.layerWords // the layer that is kept for the next height
	}
}

func sharedSteps(a, b *Plan) (n int) {
	for n < min(len(a.steps), len(b.steps)) && a.steps[n] == b.steps[n] {
		n++
	}
	return n
}

// Counts yields the count at each height from the lowest, without end.
func (s *Series) Counts(ctx context.Context, budget work.Budget) iter.Seq2[*big.Int, error] {
	return func(yield func(*big.Int, error) bool) {
		sweep := newSweeper(newPagePool(s.layerWords, budget), budget.Cores(), math.MaxInt, false)
		kept := map[int]counts{}
		next := s.planAt(s.lowest(), budget)
		for i := 0; ; i++ {
			sweep.plan, next = next, s.planAt(s.lowest()+i+1, budget)
			sweep.report = func(stage int, fraction float64) {
				if i+1 < len(s.effort) {
					left := sweep.plan.Seconds * (1 - sweep.plan.done(stage, fraction))
					budget.Report(0.99 * max(s.effort[i], s.effort[i+1]-left) / s.Seconds)
				}
			}
			legal, err := sweep.resume(ctx, kept, next)
			if !yield(legal, work.Naming(s.enough(), err)) || err != nil {
				return
			}
		}
	}
}

// resume counts the sweeper's plan from the layers that were kept for it, and
// keeps in their place those that the next plan can start from.
func (s *sweeper) resume(ctx context.Context, kept map[int]counts, next *Plan) (*big.Int, error) {
	shared := sharedSteps(s.plan, next)
	stage := -1
	_, hasMirror := kept[s.plan.mirrorAt]
	for at := range kept {
		if hasMirror || s.plan.mirrorAt == noFold || at <= s.plan.mirrorAt {
			stage = max(stage, at)
		}
	}
	s.dropFrom(kept, func(at int) bool { return at > stage })
	if stage < 0 {
		first, err := s.start(true, s.plan.moduli[0])
		if err != nil {
			return nil, err
		}
		stage, kept[0] = 0, first
	}
	if err := s.walk(ctx, kept, stage, marking{}, shared, next.mirrorAt); err != nil {
		return nil, err
	}
	total, err := s.finish(ctx, kept)
	if err != nil {
		return nil, err
	}
	s.dropFrom(kept, func(at int) bool { return at > shared || at != shared && at != next.mirrorAt })
	return total[0], nil
}

func (s *sweeper) dropFrom(kept map[int]counts, unwanted func(stage int) bool) {
	maps.DeleteFunc(kept, func(stage int, c counts) bool {
		if unwanted(stage) {
			s.account.release(c)
		}
		return unwanted(stage)
	})
}
