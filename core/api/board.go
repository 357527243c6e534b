package api

import "goatlas/core/internal/surface"

// Spot is a place in the flat drawing. Grid lines are 1 apart, and y runs down.
type Spot struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// Side is a side of a sheet.
type Side string

const (
	Top    Side = "top"
	Right  Side = "right"
	Bottom Side = "bottom"
	Left   Side = "left"
)

// BoardPoint is one point. Other replies refer to it by its index in the board's points.
type BoardPoint struct {
	X          int   `json:"x"` // its column; a second sheet starts at width
	Y          int   `json:"y"` // its row; the north and south poles are [0,height] and [1,height]
	At         Spot  `json:"at"`
	Pole       bool  `json:"pole,omitempty"`
	Neighbours []int `json:"neighbours"`
}

// Border is one side of one sheet. A hard edge, or a row beside a pole, runs
// along the outermost points. A seam runs half a cell beyond them, and its
// arrow points from "from" to "to".
type Border struct {
	Sheet  int    `json:"sheet"`
	Side   Side   `json:"side"`
	Gluing Gluing `json:"gluing"`
	Pair   int    `json:"pair"` // shared with the opposite side: 2·sheet for left and right, else one more
	From   Spot   `json:"from"`
	To     Spot   `json:"to"`
}

// Ghost is a cell just beyond a seam, which shows a point of the far side.
type Ghost struct {
	At     Spot `json:"at"`
	Copies int  `json:"copies"` // the point that it shows
	Beside int  `json:"beside"` // the point on this side of the seam
	Pair   int  `json:"pair"`   // its border's pair
}

// Tile is one copy of a sheet in a Tiling.
type Tile struct {
	MirrorX bool `json:"mirrorX"` // its columns run from right to left
	MirrorY bool `json:"mirrorY"` // its rows run from bottom to top
}

// Tiling says how copies of each sheet go on beyond its seams. Cells that touch
// in it are neighbours, so a drawing can slide over it.
type Tiling struct {
	Across bool     `json:"across"` // it repeats to the left and right
	Down   bool     `json:"down"`   // it repeats upwards and downwards
	Tiles  [][]Tile `json:"tiles"`  // the rows of copies that repeat, the sheet itself first
}

// BoardReply is all that is needed to draw a board flat.
type BoardReply struct {
	Surface string       `json:"surface"`
	Width   int          `json:"width"`
	Height  int          `json:"height"`
	Sheets  int          `json:"sheets"`
	Points  []BoardPoint `json:"points"` // row by row across all sheets, then the poles
	Min     Spot         `json:"min"`    // the top left of the box round the centres of all points and ghosts
	Max     Spot         `json:"max"`    // its bottom right
	Lines   [][2]int     `json:"lines"`  // pairs of points joined by a grid line
	Spokes  [][2]int     `json:"spokes"` // pairs of a point and its pole
	Necks   [][2]int     `json:"necks"`  // pairs of points linked from one sheet's gap to the other's
	Gaps    []Spot       `json:"gaps"`   // each sheet's missing centre
	Borders []Border     `json:"borders"`
	Ghosts  []Ghost      `json:"ghosts"`
	Tiling  Tiling       `json:"tiling"`
	Stars   []int        `json:"stars"` // the star points, which only the disk has
}

// Board lays a board out flat.
func Board(request BoardRequest) (BoardReply, error) {
	s, err := buildSurface(request.Surface, request.Width, request.Height)
	if err != nil {
		return BoardReply{}, err
	}
	reply := BoardReply{
		Surface: string(s.Kind), Width: s.Width, Height: s.Height, Sheets: s.Sheets(),
		Lines: linksOf(s, surface.Line), Spokes: linksOf(s, surface.Spoke), Necks: linksOf(s, surface.Neck),
		Gaps: []Spot{}, Ghosts: []Ghost{}, Tiling: tilingOf(s), Stars: listed(s.Stars()),
	}
	include := func(at surface.Spot) Spot {
		reply.Min = Spot{min(reply.Min.X, at.X), min(reply.Min.Y, at.Y)}
		reply.Max = Spot{max(reply.Max.X, at.X), max(reply.Max.Y, at.Y)}
		return Spot(at)
	}
	for p, point := range s.Points {
		reply.Points = append(reply.Points, BoardPoint{point.X, point.Y, include(s.Spot(p)), s.IsPole(p), listed(s.Graph[p])})
	}
	for _, ghost := range s.Ghosts() {
		reply.Ghosts = append(reply.Ghosts, Ghost{include(ghost.At), ghost.Copies, ghost.Beside, ghost.Pair})
	}
	for _, gap := range s.Gaps() {
		reply.Gaps = append(reply.Gaps, Spot(gap))
	}
	for _, b := range s.Borders() {
		reply.Borders = append(reply.Borders, Border{b.Sheet, Side(b.Side.String()), Gluing(b.Gluing), b.Pair, Spot(b.From), Spot(b.To)})
	}
	return reply, nil
}

func tilingOf(s *surface.Surface) Tiling {
	tiling := s.Tiling()
	rows := make([][]Tile, len(tiling.Tiles))
	for i, row := range tiling.Tiles {
		for _, tile := range row {
			rows[i] = append(rows[i], Tile(tile))
		}
	}
	return Tiling{tiling.Across, tiling.Down, rows}
}

func linksOf(s *surface.Surface, role surface.Role) [][2]int {
	pairs := [][2]int{}
	for _, link := range s.Links {
		if link.Role == role {
			pairs = append(pairs, [2]int{link.From.Point, link.To.Point})
		}
	}
	return pairs
}

// listed makes an empty list [] in JSON, where nil would be null.
func listed[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}
