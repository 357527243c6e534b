package count

import (
	"flag"
	"math/big"
	"testing"

	"goatlas/core/internal/frontier"
	"goatlas/core/internal/known"
	"goatlas/core/internal/surface"
	"goatlas/core/internal/symmetry"
	"goatlas/core/internal/work"
)

var records = flag.Bool("records", false, "hold our largest known values to Burnside's lemma")

// The positions that each symmetry leaves alone add up to a multiple of the number of symmetries.
// The identity leaves them all alone, so this tests the count's remainder.
func TestKnownCountsObeyBurnsidesLemma(t *testing.T) {
	for _, row := range known.Rows() {
		if row.Kind == surface.Disk || row.Width != row.Height || row.Width > 9 || row.Width > 6 && !*records {
			continue
		}
		s, _ := surface.New(row.Kind, row.Width, row.Height)
		group, err := symmetry.Of(s.Graph)
		if err != nil {
			t.Fatal(err)
		}
		sum, _ := new(big.Int).SetString(row.Legal, 10)
		order := int64(1)
		for _, kind := range group.Kinds() {
			// Those that exchange a double torus's two tori are left out, since their quotients are as
			// hard to count as the board. The others are a group too.
			image := group.Image(kind.Example)
			if s.Kind == surface.DoubleTorus && s.Points[image[0]].X >= s.Width {
				continue
			}
			term, err := planTerm(symmetry.QuotientOf(s.Graph, image, false), frontier.Orders(s), work.Budget{})
			if err != nil {
				t.Fatal(err)
			}
			fixed, err := term.count(t.Context(), work.Budget{})
			if err != nil {
				t.Fatal(err)
			}
			sum.Add(sum, fixed.Mul(fixed, big.NewInt(int64(kind.Size))))
			order += int64(kind.Size)
		}
		t.Logf("%s %d: %d symmetries", row.Kind, row.Width, order)
		if sum.Mod(sum, big.NewInt(order)); sum.Sign() != 0 || order < 8 {
			t.Errorf("the %s of side %d leaves %v over, among %d symmetries", row.Kind, row.Width, sum, order)
		}
	}
}
