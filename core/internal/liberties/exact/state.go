package exact

import "goatlas/core/internal/frontier"

// The terms of the loss.
const (
	stoneCost        = 1
	untouchedPenalty = 1
	groupPenalty     = 2
)

// state is one way to have played the points so far. It does not store the stones on the
// frontier, because a layer has a separate list for each set of those.
type state struct {
	partition frontier.Partition
	untouched frontier.Set
	loss      int16 // without the penalties for what is still on the frontier
	groups    int16 // on the frontier
	back      backPointer
}

// State a dominates b if its final loss is no higher, whatever stones come later. At worst a
// pays a penalty for each point that only b has touched, and for each join that only b has
// made.

// lead is how much lower a's loss is than b's, less the penalties for points that only b has
// touched.
func (a *state) lead(b *state) int {
	return int(b.loss-a.loss) - untouchedPenalty*(a.untouched&^b.untouched).Len()
}

// leadCoversJoins reports whether the lead is at least the penalties for the joins that only
// b has made.
func (a *state) leadCoversJoins(b *state, lead, clusters int) bool {
	fewest := int(a.groups) - lead/groupPenalty
	return fewest <= 1 || a.partition == b.partition ||
		fewest <= int(b.groups) && frontier.JoinedGroups(a.partition, b.partition, clusters) >= fewest
}

// appendUndominated appends the states that no earlier one dominates. They must be sorted by
// rising excess, since a state dominates only those with at least its own excess.
func appendUndominated(kept, states []state, clusters int) []state {
	start := len(kept)
next:
	for i := range states {
		s := &states[i]
		earlier := kept[start:]
		for j := range earlier {
			if lead := earlier[j].lead(s); lead >= 0 && earlier[j].leadCoversJoins(s, lead, clusters) {
				continue next
			}
		}
		kept = append(kept, *s)
	}
	return kept
}

// strictlyDominated reports whether one of the rivals ends on a lower loss than s, whatever
// stones come later. No best group then passes through s.
func strictlyDominated(s *state, rivals []state, clusters int) bool {
	for i := range rivals {
		if lead := rivals[i].lead(s) - 1; lead >= 0 && rivals[i].leadCoversJoins(s, lead, clusters) {
			return true
		}
	}
	return false
}
