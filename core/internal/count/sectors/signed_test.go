package sectors

import (
	"testing"

	"pgregory.net/rapid"

	"goatlas/core/internal/frontier"
	"goatlas/core/internal/position"
	"goatlas/core/internal/reference"
	"goatlas/core/internal/symmetry"
	"goatlas/core/internal/work"
)

// turnedIntoSwap tries every arrangement that a symmetry turns into its colour swap, and counts the legal ones.
func turnedIntoSwap(pos position.Position, image []int, done []bool, from int) (legal int64) {
	if from == len(image) {
		if pos.Legal() {
			return 1
		}
		return 0
	}
	if done[from] {
		return turnedIntoSwap(pos, image, done, from+1)
	}
	for _, first := range []position.Color{position.Empty, position.Black, position.White} {
		stone := first
		for p, more := from, true; more; p, more = image[p], image[p] != from {
			pos.Colors[p], done[p] = stone, true
			if stone != position.Empty {
				stone = stone.Opponent()
			}
		}
		if stone == first {
			legal += turnedIntoSwap(pos, image, done, from+1)
		}
	}
	for p := from; done[p]; p = image[p] {
		done[p] = false
	}
	return legal
}

func TestSignedGraphsMatchBruteForce(t *testing.T) {
	reference.Check(t, func(t *rapid.T) {
		g, image := reference.SymmetricGraph(t, 20)
		q := symmetry.QuotientOf(g, image, true)
		if len(q.Graph) == 0 {
			t.Skip()
		}
		want := turnedIntoSwap(position.New(g), image, make([]bool, len(g)), 0)
		order := rapid.Permutation(frontier.BreadthFirst(q.Graph)).Draw(t, "order")
		b := searchBoard{Signed: q.Signed, orders: [][]int{order}}
		for _, p := range b.plans(func(p *Plan) bool { return len(p.pinned) == 2 }) {
			// A board this small would have a single phase.
			length := rapid.IntRange(1, 4).Draw(t, "steps in a phase")
			p.phases = nil
			for start := 0; start < len(p.steps); start += length {
				p.phases = append(p.phases, newPhase(q.Graph, cutBefore(p.steps, start), p.steps[start:min(start+length, len(p.steps))], true, false))
			}
			p.cost = newModel(q.Graph, p.steps, p.pinned).planCost(p)
			budget := work.Budget{Threads: 1}
			if got, err := p.fit(budget).Count(t.Context(), budget); err != nil || got.Int64() != want {
				t.Fatalf("%v by %v, pinning %v: got %v, %v; want %d", g, image, p.pinned, got, err, want)
			}
		}
	})
}
