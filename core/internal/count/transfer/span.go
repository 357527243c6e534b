package transfer

import (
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

// Series plans one sweep for all the boards, whose Counts begin at From. Its error refuses the sweep.
func (span Span) Series(budget work.Budget) (best *Series, err error) {
	for order := range 2 { // the two that go by rows
		s := &Series{kind: span.Kind, width: span.Side, order: order, skipped: span.From - span.Kind.MinSide()}
		if span.Across {
			s.order += byColumns
		}
		longest := s.board(span.To)
		if frontier.Widest(frontier.Profiles(longest.Graph, frontier.Orders(longest)[s.order])) > maxWidth {
			continue
		}
		if s.forecastBySamples(span.To, budget); best == nil || s.Seconds < best.Seconds {
			best = s
		}
	}
	if best == nil {
		return nil, work.LimitError("the boards are too wide for one sweep")
	}
	return best, budget.Allow(best.enough())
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
func (s *Series) forecastBySamples(highest int, budget work.Budget) {
	const allPlanned = 8
	s.effort = []float64{0}
	var plan *Plan
	last, lastSeconds := s.lowest()-1, 0.0
	for last < highest {
		done := last - s.lowest() + 1
		h, before := last+1, new(Plan)
		if done >= allPlanned {
			h = min(last+2*done+1, highest) // an odd step, since odd and even heights differ
		}
		if h > last+1 {
			before = s.planAt(h-1, budget)
		} else if plan != nil {
			before = plan
		}
		plan = s.planAt(h, budget)
		seconds := plan.Seconds * (1 - plan.effort[sharedSteps(before, plan)])
		for between := last + 1; between <= h; between++ {
			s.Seconds += lastSeconds + (seconds-lastSeconds)*float64(between-last)/float64(h-last)
			s.effort = append(s.effort, s.Seconds)
		}
		s.Bytes, s.layerWords = max(s.Bytes, before.Bytes, plan.Bytes), max(s.layerWords, before.layerWords, plan.layerWords)
		last, lastSeconds = h, seconds
	}
	if plan.mirrorAt == noFold {
		s.Bytes += 8 * s.layerWords // the layer that is kept for the next height
	}
}

// Step gives the seconds that come before a height in a span's sweep, and those of the height itself.
func (s *Series) Step(height int) (before, seconds float64) {
	i := height - s.lowest()
	return s.effort[i], s.effort[i+1] - s.effort[i]
}
