package tasks

import (
	"goatlas/core/internal/position"
	"goatlas/core/internal/surface"
)

// The reasons of the lesson on legal positions.
const (
	PickedLegal Reason = "picked-legal" // of the first choice at fault
	Missed      Reason = "missed"       // likewise
	TooEmpty    Reason = "too-empty"    // Found points are empty, where Wanted may be
	OneSided    Reason = "one-sided"    // a colour has Found stones, and needs Wanted
)

func legalTasks() []Task { return []Task{pickIllegal(), crowd()} }

// pickIllegal asks which of some 2×2 boards are not legal.
func pickIllegal() Task {
	task := Task{Name: "legal.pick", Board: board(surface.Disk, 2, 2), Choices: []string{
		"XO..", "XOO.", "XXX.", "XOOX", "....", "O.XX", "X.OX", "OOOO", "XXO.", ".XXO", "O.OX", "OX.O",
	}}
	for _, choice := range task.Choices {
		if arrangement(task.Board, choice).Legal() {
			task.Example += "0"
		} else {
			task.Example += "1"
		}
	}
	return picking(task, func(picked []bool) Verdict {
		verdict := Verdict{Reason: Right}
		for i, choice := range task.Choices {
			pos := arrangement(task.Board, choice)
			if pos.Legal() != picked[i] {
				continue
			}
			if verdict.Faults == nil && picked[i] {
				verdict.Reason, verdict.Liberties = PickedLegal, libertiesOf(pos, allStones(pos))
			} else if verdict.Faults == nil {
				verdict.Reason = Missed
				verdict.Smothered, _ = pos.WithoutLiberty()
			}
			verdict.Faults = append(verdict.Faults, i)
		}
		return verdict
	})
}

// crowd asks for a legal position with one empty point, and both colours in strength.
func crowd() Task {
	const leastOfEach = 3
	task := Task{Name: "legal.crowd", Board: board(surface.Disk, 3, 3), Colors: "XO", Example: "XXO" + "X.O" + "XOO"}
	return onBoard(task, func(pos position.Position) Verdict {
		empty := pos.Stones(position.Empty)
		if stones, _ := pos.WithoutLiberty(); len(stones) > 0 {
			return Verdict{Reason: NoLiberty, Smothered: stones}
		}
		if len(empty) > 1 {
			return Verdict{Reason: TooEmpty, Found: len(empty), Wanted: 1, Faults: empty}
		}
		for _, color := range []position.Color{position.Black, position.White} {
			if found := len(pos.Stones(color)); found < leastOfEach {
				return Verdict{Reason: OneSided, Found: found, Wanted: leastOfEach, Faults: pos.Stones(color.Opponent())}
			}
		}
		return Verdict{Reason: Right, Liberties: empty}
	})
}
