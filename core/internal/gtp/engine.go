package gtp

import (
	"context"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"goatlas/core/api"
	"goatlas/core/internal/game"
	"goatlas/core/internal/position"
	"goatlas/core/internal/surface"
)

// Engine is a game in progress, and how to think about it.
type Engine struct {
	kind    surface.Kind
	think   api.ThinkRequest
	version string

	record   game.Record
	undoes   []int      // for each move, how many steps there were before it
	allowed  [3]float64 // by colour, the seconds that its clock leaves for a move, or 0
	settings float64    // the same at the start of a game
}

// New starts on the 19×19 board, or the largest that has names for its columns. Of the request it
// uses the surface, and the keys that say how long to think.
func New(think api.ThinkRequest, version string) (*Engine, error) {
	kind, err := surface.Parse(think.Surface)
	if err != nil {
		return nil, &api.Error{Code: api.BadInput, Message: err.Error()}
	}
	e := &Engine{kind: kind, think: think, version: version}
	side := min(19, len(columns)/kind.Describe().Sheets)
	if err := e.resize(side, side); err != nil {
		return nil, err
	}
	e.record.Komi = game.FairKomi(e.record.Surface)
	_, err = api.PlanThink(e.request())
	return e, err
}

const anyNumber = -1

type command struct {
	arguments int
	run       func(ctx context.Context, arguments []string) (string, error)
}

func says(text func(arguments []string) string) func(context.Context, []string) (string, error) {
	return func(_ context.Context, arguments []string) (string, error) { return text(arguments), nil }
}

func does(act func(arguments []string) error) func(context.Context, []string) (string, error) {
	return func(_ context.Context, arguments []string) (string, error) { return "", act(arguments) }
}

func (e *Engine) commands() map[string]command {
	fixed := func(text string) command { return command{0, says(func([]string) string { return text })} }
	return map[string]command{
		"protocol_version": fixed("2"),
		"name":             fixed("Goban Atlas"),
		"version":          fixed(e.version),
		"quit":             fixed(""),
		"known_command":    {1, says(func(a []string) string { return strconv.FormatBool(e.commands()[a[0]].run != nil) })},
		"list_commands":    {0, says(func([]string) string { return strings.Join(slices.Sorted(maps.Keys(e.commands())), "\n") })},
		"showboard":        {0, says(func([]string) string { return picture(e.record.Surface, e.board().String()) })},

		"boardsize":             {1, does(func(a []string) error { return e.setSize(a[0], a[0]) })},
		"rectangular_boardsize": {2, does(func(a []string) error { return e.setSize(a[0], a[1]) })},
		"clear_board":           {0, does(func([]string) error { return e.resize(e.record.Surface.Width, e.record.Surface.Height) })},
		"komi":                  {1, does(e.setKomi)},
		"set_free_handicap":     {anyNumber, does(e.setHandicap)},
		"play":                  {2, does(e.playVertex)},
		"undo":                  {0, does(e.undo)},
		"time_settings":         {3, does(e.setTime)},
		"time_left":             {3, does(e.setTimeLeft)},

		"fixed_handicap":      {1, e.placeHandicap},
		"place_free_handicap": {1, e.placeHandicap},
		"genmove":             {1, e.generate},
		"final_score":         {0, e.finalScore},
		"final_status_list":   {1, e.finalStatus},
	}
}

func (e *Engine) board() *game.Board { return e.record.Replay(len(e.record.Steps)) }

func (e *Engine) setSize(width, height string) error {
	w, err := strconv.Atoi(width)
	h, other := strconv.Atoi(height)
	if err != nil || other != nil {
		return errSyntax
	}
	return e.resize(w, h)
}

func (e *Engine) resize(width, height int) error {
	if min(width, height) < e.kind.MinSide() || width > len(columns)/e.kind.Describe().Sheets || height > len(columns) {
		return errSize
	}
	s, err := surface.New(e.kind, width, height)
	if err != nil {
		return errSize
	}
	e.record, e.undoes, e.allowed = game.Record{Surface: s, Komi: e.record.Komi}, nil, [3]float64{0, e.settings, e.settings}
	return nil
}

func (e *Engine) setKomi(a []string) error {
	komi, err := strconv.ParseFloat(a[0], 64)
	if err != nil || !game.AllowsKomi(komi) {
		return errSyntax
	}
	e.record.Komi = komi
	return nil
}

func (e *Engine) setHandicap(vertices []string) error {
	if len(e.record.Steps) > 0 {
		return errStones
	}
	step := game.Step{Next: position.White}
	for _, vertex := range vertices {
		p, err := parseVertex(e.record.Surface, vertex)
		stone := game.Stone{Point: p, Color: position.Black}
		if err != nil || p == game.Pass || slices.Contains(step.SetUp, stone) {
			return errList
		}
		step.SetUp = append(step.SetUp, stone)
	}
	if len(vertices) < 2 || len(vertices) == len(e.record.Surface.Points) {
		return errList
	}
	e.record.Continue(0, step)
	return nil
}

// placeHandicap takes the protocol's points where it has any, and otherwise spreads the stones evenly.
func (e *Engine) placeHandicap(_ context.Context, a []string) (string, error) {
	s := e.record.Surface
	stones, err := strconv.Atoi(a[0])
	switch {
	case err != nil:
		return "", errSyntax
	case len(e.record.Steps) > 0:
		return "", errStones
	case stones < 2 || stones > game.MostHandicap(s):
		return "", errHandicap
	}
	step := game.Start(s, stones).Steps[0]
	if points := game.StandardHandicap(s, stones, true); points != nil {
		step.SetUp = game.BlackStones(points)
	}
	e.record.Continue(0, step)
	return verticesOf(s, e.board().Stones(position.Black)), nil
}

// withTurn gives a colour the move, whoever's turn it was, and does something. If that fails, or
// makes no move, the game stays as it was.
func (e *Engine) withTurn(text string, act func(position.Color) (moved bool, err error)) error {
	color, err := parseColor(text)
	if err != nil {
		return err
	}
	before := len(e.record.Steps)
	if e.board().ToPlay != color {
		e.record.Continue(before, game.Step{Next: color})
	}
	moved, err := act(color)
	if moved && err == nil {
		e.undoes = append(e.undoes, before)
	} else {
		e.record.Steps = e.record.Steps[:before]
	}
	return err
}

func (e *Engine) play(p int) error {
	if e.record.Play(len(e.record.Steps), p) != nil {
		return errIllegal
	}
	return nil
}

func (e *Engine) playVertex(a []string) error {
	p, err := parseVertex(e.record.Surface, a[1])
	if err != nil {
		return err
	}
	return e.withTurn(a[0], func(position.Color) (bool, error) { return true, e.play(p) })
}

func (e *Engine) undo([]string) error {
	last := len(e.undoes) - 1
	if last < 0 {
		return errUndo
	}
	e.record.Steps, e.undoes = e.record.Steps[:e.undoes[last]], e.undoes[:last]
	return nil
}

func (e *Engine) request() api.ThinkRequest {
	r, s := e.think, e.record.Surface
	r.Width, r.Height, r.Game, r.Komi = s.Width, s.Height, e.record.Text(), e.record.Komi
	return r
}

func (e *Engine) generate(ctx context.Context, a []string) (text string, err error) {
	err = e.withTurn(a[0], func(color position.Color) (bool, error) {
		request := e.request()
		if allowed := e.allowed[color]; allowed > 0 && (request.Seconds == 0 || allowed < request.Seconds) {
			request.Seconds = min(allowed, api.MaxThinkSeconds)
		}
		reply, err := api.Think(ctx, request, nil)
		if text = "resign"; err != nil || reply.Decision == api.DecisionResign {
			return false, err
		}
		p := game.Pass
		if reply.Point != nil {
			p = *reply.Point
		}
		text = vertexOf(e.record.Surface, p)
		return true, e.play(p)
	})
	return text, err
}

func wholeNumbers(texts []string) (numbers []float64, err error) {
	for _, text := range texts {
		n, err := strconv.ParseUint(text, 10, 31)
		if err != nil {
			return nil, errSyntax
		}
		numbers = append(numbers, float64(n))
	}
	return numbers, nil
}

// perMove shares some seconds among some moves, or among those that are likely to come if that is 0.
func (e *Engine) perMove(seconds, moves float64) float64 {
	const spare, least = 0.8, 0.02
	if moves == 0 {
		moves = 10 + float64(len(e.board().Stones(position.Empty)))/2
	}
	return max(spare*seconds/moves, least)
}

func (e *Engine) setTime(a []string) error {
	n, err := wholeNumbers(a)
	switch {
	case err != nil:
		return err
	case n[1] > 0 && n[2] == 0: // no limit
		e.settings = 0
	case n[1] > 0:
		e.settings = e.perMove(n[1], n[2])
	default:
		e.settings = e.perMove(n[0], 0)
	}
	e.allowed = [3]float64{0, e.settings, e.settings}
	return nil
}

func (e *Engine) setTimeLeft(a []string) error {
	color, err := parseColor(a[0])
	n, other := wholeNumbers(a[1:])
	if err != nil || other != nil {
		return errSyntax
	}
	e.allowed[color] = e.perMove(n[0], n[1])
	return nil
}

func (e *Engine) dead(ctx context.Context) ([]int, error) {
	request := e.request()
	request.Playouts, request.Seconds = 4000, 0
	reply, err := api.Think(ctx, request, nil)
	return reply.Dead, err
}

func (e *Engine) finalScore(ctx context.Context, _ []string) (string, error) {
	dead, err := e.dead(ctx)
	score := e.board().Score(dead, e.record.Komi)
	if score.Leader() == position.Empty {
		return "0", err
	}
	return fmt.Sprintf("%c+%g", " BW"[score.Leader()], math.Abs(score.Lead)), err
}

// finalStatus has a line for each group. Stones in a seki are listed as alive.
func (e *Engine) finalStatus(ctx context.Context, a []string) (string, error) {
	if !slices.Contains([]string{"alive", "dead", "seki"}, a[0]) {
		return "", errSyntax
	}
	dead, err := e.dead(ctx)
	var lines []string
	for _, group := range e.board().Groups() {
		if isDead := slices.Contains(dead, group.Stones[0]); isDead && a[0] == "dead" || !isDead && a[0] == "alive" {
			lines = append(lines, verticesOf(e.record.Surface, group.Stones))
		}
	}
	return strings.Join(lines, "\n"), err
}
