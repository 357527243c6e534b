package liberties

import "goatlas/core/internal/surface"

// pattern tells which points of a grid hold a stone.
type pattern func(x, y int) bool

func (holds pattern) transposed() pattern {
	return func(x, y int) bool { return holds(y, x) }
}

// stripes fills every third column, which gives each stone two liberties.
func stripes(first int) pattern {
	return func(x, _ int) bool { return x%3 == first }
}

// comb hangs stripes from a spine along row 1.
func comb(first int) pattern {
	return func(x, y int) bool { return y == 1 || y > 1 && x%3 == first }
}

// PatternStones is the size of the best group that the local search starts from.
func PatternStones(s *surface.Surface) int { return len(bestFew(startingGroups(s), 1)[0].stones()) }

// startingGroups makes a group of each pattern that suits a surface.
func startingGroups(s *surface.Surface) (groups []*group) {
	var patterns []pattern
	for first := range 3 {
		patterns = append(patterns, stripes(first), stripes(first).transposed(), comb(first), comb(first).transposed())
	}
	// On a disk the search is a check on the formula, and must not start from it.
	if s.Kind != surface.Disk {
		patterns = append(patterns, diskPattern(s.Width, s.Height), diskPattern(s.Height, s.Width).transposed())
	}
	for _, holds := range patterns {
		g := newGroup(s.Graph)
		for p, at := range s.Points {
			if s.IsPole(p) || holds(at.X%s.Width, at.Y) {
				g.flip(p)
			}
		}
		g.complete()
		g.trim()
		groups = append(groups, g)
	}
	return groups
}
