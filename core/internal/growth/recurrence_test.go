package growth

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"math/big"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"goatlas/core/internal/count"
	"goatlas/core/internal/reference"
	"goatlas/core/internal/surface"
	"goatlas/core/internal/work"
)

var survey = flag.Bool("survey", false, "repeat the whole survey of orders, which takes minutes")

func whole(numbers ...int64) (list []*big.Int) {
	for _, n := range numbers {
		list = append(list, big.NewInt(n))
	}
	return list
}

// solveInFractions is the slow twin. For each length in turn, it solves the equations that the
// terms give for the coefficients, by Gaussian elimination.
func solveInFractions(terms []*big.Int) []*big.Rat {
	for length := 0; ; length++ {
		var rows [][]*big.Rat
		for n := length; n < len(terms); n++ {
			row := make([]*big.Rat, length+1)
			for i := range row { // the term itself comes last
				row[i] = new(big.Rat).SetInt(terms[n-(i+1)%(length+1)])
			}
			rows = append(rows, row)
		}
		rank := 0
		for column := range length + 1 {
			pivot := slices.IndexFunc(rows[rank:], func(row []*big.Rat) bool { return row[column].Sign() != 0 })
			if pivot < 0 && column == length { // no equation contradicts the others
				solution := make([]*big.Rat, length)
				for i := range solution {
					solution[i] = new(big.Rat).Quo(rows[i][length], rows[i][i])
				}
				return solution
			} else if pivot < 0 {
				continue
			}
			rows[rank], rows[rank+pivot] = rows[rank+pivot], rows[rank]
			for r, row := range rows {
				times := new(big.Rat).Quo(row[column], rows[rank][column])
				for i := column; r != rank && i <= length; i++ {
					row[i].Sub(row[i], new(big.Rat).Mul(times, rows[rank][i]))
				}
			}
			rank++
		}
	}
}

func requireSameAsInFractions(t rapid.TB, found *Recurrence, terms []*big.Int) {
	t.Helper()
	want := solveInFractions(terms)
	if found == nil || len(found.Initial) != len(want) {
		t.Fatalf("found %v, want %v", found, want)
	}
	for i, c := range want {
		if got := append(found.Coefficients, whole(make([]int64, len(want))...)...)[i]; c.Cmp(new(big.Rat).SetInt(got)) != 0 {
			t.Fatalf("found %v, want %v", found.Coefficients, want)
		}
	}
}

// expanded gives the generating function's coefficients, from x⁰, by long division.
func expanded(r *Recurrence, powers int) (series []*big.Int) {
	numerator, denominator := r.GeneratingFunction()
	left := append(numerator, whole(make([]int64, powers+len(denominator))...)...)
	for n := range powers {
		series = append(series, new(big.Int).Set(left[n]))
		for i, d := range denominator {
			left[n+i].Sub(left[n+i], new(big.Int).Mul(d, series[n]))
		}
	}
	return series
}

func TestRecurrencesAreThoseFoundInFractions(t *testing.T) {
	reference.Check(t, func(t *rapid.T) {
		size := rapid.SampledFrom([]int64{2, 1e9, 1e18}).Draw(t, "size")
		weights := whole(rapid.SliceOfN(rapid.Int64Range(-size, size), 1, 4).Draw(t, "weights")...)
		terms := whole(rapid.SliceOfN(rapid.Int64Range(1, 1e6), len(weights), len(weights)+2).Draw(t, "initial")...)
		for length := len(terms); len(terms) < termsFor(length); {
			terms = append(terms, weightedSum(weights, terms))
		}
		found, _ := wholeRecurrence(context.Background(), 3, terms, primes)
		requireSameAsInFractions(t, found, terms)
		if got := expanded(found, 3+len(terms)); fmt.Sprint(got) != fmt.Sprint(append(whole(0, 0, 0), terms...)) {
			t.Fatalf("%v expands to %v", terms, got)
		}
	})
}

func TestAPrimeThatHidesPartOfASequenceIsPassedOver(t *testing.T) {
	var terms []*big.Int // 2ⁿ + 101·3ⁿ
	for n, three := 0, int64(101); n < termsFor(2); n, three = n+1, 3*three {
		terms = append(terms, big.NewInt(1<<n+three))
	}
	for _, order := range [][]uint64{{101, 103, 107}, {103, 101, 107}} {
		if found, _ := wholeRecurrence(context.Background(), 0, terms, slices.Values(order)); found == nil || fmt.Sprint(found.Coefficients) != "[5 -6]" {
			t.Errorf("%v: found %v", order, found)
		}
	}
}

func TestNoRecurrenceIsMadeUp(t *testing.T) {
	for name, terms := range map[string][]*big.Int{
		"too few to spare":     whole(1, 1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144, 233),
		"the last term is off": whole(1, 1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144, 233, 377, 611),
		"only in fractions":    whole(4096, 2048, 1024, 512, 256, 128, 64, 32, 16, 8, 4, 2, 1),
	} {
		if found, err := wholeRecurrence(context.Background(), 1, terms, primes); found != nil || err != nil {
			t.Errorf("%s: found %v, %v", name, found, err)
		}
	}
	if !probeModulus.Value().ProbablyPrime(10) {
		t.Error("the probe's modulus is not a prime")
	}
}

// Each is held to a board that is taller than any in its search, and counted by itself.
func TestTheSurveyedRecurrencesGiveTallerBoards(t *testing.T) {
	for kind, lengths := range surveyedLengths {
		for i, length := range lengths {
			search := Search{Kind: kind, Width: kind.MinSide() + i}
			if !*survey && (!search.IsCheap() || testing.Short() && length > 15) {
				continue
			}
			found, err := search.Run(context.Background())
			if err != nil {
				t.Fatal(err)
			}
			// A reply of growth has no key for a late start, so a cheap recurrence must have none.
			if len(found.Initial) != length || found.Spare() < spareTerms || search.IsCheap() && len(found.Coefficients) != length {
				t.Errorf("%s %d: order %d from %d, with %d to spare", kind, search.Width, len(found.Coefficients), found.From(), found.Spare())
			}
			series := expanded(found, found.Last+3)
			for _, height := range []int{kind.MinSide(), found.Last + 1, found.Last + 2} {
				board, _ := surface.New(kind, search.Width, height)
				if want, err := count.Run(context.Background(), count.Job{Surface: board}); err != nil || series[height].Cmp(want.Legal) != 0 {
					t.Errorf("%s %d×%d: got %v, want %v, %v", kind, search.Width, height, series[height], want.Legal, err)
				}
			}
			if length < 10 {
				requireSameAsInFractions(t, found, series[1:])
			}
		}
	}
}

func TestAnOrderOverTheLimitIsSaidToBe(t *testing.T) {
	for _, c := range []struct {
		search Search
		want   string
	}{
		{Search{Kind: surface.Cylinder, Width: 3, MaxOrder: 9}, "<nil>"},
		{Search{Kind: surface.Cylinder, Width: 3, MaxOrder: 8}, "the order of the recurrence is over 8 on the cylinder of width 3"},
		{Search{Kind: surface.Torus, Width: 3, MaxOrder: 20}, "the order of the recurrence is over 20 on the torus of width 3"},
		{Search{Kind: surface.DoubleTorus, Width: 3, MaxOrder: 20}, "the order of the recurrence is over 20 on the double torus of width 3"},
	} {
		if _, err := c.search.Run(context.Background()); fmt.Sprint(err) != c.want {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
	for _, kind := range surface.Kinds {
		next := Search{Kind: kind, Width: WidestSurveyed(kind) + 1}
		if *survey {
			next.MaxOrder = SurveyedOrder
		}
		if _, err := next.Run(context.Background()); !errors.As(err, new(work.LimitError)) {
			t.Errorf("%s: got %v", kind, err)
		}
	}
}

func TestAWidthThatWasNotSurveyedIsProbedWithProgressAndCanBeStopped(t *testing.T) {
	defer func(all []int) { surveyedLengths[surface.Torus] = all }(surveyedLengths[surface.Torus])
	surveyedLengths[surface.Torus] = nil
	var fractions []float64
	search := Search{Kind: surface.Torus, Width: 3, MaxOrder: 31, Budget: work.Budget{Threads: 1}}
	search.Progress = func(fraction float64) { fractions = append(fractions, fraction) }
	if found, err := search.Run(context.Background()); err != nil || len(found.Coefficients) != 31 || fractions[len(fractions)-1] < 0.8 || slices.Max(fractions) >= 1 {
		t.Errorf("found %v, %v, with progress to %v", found, err, slices.Max(fractions))
	}
	ctx, stop := context.WithCancel(context.Background())
	search.Progress = func(float64) { stop() }
	if _, err := search.Run(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestNotations(t *testing.T) {
	short := &Recurrence{Coefficients: whole(-1, 0, 12), First: 1, Initial: whole(1, 5, -5, 2)}
	long := &Recurrence{Coefficients: whole(0, 0, 0, 0, 0, 0, 0, 0, 0, 1), First: 3, Initial: whole(2, 0, 0, 0, 0, 0, 0, 0, 0, 0)}
	for _, c := range [][2]string{
		{PlainText.Recurrence(short), "L(n) = -L(n-1) + 12*L(n-3) for n >= 5"},
		{PlainText.GeneratingFunction(short), "(x + 6*x^2 - 15*x^4)/(1 + x - 12*x^3)"},
		{LaTeX.Recurrence(short), `L(n) = -L(n-1) + 12\,L(n-3) \quad (n \ge 5)`},
		{LaTeX.GeneratingFunction(short), `\sum_{n \ge 1} L(n)\,x^n = \frac{x + 6\,x^{2} - 15\,x^{4}}{1 + x - 12\,x^{3}}`},
		{LaTeX.GeneratingFunction(long), `\sum_{n \ge 3} L(n)\,x^n = (2\,x^{3}) / (1 - x^{10})`},
	} {
		if c[0] != c[1] {
			t.Errorf("got %s, want %s", c[0], c[1])
		}
	}
}
