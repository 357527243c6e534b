package api

import "strings"

// span is the whole numbers from one to another.
type span struct{ from, to int }

func (s span) length() int { return s.to - s.from + 1 }

// sizeRange is a range of sizes, in which the height runs fastest.
//
// It falls into lines, along each of which only the longer side grows. The squares are one line.
type sizeRange struct {
	widths, heights span
	squares         bool
	index           string // the side that varies, or empty if both or neither do
}

// parseRange reads "1..9", "2x1..1000" or "1..4x1..6". A single size is a range of one.
func parseRange(text string) (r sizeRange, err error) {
	width, height, both := cutSize(text)
	if r.widths, err = parseSpan(width, text); err != nil {
		return r, err
	}
	if r.heights, err = parseSpan(height, text); err != nil {
		return r, err
	}
	r.squares = !both
	switch wide, tall := r.widths.length() > 1, r.heights.length() > 1; {
	case r.squares || !wide && (tall || strings.Contains(height, "..")):
		r.index = "height"
	case !tall && strings.Contains(width, ".."):
		r.index = "width"
	}
	return r, nil
}

func parseSpan(side, whole string) (span, error) {
	first, last, both := strings.Cut(side, "..")
	if !both {
		last = first
	}
	from, fromOK := parseSide(first)
	to, toOK := parseSide(last)
	switch {
	case !fromOK || !toOK:
		return span{}, badInput("cannot read the range %.40q: write 1..9 for squares, or such as 2x1..1000 or 1..4x1..6", whole)
	case from > to:
		return span{}, badInput("the range %.40q runs backwards: write the smaller side first", whole)
	}
	return span{from, to}, nil
}

// across reports whether it is the width that grows along a line.
func (r sizeRange) across() bool { return r.widths.to > r.heights.to }

// sides gives the side that tells the lines apart, and the one that grows along each.
func (r sizeRange) sides() (fixed, growing span) {
	switch {
	case r.squares:
		return span{}, r.heights
	case r.across():
		return r.heights, r.widths
	}
	return r.widths, r.heights
}

func (r sizeRange) length() int {
	fixed, growing := r.sides()
	return fixed.length() * growing.length()
}

// place gives the fixed and the growing side of the board at an index.
func (r sizeRange) place(i int) (line, side int) {
	fixed, growing := r.sides()
	if r.across() {
		return fixed.from + i%fixed.length(), growing.from + i/fixed.length()
	}
	return fixed.from + i/growing.length(), growing.from + i%growing.length()
}

// size is that of the board at a place.
func (r sizeRange) size(line, side int) (width, height int) {
	switch {
	case r.squares:
		return side, side
	case r.across():
		return side, line
	}
	return line, side
}
