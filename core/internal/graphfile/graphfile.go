// Package graphfile reads a graph in the forms in which people hold one: edge and
// adjacency lists, Python's and Mathematica's brackets, an adjacency matrix, graph6,
// DIMACS and DOT. It tells the form from the text.
//
// It refuses whatever could mean two things, or warns of the reading that it chose,
// since a misread graph would still be counted, and wrongly.
package graphfile

import (
	"errors"
	"fmt"
	"iter"
	"strings"

	"goatlas/core/internal/graph"
)

// File is one graph as it was read.
type File struct {
	Graph   graph.Graph
	Names   []string // of the points, in order of first mention unless the format numbers them
	Warning string   // when the text may not say what was meant

	text, graph6 string // its part of the file; and for graph6 and its kin, its line without a header
}

// ErrEmpty refuses a text that names no point.
var ErrEmpty = errors.New("the edge list is empty: write one edge on each line, as the names of two points")

// ErrSeveral refuses a file of several graphs where one is wanted.
var ErrSeveral = errors.New("the file holds several graphs: give one at a time")

// LineError is a line that cannot be read.
type LineError struct {
	Line    int // from 1
	Text    string
	Problem string
}

func (e *LineError) Error() string {
	return fmt.Sprintf("cannot read line %d, %.40q: %s", e.Line, e.Text, e.Problem)
}

// Parse reads the bytes of a file that holds one graph. Its error is a
// work.LimitError past maxPoints, or for a graph too dense to count.
func Parse(data string, maxPoints int) (only File, err error) {
	for file, err := range All(data, maxPoints) {
		if err != nil {
			return File{}, err
		} else if only.Graph != nil {
			return File{}, ErrSeveral
		}
		only = file
	}
	return only, nil
}

// All yields each graph of a file, and ends at the first error. It yields at least
// once. Only graph6 and DOT can hold more than one graph.
func All(data string, maxPoints int) iter.Seq2[File, error] {
	return func(yield func(File, error) bool) {
		text := tidy(Text(data))
		read := formatOf(text)
		for from := 0; ; {
			b := &builder{text: text, maxPoints: maxPoints}
			next := read(b, from)
			file, err := b.finish()
			file.text, from = text[from:next], next
			if !yield(file, err) || err != nil || from == len(text) {
				return
			}
		}
	}
}

// A format reads the graph that starts at a byte of the builder's text. It returns
// where the next graph starts, or the text's length.
type format func(b *builder, from int) (next int)

func formatOf(text string) format {
	switch {
	case isGraph6(text):
		return readGraph6
	case isDOT(text):
		return readDOT
	}
	return func(b *builder, _ int) int {
		if name := foreignFormat(text); name != "" {
			b.refuseFormat(name)
		} else if isDIMACS(text) {
			readDIMACS(b)
		} else {
			readTyped(b)
		}
		return len(text)
	}
}

// readTyped tells the forms that have no mark of their own by their first line.
func readTyped(b *builder) {
	trial := &builder{text: b.text}
	first := trial.lines().line(nil, 8)
	switch {
	case isNested(trial, first):
		readNested(b)
	case isAdjacency(first):
		readAdjacency(b)
	case isMatrixRow(first):
		readMatrixLines(b)
	default:
		readEdgeLines(b, first)
	}
	likeEdge := func(name string) bool { return strings.ContainsAny(strings.TrimPrefix(name, "-"), "-–,") }
	if len(b.names) == 2 && likeEdge(b.names[0]) && likeEdge(b.names[1]) {
		b.warn("this is read as one edge, between %.40q and %.40q: if those are edges, write each on a line as two names", b.names[0], b.names[1])
	}
}

// foreignFormat names a format that is recognised but not read.
func foreignFormat(text string) string {
	head := strings.ToLower(strings.Join(strings.Fields(text[:min(len(text), 2000)]), " "))
	begins := func(mark string) bool { return strings.HasPrefix(head, mark) }
	switch {
	case begins("<") && strings.Contains(head, "<graphml"):
		return "GraphML"
	case begins("<") && strings.Contains(head, "<gexf"):
		return "GEXF"
	case begins("<?xml"):
		return "XML"
	case begins("%%matrixmarket"):
		return "Matrix Market"
	case strings.Contains(head, "*vertices "):
		return "Pajek"
	case strings.Contains(head, "leda.graph"):
		return "LEDA"
	case strings.Contains(head, "graph [ ") && strings.Contains(head, " node ["):
		return "GML"
	case begins("graph 1, order "):
		return "the output of nauty's showg"
	case begins(">>planar_code"):
		return "planar code"
	case begins("pk\x03\x04"), begins("\x1f\u008b"):
		return "a compressed file or a spreadsheet"
	}
	return ""
}
