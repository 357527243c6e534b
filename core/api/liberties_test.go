package api

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"goatlas/core/internal/liberties"
	"goatlas/core/internal/surface"
)

// mostLiberties holds the reply against Inspect, which reads only its stones.
func mostLiberties(t *testing.T, request LibertiesRequest, onProgress func(Progress)) LibertiesReply {
	t.Helper()
	reply, err := Liberties(t.Context(), request, onProgress)
	if err != nil {
		t.Fatal(request, err)
	}
	diagram, err := DrawLiberties(reply)
	if err != nil {
		t.Fatal(request, err)
	}
	seen, err := Inspect(InspectRequest{Data: FileData(diagram)})
	if err != nil || len(seen.Groups) != 1 || seen.Groups[0].Liberties != reply.Liberties {
		t.Fatalf("%v: %v is inspected as %v, %v", request, reply, seen, err)
	}
	return reply
}

func TestLibertiesSaysHowItKnows(t *testing.T) {
	none := new(int64(0))
	for _, c := range []struct {
		request          LibertiesRequest
		liberties, bound int
		method           LibertiesMethod
		basis            Basis
	}{
		{LibertiesRequest{Surface: "disk", Width: 1, Height: 1}, 0, 0, ByFormula, Hospel},
		{LibertiesRequest{Surface: "disk", Width: 52, Height: 24}, 824, 824, ByFormula, Hospel},
		{LibertiesRequest{Surface: "disk", Width: 25, Height: 25}, 401, 416, ByFormula, Conjectured},
		{LibertiesRequest{Surface: "disk", Width: 9, Height: 9, Steps: none}, 51, 51, ByLocalSearch, Hospel},
		{LibertiesRequest{Surface: "disk", Width: 7, Height: 7, Search: true, Steps: none}, 29, 29, ByExactSearch, Searched},
		{LibertiesRequest{Surface: "torus", Width: 1, Height: 1, Search: true}, 0, 0, ByExactSearch, Searched},
		{LibertiesRequest{Surface: "klein", Width: 6, Height: 6}, 24, 24, ByLocalSearch, MeetsBound},
		{LibertiesRequest{Surface: "cylinder", Width: 6, Height: 6}, 22, 22, ByExactSearch, Searched},
		{LibertiesRequest{Surface: "cylinder", Width: 6, Height: 6, Memory: 1}, 22, 24, ByLocalSearch, BestFound},
		{LibertiesRequest{Surface: "cylinder", Width: 6, Height: 6, Steps: none}, 22, 24, ByLocalSearch, BestFound},
	} {
		got := mostLiberties(t, c.request, nil)
		if got.Liberties != c.liberties || got.UpperBound != c.bound || got.Proven != (c.liberties == c.bound) || got.Method != c.method || got.Basis != c.basis {
			t.Errorf("%v: got %v", c, got)
		}
	}
}

func TestSearchesAndBoundAgreeOnSmallBoards(t *testing.T) {
	for _, kind := range surface.Kinds {
		for width := kind.MinSide(); width <= 4; width++ {
			for height := kind.MinSide(); height <= 5; height++ {
				request := LibertiesRequest{Surface: string(kind), Width: width, Height: height, Steps: new(int64(100_000))}
				found := mostLiberties(t, request, nil)
				request.Search, request.Steps = true, new(int64(0))
				if best := mostLiberties(t, request, nil); best.Liberties != found.Liberties || best.Liberties > found.UpperBound {
					t.Errorf("found %v, and proved %v", found, best)
				}
			}
		}
	}
}

func TestLibertiesProgressCarriesTheBestGroup(t *testing.T) {
	for _, request := range []LibertiesRequest{
		{Surface: "disk", Width: 30, Height: 30},
		{Surface: "disk", Width: 7, Height: 7, Search: true},
		{Surface: "torus", Width: 13, Height: 13, Steps: new(int64(300_000))},
	} {
		var reports []Progress
		reply := mostLiberties(t, request, func(progress Progress) { reports = append(reports, progress) })
		first, last := reports[0], reports[len(reports)-1]
		if first.Best == nil || first.Best.Liberties > reply.Liberties || last.Fraction != 1 || !reflect.DeepEqual(last.Best, &reply) {
			t.Errorf("%v: the reports run from %v to %v", request, first, last)
		}
	}
	ctx, stop := context.WithCancel(t.Context())
	endless := LibertiesRequest{Surface: "torus", Width: 13, Height: 13, Steps: new(int64(MaxSteps))}
	if _, err := Liberties(ctx, endless, func(Progress) { stop() }); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestLibertiesForecastRefusesAsTheSearchDoes(t *testing.T) {
	request := LibertiesRequest{Surface: "torus", Width: 7, Height: 7, Search: true, Memory: 1000}
	forecast, err := LibertiesForecast(request)
	_, refused := Liberties(t.Context(), request, nil)
	if err != nil || forecast.Fits || forecast.Bytes <= 1000 || !errors.Is(refused, ErrOverBudget) || forecast.Reason != refused.Error() {
		t.Errorf("got %v, %v and %v", forecast, err, refused)
	}
	request.Search, request.Width, request.Height = false, 52, 52
	if forecast, err = LibertiesForecast(request); err != nil || !forecast.Fits || forecast.Seconds <= 0 {
		t.Errorf("got %v, %v", forecast, err)
	}
}

func TestLibertiesBoundsGiveAGroupForEachBoardUpToAHeight(t *testing.T) {
	for name, want := range map[string]struct {
		liberties int
		basis     Basis
	}{"disk": {51, Hospel}, "torus": {51, BestFound}} {
		reply, err := LibertiesBounds(LibertiesBoundsRequest{Surface: name, MaxHeight: 9, Groups: true})
		if err != nil || len(reply.Groups) != len(reply.Boards) {
			t.Fatalf("%s: got %v, %v", name, reply, err)
		}
		if last := reply.Groups[len(reply.Groups)-1]; last.Height != 9 || last.Liberties != want.liberties || last.Basis != want.basis {
			t.Errorf("%s: the last group is %+v", name, last)
		}
	}
}

func TestLibertiesBoundsRunToTheLimit(t *testing.T) {
	for request, want := range map[LibertiesBoundsRequest]LibertiesBound{
		{Surface: "disk"}:             {52, 52, 2704, 1802, new(liberties.Formula(52, 52)), Conjectured},
		{Surface: "disk", Width: 2}:   {2, 52, 104, 53, new(52), Hospel},
		{Surface: "double-torus"}:     {26, 26, 1350, 900, nil, ""},
		{Surface: "sphere", Width: 3}: {3, 51, 155, 104, nil, ""},
	} {
		reply, err := LibertiesBounds(request)
		if err != nil || !reflect.DeepEqual(reply.Boards[len(reply.Boards)-1], want) {
			t.Errorf("%v: got %v, %v", request, reply, err)
		}
	}
	for _, request := range []LibertiesBoundsRequest{{Surface: "cube"}, {Surface: "disk", Width: -1}, {Surface: "disk", Width: 53}, {Surface: "disk", MaxHeight: -1}} {
		if _, err := LibertiesBounds(request); err == nil {
			t.Errorf("%v was not refused", request)
		}
	}
}

// edgeListOf writes a board as a graph whose points are named in no useful order.
func edgeListOf(s *surface.Surface) string {
	var lines []string
	for p, neighbours := range s.Graph {
		for _, q := range neighbours {
			lines = append(lines, fmt.Sprintf("p%d p%d", p, q))
		}
	}
	slices.Sort(lines)
	return strings.Join(lines, "\n")
}

func TestAGraphHasItsBoardsLiberties(t *testing.T) {
	for _, kind := range surface.Kinds {
		s, _ := surface.New(kind, 5, 4)
		want, _ := Liberties(t.Context(), LibertiesRequest{Surface: string(kind), Width: 5, Height: 4}, nil)
		for _, search := range []bool{false, true} {
			got, err := Liberties(t.Context(), LibertiesRequest{Graph: edgeListOf(s), Search: search}, nil)
			stones := make([]int, len(got.StoneNames))
			for i, name := range got.StoneNames {
				stones[i], _ = strconv.Atoi(name[1:])
			}
			if _, count, ok := liberties.Check(s.Graph, stones); err != nil || !ok || !got.Proven || count != want.Liberties || got.Liberties != count {
				t.Errorf("%s: got %+v, %v; want %d liberties", kind, got, err, want.Liberties)
			}
		}
	}
	large, _ := surface.New(surface.Disk, 53, 52)
	if _, err := LibertiesForecast(LibertiesRequest{Graph: edgeListOf(large)}); err == nil || !strings.Contains(err.Error(), "at most 2704 points") {
		t.Errorf("a large graph: got %v", err)
	}
}

func TestAnotherGroupChecksWhatWasSeen(t *testing.T) {
	for want, seen := range map[string][]string{
		".X..X..X.":             {"...XXX..."},
		"at least one":          nil,
		"at most 200":           make([]string, 201),
		"group 1 of those":      {"X"},
		"reaches every point":   {"....X...."},
		"is not one group of X": {"O..XXX..."},
		"has 4 stones":          {"...XXX...", "X..XXX..."},
	} {
		reply, err := AnotherGroup(AnotherGroupRequest{Surface: "disk", Width: 3, Height: 3, Seen: seen})
		if got := fmt.Sprint(reply, err); !strings.Contains(got, want) {
			t.Errorf("%v: got %s, want %q", seen, got, want)
		}
	}
}
