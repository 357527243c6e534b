package sectors

import (
	"goatlas/core/internal/surface"
	"goatlas/core/internal/work"
)

// MaxWidth is the widest frontier that a plan has.
const MaxWidth = 2 * maxClusters

// mostPoints keeps planning quick. A board that is longer is narrow too, or out of reach.
const mostPoints = 4000

// Choose finds the quickest plan that fits the budget, or else the one that needs least memory.
// It returns nil if the board has none.
func Choose(s *surface.Surface, budget work.Budget) *Plan {
	return best(budget, func(suits func(*Plan) bool) []*Plan { return plans(s, suits) })
}

func best(budget work.Budget, plans func(suits func(*Plan) bool) []*Plan) (best *Plan) {
	fits := func(p *Plan) bool { return budget.Allow(p.Enough()) == nil }
	for _, p := range plans(fits) {
		if p.fit(budget); best == nil || fits(p) && (!fits(best) || p.Seconds < best.Seconds) || !fits(best) && p.Enough() < best.Enough() {
			best = p
		}
	}
	return best
}

// partBytes is the memory that a part should be content with.
const partBytes = 8 << 30

// Split finds a plan whose sweeps can be shared among the given number of parts, or returns nil.
// The budget does not affect the choice, so every machine makes the same parts.
func Split(s *surface.Surface, parts int, budget work.Budget) (best *Plan) {
	suits := func(p *Plan) bool { return p.ending == narrowFold || len(p.cases) >= parts && p.Enough() <= partBytes }
	for _, p := range plans(s, suits) {
		if parts > 1 && p.Sweeps() <= 1 {
			continue
		}
		// Plans with no fold come with ever more pins, and only the last may suit. Among others the cheapest wins.
		if best == nil || p.ending == noFold || p.work < best.work {
			best = p.fit(budget)
		}
	}
	return best
}

// plans lists the plans worth comparing.
func plans(s *surface.Surface, suits func(*Plan) bool) (all []*Plan) {
	if p := ringPlan(s); p != nil {
		return []*Plan{p}
	}
	if all = stripPlans(s); all != nil || len(s.Points) > mostSearched {
		return all
	}
	return boardOf(s).plans(suits)
}

// plans pins more and more points until a plan suits.
func (b searchBoard) plans(suits func(*Plan) bool) (all []*Plan) {
	for p := searchedPlan(b, nil); p != nil; p = p.withAnotherPin(b) {
		if all = append(all, p); suits(p) {
			break
		}
	}
	return all
}
