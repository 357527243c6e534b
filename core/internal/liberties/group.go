package liberties

import (
	"slices"

	"goatlas/core/internal/graph"
)

// group is a set of stones that keeps count of its liberties as it changes.
type group struct {
	graph     graph.Graph
	stone     []bool
	cover     []int32 // the stones on or next to each point
	liberties int
	cuts      cutFinder
}

func newGroup(g graph.Graph) *group {
	return &group{graph: g, stone: make([]bool, len(g)), cover: make([]int32, len(g)), cuts: newCutFinder(g)}
}

func (g *group) copyFrom(other *group) {
	copy(g.stone, other.stone)
	copy(g.cover, other.cover)
	g.liberties = other.liberties
	g.cuts.forgetAll()
}

func (g *group) stones() (stones []int) {
	for p, stone := range g.stone {
		if stone {
			stones = append(stones, p)
		}
	}
	return stones
}

// gain is the change in liberties that flip(p) would make.
func (g *group) gain(p int) int {
	// Adding a stone gains the points that no stone covers yet, and removing one loses the
	// points that it alone covers. The -1 is the stone's own point, which is no liberty.
	alone, sign := int32(0), 1
	if g.stone[p] {
		alone, sign = 1, -1
	}
	points := -1
	if g.cover[p] == alone {
		points++
	}
	for _, q := range g.graph[p] {
		if g.cover[q] == alone {
			points++
		}
	}
	return sign * points
}

// flip adds or removes the stone at p.
func (g *group) flip(p int) {
	g.liberties += g.gain(p)
	change := int32(1)
	if g.stone[p] {
		change = -1
		g.cuts.forgetBeside(p)
	} else if g.cover[p] > 1 {
		g.cuts.forgetAll()
	}
	g.stone[p] = !g.stone[p]
	g.cover[p] += change
	for _, q := range g.graph[p] {
		g.cover[q] += change
	}
}

// canFlip reports whether one group would still be one after flip(p).
func (g *group) canFlip(p int) bool {
	if !g.stone[p] {
		return g.cover[p] > 0
	}
	return g.cover[p] == 2 || g.cover[p] > 2 && !g.cuts.splits(g.stone, p)
}

// complete adds stones until they are one group that reaches every point. If
// they were one group already, it loses no liberties.
func (g *group) complete() {
	if !slices.Contains(g.stone, true) {
		g.flip(0)
	}
	for {
		joined := g.joinedTo(slices.Index(g.stone, true))
		order, from := breadthFirst(g.graph, joined, len(g.graph))
		next := len(joined)
		for next < len(order) && !g.stone[order[next]] && g.cover[order[next]] > 0 {
			next++
		}
		if next == len(order) {
			return
		}
		for p := from[order[next]]; !g.stone[p]; p = from[p] {
			g.flip(p)
		}
	}
}

// growFrom plays a first stone, and then always the liberty that gains most, until every point
// is reached.
func (g *group) growFrom(first int) {
	for next := first; next >= 0; {
		g.flip(next)
		next = -1
		most := -1 // a stone that reaches nothing new only fills a liberty
		for p, stone := range g.stone {
			if !stone && g.cover[p] > 0 && g.gain(p) > most {
				next, most = p, g.gain(p)
			}
		}
	}
}

func (g *group) joinedTo(first int) []int {
	joined, seen := []int{first}, make([]bool, len(g.graph))
	seen[first] = true
	for next := 0; next < len(joined); next++ {
		for _, q := range g.graph[joined[next]] {
			if g.stone[q] && !seen[q] {
				joined, seen[q] = append(joined, q), true
			}
		}
	}
	return joined
}

// trim removes the stones that the group is better without.
func (g *group) trim() {
	for before := -1; g.liberties > before; {
		before = g.liberties
		for p := range g.stone {
			if g.stone[p] && g.gain(p) > 0 && g.canFlip(p) {
				g.flip(p)
			}
		}
	}
}
