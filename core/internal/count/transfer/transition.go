package transfer

import (
	"cmp"
	"context"

	"goatlas/core/internal/frontier"
)

// sources is how many old blocks feed a new one: one for each mark of the dropped point.
const sources = 3

const noBlock = -1

// recipe says how to fill one block.
type recipe struct {
	columns int32 // the number of a columnMap
	from    [sources]struct{ block, rows int32 }
}

// transition is one step worked out for every block, with no count touched yet.
type transition struct {
	from, to *layer
	recipes  []recipe // one for each of the new blocks
	columns  []columnMap
	rows     []*rowMap
	mapBytes int // what the recipes and maps take
}

// planner works out transitions. It keeps its row maps from one step to the next.
type planner struct {
	account  *account
	maxLimbs int
	byStones bool

	columns       columnMapBuilder
	rows          rowMaps
	during, after []set // tables of Around
}

// next works out a step from the given layer. The pin may fix the new point's mark.
func (p *planner) next(ctx context.Context, from *layer, step frontier.Step, pin pins) (*transition, error) {
	pinned := pins{from.pins.slots | pin.slots, marking{from.pins.black | pin.black, from.pins.white | pin.white}}
	to := &layer{
		shape:      from.shape.After(step),
		pins:       pins{step.Move(pinned.slots), marking{step.Move(pinned.black), step.Move(pinned.white)}},
		barred:     from.barred,
		symmetric:  from.symmetric,
		dropped:    from.dropped + step.Dropped.Len(),
		arithmetic: from.arithmetic,
		terms:      termsFor(from.dropped+step.Dropped.Len(), p.byStones),
	}
	if to.modulus == Exact {
		to.limbs = max(from.limbs, min(limbsFor(to.dropped, to.shape.Deep.Len()), p.maxLimbs))
	}
	to.makeIndex()
	during := from.shape.During(step)
	p.during, p.after = aroundTable(&during, p.during), aroundTable(&to.shape, p.after)
	p.columns.start(from, to, step)
	p.rows.start(step, from.terms, to.terms)

	room := min(len(to.index), len(from.blocks)*powersOf3[max(to.shape.Width-from.shape.Width, 0)]*5/4+2)
	to.blocks = make([]block, 0, room)
	t := &transition{from: from, to: to, recipes: make([]recipe, 0, room)}

	// The new point's three marks are planned one after another, since they read the same old
	// blocks.
	newest := step.Move(step.Added) &^ to.pins.slots
	open := to.shape.All() &^ to.pins.slots &^ newest
	rest := to.pins.marking
	if !to.symmetric {
		rest.white |= open
	}
	for n, more := 0, true; more; rest, more = rest.next(open) {
		if n++; n%(1<<8) == 1 {
			if err := cmp.Or(ctx.Err(), p.enter(t)); err != nil {
				return nil, err
			}
		}
		if p.after[rest.black]&p.after[rest.white]&^rest.all()&^newest != 0 {
			continue
		}
		for i, m := range rest.withEachMark(newest) {
			if i > 0 && newest == 0 || !consistent(m, p.after) {
				continue
			}
			if !to.symmetric || m.white <= m.black {
				p.addBlock(t, step, pinned, m)
			} else if rest.all() != 0 {
				p.addBlock(t, step, pinned, m.swapped())
			}
		}
	}
	to.layOut(p.account.pool.PageWords)
	t.columns, t.rows = p.columns.maps, p.rows.all
	return t, p.enter(t)
}

// consistent reports whether no free point is asked to be both black and white.
func consistent(m marking, around []set) bool {
	return around[m.black]&around[m.white]&^m.all() == 0
}

// bars reports whether a marked stone is next to a point whose fixed colour forbids that.
func (l *layer) bars(m marking, around []set) bool {
	return around[m.black]&l.barred.black|around[m.white]&l.barred.white != 0
}

// addBlock adds a marking to the new layer, if any old one leads to it.
func (p *planner) addBlock(t *transition, step frontier.Step, pinned pins, m marking) {
	digits := t.to.shape.Deep &^ m.all() &^ p.after[m.all()] &^ t.to.barred.all()
	kept := marking{step.MoveBack(m.black), step.MoveBack(m.white)}
	var r recipe
	var keys [sources]sourceKey
	for i, during := range kept.withEachMark(step.Dropped) {
		r.from[i].block = noBlock
		if i > 0 && step.Dropped == 0 || !pinned.allow(during) || !consistent(during, p.during) || t.to.bars(during, p.during) {
			continue
		}
		number, swapped := t.from.find(marking{during.black &^ step.Added, during.white &^ step.Added})
		if number == noBlock {
			continue
		}
		old := &t.from.blocks[number]
		anyColour := step.Dropped&^old.digits&^during.all()&^p.during[during.all()] != 0
		r.from[i].block = number
		r.from[i].rows = p.rows.number(old.digits, digits, during.at(step.Added), during.at(step.Dropped), anyColour, swapped)
		keys[i] = newSourceKey(old.partitionSet, swapped, p.columns.regrouping(during.black), p.columns.regrouping(during.white))
	}
	if keys[0]|keys[1]|keys[2] == 0 {
		return
	}
	r.columns = p.columns.columnMap(&keys)
	t.recipes = append(t.recipes, r)
	t.to.add(block{marking: m, digits: digits, partitionSet: p.columns.maps[r.columns].partitionSet})
}

// fill works out the counts of one new block.
func (t *transition) fill(number int, to, from counts) {
	dst, r := to.matrix(&to.blocks[number]), &t.recipes[number]
	clear(dst.words)
	columns := &t.columns[r.columns]
	for i := range sources {
		if r.from[i].block == noBlock {
			continue
		}
		src, rows := from.matrix(&from.blocks[r.from[i].block]), t.rows[r.from[i].rows]
		if columns.straight[i] && dst.limbs == src.limbs {
			addRuns(&dst, &src, rows.outer, rows.runs, int64(columns.moves[i][0].sign))
		} else {
			scatter(&dst, &src, rows.outer, rows.inner, columns.moves[i])
		}
	}
}
