package api

import (
	"context"
	"errors"
	"fmt"
	"time"

	"goatlas/core/internal/ranges"
)

// rangeJob takes the forecast of one board.
func rangeJob(request RangeRequest, memory Bytes, threads int, forecast func(ranges.Board) (ForecastReply, error)) (*ranges.Job, error) {
	budget, err := newBudget(memory, threads)
	if err != nil {
		return nil, err
	}
	boards, err := resolveRange(request)
	if err != nil {
		return nil, err
	}
	return ranges.NewJob(boards, budget, func(board ranges.Board) ranges.Cost {
		reply, err := forecast(board)
		if err == nil && !reply.Fits {
			err = tooLarge("%s", reply.Reason)
		}
		return ranges.Cost{Seconds: reply.Seconds, Bytes: reply.Bytes, Refusal: err}
	}), nil
}

// rangeForecast passes on the error of a job that could not be made.
func rangeForecast(job *ranges.Job, err error) (ForecastReply, error) {
	if err != nil {
		return ForecastReply{}, err
	}
	reached, whole := job.Forecast()
	reply := ForecastReply{Seconds: whole.Seconds, Bytes: whole.Bytes, Fits: whole.Refusal == nil, Method: Auto, Budget: job.Budget.Memory}
	if refusal := stoppedAt(job, reached, whole.Refusal); isPastLimit(refusal) {
		reply.Reason = refusal.Error()
	} else if refusal != nil {
		return ForecastReply{}, refusal
	}
	return reply, nil
}

// runRange hands each board's answer to onBoard.
func runRange[Reply any](
	ctx context.Context, job *ranges.Job, onBoard func(Reply) error, onProgress func(Progress),
	answer func(i int, onProgress func(Progress)) (Reply, error),
) error {
	job.Budget.Progress = paced(onProgress, time.Now)
	done, err := job.Run(ctx, func(i int, report func(float64)) error {
		reply, err := answer(i, func(p Progress) { report(p.Fraction) })
		if err != nil {
			return err
		}
		return onBoard(reply)
	})
	return stoppedAt(job, done, err)
}

// stoppedAt says how far a list had come when a board was refused.
func stoppedAt(job *ranges.Job, i int, err error) error {
	switch {
	case err == nil || job.Len() == 1 || i == 0 && job.Graphs == nil && !isPastLimit(err):
		return err
	case job.Graphs != nil:
		return prefixed(fmt.Sprintf("the file stops at graph %d of %d: ", i+1, job.Len()), err)
	}
	board := job.At(i)
	return prefixed(fmt.Sprintf("the range stops at %d×%d, after %d of its %d boards: ", board.Width, board.Height, i, job.Len()), err)
}

// isPastLimit tells a refusal that ends a range early from one that faults the whole request.
func isPastLimit(err error) bool {
	refusal, refused := errors.AsType[*Error](err)
	return refused && refusal.Code == TooLarge
}
