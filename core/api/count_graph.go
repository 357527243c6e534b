package api

import "context"

// GraphRequest is the keys of a CountRequest for a graph.
type GraphRequest struct {
	Graph    string `json:"graph"`              // an edge list: the names of two points on each line
	Method   Method `json:"method,omitempty"`   // auto by default
	ByStones bool   `json:"byStones,omitempty"` // also count each number of stones apart
	Memory   Bytes  `json:"memory,omitempty"`   // this job's budget, in place of the default
	Threads  int    `json:"threads,omitempty"`  // every core by default
	Symmetry bool   `json:"symmetry,omitempty"` // also count the positions up to the graph's symmetries
}

// GraphReply is the keys of a CountReply for a graph.
type GraphReply struct {
	Points               int       `json:"points"`
	Edges                int       `json:"edges"` // without repeats and self-links
	Legal                string    `json:"legal"`
	Arrangements         string    `json:"arrangements"`
	Share                float64   `json:"share"`
	Method               Method    `json:"method"`
	ByStones             []string  `json:"byStones,omitempty"`
	ArrangementsByStones []string  `json:"arrangementsByStones,omitempty"`
	ShareByStones        []float64 `json:"shareByStones,omitempty"`
	Warning              string    `json:"warning,omitempty"` // when the list may not say what was meant
	Symmetries           int       `json:"symmetries,omitempty"`
	Classes              string    `json:"classes,omitempty"`
	ClassesWithSwap      string    `json:"classesWithSwap,omitempty"`
}

func (r GraphRequest) countRequest() CountRequest {
	return CountRequest{Graph: r.Graph, Method: r.Method, ByStones: r.ByStones, Memory: r.Memory, Threads: r.Threads, Symmetry: r.Symmetry}
}

// CountGraph is Count for a graph given as an edge list.
//
// Deprecated: Give the edge list to Count, in CountRequest.Graph.
func CountGraph(ctx context.Context, request GraphRequest, onProgress func(Progress)) (GraphReply, error) {
	reply, err := Count(ctx, request.countRequest(), onProgress)
	if err != nil {
		return GraphReply{}, err
	}
	return reply.OfGraph(*reply.Edges), nil
}

// ForecastGraph is Forecast for a graph given as an edge list.
//
// Deprecated: Give the edge list to Forecast, in CountRequest.Graph.
func ForecastGraph(request GraphRequest) (ForecastReply, error) {
	return Forecast(request.countRequest())
}

// OfGraph rewords the count of a graph with so many edges.
//
// Deprecated: The CountReply of a graph has its Edges, and the same JSON.
func (r CountReply) OfGraph(edges int) GraphReply {
	return GraphReply{
		Points: r.Points, Edges: edges,
		Legal: r.Legal, Arrangements: r.Arrangements, Share: r.Share, Method: r.Method,
		ByStones: r.ByStones, ArrangementsByStones: r.ArrangementsByStones, ShareByStones: r.ShareByStones,
		Warning: r.Warning, Symmetries: r.Symmetries, Classes: r.Classes, ClassesWithSwap: r.ClassesWithSwap,
	}
}
