// Package match plays games between two programs that speak the Go Text Protocol.
package match

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os/exec"
	"strconv"
	"strings"

	"goatlas/core/api"
	"goatlas/core/internal/gtp"
)

// Player is a running program.
type Player struct {
	commands io.WriteCloser
	answers  *bufio.Reader
	wait     func() error
}

// GNUGo starts the program at a path, with our rules.
func GNUGo(ctx context.Context, path string, level, seed int) (*Player, error) {
	command := exec.CommandContext(ctx, path, "--mode", "gtp", "--chinese-rules", "--positional-superko",
		"--level", strconv.Itoa(level), "--seed", strconv.Itoa(seed))
	commands, err := command.StdinPipe()
	if err != nil {
		return nil, err
	}
	answers, err := command.StdoutPipe()
	if err != nil {
		return nil, err
	}
	return &Player{commands, bufio.NewReader(answers), command.Wait}, command.Start()
}

// Ours starts our own engine, in this process.
func Ours(ctx context.Context, think api.ThinkRequest) (*Player, error) {
	engine, err := gtp.New(think, "")
	if err != nil {
		return nil, err
	}
	in, commands := io.Pipe()
	answers, out := io.Pipe()
	ended := make(chan error, 1)
	go func() {
		ended <- engine.Serve(ctx, in, out)
		in.Close()
		out.Close()
	}()
	return &Player{commands, bufio.NewReader(answers), func() error { return <-ended }}, nil
}

// Close ends the program.
func (p *Player) Close() error {
	p.commands.Close()
	return p.wait()
}

// Ask sends a command, and returns the answer.
func (p *Player) Ask(words ...any) (string, error) {
	if _, err := fmt.Fprintln(p.commands, words...); err != nil {
		return "", err
	}
	answer := ""
	for !strings.HasSuffix(answer, "\n\n") {
		line, err := p.answers.ReadString('\n')
		if err != nil {
			return "", fmt.Errorf("%v: %w", words, err)
		}
		answer += line
	}
	if answer = strings.TrimSpace(answer); !strings.HasPrefix(answer, "=") {
		return "", fmt.Errorf("%v: %s", words, answer)
	}
	return strings.TrimSpace(answer[1:]), nil
}

// Game is a finished game.
type Game struct {
	Moves  []string
	Result string // as in SGF, such as B+R or W+2.5
}

// Play plays one game on a square board. Unless one resigns, the judge, who is one of the two, counts it.
func Play(black, white, judge *Player, side int, komi float64) (game Game, err error) {
	players := [2]*Player{black, white}
	for _, p := range players {
		for _, command := range [][]any{{"boardsize", side}, {"clear_board"}, {"komi", komi}} {
			if _, err := p.Ask(command...); err != nil {
				return game, err
			}
		}
	}
	for turn, passes := 0, 0; passes < 2; turn = 1 - turn {
		if len(game.Moves) > 10*side*side {
			return game, fmt.Errorf("the game does not end: %v", game.Moves)
		}
		color := "BW"[turn : turn+1]
		move, err := players[turn].Ask("genmove", color)
		if err != nil {
			return game, err
		}
		if strings.EqualFold(move, "resign") {
			game.Result = "WB"[turn:turn+1] + "+R"
			return game, nil
		}
		if passes++; !strings.EqualFold(move, "pass") {
			passes = 0
		}
		game.Moves = append(game.Moves, move)
		if _, err := players[1-turn].Ask("play", color, move); err != nil {
			return game, err
		}
	}
	game.Result, err = judge.Ask("final_score")
	return game, err
}
