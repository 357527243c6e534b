package api

import (
	"context"
	"runtime"
	"time"

	"goatlas/core/internal/estimate"
	"goatlas/core/internal/work"
)

// Limits on sampling.
const (
	DefaultSamples = 1_000_000
	MaxSamples     = 1_000_000_000_000
	MaxSeed        = 1<<53 - 1 // JavaScript's numbers are exact up to here
)

// EstimateRequest asks for random arrangements of a board to be tried.
type EstimateRequest struct {
	Surface string `json:"surface,omitempty" only:"surface"`
	Width   int    `json:"width,omitempty" only:"surface"`
	Height  int    `json:"height,omitempty" only:"surface"`
	Samples *int64 `json:"samples,omitempty"` // a million by default
	Seed    int64  `json:"seed,omitempty"`    // the same seed and samples give the same answer; 0 by default
	Threads int    `json:"threads,omitempty"` // every core by default

	Graph string `json:"graph,omitempty" only:"graph"` // in place of a surface and size, as for a count
}

// EstimateReply is an estimate of the legal share.
type EstimateReply struct {
	Surface string  `json:"surface,omitempty" only:"surface"`
	Width   int     `json:"width,omitempty" only:"surface"`
	Height  int     `json:"height,omitempty" only:"surface"`
	Points  int     `json:"points"`
	Share   float64 `json:"share"` // hits over samples
	Low     float64 `json:"low"`   // the 95% Clopper-Pearson interval runs from low to high
	High    float64 `json:"high"`
	Hits    int64   `json:"hits"` // the samples that were legal
	Samples int64   `json:"samples"`
	Seed    int64   `json:"seed"`

	Edges   *int   `json:"edges,omitempty" only:"graph"`   // without repeats and self-links
	Warning string `json:"warning,omitempty" only:"graph"` // when the graph's text may not say what was meant
}

// HeatReply says where on a board stones lack liberties.
type HeatReply struct {
	Rates   []float64 `json:"rates"` // for each of the board's points: the share of samples in which it holds a stone whose group has no liberty
	Samples int64     `json:"samples"`
	Seed    int64     `json:"seed"`
}

// Estimate estimates the legal share of a board or a graph. onProgress may be nil. If ctx
// ends first, Estimate returns its error.
func Estimate(ctx context.Context, request EstimateRequest, onProgress func(Progress)) (EstimateReply, error) {
	board, job, err := estimateJob(request, onProgress)
	if err != nil {
		return EstimateReply{}, err
	}
	hits, err := estimate.Hits(ctx, job)
	if err != nil {
		return EstimateReply{}, err
	}
	job.Report(1)
	return estimateReply(board, job, hits), nil
}

// Sampling takes about this long to start, and on one core this long for each point of a sample.
const (
	samplingStartSeconds = 0.005
	samplingPointSeconds = 0.5e-9 * work.Slowdown
)

// EstimateForecast tells roughly how long an estimate would take: in a browser, on one
// worker. It refuses what Estimate refuses. Sampling needs next to no memory, so it always fits.
func EstimateForecast(request EstimateRequest) (ForecastReply, error) {
	board, job, err := estimateJob(request, nil)
	if err != nil {
		return ForecastReply{}, err
	}
	points := float64(job.To) * float64(estimate.Effort(len(job.Graph)))
	seconds := samplingStartSeconds + points*samplingPointSeconds/float64(min(job.Cores(), runtime.NumCPU()))
	return ForecastReply{Seconds: seconds, Fits: true, Method: Auto, Budget: job.Budget.Memory, Warning: board.warning}, nil
}

// Heat tells how often each point holds a stone without a liberty, in random
// arrangements. It tries the same ones as Estimate.
func Heat(ctx context.Context, request EstimateRequest, onProgress func(Progress)) (HeatReply, error) {
	_, job, err := estimateJob(request, onProgress)
	if err != nil {
		return HeatReply{}, err
	}
	counts, err := estimate.Heat(ctx, job)
	if err != nil {
		return HeatReply{}, err
	}
	job.Report(1)
	reply := HeatReply{Rates: make([]float64, len(counts)), Samples: job.To, Seed: request.Seed}
	for p, count := range counts {
		reply.Rates[p] = float64(count) / float64(job.To)
	}
	return reply, nil
}

func estimateJob(request EstimateRequest, onProgress func(Progress)) (board resolvedBoard, job estimate.Job, err error) {
	job = estimate.Job{Seed: uint64(request.Seed), To: DefaultSamples}
	if request.Samples != nil {
		job.To = *request.Samples
	}
	switch {
	case job.To < 1:
		return board, job, badInput("the number of samples must be at least 1")
	case job.To > MaxSamples:
		return board, job, tooLarge("the number of samples can be at most %d", int64(MaxSamples))
	}
	if err := checkSeed(request.Seed); err != nil {
		return board, job, err
	}
	if job.Budget, err = newBudget(0, request.Threads); err != nil {
		return board, job, err
	}
	if board, err = resolveBoard(request.Surface, request.Width, request.Height, request.Graph); err != nil {
		return board, job, err
	}
	job.Graph, job.Progress = board.graph, paced(onProgress, time.Now)
	return board, job, nil
}

func checkSeed(seed int64) error {
	if seed < 0 || seed > MaxSeed {
		return badInput("the seed must be a whole number from 0 to %d", int64(MaxSeed))
	}
	return nil
}

func estimateReply(board resolvedBoard, job estimate.Job, hits int64) EstimateReply {
	label := countLabel(board)
	reply := EstimateReply{
		Surface: label.Surface, Width: label.Width, Height: label.Height, Points: label.Points,
		Share: float64(hits) / float64(job.To), Hits: hits, Samples: job.To, Seed: int64(job.Seed), Warning: board.warning,
	}
	if board.surface == nil {
		reply.Edges = &label.Edges
	}
	reply.Low, reply.High = estimate.Interval(hits, job.To)
	return reply
}
