package transfer

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"testing"

	"pgregory.net/rapid"

	"goatlas/core/internal/frontier"
	"goatlas/core/internal/reference"
	"goatlas/core/internal/surface"
	"goatlas/core/internal/work"
)

func sumsOf(t interface{ Fatal(...any) }, plan *Plan, parts int) (sums []Sum) {
	for part := range parts {
		more, err := plan.CountPart(context.Background(), part, parts, work.Budget{})
		if err != nil {
			t.Fatal(err)
		}
		sums = append(sums, more...)
	}
	return sums
}

func TestPartsOfEveryPlanAddUpToTheExactCount(t *testing.T) {
	reference.Check(t, func(t *rapid.T) {
		kind := rapid.SampledFrom(surface.Kinds).Draw(t, "surface")
		s, _ := surface.New(kind, rapid.IntRange(kind.MinSide(), 3).Draw(t, "width"), rapid.IntRange(3, 15).Draw(t, "height"))
		board := BoardOf(s)
		board.ByStones = len(s.Points) < 20 && rapid.Bool().Draw(t, "by stones")
		whole, _ := Choose(board, work.Budget{})
		want, _ := whole.Count(context.Background(), work.Budget{})

		all, _ := candidates(board, work.Budget{})
		plan := all[rapid.IntRange(0, len(all)-1).Draw(t, "plan")]
		if plan.work > 3*whole.work {
			plan = whole
		}
		if rapid.Bool().Draw(t, "by moduli") {
			plan = plan.byModuli().forecast(work.Budget{})
		}
		got, err := Join(sumsOf(t, plan, rapid.IntRange(1, 5).Draw(t, "parts")), len(s.Points))
		if err != nil || fmt.Sprint(got) != fmt.Sprint(want) {
			t.Fatalf("got %v, %v, want %v", got, err, want)
		}
	})
}

func TestTheSpareModulusCatchesAnyWrongResidue(t *testing.T) {
	s, _ := surface.New(surface.Disk, 4, 20)
	plan, _ := Split(BoardOf(s), 2, work.Budget{})
	sums := sumsOf(t, plan, 2)
	if len(sums) != 4 {
		t.Fatalf("127 bits and a spare take 4 moduli, not %d", len(sums))
	}
	for _, sum := range sums {
		sum.Terms[0].Add(sum.Terms[0], big.NewInt(1))
		if _, err := Join(sums, len(s.Points)); !errors.Is(err, ErrDisagree) {
			t.Errorf("a wrong residue by %v: got %v", sum.Modulus, err)
		}
		sum.Terms[0].Sub(sum.Terms[0], big.NewInt(1))
	}
	if _, err := Join(sums[1:], len(s.Points)); !errors.Is(err, ErrModuli) {
		t.Errorf("with no spare: got %v", err)
	}
}

func TestModuliAreCoprimeAndSmallEnoughForTheLargestBoard(t *testing.T) {
	product := big.NewInt(1)
	for _, m := range moduliFor(20_000) {
		if m >= 1<<31 || new(big.Int).GCD(nil, nil, product, m.Value()).Int64() != 1 {
			t.Fatalf("the modulus %d will not do", m)
		}
		product.Mul(product, m.Value())
	}
	if need := new(big.Int).Exp(big.NewInt(3), big.NewInt(20_000), nil); product.Cmp(need.Lsh(need, modulusBits)) <= 0 {
		t.Error("the moduli leave none to spare")
	}
}

func TestTheBudgetDoesNotChangeASplit(t *testing.T) {
	for _, kind := range surface.Kinds {
		s, _ := surface.New(kind, 6, 6)
		small, _ := Split(BoardOf(s), 8, work.Budget{Memory: 1, Threads: 1})
		large, _ := Split(BoardOf(s), 8, work.Budget{Threads: 8})
		if small.Fingerprint() != large.Fingerprint() || small.Sweeps() < 2 {
			t.Errorf("%s: the plans have %d and %d sweeps", kind, small.Sweeps(), large.Sweeps())
		}
	}
}

func TestResiduesStandInWhenLongCountsDoNotFit(t *testing.T) {
	s, _ := surface.New(surface.Disk, 10, 100)
	exact, _ := Choose(BoardOf(s), work.Budget{})
	plan, err := Choose(BoardOf(s), work.Budget{Memory: int64(exact.Bytes / 2)})
	if err != nil || len(exact.moduli) != 1 || len(plan.moduli) == 1 {
		t.Errorf("got %d moduli with room and %d without, %v", len(exact.moduli), len(plan.moduli), err)
	}
}

func TestAStepTakesLittleMoreRoomThanOneLayer(t *testing.T) {
	if testing.Short() {
		t.Skip("the layers must be large enough to go in waves")
	}
	s, _ := surface.New(surface.Disk, 11, 11)
	plan, _ := Choose(BoardOf(s), work.Budget{})
	const layerBytes = 3_200_000 * 2 * 8
	sweep := newSweeper(newPagePool(plan.layerWords, work.Budget{}), 2, plan.limbs, false)
	sweep.plan, sweep.report = plan, func(int, float64) {}
	got, err := sweep.count(context.Background(), ringState{}, Exact)
	if pages := sweep.pages; 8*pages.PageWords*pages.Spare() > layerBytes*5/4 { // every page is spare by now
		t.Errorf("it took %d pages of %d words", pages.Spare(), pages.PageWords)
	}
	if want := "793474866816582266820936671790189132321673383112185151899"; err != nil || got[0].String() != want {
		t.Errorf("got %v, %v, want Tromp's %s", got, err, want)
	}
}

func TestThreadsThatCrowdEachOtherOutTakeTurns(t *testing.T) {
	s, _ := surface.New(surface.Disk, 8, 8)
	exact, _ := Choose(BoardOf(s), work.Budget{})
	want, _ := exact.Count(context.Background(), work.Budget{})
	plan := exact.byModuli().forecast(work.Budget{Threads: 4})
	got, err := plan.Count(context.Background(), work.Budget{Memory: 5 << 20, Threads: 4}) // room for one sweep
	if plan.atOnce < 2 || err != nil || got[0].Cmp(want[0]) != 0 {
		t.Errorf("%d at once: got %v, %v, want %v", plan.atOnce, got, err, want)
	}
}

func TestAPlanThatRunsOutOfMemoryFallsBackOnTheLeanest(t *testing.T) {
	s, _ := surface.New(surface.Disk, 10, 100)
	roomy, _ := Choose(BoardOf(s), work.Budget{})
	if plan, _ := Choose(BoardOf(s), work.Budget{Memory: int64(roomy.Bytes) + 1}); len(plan.moduli) != 1 || len(plan.leanest.moduli) == 1 {
		t.Error("an exact sweep that barely fits should have moduli to fall back on")
	}

	s, _ = surface.New(surface.Torus, 5, 5)
	tight := work.Budget{Memory: 6 << 20}
	whole := plans(s.Graph, frontier.Orders(s)[0], nil, true)[0].forecast(tight)
	if _, err := whole.Count(context.Background(), tight); !work.OverBudget(err) {
		t.Fatalf("with nothing to fall back on: got %v, want a memory error", err)
	}
	whole.leanest, _ = Choose(BoardOf(s), tight)
	if got, err := whole.Count(context.Background(), tight); err != nil || got[0].String() != "691688595361" {
		t.Errorf("got %v, %v", got, err)
	}
}
