package graphfile

import (
	"fmt"
	"strings"

	"goatlas/core/internal/work"
)

// Piece is one graph of a file that has been read without fault.
type Piece struct {
	Points, Edges int
	Graph6        string // its line without any header, if it is graph6, sparse6 or digraph6

	text string
	sure bool // that the line is graph6, since another line of its file can be nothing else
}

// Text is a file that holds this graph alone.
func (p Piece) Text() string {
	if p.sure {
		return ">>graph6<<" + p.Graph6
	}
	return p.text
}

// Split cuts a file into its graphs, of which there is at least one. It keeps only their
// texts, which take far less memory than they do.
func Split(data string, maxPoints, maxGraphs int) (pieces []Piece, err error) {
	sure := false
	for file, err := range All(data, maxPoints) {
		if err != nil {
			return nil, err
		} else if len(pieces) == maxGraphs {
			return nil, work.LimitError(fmt.Sprintf("a file can hold at most %d graphs", maxGraphs))
		}
		pieces = append(pieces, Piece{Points: len(file.Graph), Edges: file.Graph.Links(), Graph6: file.graph6, text: file.text})
		sure = sure || file.graph6 != "" && !strings.Contains(file.Warning, mayBeAnEdge)
	}
	for i := range pieces {
		pieces[i].sure = sure
	}
	if len(pieces) == 1 {
		pieces[0].text, pieces[0].sure = data, false // whose lines a warning may name
	}
	return pieces, nil
}
