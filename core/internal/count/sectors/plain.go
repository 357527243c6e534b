package sectors

import (
	"math/big"
	"slices"

	"goatlas/core/internal/count/limb"
	"goatlas/core/internal/frontier"
)

// tally is a layer in its plainest form, a count for each whole state. It serves where there are
// few states: before and after the phases.
type tally map[state]*big.Int

// undivided has every slot on the near side.
var undivided = newDivision(1<<maxWidth-1, 0, false)

func emptyBoard() tally { return tally{{}: big.NewInt(1)} }

func (t tally) add(s state, n *big.Int, negative bool) {
	sum := t[s]
	if sum == nil {
		sum = new(big.Int)
		t[s] = sum
	}
	if negative {
		sum.Sub(sum, n)
	} else {
		sum.Add(sum, n)
	}
}

// after takes the tally through some steps.
func (t tally) after(steps []step, pins pins) tally {
	var list []successor
	for i := range steps {
		next := tally{}
		for s, n := range t {
			list = steps[i].appendSuccessors(list[:0], &s, undivided, 0, pins.allowed(steps[i].point))
			for _, to := range list {
				next.add(to.state, n, to.negative)
			}
		}
		t = next
	}
	return t
}

// addChunk adds every count of a chunk.
func (t tally) addChunk(c *filled, p *program) {
	for id, columns := range c.columns {
		for column := range columns {
			for row, near := range p.sectors[id].last {
				whole := joined(near, &columns[column], p.far)
				whole = undivided.side(&whole, undivided.near)
				n := limb.Big(c.row(id, int32(row))[column*c.limbs:][:c.limbs])
				if t.add(whole, n, false); c.halved {
					t.add(whole.swapped(), n, false)
				}
			}
		}
	}
}

// folded joins two halves of a board that share their frontier and nothing else.
func (t tally) folded(lower tally) *big.Int {
	byColouring := map[state][]state{}
	for s := range lower {
		colours := s.colouring(undivided.near)
		byColouring[colours] = append(byColouring[colours], s)
	}
	total := tally{}
	total.add(state{}, new(big.Int), false)
	for above, n := range t {
		for _, below := range byColouring[above.colouring(undivided.near)] {
			p, stones := partitionOf(above.codes()[:], everyColour)
			q, _ := partitionOf(below.codes()[:], everyColour)
			total.add(state{}, new(big.Int).Mul(n, lower[below]), frontier.JoinedGroups(p, q, stones)%2 == 1)
		}
	}
	return total[state{}]
}

// partitionOf says which of the marked stones of some colours are in one group, and how many
// stones those are.
func partitionOf(codes []code, colours colourSet) (p frontier.Partition, stones int) {
	var space [maxWidth]code
	groups := space[:0]
	for _, c := range codes {
		if c >= markedBlack && colours.has(c.colour()) {
			number := slices.Index(groups, c)
			if number < 0 {
				number, groups = len(groups), append(groups, c)
			}
			p, stones = p|frontier.Partition(number)<<(4*stones), stones+1
		}
	}
	return p, stones
}
