package count

import (
	"context"
	"errors"
	"math/big"

	"goatlas/core/internal/count/transfer"
	"goatlas/core/internal/frontier"
	"goatlas/core/internal/symmetry"
	"goatlas/core/internal/work"
)

// Classes is the number of legal positions up to a board's symmetries.
type Classes struct {
	Symmetries int
	Count      *big.Int
	WithSwap   *big.Int // also up to exchanging the colours
}

// ErrIndivisible means that the plain count, or one of the terms, is wrong.
var ErrIndivisible = errors.New("the sum in Burnside's lemma does not divide by the number of symmetries")

// ClassPlan is the work of Burnside's lemma, apart from the plain count. The number of classes is the
// mean number of legal positions that a symmetry leaves alone.
type ClassPlan struct {
	Forecast
	job     Job
	group   *symmetry.Group
	orders  [][]int // of the whole board
	kinds   []symmetry.Kind
	planned map[int][]term // by kind
	others  float64        // the seconds of each kind that is not planned yet
}

// mostPlanned is how many kinds of symmetry are planned ahead. A graph may have thousands, and these
// then stand for the rest in the forecast.
const mostPlanned = 48

// PlanClasses refuses a job as Predict does. It returns a plan unless the symmetries are past their limit.
func PlanClasses(job Job) (*ClassPlan, error) {
	if job.Surface != nil {
		job.Graph = job.Surface.Graph
	}
	group, err := symmetry.Of(job.Graph)
	if err != nil {
		return nil, err
	}
	p := &ClassPlan{Forecast: Forecast{Method: Transfer}, job: job, group: group, planned: map[int][]term{}}
	return p, p.forecast()
}

func (p *ClassPlan) forecast() (refusal error) {
	if p.kinds = p.group.Kinds(); len(p.kinds) == 0 {
		return nil
	}
	if p.job.Surface != nil {
		p.orders = frontier.Orders(p.job.Surface)
	} else {
		p.orders = [][]int{transfer.CheapestOrder(p.job.board())}
	}
	ahead := min(len(p.kinds), mostPlanned)
	for i := range ahead {
		kind := i * len(p.kinds) / ahead
		terms, err := p.terms(p.kinds[kind])
		p.planned[kind], refusal = terms, graver(refusal, err)
		for _, t := range terms {
			p.Forecast = p.then(t.Forecast)
		}
		if isFinal(refusal) {
			break
		}
	}
	p.others = p.Seconds / float64(len(p.planned))
	p.Seconds = p.others * float64(len(p.kinds))
	return refusal
}

// terms plans the count of the positions that a kind of symmetry leaves alone and then, unless it is
// plainly the same, the count with the colour swap.
func (p *ClassPlan) terms(kind symmetry.Kind) ([]term, error) {
	image := p.group.Image(kind.Example)
	plain, swapped := symmetry.QuotientOf(p.job.Graph, image, false), symmetry.QuotientOf(p.job.Graph, image, true)
	first, err := planTerm(plain, p.orders, p.job.Budget)
	if len(swapped.Graph) == len(plain.Graph) && swapped.Switched(frontier.BreadthFirst(swapped.Graph)).IsOrdinary() {
		return []term{first}, err
	}
	second, swappedErr := planTerm(swapped, p.orders, p.job.Budget)
	return []term{first, second}, graver(err, swappedErr)
}

// Count carries out the plan, given the plain count.
func (p *ClassPlan) Count(ctx context.Context, legal *big.Int, budget work.Budget) (*Classes, error) {
	// The identity leaves every position alone, and with the colour swap only the empty one.
	sums, spent := [2]*big.Int{new(big.Int).Set(legal), big.NewInt(1)}, 0.0
	for i, kind := range p.kinds {
		terms, err := p.planned[i], error(nil)
		if terms == nil {
			if terms, err = p.terms(kind); err != nil {
				return nil, err
			}
		}
		var fixed [2]*big.Int
		for j, t := range terms {
			seconds := t.Seconds
			if p.planned[i] == nil {
				seconds = p.others / float64(len(terms))
			}
			if fixed[j], err = t.count(ctx, stage(budget, spent/p.Seconds, seconds/p.Seconds)); err != nil {
				return nil, err
			}
			spent += seconds
		}
		fixed[1] = fixed[len(terms)-1]
		for j, sum := range sums {
			sum.Add(sum, new(big.Int).Mul(fixed[j], big.NewInt(int64(kind.Size))))
		}
	}
	order := int64(p.group.Order())
	plain, left := new(big.Int).QuoRem(sums[0], big.NewInt(order), new(big.Int))
	withSwap, leftWithSwap := new(big.Int).QuoRem(sums[1].Add(sums[0], sums[1]), big.NewInt(2*order), new(big.Int))
	if left.Sign() != 0 || leftWithSwap.Sign() != 0 {
		return nil, ErrIndivisible
	}
	return &Classes{p.group.Order(), plain, withSwap}, nil
}

// stage is the budget of a part of a job, given the job's share before it and its own.
func stage(budget work.Budget, before, own float64) work.Budget {
	whole := budget
	budget.Progress = func(fraction float64) { whole.Report(min(before+own*fraction, 0.999)) }
	return budget
}

// then is the forecast of one job followed by another.
func (f Forecast) then(next Forecast) Forecast {
	f.Bytes, f.Seconds = max(f.Bytes, next.Bytes), f.Seconds+next.Seconds
	return f
}

// isFinal reports whether an error is a refusal that no budget would lift.
func isFinal(err error) bool {
	_, liftable := needOf(err)
	return err != nil && !liftable
}

// graver picks, of two refusals, the one that takes more memory to lift.
func graver(a, b error) error {
	needA, _ := needOf(a)
	needB, _ := needOf(b)
	if !isFinal(a) && (isFinal(b) || needB > needA) {
		return b
	}
	return a
}

// withClasses adds the classes to the forecast of a plain count, which predict makes.
func withClasses(job Job, predict func(Job) (Forecast, error)) (Forecast, *ClassPlan, error) {
	if symmetry.PlainlyTooMany(job.Graph) {
		return Forecast{}, nil, symmetry.ErrTooMany
	}
	job.Symmetry = false
	plain, plainErr := predict(job)
	if isFinal(plainErr) { // the whole search could take seconds on a board so large
		return plain, nil, plainErr
	}
	plan, err := PlanClasses(job)
	if plan == nil {
		return Forecast{}, nil, err
	}
	return plain.then(plan.Forecast), plan, graver(plainErr, err)
}

func prepareWithClasses(job Job) (Forecast, runner, error) {
	var runPlain runner
	var plainShare float64 // of the time; it is known before anything is reported
	forecast, plan, err := withClasses(job, func(plain Job) (forecast Forecast, err error) {
		plain.Progress = func(fraction float64) { stage(job.Budget, 0, plainShare).Report(fraction) }
		forecast, runPlain, err = prepare(plain)
		return forecast, err
	})
	return forecast, func(ctx context.Context) (Result, error) {
		plainShare = 1 - plan.Seconds/forecast.Seconds
		result, err := runPlain(ctx)
		if err == nil {
			result.Classes, err = plan.Count(ctx, result.Legal, stage(job.Budget, plainShare, 1-plainShare))
		}
		return result, err
	}, err
}
