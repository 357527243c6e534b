// Package liberties finds the group with the most liberties on an empty board.
//
// A point that is neither a stone nor a liberty is unreached. While there is
// one, some liberty lies next to one, and a stone there loses one liberty and
// gains at least one. So some best group reaches every point, and the task is
// to find the fewest connected stones that do: a smallest connected dominating
// set.
//
//	. . . . . .
//	X X X X X X
//	. X . . X .     10 stones, 14 liberties
//	. X . . X .
//
// Disks have a formula and a pattern that reaches it. Any board has an upper
// bound and a local search. Package exact proves the best by search.
package liberties

import (
	"goatlas/core/internal/graph"
	"goatlas/core/internal/position"
	"goatlas/core/internal/surface"
)

// Board is a connected graph, with the surface that it is drawn on if it has one.
type Board struct {
	Graph   graph.Graph
	Surface *surface.Surface
}

// BoardOf is the board of a surface.
func BoardOf(s *surface.Surface) Board { return Board{s.Graph, s} }

// IsDisk reports whether the board was asked for as a disk, and so has a formula.
func (b Board) IsDisk() bool { return b.Surface != nil && b.Surface.Kind == surface.Disk }

// Check puts black stones on an empty board and counts their liberties by the
// rules alone. It reports whether they are one group that reaches every point.
func Check(g graph.Graph, stones []int) (pos position.Position, liberties int, ok bool) {
	pos = position.New(g)
	for _, p := range stones {
		pos.Colors[p] = position.Black
	}
	groups := pos.Groups()
	if len(groups) != 1 {
		return pos, 0, false
	}
	liberties = len(groups[0].Liberties)
	return pos, liberties, len(groups[0].Stones) == len(stones) && len(stones)+liberties == len(g)
}
