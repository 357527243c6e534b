package tasks

import (
	"slices"

	"goatlas/core/internal/position"
	"goatlas/core/internal/surface"
)

// StillLegal means that every group at or beside the new stone has one of the Liberties.
const StillLegal Reason = "still-legal"

func rareTasks() []Task { return []Task{mend(), spoil()} }

// mend asks to make a random arrangement legal, with one stone taken off for each smothered group.
func mend() Task {
	task := Task{Name: "rare.mend", Board: board(surface.Disk, 7, 7), Removes: true,
		Start:   "OOXO.OX" + "OXXX.OO" + "X.X.OOO" + "XO.X.XX" + "..X.X.X" + "..XXXXO" + "XO.X.XO",
		Example: ".OXO.O." + "OXXX.OO" + "X.X.OOO" + "XO.X.XX" + "..X.X.X" + "..XXXX." + "XO.X.XO",
	}
	return onBoard(task, func(pos position.Position) Verdict {
		_, allowed := arrangement(task.Board, task.Start).WithoutLiberty()
		removed := changes(task.Start, pos)
		if len(removed) > allowed {
			return Verdict{Reason: TooMany, Found: len(removed), Wanted: allowed, Faults: removed}
		}
		// Only one group is shown, so that the rest are still to be found.
		if left := slices.DeleteFunc(pos.Groups(), func(g position.Group) bool { return len(g.Liberties) > 0 }); len(left) > 0 {
			return Verdict{Reason: NoLiberty, Found: len(left), Smothered: left[0].Stones}
		}
		return Verdict{Reason: Right, Found: len(removed), Wanted: allowed, Liberties: removed}
	})
}

// spoil asks for one black stone that makes a legal position illegal.
func spoil() Task {
	task := Task{Name: "rare.spoil", Board: board(surface.Disk, 7, 7), Colors: "X",
		Start:   "O.XX..." + "XOXXOX." + ".XXO.OX" + "OOXOO.X" + "...XO.." + ".OOXOX." + "O.XOOXO",
		Example: "OXXX..." + "XOXXOX." + ".XXO.OX" + "OOXOO.X" + "...XO.." + ".OOXOX." + "O.XOOXO",
	}
	return onBoard(task, func(pos position.Position) Verdict {
		added := changes(task.Start, pos)
		if len(added) > 1 {
			return Verdict{Reason: TooMany, Found: len(added), Wanted: 1, Faults: added}
		}
		if stones, _ := pos.WithoutLiberty(); len(stones) > 0 {
			return Verdict{Reason: Right, Found: len(stones), Smothered: stones}
		}
		return Verdict{Reason: StillLegal, Liberties: libertiesOf(pos, append(added, pos.Graph[added[0]]...))}
	})
}
