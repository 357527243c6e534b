package opponent

import (
	"context"
	"time"

	"goatlas/core/internal/game"
	"goatlas/core/internal/surface"
)

// Position is a game at the moment when a move is wanted.
type Position struct {
	Komi         float64
	FirstCapture bool // the first capture wins

	surface *surface.Surface
	game    *game.Board
	start   *board
	seen    map[uint64]bool // the hashes of the game's positions
}

// At takes a game after some of its steps.
func At(record *game.Record, steps int) *Position {
	g := newGeometry(record.Surface)
	pos := &Position{Komi: record.Komi, surface: record.Surface, seen: map[uint64]bool{0: true}}
	hash := uint64(0)
	pos.game = record.ReplayWatching(steps, func(p int, from, to colour) { hash ^= g.keys[p][from] ^ g.keys[p][to] }, func() { pos.seen[hash] = true })
	pos.start = newBoard(g, pos.game.Colors, pos.game.ToPlay)
	for _, step := range record.Steps[max(steps-2, 0):steps] {
		pos.start.last, pos.start.previous = nowhere, pos.start.last
		if step.IsPass() || step.Move.Color != empty && pos.game.Colors[step.Move.Point] != empty {
			pos.start.last = point(step.Move.Point)
		}
	}
	return pos
}

// Tally is what one or more searches have found. Tallies of one position can be added.
type Tally struct {
	Playouts int
	// By point, and then for a pass: the playouts that began with it, and how many of them were won.
	Visits []int
	Wins   []float64
	Owners []int // by point: the playouts that ended with black holding it, less white's
}

// NewTally is that of no search.
func (pos *Position) NewTally() *Tally {
	n := len(pos.start.points)
	return &Tally{Visits: make([]int, n+1), Wins: make([]float64, n+1), Owners: make([]int, n)}
}

// Add adds another tally.
func (t *Tally) Add(other *Tally) {
	t.Playouts += other.Playouts
	for i := range t.Visits {
		t.Visits[i], t.Wins[i] = t.Visits[i]+other.Visits[i], t.Wins[i]+other.Wins[i]
	}
	for i := range t.Owners {
		t.Owners[i] += other.Owners[i]
	}
}

func (t *Tally) rate(move int) float64 { return t.Wins[move] / float64(max(t.Visits[move], 1)) }

// Search grows one tree by the given number of playouts, or until the time is up if that is not 0.
// It ends sooner if the move is clear.
func (pos *Position) Search(ctx context.Context, seed uint64, playouts int, limit time.Duration) (*Tally, error) {
	start := time.Now()
	t := newTree(pos, seed)
	tally := pos.NewTally()
	for ; tally.Playouts < playouts; tally.Playouts++ {
		if tally.Playouts%16 == 15 {
			left := playouts - tally.Playouts
			if limit > 0 {
				spent := max(time.Since(start), 1)
				left = int(min(float64(left), float64(tally.Playouts)*float64(limit-spent)/float64(spent)))
			}
			if ctx.Err() != nil || left <= 0 || t.isClear(left) {
				break
			}
		}
		t.grow()
	}
	for _, child := range t.root.children {
		tally.Visits[t.indexOf(child.move)] = int(child.visits)
	}
	tally.Wins = t.won
	for p, sum := range t.owners {
		tally.Owners[p] = int(sum)
	}
	return tally, ctx.Err()
}

const (
	leastToStop = 2000 // playouts, which also tell who owns each point
	safelyWon   = 0.95
)

// isClear reports whether more playouts would be wasted: the move that was tried most can no longer
// be overtaken, or it wins nearly every time.
func (t *tree) isClear(playoutsLeft int) bool {
	if t.root.visits < leastToStop {
		return false
	}
	var first, second node
	for _, child := range t.root.children {
		if child.visits > first.visits {
			first, second = child, first
		} else if child.visits > second.visits {
			second = child
		}
	}
	return int(first.visits-second.visits) > playoutsLeft || t.won[t.indexOf(first.move)]/float64(first.visits) > safelyWon
}
