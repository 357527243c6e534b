//go:build unix

package main

import (
	"context"
	"fmt"

	"goatlas/core/api"
	"goatlas/core/internal/surface"
)

// mostSymmetryCost is how many times the plain count's processor time a count up to symmetry may take.
const mostSymmetryCost = 3

func symmetryJobs() []job {
	return []job{
		symmetryJob(surface.Disk, 9, native, browser),
		symmetryJob(surface.Disk, 10, native),
		symmetryJob(surface.Disk, 11, native, browser),
		symmetryJob(surface.Disk, 12, native),
		symmetryJob(surface.Disk, 13, native).slow(),
		symmetryJob(surface.Torus, 6, native),
		symmetryJob(surface.Torus, 7, native, browser),
	}
}

func symmetryJob(kind surface.Kind, side int, places ...place) job {
	plain := api.CountRequest{Surface: string(kind), Width: side, Height: side}
	request := plain
	request.Symmetry = true
	j := requestJob(fmt.Sprintf("symmetry %s %dx%d", kind, side, side), request, places)
	j.compare = func(where place, _ measure) (string, error) {
		if where == browser {
			return "", nil
		}
		var seconds [2]float64
		for i, each := range []api.CountRequest{plain, request} {
			before := processorSeconds()
			if _, err := api.Count(context.Background(), each, nil); err != nil {
				return "", err
			}
			seconds[i] = processorSeconds() - before
		}
		text := fmt.Sprintf("%.3g s of processor time: %.1f times the plain count", seconds[1], seconds[1]/seconds[0])
		if seconds[1] > mostSymmetryCost*seconds[0] {
			return "", fmt.Errorf("%s takes %s", j.name, text)
		}
		return text, nil
	}
	return j
}
