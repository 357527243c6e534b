package transfer

import "goatlas/core/internal/count/limb"

// Nearly all of a big count's arithmetic happens in this file's two functions,
// scatter and addRuns.

// matrix is a block's counts, or a part of them, row after row.
type matrix struct {
	words   []int64
	columns int
	arithmetic
}

// from is the matrix that starts at the given row and column.
func (m matrix) from(row, column int) matrix {
	m.words = m.words[(row*m.columns+column)*m.limbs:]
	return m
}

func (m *matrix) rowsFrom(row int32) []int64 { return m.words[int(row)*m.columns*m.limbs:] }

// noOffset is the list of offsets for pairs that need none.
var noOffset = []rowPair{{}}

// scatter adds src[pair.from][i] · pair.weight · moves[i].sign to
// dst[pair.to][moves[i].to], for every pair and move, at every offset of rows.
// dst may have one limb more than src.
func scatter(dst, src *matrix, offsets, pairs []rowPair, moves []move) {
	for _, offset := range offsets {
		to, from := dst.rowsFrom(offset.to), src.rowsFrom(offset.from)
		switch {
		case dst.modulus != Exact:
			scatterResidues(to, from, dst.columns, src.columns, pairs, moves, dst.modulus)
		case dst.limbs == 1:
			scatter1(to, from, dst.columns, src.columns, pairs, moves)
		case dst.limbs == 2 && src.limbs == 2:
			scatter2(to, from, dst.columns, src.columns, pairs, moves)
		default:
			scatterAny(dst.from(int(offset.to), 0), src.from(int(offset.from), 0), pairs, moves)
		}
	}
}

func scatter1(dst, src []int64, dstColumns, srcColumns int, pairs []rowPair, moves []move) {
	for _, pair := range pairs {
		to, from, weight := int(pair.to)*dstColumns, int(pair.from)*srcColumns, int64(pair.weight)
		for i, term := range src[from:][:len(moves)] {
			dst[to+int(moves[i].to)] += term * (weight * int64(moves[i].sign))
		}
	}
}

func scatterResidues(dst, src []int64, dstColumns, srcColumns int, pairs []rowPair, moves []move, modulus Modulus) {
	for _, pair := range pairs {
		to, from, weight := int(pair.to)*dstColumns, int(pair.from)*srcColumns, int64(pair.weight)
		for i, term := range src[from:][:len(moves)] {
			sum := &dst[to+int(moves[i].to)]
			*sum = modulus.reduce(*sum + term*(weight*int64(moves[i].sign)))
		}
	}
}

func scatter2(dstWords, srcWords []int64, dstColumns, srcColumns int, pairs []rowPair, moves []move) {
	dst, src := limb.AsTwo(dstWords), limb.AsTwo(srcWords)
	for _, pair := range pairs {
		to, from, weight := int(pair.to)*dstColumns, src[int(pair.from)*srcColumns:][:len(moves)], int64(pair.weight)
		for i := range from {
			dst[to+int(moves[i].to)].Add(&from[i], weight*int64(moves[i].sign))
		}
	}
}

func scatterAny(dst, src matrix, pairs []rowPair, moves []move) {
	for _, pair := range pairs {
		to, from := dst.rowsFrom(pair.to), src.rowsFrom(pair.from)
		for i, m := range moves {
			limb.Add(to[int(m.to)*dst.limbs:][:dst.limbs], from[i*src.limbs:][:src.limbs], int64(pair.weight*m.sign))
		}
	}
}

// addRunsInGo is scatter for moves that leave every column where it is, as about half of all
// additions do. A run of rows is then one stretch of words, which suits vector instructions.
// Both matrices have the same number of limbs.
func addRunsInGo(dst, src *matrix, offsets []rowPair, runs []rowRun, sign int64) {
	for _, offset := range offsets {
		to, from := dst.rowsFrom(offset.to), src.rowsFrom(offset.from)
		switch {
		case dst.modulus != Exact:
			addRunsOfResidues(to, from, dst.columns, runs, sign, dst.modulus)
		case dst.limbs == 1:
			addRuns1(to, from, dst.columns, runs, sign)
		case dst.limbs == 2:
			addRuns2(limb.AsTwo(to), limb.AsTwo(from), dst.columns, runs, sign)
		default:
			addRunsAny(to, from, dst.columns, dst.limbs, runs, sign)
		}
	}
}

// stretches gives the counts that a run reads, and those that it adds them to.
func stretches[Count any](dst, src []Count, columns int, run *rowRun) (to, from []Count) {
	from = src[int(run.from)*columns:][:int(run.length)*columns]
	return dst[int(run.to)*columns:][:len(from)], from
}

func addRuns1(dst, src []int64, columns int, runs []rowRun, sign int64) {
	for r := range runs {
		to, from := stretches(dst, src, columns, &runs[r])
		factor := sign * int64(runs[r].weight)
		for i := range to {
			to[i] += factor * from[i]
		}
	}
}

func addRunsOfResidues(dst, src []int64, columns int, runs []rowRun, sign int64, modulus Modulus) {
	for r := range runs {
		to, from := stretches(dst, src, columns, &runs[r])
		factor := sign * int64(runs[r].weight)
		for i := range to {
			to[i] = modulus.reduce(to[i] + factor*from[i])
		}
	}
}

func addRuns2(dst, src []limb.Two, columns int, runs []rowRun, sign int64) {
	for r := range runs {
		to, from := stretches(dst, src, columns, &runs[r])
		factor := sign * int64(runs[r].weight)
		for i := range to {
			to[i].Add(&from[i], factor)
		}
	}
}

func addRunsAny(dst, src []int64, columns, limbs int, runs []rowRun, sign int64) {
	for r := range runs {
		to, from := stretches(dst, src, columns*limbs, &runs[r])
		for i := 0; i < len(to); i += limbs {
			limb.Add(to[i:][:limbs], from[i:][:limbs], sign*int64(runs[r].weight))
		}
	}
}
