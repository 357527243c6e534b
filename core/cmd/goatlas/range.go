package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"goatlas/core/api"
	"goatlas/core/internal/table"
)

// tableFlags belong to every command that takes several boards.
type tableFlags struct {
	Format string `placeholder:"csv|bfile" help:"Write a line for each board: as CSV, or as an OEIS b-file."`
	Column string `placeholder:"KEY" help:"With --format bfile: the JSON key of the value to write, such as classesWithSwap."`
}

// severalBoards is a range of sizes or a file of several graphs, or one board that is wanted as a table.
type severalBoards struct {
	request api.RangeRequest
	api.RangeReply
	tableFlags
}

// several gives nil if the arguments name one board, which is to be printed in the usual way.
func (b *boardArguments) several(ctx context.Context, flags tableFlags) (*severalBoards, error) {
	asTable := flags != tableFlags{} || strings.Contains(b.Size, "..")
	if b.Graph == "" && !asTable {
		return nil, nil
	}
	graphs, err := b.graphText(ctx)
	if err != nil {
		return nil, err
	}
	request := api.RangeRequest{Surface: b.Surface, Range: b.Size, Graph: graphs}
	reply, err := api.ReadRange(request)
	if err != nil || reply.Boards == 1 && !asTable {
		return nil, err
	}
	return &severalBoards{request, reply, flags}, nil
}

// rangeCall is what a command does with several boards.
type rangeCall[Request, Reply any] struct {
	label    string // on the progress bar
	options  Request
	run      func(context.Context, api.RangeRequest, Request, func(Reply) error, func(api.Progress)) error
	forecast func(api.RangeRequest, Request) (api.ForecastReply, error)
	warning  func(Reply) string
	shown    []string // the keys in the table for people
	value    string   // the one of those that was asked for
	terms    []string // the keys that a b-file can have
}

// print writes each board's row as it comes. The rows that were finished stay, however the call ends.
func (c rangeCall[Request, Reply]) print(ctx context.Context, out output, boards *severalBoards, dryRun bool) error {
	printer, err := c.printer(out, boards)
	if err != nil {
		return err
	}
	forecast := func() (api.ForecastReply, error) { return c.forecast(boards.request, c.options) }
	if dryRun {
		return out.printForecast(interruptible(ctx, forecast)) // a long range takes seconds to forecast
	}
	onProgress, clearProgress := follow(c.label, forecast)
	printed, warned := 0, map[string]bool{}
	err = c.run(ctx, boards.request, c.options, func(reply Reply) error {
		clearProgress()
		row := table.RowOf(reply)
		if boards.Index == "graph" {
			row["graph"] = strconv.Itoa(printed + 1)
		}
		if boards.Graph6 != nil {
			row["graph6"] = boards.Graph6[printed]
		}
		if warning := c.warning(reply); !warned[warning] {
			warned[warning] = true
			warn(warning)
		}
		printed++
		return printer.print(reply, row)
	}, onProgress)
	clearProgress()
	if refusal, refused := errors.AsType[*api.Error](err); refused && refusal.Code == api.BadInput && printed == 0 {
		return err
	}
	if errors.Is(err, api.ErrOverBudget) {
		err = fmt.Errorf("%w\nThe option --memory sets the budget", err)
	}
	return errors.Join(err, printer.end(err == nil))
}

func (c rangeCall[Request, Reply]) printer(out output, boards *severalBoards) (rowPrinter, error) {
	switch format := api.TableFormat(strings.ReplaceAll(strings.ToLower(boards.Format), "-", "")); {
	case format != "" && format != api.CSV && format != api.BFile:
		return nil, badInput("unknown format %.40q: choose csv or bfile", boards.Format)
	case format != "" && out.json:
		return nil, badInput("give --json or --format, but not both")
	case format == api.BFile:
		return c.bFilePrinter(boards)
	case boards.Column != "":
		return nil, badInput("--column chooses the value in a b-file, so it needs --format bfile")
	case format == api.CSV:
		return new(csvPrinter), nil
	case out.json:
		return new(jsonPrinter), nil
	}
	return newPlainPrinter(boards, c.shown, c.value), nil
}

func (c rangeCall[Request, Reply]) bFilePrinter(boards *severalBoards) (rowPrinter, error) {
	column := cmp.Or(boards.Column, c.value)
	term := slices.IndexFunc(c.terms, func(key string) bool { return strings.EqualFold(key, strings.ReplaceAll(column, "-", "")) })
	switch {
	case len(c.terms) == 0:
		return nil, badInput("a b-file has one exact whole number for each board, and this job does not give one: use --format csv")
	case term < 0:
		return nil, badInput("with these options a b-file has no column %.40q: choose one of %s", column, strings.Join(c.terms, ", "))
	case boards.Index == "":
		return nil, badInput("a b-file needs just one side that varies, as in 1..9 or 2x1..1000, and %.40q is not so: use --format csv for a whole table", boards.request.Range)
	}
	return bFilePrinter{boards.Index, c.terms[term]}, nil
}
