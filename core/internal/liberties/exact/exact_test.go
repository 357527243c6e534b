package exact

import (
	"context"
	"errors"
	"math/bits"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"goatlas/core/internal/frontier"
	"goatlas/core/internal/graph"
	"goatlas/core/internal/position"
	"goatlas/core/internal/reference"
	"goatlas/core/internal/surface"
	"goatlas/core/internal/work"
)

// touchesAll reports whether the stones are one group with every other point as a liberty.
func touchesAll(g graph.Graph, stones []int) bool {
	pos := position.New(g)
	for _, p := range stones {
		pos.Colors[p] = position.Black
	}
	groups := pos.Groups()
	return len(groups) == 1 && len(groups[0].Stones) == len(stones) && len(stones)+len(groups[0].Liberties) == len(g)
}

// bruteForce tries every set of stones.
func bruteForce(g graph.Graph) []int {
	best := everyPoint(g)
	for set := uint(1); set < 1<<len(g); set++ {
		if bits.OnesCount(set) >= len(best) {
			continue
		}
		if stones := slices.DeleteFunc(everyPoint(g), func(p int) bool { return set>>p&1 == 0 }); touchesAll(g, stones) {
			best = stones
		}
	}
	return best
}

func everyPoint(g graph.Graph) []int {
	points := make([]int, len(g))
	for p := range points {
		points[p] = p
	}
	return points
}

func mustSearch(t interface{ Fatalf(string, ...any) }, g graph.Graph, orders [][]int, known []int, threads int) []int {
	budget := work.Budget{Threads: threads}
	plan, err := Choose(g, orders, len(known), budget)
	if err != nil {
		t.Fatalf("%v", err)
	}
	stones, err := plan.Run(context.Background(), known, budget)
	if err != nil || !touchesAll(g, stones) {
		t.Fatalf("got the stones %v and the error %v", stones, err)
	}
	return stones
}

// searchFrom starts a search as if a group with so many stones were known.
func searchFrom(p *Plan, stones int) *search {
	return &search{Plan: p, sweeper: newSweeper(work.Budget{}), best: make([]int, stones)}
}

func planOf(g graph.Graph, order []int) *Plan { return newPlan(g, order, len(g), work.Budget{}) }

// proofAlone leaves out the beam passes. On small boards they find the best group
// themselves, which would hide a proof that prunes too much. It starts from a group with one
// stone more than the fewest.
func proofAlone(p *Plan, fewest int) int {
	s := searchFrom(p, fewest+1)
	s.prove(context.Background())
	return len(s.best)
}

func connectedGraph(t *rapid.T) graph.Graph {
	g := reference.Graph(t, 13)
	sparse := rapid.Bool().Draw(t, "sparse")
	var links [][2]int
	for p := range g {
		links = append(links, [2]int{p, max(p-rapid.IntRange(1, 3).Draw(t, "parent"), 0)})
		for _, q := range g[p] {
			if !sparse || (p+q)%4 == 0 {
				links = append(links, [2]int{p, q})
			}
		}
	}
	return graph.New(len(g), links)
}

func TestRandomGraphsAgainstBruteForce(t *testing.T) {
	reference.Check(t, func(t *rapid.T) {
		g := connectedGraph(t)
		order := rapid.Permutation(everyPoint(g)).Draw(t, "order")
		want := len(bruteForce(g))
		if got := mustSearch(t, g, [][]int{order}, everyPoint(g), 0); len(got) != want {
			t.Fatalf("%v: got %v, want %d stones", g, got, want)
		}
		if got := proofAlone(planOf(g, order), want); got != want {
			t.Fatalf("%v: the proof alone gets %d stones, want %d", g, got, want)
		}
	})
}

func TestSmallBoardsAgainstBruteForce(t *testing.T) {
	for _, kind := range surface.Kinds {
		for _, size := range [][2]int{{1, 1}, {1, 3}, {3, 1}, {2, 5}, {5, 2}, {3, 3}, {3, 4}} {
			s, err := surface.New(kind, size[0], size[1])
			if err != nil || len(s.Points) > 16 {
				continue
			}
			if got, want := mustSearch(t, s.Graph, frontier.Orders(s), everyPoint(s.Graph), 0), bruteForce(s.Graph); len(got) != len(want) {
				t.Errorf("%s %v: got %v, want as few as %v", kind, size, got, want)
			}
		}
	}
}

func TestReferenceTable(t *testing.T) {
	checked := 0
	for _, row := range reference.Rows(t, "liberties.tsv") {
		s, _ := surface.New(row.Kind, row.Width, row.Height)
		plan, _ := Choose(s.Graph, frontier.Orders(s), len(s.Graph), work.Budget{})
		if plan.Work > reference.MaxSeconds()/4 {
			continue
		}
		checked++
		fewest := len(mustSearch(t, s.Graph, frontier.Orders(s), everyPoint(s.Graph), 0))
		if got := strconv.Itoa(len(s.Points) - fewest); got != row.Value {
			t.Errorf("%+v: got %s", row, got)
		}
		if got := proofAlone(plan, fewest); got != fewest {
			t.Errorf("%+v: the proof alone gets %d stones, want %d", row, got, fewest)
		}
	}
	if checked < 400 {
		t.Errorf("only %d rows were checked", checked)
	}
}

func TestRepairNeverRaisesTheLoss(t *testing.T) {
	reference.Check(t, func(t *rapid.T) {
		g := connectedGraph(t)
		stones := rapid.SliceOfNDistinct(rapid.IntRange(0, len(g)-1), 1, len(g), rapid.ID).Draw(t, "stones")
		pos, reached := position.New(g), map[int]bool{}
		for _, p := range stones {
			pos.Colors[p], reached[p] = position.Black, true
			for _, q := range g[p] {
				reached[q] = true
			}
		}
		loss := len(stones) + len(g) - len(reached) + 2*len(pos.Groups())
		if repaired := repair(g, stones); !touchesAll(g, repaired) || len(repaired)+2 > loss {
			t.Fatalf("%v: repaired to %v, with a loss of %d to spend", g, repaired, loss)
		}
	})
}

func TestThreadsDoNotChangeTheGroup(t *testing.T) {
	for _, kind := range []surface.Kind{surface.Cylinder, surface.Disk} {
		s, _ := surface.New(kind, 10, 7)
		one, many := mustSearch(t, s.Graph, frontier.Orders(s)[:1], everyPoint(s.Graph), 1), mustSearch(t, s.Graph, frontier.Orders(s)[:1], everyPoint(s.Graph), 4)
		if !slices.Equal(one, many) {
			t.Errorf("%s: one thread finds %v, and four find %v", kind, one, many)
		}
	}
}

func TestRefusalsAndStopping(t *testing.T) {
	wide, _ := surface.New(surface.Torus, 12, 12)
	if _, err := Choose(wide.Graph, frontier.Orders(wide), len(wide.Graph), work.Budget{Memory: 1 << 30}); !errors.As(err, new(*work.MemoryError)) {
		t.Errorf("over the budget: got %v", err)
	}
	if _, err := Choose(wide.Graph, frontier.Orders(wide), len(wide.Graph), work.Budget{}); !errors.As(err, new(work.LimitError)) {
		t.Errorf("too wide: got %v", err)
	}

	for _, kind := range []surface.Kind{surface.Cylinder, surface.Disk} {
		s, _ := surface.New(kind, 10, 10)
		plan, _ := Choose(s.Graph, frontier.Orders(s), len(s.Graph), work.Budget{})
		if _, err := plan.Run(context.Background(), everyPoint(s.Graph), work.Budget{Memory: 1000}); !errors.As(err, new(*work.MemoryError)) {
			t.Errorf("%s outgrowing the budget: got %v", kind, err)
		}
		ctx, stop := context.WithCancel(context.Background())
		if _, err := plan.Run(ctx, everyPoint(s.Graph), work.Budget{Progress: func(float64) { stop() }}); !errors.Is(err, context.Canceled) {
			t.Errorf("%s stopped: got %v", kind, err)
		}
		stop()
	}
}
