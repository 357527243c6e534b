package opponent

import (
	"slices"

	"goatlas/core/internal/surface"
)

// point is an index in the surface's points, or one of the two values below.
type point = int16

const (
	pass    point = -1
	nowhere point = -2
)

// geometry is what the search knows of a surface.
type geometry struct {
	neighbours [][]point
	diagonals  [][]point // across a square face
	around     [][]point // both
	// rings lists the eight points round each one, starting with a neighbour. Those beyond a hard edge
	// are the number of points. A point that is not in the midst of squares has no ring.
	rings   [][]point
	inRings [][]ringPlace // where each point stands in the rings of others
	height  []int         // the links to the nearest hard edge, or the number of points if there is none
	keys    [][3]uint64
}

// ringPlace is two bits in the code of a point's ring.
type ringPlace struct {
	centre point
	shift  uint8
}

func newGeometry(s *surface.Surface) *geometry {
	n := len(s.Points)
	g := &geometry{
		neighbours: make([][]point, n), diagonals: make([][]point, n), around: make([][]point, n),
		rings: make([][]point, n), inRings: make([][]ringPlace, n+1), keys: make([][3]uint64, n),
	}
	corners := make([][][3]point, n) // for each square at a point: a neighbour, the far corner and another neighbour
	for _, face := range s.Faces() {
		var square []point
		for _, step := range face {
			if from, _ := s.Ends(step); !slices.Contains(square, point(from.Point)) {
				square = append(square, point(from.Point))
			}
		}
		for i := 0; len(face) == 4 && len(square) == 4 && i < 4; i++ {
			corners[square[i]] = append(corners[square[i]], [3]point{square[(i+1)%4], square[(i+2)%4], square[(i+3)%4]})
		}
	}
	g.height = s.Graph.Distances(slices.Concat(s.Edges()...))
	keys := random(1)
	for p := range n {
		for _, q := range s.Graph[p] {
			g.neighbours[p] = append(g.neighbours[p], point(q))
		}
		for _, corner := range corners[p] {
			if !slices.Contains(g.diagonals[p], corner[1]) && !slices.Contains(g.neighbours[p], corner[1]) {
				g.diagonals[p] = append(g.diagonals[p], corner[1])
			}
		}
		g.around[p] = slices.Concat(g.neighbours[p], g.diagonals[p])
		g.rings[p] = ringOf(corners[p], len(g.neighbours[p]), g.height[p] == 0, point(n))
		for i, q := range g.rings[p] {
			g.inRings[q] = append(g.inRings[q], ringPlace{point(p), uint8(14 - 2*i)})
		}
		g.keys[p] = [3]uint64{0, keys.next(), keys.next()}
	}
	return g
}

// ringOf chains the squares at a point: four inside the board, two on a side and one in a corner.
func ringOf(squares [][3]point, neighbours int, onEdge bool, beyond point) []point {
	if n := len(squares); !(n == 4 && neighbours == 4 || onEdge && (n == 1 || n == 2) && neighbours == n+1) {
		return nil
	}
	ring, rest := slices.Clone(squares[0][:]), slices.Clone(squares[1:])
	for turned := false; len(rest) > 0; {
		end := ring[len(ring)-1]
		i := slices.IndexFunc(rest, func(square [3]point) bool { return square[0] == end || square[2] == end })
		switch {
		case i >= 0:
			ring, rest = append(ring, rest[i][1], rest[i][0]+rest[i][2]-end), slices.Delete(rest, i, i+1)
		case turned:
			return nil
		default:
			slices.Reverse(ring)
			turned = true
		}
	}
	for len(ring) < 8 {
		ring = append(ring, beyond)
	}
	return ring[:8]
}

// random is the generator SplitMix64.
type random uint64

func (r *random) next() uint64 {
	*r += 0x9e3779b97f4a7c15
	x := uint64(*r)
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

func (r *random) below(n int) int { return int(r.next() >> 32 * uint64(n) >> 32) }

func (r *random) chance(percent int) bool { return r.below(100) < percent }
