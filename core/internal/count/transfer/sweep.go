package transfer

import (
	"context"
	"iter"
	"slices"

	"goatlas/core/internal/count/limb"
)

// sweeper runs one of a plan's sweeps at a time.
type sweeper struct {
	plan    *Plan
	pages   *pagePool
	account *account
	planner planner
	cores   int
	// report gets the index of the stage under way and the fraction of it done.
	report func(stage int, fraction float64)
}

func newSweeper(pages *pagePool, cores, maxLimbs int, byStones bool) *sweeper {
	a := &account{pool: pages}
	return &sweeper{pages: pages, account: a, cores: cores, planner: planner{account: a, maxLimbs: maxLimbs, byStones: byStones}}
}

// count sweeps with the first points of the order pinned to the given state.
func (s *sweeper) count(ctx context.Context, ring ringState, modulus Modulus) (polynomial, error) {
	first, err := s.start(ring == ring.swapped(), modulus)
	if err != nil {
		return nil, err
	}
	first.barred = ring.barred
	kept := map[int]counts{0: first}
	defer s.account.close(kept)
	if err := s.walk(ctx, kept, 0, ring.marking); err != nil {
		return nil, err
	}
	return s.finish(ctx, kept)
}

func (s *sweeper) start(symmetric bool, modulus Modulus) (counts, error) {
	first := newCounts(firstLayer(symmetric, modulus))
	err := s.pages.allocate(first, 0)
	if err == nil {
		first.memory[0][0] = 1
	}
	return first, err
}

// walk runs the plan's steps from kept[stage] to the end. It frees the layers on the way,
// except the last, the one at mirrorAt and those at the stages in alsoKeep.
func (s *sweeper) walk(ctx context.Context, kept map[int]counts, stage int, pinned marking, alsoKeep ...int) error {
	for t, err := range s.transitions(ctx, kept[stage].layer, stage, pinned) {
		if err != nil {
			return err
		}
		keep := stage == s.plan.mirrorAt || slices.Contains(alsoKeep, stage)
		if kept[stage+1], err = s.advance(ctx, kept[stage], t, keep, stage); err != nil {
			return err
		}
		if !keep {
			s.account.release(kept[stage])
			delete(kept, stage)
		}
		s.account.drop(t.mapBytes)
		stage++
	}
	return nil
}

// finish reads the count off the layers that walk left.
func (s *sweeper) finish(ctx context.Context, kept map[int]counts) (polynomial, error) {
	stage := len(s.plan.steps)
	last := kept[stage]
	if s.plan.twists != nil {
		var err error
		kept[stage+1], err = s.sumOfTwists(ctx, last)
		if err != nil {
			return nil, err
		}
		if stage != s.plan.mirrorAt {
			s.account.release(last)
			delete(kept, stage)
		}
		last = kept[stage+1]
	}
	if s.plan.mirrorAt != noFold {
		return s.fold(ctx, kept[s.plan.mirrorAt], last, func(fraction float64) { s.report(stage, fraction) })
	}
	var total polynomial
	if len(last.blocks) > 0 { // else the pinned marks contradict each other
		for term := range last.terms {
			total = append(total, limb.Big(last.matrix(&last.blocks[0]).from(term, 0).words[:last.limbs]))
		}
	}
	return total, nil
}

// transitions works out the plan's steps in turn, from the given one. Given more
// than one core, it works on the next while the caller fills in the counts of the last.
func (s *sweeper) transitions(ctx context.Context, from *layer, first int, pinned marking) iter.Seq2[*transition, error] {
	inTurn := func(yield func(*transition, error) bool) {
		for i := first; i < len(s.plan.steps); i++ {
			step := s.plan.steps[i]
			var pin pins
			if i < s.plan.pinned { // nothing is dropped yet, so point i takes slot i
				pin = pins{step.Added, marking{pinned.black & step.Added, pinned.white & step.Added}}
			}
			t, err := s.planner.next(ctx, from, step, pin)
			if !yield(t, err) || err != nil {
				return
			}
			from = t.to
		}
	}
	if s.cores == 1 {
		return inTurn
	}
	return ahead(inTurn)
}

// ahead runs a sequence on a goroutine of its own, one item ahead of its reader.
func ahead[A, B any](seq iter.Seq2[A, B]) iter.Seq2[A, B] {
	type item struct {
		a A
		b B
	}
	return func(yield func(A, B) bool) {
		items, stop := make(chan item), make(chan struct{})
		go func() {
			defer close(items)
			for a, b := range seq {
				select {
				case items <- item{a, b}:
				case <-stop:
					return
				}
			}
		}()
		for it := range items {
			if !yield(it.a, it.b) {
				close(stop)
				for range items { // wait for the goroutine to end
				}
			}
		}
	}
}
