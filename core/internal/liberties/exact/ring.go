package exact

import (
	"slices"

	"goatlas/core/internal/frontier"
	"goatlas/core/internal/graph"
)

// ring describes an order whose rows a symmetry of the graph moves round in a ring, each to the
// next and the last to the first, as on a torus. The sweep may then assume that it starts at
// the row that suits it best.
type ring struct {
	width, rows int
	// turns are the symmetries that keep every row in place, each as the image of every column.
	turns [][]int
}

// findRing returns nil unless the order's rows, of the given width, form a ring.
func findRing(g graph.Graph, order []int, width int) *ring {
	if width < 1 || len(g)%width != 0 || len(g) < 3*width {
		return nil
	}
	r := &ring{width: width, rows: len(g) / width}
	isSymmetry := func(move func(x, y int) (int, int)) bool {
		image := make([]int, len(g))
		for i, p := range order {
			x, y := move(i%width, i/width)
			image[p] = order[y%r.rows*width+x]
		}
		return g.IsSymmetry(image)
	}
	straight := func(x, y int) (int, int) { return x, y + 1 }
	twisted := func(x, y int) (int, int) {
		if y == r.rows-1 {
			x = width - 1 - x
		}
		return x, y + 1
	}
	if !isSymmetry(straight) && !isSymmetry(twisted) {
		return nil
	}
	for shift := range width {
		for _, sign := range []int{1, width - 1} {
			turn := make([]int, width)
			for x := range turn {
				turn[x] = (sign*x + shift) % width
			}
			if isSymmetry(func(x, y int) (int, int) { return turn[x], y }) {
				r.turns = append(r.turns, turn)
			}
		}
	}
	return r
}

// limit is the most excess of the first points, out of a total. Share a group's excess out
// among its rows, and follow the running sum of each row's share less the average. Starting
// just after that sum's peak, no run of first rows has more than the average.
func (r *ring) limit(points, total int) int {
	rows := (points + r.width - 1) / r.width
	return min(total*rows/r.rows, total)
}

// isFirstRow reports whether the frontier after a stage is the whole first row. No point has
// been dropped, so slot x is column x.
func (r *ring) isFirstRow(st *stage) bool { return st.points == r.width && st.after.Width == r.width }

// turned lists the image of a row's stones under each turn, the least first.
func (r *ring) turned(stones frontier.Set) []frontier.Set {
	images := make([]frontier.Set, len(r.turns))
	for i, turn := range r.turns {
		for rest := stones; rest != 0; rest &= rest - 1 {
			images[i] |= 1 << turn[rest.First()]
		}
	}
	slices.Sort(images)
	return images
}

// dropTurned keeps, of the first rows that are turns of each other, only the least.
func (r *ring) dropTurned(st *stage, l *layer) {
	if r.isFirstRow(st) {
		l.filter(func(_ int, stones frontier.Set) bool { return r.turned(stones)[0] == stones })
	}
}
