package exact

import (
	"unsafe"

	"goatlas/core/internal/frontier"
	"goatlas/core/internal/work"
)

// listsPerChunk is how many lists a goroutine fills at a time.
const listsPerChunk = 256

// chunk holds the lists of some sets of stones, one after another.
type chunk struct {
	states []state
	counts []int64 // in a count of best groups
	// listed has a bit for each set that has a list. A strong limit leaves most without one,
	// and they then cost no time.
	listed [listsPerChunk / 32]frontier.Set
	starts [listsPerChunk + 1]int32 // of the lists that there are
}

// lists yields the place of each list in the chunk, in rising order.
func (c *chunk) lists(yield func(i int) bool) {
	for word, bits := range c.listed {
		for ; bits != 0; bits &= bits - 1 {
			if !yield(32*word + bits.First()) {
				return
			}
		}
	}
}

// record says where list i is among the states. An empty list is dropped.
func (c *chunk) record(i, start, end int) {
	if c.starts[i], c.starts[i+1] = int32(start), int32(end); start == end {
		c.listed[i/32] &^= 1 << (i % 32)
	}
}

// layer has a list of states, by rising excess, for each set of stones on the frontier that
// has any.
type layer struct{ chunks []chunk }

// reset empties the layer and makes room for a frontier, keeping the memory of earlier layers.
func (l *layer) reset(width int, ledger *work.Ledger) (err error) {
	n := (1<<width + listsPerChunk - 1) / listsPerChunk
	if l.chunks, err = grown(l.chunks[:cap(l.chunks)], n, ledger); err != nil {
		return err
	}
	l.chunks = l.chunks[:n]
	for i := range l.chunks {
		c := &l.chunks[i]
		c.states = c.states[:0]
		clear(c.listed[:])
	}
	return nil
}

// expect marks a set of stones as one whose list is to be filled.
func (l *layer) expect(stones frontier.Set) {
	l.chunks[stones/listsPerChunk].listed[stones%listsPerChunk/32] |= 1 << (stones % 32)
}

// sets yields each set of stones that has a list, in rising order.
func (l *layer) sets(yield func(stones frontier.Set) bool) {
	for n := range l.chunks {
		for i := range l.chunks[n].lists {
			if !yield(frontier.Set(n*listsPerChunk + i)) {
				return
			}
		}
	}
}

// all yields each state with its stones.
func (l *layer) all(yield func(stones frontier.Set, s *state) bool) {
	for stones := range l.sets {
		list := l.list(stones)
		for i := range list {
			if !yield(stones, &list[i]) {
				return
			}
		}
	}
}

// filter keeps the states that pass a test. It numbers them in the order of all.
func (l *layer) filter(keep func(number int, stones frontier.Set) bool) {
	passed := 0
	for n := range l.chunks {
		c := &l.chunks[n]
		before := len(c.states)
		c.filter(func(place, list int) bool { return keep(passed+place, frontier.Set(n*listsPerChunk+list)) })
		passed += before
	}
}

// filter keeps the states that pass a test, given each one's place and the place of its list.
func (c *chunk) filter(keep func(place, list int) bool) {
	kept, from := c.states[:0], 0
	for i := range c.lists {
		start := len(kept)
		for end := int(c.starts[i+1]); from < end; from++ {
			if keep(from, i) {
				kept = append(kept, c.states[from])
			}
		}
		c.record(i, start, len(kept))
	}
	c.states = kept
}

// copied replaces a list's items, with room to spare if it must grow.
func copied[T any](list, items []T, ledger *work.Ledger) (_ []T, err error) {
	if len(items) > cap(list) {
		if list, err = grown(list[:0], len(items)*5/4, ledger); err != nil {
			return list, err
		}
	}
	return append(list[:0], items...), nil
}

// grown gives a list room for n items, if the ledger allows it.
func grown[T any](list []T, n int, ledger *work.Ledger) ([]T, error) {
	if n <= cap(list) {
		return list, nil
	}
	if err := ledger.Take(bytesOf[T](n)); err != nil {
		return list, err
	}
	defer ledger.Drop(bytesOf[T](cap(list)))
	return append(make([]T, 0, n), list...), nil
}

func bytesOf[T any](n int) int { return n * int(unsafe.Sizeof(*new(T))) }

func (l *layer) list(stones frontier.Set) []state {
	c, i := &l.chunks[stones/listsPerChunk], stones%listsPerChunk
	if !c.listed[i/32].Has(int(i % 32)) {
		return nil
	}
	return c.states[c.starts[i]:c.starts[i+1]]
}

func (l *layer) states() (n int) {
	for i := range l.chunks {
		n += len(l.chunks[i].states)
	}
	return n
}
