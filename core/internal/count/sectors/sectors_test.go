package sectors

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"math/big"
	"slices"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"goatlas/core/internal/frontier"
	"goatlas/core/internal/reference"
	"goatlas/core/internal/surface"
	"goatlas/core/internal/work"
)

func board(kind surface.Kind, width, height int) *surface.Surface {
	s, err := surface.New(kind, width, height)
	if err != nil {
		panic(err)
	}
	return s
}

// everyPlan gives each kind of plan that a board has, with up to two pins.
func everyPlan(s *surface.Surface) []*Plan {
	all := stripPlans(s)
	if p := ringPlan(s); p != nil {
		all = append(all, p)
	}
	for p := searchedPlan(boardOf(s), nil); p != nil && len(p.pinned) <= 2; p = p.withAnotherPin(boardOf(s)) {
		all = append(all, p)
	}
	return all
}

func inParts(t testing.TB, p *Plan, parts, threads int) *big.Int {
	total, budget := new(big.Int), work.Budget{Threads: threads}
	for part := range parts {
		n, err := p.fit(budget).CountPart(context.Background(), part, parts, budget)
		if err != nil || (n == nil) != (part >= p.Sweeps()) {
			t.Fatalf("part %d of %d gives %v, %v", part, parts, n, err)
		}
		if n != nil {
			total.Add(total, n)
		}
	}
	return total
}

func TestEveryPlanAgreesWithTheReference(t *testing.T) {
	endings := map[planEnding]int{}
	for i, row := range reference.Rows(t, "legal.tsv") {
		if row.Width*row.Height > 100 || testing.Short() && i%3 > 0 {
			continue
		}
		for j, p := range everyPlan(board(row.Kind, row.Width, row.Height)) {
			if p.work > reference.MaxSeconds()/100+0.005 {
				continue
			}
			// Tiny chunks are stepped in place, and make many pieces of each layer.
			p.chunkWords = []int{0, 1, 300}[(i+j)%3]
			if endings[p.ending]++; inParts(t, p, 1+i%4, 1+j%2).String() != row.Value {
				t.Errorf("plan %d of the %d×%d %s does not give %s", j, row.Width, row.Height, row.Kind, row.Value)
			}
		}
	}
	if len(endings) != 4 {
		t.Errorf("the endings tried were %v", endings)
	}
}

func plainCount(steps []step) *big.Int { return emptyBoard().after(steps, nil).folded(emptyBoard()) }

func TestThePlainSweepAgreesWithTheReference(t *testing.T) {
	for _, row := range reference.Rows(t, "legal.tsv") {
		if s := board(row.Kind, row.Width, row.Height); len(s.Points) <= 12 {
			if got := plainCount(stepsOf(s.Graph, frontier.Orders(s)[0])); got.String() != row.Value {
				t.Errorf("%v: got %v", row, got)
			}
		}
	}
}

func TestAnyPhasesOnTwoThreadsAgreeWithThePlainSweep(t *testing.T) {
	reference.Check(t, func(t *rapid.T) {
		g := reference.Graph(t, 8)
		if len(g) == 0 {
			return
		}
		order := make([]int, len(g))
		for i := range order {
			order[i] = i
		}
		p := &Plan{steps: stepsOf(g, order), cases: oneCase(), cores: 2, chunkWords: rapid.IntRange(0, 50).Draw(t, "chunk")}
		for start := 0; start < len(g); {
			end := rapid.IntRange(start+1, min(start+3, len(g))).Draw(t, "end")
			phase := newPhase(g, cutBefore(p.steps, start), p.steps[start:end], rapid.Bool().Draw(t, "tight"), rapid.Bool().Draw(t, "near leads"))
			p.phases, start = append(p.phases, phase), end
		}
		p.progress = make([]float64, len(p.phases)+1)
		if got, err := p.Count(context.Background(), work.Budget{}); err != nil || got.Cmp(plainCount(p.steps)) != 0 {
			t.Fatalf("got %v, %v, want %v", got, err, plainCount(p.steps))
		}
	})
}

// These boards' counts gain a second, third and fourth limb on the way.
func TestLongCountsAgreeWithThePlainSweep(t *testing.T) {
	for _, s := range []*surface.Surface{
		board(surface.Disk, 4, 70), board(surface.Sphere, 4, 41), board(surface.Torus, 3, 58), board(surface.Klein, 53, 3), board(surface.Mobius, 65, 2),
	} {
		order := frontier.Orders(s)[0]
		if s.Width > s.Height {
			order = frontier.Orders(s)[2]
		}
		want := plainCount(stepsOf(s.Graph, order))
		for i, p := range everyPlan(s) {
			if len(p.pinned) == 0 || p.ending == ringFold {
				if got := inParts(t, p, 1, 2); got.Cmp(want) != 0 {
					t.Errorf("plan %d of the %d×%d %s gives %v, want %v", i, s.Width, s.Height, s.Kind, got, want)
				}
			}
		}
	}
}

// together runs a team on goroutines that share nothing but copies of the parcels.
func together(t *testing.T, s *surface.Surface, size int) *big.Int {
	post := make([]chan []byte, size*size)
	for i := range post {
		post[i] = make(chan []byte, 1)
	}
	results := make([]*big.Int, size)
	var members sync.WaitGroup
	for member := range size {
		trade := func(parcels [][][]byte) (received []io.Reader, _ error) {
			for to, pieces := range parcels {
				post[member*size+to] <- slices.Concat(pieces...)
			}
			for from := range size {
				received = append(received, bytes.NewReader(<-post[from*size+member]))
			}
			return received, nil
		}
		members.Go(func() {
			p := ForTeam(s)
			p.chunkWords = 500
			var err error
			if results[member], err = p.CountTogether(t.Context(), Team{member, size, trade}, work.Budget{}); err != nil {
				t.Error(err)
			}
		})
	}
	members.Wait()
	total := new(big.Int)
	for _, n := range results {
		if total.Add(total, n); n.Sign() == 0 {
			t.Errorf("a member of %d has had nothing to do", size)
		}
	}
	return total
}

func TestATeamGetsTheSameCount(t *testing.T) {
	for i, s := range []*surface.Surface{
		board(surface.Disk, 7, 7), board(surface.Disk, 6, 16), board(surface.Cylinder, 6, 8), board(surface.Sphere, 6, 7),
	} {
		if got, want := together(t, s, 2+i), inParts(t, ForTeam(s), 1, 1); got.Cmp(want) != 0 {
			t.Errorf("%d members count %v on the %d×%d %s, want %v", 2+i, got, s.Width, s.Height, s.Kind, want)
		}
	}
}

func TestATeamStopsAtAShortParcel(t *testing.T) {
	trade := func([][][]byte) ([]io.Reader, error) { return []io.Reader{nil, bytes.NewReader([]byte{1})}, nil }
	if _, err := ForTeam(board(surface.Disk, 6, 6)).CountTogether(t.Context(), Team{0, 2, trade}, work.Budget{}); !errors.Is(err, io.ErrUnexpectedEOF) {
		t.Errorf("got %v", err)
	}
}

func TestACountKeepsToItsBudgetAndStops(t *testing.T) {
	for _, s := range []*surface.Surface{board(surface.Disk, 8, 8), board(surface.Klein, 5, 5), board(surface.Projective, 5, 5)} {
		p := Choose(s, work.Budget{})
		if _, err := p.Count(t.Context(), work.Budget{Memory: 100_000}); !work.OverBudget(err) {
			t.Errorf("%s: in 100 KB got %v", s.Kind, err)
		}
		last := 0.0
		budget := work.Budget{Memory: int64(p.Enough()), Progress: func(fraction float64) {
			if fraction < last-1e-9 {
				t.Errorf("%s: the progress falls from %v to %v", s.Kind, last, fraction)
			}
			last = fraction
		}}
		if _, err := p.Count(t.Context(), budget); err != nil || last < 0.99 {
			t.Errorf("%s: in a budget that should be enough got %v, at %v", s.Kind, err, last)
		}
		ctx, cancel := context.WithCancel(t.Context())
		if _, err := p.Count(ctx, work.Budget{Progress: func(float64) { cancel() }}); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: after a cancel got %v", s.Kind, err)
		}
	}
}

func TestPartsTakeEachCaseOnceAndAreAboutEven(t *testing.T) {
	p := ringPlan(board(surface.Torus, 7, 7))
	for _, parts := range []int{1, 2, 8, 284, 285, 1000} {
		split := p.split(parts)
		if !slices.Equal(slices.Concat(split...), p.cases) || len(split) != min(parts, len(p.cases)) {
			t.Errorf("%d parts do not share out the cases", parts)
		}
		for _, cases := range split {
			if len(cases) == 0 || parts <= 8 && effortOf(cases)*parts > effortOf(p.cases)*5/4 {
				t.Errorf("one of %d parts has %d of the effort %d", parts, effortOf(cases), effortOf(p.cases))
			}
		}
	}
}

// A count that was begun in parts can be finished only by the same plan.
func TestSplitsKeepTheirFingerprints(t *testing.T) {
	for _, c := range []struct {
		kind        surface.Kind
		side, parts int
		want        string
	}{
		{surface.Torus, 7, 8, "78b2660abb5d8d5a"},
		{surface.Klein, 9, 100, "9739d7eb7415ac85"},
		{surface.Mobius, 8, 3, "21a7c442874289fb"},
		{surface.Projective, 9, 40, "07510bc93c5e9383"},
	} {
		if got := fmt.Sprintf("%016x", Split(board(c.kind, c.side, c.side), c.parts, work.Budget{}).Fingerprint()); got != c.want {
			t.Errorf("%v has the fingerprint %s", c, got)
		}
	}
}
