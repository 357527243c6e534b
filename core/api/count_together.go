package api

import (
	"context"
	"errors"
	"io"

	"goatlas/core/internal/count"
	"goatlas/core/internal/count/sectors"
)

// CountTogether is CountPart for a team of one-core workers that all run at once. It suits the
// counts whose forecast has a Team. Its parts combine only with those of the same run.
//
// trade sends each other member a parcel, in pieces, and returns the parcel from each. Both lists
// are in order of part. It must be done with the pieces when it returns. Only the same build of this
// package can read a parcel.
func CountTogether(
	ctx context.Context, request CountPartRequest, trade func([][][]byte) ([]io.Reader, error), onProgress func(Progress),
) (Part, error) {
	part, job, plan, err := planPartBy(request, func(job count.Job) (*count.Plan, error) {
		plan, err := count.Together(job, sectors.Team{Member: request.Part - 1, Size: request.Parts, Trade: trade})
		if errors.Is(err, count.ErrNoTeam) {
			err = badInput("%s", err)
		}
		return plan, err
	})
	if err != nil {
		return Part{}, err
	}
	return runPart(ctx, part, job, plan, onProgress)
}
