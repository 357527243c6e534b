package exact

import (
	"context"
	"flag"
	"fmt"
	"slices"
	"testing"

	"goatlas/core/internal/frontier"
	"goatlas/core/internal/surface"
)

var largest = flag.Bool("largest", false, "check the largest proven values, which takes minutes")

// TestLargestValues proves values of docs/liberties.md again, in other ways than Choose picks.
func TestLargestValues(t *testing.T) {
	if !*largest {
		t.Skip("needs -largest")
	}
	noRing := func(p *Plan) { p.ring = nil }
	noTurns := func(p *Plan) { p.ring.turns = nil }
	noShares := func(p *Plan) { p.ring.rows = 1 }
	const byRows, inwards, outwards = 0, 1, 2
	for _, c := range []struct {
		kind                   surface.Kind
		side, liberties, order int
		change                 func(*Plan)
	}{
		{surface.Torus, 9, 51, inwards, noRing},
		{surface.Klein, 9, 53, inwards, noRing},
		{surface.Mobius, 9, 52, inwards, noRing},
		{surface.Projective, 9, 52, outwards, noRing},
		{surface.Torus, 10, 63, byRows, noTurns},
		{surface.Torus, 10, 63, byRows, noShares},
		{surface.Klein, 10, 64, inwards, noRing},
		{surface.Mobius, 10, 63, byRows, noRing},
		{surface.Projective, 10, 64, outwards, noRing},
	} {
		t.Run(fmt.Sprint(c.kind, c.side), func(t *testing.T) {
			s, _ := surface.New(c.kind, c.side, c.side)
			orders := frontier.Orders(s)
			orders[outwards] = slices.Clone(orders[inwards])
			slices.Reverse(orders[outwards])
			plan, stones := planOf(s.Graph, orders[c.order]), len(s.Points)-c.liberties
			if !withinReach(s.Graph, plan.order, frontier.MaxWidth) {
				t.Fatalf("the order has a frontier of %d", plan.width)
			}
			c.change(plan)
			search := searchFrom(plan, stones)
			if err := search.prove(context.Background()); err != nil || len(search.best) != stones {
				t.Errorf("got the better group %v and the error %v", search.best, err)
			}
		})
	}

	// These have no second order within reach. A proof that pruned too much would miss the group.
	for kind, liberties := range map[surface.Kind]int{surface.Cylinder: 145, surface.Sphere: 154} {
		t.Run(fmt.Sprint(kind, 15), func(t *testing.T) {
			s, _ := surface.New(kind, 15, 15)
			stones := len(s.Points) - liberties
			if got := proofAlone(planOf(s.Graph, frontier.Orders(s)[byRows]), stones); got != stones {
				t.Errorf("the proof alone gets %d stones, want %d", got, stones)
			}
		})
	}
}
