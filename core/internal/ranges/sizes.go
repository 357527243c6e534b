package ranges

// Span is the whole numbers from one to another.
type Span struct{ From, To int }

// Len is how many they are.
func (s Span) Len() int { return s.To - s.From + 1 }

// Sizes is a range of sizes, in which the height runs fastest.
//
// It falls into lines, along each of which only the longer side grows. The squares are one line.
type Sizes struct {
	Widths, Heights Span
	Squares         bool
}

// across reports whether it is the width that grows along a line.
func (r Sizes) across() bool { return r.Widths.To > r.Heights.To }

// sides gives the side that tells the lines apart, and the one that grows along each.
func (r Sizes) sides() (fixed, growing Span) {
	switch {
	case r.Squares:
		return Span{}, r.Heights
	case r.across():
		return r.Heights, r.Widths
	}
	return r.Widths, r.Heights
}

func (r Sizes) length() int {
	fixed, growing := r.sides()
	return fixed.Len() * growing.Len()
}

// place gives the fixed and the growing side of the board at an index.
func (r Sizes) place(i int) (line, side int) {
	fixed, growing := r.sides()
	if r.across() {
		return fixed.From + i%fixed.Len(), growing.From + i/fixed.Len()
	}
	return fixed.From + i/growing.Len(), growing.From + i%growing.Len()
}

// size is that of the board at a place.
func (r Sizes) size(line, side int) (width, height int) {
	switch {
	case r.Squares:
		return side, side
	case r.across():
		return side, line
	}
	return line, side
}
