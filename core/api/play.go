package api

import (
	"errors"

	"goatlas/core/internal/game"
	"goatlas/core/internal/position"
	"goatlas/core/internal/surface"
	"goatlas/core/internal/wording"
)

// MaxPlaySide is as many lines as SGF has letters for.
const MaxPlaySide = len(game.Letters)

// MaxKomi bounds the komi either way.
const MaxKomi = game.MaxKomi

// Play replays a game, takes an action if one is given, and describes the
// result. An action that the rules forbid is no error: the reply says why.
func Play(request PlayRequest) (PlayReply, error) {
	record, steps, err := openRecord(GameRequest{request.Surface, request.Width, request.Height, request.Game, request.Komi}, request.Undone)
	if err != nil {
		return PlayReply{}, err
	}
	if request.DropUndone {
		record.Truncate(steps)
	}
	steps, err = act(record, steps, request)
	refused, isRefusal := errors.AsType[game.Refusal](err)
	if err != nil && !isRefusal {
		return PlayReply{}, err
	}
	reply := describeGame(record, steps)
	reply.Game, reply.Refusal, reply.Refused = record.Text(), PlayRefusal(refused), wording.Refusal(refused)
	if request.FirstCapture {
		if winner := record.FirstCapturer(steps); winner != position.Empty {
			reply.End = &GameEnd{Winner: colorOf(winner), PointAction: ActionMove, ByCapture: true}
		}
	}
	return reply, nil
}

// act returns the number of steps that then stand.
func act(record *game.Record, steps int, request PlayRequest) (int, error) {
	point, dead := request.Point, []int{}
	if request.Dead != nil {
		dead = *request.Dead
	}
	for _, p := range append([]int{point}, dead...) {
		if points := len(record.Surface.Points); p < 0 || p >= points {
			return steps, badInput("there is no point %d: this board's are 0 to %d", p, points-1)
		}
	}
	play := func(point int) (int, error) {
		rule := record.Play
		if request.FirstCapture {
			rule = record.PlayToFirstCapture
		}
		if err := rule(steps, point); err != nil {
			return steps, err
		}
		return steps + 1, nil
	}
	setUp := func(color position.Color) (int, error) {
		return record.SetUp(steps, game.Stone{Point: point, Color: color}), nil
	}
	switch request.Action {
	case "":
		return steps, nil
	case ActionPass:
		return play(game.Pass)
	case ActionMove:
		return play(point)
	case ActionBlack:
		return setUp(position.Black)
	case ActionWhite:
		return setUp(position.White)
	case ActionErase:
		return setUp(position.Empty)
	case ActionTurn:
		record.Continue(steps, game.Step{Next: record.Replay(steps).ToPlay.Opponent()})
		return steps + 1, nil
	case ActionDead:
		return steps, record.ToggleDead(steps, point)
	case ActionMark:
		return steps, record.MarkDead(steps, dead)
	case ActionResign, ActionUndo, ActionRedo:
		return actAsPlayer(record, steps, request)
	}
	return steps, badInput("unknown action %.40q: choose one of move, pass, black, white, erase, turn, dead, mark, resign, undo, redo", request.Action)
}

// actAsPlayer takes the actions that need not wait for a colour's turn.
func actAsPlayer(record *game.Record, steps int, request PlayRequest) (int, error) {
	var player position.Color
	switch request.Player {
	case "":
		player = record.Replay(steps).ToPlay
	case colorOf(position.Black):
		player = position.Black
	case colorOf(position.White):
		player = position.White
	default:
		return steps, badInput("unknown player %.40q: choose black or white", request.Player)
	}
	switch request.Action {
	case ActionUndo:
		return record.BeforeLastTurn(steps, player), nil
	case ActionRedo:
		return record.BeforeNextTurn(steps, player), nil
	}
	record.Resign(steps, player)
	return steps + 1, nil
}

// openRecord also returns the number of steps that stand once some are undone.
func openRecord(request GameRequest, undone int) (record *game.Record, steps int, err error) {
	s, err := buildPlaySurface(request.Surface, request.Width, request.Height)
	if err != nil {
		return nil, 0, err
	}
	if !game.AllowsKomi(request.Komi) {
		return nil, 0, badInput("the komi must lie between -%d and %d", game.MaxKomi, game.MaxKomi)
	}
	if record, err = game.ParseText(s, request.Game); err != nil {
		return nil, 0, badInput("%s", err)
	}
	if undone < 0 {
		return nil, 0, badInput("the number of steps undone must be positive, not %d", undone)
	}
	record.Komi = request.Komi
	return record, max(len(record.Steps)-undone, 0), nil
}

// buildPlaySurface builds a board whose every point has a name in SGF, the poles
// and a second sheet included.
func buildPlaySurface(name string, width, height int) (*surface.Surface, error) {
	kind, err := checkBoard(name, min(width, MaxPlaySide), min(height, MaxPlaySide))
	if err != nil {
		return nil, err
	}
	d := kind.Describe()
	widest, tallest := MaxPlaySide/d.Sheets, MaxPlaySide
	if d.TopBottom == surface.Pole {
		tallest--
	}
	if width > widest || height > tallest {
		return nil, tooLarge("for play and most liberties, the %s can be at most %d×%d", kind.Noun(), widest, tallest)
	}
	return surface.New(kind, width, height)
}
