package relaxed

import (
	"context"
	"iter"
	"math"
	"slices"

	"goatlas/core/internal/work"
)

// Bounds gives the least relaxed cost of the points to come, to a search that goes through a
// disk row by row. The disk has from 2 to frontier.MaxWidth columns.
type Bounds struct {
	width, height int
	left, right   *half
	budget        work.Budget
	ledger        *work.Ledger

	rows    []*table // before each row and after the last; nil unless kept
	spare   []*table // rows' tables that are free for reuse
	halfway *table   // between the halves of some row
	scratch [][]costs
	solved  int // half rows, for the progress

	// The half row that the search is in has a table before each point and after the last,
	// for only the far states that the search has.
	start   int // points before it
	current []table
}

// New prepares the bounds of a disk.
func New(width, height int, budget work.Budget, ledger *work.Ledger) (*Bounds, error) {
	if err := ledger.Take(int(listBytes(width))); err != nil {
		return nil, err
	}
	b := &Bounds{width: width, height: height, budget: budget, ledger: ledger, rows: make([]*table, height+1)}
	b.left, b.right = newHalves(width)
	b.current = make([]table, len(b.left.near)) // the left half is never the shorter
	b.scratch = make([][]costs, 2*budget.Cores())
	for i := range b.scratch {
		if err := b.resize(&b.scratch[i], max(b.left.mostStates(), b.right.mostStates())); err != nil {
			return nil, err
		}
	}
	var err error
	b.halfway, err = b.newTable(b.right)
	return b, err
}

// Whole is the least relaxed cost of the whole disk.
func (b *Bounds) Whole(ctx context.Context) (int, error) {
	if err := b.Reach(ctx, 1, slices.Values([]Frontier{{}})); err != nil {
		return 0, err
	}
	return b.current[0].at(0), nil
}

// Reach must be called after each point in turn, with every frontier that the search has.
func (b *Bounds) Reach(ctx context.Context, points int, frontiers iter.Seq[Frontier]) error {
	x, y := (points-1)%b.width, (points-1)/b.width
	if x != 0 && x != b.right.first {
		return nil
	}
	h := b.right
	next, err := b.row(ctx, y+1)
	if x == 0 && err == nil {
		h, next, err = b.left, b.halfway, b.solve(ctx, b.right, b.halfway, next)
	}
	if err != nil {
		return err
	}
	wanted := make([]bool, len(h.far))
	for f := range frontiers {
		wanted[h.far.number(f.state()&^h.nearMask)] = true
	}
	var far stateList
	for i, s := range h.far {
		if wanted[i] {
			far = append(far, s)
		}
	}
	b.start = points - 1
	for i, near := range h.near {
		t := &b.current[i]
		t.near, t.far, t.nearMask, t.base = near, far, h.nearMask, next.baseAfter()
		if err := b.resize(&t.blocks, far.blocks()*len(near)); err != nil {
			return err
		}
	}
	return work.Each(ctx, b.budget.Cores(), far.blocks(), func(_, block int) {
		h.solve(next, far, block, func(point int) []costs { return b.current[point].block(block) })
	})
}

// Rest is a lower bound on the relaxed cost of the points to come, for one of the frontiers
// that Reach was last given.
func (b *Bounds) Rest(points int, f Frontier) int { return b.current[points-b.start].at(f.state()) }

// stride is the number of rows between those whose tables are always kept.
func stride(height int) int { return int(math.Sqrt(float64(height))) }

// row returns the table before row y. It works back from the next one that is kept, and keeps
// those on the way that the search will want next.
func (b *Bounds) row(ctx context.Context, y int) (*table, error) {
	release := func(row int) {
		if n := stride(b.height); b.rows[row] != nil && row%n != 0 && row/n != y/n {
			b.spare, b.rows[row] = append(b.spare, b.rows[row]), nil
		}
	}
	for row := range b.rows {
		release(row)
	}
	known := y
	for known <= b.height && b.rows[known] == nil {
		known++
	}
	for row := known - 1; row >= y; row-- {
		if row < b.height {
			if err := b.solve(ctx, b.right, b.halfway, b.rows[row+1]); err != nil {
				return nil, err
			}
			release(row + 1)
		}
		t, err := b.rowTable()
		if err != nil {
			return nil, err
		}
		if row == b.height {
			fillLast(t)
		} else if err := b.solve(ctx, b.left, t, b.halfway); err != nil {
			return nil, err
		}
		b.rows[row] = t
	}
	return b.rows[y], nil
}

// fillLast fills the table after the last row.
func fillLast(t *table) {
	t.base = 0
	for block := range t.far.blocks() {
		var far costs
		for lane, s := range t.far.block(block) {
			far.bytes()[lane] = uint8(s.untouchedPoints())
		}
		for i, s := range t.near {
			near := uint64(s.untouchedPoints()) * eachByte
			t.block(block)[i] = costs{far[0] + near, far[1] + near, far[2] + near, far[3] + near}
		}
	}
}

// solve fills the whole table before a half row from the one after it.
func (b *Bounds) solve(ctx context.Context, h *half, t, next *table) error {
	t.base = next.baseAfter()
	err := work.Each(ctx, b.budget.Cores(), h.far.blocks(), func(worker, block int) {
		h.solve(next, h.far, block, func(point int) []costs {
			if point == 0 {
				return t.block(block)
			}
			return b.scratch[2*worker+point%2]
		})
	})
	b.solved++
	b.budget.Report(progress(b.solved, b.height))
	return err
}

func (b *Bounds) rowTable() (*table, error) {
	if last := len(b.spare) - 1; last >= 0 {
		t := b.spare[last]
		b.spare = b.spare[:last]
		return t, nil
	}
	return b.newTable(b.left)
}

func (b *Bounds) newTable(h *half) (*table, error) {
	t := &table{near: h.near[0], far: h.far, nearMask: h.nearMask}
	return t, b.resize(&t.blocks, h.far.blocks()*len(t.near))
}

// resize gives a list n entries of any value, if the ledger allows it.
func (b *Bounds) resize(list *[]costs, n int) error {
	if n > cap(*list) {
		b.ledger.Drop(lanes * cap(*list))
		*list = nil
		if err := b.ledger.Take(lanes * n); err != nil {
			return err
		}
		*list = make([]costs, n)
	}
	*list = (*list)[:n]
	return nil
}
