package transfer

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"testing"

	"goatlas/core/internal/frontier"
	"goatlas/core/internal/reference"
	"goatlas/core/internal/surface"
	"goatlas/core/internal/work"
)

// Choose picks one plan, so this holds all the others to the reference too.
func TestEveryPlanGivesTheReferenceCount(t *testing.T) {
	folded, split := 0, 0
	for _, row := range reference.Rows(t, "legal.tsv") {
		s, _ := surface.New(row.Kind, row.Width, row.Height)
		for i, order := range frontier.Orders(s) {
			if frontier.Widest(frontier.Profiles(s.Graph, order)) > 8 {
				continue
			}
			for _, plan := range plans(s.Graph, order, s.Symmetries(), true) {
				if plan.forecast(work.Budget{Threads: 2}); plan.Seconds > reference.MaxSeconds()/200 {
					continue
				}
				got, err := plan.Count(context.Background(), work.Budget{Threads: 2})
				if err != nil || got[0].String() != row.Value {
					t.Errorf("%v, order %d, mirror at %d, %d pinned: got %v, %v", row, i, plan.mirrorAt, plan.pinned, got, err)
				}
				if plan.mirrorAt != noFold {
					folded++
				}
				if plan.pinned > 0 {
					split++
				}
			}
		}
	}
	if folded < 20 || split < 20 {
		t.Errorf("only %d folded plans and %d with cases were checked", folded, split)
	}
}

func TestAForecastThatIsTooLowStillEndsInARefusal(t *testing.T) {
	s, _ := surface.New(surface.Disk, 8, 8)
	plan, _ := Choose(BoardOf(s), work.Budget{})
	if _, err := plan.Count(context.Background(), work.Budget{Memory: 100_000}); !errors.As(err, new(*work.MemoryError)) {
		t.Errorf("got %v, want a memory error", err)
	}
}

func TestEveryPlanGivesTheSameCountsByStones(t *testing.T) {
	for _, kind := range surface.Kinds {
		for _, height := range []int{4, 5, 6} {
			s, _ := surface.New(kind, 3, height)
			var first string
			for _, order := range frontier.Orders(s)[:2] {
				if frontier.Widest(frontier.Profiles(s.Graph, order)) > 8 {
					continue
				}
				for _, plan := range plans(s.Graph, order, s.Symmetries(), true) {
					plan.byStones = true
					plan.forecast(work.Budget{})
					terms, err := plan.Count(context.Background(), work.Budget{})
					got := fmt.Sprint(terms)
					if first = cmp.Or(first, got); err != nil || got != first || len(terms) != len(s.Points)+1 {
						t.Errorf("%s 3×%d, mirror at %d, %d pinned: got %s, %v, want %s", kind, height, plan.mirrorAt, plan.pinned, got, err, first)
					}
				}
			}
		}
	}
}

// Neither a twist nor a coloured ring is chosen for a board small enough to check, so they are set up here.
func TestTwistsAndColouredRingsAgreeWithAPlainSweep(t *testing.T) {
	budget := work.Budget{Threads: 2}
	for _, size := range [][2]int{{4, 3}, {5, 3}, {6, 3}, {7, 3}, {4, 4}, {5, 4}, {6, 4}, {4, 5}, {5, 5}, {4, 6}} {
		points := size[0] * size[1]
		if testing.Short() && points > 16 {
			continue
		}
		klein, _ := surface.New(surface.Klein, size[0], size[1])
		torus, _ := surface.New(surface.Torus, size[0], size[1])
		for _, s := range []*surface.Surface{klein, torus} {
			for _, byStones := range []bool{false, true} {
				if byStones && points > 16 {
					continue
				}
				plain, _ := Choose(Board{Graph: s.Graph, Orders: frontier.Orders(s), ByStones: byStones}, budget)
				want, _ := plain.Count(t.Context(), budget)
				for _, digits := range []int{mostDigits, 2, 0} {
					plan := twistedPlan(klein)
					if s == torus {
						plan.twists = nil
					}
					ring := frontier.Orders(torus)[2][:plan.pinned]
					plan.cases = casesOf(ring, &frontier.Shapes(plan.steps)[plan.pinned], torus.Symmetries(), digits)
					plan.byStones = byStones
					got, err := plan.forecast(budget).Count(t.Context(), budget)
					if err != nil || !slices.EqualFunc(got, want, func(a, b *big.Int) bool { return a.Cmp(b) == 0 }) {
						t.Errorf("%s %v, by stones %v, %d digits: got %v, %v; want %v", s.Kind, size, byStones, digits, got, err, want)
					}
				}
			}
		}
	}
}
