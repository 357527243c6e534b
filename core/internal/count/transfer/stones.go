package transfer

import (
	"math/big"

	"goatlas/core/internal/work"
)

// To count by stones, every count becomes a polynomial in x, with x^k for k
// dropped stones. A block keeps the terms as neighbouring rows, so the sweep is
// the same and only its row maps are longer.

// polynomial is a count for each number of stones, or just the total.
type polynomial []*big.Int

func (p *polynomial) add(term int, n *big.Int, times int64) {
	for len(*p) <= term {
		*p = append(*p, new(big.Int))
	}
	(*p)[term].Add((*p)[term], new(big.Int).Mul(n, big.NewInt(times)))
}

func termsFor(dropped int, byStones bool) int {
	if byStones {
		return dropped + 1
	}
	return 1
}

// perTerm turns a map between rows of counts into a map between their terms, given the
// number of terms before and after the step. Dropping a point adds a term. A weight of 3
// (the point is empty, black or white) becomes 1 + 2x, and a weight of 1 (a stone of a known
// colour) becomes x.
func (m *rowMap) perTerm(before, after int) *rowMap {
	if after == 1 {
		return m
	}
	pairs := len(m.inner)
	for _, pair := range m.inner {
		if pair.weight == 3 {
			pairs++
		}
	}
	perTerm := &rowMap{inner: make([]rowPair, 0, pairs*before)}
	for _, offset := range m.outer {
		perTerm.outer = append(perTerm.outer, rowPair{offset.from * int32(before), offset.to * int32(after), 1})
	}
	for _, pair := range m.inner {
		for term := range int32(before) {
			from, to := pair.from*int32(before)+term, pair.to*int32(after)+term
			if pair.weight == 3 {
				perTerm.inner = append(perTerm.inner, rowPair{from, to, 1}, rowPair{from, to + 1, 2})
			} else {
				perTerm.inner = append(perTerm.inner, rowPair{from, to + int32(after-before), 1})
			}
		}
	}
	return perTerm
}

// addRunByStones is addRun for polynomials: every term of one half is multiplied by every
// term of the other. The frontier's own stones are counted with the lower half.
func (f *foldWorker) addRunByStones(run []blockPair) {
	signs, weight := f.shared(run[0])
	limbs, width := f.lower.limbs, f.lower.shape.Width
	rowWords := int(run[0].lower.columns) * limbs
	above, below := make([][]int64, f.upper.terms), make([][]int64, f.lower.terms+width)
	for piece := 0; len(run) > 0; {
		rows := 0
		for len(run) > 0 && rows*rowWords < foldWords/8 {
			m := run[0]
			pieces := piecesOf(m.lower.rows())
			more := m.lower.rows() / pieces
			for term := range above {
				above[term] = f.appendByColours(above[term][:rows*len(signs.upper)*limbs], f.term(f.upper, m.upper, term, piece))
			}
			for term := range below {
				below[term] = append(below[term][:rows*rowWords], make([]int64, more*rowWords)...)
			}
			for term := range f.lower.terms {
				f.below = f.appendByColours(f.below[:0], f.term(f.lower, m.lower, term, piece))
				for row := range more {
					stones := width - emptyPoints(piece*more+row) - (f.lower.barred.black & f.lower.barred.white).Len()
					copy(below[term+stones][(rows+row)*rowWords:], f.below[row*rowWords:][:rowWords])
				}
			}
			if rows, piece = rows+more, (piece+1)%pieces; piece == 0 {
				run = run[1:]
			}
		}
		for i, words := range above {
			f.applySigns(matrix{words, len(signs.upper), f.lower.arithmetic}, signs, rows)
			for j := range below {
				f.sums[i+j][weight].AddDot(f.signed, below[j], limbs)
			}
		}
	}
	f.ledger.Discard(len(above)*work.BytesOf(above[0]) + len(below)*work.BytesOf(below[0]))
}

// piecesOf is how many pieces a block's rows are folded in: one for each colouring of its
// highest digits. A torus's largest block is much of its layer, and is too large to copy whole.
func piecesOf(rows int) int {
	const pieceRows, mostPieces = 243, 27
	return min(max(rows/pieceRows, 1), mostPieces)
}

// term gathers one term of a piece of a block, into space that the next call reuses. It turns
// the digits that pick the piece into colours, as appendByColours does for the others.
func (f *foldWorker) term(c counts, b *block, term, piece int) matrix {
	all, pieces := c.matrix(b), piecesOf(b.rows())
	rows := b.rows() / pieces
	f.runs = f.runs[:0]
	for row := range rows {
		f.runs = append(f.runs, rowRun{rowPair{int32(row*c.terms + term), int32(row), 1}, 1})
	}
	sum := zeroed(&f.above, rows, all.columns, c.arithmetic)
	for demands := range pieces {
		if meets(piece, demands, pieces) {
			source := all.from(demands*rows*c.terms, 0)
			addRuns(&sum, &source, noOffset, f.runs, 1)
		}
	}
	f.runs = f.runs[:0]
	return sum
}

// meets reports whether some colours meet some demands. Both are base-3 numbers below limit.
func meets(colours, demands, limit int) bool {
	for unit := 1; unit < limit; unit *= 3 {
		if demand := demands / unit % 3; mark(demand) != free && demand != colours/unit%3 {
			return false
		}
	}
	return true
}

// emptyPoints counts the empty points in a row number whose base-3 digits are colours.
func emptyPoints(row int) (empty int) {
	for ; row > 0; row /= 3 {
		if mark(row%3) == free {
			empty++
		}
	}
	return empty
}
