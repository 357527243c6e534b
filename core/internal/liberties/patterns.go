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

// StartingStones is the size of the best group that the local search starts from.
func StartingStones(b Board) int { return len(bestFew(startingGroups(b), 1)[0].stones()) }

// startingGroups makes at least parallelGroups groups that reach every point.
func startingGroups(b Board) (groups []*group) {
	if b.Surface != nil {
		return patternGroups(b.Surface)
	}
	const starts = 2 * parallelGroups
	for i := range starts {
		g := newGroup(b.Graph)
		g.growFrom(i * len(b.Graph) / starts)
		g.trim()
		groups = append(groups, g)
	}
	return groups
}

// patternGroups makes a group of each pattern that suits a surface.
func patternGroups(s *surface.Surface) (groups []*group) {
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
