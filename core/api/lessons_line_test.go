package api

import (
	"fmt"
	"math"
	"strings"
	"testing"
)

func TestLineRecurrenceAgreesWithTheSearchThatKnowsNoMatrix(t *testing.T) {
	derived, err := LineRecurrence()
	if err != nil {
		t.Fatal(err)
	}
	found, err := Recurrence(t.Context(), RecurrenceRequest{Surface: "disk", Width: 1}, nil)
	if err != nil {
		t.Fatal(err)
	}
	if fmt.Sprint(derived.Recurrence) != fmt.Sprint(found.Recurrence) || derived.From != found.From {
		t.Errorf("derived %v from %d, but found %v from %d", derived.Recurrence, derived.From, found.Recurrence, found.From)
	}
	grown, err := Growth(t.Context(), GrowthRequest{Surface: "disk", Width: 1}, nil)
	if err != nil {
		t.Fatal(err)
	}
	if math.Abs(derived.Root-grown.PerRow) > 1e-10 {
		t.Errorf("the root is %v, but the ratio settles at %v", derived.Root, grown.PerRow)
	}
	for i, legal := range derived.Legal {
		if want := grown.Heights[i].Legal; fmt.Sprint(legal) != want {
			t.Errorf("L(%d) = %d, want %s", i+1, legal, want)
		}
	}
}

func TestLinePilesHoldTheBoardsThatAnEmptyPointWouldMakeLegal(t *testing.T) {
	derived, err := LineRecurrence()
	if err != nil {
		t.Fatal(err)
	}
	for n := 1; n <= MaxListedPoints; n++ {
		all, err := Arrangements(BoardRequest{Surface: "disk", Width: 1, Height: n})
		if err != nil {
			t.Fatal(err)
		}
		var piles [3]int
		for _, board := range all.Arrangements {
			longer, err := Judge(JudgeRequest{Surface: "disk", Width: 1, Height: n + 1, Stones: board.Stones + "."})
			switch {
			case err != nil:
				t.Fatal(err)
			case strings.HasSuffix(board.Stones, ".") && board.Legal:
				piles[0]++
			case board.Legal:
				piles[1]++
			case longer.Legal:
				piles[2]++
			}
		}
		if got := derived.Piles[n-1]; [3]int(got) != piles {
			t.Errorf("the piles at %d are %v, want %v", n, got, piles)
		}
		for k, row := range derived.Ahead {
			if got := row[0]*piles[0] + row[1]*piles[1] + row[2]*piles[2]; got != derived.Legal[n-1+k] {
				t.Errorf("%d points on from %d gives %d, want %d", k, n, got, derived.Legal[n-1+k])
			}
		}
	}
}
