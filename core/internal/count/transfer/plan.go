package transfer

import (
	"goatlas/core/internal/frontier"
	"goatlas/core/internal/graph"
)

// noFold is the mirrorAt of a plan that sweeps the whole board.
const noFold = -1

// Plan is a way to count one board, with a forecast of what it takes.
type Plan struct {
	Bytes, Seconds float64

	points int
	steps  []frontier.Step
	// mirrorAt is the number of steps in the first half of a fold, or noFold. That half's
	// mirror image and the points of all the steps together make the whole board.
	mirrorAt int
	pinned   int // how many of the first points have their marks fixed by a case
	cases    []sweepCase
	twists   []slotMap // on a Klein bottle, what one half is summed over before the fold
	moduli   []Modulus // just Exact, or those that each case is swept by
	byStones bool
	anyGraph bool  // the board is not one of the surfaces that the forecasts were fitted to
	leanest  *Plan // the plan to fall back on if this one runs out of memory, or nil

	work, sweepBytes float64 // the seconds on one core, and the memory of the largest sweep
	planningShare    float64 // of the work
	limbs            int     // in the longest count
	layerWords       float64 // in the largest layer
	atOnce           int     // how many sweeps run side by side
	// effort is the share of a sweep's work before each stage, and 1 after the
	// last. The stages are the steps and then the fold.
	effort []float64
}

// plans lists the ways to count along one order: whole or folded, at once or by cases.
func plans(g graph.Graph, order []int, symmetries [][]int, mayColour bool) []*Plan {
	whole := frontier.NewSweep(g, order)
	all := withCases(&Plan{points: len(g), steps: whole.Steps, mirrorAt: noFold}, whole, symmetries, nil, mayColour)
	var shortest *frontier.Sweep
	var mirror []int
	var mirrorAt int
	for _, symmetry := range symmetries {
		if half, at := frontier.Fold(g, order, symmetry, maxWidth); half != nil && (shortest == nil || len(half.Steps) < len(shortest.Steps)) {
			shortest, mirror, mirrorAt = half, symmetry, at
		}
	}
	if shortest != nil {
		all = append(all, withCases(&Plan{points: len(g), steps: shortest.Steps, mirrorAt: mirrorAt}, shortest, symmetries, mirror, mayColour)...)
	}
	return all
}

// byModuli is the plan with its one exact count replaced by several residues. A twisted plan
// stays exact, since it divides by a number that may share a factor with a modulus.
func (p Plan) byModuli() *Plan {
	if p.twists != nil {
		return &p
	}
	p.moduli, p.effort, p.layerWords, p.sweepBytes = moduliFor(p.points), nil, 0, 0
	return &p
}

// Sweeps is the number of independent sweeps in the plan.
func (p *Plan) Sweeps() int { return len(p.cases) * len(p.moduli) }

// maxPinned bounds the cases at a few thousand.
const maxPinned = 8

// mostDigits is the most free points of the ring whose demands a case carries. Each triples the
// case's memory. Colouring them saves that memory and no time, since each case has its steps to
// plan, so it is kept for the unmarked ring of a large board.
const mostDigits = 6

// withCases returns the plan as one case and, if its first points stay on the
// frontier for most of the sweep, also split into cases by their marks.
func withCases(plan *Plan, sweep *frontier.Sweep, symmetries [][]int, mirror []int, mayColour bool) []*Plan {
	plan.cases, plan.moduli = []sweepCase{{weight: 1, effort: 1}}, []Modulus{Exact}
	whilePinned := plan.steps[:len(plan.steps)*2/3]
	if mirror != nil {
		whilePinned = plan.steps // the pinned points must stay on the frontier until the fold
	}
	var dropped set
	for _, step := range whilePinned {
		dropped |= step.Dropped
	}
	var ring []int
	for i, step := range whilePinned[:min(len(whilePinned), maxPinned)] {
		p := sweep.Points[i]
		if step.Dropped != 0 || dropped.Has(i) || mirror != nil && mirror[p] != p {
			break
		}
		ring = append(ring, p)
	}
	if len(ring) == 0 || dropped == 0 {
		return []*Plan{plan}
	}
	split := *plan
	split.pinned = len(ring)
	shapes := frontier.Shapes(plan.steps)
	// Only a fold can colour the ring beforehand: a whole sweep colours its points as it drops them.
	digits := len(ring)
	if all := set(1<<uint(len(ring)) - 1); mayColour && mirror != nil && shapes[len(plan.steps)].Deep&all == all {
		digits = mostDigits
	}
	split.cases = casesOf(ring, &shapes[len(ring)], symmetries, digits)
	return []*Plan{plan, &split}
}
