// Command goatlas explores the combinatorics of the Go board on eight surfaces.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"strings"

	"github.com/alecthomas/kong"

	"goatlas/core/api"
)

// Exit statuses.
const (
	exitFailed   = 1
	exitBadInput = 2
	exitTooLarge = 3
)

type commands struct {
	JSON    bool             `help:"Print one JSON object."`
	Version kong.VersionFlag `help:"Print the version, and the commit if it is known."`

	Count       countCommand       `cmd:"" help:"Count the legal positions of a board exactly."`
	Combine     combineCommand     `cmd:"" help:"Join the parts of a count."`
	Estimate    estimateCommand    `cmd:"" help:"Estimate the share of legal positions, on a board of any size."`
	Extrapolate extrapolateCommand `cmd:"" help:"Give the share of a large board at once, from a law fitted to exact counts."`
	Growth      growthCommand      `cmd:"" help:"Find the factor by which one more row multiplies the count."`
	GTP         gtpCommand         `cmd:"" name:"gtp" help:"Play Go on any surface, by the Go Text Protocol on standard input and output."`
	Inspect     inspectCommand     `cmd:"" help:"Describe the groups, loops and score of an SGF file or a text diagram."`
	Known       knownCommand       `cmd:"" help:"Look up costly counts that were made earlier or published."`
	Lattice     latticeCommand     `cmd:"" help:"Write a honeycomb, square, triangular or king lattice, for the --graph of other commands."`
	Liberties   libertiesCommand   `cmd:"" help:"Find the group with the most liberties on an empty board."`
	Limit       limitCommand       `cmd:"" help:"Fit the growth of very wide disks, and extrapolate to 19×19."`
	Paper       paperCommand       `cmd:"" help:"Recompute the tables of Paper 945, beside the printed figures."`
	Recurrence  recurrenceCommand  `cmd:"" help:"Find the linear recurrence and the generating function of the counts of one width."`
}

func main() {
	ctx := untilSignal()
	if err := run(ctx, os.Args[1:]); err != nil {
		if errors.Is(err, context.Canceled) {
			err = context.Cause(ctx)
		}
		status, message := explain(err)
		fmt.Fprintln(os.Stderr, "goatlas:", message)
		os.Exit(status)
	}
}

func run(ctx context.Context, args []string) error {
	surfaces, err := api.Surfaces()
	if err != nil {
		return err
	}
	var names []string
	for _, surface := range surfaces.Surfaces {
		names = append(names, surface.Name)
	}
	build, _ := debug.ReadBuildInfo()
	var cli commands
	parser := kong.Must(&cli,
		kong.Name("goatlas"),
		kong.Description("The combinatorics of the Go board on eight surfaces."),
		kong.Vars{"surfaces": strings.Join(names, ", "), "version": versionLine(build)},
		kong.BindTo(ctx, (*context.Context)(nil)),
	)
	command, err := parser.Parse(args)
	if err != nil {
		return badInput("%s\nRun goatlas --help for the usage.", err)
	}
	return command.Run(output{json: cli.JSON})
}

func badInput(format string, args ...any) error {
	return &api.Error{Code: api.BadInput, Message: fmt.Sprintf(format, args...)}
}

func explain(err error) (status int, message string) {
	refusal, refused := errors.AsType[*api.Error](err)
	signal, signalled := errors.AsType[stopped](err)
	switch {
	case signalled:
		return signal.status, err.Error()
	case !refused:
		return exitFailed, err.Error()
	case refusal.Code == api.TooLarge:
		return exitTooLarge, err.Error()
	default:
		return exitBadInput, err.Error()
	}
}
