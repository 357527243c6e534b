package graph

// Signed is a board on which a link may join stones of opposite colours into one group. Its legal
// positions stand for those of an ordinary board that a symmetry turns into their own colour swap.
type Signed struct {
	Graph                 // all the links
	Same, Opposite Graph  // those that join equal colours, and opposite ones; a link may do both
	Safe           []bool // the points that always have a liberty
}

// NewSigned builds a signed graph with a point for each entry of safe.
func NewSigned(safe []bool, same, opposite [][2]int) Signed {
	points := len(safe)
	return Signed{New(points, append(same[:len(same):len(same)], opposite...)), New(points, same), New(points, opposite), safe}
}

// Unsigned is an ordinary board as a signed one.
func Unsigned(g Graph) Signed { return Signed{g, g, make(Graph, len(g)), make([]bool, len(g))} }

// IsOrdinary reports whether the signs and safe points can be ignored, because there are none.
func (s Signed) IsOrdinary() bool {
	for p := range s.Graph {
		if s.Safe[p] || len(s.Opposite[p]) > 0 {
			return false
		}
	}
	return true
}

// Switched exchanges the meaning of black and white on some points, which keeps the number of legal
// positions. It chooses them so that each point joins its earliest neighbour by equal colours.
func (s Signed) Switched(order []int) Signed {
	if s.Opposite.Links() == 0 {
		return s
	}
	rank, switched := make([]int, len(order)), make([]bool, len(order))
	for i, p := range order {
		rank[p] = i
	}
	for _, p := range order {
		earliest := p
		for _, q := range s.Graph[p] {
			if rank[q] < rank[earliest] {
				earliest = q
			}
		}
		switched[p] = earliest != p && switched[earliest] == s.Same.Linked(p, earliest)
	}
	links := map[bool][][2]int{} // by whether they join opposite colours
	for i, g := range []Graph{s.Same, s.Opposite} {
		for p := range g {
			for _, q := range g[p] {
				if opposite := (i == 1) != (switched[p] != switched[q]); p < q {
					links[opposite] = append(links[opposite], [2]int{p, q})
				}
			}
		}
	}
	return NewSigned(s.Safe, links[false], links[true])
}
