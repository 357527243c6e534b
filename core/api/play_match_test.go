package api

import (
	"slices"
	"strings"
	"testing"
)

// onSmallDisk plays on the 4×4 disk.
func onSmallDisk(t *testing.T, request PlayRequest) PlayReply {
	t.Helper()
	request.Surface, request.Width, request.Height = "disk", 4, 4
	reply, err := Play(request)
	if err != nil {
		t.Fatal(err)
	}
	return reply
}

func TestTheKomiAndHandicapOfANewGame(t *testing.T) {
	for _, c := range []struct {
		request NewGameRequest
		want    NewGameReply
	}{
		{NewGameRequest{"torus", 9, 9, 0, false}, NewGameReply{"", 7.5}},
		{NewGameRequest{"torus", 9, 9, 0, true}, NewGameReply{"", 0.5}},
		{NewGameRequest{"disk", 9, 9, 2, false}, NewGameReply{"0HA1.2.3gc3cg02", 0.5}},
		{NewGameRequest{"disk", 19, 19, 5, false}, NewGameReply{"0HA1.5.3dd3pd3jj3dp3pp02", 0.5}},
	} {
		if got, err := NewGame(c.request); got != c.want || err != nil {
			t.Errorf("%v gives %v, %v", c.request, got, err)
		}
	}
	for _, request := range []NewGameRequest{{"disk", 9, 9, 1, false}, {"disk", 9, 9, -2, false}, {"disk", 9, 9, 10, false}, {"torus", 5, 5, 4, false}, {"disk", 3, 3, 2, false}} {
		if _, err := NewGame(request); codeOf(err) != BadInput {
			t.Errorf("%v gives %v", request, err)
		}
	}
}

func TestHandicapStonesStandApartAndOffTheEdge(t *testing.T) {
	all, _ := Surfaces()
	for _, s := range all.Surfaces {
		for _, size := range [][2]int{{4, 4}, {3, 12}, {9, 9}, {10, 10}} {
			request := PlayRequest{Surface: s.Name, Width: size[0], Height: size[1]}
			empty, _ := Play(request)
			if empty.MostHandicap < 2 {
				t.Fatalf("%v takes no handicap", request)
			}
			for stones := 2; stones <= empty.MostHandicap; stones++ {
				start, _ := NewGame(NewGameRequest{s.Name, size[0], size[1], stones, false})
				request.Game = start.Game
				reply, _ := Play(request)
				onEdge := slices.ContainsFunc(reply.Groups, func(g PlayGroup) bool { return len(g.Liberties) < 4 })
				if len(reply.Groups) != stones || strings.Count(reply.Stones, "X") != stones || reply.ToPlay != "white" || size[0] >= 9 && onEdge {
					t.Errorf("%d stones on %v: %s", stones, request, reply.Stones)
				}
			}
		}
	}
}

func TestTheFirstCaptureWins(t *testing.T) {
	capture := PlayRequest{Game: "baaa", Action: ActionMove, Point: 4}
	if reply := onSmallDisk(t, capture); reply.End != nil || reply.Result != nil {
		t.Errorf("a capture ended an ordinary game: %+v", reply)
	}
	capture.FirstCapture = true
	won := onSmallDisk(t, capture)
	if won.End == nil || !won.End.ByCapture || won.End.Winner != "black" || won.Result.Text != "B+" {
		t.Fatalf("got %+v", won)
	}
	for _, action := range []Action{ActionMove, ActionPass} {
		if reply := onSmallDisk(t, PlayRequest{Game: won.Game, FirstCapture: true, Action: action, Point: 9}); reply.Refusal != RefusedGameOver || reply.Game != won.Game || reply.Undone != 0 {
			t.Errorf("%s after the end gives %+v", action, reply)
		}
	}
	if reply := onSmallDisk(t, PlayRequest{Game: won.Game, Undone: 1, FirstCapture: true}); reply.End != nil || reply.Result != nil {
		t.Errorf("the end outlasts Undo: %+v", reply)
	}
}

func TestAResignationIsAStepThatSGFKeeps(t *testing.T) {
	for player, want := range map[Color]string{"": "B+R", "white": "B+R", "black": "W+R"} {
		reply := onSmallDisk(t, PlayRequest{Game: "bb", Action: ActionResign, Player: player})
		saved, _ := SaveGame(SaveGameRequest{Surface: "disk", Width: 4, Height: 4, Game: reply.Game})
		if reply.Steps != 2 || reply.Result.Kind != ResultResignation || !strings.Contains(saved.Text, "RE["+want+"]") {
			t.Errorf("%q resigns: %+v, %s", player, reply, saved.Text)
		}
	}
	if _, err := Play(PlayRequest{Surface: "disk", Width: 4, Height: 4, Action: ActionResign, Player: "red"}); codeOf(err) != BadInput {
		t.Errorf("red resigns: %v", err)
	}
}

func TestUndoAndRedoGoByAPlayersTurns(t *testing.T) {
	for _, c := range []struct {
		game   string
		player Color
		undone int
	}{
		{"aabbccdd", "black", 2},
		{"aabbcc", "black", 1}, // before the answer
		{"aa", "white", 0},
		{".3aa3bb02cc", "black", 0}, // the handicap stays
		{"aabb.0RE3.W+R", "black", 1},
		{"aabbcc.0RE3.B+R", "black", 2},
		{"aa--", "black", 1},
		{"aabb--", "black", 2},
	} {
		back := onSmallDisk(t, PlayRequest{Game: c.game, Action: ActionUndo, Player: c.player})
		forth := onSmallDisk(t, PlayRequest{Game: c.game, Undone: back.Undone, Action: ActionRedo, Player: c.player})
		if back.Undone != c.undone || forth.Undone != 0 {
			t.Errorf("%v: %d steps are undone, and then %d", c, back.Undone, forth.Undone)
		}
	}
	if reply := onSmallDisk(t, PlayRequest{Game: "aabbccdd", Undone: 4, Action: ActionRedo, Player: "black"}); reply.Undone != 2 {
		t.Errorf("one redo leaves %d steps undone", reply.Undone)
	}
	if reply := onSmallDisk(t, PlayRequest{Game: "aabb", Undone: 2, DropUndone: true, Action: ActionMove}); reply.Game != "aa" {
		t.Errorf("the old answer was kept: %s", reply.Game)
	}
}

func TestMarkReplacesTheDeadStonesByWholeGroups(t *testing.T) {
	const game = "aaddbadc--6dd6dc"
	if reply := onSmallDisk(t, PlayRequest{Game: game, Action: ActionMark, Dead: &[]int{1}}); !slices.Equal(slices.Sorted(slices.Values(reply.Dead)), []int{0, 1}) {
		t.Errorf("got %v", reply.Dead)
	}
	if reply := onSmallDisk(t, PlayRequest{Game: game, Action: ActionMark, Dead: &[]int{1, 5}}); reply.Refusal != RefusedNoStone || reply.Game != game {
		t.Errorf("got %+v", reply)
	}
	if _, err := Play(PlayRequest{Surface: "disk", Width: 4, Height: 4, Action: ActionMark, Dead: &[]int{16}}); codeOf(err) != BadInput {
		t.Errorf("got %v", err)
	}
}
