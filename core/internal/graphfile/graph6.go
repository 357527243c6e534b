package graphfile

import (
	"math/bits"
	"strings"
)

// sixBits is a line of nauty's graph6, sparse6 or digraph6. Each character holds six
// bits, plus 63. The first hold the number of points.
type sixBits struct {
	mark   byte // ':' for sparse6, '&' for digraph6, or 0
	points int
	data   string
}

const mayBeAnEdge = "is read as graph6: if it is an edge, put a space between its names"

func withoutHeader(line string) string {
	for _, header := range []string{">>graph6<<", ">>sparse6<<", ">>digraph6<<"} {
		line = strings.TrimPrefix(line, header)
	}
	return line
}

// cutSixBits fails on a character that the formats do not use.
func cutSixBits(line string) (code sixBits, ok bool) {
	line = withoutHeader(line)
	if line != "" && (line[0] == ':' || line[0] == '&') {
		code.mark, line = line[0], line[1:]
	}
	skip, digits := 0, 1
	if strings.HasPrefix(line, "~~") {
		skip, digits = 2, 6
	} else if strings.HasPrefix(line, "~") {
		skip, digits = 1, 3
	}
	if len(line) < skip+digits || strings.ContainsFunc(line, func(r rune) bool { return r < '?' || r > '~' }) {
		return code, false
	}
	code.data = line[skip:]
	code.points, code.data = code.number(0, 6*digits), line[skip+digits:]
	return code, true
}

func (c sixBits) number(from, length int) (n int) {
	for i := from; i < from+length; i++ {
		n = n<<1 | int(c.data[i/6]-'?')>>(5-i%6)&1
	}
	return n
}

// isWhole reports whether the line has the length that its points need, and ends in zeros.
func (c sixBits) isWhole() bool {
	length := c.points * (c.points - 1) / 2
	if c.mark == '&' {
		length = c.points * c.points
	}
	return c.mark == ':' || c.points < 1<<30 && len(c.data) == (length+5)/6 && c.number(length, 6*len(c.data)-length) == 0
}

// isGraph6 looks at two lines, since a title of one word can be graph6 by chance.
// A damaged line is still told by signs that names seldom hold.
func isGraph6(text string) bool {
	lines := 0
	for _, line := range filledLines(text, 0) {
		code, ok := cutSixBits(line)
		if strings.HasPrefix(line, ">>") && strings.Contains(line, "6<<") {
			return true
		} else if !ok || lines == 0 && !code.isWhole() && !strings.ContainsAny(line, "?`~") {
			return false
		}
		if lines++; lines == 2 {
			break
		}
	}
	return lines > 0
}

func readGraph6(b *builder, from int) (next int) {
	for at, line := range filledLines(b.text, from) {
		if withoutHeader(line) == "" { // a header on a line of its own
			continue
		} else if b.graph6 != "" {
			return at
		}
		b.graph6 = withoutHeader(line)
		code, ok := cutSixBits(line)
		switch {
		case !ok || !code.isWhole():
			b.fail(at, "it looks like graph6, but has the wrong length or a wrong character, so part of it may be lost")
		case !b.number(at, code.points, 0):
		case code.mark == ':':
			code.addSparse(b, at)
		default:
			code.addDense(b, at)
		}
		if len(line) < 8 && strings.Count(line, "|") == 1 && isIdentifier(strings.ReplaceAll(line, "|", "")) && line[len(line)-1] != '|' {
			b.warn("%q %s", line, mayBeAnEdge)
		}
	}
	return len(b.text)
}

// addDense reads the matrix's upper triangle by columns, or for digraph6 all of it by rows.
func (c sixBits) addDense(b *builder, at int) {
	if c.mark == '&' {
		b.warn(ignoresDirections)
	}
	i := 0
	for p := 0; p < c.points && b.err == nil; p++ {
		length := p
		if c.mark == '&' {
			length = c.points
		}
		for q := range length {
			if c.number(i+q, 1) == 1 {
				b.link(at, q, p)
			}
		}
		i += length
	}
}

// addSparse reads steps of a bit, which moves on to the next point, and a number,
// which is an earlier neighbour or a later point to jump to.
func (c sixBits) addSparse(b *builder, at int) {
	width := bits.Len(uint(max(c.points-1, 0)))
	for i, p := 0, 0; i+1+width <= 6*len(c.data) && b.err == nil; i += 1 + width {
		p += c.number(i, 1)
		if q := c.number(i+1, width); q > p {
			p = q
		} else if p < c.points {
			b.link(at, q, p)
		} else if 6*len(c.data)-i > 6 {
			b.fail(at, "it looks like sparse6, but goes on past its last point")
		}
	}
}
