package sectors

import "goatlas/core/internal/frontier"

// division cuts the frontier into a near side and a far side, which may share some slots.
type division struct {
	nearSet, farSet   frontier.Set
	near, far, shared slots
	// nearLeads numbers the bridges in the near side's order, and not in the far side's. The
	// side that does not lead has a state for each order of its bridges.
	nearLeads bool
	mixed     bool // a bridge has no one colour
}

func newDivision(near, far frontier.Set, nearLeads bool) *division {
	return &division{nearSet: near, farSet: far, near: slotsOf(near), far: slotsOf(far), shared: slotsOf(near & far), nearLeads: nearLeads}
}

// leader is the side whose order numbers the bridges.
func (d *division) leader() slots {
	if d.nearLeads {
		return d.near
	}
	return d.far
}

// side cuts one side's state out of a whole one.
func (d *division) side(whole *state, side slots) state {
	var names renaming
	names.nameInOrder(whole, d.leader(), whole.groups(d.near)&whole.groups(d.far), firstBridge)
	return whole.renamed(side, names)
}

// sectorKey is what the two sides must agree on.
type sectorKey struct {
	shared          state
	bridges, whites groupSet
}

func (d *division) keyOf(near *state) (key sectorKey) {
	for _, slot := range d.shared {
		key.shared.codes()[slot] = near.codes()[slot]
	}
	for _, slot := range d.near {
		c := near.codes()[slot]
		key.bridges |= 1 << c.group() & bridges
		key.whites |= groupSet(c&1) << c.group() & bridges
	}
	if d.mixed {
		key.whites = 0
	}
	return key
}

// bridgeChange is what a step does to the bridges, as the far side sees it. Entry i is bridge i's
// new number, which is a spare one if it has left the near side. The zero value changes nothing.
type bridgeChange state

// apply gives a far state after the change.
func (change *bridgeChange) apply(far state, d *division) state {
	var names renaming
	for _, slot := range d.far {
		if c := &far.codes()[slot]; bridges.has(c.group()) {
			group := (*state)(change).codes()[c.group()]
			if *c = group<<1 | *c&1; group < firstLocal {
				names[group] = group
			}
		}
	}
	return far.renamed(d.far, names)
}
