package tasks

import (
	"slices"

	"goatlas/core/internal/liberties"
	"goatlas/core/internal/position"
	"goatlas/core/internal/surface"
)

// TooFewLiberties means Found of the Wanted. The Faults are the empty points that the group does not reach.
const TooFewLiberties Reason = "too-few-liberties"

func libertiesTasks() []Task {
	const side = 5
	best := liberties.Formula(side, side)
	return []Task{
		reach("liberties.best", board(surface.Disk, side, side), best, "....."+"XXXXX"+".X.X."+".X.X."+".X.X."),
		reach("liberties.glued", board(surface.Torus, side, side), best+1, "....X"+"XXX.X"+"..X.."+"..X.."+"X...X"),
	}
}

// reach asks for one group with at least so many liberties.
func reach(name string, s *surface.Surface, wanted int, example string) Task {
	return onBoard(Task{Name: name, Board: s, Colors: "X", Example: example}, func(pos position.Position) Verdict {
		groups := pos.Groups()
		if len(groups) > 1 {
			return inPieces(groups)
		}
		found := groups[0].Liberties
		verdict := Verdict{Reason: Right, Found: len(found), Wanted: wanted, Liberties: found}
		if len(found) < wanted {
			verdict.Reason = TooFewLiberties
			verdict.Faults = slices.DeleteFunc(pos.Stones(position.Empty), func(p int) bool { return slices.Contains(found, p) })
		}
		return verdict
	})
}
