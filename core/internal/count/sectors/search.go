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
	longestPhase = 48
	widestNear   = 16
)

// searchBoard is a graph, with the orders that are worth a try.
type searchBoard struct {
	graph.Signed
	orders      [][]int
	doubleTorus *surface.Surface // nil for any other board
}

func boardOf(s *surface.Surface) searchBoard {
	b := searchBoard{Signed: graph.Unsigned(s.Graph), orders: frontier.Orders(s)}
	if s.Kind == surface.DoubleTorus {
		b.orders, b.doubleTorus = append(b.orders, ordersToNeck(s)...), s
	}
	return b
}

// searchedPlan finds a cheap order, and its phases. It tries the given orders too. It returns nil if
// all are too wide.
func searchedPlan(b searchBoard, pinned []int, orders ...[]int) *Plan {
	var all []*Plan
	var models []*model
	least := math.Inf(1)
	try := func(order []int) {
		p := &Plan{points: len(b.Graph), order: order, pinned: pinned, mirrorAt: len(order)}
		if b.doubleTorus != nil {
			order, p.mirrorAt = throughNeck(b.doubleTorus, order)
			p.ending = narrowFold
		}
		if frontier.Widest(frontier.Profiles(b.Graph, order)) <= MaxWidth {
			p.steps = stepsOf(b.Graph, order)
			m := newModel(b.Graph, p.steps[:p.mirrorAt], pinned)
			all, models, least = append(all, p), append(models, m), min(least, m.total())
		}
	}
	for _, order := range slices.Concat(orders, b.orders) {
		try(order)
	}
	if all == nil {
		return nil
	}
	// The search gets a small share of the time that the count would take.
	const entriesPerState, mostStates = 100_000, 8000
	if beam := int(min(least/entriesPerState, mostStates)) / len(b.Graph); beam > 0 && len(b.Graph) <= mostSearched {
		if order := frontier.Search(without(b.Graph, pinned), entries, beam); order != nil {
			try(withPinsInPlace(b.Graph, order, pinned))
		}
	}
	// An order with more states may still have better phases.
	const mostExcess = 2
	var best *Plan
	for i, p := range all {
		if m := models[i]; m.total() <= mostExcess*least {
			signed := b.Switched(p.order)
			addSigns(p.steps, signed)
			p.cases, p.phases = casesOf(signed.Same, pinned, nil), m.cheapestPhases(p.steps[:p.mirrorAt])
			if p.cost = m.planCost(p).irregular(); best == nil || p.work < best.work {
				best = p
			}
		}
	}
	return best
}

// ordersToNeck goes round a double torus's first torus by rows, and by columns, and ends at its hole.
func ordersToNeck(s *surface.Surface) (orders [][]int) {
	orders = make([][]int, 2)
	for i := range s.Width * s.Height {
		byRows := surface.Point{X: i % s.Width, Y: (i/s.Width + s.Height/2 + 1) % s.Height}
		byColumns := surface.Point{X: (i/s.Height + s.Width/2 + 1) % s.Width, Y: i % s.Height}
		for j, at := range []surface.Point{byRows, byColumns} {
			if p, isPoint := s.Index(at.X, at.Y); isPoint {
				orders[j] = append(orders[j], p)
			}
		}
	}
	return orders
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
	longest := longestPhase
	if len(steps) > mostSearched {
		longest /= 3 // to keep planning quick
	}
	for start := len(steps) - 1; start >= 0; start-- {
		seconds[start] = math.Inf(1)
		// Chunks are told apart by the slots that come from the near side, which the last steps have
		// used. With few of those, they would neither fit the cache nor keep the cores busy.
		const lastSteps, leastSlots, penalty = 6, 3, 3
		earlier := max(start-lastSteps, 0)
		recent, _ := divisionFor(&m.cuts[earlier], &m.shapes[earlier], steps[earlier:start], true)
		for end := start + 1; end <= min(start+longest, len(steps)); end++ {
			near, far := divisionFor(&m.cuts[start], &m.shapes[start], steps[start:end], true)
			if near.Len() > widestNear && end > start+1 {
				break
			}
			own := m.phaseSize(start, end, near, far).seconds()
			if (recent & far &^ m.pinned[start]).Len() < leastSlots {
				own *= penalty
			}
			own *= math.Pow(2, float64(max((near&far).Len()-mostShared, 0))) // for its many small sectors
			if own+seconds[end] < seconds[start] {
				seconds[start], ends[start] = own+seconds[end], end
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
func (p *Plan) withAnotherPin(b searchBoard) *Plan {
	if len(p.pinned) == mostPinned || p.points > mostSearched {
		return nil
	}
	m := newModel(b.Graph, p.steps[:p.mirrorAt], p.pinned)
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
	return searchedPlan(b, best, p.order)
}
