package api

import (
	"context"
	"fmt"
	"math"
	"time"

	"goatlas/core/internal/count"
	"goatlas/core/internal/growth"
	"goatlas/core/internal/work"
)

// MaxGrowthHeights is how far Growth can be asked to count.
const MaxGrowthHeights = 200

// Growth counts every height of one width, until the ratio from row to row has
// settled to 12 significant digits. It is refused and stopped as Count is.
func Growth(ctx context.Context, request GrowthRequest, onProgress func(Progress)) (GrowthReply, error) {
	job, err := growthJob(request)
	if err != nil {
		return GrowthReply{}, err
	}
	job.Progress = paced(onProgress, time.Now)
	result, err := job.Run(ctx)
	if err != nil {
		return GrowthReply{}, growthRefusal(job, err)
	}

	reply := GrowthReply{
		Surface: string(job.Kind), Width: job.Width, Period: result.Period, RelativeError: result.Error,
		PerRow: result.PerRow, PerPoint: result.PerPoint, ShareFactor: result.PerPoint / 3, OEIS: sequencesOfWidth(job.Kind, job.Width),
	}
	for i, legal := range result.Counts {
		at := GrowthHeight{Height: job.Kind.MinSide() + i, Legal: legal.String(), PerRow: result.Ratios[i]}
		at.Share = count.Ratio(legal, count.Arrangements(job.Kind.PointCount(job.Width, at.Height)))
		if at.PerRow > 0 {
			at.Gap = math.Abs(at.PerRow/result.PerRow - 1)
		}
		reply.Heights = append(reply.Heights, at)
	}
	if !request.RatioOnly {
		if err := reply.addCheapRecurrence(ctx, job); err != nil {
			return GrowthReply{}, growthRefusal(job, err)
		}
	}
	job.Report(1)
	return reply, nil
}

// addCheapRecurrence does without it if the budget has room only for the ratio.
func (r *GrowthReply) addCheapRecurrence(ctx context.Context, job growth.Job) error {
	search := growth.Search{Kind: job.Kind, Width: job.Width, Budget: job.Budget}
	search.Progress = nil // the ratio has reported nearly all of the work
	if !search.IsCheap() {
		return nil
	}
	found, err := search.Run(ctx)
	if work.OverBudget(err) {
		return nil
	} else if err == nil {
		r.Recurrence, r.Text = decimals(found.Coefficients), new(formulas(growth.PlainText, found))
	}
	return err
}

// GrowthForecast is to Growth as Forecast is to Count.
func GrowthForecast(request GrowthRequest) (ForecastReply, error) {
	job, err := growthJob(request)
	if err != nil {
		return ForecastReply{}, err
	}
	series, err := job.Plan()
	return forecastReply(count.Forecast{Bytes: series.Bytes, Seconds: series.Seconds, Method: count.Transfer}, job.Budget, growthRefusal(job, err))
}

func growthJob(request GrowthRequest) (job growth.Job, err error) {
	const validHeight = 3 // on every surface
	job = growth.Job{Width: request.Width, Heights: request.Heights}
	if job.Kind, err = checkBoard(request.Surface, request.Width, validHeight); err != nil {
		return job, err
	}
	if request.Heights < 0 {
		return job, badInput("the number of heights must be positive, not %d", request.Heights)
	}
	if request.Heights > MaxGrowthHeights {
		return job, tooLarge("growth can be followed to a height of at most %d", MaxGrowthHeights)
	}
	job.Budget, err = newBudget(request.Memory, request.Threads)
	return job, err
}

func growthRefusal(job growth.Job, err error) error {
	return refusal(fmt.Sprintf("the growth of the %s of width %d", job.Kind.Noun(), job.Width), err)
}
