package count

import (
	"context"
	"errors"
	"fmt"
	"math/big"

	"goatlas/core/internal/count/sectors"
	"goatlas/core/internal/count/transfer"
	"goatlas/core/internal/work"
)

// The transfer method has two engines. Package transfer takes any graph, counts by stones, and can
// save memory by moduli. Package sectors takes plain counts of surfaces, and is far quicker on large
// ones. It also takes the quotients in term.go.

// Plan is a count by the transfer method, with its forecast.
type Plan struct {
	engine
	Bytes, Seconds float64
}

type engine interface {
	// Sweeps is how many pieces of work the parts share out.
	Sweeps() int
	// Fingerprint tells apart plans whose parts must not be mixed.
	Fingerprint() uint64
	// Share is one part's share of the time. Parts are numbered from 0.
	Share(part, parts int) float64
	// PartSeconds and AllSeconds are the longest part's time on one core, and that of all of them.
	PartSeconds(parts int) float64
	AllSeconds(parts int) float64
	CountPart(ctx context.Context, part, parts int, budget work.Budget) ([]transfer.Sum, error)
}

// Name is the plan's fingerprint as a part's label has it.
func (p *Plan) Name() string { return fmt.Sprintf("%016x", p.Fingerprint()) }

type sectorEngine struct{ *sectors.Plan }

func (e sectorEngine) CountPart(ctx context.Context, part, parts int, budget work.Budget) ([]transfer.Sum, error) {
	total, err := e.Plan.CountPart(ctx, part, parts, budget)
	if total == nil || err != nil {
		return nil, err
	}
	return []transfer.Sum{{Terms: []*big.Int{total}}}, nil
}

func (job Job) board() transfer.Board {
	board := transfer.Board{Graph: job.Graph}
	if job.Surface != nil {
		board = transfer.BoardOf(job.Surface)
	}
	if board.ByStones = job.ByStones; job.suitsSectors() {
		board.Widest = sectors.MaxWidth
	}
	return board
}

// suitsSectors reports whether package sectors can do this kind of count.
func (job Job) suitsSectors() bool { return job.Surface != nil && !job.ByStones }

// worthSectors reports whether a count is long enough for the other engine to be worth planning.
func worthSectors(p *transfer.Plan) bool {
	const leastSeconds = 0.1
	return p.Sweeps() == 0 || p.AllSeconds(1) > leastSeconds*work.Slowdown
}

func refusalOf(p *sectors.Plan, budget work.Budget) error {
	return work.Naming(p.Enough(), budget.Allow(p.Bytes))
}

// needOf is the budget that a refusal names, or nothing if no budget would be enough.
func needOf(err error) (bytes float64, ok bool) {
	refusal, over := errors.AsType[*work.MemoryError](err)
	if !over || refusal.Limit != "" {
		return 0, false
	}
	return refusal.Need, true
}

// prefersSectors compares the two engines' plans, given their refusals and which is quicker.
func prefersSectors(sectorsErr, transferErr error, quicker bool) bool {
	switch {
	case transferErr == nil:
		return sectorsErr == nil && quicker
	case sectorsErr == nil:
		return true
	}
	need, _ := needOf(sectorsErr)
	other, ok := needOf(transferErr)
	return !ok || need < other
}

func prepareTransfer(job Job) (Forecast, runner, error) {
	plan, err := transfer.Choose(job.board(), job.Budget)
	run := func(ctx context.Context) (Result, error) {
		terms, err := plan.Count(ctx, job.Budget)
		return job.result(terms), err
	}
	var other *sectors.Plan
	if job.suitsSectors() && worthSectors(plan) {
		other = sectors.Choose(job.Surface, job.Budget)
	}
	if other == nil || !prefersSectors(refusalOf(other, job.Budget), err, other.Seconds < plan.Seconds) {
		return Forecast{Bytes: plan.Bytes, Seconds: plan.Seconds, Method: Transfer}, run, err
	}
	return Forecast{Bytes: other.Bytes, Seconds: other.Seconds, Method: Transfer}, func(ctx context.Context) (Result, error) {
		legal, failure := other.Count(ctx, job.Budget)
		if work.OverBudget(failure) && err == nil {
			return run(ctx)
		}
		return Result{Legal: legal}, failure
	}, refusalOf(other, job.Budget)
}

// ErrUnknownPlan refuses a plan's name that no release gave to this count.
var ErrUnknownPlan = errors.New("unknown plan")

// Split plans a job as the given number of independent parts. If one part would not fit the
// budget, it returns the plan and refuses the job as Predict does. A name, if not empty, picks the
// plan of some parts that were counted earlier.
func Split(job Job, parts int, name string) (*Plan, error) {
	if job.Method != Auto && job.Method != Transfer {
		return nil, ErrPartsNeedTransfer
	}
	board := job.board()
	first, err := transfer.Split(board, parts, job.Budget)
	if job.suitsSectors() && worthSectors(first) {
		if p := sectors.Split(job.Surface, parts, job.Budget); p != nil {
			plan := &Plan{sectorEngine{p}, p.Bytes, p.Seconds}
			quicker := first.Sweeps() == 0 || p.NativeSeconds(parts) < first.PartSeconds(parts)/work.Slowdown
			if name == plan.Name() || name == "" && quicker {
				return plan, refusalOf(p, job.Budget)
			}
		}
	}
	if plan := (&Plan{first, first.Bytes, first.Seconds}); name == "" || name == plan.Name() {
		return plan, err
	}
	board.PlainCases = true
	first, err = transfer.Split(board, parts, job.Budget)
	if plan := (&Plan{first, first.Bytes, first.Seconds}); name == plan.Name() {
		return plan, err
	}
	return nil, ErrUnknownPlan
}
