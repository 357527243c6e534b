package exact

import (
	"cmp"
	"math"
	"slices"

	"goatlas/core/internal/frontier"
	"goatlas/core/internal/graph"
	"goatlas/core/internal/liberties/relaxed"
	"goatlas/core/internal/work"
)

// Counter is a way to count the best groups of one connected graph, with a rough forecast.
type Counter struct {
	Bytes, Seconds float64

	plan          *Plan
	stairRows     int     // if the order is relaxed.StairOrder on a disk; otherwise 0
	boundedPoints int     // on a disk, the points before the first of the last row
	boundsShare   float64 // of the time: that of a disk's bounds, or of the sweep from the far end
}

// ChooseCounter is Choose for a count. With second, it takes the cheapest order that is a check
// on the usual one.
func ChooseCounter(g graph.Graph, orders [][]int, stones int, second bool, budget work.Budget) (*Counter, error) {
	var all []*Counter
	for _, order := range orders {
		all = append(all, newCounter(g, order, 0, stones, budget))
	}
	best := cheapest(all)
	if second {
		best = cheapest(secondCounters(all, best, stones, budget))
	}
	if p := best.plan; !withinReach(g, p.order, frontier.MaxWidth) {
		return best, budget.Refuse(best.Bytes, tooWide(p.width))
	}
	return best, budget.Allow(best.Bytes)
}

func cheapest(counters []*Counter) *Counter {
	return slices.MinFunc(counters, func(a, b *Counter) int { return cmp.Compare(a.Seconds, b.Seconds) })
}

// secondCounters lists counters whose frontiers differ in shape from the first's. So no symmetry
// makes them the same computation, as it does a square's rows and columns.
func secondCounters(all []*Counter, first *Counter, stones int, budget work.Budget) []*Counter {
	p := first.plan
	backwards := newCounter(p.graph, reversed(p.order), 0, stones, budget)
	all = append(all, backwards)
	for _, order := range Orders(p.graph) {
		all = append(all, newCounter(p.graph, order, 0, stones, budget))
	}
	if p.diskRows > 0 {
		order := relaxed.StairOrder(p.width, p.diskRows)
		for i, place := range order {
			order[i] = p.order[place]
		}
		all = append(all, newCounter(p.graph, order, p.diskRows, stones, budget))
	}
	shapes := frontier.Profiles(p.graph, p.order)
	all = slices.DeleteFunc(all, func(c *Counter) bool { return slices.Equal(frontier.Profiles(p.graph, c.plan.order), shapes) })
	if len(all) == 0 { // as on a path, a ring or a complete graph
		return []*Counter{backwards}
	}
	return all
}

func newCounter(g graph.Graph, order []int, stairRows, stones int, budget work.Budget) *Counter {
	p := newPlan(g, order, stones, budget)
	c := &Counter{plan: p, stairRows: stairRows, boundedPoints: len(g) - p.width}
	if stairRows > 0 {
		p.diskRows = 0
		c.boundedPoints = slices.Index(relaxed.StairOrder(p.width, stairRows), len(g)-p.width)
	}
	c.forecast(stones, budget.Cores())
	return c
}

// The model of a count's cost, fitted to frontiers of 7 to 20 points.
const (
	secondsPerCounted, bytesPerCounted = 170e-9, 170 // for each state that is forecast
	// A disk's layers are sparse and uneven, so they take more memory for their size.
	bytesPerCountedOnDisk = 400
)

func (c *Counter) forecast(stones, cores int) {
	p := c.plan
	var sweep, bounds float64 // seconds
	if rows := max(p.diskRows, c.stairRows); rows > 0 {
		states := diskStates(p.width, rows)
		sweep, c.Bytes = states*float64(len(p.graph))*secondsPerCounted, states*bytesPerCountedOnDisk
		if c.stairRows > 0 {
			bounds = relaxed.StairSeconds(p.width, rows)
			c.Bytes += relaxed.StairBytes(p.width, rows)
		} else {
			bounds = 1.5 * relaxed.Seconds(p.width, rows) // most rows are worked out twice
			c.Bytes += relaxed.Bytes(p.width, rows, firstBeam+int(min(states, 1e9)/4000), cores)
		}
	} else {
		excess := maxExcess(p.graph, stones)
		for _, profile := range frontier.Profiles(p.graph, p.order) {
			// The model is of a row or two. Each link that a frontier has fewer allows more states.
			states := p.countedStates(profile.Width, excess) * math.Pow(1.3, float64(max(0, profile.Width-3-profile.Links)))
			sweep, c.Bytes = sweep+states*secondsPerCounted, max(c.Bytes, states*bytesPerCounted)
		}
		bounds = sweep / 10
	}
	c.Bytes += p.bytesOfStates(0)
	c.Seconds, c.boundsShare = (sweep+bounds)*work.Slowdown/float64(cores), bounds/(sweep+bounds)
}

// diskStates is how many states of a disk's frontier are within its bounds. A side that is a
// multiple of 3 leaves little but combs, and two sides that are 1 more leave less than the rest.
func diskStates(width, rows int) float64 {
	switch w := float64(width); {
	case width%3 == 0 || rows%3 == 0:
		return w * w
	case width%3 == 1 && rows%3 == 1:
		return 4.2 * math.Pow(1.64, w)
	default:
		return 1.55 * math.Pow(2.02, w)
	}
}

// countedStates is to a count as states is to a proof.
func (p *Plan) countedStates(width, excess int) float64 {
	w, turns := float64(width), 1.0
	if p.ring != nil {
		turns = float64(len(p.ring.turns))
	}
	low := 3.6 * math.Pow(1.6, w) * math.Exp2(float64(excess)) / math.Pow(turns, 0.75)
	return min(low, 0.5*math.Pow(2.92, w)/math.Sqrt(turns))
}
