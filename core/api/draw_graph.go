package api

import (
	"strconv"

	"goatlas/core/internal/graphfile"
	"goatlas/core/internal/layout"
	"goatlas/core/internal/position"
)

// MaxDrawnPoints limits a graph that is laid out.
const MaxDrawnPoints = layout.MaxPoints

// DrawGraphRequest asks for a graph to be laid out flat.
type DrawGraphRequest struct {
	Graph string `json:"graph"`           // its text, as for a count
	Index int    `json:"index,omitempty"` // which one, from 0, if the text holds several
}

// GraphPoint is a point of a drawn graph. Other replies refer to it by its index.
type GraphPoint struct {
	Name       string `json:"name"`
	At         Spot   `json:"at"` // the nearest two points are 1 apart
	Neighbours []int  `json:"neighbours"`
}

// DrawGraphReply is all that is needed to draw a graph.
type DrawGraphReply struct {
	Points []GraphPoint `json:"points"`
	Graph  string       `json:"graph"`  // the text of this graph alone, with each point named by its index
	Graphs int          `json:"graphs"` // how many the request's text holds
}

// DrawGraph places a graph's points in the plane, the same way each time.
func DrawGraph(request DrawGraphRequest) (DrawGraphReply, error) {
	if err := checkGraphSize(len(request.Graph)); err != nil {
		return DrawGraphReply{}, err
	}
	var reply DrawGraphReply
	var chosen graphfile.File
	for file, err := range graphfile.All(request.Graph, MaxPoints) {
		if err != nil {
			return DrawGraphReply{}, graphRefusal(err)
		}
		if reply.Graphs == request.Index {
			chosen = file
		}
		reply.Graphs++
	}
	if chosen.Graph == nil {
		return DrawGraphReply{}, badInput("the text has no graph number %d: it holds %d", request.Index+1, reply.Graphs)
	}
	if points := len(chosen.Graph); points > MaxDrawnPoints {
		return DrawGraphReply{}, tooLarge("this graph has %d points, and at most %d can be drawn", points, MaxDrawnPoints)
	}
	for p, at := range layout.Place(chosen.Graph) {
		reply.Points = append(reply.Points, GraphPoint{chosen.Names[p], Spot(at), listed(chosen.Graph[p])})
	}
	reply.Graph = graphfile.DOT(chosen.Graph, strconv.Itoa)
	return reply, nil
}

// JudgeGraphRequest asks whether an arrangement on a graph is legal.
type JudgeGraphRequest struct {
	Graph  string `json:"graph"`
	Stones string `json:"stones,omitempty"` // for each of the graph's points: X black, O white or . empty; random by default
	Seed   int64  `json:"seed,omitempty"`   // of the random stones
}

// JudgeGraph finds the groups and liberties of an arrangement on a graph.
func JudgeGraph(request JudgeGraphRequest) (JudgeReply, error) {
	file, err := parseGraph(request.Graph)
	if err != nil {
		return JudgeReply{}, err
	}
	pos := position.New(file.Graph)
	if request.Stones == "" {
		pos.Shuffle(seeded(request.Seed))
	} else if pos, err = position.Parse(file.Graph, request.Stones); err != nil {
		return JudgeReply{}, badInput("%s", err)
	}
	return judge(pos), nil
}
