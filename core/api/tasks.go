package api

import "goatlas/core/internal/tasks"

// TaskRequest names a task of a lesson.
type TaskRequest struct {
	Task string `json:"task"` // such as legal.pick
}

// TaskReply is what a pupil is given. An answer is one of ".XO" for each point of the board;
// or 1 or 0 for each of the choices; or, with no board, whole numbers with commas between.
type TaskReply struct {
	Board   *BoardRequest `json:"board,omitempty"`
	Start   string        `json:"start"`   // the answer before any work
	Example string        `json:"example"` // one right answer
	Colors  string        `json:"colors"`  // of X and O, those that may be put on the start's empty points
	Removes bool          `json:"removes"` // whether the start's stones may be taken off
	Choices []string      `json:"choices"` // the arrangements to pick from
}

// Task sets one of the lessons' tasks, with a worked example.
func Task(request TaskRequest) (TaskReply, error) {
	task, err := tasks.Named(request.Task)
	if err != nil {
		return TaskReply{}, badInput("%s", err)
	}
	reply := TaskReply{
		Start: task.Start, Example: task.Example, Colors: task.Colors, Removes: task.Removes,
		Choices: append([]string{}, task.Choices...),
	}
	if s := task.Board; s != nil {
		reply.Board = &BoardRequest{Surface: string(s.Kind), Width: s.Width, Height: s.Height}
	}
	return reply, nil
}

// CheckTaskRequest is a pupil's answer to a task.
type CheckTaskRequest struct {
	Task   string `json:"task"`
	Answer string `json:"answer"`
}

// CheckTaskReply is a verdict, with the facts that show it. Its points are on the
// task's board, or on the first choice at fault.
type CheckTaskReply struct {
	Right     bool   `json:"right"`
	Reason    string `json:"reason"` // right, blank, or the code of what is wrong
	Found     int    `json:"found"`  // how many there are of what the reason counts
	Wanted    int    `json:"wanted"` // and how many there should be
	Faults    []int  `json:"faults"` // the points, choices or cells that the reason is about
	Smothered []int  `json:"smothered"`
	Waiting   []int  `json:"waiting"` // stones that a further row could still give a liberty
	Liberties []int  `json:"liberties"`
	CutOff    []int  `json:"cutOff"` // empty points that are parted from the rest
	Loop      []Hop  `json:"loop"`
}

// CheckTask judges an answer to a task by the rules.
func CheckTask(request CheckTaskRequest) (CheckTaskReply, error) {
	task, err := tasks.Named(request.Task)
	if err != nil {
		return CheckTaskReply{}, badInput("%s", err)
	}
	v, err := task.Check(request.Answer)
	if err != nil {
		return CheckTaskReply{}, badInput("task %s: %s", task.Name, err)
	}
	return CheckTaskReply{
		Right: v.Reason == tasks.Right, Reason: string(v.Reason), Found: v.Found, Wanted: v.Wanted, Faults: listed(v.Faults),
		Smothered: listed(v.Smothered), Waiting: listed(v.Waiting), Liberties: listed(v.Liberties), CutOff: listed(v.CutOff),
		Loop: hops(task.Board, v.Loop),
	}, nil
}
