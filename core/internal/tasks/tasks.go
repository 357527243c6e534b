// Package tasks sets the lessons' tasks, and judges pupils' answers by the rules.
//
// Names and answers are stored in what pupils hand in. So a task keeps its name,
// its board and its choices for ever, and a changed task takes a new name.
package tasks

import (
	"fmt"
	"slices"

	"goatlas/core/internal/position"
	"goatlas/core/internal/surface"
)

// All is the table of tasks, lesson by lesson.
func All() []Task {
	return slices.Concat(
		legalTasks(),
		rowsTasks(),
		narrowTasks(),
		rareTasks(),
		loopsTasks(),
		libertiesTasks(),
		recurrenceTasks(),
	)
}

// Task is something to make. Its answer is one short ASCII string.
type Task struct {
	Name    string           // lesson.word
	Board   *surface.Surface // of the answer, or of each choice; nil for numbers
	Start   string           // the answer before any work
	Example string           // one right answer
	Colors  string           // of X and O, those that may be put on Start's empty points
	Removes bool             // whether Start's stones may be taken off
	Choices []string         // the arrangements to pick from

	// Check judges an answer. It fails only if the answer is malformed.
	Check func(answer string) (Verdict, error)
}

// Reason is the code of what is wrong with an answer, or Right.
type Reason string

// The reasons that several tasks share.
const (
	Right     Reason = "right"
	Blank     Reason = "blank"      // no work yet, or cells that are empty
	NoLiberty Reason = "no-liberty" // the Smothered stones should have one
	TooMany   Reason = "too-many"   // Found stones, where Wanted are allowed
	Pieces    Reason = "pieces"     // Found groups in place of one; the Faults are outside the largest
)

// Verdict is a reason with the facts that show it.
type Verdict struct {
	Reason        Reason
	Found, Wanted int
	Faults        []int // the points, choices or cells that the reason is about

	// Points of the board, or of the first choice at fault.
	Smothered []int // stones without a liberty
	Waiting   []int // stones that a further row could still give one
	Liberties []int
	CutOff    []int // empty points that are parted from the rest
	Loop      position.Loop
}

// Named finds a task.
func Named(name string) (Task, error) {
	for _, task := range All() {
		if task.Name == name {
			return task, nil
		}
	}
	return Task{}, fmt.Errorf("there is no task called %.40q", name)
}
