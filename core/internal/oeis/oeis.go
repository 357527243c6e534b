// Package oeis knows which results are terms of entries in the On-Line Encyclopedia of
// Integer Sequences, and how far each entry goes. It holds no terms.
package oeis

import (
	"slices"

	"goatlas/core/internal/surface"
)

// Quantity is what an entry's terms count.
type Quantity string

const (
	Legal       Quantity = "legal"
	FewestLegal Quantity = "fewestLegal" // among all connected graphs of so many points
	Liberties   Quantity = "liberties"   // the most that one group can have
	Domination  Quantity = "domination"  // the connected domination number: points less liberties
	BestGroups  Quantity = "bestGroups"  // smallest connected dominating sets
)

// Entry is a sequence, or an array that the OEIS reads by antidiagonals.
type Entry struct {
	ID       string
	Title    string
	Quantity Quantity
	// Last is the last n that the entry or its b-file lists. For an array it is the last antidiagonal.
	Last int
	// HasRecurrence is set if the entry gives a linear recurrence for its terms.
	HasRecurrence bool

	index func(Shape) []int // nil for a shape that does not belong
}

// entries has the more particular ones first.
var entries = []Entry{
	{"A327821", "legal positions on a cycle of n points", Legal, 16, true, bySide(Cycle)},
	{"A094777", "legal positions on an n×n board", Legal, 19, false, bySide(Grid)},
	{"A102620", "legal positions on a 1×n board", Legal, 35, true, strip(1)},
	{"A266278", "legal positions on a 2×n board", Legal, 1000, true, strip(2)},
	{"A268113", "legal positions on an n×(n+1) board", Legal, 19, false, nearSquare},
	{"A356049", "legal positions on an m×n board", Legal, 32, false, array},
	{"A337207", "the fewest legal positions on a connected graph of n points", FewestLegal, 29, false, bySide(AllConnected)},
	{"A320666", "the most liberties of one group on an n×n board", Liberties, 24, false, bySide(Grid)},
	{"A369692", "the connected domination number of the n×n grid", Domination, 16, false, bySide(Grid)},
	{"A381475", "the connected domination number of the m×n grid", Domination, 29, false, array},
	{"A370428", "the connected domination number of the n×n king graph", Domination, 16, false, bySide(King)},
	{"A381730", "smallest connected dominating sets of the n×n grid", BestGroups, 16, false, bySide(Grid)},
	{"A381474", "smallest connected dominating sets of the m×n grid", BestGroups, 29, false, array},
	{"A382206", "smallest connected dominating sets of the n×n king graph", BestGroups, 16, false, bySide(King)},
}

// bySide indexes the members of a family that one number describes.
func bySide(family Family) func(Shape) []int {
	return func(s Shape) []int { return indexIf(s.Family == family && s.Short == s.Long, s.Long) }
}

// strip indexes the grids with a side of the given length by their other side.
func strip(side int) func(Shape) []int {
	return func(s Shape) []int {
		return indexIf(s.Family == Grid && (s.Short == side || s.Long == side), s.Short+s.Long-side)
	}
}

func nearSquare(s Shape) []int { return indexIf(s.Family == Grid && s.Long == s.Short+1, s.Short) }

func array(s Shape) []int { return indexIf(s.Family == Grid, s.Short, s.Long) }

func indexIf(belongs bool, index ...int) []int {
	if !belongs {
		return nil
	}
	return index
}

// Term is a board's place in an entry.
type Term struct {
	Entry
	Index []int // n, or m and n
}

// URL is the entry's address.
func (e Entry) URL() string { return "https://oeis.org/" + e.ID }

// Published reports whether the entry goes as far as this term.
func (t Term) Published() bool {
	antidiagonal := 1
	for _, i := range t.Index {
		antidiagonal += i - 1
	}
	return antidiagonal <= t.Last
}

// Terms lists the entries that a board of these shapes belongs to. Those that list its term
// come first, and among equals the more particular.
func Terms(shapes []Shape) []Term {
	var published, beyond []Term
	for _, entry := range entries {
		for _, shape := range shapes {
			switch term := (Term{entry, entry.index(shape)}); {
			case term.Index == nil:
			case term.Published():
				published = append(published, term)
			default:
				beyond = append(beyond, term)
			}
		}
	}
	return append(published, beyond...)
}

// OfWidth lists the entries for legal positions that the boards of one width belong to at every height.
func OfWidth(kind surface.Kind, width int) (found []Entry) {
	const tall = 40 // past every coincidence, such as a square or a cycle of four
	for _, entry := range entries {
		if entry.Quantity == Legal && slices.ContainsFunc(OfSurface(kind, width, width+tall), func(s Shape) bool { return entry.index(s) != nil }) {
			found = append(found, entry)
		}
	}
	return found
}
