package sectors

import (
	"context"
	"io"
	"math/big"
	"slices"

	"goatlas/core/internal/surface"
	"goatlas/core/internal/work"
)

// Team is some workers that share no memory, such as a browser's, and do one sweep together.
//
// Each member owns some of a phase's colourings, and fills only their chunks. Between phases it
// sends the others the rows that belong to their next colourings. Every member plans every phase for
// itself, on one core and from the same columns, so all number their rows alike.
type Team struct {
	Member, Size int
	// Trade sends each other member a parcel, in pieces, and returns the parcel from each. Both lists
	// are by member. It must be done with the pieces when it returns.
	Trade func(parcels [][][]byte) ([]io.Reader, error)
}

// ForTeam finds a plan that CountTogether can carry out, or returns nil.
func ForTeam(s *surface.Surface) (best *Plan) {
	for _, p := range stripPlans(s) {
		if best == nil || p.work < best.work {
			best = p
		}
	}
	return best
}

// CountTogether does one member's share of the plan. The members' results add up to the count.
func (p *Plan) CountTogether(ctx context.Context, team Team, budget work.Budget) (*big.Int, error) {
	s := p.newSweeper(1, budget)
	s.team, s.owners = team, map[state]int{}
	total, err := p.fold(ctx, s, p.cases)
	return total, work.Naming(p.Enough(), err)
}

// ownerOf deals out colourings in turn. One that comes up again keeps its owner, so that both halves
// of a fold have it in the same place.
func (s *sweeper) ownerOf(colouring state) int {
	if s.team.Size == 1 {
		return 0
	}
	owner, known := s.owners[colouring]
	if !known {
		owner = len(s.owners) % s.team.Size
		s.owners[colouring] = owner
	}
	return owner
}

// trade exchanges the chunks that the members have stored for each other.
func (s *sweeper) trade(l *layer) error {
	parcels := make([][][]byte, s.team.Size)
	for member, chunks := range l.byOwner {
		if member != s.team.Member {
			parcels[member] = pack(chunks)
		}
	}
	received, err := s.team.Trade(parcels)
	if err != nil {
		return err
	}
	for member := range l.byOwner {
		if member == s.team.Member {
			continue
		}
		for _, c := range l.byOwner[member] {
			c.release(s.account)
		}
		if l.byOwner[member], err = s.unpack(received[member], l); err != nil {
			return err
		}
	}
	return nil
}

// pack writes the number of chunks. For each it then writes whether it is halved and how many columns
// each sector has, then the columns, and then the pages.
func pack(chunks []*filled) (pieces [][]byte) {
	pieces = append(pieces, asBytes([]int{len(chunks)}))
	for _, c := range chunks {
		sizes := make([]int, len(c.columns))
		for id := range sizes {
			sizes[id] = len(c.columns[id])
		}
		pieces = append(pieces, asBytes([]bool{c.halved}), asBytes(sizes), asBytes(slices.Concat(c.columns...)))
		for _, page := range c.pages {
			pieces = append(pieces, asBytes(page))
		}
	}
	return pieces
}

func (s *sweeper) unpack(parcel io.Reader, l *layer) (chunks []*filled, err error) {
	read := func(bytes []byte) {
		if err == nil {
			_, err = io.ReadFull(parcel, bytes)
		}
	}
	count := []int{0}
	read(asBytes(count))
	for range count[0] {
		halved, sizes := []bool{false}, make([]int, len(l.sectors))
		read(asBytes(halved))
		read(asBytes(sizes))
		c := &filled{limbs: l.limbs, halved: halved[0], columns: make([][]state, len(sizes))}
		for id, size := range sizes {
			c.columns[id] = make([]state, size)
			read(asBytes(c.columns[id]))
		}
		if err == nil {
			c, err = c.stored(l.next, s.team.Member, s.account)
		}
		if err != nil {
			return nil, err
		}
		for _, page := range c.pages {
			read(asBytes(page))
		}
		chunks = append(chunks, c)
	}
	return chunks, err
}
