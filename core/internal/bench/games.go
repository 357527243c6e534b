//go:build unix

package main

import (
	"context"
	"fmt"
	"os"
	"regexp"
	"runtime"
	"sync/atomic"

	"goatlas/core/api"
	"goatlas/core/internal/game"
	"goatlas/core/internal/gtp/match"
	"goatlas/core/internal/surface"
	"goatlas/core/internal/work"
)

// entrant starts a program for one game.
type entrant func(ctx context.Context, kind surface.Kind, seed int) (*match.Player, error)

func ourEngine(level, playouts int) entrant {
	return func(ctx context.Context, kind surface.Kind, seed int) (*match.Player, error) {
		return match.Ours(ctx, api.ThinkRequest{Surface: string(kind), Level: level, Playouts: playouts, Seed: int64(seed), Threads: 1})
	}
}

func gnuGo(level int) entrant {
	return func(ctx context.Context, _ surface.Kind, seed int) (*match.Player, error) {
		return match.GNUGo(ctx, options.Gnugo, level, seed)
	}
}

// series is some games of our engine against a rival, with alternating colours.
type series struct {
	kind        surface.Kind
	side        int
	against     string
	ours, rival entrant
}

func allSeries() []series {
	playouts := options.Playouts
	all := []series{
		{surface.Disk, 9, "GNU Go", ourEngine(3, playouts), gnuGo(10)},
		{surface.Disk, 13, "GNU Go", ourEngine(3, playouts/2), gnuGo(10)}, // a playout takes twice as long
		{surface.Torus, 9, "a quarter of the playouts", ourEngine(3, playouts), ourEngine(3, playouts/4)},
		{surface.Disk, 9, "level 1, as level 2", ourEngine(2, 0), ourEngine(1, 0)},
	}
	for _, kind := range surface.Kinds { // these show whether the komi is fair
		all = append(all, series{kind, 9 - 2*(kind.Describe().Sheets-1), "itself, at level 2", ourEngine(2, 0), ourEngine(2, 0)})
	}
	return all
}

func benchGames(only *regexp.Regexp) error {
	for _, s := range allSeries() {
		name := fmt.Sprintf("games %s %dx%d against %s", s.kind, s.side, s.side, s.against)
		if options.Gnugo == "" || !only.MatchString(name) {
			continue
		}
		var wins, blackWins atomic.Int64
		err := work.Try(context.Background(), runtime.NumCPU(), options.Games, func(ctx context.Context, _, index int) error {
			ourColor := "BW"[index%2]
			winner, err := s.play(ctx, index+1, ourColor)
			if winner == ourColor {
				wins.Add(1)
			}
			if winner == 'B' {
				blackWins.Add(1)
			}
			return err
		})
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		fmt.Printf("%s: %d wins of %d; black won %d\n", name, wins.Load(), options.Games, blackWins.Load())
	}
	return nil
}

// rivalSeeds keeps the seeds of the two sides apart.
const rivalSeeds = 1000

// play has the rival count the game. The colours are 'B' and 'W'.
func (s series) play(ctx context.Context, number int, ourColor byte) (winner byte, err error) {
	board, err := surface.New(s.kind, s.side, s.side)
	if err != nil {
		return 0, err
	}
	ours, err := s.ours(ctx, s.kind, number)
	if err != nil {
		return 0, err
	}
	defer ours.Close()
	rival, err := s.rival(ctx, s.kind, rivalSeeds+number)
	if err != nil {
		return 0, err
	}
	defer rival.Close()
	black, white := ours, rival
	if ourColor == 'W' {
		black, white = rival, ours
	}
	played, err := match.Play(black, white, rival, s.side, game.FairKomi(board))
	fmt.Fprintf(os.Stderr, "game %d as %c: %s %v\n", number, ourColor, played.Result, played.Moves)
	if err != nil {
		return 0, err
	}
	return played.Result[0], nil
}
