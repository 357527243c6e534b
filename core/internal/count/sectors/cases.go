package sectors

import (
	"slices"

	"goatlas/core/internal/graph"
)

// pins fixes the colours of some points.
type pins map[int]code

func (p pins) allowed(point int) colourSet {
	if colour, pinned := p[point]; pinned {
		return 1 << colour
	}
	return everyColour
}

// sweepCase is a colouring of the pinned points, in their order, with the number of colourings that
// symmetry makes equal to it.
type sweepCase struct {
	colours state
	weight  int64
	effort  int // compared with the other cases
}

func oneCase() []sweepCase { return []sweepCase{{weight: 1, effort: 1}} }

func (c *sweepCase) pins(points []int) pins {
	p := pins{}
	for i, point := range points {
		p[point] = c.colours.codes()[i]
	}
	return p
}

// casesOf lists the colourings of some points that differ even after the colour swap and any
// sequence of the given permutations.
func casesOf(g graph.Graph, points []int, permutations [][]int) (cases []sweepCase) {
	var seen stateTable
	var extend func(colours state, next int)
	extend = func(colours state, next int) {
		if next == len(points) {
			if weight := addOrbit(&seen, colours, permutations); weight > 0 {
				marks := slices.DeleteFunc(slices.Clone(colours.codes()[:]), func(c code) bool { return c < markedBlack })
				cases = append(cases, sweepCase{colours, int64(weight), 1 << len(marks)}) // a mark about doubles the partitions
			}
			return
		}
		allowed := everyColour
		for i, p := range points[:next] {
			if g.Linked(p, points[next]) {
				allowed &= beside[colours.codes()[i]]
			}
		}
		for colour := empty; colour <= markedWhite; colour++ {
			if colours.codes()[next] = colour; allowed.has(colour) {
				extend(colours, next+1)
			}
		}
	}
	extend(state{}, 0)
	return cases
}

// addOrbit adds a colouring and all its images to those seen, and returns how many were new.
func addOrbit(seen *stateTable, colours state, permutations [][]int) int {
	start := len(seen.Keys)
	seen.number(colours)
	for i := start; i < len(seen.Keys); i++ {
		from := seen.Keys[i]
		seen.number(from.swapped())
		for _, permutation := range permutations {
			var image state
			for j, to := range permutation {
				image.codes()[to] = from.codes()[j]
			}
			seen.number(image)
		}
	}
	return len(seen.Keys) - start
}
