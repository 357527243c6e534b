package main

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"goatlas/core/api"
)

type growthCommand struct {
	Surface string `arg:"" help:"One of ${surfaces}."`
	Width   int    `arg:"" help:"The number of columns."`
	Heights int    `placeholder:"N" help:"List the exact count of every height, to N or until the ratio settles."`
	resources
	dryRunFlag
}

func (c *growthCommand) Run(ctx context.Context, out output) error {
	request := api.GrowthRequest{Surface: c.Surface, Width: c.Width, Heights: c.Heights, Memory: c.Memory, Threads: c.Threads}
	if c.DryRun {
		return out.printForecast(api.GrowthForecast(request))
	}
	reply, err := withProgress(ctx, "counting", api.Growth, api.GrowthForecast, request)
	if err != nil {
		return err
	}
	rows := []row{
		{"boards", fmt.Sprintf("%s, width %d", reply.Surface, reply.Width)},
		{"per row", fmt.Sprintf("%#.12g", reply.PerRow)},
		{"per point", fmt.Sprintf("%#.12g", reply.PerPoint)},
		{"share factor", fmt.Sprintf("%#.12g", reply.ShareFactor)},
		{"settled", fmt.Sprintf("to a relative %.0e by height %d", reply.RelativeError, reply.Heights[len(reply.Heights)-1].Height)},
	}
	if reply.Period > 1 {
		rows = append(rows, row{"ratio", "the square root of that over two rows, as odd and even heights differ"})
	}
	if reply.Text != nil {
		rule, _, _ := strings.Cut(reply.Text.Recurrence, " for ") // it holds wherever its terms exist
		rows = append(rows, row{"recurrence", strings.ReplaceAll(rule, "*", "")}, row{"generating function", reply.Text.GeneratingFunction})
	} else {
		rows = append(rows, row{"recurrence", fmt.Sprintf("not sought here: see goatlas recurrence %s %d", reply.Surface, reply.Width)})
	}
	rows = append(rows, sequenceRows(reply.OEIS)...)
	for _, at := range reply.Heights {
		if c.Heights > 0 {
			rows = append(rows, row{"height " + strconv.Itoa(at.Height), grouped(at.Legal)})
		}
	}
	return out.print(reply, rows)
}
