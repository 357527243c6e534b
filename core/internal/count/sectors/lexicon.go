package sectors

import (
	"slices"

	"goatlas/core/internal/frontier"
)

// The two halves.
const (
	upper = iota
	lower
)

// word is the states of one side whose clusters have the same colours in the same order.
type word struct {
	wordKey
	colourings int
	patterns   [2][]*pattern // for each half
}

type wordKey struct {
	shared   state
	spelling uint64
	weight   int64 // how many times the word's colourings count
}

// pattern is one way to join a word's clusters to each other and to the bridges.
type pattern struct {
	sector   int
	clusters []code
	states   []int32 // by colouring: one more than the row or column, or 0 if there is none
}

// lexicon sorts the states of one side by word, pattern and colouring.
type lexicon struct {
	side, shared slots
	shape        *frontier.Shape
	weigh        func(colours *state) int64
	skips        func(colours state) bool // may be nil
	omitted      frontier.Set             // clusters with one of these slots are left to the other side

	words      []*word
	byKey      map[wordKey]*word
	colourings stateTable
	entries    []lexiconEntry // by colouring
	patterns   map[patternKey]*pattern
}

type lexiconEntry struct {
	word   *word
	number int // in the word
	heads  frontier.Set
}

type patternKey struct {
	word         *word
	half, sector int
	clusters     state
}

func newLexicon(side slots, p *phase, weigh func(*state) int64) *lexicon {
	return &lexicon{side: side, shared: p.shared, shape: &p.lastShape, weigh: weigh, byKey: map[wordKey]*word{}, patterns: map[patternKey]*pattern{}}
}

// add enters a sector's rows or columns.
func (l *lexicon) add(half, sector int, states []state) {
	for i := range states {
		colours := states[i].colouring(l.side)
		number, fresh := l.colourings.number(colours)
		if fresh {
			l.addColouring(&colours)
		}
		e := &l.entries[number]
		if e.word == nil {
			continue
		}
		key := patternKey{word: e.word, half: half, sector: sector}
		for j, heads := 0, e.heads; heads != 0; j, heads = j+1, heads&(heads-1) {
			key.clusters.codes()[j] = states[i].codes()[heads.First()]
		}
		p := l.patterns[key]
		if p == nil {
			p = &pattern{sector: sector, clusters: slices.Clone(key.clusters.codes()[:e.heads.Len()])}
			l.patterns[key], e.word.patterns[half] = p, append(e.word.patterns[half], p)
		}
		for len(p.states) <= e.number {
			p.states = append(p.states, 0)
		}
		p.states[e.number] = int32(i + 1)
	}
}

func (l *lexicon) addColouring(colours *state) {
	if l.skips != nil && l.skips(*colours) {
		l.entries = append(l.entries, lexiconEntry{})
		return
	}
	heads := clusterHeads(colours, l.shape, l.omitted)
	key := wordKey{colours.colouring(l.shared), wordOf(colours, heads), l.weigh(colours)}
	w := l.byKey[key]
	if w == nil {
		w = &word{wordKey: key}
		l.byKey[key], l.words = w, append(l.words, w)
	}
	l.entries = append(l.entries, lexiconEntry{w, w.colourings, heads})
	w.colourings++
}

// clusterHeads gives the lowest slot of each cluster: a piece of marked stones of one colour that
// the frontier's own links hold together. It leaves out the clusters that have an omitted slot.
func clusterHeads(colours *state, shape *frontier.Shape, omitted frontier.Set) (heads frontier.Set) {
	var stones [2]frontier.Set
	for slot, c := range colours.codes() {
		if c >= markedBlack {
			stones[c&1] |= 1 << slot
		}
	}
	var space [maxWidth]frontier.Set
	for _, cluster := range shape.Clusters(stones[1], shape.Clusters(stones[0], space[:0])) {
		if cluster&omitted == 0 {
			heads |= cluster & -cluster
		}
	}
	return heads
}

// wordOf spells the clusters' colours in bits, after a leading 1.
func wordOf(colours *state, heads frontier.Set) uint64 {
	word := uint64(1)
	for ; heads != 0; heads &= heads - 1 {
		word = word<<1 | uint64(colours.codes()[heads.First()]&1)
	}
	return word
}
