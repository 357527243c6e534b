package api

import (
	"context"
	"strconv"
	"testing"

	"goatlas/core/internal/surface"
)

// The first terms, from n = 1, as the entries list them.
var listedTerms = map[string][]int{
	"A094777": {1, 57, 12675, 24318165},
	"A102620": {1, 5, 15, 41, 113, 313},
	"A266278": {5, 57, 489, 4125},
	"A268113": {5, 489, 321689},
	"A327821": {1, 5, 19, 57},
	"A320666": {0, 2, 6, 9},
	"A369692": {1, 2, 3, 7},
}

func TestABoardsResultIsTheTermThatItIsSaidToBe(t *testing.T) {
	checked := map[string]bool{}
	for _, kind := range surface.Kinds {
		for size := range 16 {
			name, width, height := string(kind), size/4+1, size%4+1
			if min(width, height) < kind.MinSide() {
				continue
			}
			reply, err := Sequences(SequencesRequest{Surface: name, Width: width, Height: height})
			if err != nil || reply.OEIS == nil {
				t.Fatal(reply, err)
			}
			for _, s := range reply.OEIS {
				terms, got := listedTerms[s.ID], ""
				if terms == nil {
					continue
				}
				if s.Quantity == OfLegal {
					counted, _ := Count(context.Background(), CountRequest{Surface: name, Width: width, Height: height}, nil)
					got = counted.Legal
				} else {
					best, _ := Liberties(context.Background(), LibertiesRequest{Surface: name, Width: width, Height: height, Search: true}, nil)
					got = strconv.Itoa(map[Quantity]int{OfLiberties: best.Liberties, OfDomination: best.Points - best.Liberties}[s.Quantity])
				}
				if checked[s.ID] = true; got != strconv.Itoa(terms[s.Index[0]-1]) || !s.Published || s.URL != "https://oeis.org/"+s.ID {
					t.Errorf("%s %d×%d has %s, which is not %+v", kind, width, height, got, s)
				}
			}
		}
	}
	if len(checked) != len(listedTerms) {
		t.Errorf("only met %v", checked)
	}
}
