package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strconv"
	"text/tabwriter"

	"goatlas/core/api"
)

type countCommand struct {
	boardArguments
	ByStones bool       `help:"Also count each number of stones apart."`
	Symmetry bool       `help:"Also count the positions up to the board's symmetries, with and without the colour swap."`
	Method   api.Method `default:"auto" help:"One of auto, exhaustive, rows (disks only), transfer."`
	Part     *partOf    `placeholder:"K/N" help:"Count only the Kth of N independent parts, for goatlas combine."`
	Out      string     `placeholder:"FOLDER" help:"With --part: keep the part in this folder, unless it is there already, in place of printing it."`
	resources
	tableFlags
	dryRunFlag
}

// Validate is called by the parser.
func (c *countCommand) Validate() error {
	if c.Out != "" && c.Part == nil {
		return errors.New("--out keeps a part, so it needs --part K/N")
	}
	if c.Symmetry && c.Part != nil {
		return errors.New("a count up to symmetry is not split into parts: leave out --symmetry or --part")
	}
	return c.check()
}

func (c *countCommand) request(board api.BoardRequest, edgeList string) api.CountRequest {
	return api.CountRequest{
		Surface: board.Surface, Width: board.Width, Height: board.Height, Graph: edgeList,
		Method: c.Method, ByStones: c.ByStones, Memory: c.Memory, Threads: c.Threads, Symmetry: c.Symmetry,
	}
}

func (c *countCommand) Run(ctx context.Context, out output) error {
	if several, err := c.several(ctx, c.tableFlags); err != nil {
		return err
	} else if several != nil && c.Part != nil {
		return badInput("--part splits the count of one board, and takes no range, --format or file of several graphs")
	} else if several != nil {
		return c.rangeCall().print(ctx, out, several, c.DryRun)
	}
	board, edgeList, err := c.read(ctx)
	if err != nil {
		return err
	}
	if c.Part != nil {
		return c.countPart(ctx, out, api.CountPartRequest{
			Surface: board.Surface, Width: board.Width, Height: board.Height, Graph: edgeList,
			Method: c.Method, ByStones: c.ByStones, Memory: c.Memory, Threads: c.Threads, Part: c.Part.part, Parts: c.Part.parts,
		})
	}
	request := c.request(board, edgeList)
	if c.DryRun {
		return out.printForecast(api.Forecast(request))
	}
	reply, took, err := timed(ctx, "counting", api.Count, api.Forecast, request)
	if err != nil {
		return suggestEstimate(err, board)
	}
	if edgeList != "" {
		reply.OEIS = legalSequences(edgeList)
	}
	return out.printCount(reply, took)
}

func (o output) printCount(reply api.CountReply, last row) error {
	warn(reply.Warning)
	board := api.BoardRequest{Surface: reply.Surface, Width: reply.Width, Height: reply.Height}
	rows := append(boardRows(board, reply.Points, reply.Edges),
		row{"legal", grouped(reply.Legal)},
		row{"arrangements", grouped(reply.Arrangements)},
		row{"share", fmt.Sprintf("%.6g", reply.Share)},
	)
	if reply.Symmetries > 0 {
		rows = append(rows,
			row{"symmetries", grouped(strconv.Itoa(reply.Symmetries))},
			row{"classes", grouped(reply.Classes)},
			row{"with swap", grouped(reply.ClassesWithSwap)},
		)
	}
	rows = append(rows, row{"method", string(reply.Method)})
	if reply.States > 0 {
		rows = append(rows, row{"states", grouped(strconv.Itoa(reply.States))})
	}
	rows = append(rows, sequenceRows(reply.OEIS)...)
	if err := o.print(reply, append(rows, last)); err != nil || o.json || len(reply.ByStones) == 0 {
		return err
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 0, ' ', tabwriter.AlignRight)
	fmt.Fprint(table, "\nstones\t  legal\t  arrangements\t  share\n")
	for stones, legal := range reply.ByStones {
		fmt.Fprintf(table, "%d\t  %s\t  %s\t  %.6g\n", stones, grouped(legal), grouped(reply.ArrangementsByStones[stones]), reply.ShareByStones[stones])
	}
	return table.Flush()
}
