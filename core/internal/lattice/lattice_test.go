package lattice

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"goatlas/core/internal/surface"
)

func patch(t *testing.T, kind Kind, width, height int, torus bool, without ...[2]int) Patch {
	t.Helper()
	p, err := New(kind, width, height, torus, without)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestEveryPointOfATorusHasAllItsNeighbours(t *testing.T) {
	for _, kind := range Kinds {
		built := 0
		for size := range 8 * 8 {
			p, err := New(kind, size%8+1, size/8+1, true, nil)
			if err == nil {
				built++
			}
			if slices.ContainsFunc(p.Graph, func(next []int) bool { return len(next) != kind.Neighbours }) {
				t.Errorf("%s %d×%d: %v", kind.Name, size%8+1, size/8+1, p.Graph)
			}
		}
		if want := map[string]int{"honeycomb": 9, "square": 36, "triangular": 18, "king": 36}[kind.Name]; built != want {
			t.Errorf("%s has %d tori with sides up to 8, want %d", kind.Name, built, want)
		}
	}
}

// The drawing is a second definition: neighbours are the points 1 apart, or for a king at most √2.
func TestNeighboursAreTheNearestPoints(t *testing.T) {
	for _, kind := range Kinds {
		reach := 1.001
		if kind.Name == "king" {
			reach = 1.415
		}
		p := patch(t, kind, 6, 5, false, [2]int{2, 2}, [2]int{5, 0}, [2]int{2, 2})
		if len(p.Points) != 28 || len(p.Removed) != 2 {
			t.Fatalf("%s keeps %d points and removes %d", kind.Name, len(p.Points), len(p.Removed))
		}
		for i, a := range p.Points {
			for j, b := range p.Points[:i] {
				apart := math.Hypot(a.At.X-b.At.X, a.At.Y-b.At.Y)
				if apart < 0.999 || p.Graph.Linked(i, j) != (apart < reach) {
					t.Errorf("%s: %s and %s are %.3f apart, and linked is %v", kind.Name, a.Name(), b.Name(), apart, p.Graph.Linked(i, j))
				}
			}
		}
	}
}

func TestTheSquareLatticeIsTheDiskAndTheTorus(t *testing.T) {
	for name, torus := range map[surface.Kind]bool{surface.Disk: false, surface.Torus: true} {
		s, err := surface.New(name, 5, 3)
		if got := patch(t, Kinds[1], 5, 3, torus).Graph; err != nil || !reflect.DeepEqual(got, s.Graph) {
			t.Errorf("%s: got %v, %v", name, got, err)
		}
	}
}
