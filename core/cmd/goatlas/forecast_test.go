//go:build !wasm

package main

import (
	"bufio"
	"context"
	"fmt"
	"math"
	"os/exec"
	"regexp"
	"strings"
	"testing"
	"time"

	"goatlas/core/api"
)

func TestOnlyAJobThatMayBeLongIsForecast(t *testing.T) {
	const notice = "this should take about 61 seconds, and about 3 GiB of memory"
	for name, c := range map[string]struct {
		reports   [][2]float64 // seconds and fraction
		seconds   float64
		forecasts int
		want      string
	}{
		"long":             {[][2]float64{{0, 0}, {0.3, 0.001}, {9, 0.1}, {70, 1}}, 61, 1, notice},
		"a minute":         {[][2]float64{{0, 0}, {0.3, 0.001}, {9, 0.1}, {70, 1}}, 60, 1, ""},
		"short":            {[][2]float64{{0, 0}, {0.3, 0.1}, {2, 0.2}, {3, 1}}, 61, 0, ""},
		"slow to plan":     {[][2]float64{{2, 0}, {2.1, 0.001}, {2.15, 1}}, 61, 0, ""},
		"already finished": {[][2]float64{{0, 0}, {9, 1}}, 61, 0, ""},
	} {
		var said strings.Builder
		forecasts := 0
		announce := announcer(func(line string) { said.WriteString(line) }, func() (api.ForecastReply, error) {
			forecasts++
			return api.ForecastReply{Seconds: c.seconds, Bytes: 3 << 30, Fits: true}, nil
		})
		for _, report := range c.reports {
			announce(api.Progress{Seconds: report[0], Fraction: report[1]})
		}
		if said.String() != c.want || forecasts != c.forecasts {
			t.Errorf("%s: said %q after %d forecasts", name, &said, forecasts)
		}
	}
}

func TestAForecastThatIsWellOffIsCorrectedOnce(t *testing.T) {
	for _, c := range []struct {
		forecast, actual float64
		want             string
	}{
		{600, 1100, ""},
		{600, 310, ""},
		{600, 3000, "at 120 s: about 48 minutes"},
		{600, 200, "at 20 s: about 3 minutes"},
		{600, 15, ""}, // nearly over by the time that the pace is known
		{30, 600, "at 10 s: about 10 minutes"},
		{10, 50, ""}, // not long after all
	} {
		var progress api.Progress
		got := ""
		announce := announcer(func(line string) {
			if rest, found := strings.CutPrefix(line, "at its pace so far, the rest should take "); found {
				got += fmt.Sprintf("at %g s: %s", progress.Seconds, rest)
			}
		}, func() (api.ForecastReply, error) { return api.ForecastReply{Seconds: c.forecast}, nil })
		for spent := 0.0; spent <= c.actual; spent++ {
			progress = api.Progress{Seconds: spent, Fraction: spent / c.actual, SecondsLeft: c.actual - spent}
			announce(progress)
		}
		if got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

// Each job is killed as soon as it has spoken.
func TestLongJobsSaySoIntoAPipe(t *testing.T) {
	notice := regexp.MustCompile(`^goatlas: this should take about \d+ \w+, and .* of memory\n$`)
	for _, command := range []string{
		"count disk 11x1000 --memory 16GiB",
		"count disk 11x1000 --memory 16GiB --part 2/2",
		"growth disk 12 --heights 200 --memory 16GiB",
		"limit --width 14 --memory 16GiB",
		"liberties cylinder 19 --search --memory 16GiB",
		"liberties torus 30 --steps 1e12",
		"estimate disk 19 --samples 1e12",
	} {
		ctx, kill := context.WithTimeout(t.Context(), 30*time.Second)
		child := exec.CommandContext(ctx, "goatlas", strings.Fields(command+" --threads 1")...)
		var stdout strings.Builder
		child.Stdout = &stdout
		stderr, err := child.StderrPipe()
		if err == nil {
			err = child.Start()
		}
		if err != nil {
			t.Fatal(err)
		}
		line, _ := bufio.NewReader(stderr).ReadString('\n')
		kill()
		if _ = child.Wait(); !notice.MatchString(line) || stdout.Len() > 0 {
			t.Errorf("%s: said %q, and printed %q", command, line, &stdout)
		}
	}
}

func TestRoughFigures(t *testing.T) {
	for _, c := range [][2]string{
		{roughTime(0), "under 2 seconds"},
		{roughTime(90), "about 90 seconds"},
		{roughTime(170), "about 3 minutes"},
		{roughTime(7200), "about 2 hours"},
		{roughTime(1e6), "about 12 days"},
		{roughTime(1e11), "about 3,169 years"},
		{roughTime(math.MaxFloat64), "more than a million years"},
		{roughMemory(0), "under 1 MiB"},
		{roughMemory(1536 << 20), "about 1.5 GiB"},
		{roughMemory(math.MaxFloat64), "more than 1 EiB"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
