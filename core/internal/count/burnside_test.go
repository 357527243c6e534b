package count

import (
	"flag"
	"math/big"
	"testing"

	"goatlas/core/internal/known"
	"goatlas/core/internal/surface"
)

var records = flag.Bool("records", false, "hold our largest known values to Burnside's lemma")

// The sums of Burnside's lemma must divide evenly. The plain count is one of their terms, so this
// tests its remainder.
func TestKnownCountsObeyBurnsidesLemma(t *testing.T) {
	for _, row := range known.Rows() {
		most := 6
		if *records {
			most = 9
		}
		// A symmetry that exchanges the two tori leaves a board that is as hard to count as the whole.
		if row.Kind == surface.DoubleTorus {
			most -= 2
		}
		if row.Width != row.Height || row.Width > most {
			continue
		}
		s, _ := surface.New(row.Kind, row.Width, row.Height)
		legal, _ := new(big.Int).SetString(row.Legal, 10)
		job := Job{Surface: s}
		plan, err := PlanClasses(job)
		if err == nil {
			_, err = plan.Count(t.Context(), legal, job.Budget)
		}
		if err != nil {
			t.Errorf("the %s of side %d: %v", row.Kind, row.Width, err)
		}
	}
}
