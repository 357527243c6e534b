// Package symmetry finds all the symmetries of a graph, sorts them into kinds that leave equally many
// positions alone, and builds the smaller boards on which those positions are counted.
//
// A symmetry is written as the image of every point.
package symmetry

import (
	"slices"

	"goatlas/core/internal/graph"
	"goatlas/core/internal/work"
)

// Most is the largest number of symmetries that a board may have.
const Most = 10_000

// Why a graph's symmetries are not listed.
const (
	ErrTooMany work.LimitError = "a count up to symmetry takes a board with at most 10,000 symmetries, and this one has more"
	ErrTooHard work.LimitError = "the search for symmetries follows at most 500 million links, and this board needs more"
)

// How many links a search may follow, and a glance.
const mostSteps, glanceSteps = 500_000_000, 3_000_000

// PlainlyTooMany reports whether a brief search finds more than Most symmetries.
func PlainlyTooMany(g graph.Graph) bool {
	_, _, err := generate(g, glanceSteps)
	return err == ErrTooMany
}

// search finds generators by individualisation and refinement (McKay, "Practical graph isomorphism",
// 1981). It singles out points until every cell has only one. Any other choice of points that splits
// the cells alike may then be a symmetry.
type search struct {
	*partition
	levels []level
	first  []int // the points, in the order in which the first choice left them
	limit  int   // on the steps
}

// level is one point of the first choice.
type level struct{ point, cell, cutsBefore, cutsAfter int }

// generate returns symmetries that generate them all, and a base: points whose images tell them apart.
func generate(g graph.Graph, limit int) (generators [][]int, base []int, err error) {
	s := search{partition: newPartition(g)}
	s.chooseFirst()
	s.limit = s.steps + limit
	// Going upwards, the generators so far give every symmetry that fixes the levels above. Each new one
	// at least doubles their number, so a huge group is refused after a few.
	orbits, order := newSets(len(g)), 1
	for i, l := range slices.Backward(s.levels) {
		s.undo(l.cutsBefore)
		failed := map[int]bool{} // by orbit
		for _, point := range s.nearestFirst(l) {
			if orbit := orbits.find(point); orbit == orbits.find(l.point) || failed[orbit] {
				continue
			}
			image := s.try(i, point)
			if image == nil && s.steps > s.limit {
				return nil, nil, ErrTooHard
			} else if image == nil {
				failed[orbits.find(point)] = true
				continue
			}
			generators = append(generators, image)
			for p, q := range image {
				orbits.join(p, q)
			}
			if order*orbits.sizeOf(l.point) > Most {
				return nil, nil, ErrTooMany
			}
		}
		if size := orbits.sizeOf(l.point); size > 1 {
			base, order = append(base, l.point), order*size
		}
	}
	return generators, base, nil
}

// nearestFirst lists the points that a level's point may go to. On a lattice the short moves generate
// the rest, and once they are found one failure rules out a whole orbit.
func (s *search) nearestFirst(l level) []int {
	const few = 64 // are not worth a pass over the graph
	points := slices.Clone(s.members(l.cell))
	if len(points) > few {
		distances := s.graph.Distances([]int{l.point})
		slices.SortFunc(points, func(a, b int) int { return distances[a] - distances[b] })
	}
	return points
}

func (s *search) chooseFirst() {
	s.refine()
	for cell := range s.points {
		for len(s.members(cell)) > 1 {
			l := level{point: s.points[cell], cell: cell, cutsBefore: len(s.trail)}
			s.singleOut(l.point)
			l.cutsAfter = len(s.trail)
			s.levels = append(s.levels, l)
		}
	}
	s.first, s.expected = slices.Clone(s.points), slices.Clone(s.trail)
}

// try looks for a symmetry that keeps the choices above a level, and takes that level's point to the given one.
func (s *search) try(i, point int) []int {
	defer s.undo(s.levels[i].cutsBefore)
	if s.steps > s.limit || !s.singleOut(point) || len(s.trail) != s.levels[i].cutsAfter {
		return nil
	}
	if i+1 < len(s.levels) {
		for _, next := range slices.Clone(s.members(s.levels[i+1].cell)) {
			if image := s.try(i+1, next); image != nil {
				return image
			}
		}
		return nil
	}
	image := make([]int, len(s.points))
	for place, p := range s.first {
		image[p] = s.points[place]
	}
	if s.steps += len(image); !s.graph.IsSymmetry(image) {
		return nil
	}
	return image
}

// sets is a union-find structure. An entry is its parent or, for a root, minus the size of its set.
type sets []int

func newSets(n int) sets { return slices.Repeat(sets{-1}, n) }

func (s sets) find(a int) int {
	for s[a] >= 0 {
		a = s[a]
	}
	return a
}

func (s sets) sizeOf(a int) int { return -s[s.find(a)] }

func (s sets) join(a, b int) {
	if a, b = s.find(a), s.find(b); a != b {
		if s[a] > s[b] {
			a, b = b, a
		}
		s[a], s[b] = s[a]+s[b], a
	}
}
