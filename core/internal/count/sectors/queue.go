package sectors

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"goatlas/core/internal/work"
)

// queue hands out a phase's colourings, and frees the old pages behind them.
type queue struct {
	*sweeper
	old                       *layer
	colourings                []colouring
	mostWords, mostColourings int // for a chunk to take another colouring

	mutex       sync.Mutex
	front, back int     // those between are left
	reading     []int   // for each worker, the first colouring that it has still to read
	done, all   float64 // efforts
}

// take gives a worker another colouring, unless it cannot go into the same chunk as the latest.
//
// The colourings of a ring differ greatly in size, and the largest come first. Only one worker starts
// from that end, so only one needs much memory.
func (q *queue) take(worker int, latest *colouring, bothEnds bool) (number int, ok bool) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	for q.front < q.back && q.colourings[q.front].owner != q.team.Member {
		q.front++
	}
	if number = q.front; bothEnds && worker > 0 {
		number = q.back - 1
	}
	if q.front == q.back || latest != nil && latest.halved != q.colourings[number].halved {
		return 0, false
	}
	if number == q.front {
		q.front++
	} else {
		q.back--
	}
	q.reading[worker] = min(q.reading[worker], number)
	return number, true
}

func (q *queue) doneReading(worker int) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	q.reading[worker] = len(q.colourings)
	if q.old.byKey == nil || q.team.Size > 1 { // or else the fold reads the same pages
		for _, c := range q.old.chunks {
			c.freeBefore(min(slices.Min(q.reading), q.front), q.account)
		}
	}
}

// fillChunks takes all of a layer through a phase, a chunk at a time on each core.
func (s *sweeper) fillChunks(ctx context.Context, old *layer, p *program, finish ending, report func(float64)) error {
	all := old.next.colourings
	q := &queue{sweeper: s, old: old, colourings: all, back: len(all), reading: slices.Repeat([]int{len(all)}, s.cores)}
	for _, c := range all {
		if c.owner == s.team.Member {
			q.all += float64(c.effort)
		}
	}
	rows := 0
	for _, sec := range p.sectors {
		rows += sec.mostRows
	}
	q.mostWords, q.mostColourings = cmp.Or(s.chunkWords, int(usualChunk(float64(rows*p.limbs)))), len(all)
	if s.cores > 1 { // so that the cores finish together
		q.mostColourings = len(all)/(4*s.cores) + 1
	}
	advance := func(effort float64) {
		q.mutex.Lock()
		defer q.mutex.Unlock()
		q.done += effort
		report(q.done / q.all)
	}
	return work.Try(ctx, s.cores, s.cores, func(ctx context.Context, _, worker int) error {
		defer s.workers[worker].endPhase(s.account)
		for {
			if more, err := q.fillChunk(ctx, worker, p, finish, advance); !more || err != nil {
				return err
			}
		}
	})
}

// fillChunk reports whether there was a chunk left to fill.
func (q *queue) fillChunk(ctx context.Context, worker int, p *program, finish ending, advance func(effort float64)) (bool, error) {
	w := &q.workers[worker]
	w.start(p)
	w.hugeWords = cmp.Or(q.chunkWords, int(hugeChunk(float64(q.mostWords))))
	var latest *colouring
	var keys []state
	effort, reported := 0.0, 0.0
	for w.words < q.mostWords && len(keys) < q.mostColourings {
		number, ok := q.take(worker, latest, p.rowLength > 0)
		if !ok {
			break
		}
		q.old.next.addColouring(&w.chunk, number)
		latest = &q.colourings[number]
		keys, effort = append(keys, latest.key), effort+float64(latest.effort)
	}
	if latest == nil {
		return false, nil
	}
	if err := w.bringCounts(q.account); err != nil {
		return true, err
	}
	q.doneReading(worker)
	const finishShare = 0.3
	err := w.fill(ctx, q.account, func(fraction float64) {
		now := effort * fraction * (1 - finishShare)
		advance(now - reported)
		reported = now
	})
	if err == nil {
		err = finish(ctx, w, keys, latest.halved)
		advance(effort - reported)
	}
	return true, err
}

// usualChunk is the words of a chunk, given those of a column in every sector. A small chunk suits
// the processor's cache, and a large one has long rows.
func usualChunk(columnWords float64) float64 { return max(1<<18, 4*columnWords) }

// hugeChunk is the words from which a chunk is stepped in place, given those of a usual one.
func hugeChunk(usual float64) float64 { return max(1<<22, 2*usual) }
