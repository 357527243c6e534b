package oeis

import (
	"slices"

	"goatlas/core/internal/graph"
	"goatlas/core/internal/surface"
)

// Family is a kind of graph that some entry is about.
type Family int

const (
	Grid         Family = iota // a path is a grid with a side of 1
	Cycle                      // of three points or more, unless it is glued from a line
	King                       // a square grid with its diagonals
	AllConnected               // every connected graph of so many points, taken together
)

// Shape is a member of a family. Where one number describes it, both sides are that number.
type Shape struct {
	Family      Family
	Short, Long int
}

func grid(width, height int) Shape { return Shape{Grid, min(width, height), max(width, height)} }

// OfSurface gives the shapes of a board. Gluing a short side may add no link, or close a cycle.
func OfSurface(kind surface.Kind, width, height int) []Shape {
	if kind == surface.Disk {
		return []Shape{grid(width, height)}
	}
	if min(width, height) > 2 {
		return nil
	}
	board, err := surface.New(kind, width, height)
	if err != nil {
		return nil
	}
	shapes, sides := OfGraph(board.Graph), kind.Describe()
	if n := len(board.Graph); n <= 2 && (height == 1 || sides.TopBottom != surface.Edge) {
		shapes = append(shapes, Shape{Cycle, n, n})
	}
	return shapes
}

// OfGraph gives the shapes of a graph, however its points are numbered. The cycle of four points has two.
func OfGraph(g graph.Graph) (shapes []Shape) {
	n := len(g)
	if !IsConnected(g) {
		return nil
	}
	byDegree := map[int][]int{}
	for p, neighbours := range g {
		byDegree[len(neighbours)] = append(byDegree[len(neighbours)], p)
	}
	switch {
	case len(byDegree[2]) == n:
		shapes = append(shapes, Shape{Cycle, n, n})
	case n == 1 || len(byDegree[1]) == 2 && len(byDegree[2]) == n-2:
		return []Shape{grid(1, n)}
	}
	if shape, found := asGrid(g, fromCorners(g, byDegree[2])); found {
		shapes = append(shapes, shape)
	}
	if shape, found := asKing(g, fromCorners(g, byDegree[3])); found {
		shapes = append(shapes, shape)
	}
	return shapes
}

// IsConnected reports whether the graph is in one piece.
func IsConnected(g graph.Graph) bool { return len(g) > 0 && slices.Max(g.Distances([]int{0})) < len(g) }

// corner is a point, with every point's distance from it.
type corner struct {
	point     int
	distances []int
}

// fromCorners returns nil unless there are four.
func fromCorners(g graph.Graph, points []int) (corners []corner) {
	if len(points) != 4 {
		return nil
	}
	for _, p := range points {
		corners = append(corners, corner{p, g.Distances([]int{p})})
	}
	return corners
}

// asGrid places each point by its distances from the two top corners, x+y and width-1-x+y.
func asGrid(g graph.Graph, corners []corner) (Shape, bool) {
	for i := 1; i < len(corners); i++ {
		left, right := corners[0], corners[i]
		width := left.distances[right.point] + 1
		height := len(g) / width
		place := func(p int) (x, y int) {
			y = (left.distances[p] + right.distances[p] - width + 1) / 2
			return left.distances[p] - y, y
		}
		if g.Links() == 2*width*height-width-height && fits(g, width, height, 1, place) {
			return grid(width, height), true
		}
	}
	return Shape{}, false
}

// asKing places each point by its distances from opposite corners. Those of one pair differ by
// x+y-(side-1), and those of the other by y-x.
func asKing(g graph.Graph, corners []corner) (Shape, bool) {
	for i := 1; i < len(corners); i++ {
		first, opposite, right, below := corners[0], corners[i], corners[i%3+1], corners[(i+1)%3+1]
		side := first.distances[opposite.point] + 1
		place := func(p int) (x, y int) {
			sum, difference := first.distances[p]-opposite.distances[p]+side-1, right.distances[p]-below.distances[p]
			return (sum - difference) / 2, (sum + difference) / 2
		}
		if g.Links() == 2*(side-1)*(2*side-1) && fits(g, side, side, 2, place) {
			return Shape{King, side, side}, true
		}
	}
	return Shape{}, false
}

// fits reports whether the points fill a rectangle, with no link's squared length over the longest.
func fits(g graph.Graph, width, height, longest int, place func(p int) (x, y int)) bool {
	if len(g) != width*height {
		return false
	}
	taken := make([]bool, len(g))
	for p, neighbours := range g {
		x, y := place(p)
		if x < 0 || x >= width || y < 0 || y >= height || taken[y*width+x] {
			return false
		}
		taken[y*width+x] = true
		for _, q := range neighbours {
			if u, v := place(q); (u-x)*(u-x)+(v-y)*(v-y) > longest {
				return false
			}
		}
	}
	return true
}
