package exact

import (
	"context"
	"errors"
	"math/big"
	"math/bits"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"goatlas/core/internal/frontier"
	"goatlas/core/internal/graph"
	"goatlas/core/internal/liberties"
	"goatlas/core/internal/reference"
	"goatlas/core/internal/surface"
	"goatlas/core/internal/work"
)

// countByBruteForce tries every set of so many stones.
func countByBruteForce(g graph.Graph, stones int) (count int64) {
	for set := uint(1); set < 1<<len(g); set++ {
		if bits.OnesCount(set) == stones && touchesAll(g, slices.DeleteFunc(everyPoint(g), func(p int) bool { return set>>p&1 == 0 })) {
			count++
		}
	}
	return count
}

func mustCount(t interface{ Fatalf(string, ...any) }, g graph.Graph, orders [][]int, fewest int, second bool, threads int) (*Counter, *big.Int) {
	budget := work.Budget{Threads: threads}
	c, err := ChooseCounter(g, orders, fewest, second, budget)
	if err != nil {
		t.Fatalf("%v", err)
	}
	count, err := c.Run(context.Background(), fewest, budget)
	if err != nil {
		t.Fatalf("%v: %v", g, err)
	}
	return c, count
}

func countDisk(t *testing.T, width, height int, second bool, threads int) (*Counter, string) {
	s, _ := surface.New(surface.Disk, width, height)
	c, count := mustCount(t, s.Graph, frontier.Orders(s), len(s.Graph)-liberties.Formula(width, height), second, threads)
	return c, count.String()
}

func TestCountsOfRandomGraphsAgainstBruteForce(t *testing.T) {
	reference.Check(t, func(t *rapid.T) {
		g := connectedGraph(t)
		order := rapid.Permutation(everyPoint(g)).Draw(t, "order")
		fewest := len(bruteForce(g))
		want := countByBruteForce(g, fewest)
		for _, second := range []bool{false, true} {
			if _, got := mustCount(t, g, [][]int{order}, fewest, second, 1); got.Cmp(big.NewInt(want)) != 0 {
				t.Fatalf("%v: got %v, want %d", g, got, want)
			}
		}
	})
}

func TestCountsOfTheReferenceTable(t *testing.T) {
	for _, row := range reference.Rows(t, "best-groups.tsv") {
		s, _ := surface.New(row.Kind, row.Width, row.Height)
		fewest := len(mustSearch(t, s.Graph, frontier.Orders(s), everyPoint(s.Graph), 1))
		for _, second := range []bool{false, true} {
			if _, got := mustCount(t, s.Graph, frontier.Orders(s), fewest, second, 1); got.String() != row.Value {
				t.Errorf("%+v, second order %t: got %v", row, second, got)
			}
		}
	}
}

func TestCountsOfSquaresAreA381730OnAnyThreads(t *testing.T) {
	published := []string{"1", "4", "2", "16", "126", "24", "800", "16288", "16", "87216", "3554000", "16", "13400336", "882342944", "16", "2376303680"}
	if testing.Short() {
		published = published[:10]
	}
	for i, want := range published {
		n := i + 1
		if _, got := countDisk(t, n, n, false, 1+n%3); got != want {
			t.Errorf("%d×%[1]d: got %s, want %s", n, got, want)
		}
		if n < 7 || n > 13 {
			continue
		}
		if c, got := countDisk(t, n, n, true, 1+n%3); got != want || c.stairRows != n {
			t.Errorf("%d×%[1]d in a staircase of %d rows: got %s, want %s", n, c.stairRows, got, want)
		}
	}
}

// In a chain of diamonds, a best group takes every inner joint and either side of each diamond.
func TestCountsGrowPastAnyWord(t *testing.T) {
	const diamonds = 200
	var links [][2]int
	for joint := 0; joint < 3*diamonds; joint += 3 {
		links = append(links, [2]int{joint, joint + 1}, [2]int{joint, joint + 2}, [2]int{joint + 1, joint + 3}, [2]int{joint + 2, joint + 3})
	}
	g := graph.New(3*diamonds+1, links)
	_, got := mustCount(t, g, Orders(g), 2*diamonds-1, false, 1)
	if want := new(big.Int).Lsh(big.NewInt(1), diamonds); got.Cmp(want) != 0 {
		t.Errorf("got %v, want %v", got, want)
	}
	_, byRows := countDisk(t, 11, 52, false, 1)
	if _, byStairs := countDisk(t, 11, 52, true, 1); byRows != byStairs || len(byRows) <= 20 {
		t.Errorf("a long disk: got %s and %s", byRows, byStairs)
	}
}

func TestCountRefusalsAndStopping(t *testing.T) {
	wide, _ := surface.New(surface.Disk, 21, 21)
	if _, err := ChooseCounter(wide.Graph, frontier.Orders(wide), 154, false, work.Budget{}); !errors.As(err, new(work.LimitError)) {
		t.Errorf("too wide: got %v", err)
	}
	for _, kind := range []surface.Kind{surface.Cylinder, surface.Disk} {
		for _, second := range []bool{false, true} {
			const fewest = 26
			s, _ := surface.New(kind, 8, 8)
			c, _ := ChooseCounter(s.Graph, frontier.Orders(s), fewest, second, work.Budget{})
			if _, err := c.Run(t.Context(), fewest, work.Budget{Memory: 5000}); !work.OverBudget(err) {
				t.Errorf("%s outgrowing the budget: got %v", kind, err)
			}
			ctx, stop := context.WithCancel(t.Context())
			if _, err := c.Run(ctx, fewest, work.Budget{Progress: func(float64) { stop() }}); !errors.Is(err, context.Canceled) {
				t.Errorf("%s stopped: got %v", kind, err)
			}
			stop()
			if count, err := c.Run(t.Context(), fewest-1, work.Budget{}); err == nil {
				t.Errorf("%s told of too few stones: got %v", kind, count)
			}
		}
	}
}
