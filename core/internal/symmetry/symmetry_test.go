package symmetry

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"goatlas/core/internal/graph"
	"goatlas/core/internal/reference"
	"goatlas/core/internal/surface"
)

// extensions counts the symmetries that begin with the given images, by trying every next one.
func extensions(g graph.Graph, image []int) (count int) {
	p := len(image)
	if p == len(g) {
		return 1
	}
	for q := range g {
		fits := !slices.Contains(image, q)
		for earlier, itsImage := range image {
			fits = fits && g.Linked(p, earlier) == g.Linked(q, itsImage)
		}
		if fits {
			count += extensions(g, append(image, q))
		}
	}
	return count
}

func TestGroupsMatchBruteForce(t *testing.T) {
	reference.Check(t, func(t *rapid.T) {
		g, _ := reference.SymmetricGraph(t, 8)
		want := extensions(g, nil)
		group, err := Of(g)
		if want > Most && errors.Is(err, ErrTooMany) {
			return
		}
		if err != nil || group.Order() != want {
			t.Fatalf("%v: got %v, %v; want %d", g, group, err, want)
		}
		distinct, inKinds := map[string]bool{}, 1
		for symmetry := range want {
			if image := group.Image(symmetry); g.IsSymmetry(image) {
				distinct[fmt.Sprint(image)] = true
			}
		}
		for _, kind := range group.Kinds() {
			inKinds += kind.Size
		}
		if len(distinct) != want || inKinds != want {
			t.Fatalf("%v: %d distinct and %d in kinds; want %d", g, len(distinct), inKinds, want)
		}
	})
}

func board(kind surface.Kind, width, height int) graph.Graph {
	s, _ := surface.New(kind, width, height)
	return s.Graph
}

// cayley links the points of a 4×4 torus that differ by one of the moves. Each point of the result has
// six neighbours, and each two share two, so counting links tells none apart.
func cayley(first int, moves ...[2]int) (links [][2]int) {
	for p := range 16 {
		for _, move := range moves {
			links = append(links, [2]int{first + p, first + (p+move[0])%4 + (p/4+move[1])%4*4})
		}
	}
	return links
}

func TestOrdersAndKinds(t *testing.T) {
	shrikhande, rooks := cayley(0, [2]int{1, 0}, [2]int{0, 1}, [2]int{1, 1}), cayley(0, [2]int{1, 0}, [2]int{2, 0}, [2]int{0, 1}, [2]int{0, 2})
	for name, c := range map[string]struct {
		graph        graph.Graph
		order, kinds int
	}{
		"one point":              {graph.New(1, nil), 1, 0},
		"seven isolated points":  {graph.New(7, nil), 5040, 14}, // the partitions of 7, less the identity's
		"the 19×19 disk":         {board(surface.Disk, 19, 19), 8, 4},
		"a cycle at the limit":   {board(surface.Torus, 1, 5000), 10_000, 19 + 2}, // its divisors but one, and two sorts of mirror
		"Shrikhande's graph":     {graph.New(16, shrikhande), 192, -1},
		"the 4×4 rook's graph":   {graph.New(16, rooks), 1152, 19},
		"the 41×41 Klein bottle": {board(surface.Klein, 41, 41), 164, -1},
	} {
		group, err := Of(c.graph)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if kinds := len(group.Kinds()); group.Order() != c.order || c.kinds >= 0 && kinds != c.kinds {
			t.Errorf("%s has %d symmetries of %d kinds", name, group.Order(), kinds)
		}
	}
}

func TestTooManySymmetries(t *testing.T) {
	var complete [][2]int
	for p := range 20 * 20 {
		complete = append(complete, [2]int{p / 20, p % 20})
	}
	for _, g := range []graph.Graph{graph.New(20, complete), graph.New(20_000, nil), board(surface.Torus, 1, 5001), board(surface.Torus, 52, 52)} {
		if _, err := Of(g); !errors.Is(err, ErrTooMany) {
			t.Errorf("a graph of %d points: got %v", len(g), err)
		}
	}
}

func TestClassesOfTheSmallestSquare(t *testing.T) {
	g := board(surface.Disk, 2, 2)
	group, _ := Of(g)
	var sizes, swapped []int
	for _, class := range Classes(g, group) {
		sizes, swapped = append(sizes, len(class.Members)), append(swapped, class.Swapped)
	}
	if got := fmt.Sprint(sizes, swapped); got != "[1 4 4 4 4 8 2 2 4 4 4 8 8] [0 2 1 4 3 5 7 6 8 10 9 12 11]" {
		t.Error(got)
	}
}
