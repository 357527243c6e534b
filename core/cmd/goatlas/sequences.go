package main

import (
	"fmt"
	"strconv"
	"strings"

	"goatlas/core/api"
)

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
