package sectors

import (
	"slices"

	"goatlas/core/internal/count/limb"
)

// move is a run's counts in one class of columns.
type move struct {
	run     *run
	pair    *pair
	columns []int32 // by the old column's far part
}

// addColouring gives a chunk the columns of one more colouring.
func (r *regrouping) addColouring(c *chunk, number int) {
	for _, run := range r.colourings[number].runs {
		for i := range run.pairs {
			pair := &run.pairs[i]
			start := len(c.tables)
			for j := range pair.far.examples {
				c.tables = append(c.tables, c.column(pair.to, r.side(run.example, &pair.far.examples[j], run.swapped, c.far)))
			}
			c.moves = append(c.moves, move{run, pair, c.tables[start:]})
		}
	}
}

// bringCounts copies a chunk's first counts from the old chunks.
func (c *chunk) bringCounts(a *account) error {
	if err := c.enter(a); err != nil {
		return err
	}
	rows := func(s *sector) int { return s.firstRows }
	if c.isHuge() {
		rows = func(s *sector) int { return s.mostRows }
	}
	if _, err := c.layOut(&c.current, a, slices.Concat(c.tiers...), rows); err != nil {
		return err
	}
	for id, m := range c.current.matrices {
		clear(m.words[:c.sectors[id].firstRows*m.width])
	}
	for _, move := range c.moves {
		dst, nearParts := &c.current.matrices[move.pair.to.id], len(move.pair.near.examples)
		for _, m := range move.pair.members {
			if !move.run.reads(m.chunk) {
				continue
			}
			for _, row := range move.run.rows {
				rows := move.pair.rows[int(row.near)*nearParts:][:nearParts]
				copyCounts(dst, rows, move.columns, m.chunk.row(move.run.sector.id, row.number), m.chunk.limbs, m.columns)
			}
		}
	}
	return nil
}

// copyCounts copies some columns of an old row to their new rows and columns.
func copyCounts(dst *matrix, rows, columns []int32, src []int64, limbs int, old []oldColumn) {
	words, width := dst.words, dst.width
	switch {
	case dst.limbs == 1:
		for _, c := range old {
			words[int(rows[c.near])*width+int(columns[c.far])] = src[c.number]
		}
	case dst.limbs == 2 && limbs == 2:
		to, from := limb.AsTwo(words), limb.AsTwo(src)
		for _, c := range old {
			to[int(rows[c.near])*(width/2)+int(columns[c.far])] = from[c.number]
		}
	default:
		for _, c := range old {
			at := int(rows[c.near])*width + int(columns[c.far])*dst.limbs
			limb.Widen(words[at:][:dst.limbs], src[int(c.number)*limbs:][:limbs])
		}
	}
}
