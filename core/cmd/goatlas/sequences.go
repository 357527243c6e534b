package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"goatlas/core/api"
)

// legalSequences gives the entries about legal positions for graphs that have been counted, and so can be read.
func legalSequences(graphs string) []api.Sequence {
	reply, _ := api.Sequences(api.SequencesRequest{Graph: graphs})
	return slices.DeleteFunc(reply.OEIS, func(s api.Sequence) bool { return s.Quantity != api.OfLegal && s.Quantity != api.OfFewestLegal })
}

// sequenceRows names the first entry of the OEIS for each quantity.
func sequenceRows(sequences []api.Sequence) (rows []row) {
	named := map[api.Quantity]bool{}
	for _, s := range sequences {
		if !named[s.Quantity] {
			named[s.Quantity], rows = true, append(rows, row{"OEIS", sequenceText(s)})
		}
	}
	return rows
}

func sequenceText(s api.Sequence) string {
	var index []string
	for _, i := range s.Index {
		index = append(index, strconv.Itoa(i))
	}
	switch term := fmt.Sprintf("%s(%s)", s.ID, strings.Join(index, ",")); {
	case len(index) == 0:
		return fmt.Sprintf("%s, %s: %s", s.ID, s.Title, s.URL)
	case s.Published:
		return fmt.Sprintf("%s, %s: %s", term, s.Title, s.URL)
	default:
		return fmt.Sprintf("%s, %s, past the last term that the entry lists: %s", term, s.Title, s.URL)
	}
}

// rangeSources finds the entries that every board of a range belongs to.
type rangeSources struct {
	graphs   string // their text, if the fewest legal positions among them is of interest
	boards   int
	common   []api.Sequence
	unlisted map[string]string // for an entry, the first board that it does not list
}

func (r *rangeSources) add(reply any, board string) {
	var sequences []api.Sequence
	switch reply := reply.(type) {
	case api.CountReply:
		sequences = reply.OEIS
	case api.LibertiesReply:
		sequences = reply.OEIS
	}
	if r.boards++; r.boards == 1 {
		r.common, r.unlisted = slices.Clone(sequences), map[string]string{}
	}
	r.common = slices.DeleteFunc(r.common, func(entry api.Sequence) bool {
		i := slices.IndexFunc(sequences, func(s api.Sequence) bool { return s.ID == entry.ID })
		if i >= 0 && !sequences[i].Published && r.unlisted[entry.ID] == "" {
			r.unlisted[entry.ID] = board
		}
		return i < 0
	})
}

// rows names them. whole tells whether every board was reached.
func (r *rangeSources) rows(whole bool) []row {
	for i, entry := range r.common {
		r.common[i].Index = nil
		if board := r.unlisted[entry.ID]; board != "" {
			r.common[i].Title += ", whose listed terms stop short of " + board
		}
	}
	rows := sequenceRows(r.common)
	if r.graphs != "" && r.boards > 1 && whole {
		for _, entry := range legalSequences(r.graphs) {
			rows = append(rows, row{"OEIS", "if these are all the connected graphs of their size, the fewest is " + sequenceText(entry)})
		}
	}
	return rows
}
