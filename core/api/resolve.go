package api

import (
	"errors"
	"fmt"

	"goatlas/core/internal/graph"
	"goatlas/core/internal/graphfile"
	"goatlas/core/internal/surface"
	"goatlas/core/internal/work"
)

// MaxGraphBytes limits the size of a graph's text.
const MaxGraphBytes = 10_000_000

// resolvedBoard is the board that a request names, by a surface and size or by an edge list.
type resolvedBoard struct {
	graph   graph.Graph
	surface *surface.Surface // nil for an edge list
	warning string           // when a graph's text may not say what was meant
	names   []string         // of a graph's points
}

// resolveBoard builds a request's board. A request with none of the four keys has an empty edge list.
func resolveBoard(name string, width, height int, edgeList string) (resolvedBoard, error) {
	switch {
	case name != "" && edgeList != "":
		return resolvedBoard{}, badInput("give a surface and its size, or a graph, but not both")
	case edgeList != "" || name == "" && width == 0 && height == 0:
		file, err := parseGraph(edgeList)
		return resolvedBoard{graph: file.Graph, warning: file.Warning, names: file.Names}, err
	}
	s, err := buildSurface(name, width, height)
	if err != nil {
		return resolvedBoard{}, err
	}
	return resolvedBoard{graph: s.Graph, surface: s}, nil
}

func parseGraph(text string) (graphfile.File, error) {
	if err := checkGraphSize(len(text)); err != nil {
		return graphfile.File{}, err
	}
	file, err := graphfile.Parse(text, MaxPoints)
	return file, graphRefusal(err)
}

// graphRefusal gives an error from reading a graph its code.
func graphRefusal(err error) error {
	if _, pastLimit := errors.AsType[work.LimitError](err); pastLimit {
		return tooLarge("%s", err)
	} else if err != nil {
		return badInput("%s", err)
	}
	return nil
}

func checkGraphSize(bytes int) error {
	if bytes > MaxGraphBytes {
		return tooLarge("a graph's text can be at most %d MB", MaxGraphBytes/1_000_000)
	}
	return nil
}

// String names the board in a refusal.
func (b resolvedBoard) String() string {
	if s := b.surface; s != nil {
		return fmt.Sprintf("the %d×%d %s", s.Width, s.Height, s.Kind.Noun())
	}
	return fmt.Sprintf("this graph of %d points", len(b.graph))
}
