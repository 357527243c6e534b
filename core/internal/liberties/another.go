package liberties

import (
	"math/rand/v2"
	"slices"

	"goatlas/core/internal/frontier"
	"goatlas/core/internal/graph"
	"goatlas/core/internal/surface"
)

// The walk among equal groups, on a board of at least fullWalk points. A smaller one gets fewer
// and shorter rounds. The walk stops after the least rounds if it has found a new shape.
const (
	fullWalk                = 80
	leastRounds, mostRounds = 100, 600
	stepsPerRound           = 3000
	swapsPerRound           = 200
)

// Another looks for a group with as many stones as the last of those seen, which also reaches
// every point and is not one of them. It prefers a new shape, which is no image of a seen group
// under a symmetry, and then the one that differs most from the last. It returns nil if it finds
// none, which does not prove that there is none. Each group lists its stones in rising order.
func Another(s *surface.Surface, seen [][]int) []int {
	shown := seen[len(seen)-1]
	pick := newPicker(s.Graph, seen)
	g, equal := newGroup(s.Graph), newGroup(s.Graph)
	for _, p := range shown {
		equal.flip(p)
	}
	g.copyFrom(equal)
	random := rand.NewPCG(uint64(len(seen)), 0)
	scaled := func(n int) int { return n * min(len(s.Graph), fullWalk) / fullWalk }
	for round := 0; round < scaled(leastRounds) || round < scaled(mostRounds) && !pick.newShape; round++ {
		for range scaled(swapsPerRound) {
			g.trySwap(random)
		}
		equal.copyFrom(g)
		pick.offer(g.stones())

		// Stones that are added at random let the annealing end far from where it began.
		for range round % 4 * 2 {
			if p := int(random.Uint64() % uint64(len(s.Graph))); !g.stone[p] {
				g.flip(p)
			}
		}
		g.anneal(random, scaled(stepsPerRound))
		g.complete()
		if g.trim(); g.liberties != equal.liberties {
			g.copyFrom(equal)
		}
		pick.offer(g.stones())
	}
	if !pick.newShape {
		for _, symmetry := range symmetries(s) {
			for _, stones := range seen {
				pick.offerImage(stones, symmetry)
			}
		}
	}
	return pick.best
}

// trySwap moves a random stone to a point at most two links away, if the group loses nothing by it.
func (g *group) trySwap(random *rand.PCG) {
	anyOf := func(n int) int { return int(random.Uint64() % uint64(n)) }
	from := anyOf(len(g.graph))
	if !g.stone[from] || len(g.graph) == 1 {
		return
	}
	to := from
	for range 1 + anyOf(2) {
		to = g.graph[to][anyOf(len(g.graph[to]))]
	}
	if g.stone[to] {
		return
	}
	// The new stone only fills a liberty, so the old one must give one back.
	if g.flip(to); g.gain(from) == 1 && g.canFlip(from) {
		g.flip(from)
	} else {
		g.flip(to)
	}
}

// symmetries adds the reflection in a diagonal to a surface's own, where it is one.
func symmetries(s *surface.Surface) [][]int {
	all, image := s.Symmetries(), make([]int, len(s.Points))
	for p, at := range s.Points {
		var onBoard bool
		if image[p], onBoard = s.Index(at.X/s.Width*s.Width+at.Y, at.X%s.Width); !onBoard {
			return all
		}
	}
	if s.Graph.IsSymmetry(image) {
		all = append(all, image)
	}
	return all
}

// picker keeps the most different of the groups that it is offered.
type picker struct {
	graph  graph.Graph
	seen   [][]int
	shown  []bool
	shapes []uint64 // of the seen groups

	best     []int
	newShape bool
	moved    int // stones of best that the shown group lacks
}

func newPicker(g graph.Graph, seen [][]int) *picker {
	k := &picker{graph: g, seen: seen, shown: make([]bool, len(g))}
	for _, stones := range seen {
		k.shapes = append(k.shapes, shapeOf(g, stones))
	}
	for _, p := range seen[len(seen)-1] {
		k.shown[p] = true
	}
	return k
}

func (k *picker) offer(stones []int) {
	if moved := k.movedIn(stones); moved > 0 && (!k.newShape || moved > k.moved) {
		if isNew := !slices.Contains(k.shapes, shapeOf(k.graph, stones)); isNew || !k.newShape && moved > k.moved {
			k.best, k.newShape, k.moved = stones, isNew, moved
		}
	}
}

func (k *picker) offerImage(stones, symmetry []int) {
	image := make([]int, len(stones))
	for i, p := range stones {
		image[i] = symmetry[p]
	}
	slices.Sort(image)
	if moved := k.movedIn(image); moved > k.moved {
		k.best, k.moved = image, moved
	}
}

// movedIn counts the stones that the shown group lacks. It is 0 for any group that was seen.
func (k *picker) movedIn(stones []int) (moved int) {
	if slices.ContainsFunc(k.seen, func(old []int) bool { return slices.Equal(old, stones) }) {
		return 0
	}
	for _, p := range stones {
		if !k.shown[p] {
			moved++
		}
	}
	return moved
}

// shapeOf is a hash that no symmetry of the graph changes, so groups with different hashes are not
// images of each other. It is colour refinement: each point takes in its neighbours' colours.
func shapeOf(g graph.Graph, stones []int) (hash uint64) {
	const rounds = 12
	colours, next := make([]uint64, len(g)), make([]uint64, len(g))
	for _, p := range stones {
		colours[p] = 1
	}
	for range rounds {
		for p, neighbours := range g {
			sum := frontier.Mix(colours[p] + 1)
			for _, q := range neighbours {
				sum += colours[q]
			}
			next[p] = frontier.Mix(sum + uint64(len(neighbours))<<32)
		}
		colours, next = next, colours
	}
	for _, colour := range colours {
		hash += colour
	}
	return hash
}
