package api

import (
	"errors"

	"goatlas/core/internal/work"
)

// cost is a board's forecast, or why it would be refused.
type cost struct {
	seconds, bytes float64
	refusal        error
}

// What it takes to set a board up and plan its job, which the forecast of one board leaves out.
const (
	boardSeconds = 1e-4 * work.Slowdown
	pointSeconds = 3e-6 * work.Slowdown
)

// costs forecasts the boards of a list, each as a job of its own. Forecasting every one could
// take as long as the jobs, so most get their costs from boards like them.
type costs struct {
	boardList
	forecast func(boardKeys) (ForecastReply, error)
	known    map[[2]int]cost // by a size's line and side, or a small graph's points and edges
}

func newCosts(boards boardList, forecast func(boardKeys) (ForecastReply, error)) *costs {
	return &costs{boards, forecast, map[[2]int]cost{}}
}

func (c *costs) of(i int) cost {
	if c.graphs == nil {
		return c.onLine(c.sizes.place(i))
	}
	const smallGraph = 12
	if piece := c.graphs[i]; piece.Points <= smallGraph {
		return c.once([2]int{piece.Points, piece.Edges}, c.at(i), piece.Points)
	}
	return c.ask(c.at(i), c.graphs[i].Points)
}

// onLine is exact for short sides. For a longer one it interpolates between two powers of 2,
// or between nearer sides if the greater would be refused.
func (c *costs) onLine(line, side int) cost {
	const shortSide = 16
	exact := func(side int) cost {
		board := c.placed(line, side)
		return c.once([2]int{line, side}, board, c.kind.PointCount(board.width, board.height))
	}
	if side <= shortSide {
		return exact(side)
	}
	low := shortSide
	for 2*low <= side {
		low *= 2
	}
	_, growing := c.sizes.sides()
	low, high := max(low, growing.from), min(2*low, growing.to)
	for low < side && side < high {
		if below, above := exact(low), exact(high); below.refusal == nil && above.refusal == nil {
			part := float64(side-low) / float64(high-low)
			return cost{seconds: below.seconds + part*(above.seconds-below.seconds), bytes: max(below.bytes, above.bytes)}
		}
		if middle := (low + high) / 2; side < middle {
			high = middle
		} else {
			low = middle
		}
	}
	return exact(side)
}

func (c *costs) once(key [2]int, board boardKeys, points int) cost {
	if _, known := c.known[key]; !known {
		c.known[key] = c.ask(board, points)
	}
	return c.known[key]
}

func (c *costs) ask(board boardKeys, points int) cost {
	forecast, err := c.forecast(board)
	if err == nil && !forecast.Fits {
		err = tooLarge("%s", forecast.Reason)
	}
	return cost{forecast.Seconds + boardSeconds + pointSeconds*float64(points), forecast.Bytes, err}
}

// isPastLimit tells a refusal that ends a range early from one that faults the whole request.
func isPastLimit(err error) bool {
	refusal, refused := errors.AsType[*Error](err)
	return refused && refusal.Code == TooLarge
}
