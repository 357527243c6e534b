package api

import (
	"errors"
	"math"

	"goatlas/core/internal/count"
	"goatlas/core/internal/work"
)

// forecastReply passes on any refusal, except that a job over the memory budget
// gets a reply that does not fit.
func forecastReply(forecast count.Forecast, budget work.Budget, refused error) (ForecastReply, error) {
	reply := ForecastReply{
		// JSON has no infinity.
		Bytes: min(forecast.Bytes, math.MaxFloat64), Seconds: min(forecast.Seconds, math.MaxFloat64),
		Fits: refused == nil, Method: Method(forecast.Method), Budget: budget.Memory,
		Parts: forecast.Parts, Pieces: forecast.Pieces, Team: forecast.Team,
	}
	if errors.Is(refused, ErrOverBudget) {
		reply.Reason = refused.Error()
	} else if refused != nil {
		return ForecastReply{}, refused
	}
	return reply, nil
}
