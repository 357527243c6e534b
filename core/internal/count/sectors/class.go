package sectors

import "goatlas/core/internal/frontier"

// When the division moves, each old side's slots go partly to the new near side and partly to the
// new far side. A state of an old side thus has a near part and a far part. Its class is all that
// those two need to know of each other.

// class says which groups link the parts to each other or to the other old side.
type class struct {
	order   state    // the linking groups as the new leader meets them, and what is on its shared slots
	follows groupSet // the linking groups that reach the side that does not lead
}

// classifier takes apart the states of one old side.
type classifier struct {
	near, far slots // its slots that go to each new side
	nearLeads bool
	// runStarts is where the leader comes to this side's slots from others, and on either side of
	// a shared slot. Within a run only the order of the groups matters, and not their slots.
	runStarts, shared frontier.Set
}

func newClassifier(side frontier.Set, to *division) *classifier {
	c := &classifier{near: slotsOf(side & to.nearSet), far: slotsOf(side & to.farSet), nearLeads: to.nearLeads, shared: to.nearSet & to.farSet}
	inRun := false
	for _, slot := range to.leader() {
		if !inRun || c.shared.Has(int(slot)) {
			c.runStarts |= 1 << slot
		}
		inRun = (side &^ c.shared).Has(int(slot))
	}
	return c
}

// classify gives a state's class and parts. present is its bridges.
func (c *classifier) classify(s *state, present groupSet) (cl class, nearPart, farPart state) {
	leader, follower := c.far, c.near
	if c.nearLeads {
		leader, follower = follower, leader
	}
	follows := s.groups(follower)
	linking := present | s.groups(leader)&follows
	var names renaming
	for rest := present; rest != 0; rest &= rest - 1 {
		names[rest.first()] = rest.first()
	}
	names.nameInOrder(s, leader, linking&^present, firstBridge+code(present.len()))

	for rest := follows & linking; rest != 0; rest &= rest - 1 {
		cl.follows |= 1 << names[rest.first()]
	}
	at := uint8(0)
	for _, slot := range leader {
		if c.runStarts.Has(int(slot)) {
			at = slot
		}
		code := s.codes()[slot]
		if group := code.group(); linking.has(group) || c.shared.Has(int(slot)) {
			if code >= markedBlack {
				code = names[group]<<1 | code&1
			}
			cl.order.codes()[at], at, linking = code, at+1, linking&^(1<<group)
		}
	}
	return cl, s.renamed(c.near, names), s.renamed(c.far, names)
}

// parts numbers the distinct parts of one kind in a class, and keeps a state that has each.
type parts struct {
	table    stateTable
	examples []state
}

func (p *parts) number(part state, example *state) (number int32, fresh bool) {
	if number, fresh = p.table.number(part); fresh {
		p.examples = append(p.examples, *example)
	}
	return number, fresh
}
