package opponent

// player finishes a game with quick moves.
type player struct {
	board
	random
	patterns     *[1 << 16]bool
	firstCapture bool
	moves        []point // scratch
}

// nextMove tries the rules in order of urgency. It sometimes skips one, or a rule's mistake would be in every playout.
func (p *player) nextMove() point {
	if p.firstCapture {
		for _, move := range p.empties {
			if p.captures(move) > 0 && move != p.ko {
				return move
			}
		}
	}
	if p.last >= 0 {
		if p.firstCapture || p.chance(90) {
			if move := p.pick(p.urgentMoves()); move != pass {
				return move
			}
		}
		if p.firstCapture || p.chance(50) {
			if move := p.pick(p.semeaiMoves()); move != pass {
				return move
			}
		}
		if move := p.pick(p.patternMoves()); move != pass {
			return move
		}
	}
	return p.anyMove()
}

// captures is the size of the largest group that a move takes.
func (b *board) captures(move point) (stones int) {
	for _, q := range b.neighbours[move] {
		if b.colours[q] == b.toPlay.Opponent() && b.group(q).inAtari() {
			stones = max(stones, int(b.group(q).stones))
		}
	}
	return stones
}

// pick takes one of the moves that is legal and not a self-atari. It may overwrite the list.
func (p *player) pick(moves []point) point {
	for n := len(moves); n > 0; n-- {
		i := p.below(n)
		if move := moves[i]; p.allows(move) && p.selfAtari(move, p.toPlay) == 0 && !p.isEye(move, p.toPlay) {
			return move
		}
		moves[i] = moves[n-1]
	}
	return pass
}

// urgentMoves capture or rescue a group in atari beside the last two moves, or take a vital point.
func (p *player) urgentMoves() []point {
	moves := p.moves[:0]
	for _, recent := range [2]point{p.last, p.previous} {
		if recent < 0 || len(moves) > 0 {
			break
		}
		moves = p.appendAtari(moves, recent)
		for _, q := range p.neighbours[recent] {
			moves = p.appendAtari(moves, q)
		}
	}
	for i := 0; len(moves) == 0 && i < len(p.neighbours[p.last]); i++ {
		if q := p.neighbours[p.last][i]; p.colours[q] == empty {
			if vital := p.vitalPoint(q); vital != nowhere {
				moves = append(moves, vital)
			}
		}
	}
	p.moves = moves
	return moves
}

func (p *player) appendAtari(moves []point, stone point) []point {
	switch {
	case p.colours[stone] == empty || !p.group(stone).inAtari():
		return moves
	case p.colours[stone] == p.toPlay:
		return p.appendRescues(moves, stone)
	}
	return appendNew(moves, p.group(stone).lastLiberty())
}

// semeaiMoves are for a capturing race: they fill a liberty of the last move's group if it has only
// two, or gain liberties for a group of several stones that it has left with two.
func (p *player) semeaiMoves() []point {
	moves := p.appendTwoLiberties(p.moves[:0], p.last)
	for _, q := range p.neighbours[p.last] {
		if p.colours[q] == p.toPlay {
			moves = p.appendTwoLiberties(moves, q)
		}
	}
	p.moves = moves
	return moves
}

func (p *player) appendTwoLiberties(moves []point, stone point) []point {
	if group := p.group(stone); group.stones < 2 || group.liberties > 5 {
		return moves
	}
	var space [3]point
	if liberties := p.appendLiberties(space[:0], stone, nowhere); len(liberties) == 2 {
		for _, liberty := range liberties {
			if p.leadsOut(liberty, stone) {
				moves = appendNew(moves, liberty)
			}
		}
	}
	return moves
}

// leadsOut reports whether a group would gain liberties by playing on one of its own.
func (b *board) leadsOut(liberty, stone point) bool {
	gain := 0
	for _, q := range b.neighbours[liberty] {
		if b.colours[q] == empty {
			gain++
		} else if b.colours[q] == b.colours[stone] && b.points[q].head != b.points[stone].head && !b.group(q).inAtari() {
			gain += 2
		}
	}
	return gain >= 2
}

func (p *player) patternMoves() []point {
	moves := p.moves[:0]
	for _, q := range p.around[p.last] {
		if p.patterns[p.codes[q]] && p.colours[q] == empty {
			moves = append(moves, q)
		}
	}
	p.moves = moves
	return moves
}

// largestSacrifice is the most stones that it pays to give up inside an eye. A larger self-atari would
// only break a seki.
const largestSacrifice = 5

// anyMove is a random move that fills no eye of its own, or a pass if there is none.
func (p *player) anyMove() point {
	n, fallback := len(p.empties), pass
	for i, at := 0, p.below(n); i < n; i, at = i+1, at+1 {
		if at == n {
			at = 0
		}
		move := p.empties[at]
		if !p.allows(move) || p.isEye(move, p.toPlay) {
			continue
		}
		switch stones := p.selfAtari(move, p.toPlay); {
		case stones == 0:
			return move
		case p.firstCapture || stones > largestSacrifice:
		case stones == 1 && p.chance(25):
			return move
		default:
			fallback = move
		}
	}
	return fallback
}
