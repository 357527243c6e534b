package sectors

import "goatlas/core/internal/count/limb"

// Nearly all of a count's arithmetic happens in this file's two functions, sumRows and addEdges.

// matrix is rows of counts, one after another.
type matrix struct {
	words        []int64
	width, limbs int // the words in a row, and in a count
}

func (m *matrix) row(number int) []int64 { return m.words[number*m.width:][:m.width] }

// sumRowsInGo sets each row i of dst to the sum of terms[starts[i]:starts[i+1]], which are rows of
// src.
func sumRowsInGo(dst, src *matrix, starts []int32, terms []term) {
	switch dst.limbs {
	case 1:
		sumRows1(dst.words, src.words, dst.width, starts, terms)
	case 2:
		sumRows2(limb.AsTwo(dst.words), limb.AsTwo(src.words), dst.width/2, starts, terms)
	default:
		for i := range len(starts) - 1 {
			sumLongRows(dst.row(i), src, terms[starts[i]:starts[i+1]])
		}
	}
}

// sumRows1 and sumRows2 add three or four rows in one pass, since nearly every sum has so many.
func sumRows1(dst, src []int64, width int, starts []int32, terms []term) {
	for i := range len(starts) - 1 {
		out, t := dst[i*width:][:width], terms[starts[i]:starts[i+1]]
		switch {
		case len(t) == 3:
			a, b, c := src[t[0].row()*width:][:width], src[t[1].row()*width:][:width], src[t[2].row()*width:][:width]
			p, q, r := t[0].sign(), t[1].sign(), t[2].sign()
			for j := range out {
				out[j] = p*a[j] + q*b[j] + r*c[j]
			}
			continue
		case len(t) > 3:
			a, b, c, d := src[t[0].row()*width:][:width], src[t[1].row()*width:][:width], src[t[2].row()*width:][:width], src[t[3].row()*width:][:width]
			p, q, r, s := t[0].sign(), t[1].sign(), t[2].sign(), t[3].sign()
			for j := range out {
				out[j] = p*a[j] + q*b[j] + r*c[j] + s*d[j]
			}
			t = t[4:]
		default:
			clear(out)
		}
		for _, one := range t {
			a, p := src[one.row()*width:][:width], one.sign()
			for j := range out {
				out[j] += p * a[j]
			}
		}
	}
}

// A low limb has room for four terms before it must carry.
func sumRows2(dst, src []limb.Two, width int, starts []int32, terms []term) {
	for i := range len(starts) - 1 {
		out, t := dst[i*width:][:width], terms[starts[i]:starts[i+1]]
		switch {
		case len(t) == 3:
			a, b, c := src[t[0].row()*width:][:width], src[t[1].row()*width:][:width], src[t[2].row()*width:][:width]
			p, q, r := t[0].sign(), t[1].sign(), t[2].sign()
			for j := range out {
				low := p*a[j].Low + q*b[j].Low + r*c[j].Low
				out[j].Low, out[j].High = low&limb.Mask, p*a[j].High+q*b[j].High+r*c[j].High+low>>limb.Bits
			}
			continue
		case len(t) > 3:
			a, b, c, d := src[t[0].row()*width:][:width], src[t[1].row()*width:][:width], src[t[2].row()*width:][:width], src[t[3].row()*width:][:width]
			p, q, r, s := t[0].sign(), t[1].sign(), t[2].sign(), t[3].sign()
			for j := range out {
				low := p*a[j].Low + q*b[j].Low + r*c[j].Low + s*d[j].Low
				out[j].Low, out[j].High = low&limb.Mask, p*a[j].High+q*b[j].High+r*c[j].High+s*d[j].High+low>>limb.Bits
			}
			t = t[4:]
		default:
			clear(out)
		}
		for _, one := range t {
			a, p := src[one.row()*width:][:width], one.sign()
			for j := range out {
				out[j].Add(&a[j], p)
			}
		}
	}
}

func sumLongRows(out []int64, src *matrix, terms []term) {
	clear(out)
	for ; len(terms) > 2; terms = terms[3:] {
		a, b, c := src.row(terms[0].row())[:len(out)], src.row(terms[1].row())[:len(out)], src.row(terms[2].row())[:len(out)]
		p, q, r := terms[0].sign(), terms[1].sign(), terms[2].sign()
		carry, top := int64(0), src.limbs-1
		for i := range out {
			sum := out[i] + p*a[i] + q*b[i] + r*c[i] + carry
			if i == top {
				out[i], carry, top = sum, 0, top+src.limbs
			} else {
				out[i], carry = sum&limb.Mask, sum>>limb.Bits
			}
		}
	}
	for _, t := range terms {
		row := src.row(t.row())
		for i := 0; i < len(out); i += src.limbs {
			limb.Add(out[i:][:src.limbs], row[i:][:src.limbs], t.sign())
		}
	}
}

// addEdges adds rows of src to rows of dst. Column i of src goes to column columns[i].
func addEdges(dst, src *matrix, edges []edge, columns []int32) {
	for _, e := range edges {
		to, from, sign := dst.row(int(e.to)), src.row(e.from.row()), e.from.sign()
		switch limbs := src.limbs; limbs {
		case 1:
			for i, n := range from[:len(columns)] {
				to[columns[i]] += sign * n
			}
		case 2:
			sums, terms := limb.AsTwo(to), limb.AsTwo(from)[:len(columns)]
			for i := range terms {
				sums[columns[i]].Add(&terms[i], sign)
			}
		default:
			for i, column := range columns {
				limb.Add(to[int(column)*limbs:][:limbs], from[i*limbs:][:limbs], sign)
			}
		}
	}
}
