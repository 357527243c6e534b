package growth

import (
	"context"
	"fmt"
	"math/big"

	"goatlas/core/internal/count/transfer"
	"goatlas/core/internal/surface"
	"goatlas/core/internal/work"
)

// SurveyedOrder is how far the orders of all widths have been surveyed.
const SurveyedOrder = 500

// surveyedLengths has the length of each recurrence of an order up to SurveyedOrder, from the
// surface's least width, and that of the narrowest double torus. These only forecast a search, and
// tell which are worth making.
var surveyedLengths = map[surface.Kind][]int{
	surface.Disk:        {3, 7, 19, 57, 217},
	surface.Cylinder:    {3, 7, 9, 24, 42, 137, 344},
	surface.Sphere:      {3, 7, 9, 24, 42, 137, 344},
	surface.Torus:       {4, 13, 31, 154},
	surface.Mobius:      {14, 48, 274},
	surface.Klein:       {14, 49, 282},
	surface.Projective:  {14, 48, 274},
	surface.DoubleTorus: {622},
}

// WidestSurveyed is the last of those widths. The next has an order over SurveyedOrder.
func WidestSurveyed(kind surface.Kind) int { return kind.MinSide() - 1 + len(surveyedLengths[kind]) }

// probeModulus is a prime, 2⁶⁰ - 93.
const probeModulus transfer.Modulus = 93

// Search asks for the recurrence that the counts of one width obey.
type Search struct {
	Kind  surface.Kind
	Width int
	// MaxOrder is where to give up. If it is 0, only the surveyed widths are searched.
	MaxOrder int
	work.Budget
}

// surveyed is the expected length of the recurrence, or 0.
func (s Search) surveyed() int {
	if s.Width > WidestSurveyed(s.Kind) {
		return 0
	}
	return surveyedLengths[s.Kind][s.Width-s.Kind.MinSide()]
}

// IsCheap reports whether the search takes only a fraction of a second.
func (s Search) IsCheap() bool { return s.surveyed() > 0 && s.surveyed() <= 60 }

// SearchPlan is the sweeps of a search, with a forecast of them together.
type SearchPlan struct {
	Bytes, Seconds float64
	// probe finds the order from residues, so that long counts are not made in vain.
	// It is nil if the survey has shown that they will not be.
	probe, exact *transfer.Series
	longest      int // the length at which to give up
}

// Plan forecasts the search. Its error is the one with which Run would refuse it.
func (s Search) Plan() (plan SearchPlan, err error) {
	// A recurrence may begin a little late, and still have an order within the limit.
	const mostExceptions = 4
	if s.MaxOrder == 0 && s.surveyed() == 0 {
		return plan, work.LimitError(fmt.Sprintf(
			"the order of the recurrence is over %d on the %s of width %d, so boards that wide or wider are searched only if a max order is given",
			SurveyedOrder, s.Kind.Noun(), WidestSurveyed(s.Kind)+1))
	}
	plan.longest = s.maxOrder() + mostExceptions
	sweep := func(length int, modulus transfer.Modulus) (*transfer.Series, error) {
		series, err := transfer.NewTallSeries(s.Kind, s.Width, s.Kind.MinSide()-1+termsFor(length), modulus, s.Budget)
		plan.Bytes, plan.Seconds = max(plan.Bytes, series.Bytes), plan.Seconds+series.Seconds
		return series, err
	}
	expected := s.surveyed()
	if expected == 0 || expected > plan.longest {
		expected = plan.longest
		if plan.probe, err = sweep(expected, probeModulus); err != nil {
			return plan, err
		}
	}
	plan.exact, err = sweep(expected, transfer.Exact)
	return plan, err
}

func (s Search) maxOrder() int {
	if s.MaxOrder == 0 {
		return max(SurveyedOrder, s.surveyed())
	}
	return s.MaxOrder
}

// Run counts taller and taller boards until a recurrence has held for the spare terms.
// It returns a work.LimitError if the order is over the limit.
func (s Search) Run(ctx context.Context) (*Recurrence, error) {
	plan, err := s.Plan()
	if err != nil {
		return nil, err
	}
	if plan.probe != nil {
		if _, err := s.count(ctx, plan, plan.probe, 0); err != nil {
			return nil, err
		}
	}
	terms, err := s.count(ctx, plan, plan.exact, plan.Seconds-plan.exact.Seconds)
	if err != nil {
		return nil, err
	}
	found, err := wholeRecurrence(ctx, s.Kind.MinSide(), terms, primes)
	switch {
	case err != nil:
		return nil, err
	case found == nil:
		return nil, fmt.Errorf("the recurrence that %d counts obey modulo a prime does not hold in whole numbers", len(terms))
	case len(found.Coefficients) > s.maxOrder():
		return nil, s.overLimit()
	}
	return found, nil
}

// count runs one of the plan's sweeps, which starts so many seconds into it, until its counts have
// settled on a recurrence modulo the probe's prime.
func (s Search) count(ctx context.Context, plan SearchPlan, series *transfer.Series, start float64) (terms []*big.Int, err error) {
	budget := s.Budget
	budget.Progress = func(fraction float64) { s.Report((start + fraction*series.Seconds) / plan.Seconds) }
	f := newFinder(probeModulus.Value().Uint64())
	for term, err := range series.Counts(ctx, budget) {
		if err != nil {
			return nil, err
		}
		terms = append(terms, term)
		if f.add(term); f.length > plan.longest {
			return nil, s.overLimit()
		} else if f.settled() {
			break
		}
	}
	return terms, nil
}

func (s Search) overLimit() error {
	return work.LimitError(fmt.Sprintf("the order of the recurrence is over %d on the %s of width %d", s.maxOrder(), s.Kind.Noun(), s.Width))
}
