package exact

import (
	"slices"

	"goatlas/core/internal/frontier"
	"goatlas/core/internal/graph"
)

func reversed(order []int) []int {
	backwards := slices.Clone(order)
	slices.Reverse(backwards)
	return backwards
}

// Orders lists some orders of points for a graph of which nothing else is known.
func Orders(g graph.Graph) [][]int {
	asNumbered := make([]int, len(g))
	for p := range asNumbered {
		asNumbered[p] = p
	}
	orders := [][]int{asNumbered, frontier.BreadthFirst(g)}
	// The search's beam keeps it to some hundredths of a second.
	states := func(p frontier.Profile) float64 { return mostStates(p.Width) }
	if order := frontier.Search(g, states, min(len(g), 1+4000/len(g))); order != nil {
		orders = append(orders, order)
	}
	return orders
}
