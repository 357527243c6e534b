package sectors

import (
	"context"
	"slices"
	"sync/atomic"

	"goatlas/core/internal/work"
)

// regrouping moves a layer from one phase's division to the next's.
//
// Take an old row and an old column. The new row depends only on their classes and near parts,
// and the new column only on their classes and far parts. So each pair of classes needs two
// small tables, and no count is ever looked up by its state.
type regrouping struct {
	from       *program
	to         *phase
	classes    [][]*rowClass // by old sector
	colourings []colouring
	reads      []read // every old row, in the order of the colourings
	bytes      atomic.Int64
}

type read struct{ colouring, sector, row int32 }

type rowClass struct {
	sector  *sector
	swapped bool // its counts go to the states with the colours swapped
	near    parts
	far     parts
	runs    []*run // by far part
	pairs   []pair
}

// run is the old rows of one class with one far part.
type run struct {
	*rowClass
	example  *state
	repeated bool // these rows are in another run too
	rows     []oldRow
}

type oldRow struct{ number, near int32 }

type columnClass struct {
	near, far parts
	members   []member
}

// member is a class's columns in one old chunk.
type member struct {
	chunk   *filled
	columns []oldColumn
}

type oldColumn struct{ number, near, far int32 }

// pair is a class of columns, with where it takes a class of rows.
type pair struct {
	*columnClass
	to   *sector
	rows []int32 // by the row's near part, and then by the column's
}

// newRegrouping sorts the old rows, which can be done before their counts are known.
func (s *sweeper) newRegrouping(ctx context.Context, from *program, to *phase) (*regrouping, error) {
	r := &regrouping{from: from, to: to, classes: make([][]*rowClass, len(from.sectors))}
	c := newClassifier(from.nearSet&to.before.used, to.division)
	err := work.Try(ctx, s.cores, len(from.sectors), func(_ context.Context, _, id int) error {
		r.classes[id] = classifyRows(from.sectors[id], c, s.halves)
		bytes := 0
		for _, class := range r.classes[id] {
			bytes += class.bytes()
		}
		return r.take(s.account, bytes)
	})
	if err != nil {
		return nil, err
	}
	var keys stateTable
	for _, classes := range r.classes {
		for _, class := range classes {
			for _, run := range class.runs {
				key := run.example.colouring(c.far)
				if run.swapped {
					key = key.swapped()
				}
				number, fresh := keys.number(key)
				if fresh {
					r.colourings = append(r.colourings, colouring{key: key, halved: s.halves && key != key.swapped()})
				}
				r.colourings[number].runs = append(r.colourings[number].runs, run)
			}
		}
	}
	sortColourings(r.colourings, to)
	for number, c := range r.colourings {
		r.colourings[number].owner = s.ownerOf(c.key)
		for _, run := range c.runs {
			for i := 0; i < len(run.rows) && !run.repeated; i++ {
				r.reads = append(r.reads, read{int32(number), int32(run.sector.id), run.rows[i].number})
			}
		}
	}
	return r, r.take(s.account, work.BytesOf(r.reads)+work.BytesOf(r.colourings))
}

// take enters some of the regrouping's tables in the account. About as much again is garbage by then.
func (r *regrouping) take(a *account, bytes int) error {
	a.Discard(bytes)
	r.bytes.Add(int64(bytes))
	return a.Take(bytes)
}

// classifyRows sorts a sector's rows. If halves is set, only one of each two colourings that differ
// by a colour swap is kept: the one whose first stone is black.
func classifyRows(s *sector, c *classifier, halves bool) (classes []*rowClass) {
	type key struct {
		class
		swapped bool
	}
	byKey := map[key]*rowClass{}
	for row := range s.last {
		example := &s.last[row]
		class, near, far := c.classify(example, s.bridges)
		add := func(swapped, repeated bool) {
			rc := byKey[key{class, swapped}]
			if rc == nil {
				rc = &rowClass{sector: s, swapped: swapped}
				byKey[key{class, swapped}], classes = rc, append(classes, rc)
			}
			nearPart, _ := rc.near.number(near, example)
			farPart, fresh := rc.far.table.number(far)
			if fresh {
				rc.runs = append(rc.runs, &run{rowClass: rc, example: example, repeated: repeated})
			}
			rc.runs[farPart].rows = append(rc.runs[farPart].rows, oldRow{int32(row), nearPart})
		}
		first := firstStone(example, c)
		add(halves && first != absent && first&1 == 1, false)
		if halves && first == absent {
			add(true, true)
		}
	}
	for _, rc := range classes {
		rc.near.table, rc.far.table = stateTable{}, stateTable{}
	}
	return classes
}

// startProgram pairs the classes once the old chunks are filled. That gives the new sectors their
// first rows.
func (s *sweeper) startProgram(ctx context.Context, r *regrouping, old []*filled) (*program, error) {
	p := &program{phase: r.to, byKey: map[sectorKey]*sector{}}
	c := newClassifier(r.from.farSet&^r.from.nearSet, r.to.division)
	sectors := largestFirst(r.from.sectors)
	return p, work.Try(ctx, s.cores, len(sectors), func(_ context.Context, _, i int) error {
		bytes := 0
		for _, columns := range classifyColumns(sectors[i], c, old) {
			bytes += columns.bytes()
			for _, rows := range r.classes[sectors[i].id] {
				if s.team.Size > 1 || rows.meets(columns) { // a member sees only some of the counts
					pair := r.newPair(p, rows, columns)
					rows.pairs, bytes = append(rows.pairs, pair), bytes+bytesPerPair+work.BytesOf(pair.rows)
				}
			}
		}
		return r.take(s.account, bytes)
	})
}

func classifyColumns(s *sector, c *classifier, old []*filled) (classes []*columnClass) {
	byKey := map[class]*columnClass{}
	for _, chunk := range old {
		for column := range chunk.columns[s.id] {
			example := &chunk.columns[s.id][column]
			class, near, far := c.classify(example, s.bridges)
			cc := byKey[class]
			if cc == nil {
				cc = new(columnClass)
				byKey[class], classes = cc, append(classes, cc)
			}
			if len(cc.members) == 0 || cc.members[len(cc.members)-1].chunk != chunk {
				cc.members = append(cc.members, member{chunk: chunk})
			}
			nearPart, _ := cc.near.number(near, example)
			farPart, _ := cc.far.number(far, example)
			m := &cc.members[len(cc.members)-1]
			m.columns = append(m.columns, oldColumn{int32(column), nearPart, farPart})
		}
	}
	for _, cc := range classes {
		cc.near.table, cc.far.table = stateTable{}, stateTable{}
	}
	return classes
}

// reads reports whether a class takes counts from a chunk. One that is not halved has the swapped
// states too, so they need not be made.
func (rc *rowClass) reads(chunk *filled) bool { return chunk.halved || !rc.swapped }

// meets reports whether two classes have a count that is not zero. Some pairs never do, such as
// those whose groups would cross. Leaving them out keeps impossible states from piling up.
func (rc *rowClass) meets(cc *columnClass) bool {
	for _, m := range cc.members {
		if !rc.reads(m.chunk) {
			continue
		}
		limbs := m.chunk.limbs
		for _, run := range rc.runs {
			for _, row := range run.rows {
				counts := m.chunk.row(rc.sector.id, row.number)
				for _, column := range m.columns {
					if slices.ContainsFunc(counts[int(column.number)*limbs:][:limbs], func(word int64) bool { return word != 0 }) {
						return true
					}
				}
			}
		}
	}
	return false
}

// side gives one side of the new state that an old row and column make.
func (r *regrouping) side(row, column *state, swapped bool, side slots) state {
	whole := joined(*row, column, r.from.far)
	if whole = r.to.side(&whole, side); swapped {
		return whole.swapped()
	}
	return whole
}

func (r *regrouping) newPair(p *program, rows *rowClass, columns *columnClass) pair {
	var space [64]state
	states := space[:0]
	for i := range rows.near.examples {
		for j := range columns.near.examples {
			states = append(states, r.side(&rows.near.examples[i], &columns.near.examples[j], rows.swapped, p.near))
		}
	}
	result := pair{columns, p.sectorOf(states[0]), make([]int32, len(states))}
	result.to.mutex.Lock()
	defer result.to.mutex.Unlock()
	for i, s := range states {
		result.rows[i], _ = result.to.rows.number(s)
	}
	result.to.firstRows = len(result.to.rows.Keys)
	return result
}
