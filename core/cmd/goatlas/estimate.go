package main

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"goatlas/core/api"
)

type estimateCommand struct {
	boardArguments
	Samples *amount `placeholder:"N" help:"How many random boards to try, such as 50000 or 1e8. By default a million."`
	Seed    int64   `placeholder:"S" help:"The same seed and samples give the same answer. By default 0."`
	Threads int     `placeholder:"N" help:"How many threads to use. By default one for each core."`
	tableFlags
	dryRunFlag
}

// amount is a whole number that may be written as 1e8. It saturates, so that
// a huge one is too large and not malformed.
type amount int64

func (a *amount) UnmarshalText(text []byte) error {
	value, err := strconv.ParseFloat(string(text), 64)
	value = max(-1<<62, min(value, 1<<62))
	if err != nil && !errors.Is(err, strconv.ErrRange) || value != float64(int64(value)) {
		return fmt.Errorf("cannot read %.40q as a whole number", text)
	}
	*a = amount(value)
	return nil
}

// Validate is called by the parser.
func (c *estimateCommand) Validate() error { return c.check() }

func (c *estimateCommand) request(board api.BoardRequest, graph string) api.EstimateRequest {
	return api.EstimateRequest{
		Surface: board.Surface, Width: board.Width, Height: board.Height, Graph: graph,
		Samples: (*int64)(c.Samples), Seed: c.Seed, Threads: c.Threads,
	}
}

func (c *estimateCommand) Run(ctx context.Context, out output) error {
	if several, err := c.several(ctx, c.tableFlags); err != nil {
		return err
	} else if several != nil {
		return c.rangeCall().print(ctx, out, several, c.DryRun)
	}
	board, graph, err := c.read(ctx)
	if err != nil {
		return err
	}
	request := c.request(board, graph)
	if c.DryRun {
		return out.printForecast(api.EstimateForecast(request))
	}
	reply, took, err := timed(ctx, "sampling", api.Estimate, api.EstimateForecast, request)
	if err != nil {
		return err
	}

	share := fmt.Sprintf("about %.5g", reply.Share)
	if reply.Hits == 0 {
		share = fmt.Sprintf("below %.3g, since no sample was legal", reply.High)
	}
	warn(reply.Warning)
	return out.print(reply, append(boardRows(board, reply.Points, reply.Edges), []row{
		{"share", share},
		{"95% interval", fmt.Sprintf("%.5g to %.5g", reply.Low, reply.High)},
		{"samples", grouped(strconv.FormatInt(reply.Samples, 10))},
		{"legal samples", grouped(strconv.FormatInt(reply.Hits, 10))},
		{"seed", strconv.FormatInt(reply.Seed, 10)},
		took,
	}...))
}

// suggestEstimate adds the ways on to the refusal of a count that is too large.
func suggestEstimate(err error, board api.BoardRequest) error {
	if refusal, refused := errors.AsType[*api.Error](err); !refused || refusal.Code != api.TooLarge {
		return err
	}
	if board.Surface == "" {
		if errors.Is(err, api.ErrOverBudget) { // a graph past any other limit has no estimate either
			err = fmt.Errorf("%w\nFor an estimate of the share, give the same --graph to goatlas estimate", err)
		}
		return err
	}
	suggest := func(what, command string) {
		err = fmt.Errorf("%w\nFor %s, run: goatlas %s %s %dx%d", err, what, command, board.Surface, board.Width, board.Height)
	}
	if known, _ := api.Known(api.KnownRequest(board)); len(known.Boards) > 0 {
		suggest("the total that was counted earlier", "known")
	}
	if _, refused := api.Extrapolate(board); refused == nil {
		suggest("the share by the law of large boards", "extrapolate")
	}
	suggest("an estimate of the share", "estimate")
	return err
}
