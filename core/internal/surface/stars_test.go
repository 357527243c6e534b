package surface

import (
	"fmt"
	"testing"
)

func TestStarsAreWhereAGobanHasThem(t *testing.T) {
	for _, c := range []struct {
		kind          Kind
		width, height int
		want          string
	}{
		{Disk, 19, 19, "[{3 3} {9 3} {15 3} {3 9} {9 9} {15 9} {3 15} {9 15} {15 15}]"},
		{Disk, 13, 13, "[{3 3} {9 3} {6 6} {3 9} {9 9}]"},
		{Disk, 9, 9, "[{2 2} {6 2} {4 4} {2 6} {6 6}]"},
		{Disk, 8, 8, "[{2 2} {5 2} {2 5} {5 5}]"},
		{Disk, 15, 8, "[{3 2} {7 2} {11 2} {3 5} {7 5} {11 5}]"},
		{Disk, 5, 5, "[{2 2}]"},
		{Disk, 19, 3, "[]"},
		{Disk, 1, 1, "[]"},
		{Cylinder, 19, 19, "[]"},
		{Torus, 9, 9, "[]"},
	} {
		s, _ := New(c.kind, c.width, c.height)
		var stars []Point
		for _, p := range s.Stars() {
			stars = append(stars, s.Points[p])
		}
		if got := fmt.Sprint(stars); got != c.want {
			t.Errorf("%s %d×%d has stars at %s, want %s", c.kind, c.width, c.height, got, c.want)
		}
	}
}
