package opponent

import "goatlas/core/internal/game"

// Level is how well the opponent plays, from 1 to Strongest.
type Level int

const Strongest Level = 3

// DefaultPlayouts is for a move at the strongest level, if no time is given. A browser on two cores
// makes somewhat more in two seconds on 9×9.
const DefaultPlayouts = 30_000

// Playouts is how many a level takes by default. The lowest needs its own only to see when the game is over.
func (l Level) Playouts() int { return [...]int{1: 200, 2: 400, Strongest: DefaultPlayouts}[l] }

// Choose is Judge for a level. The lowest mostly plays the first thing that comes to mind, and in a
// lost game plays on until the other side passes.
func (pos *Position) Choose(tally *Tally, level Level, seed uint64) Verdict {
	v := pos.Judge(tally)
	if level == 1 && v.Point == Resign && pos.game.Passes > 0 { // the other side thinks that it is over, too
		v.Point = game.Pass
	}
	if r := random(seed); level == 1 && (v.Point == Resign || v.Point >= 0 && r.chance(75)) {
		if casual := pos.Casual(r.next()); casual >= 0 || v.Point == Resign {
			v.Point = casual
		}
	}
	return v
}

// Trees is how many independent trees share some playouts. It depends on nothing else, so any number of
// cores gets the same move. A tree needs some thousands of playouts to read anything.
func Trees(playouts int) int {
	const playoutsPerTree, most = 12_000, 8
	trees := 1
	for trees < most && playouts >= 2*trees*playoutsPerTree {
		trees *= 2
	}
	return trees
}

// SeedOf gives each tree and each step of a game its own seed.
func SeedOf(seed int64, steps, tree int) uint64 {
	r := random(seed)
	r = random(r.next() + uint64(steps)<<8 + uint64(tree))
	return r.next()
}
