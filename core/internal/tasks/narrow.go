package tasks

import (
	"goatlas/core/internal/position"
	"goatlas/core/internal/surface"
)

// The reasons of the lesson on narrow boards.
const (
	TooFewSmothered Reason = "too-few-smothered" // Found white stones, of the Wanted
	LegalUnglued    Reason = "legal-unglued"     // the Liberties need no seam
)

func narrowTasks() []Task { return []Task{smotherCheaply(), saveByGluing()} }

// smotherCheaply asks for three black stones that breathe, and smother at least three white ones.
func smotherCheaply() Task {
	const stones = 3
	task := Task{Name: "narrow.smother", Board: board(surface.Disk, 5, 5), Colors: "XO",
		Example: "OOX.." + "OX..." + "X...." + "....." + "....."}
	return onBoard(task, func(pos position.Position) Verdict {
		black, caught := pos.Stones(position.Black), smothered(pos, position.White)
		if len(black) > stones {
			return Verdict{Reason: TooMany, Found: len(black), Wanted: stones, Faults: black}
		}
		if own := smothered(pos, position.Black); len(own) > 0 {
			return Verdict{Reason: NoLiberty, Smothered: own}
		}
		verdict := Verdict{Reason: Right, Found: len(caught), Wanted: stones, Smothered: caught}
		if len(caught) < stones {
			verdict.Reason, verdict.Liberties = TooFewSmothered, libertiesOf(pos, pos.Stones(position.White))
		}
		return verdict
	})
}

// saveByGluing asks for a position that is legal on the torus and not on the
// disk. The Faults of a right answer are the stones that the gluing saves.
func saveByGluing() Task {
	task := Task{Name: "narrow.torus", Board: board(surface.Torus, 4, 4), Colors: "XO",
		Example: "OX.." + "X..." + "...." + "...."}
	return onBoard(task, func(pos position.Position) Verdict {
		if stones, _ := pos.WithoutLiberty(); len(stones) > 0 {
			return Verdict{Reason: NoLiberty, Smothered: stones}
		}
		flat := position.Position{Graph: task.Board.Unglued(), Colors: pos.Colors}
		saved, _ := flat.WithoutLiberty()
		if len(saved) == 0 {
			return Verdict{Reason: LegalUnglued, Liberties: libertiesOf(flat, allStones(flat))}
		}
		return Verdict{Reason: Right, Faults: saved, Liberties: libertiesOf(pos, saved)}
	})
}
