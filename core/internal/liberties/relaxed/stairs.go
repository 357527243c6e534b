package relaxed

import (
	"context"
	"encoding/binary"
	"iter"
	"math"
	"slices"
	"unsafe"

	"goatlas/core/internal/work"
)

// bands is how many bands of columns a staircase order has.
const bands = 3

// bandOf numbers the bands from the left. The last is the narrowest, since it is the slowest.
func bandOf(x, width int) int { return x / ((width + bands - 1) / bands) }

// StairOrder lists the points y·width + x of a disk so that each band of columns is one row
// behind the band on its left. Past the first rows, no frontier is one that a sweep by rows or
// by columns has.
//
//	· · · · · · 6 7     the numbers are the frontier's columns
//	· · · 3 4 5
//	0 1 2
func StairOrder(width, height int) (order []int) {
	for turn := range height + bands - 1 {
		for band := bands - 1; band >= 0; band-- {
			for x := range width {
				if y := turn - band; bandOf(x, width) == band && y >= 0 && y < height {
					order = append(order, y*width+x)
				}
			}
		}
	}
	return order
}

// Stairs is Bounds for a search in the StairOrder. It works out its tables in a plainer and
// slower way, so that each of the two is a check on the other.
type Stairs struct {
	width   int
	columns []int              // of each point in turn
	masks   [bands]state       // each band's columns
	lists   [][bands]stateList // each band's states, before each point and after the last
	budget  work.Budget
	ledger  *work.Ledger

	// kept has the table after the last point, and then tables ever nearer to the search, each
	// halfway there from the one before.
	kept   []stairTable
	spare  [][]uint8
	solved int // tables, for the progress
}

// stairTable has the least cost of the points to come for each choice of a state in every band.
// The last band's state runs fastest.
type stairTable struct {
	points int // played so far
	base   int // is added to every byte
	costs  []uint8
}

// NewStairs prepares the bounds of a disk.
func NewStairs(width, height int, budget work.Budget, ledger *work.Ledger) *Stairs {
	b := &Stairs{width: width, budget: budget, ledger: ledger, lists: [][bands]stateList{{{0}, {0}, {0}}}}
	for x := range width {
		b.masks[bandOf(x, width)] |= columns(x, x+1)
	}
	for i, point := range StairOrder(width, height) {
		x, lists := point%width, b.lists[i]
		b.columns = append(b.columns, x)
		first, last := b.changed(i)
		if first < last { // each band's outcome depends on the other's by at most the mark left of x
			lists[first] = b.played(lists[first], x, first)
			var beside []state
			for mark := range stacked + 1 {
				for _, s := range lists[last] {
					beside = append(beside, s.with(x-1, mark))
				}
			}
			lists[last] = beside
		}
		lists[last] = b.played(lists[last], x, last)
		b.lists = append(b.lists, lists)
	}
	return b
}

// played lists what a band may hold once the next point of column x is played.
func (b *Stairs) played(states []state, x, band int) stateList {
	var reached []state
	for _, s := range states {
		empty, _ := s.play(x, b.width, false)
		filled, _ := s.play(x, b.width, true)
		reached = append(reached, empty&b.masks[band], filled&b.masks[band])
	}
	return newStateList(reached)
}

// changed is the run of bands that point i reads or changes.
func (b *Stairs) changed(i int) (first, last int) {
	x := b.columns[i]
	return bandOf(max(x-1, 0), b.width), bandOf(x, b.width)
}

// states lists the states of a run of bands, in the order of a table.
func (b *Stairs) states(points, first, last int) []state {
	if first == last {
		return b.lists[points][first]
	}
	var states []state
	rest := b.states(points, first+1, last)
	for _, s := range b.lists[points][first] {
		for _, r := range rest {
			states = append(states, s|r)
		}
	}
	return states
}

// size is the number of states of a run of bands.
func (b *Stairs) size(points, first, last int) int {
	n := 1
	for _, list := range b.lists[points][first : last+1] {
		n *= len(list)
	}
	return n
}

// number is a state's place among those of a run of bands.
func (b *Stairs) number(points, first, last int, s state) (n int, listed bool) {
	for band := first; band <= last; band++ {
		list := b.lists[points][band]
		i, found := slices.BinarySearch(list, s&b.masks[band])
		if !found {
			return 0, false
		}
		n = n*len(list) + i
	}
	return n, true
}

// Reach must be called after each point in turn. It has no use for the frontiers.
func (b *Stairs) Reach(ctx context.Context, points int, _ iter.Seq[Frontier]) error {
	if b.kept == nil {
		last, err := b.lastTable()
		if err != nil {
			return err
		}
		b.kept = []stairTable{last}
	}
	for b.nearest().points < points {
		b.kept, b.spare = b.kept[:len(b.kept)-1], append(b.spare, b.nearest().costs)
	}
	for b.nearest().points > points {
		t := b.nearest()
		for from := t.points; t.points > (points+from)/2; {
			before, err := b.stepBack(ctx, t)
			if err != nil {
				return err
			}
			if t.points < from {
				b.spare = append(b.spare, t.costs)
			}
			t = before
		}
		b.kept = append(b.kept, t)
	}
	return nil
}

func (b *Stairs) nearest() stairTable { return b.kept[len(b.kept)-1] }

// Rest is a lower bound on the relaxed cost of the points to come, after the points that Reach
// was last given.
func (b *Stairs) Rest(points int, f Frontier) int {
	i, listed := b.number(points, 0, bands-1, f.state())
	if !listed { // only in the first rows, for lack of a stacked mark
		return 0
	}
	t := &b.kept[len(b.kept)-1]
	return t.base + int(t.costs[i])
}

func (b *Stairs) newTable(points int) (stairTable, error) {
	if len(b.spare) == 0 {
		most := 0
		for i := range b.lists {
			most = max(most, b.size(i, 0, bands-1))
		}
		if err := b.ledger.Take(most); err != nil {
			return stairTable{}, err
		}
		b.spare = append(b.spare, make([]uint8, most))
	}
	costs := b.spare[len(b.spare)-1]
	b.spare = b.spare[:len(b.spare)-1]
	return stairTable{points: points, costs: costs[:b.size(points, 0, bands-1)]}, nil
}

func (b *Stairs) lastTable() (stairTable, error) {
	t, err := b.newTable(len(b.columns))
	if err != nil {
		return t, err
	}
	t.base = -middleByte
	rest := b.states(t.points, 1, bands-1)
	for i, s := range b.lists[t.points][0] {
		for j, r := range rest {
			t.costs[i*len(rest)+j] = uint8(middleByte + (s | r).untouchedPoints())
		}
	}
	return t, nil
}

// middleByte is what the first entry of every table is shifted to. A column's mark changes the
// least cost by at most 1 either way, or by 2 at the three steps of the frontier. So with 20
// columns all entries are within 46 of the first, and stay below 128 when a point adds to them.
const middleByte = 64

// stepBack works out the table before a point from the one after it.
func (b *Stairs) stepBack(ctx context.Context, after stairTable) (stairTable, error) {
	t, err := b.newTable(after.points - 1)
	if err != nil {
		return t, err
	}
	first, last := b.changed(t.points)
	states, run := b.states(t.points, first, last), b.size(t.points, last+1, bands-1)
	moves := make([]stairMove, len(states))
	for i, s := range states {
		for choice := range 2 {
			next, cost := s.play(b.columns[t.points], b.width, choice == 1)
			to, _ := b.number(after.points, first, last, next)
			moves[i].to[choice], moves[i].cost[choice] = int32(to*run), int32(cost)
		}
	}
	m := moves[0]
	shift := min(int32(after.costs[m.to[0]])+m.cost[0], int32(after.costs[m.to[1]])+m.cost[1]) - middleByte
	t.base = after.base + int(shift)
	for i := range moves {
		moves[i].cost[0], moves[i].cost[1] = moves[i].cost[0]-shift, moves[i].cost[1]-shift
	}

	// The bands on the left do not change, so each of their states has a slab to itself.
	slabs, slab, slabAfter := b.size(t.points, 0, first-1), len(moves)*run, b.size(after.points, first, last)*run
	const entriesPerTask = 1 << 16
	movesPerTask := 1 + entriesPerTask/run
	tasks := (len(moves) + movesPerTask - 1) / movesPerTask
	err = work.Each(ctx, b.budget.Cores(), slabs*tasks, func(_, task int) {
		i, from := task/tasks, task%tasks*movesPerTask
		takeCheaper(t.costs[i*slab+from*run:], after.costs[i*slabAfter:], moves[from:min(from+movesPerTask, len(moves))], run)
	})
	b.ledger.Discard(len(moves) * int(unsafe.Sizeof(states[0])+unsafe.Sizeof(m)))
	b.solved++
	b.budget.Report(float64(b.solved) / stairTables(len(b.columns)))
	return t, err
}

// stairTables is about how many tables are worked out for a board, most of them several times.
func stairTables(points int) float64 { return float64(points) * (1 + math.Log2(float64(points))/2) }

// stairMove is where the two choices for a point lead in the next table, and what they cost.
type stairMove struct{ to, cost [2]int32 }

// takeCheaper gives each move a run of entries, with the cheaper of its two choices in each.
func takeCheaper(out, after []uint8, moves []stairMove, run int) {
	if run == 1 {
		for i, m := range moves {
			out[i] = uint8(min(int32(after[m.to[0]])+m.cost[0], int32(after[m.to[1]])+m.cost[1]))
		}
		return
	}
	word := binary.LittleEndian
	for i, m := range moves {
		to, a, b := out[i*run:][:run], after[m.to[0]:][:run], after[m.to[1]:][:run]
		costA, costB := uint64(m.cost[0])*eachByte, uint64(m.cost[1])*eachByte
		j := 0
		for ; j+8 <= run; j += 8 {
			word.PutUint64(to[j:j+8], lesser(word.Uint64(a[j:j+8])+costA, word.Uint64(b[j:j+8])+costB))
		}
		for ; j < run; j++ {
			to[j] = uint8(min(int32(a[j])+m.cost[0], int32(b[j])+m.cost[1]))
		}
	}
}
