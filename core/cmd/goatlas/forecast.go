package main

import (
	"fmt"
	"math"
	"strconv"

	"goatlas/core/api"
)

// dryRunFlag belongs to every command that may take long.
type dryRunFlag struct {
	DryRun bool `help:"Only say how long the job should take, and how much memory."`
}

// printForecast answers --dry-run.
func (o output) printForecast(forecast api.ForecastReply, err error) error {
	if err != nil {
		return err
	}
	warn(forecast.Warning)
	fits := "yes"
	if !forecast.Fits {
		fits = "no: " + forecast.Reason
	}
	return o.print(struct {
		Seconds float64 `json:"seconds"`
		Bytes   float64 `json:"bytes"`
		Fits    bool    `json:"fits"`
		Reason  string  `json:"reason,omitempty"`
	}{forecast.Seconds, forecast.Bytes, forecast.Fits, forecast.Reason}, []row{
		{"time", roughTime(forecast.Seconds)},
		{"memory", roughMemory(forecast.Bytes)},
		{"fits", fits},
	})
}

// roughTime uses the largest unit of which there are at least two.
func roughTime(seconds float64) string {
	const minute, hour, day, year = 60, 3600, 86_400, 365.25 * 86_400
	about := func(unit float64, name string) string {
		return fmt.Sprintf("about %s %s", grouped(strconv.Itoa(int(math.Round(seconds/unit)))), name)
	}
	switch {
	case seconds < 2:
		return "under 2 seconds"
	case seconds < 2*minute:
		return about(1, "seconds")
	case seconds < 2*hour:
		return about(minute, "minutes")
	case seconds < 2*day:
		return about(hour, "hours")
	case seconds < 2*year:
		return about(day, "days")
	case seconds < 1e6*year:
		return about(year, "years")
	}
	return "more than a million years"
}

func roughMemory(bytes float64) string {
	const least, most api.Bytes = 1 << 20, 1 << 60
	switch {
	case bytes < float64(least):
		return "under " + least.String()
	case bytes < float64(most):
		return "about " + api.Bytes(bytes).String()
	}
	return "more than " + most.String()
}
