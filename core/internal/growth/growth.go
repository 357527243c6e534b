// Package growth finds how the number of legal positions grows with the board:
// per row at one width, by an exact recurrence, and per point in the limit of wide disks.
package growth

import (
	"context"
	"fmt"
	"math"
	"math/big"

	"goatlas/core/internal/count"
	"goatlas/core/internal/count/transfer"
	"goatlas/core/internal/surface"
	"goatlas/core/internal/work"
)

// maxHeight ends a sweep whose ratio does not settle. None has come near it.
const maxHeight = 1000

// Job asks for the growth of boards of one width.
type Job struct {
	Kind    surface.Kind
	Width   int
	Heights int // count at least this far
	work.Budget
}

// Result is the limit of the ratio between heights, and the counts that led to it.
type Result struct {
	PerRow, PerPoint float64
	Error            float64    // an estimate from above of PerRow's relative error
	Period           int        // how many rows a ratio spans
	Counts           []*big.Int // from the surface's lowest height
	Ratios           []float64  // per row, at each of those heights; 0 for the first Period
}

// period is 2 where the sides are glued with a flip: an odd height then has a
// centre line and an even one has none, so their ratios differ for ever.
func (j Job) period() int {
	if j.Kind.Describe().LeftRight == surface.Flipped {
		return 2
	}
	return 1
}

// Plan forecasts the job. Its error is the one with which Run would refuse it.
func (j Job) Plan() (*transfer.Series, error) {
	// By about this height the ratio had settled in the sweeps measured. Only the forecast
	// uses it.
	expected := 11 + 6*j.period()
	return transfer.NewSeries(j.Kind, j.Width, max(expected, j.Heights), j.Budget)
}

// Run counts taller and taller boards until the ratio has settled.
func (j Job) Run(ctx context.Context) (Result, error) {
	series, err := j.Plan()
	if err != nil {
		return Result{}, err
	}
	r := Result{Period: j.period(), Error: math.Inf(1)}
	height := j.Kind.MinSide()
	for legal, err := range series.Counts(ctx, j.Budget) {
		if err != nil {
			return Result{}, err
		}
		if r.add(legal); r.Error <= Tolerance && height >= j.Heights {
			break
		}
		if height++; height > max(maxHeight, j.Heights) {
			return Result{}, work.LimitError(fmt.Sprintf("the ratio has not settled within %d rows", maxHeight))
		}
	}
	r.PerPoint = math.Pow(r.PerRow, 1/float64(j.Width*j.Kind.Describe().Sheets))
	return r, nil
}

func (r *Result) add(legal *big.Int) {
	if earlier := len(r.Counts) - r.Period; earlier >= 0 {
		r.PerRow = math.Pow(count.Ratio(legal, r.Counts[earlier]), 1/float64(r.Period))
	}
	r.Counts, r.Ratios = append(r.Counts, legal), append(r.Ratios, r.PerRow)
	r.Error = remainingError(r.Ratios[min(r.Period, len(r.Ratios)):], r.Period)
}
