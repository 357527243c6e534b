package opponent

import (
	"slices"

	"goatlas/core/internal/position"
)

type colour = position.Color

const (
	empty  = position.Empty
	black  = position.Black
	white  = position.White
	beyond = colour(3) // off the board, in a pattern
)

// board plays a move in place. Package game's board is its plain twin.
type board struct {
	*geometry
	colours []colour
	codes   []uint16 // the colours of each point's ring, two bits a point
	points  []pointState
	empties []point

	toPlay         colour
	ko             point // where the next move may not be
	last, previous point
	captured       [3]int // stones lost, by colour
	hash           uint64
}

type pointState struct {
	head, next point // of its group, whose stones make a circle
	place      point // in empties

	// Only a group's head has these. They count a liberty once for each stone that it touches. All are
	// the same point just when liberties·squares = sum², so atari needs no search.
	stones, liberties int16
	sum               int32
	squares           int64
}

func newBoard(g *geometry, colours []colour, toPlay colour) *board {
	n := len(colours)
	b := &board{geometry: g, colours: make([]colour, n), codes: make([]uint16, n), points: make([]pointState, n), toPlay: toPlay, ko: nowhere, last: nowhere, previous: nowhere}
	for p := range point(n) {
		b.points[p].place, b.empties = p, append(b.empties, p)
	}
	b.toggle(point(n), beyond)
	for p, c := range colours {
		if c != empty {
			b.put(point(p), c)
		}
	}
	return b
}

// copyFrom makes the board the same as another, in the memory that it has.
func (b *board) copyFrom(other *board) {
	colours, codes, points, empties := b.colours[:0], b.codes[:0], b.points[:0], b.empties[:0]
	*b = *other
	b.colours, b.codes, b.points = append(colours, other.colours...), append(codes, other.codes...), append(points, other.points...)
	b.empties = append(empties, other.empties...)
}

// toggle adds a stone to the codes of the rings that hold its point, or takes it out of them.
func (b *board) toggle(p point, c colour) {
	codes := b.codes
	for _, place := range b.inRings[p] {
		codes[place.centre] ^= uint16(c) << (place.shift & 15)
	}
}

func (b *board) group(p point) *pointState { return &b.points[b.points[p].head] }

func (g *pointState) addLiberty(p point, times int16) {
	g.liberties += times
	g.sum += int32(times) * int32(p)
	g.squares += int64(times) * int64(p) * int64(p)
}

func (g *pointState) inAtari() bool {
	return int64(g.liberties)*g.squares == int64(g.sum)*int64(g.sum) && g.liberties > 0
}

// lastLiberty is that of a group in atari.
func (g *pointState) lastLiberty() point { return point(g.sum / int32(g.liberties)) }

// put places a stone, and captures nothing.
func (b *board) put(p point, c colour) {
	place, moved := b.points[p].place, b.empties[len(b.empties)-1]
	b.empties[place], b.points[moved].place = moved, place
	b.empties = b.empties[:len(b.empties)-1]
	b.colours[p], b.points[p], b.hash = c, pointState{head: p, next: p, stones: 1}, b.hash^b.keys[p][c]
	b.toggle(p, c)
	for _, q := range b.neighbours[p] {
		if b.colours[q] == empty {
			b.group(p).addLiberty(q, 1)
			continue
		}
		if b.group(q).addLiberty(p, -1); b.colours[q] == c && b.points[q].head != b.points[p].head {
			b.merge(b.points[p].head, b.points[q].head)
		}
	}
}

func (b *board) merge(small, large point) {
	if b.points[small].stones > b.points[large].stones {
		small, large = large, small
	}
	from, to := &b.points[small], &b.points[large]
	to.stones, to.liberties, to.sum, to.squares = to.stones+from.stones, to.liberties+from.liberties, to.sum+from.sum, to.squares+from.squares
	for p := small; b.points[p].head != large; p = b.points[p].next {
		b.points[p].head = large
	}
	from.next, to.next = to.next, from.next
}

func (b *board) capture(first point) {
	c := b.colours[first]
	for p := first; b.colours[p] == c; p = b.points[p].next {
		b.colours[p], b.hash = empty, b.hash^b.keys[p][c]
		b.points[p].place, b.empties = point(len(b.empties)), append(b.empties, p)
		b.captured[c]++
		b.toggle(p, c)
		for _, q := range b.neighbours[p] {
			if b.colours[q] == c.Opponent() {
				b.group(q).addLiberty(p, 1)
			}
		}
	}
}

// play makes a legal move or a pass.
func (b *board) play(p point) {
	c, other := b.toPlay, b.toPlay.Opponent()
	b.toPlay, b.ko, b.last, b.previous = other, nowhere, p, b.last
	if p == pass {
		return
	}
	b.put(p, c)
	before := b.captured[other]
	for _, q := range b.neighbours[p] {
		if b.colours[q] == other && b.group(q).liberties == 0 {
			b.capture(q)
		}
	}
	if own := b.group(p); b.captured[other] == before+1 && own.stones == 1 && own.liberties == 1 {
		b.ko = own.lastLiberty()
	}
}

// allows reports whether the rules allow a move, apart from superko.
func (b *board) allows(p point) bool {
	if b.colours[p] != empty || p == b.ko {
		return false
	}
	for _, q := range b.neighbours[p] {
		if c := b.colours[q]; c == empty || (c == b.toPlay) != b.group(q).inAtari() {
			return true
		}
	}
	return false
}

// isEye reports whether an empty point is a true eye of a colour: the other colour holds too few of
// the points across its corners to cut the stones round it apart.
func (b *board) isEye(p point, c colour) bool {
	for _, q := range b.neighbours[p] {
		if b.colours[q] != c || b.group(q).inAtari() {
			return false
		}
	}
	cuts := 0
	if b.height[p] == 0 {
		cuts++
	}
	for _, q := range b.diagonals[p] {
		if b.colours[q] == c.Opponent() {
			cuts++
		}
	}
	if cuts < 2 {
		return true
	}
	// On a closed surface the stones may be joined the long way round.
	first := b.points[b.neighbours[p][0]].head
	return !slices.ContainsFunc(b.neighbours[p], func(q point) bool { return b.points[q].head != first })
}

// appendLiberties adds a group's liberties to a list, except one, until the list is full.
func (b *board) appendLiberties(list []point, stone, except point) []point {
	for p := stone; ; {
		for _, q := range b.neighbours[p] {
			if b.colours[q] == empty && q != except && !slices.Contains(list, q) {
				if list = append(list, q); len(list) == cap(list) {
					return list
				}
			}
		}
		if p = b.points[p].next; p == stone {
			return list
		}
	}
}

// selfAtari is the size of the group that a move leaves in atari, or 0 if it captures or has liberties enough.
func (b *board) selfAtari(p point, c colour) (stones int) {
	var space [2]point
	liberties := space[:0]
	for _, q := range b.neighbours[p] {
		if other := b.colours[q]; other == empty {
			if liberties = append(liberties, q); len(liberties) == 2 {
				return 0
			}
		} else if other != c && b.group(q).inAtari() {
			return 0
		}
	}
	for i, q := range b.neighbours[p] {
		if b.colours[q] != c || slices.ContainsFunc(b.neighbours[p][:i], func(r point) bool { return b.colours[r] == c && b.points[r].head == b.points[q].head }) {
			continue
		}
		if stones += int(b.group(q).stones); !b.group(q).inAtari() {
			if liberties = b.appendLiberties(liberties, q, p); len(liberties) == 2 {
				return 0
			}
		}
	}
	return stones + 1
}

// ownerOf is who holds a point at the end of a playout, or empty for neither.
func (b *board) ownerOf(p int) colour {
	if b.colours[p] != empty {
		return b.colours[p]
	}
	return b.touches(point(p)) % (black | white)
}

// touches gives the colours next to a point, as bits.
func (b *board) touches(p point) (colours colour) {
	for _, q := range b.neighbours[p] {
		colours |= b.colours[q]
	}
	return colours
}
