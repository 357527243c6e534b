// Package count finds the exact number of legal positions of a board, by one of
// three methods that share no logic and so check each other.
package count

import (
	"context"
	"errors"
	"fmt"
	"math/big"

	"goatlas/core/internal/graph"
	"goatlas/core/internal/surface"
	"goatlas/core/internal/work"
)

// Method is a way of counting.
type Method string

// The methods. Auto stands for the fastest one that applies.
const (
	Auto       Method = "auto"
	Exhaustive Method = "exhaustive"
	Rows       Method = "rows"
	Transfer   Method = "transfer"
)

// ErrRowsNeedDisk refuses the rows method on any other board.
var ErrRowsNeedDisk = errors.New("the rows method counts disks only")

// Job is a board to count. Set Surface or, for any other lattice, Graph.
type Job struct {
	Surface  *surface.Surface
	Graph    graph.Graph
	Method   Method
	ByStones bool // also count each number of stones apart
	Symmetry bool // also count the classes; not in parts
	work.Budget
}

// Result is a finished count.
type Result struct {
	Legal    *big.Int
	Method   Method     // never Auto
	ByStones []*big.Int // if asked for; the index is the number of stones
	States   int        // for Rows: how many states a row of this width can be in
	Classes  *Classes   // if asked for
}

// Forecast is what a job is expected to take.
type Forecast struct {
	Bytes   float64
	Seconds float64
	Method  Method // never Auto
	Parts   int    // from PredictShared: how many workers are worth using, or 0 for one
	Pieces  int    // from PredictShared: how many parts those workers take in turn, or 0 for one each
	Team    int    // from PredictShared: how many workers should count Together, in place of parts
}

// Predict forecasts a job without starting it. Its error is the one with which
// Run would refuse the job: a *work.MemoryError (the forecast is then still
// filled in), a work.LimitError or ErrRowsNeedDisk.
func Predict(job Job) (Forecast, error) {
	forecast, _, err := prepare(job)
	return forecast, err
}

// Run counts. It refuses a job as Predict does, and returns ctx's error if ctx ends.
func Run(ctx context.Context, job Job) (Result, error) {
	forecast, run, err := prepare(job)
	if err != nil {
		return Result{}, err
	}
	result, err := run(ctx)
	if err != nil {
		return Result{}, err
	}
	result.Method = forecast.Method
	return result, nil
}

type runner func(context.Context) (Result, error)

func prepare(job Job) (Forecast, runner, error) {
	if job.Surface != nil {
		job.Graph = job.Surface.Graph
	}
	if job.Symmetry {
		return prepareWithClasses(job)
	}
	switch job.Method {
	case Exhaustive:
		return prepareExhaustive(job)
	case Rows:
		return prepareRows(job)
	case Transfer:
		return prepareTransfer(job)
	}
	forecast, run, err := prepareTransfer(job)
	if err == nil || len(job.Graph) > MaxExhaustivePoints {
		return forecast, run, err
	}
	// Trying every arrangement suits a small graph with very many links. It must not stand in,
	// unasked, for a far quicker count that only lacks some memory.
	const quickSeconds, mostSlowdown = 1, 10
	refusal, overBudget := errors.AsType[*work.MemoryError](err)
	slowForecast, slowRun, slowErr := prepareExhaustive(job)
	if overBudget && refusal.Limit == "" {
		farSlower := slowForecast.Seconds > max(quickSeconds, mostSlowdown*forecast.Seconds)
		if farSlower || slowErr != nil && slowForecast.Bytes > refusal.Need {
			return forecast, run, err
		}
	}
	return slowForecast, slowRun, slowErr
}

// result sums a method's answer, which is one total or a count for each number of stones.
func (job Job) result(terms []*big.Int) Result {
	result := Result{Legal: new(big.Int)}
	for _, n := range terms {
		result.Legal.Add(result.Legal, n)
	}
	if job.ByStones {
		result.ByStones = terms
	}
	return result
}

func prepareExhaustive(job Job) (Forecast, runner, error) {
	if len(job.Graph) > MaxExhaustivePoints {
		return Forecast{}, nil, work.LimitError(fmt.Sprintf(
			"the exhaustive method takes at most %d points, and this board has %d", MaxExhaustivePoints, len(job.Graph)))
	}
	forecast := forecastExhaustive(len(job.Graph), job.Cores())
	return forecast, func(ctx context.Context) (Result, error) {
		byStones, err := exhaustive(ctx, job.Graph, job.Budget)
		return job.result(byStones), err
	}, job.Allow(forecast.Bytes)
}

func prepareRows(job Job) (Forecast, runner, error) {
	if job.Surface == nil || job.Surface.Kind != surface.Disk {
		return Forecast{}, nil, ErrRowsNeedDisk
	}
	width, height := rowsSize(job.Surface.Width, job.Surface.Height)
	forecast := forecastRows(width, height, job.ByStones)
	err := job.Allow(forecast.Bytes)
	if width > maxRowsWidth {
		err = job.Refuse(forecast.Bytes, work.LimitError(fmt.Sprintf("the rows method takes at most %d columns", maxRowsWidth)))
	}
	return forecast, func(ctx context.Context) (Result, error) {
		terms, states, err := rows(ctx, width, height, job.ByStones, job.Budget)
		result := job.result(terms)
		result.States = states
		return result, err
	}, err
}
