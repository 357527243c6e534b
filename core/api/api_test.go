package api

import (
	"context"
	"encoding/json"
	"errors"
	"math"
	"math/big"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"goatlas/core/internal/count"
	"goatlas/core/internal/oeis"
	"goatlas/core/internal/surface"
)

func codeOf(err error) ErrorCode {
	if refusal, ok := errors.AsType[*Error](err); ok {
		return refusal.Code
	}
	return ""
}

func TestParseBoard(t *testing.T) {
	for request, want := range map[ParseBoardRequest]BoardRequest{
		{"disk", "9"}:              {"disk", 9, 9},
		{"TORUS", "9X13"}:          {"torus", 9, 13},
		{"MÖBIUS", "2×3"}:          {"mobius", 2, 3},
		{"moebius", " 2 x 3 "}:     {"mobius", 2, 3},
		{"Klein bottle", "1"}:      {"klein", 1, 1},
		{"double_torus", "3"}:      {"double-torus", 3, 3},
		{"cylinder", "1000x20"}:    {"cylinder", 1000, 20},
		{"double-torus", "73x137"}: {"double-torus", 73, 137},
	} {
		if got, err := ParseBoard(request); got != want || err != nil {
			t.Errorf("%v: got %v, %v; want %v", request, got, err, want)
		}
	}
	for want, requests := range map[ErrorCode][]ParseBoardRequest{
		BadInput: {{"", "3"}, {"cube", "3"}, {"disk", ""}, {"disk", "3x"}, {"disk", "3x3x3"}, {"disk", "-3"},
			{"disk", "2.5"}, {"disk", "0"}, {"disk", "0x5000"}, {"double-torus", "9x2"}},
		TooLarge: {{"disk", "1001x1"}, {"disk", "142"}, {"sphere", "1000x20"}, {"disk", strings.Repeat("9", 30)}},
	} {
		for _, request := range requests {
			if _, err := ParseBoard(request); codeOf(err) != want {
				t.Errorf("%v: got %v, want %s", request, err, want)
			}
		}
	}
}

func TestParseBytes(t *testing.T) {
	for text, want := range map[string]Bytes{
		"4096": 4096, "512MB": 512e6, "8GiB": 8 << 30, "1.5 gb": 15e8, "2G": 2 << 30, "10B": 10, "1e30": 1 << 62,
	} {
		if got, err := ParseBytes(text); got != want || err != nil {
			t.Errorf("%q: got %d, %v; want %d", text, got, err, want)
		}
	}
	for _, text := range []string{"", "0", "-1GB", "GB", "NaN", "Inf", "5 cows", "0.1", "1,5GB"} {
		if _, err := ParseBytes(text); codeOf(err) != BadInput {
			t.Errorf("%q: got %v, want bad input", text, err)
		}
	}
}

func TestCount(t *testing.T) {
	var last Progress
	got, err := Count(t.Context(), CountRequest{Surface: "Disk", Width: 2, Height: 2, Method: Rows}, func(p Progress) { last = p })
	if want := (CountReply{Surface: "disk", Width: 2, Height: 2, Points: 4, Legal: "57", Arrangements: "81", Share: 57.0 / 81, Method: Rows, States: 17, OEIS: sequencesOf(oeis.OfSurface(surface.Disk, 2, 2), OfLegal)}); !reflect.DeepEqual(got, want) || err != nil {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
	if last.Fraction != 1 {
		t.Errorf("the last progress was %v", last)
	}
}

func TestCountStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Count(ctx, CountRequest{Surface: "disk", Width: 4, Height: 4}, nil); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestForecastAgreesWithCountsRefusal(t *testing.T) {
	request := CountRequest{Surface: "disk", Width: 19, Height: 19, Memory: 1 << 30}
	_, refused := Count(t.Context(), request, nil)
	if codeOf(refused) != TooLarge || !errors.Is(refused, ErrOverBudget) {
		t.Fatalf("got %v", refused)
	}
	forecast, err := Forecast(request)
	if err != nil || forecast.Fits || forecast.Bytes <= 1<<30 || forecast.Reason != refused.Error() {
		t.Errorf("got %+v, %v", forecast, err)
	}
	request.Width = 3
	if forecast, err = Forecast(request); err != nil || !forecast.Fits {
		t.Errorf("3×19: got %+v, %v", forecast, err)
	}
}

func TestRatioAgainstBigRat(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		whole := new(big.Int).Exp(big.NewInt(3), big.NewInt(40+random.Int64N(400)), nil)
		part := new(big.Int).Lsh(big.NewInt(random.Int64()), random.UintN(uint(whole.BitLen()-63)))
		if want, _ := new(big.Rat).SetFrac(part, whole).Float64(); count.Ratio(part, whole) != want {
			t.Fatalf("%v/%v: got %v, want %v", part, whole, count.Ratio(part, whole), want)
		}
	}
}

func TestProgressIsPaced(t *testing.T) {
	var now time.Time
	var got []Progress
	report := paced(func(p Progress) { got = append(got, p) }, func() time.Time { return now })
	report(0)
	report(0.1) // too soon
	now = now.Add(time.Second)
	report(0.25)
	report(1)
	report(1)
	if want := []Progress{{0, 0, 0, nil}, {0.25, 1, 3, nil}, {1, 1, 0, nil}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// The page draws no link that the engine lacks, and leaves none out.
func TestBoardDrawsEveryNeighbour(t *testing.T) {
	all, err := Surfaces()
	if err != nil || len(all.Surfaces) != 8 {
		t.Fatalf("got %v, %v", all, err)
	}
	for _, info := range all.Surfaces {
		board, err := Board(BoardRequest{info.Name, 5, 4})
		if err != nil {
			t.Fatal(err)
		}
		drawn := make([][]int, len(board.Points))
		for _, pair := range slices.Concat(board.Lines, board.Spokes, board.Necks) {
			drawn[pair[0]], drawn[pair[1]] = append(drawn[pair[0]], pair[1]), append(drawn[pair[1]], pair[0])
		}
		for _, ghost := range board.Ghosts {
			drawn[ghost.Beside] = append(drawn[ghost.Beside], ghost.Copies)
		}
		for p, point := range board.Points {
			if slices.Sort(drawn[p]); !slices.Equal(slices.Compact(drawn[p]), point.Neighbours) {
				t.Errorf("%s: %+v is drawn next to %v", info.Name, point, drawn[p])
			}
		}
		smallest, _ := Board(BoardRequest{info.Name, info.MinSide, info.MinSide})
		if text, _ := json.Marshal(smallest); strings.Contains(string(text), "null") {
			t.Errorf("an empty list must be []: %s", text)
		}
	}
}

func TestJudge(t *testing.T) {
	got, err := Judge(JudgeRequest{"disk", 3, 1, "XO."})
	want := JudgeReply{"XO.", false, []JudgedGroup{{Black, []int{0}, []int{}}, {White, []int{1}, []int{2}}}}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
	if got, _ := Judge(JudgeRequest{"cylinder", 3, 1, "XO."}); !got.Legal {
		t.Error("the seam should give Black a liberty")
	}
	for _, stones := range []string{"", "XO", "XO..", "XO?"} {
		if _, err := Judge(JudgeRequest{"disk", 3, 1, stones}); codeOf(err) != BadInput {
			t.Errorf("%q: got %v", stones, err)
		}
	}
}

func TestShuffle(t *testing.T) {
	request := ShuffleRequest{Surface: "disk", Width: 2, Height: 2, Seed: 7, Samples: 20_000}
	first, err := Shuffle(request)
	if share := float64(first.LegalSamples) / float64(first.Samples); err != nil || math.Abs(share-57.0/81) > 0.015 {
		t.Errorf("got a share of %v, %v", share, err)
	}
	if again, _ := Shuffle(request); !reflect.DeepEqual(first, again) {
		t.Error("one seed gave two answers")
	}
	request.Seed++
	if other, _ := Shuffle(request); reflect.DeepEqual(first, other) {
		t.Error("two seeds gave one answer")
	}
	for samples, want := range map[int]ErrorCode{-1: BadInput, MaxShufflePoints: TooLarge} {
		request.Samples = samples
		if _, err := Shuffle(request); codeOf(err) != want {
			t.Errorf("%d samples: got %v, want %s", samples, err, want)
		}
	}
}
