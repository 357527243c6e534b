package transfer

import (
	"math"
	"math/big"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"goatlas/core/internal/count/limb"
	"goatlas/core/internal/reference"
)

// drawMatrix favours the words that come nearest to overflowing.
func drawMatrix(t *rapid.T, rows, columns int, a arithmetic) matrix {
	words := make([]int64, rows*columns*a.limbs)
	for i := range words {
		switch {
		case a.modulus != Exact:
			words[i] = a.modulus.reduce(rapid.OneOf(rapid.Int64(), rapid.Just(int64(math.MaxInt64))).Draw(t, "residue"))
		case i%a.limbs == a.limbs-1:
			words[i] = rapid.Int64Range(-1<<55, 1<<55).Draw(t, "top")
		default:
			words[i] = limb.Mask - rapid.Int64Range(0, limb.Mask).Draw(t, "limb")
		}
	}
	return matrix{words, columns, a}
}

func drawArithmetic(t *rapid.T) arithmetic {
	if limbs := rapid.IntRange(0, 4).Draw(t, "limbs"); limbs > 0 {
		return arithmetic{limbs: limbs}
	}
	return arithmetic{1, rapid.SampledFrom([]Modulus{1, 93, math.MaxInt32}).Draw(t, "modulus")}
}

func (m matrix) at(row, column int32) *big.Int {
	return limb.Big(m.from(int(row), int(column)).words[:m.limbs])
}

func (m matrix) clone() matrix { return matrix{slices.Clone(m.words), m.columns, m.arithmetic} }

func TestScatterAgreesWithBigIntegers(t *testing.T) {
	reference.Check(t, func(t *rapid.T) {
		const rows = 3
		a, columns := drawArithmetic(t), rapid.IntRange(1, 5).Draw(t, "columns")
		src := drawMatrix(t, rows, columns, a)
		if a.modulus == Exact {
			a.limbs += rapid.IntRange(0, 1).Draw(t, "more limbs")
		}
		dst, row := drawMatrix(t, rows, 2, a), rapid.Int32Range(0, rows-1)
		pairs, moves := make([]rowPair, 4), make([]move, columns)
		for i := range pairs {
			pairs[i] = rowPair{row.Draw(t, "from"), row.Draw(t, "to"), rapid.Int32Range(1, 3).Draw(t, "weight")}
		}
		for i := range moves {
			moves[i] = move{rapid.Int32Range(0, 1).Draw(t, "column"), rapid.SampledFrom([]int32{1, -1}).Draw(t, "sign")}
		}

		before := dst.clone()
		scatter(&dst, &src, noOffset, pairs, moves)
		for cell := range int32(rows * 2) {
			want := before.at(cell/2, cell%2)
			for _, pair := range pairs {
				for i, m := range moves {
					if pair.to == cell/2 && m.to == cell%2 {
						want.Add(want, new(big.Int).Mul(src.at(pair.from, int32(i)), big.NewInt(int64(pair.weight*m.sign))))
					}
				}
			}
			got := dst.at(cell/2, cell%2)
			if a.modulus != Exact {
				got.Mod(got, a.modulus.Value())
				want.Mod(want, a.modulus.Value())
			}
			if got.Cmp(want) != 0 {
				t.Fatalf("cell %d: got %v, want %v", cell, got, want)
			}
		}
	})
}

// Where the processor has vector instructions, addRuns uses them.
func TestRunsAgreeWithScatterWordForWord(t *testing.T) {
	reference.Check(t, func(t *rapid.T) {
		const rows, reach = 9, 7
		a, columns := drawArithmetic(t), rapid.IntRange(1, 3).Draw(t, "columns")
		src, want := drawMatrix(t, rows, columns, a), drawMatrix(t, rows, columns, a)
		var runs []rowRun
		var pairs []rowPair
		for range 3 {
			length := rapid.Int32Range(1, reach).Draw(t, "length")
			start := rapid.Int32Range(0, reach-length)
			run := rowRun{rowPair{start.Draw(t, "from"), start.Draw(t, "to"), rapid.Int32Range(1, 3).Draw(t, "weight")}, length}
			runs = append(runs, run)
			for i := range length {
				pairs = append(pairs, rowPair{run.from + i, run.to + i, run.weight})
			}
		}
		sign, offsets := rapid.SampledFrom([]int32{1, -1}).Draw(t, "sign"), []rowPair{{}, {from: 2, to: 1}}
		moves := make([]move, columns)
		for i := range moves {
			moves[i] = move{int32(i), sign}
		}

		inGo, fastest := want.clone(), want.clone()
		scatter(&want, &src, offsets, pairs, moves)
		addRunsInGo(&inGo, &src, offsets, runs, int64(sign))
		addRuns(&fastest, &src, offsets, runs, int64(sign))
		if !slices.Equal(inGo.words, want.words) || !slices.Equal(fastest.words, want.words) {
			t.Fatalf("got %v in Go and %v at the fastest, want %v", inGo.words, fastest.words, want.words)
		}
	})
}

func TestDotAgreesWithBigIntegers(t *testing.T) {
	reference.Check(t, func(t *rapid.T) {
		const n = 70 // enough to carry out of 128 bits
		limbs := rapid.IntRange(1, 3).Draw(t, "limbs")
		a, b := drawMatrix(t, n, 1, arithmetic{limbs: limbs}), drawMatrix(t, n, 1, arithmetic{limbs: limbs})
		sum, want := make(limb.Products, 2*limbs-1), new(big.Int)
		sum.AddDot(a.words, b.words, limbs)
		for i := range int32(n) {
			want.Add(want, new(big.Int).Mul(a.at(i, 0), b.at(i, 0)))
		}
		if got := sum.Total(); got.Cmp(want) != 0 {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func BenchmarkRuns(b *testing.B) {
	for name, add := range map[string]func(dst, src *matrix, offsets []rowPair, runs []rowRun, sign int64){"go": addRunsInGo, "fastest": addRuns} {
		b.Run(name, func(b *testing.B) {
			const rows, columns = 27, 5
			dst := matrix{make([]int64, 2*rows*columns), columns, arithmetic{limbs: 2}}
			src, runs := dst.clone(), []rowRun{{rowPair{0, 0, 1}, 9}, {rowPair{9, 9, 3}, 9}, {rowPair{18, 18, 1}, 9}}
			for b.Loop() {
				add(&dst, &src, noOffset, runs, 1)
			}
		})
	}
}
