// Package ranges runs one job on each of several boards: a surface at a range of sizes, or the
// graphs of a file. It forecasts the whole from a sample of the boards, and lets boards that differ
// in one side share a sweep.
package ranges

import (
	"goatlas/core/internal/graphfile"
	"goatlas/core/internal/surface"
)

// Boards is a list of boards.
type Boards struct {
	Kind   surface.Kind
	Sizes  Sizes
	Graphs []graphfile.Piece // nil for a surface
}

// Board is one of them: a surface and its size, or a graph's text.
type Board struct {
	Surface       string
	Width, Height int
	Graph         string
}

// Len is how many boards there are.
func (b *Boards) Len() int {
	if b.Graphs != nil {
		return len(b.Graphs)
	}
	return b.Sizes.length()
}

// At gives the board at an index.
func (b *Boards) At(i int) Board {
	if b.Graphs != nil {
		return Board{Graph: b.Graphs[i].Text()}
	}
	return b.placed(b.Sizes.place(i))
}

func (b *Boards) placed(line, side int) Board {
	width, height := b.Sizes.size(line, side)
	return Board{Surface: string(b.Kind), Width: width, Height: height}
}
