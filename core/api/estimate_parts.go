package api

import (
	"context"

	"goatlas/core/internal/estimate"
)

// Workers that share no memory make an estimate in three steps: PlanEstimate,
// EstimatePart for each part in any order, and FinishEstimate on the sum of the
// parts' hits. The reply is the one that Estimate gives.

// partEffort, in points of samples, makes a part last about a tenth of a
// second in a browser, so that other jobs get their turns.
const partEffort = 100_000_000

// EstimatePlan says how an estimate is split.
type EstimatePlan struct {
	Parts int64 `json:"parts"`
}

// EstimatePartRequest names one part of an estimate.
type EstimatePartRequest struct {
	Estimate EstimateRequest `json:"estimate"`
	Part     int64           `json:"part"` // from 0
}

// EstimateTally is the legal samples in some parts of an estimate.
type EstimateTally struct {
	Estimate EstimateRequest `json:"estimate"`
	Hits     int64           `json:"hits"`
}

func splitEstimate(job estimate.Job) (parts, samplesEach int64) {
	samplesEach = partEffort / int64(estimate.Effort(len(job.Graph)))
	return (job.To + samplesEach - 1) / samplesEach, samplesEach
}

// PlanEstimate refuses what Estimate refuses, and splits the rest.
func PlanEstimate(request EstimateRequest) (EstimatePlan, error) {
	_, job, err := estimateJob(request, nil)
	if err != nil {
		return EstimatePlan{}, err
	}
	parts, _ := splitEstimate(job)
	return EstimatePlan{parts}, nil
}

// EstimatePart tries the samples of one part.
func EstimatePart(ctx context.Context, request EstimatePartRequest, onProgress func(Progress)) (EstimateTally, error) {
	_, job, err := estimateJob(request.Estimate, onProgress)
	if err != nil {
		return EstimateTally{}, err
	}
	parts, samplesEach := splitEstimate(job)
	if request.Part < 0 || request.Part >= parts {
		return EstimateTally{}, badInput("the part must be from 0 to %d", parts-1)
	}
	job.From = request.Part * samplesEach
	job.To = min(job.To, job.From+samplesEach)
	hits, err := estimate.Hits(ctx, job)
	if err != nil {
		return EstimateTally{}, err
	}
	return EstimateTally{request.Estimate, hits}, nil
}

// FinishEstimate turns the hits of all the parts into the estimate.
func FinishEstimate(request EstimateTally) (EstimateReply, error) {
	board, job, err := estimateJob(request.Estimate, nil)
	if err != nil {
		return EstimateReply{}, err
	}
	if request.Hits < 0 || request.Hits > job.To {
		return EstimateReply{}, badInput("the hits must be from 0 to %d", job.To)
	}
	return estimateReply(board, job, request.Hits), nil
}
