package sectors

import (
	"slices"

	"goatlas/core/internal/graph"
	"goatlas/core/internal/work"
)

// On a signed graph a group may hold stones of both colours. A slot's code already keeps its colour
// apart from its group, so only two things change: a step sees some neighbours with their colours
// swapped, and from the first such step on, a sector does not know its bridges' colours.

// ChooseSigned is Choose for a signed graph that has some points, given an order of them.
func ChooseSigned(g graph.Signed, order []int, budget work.Budget) *Plan {
	// The model's times are for the orders of whole surfaces. The quotients of disks and tori took under half as long.
	const quotientShare = 0.5
	return best(budget, func(suits func(*Plan) bool) []*Plan {
		all := searchBoard{Signed: g, orders: [][]int{order}}.plans(suits)
		for _, p := range all {
			p.work *= quotientShare
		}
		return all
	})
}

// addSigns tells a graph's steps of its signs and safe points.
func addSigns(steps []step, g graph.Signed) {
	mixed := false
	for i := range steps {
		st, before := &steps[i], cutBefore(steps, i)
		if g.Safe[st.point] {
			st.barred = 1<<markedBlack | 1<<markedWhite
		}
		if len(g.Opposite[st.point]) > 0 {
			among := func(links graph.Graph) slots {
				return slices.DeleteFunc(slices.Clone(st.links), func(slot uint8) bool { return !links.Linked(st.point, int(before.points[slot])) })
			}
			st.links, st.opposed = among(g.Same), among(g.Opposite)
		}
		mixed = mixed || len(st.opposed) > 0
		st.after.mixed = mixed
	}
}
