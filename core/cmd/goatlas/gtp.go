package main

import (
	"context"
	"os"

	"goatlas/core/api"
	"goatlas/core/internal/gtp"
)

type gtpCommand struct {
	Surface  string  `default:"disk" help:"One of ${surfaces}."`
	Seconds  float64 `placeholder:"T" help:"Think this long about each move."`
	Playouts int     `placeholder:"N" help:"Try out up to this many games for each move; 30000 if no time is given."`
	Seed     int64   `placeholder:"S" help:"With a number of playouts, the same seed gives the same moves."`
	Threads  int     `placeholder:"N" help:"How many threads to use. By default one for each core."`
}

func (c *gtpCommand) Run(ctx context.Context) error {
	engine, err := gtp.New(api.ThinkRequest{Surface: c.Surface, Seconds: c.Seconds, Playouts: c.Playouts, Seed: c.Seed, Threads: c.Threads}, version)
	if err != nil {
		return err
	}
	return engine.Serve(ctx, os.Stdin, os.Stdout)
}
