package sectors

import (
	"math/big"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"goatlas/core/internal/count/limb"
	"goatlas/core/internal/frontier"
	"goatlas/core/internal/reference"
)

// drawMatrix favours the words that come nearest to overflowing.
func drawMatrix(t *rapid.T, rows, columns, limbs int) *matrix {
	words := rapid.SliceOfN(rapid.Int64Range(0, limb.Mask), rows*columns*limbs, rows*columns*limbs).Draw(t, "words")
	for i := range words {
		if words[i] = limb.Mask - words[i]; i%limbs == limbs-1 {
			words[i] = words[i]>>5 - limb.Mask>>6
		}
	}
	return &matrix{words, columns * limbs, limbs}
}

func (m *matrix) at(row, column int) *big.Int { return limb.Big(m.row(row)[column*m.limbs:][:m.limbs]) }

func TestSumsOfRowsAgreeWithBigIntegers(t *testing.T) {
	reference.Check(t, func(t *rapid.T) {
		const rows = 3
		columns, limbs := rapid.IntRange(1, 37).Draw(t, "columns"), rapid.IntRange(1, 3).Draw(t, "limbs")
		src, starts := drawMatrix(t, rows, columns, limbs), []int32{0}
		var terms []term
		for range rows {
			sign := rapid.IntRange(0, 2).Draw(t, "all added, all subtracted or mixed")
			for range rapid.IntRange(0, 12).Draw(t, "terms") {
				terms = append(terms, termOf(rapid.IntRange(0, rows-1).Draw(t, "row"), sign == 1 || sign == 2 && len(terms)%3 == 0))
			}
			starts = append(starts, int32(len(terms)))
		}
		fast, plain := &matrix{slices.Clone(src.words), src.width, limbs}, &matrix{slices.Clone(src.words), src.width, limbs}
		sumRows(fast, src, starts, terms)
		sumRowsInGo(plain, src, starts, terms)
		for row := range rows {
			for column := range columns {
				want := new(big.Int)
				for _, term := range terms[starts[row]:starts[row+1]] {
					want.Add(want, new(big.Int).Mul(src.at(term.row(), column), big.NewInt(term.sign())))
				}
				if plain.at(row, column).Cmp(want) != 0 {
					t.Fatalf("row %d, column %d: got %v, want %v", row, column, plain.at(row, column), want)
				}
			}
		}
		if !slices.Equal(fast.words, plain.words) {
			t.Fatal("the two ways differ")
		}
	})
}

// Summing over finer partitions, and weighing by paintings, must give every pair its sign.
func TestTheLatticeGivesTheSignOfEveryJoin(t *testing.T) {
	for clusters, bell := range []int{1, 1, 2, 5, 15, 52, 203} {
		l := lattices[clusters]()
		byNumber := make([]frontier.Partition, l.size)
		var extend func(p frontier.Partition, next int)
		extend = func(p frontier.Partition, next int) {
			if next >= clusters {
				byNumber[l.number(p)] = p
				return
			}
			for group := range p.Groups(next) + 1 {
				extend(p|frontier.Partition(group)<<(4*next), next+1)
			}
		}
		if extend(0, 1); l.size != bell {
			t.Fatalf("%d clusters have %d partitions", clusters, l.size)
		}
		m := &matrix{make([]int64, bell*bell), bell, 1}
		for i := range bell {
			m.row(i)[i] = 1
		}
		l.sumFiner(m, make([]int64, bell))
		for i, p := range byNumber {
			for j, q := range byNumber {
				sign := int64(0)
				for k, r := range byNumber {
					sign += paintings(r.Groups(clusters)) * m.row(k)[i] * m.row(k)[j]
				}
				if sign != int64(1-2*(frontier.JoinedGroups(p, q, clusters)%2)) {
					t.Fatalf("%x and %x get the sign %d", p, q, sign)
				}
			}
		}
	}
}
