package exact

import (
	"math"

	"goatlas/core/internal/frontier"
	"goatlas/core/internal/work"
)

// filler is one goroutine's scratch for filling chunks.
type filler struct {
	ledger      *work.Ledger
	entered     int // the bytes of scratch that the ledger knows of
	least       int // the least excess that it has seen in this layer
	kept        []state
	successors  []state
	sorted      []state
	excessTally []int32
}

// fill works out a chunk of the layer after a stage, leaving out states whose excess is over
// the limit.
func (f *filler) fill(c *chunk, first frontier.Set, from *layer, st *stage, bit uint32, limit int) error {
	f.kept = f.kept[:0]
	for i := range c.lists {
		start := len(f.kept)
		f.addList(first+frontier.Set(i), from, st, bit, limit)
		c.record(i, start, len(f.kept))
	}
	return f.store(c, 0)
}

// store copies the kept states into a chunk, and tells the ledger of the scratch, with any
// that the caller has.
func (f *filler) store(c *chunk, moreScratch int) (err error) {
	if scratch := moreScratch + bytesOf[state](cap(f.kept)+cap(f.successors)+cap(f.sorted)); scratch > f.entered {
		f.ledger.Drop(f.entered)
		if err := f.ledger.Take(scratch); err != nil {
			return err
		}
		f.entered = scratch
	}
	c.states, err = copied(c.states, f.kept, f.ledger)
	return err
}

func (f *filler) addList(stones frontier.Set, from *layer, st *stage, bit uint32, limit int) {
	f.successors = f.successors[:0]
	shared, clusters := math.MinInt, 0
	kept := st.MoveBack(stones)
	for i, during := range [2]frontier.Set{kept, kept | st.Dropped} {
		predecessors := from.list(during &^ st.Added)
		if len(predecessors) == 0 || i > 0 && st.Dropped == 0 {
			continue
		}
		if shared == math.MinInt {
			shared = st.sharedExcess(stones)
		}
		r := frontier.Regroup(&st.before, &st.after, st.Step, during)
		f.successors, clusters = appendSuccessors(f.successors, predecessors, st, &r, during, bit, limit-shared), r.After
	}
	if len(f.successors) > 0 {
		f.sortByExcess()
		f.least = min(f.least, shared+f.sorted[0].ownExcess())
		f.kept = appendUndominated(f.kept, f.sorted, clusters)
	}
}

// appendSuccessors appends what each state becomes after a stage in which the frontier has
// the given stones, unless its own excess is over the limit.
func appendSuccessors(successors, predecessors []state, st *stage, r *frontier.Regrouping, stones frontier.Set, bit uint32, limit int) []state {
	move := st.moveOf(r, stones)
	if move.cost == 0 {
		bit = 0
	}
	for _, s := range predecessors {
		s.back.bits |= bit
		if move.apply(&s); s.ownExcess() <= limit {
			successors = append(successors, s)
		}
	}
	return successors
}

// move is what a stage does to every state with the same stones.
type move struct {
	step               frontier.Step
	regrouping         *frontier.Regrouping
	touched, untouched frontier.Set
	cost               int16
}

// moveOf works out the move in which the frontier has the given stones during the stage.
func (st *stage) moveOf(r *frontier.Regrouping, stones frontier.Set) move {
	m := move{step: st.Step, regrouping: r}
	if stones&st.Added != 0 {
		m.touched, m.cost = st.Links, stoneCost
	} else if stones&st.Links == 0 {
		m.untouched = st.Added
	}
	return m
}

// apply also reports the penalties: whether an untouched point, and a group, left the frontier.
func (m *move) apply(s *state) (missed, closed bool) {
	s.loss += m.cost
	s.untouched = s.untouched&^m.touched | m.untouched
	if missed = s.untouched&m.step.Dropped != 0; missed {
		s.loss += untouchedPenalty
	}
	s.untouched = m.step.Move(s.untouched)
	if r := m.regrouping; !r.Unchanged {
		if s.partition, closed = r.Apply(s.partition); closed {
			s.loss += groupPenalty
		}
		s.groups = int16(s.partition.Groups(r.After))
	}
	return missed, closed
}

// sortByExcess sorts the successors. Their excesses lie close together, so it is a counting
// sort.
func (f *filler) sortByExcess() {
	least, most := math.MaxInt, 0
	for i := range f.successors {
		excess := f.successors[i].ownExcess()
		least, most = min(least, excess), max(most, excess)
	}
	tally := append(f.excessTally[:0], make([]int32, most-least+2)...)
	for i := range f.successors {
		tally[f.successors[i].ownExcess()-least+1]++
	}
	for i := 1; i < len(tally); i++ {
		tally[i] += tally[i-1]
	}
	f.sorted = append(f.sorted[:0], f.successors...)
	for i := range f.successors {
		place := &tally[f.successors[i].ownExcess()-least]
		f.sorted[*place] = f.successors[i]
		*place++
	}
	f.excessTally = tally
}
