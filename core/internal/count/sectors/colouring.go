package sectors

import (
	"slices"
	"sort"
)

// colouring is the old rows whose far parts have the same colours. They make up whole columns of
// the new layer, so a chunk is some colourings.
type colouring struct {
	key    state
	runs   []*run
	effort int
	rank   [3]uint64
	owner  int  // in the team
	halved bool // its image under the colour swap is left out
}

// firstStone finds a stone on the slots that go to the far side, or returns absent. The shared slots
// come first, so that halving the columns also halves the sectors.
func firstStone(s *state, c *classifier) code {
	first := absent
	for _, slot := range c.far {
		if code := s.codes()[slot]; code >= black && c.shared.Has(int(slot)) {
			return code
		} else if code >= black && first == absent {
			first = code
		}
	}
	return first
}

// sortColourings brings together those that have the same sectors, so that a chunk has few
// matrices with long rows. Those with most clusters come first, and one that is not halved comes last.
func sortColourings(list []colouring, p *phase) {
	for i := range list {
		c := &list[i]
		heads := clusterHeads(&c.key, &p.shape, 0)
		c.rank, c.effort = [3]uint64{0, ^wordOf(&c.key, heads), c.key.hash()}, effortOfClusters(heads.Len())
		if !c.halved {
			c.rank[0] = 1 << 63
		}
		for j, slot := range p.shared {
			c.rank[0] |= uint64(c.key.codes()[slot]) << (3 * j)
		}
	}
	sort.Slice(list, func(i, j int) bool { return slices.Compare(list[i].rank[:], list[j].rank[:]) < 0 })
}
