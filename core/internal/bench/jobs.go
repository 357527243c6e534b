//go:build unix

package main

import (
	"context"
	"fmt"

	"goatlas/core/api"
	"goatlas/core/internal/surface"
)

type place string

const (
	native  place = "native"
	browser place = "browser"
)

// job is a row of the benchmark, in each place where it runs.
type job struct {
	name   string
	places []place
	long   bool
	// golegalSide is the side of the square disk, if golegal can do the same count.
	golegalSide int
	// compare, if set, gives the text of the last column, in place of the comparison with
	// golegal.
	compare func(where place, ours measure) (string, error)

	call    string // the JavaScript engine's method
	request any
	run     func() (measure, error)
}

func jobs() []job {
	all := []job{
		countJob(surface.Disk, 9, 9, native, browser).withGolegal(),
		countJob(surface.Disk, 10, 10, native).withGolegal(),
		countJob(surface.Disk, 11, 11, native, browser).withGolegal(),
		countJob(surface.Disk, 12, 12, native),
		countJob(surface.Disk, 13, 13, native, browser).slow(),
		countJob(surface.Cylinder, 9, 9, native, browser),
		countJob(surface.Sphere, 9, 9, native, browser),
		countJob(surface.Torus, 6, 6, native, browser),
		countJob(surface.Klein, 6, 6, native, browser),
		countJob(surface.Mobius, 7, 7, native),
		countJob(surface.Projective, 7, 7, native),
		countJob(surface.DoubleTorus, 6, 6, native),
		countJob(surface.Torus, 7, 7, native, browser),
		countJob(surface.Klein, 7, 7, native, browser),
		countJob(surface.Torus, 8, 8, native, browser).slow(),
		countJob(surface.Disk, 5, 100, native, browser),
		countJob(surface.Disk, 1000, 2, native, browser),
	}
	for _, kind := range surface.Kinds {
		all = append(all, countJob(kind, 5, 5, browser))
	}
	all = append(all,
		countJob(surface.Cylinder, 7, 7, browser),
		countJob(surface.Sphere, 7, 7, browser),
		growthJob(surface.Disk, 9, native, browser),
		growthJob(surface.Disk, 11, native),
		estimateJob(surface.Disk, 19, 20_000_000, native, browser),
		estimateJob(surface.Sphere, 19, 10_000_000, native),
		estimateJob(surface.Torus, 141, 2_000_000, native, browser),
	)
	all = append(all, symmetryJobs()...)
	return append(all, libertiesJobs()...)
}

func (j job) withGolegal() job {
	j.golegalSide = j.request.(api.CountRequest).Width
	return j
}

func (j job) slow() job {
	j.long = true
	return j
}

func countJob(kind surface.Kind, width, height int, places ...place) job {
	request := api.CountRequest{Surface: string(kind), Width: width, Height: height}
	return requestJob(fmt.Sprintf("count %s %dx%d", kind, width, height), request, places)
}

func requestJob(name string, request api.CountRequest, places []place) job {
	return job{
		name: name, places: places, call: "count", request: request,
		run: func() (measure, error) {
			forecast, err := api.Forecast(request)
			if err != nil {
				return measure{}, err
			}
			return timed(func() (measure, error) {
				reply, err := api.Count(context.Background(), request, nil)
				return measure{Legal: reply.Legal, ForecastSeconds: forecast.Seconds, ForecastBytes: forecast.Bytes}, err
			})
		},
	}
}
