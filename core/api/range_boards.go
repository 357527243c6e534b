package api

import (
	"strings"

	"goatlas/core/internal/graphfile"
	"goatlas/core/internal/ranges"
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
	reply := RangeReply{Boards: boards.Len(), Index: "graph"}
	if boards.Graphs == nil {
		reply.Index, reply.MostPoints = varyingSide(boards.Sizes, request.Range), boards.Kind.PointCount(boards.Sizes.Widths.To, boards.Sizes.Heights.To)
	}
	for _, piece := range boards.Graphs {
		if reply.MostPoints = max(reply.MostPoints, piece.Points); piece.Graph6 != "" {
			reply.Graph6 = append(reply.Graph6, piece.Graph6)
		}
	}
	return reply, nil
}

func resolveRange(request RangeRequest) (boards ranges.Boards, err error) {
	if request.Surface == "" && request.Range == "" {
		if err := checkGraphSize(len(request.Graph)); err != nil {
			return boards, err
		}
		boards.Graphs, err = graphfile.Split(request.Graph, MaxPoints, MaxGraphs)
		return boards, graphRefusal(err)
	}
	if request.Graph != "" {
		return boards, badInput("give a surface and a range, or a graph, but not both")
	}
	if boards.Sizes, err = parseRange(request.Range); err != nil {
		return boards, err
	}
	if boards.Kind, err = checkBoard(request.Surface, boards.Sizes.Widths.From, boards.Sizes.Heights.From); err != nil {
		return boards, err
	}
	_, err = checkBoard(request.Surface, boards.Sizes.Widths.To, boards.Sizes.Heights.To)
	return boards, prefixed(goesTooFar, err)
}

// parseRange reads "1..9", "2x1..1000" or "1..4x1..6". A single size is a range of one.
func parseRange(text string) (sizes ranges.Sizes, err error) {
	width, height, both := cutSize(text)
	if sizes.Widths, err = parseSpan(width, text); err != nil {
		return sizes, err
	}
	sizes.Heights, err = parseSpan(height, text)
	sizes.Squares = !both
	return sizes, err
}

func parseSpan(side, whole string) (ranges.Span, error) {
	first, last, both := strings.Cut(side, "..")
	if !both {
		last = first
	}
	from, fromOK := parseSide(first)
	to, toOK := parseSide(last)
	switch {
	case !fromOK || !toOK:
		return ranges.Span{}, badInput("cannot read the range %.40q: write 1..9 for squares, or such as 2x1..1000 or 1..4x1..6", whole)
	case from > to:
		return ranges.Span{}, badInput("the range %.40q runs backwards: write the smaller side first", whole)
	}
	return ranges.Span{From: from, To: to}, nil
}

// varyingSide is empty if both sides vary, or neither. A side written as 3..3 varies if the other does not.
func varyingSide(sizes ranges.Sizes, text string) string {
	width, height, _ := cutSize(text)
	switch wide, tall := sizes.Widths.Len() > 1, sizes.Heights.Len() > 1; {
	case sizes.Squares || !wide && strings.Contains(height, ".."):
		return "height"
	case !tall && strings.Contains(width, ".."):
		return "width"
	}
	return ""
}
