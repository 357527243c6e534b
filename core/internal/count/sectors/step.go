package sectors

import (
	"slices"

	"goatlas/core/internal/frontier"
	"goatlas/core/internal/graph"
)

// noSlot is the slot of a point that is dropped as soon as it is added.
const noSlot = -1

// step adds a point, and drops every point that has no more neighbours to come. A point keeps its
// slot for as long as it is on the frontier.
type step struct {
	point, slot    int
	links, dropped slots
	opposed        slots     // on a signed graph: the links that join opposite colours
	barred         colourSet // and the colours that the point cannot take
	// twists, if any, make this a step of another kind: it sums the states' images under these
	// maps of the slots.
	twists [][]int
	after  cut
}

// cut is the frontier between two steps.
type cut struct {
	points  [maxWidth]int32 // by slot
	used    frontier.Set
	deep    frontier.Set // the slots that have a dropped neighbour
	dropped int          // how many points are behind it
	mixed   bool         // on a signed graph: a group may have stones of both colours by now
}

// shape gives the links among the slots.
func (c *cut) shape(g graph.Graph) (shape frontier.Shape) {
	used := slotsOf(c.used)
	for _, a := range used {
		for _, b := range used {
			if g.Linked(int(c.points[a]), int(c.points[b])) {
				shape.Near[a] |= 1 << b
			}
		}
	}
	return shape
}

// stepsOf follows an order whose frontier is within maxWidth. A new point takes the slot of the
// oldest point that it drops, so that a row of a board keeps its slots in order.
func stepsOf(g graph.Graph, order []int) []step {
	steps := make([]step, len(order))
	arrived, age := make([]int, len(g)), slices.Repeat([]int{-1}, len(g))
	var now cut
	for i, p := range order {
		st := step{point: p, slot: noSlot}
		for _, q := range g[p] {
			arrived[q]++
		}
		for _, slot := range slotsOf(now.used) {
			if q := int(now.points[slot]); slices.Contains(g[p], q) {
				st.links = append(st.links, slot)
				if arrived[q] == len(g[q]) {
					st.dropped, now.used = append(st.dropped, slot), now.used&^(1<<slot)
				}
			}
		}
		now.dropped += len(st.dropped)
		switch {
		case arrived[p] == len(g[p]):
			now.dropped++
		case len(st.dropped) > 0:
			st.slot = int(slices.MinFunc(st.dropped, func(a, b uint8) int { return age[now.points[a]] - age[now.points[b]] }))
		default:
			st.slot = (^now.used).First()
		}
		if age[p] = i; st.slot != noSlot {
			now.points[st.slot], now.used = int32(p), now.used|1<<st.slot
		}
		now.deep = 0
		for _, slot := range slotsOf(now.used) {
			if slices.ContainsFunc(g[now.points[slot]], func(q int) bool { return age[q] >= 0 && arrived[q] == len(g[q]) }) {
				now.deep |= 1 << slot
			}
		}
		st.after = now
		steps[i] = st
	}
	return steps
}

// successor is a near state after a step.
type successor struct {
	state
	change   bridgeChange
	negative bool // the step has closed an odd number of marked groups
}

// appendSuccessors appends what a near state becomes, for each colour that the new point may take.
// present is the state's bridges.
func (st *step) appendSuccessors(list []successor, from *state, d *division, present groupSet, allowed colourSet) []successor {
	if st.twists != nil {
		return st.appendTwisted(list, from, d, present)
	}
	var touched [2]groupSet // by colour
	for _, slot := range st.links {
		c := from.codes()[slot]
		allowed &= beside[c.colour()]
		touched[c&1] |= 1 << c.group() &^ unmarked
	}
	for _, slot := range st.opposed {
		c := from.codes()[slot].swapped()
		allowed &= beside[c.colour()]
		touched[c&1] |= 1 << c.group() &^ unmarked
	}
	allowed &^= st.barred
	rest, leaving := *from, from.groups(st.dropped)
	for _, slot := range st.dropped {
		rest.codes()[slot] = absent
	}

	if allowed&beside[empty] != 0 {
		next := successor{state: rest}
		if leaving != 0 && !d.keepsNames(&rest, leaving) {
			next = d.settled(rest, present, 0, leaving)
		}
		for colour := empty; colour <= white; colour++ {
			if allowed.has(colour) {
				st.put(&next.state, colour)
				list = append(list, next)
			}
		}
	}
	for colour := markedBlack; colour <= markedWhite; colour++ {
		if allowed.has(colour) {
			if own := touched[colour&1]; own.len() == 1 {
				with := rest
				if st.put(&with, own.first()<<1|colour&1); d.keepsNames(&with, leaving|own) {
					list = append(list, successor{state: with})
					continue
				}
			}
			with, merged := rest, touched[colour&1]|1<<newGroup
			st.put(&with, newGroup<<1|colour&1)
			list = append(list, d.settled(with, present, merged, leaving|1<<newGroup))
		}
	}
	return list
}

func (st *step) put(s *state, c code) {
	if st.slot != noSlot {
		s.codes()[st.slot] = c
	}
}

func (st *step) appendTwisted(list []successor, from *state, d *division, present groupSet) []successor {
	for _, twist := range st.twists {
		var image state
		for _, slot := range d.near {
			image.codes()[twist[slot]] = from.codes()[slot]
		}
		list = append(list, d.settled(image, present, 0, 0))
	}
	return list
}

// keepsNames reports whether a state is in standard form as it is, after a step that has merged no
// groups, and still has all of the given ones.
func (d *division) keepsNames(s *state, groups groupSet) bool {
	seen, nextBridge, nextLocal := unmarked, firstBridge, firstLocal
	for _, slot := range d.near {
		group := s.codes()[slot].group()
		if seen.has(group) {
			continue
		}
		if seen |= 1 << group; group == nextLocal {
			nextLocal++
		} else if group == nextBridge {
			nextBridge++
		} else if group >= firstLocal || d.nearLeads {
			return false
		}
	}
	return groups&^seen == 0
}

// settled brings a near state into standard form after a step, which has made one group of those
// in merged, and has dropped a stone of each group in leaving.
func (d *division) settled(s state, present, merged, leaving groupSet) (next successor) {
	into := merged.first() // a bridge, if any of them is one
	var seen groupSet
	for _, slot := range d.near {
		c := &s.codes()[slot]
		if merged.has(c.group()) {
			*c = into<<1 | *c&1
		}
		seen |= 1 << c.group()
	}
	if leaving&merged != 0 {
		leaving = leaving&^merged | 1<<into
	}
	next.negative = (leaving&^seen&^bridges).len()%2 == 1

	var names renaming
	if d.nearLeads {
		names.nameInOrder(&s, d.near, seen&bridges, firstBridge)
	} else {
		for rest, name := seen&bridges, firstBridge; rest != 0; rest, name = rest&(rest-1), name+1 {
			names[rest.first()] = name
		}
	}
	next.state = s.renamed(d.near, names)

	var change state
	changed := false
	for ; present != 0; present &= present - 1 {
		old := present.first()
		group := old
		if merged.has(old) {
			group = into
		}
		name := names[group]
		if name == 0 {
			name = firstSpare + group - firstBridge
		}
		change.codes()[old], changed = name, changed || name != old
	}
	if changed {
		next.change = bridgeChange(change)
	}
	return next
}
