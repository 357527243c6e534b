package api

import (
	"goatlas/core/internal/graphfile"
	"goatlas/core/internal/surface"
)

// MaxGraphs limits the graphs in one text.
const MaxGraphs = 1_000_000

const goesTooFar = "the range goes too far: "

// RangeRequest names several boards: a surface at a range of sizes, or the graphs of a text.
type RangeRequest struct {
	Surface string `json:"surface,omitempty"`
	Range   string `json:"range,omitempty"` // such as "1..9" for squares, "2x1..1000" or "1..4x1..6"; the height runs fastest
	Graph   string `json:"graph,omitempty"` // in place of both: graph6 or DOT may hold several graphs
}

// RangeReply says what boards a RangeRequest names.
type RangeReply struct {
	Boards     int      `json:"boards"`           // how many
	MostPoints int      `json:"mostPoints"`       // of any one
	Index      string   `json:"index,omitempty"`  // what a b-file's index would be: width, height or graph; absent if no one side varies
	Graph6     []string `json:"graph6,omitempty"` // each graph's line, if the text is graph6 or one of its kin
}

// ReadRange checks a range, or each graph of a text, against the limits.
func ReadRange(request RangeRequest) (RangeReply, error) {
	boards, err := resolveRange(request)
	if err != nil {
		return RangeReply{}, err
	}
	reply := RangeReply{Boards: boards.length(), Index: "graph"}
	if boards.graphs == nil {
		reply.Index, reply.MostPoints = boards.sizes.index, boards.kind.PointCount(boards.sizes.widths.to, boards.sizes.heights.to)
	}
	for _, piece := range boards.graphs {
		if reply.MostPoints = max(reply.MostPoints, piece.Points); piece.Graph6 != "" {
			reply.Graph6 = append(reply.Graph6, piece.Graph6)
		}
	}
	return reply, nil
}

// boardList is the boards that a RangeRequest names.
type boardList struct {
	kind   surface.Kind
	sizes  sizeRange
	graphs []graphfile.Piece // nil for a surface
}

// boardKeys are the keys of a request that name its one board.
type boardKeys struct {
	surface       string
	width, height int
	graph         string
}

func resolveRange(request RangeRequest) (boards boardList, err error) {
	if request.Surface == "" && request.Range == "" {
		if err := checkGraphSize(len(request.Graph)); err != nil {
			return boards, err
		}
		boards.graphs, err = graphfile.Split(request.Graph, MaxPoints, MaxGraphs)
		return boards, graphRefusal(err)
	}
	if request.Graph != "" {
		return boards, badInput("give a surface and a range, or a graph, but not both")
	}
	if boards.sizes, err = parseRange(request.Range); err != nil {
		return boards, err
	}
	if boards.kind, err = checkBoard(request.Surface, boards.sizes.widths.from, boards.sizes.heights.from); err != nil {
		return boards, err
	}
	_, err = checkBoard(request.Surface, boards.sizes.widths.to, boards.sizes.heights.to)
	return boards, prefixed(goesTooFar, err)
}

func (b *boardList) length() int {
	if b.graphs != nil {
		return len(b.graphs)
	}
	return b.sizes.length()
}

func (b *boardList) at(i int) boardKeys {
	if b.graphs != nil {
		return boardKeys{graph: b.graphs[i].Text()}
	}
	return b.placed(b.sizes.place(i))
}

func (b *boardList) placed(line, side int) boardKeys {
	width, height := b.sizes.size(line, side)
	return boardKeys{surface: string(b.kind), width: width, height: height}
}
