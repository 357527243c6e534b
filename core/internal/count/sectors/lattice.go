package sectors

import (
	"sort"
	"sync"

	"goatlas/core/internal/frontier"
)

// maxClusters is the most clusters of one colour that a fold takes.
const maxClusters = 9

// lattice is all the partitions of some clusters, numbered from the fewest groups to the most.
type lattice struct {
	size    int
	starts  []int   // for each number of groups, the first partition with at least so many
	numbers []int32 // by placeOf
	merges  []merge
}

// merge adds to a partition's row the rows of some partitions with one group more.
type merge struct {
	to    int
	terms []term // its own row among them
}

var lattices = func() (all [maxClusters + 1]func() *lattice) {
	for clusters := range all {
		all[clusters] = sync.OnceValue(func() *lattice { return newLattice(clusters) })
	}
	return all
}()

// placeOf reads a partition as a number whose digit i is in base i+1.
func placeOf(p frontier.Partition) (place int) {
	for unit, base := 1, 1; p != 0; p, unit, base = p>>4, unit*base, base+1 {
		place += int(p&15) * unit
	}
	return place
}

func (l *lattice) number(p frontier.Partition) int { return int(l.numbers[placeOf(p)]) }

func newLattice(clusters int) *lattice {
	all, places := []frontier.Partition{0}, 1
	for i := 1; i < clusters; i++ {
		var longer []frontier.Partition
		for _, p := range all {
			for group := range p.Groups(i) + 1 {
				longer = append(longer, p|frontier.Partition(group)<<(4*i))
			}
		}
		all, places = longer, places*(i+1)
	}
	sort.Slice(all, func(i, j int) bool { return all[i].Groups(clusters) < all[j].Groups(clusters) })
	l := &lattice{size: len(all), starts: make([]int, clusters+2), numbers: make([]int32, places)}
	for number, p := range all {
		l.numbers[placeOf(p)] = int32(number)
		l.starts[p.Groups(clusters)+1] = number + 1
	}

	// There is just one way from a partition to a coarser one if its groups are taken in the order
	// of their first clusters, and each either stays or merges into an earlier group.
	for first := 1; first < clusters; first++ {
		terms := make([][]term, len(all))
		for number, p := range all {
			group := p >> (4 * first) & 15
			if int(group) < (p & (1<<(4*first) - 1)).Groups(first) {
				continue // it has an earlier cluster
			}
			for earlier := range group {
				to := l.number(merged(p, group, earlier))
				terms[to] = append(terms[to], termOf(number, false))
			}
		}
		for to, list := range terms {
			if list != nil {
				l.merges = append(l.merges, merge{to, append(list, termOf(to, false))})
			}
		}
	}
	return l
}

// merged joins a group to an earlier one.
func merged(p, group, earlier frontier.Partition) (result frontier.Partition) {
	for shift := 0; p != 0; p, shift = p>>4, shift+4 {
		switch g := p & 15; {
		case g == group:
			result |= earlier << shift
		case g > group:
			result |= (g - 1) << shift
		default:
			result |= g << shift
		}
	}
	return result
}

// sumFiner replaces each partition's row by the sum of the rows of all the partitions that are at
// least as fine. spare has room for one row.
func (l *lattice) sumFiner(m *matrix, spare []int64) {
	sum, starts := matrix{spare[:m.width], m.width, m.limbs}, []int32{0, 0}
	for _, merge := range l.merges {
		starts[1] = int32(len(merge.terms))
		sumRows(&sum, m, starts, merge.terms)
		copy(m.row(merge.to), sum.words)
	}
}
