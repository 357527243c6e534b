package api

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"
)

func summary(reply PlayReply) string {
	var parts []string
	for _, g := range reply.Groups {
		parts = append(parts, fmt.Sprintf("%d stones wraps=%t separates=%t loop=%d %q", len(g.Stones), g.Wraps, g.Separates, len(g.Loop), g.Words))
	}
	for _, r := range reply.Regions {
		parts = append(parts, fmt.Sprintf("%d %s enclosed=%t eye=%t", len(r.Points), r.Owner, r.Enclosed, r.Eye))
	}
	return strings.Join(parts, "; ")
}

func TestEveryExampleShowsWhatItShould(t *testing.T) {
	const shrinks = `"makes a ring that can shrink to a point: cuts the board in two"`
	open := func(stones int, course string, empty int) string {
		return fmt.Sprintf(`%d stones wraps=true separates=false loop=%d "%s: encloses nothing"; %d black enclosed=false eye=false`, stones, stones, course, empty)
	}
	eye := func(points int) string { return fmt.Sprintf("; %d black enclosed=true eye=true", points) }
	outside := func(points int) string { return fmt.Sprintf("; %d black enclosed=true eye=false", points) }
	lone := `1 stones wraps=false separates=false loop=0 ""`
	band := `9 stones wraps=true separates=false loop=9 "goes through the hole: encloses nothing by itself"`
	want := map[string]string{
		"ring":                "8 stones wraps=false separates=true loop=8 " + shrinks + outside(72) + eye(1),
		"wide-ring":           "10 stones wraps=false separates=true loop=10 " + shrinks + outside(69) + eye(2),
		"diamond":             strings.Repeat(lone+"; ", 3) + lone + outside(76) + eye(1),
		"rim":                 `32 stones wraps=false separates=false loop=32 "makes a ring that can shrink to a point: encloses all the rest"` + eye(49),
		"torus-diamond":       strings.Repeat(lone+"; ", 4) + band + outside(67) + eye(1),
		"cylinder-row":        `9 stones wraps=true separates=true loop=9 "goes all the way round: cuts the board in two"` + eye(27) + outside(45),
		"torus-ring":          "10 stones wraps=false separates=true loop=10 " + shrinks + outside(69) + eye(2),
		"torus-row":           open(9, "goes through the hole", 72),
		"torus-column":        open(9, "goes round the hole", 72),
		"torus-two-rows":      band + "; " + band + outside(36) + eye(27),
		"sphere-row":          "9 stones wraps=false separates=true loop=9 " + shrinks + outside(37) + eye(37),
		"mobius-two-rows":     `20 stones wraps=true separates=true loop=20 "goes round twice before it closes: cuts the board in two"` + eye(20) + outside(60),
		"mobius-centre":       open(9, "goes round and comes back mirrored", 72),
		"klein-centre":        open(9, "goes round and comes back mirrored", 72),
		"klein-column":        open(9, "goes all the way round", 72),
		"projective-centre":   open(9, "goes round and comes back mirrored", 72),
		"projective-two-rows": "18 stones wraps=false separates=true loop=18 " + shrinks + outside(36) + eye(27),
		"first-row":           open(9, "goes through one hole", 151),
		"first-column":        open(9, "goes round one hole", 151),
		"second-row":          open(9, "goes through one hole", 151),
		"second-column":       open(9, "goes round one hole", 151),
		"centre-columns":      open(16, "goes round both holes", 144),
		"centre-rows":         open(16, "goes through both holes", 144),
		"neck":                `8 stones wraps=true separates=true loop=8 "goes round the neck: cuts the board in two"` + eye(72) + outside(80),
	}
	all, err := Examples()
	if err != nil || len(all.Examples) != len(want) {
		t.Fatalf("%d examples, %v", len(all.Examples), err)
	}
	for _, e := range all.Examples {
		reply, err := Play(PlayRequest{Surface: e.Surface, Width: e.Width, Height: e.Height, Game: e.Game})
		if got := summary(reply); err != nil || got != want[e.Name] {
			t.Errorf("%s: %v\n got %s\nwant %s", e.Name, err, got, want[e.Name])
		}
	}
}

func TestWhichRegionsAreEyes(t *testing.T) {
	for name, c := range map[string]struct{ surface, rows, want string }{
		"one side of a disk is not its edge":   {"disk", "XXX ... ...", "open"},
		"nor is a rim that lacks a corner":     {"disk", ".XXXX X...X X...X X...X XXXXX", "eye outside"},
		"within a rim even the largest piece":  {"disk", "XXXXXXX X.X...X XXX...X X.....X XXXXXXX", "eye eye"},
		"a ring that lacks a corner":           {"disk", "XXX X.X XXO", "eye"},
		"a rim round the other colour":         {"disk", "OOOO O.XO OOOO", "neutral"},
		"either edge of a cylinder":            {"cylinder", "... ... OOO", "eye"},
		"half the edge of a Möbius strip":      {"mobius", "XXX ... ... ...", "open"},
		"all of it":                            {"mobius", "XXX ... ... XXX", "eye"},
		"a torus has no edge":                  {"torus", "XXXX X..X X..X XXXX", "open"},
		"a third of the board is no outside":   {"disk", ".X.X..", "eye eye eye"},
		"more than a third is":                 {"disk", ".X.X...", "eye eye outside"},
		"the other colour's stones count too":  {"disk", "...X.OO.", "eye neutral eye"},
		"in a tie, the outside holds stones":   {"disk", "...X..O", "eye neutral"},
		"whichever way round the board is put": {"disk", "O..X...", "neutral eye"},
	} {
		reply, err := Inspect(InspectRequest{Surface: c.surface, Data: FileData(strings.ReplaceAll(c.rows, " ", "\n"))})
		var got []string
		for _, region := range reply.Regions {
			switch {
			case region.Eye:
				got = append(got, "eye")
			case region.Enclosed:
				got = append(got, "outside")
			case region.Owner != nil:
				got = append(got, "open")
			default:
				got = append(got, "neutral")
			}
		}
		if err != nil || strings.Join(got, " ") != c.want {
			t.Errorf("%s: got %v, %v", name, got, err)
		}
	}
}

func TestMarksOnDeadStonesAreNeverLost(t *testing.T) {
	const start = ".3aa4ca4da4fa026ca6da6fa" // X.OO.O., with white to play and all its stones marked
	all := []int{2, 3, 5}
	for _, c := range []struct {
		action Action
		point  int
		want   []int
	}{
		{ActionPass, 0, all}, {ActionTurn, 0, all}, {ActionBlack, 6, all}, {ActionErase, 0, all},
		{ActionErase, 2, []int{3, 5}}, {ActionBlack, 5, []int{2, 3}}, {ActionMove, 1, []int{}},
	} {
		request := PlayRequest{Surface: "disk", Width: 7, Height: 1, Game: start}
		do := func(undone int, action Action, want []int) {
			t.Helper()
			request.Undone, request.Action, request.Point = undone, action, c.point
			reply, err := Play(request)
			if request.Game = reply.Game; err != nil || !reflect.DeepEqual(reply.Dead, want) {
				t.Errorf("%s at %d: %q with %d undone has %v dead, %v", c.action, c.point, reply.Game, undone, reply.Dead, err)
			}
		}
		do(0, c.action, c.want)
		do(0, ActionTurn, c.want)
		do(1, "", c.want)
		do(2, "", all)
		do(3, "", []int{})
		do(2, ActionTurn, all)
		do(1, "", all)
	}
}

func TestARingAcrossAnySeamIsAnEye(t *testing.T) {
	// The ring goes round [4,2] and [0,2].
	for _, kind := range []string{"cylinder", "torus", "sphere", "mobius", "klein", "projective"} {
		reply, err := Play(PlayRequest{Surface: kind, Width: 5, Height: 5, Game: ".3db3dc3dd3eb3ed3ab3ad3bb3bc3bd"})
		if err != nil || len(reply.Groups) != 1 || reply.Groups[0].Wraps || !reply.Groups[0].Separates || len(reply.Regions[1].Points) != 2 {
			t.Errorf("%s: %s, %v", kind, summary(reply), err)
		}
	}
}

func TestAGameToItsScore(t *testing.T) {
	request := PlayRequest{Surface: "disk", Width: 5, Height: 1, Komi: 0.5}
	do := func(action Action, point int) PlayReply {
		t.Helper()
		request.Action, request.Point = action, point
		reply, err := Play(request)
		if err != nil {
			t.Fatal(err)
		}
		request.Game, request.Undone = reply.Game, reply.Undone
		return reply
	}
	do(ActionMove, 1)
	if reply := do(ActionMove, 1); reply.Refusal != RefusedOccupied || reply.Steps != 1 || reply.ToPlay != White {
		t.Errorf("a move on a stone: %+v", reply)
	}
	do(ActionMove, 3)
	do(ActionPass, 0)
	if reply := do(ActionPass, 0); reply.Passes != 2 || reply.Score != (Tally{2, 2}) || reply.Lead != -0.5 {
		t.Errorf("after two passes: %+v", reply)
	}
	if reply := do(ActionDead, 3); reply.Score != (Tally{5, 0}) || reply.Lead != 4.5 || reply.Stones != ".X.O." {
		t.Errorf("with a dead stone: %+v", reply)
	}
	request.Undone = 3
	if reply := do("", 0); reply.Stones != ".X..." || len(reply.Dead) != 0 || *reply.LastMove != 1 || reply.Steps != 4 {
		t.Errorf("after undo: %+v", reply)
	}
	do(ActionWhite, 0)
	if reply := do(ActionTurn, 0); reply.Stones != "OX..." || reply.Legal || reply.ToPlay != Black || reply.Steps != 3 {
		t.Errorf("after set-up: %+v", reply)
	}
}

func TestTheEndOfAGame(t *testing.T) {
	for _, c := range []struct {
		name, game string
		komi       float64
		undone     int
		want       *GameEnd
	}{
		{"one pass", "ba-", 0, 0, nil},
		{"passes with a move between", "-ba-", 0, 0, nil},
		{"set-up after the passes", "--.3ba", 0, 0, nil},
		{"a later step undone", "ba--da", 0, 1, nil},
		{"black wins", "ba--", 0, 0, &GameEnd{Black, 2, ActionDead, false}},
		{"a draw", "bada--", 0, 0, &GameEnd{"", 2, ActionDead, false}},
		{"komi decides", "bada--", 0.5, 0, &GameEnd{White, 2, ActionDead, false}},
		{"a dead stone decides", "bada--6da", 0.5, 0, &GameEnd{Black, 2, ActionDead, false}},
		{"three passes", "-ba---", 0, 0, &GameEnd{White, 3, ActionDead, false}},
		{"swaps of turn among the passes", "ba.01-.01.02-.02", 0, 0, &GameEnd{Black, 5, ActionDead, false}},
		{"one colour passes twice", "-.01-", 0, 0, nil},
		{"and then the other", "-.01--", 0, 0, &GameEnd{"", 4, ActionDead, false}},
	} {
		request := PlayRequest{Surface: "disk", Width: 5, Height: 1, Game: c.game, Komi: c.komi, Undone: c.undone}
		reply, err := Play(request)
		if err != nil || !reflect.DeepEqual(reply.End, c.want) {
			t.Errorf("%s: got %+v, %v", c.name, reply.End, err)
		} else if reply.End != nil {
			request.Undone = reply.End.PassSteps
			if resumed, _ := Play(request); resumed.Passes != 0 || resumed.Stones != reply.Stones {
				t.Errorf("%s: playing on leaves %+v", c.name, resumed)
			}
		}
	}
}

func TestTheLastMoverOutlastsASwapOfTurn(t *testing.T) {
	if reply, err := Play(PlayRequest{Surface: "disk", Width: 3, Height: 1, Game: "-", Action: ActionTurn}); err != nil || reply.LastMover != Black || reply.ToPlay != Black {
		t.Errorf("got %+v, %v", reply, err)
	}
}

func TestEveryRefusalHasItsCodeAndItsReleasedSentence(t *testing.T) {
	for want, c := range map[PlayRefusal]struct {
		request  PlayRequest
		sentence string
	}{
		RefusedOccupied:  {PlayRequest{Width: 3, Game: "aa", Action: ActionMove}, "There is already a stone there."},
		RefusedSuicide:   {PlayRequest{Width: 3, Game: "ba", Action: ActionMove}, "A stone there would leave its own group without a liberty, and capture nothing."},
		RefusedKo:        {PlayRequest{Width: 2, Game: "aaba", Action: ActionMove}, "That would take back at once and repeat the position (ko). Play elsewhere first."},
		RefusedSuperko:   {PlayRequest{Width: 2, Game: "aaba--", Action: ActionMove}, "That would bring back an earlier position of this game (superko)."},
		RefusedNoStone:   {PlayRequest{Width: 3, Action: ActionDead}, "There is no stone there to mark as dead."},
		RefusedNotTheEnd: {PlayRequest{Width: 3, Game: "aaca", Undone: 1, Action: ActionDead}, "Stones are marked dead after the last move. Go to the end first."},
	} {
		c.request.Surface, c.request.Height = "disk", 1
		if reply, err := Play(c.request); err != nil || reply.Refusal != want || reply.Refused != c.sentence {
			t.Errorf("%s: got %q, %q, %v", want, reply.Refusal, reply.Refused, err)
		}
	}
}

func TestExamplesGiveTheirCoursesAsCodes(t *testing.T) {
	want := map[string]Course{
		"ring": {Kind: CourseShrinks}, "cylinder-row": {Kind: CourseOnce}, "mobius-two-rows": {Kind: CourseTwice},
		"klein-centre": {Kind: CourseMirrored}, "neck": {Kind: CourseNeck}, "torus-row": {CourseHoles, 1, 0, 1},
		"first-column": {CourseHoles, 2, 1, 0}, "centre-rows": {CourseHoles, 2, 0, 2},
	}
	all, _ := Examples()
	got := map[string]Course{}
	for _, e := range all.Examples {
		if _, wanted := want[e.Name]; wanted {
			reply, _ := Play(PlayRequest{Surface: e.Surface, Width: e.Width, Height: e.Height, Game: e.Game})
			got[e.Name] = *reply.Groups[0].Course
		}
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestPlayLimits(t *testing.T) {
	for _, c := range []struct {
		request PlayRequest
		want    ErrorCode
	}{
		{PlayRequest{Surface: "torus", Width: 52, Height: 52}, ""},
		{PlayRequest{Surface: "torus", Width: 53, Height: 1}, TooLarge},
		{PlayRequest{Surface: "sphere", Width: 52, Height: 51}, ""},
		{PlayRequest{Surface: "sphere", Width: 1, Height: 52}, TooLarge},
		{PlayRequest{Surface: "double-torus", Width: 26, Height: 52}, ""},
		{PlayRequest{Surface: "double-torus", Width: 27, Height: 3}, TooLarge},
		{PlayRequest{Surface: "disk", Width: 0, Height: 3}, BadInput},
		{PlayRequest{Surface: "disk", Width: 3, Height: 3, Action: ActionMove, Point: 9}, BadInput},
		{PlayRequest{Surface: "disk", Width: 3, Height: 3, Action: "dance"}, BadInput},
		{PlayRequest{Surface: "disk", Width: 3, Height: 3, Game: "zz"}, BadInput},
	} {
		_, err := Play(c.request)
		if refusal, refused := errors.AsType[*Error](err); refused && refusal.Code != c.want || !refused && (err != nil || c.want != "") {
			t.Errorf("%+v: got %v, want %q", c.request, err, c.want)
		}
	}
}
