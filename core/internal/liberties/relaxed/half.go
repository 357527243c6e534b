package relaxed

import (
	"slices"
	"unsafe"
)

// lanes is how many far halves are worked out side by side.
const lanes = 32

// costs has a byte for each lane. All are below 128, so that sums and differences of whole
// words never carry from one into the next.
type costs [lanes / 8]uint64

func (c *costs) bytes() *[lanes]uint8 { return (*[lanes]uint8)(unsafe.Pointer(c)) }

// eachByte times a number puts it in every byte of a word.
const eachByte = 0x0101010101010101

// lesser is the lesser of each pair of bytes.
func lesser(a, b uint64) uint64 {
	const high = 128 * eachByte
	difference := (a | high) - b // keeps the high bit where a is at least b
	atLeast := difference & high
	return a - difference&(atLeast-atLeast>>7)
}

// stateList numbers states in rising order, so state 0, if listed, has number 0.
type stateList []state

func newStateList(states []state) stateList {
	slices.Sort(states)
	return slices.Clone(slices.Compact(states))
}

// number is 0 for a state that is not listed.
func (l stateList) number(s state) int {
	if i, found := slices.BinarySearch(l, s); found {
		return i
	}
	return 0
}

// A block is as many far states as there are lanes.
func (l stateList) blocks() int { return (len(l) + lanes - 1) / lanes }

func (l stateList) block(i int) stateList { return l[i*lanes : min((i+1)*lanes, len(l))] }

// table has the least cost of the points to come, for every pair of a near and a far state.
type table struct {
	near, far stateList
	nearMask  state
	base      int     // is added to every byte
	blocks    []costs // for each block of far states, an entry for each near state
}

func (t *table) block(i int) []costs { return t.blocks[i*len(t.near):][:len(t.near)] }

func (t *table) at(s state) int {
	far := t.far.number(s &^ t.nearMask)
	return t.base + int(t.block(far / lanes)[t.near.number(s&t.nearMask)].bytes()[far%lanes])
}

// baseAfter is the base for the tables of the half row before this one. Each column that is not
// marked touched changes the least cost by at most 2. So with 20 columns all costs are within 40
// of state 0's, and the 10 points of a half row add at most 20. The bytes stay from 8 to 108.
func (t *table) baseAfter() int { return t.at(0) - 48 }

// move is what the two choices for a point, no stone and a stone, do to a near state.
type move struct {
	to   [2]uint16
	cost [2]uint8
}

// half is the left or right half of a row. Its near columns are those that its points read or
// change. The two halves share one near column, the last of the left half.
type half struct {
	first    int // column
	nearMask state
	shared   int         // column
	near     []stateList // before each point, and after the last
	far      stateList
	moves    [][]move // for each point and near state
	// exits has, for each near state after the last point, the number of the other half's far
	// state.
	exits []uint16
}

func leftColumns(width int) int { return (width + 1) / 2 }

func newHalves(width int) (left, right *half) {
	middle := leftColumns(width)
	left = &half{nearMask: columns(0, middle), shared: middle - 1, far: newStateList(rowStates(middle, width))}
	right = &half{first: middle, nearMask: columns(middle-1, width), shared: middle - 1, far: newStateList(rowStates(0, middle-1))}
	var halfway []state
	for mark := range stacked + 1 {
		for _, s := range left.far {
			halfway = append(halfway, s.with(middle-1, mark))
		}
	}
	left.follow(rowStates(0, middle), middle, width, right)
	right.follow(halfway, width, width, left)
	return left, right
}

// follow finds the states that the starting ones lead to, up to the column end.
func (h *half) follow(starts []state, end, width int, other *half) {
	before := newStateList(starts)
	h.near = []stateList{before}
	for x := h.first; x < end; x++ {
		moves, reached := make([]move, len(before)), make([]state, 2*len(before))
		for i := range reached {
			var cost int
			reached[i], cost = before[i/2].play(x, width, i%2 == 1)
			moves[i/2].cost[i%2] = uint8(cost)
		}
		after := newStateList(slices.Clone(reached))
		for i, s := range reached {
			moves[i/2].to[i%2] = uint16(after.number(s))
		}
		h.near, h.moves, before = append(h.near, after), append(h.moves, moves), after
	}
	for _, s := range before {
		h.exits = append(h.exits, uint16(other.far.number(s&^other.nearMask)))
	}
}

// mostStates is the length of the longest list of near states.
func (h *half) mostStates() int {
	return len(slices.MaxFunc(h.near, func(a, b stateList) int { return len(a) - len(b) }))
}

// solve works back through the half row for one block of the far states. next is the other
// half's table, and out(i) gives the place for the costs before point i.
func (h *half) solve(next *table, far stateList, block int, out func(point int) []costs) {
	points := len(h.moves)
	h.gather(out(points), next, far.block(block))
	for i := points - 1; i >= 0; i-- {
		stepBack(out(i), out(i+1), h.moves[i])
	}
}

// gather copies the costs after the last point out of the other half's table, where near and
// far have changed places. A far state that cannot be beside the shared column's mark gets the
// costs of state 0, and no real frontier reads them.
func (h *half) gather(out []costs, next *table, far []state) {
	var rows [stacked + 1][lanes]int32
	for mark := range stacked + 1 {
		for lane, s := range far {
			rows[mark][lane] = int32(next.near.number(s.with(h.shared, mark)))
		}
	}
	shift := uint8(next.baseAfter() - next.base)
	for i, s := range h.near[len(h.moves)] {
		block, lane := next.block(int(h.exits[i]/lanes)), h.exits[i]%lanes
		to, from := out[i].bytes(), &rows[s.at(h.shared)]
		for j := range lanes {
			to[j] = block[from[j]].bytes()[lane] - shift
		}
	}
}

// stepBack gives each state the cheaper of its two choices.
func stepBack(before, after []costs, moves []move) {
	for i := range moves {
		m, out := &moves[i], &before[i]
		a, b := &after[m.to[0]], &after[m.to[1]]
		costA, costB := uint64(m.cost[0])*eachByte, uint64(m.cost[1])*eachByte
		out[0] = lesser(a[0]+costA, b[0]+costB)
		out[1] = lesser(a[1]+costA, b[1]+costB)
		out[2] = lesser(a[2]+costA, b[2]+costB)
		out[3] = lesser(a[3]+costA, b[3]+costB)
	}
}
