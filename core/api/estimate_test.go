package api

import (
	"context"
	"errors"
	"math"
	"testing"
)

func TestPartsAddUpToTheEstimate(t *testing.T) {
	request := EstimateRequest{Surface: "sphere", Width: 19, Height: 19, Samples: new(int64(600_001)), Seed: 5}
	var fraction float64
	want, err := Estimate(t.Context(), request, func(p Progress) { fraction = p.Fraction })
	plan, planErr := PlanEstimate(request)
	if err != nil || planErr != nil || fraction != 1 || plan.Parts < 2 {
		t.Fatalf("got %v, %v, progress %v, %+v", err, planErr, fraction, plan)
	}
	total := EstimateTally{Estimate: request}
	for part := range plan.Parts {
		tally, err := EstimatePart(t.Context(), EstimatePartRequest{request, part}, nil)
		if err != nil {
			t.Fatal(err)
		}
		total.Hits += tally.Hits
	}
	if got, err := FinishEstimate(total); got != want || err != nil {
		t.Errorf("got %+v (%v), want %+v", got, err, want)
	}
	if _, err := EstimatePart(t.Context(), EstimatePartRequest{request, plan.Parts}, nil); codeOf(err) != BadInput {
		t.Errorf("a part past the last: got %v", err)
	}
	if _, err := FinishEstimate(EstimateTally{request, 600_002}); codeOf(err) != BadInput {
		t.Errorf("more hits than samples: got %v", err)
	}
}

func TestEstimateOfAGraphHoldsItsExactShare(t *testing.T) {
	// The hub has more neighbours than any point of a board, and one point has none.
	const wheel = "h: a b c d e f g\na: b\nb: c\nc: d\nd: e\ne: f\nf: g\ng: a\nalone:"
	exact, err := Count(t.Context(), CountRequest{Graph: wheel}, nil)
	request := EstimateRequest{Graph: wheel}
	got, estimateErr := Estimate(t.Context(), request, nil)
	if err != nil || estimateErr != nil || got.Low > exact.Share || got.High < exact.Share || got.Points != 9 || *got.Edges != 14 {
		t.Fatalf("got %+v (%v), want a share of %v (%v)", got, estimateErr, exact.Share, err)
	}
	if tally, err := EstimatePart(t.Context(), EstimatePartRequest{request, 0}, nil); tally.Hits != got.Hits || err != nil {
		t.Errorf("its one part has %d hits (%v), want %d", tally.Hits, err, got.Hits)
	}
}

func TestHeatOfThreeInARow(t *testing.T) {
	// An end is smothered by the other colour beside it, or in a full row of its own or ending in the other.
	want := []float64{10.0 / 27, 8.0 / 27, 10.0 / 27}
	reply, err := Heat(t.Context(), EstimateRequest{Surface: "disk", Width: 3, Height: 1}, nil)
	if err != nil || len(reply.Rates) != len(want) || reply.Samples != DefaultSamples {
		t.Fatalf("got %+v, %v", reply, err)
	}
	for p, rate := range reply.Rates {
		if math.Abs(rate-want[p]) > 0.002 {
			t.Errorf("point %d: got %v, want %v", p, rate, want[p])
		}
	}
}

func TestEstimateStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	request := EstimateRequest{Surface: "disk", Width: 19, Height: 19, Samples: new(int64(MaxSamples))}
	if _, err := Estimate(ctx, request, func(Progress) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestEstimateForecast(t *testing.T) {
	seconds := func(side int, samples int64) float64 {
		forecast, err := EstimateForecast(EstimateRequest{Surface: "disk", Width: side, Height: side, Samples: &samples})
		if err != nil || !forecast.Fits {
			t.Fatalf("got %+v, %v", forecast, err)
		}
		return forecast.Seconds
	}
	if seconds(9, 1e8) < 9*seconds(9, 1e7) || seconds(19, 1e7) <= seconds(9, 1e7) {
		t.Error("the time should grow with the samples and the points")
	}
	if seconds(100, 1e7) != seconds(140, 1e7) {
		t.Error("a very large board is found illegal early, so its size should not matter")
	}
	if _, err := EstimateForecast(EstimateRequest{Surface: "cube", Width: 3, Height: 3}); err == nil {
		t.Error("an unknown surface was not refused")
	}
}
