package sectors

import (
	"context"
	"math/big"
	"slices"
	"sort"

	"goatlas/core/internal/count/limb"
)

// The fold joins two halves of a board that share their frontier and nothing else. They must
// agree on its colouring. Their partitions p and q need not agree: the pair counts with a minus
// sign for each of the g groups that the two make together.
//
// Trying every pair would be slow, so the sign is taken apart. There are x^g ways to paint g groups
// from x paints. Sort those ways by r, the partition into clusters of equal paint, which is at least
// as coarse as both p and q. If r has k groups, it stands for x(x-1)…(x-k+1) ways. With x = -1:
//
//	(-1)^g = the sum of (-1)^k · k! over all such r.
//
// So each half first sums, for every r, its counts for all the finer partitions (lattice.go). After
// that a count is multiplied by just one count of the other half. Black and white are done in turn.

// folding joins each of the last phase's chunks to the upper half. That is an earlier layer if
// there is one, and otherwise the chunk itself at the mirror.
func (s *sweeper) folding(p *program, earlier *layer) ending {
	alike := p.mirrorAt == len(p.steps)
	near := newLexicon(p.near, p.phase, func(*state) int64 { return 1 })
	for id, sec := range p.sectors {
		if near.add(lower, id, sec.last); !alike && earlier == nil {
			near.add(upper, id, sec.upper)
		}
	}
	if earlier != nil {
		for id, sec := range earlier.sectors {
			near.add(upper, id, sec.last)
		}
	}
	return func(ctx context.Context, w *worker, colourings []state, halved bool) error {
		below := w.view(&w.current, halved)
		var uppers []*filled
		switch {
		case alike:
			uppers = []*filled{below}
		case earlier == nil:
			uppers = []*filled{w.view(&w.upper, halved)}
		default:
			for _, key := range colourings {
				if c := earlier.byKey[key]; c != nil && !slices.Contains(uppers, c) {
					uppers = append(uppers, c)
				}
			}
		}
		weigh := s.weigh
		if halved {
			weigh = func(*state) int64 { return 2 }
		}
		for _, above := range uppers {
			w.chunks, w.borrowed = [2]*filled{above, below}, w.spare
			if err := w.fold(ctx, near, farLexicon(p.phase, w.chunks, weigh), s.account); err != nil {
				return err
			}
		}
		return nil
	}
}

// farLexicon sorts the columns whose colourings are in both halves.
func farLexicon(p *phase, chunks [2]*filled, weigh func(*state) int64) *lexicon {
	far := newLexicon(p.far, p, weigh)
	far.omitted = p.nearSet
	if chunks[upper] != chunks[lower] {
		halves := map[state]int{}
		for half, chunk := range chunks {
			for _, columns := range chunk.columns {
				for i := range columns {
					halves[columns[i].colouring(p.far)] |= 1 << half
				}
			}
		}
		far.skips = func(colours state) bool { return halves[colours] != 1<<upper|1<<lower }
		for id, columns := range chunks[upper].columns {
			far.add(upper, id, columns)
		}
	}
	for id, columns := range chunks[lower].columns {
		far.add(lower, id, columns)
	}
	return far
}

// folder is one goroutine's sum and scratch space for folding.
type folder struct {
	total  big.Int
	chunks [2]*filled // the same one twice if the halves are alike

	lattices        [2]*lattice // of the pair of words in hand, for black and for white
	cells           [2]cells
	sums            [maxClusters + 1][maxClusters + 1]limb.Products // by the numbers of black and white groups
	space, borrowed []int64                                         // for the grids
}

// cells is the partitions that a half has for a pair of words: each near pattern with each far one of
// its sector. It gives each its place in a grid of white parts by black parts.
type cells struct {
	rows   []cellRow
	places []int32
}

type cellRow struct {
	near *pattern
	far  []*pattern
}

// fold adds the product of the two chunks to the total.
func (f *folder) fold(ctx context.Context, near, far *lexicon, a *account) error {
	for _, farWord := range far.words {
		for _, nearWord := range near.words {
			if nearWord.shared != farWord.shared {
				continue
			}
			if err := f.foldWords(ctx, nearWord, farWord, a); err != nil {
				return err
			}
		}
		f.addSums(farWord.weight)
	}
	return nil
}

// addSums weighs the sums by their numbers of groups, and moves them to the total.
func (f *folder) addSums(weight int64) {
	for blacks := range f.sums {
		for whites, sum := range f.sums[blacks] {
			if sum != nil {
				n := sum.Total()
				f.total.Add(&f.total, n.Mul(n, big.NewInt(weight*paintings(blacks)*paintings(whites))))
				f.sums[blacks][whites] = nil
			}
		}
	}
}

// paintings is x(x-1)…(x-groups+1) at x = -1.
func paintings(groups int) int64 {
	if groups == 0 {
		return 1
	}
	return int64(-groups) * paintings(groups-1)
}

// listCells reports whether a half has any partitions. Patterns are in order of sector.
func (f *folder) listCells(half int, near, far []*pattern, a *account) (bool, error) {
	c, total := &f.cells[half], 0
	c.rows = c.rows[:0]
	for _, n := range near {
		for len(far) > 0 && far[0].sector < n.sector {
			far = far[1:]
		}
		if end := sort.Search(len(far), func(i int) bool { return far[i].sector > n.sector }); end > 0 {
			c.rows, total = append(c.rows, cellRow{n, far[:end]}), total+end
		}
	}
	if err := grow(a, &c.places, total, total+total/8); err != nil {
		return false, err
	}
	var space [2 * maxWidth]code
	places := c.places[:0]
	for _, row := range c.rows {
		for _, far := range row.far {
			clusters := append(space[:0], row.near.clusters...)
			for _, cluster := range far.clusters {
				clusters = append(clusters, cluster.apart())
			}
			black, blacks := partitionOf(clusters, 1<<markedBlack)
			white, whites := partitionOf(clusters, 1<<markedWhite)
			if len(places) == 0 {
				f.lattices = [2]*lattice{lattices[blacks](), lattices[whites]()}
			}
			places = append(places, int32(f.lattices[1].number(white)*f.lattices[0].size+f.lattices[0].number(black)))
		}
	}
	return total > 0, nil
}

// gridWords is the size of a grid that suits the processor's cache. All the colourings of a pair of
// words go through the same sums, so as many as fit in it are done side by side.
const gridWords = 1 << 14

// batch is a range of near colourings by a range of far ones.
type batch struct{ near, nearEnd, far, farEnd int }

func (b batch) size() int { return (b.nearEnd - b.near) * (b.farEnd - b.far) }

func (f *folder) foldWords(ctx context.Context, near, far *word, a *account) error {
	alike := f.chunks[upper] == f.chunks[lower]
	for half := lower; half == lower || half == upper && !alike; half-- {
		if some, err := f.listCells(half, near.patterns[half], far.patterns[half], a); !some {
			return err
		}
	}
	limbs := f.chunks[lower].limbs
	words := f.lattices[0].size * f.lattices[1].size * limbs
	most := max(gridWords/words, 1)
	fars := min(far.colourings, most)
	nears := min(near.colourings, most/fars)
	room := words * nears * fars
	grids, space := 3, f.borrowed
	if alike {
		grids = 2
	}
	if len(space) < grids*room {
		if err := grow(a, &f.space, grids*room, grids*room); err != nil {
			return err
		}
		space = f.space
	}
	for n := 0; n < near.colourings && ctx.Err() == nil; n += nears {
		for m := 0; m < far.colourings; m += fars {
			b := batch{n, min(n+nears, near.colourings), m, min(m+fars, far.colourings)}
			below := f.summed(lower, b, space[room:], space)
			above := below
			if !alike {
				above = f.summed(upper, b, space[2*room:], space)
			}
			f.addProducts(&above, &below, b.size()*limbs)
		}
	}
	return ctx.Err()
}

// summed gives a half's sums over finer partitions, with a row for each black part. A row has, for
// each white part, a count for each colouring.
func (f *folder) summed(half int, b batch, result, spare []int64) matrix {
	blacks, whites, limbs := f.lattices[0], f.lattices[1], f.chunks[lower].limbs
	run := b.size() * limbs
	byWhite := matrix{spare[:whites.size*blacks.size*run], blacks.size * run, limbs}
	byBlack := matrix{result[:len(byWhite.words)], whites.size * run, limbs}
	f.gather(byWhite.words, half, b)
	whites.sumFiner(&byWhite, result)
	transpose(&byBlack, &byWhite, run)
	blacks.sumFiner(&byBlack, spare)
	return byBlack
}

func (f *folder) gather(grid []int64, half int, b batch) {
	chunk, limbs, places := f.chunks[half], f.chunks[lower].limbs, f.cells[half].places
	fars, run := b.farEnd-b.far, b.size()*limbs
	clear(grid)
	for _, cells := range f.cells[half].rows {
		for i, row := range within(cells.near.states, b.near, b.nearEnd) {
			if row == 0 {
				continue
			}
			from := chunk.row(cells.near.sector, row-1)
			for k, far := range cells.far {
				to := grid[int(places[k])*run+i*fars*limbs:]
				for j, column := range within(far.states, b.far, b.farEnd) {
					switch {
					case column == 0:
					case limbs == 1:
						to[j] = from[column-1]
					case limbs == 2 && chunk.limbs == 2:
						to[2*j], to[2*j+1] = from[2*column-2], from[2*column-1]
					default:
						limb.Widen(to[j*limbs:][:limbs], from[int(column-1)*chunk.limbs:][:chunk.limbs])
					}
				}
			}
		}
		places = places[len(cells.far):]
	}
}

func within(list []int32, start, end int) []int32 {
	return list[min(start, len(list)):min(end, len(list))]
}

// transpose exchanges rows and columns, where a column is a run of words.
func transpose(dst, src *matrix, run int) {
	const band = 8 // rows at a time, so that whole cache lines are written
	rows, columns := dst.width/run, src.width/run
	for first := 0; first < rows; first += band {
		for column := range columns {
			to, from := column*dst.width+first*run, first*src.width+column*run
			for range min(band, rows-first) {
				if run == 1 {
					dst.words[to] = src.words[from]
				} else {
					copy(dst.words[to:][:run], src.words[from:])
				}
				to, from = to+run, from+src.width
			}
		}
	}
}

func (f *folder) addProducts(above, below *matrix, run int) {
	blacks, whites := f.lattices[0].starts, f.lattices[1].starts
	for i := range len(blacks) - 1 {
		for j := range len(whites) - 1 {
			if f.sums[i][j] == nil {
				f.sums[i][j] = make(limb.Products, 2*below.limbs-1)
			}
			for row := blacks[i]; row < blacks[i+1]; row++ {
				start, end := whites[j]*run, whites[j+1]*run
				f.sums[i][j].AddDot(above.row(row)[start:end], below.row(row)[start:], below.limbs)
			}
		}
	}
}

// folded is the total of all the workers' folds.
func (s *sweeper) folded() *big.Int {
	total := new(big.Int)
	for i := range s.workers {
		total.Add(total, &s.workers[i].total)
	}
	return total
}
