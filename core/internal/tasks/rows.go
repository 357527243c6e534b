package tasks

import (
	"slices"

	"goatlas/core/internal/count"
	"goatlas/core/internal/position"
	"goatlas/core/internal/surface"
)

// The reasons of the lesson on counting row by row.
const (
	OtherRow   Reason = "other-row"   // the Faults of the last row have the wrong colour
	NotWaiting Reason = "not-waiting" // the Faults of the last row have a liberty already
)

func rowsTasks() []Task { return []Task{fitLabel(), nextPiles()} }

// fitLabel asks for an unfinished board that ends in black, white, with both stones waiting.
func fitLabel() Task {
	task := Task{Name: "rows.label", Board: board(surface.Disk, 2, 3), Colors: "XO", Example: ".." + "OX" + "XO"}
	lastRow, label := []int{4, 5}, []position.Color{position.Black, position.White}
	return onBoard(task, func(pos position.Position) Verdict {
		var verdict Verdict
		for _, group := range pos.Groups() {
			if len(group.Liberties) == 0 && slices.Max(group.Stones) >= lastRow[0] {
				verdict.Waiting = append(verdict.Waiting, group.Stones...)
			} else if len(group.Liberties) == 0 {
				verdict.Smothered = append(verdict.Smothered, group.Stones...)
			}
		}
		var miscoloured, safe []int
		for x, p := range lastRow {
			if pos.Colors[p] != label[x] {
				miscoloured = append(miscoloured, p)
			} else if !slices.Contains(verdict.Waiting, p) {
				safe = append(safe, p)
			}
		}
		switch {
		case miscoloured != nil:
			verdict.Reason, verdict.Faults = OtherRow, miscoloured
		case verdict.Smothered != nil:
			verdict.Reason = NoLiberty
		case safe != nil:
			verdict.Reason, verdict.Faults, verdict.Liberties = NotWaiting, safe, libertiesOf(pos, safe)
		default:
			verdict.Reason = Right
		}
		return verdict
	})
}

// nextPiles asks for the piles of a board one point wide after four rows, in the order of its states.
func nextPiles() Task {
	const height = 4
	var sizes []int
	for _, n := range count.SortIntoPiles(1, height).Layers[height-1].Counts {
		sizes = append(sizes, int(n.Int64()))
	}
	return inCells("rows.piles", sizes, equalTo(sizes))
}
