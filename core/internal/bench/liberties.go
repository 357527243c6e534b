//go:build unix

package main

import (
	"context"
	"fmt"

	"goatlas/core/api"
	"goatlas/core/internal/surface"
)

func libertiesJobs() []job {
	all := []job{
		libertiesJob(surface.Disk, 12, browser), hospelJob(14),
		hospelJob(16).slow(), hospelJob(17).slow(), hospelJob(19).slow(), libertiesJob(surface.Disk, 19, browser).slow(),
	}
	for _, kind := range surface.Kinds {
		all = append(all, libertiesJob(kind, 7, browser), libertiesJob(kind, 8, native).slow())
	}
	for _, kind := range []surface.Kind{surface.Torus, surface.Klein, surface.Mobius, surface.Projective} {
		all = append(all, libertiesJob(kind, 9, native).slow())
	}
	all = append(all, bestGroupsJob(surface.Disk, 12, browser), bestGroupsJob(surface.Disk, 16, native), bestGroupsJob(surface.Torus, 7, native))
	return append(all, bestGroupsJob(surface.Disk, 16, browser).slow(), bestGroupsJob(surface.Disk, 19, native).slow())
}

// hospelJob is a disk, which Hospel's program can search too.
func hospelJob(side int) job {
	j := libertiesJob(surface.Disk, side, native)
	j.compare = func(_ place, ours measure) (string, error) { return besideHospel(options.Hospel, side, ours) }
	return j
}

// libertiesJob times the exact search on a square board.
func libertiesJob(kind surface.Kind, side int, where place) job {
	return libertiesCall("liberties", api.LibertiesRequest{Surface: string(kind), Width: side, Height: side, Search: true}, where)
}

// bestGroupsJob times the count of the best groups of a square board.
func bestGroupsJob(kind surface.Kind, side int, where place) job {
	return libertiesCall("best groups", api.LibertiesRequest{Surface: string(kind), Width: side, Height: side, Count: true}, where)
}

func libertiesCall(name string, request api.LibertiesRequest, where place) job {
	return job{
		name: fmt.Sprintf("%s %s %dx%d", name, request.Surface, request.Width, request.Height), places: []place{where},
		call: "liberties", request: request,
		run: func() (measure, error) {
			forecast, err := api.LibertiesForecast(request)
			if err != nil {
				return measure{}, err
			}
			return timed(func() (measure, error) {
				reply, err := api.Liberties(context.Background(), request, nil)
				return measure{Liberties: reply.Liberties, ForecastSeconds: forecast.Seconds, ForecastBytes: forecast.Bytes}, err
			})
		},
	}
}
