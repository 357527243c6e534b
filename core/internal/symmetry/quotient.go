package symmetry

import (
	"slices"

	"goatlas/core/internal/graph"
)

// Quotient is a board with a point for each orbit of a symmetry. Its legal positions are those of the
// whole board that the symmetry leaves alone.
type Quotient struct {
	graph.Signed
	orbit []int // for each point of the whole board, or alwaysEmpty
}

const alwaysEmpty = -1

// QuotientOf builds the quotient by a symmetry or, with swap, by that symmetry and the colour swap at once.
// The colours then alternate round each orbit. So one of odd length is empty, and is left out.
func QuotientOf(g graph.Graph, image []int, swap bool) Quotient {
	orbit, swapped, orbits := slices.Repeat([]int{alwaysEmpty}, len(g)), make([]bool, len(g)), 0
	seen := make([]bool, len(g))
	var members []int
	for p := range g {
		members = members[:0]
		for q := p; !seen[q]; q = image[q] {
			seen[q], members = true, append(members, q)
		}
		if len(members) == 0 || swap && len(members)%2 == 1 {
			continue
		}
		for i, q := range members {
			orbit[q], swapped[q] = orbits, swap && i%2 == 1
		}
		orbits++
	}

	var same, opposite [][2]int
	safe, next := make([]bool, orbits), 0
	for p := range g {
		if orbit[p] != next { // the first point of an orbit has all its links
			continue
		}
		for _, q := range g[p] {
			switch {
			case orbit[q] == alwaysEmpty:
				safe[next] = true
			case swapped[q]:
				opposite = append(opposite, [2]int{next, orbit[q]})
			default:
				same = append(same, [2]int{next, orbit[q]})
			}
		}
		next++
	}
	return Quotient{graph.NewSigned(safe, same, opposite), orbit}
}

// Orders turns orders of the whole board's points into orders of the orbits. One order picks the first
// point of each orbit, and another, or the same, sorts those. If it is the same, the frontier is no
// wider than on the whole board.
func (q Quotient) Orders(whole [][]int) (orders [][]int) {
	for _, picking := range whole {
		picked := make([]int, len(q.Graph))
		for _, p := range slices.Backward(picking) {
			if q.orbit[p] != alwaysEmpty {
				picked[q.orbit[p]] = p
			}
		}
		for _, sorting := range whole {
			order := make([]int, 0, len(picked))
			for _, p := range sorting {
				if q.orbit[p] != alwaysEmpty && picked[q.orbit[p]] == p {
					order = append(order, q.orbit[p])
				}
			}
			if !slices.ContainsFunc(orders, func(other []int) bool { return slices.Equal(other, order) }) {
				orders = append(orders, order)
			}
		}
	}
	return orders
}
