package sectors

import (
	"slices"

	"goatlas/core/internal/surface"
)

// A disk, a cylinder and a sphere are swept a row at a time up to the middle, and then folded.

// leastRows leaves the last two rows with phases that are alike.
const leastRows = 6

// stripPlans lists the plans that cut each row into two, three or four phases.
func stripPlans(s *surface.Surface) (plans []*Plan) {
	if s.Kind != surface.Disk && s.Kind != surface.Cylinder && s.Kind != surface.Sphere || len(s.Points) > mostPoints {
		return nil
	}
	width, height, turned := s.Width, s.Height, s.Kind == surface.Disk && s.Width > s.Height
	if turned {
		width, height = height, width
	}
	for pieces := 2; pieces <= 4 && 2*pieces <= width && width <= MaxWidth && height >= leastRows; pieces++ {
		var order, cuts []int
		if s.Kind == surface.Sphere {
			north, _ := s.Index(0, height)
			order = append(order, north)
		}
		mirrorAt := 0
		for y := range height/2 + 1 {
			// Rows go to and fro, so that the end of one and the start of the next are one phase. If
			// the halves differ by a row, both must end on the same side.
			extra := 2*y == height
			if extra {
				mirrorAt = len(order)
				cuts = append(cuts, mirrorAt)
			}
			row := make([]int, width)
			for x := range row {
				if row[x], _ = s.Index(x, y); turned {
					row[x], _ = s.Index(y, x)
				}
			}
			backwards := (y%2 == 1) != extra
			for piece := 1; piece < pieces; piece++ {
				if backwards {
					cuts = append(cuts, len(order)+width-(pieces-piece)*width/pieces)
				} else {
					cuts = append(cuts, len(order)+piece*width/pieces)
				}
			}
			if backwards {
				slices.Reverse(row)
			}
			order = append(order, row...)
		}
		if mirrorAt == 0 {
			mirrorAt = len(order)
		}
		p := &Plan{points: len(s.Points), steps: stepsOf(s.Graph, order), ending: wideFold, cases: oneCase()}
		start := 0
		for _, end := range append(cuts, len(order)) {
			phase := newPhase(s.Graph, cutBefore(p.steps, start), p.steps[start:end], true, false)
			if end == mirrorAt {
				phase.mirrorAt = end - start
			}
			p.phases, start = append(p.phases, phase), end
		}
		p.cost = newModel(s.Graph, p.steps, nil).planCost(p).flat(width)
		plans = append(plans, p)
	}
	return plans
}
