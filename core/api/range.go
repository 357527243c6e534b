package api

import (
	"context"
	"strings"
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
	job, shared, err := countRangeJob(boards, options)
	if err != nil {
		return err
	}
	defer shared.stop()
	return job.run(ctx, onProgress, func(i int, onProgress func(Progress)) error {
		reply, err := shared.count(ctx, i, onProgress)
		if err != nil {
			return err
		}
		return onBoard(reply)
	})
}

// CountRangeForecast tells what CountRange would take.
func CountRangeForecast(boards RangeRequest, options CountRequest) (ForecastReply, error) {
	job, _, err := countRangeJob(boards, options)
	if err != nil {
		return ForecastReply{}, err
	}
	return job.forecast()
}

func countRangeJob(boards RangeRequest, options CountRequest) (*rangeJob, *sweeps, error) {
	options.Workers = 0
	job, alone, err := newRangeJob(boards, options.Memory, options.Threads, func(board boardKeys) (ForecastReply, error) { return Forecast(options.on(board)) })
	if err != nil {
		return nil, nil, err
	}
	method := Method(strings.ToLower(string(options.Method)))
	plain := !options.ByStones && !options.Symmetry && (method == "" || method == Auto || method == Transfer)
	shared := &sweeps{alone: alone, options: options, budget: job.budget, possible: plain && job.graphs == nil && !job.sizes.squares, lines: map[int]*sweep{}}
	job.cost = shared.cost
	return job, shared, nil
}

func (r CountRequest) on(board boardKeys) CountRequest {
	r.Surface, r.Width, r.Height, r.Graph = board.surface, board.width, board.height, board.graph
	return r
}

// LibertiesRange finds the most liberties on each board of a range, or each graph of a text.
func LibertiesRange(ctx context.Context, boards RangeRequest, options LibertiesRequest, onBoard func(LibertiesReply) error, onProgress func(Progress)) error {
	job, err := libertiesRangeJob(boards, options)
	if err != nil {
		return err
	}
	return job.run(ctx, onProgress, func(i int, onProgress func(Progress)) error {
		reply, err := Liberties(ctx, options.on(job.at(i)), onProgress)
		if err != nil {
			return err
		}
		return onBoard(reply)
	})
}

// LibertiesRangeForecast tells what LibertiesRange would take.
func LibertiesRangeForecast(boards RangeRequest, options LibertiesRequest) (ForecastReply, error) {
	job, err := libertiesRangeJob(boards, options)
	if err != nil {
		return ForecastReply{}, err
	}
	return job.forecast()
}

func libertiesRangeJob(boards RangeRequest, options LibertiesRequest) (*rangeJob, error) {
	job, _, err := newRangeJob(boards, options.Memory, options.Threads, func(board boardKeys) (ForecastReply, error) { return LibertiesForecast(options.on(board)) })
	if err == nil && job.graphs == nil {
		_, err = buildPlaySurface(boards.Surface, job.sizes.widths.to, job.sizes.heights.to)
		err = prefixed(goesTooFar, err)
	}
	return job, err
}

func (r LibertiesRequest) on(board boardKeys) LibertiesRequest {
	r.Surface, r.Width, r.Height, r.Graph = board.surface, board.width, board.height, board.graph
	return r
}

// EstimateRange estimates the legal share of each board of a range, or each graph of a text.
func EstimateRange(ctx context.Context, boards RangeRequest, options EstimateRequest, onBoard func(EstimateReply) error, onProgress func(Progress)) error {
	job, err := estimateRangeJob(boards, options)
	if err != nil {
		return err
	}
	return job.run(ctx, onProgress, func(i int, onProgress func(Progress)) error {
		reply, err := Estimate(ctx, options.on(job.at(i)), onProgress)
		if err != nil {
			return err
		}
		return onBoard(reply)
	})
}

// EstimateRangeForecast tells what EstimateRange would take.
func EstimateRangeForecast(boards RangeRequest, options EstimateRequest) (ForecastReply, error) {
	job, err := estimateRangeJob(boards, options)
	if err != nil {
		return ForecastReply{}, err
	}
	return job.forecast()
}

func estimateRangeJob(boards RangeRequest, options EstimateRequest) (*rangeJob, error) {
	job, _, err := newRangeJob(boards, 0, options.Threads, func(board boardKeys) (ForecastReply, error) { return EstimateForecast(options.on(board)) })
	return job, err
}

func (r EstimateRequest) on(board boardKeys) EstimateRequest {
	r.Surface, r.Width, r.Height, r.Graph = board.surface, board.width, board.height, board.graph
	return r
}
