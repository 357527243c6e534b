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
	job, stop, err := countRangeJob(boards, options)
	if err != nil {
		return err
	}
	defer stop()
	return job.run(ctx, onBoard, onProgress)
}

// CountRangeForecast tells what CountRange would take.
func CountRangeForecast(boards RangeRequest, options CountRequest) (ForecastReply, error) {
	job, _, err := countRangeJob(boards, options)
	if err != nil {
		return ForecastReply{}, err
	}
	return job.forecast()
}

// countRangeJob also gives a function that ends the job's sweeps.
func countRangeJob(request RangeRequest, options CountRequest) (job rangeJob[CountReply], stop func(), err error) {
	boards, budget, err := prepareRange(request, options.Memory, options.Threads)
	if err != nil {
		return job, nil, err
	}
	options.Workers = 0
	job, alone := newRangeJob(boards, budget, options.on, Count, Forecast)
	method := Method(strings.ToLower(string(options.Method)))
	plain := !options.ByStones && !options.Symmetry && (method == "" || method == Auto || method == Transfer)
	if boards.graphs != nil || boards.sizes.squares || !plain {
		return job, func() {}, nil
	}
	shared := newSweeps(alone, options, budget)
	job.cost, job.solve = shared.cost, shared.count
	return job, shared.stop, nil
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
	return job.run(ctx, onBoard, onProgress)
}

// LibertiesRangeForecast tells what LibertiesRange would take.
func LibertiesRangeForecast(boards RangeRequest, options LibertiesRequest) (ForecastReply, error) {
	job, err := libertiesRangeJob(boards, options)
	if err != nil {
		return ForecastReply{}, err
	}
	return job.forecast()
}

func libertiesRangeJob(request RangeRequest, options LibertiesRequest) (job rangeJob[LibertiesReply], err error) {
	boards, budget, err := prepareRange(request, options.Memory, options.Threads)
	if err == nil && boards.graphs == nil {
		_, err = buildPlaySurface(request.Surface, boards.sizes.widths.to, boards.sizes.heights.to)
		err = prefixed("the range goes too far: ", err)
	}
	job, _ = newRangeJob(boards, budget, options.on, Liberties, LibertiesForecast)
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
	return job.run(ctx, onBoard, onProgress)
}

// EstimateRangeForecast tells what EstimateRange would take.
func EstimateRangeForecast(boards RangeRequest, options EstimateRequest) (ForecastReply, error) {
	job, err := estimateRangeJob(boards, options)
	if err != nil {
		return ForecastReply{}, err
	}
	return job.forecast()
}

func estimateRangeJob(request RangeRequest, options EstimateRequest) (job rangeJob[EstimateReply], err error) {
	boards, budget, err := prepareRange(request, 0, options.Threads)
	job, _ = newRangeJob(boards, budget, options.on, Estimate, EstimateForecast)
	return job, err
}

func (r EstimateRequest) on(board boardKeys) EstimateRequest {
	r.Surface, r.Width, r.Height, r.Graph = board.surface, board.width, board.height, board.graph
	return r
}
