package count

import (
	"flag"
	"fmt"
	"math/big"
	"slices"
	"testing"

	"goatlas/core/internal/graph"
	"goatlas/core/internal/known"
	"goatlas/core/internal/surface"
)

var records = flag.Bool("records", false, "hold our largest known values to Burnside's lemma")

func after(first, second []int) []int {
	both := make([]int, len(first))
	for p := range both {
		both[p] = second[first[p]]
	}
	return both
}

// groupOf lists the symmetries of a square board. Those that exchange a double torus's two tori are
// left out, since their quotients are as hard to count as the board.
func groupOf(s *surface.Surface) (group [][]int) {
	generators := slices.DeleteFunc(s.Symmetries(), func(image []int) bool { return !s.IsPole(image[0]) && s.Points[image[0]].X >= s.Width })
	diagonal := make([]int, len(s.Points))
	for p, at := range s.Points {
		diagonal[p], _ = s.Index(at.X/s.Width*s.Width+at.Y, at.X%s.Width)
	}
	if s.Kind != surface.Sphere && s.Graph.IsSymmetry(diagonal) {
		generators = append(generators, diagonal)
	}
	group, seen := generators[:1:1], map[string]bool{fmt.Sprint(generators[0]): true}
	for i := 0; i < len(group); i++ {
		for _, g := range generators {
			if next := after(group[i], g); !seen[fmt.Sprint(next)] {
				group, seen[fmt.Sprint(next)] = append(group, next), true
			}
		}
	}
	return group
}

// quotient has a point for each orbit. Its legal positions are those that the symmetry leaves alone.
func quotient(g graph.Graph, symmetry []int) graph.Graph {
	orbit, orbits := slices.Repeat([]int{-1}, len(g)), 0
	for p := range g {
		if orbit[p] < 0 {
			for q := p; orbit[q] < 0; q = symmetry[q] {
				orbit[q] = orbits
			}
			orbits++
		}
	}
	var links [][2]int
	for p := range g {
		for _, q := range g[p] {
			links = append(links, [2]int{orbit[p], orbit[q]})
		}
	}
	return graph.New(orbits, links)
}

// The positions that each symmetry leaves alone add up to a multiple of the number of symmetries.
// The identity leaves them all alone, so this tests the count's remainder.
func TestKnownCountsObeyBurnsidesLemma(t *testing.T) {
	for _, row := range known.Rows() {
		if row.Kind == surface.Disk || row.Width != row.Height || row.Width > 9 || row.Width > 6 && !*records {
			continue
		}
		s, _ := surface.New(row.Kind, row.Width, row.Height)
		group := groupOf(s)
		sum, _ := new(big.Int).SetString(row.Legal, 10)
		fixed := map[string]*big.Int{} // conjugate symmetries leave equally many alone
		for _, symmetry := range group[1:] {
			if fixed[fmt.Sprint(symmetry)] == nil {
				result, err := Run(t.Context(), Job{Graph: quotient(s.Graph, symmetry), Method: Auto})
				if err != nil {
					t.Fatal(err)
				}
				for _, g := range group {
					conjugate := make([]int, len(g))
					for p := range g {
						conjugate[g[p]] = g[symmetry[p]]
					}
					fixed[fmt.Sprint(conjugate)] = result.Legal
				}
			}
			sum.Add(sum, fixed[fmt.Sprint(symmetry)])
		}
		t.Logf("%s %d: %d symmetries", row.Kind, row.Width, len(group))
		if sum.Mod(sum, big.NewInt(int64(len(group)))); sum.Sign() != 0 || len(group) < 8 {
			t.Errorf("the %s of side %d leaves %v over, among %d symmetries", row.Kind, row.Width, sum, len(group))
		}
	}
}
