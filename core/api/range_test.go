package api

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"goatlas/core/internal/surface"
)

func countsOf(ctx context.Context, boards RangeRequest, options CountRequest) (replies []CountReply, err error) {
	err = CountRange(ctx, boards, options, func(reply CountReply) error {
		replies = append(replies, reply)
		return nil
	}, nil)
	return replies, err
}

type span struct{ from, to int }

// checkEachAlone holds a range's replies against ordinary counts of the sizes, in which the height runs fastest.
func checkEachAlone(t *testing.T, got []CountReply, name string, widths, heights span) {
	t.Helper()
	var want []CountReply
	for width := widths.from; width <= widths.to; width++ {
		for height := heights.from; height <= heights.to; height++ {
			want = append(want, succeeding(Count(t.Context(), CountRequest{Surface: name, Width: width, Height: height}, nil)))
		}
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s %v by %v: got %+v, want %+v", name, widths, heights, got, want)
	}
}

func TestARangeIsItsBoardsCountedAlone(t *testing.T) {
	for _, kind := range surface.Kinds {
		ranges := map[string][2]span{"1..2x1..12": {{1, 2}, {1, 12}}, "1..12x1..2": {{1, 12}, {1, 2}}, "3X7..10": {{3, 3}, {7, 10}}, " 6 .. 9×3": {{6, 9}, {3, 3}}}
		if kind.MinSide() > 1 {
			ranges = map[string][2]span{"3x3..6": {{3, 3}, {3, 6}}, "4..6x3": {{4, 6}, {3, 3}}}
		}
		for text, sides := range ranges {
			got := succeeding(countsOf(t.Context(), RangeRequest{Surface: string(kind), Range: text}, CountRequest{}))
			checkEachAlone(t, got, string(kind), sides[0], sides[1])
		}
	}
}

func TestPlainCountsOfALineShareASweep(t *testing.T) {
	for _, name := range []string{"disk", "cylinder", "torus", "sphere", "mobius", "klein", "projective"} {
		for _, text := range []string{"2x1..60", "1..60x2"} {
			job := succeeding(countRangeJob(RangeRequest{Surface: name, Range: text}, CountRequest{}))
			for i := range job.Len() {
				if legal := succeeding(job.Swept(t.Context(), i, func(float64) {})); legal == nil {
					t.Fatalf("board %d of %s %s is counted alone", i+1, name, text)
				}
			}
		}
	}
}

func TestBoardsPastTheEndOfASweepAreCountedAlone(t *testing.T) {
	job := succeeding(countRangeJob(RangeRequest{Surface: "disk", Range: "1..20x2..3"}, CountRequest{}))
	var got []CountReply
	for i := range job.Len() {
		if i == 11 {
			job.StopSweeps()
		}
		got = append(got, succeeding(countInRange(t.Context(), job, i, CountRequest{}.on(job.At(i)), func(Progress) {})))
	}
	checkEachAlone(t, got, "disk", span{1, 20}, span{2, 3})
}

func TestARangePastTheBudgetKeepsItsRows(t *testing.T) {
	boards, options := RangeRequest{Surface: "disk", Range: "1..19"}, CountRequest{Memory: 3 << 20}
	got, err := countsOf(t.Context(), boards, options)
	if !errors.Is(err, ErrOverBudget) || codeOf(err) != TooLarge || len(got) < 4 || got[3].Legal != "24318165" {
		t.Fatalf("got %d rows and %v", len(got), err)
	}
	if forecast := succeeding(CountRangeForecast(boards, options)); forecast.Fits || forecast.Reason != err.Error() || forecast.Bytes > 3<<20 {
		t.Errorf("the forecast is %+v, and the range ended with %v", forecast, err)
	}
}

func TestCancellingARangeEndsItAfterTheRowInHand(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	rows := 0
	err := CountRange(ctx, RangeRequest{Surface: "disk", Range: "2x1..200"}, CountRequest{}, func(CountReply) error {
		if rows++; rows == 3 {
			cancel()
		}
		return nil
	}, nil)
	if !errors.Is(err, context.Canceled) || rows != 3 {
		t.Errorf("got %v after %d rows", err, rows)
	}
}

func TestARangesProgressRisesToOne(t *testing.T) {
	var fractions []float64
	err := CountRange(t.Context(), RangeRequest{Surface: "torus", Range: "3x1..100"}, CountRequest{}, func(CountReply) error { return nil },
		func(p Progress) { fractions = append(fractions, p.Fraction) })
	if err != nil || !slices.IsSorted(fractions) || slices.Index(fractions, 1) != len(fractions)-1 {
		t.Errorf("got %v, %v", fractions, err)
	}
}

func TestReadRange(t *testing.T) {
	for text, want := range map[string]RangeReply{
		"1..9": {9, 81, "height", nil}, "2x1..1000": {1000, 2000, "height", nil}, "1..1000x2": {1000, 2000, "width", nil},
		"1..4x1..6": {24, 24, "", nil}, "2x3": {1, 6, "", nil}, "3": {1, 9, "height", nil}, "1..4x3..3": {4, 12, "width", nil}, "2..2x3": {1, 6, "width", nil},
	} {
		if got := succeeding(ReadRange(RangeRequest{Surface: "disk", Range: text})); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, want %+v", text, got, want)
		}
	}
	for want, texts := range map[string][]string{
		"bad-input cannot read": {"", "..", "1..", "..3", "1...3", "1..2..3", "a..b", "-1..3", "1..3x", "1x2x1..3", "1.5..3", "1x1..2x2"},
		"bad-input backwards":   {"5..4", "2x9..1"},
		"bad-input too small":   {"0..3", "2x0..3", "0..99999"},
		"too-large too far":     {"1..142", "2x1..1001", "1..99999999999999999999999", "1..1000x1..1000"},
	} {
		code, words, _ := strings.Cut(want, " ")
		for _, text := range texts {
			if _, err := ReadRange(RangeRequest{Surface: "disk", Range: text}); codeOf(err) != ErrorCode(code) || !strings.Contains(err.Error(), words) {
				t.Errorf("%q: got %v, want %s", text, err, want)
			}
		}
	}
}

func TestEachGraphOfAText(t *testing.T) {
	for _, text := range []string{
		"Bw\nBg\nA_", ">>graph6<<Bw\r\nBg\r\n\r\nA_\r\n", ">>graph6<<\nBw\n# a path\nBg\n>>graph6<<\nA_\n>>graph6<<\n", "\ufeff:BcN\rBg\r>>sparse6<<:An",
		"graph { a -- b -- c -- a }\ngraph G { a -- b -- c };graph { a -- b } // the last",
	} {
		var legal []string
		for _, reply := range succeeding(countsOf(t.Context(), RangeRequest{Graph: text}, CountRequest{})) {
			legal = append(legal, reply.Legal+reply.Warning)
		}
		if !slices.Equal(legal, []string{"19", "15", "5"}) {
			t.Errorf("%q: got %v", text, legal)
		}
	}
	// Among other graph6, a line with a bar is plainly no edge.
	for text, warns := range map[string]bool{"D|c\nBw": false, "D|c\nD|s": true} {
		if got := succeeding(countsOf(t.Context(), RangeRequest{Graph: text}, CountRequest{})); (got[0].Warning != "") != warns || got[0].Points != 5 {
			t.Errorf("%q: got %+v", text, got[0])
		}
	}
	if got, err := countsOf(t.Context(), RangeRequest{Graph: "Bw\nBg\nBww\n"}, CountRequest{}); got != nil || codeOf(err) != BadInput || !strings.Contains(err.Error(), "line 3") {
		t.Errorf("a damaged line: got %v, %v", got, err)
	}
}
