package api

import (
	"context"
	"errors"
	"math/big"
	"time"

	"goatlas/core/internal/count"
	"goatlas/core/internal/symmetry"
)

// ClassesRequest asks for the count up to symmetry of a board that has been counted already.
type ClassesRequest struct {
	Surface string `json:"surface,omitempty" only:"surface"`
	Width   int    `json:"width,omitempty" only:"surface"`
	Height  int    `json:"height,omitempty" only:"surface"`
	Graph   string `json:"graph,omitempty" only:"graph"` // in place of a surface and size
	Legal   string `json:"legal"`                        // the board's plain count
	Memory  Bytes  `json:"memory,omitempty"`             // this job's budget, in place of the default
	Threads int    `json:"threads,omitempty"`            // every core by default
}

// ClassesReply is the keys that symmetry adds to a count.
type ClassesReply struct {
	Symmetries      int    `json:"symmetries"`
	Classes         string `json:"classes"`
	ClassesWithSwap string `json:"classesWithSwap"`
}

// Classes finishes a count up to symmetry, given the plain count. It is refused and stopped as Count is.
func Classes(ctx context.Context, request ClassesRequest, onProgress func(Progress)) (ClassesReply, error) {
	job, err := classesJob(request)
	if err != nil {
		return ClassesReply{}, err
	}
	var legal *big.Int
	if len(request.Legal) <= len(job.Graph) { // a longer number is too large, and slow to read
		legal, _ = new(big.Int).SetString(request.Legal, 10)
	}
	wrongCount := badInput("%.40q is not the number of legal positions of this board", request.Legal)
	if legal == nil || legal.Sign() <= 0 || legal.Cmp(count.Arrangements(len(job.Graph))) >= 0 {
		return ClassesReply{}, wrongCount
	}
	plan, err := count.PlanClasses(job)
	if err != nil {
		return ClassesReply{}, countRefusal(job, err)
	}
	job.Progress = paced(onProgress, time.Now)
	classes, err := plan.Count(ctx, legal, job.Budget)
	if errors.Is(err, count.ErrIndivisible) {
		return ClassesReply{}, badInput("%s: %s", wrongCount, err)
	} else if err != nil {
		return ClassesReply{}, countRefusal(job, err)
	}
	job.Report(1)
	return ClassesReply{classes.Symmetries, classes.Count.String(), classes.WithSwap.String()}, nil
}

// ClassesForecast is to Classes as Forecast is to Count. It does not read the plain count.
func ClassesForecast(request ClassesRequest) (ForecastReply, error) {
	job, err := classesJob(request)
	if err != nil {
		return ForecastReply{}, err
	}
	plan, err := count.PlanClasses(job)
	if plan == nil {
		return ForecastReply{}, countRefusal(job, err)
	}
	return forecastReply(plan.Forecast, job.Budget, countRefusal(job, err))
}

func classesJob(r ClassesRequest) (count.Job, error) {
	_, job, err := countJob(CountRequest{
		Surface: r.Surface, Width: r.Width, Height: r.Height, Graph: r.Graph, Memory: r.Memory, Threads: r.Threads, Symmetry: true,
	})
	return job, err
}

// PositionClass is the legal positions that a board's symmetries take to each other.
type PositionClass struct {
	Members []string `json:"members"`
	Swapped int      `json:"swapped"` // the index of the class with the colours exchanged, which may be its own
}

// ListClassesReply is every class of a tiny board.
type ListClassesReply struct {
	Classes []PositionClass `json:"classes"` // by rising number of stones
}

// ListClasses sorts the legal positions of a tiny board into classes.
func ListClasses(request BoardRequest) (reply ListClassesReply, err error) {
	s, err := buildSurface(request.Surface, request.Width, request.Height)
	if err != nil {
		return reply, err
	}
	if len(s.Points) > MaxListedPoints {
		return reply, tooLarge("classes are listed for at most %d points, and this board has %d", MaxListedPoints, len(s.Points))
	}
	group, err := symmetry.Of(s.Graph)
	if err != nil {
		return reply, err
	}
	for _, class := range symmetry.Classes(s.Graph, group) {
		reply.Classes = append(reply.Classes, PositionClass(class))
	}
	return reply, nil
}
