package exact

import (
	"context"
	"testing"

	"goatlas/core/internal/frontier"
	"goatlas/core/internal/liberties"
	"goatlas/core/internal/surface"
	"goatlas/core/internal/work"
)

// A beam of one state often loses every best group, and must then widen.
func TestDisksAgainstTheFormula(t *testing.T) {
	widest := 12
	if testing.Short() {
		widest = 9
	}
	for width := 2; width <= widest; width++ {
		for height := 2; height <= 14; height++ {
			disk, _ := surface.New(surface.Disk, width, height)
			plan, want := planOf(disk.Graph, everyPoint(disk.Graph)), width*height-liberties.Formula(width, height)
			if plan.diskRows != height {
				t.Fatalf("%d×%d is taken for a disk of %d rows", width, height, plan.diskRows)
			}
			for _, known := range []int{want + 1, width * height} {
				s := searchFrom(plan, known)
				if err := s.byBounds(context.Background(), 1); err != nil || len(s.best) != want || !touchesAll(disk.Graph, s.best) {
					t.Errorf("%d×%d from %d stones: got %v and the error %v, want %d stones", width, height, known, s.best, err, want)
				}
			}
		}
	}
}

func TestOnlyDisksAreTakenForDisks(t *testing.T) {
	for _, kind := range surface.Kinds {
		s, _ := surface.New(kind, 5, 6)
		for i, order := range frontier.Orders(s) {
			straight := i%2 == 0
			if got := planOf(s.Graph, order).diskRows > 0; got != (kind == surface.Disk && straight) {
				t.Errorf("%s in order %d: taken for a disk is %v", kind, i, got)
			}
		}
	}
}

func TestADiskKeepsWithinItsForecast(t *testing.T) {
	disk, _ := surface.New(surface.Disk, 13, 13)
	plan, _ := Choose(disk.Graph, frontier.Orders(disk), len(disk.Graph), work.Budget{})
	for share, wantRefusal := range map[float64]bool{1: false, 0.25: true} {
		_, err := plan.Run(context.Background(), everyPoint(disk.Graph), work.Budget{Memory: int64(share * plan.Bytes)})
		if work.OverBudget(err) != wantRefusal {
			t.Errorf("in %g of the forecast memory: got the error %v", share, err)
		}
	}
}
