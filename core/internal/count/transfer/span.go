package transfer

import (
	"math"

	"goatlas/core/internal/frontier"
	"goatlas/core/internal/surface"
	"goatlas/core/internal/work"
)

// Span is the boards that have one side in common, and the other from From to To.
type Span struct {
	Kind     surface.Kind
	Side     int  // their width
	Across   bool // makes Side their height, so that the width grows
	From, To int
}

// Series plans one sweep, whose Counts begin at From. Longer boards have longer numbers, so it may
// fit the budget only up to some side, which is last. If no board fits, that is less than From.
func (span Span) Series(budget work.Budget) (best *Series, last int) {
	for order := range 2 { // the two that go by rows
		s := &Series{kind: span.Kind, width: span.Side, order: order, skipped: span.From - span.Kind.MinSide()}
		if span.Across {
			s.order += byColumns
		}
		if reach := s.forecastBySamples(span.To, budget); best == nil || reach > last || reach == last && s.Seconds < best.Seconds {
			best, last = s, reach
		}
	}
	return best, last
}

// byColumns is the first of frontier.Orders that goes by columns. A series in such an order is
// turned: its width is the boards' height, and its heights are their widths.
const byColumns = 2

func (s *Series) board(height int) *surface.Surface {
	width := s.width
	if s.order >= byColumns {
		width, height = height, width
	}
	board, _ := surface.New(s.kind, width, height) // the kind and the least size have been checked
	return board
}

func (s *Series) lowest() int { return s.kind.MinSide() + s.skipped }

// forecastBySamples plans only a few of a long span's heights, and interpolates between them.
// It returns the last height that it found to fit.
func (s *Series) forecastBySamples(highest int, budget work.Budget) (last int) {
	const allPlanned = 8
	s.effort, last = []float64{0}, s.lowest()-1
	lastPlan, lastSeconds := new(Plan), 0.0
	for tooHigh := math.MaxInt; last < highest; {
		done, step := last-s.lowest()+1, 1
		if done >= allPlanned {
			step = min(2*done+1, highest-last, (tooHigh-last)/2) // mostly odd, since odd and even heights differ
		}
		h := last + step
		if step == 0 || h >= tooHigh || tooHigh-last < done/16 {
			break
		}
		plan, bytes := s.planWithin(h, budget)
		before, bytesBefore := lastPlan, 0.0
		if plan != nil && step > 1 {
			before, bytesBefore = s.planWithin(h-1, budget)
		}
		if plan == nil || before == nil {
			tooHigh = h
			continue
		}
		seconds := plan.Seconds * (1 - plan.effort[sharedSteps(before, plan)])
		for i := range step {
			s.Seconds += lastSeconds + (seconds-lastSeconds)*float64(i+1)/float64(step)
			s.effort = append(s.effort, s.Seconds)
		}
		s.Bytes, s.layerWords = max(s.Bytes, bytesBefore, bytes), max(s.layerWords, before.layerWords, plan.layerWords)
		last, lastPlan, lastSeconds = h, plan, seconds
	}
	return last
}

// planWithin is planAt, with the series' memory at that height. It gives nil if the height is past the budget or too wide.
func (s *Series) planWithin(height int, budget work.Budget) (plan *Plan, bytes float64) {
	// The height after the last is planned too, and an order's frontier may grow with the height.
	if next := s.board(height + 1); frontier.Widest(frontier.Profiles(next.Graph, frontier.Orders(next)[s.order])) > maxWidth {
		return nil, 0
	}
	plan = s.planAt(height, budget)
	if bytes = plan.Bytes; plan.mirrorAt == noFold {
		bytes += 8 * plan.layerWords // the layer that is kept for the next height
	}
	if budget.Allow(bytes) != nil {
		return nil, 0
	}
	return plan, bytes
}

// Step gives the seconds that come before a height in a span's sweep, and those of the height itself.
func (s *Series) Step(height int) (before, seconds float64) {
	i := height - s.lowest()
	return s.effort[i], s.effort[i+1] - s.effort[i]
}
