package exact

import (
	"fmt"
	"slices"

	"goatlas/core/internal/frontier"
	"goatlas/core/internal/graph"
	"goatlas/core/internal/work"
)

// Plan is a way to search one connected graph, with a forecast of what it takes.
// How much can be pruned depends on the answer, so the forecast is rough.
type Plan struct {
	Bytes, Seconds float64
	// Work is the seconds on one native core. It does not depend on the budget.
	Work float64

	graph    graph.Graph
	order    []int
	width    int
	diskRows int   // if the order goes row by row through a disk; otherwise 0
	ring     *ring // nil unless the order's rows form one
}

// Choose picks the cheapest of the orders. stones is the size of some group that touches every
// point, and serves only the forecast. The plan has its forecast even when the error refuses it.
func Choose(g graph.Graph, orders [][]int, stones int, budget work.Budget) (*Plan, error) {
	var best *Plan
	for _, order := range orders {
		if p := newPlan(g, order, stones, budget); best == nil || p.Work < best.Work {
			best = p
		}
	}
	if !withinReach(g, best.order, frontier.MaxWidth) {
		return best, budget.Refuse(best.Bytes, tooWide(best.width))
	}
	return best, work.Naming(best.enough(), budget.Allow(best.Bytes))
}

func tooWide(width int) work.LimitError {
	return work.LimitError(fmt.Sprintf(
		"the exact search takes a frontier of at most %d points in %d clusters, and this board's has %d points",
		frontier.MaxWidth, frontier.MaxClusters, width))
}

func newPlan(g graph.Graph, order []int, stones int, budget work.Budget) *Plan {
	profiles := frontier.Profiles(g, order)
	p := &Plan{graph: g, order: order, width: frontier.Widest(profiles)}
	if p.width <= frontier.MaxWidth {
		// A ring's frontier holds its first row and its latest.
		p.diskRows, p.ring = diskRows(g, order, p.width), findRing(g, order, p.width/2)
	}
	p.forecast(profiles, stones, budget.Cores())
	p.Seconds = p.Work * work.Slowdown / float64(budget.Cores())
	return p
}

// withinReach reports whether the order's frontiers are no wider than asked, and
// whether a partition can hold the clusters of any stones on them.
func withinReach(g graph.Graph, order []int, width int) bool {
	if frontier.Widest(frontier.Profiles(g, order)) > width {
		return false
	}
	return !slices.ContainsFunc(stagesOf(g, order), func(st stage) bool { return mostClusters(&st.after) > frontier.MaxClusters })
}

// mostClusters is an upper bound: two linked slots never hold two clusters.
func mostClusters(shape *frontier.Shape) (clusters int) {
	for rest := shape.All(); rest != 0; clusters++ {
		partners := shape.Near[rest.First()] & rest
		rest = rest & (rest - 1) &^ (partners & -partners)
	}
	return clusters
}
