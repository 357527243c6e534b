package api

import (
	"context"
	"errors"
	"strings"

	"goatlas/core/internal/count"
	"goatlas/core/internal/ranges"
)

// These calls take several boards and, as their options, the request for one board, whose own
// surface, size and graph are ignored. They give onBoard the usual reply for each board, in order.
// They end at the first board that is refused, or the first error from onBoard.
//
// In their forecasts, a list that would end early does not fit, and the time and memory are those of
// the boards before its end.

// CountRange counts each board of a range, or each graph of a text. Boards that differ in one
// side share a sweep where that is quicker.
func CountRange(ctx context.Context, boards RangeRequest, options CountRequest, onBoard func(CountReply) error, onProgress func(Progress)) error {
	job, err := countRangeJob(boards, options)
	if err != nil {
		return err
	}
	return runRange(ctx, job, onBoard, onProgress, func(i int, onProgress func(Progress)) (CountReply, error) {
		return countInRange(ctx, job, i, options.on(job.At(i)), onProgress)
	})
}

// countInRange counts a board by its sweep, or else alone in the memory that the sweeps leave or give up.
func countInRange(ctx context.Context, job *ranges.Job, i int, request CountRequest, onProgress func(Progress)) (CountReply, error) {
	legal, err := job.Swept(ctx, i, func(fraction float64) { onProgress(Progress{Fraction: fraction}) })
	if err != nil {
		return CountReply{}, err
	} else if legal != nil {
		label := PartLabel{Surface: request.Surface, Width: request.Width, Height: request.Height, Points: job.Kind.PointCount(request.Width, request.Height)}
		return label.reply(count.Result{Legal: legal, Method: count.Transfer}), nil
	}
	if job.Sweeping() {
		half := request
		half.Memory = Bytes(job.Budget.Memory / 2)
		if reply, err := Count(ctx, half, onProgress); !errors.Is(err, ErrOverBudget) {
			return reply, err
		}
		job.StopSweeps()
	}
	return Count(ctx, request, onProgress)
}

// CountRangeForecast tells what CountRange would take.
func CountRangeForecast(boards RangeRequest, options CountRequest) (ForecastReply, error) {
	return rangeForecast(countRangeJob(boards, options))
}

func countRangeJob(boards RangeRequest, options CountRequest) (*ranges.Job, error) {
	options.Workers = 0
	job, err := rangeJob(boards, options.Memory, options.Threads, func(board ranges.Board) (ForecastReply, error) { return Forecast(options.on(board)) })
	method := Method(strings.ToLower(string(options.Method)))
	if err == nil && !options.ByStones && !options.Symmetry && (method == "" || method == Auto || method == Transfer) {
		job.ShareSweeps()
	}
	return job, err
}

func (r CountRequest) on(board ranges.Board) CountRequest {
	r.Surface, r.Width, r.Height, r.Graph = board.Surface, board.Width, board.Height, board.Graph
	return r
}

// LibertiesRange finds the most liberties on each board of a range, or each graph of a text.
func LibertiesRange(ctx context.Context, boards RangeRequest, options LibertiesRequest, onBoard func(LibertiesReply) error, onProgress func(Progress)) error {
	job, err := libertiesRangeJob(boards, options)
	if err != nil {
		return err
	}
	return runRange(ctx, job, onBoard, onProgress, func(i int, onProgress func(Progress)) (LibertiesReply, error) {
		return Liberties(ctx, options.on(job.At(i)), onProgress)
	})
}

// LibertiesRangeForecast tells what LibertiesRange would take.
func LibertiesRangeForecast(boards RangeRequest, options LibertiesRequest) (ForecastReply, error) {
	return rangeForecast(libertiesRangeJob(boards, options))
}

func libertiesRangeJob(boards RangeRequest, options LibertiesRequest) (*ranges.Job, error) {
	job, err := rangeJob(boards, options.Memory, options.Threads, func(board ranges.Board) (ForecastReply, error) { return LibertiesForecast(options.on(board)) })
	if err == nil && job.Graphs == nil {
		_, err = buildPlaySurface(boards.Surface, job.Sizes.Widths.To, job.Sizes.Heights.To)
		err = prefixed(goesTooFar, err)
	}
	return job, err
}

func (r LibertiesRequest) on(board ranges.Board) LibertiesRequest {
	r.Surface, r.Width, r.Height, r.Graph = board.Surface, board.Width, board.Height, board.Graph
	return r
}

// EstimateRange estimates the legal share of each board of a range, or each graph of a text.
func EstimateRange(ctx context.Context, boards RangeRequest, options EstimateRequest, onBoard func(EstimateReply) error, onProgress func(Progress)) error {
	job, err := estimateRangeJob(boards, options)
	if err != nil {
		return err
	}
	return runRange(ctx, job, onBoard, onProgress, func(i int, onProgress func(Progress)) (EstimateReply, error) {
		return Estimate(ctx, options.on(job.At(i)), onProgress)
	})
}

// EstimateRangeForecast tells what EstimateRange would take.
func EstimateRangeForecast(boards RangeRequest, options EstimateRequest) (ForecastReply, error) {
	return rangeForecast(estimateRangeJob(boards, options))
}

func estimateRangeJob(boards RangeRequest, options EstimateRequest) (*ranges.Job, error) {
	return rangeJob(boards, 0, options.Threads, func(board ranges.Board) (ForecastReply, error) { return EstimateForecast(options.on(board)) })
}

func (r EstimateRequest) on(board ranges.Board) EstimateRequest {
	r.Surface, r.Width, r.Height, r.Graph = board.Surface, board.Width, board.Height, board.Graph
	return r
}
