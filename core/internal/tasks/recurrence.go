package tasks

import "goatlas/core/internal/line"

// The reasons of the lesson on the recurrence. The mix has Found times that pile, where L(n+3) has Wanted.
const (
	OtherEmpty   Reason = "other-empty"
	OtherSafe    Reason = "other-safe"
	OtherWaiting Reason = "other-waiting"
)

func recurrenceTasks() []Task {
	d := line.Derive()
	var matrix []int
	for _, row := range d.Matrix {
		matrix = append(matrix, row[:]...)
	}
	const given = 6 // the longest board whose count the pupil is told
	terms := d.Legal[given : given+3]
	return []Task{
		inCells("recurrence.matrix", matrix, equalTo(matrix)),
		inCells("recurrence.mix", d.Recurrence[:], func(mix []int) Verdict { return judgeMix(d.Ahead[:], mix) }),
		inCells("recurrence.terms", terms, equalTo(terms)),
	}
}

// judgeMix works out the pupil's multiples of L(n+2), L(n+1) and L(n), and holds the sum against L(n+3).
// It starts with the waiting pile, whose equation has the fewest unknowns. The Faults are those unknowns.
func judgeMix(ahead []line.Vector, mix []int) Verdict {
	reasons := [...]Reason{line.Empty: OtherEmpty, line.Safe: OtherSafe, line.Waiting: OtherWaiting}
	for state := line.Waiting; state >= line.Empty; state-- {
		verdict := Verdict{Reason: reasons[state], Wanted: ahead[len(mix)][state]}
		for cell, multiple := range mix {
			if share := ahead[len(mix)-1-cell][state]; share != 0 {
				verdict.Found += multiple * share
				verdict.Faults = append(verdict.Faults, cell)
			}
		}
		if verdict.Found != verdict.Wanted {
			return verdict
		}
	}
	return Verdict{Reason: Right}
}
