package opponent

import "slices"

// appendRescues adds the moves that may save a group in atari: captures of its neighbours, and
// running out if that gains a liberty.
func (b *board) appendRescues(moves []point, stone point) []point {
	c := b.colours[stone]
	for p := stone; ; {
		for _, q := range b.neighbours[p] {
			if b.colours[q] == c.Opponent() && b.group(q).inAtari() {
				moves = appendNew(moves, b.group(q).lastLiberty())
			}
		}
		if p = b.points[p].next; p == stone {
			break
		}
	}
	if liberty := b.group(stone).lastLiberty(); b.selfAtari(liberty, c) == 0 {
		moves = appendNew(moves, liberty)
	}
	return moves
}

func appendNew(list []point, p point) []point {
	if slices.Contains(list, p) {
		return list
	}
	return append(list, p)
}

// ladderReader reads whether ataris alone can capture a group.
type ladderReader struct {
	boards []*board // one for each move deep
	budget int      // the moves that it may still try
}

// mostLadderMoves bounds one reading. On a closed surface a ladder can run round until it meets itself.
const mostLadderMoves = 240

func (l *ladderReader) after(b *board, move point, depth int) *board {
	if depth == len(l.boards) {
		l.boards = append(l.boards, new(board))
	}
	l.boards[depth].copyFrom(b)
	l.boards[depth].play(move)
	l.budget--
	return l.boards[depth]
}

// diesAfter reports whether a stone is lost once a move has been made, by either side.
func (l *ladderReader) diesAfter(b *board, move, stone point) bool {
	l.budget = mostLadderMoves
	return l.dies(l.after(b, move, 0), stone, 1)
}

func (l *ladderReader) dies(b *board, stone point, depth int) bool {
	if b.colours[stone] == empty || l.budget <= 0 {
		return b.colours[stone] == empty
	}
	var space [3]point
	liberties := b.appendLiberties(space[:0], stone, nowhere)
	if b.toPlay == b.colours[stone] {
		return len(liberties) == 1 && !slices.ContainsFunc(b.appendRescues(nil, stone), func(move point) bool {
			return b.allows(move) && !l.dies(l.after(b, move, depth), stone, depth+1)
		})
	}
	if len(liberties) != 2 {
		return len(liberties) == 1
	}
	return slices.ContainsFunc(liberties, func(move point) bool {
		return b.allows(move) && l.dies(l.after(b, move, depth), stone, depth+1)
	})
}

// vitalPoint finds the one point that decides whether a small space beside the last move makes two
// eyes, or returns nowhere. The space must touch only the stones of the side that has just moved.
func (b *board) vitalPoint(start point) point {
	var space [6]point
	region := append(space[:0], start)
	best, most, ties := nowhere, 0, 0
	for i := 0; i < len(region); i++ {
		links := 0
		for _, q := range b.neighbours[region[i]] {
			if b.colours[q] == b.toPlay {
				return nowhere
			} else if b.colours[q] == empty {
				links++
				if region = appendNew(region, q); len(region) == len(space) {
					return nowhere
				}
			}
		}
		if links > most {
			best, most, ties = region[i], links, 0
		} else if links == most {
			ties++
		}
	}
	if ties > 0 || most < 2 {
		return nowhere
	}
	return best
}
