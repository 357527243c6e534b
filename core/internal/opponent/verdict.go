package opponent

import (
	"context"
	"math"
	"slices"

	"goatlas/core/internal/game"
)

// Resign is the Point of a move that gives up. A pass is game.Pass.
const Resign = -2

// Verdict is what a tally says of a position.
type Verdict struct {
	Point   int
	WinRate float64   // for the side to play
	Owners  []float64 // by point: from 1 if it will surely be black's to -1 if white's
	Dead    []int     // the stones that are more likely to be taken than not
	Lead    float64   // black's expected area, less white's and the komi
}

// Thresholds on a point's owner, and on the chance to win.
const (
	deadOwner    = 0.25
	settledOwner = 0.5
	hopeless     = 0.05
	leastToJudge = 200 // playouts, for a resignation
)

// survey fills in all of a verdict but its move. settled is whether every group's fate is clear.
func (pos *Position) survey(tally *Tally) (v Verdict, settled bool) {
	v, settled = Verdict{Point: game.Pass, Dead: []int{}, Lead: -pos.Komi}, true
	for _, sum := range tally.Owners {
		owner := float64(sum) / float64(max(tally.Playouts, 1))
		v.Owners, v.Lead = append(v.Owners, owner), v.Lead+owner
	}
	for _, group := range pos.game.Groups() {
		held := 0.0
		for _, p := range group.Stones {
			held += v.Owners[p]
		}
		if held /= float64(len(group.Stones)); group.Color == white {
			held = -held
		}
		if settled = settled && math.Abs(held) > settledOwner; held < -deadOwner {
			v.Dead = append(v.Dead, group.Stones...)
		}
	}
	slices.Sort(v.Dead)
	return v, settled
}

// Judge chooses the move that was tried most, unless the game is over or lost.
func (pos *Position) Judge(tally *Tally) Verdict {
	v, settled := pos.survey(tally)
	passed := len(tally.Owners)
	rate := tally.rate
	best := slices.Index(tally.Visits, slices.Max(tally.Visits[:passed]))
	v.WinRate = max(rate(best), rate(passed))
	switch {
	case !pos.FirstCapture && pos.isOver(&v, settled) && !pos.concedesEarly(&v) && pos.passKeeps(&v, tally.Playouts):
	case tally.Playouts >= leastToJudge && v.WinRate < hopeless && pos.mayResign(&v):
		v.Point = Resign
	case tally.Visits[best] == 0 && tally.Visits[passed] > 0:
		v.Point = pos.Casual(uint64(tally.Playouts))
	case tally.Visits[passed] > tally.Visits[best] && rate(passed) > rate(best)+0.2: // every move does harm
	default:
		if pos.game.Passes > 0 && !pos.FirstCapture {
			best = pos.outsideTerritory(best, &v, tally)
		}
		v.Point, v.WinRate = best, rate(best)
	}
	return v
}

// outsideTerritory replaces a move in its own territory by another that is as good, if there is one. In
// a decided game all moves are, and someone who has passed should not have to watch it fill its own points.
func (pos *Position) outsideTerritory(best int, v *Verdict, tally *Tally) int {
	const asGood = 0.02
	visits := slices.Clone(tally.Visits[:len(v.Owners)])
	for _, region := range pos.game.Score(v.Dead, pos.Komi).Regions {
		for _, p := range region.Points {
			if region.Owner == pos.game.ToPlay {
				visits[p] = 0
			}
		}
	}
	if other := slices.Index(visits, slices.Max(visits)); visits[other] > 0 && tally.rate(other) >= tally.rate(best)-asGood {
		return other
	}
	return best
}

// isOver reports whether counting now, without the dead stones, gives each point the owner that it
// would get by playing on. A side that is behind plays on while any group's fate is open.
func (pos *Position) isOver(v *Verdict, settled bool) bool {
	score := pos.game.Score(v.Dead, pos.Komi)
	answering := pos.game.Passes > 0 && score.Leader() == pos.game.ToPlay
	if !settled && !answering || len(score.Regions) == 1 && len(score.Regions[0].Points) > len(v.Owners)*2/3 {
		return false
	}
	for _, region := range score.Regions {
		for _, p := range region.Points {
			switch b := pos.start; {
			case region.Owner == empty:
				if b.colours[p] == empty && b.allows(point(p)) && b.selfAtari(point(p), b.toPlay) == 0 {
					return false
				}
			case region.Owner == black && v.Owners[p] < deadOwner, region.Owner == white && v.Owners[p] > -deadOwner:
				return false
			}
		}
	}
	return true
}

// concedesEarly reports whether a pass would lose a game that may still be won. A side with no living
// stone has nothing to count, so it plays on or resigns.
func (pos *Position) concedesEarly(v *Verdict) bool {
	score := pos.game.Score(v.Dead, pos.Komi)
	if score.Leader() != pos.game.ToPlay.Opponent() {
		return false
	}
	alive := slices.ContainsFunc(pos.game.Stones(pos.game.ToPlay), func(p int) bool { return !slices.Contains(v.Dead, p) })
	return v.WinRate > 2*hopeless || !alive && pos.game.Passes == 0
}

// passKeeps reports whether a verdict still holds if the other side moves first. The search took for
// granted any move that the side to play still has to make.
func (pos *Position) passKeeps(v *Verdict, playouts int) bool {
	const mostPlayouts = 1000
	passed := *pos
	passed.start = new(board)
	passed.start.copyFrom(pos.start)
	passed.start.play(pass)
	tally, _ := passed.Search(context.Background(), uint64(playouts), min(playouts, mostPlayouts), 0) // it fails only if its context ends
	then, settled := pos.survey(tally)
	return slices.Equal(then.Dead, v.Dead) && pos.isOver(&then, settled)
}

// mayResign waits until a good part of the board is played, since a handicap makes any game look
// hopeless at first, and plays a close game to its count.
func (pos *Position) mayResign(v *Verdict) bool {
	points := len(v.Owners)
	return !pos.FirstCapture && pos.game.Moves > points/3 && math.Abs(v.Lead) > float64(points)/20
}

// Casual is a legal move such as a playout makes, with no search, or a pass if there is none.
func (pos *Position) Casual(seed uint64) int {
	t := newTree(pos, seed)
	for _, move := range []point{t.nextMove(), t.anyMove()} {
		if slices.ContainsFunc(t.root.children, func(n node) bool { return n.move == move }) {
			return int(move)
		}
	}
	return game.Pass
}
