package api

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"goatlas/core/internal/table"
	"goatlas/core/internal/work"
)

// TableFormat is a way to write several boards' results.
type TableFormat string

const (
	CSV   TableFormat = "csv"   // a line for each board, with all its values
	BFile TableFormat = "bfile" // an OEIS b-file: the side that varies and one value, on each line
	Grid  TableFormat = "grid"  // one value, in a column for each width and a line for each height, with tabs between
)

// TableRow is what a table has of one board. The reply of a count, an estimate or liberties is one, and so is a known board.
type TableRow struct {
	Surface         string   `json:"surface,omitempty"`
	Width           int      `json:"width,omitempty"`
	Height          int      `json:"height,omitempty"`
	Points          int      `json:"points,omitempty"`
	Edges           *int     `json:"edges,omitempty"`
	Legal           string   `json:"legal,omitempty"`
	Arrangements    string   `json:"arrangements,omitempty"`
	Share           *float64 `json:"share,omitempty"`
	Method          string   `json:"method,omitempty"`
	Symmetries      int      `json:"symmetries,omitempty"`
	Classes         string   `json:"classes,omitempty"`
	ClassesWithSwap string   `json:"classesWithSwap,omitempty"`
	ByStones        []string `json:"byStones,omitempty"`
	Liberties       *int     `json:"liberties,omitempty"`
	UpperBound      *int     `json:"upperBound,omitempty"`
	Proven          *bool    `json:"proven,omitempty"`
	Basis           string   `json:"basis,omitempty"`
	BestGroups      string   `json:"bestGroups,omitempty"`
	Low             *float64 `json:"low,omitempty"`
	High            *float64 `json:"high,omitempty"`
	Hits            *int64   `json:"hits,omitempty"`
	Samples         int64    `json:"samples,omitempty"`
	Seed            *int64   `json:"seed,omitempty"`
	Source          string   `json:"source,omitempty"` // where the values came from
}

// TableRequest asks for results to be written as text.
type TableRequest struct {
	Boards []TableRow  `json:"boards"`
	Format TableFormat `json:"format"`
	Column string      `json:"column,omitempty"` // the key of the one value; by default the first of bestGroups, classes, legal and liberties that the boards have
}

// TableReply is a file's contents.
type TableReply struct {
	Text string `json:"text"`
}

// Table writes the results for several boards as CSV, a b-file or a grid. Only proven values are terms of a b-file or cells of a grid.
func Table(request TableRequest) (TableReply, error) {
	var rows []table.Row
	for i, board := range request.Boards {
		if rows = append(rows, table.RowOf(board)); board.Surface == "" {
			rows[i]["graph"] = strconv.Itoa(i + 1)
		}
	}
	columns, column := table.Columns(rows...), request.Column
	for _, key := range []string{"bestGroups", "classes", "legal", "liberties"} {
		if slices.Contains(columns, key) {
			column = cmp.Or(column, key)
		}
	}
	switch {
	case !slices.Contains([]TableFormat{CSV, BFile, Grid}, request.Format):
		return TableReply{}, badInput("unknown format %.40q: choose one of csv, bfile, grid", request.Format)
	case len(rows) == 0:
		return TableReply{}, nil
	case request.Format == CSV:
		lines := []string{table.Heading(columns)}
		for _, row := range rows {
			lines = append(lines, row.CSV(columns))
		}
		return TableReply{strings.Join(lines, "")}, nil
	case !slices.Contains(columns, column):
		return TableReply{}, badInput("the boards have no column %.40q: they have %s", column, strings.Join(columns, ", "))
	case request.Format == Grid && slices.Contains(columns, "graph"):
		return TableReply{}, badInput("a grid is by width and height, which a graph does not have")
	case request.Format == Grid:
		return TableReply{table.Grid(rows, column)}, nil
	}
	text, err := table.BFile(rows, column)
	if _, unproven := errors.AsType[work.LimitError](err); unproven {
		return TableReply{}, tooLarge("%s", err)
	} else if err != nil {
		return TableReply{}, badInput("%s", err)
	}
	return TableReply{text}, nil
}
