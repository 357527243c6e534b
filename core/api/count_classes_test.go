package api

import (
	"errors"
	"testing"
)

func TestClassesFinishAPlainCount(t *testing.T) {
	request := ClassesRequest{Surface: "disk", Width: 3, Height: 3, Legal: "12675"}
	if reply, err := Classes(t.Context(), request, nil); err != nil || reply != (ClassesReply{8, "1824", "924"}) {
		t.Errorf("got %v, %v", reply, err)
	}
	for _, request.Legal = range []string{"", "many", "-5", "12676", "19683", "1000000000000"} {
		_, err := Classes(t.Context(), request, nil)
		if refusal, ok := errors.AsType[*Error](err); !ok || refusal.Code != BadInput {
			t.Errorf("%q: got %v", request.Legal, err)
		}
	}
}

func TestClassesAreListedOnlyForTinyBoards(t *testing.T) {
	if reply, err := ListClasses(BoardRequest{Surface: "torus", Width: 2, Height: 3}); err != nil || len(reply.Classes) != 71 {
		t.Errorf("got %d classes, %v", len(reply.Classes), err)
	}
	_, err := ListClasses(BoardRequest{Surface: "disk", Width: 1, Height: 7})
	if refusal, ok := errors.AsType[*Error](err); !ok || refusal.Code != TooLarge {
		t.Errorf("got %v", err)
	}
}
