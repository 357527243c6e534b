package api

import (
	"errors"
	"testing"
)

func TestATasksExampleIsRightAndComesWithItsLoop(t *testing.T) {
	task, err := Task(TaskRequest{"loops.fence"})
	if err != nil || task.Board.Surface != "torus" {
		t.Fatalf("got %+v, %v", task, err)
	}
	if got, err := CheckTask(CheckTaskRequest{"loops.fence", task.Example}); err != nil || !got.Right || len(got.Loop) != 10 {
		t.Errorf("the example: got %+v, %v", got, err)
	}
	if got, err := CheckTask(CheckTaskRequest{"loops.fence", task.Start}); err != nil || got.Right || got.Reason != "blank" {
		t.Errorf("the start: got %+v, %v", got, err)
	}
}

func TestUnknownTasksAndMalformedAnswersAreBadInput(t *testing.T) {
	for _, request := range []CheckTaskRequest{{}, {"legal", "0"}, {"legal.pick", ""}, {"rows.piles", "a,b,c,d,e"}} {
		_, err := CheckTask(request)
		if refusal, refused := errors.AsType[*Error](err); !refused || refusal.Code != BadInput {
			t.Errorf("%+v: got %v", request, err)
		}
	}
}
