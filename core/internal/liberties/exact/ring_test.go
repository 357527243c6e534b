package exact

import (
	"strconv"
	"testing"

	"goatlas/core/internal/frontier"
	"goatlas/core/internal/reference"
	"goatlas/core/internal/surface"
)

func TestWhichOrdersAreRings(t *testing.T) {
	// The number of turns by rows and by columns, or 0 for no ring.
	for kind, want := range map[surface.Kind][2]int{
		surface.Torus: {10, 14}, surface.Klein: {0, 2}, surface.Mobius: {0, 2}, surface.Cylinder: {0, 2},
		surface.Disk: {}, surface.Projective: {}, surface.Sphere: {}, surface.DoubleTorus: {},
	} {
		s, _ := surface.New(kind, 5, 7)
		var got [2]int
		for i := range got {
			if ring := planOf(s.Graph, frontier.Orders(s)[2*i]).ring; ring != nil {
				got[i] = len(ring.turns)
			}
		}
		if got != want {
			t.Errorf("%s: got %v turns, want %v", kind, got, want)
		}
	}
}

// The cheapest order is not always a ring, so this tries each one that is.
func TestRingsAgainstTheReferenceTable(t *testing.T) {
	checked := 0
	for _, row := range reference.Rows(t, "liberties.tsv") {
		s, _ := surface.New(row.Kind, row.Width, row.Height)
		liberties, _ := strconv.Atoi(row.Value)
		for _, order := range frontier.Orders(s) {
			plan, fewest := planOf(s.Graph, order), len(s.Points)-liberties
			if plan.ring == nil || plan.width > 14 || testing.Short() && plan.width > 10 {
				continue
			}
			checked++
			if got := proofAlone(plan, fewest); got != fewest {
				t.Errorf("%+v: the proof alone gets %d stones, want %d", row, got, fewest)
			}
		}
	}
	if checked < 200 {
		t.Errorf("only %d orders were checked", checked)
	}
}
