package opponent

// A prior counts as that many playouts won or lost, so that the search starts with likely moves.
const (
	evenPrior      = 10 // half of them won
	capturePrior   = 15 // twice that for more than one stone
	ladderPrior    = 15
	patternPrior   = 10
	selfAtariPrior = 12
	edgePrior      = 10 // for or against a move in an open area, by its line
	firstLinePrior = 5
	borderPrior    = 20 // for a point between the two sides, once one has passed
	passPrior      = 20
)

// nearPriors is by the distance from the last move, where a group counts as one point.
var nearPriors = [...]float32{0, 10, 9, 4}

func (n *node) favour(playouts float32) {
	n.priorVisits, n.priorWins = n.priorVisits+playouts, n.priorWins+playouts
}
func (n *node) disfavour(playouts float32) { n.priorVisits += playouts }

// rank gives the moves of a position their priors.
func (t *tree) rank(b *board, moves []node) {
	t.measureFrom(b, b.last)
	for i := range moves {
		n := &moves[i]
		n.priorVisits, n.priorWins = evenPrior, evenPrior/2
		if n.move == pass {
			n.disfavour(passPrior)
			continue
		}
		t.byPoint[n.move] = n
		if d := t.distance[n.move]; int(d) < len(nearPriors) {
			n.favour(nearPriors[d])
		}
		if t.patterns[b.codes[n.move]] {
			n.favour(patternPrior)
		}
		if stones := b.selfAtari(n.move, b.toPlay); stones > 0 {
			n.disfavour(float32(selfAtariPrior * min(stones, 3)))
		}
		if b.last == pass && b.touches(n.move) == black|white {
			n.favour(borderPrior)
		}
		height := b.height[n.move]
		if height == 0 {
			n.disfavour(firstLinePrior)
		}
		if height < 2 && b.isOpen(n.move) {
			n.disfavour(float32(edgePrior * (2 - height)))
		} else if height <= 4 && b.isOpen(n.move) {
			n.favour(edgePrior)
		}
	}
	for p := range point(len(b.points)) {
		if b.colours[p] != empty && b.points[p].head == p {
			t.rankTactics(b, p)
		}
	}
	clear(t.byPoint)
}

// rankTactics favours the moves that capture or save a group with one or two liberties.
func (t *tree) rankTactics(b *board, head point) {
	var space [3]point
	liberties := b.appendLiberties(space[:0], head, nowhere)
	size := float32(min(b.points[head].stones, 2))
	switch own := b.colours[head] == b.toPlay; {
	case len(liberties) == 1 && own:
		for _, move := range b.appendRescues(nil, head) {
			if n := t.byPoint[move]; n != nil && !t.firstCapture && t.ladders.diesAfter(b, move, head) {
				n.disfavour(ladderPrior * 3)
			} else if n != nil {
				n.favour(capturePrior * size)
			}
		}
	case len(liberties) == 1:
		if n := t.byPoint[liberties[0]]; n != nil {
			n.favour(capturePrior * size)
		}
	case len(liberties) == 2 && !own:
		for _, move := range liberties {
			if n := t.byPoint[move]; n != nil && t.ladders.diesAfter(b, move, head) {
				n.favour(ladderPrior * size)
			}
		}
	}
}

// measureFrom finds the points within a few links of one. Links within a group are free.
func (t *tree) measureFrom(b *board, start point) {
	const far = int8(len(nearPriors))
	for p := range t.distance {
		t.distance[p] = far
	}
	if start < 0 {
		return
	}
	t.distance[start], t.queue = 0, append(t.queue[:0], start)
	for i := 0; i < len(t.queue); i++ {
		p := t.queue[i]
		for _, q := range b.neighbours[p] {
			d := t.distance[p] + 1
			if b.colours[q] != empty && b.colours[q] == b.colours[p] {
				d--
			}
			if d < t.distance[q] {
				t.distance[q], t.queue = d, append(t.queue, q)
			}
		}
	}
}

// isOpen reports whether no stone is within about two points.
func (b *board) isOpen(p point) bool {
	for _, q := range b.around[p] {
		for _, r := range b.neighbours[q] {
			if b.colours[r] != empty {
				return false
			}
		}
	}
	return true
}
