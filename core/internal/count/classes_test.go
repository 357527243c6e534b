package count

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"goatlas/core/internal/graph"
	"goatlas/core/internal/reference"
	"goatlas/core/internal/surface"
	"goatlas/core/internal/symmetry"
	"goatlas/core/internal/work"
)

func TestClassesMatchTheReference(t *testing.T) {
	for _, row := range reference.Rows(t, "classes.tsv") {
		s, _ := surface.New(row.Kind, row.Width, row.Height)
		if testing.Short() && len(s.Points) > 20 {
			continue
		}
		want := fmt.Sprintf("{%s %s %s}", row.Others[1], row.Value, row.Others[0])
		for _, job := range []Job{{Surface: s, Symmetry: true}, {Graph: s.Graph, Symmetry: true}} {
			if job.Surface == nil && len(s.Points) > 20 {
				continue
			}
			result, err := Run(t.Context(), job)
			if err != nil || fmt.Sprint(*result.Classes) != want {
				t.Errorf("%s %dx%d: got %v, %v; want %s", row.Kind, row.Width, row.Height, result.Classes, err, want)
			}
		}
	}
}

func TestClassesMatchSortingEveryPosition(t *testing.T) {
	reference.Check(t, func(t *rapid.T) {
		g, _ := reference.SymmetricGraph(t, 8)
		group, err := symmetry.Of(g)
		if err != nil || group.Order() > 800 {
			t.Skip()
		}
		classes, withSwap := symmetry.Classes(g, group), 0
		for i, class := range classes {
			if class.Swapped >= i {
				withSwap++
			}
		}
		result, err := Run(t.Context(), Job{Graph: g, Symmetry: true})
		if want := fmt.Sprintf("{%d %d %d}", group.Order(), len(classes), withSwap); err != nil || fmt.Sprint(*result.Classes) != want {
			t.Fatalf("%v: got %v, %v; want %s", g, result.Classes, err, want)
		}
	})
}

// twins is a path with two leaves on each point, and a tail that rules out reflection.
func twins(pairs int) graph.Graph {
	links := [][2]int{{0, 3 * pairs}, {3 * pairs, 3*pairs + 1}}
	for p := range pairs {
		links = append(links, [2]int{p, max(p-1, 0)}, [2]int{p, pairs + 2*p}, [2]int{p, pairs + 2*p + 1})
	}
	return graph.New(3*pairs+2, links)
}

func TestProgressOfClassesRisesThroughKindsThatWereNotPlanned(t *testing.T) {
	var fractions []float64
	budget := work.Budget{Threads: 1, Progress: func(fraction float64) { fractions = append(fractions, fraction+1e-12*float64(len(fractions))) }}
	result, err := Run(t.Context(), Job{Graph: twins(6), Symmetry: true, Budget: budget})
	if err != nil || result.Classes.Symmetries != 64 {
		t.Fatal(result.Classes, err)
	}
	if !slices.IsSorted(fractions) || fractions[0] > 0.1 || fractions[len(fractions)-1] < 0.9 {
		t.Errorf("progress was %v", fractions)
	}
}

func TestClassesStop(t *testing.T) {
	s, _ := surface.New(surface.Torus, 5, 5)
	plan, _ := PlanClasses(Job{Surface: s})
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	if _, err := plan.Count(ctx, big.NewInt(1), work.Budget{Progress: func(float64) { stop() }}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestAWrongCountDoesNotDivide(t *testing.T) {
	s, _ := surface.New(surface.Disk, 2, 2)
	plan, _ := PlanClasses(Job{Surface: s})
	for _, legal := range []int64{58, 57 + 8} { // the second shows only with the colour swap
		if _, err := plan.Count(t.Context(), big.NewInt(legal), work.Budget{}); !errors.Is(err, ErrIndivisible) {
			t.Errorf("%d: got %v", legal, err)
		}
	}
}

func TestClassesFinishInTheBudgetThatARefusalNames(t *testing.T) {
	s, _ := surface.New(surface.Disk, 7, 7)
	job := Job{Surface: s, Symmetry: true, Budget: work.Budget{Memory: 1000}}
	_, err := Run(t.Context(), job)
	need, ok := needOf(err)
	if !ok {
		t.Fatalf("got %v", err)
	}
	job.Memory = int64(need) + 1
	if _, err := Run(t.Context(), job); err != nil {
		t.Error(err)
	}
}

func TestWorkersShareThePlainCountOfACountUpToSymmetry(t *testing.T) {
	s, _ := surface.New(surface.Disk, 12, 12)
	plain, _ := PredictShared(Job{Graph: s.Graph, Surface: s, Method: Auto}, 2)
	both, err := PredictShared(Job{Graph: s.Graph, Surface: s, Method: Auto, Symmetry: true}, 2)
	if err != nil || both.Team != 2 || both.Seconds <= plain.Seconds {
		t.Errorf("got %+v, %v, beside %+v", both, err, plain)
	}
}
