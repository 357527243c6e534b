package relaxed

import "goatlas/core/internal/frontier"

// Frontier is the last point played in each column. A column with none counts as touched.
type Frontier struct{ Stones, Untouched frontier.Set }

// state is a frontier, or some columns of one, as a mark of two bits for each column.
type state uint64

// The marks.
const (
	touched state = iota
	untouched
	stone
	// stacked is a stone with a stone above it. It may become part of a square, so it is
	// told from other stones until the next point is played.
	stacked
)

// state takes no stone to be stacked, which can only lower the cost.
func (f Frontier) state() (s state) {
	for rest := f.Stones; rest != 0; rest &= rest - 1 {
		s = s.with(rest.First(), stone)
	}
	for rest := f.Untouched; rest != 0; rest &= rest - 1 {
		s = s.with(rest.First(), untouched)
	}
	return s
}

func (s state) at(x int) state { return s >> (2 * x) & 3 }

func (s state) with(x int, mark state) state { return s&^(3<<(2*x)) | mark<<(2*x) }

// columns is the mask of the columns from one up to, but not including, another.
func columns(from, to int) state { return 1<<(2*to) - 1<<(2*from) }

// untouchedPoints is the cost of a frontier at the end of the board.
func (s state) untouchedPoints() (n int) {
	for ; s != 0; s >>= 2 {
		n += count(s.at(0) == untouched)
	}
	return n
}

// play puts a stone, or none, on the next point of column x. It returns the new state, and
// what the point adds to the relaxed cost.
func (s state) play(x, width int, isStone bool) (next state, cost int) {
	above, left := s.at(x), touched
	if x > 0 {
		left = s.at(x - 1)
	}
	links := count(above >= stone) + count(left >= stone)
	if left == stacked {
		s = s.with(x-1, stone)
	}
	if !isStone {
		if links == 0 {
			return s.with(x, untouched), count(above == untouched)
		}
		return s.with(x, touched), count(above == untouched)
	}
	if left == untouched {
		s = s.with(x-1, touched)
	}
	mark, squares := stone, count(above >= stone && left == stacked)
	if above >= stone && x < width-1 {
		mark = stacked
	}
	return s.with(x, mark), 1 + (1 - links + squares)
}

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// rowStates lists the ways to mark some columns of one row.
func rowStates(from, to int) []state {
	states := []state{0}
	for x := from; x < to; x++ {
		shorter := states
		for _, mark := range []state{untouched, stone} {
			for _, s := range shorter {
				if x == from || s.at(x-1) == touched || s.at(x-1) == mark {
					states = append(states, s.with(x, mark))
				}
			}
		}
	}
	return states
}

// countRowStates is the number of ways to mark a row, however wide.
func countRowStates(width int) float64 {
	ways, shorter := 1.0, 1.0
	for range width {
		ways, shorter = 2*ways+shorter, ways
	}
	return ways
}
