package sectors

import (
	"goatlas/core/internal/count/limb"
	"goatlas/core/internal/frontier"
	"goatlas/core/internal/graph"
)

// phase is some steps that change only the near side of one division.
type phase struct {
	*division
	steps            []step
	before           cut
	shape, lastShape frontier.Shape // before the steps, and after them
	limbs            int
	rowLength        int // if not 0, the steps repeat with this period
	mirrorAt         int // how many of the steps lead to the upper half's layer, or 0
}

// divisionFor gives the near side the slots that the steps fill or drop. The points that they only
// look at are shared. If tight is set, so are the near side's other neighbours if they are few, which keeps
// out of the matrices the colourings that the rule forbids.
func divisionFor(before *cut, shape *frontier.Shape, steps []step, tight bool) (near, far frontier.Set) {
	var changed, read frontier.Set
	for i := range steps {
		st := &steps[i]
		for _, slot := range st.links {
			read |= 1 << slot
		}
		for _, slot := range st.opposed {
			read |= 1 << slot
		}
		for _, slot := range st.dropped {
			changed |= 1 << slot
		}
		if st.slot != noSlot {
			changed |= 1 << st.slot
		}
	}
	far = before.used &^ changed
	wider := read
	for rest := changed & before.used; tight && rest != 0; rest &= rest - 1 {
		wider |= shape.Near[rest.First()]
	}
	if (wider & far).Len() <= mostShared {
		read = wider
	}
	return changed | read&far, far
}

// mostShared bounds the slots that are shared by choice, since each one splits every sector in five.
const mostShared = 4

func newPhase(g graph.Graph, before cut, steps []step, tight, nearLeads bool) *phase {
	last := steps[len(steps)-1].after
	p := &phase{steps: steps, before: before, shape: before.shape(g), lastShape: last.shape(g)}
	near, far := divisionFor(&before, &p.shape, steps, tight)
	p.division = newDivision(near, far, nearLeads)
	p.mixed = last.mixed
	// Give each frontier point a colour. Each arrangement of the dropped points then adds 0 or ±1
	// to one partition, so the counts' magnitudes add up to at most 3^dropped, and so do the fold's.
	doublings := 0
	for twists := len(steps[len(steps)-1].twists); twists > 1; twists = (twists + 1) / 2 {
		doublings++
	}
	p.limbs = limb.For(last.dropped, doublings)
	return p
}
