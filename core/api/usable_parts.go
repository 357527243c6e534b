package api

import (
	"maps"
	"slices"
	"strings"
)

// UsablePartsRequest holds a count, and parts of it that were finished earlier, perhaps by another release.
type UsablePartsRequest struct {
	Count CountRequest `json:"count"`
	Parts []Part       `json:"parts"`
}

// UsablePartsReply holds parts that belong together. Their label has the plan and the number of parts for the rest.
type UsablePartsReply struct {
	Parts []Part  `json:"parts"`
	Bytes float64 `json:"bytes"` // the forecast memory of counting one more
}

// UsableParts picks the parts from which a count can go on. It leaves out those that are damaged,
// repeated or of another count, and those whose plan is unknown or does not fit the budget. Of
// several ways to split the count, it takes the one that is nearest to its end.
func UsableParts(request UsablePartsRequest) (UsablePartsReply, error) {
	splits := map[PartLabel][]Part{} // by the label of the first part
	for _, part := range request.Parts {
		first := part.Label
		first.Part = 1
		isSame := func(other Part) bool { return other.Label == part.Label }
		if part.Check() == nil && !slices.ContainsFunc(splits[first], isSame) {
			splits[first] = append(splits[first], part)
		}
	}
	furthestFirst := func(a, b PartLabel) int {
		if lead := len(splits[b])*a.Parts - len(splits[a])*b.Parts; lead != 0 {
			return lead
		}
		return strings.Compare(a.String()+a.Plan, b.String()+b.Plan)
	}
	r := request.Count
	for _, first := range slices.SortedFunc(maps.Keys(splits), furthestFirst) {
		next := CountPartRequest{
			Surface: r.Surface, Width: r.Width, Height: r.Height, Graph: r.Graph, Method: r.Method, ByStones: r.ByStones,
			Memory: r.Memory, Threads: r.Threads, Part: 1, Parts: first.Parts, Plan: first.Plan,
		}
		if label, err := LabelPart(next); err == nil && label == first {
			forecast, err := CountPartForecast(next)
			return UsablePartsReply{splits[first], forecast.Bytes}, err
		}
	}
	return UsablePartsReply{Parts: []Part{}}, nil
}
