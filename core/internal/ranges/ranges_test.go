package ranges

import (
	"errors"
	"testing"

	"goatlas/core/internal/count"
	"goatlas/core/internal/surface"
	"goatlas/core/internal/work"
)

// sharing makes a job of disks, each of which would take an hour alone.
func sharing(widths, heights Span, memory int64) *Job {
	boards := Boards{Kind: surface.Disk, Sizes: Sizes{Widths: widths, Heights: heights}}
	job := NewJob(boards, work.Budget{Memory: memory}, func(Board) Cost { return Cost{Seconds: 3600} })
	job.ShareSweeps()
	return job
}

func TestASweepGoesAsFarAsTheBudgetAllows(t *testing.T) {
	if w, _ := sharing(Span{7, 7}, Span{1, 1000}, 20<<20).sweepAt(0); w == nil || w.last < 100 || w.last == 1000 || w.series.Bytes > 20<<20 {
		t.Errorf("got %+v", w)
	}
}

func TestOneLineEndsWhileAnotherGoesOn(t *testing.T) {
	job := sharing(Span{1, 20}, Span{2, 3}, 1<<30)
	second, _ := job.sweepAt(1)
	second.last = 5
	for i := range job.Len() {
		board := job.At(i)
		got, err := job.Swept(t.Context(), i, func(float64) {})
		if alone := board.Height == 3 && board.Width > 5; err != nil || alone != (got == nil) {
			t.Fatalf("%+v: got %v, %v", board, got, err)
		} else if alone {
			continue
		}
		s, _ := surface.New(surface.Disk, board.Width, board.Height)
		if want, err := count.Run(t.Context(), count.Job{Graph: s.Graph, Surface: s}); err != nil || want.Legal.Cmp(got) != 0 {
			t.Errorf("%+v: got %v, want %v, %v", board, got, want.Legal, err)
		}
	}
	if job.Sweeping() {
		t.Error("a sweep outlives its line")
	}
}

func TestSampledCostsFindTheFirstRefusal(t *testing.T) {
	asked := 0
	costs := newCosts(Boards{Kind: surface.Disk, Sizes: Sizes{Widths: Span{1, 1}, Heights: Span{5, 1000}}}, func(board Board) (cost Cost) {
		if asked++; board.Height >= 777 {
			cost.Refusal = errors.New("too tall")
		}
		cost.Seconds = float64(board.Height)
		return cost
	})
	for height := 5; height <= 777; height++ {
		if got := costs.onLine(1, height); (got.Refusal != nil) != (height == 777) || int(got.Seconds) != height {
			t.Fatalf("at %d: got %+v", height, got)
		}
	}
	if asked > 40 {
		t.Errorf("%d boards were forecast", asked)
	}
}
