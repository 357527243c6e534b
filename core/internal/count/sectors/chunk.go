package sectors

import (
	"cmp"
	"context"
	"slices"

	"goatlas/core/internal/work"
)

// chunk is the columns that have some of the far colourings. No step leads out of it, so one
// goroutine takes it through a whole phase, in memory that stays in the processor's cache.
type chunk struct {
	*program
	sides  []farSide // by sector
	words  int       // at most, in a layer of it
	moves  []move    // that bring its counts from the phase before
	tables []int32   // of the moves

	entered              int // the bytes of its tables that the account knows of
	hugeWords            int
	current, next, upper buffer
	spare                []int64 // the part of current that a huge chunk has not needed in the end
}

// farSide is a sector's columns in a chunk.
type farSide struct {
	columns stateTable
	exits   [][]int32 // for each exit and column, the column that it goes to
}

// buffer holds one layer of a chunk, and is used again for later ones.
type buffer struct {
	words    []int64
	matrices []matrix // by sector
}

// start empties the chunk, and keeps its memory.
func (c *chunk) start(p *program) {
	if c.program != p {
		c.program, c.sides = p, make([]farSide, len(p.sectors))
	}
	for i := range c.sides {
		if far := &c.sides[i]; len(far.columns.Keys) > 0 {
			far.columns.Clear()
			for exit := range far.exits {
				far.exits[exit] = far.exits[exit][:0]
			}
		}
	}
	c.spare = nil
	c.words, c.moves, c.tables = 0, c.moves[:0], c.tables[:0]
}

// endPhase lets go of the phase's tables, and of any buffer that is large.
func (c *chunk) endPhase(a *account) {
	for _, b := range []*buffer{&c.current, &c.next, &c.upper} {
		if b.matrices = nil; len(b.words) > largeBuffer {
			a.Drop(work.BytesOf(b.words))
			b.words = nil
		}
	}
	a.Drop(c.entered)
	*c = chunk{current: c.current, next: c.next, upper: c.upper}
}

// column numbers a far state. A new one brings along all that the steps can turn it into.
func (c *chunk) column(s *sector, state state) int32 {
	far := &c.sides[s.id]
	number, fresh := far.columns.number(state)
	if fresh {
		c.words += s.mostRows * c.limbs
		if far.exits == nil {
			far.exits = make([][]int32, len(s.exits))
		}
		for i := range far.exits {
			far.exits[i] = append(far.exits[i], 0)
		}
		for i := range s.exits {
			to := c.column(s.exits[i].to, s.exits[i].change.apply(state, c.division))
			far.exits[i][number] = to
		}
	}
	return number
}

// layOut gives some sectors their matrices in a buffer, one after another, with room for the given
// numbers of rows. It returns the words used.
func (c *chunk) layOut(b *buffer, a *account, sectors []*sector, rows func(*sector) int) (used int, err error) {
	b.matrices = slices.Grow(b.matrices[:0], len(c.sides))[:len(c.sides)]
	for _, s := range sectors {
		used += rows(s) * c.width(s)
	}
	size := 0 // with room for the later steps
	for _, s := range sectors {
		size += s.mostRows * c.width(s)
	}
	if b == &c.upper {
		size = used
	} else if !c.isHuge() {
		size += size / 8 // and for chunks that are a little larger
	}
	if used > len(b.words) {
		clear(b.matrices[:cap(b.matrices)]) // or they would keep the old words alive
	}
	if err := grow(a, &b.words, used, size); err != nil {
		return 0, err
	}
	rest := b.words
	for _, s := range sectors {
		words := rows(s) * c.width(s)
		b.matrices[s.id], rest = matrix{rest[:words], c.width(s), c.limbs}, rest[words:]
	}
	return used, nil
}

func (c *chunk) width(s *sector) int { return len(c.sides[s.id].columns.Keys) * c.limbs }

// isHuge reports whether the chunk is too large to be held twice. That happens when a single
// colouring has very many partitions.
func (c *chunk) isHuge() bool { return c.words > c.hugeWords }

// fill takes the chunk's counts through the phase, in c.current.
func (c *chunk) fill(ctx context.Context, a *account, report func(fraction float64)) error {
	for i := range c.steps {
		step := c.step
		if c.isHuge() {
			step = c.stepInPlace
		}
		if err := cmp.Or(ctx.Err(), step(i, a)); err != nil {
			return err
		}
		report(float64(i+1) / float64(len(c.steps)))
		if i+1 == c.mirrorAt && i+1 < len(c.steps) {
			if _, err := c.layOut(&c.upper, a, c.sectors, func(s *sector) int { return len(s.upper) }); err != nil {
				return err
			}
			for id, m := range c.upper.matrices {
				copy(m.words, c.current.matrices[id].words)
			}
		}
	}
	return nil
}

func (c *chunk) step(i int, a *account) error {
	err := c.sum(i, c.sectors, a)
	c.current, c.next = c.next, c.current
	return err
}

// stepInPlace does a few sectors at a time, and copies them back over their old counts. No exit adds
// a bridge or changes its colour, so by then nothing else needs those. The last step packs the
// matrices together, and leaves the rest of the buffer spare.
func (c *chunk) stepInPlace(i int, a *account) error {
	c.spare = c.current.words
	for _, tier := range c.tiers {
		if err := c.sum(i, tier, a); err != nil {
			return err
		}
		for _, s := range tier {
			m, counts := &c.current.matrices[s.id], c.next.matrices[s.id].words
			if i == len(c.steps)-1 {
				m.words, c.spare = c.spare[:len(counts)], c.spare[len(counts):]
			}
			copy(m.words, counts)
		}
	}
	return nil
}

// sum works out some sectors' counts after a step, in c.next.
func (c *chunk) sum(step int, sectors []*sector, a *account) error {
	if _, err := c.layOut(&c.next, a, sectors, func(s *sector) int { return s.sums[step].rows() }); err != nil {
		return err
	}
	for _, s := range sectors {
		dst, sums := &c.next.matrices[s.id], &s.sums[step]
		if len(dst.words) == 0 {
			continue
		}
		sumRows(dst, &c.current.matrices[s.id], sums.starts, sums.terms)
		for _, e := range sums.entries {
			if src := &c.current.matrices[e.from.id]; src.width > 0 {
				addEdges(dst, src, e.edges, c.sides[e.from.id].exits[e.exit])
			}
		}
	}
	return nil
}

// view presents one of the chunk's buffers, until the chunk is next used.
func (c *chunk) view(b *buffer, halved bool) *filled {
	f := &filled{limbs: c.limbs, halved: halved, matrices: b.matrices, columns: make([][]state, len(c.sides))}
	for id := range c.sides {
		f.columns[id] = c.sides[id].columns.Keys
	}
	return f
}
