package main

import (
	"context"
	"fmt"
	"strconv"

	"goatlas/core/api"
)

type recurrenceCommand struct {
	Surface  string  `arg:"" help:"One of ${surfaces}."`
	Width    int     `arg:"" help:"The number of columns."`
	MaxOrder int     `placeholder:"N" help:"Search to this order, at most 1000. Without it, boards too wide for an order of a few hundred are refused at once."`
	Format   *string `enum:"text,latex" placeholder:"text|latex" help:"Print only the two formulas, a line each."`
	resources
	dryRunFlag
}

func (c *recurrenceCommand) Run(ctx context.Context, out output) error {
	if c.Format != nil && out.json {
		return badInput("choose --format or --json, but not both: the JSON has both formats")
	}
	request := api.RecurrenceRequest{Surface: c.Surface, Width: c.Width, MaxOrder: c.MaxOrder, Memory: c.Memory, Threads: c.Threads}
	if c.DryRun {
		return out.printForecast(api.RecurrenceForecast(request))
	}
	reply, took, err := timed(ctx, "counting", api.Recurrence, api.RecurrenceForecast, request)
	if err != nil {
		return err
	}
	if c.Format != nil {
		formulas := map[string]api.Formulas{"text": reply.Text, "latex": reply.LaTeX}[*c.Format]
		_, err := fmt.Printf("%s\n%s\n", formulas.Recurrence, formulas.GeneratingFunction)
		return err
	}
	// The formulas come first, so that the summary is still on the screen after a long one.
	rows := []row{
		{"recurrence", reply.Text.Recurrence},
		{"generating function", reply.Text.GeneratingFunction},
		{"boards", fmt.Sprintf("%s, width %d, height n", reply.Surface, reply.Width)},
		{"order", strconv.Itoa(reply.Order)},
		{"checked", fmt.Sprintf("in whole numbers at heights %d to %d, with %d counts to spare", reply.From, reply.CheckedTo, reply.SpareTerms)},
	}
	return out.print(reply, append(append(rows, sequenceRows(reply.OEIS)...), took))
}
