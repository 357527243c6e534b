package main

import "goatlas/core/api"

func (c *countCommand) rangeCall() rangeCall[api.CountRequest, api.CountReply] {
	call := rangeCall[api.CountRequest, api.CountReply]{
		label: "counting", options: c.request(api.BoardRequest{}, ""), run: api.CountRange, forecast: api.CountRangeForecast,
		warning: func(reply api.CountReply) string { return reply.Warning },
		shown:   []string{"share", "legal"}, value: "legal", terms: []string{"legal", "arrangements", "points"},
	}
	if c.ByStones {
		call.shown, call.terms = append(call.shown, "byStones"), nil
	}
	if c.Symmetry {
		call.shown, call.value = []string{"symmetries", "legal", "classes", "classesWithSwap"}, "classes"
		call.terms = append(call.terms, "symmetries", "classes", "classesWithSwap")
	}
	return call
}

func (c *libertiesCommand) rangeCall() rangeCall[api.LibertiesRequest, api.LibertiesReply] {
	call := rangeCall[api.LibertiesRequest, api.LibertiesReply]{
		label: "searching", options: c.request(api.BoardRequest{}, ""), run: api.LibertiesRange, forecast: api.LibertiesRangeForecast,
		warning: func(reply api.LibertiesReply) string { return reply.Warning },
		shown:   []string{"liberties", "upperBound", "basis"}, value: "liberties", terms: []string{"liberties", "points"},
	}
	if c.Count {
		call.shown, call.value, call.terms = []string{"liberties", "bestGroups", "basis"}, "bestGroups", append(call.terms, "bestGroups")
	}
	return call
}

func (c *estimateCommand) rangeCall() rangeCall[api.EstimateRequest, api.EstimateReply] {
	return rangeCall[api.EstimateRequest, api.EstimateReply]{
		label: "sampling", options: c.request(api.BoardRequest{}, ""), run: api.EstimateRange, forecast: api.EstimateRangeForecast,
		warning: func(reply api.EstimateReply) string { return reply.Warning },
		shown:   []string{"share", "low", "high", "hits"}, value: "share",
	}
}
