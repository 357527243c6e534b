// Package strategy chooses how to find the group with the most liberties: by the
// disk's formula, by local search, or by local search and then an exact search.
// It also says how much is proven of the group that it finds.
package strategy

import (
	"cmp"
	"context"
	"fmt"
	"math/big"

	"goatlas/core/internal/frontier"
	"goatlas/core/internal/liberties"
	"goatlas/core/internal/liberties/exact"
	"goatlas/core/internal/position"
	"goatlas/core/internal/surface"
	"goatlas/core/internal/work"
)

const (
	// cheapProof is the most work, in forecast seconds of one native thread, that
	// the exact search does unasked. A forecast is the same on every machine.
	cheapProof = 2
	// A cheap proof finds the best group sooner than a long local search would.
	stepsBeforeCheapProof = 1_000_000
	// On a larger board, the size of the known group hardly changes the exact search's forecast.
	mostPointsToGuess = 200
	// unfinished is the most progress that a phase reports, since 1 means that the whole job is done.
	unfinished = 0.999
)

// Method says what produced a group.
type Method string

// The methods.
const (
	ByFormula     Method = "formula"
	ByLocalSearch Method = "local"
	ByExactSearch Method = "search"
)

// Basis says how it is known that no group has more liberties.
type Basis string

// The first three are proofs.
const (
	Searched    Basis = "search"
	MeetsBound  Basis = "bound"
	Hospel      Basis = "hospel"
	Conjectured Basis = "conjecture"
	BestFound   Basis = "found"
)

// Job is a board, and what the caller asks of the search.
type Job struct {
	liberties.Board
	Search bool   // prove the answer by exact search, without the formula
	Seed   uint64 // of the local search
	Steps  *int64 // of the local search; nil leaves them to the plan
	// Count also counts the best groups, and SecondOrder does so in an order of points that checks the usual one.
	Count, SecondOrder bool
	work.Budget
}

// Plan is a job with the choice of how to answer it.
type Plan struct {
	Job
	steps      int64
	bound      int   // no group has more liberties
	boundBasis Basis // of a group that meets the bound
	byFormula  bool
	proof      *exact.Plan    // nil if there will be no exact search
	counter    *exact.Counter // nil if there will be no count
}

// Result is a group, and what is known about the best possible.
type Result struct {
	Position   position.Position
	Liberties  int
	UpperBound int
	Method     Method
	Basis      Basis
	BestGroups *big.Int // nil unless they were counted
}

// Choose plans a job. Its error refuses an exact search or a count that was asked for, and
// the plan is then still good for a forecast.
func Choose(job Job) (*Plan, error) {
	p, err := chooseSearch(job)
	var refusal error
	if job.Count {
		p.counter, refusal = exact.ChooseCounter(job.Graph, orders(job.Board), p.guessStones(), job.SecondOrder, job.Budget)
	}
	return p, cmp.Or(refusal, err)
}

func chooseSearch(job Job) (*Plan, error) {
	p := &Plan{Job: job, steps: liberties.DefaultSteps(len(job.Graph)), bound: liberties.UpperBound(job.Graph), boundBasis: MeetsBound}
	if job.Steps != nil {
		p.steps = *job.Steps
	}
	if s := job.Surface; job.IsDisk() && !job.Search {
		p.byFormula = job.Steps == nil
		if FormulaBasis(s) == Hospel {
			p.bound, p.boundBasis = liberties.Formula(s.Width, s.Height), Hospel
		}
	}
	if p.byFormula || job.Steps != nil && !p.needsProof() {
		return p, nil
	}
	proof, err := exact.Choose(job.Graph, orders(job.Board), likelyStones(job.Board), job.Budget)
	cheap := err == nil && proof.Work <= cheapProof
	if !cheap && !p.needsProof() {
		return p, nil
	}
	p.proof = proof
	if cheap && job.Steps == nil {
		p.steps = min(p.steps, stepsBeforeCheapProof)
	}
	return p, err
}

// needsProof reports whether an answer that is not proven would be no answer to the job.
func (j Job) needsProof() bool { return j.Search || j.Count }

// likelyStones is at least the size of the group that the exact search will start from. A disk's
// forecast does not use it.
func likelyStones(b liberties.Board) int {
	if b.IsDisk() || len(b.Graph) > mostPointsToGuess {
		return len(b.Graph)
	}
	return liberties.StartingStones(b)
}

// orders lists the orders of points that the exact search may choose from.
func orders(b liberties.Board) [][]int {
	if b.Surface != nil {
		return frontier.Orders(b.Surface)
	}
	return exact.Orders(b.Graph)
}

// FormulaBasis says whether the formula is proven for a disk, or only conjectured.
func FormulaBasis(disk *surface.Surface) Basis {
	if min(disk.Width, disk.Height) <= liberties.HospelSide {
		return Hospel
	}
	return Conjectured
}

// Forecast is the memory and time that Run is expected to take.
func (p *Plan) Forecast() (bytes, seconds float64) {
	seconds = p.searchSeconds()
	if p.proof != nil {
		bytes = p.proof.Bytes
	}
	if p.counter != nil {
		bytes, seconds = max(bytes, p.counter.Bytes), seconds+p.counter.Seconds
	}
	return bytes, seconds
}

// searchSeconds is the time to find the group, without any count.
func (p *Plan) searchSeconds() float64 {
	if p.proof == nil {
		return p.localSeconds()
	}
	return p.localSeconds() + p.proof.Seconds
}

func (p *Plan) localSeconds() float64 {
	if p.byFormula {
		return 0
	}
	return liberties.LocalSearch{Board: p.Board, Steps: p.steps, Budget: p.Budget}.Seconds()
}

// Run finds the group, and counts the best groups if asked. onBetter gets the stones of each group
// that the local search improves to, which Assess can describe.
func (p *Plan) Run(ctx context.Context, onBetter func(stones []int)) (Result, error) {
	result, err := p.search(ctx, onBetter)
	if err == nil && p.Count {
		result.BestGroups, err = p.count(ctx, len(p.Graph)-result.Liberties)
	}
	return result, err
}

func (p *Plan) search(ctx context.Context, onBetter func(stones []int)) (Result, error) {
	if p.byFormula {
		return p.Assess(liberties.Construct(p.Surface.Width, p.Surface.Height), ByFormula)
	}
	_, seconds := p.Forecast()
	localShare := p.localSeconds() / seconds
	local := liberties.LocalSearch{
		Board: p.Board, Seed: p.Seed, Steps: p.steps, Enough: p.bound, OnBetter: onBetter, Budget: p.phase(0, localShare),
	}
	stones, err := local.Run(ctx)
	if err != nil {
		return Result{}, err
	}
	if meetsBound := len(p.Graph)-len(stones) >= p.bound; p.proof == nil || meetsBound && !p.Search {
		return p.Assess(stones, ByLocalSearch)
	}
	budget := p.phase(localShare, p.searchSeconds()/seconds)
	budget.Report(0)
	best, err := p.proof.Run(ctx, stones, budget)
	if work.OverBudget(err) && !p.needsProof() { // nobody asked for the proof
		return p.Assess(stones, ByLocalSearch)
	} else if err != nil {
		return Result{}, err
	}
	return p.Assess(best, ByExactSearch)
}

// phase is the budget of one part of the job, which runs between two fractions of the whole.
func (p *Plan) phase(from, to float64) work.Budget {
	part := p.Budget
	part.Progress = func(fraction float64) { p.Report(min(from+(to-from)*fraction, unfinished)) }
	return part
}

// Assess counts a group's liberties by the rules, and says what is known of it.
func (p *Plan) Assess(stones []int, method Method) (Result, error) {
	pos, count, ok := liberties.Check(p.Graph, stones)
	if !ok || count > p.bound {
		return Result{}, fmt.Errorf("the engine's group failed its check: %s", pos)
	}
	result := Result{Position: pos, Liberties: count, UpperBound: p.bound, Method: method, Basis: BestFound}
	switch {
	case method == ByExactSearch:
		result.Basis, result.UpperBound = Searched, count
	case count == p.bound:
		result.Basis = p.boundBasis
	case method == ByFormula:
		result.Basis = Conjectured
	}
	return result, nil
}
