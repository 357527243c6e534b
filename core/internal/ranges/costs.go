package ranges

import "goatlas/core/internal/work"

// Cost is a forecast, with the reason why the job would be refused if there is one.
type Cost struct {
	Seconds, Bytes float64
	Refusal        error
}

// What it takes to set a board up and plan its job, which the forecast of one board leaves out.
const (
	boardSeconds = 1e-4 * work.Slowdown
	pointSeconds = 3e-6 * work.Slowdown
)

// costs forecasts the boards of a list, each as a job of its own. Forecasting every one could
// take as long as the jobs, so most get their costs from boards like them.
type costs struct {
	Boards
	forecast func(Board) Cost
	known    map[[2]int]Cost // by a size's line and side, or a small graph's points and edges
}

func newCosts(boards Boards, forecast func(Board) Cost) *costs {
	return &costs{boards, forecast, map[[2]int]Cost{}}
}

func (c *costs) of(i int) Cost {
	if c.Graphs == nil {
		return c.onLine(c.Sizes.place(i))
	}
	const smallGraph = 12
	if piece := c.Graphs[i]; piece.Points <= smallGraph {
		return c.once([2]int{piece.Points, piece.Edges}, c.At(i), piece.Points)
	}
	return c.ask(c.At(i), c.Graphs[i].Points)
}

// onLine is exact for short sides. For a longer one it interpolates between two powers of 2,
// or between nearer sides if the greater would be refused.
func (c *costs) onLine(line, side int) Cost {
	const shortSide = 16
	exact := func(side int) Cost {
		board := c.placed(line, side)
		return c.once([2]int{line, side}, board, c.Kind.PointCount(board.Width, board.Height))
	}
	if side <= shortSide {
		return exact(side)
	}
	low := shortSide
	for 2*low <= side {
		low *= 2
	}
	_, growing := c.Sizes.sides()
	low, high := max(low, growing.From), min(2*low, growing.To)
	for low < side && side < high {
		if below, above := exact(low), exact(high); below.Refusal == nil && above.Refusal == nil {
			part := float64(side-low) / float64(high-low)
			return Cost{Seconds: below.Seconds + part*(above.Seconds-below.Seconds), Bytes: max(below.Bytes, above.Bytes)}
		}
		if middle := (low + high) / 2; side < middle {
			high = middle
		} else {
			low = middle
		}
	}
	return exact(side)
}

func (c *costs) once(key [2]int, board Board, points int) Cost {
	if _, known := c.known[key]; !known {
		c.known[key] = c.ask(board, points)
	}
	return c.known[key]
}

func (c *costs) ask(board Board, points int) Cost {
	cost := c.forecast(board)
	cost.Seconds += boardSeconds + pointSeconds*float64(points)
	return cost
}
