package layout_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"goatlas/core/internal/graph"
	"goatlas/core/internal/lattice"
	"goatlas/core/internal/layout"
)

func apart(a, b layout.Spot) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }

func TestAPlaneLatticeComesOutUntangled(t *testing.T) {
	for _, kind := range lattice.Kinds[:3] {
		patch, _ := lattice.New(kind, 6, 5, false, nil)
		spots := layout.Place(patch.Graph)
		for p := range spots {
			for q := range p {
				if d := apart(spots[p], spots[q]); patch.Graph.Linked(p, q) != (d < 1.3) {
					t.Errorf("%s: points %d and %d are %.2f apart", kind.Name, p, q, d)
				}
			}
		}
	}
}

func TestNoStonesOverlapAndTheDrawingRepeats(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, size := range [][2]int{{1, 0}, {2, 0}, {2, 9}, {9, 0}, {12, 400}, {40, 25}, {120, 900}} {
		links := make([][2]int, size[1])
		for i := range links {
			links[i] = [2]int{random.IntN(size[0]), random.IntN(size[0])}
		}
		g := graph.New(size[0], links)
		spots := layout.Place(g)
		if len(spots) != len(g) || !slices.Equal(spots, layout.Place(g)) {
			t.Fatalf("%v: %d spots, or another drawing the second time", size, len(spots))
		}
		room := 1 + 3*math.Sqrt(float64(len(g)))
		for p, spot := range spots {
			overlaps := slices.ContainsFunc(spots[:p], func(other layout.Spot) bool { return apart(spot, other) < 0.999 })
			if overlaps || !(min(spot.X, spot.Y) >= 0 && max(spot.X, spot.Y) < room) {
				t.Errorf("%v: point %d is at %v, overlapping: %v", size, p, spot, overlaps)
			}
		}
	}
}
