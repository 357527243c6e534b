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
	"goatlas/core/internal/gtp/match"
	"goatlas/core/internal/work"
)

// series is some games of our engine against a rival, with alternating colours.
type series struct {
	name, surface  string
	side, playouts int
	rival          func(ctx context.Context, seed int) (*match.Player, error)
}

func benchGames(only *regexp.Regexp) error {
	gnuGo := func(ctx context.Context, seed int) (*match.Player, error) {
		return match.GNUGo(ctx, options.Gnugo, 10, seed)
	}
	quarter := func(ctx context.Context, seed int) (*match.Player, error) {
		return match.Ours(ctx, api.ThinkRequest{Surface: "torus", Playouts: options.Playouts / 4, Seed: int64(-seed), Threads: 1})
	}
	for _, s := range []series{
		{"games disk 9x9 against GNU Go", "disk", 9, options.Playouts, gnuGo},
		{"games disk 13x13 against GNU Go", "disk", 13, options.Playouts / 2, gnuGo}, // a playout takes twice as long
		{"games torus 9x9 against a quarter of the playouts", "torus", 9, options.Playouts, quarter},
	} {
		if options.Gnugo == "" || !only.MatchString(s.name) {
			continue
		}
		var wins atomic.Int64
		err := work.Try(context.Background(), runtime.NumCPU(), options.Games, func(ctx context.Context, _, number int) error {
			won, err := s.play(ctx, number+1)
			if won {
				wins.Add(1)
			}
			return err
		})
		if err != nil {
			return fmt.Errorf("%s: %w", s.name, err)
		}
		fmt.Printf("%s, at %d playouts: %d wins of %d\n", s.name, s.playouts, wins.Load(), options.Games)
	}
	return nil
}

// play has the rival count the game.
func (s series) play(ctx context.Context, number int) (won bool, err error) {
	ours, err := match.Ours(ctx, api.ThinkRequest{Surface: s.surface, Playouts: s.playouts, Seed: int64(number), Threads: 1})
	if err != nil {
		return false, err
	}
	defer ours.Close()
	rival, err := s.rival(ctx, number)
	if err != nil {
		return false, err
	}
	defer rival.Close()
	black, white, ourColor := ours, rival, byte('B')
	if number%2 == 0 {
		black, white, ourColor = rival, ours, 'W'
	}
	game, err := match.Play(black, white, rival, s.side, 7.5)
	fmt.Fprintf(os.Stderr, "game %d as %c: %s %v\n", number, ourColor, game.Result, game.Moves)
	return err == nil && game.Result[0] == ourColor, err
}
