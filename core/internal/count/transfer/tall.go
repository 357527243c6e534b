package transfer

import (
	"goatlas/core/internal/surface"
	"goatlas/core/internal/work"
)

// What it takes to build a board and plan its sweep. A series does that afresh for each
// height, which only matters when they run into the hundreds.
const secondsPerPoint, bytesPerPoint = 2.2e-6, 2000

// NewTallSeries is NewSeries for hundreds of heights, and forecasts from a few of them. With a
// modulus, its counts are right only modulo that, and tall boards cost little more than low ones.
func NewTallSeries(kind surface.Kind, width, height int, modulus Modulus, budget work.Budget) (*Series, error) {
	const lowHeight = 8 // enough to choose the order of points
	// Only some heights of a twisted surface fold, and they share few steps with the others.
	unfolded := kind.Describe().LeftRight == surface.Flipped
	s, err := Series{kind: kind, width: width, modulus: modulus, unfolded: unfolded}.inBestOrder(lowHeight, budget)
	if err != nil {
		return s, err
	}
	s.Seconds = 0
	s.forecastBySamples(height, budget)
	building := 0.0
	for i := range s.effort[1:] {
		building += work.Slowdown * secondsPerPoint * float64(kind.PointCount(width, s.lowest()+i))
		s.effort[i+1] += building
	}
	s.Seconds += building
	s.Bytes += bytesPerPoint * float64(kind.PointCount(width, height))
	return s, work.Naming(s.enough(), budget.Allow(s.Bytes))
}
