package sectors

import (
	"context"
	"slices"
	"sort"

	"goatlas/core/internal/work"
)

// planner works out a phase's steps, from the rows that its sectors start with.
type planner struct {
	*sweeper
	*program
	scratch   int  // the bytes that the ledger knows of
	toRowEnds bool // the step in hand ends a row of the board, and its rows keep their numbers from row to row
}

func (s *sweeper) planSteps(ctx context.Context, program *program) error {
	p := &planner{sweeper: s, program: program}
	defer func() { s.Drop(p.scratch) }()
	for _, sec := range p.sectors {
		sec.endStep()
	}
	planned := 0
	if p.rowLength > 0 {
		planned = len(p.steps) / p.rowLength * p.rowLength
		if err := p.planRows(ctx, planned/p.rowLength); err != nil {
			return err
		}
	}
	for i := planned; i < len(p.steps); i++ {
		if err := p.plan(ctx, i, true); err != nil {
			return err
		}
	}
	bytes := 0
	for _, sec := range p.sectors {
		sec.last, sec.rows, sec.rowEnds, sec.within = slices.Clone(sec.last), stateTable{}, stateTable{}, nil
		bytes += work.BytesOf(sec.last) + work.BytesOf(sec.upper)
	}
	p.tiers = tiersOf(p.sectors)
	p.bytes += bytes
	return s.Take(bytes)
}

func tiersOf(sectors []*sector) [][]*sector {
	tiers := make([][]*sector, (maxWidth+1)*(maxWidth+1))
	for _, s := range sectors {
		tier := &tiers[s.bridges.len()*(maxWidth+1)+s.whites.len()]
		*tier = append(*tier, s)
	}
	return slices.DeleteFunc(tiers, func(tier []*sector) bool { return tier == nil })
}

// planRows plans a phase whose steps are the same for each row of the board. The first row has few
// states and gets its own sums. All the others share one set, made for every state that can end a row.
func (p *planner) planRows(ctx context.Context, rows int) error {
	n := p.rowLength
	planRow := func(first int, keep bool) error {
		for i := first; i < first+n-1; i++ {
			if err := p.plan(ctx, i, keep); err != nil {
				return err
			}
		}
		p.toRowEnds = true
		defer func() { p.toRowEnds = false }()
		return p.plan(ctx, first+n-1, keep)
	}
	if err := planRow(0, true); err != nil {
		return err
	}
	// Each further row can nest the groups more deeply. Only the new states need following.
	for row := 2; row < rows && slices.ContainsFunc(p.sectors, func(s *sector) bool { return len(s.last) > 0 }); row++ {
		if err := planRow(n, false); err != nil {
			return err
		}
	}
	for _, sec := range p.sectors {
		sec.last = append(sec.last[:0], sec.rowEnds.Keys...)
		first := &sec.sums[n-1]
		for first.rows() < len(sec.last) {
			first.starts = append(first.starts, int32(len(first.terms)))
		}
	}
	if err := planRow(n, true); err != nil {
		return err
	}
	for _, sec := range p.sectors {
		sec.last, sec.upper = append(sec.last[:0], sec.rowEnds.Keys...), sec.rowEnds.Keys
		for i := 2 * n; i < rows*n; i++ {
			sec.sums[i] = sec.sums[i-n]
		}
	}
	return nil
}

// plan takes the sectors' rows through one step. It records the step's sums only if keep is set.
func (p *planner) plan(ctx context.Context, i int, keep bool) error {
	// Each sector's rows are numbered by one goroutine at a time, so its table needs no lock.
	old := largestFirst(p.sectors)
	if err := work.Each(ctx, p.cores, len(old), func(_, j int) { p.leave(old[j], &p.steps[i]) }); err != nil {
		return err
	}
	all := largestFirst(p.sectors)
	if err := work.Each(ctx, p.cores, len(all), func(_, j int) { all[j].sums[i] = p.arrive(all[j], keep) }); err != nil {
		return err
	}
	bytes, rows := 0, 0
	for _, sec := range all {
		bytes, rows = bytes+sec.sums[i].bytes(), rows+len(sec.last)+rowsPerSector
		if i+1 == p.mirrorAt && i+1 < len(p.steps) && p.rowLength == 0 {
			sec.upper = slices.Clone(sec.last)
		}
	}
	growth := max(rows*bytesPerPlannedRow-p.scratch, 0)
	if err := p.Take(bytes + growth); err != nil {
		return err
	}
	p.sumBytes, p.scratch = p.sumBytes+bytes, p.scratch+growth
	p.Discard(rows * bytesPerArrivals)
	return nil
}

func largestFirst(sectors []*sector) []*sector {
	sorted := slices.Clone(sectors)
	sort.Slice(sorted, func(i, j int) bool { return len(sorted[i].last) > len(sorted[j].last) })
	return sorted
}

// leave follows a sector's rows through a step. Those that change the bridges are handed to the
// sectors that they go to.
func (p *planner) leave(from *sector, st *step) {
	var list []successor
	var leaving []arrival // by exit
	allowed, rows := p.pins.allowed(st.point), p.tableOf(from)
	for row := range from.last {
		list = st.appendSuccessors(list[:0], &from.last[row], p.division, from.bridges, allowed)
		for i := range list {
			next, term := &list[i], termOf(row, list[i].negative)
			if next.change == (bridgeChange{}) {
				to, _ := rows.number(next.state)
				from.within = append(from.within, edge{term, to})
				continue
			}
			exit := p.exitFor(from, next)
			for len(leaving) <= exit {
				leaving = append(leaving, arrival{entry: entry{from: from, exit: len(leaving)}})
			}
			a := &leaving[exit]
			a.edges, a.states = append(a.edges, edge{from: term}), append(a.states, next.state)
		}
	}
	for exit, a := range leaving {
		if to := from.exits[exit].to; len(a.edges) > 0 {
			to.mutex.Lock()
			to.arrivals = append(to.arrivals, a)
			to.mutex.Unlock()
		}
	}
}

func (p *planner) tableOf(s *sector) *stateTable {
	if p.toRowEnds {
		return &s.rowEnds
	}
	return &s.rows
}

func (p *program) exitFor(from *sector, next *successor) int {
	for i := range from.exits {
		if from.exits[i].change == next.change {
			return i
		}
	}
	from.exits = append(from.exits, exit{next.change, p.sectorOf(next.state)})
	return len(from.exits) - 1
}

// arrive numbers the rows that come from other sectors, and so ends a sector's step.
func (p *planner) arrive(s *sector, keep bool) (result sums) {
	rows := p.tableOf(s)
	for _, a := range s.arrivals {
		for i := range a.edges {
			a.edges[i].to, _ = rows.number(a.states[i])
		}
		if keep {
			a.edges = slices.Clone(a.edges) // without the room to grow
			result.entries = append(result.entries, a.entry)
		}
	}
	if keep {
		result.starts, result.terms = byNewRow(s.within, len(rows.Keys))
	}
	s.within, s.arrivals, s.mostRows = s.within[:0], nil, max(s.mostRows, len(rows.Keys))
	if p.toRowEnds {
		s.last, s.followed = append(s.last[:0], rows.Keys[s.followed:]...), len(rows.Keys)
	} else {
		s.endStep()
	}
	return result
}

// byNewRow is a counting sort.
func byNewRow(edges []edge, rows int) (starts []int32, terms []term) {
	starts, terms = make([]int32, rows+2), make([]term, len(edges))
	for _, e := range edges {
		starts[e.to+2]++
	}
	for i := 2; i < len(starts); i++ {
		starts[i] += starts[i-1]
	}
	for _, e := range edges {
		terms[starts[e.to+1]] = e.from
		starts[e.to+1]++
	}
	return starts[:rows+1], terms
}

// endStep makes the new rows the old ones.
func (s *sector) endStep() {
	s.last, s.rows.Keys = s.rows.Keys, s.last
	s.rows.Clear()
	s.mostRows = max(s.mostRows, len(s.last))
}
