package transfer

import (
	"fmt"
	"math"
	"slices"

	"goatlas/core/internal/frontier"
	"goatlas/core/internal/graph"
	"goatlas/core/internal/surface"
	"goatlas/core/internal/work"
)

// Board is a graph, with whatever is known that may make it quicker to count.
type Board struct {
	Graph      graph.Graph
	Orders     [][]int        // orders of the points that are worth a try
	Symmetries func() [][]int // may be nil; asked for only if the board is within reach
	Twisted    func() *Plan   // may be nil, or give nil: a plan that comes from the surface and not from an order
	Narrow     int            // an order no wider than this needs no search
	ByStones   bool           // count each number of stones apart
	// PlainCases rules out twists and coloured rings, as in the parts that release 0.1 wrote.
	PlainCases bool
	// Widest, if not 0, is the widest frontier that another engine takes, for a refusal to name.
	Widest int
}

// BoardOf describes a surface.
func BoardOf(s *surface.Surface) Board {
	return Board{
		Graph: s.Graph, Orders: frontier.Orders(s), Symmetries: s.Symmetries,
		Twisted: func() *Plan { return twistedPlan(s) }, Narrow: min(s.Width, s.Height) + 1,
	}
}

// Choose finds the quickest plan that fits the budget. If there is none, it
// returns the one that needs least memory, with the reason for refusing it.
func Choose(board Board, budget work.Budget) (*Plan, error) {
	all, narrowest := candidates(board, budget)
	if len(all) == 0 {
		return outOfReach(board, narrowest, budget)
	}
	best := all[0]
	for _, plan := range all {
		if plan.beats(best, budget) {
			best = plan
		}
	}
	if budget.Allow(best.enough()) == nil {
		return best, nil
	}
	fits, leanest := budget.Allow(best.Bytes) == nil, best
	for _, exact := range all {
		// Counting by moduli takes longer, but less memory.
		for _, plan := range []*Plan{exact, exact.byModuli().forecast(budget)} {
			if !fits && plan.beats(best, budget) {
				best = plan
			}
			if plan.enough() < leanest.enough() {
				leanest = plan
			}
		}
	}
	if leanest != best {
		best.leanest = leanest
	}
	return best, work.Naming(leanest.enough(), budget.Allow(best.Bytes))
}

// Split finds the plan that finishes soonest when its sweeps are shared among the given
// number of parts. The budget can refuse that plan but does not affect the choice, so every
// machine makes the same parts.
func Split(board Board, parts int, budget work.Budget) (*Plan, error) {
	all, narrowest := candidates(board, work.Budget{Threads: 1})
	if len(all) == 0 {
		return outOfReach(board, narrowest, budget)
	}
	var best *Plan
	for _, plan := range all {
		if plan.Sweeps() == 1 && parts > 1 {
			plan = plan.byModuli().forecast(work.Budget{Threads: 1})
		}
		if best == nil || plan.PartSeconds(parts) < best.PartSeconds(parts) {
			best = plan
		}
	}
	best.forecast(budget)
	return best, work.Naming(best.enough(), budget.Allow(best.Bytes))
}

// PartSeconds forecasts the longest part's time on one core, given the number of parts.
func (p *Plan) PartSeconds(parts int) float64 { return p.work * slices.Max(p.shares(parts)) }

// AllSeconds forecasts the time of all the parts on one core.
func (p *Plan) AllSeconds(int) float64 { return p.work }

// candidates lists the plans worth comparing, with their forecasts; none uses moduli. If
// every order is too wide for a plan, it returns the cheapest order's profiles instead.
func candidates(board Board, budget work.Budget) (all []*Plan, narrowest []frontier.Profile) {
	orders := rankOrders(board)
	cheapest := orders[0]
	var symmetries [][]int
	if board.Symmetries != nil && cheapest.width <= maxWidth {
		symmetries = board.Symmetries()
	}
	for _, o := range orders {
		if o.width > maxWidth || o.cost > mostSymmetrySaves*cheapest.cost {
			continue
		}
		for _, plan := range plans(board.Graph, o.points, symmetries, !board.PlainCases) {
			plan.byStones, plan.anyGraph = board.ByStones, len(board.Orders) == 0
			all = append(all, plan.forecast(budget))
		}
	}
	if board.Twisted != nil && !board.PlainCases {
		if plan := board.Twisted(); plan != nil {
			plan.byStones = board.ByStones
			all = append(all, plan.forecast(budget))
		}
	}
	if len(all) == 0 {
		narrowest = frontier.Profiles(board.Graph, cheapest.points)
	}
	return all, narrowest
}

// outOfReach gives a rough forecast and a refusal for an order that is too wide for a plan.
func outOfReach(board Board, profiles []frontier.Profile, budget work.Budget) (*Plan, error) {
	rough, most := roughForecast(profiles, budget), maxWidth
	if board.Widest > 0 && frontier.Widest(profiles) > board.Widest {
		most = board.Widest
	}
	return rough, budget.Refuse(rough.Bytes, work.LimitError(fmt.Sprintf(
		"the transfer method takes a frontier of at most %d points, and the narrowest found for this board has %d",
		most, frontier.Widest(profiles))))
}

// mostSymmetrySaves bounds the factor by which folding and cases can speed up an order.
const mostSymmetrySaves = 30

func (p *Plan) beats(other *Plan, budget work.Budget) bool {
	if budget.Allow(p.Bytes) != nil || budget.Allow(other.Bytes) != nil {
		return p.Bytes < other.Bytes
	}
	return p.Seconds < other.Seconds
}

type rankedOrder struct {
	points []int
	width  int
	cost   float64 // entries, over all steps
}

// CheapestOrder is the best of the board's own orders and searched ones.
func CheapestOrder(board Board) []int { return rankOrders(board)[0].points }

// rankOrders returns the board's own orders and searched ones, the cheapest first.
func rankOrders(board Board) []rankedOrder {
	var orders []rankedOrder
	add := func(points []int) {
		profiles := frontier.Profiles(board.Graph, points)
		o := rankedOrder{points: points, width: frontier.Widest(profiles)}
		for _, p := range profiles {
			o.cost += entries(p)
		}
		orders = append(orders, o)
		if o.cost < orders[0].cost {
			orders[0], orders[len(orders)-1] = o, orders[0]
		}
	}
	for _, points := range board.Orders {
		add(points)
	}
	if len(orders) == 0 {
		add(frontier.BreadthFirst(board.Graph))
		add(frontier.DepthFirst(board.Graph))
	}
	// The search for a better order gets a small share of the time that the count would take,
	// capped so that a refusal stays quick. It is skipped on a long board, where the board's
	// own orders are the best.
	const entriesPerState, mostStates, longBoard = 40_000, 4_000, 400
	beam := int(math.Min(orders[0].cost/entriesPerState, mostStates)) / max(len(board.Graph), 1)
	if len(board.Orders) == 0 {
		beam = max(beam, 1)
	} else if width := orders[0].width; len(board.Graph) > longBoard || width <= board.Narrow || width > frontier.MaxWidth {
		beam = 0
	}
	for _, width := range []int{beam, beam / 4} { // a narrower beam sometimes finds a better order
		if width == 0 {
			break
		}
		if points := frontier.Search(board.Graph, entries, width); points != nil {
			add(points)
		}
	}
	return orders
}
