package count

import (
	"context"
	"fmt"
	"math"
	"math/big"

	"goatlas/core/internal/count/sectors"
	"goatlas/core/internal/count/transfer"
	"goatlas/core/internal/frontier"
	"goatlas/core/internal/graph"
	"goatlas/core/internal/symmetry"
	"goatlas/core/internal/work"
)

// term is the count of one quotient, for Burnside's lemma.
type term struct {
	Forecast
	count func(context.Context, work.Budget) (*big.Int, error)
}

// cheapestOrder compares the given orders with some that it finds.
func cheapestOrder(g graph.Graph, orders [][]int) []int {
	board := transfer.Board{Graph: g, Orders: append(orders, frontier.BreadthFirst(g), frontier.DepthFirst(g))}
	order := transfer.CheapestOrder(board)
	// The best order of a quotient may run aslant. Its frontier then has few links, so a search by cost
	// turns away from it too soon, and one by width alone does not.
	const leastWidth, states = 7, 600
	if beam := states / len(g); beam > 0 && frontier.Widest(frontier.Profiles(g, order)) >= leastWidth {
		if narrow := frontier.Search(g, func(p frontier.Profile) float64 { return math.Pow(4, float64(p.Width)) }, beam); narrow != nil {
			return transfer.CheapestOrder(transfer.Board{Graph: g, Orders: [][]int{order, narrow}, Narrow: frontier.MaxWidth})
		}
	}
	return order
}

// planTerm takes the quicker engine that fits. Only package sectors knows signs.
func planTerm(q symmetry.Quotient, wholeOrders [][]int, budget work.Budget) (term, error) {
	if len(q.Graph) == 0 {
		return term{count: func(ctx context.Context, _ work.Budget) (*big.Int, error) { return big.NewInt(1), ctx.Err() }}, nil
	}
	order := cheapestOrder(q.Graph, q.Orders(wholeOrders))
	var first term
	var err error
	if q.IsOrdinary() {
		var plan *transfer.Plan
		plan, err = transfer.Choose(transfer.Board{Graph: q.Graph, Orders: [][]int{order}, Narrow: frontier.MaxWidth}, budget)
		first = term{Forecast{Bytes: plan.Bytes, Seconds: plan.Seconds}, func(ctx context.Context, budget work.Budget) (*big.Int, error) {
			totals, err := plan.Count(ctx, budget)
			return Job{}.result(totals).Legal, err
		}}
		if plan.Sweeps() == 0 && len(q.Graph) <= MaxExhaustivePoints {
			return exhaustiveTerm(q.Graph, budget)
		}
		if !worthSectors(plan) {
			return first, err
		}
	} else {
		err = work.LimitError(fmt.Sprintf("a count up to symmetry takes a frontier of at most %d points, and this board needs more", sectors.MaxWidth))
	}
	other := sectors.ChooseSigned(q.Signed, order, budget)
	if other == nil || !prefersSectors(refusalOf(other, budget), err, other.Seconds < first.Seconds) {
		return first, err
	}
	return term{Forecast{Bytes: other.Bytes, Seconds: other.Seconds}, func(ctx context.Context, budget work.Budget) (*big.Int, error) {
		legal, failure := other.Count(ctx, budget)
		if work.OverBudget(failure) && err == nil {
			return first.count(ctx, budget)
		}
		return legal, failure
	}}, refusalOf(other, budget)
}

func exhaustiveTerm(g graph.Graph, budget work.Budget) (term, error) {
	forecast := forecastExhaustive(len(g), budget.Cores())
	return term{forecast, func(ctx context.Context, budget work.Budget) (*big.Int, error) {
		byStones, err := exhaustive(ctx, g, budget)
		return Job{}.result(byStones).Legal, err
	}}, budget.Allow(forecast.Bytes)
}
