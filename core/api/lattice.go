package api

import (
	"goatlas/core/internal/graphfile"
	"goatlas/core/internal/lattice"
)

// LatticeRequest names a patch of a lattice.
type LatticeRequest struct {
	Lattice string   `json:"lattice"` // honeycomb, square, triangular or king
	Width   int      `json:"width"`   // its columns of points
	Height  int      `json:"height"`
	Torus   bool     `json:"torus,omitempty"`   // link opposite sides, so that there is no rim
	Without [][2]int `json:"without,omitempty"` // points to leave out, each as [x, y]
}

// LatticePoint is a point of a lattice.
type LatticePoint struct {
	Name       string `json:"name"` // in the graph's text
	X          int    `json:"x"`    // its column
	Y          int    `json:"y"`    // its row
	At         Spot   `json:"at"`
	Neighbours []int  `json:"neighbours"`
}

// LatticeReply is a patch of a lattice, to count and to draw.
type LatticeReply struct {
	Lattice    string         `json:"lattice"`
	Width      int            `json:"width"`
	Height     int            `json:"height"`
	Neighbours int            `json:"neighbours"` // of a point that is not on the rim
	Graph      string         `json:"graph"`      // its text, for any call that takes a graph
	Points     []LatticePoint `json:"points"`     // those of the graph, row by row
	Removed    []LatticePoint `json:"removed"`    // those that were left out
}

// Lattice builds a patch of the honeycomb, square, triangular or king lattice.
func Lattice(request LatticeRequest) (LatticeReply, error) {
	kind, err := lattice.Parse(request.Lattice)
	if err != nil {
		return LatticeReply{}, badInput("%s", err)
	}
	width, height := request.Width, request.Height
	if min(width, height) < 1 {
		return LatticeReply{}, badInput("a side of %d is too small: the smallest lattice is 1×1", min(width, height))
	}
	if max(width, height) > MaxSide || width*height > MaxPoints {
		return LatticeReply{}, tooLarge("a lattice can have sides of at most %d, and at most %d points", MaxSide, MaxPoints)
	}
	patch, err := lattice.New(kind, width, height, request.Torus, request.Without)
	if err != nil {
		return LatticeReply{}, badInput("%s", err)
	}
	reply := LatticeReply{Lattice: kind.Name, Width: width, Height: height, Neighbours: kind.Neighbours, Removed: []LatticePoint{}}
	for p, point := range patch.Points {
		reply.Points = append(reply.Points, LatticePoint{point.Name(), point.X, point.Y, Spot(point.At), listed(patch.Graph[p])})
	}
	for _, point := range patch.Removed {
		reply.Removed = append(reply.Removed, LatticePoint{point.Name(), point.X, point.Y, Spot(point.At), []int{}})
	}
	reply.Graph = graphfile.DOT(patch.Graph, func(p int) string { return reply.Points[p].Name })
	return reply, nil
}
