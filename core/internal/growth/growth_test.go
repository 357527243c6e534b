package growth

import (
	"context"
	"errors"
	"math"
	"testing"

	"goatlas/core/internal/count"
	"goatlas/core/internal/surface"
	"goatlas/core/internal/work"
)

func run(t *testing.T, job Job) Result {
	t.Helper()
	result, err := job.Run(context.Background())
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestOneSweepGivesTheCountOfEveryHeight(t *testing.T) {
	for _, kind := range surface.Kinds {
		for width := kind.MinSide(); width <= 3; width++ {
			for i, got := range run(t, Job{Kind: kind, Width: width}).Counts[:9] {
				s, _ := surface.New(kind, width, kind.MinSide()+i)
				if want, err := count.Run(context.Background(), count.Job{Surface: s}); err != nil || got.Cmp(want.Legal) != 0 {
					t.Errorf("%s %d×%d: got %v, want %v, %v", kind, width, s.Height, got, want.Legal, err)
				}
			}
		}
	}
}

func TestDisksGrowAsTrompAndFarnebackFound(t *testing.T) {
	for i, want := range []float64{225.288345903987, 670.398214927446, 1994.926935378326, 5936.372293068181, 17665.066008372276} {
		if i > 1 && testing.Short() {
			break
		}
		if got := run(t, Job{Kind: surface.Disk, Width: 5 + i}).PerRow; math.Abs(got/want-1) > Tolerance {
			t.Errorf("width %d: got %v, want %v", 5+i, got, want)
		}
	}
}

func TestTheStatedErrorCoversWhatTallerBoardsChange(t *testing.T) {
	for _, kind := range surface.Kinds {
		for width := kind.MinSide(); width <= 3; width++ {
			settled, taller := run(t, Job{Kind: kind, Width: width}), run(t, Job{Kind: kind, Width: width, Heights: 46})
			if off := math.Abs(settled.PerRow/taller.PerRow - 1); off > settled.Error || settled.Error > Tolerance || len(settled.Counts) > 42 {
				t.Errorf("%s, width %d: off by %g, stated %g, after %d heights", kind, width, off, settled.Error, len(settled.Counts))
			}
		}
	}
}

// Far from its ends a board is a tube, whose ring is twice as long if the sides are flipped.
func TestEverySurfaceGrowsLikeItsTube(t *testing.T) {
	for kind, ring := range map[surface.Kind]int{
		surface.Torus: 3, surface.Sphere: 3, surface.DoubleTorus: 3, surface.Mobius: 6, surface.Klein: 6, surface.Projective: 6,
	} {
		got, want := run(t, Job{Kind: kind, Width: 3}).PerPoint, run(t, Job{Kind: surface.Cylinder, Width: ring}).PerPoint
		if math.Abs(got/want-1) > Tolerance {
			t.Errorf("%s: %v per point, and %v on the cylinder", kind, got, want)
		}
	}
}

func TestRatiosThatOnlyPauseHaveNotSettled(t *testing.T) {
	for name, ratio := range map[string]func(h float64) float64{
		"alternating": func(h float64) float64 { return 3 + 1e-9*math.Cos(math.Pi*h) },
		"drifting":    func(h float64) float64 { return 3 + 1e-9*math.Log(h) },
		"in steps":    func(h float64) float64 { return 3 + math.Pow(0.9, math.Floor(h/3)) },
	} {
		var ratios []float64
		for h := 1.0; h < 60; h++ {
			if ratios = append(ratios, ratio(h)); remainingError(ratios, 1) <= Tolerance {
				t.Errorf("%s: settled at height %v", name, h)
			}
		}
	}
}

func TestTheFitReachesThePublishedLimit(t *testing.T) {
	if testing.Short() {
		t.Skip("width 9 takes seconds as wasm")
	}
	law, _, err := Fit{Width: 9}.Run(context.Background())
	if err != nil || math.Abs(law.Lambda-2.975734192043357) > 1e-9 || math.Abs(law.Share(19, 19)/0.011957528698-1) > 1e-6 {
		t.Errorf("got %+v, a 19×19 share of %v, %v", law, law.Share(19, 19), err)
	}
}

func TestWideBoardsAreRefusedAndSweepsCanBeStopped(t *testing.T) {
	for _, kind := range surface.Kinds {
		for _, width := range []int{15, 19, 1000} {
			if _, err := (Job{Kind: kind, Width: width, Budget: work.Budget{Memory: 1 << 30}}).Plan(); !errors.As(err, new(*work.MemoryError)) {
				t.Errorf("%s, width %d: got %v", kind, width, err)
			}
		}
	}
	ctx, stop := context.WithCancel(context.Background())
	job := Job{Kind: surface.Disk, Width: 8, Budget: work.Budget{Progress: func(float64) { stop() }}}
	if _, err := job.Run(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
