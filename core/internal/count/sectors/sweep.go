package sectors

import (
	"context"
	"maps"
	"slices"
	"sync"
)

// sweeper takes a layer through a plan's phases.
type sweeper struct {
	*account
	cores      int
	chunkWords int // the plan's
	pins       pins
	halves     bool // the layers are the same with the colours swapped, so half of each is kept
	weigh      func(far *state) int64
	report     func(phase int, fraction float64)

	workers []worker
	team    Team
	owners  map[state]int // of the colourings so far
}

// worker is what one goroutine keeps from chunk to chunk.
type worker struct {
	chunk
	folder
}

// layer is the counts between two phases.
type layer struct {
	*program
	next   *regrouping
	chunks []*filled

	byOwner [][]*filled       // the chunks, while they are made and traded
	byKey   map[state]*filled // the chunk of each colouring, if the layer is kept for the fold
}

// ending takes a chunk that has been through a phase.
type ending func(ctx context.Context, w *worker, colourings []state, halved bool) error

// run sweeps from a tally whose counts are all 1. end says what becomes of the last phase's chunks.
func (s *sweeper) run(ctx context.Context, start tally, phases []*phase, end func(last *program, upper *layer) ending) error {
	old, err := s.firstLayer(ctx, start, phases[0])
	var upper *layer
	for i := 0; i < len(phases) && err == nil; i++ {
		next := new(layer)
		if next.program, err = s.newProgram(ctx, old); err != nil {
			return err
		}
		report := func(fraction float64) { s.report(i, fraction) }
		if i == len(phases)-1 {
			err = s.fillChunks(ctx, old, next.program, end(next.program, upper), report)
		} else {
			if next.mirrorAt > 0 {
				upper, next.byKey = next, map[state]*filled{}
			}
			err = s.fillLayer(ctx, old, next, phases[i+1], report)
		}
		s.dropSums(next.program)
		if old != upper {
			s.release(old)
		}
		old = next
	}
	if err == nil {
		s.release(old)
	}
	return err
}

// firstLayer has every state in a row of its own, with one column.
func (s *sweeper) firstLayer(ctx context.Context, start tally, next *phase) (l *layer, err error) {
	only := &sector{last: slices.Collect(maps.Keys(start))}
	ones := matrix{slices.Repeat([]int64{1}, len(start)), 1, 1}
	l = &layer{
		program: &program{phase: &phase{division: undivided}, sectors: []*sector{only}},
		chunks:  []*filled{{columns: [][]state{{{}}}, limbs: 1, matrices: []matrix{ones}}},
	}
	l.next, err = s.newRegrouping(ctx, l.program, next)
	return l, err
}

func (s *sweeper) newProgram(ctx context.Context, old *layer) (*program, error) {
	p, err := s.startProgram(ctx, old.next, old.chunks)
	if err != nil {
		return nil, err
	}
	return p, s.planSteps(ctx, p)
}

// fillLayer takes the old layer through l's phase, and stores it for the following one.
func (s *sweeper) fillLayer(ctx context.Context, old, l *layer, following *phase, report func(float64)) (err error) {
	if l.next, err = s.newRegrouping(ctx, l.program, following); err != nil {
		return err
	}
	l.byOwner = make([][]*filled, s.team.Size)
	var mutex sync.Mutex
	err = s.fillChunks(ctx, old, l.program, func(_ context.Context, w *worker, colourings []state, halved bool) (err error) {
		chunk := w.view(&w.current, halved)
		var kept *filled
		for owner := range l.byOwner {
			if kept, err = chunk.stored(l.next, owner, s.account); err != nil {
				return err
			}
			mutex.Lock()
			l.byOwner[owner] = append(l.byOwner[owner], kept)
			mutex.Unlock()
		}
		if l.byKey == nil {
			return nil
		}
		if s.team.Size > 1 { // the fold needs all the rows
			kept, err = chunk.stored(l.next, everyOwner, s.account)
		}
		mutex.Lock()
		defer mutex.Unlock()
		for _, key := range colourings {
			l.byKey[key] = kept
		}
		return err
	}, report)
	if err == nil && s.team.Size > 1 {
		err = s.trade(l)
	}
	l.chunks, l.byOwner = slices.Concat(l.byOwner...), nil
	return err
}

// dropSums frees a program's steps once they have been taken.
func (s *sweeper) dropSums(p *program) {
	for _, sec := range p.sectors {
		sec.sums = nil
	}
	s.Drop(p.sumBytes)
}

func (s *sweeper) release(l *layer) {
	for _, c := range l.chunks {
		c.release(s.account)
	}
	if s.Drop(l.bytes); l.next != nil {
		s.Drop(int(l.next.bytes.Load()))
	}
}

// collecting adds the last phase's chunks to a tally.
func collecting(t tally) func(*program, *layer) ending {
	var mutex sync.Mutex
	return func(p *program, _ *layer) ending {
		return func(_ context.Context, w *worker, _ []state, halved bool) error {
			mutex.Lock()
			defer mutex.Unlock()
			t.addChunk(w.view(&w.current, halved), p)
			return nil
		}
	}
}
