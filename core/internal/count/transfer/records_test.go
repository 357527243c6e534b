package transfer

import (
	"context"
	"flag"
	"fmt"
	"math/big"
	"slices"
	"testing"

	"goatlas/core/internal/frontier"
	"goatlas/core/internal/known"
	"goatlas/core/internal/reference"
	"goatlas/core/internal/surface"
	"goatlas/core/internal/work"
)

var records = flag.Bool("records", false, "confirm our known values, which takes minutes and gigabytes for each of the largest")

// prime is 2^60 - 93.
const prime Modulus = 93

// independentPlan plans a count modulo prime that shares little with the chosen plan: it
// takes the points in another order, does not fold, and uses only the given symmetries.
func independentPlan(s *surface.Surface, symmetries [][]int, budget work.Budget) (best *Plan) {
	chosen, _ := Choose(BoardOf(s), budget)
	orders := frontier.Orders(s)
	for _, order := range orders[:2] { // every other row backwards
		snake := slices.Clone(order)
		for start := len(order)%s.Width/2 + s.Width; start+s.Width <= len(order); start += 2 * s.Width {
			slices.Reverse(snake[start:][:s.Width])
		}
		orders = append(orders, snake)
	}
	for _, order := range append(orders, frontier.Search(s.Graph, entries, 200)) {
		if order == nil || frontier.Widest(frontier.Profiles(s.Graph, order)) > maxWidth {
			continue
		}
		for _, plan := range plans(s.Graph, order, symmetries, true) {
			plan.moduli = []Modulus{prime}
			if plan.mirrorAt == noFold && sharedSteps(plan, chosen) < len(chosen.steps)/2 && (best == nil || plan.forecast(budget).beats(best, budget)) {
				best = plan.forecast(budget)
			}
		}
	}
	return best
}

func confirm(t *testing.T, row reference.Row) {
	s, _ := surface.New(row.Kind, row.Width, row.Height)
	budget := work.Budget{Memory: 16 << 30}
	plan := independentPlan(s, nil, budget)
	if plan != nil && plan.work > 1000 { // the 8×8 torus would take hours without its rotations
		plan = independentPlan(s, s.Symmetries(), budget)
	}
	if plan == nil || budget.Allow(plan.Bytes) != nil {
		t.Skip("only package sectors can count it")
	}
	t.Logf("%d sweeps, forecast at %.0f s and %.1f GiB", plan.Sweeps(), plan.Seconds, plan.Bytes/(1<<30))
	sums, err := plan.CountPart(context.Background(), 0, 1, budget)
	want, _ := new(big.Int).SetString(row.Value, 10)
	if err != nil || sums[0].Terms[0].Cmp(want.Mod(want, prime.Value())) != 0 {
		t.Errorf("got %v, %v, want %v", sums, err, want)
	}
}

func TestIndependentPlansAgreeWithTheReference(t *testing.T) {
	if !prime.Value().ProbablyPrime(0) {
		t.Fatal("the modulus is not prime")
	}
	for _, row := range reference.Rows(t, "legal.tsv") {
		if row.Width == 4 && row.Height == 4 {
			confirm(t, row)
		}
	}
}

func TestRecords(t *testing.T) {
	if !*records {
		t.Skip("needs -records")
	}
	for _, row := range known.Rows() {
		if row.Kind == surface.Disk || row.Width != row.Height { // the disks are held to published counts
			continue
		}
		t.Run(fmt.Sprintf("%s-%dx%d", row.Kind, row.Width, row.Height), func(t *testing.T) {
			confirm(t, reference.Row{Kind: row.Kind, Width: row.Width, Height: row.Height, Value: row.Legal})
		})
	}
}
