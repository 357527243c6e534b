package surface

import (
	"fmt"
	"math"
	"slices"
	"testing"
)

const touching = 1e-6

func eachMesh(t *testing.T, check func(t *testing.T, s *Surface, m *Mesh)) {
	sizes := [][2]int{{1, 1}, {3, 3}, {9, 9}, {10, 4}}
	if !testing.Short() {
		sizes = append(sizes, [][2]int{{2, 2}, {1, 52}, {52, 1}, {3, 52}, {26, 3}, {26, 51}}...)
	}
	for _, kind := range Kinds {
		for _, size := range sizes {
			if s, err := New(kind, size[0], size[1]); err == nil {
				t.Run(fmt.Sprint(kind, size), func(t *testing.T) { check(t, s, s.Mesh()) })
			}
		}
	}
}

func TestFlatMeshIsTheFlatBoard(t *testing.T) {
	eachMesh(t, func(t *testing.T, s *Surface, m *Mesh) {
		places := m.Places(0)
		first, arm := m.Points[0], m.Arms[0][Right]
		end := arm[len(arm)-1]
		cell := (places[end].X - places[first].X) / (m.Charts[end].X - m.Charts[first].X)
		for p, v := range m.Points {
			want := places[first].plus(Vec{s.Spot(p).X, -s.Spot(p).Y, 0}.times(cell))
			if !(cell > 0 && places[v].Distance(want) < 1e-4) {
				t.Fatalf("point %v is at %v, not %v", s.Points[p], places[v], want)
			}
		}
	})
}

func TestGluedPointsMeet(t *testing.T) {
	eachMesh(t, func(t *testing.T, s *Surface, m *Mesh) {
		places := m.Places(1)
		tip := func(port Port) Vec {
			if s.IsPole(port.Point) {
				return places[m.Points[port.Point]]
			}
			arm := m.Arms[port.Point][port.Slot]
			return places[arm[len(arm)-1]]
		}
		for _, link := range s.Links {
			if gap := tip(link.From).Distance(tip(link.To)); !(gap < touching) {
				t.Errorf("the halves of %+v end %g apart", link, gap)
			}
		}
		for p, v := range m.Points {
			for _, other := range m.Points[:p] {
				if places[v].Distance(places[other]) < 1e-4 {
					t.Fatalf("point %v lies on another", s.Points[p])
				}
			}
		}
	})
}

type edge [2]int

func edgeUses(triangles [][3]int, name func(int) int) (uses map[edge]int, faces int) {
	uses = map[edge]int{}
	for _, triangle := range triangles {
		a, b, c := name(triangle[0]), name(triangle[1]), name(triangle[2])
		if a != b && b != c && c != a {
			faces++
			for _, e := range []edge{{a, b}, {b, c}, {c, a}} {
				uses[edge{min(e[0], e[1]), max(e[0], e[1])}]++
			}
		}
	}
	return uses, faces
}

type partition []int

func newPartition(size int) partition {
	sets := make(partition, size)
	for i := range sets {
		sets[i] = i
	}
	return sets
}

func (sets partition) find(i int) int {
	for sets[i] != i {
		sets[i] = sets[sets[i]]
		i = sets[i]
	}
	return i
}

// The mesh is welded where its rims touch in space. Only the cross-cap, whose seam
// lies on the line where it passes through itself, needs to be told which to join.
func TestClosedMeshHasTheSurfacesTopology(t *testing.T) {
	eachMesh(t, func(t *testing.T, s *Surface, m *Mesh) {
		if testing.Short() && s.Width != 9 {
			return
		}
		places, welds := m.Places(1), newPartition(len(m.Charts))
		cut, _ := edgeUses(m.Triangles, welds.find)
		var rim []int
		for e, uses := range cut {
			if uses == 1 {
				rim = append(rim, e[:]...)
			}
		}
		slices.Sort(rim)
		rim = slices.Compact(rim)
		for i, a := range rim {
			for _, b := range rim[:i] {
				opposite := math.Abs(m.Charts[a].X+m.Charts[b].X-float64(s.Width-1))+math.Abs(m.Charts[a].Y+m.Charts[b].Y-float64(s.Height-1)) < touching
				if places[a].Distance(places[b]) < touching && (opposite || s.Kind != Projective) {
					welds[welds.find(a)] = welds.find(b)
				}
			}
		}
		edges, faces := edgeUses(m.Triangles, welds.find)
		joined, open := newPartition(len(places)), false
		for e, uses := range edges {
			joined[joined.find(e[0])] = joined.find(e[1])
			open = open || uses != 2
		}
		vertices, pieces := 0, 0
		for v := range places {
			if welds.find(v) == v {
				vertices++
				if joined.find(v) == v {
					pieces++
				}
			}
		}
		if euler := vertices - len(edges) + faces; euler != s.EulerCharacteristic() || pieces != 1 {
			t.Errorf("Euler characteristic %d in %d pieces, want %d in one", euler, pieces, s.EulerCharacteristic())
		}
		if want := s.description.TopBottom == Edge; open != want {
			t.Errorf("has a rim: %v, want %v", open, want)
		}
	})
}

// These two have the most cells across the picture. In one 500 px wide, a room of 0.055 is a stone of about 24 px.
func TestStonesAreLargeEnoughToRead(t *testing.T) {
	for kind, least := range map[Kind]float64{Mobius: 0.055, DoubleTorus: 0.07} {
		s, _ := New(kind, 9, 9)
		m := s.Mesh()
		rooms := slices.Sorted(slices.Values(m.Rooms(m.Places(1), 1)))
		if median := rooms[len(rooms)/2]; median < least {
			t.Errorf("%s: the median stone has a radius of only %g", kind, median)
		}
	}
}

// The page blends frames a fortieth apart.
func TestBendingNeitherJumpsNorCollapses(t *testing.T) {
	if testing.Short() {
		t.Skip("slow under wasm")
	}
	for _, kind := range Kinds {
		s, _ := New(kind, 9, 9)
		m := s.Mesh()
		before := m.Places(0)
		for step := 1; step <= 40; step++ {
			bend := float64(step) / 40
			places := m.Places(bend)
			for v := range places {
				if moved := places[v].Distance(before[v]); !(moved < 0.25) {
					t.Fatalf("%s: a vertex moves %g on the way to %g", kind, moved, bend)
				}
			}
			if least := slices.Min(m.Rooms(places, bend)); least < 0.01 {
				t.Errorf("%s at %g: a stone has a radius of only %g", kind, bend, least)
			}
			before = places
		}
	}
}

// The holes of the posed surfaces face the viewer. A loop goes round a hole if it
// links the line of sight through it, and through the hole if it links the tube's core.
func TestRowsGoThroughTheHolesAndColumnsRound(t *testing.T) {
	for _, kind := range []Kind{Torus, DoubleTorus} {
		s, _ := New(kind, 9, 9)
		m := s.Mesh()
		places := m.Places(1)
		line := func(has func(Point) bool, back, forth Side) (loop [][2]Vec) {
			for p, point := range s.Points {
				for _, side := range []Side{back, forth} {
					for i, arm := 1, m.Arms[p][side]; has(point) && i < len(arm); i++ {
						piece := [2]Vec{places[arm[i-1]], places[arm[i]]}
						// The second sheet is the first one's mirror image, so a joined loop runs through it backwards.
						if (side == back) != (point.X >= 9) {
							piece[0], piece[1] = piece[1], piece[0]
						}
						loop = append(loop, piece)
					}
				}
			}
			return loop
		}
		row := func(y int) [][2]Vec { return line(func(p Point) bool { return p.Y == y }, Left, Right) }
		column := func(x int) [][2]Vec { return line(func(p Point) bool { return p.X%9 == x }, Top, Bottom) }
		for sheet := range s.Sheets() {
			var core []Vec
			var centre Vec
			for y := range 9 {
				var middle Vec
				count := 0.0
				for v, chart := range m.Charts {
					if chart.Y == float64(y) && (chart.X > 10) == (sheet == 1) {
						middle, count = middle.plus(places[v]), count+1
					}
				}
				core = append(core, middle.times(1/count))
				centre = centre.plus(core[y].times(1.0 / 9))
			}
			sight := []Vec{centre.plus(Vec{0, 0, -9}), centre.plus(Vec{0, 0, 9}), centre.plus(Vec{0, 99, 0})}
			for _, i := range []int{1, 4} {
				got := [4]int{linking(column(i), sight), linking(column(i), core), linking(row(i), sight), linking(row(i), core)}
				if got != [4]int{1, 0, 0, 1} {
					t.Errorf("%s, hole %d: column %d goes round it and through it %v times, and that row %v", kind, sheet, i, got[:2], got[2:])
				}
			}
		}
	}
}

// linking is the unsigned linking number of a loop with a polygon, by Gauss's integral.
func linking(loop [][2]Vec, polygon []Vec) int {
	sum := 0.0
	for i, from := range polygon {
		side := polygon[(i+1)%len(polygon)].plus(from.times(-1))
		steps := math.Ceil(side.Distance(Vec{}) / 0.1)
		b := side.times(1 / steps)
		for step := 0.5; step < steps; step++ {
			for _, piece := range loop {
				a := piece[1].plus(piece[0].times(-1))
				r := piece[0].plus(a.times(0.5)).plus(from.plus(b.times(step)).times(-1))
				d := r.Distance(Vec{})
				sum += (r.X*(a.Y*b.Z-a.Z*b.Y) + r.Y*(a.Z*b.X-a.X*b.Z) + r.Z*(a.X*b.Y-a.Y*b.X)) / (d * d * d)
			}
		}
	}
	return int(math.Round(math.Abs(sum) / (4 * math.Pi)))
}

func BenchmarkPlaces(b *testing.B) {
	for _, kind := range Kinds {
		s, _ := New(kind, 9, 9)
		m := s.Mesh()
		b.Run(string(kind), func(b *testing.B) {
			for b.Loop() {
				m.Places(1)
			}
		})
	}
}
