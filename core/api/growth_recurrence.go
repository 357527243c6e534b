package api

import (
	"context"
	"fmt"
	"math/big"
	"time"

	"goatlas/core/internal/count"
	"goatlas/core/internal/growth"
	"goatlas/core/internal/oeis"
	"goatlas/core/internal/surface"
)

// MaxRecurrenceOrder is the greatest order that Recurrence can be asked to try.
const MaxRecurrenceOrder = 1000

// RecurrenceRequest asks for the rule that gives each count of one width from those of lower boards.
type RecurrenceRequest struct {
	Surface  string `json:"surface"`
	Width    int    `json:"width"`
	MaxOrder int    `json:"maxOrder,omitempty"` // search this far on any width; by default one past the surface's widestRecurrence is refused at once
	Memory   Bytes  `json:"memory,omitempty"`
	Threads  int    `json:"threads,omitempty"`
}

// RecurrenceReply is the shortest linear recurrence of L(n), the count at height n, and its generating function.
type RecurrenceReply struct {
	Surface     string     `json:"surface"`
	Width       int        `json:"width"`
	Order       int        `json:"order"`
	Recurrence  []string   `json:"recurrence"`  // c1, c2, … with L(n) = c1·L(n-1) + c2·L(n-2) + …
	From        int        `json:"from"`        // the least n at which that holds
	Initial     []string   `json:"initial"`     // the counts before that, from the surface's lowest board
	CheckedTo   int        `json:"checkedTo"`   // the tallest board counted
	SpareTerms  int        `json:"spareTerms"`  // the counts that obey it, beyond those that fix it
	Numerator   []string   `json:"numerator"`   // of Σ L(n)·xⁿ in lowest terms; the index is the power of x
	Denominator []string   `json:"denominator"` // likewise
	Text        Formulas   `json:"text"`
	LaTeX       Formulas   `json:"latex"`
	OEIS        []Sequence `json:"oeis,omitempty"` // the entries that these counts belong to
}

// Formulas is a recurrence and its generating function, written out.
type Formulas struct {
	Recurrence         string `json:"recurrence"`
	GeneratingFunction string `json:"generatingFunction"`
}

// Recurrence finds the linear recurrence and the generating function of the counts of one width.
// It is refused and stopped as Count is, and is also refused if the order is over the limit.
func Recurrence(ctx context.Context, request RecurrenceRequest, onProgress func(Progress)) (RecurrenceReply, error) {
	search, err := recurrenceSearch(request)
	if err != nil {
		return RecurrenceReply{}, err
	}
	search.Progress = paced(onProgress, time.Now)
	found, err := search.Run(ctx)
	if err != nil {
		return RecurrenceReply{}, recurrenceRefusal(search, err)
	}
	search.Report(1)

	numerator, denominator := found.GeneratingFunction()
	return RecurrenceReply{
		Surface: string(search.Kind), Width: search.Width,
		Order: len(found.Coefficients), Recurrence: decimals(found.Coefficients), From: found.From(), Initial: decimals(found.Initial),
		CheckedTo: found.Last, SpareTerms: found.Spare(), Numerator: decimals(numerator), Denominator: decimals(denominator),
		Text: formulas(growth.PlainText, found), LaTeX: formulas(growth.LaTeX, found), OEIS: sequencesOfWidth(search.Kind, search.Width),
	}, nil
}

// RecurrenceForecast is to Recurrence as Forecast is to Count. Past the surveyed widths it gives the most that the search may take.
func RecurrenceForecast(request RecurrenceRequest) (ForecastReply, error) {
	search, err := recurrenceSearch(request)
	if err != nil {
		return ForecastReply{}, err
	}
	plan, err := search.Plan()
	return forecastReply(count.Forecast{Bytes: plan.Bytes, Seconds: plan.Seconds, Method: count.Transfer}, search.Budget, recurrenceRefusal(search, err))
}

func recurrenceSearch(request RecurrenceRequest) (growth.Search, error) {
	job, err := growthJob(GrowthRequest{Surface: request.Surface, Width: request.Width, Memory: request.Memory, Threads: request.Threads})
	switch {
	case err != nil:
	case request.MaxOrder < 0:
		err = badInput("the greatest order must be positive, not %d", request.MaxOrder)
	case request.MaxOrder > MaxRecurrenceOrder:
		err = tooLarge("a recurrence can be sought to an order of at most %d", MaxRecurrenceOrder)
	}
	return growth.Search{Kind: job.Kind, Width: job.Width, MaxOrder: request.MaxOrder, Budget: job.Budget}, err
}

func recurrenceRefusal(search growth.Search, err error) error {
	return refusal(fmt.Sprintf("the recurrence of the %s of width %d", search.Kind.Noun(), search.Width), err)
}

func formulas(notation growth.Notation, found *growth.Recurrence) Formulas {
	return Formulas{notation.Recurrence(found), notation.GeneratingFunction(found)}
}

func decimals(numbers []*big.Int) (texts []string) {
	for _, n := range numbers {
		texts = append(texts, n.String())
	}
	return texts
}

func sequencesOfWidth(kind surface.Kind, width int) (found []Sequence) {
	for _, entry := range oeis.OfWidth(kind, width) {
		found = append(found, newSequence(entry, []int{}, entry.HasRecurrence))
	}
	return found
}
