package liberties

import (
	"context"
	"errors"
	"math"
	"slices"
	"testing"

	"goatlas/core/internal/surface"
	"goatlas/core/internal/work"
)

func mustSearch(t *testing.T, search LocalSearch) (stones []int, liberties int) {
	t.Helper()
	stones, err := search.Run(t.Context())
	_, liberties, ok := Check(search.Graph, stones)
	if err != nil || !ok {
		t.Fatalf("%s: got %v, %v", knownBoard{Surface: search.Surface}, stones, err)
	}
	return stones, liberties
}

// Enough only ends the search early, so a default run finds the same value.
func TestLocalSearchMatchesEveryKnownBoard(t *testing.T) {
	for _, board := range knownBoards(t) {
		if testing.Short() && len(board.Graph) > 60 {
			continue
		}
		search := LocalSearch{Board: BoardOf(board.Surface), Steps: DefaultSteps(len(board.Graph)), Enough: board.most}
		if _, got := mustSearch(t, search); got != board.most {
			t.Errorf("%s: got %d, want %d", board, got, board.most)
		}
	}
}

func TestLargeBoardsStartNearTheBound(t *testing.T) {
	for _, kind := range surface.Kinds {
		s := build(t, kind, 52/kind.Describe().Sheets, 51)
		_, got := mustSearch(t, LocalSearch{Board: BoardOf(s)})
		if bound := UpperBound(s.Graph); got > bound || 100*got < 97*bound {
			t.Errorf("%s: got %d, with a bound of %d", kind, got, bound)
		}
	}
}

func TestOnlySeedAndStepsDecideTheGroup(t *testing.T) {
	run := func(seed uint64, threads int) (history [][]int) {
		stones, _ := mustSearch(t, LocalSearch{
			Board: BoardOf(build(t, surface.DoubleTorus, 7, 7)), Seed: seed, Steps: 500_001, Enough: math.MaxInt,
			OnBetter: func(stones []int) { history = append(history, stones) }, Budget: work.Budget{Threads: threads},
		})
		if len(history) < 2 || !slices.Equal(stones, history[len(history)-1]) || len(history[0]) <= len(stones) {
			t.Errorf("got %v after %v", stones, history)
		}
		return history
	}
	same := func(a, b [][]int) bool { return slices.EqualFunc(a, b, slices.Equal) }
	if first := run(1, 1); !same(first, run(1, 3)) || same(first, run(2, 1)) {
		t.Error("the threads matter, or the seed does not")
	}
}

func TestLocalSearchStops(t *testing.T) {
	endless := LocalSearch{Board: BoardOf(build(t, surface.Torus, 5, 5)), Steps: 1 << 60, Enough: 16}
	if _, got := mustSearch(t, endless); got != 16 {
		t.Errorf("got %d, want 16", got)
	}
	ctx, stop := context.WithCancel(t.Context())
	endless.Enough, endless.Progress = math.MaxInt, func(float64) { stop() }
	if _, err := endless.Run(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
