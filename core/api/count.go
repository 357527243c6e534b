package api

import (
	"context"
	"errors"
	"math/big"
	"strings"
	"time"

	"goatlas/core/internal/count"
	"goatlas/core/internal/oeis"
	"goatlas/core/internal/surface"
)

// Count counts the legal positions of a board or a graph exactly. A job that would
// pass the memory budget is refused before it starts. onProgress may be nil. If ctx
// ends first, Count returns its error.
func Count(ctx context.Context, request CountRequest, onProgress func(Progress)) (CountReply, error) {
	board, job, err := countJob(request)
	if err != nil {
		return CountReply{}, err
	}
	job.Progress = paced(onProgress, time.Now)
	result, err := count.Run(ctx, job)
	if err != nil {
		return CountReply{}, countRefusal(job, err)
	}
	job.Report(1)

	reply := countLabel(board).reply(result)
	reply.Warning = board.warning
	return reply, nil
}

// countLabel fills in the keys of a label that name its board.
func countLabel(board resolvedBoard) PartLabel {
	if s := board.surface; s != nil {
		return PartLabel{Surface: string(s.Kind), Width: s.Width, Height: s.Height, Points: len(s.Points)}
	}
	return PartLabel{Points: len(board.graph), Edges: board.graph.Links()}
}

// reply is the result of counting the label's board, whole or in parts.
func (l PartLabel) reply(result count.Result) CountReply {
	reply := CountReply{Surface: l.Surface, Width: l.Width, Height: l.Height, Points: l.Points}
	if l.Surface == "" {
		reply.Edges = &l.Edges
	}
	reply.addResult(result)
	return reply
}

// addResult completes a reply that names its board.
func (r *CountReply) addResult(result count.Result) {
	arrangements := count.Arrangements(r.Points)
	r.Legal, r.Method, r.States = result.Legal.String(), Method(result.Method), result.States
	r.Arrangements, r.Share = arrangements.String(), count.Ratio(result.Legal, arrangements)
	r.addByStones(result.ByStones)
	if r.Surface != "" {
		r.OEIS = sequencesOf(oeis.OfSurface(surface.Kind(r.Surface), r.Width, r.Height), OfLegal)
	}
	if c := result.Classes; c != nil {
		r.Symmetries, r.Classes, r.ClassesWithSwap = c.Symmetries, c.Count.String(), c.WithSwap.String()
	}
}

// addByStones sets each count beside the C(points, k)·2^k arrangements of k stones.
func (r *CountReply) addByStones(byStones []*big.Int) {
	arrangements := big.NewInt(1)
	for k, legal := range byStones {
		r.ByStones = append(r.ByStones, legal.String())
		r.ArrangementsByStones = append(r.ArrangementsByStones, arrangements.String())
		r.ShareByStones = append(r.ShareByStones, count.Ratio(legal, arrangements))
		arrangements.Mul(arrangements, big.NewInt(int64(2*(r.Points-k))))
		arrangements.Quo(arrangements, big.NewInt(int64(k+1)))
	}
}

// Forecast tells what Count would take. It refuses what Count refuses, except
// that a job over the memory budget gets a reply that does not fit.
func Forecast(request CountRequest) (ForecastReply, error) {
	board, job, err := countJob(request)
	if err != nil {
		return ForecastReply{}, err
	}
	var forecast count.Forecast
	if request.Workers > 0 {
		forecast, err = count.PredictShared(job, min(request.Workers, MaxParts))
	} else {
		forecast, err = count.Predict(job)
	}
	reply, err := forecastReply(forecast, job.Budget, countRefusal(job, err))
	if err == nil {
		reply.Warning = board.warning
	}
	return reply, err
}

func countJob(request CountRequest) (board resolvedBoard, job count.Job, err error) {
	switch method := Method(strings.ToLower(string(request.Method))); method {
	case "":
		job.Method = count.Auto
	case Auto, Exhaustive, Rows, Transfer:
		job.Method = count.Method(method)
	default:
		return board, job, badInput("unknown method %.40q: choose one of auto, exhaustive, rows, transfer", request.Method)
	}
	if job.Symmetry = request.Symmetry; job.Symmetry && request.ByStones {
		return board, job, badInput("classes are not counted by stones: ask for a count up to symmetry or a count by stones, not both")
	}
	if job.Budget, err = newBudget(request.Memory, request.Threads); err != nil {
		return board, job, err
	}
	board, err = resolveBoard(request.Surface, request.Width, request.Height, request.Graph)
	job.Graph, job.Surface, job.ByStones = board.graph, board.surface, request.ByStones
	return board, job, err
}

func countRefusal(job count.Job, err error) error {
	if errors.Is(err, count.ErrRowsNeedDisk) || errors.Is(err, count.ErrPartsNeedTransfer) {
		return badInput("%s", err)
	}
	what := "an exact count of "
	if job.ByStones {
		what = "an exact count by stones of "
	} else if job.Symmetry {
		what = "an exact count up to symmetry of "
	}
	return refusal(what+resolvedBoard{graph: job.Graph, surface: job.Surface}.String(), err)
}
