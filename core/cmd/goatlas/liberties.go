package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"goatlas/core/api"
)

type libertiesCommand struct {
	boardArguments
	Search      bool    `help:"Prove the answer by exact search, without the disk's formula."`
	Seed        int64   `placeholder:"S" help:"The same seed and steps give the same group. By default 0."`
	Steps       *amount `placeholder:"N" help:"Run the local search for this many steps, such as 1e8, and no exact search unless --search or --count asks."`
	Count       bool    `help:"Also count the best groups: the smallest connected dominating sets."`
	SecondOrder bool    `help:"With --count: take the points in a different order, as a check."`
	resources
	tableFlags
	dryRunFlag
}

var basisWords = map[api.Basis]string{
	api.Searched:   "proven here by exact search",
	api.MeetsBound: "proven here: the group meets the upper bound",
	api.Hospel:     "proven by Ton Hospel (OEIS A320666)",
	api.Conjectured: "not proven: a lower bound by formula, conjectured to be the best (OEIS A320666). " +
		"The abstract of a preprint by Goto and Kobayashi (arXiv:2109.14108, 2021) says that it settles the connected domination number of every grid",
	api.BestFound: "not proven: the best found by local search",
}

// Validate is called by the parser.
func (c *libertiesCommand) Validate() error { return c.check() }

func (c *libertiesCommand) request(board api.BoardRequest, edgeList string) api.LibertiesRequest {
	return api.LibertiesRequest{
		Surface: board.Surface, Width: board.Width, Height: board.Height, Graph: edgeList,
		Search: c.Search, Seed: c.Seed, Steps: (*int64)(c.Steps), Memory: c.Memory, Threads: c.Threads,
		Count: c.Count, SecondOrder: c.SecondOrder,
	}
}

func (c *libertiesCommand) Run(ctx context.Context, out output) error {
	if several, err := c.several(ctx, c.tableFlags); err != nil {
		return err
	} else if several != nil {
		return c.rangeCall().print(ctx, out, several, c.DryRun)
	}
	board, edgeList, err := c.read(ctx)
	if c.Graph == "" { // this command has tighter limits, which api.Liberties names
		board.Surface = c.Surface
		board.Width, board.Height, err = api.ParseSize(c.Size)
	}
	if err != nil {
		return err
	}
	request := c.request(board, edgeList)
	if c.DryRun {
		return out.printForecast(api.LibertiesForecast(request))
	}
	reply, took, err := timed(ctx, "searching", api.Liberties, api.LibertiesForecast, request)
	if errors.Is(err, api.ErrOverBudget) {
		return fmt.Errorf("%w\nFor the best known group and an upper bound, leave out --search and --count", err)
	} else if err != nil {
		return err
	}
	return out.printLiberties(reply, took)
}

func (o output) printLiberties(reply api.LibertiesReply, last row) error {
	warn(reply.Warning)
	rows := boardRows(api.BoardRequest{Surface: reply.Surface, Width: reply.Width, Height: reply.Height}, reply.Points, reply.Edges)
	if reply.Edges != nil {
		rows = append(rows, row{"group", listOfNames(reply.StoneNames)})
	} else if !o.json {
		diagram, err := api.DrawLiberties(reply)
		if err != nil {
			return err
		}
		fmt.Println(diagram)
	}
	rows = append(rows,
		row{"stones", grouped(strconv.Itoa(reply.Points - reply.Liberties))},
		row{"liberties", grouped(strconv.Itoa(reply.Liberties))},
		row{"upper bound", grouped(strconv.Itoa(reply.UpperBound))},
		row{"status", basisWords[reply.Basis]},
	)
	if reply.BestGroups != "" {
		rows = append(rows, row{"best groups", grouped(reply.BestGroups)})
	}
	rows = append(rows, sequenceRows(reply.OEIS)...)
	return o.print(reply, append(rows, last))
}

// listOfNames quotes the names that a space would not set apart, or that a terminal would not show.
func listOfNames(names []string) string {
	words := slices.Clone(names)
	for i, name := range names {
		if quoted := strconv.Quote(name); name == "" || strings.Contains(name, " ") || quoted != `"`+name+`"` {
			words[i] = quoted
		}
	}
	return strings.Join(words, " ")
}
