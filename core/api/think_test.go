package api

import (
	"errors"
	"reflect"
	"testing"
)

// The test also runs as WebAssembly, where the figures must be the same.
func TestASeedAndPlayoutsGiveTheSameMoveAnywhere(t *testing.T) {
	request := ThinkRequest{Surface: "klein", Width: 4, Height: 4, Game: "aabbcc", Komi: 2.5, Playouts: 24_001, Seed: 945, Threads: 2}
	whole, err := Think(t.Context(), request, nil)
	if err != nil || whole.Playouts != 13022 || *whole.Point != 3 || whole.WinRate != 0.8700887198986058 {
		t.Fatalf("got point %v and %+v, %v", *whole.Point, whole, err)
	}
	request.Threads = 1
	plan, _ := PlanThink(request)
	finish := FinishThinkRequest{Think: request}
	for part := range plan.Parts {
		tally, _ := ThinkPart(t.Context(), ThinkPartRequest{request, part}, nil)
		finish.Tallies = append(finish.Tallies, tally)
	}
	if inParts, err := FinishThink(finish); plan.Parts != 2 || !reflect.DeepEqual(inParts, whole) {
		t.Errorf("in %d parts got %+v, %v", plan.Parts, inParts, err)
	}
}

func TestThinkRefusesWhatItCannotDo(t *testing.T) {
	for request, code := range map[ThinkRequest]ErrorCode{
		{Level: 4}: BadInput, {Playouts: -1}: BadInput, {Seconds: -1}: BadInput, {Game: "zz"}: BadInput,
		{Playouts: MaxPlayouts + 1}: TooLarge, {Seconds: 1e9}: TooLarge,
	} {
		request.Surface, request.Width, request.Height = "disk", 5, 5
		_, err := Think(t.Context(), request, nil)
		if refusal, refused := errors.AsType[*Error](err); !refused || refusal.Code != code {
			t.Errorf("%+v: got %v", request, err)
		}
	}
	if _, err := FinishThink(FinishThinkRequest{ThinkRequest{Surface: "disk", Width: 5, Height: 5, Level: 1}, []ThinkTally{{}}}); err == nil {
		t.Error("a tally of another board is taken")
	}
}
