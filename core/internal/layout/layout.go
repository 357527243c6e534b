// Package layout places the points of any graph in the plane, so that the distance between
// two points is as near as it can be to the number of links between them. It lowers the
// stress, the sum of (distance/links − 1)² over all pairs, by the stochastic gradient descent
// of Zheng, Pawar and Goodman. Its random numbers are seeded, so a graph has one drawing.
package layout

import (
	"math"
	"math/cmplx"
	"math/rand/v2"

	"goatlas/core/internal/graph"
)

// Spot is a place in a drawing, in which y runs down.
type Spot struct{ X, Y float64 }

// MaxPoints bounds the time, which grows with the square of the points.
const MaxPoints = 1000

const (
	rounds    = 30
	lastRate  = 0.01    // the share of a link's error that the last round corrects
	leastWork = 400_000 // in moves: a small graph spends them on more rounds and fresh starts
	nearest   = 0.8     // in links: nearer points are pushed apart
)

// pair is two points and the number of links between them.
type pair struct{ p, q, links int32 }

// Place draws a graph with its top left corner at 0,0 and its nearest two points 1 apart.
func Place(g graph.Graph) []Spot {
	if len(g) < 2 {
		return make([]Spot, len(g))
	}
	random := rand.New(rand.NewPCG(1, 1))
	pairs, diameter := pairsOf(g)
	spare := leastWork / (rounds * len(pairs))
	var best []complex128
	leastStress := math.Inf(1)
	for range min(max(spare/8, 1), 8) {
		places := descend(len(g), pairs, diameter, rounds*min(max(spare, 1), 8), random)
		if s := stress(places, pairs); s < leastStress {
			best, leastStress = places, s
		}
	}
	spread(best, pairs)
	return upright(best, g)
}

// pairsOf takes points that no path joins to be a little further apart than any others.
func pairsOf(g graph.Graph) (pairs []pair, diameter int32) {
	unjoined := int32(len(g))
	for p := range g {
		for q, links := range g.Distances([]int{p})[:p] {
			pairs = append(pairs, pair{int32(p), int32(q), int32(links)})
			if int32(links) < unjoined {
				diameter = max(diameter, int32(links))
			}
		}
	}
	for i := range pairs {
		pairs[i].links = min(pairs[i].links, diameter+1)
	}
	return pairs, diameter + 1
}

func length(z complex128) float64 { return math.Sqrt(real(z)*real(z) + imag(z)*imag(z)) }

// move takes two points the given share of the way to being a distance apart.
func move(places []complex128, between pair, distance, share float64) {
	apart := places[between.p] - places[between.q]
	if apart == 0 {
		apart = 1e-6
	}
	step := apart * complex(share*(1-distance/length(apart))/2, 0)
	places[between.p] -= step
	places[between.q] += step
}

// descend corrects one pair at a time from a random start, wholly at first and ever more gently.
func descend(points int, pairs []pair, diameter int32, rounds int, random *rand.Rand) []complex128 {
	places := make([]complex128, points)
	for p := range places {
		places[p] = complex(random.Float64(), random.Float64())
	}
	firstRate := float64(diameter * diameter)
	for round := range rounds {
		rate := firstRate * math.Pow(lastRate/firstRate, float64(round)/float64(rounds-1))
		random.Shuffle(len(pairs), func(i, j int) { pairs[i], pairs[j] = pairs[j], pairs[i] })
		for _, each := range pairs {
			links := float64(each.links)
			move(places, each, links, min(1, rate/(links*links)))
		}
	}
	return places
}

func stress(places []complex128, pairs []pair) (sum float64) {
	for _, each := range pairs {
		off := length(places[each.p]-places[each.q])/float64(each.links) - 1
		sum += off * off
	}
	return sum
}

// spread pushes crowded points apart, and then scales the drawing by its nearest pair.
func spread(places []complex128, pairs []pair) {
	least := 0.0
	for round := 0; round < 2*rounds && least < 0.9*nearest; round++ {
		least = math.Inf(1)
		for _, each := range pairs {
			if length(places[each.p]-places[each.q]) < nearest {
				move(places, each, nearest, 1)
			}
		}
		for _, each := range pairs {
			least = min(least, length(places[each.p]-places[each.q]))
		}
	}
	for p := range places {
		places[p] /= complex(least, 0)
	}
}

// upright turns a drawing so that one of its links is level or plumb, in the way that makes it lowest.
func upright(places []complex128, g graph.Graph) []Spot {
	best, leastHeight := turned(places, 1)
	level := false
	for p, neighbours := range g[:min(len(g), 100)] {
		for _, q := range neighbours {
			along := cmplx.Conj(places[q] - places[p])
			along /= complex(length(along), 0)
			for _, turn := range []complex128{along, along * 1i} {
				if spots, height := turned(places, turn); !level || height < 0.99*leastHeight {
					best, leastHeight, level = spots, height, true
				}
			}
		}
	}
	return best
}

func turned(places []complex128, turn complex128) (spots []Spot, height float64) {
	left, top := math.Inf(1), math.Inf(1)
	for _, place := range places {
		left, top = min(left, real(place*turn)), min(top, imag(place*turn))
	}
	for _, place := range places {
		spot := Spot{real(place*turn) - left, imag(place*turn) - top}
		spots, height = append(spots, spot), max(height, spot.Y)
	}
	return spots, height
}
