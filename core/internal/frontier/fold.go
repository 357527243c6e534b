package frontier

import (
	"slices"

	"goatlas/core/internal/graph"
)

// Fold plans a sweep of half a board, which is then joined to its mirror image. mirrorAt is the
// number of steps in that image. It adds points until they and their mirror image cover
// the board, and then goes on to the image's frontier, which is the same row or the next. It
// returns nil unless the two halves then share exactly their frontier, with its points in
// the same slots.
func Fold(g graph.Graph, order, mirror []int, maxWidth int) (sweep *Sweep, mirrorAt int) {
	added, reflected := make([]bool, len(g)), make([]bool, len(g))
	half := 0
	for covered := 0; covered < len(g); half++ {
		p, image := order[half], mirror[order[half]]
		if !reflected[p] {
			covered++
		}
		added[p] = true
		if !added[image] {
			covered++
		}
		reflected[image] = true
	}
	if 4*half > 3*len(g)+4 {
		return nil, 0 // too little to gain
	}

	sweep = NewSweep(g, order[:half])
	mirrorAt = len(sweep.Steps)
	var shared []int
	for _, p := range sweep.Slots {
		shared = append(shared, mirror[p])
	}
	for _, p := range shared {
		if !added[p] && len(sweep.Slots) <= maxWidth {
			added[p] = true
			sweep.Add(p)
		}
	}
	for p := range g {
		if added[p] && reflected[p] && !slices.Contains(shared, p) {
			return nil, 0
		}
	}
	shapes := Shapes(sweep.Steps)
	tooWide := slices.ContainsFunc(shapes, func(s Shape) bool { return s.Width > maxWidth })
	if tooWide || !slices.Equal(sweep.Slots, shared) || shapes[mirrorAt] != shapes[len(sweep.Steps)] {
		return nil, 0
	}
	return sweep, mirrorAt
}

// Shapes gives the frontier's shape before each step, and after the last.
func Shapes(steps []Step) []Shape {
	shapes := make([]Shape, 1, len(steps)+1)
	for i, step := range steps {
		shapes = append(shapes, shapes[i].After(step))
	}
	return shapes
}
