package transfer

import (
	"cmp"
	"context"
	"slices"

	"goatlas/core/internal/count/limb"
	"goatlas/core/internal/work"
)

// fold joins two halves of a board that share their frontier and nothing else.
//
// The halves must agree on each shared point's mark and colour. So a block is multiplied
// only with the other half's block of the same marking and, once demands are turned into
// colours, a row only with the same row. Partitions need not agree: each pair of them counts
// with a minus sign for every group that the two make together.
func (s *sweeper) fold(ctx context.Context, upper, lower counts, report func(float64)) (polynomial, error) {
	terms, addRun := 1, (*foldWorker).addRun
	if s.plan.byStones {
		terms, addRun = upper.terms+lower.terms+lower.shape.Width-1, (*foldWorker).addRunByStones
	}
	pairs, scratch := bytesPerPair*len(lower.blocks), foldScratch(upper, lower, terms)
	if err := s.account.take(pairs + scratch); err != nil {
		return nil, err
	}
	cores := 1 // and as many more as the budget has room for
	for cores < s.cores && s.account.take(scratch) == nil {
		cores++
	}
	defer s.account.drop(pairs + cores*scratch)

	runs := blockPairs(upper, lower)
	workers := make([]foldWorker, cores)
	for i := range workers {
		workers[i] = foldWorker{upper: upper, lower: lower, ledger: &s.pages.Ledger, sums: make([][2]limb.Products, terms)}
		for term := range terms {
			workers[i].sums[term] = [2]limb.Products{make(limb.Products, 2*lower.limbs-1), make(limb.Products, 2*lower.limbs-1)}
		}
	}
	err := work.Each(ctx, cores, len(runs), func(worker, i int) {
		addRun(&workers[worker], runs[i])
		if worker == 0 {
			report(float64(i) / float64(len(runs)))
		}
	})
	var total polynomial
	for _, f := range workers {
		for term, sums := range f.sums {
			total.add(term, sums[once].Total(), 1)
			total.add(term, sums[twice].Total(), 2)
		}
	}
	return total, err
}

// blockPair is a block of each half with the same marking.
type blockPair struct{ upper, lower *block }

// blockPairs lists all the pairs. Those in one run have the same two partition sets, so one
// table of signs serves the whole run.
func blockPairs(upper, lower counts) [][]blockPair {
	all := make([]blockPair, 0, len(lower.blocks))
	for i := range lower.blocks {
		if number, _ := upper.find(lower.blocks[i].marking); number >= 0 {
			all = append(all, blockPair{&upper.blocks[number], &lower.blocks[i]})
		}
	}
	bySets := func(a, b blockPair) int {
		return cmp.Or(int(a.upper.partitionSet-b.upper.partitionSet), int(a.lower.partitionSet-b.lower.partitionSet))
	}
	slices.SortFunc(all, bySets)
	var runs [][]blockPair
	for start, end := 0, 1; start < len(all); end++ {
		if end == len(all) || bySets(all[start], all[end]) != 0 {
			runs, start = append(runs, all[start:end]), end
		}
	}
	return runs
}

// How often a marking counts: twice if it stands for its colour swap too.
const (
	once = iota
	twice
)

// foldWorker holds one goroutine's sums and scratch space during a fold.
type foldWorker struct {
	upper, lower counts
	ledger       *work.Ledger
	sums         [][2]limb.Products // for each term

	above, below, partial, signed []int64
	pairs                         []rowPair
	runs                          []rowRun
	moves                         []move
}

// foldWords is about how many words of each half are worked on at a time.
const foldWords = 1 << 12

// shared gives what all the pairs of a run have in common: the signs, and whether they count
// once or twice.
func (f *foldWorker) shared(m blockPair) (s *signs, weight int) {
	if f.lower.symmetric && m.lower.all() != 0 {
		weight = twice
	}
	s = newSigns(&f.upper.partitionSets[m.upper.partitionSet], &f.lower.partitionSets[m.lower.partitionSet])
	f.ledger.Discard(s.bytes())
	return s, weight
}

func (f *foldWorker) addRun(run []blockPair) {
	signs, weight := f.shared(run[0])
	limbs, columns := f.lower.limbs, int(run[0].lower.columns)
	for len(run) > 0 {
		f.above, f.below = f.above[:0], f.below[:0]
		for ; len(run) > 0 && len(f.below) < foldWords; run = run[1:] {
			f.below = f.appendByColours(f.below, f.lower.matrix(run[0].lower))
			if f.upper.layer != f.lower.layer {
				f.above = f.appendByColours(f.above, f.upper.matrix(run[0].upper))
			}
		}
		above := f.above
		if f.upper.layer == f.lower.layer {
			above = f.below
		}
		rows, atATime := len(f.below)/(columns*limbs), foldWords/(columns*limbs)+1
		for row := 0; row < rows; row += atATime {
			f.applySigns(matrix{above, len(signs.upper), f.lower.arithmetic}.from(row, 0), signs, min(atATime, rows-row))
			f.sums[0][weight].AddDot(f.signed, f.below[row*columns*limbs:], limbs)
		}
	}
}

// appendByColours appends a block, changing what its rows stand for from demands on the free
// points to colours of them. An empty point meets no demand, so it takes just the row with
// no demand. A stone takes that row plus the row for a marked neighbour of the other colour.
func (f *foldWorker) appendByColours(words []int64, src matrix) []int64 {
	limbs, rows := f.lower.limbs, len(src.words)/(src.columns*src.limbs)
	start := len(words)
	if src.limbs == limbs {
		words = append(words, src.words...)
	} else {
		words = limb.AppendWidened(words, src.words, src.limbs, limbs)
	}
	dst := matrix{words[start:], src.columns, f.lower.arithmetic}
	for unit := int32(1); int(unit) < rows; unit *= 3 {
		for row := unit; int(row) < rows; row += 3 * unit {
			f.runs = append(f.runs, rowRun{rowPair{row, row - unit, 1}, unit}, rowRun{rowPair{row, row + unit, 1}, unit})
			if len(f.runs) >= foldWords || int(row+3*unit) >= rows {
				addRuns(&dst, &dst, noOffset, f.runs, 1)
				f.runs = f.runs[:0]
			}
		}
	}
	return words
}

// applySigns sets f.signed, for each row and each lower partition, to the sum of
// the upper counts, each with its sign. A sign is the black groups' times the
// white groups', so the sum is taken one colour at a time.
func (f *foldWorker) applySigns(above matrix, s *signs, rows int) {
	f.pairs = f.pairs[:0]
	for row := range int32(rows) {
		f.pairs = append(f.pairs, rowPair{row, row, 1})
	}
	signed := zeroed(&f.signed, rows, len(s.lower), above.arithmetic)
	for column := 0; column < len(s.lower); {
		lowerWhite := s.lower[column].white
		f.moves = f.moves[:0]
		for _, upper := range s.upper {
			f.moves = append(f.moves, move{upper.black, s.white[lowerWhite][upper.white].sign})
		}
		partial := zeroed(&f.partial, rows, len(s.black[0]), above.arithmetic)
		scatter(&partial, &above, noOffset, f.pairs, f.moves)
		for ; column < len(s.lower) && s.lower[column].white == lowerWhite; column++ {
			sums := signed.from(0, column)
			scatter(&sums, &partial, noOffset, f.pairs, s.black[s.lower[column].black])
		}
	}
}

func zeroed(space *[]int64, rows, columns int, a arithmetic) matrix {
	*space = append((*space)[:0], make([]int64, rows*columns*a.limbs)...)
	return matrix{*space, columns, a}
}

// signs holds the sign of every pair of partitions, one from each half's partitionSet.
type signs struct {
	upper, lower []colourParts
	black, white [][]move // by lower part, then upper part; all lead to column 0
}

func newSigns(upper, lower *partitionSet) *signs {
	table := func(colour, clusters int) [][]move {
		rows := make([][]move, len(lower.parts[colour]))
		for i, p := range lower.parts[colour] {
			rows[i] = make([]move, len(upper.parts[colour]))
			for j, q := range upper.parts[colour] {
				rows[i][j].sign = signOfJoin(p, q, clusters)
			}
		}
		return rows
	}
	return &signs{upper.places, lower.places, table(0, upper.blacks), table(1, upper.whites)}
}
