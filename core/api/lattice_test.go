package api

import (
	"reflect"
	"strings"
	"testing"
)

func TestCountsOfSmallLattices(t *testing.T) {
	for _, c := range []struct {
		request LatticeRequest
		legal   string
	}{
		{LatticeRequest{Lattice: "honeycomb", Width: 1, Height: 1}, "1"},
		{LatticeRequest{Lattice: "honeycomb", Width: 2, Height: 1}, "5"},
		{LatticeRequest{Lattice: "honeycomb", Width: 2, Height: 3}, "449"}, // a hexagon: OEIS A327821
		{LatticeRequest{Lattice: "Square", Width: 3, Height: 4}, "321689"},
		{LatticeRequest{Lattice: "square", Width: 3, Height: 3, Without: [][2]int{{1, 0}, {1, 1}, {1, 2}}}, "225"}, // two rows of 3: 15²
		{LatticeRequest{Lattice: "triangular", Width: 2, Height: 2}, "61"},                                         // 81, less 16 full ones and 2·2 with a tip cut off
		{LatticeRequest{Lattice: "king", Width: 2, Height: 2}, "65"},                                               // all are neighbours: 3⁴ − 2⁴
		{LatticeRequest{Lattice: "king", Width: 3, Height: 3, Torus: true}, "19171"},                               // likewise 3⁹ − 2⁹
	} {
		built := succeeding(Lattice(c.request))
		if got := succeeding(Count(t.Context(), CountRequest{Graph: built.Graph}, nil)); got.Legal != c.legal || got.Warning != "" {
			t.Errorf("%+v: got %s (%s), want %s", c.request, got.Legal, got.Warning, c.legal)
		}
	}
}

func TestKingsMatchThePublishedDominationNumbers(t *testing.T) {
	for i, want := range []int{1, 1, 4, 5, 8} { // OEIS A370428, from n = 2
		n := i + 2
		king := succeeding(Lattice(LatticeRequest{Lattice: "king", Width: n, Height: n})).Graph
		best := succeeding(Liberties(t.Context(), LibertiesRequest{Graph: king, Search: true}, nil))
		if got := best.Points - best.Liberties; got != want || !best.Proven {
			t.Errorf("%d×%d: got %d (proven: %v), want %d", n, n, got, best.Proven, want)
		}
	}
}

func TestALatticesTextKeepsItsPoints(t *testing.T) {
	built := succeeding(Lattice(LatticeRequest{Lattice: "honeycomb", Width: 5, Height: 4, Without: [][2]int{{1, 0}, {0, 1}}}))
	drawn := succeeding(DrawGraph(DrawGraphRequest{Graph: built.Graph}))
	again := succeeding(DrawGraph(DrawGraphRequest{Graph: drawn.Graph}))
	if len(drawn.Points) != 18 || len(built.Points[0].Neighbours) != 0 || built.Removed[1].Name != "x0y1" {
		t.Fatalf("got %+v", built)
	}
	for p, point := range built.Points {
		if drawn.Points[p].Name != point.Name || !reflect.DeepEqual(again.Points[p].Neighbours, point.Neighbours) {
			t.Errorf("%+v comes back as %+v", point, drawn.Points[p])
		}
	}
}

func TestJudgeGraphAgreesWithTheDisk(t *testing.T) {
	square := succeeding(Lattice(LatticeRequest{Lattice: "square", Width: 7, Height: 5})).Graph
	want := succeeding(Shuffle(ShuffleRequest{Surface: "disk", Width: 7, Height: 5, Seed: 3})).Last
	for _, request := range []JudgeGraphRequest{{Graph: square, Seed: 3}, {Graph: square, Stones: want.Stones}} {
		if got := succeeding(JudgeGraph(request)); !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
	if _, err := JudgeGraph(JudgeGraphRequest{Graph: square, Stones: "XO"}); codeOf(err) != BadInput {
		t.Errorf("too few stones: got %v", err)
	}
}

func TestDrawGraphPicksOneOfSeveral(t *testing.T) {
	if got := succeeding(DrawGraph(DrawGraphRequest{Graph: "Bw\nA_\n", Index: 1})); got.Graphs != 2 || len(got.Points) != 2 {
		t.Errorf("got %+v", got)
	}
	large := succeeding(Lattice(LatticeRequest{Lattice: "square", Width: 7, Height: 143})).Graph
	for request, want := range map[DrawGraphRequest]string{{"Bw\nA_\n", 2}: "it holds 2", {"a b\nc", 0}: "line 2", {large, 0}: "at most 1000"} {
		if _, err := DrawGraph(request); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
