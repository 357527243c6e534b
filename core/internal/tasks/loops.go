package tasks

import (
	"slices"

	"goatlas/core/internal/position"
	"goatlas/core/internal/surface"
)

// The reasons of the lesson on loops.
const (
	NoLoop   Reason = "no-loop"  // the Faults are loose ends, if there are any
	Encloses Reason = "encloses" // the stones leave Found pieces, and all but the largest are CutOff
	Breathes Reason = "breathes" // white still has the Liberties
)

func loopsTasks() []Task { return []Task{encloseNothing(), captureAcrossSeam()} }

// encloseNothing asks for one group, with two given stones in it, that wraps and does not separate.
func encloseNothing() Task {
	task := Task{Name: "loops.fence", Board: board(surface.Torus, 6, 6), Colors: "X",
		Start:   "......" + ".X...." + "......" + "....X." + "......" + "......",
		Example: "......" + "XXX..X" + "..X..X" + "..XXXX" + "......" + "......",
	}
	// Stones that fill the board would leave one piece, or none, without being a fence.
	most := len(task.Board.Points) / 2
	return onBoard(task, func(pos position.Position) Verdict {
		groups := pos.Groups()
		if len(groups) > 1 {
			return inPieces(groups)
		}
		stones, winding := groups[0].Stones, position.Windings(task.Board, groups)[0]
		if regions := pos.Regions(nil); len(regions) > 1 {
			largest := slices.MaxFunc(regions, func(a, b position.Region) int { return len(a.Points) - len(b.Points) })
			cutOff := slices.DeleteFunc(pos.Stones(position.Empty), func(p int) bool { return slices.Contains(largest.Points, p) })
			verdict := Verdict{Reason: Encloses, Found: len(regions), Wanted: 1, CutOff: cutOff}
			// The loop of a group that wraps need not be the one that encloses.
			if !winding.Wraps {
				verdict.Loop = winding.Loop
			}
			return verdict
		}
		if !winding.Wraps {
			return Verdict{Reason: NoLoop, Faults: looseEnds(pos, stones)}
		}
		if len(stones) > most {
			return Verdict{Reason: TooMany, Found: len(stones), Wanted: most, Loop: winding.Loop}
		}
		return Verdict{Reason: Right, Loop: winding.Loop}
	})
}

// looseEnds lists the stones that touch only one other.
func looseEnds(pos position.Position, stones []int) (ends []int) {
	for _, p := range stones {
		touching := 0
		for _, q := range pos.Graph[p] {
			if pos.Colors[q] != position.Empty {
				touching++
			}
		}
		if touching == 1 {
			ends = append(ends, p)
		}
	}
	return ends
}

// captureAcrossSeam asks for the stones, and no others, that smother a white group on the Möbius strip's seam.
func captureAcrossSeam() Task {
	task := Task{Name: "loops.capture", Board: board(surface.Mobius, 6, 6), Colors: "X",
		Start:   ".....O" + ".....O" + "......" + "......" + "......" + "......",
		Example: "....XO" + "....XO" + ".....X" + "......" + "X....." + "X.....",
	}
	return onBoard(task, func(pos position.Position) Verdict {
		white, black := pos.Stones(position.White), pos.Stones(position.Black)
		needed := libertiesOf(arrangement(task.Board, task.Start), white)
		if left := libertiesOf(pos, white); len(left) > 0 {
			return Verdict{Reason: Breathes, Found: len(left), Liberties: left}
		}
		verdict := Verdict{Reason: Right, Found: len(black), Wanted: len(needed), Smothered: white}
		if len(black) > len(needed) {
			verdict.Reason = TooMany
			verdict.Faults = slices.DeleteFunc(black, func(p int) bool { return slices.Contains(needed, p) })
		}
		return verdict
	})
}
