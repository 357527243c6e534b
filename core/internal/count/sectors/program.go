package sectors

import (
	"sync"
)

// program is a phase worked out for every near state, with no count touched yet.
type program struct {
	*phase
	bytes, sumBytes int // that the ledger knows of

	mutex   sync.Mutex
	sectors []*sector
	byKey   map[sectorKey]*sector
	tiers   [][]*sector // those with equal numbers of black bridges and of white ones, the fewest first
}

// sector is the rows of one matrix, through all the steps of a phase.
type sector struct {
	sectorKey
	id                  int
	firstRows, mostRows int
	exits               []exit  // the changes that any step makes to its bridges
	sums                []sums  // for each step
	upper               []state // the rows at the mirror, if that is inside the phase
	last                []state // the rows after the last step so far

	mutex    sync.Mutex // for what follows, which is scratch for planning
	rows     stateTable
	rowEnds  stateTable // every state that has ended a row of the board,
	followed int        // and how many of them have been followed through another
	within   []edge
	arrivals []arrival
}

// exit is a change of bridges, and the sector that it leads to.
type exit struct {
	change bridgeChange
	to     *sector
}

// term is an old row and a sign: twice the row's number, plus 1 if it is to be subtracted.
type term int32

func termOf(row int, negative bool) term {
	if negative {
		return term(row<<1 | 1)
	}
	return term(row << 1)
}

func (t term) row() int    { return int(t >> 1) }
func (t term) sign() int64 { return 1 - 2*int64(t&1) }

// edge adds an old row to a new one.
type edge struct {
	from term
	to   int32
}

// sums says how one step makes a sector's rows.
type sums struct {
	// Row i is the sum of terms[starts[i]:starts[i+1]], which are old rows of the same sector,
	starts []int32
	terms  []term
	// and of the rows that come in by other sectors' exits.
	entries []entry
}

func (s *sums) rows() int { return max(len(s.starts)-1, 0) }

// entry is the edges that take one exit in one step.
type entry struct {
	from  *sector
	exit  int
	edges []edge
}

// arrival is an entry whose new rows are not numbered yet.
type arrival struct {
	entry
	states []state
}

// sectorOf finds a near state's sector, or starts it.
func (p *program) sectorOf(near state) *sector {
	key := p.keyOf(&near)
	p.mutex.Lock()
	defer p.mutex.Unlock()
	s := p.byKey[key]
	if s == nil {
		s = &sector{sectorKey: key, id: len(p.sectors), sums: make([]sums, len(p.steps))}
		p.sectors, p.byKey[key] = append(p.sectors, s), s
	}
	return s
}
