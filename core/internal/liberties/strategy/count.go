package strategy

import (
	"context"
	"math/big"

	"goatlas/core/internal/liberties"
)

// stepsToGuess is a local search that is short enough for a forecast.
const stepsToGuess = 300_000

// guessStones is the likely size of a best group. A count's forecast needs a closer guess than a
// proof's, since each stone more makes it about eight times as long.
func (p *Plan) guessStones() int {
	if p.IsDisk() {
		return len(p.Graph) - liberties.Formula(p.Surface.Width, p.Surface.Height)
	} else if len(p.Graph) > mostPointsToGuess {
		return len(p.Graph)
	}
	steps := min(stepsToGuess, liberties.DefaultSteps(len(p.Graph)))
	stones, _ := liberties.LocalSearch{Board: p.Board, Steps: steps, Enough: p.bound}.Run(context.Background())
	return len(stones)
}

// count is the last phase of the job, once the size of a best group is proven.
func (p *Plan) count(ctx context.Context, fewest int) (*big.Int, error) {
	_, seconds := p.Forecast()
	budget := p.phase(p.searchSeconds()/seconds, 1)
	budget.Report(0)
	return p.counter.Run(ctx, fewest, budget)
}
