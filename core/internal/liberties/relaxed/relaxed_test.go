package relaxed

import (
	"context"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"goatlas/core/internal/frontier"
	"goatlas/core/internal/reference"
	"goatlas/core/internal/work"
)

// costByDefinition is stones + untouched points + χ.
func costByDefinition(width, height int, stones []bool) (cost int) {
	at := func(x, y int) bool { return x >= 0 && x < width && y >= 0 && y < height && stones[y*width+x] }
	for p, isStone := range stones {
		x, y := p%width, p/width
		if !isStone {
			cost += count(!at(x-1, y) && !at(x+1, y) && !at(x, y-1) && !at(x, y+1))
			continue
		}
		links, squares := count(at(x+1, y))+count(at(x, y+1)), count(at(x+1, y) && at(x, y+1) && at(x+1, y+1))
		cost += 1 + (1 - links + squares)
	}
	return cost
}

func TestPlayAddsUpToTheDefinition(t *testing.T) {
	reference.Check(t, func(t *rapid.T) {
		width, height := rapid.IntRange(2, frontier.MaxWidth).Draw(t, "width"), rapid.IntRange(1, 5).Draw(t, "height")
		stones := rapid.SliceOfN(rapid.Bool(), width*height, width*height).Draw(t, "stones")
		s, total := state(0), 0
		for p, isStone := range stones {
			next, cost := s.play(p%width, width, isStone)
			s, total = next, total+cost
		}
		if got, want := total+s.untouchedPoints(), costByDefinition(width, height, stones); got != want {
			t.Fatalf("got %d, want %d", got, want)
		}
	})
}

// plainRest is the tables' slow twin: it tries both choices for every point to come.
func plainRest(width int, order []int) func(points int, s state) int {
	known := make([]map[state]int, len(order))
	var rest func(points int, s state) int
	rest = func(points int, s state) int {
		if points == len(order) {
			return s.untouchedPoints()
		} else if least, found := known[points][s]; found {
			return least
		} else if known[points] == nil {
			known[points] = map[state]int{}
		}
		least := math.MaxInt
		for _, isStone := range []bool{false, true} {
			next, cost := s.play(order[points]%width, width, isStone)
			least = min(least, cost+rest(points+1, next))
		}
		known[points][s] = least
		return least
	}
	return rest
}

func (s state) frontier(width int) (f Frontier) {
	for x := range width {
		f.Stones |= frontier.Set(count(s.at(x) >= stone)) << x
		f.Untouched |= frontier.Set(count(s.at(x) == untouched)) << x
	}
	return f
}

// Two searches each follow every frontier there is, within the memory that Bytes gives.
func TestTablesAgainstThePlainRecursion(t *testing.T) {
	ctx := context.Background()
	for _, size := range [][2]int{{2, 2}, {2, 7}, {3, 1}, {3, 9}, {4, 4}, {4, 150}, {6, 10}, {9, 4}, {10, 2}} {
		width, height := size[0], size[1]
		budget := work.Budget{Threads: 3}
		budget.Memory = int64(Bytes(width, height, math.MaxInt, budget.Cores()))
		b, err := New(width, height, budget, &work.Ledger{Budget: budget})
		if err != nil {
			t.Fatal(err)
		}
		byRows := make([]int, width*height)
		for p := range byRows {
			byRows[p] = p
		}
		rest := plainRest(width, byRows)
		if got, err := b.Whole(ctx); err != nil || got != rest(0, 0) {
			t.Fatalf("%v: got %d and the error %v, want %d", size, got, err, rest(0, 0))
		}
		for range 2 {
			states := stateList{0}
			for points := 1; points <= width*height; points++ {
				var reached []state
				var frontiers []Frontier
				for i := range 2 * len(states) {
					next, _ := states[i/2].play((points-1)%width, width, i%2 == 1)
					reached, frontiers = append(reached, next), append(frontiers, next.frontier(width))
				}
				if err := b.Reach(ctx, points, slices.Values(frontiers)); err != nil {
					t.Fatal(err)
				}
				states = newStateList(reached)
				for _, s := range states {
					f := s.frontier(width)
					if got, want := b.Rest(points, f), rest(points, f.state()); got != want || got > rest(points, s) {
						t.Fatalf("%v after %d points: %+v gets %d, want %d", size, points, f, got, want)
					}
				}
			}
		}
	}
}

// A frontier in the first rows may have no entry, and then gets the bound 0.
func TestStairsAgainstThePlainRecursion(t *testing.T) {
	for _, size := range [][2]int{{2, 2}, {2, 7}, {3, 9}, {4, 4}, {4, 150}, {7, 7}, {9, 2}} {
		width, height := size[0], size[1]
		order := StairOrder(width, height)
		b, rest := NewStairs(width, height, work.Budget{Threads: 3}, new(work.Ledger)), plainRest(width, order)
		states := stateList{0}
		for i, point := range order {
			var reached []state
			for j := range 2 * len(states) {
				next, _ := states[j/2].play(point%width, width, j%2 == 1)
				reached = append(reached, next)
			}
			if err := b.Reach(t.Context(), i+1, nil); err != nil {
				t.Fatal(err)
			}
			states = newStateList(reached)
			for _, s := range states {
				f := s.frontier(width)
				if got, want := b.Rest(i+1, f), rest(i+1, f.state()); got != want && (got != 0 || i >= 3*width) || got > rest(i+1, s) {
					t.Fatalf("%v after %d points: %+v gets %d, want %d", size, i+1, f, got, want)
				}
			}
		}
	}
}

func TestTheWidestListsFitTheirNumbers(t *testing.T) {
	for _, width := range []int{frontier.MaxWidth - 1, frontier.MaxWidth} {
		left, right := newHalves(width)
		if most := max(left.mostStates(), right.mostStates()); float64(most) > nearStates(width) || most > math.MaxUint16 {
			t.Errorf("a width of %d has %d near states, and the forecast allows for %g", width, most, nearStates(width))
		}
	}
}

func TestLesser(t *testing.T) {
	for a := range uint64(128) {
		for b := range uint64(128) {
			if got, want := lesser(a<<56|b<<48|a, b<<56|a<<48|b), min(a, b)*(1<<56|1<<48|1); got != want {
				t.Fatalf("%d and %d: got %x, want %x", a, b, got, want)
			}
		}
	}
}
