// Package lattice builds patches of the four regular lattices. Each has W columns and H rows
// of points, so that at one size they differ only in their links:
//
//	honeycomb    square    triangular    king
//	o─o o─o      o─o─o     o─o─o         o─o─o
//	│ │ │ │      │ │ │      ╲╱╲╱╲        │╳│╳│
//	o o─o o      o─o─o       o─o─o       o─o─o
package lattice

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"goatlas/core/internal/graph"
	"goatlas/core/internal/layout"
)

// Kind is one of the lattices.
type Kind struct {
	Name       string
	Neighbours int // of a point that is not on the rim
	// period is the number of columns and of rows after which the links repeat.
	period [2]int
	// steps lead from a point to its neighbours on the right and in the next row.
	steps func(x, y int) [][2]int
	// at places a point, so that the shortest links are 1 long.
	at func(x, y int) layout.Spot
}

var (
	right, down         = [2]int{1, 0}, [2]int{0, 1}
	downLeft, downRight = [2]int{-1, 1}, [2]int{1, 1}
	triangleHeight      = math.Sqrt(3) / 2
)

func onGrid(x, y int) layout.Spot { return layout.Spot{X: float64(x), Y: float64(y)} }

// Kinds run from the fewest neighbours to the most.
var Kinds = []Kind{
	{"honeycomb", 3, [2]int{2, 2},
		func(x, y int) [][2]int { return [][2]int{down, right}[:2-(x+y)%2] },
		func(x, y int) layout.Spot {
			return layout.Spot{X: 1.5*float64(x) + 0.5*float64(1-(x+y)%2), Y: triangleHeight * float64(y)}
		}},
	{"square", 4, [2]int{1, 1}, func(int, int) [][2]int { return [][2]int{right, down} }, onGrid},
	{"triangular", 6, [2]int{1, 2},
		func(_, y int) [][2]int { return [][2]int{right, down, {2*(y%2) - 1, 1}} },
		func(x, y int) layout.Spot {
			return layout.Spot{X: float64(x) + 0.5*float64(y%2), Y: triangleHeight * float64(y)}
		}},
	{"king", 8, [2]int{1, 1}, func(int, int) [][2]int { return [][2]int{right, down, downLeft, downRight} }, onGrid},
}

// Parse finds a lattice by its name, in any letter case.
func Parse(name string) (Kind, error) {
	for _, kind := range Kinds {
		if kind.Name == strings.ToLower(strings.TrimSpace(name)) {
			return kind, nil
		}
	}
	return Kind{}, fmt.Errorf("there is no lattice called %.40q: choose honeycomb, square, triangular or king", name)
}

// Point is a point's column and row, and its place in a drawing.
type Point struct {
	X, Y int
	At   layout.Spot
}

// Name is what a graph's text calls the point.
func (p Point) Name() string { return fmt.Sprintf("x%dy%d", p.X, p.Y) }

// Patch is a piece of a lattice.
type Patch struct {
	Graph   graph.Graph
	Points  []Point // those of the graph, row by row
	Removed []Point
}

// New builds a patch without some of its points, each given as a column and a row.
// On a torus, opposite sides are linked, so that no point is on a rim.
func New(kind Kind, width, height int, torus bool, without [][2]int) (Patch, error) {
	if torus {
		if err := kind.checkTorus(width, height); err != nil {
			return Patch{}, err
		}
	}
	const removed = -1
	numbers := make([]int, width*height)
	for _, point := range without {
		x, y := point[0], point[1]
		if x < 0 || x >= width || y < 0 || y >= height {
			return Patch{}, fmt.Errorf("there is no point %d,%d to leave out: the points run from 0,0 to %d,%d", x, y, width-1, height-1)
		}
		numbers[y*width+x] = removed
	}
	var patch Patch
	for cell := range numbers {
		x, y := cell%width, cell/width
		point := Point{x, y, kind.at(x, y)}
		if numbers[cell] == removed {
			patch.Removed = append(patch.Removed, point)
		} else {
			numbers[cell], patch.Points = len(patch.Points), append(patch.Points, point)
		}
	}
	if len(patch.Points) == 0 {
		return Patch{}, errors.New("every point is left out: a lattice needs at least one")
	}
	var links [][2]int
	for p, point := range patch.Points {
		for _, step := range kind.steps(point.X, point.Y) {
			x, y := point.X+step[0], point.Y+step[1]
			if torus {
				x, y = (x+width)%width, y%height
			}
			if x >= 0 && x < width && y < height && numbers[y*width+x] != removed {
				links = append(links, [2]int{p, numbers[y*width+x]})
			}
		}
	}
	patch.Graph = graph.New(len(patch.Points), links)
	return patch, nil
}

// checkTorus refuses a size at which some point would not have all its neighbours.
func (k Kind) checkTorus(width, height int) error {
	switch {
	case min(width, height) < 3:
		return errors.New("on a torus a lattice needs sides of at least 3, or some neighbours would be the same point")
	case width%k.period[0] != 0:
		return fmt.Errorf("on a torus the %s lattice needs an even number of columns, or its sides would not meet", k.Name)
	case height%k.period[1] != 0:
		return fmt.Errorf("on a torus the %s lattice needs an even number of rows, or its sides would not meet", k.Name)
	}
	return nil
}
