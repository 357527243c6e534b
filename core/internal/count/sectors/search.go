package sectors

import (
	"math"
	"slices"

	"goatlas/core/internal/frontier"
	"goatlas/core/internal/graph"
	"goatlas/core/internal/surface"
)

// Any board can be swept in an order found by search, with phases to suit that order. If its layers
// are too large, some points that stay long on the frontier are pinned, and each colouring of them
// is swept in turn.

const (
	mostSearched = 400 // points
	mostPinned   = 5
	longestPhase = 20
)

// searchedPlan finds a cheap order, and its phases. It tries the given orders too. It returns nil if
// all are too wide.
func searchedPlan(s *surface.Surface, pinned []int, orders ...[]int) *Plan {
	if len(s.Points) > mostSearched {
		return nil
	}
	var best *Plan
	var bestModel *model
	try := func(order []int) {
		p := &Plan{points: len(s.Points), order: order, pinned: pinned, mirrorAt: len(order)}
		if s.Kind == surface.DoubleTorus {
			order, p.mirrorAt = throughNeck(s, order)
			p.ending = narrowFold
		}
		if frontier.Widest(frontier.Profiles(s.Graph, order)) <= MaxWidth {
			p.steps = stepsOf(s.Graph, order)
			if m := newModel(s.Graph, p.steps[:p.mirrorAt], pinned); best == nil || m.total() < bestModel.total() {
				best, bestModel = p, m
			}
		}
	}
	for _, order := range append(orders, frontier.Orders(s)...) {
		try(order)
	}
	if best == nil {
		return nil
	}
	// The search gets a small share of the time that the count would take.
	const entriesPerState, mostStates = 500_000, 8000
	if beam := int(min(bestModel.total()/entriesPerState, mostStates)) / len(s.Points); beam > 0 {
		if order := frontier.Search(without(s.Graph, pinned), entries, beam); order != nil {
			try(withPinsInPlace(s.Graph, order, pinned))
		}
	}
	best.cases = casesOf(s.Graph, pinned, nil)
	best.phases = bestModel.cheapestPhases(best.steps[:best.mirrorAt])
	best.cost = bestModel.planCost(best)
	return best
}

// throughNeck keeps the points of the torus in which an order starts, and goes on to their
// neighbours in the other. The two tori are mirror images.
func throughNeck(s *surface.Surface, order []int) (points []int, half int) {
	elsewhere := func(p int) bool { return s.Points[p].X/s.Width != s.Points[order[0]].X/s.Width }
	points = slices.DeleteFunc(slices.Clone(order), elsewhere)
	half = len(points)
	for _, p := range points[:half] {
		if i := slices.IndexFunc(s.Graph[p], elsewhere); i >= 0 {
			points = append(points, s.Graph[p][i])
		}
	}
	return points, half
}

// without cuts all the links of some points. A pinned point costs next to nothing on the frontier.
func without(g graph.Graph, points []int) graph.Graph {
	rest := make(graph.Graph, len(g))
	for p := range g {
		if !slices.Contains(points, p) {
			rest[p] = slices.DeleteFunc(slices.Clone(g[p]), func(q int) bool { return slices.Contains(points, q) })
		}
	}
	return rest
}

// withPinsInPlace moves each pinned point to just before the first of its neighbours.
func withPinsInPlace(g graph.Graph, order, pinned []int) []int {
	order = slices.DeleteFunc(order, func(p int) bool { return slices.Contains(pinned, p) })
	for _, p := range pinned {
		order = slices.Insert(order, max(slices.IndexFunc(order, func(q int) bool { return g.Linked(p, q) }), 0), p)
	}
	return order
}

// total is the entries of all the sweeps' layers.
func (m *model) total() (total float64) {
	for _, entries := range m.entries {
		total += entries
	}
	return total * m.sweeps
}

func (m *model) cheapestPhases(steps []step) (phases []*phase) {
	// seconds[i] is the least time for the steps from i on, and ends[i] is where its first phase ends.
	seconds, ends := make([]float64, len(steps)+1), make([]int, len(steps))
	for start := len(steps) - 1; start >= 0; start-- {
		seconds[start] = math.Inf(1)
		for end := start + 1; end <= min(start+longestPhase, len(steps)); end++ {
			near, far := divisionFor(&m.cuts[start], &m.shapes[start], steps[start:end], true)
			if total := m.phaseSize(start, end, near, far).seconds() + seconds[end]; total < seconds[start] {
				seconds[start], ends[start] = total, end
			}
		}
	}
	for start := 0; start < len(steps); start = ends[start] {
		phases = append(phases, newPhase(m.graph, m.cuts[start], steps[start:ends[start]], true, false))
	}
	return phases
}

// withAnotherPin pins the point of the largest layer that adds the least work, and searches again.
// It returns nil if no more may be pinned.
func (p *Plan) withAnotherPin(s *surface.Surface) *Plan {
	if len(p.pinned) == mostPinned {
		return nil
	}
	m := newModel(s.Graph, p.steps[:p.mirrorAt], p.pinned)
	largest := &m.cuts[slices.Index(m.entries, slices.Max(m.entries))]
	var best []int
	least := math.Inf(1)
	for _, slot := range slotsOf(largest.used) {
		if point := int(largest.points[slot]); !slices.Contains(p.pinned, point) {
			pinned := append(slices.Clip(p.pinned), point)
			if total := m.withPins(pinned).total(); total < least {
				best, least = pinned, total
			}
		}
	}
	if best == nil {
		return nil
	}
	return searchedPlan(s, best, p.order)
}
