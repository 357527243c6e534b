package main

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"goatlas/core/api"
)

// boardArguments name a board by a surface and size, or by a file with its graph.
type boardArguments struct {
	Surface string `arg:"" optional:"" help:"One of ${surfaces}."`
	Size    string `arg:"" optional:"" help:"Columns by rows, such as 9x13, or 9 for a square; or a range, such as 1..9, 2x1..1000 or 1..4x1..6."`
	Graph   string `placeholder:"FILE" help:"A graph in place of a surface and size: an edge or adjacency list, a matrix, graph6, DIMACS or DOT; - for standard input. graph6 and DOT may hold many."`

	text *string // the graph's, since standard input can be read only once
}

func (b boardArguments) check() error {
	switch {
	case b.Graph != "" && b.Surface != "":
		return errors.New("give a surface and a size, or --graph, but not both")
	case b.Graph == "" && b.Size == "":
		return errors.New("expected a surface and a size, such as disk 9x9, or --graph FILE")
	}
	return nil
}

// read gives the surface and size or the edge list, and leaves the other empty.
func (b *boardArguments) read(ctx context.Context) (board api.BoardRequest, edgeList string, err error) {
	if b.Graph != "" {
		edgeList, err = b.graphText(ctx)
		return board, edgeList, err
	}
	board, err = api.ParseBoard(api.ParseBoardRequest{Surface: b.Surface, Size: b.Size})
	return board, "", err
}

// graphText is empty for a surface.
func (b *boardArguments) graphText(ctx context.Context) (string, error) {
	if b.Graph == "" {
		return "", nil
	}
	if b.text == nil {
		data, err := readInput(ctx, b.Graph, "the edge list", api.MaxGraphBytes)
		if err != nil {
			return "", err
		}
		b.text = new(string(data))
	}
	return *b.text, nil
}

// boardRows begin a result: a surface's name and points or, if there are edges, a graph's points and edges.
func boardRows(board api.BoardRequest, points int, edges *int) []row {
	size := row{"points", grouped(strconv.Itoa(points))}
	if edges != nil {
		return []row{size, {"edges", grouped(strconv.Itoa(*edges))}}
	}
	return []row{{"board", fmt.Sprintf("%d×%d %s", board.Width, board.Height, board.Surface)}, size}
}
