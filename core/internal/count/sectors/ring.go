package sectors

import (
	"sort"

	"goatlas/core/internal/graph"
	"goatlas/core/internal/surface"
)

// On a torus the first row, a ring, stays on the frontier until the fold. It is the far side of a
// single phase, and the moving row is the near side. Only one colouring of the ring is needed for
// all its rotations and reflections.
//
// A Klein bottle is a torus that has been cut along a column and glued again upside down. So it has
// the torus's two halves, and one half's moving row is reflected before the fold. Seen from the
// ring's rotations, that is a reflection about other axes. The half is therefore summed over all of
// them, and the total is divided by their number.

const (
	leastRing, mostRing = 3, MaxWidth / 2
	leastRings          = 4 // so that each half has a row between its two rings
)

// ringPlan plans a torus or a Klein bottle, or returns nil for another surface, and for one that is too short or too wide.
func ringPlan(s *surface.Surface) *Plan {
	ring, length := s.Height, s.Width
	if s.Kind == surface.Torus && ring > length {
		ring, length = length, ring
	}
	if s.Kind != surface.Torus && s.Kind != surface.Klein || len(s.Points) > mostPoints {
		return nil
	}
	if ring < leastRing || ring > mostRing || length < leastRings {
		return nil
	}

	// The half is cut open along the ring. Row 0 is the ring, which a last point keeps on the
	// frontier. Row 1 is a copy of it, and is where the moving row starts.
	rows := (length + 1) / 2
	last := (rows + 2) * ring
	var links [][2]int
	order := make([]int, last)
	for p := range order {
		order[p] = p
		links = append(links, [2]int{p, p/ring*ring + (p+1)%ring})
		if p < ring || p+ring >= last {
			links = append(links, [2]int{p, last})
		} else {
			links = append(links, [2]int{p, p + ring})
		}
	}
	g := graph.New(last+1, links)
	all := stepsOf(g, order)
	steps := all[2*ring:]
	for i := range steps {
		steps[i].after.dropped = max(steps[i].after.dropped-ring, 0) // the copy has only one colouring
	}
	if s.Kind == surface.Klein {
		steps = append(steps, step{point: last, slot: noSlot, twists: twistsOf(ring), after: steps[len(steps)-1].after})
	}
	only := newPhase(g, all[2*ring-1].after, steps, false, true)
	only.rowLength, only.mirrorAt = ring, length/2*ring

	turn, flip := make([]int, ring), make([]int, ring)
	for i := range ring {
		turn[i], flip[i] = (i+1)%ring, ring-1-i
	}
	p := &Plan{points: len(s.Points), steps: all, phases: []*phase{only}, pinned: order[:ring], ending: ringFold}
	p.cases = casesOf(g, p.pinned, [][]int{turn, flip})
	// Cases with the same word have the same sectors, so they go into the same part.
	words := map[state]uint64{}
	for _, c := range p.cases {
		words[c.colours] = wordOf(&c.colours, clusterHeads(&c.colours, &only.shape, 0))
	}
	sort.Slice(p.cases, func(i, j int) bool {
		a, b := p.cases[i].colours, p.cases[j].colours
		return words[a] > words[b] || words[a] == words[b] && a.hash() < b.hash()
	})
	for i := range p.cases {
		c := &p.cases[i]
		c.effort = effortOfClusters(clusterHeads(&c.colours, &only.shape, 0).Len())
	}
	p.cost = p.ringCost()
	return p
}

// twistsOf lists the reflections of the moving row. Turning the ring by one point moves the axis by two.
func twistsOf(ring int) (twists [][]int) {
	for axis := ring - 1; len(twists) < ring/(2-ring%2); axis += 2 {
		twist := make([]int, 2*ring)
		for i := range ring {
			twist[ring+i] = ring + (axis-i)%ring
		}
		twists = append(twists, twist)
	}
	return twists
}

// ringStart gives each case's ring and its copy, and the weights of their colourings.
func (p *Plan) ringStart(cases []sweepCase) (start tally, weights map[state]int64) {
	start, weights = tally{}, map[state]int64{}
	ring := len(p.pinned)
	for _, c := range cases {
		for s, one := range emptyBoard().after(p.steps[:ring], c.pins(p.pinned)) {
			copy(s.codes()[ring:2*ring], s.codes()[:ring])
			start[s], weights[c.colours] = one, c.weight
		}
	}
	return start, weights
}
