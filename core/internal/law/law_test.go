package law

import (
	"math"
	"testing"

	"goatlas/core/internal/known"
	"goatlas/core/internal/surface"
)

func checkCovered(t *testing.T, kind surface.Kind, width, height int, truth float64) {
	t.Helper()
	got, stated := LogShare(kind, width, height)
	off := math.Abs(math.Expm1(got - truth))
	t.Logf("%s %d×%d: off by %.1e, stated %.1e", kind, width, height, off, stated)
	if !(off <= stated) {
		t.Errorf("the stated error of the %d×%d %s does not cover the truth", width, height, kind)
	}
}

// Only three disks and three spheres of these are in the fit. This also guards the
// length and the leading digits of the published counts.
func TestTheErrorCoversEveryKnownCount(t *testing.T) {
	for _, row := range known.Rows() {
		if min(row.Width, row.Height) >= MinSide {
			checkCovered(t, row.Kind, row.Width, row.Height, logShareOf(row))
		}
	}
}

func TestTheErrorCoversTheLongestStrips(t *testing.T) {
	const perRow = 17665.066008372276 // Tromp and Farnebäck's, for disks of width 9
	truth := counted(surface.Disk, 9) + 991*math.Log(perRow/math.Pow(3, 9))
	checkCovered(t, surface.Disk, 9, 1000, truth)
	checkCovered(t, surface.Disk, 1000, 9, truth)

	for _, strip := range known.Rows() {
		if strip.Width < strip.Height { // each further row does what these rows did
			square := counted(strip.Kind, strip.Width)
			eachRow := (logShareOf(strip) - square) / float64(strip.Height-strip.Width)
			checkCovered(t, strip.Kind, strip.Width, 1000, square+float64(1000-strip.Width)*eachRow)
		}
	}
}

// No count reaches a side of 9 on these surfaces, so the test uses their largest squares.
func TestTheLawPredictsTheRecordsOfSideEight(t *testing.T) {
	for _, kind := range []surface.Kind{surface.Klein, surface.DoubleTorus} {
		off := math.Abs(fit(0).logShare(kind, 8, 8) - counted(kind, 8))
		if t.Logf("%s 8: off by %.1e", kind, off); !(off <= 1e-6) {
			t.Errorf("the %s of side 8 is off by %.1e", kind, off)
		}
	}
}

func TestTheSmallerFitPredictsTheRecords(t *testing.T) {
	for kind, side := range map[surface.Kind]int{surface.Torus: 8, surface.Mobius: 8, surface.Projective: 8, surface.Klein: 7, surface.DoubleTorus: 7} {
		off := math.Abs(fit(1).logShare(kind, side, side) - counted(kind, side))
		t.Logf("%s %d: off by %.1e", kind, side, off)
		if !(off <= min(narrowness(kind, side, side), 1e-5)) {
			t.Errorf("the %s of side %d is off by %.1e", kind, side, off)
		}
	}
}

func TestEveryBoardHasThePromisedErrorAndAShareThatAFloatHolds(t *testing.T) {
	for _, kind := range surface.Kinds {
		for width := MinSide; width <= 1000; width++ {
			for height := MinSide; height <= 1000 && kind.PointCount(width, height) <= 20_000; height++ {
				promised := 1e-5
				if kind == surface.Sphere && width > 25 {
					promised = 1e-3
				}
				if logShare, stated := LogShare(kind, width, height); !(stated <= promised && logShare < 0 && math.Exp(logShare) > 1e-100) {
					t.Fatalf("%s %d×%d: a share of e^%g, to %g", kind, width, height, logShare, stated)
				}
			}
		}
	}
}
