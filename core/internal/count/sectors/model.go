package sectors

import (
	"math"
	"slices"

	"goatlas/core/internal/frontier"
	"goatlas/core/internal/graph"
)

// The estimates of sizes are least-squares fits to the layers of all the surfaces but the torus and
// the Klein bottle, up to a width of 13.

// colourings estimates how many colourings some points have. A link rules out three in ten.
func colourings(p frontier.Profile) float64 {
	return math.Exp(1.609*float64(p.Width) - 0.362*float64(p.Links))
}

// room is near 1 if there is depth enough behind the frontier for its groups to nest.
func room(p frontier.Profile) float64 { return float64(p.Dropped) / float64(p.Dropped+p.Deep+1) }

// entries estimates how many states a frontier has.
func entries(p frontier.Profile) float64 {
	deep := float64(p.Deep)
	fit := -0.5 + 1.826*float64(p.Width) - 0.533*float64(p.Links) + deep*room(p)*(0.0203*min(deep, 14)-0.1165)
	return max(math.Exp(fit), colourings(p))
}

// sideStates estimates how many states one side has, with all its ways to have bridges.
func sideStates(side, whole frontier.Profile, shared int) float64 {
	return math.Exp(-0.5 + 1.797*float64(side.Width) - 0.53*float64(side.Links) + 0.25*float64(side.Deep)*room(whole) - 0.17*float64(shared))
}

// model estimates the sizes of one sweep's layers.
type model struct {
	graph  graph.Graph
	cuts   []cut // before each step, and after the last
	shapes []frontier.Shape
	wholes []frontier.Profile

	sweeps  float64
	pinned  []frontier.Set
	entries []float64
}

func newModel(g graph.Graph, steps []step, pinned []int) *model {
	m := &model{graph: g}
	for i := range len(steps) + 1 {
		c := cutBefore(steps, i)
		m.cuts, m.shapes = append(m.cuts, c), append(m.shapes, c.shape(g))
		m.wholes = append(m.wholes, m.profile(i, c.used))
	}
	return m.withPins(pinned)
}

func (m model) withPins(pinned []int) *model {
	all := frontier.Profile{Width: len(pinned)}
	for i, p := range pinned {
		for _, q := range pinned[:i] {
			if m.graph.Linked(p, q) {
				all.Links++
			}
		}
	}
	// The colour swap halves either the sweeps or, if there is only one, its layers.
	share := 0.5
	if m.sweeps = (colourings(all) + 1) / 2; len(pinned) > 0 {
		share = 1
	}
	m.pinned, m.entries = make([]frontier.Set, len(m.cuts)), make([]float64, len(m.cuts))
	for i, c := range m.cuts {
		for rest := c.used; rest != 0; rest &= rest - 1 {
			if slices.Contains(pinned, int(c.points[rest.First()])) {
				m.pinned[i] |= rest & -rest
			}
		}
		m.entries[i] = share * entries(m.wholes[i]) / colourings(m.profile(i, m.pinned[i]))
	}
	return &m
}

func (m *model) profile(i int, slots frontier.Set) frontier.Profile {
	slots &= m.cuts[i].used
	p := frontier.Profile{Width: slots.Len(), Deep: (slots & m.cuts[i].deep).Len(), Dropped: m.cuts[i].dropped}
	for rest := slots; rest != 0; rest &= rest - 1 {
		p.Links += (m.shapes[i].Near[rest.First()] & rest).Len()
	}
	return p
}

// side estimates the states of some slots, before step i.
func (m *model) side(i int, slots frontier.Set, shared int) float64 {
	states := sideStates(m.profile(i, slots), m.wholes[i], shared)
	if pinned := slots & m.pinned[i]; pinned != 0 {
		states /= colourings(m.profile(i, pinned))
	}
	return min(states, m.entries[i])
}
