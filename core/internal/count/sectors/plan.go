package sectors

import (
	"context"
	"math/big"

	"goatlas/core/internal/frontier"
	"goatlas/core/internal/work"
)

// Plan is a way to count one board.
type Plan struct {
	Bytes, Seconds float64

	points int
	order  []int // of the whole board, if it was searched for
	steps  []step
	phases []*phase
	ending planEnding
	// mirrorAt is, for a narrow fold, the number of steps in the phases and in the upper half.
	mirrorAt int
	pinned   []int
	cases    []sweepCase

	cost
	cores int
	// chunkWords, if not 0, stands in for the sizes of a usual chunk and of a huge one. Tests set it.
	chunkWords int
}

// planEnding says how the count is read off the last layer.
type planEnding int

const (
	noFold     planEnding = iota // the sweep covers the board
	narrowFold                   // the halves share so few points that tallies can be folded
	wideFold
	ringFold // a wide fold whose far side is a ring
)

func cutBefore(steps []step, i int) cut {
	if i == 0 {
		return cut{}
	}
	return steps[i-1].after
}

// Count carries out the plan.
func (p *Plan) Count(ctx context.Context, budget work.Budget) (*big.Int, error) {
	return p.CountPart(ctx, 0, 1, budget)
}

// CountPart splits the plan into parts and carries out one of them, numbered from 0. The parts'
// results, which may be negative, add up to the count. An empty part gives nil.
func (p *Plan) CountPart(ctx context.Context, part, parts int, budget work.Budget) (*big.Int, error) {
	cases := p.casesIn(part, parts)
	if len(cases) == 0 {
		return nil, nil
	}
	s := p.newSweeper(p.cores, budget)
	if p.ending == wideFold || p.ending == ringFold {
		total, err := p.fold(ctx, s, cases)
		return total, work.Naming(p.Enough(), err)
	}
	last := tally{}
	for i := range cases {
		before, own, all := float64(effortOf(cases[:i])), float64(cases[i].effort), float64(effortOf(cases))
		s.report = func(phase int, fraction float64) { budget.Report((before + own*p.done(phase, fraction)) / all) }
		if err := p.addCase(ctx, s, &cases[i], last); err != nil {
			return nil, work.Naming(p.Enough(), err)
		}
	}
	return p.totalOf(last), nil
}

func (p *Plan) newSweeper(cores int, budget work.Budget) *sweeper {
	return &sweeper{
		account: newAccount(budget), cores: cores, workers: make([]worker, cores), team: Team{Size: 1},
		chunkWords: p.chunkWords, halves: len(p.pinned) == 0, weigh: func(*state) int64 { return 1 },
		report: func(phase int, fraction float64) { budget.Report(p.done(phase, fraction)) },
	}
}

// done is the share of a sweep's work that is over, part of the way through a phase.
func (p *Plan) done(phase int, fraction float64) float64 {
	return min(p.progress[phase]+fraction*(p.progress[phase+1]-p.progress[phase]), 0.999)
}

func (p *Plan) fold(ctx context.Context, s *sweeper, cases []sweepCase) (*big.Int, error) {
	start := emptyBoard()
	if p.ending == ringFold {
		var weights map[state]int64
		start, weights = p.ringStart(cases)
		s.weigh = func(ring *state) int64 { return weights[*ring] }
	}
	err := s.run(ctx, start, p.phases, s.folding)
	last := p.phases[len(p.phases)-1]
	twists, total := len(last.steps[len(last.steps)-1].twists), s.folded()
	return total.Quo(total, big.NewInt(int64(max(twists, 1)))), err
}

// addCase sweeps with some points pinned. The case may stand for its colour swap too.
func (p *Plan) addCase(ctx context.Context, s *sweeper, c *sweepCase, last tally) error {
	own := tally{}
	s.pins = c.pins(p.pinned)
	err := s.run(ctx, emptyBoard(), p.phases, collecting(own))
	for state, n := range own {
		if last.add(state, n, false); c.weight == 2 {
			last.add(state.swapped(), n, false)
		}
	}
	return err
}

func (p *Plan) totalOf(last tally) *big.Int {
	if p.ending == narrowFold {
		return last.folded(last.after(p.steps[p.mirrorAt:], nil))
	}
	return last.folded(emptyBoard())
}

// Sweeps is the number of pieces that parts can share out.
func (p *Plan) Sweeps() int {
	if p.ending == narrowFold { // its cases must be added up before they are multiplied
		return 1
	}
	return len(p.cases)
}

// split gives each part the next few cases, up to its share of the effort that is left. If there are
// more parts than sweeps, the last parts get none and are left out.
func (p *Plan) split(parts int) (all [][]sweepCase) {
	rest, left := p.cases, effortOf(p.cases)
	for parts = min(parts, p.Sweeps()); parts > 0; parts-- {
		n, effort := 1, rest[0].effort
		for ; n <= len(rest)-parts && (2*effort+rest[n].effort)*parts <= 2*left; n++ {
			effort += rest[n].effort
		}
		all, rest, left = append(all, rest[:n]), rest[n:], left-effort
	}
	return all
}

func (p *Plan) casesIn(part, parts int) []sweepCase {
	if all := p.split(parts); part < len(all) {
		return all[part]
	}
	return nil
}

func effortOf(cases []sweepCase) (effort int) {
	for _, c := range cases {
		effort += c.effort
	}
	return effort
}

// Fingerprint tells apart plans whose parts must not be mixed. The phases are not in it, since they
// do not change a part's result.
func (p *Plan) Fingerprint() uint64 {
	hash := uint64(p.ending)
	add := func(word uint64) { hash = frontier.Mix(hash + word + 1) }
	for _, point := range p.pinned {
		add(uint64(point))
	}
	for _, c := range p.cases {
		add(c.colours.hash())
		add(uint64(c.weight))
		add(uint64(c.effort))
	}
	return hash
}
