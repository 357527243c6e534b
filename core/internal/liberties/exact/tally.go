package exact

import (
	"context"
	"math/bits"
	"slices"

	"goatlas/core/internal/count/limb"
	"goatlas/core/internal/frontier"
	"goatlas/core/internal/work"
)

// tally takes a sweeper's layers through stages, with the number of ways to reach each state.
// A count needs no traceback, so a state's back.before is the place of its count in its chunk.
type tally struct {
	*sweeper
	limbs   int // of each count in the latest layer
	full    bool
	workers []tallier
}

// fullLimb is the least top limb that makes the next layer's counts a limb longer. A list has
// fewer than 2^31 states, so a sum of smaller ones cannot overflow.
const fullLimb = 1 << 31

func newTally(s *sweeper) (*tally, error) {
	if err := s.start(); err != nil {
		return nil, err
	}
	first := &s.from.chunks[0]
	first.counts = append(first.counts[:0], 1)
	return &tally{sweeper: s, limbs: 1, workers: make([]tallier, len(s.fillers))}, nil
}

func (c *chunk) count(s *state, limbs int) []int64 {
	return c.counts[int(s.back.before)*limbs:][:limbs]
}

// advance takes the layer through a stage. The group may leave the frontier only once every
// point is played.
func (t *tally) advance(ctx context.Context, st *stage, limit int, mayClose bool) error {
	if err := t.expect(st); err != nil {
		return err
	}
	step := tallyStep{stage: st, from: t.from, limit: limit, mayClose: mayClose, limbsBefore: t.limbs, limbs: t.limbs}
	if t.full {
		step.limbs++
	}
	for i := range t.workers {
		t.workers[i].filler, t.workers[i].full = &t.fillers[i], false
	}
	err := work.Try(ctx, len(t.workers), len(t.to.chunks), func(_ context.Context, worker, i int) error {
		return t.workers[worker].fill(&t.to.chunks[i], frontier.Set(i*listsPerChunk), &step)
	})
	t.from, t.to, t.limbs = t.to, t.from, step.limbs
	t.full = slices.ContainsFunc(t.workers, func(w tallier) bool { return w.full })
	return err
}

// tallyStep is what every chunk of one stage is filled from.
type tallyStep struct {
	*stage
	from               *layer
	limit              int
	mayClose           bool
	limbsBefore, limbs int
}

// tallier is one goroutine's scratch for filling chunks with counts.
type tallier struct {
	*filler
	counts []int64
	cells  []int32 // a hash table of one more than each successor's place
	full   bool    // whether it has made a count that needs another limb
}

func (w *tallier) fill(c *chunk, first frontier.Set, st *tallyStep) (err error) {
	w.kept, w.counts = w.kept[:0], w.counts[:0]
	for i := range c.lists {
		start := len(w.kept)
		w.addList(first+frontier.Set(i), st)
		c.record(i, start, len(w.kept))
	}
	for top := st.limbs - 1; top < len(w.counts); top += st.limbs {
		w.full = w.full || w.counts[top] >= fullLimb
	}
	if err := w.store(c, bytesOf[int64](cap(w.counts))+bytesOf[int32](cap(w.cells))); err != nil {
		return err
	}
	c.counts, err = copied(c.counts, w.counts, w.ledger)
	return err
}

func (w *tallier) addList(stones frontier.Set, st *tallyStep) {
	w.successors = w.successors[:0]
	var sources [2]*chunk
	clusters, kept := 0, st.MoveBack(stones)
	for i, during := range [2]frontier.Set{kept, kept | st.Dropped} {
		predecessors := st.from.list(during &^ st.Added)
		if len(predecessors) == 0 || i > 0 && st.Dropped == 0 {
			continue
		}
		sources[i] = &st.from.chunks[during&^st.Added/listsPerChunk]
		r := frontier.Regroup(&st.before, &st.after, st.Step, during)
		move, limit := st.moveOf(&r, during), st.limit-st.sharedExcess(stones)
		for _, s := range predecessors {
			missed, closed := move.apply(&s)
			if !missed && (!closed || st.mayClose && stones == 0) && s.ownExcess() <= limit {
				s.back.bits = uint32(i)
				w.successors = append(w.successors, s)
			}
		}
		clusters = r.After
	}
	if len(w.successors) > 0 {
		w.sortByExcess()
		w.merge(sources, clusters, st)
	}
}

// merge keeps one of each sorted successor that no other strictly dominates, and adds up the
// counts of its copies.
func (w *tallier) merge(sources [2]*chunk, clusters int, st *tallyStep) {
	size := 2 << bits.Len(uint(len(w.sorted)))
	w.cells = append(w.cells[:0], make([]int32, size)...)
	const dominated = -1
	start, rivals := len(w.kept), len(w.kept) // kept[start:rivals] have at least a stone's excess less
	for i := range w.sorted {
		s := &w.sorted[i]
		term := sources[s.back.bits].count(s, st.limbsBefore)
		if twin := w.firstCopy(i); twin != s {
			s.back = twin.back
		} else {
			for rivals < len(w.kept) && w.kept[rivals].ownExcess() <= s.ownExcess()-3*stoneCost {
				rivals++
			}
			if s.back.before = dominated; !strictlyDominated(s, w.kept[start:rivals], clusters) {
				s.back.before = int32(len(w.kept))
				w.kept, w.counts = append(w.kept, *s), append(w.counts, make([]int64, st.limbs)...)
			}
		}
		if s.back.before != dominated {
			limb.Add(w.counts[int(s.back.before)*st.limbs:][:st.limbs], term, 1)
		}
	}
}

// firstCopy is the first of the sorted successors that equals number i.
func (w *tallier) firstCopy(i int) *state {
	s, mask := &w.sorted[i], uint64(len(w.cells)-1)
	for hash := frontier.Mix(uint64(s.partition) ^ frontier.Mix(uint64(s.untouched)<<16|uint64(s.loss))); ; hash++ {
		cell := &w.cells[hash&mask]
		if *cell == 0 {
			*cell = int32(i + 1)
		}
		if twin := &w.sorted[*cell-1]; twin.partition == s.partition && twin.untouched == s.untouched && twin.loss == s.loss {
			return twin
		}
	}
}
