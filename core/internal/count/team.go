package count

import (
	"context"
	"errors"
	"math/big"

	"goatlas/core/internal/count/sectors"
	"goatlas/core/internal/count/transfer"
	"goatlas/core/internal/work"
)

// ErrNoTeam refuses a job that workers cannot do together.
var ErrNoTeam = errors.New("workers count together only on a large disk, cylinder or sphere, and not by stones")

// teamPlan is the same for every member, since the budget does not affect it.
func teamPlan(job Job) *sectors.Plan {
	if !job.suitsSectors() || job.Method != Auto && job.Method != Transfer {
		return nil
	}
	return sectors.ForTeam(job.Surface)
}

// Together plans one member's share of a job, as a part of it. If that would not fit the budget, it
// refuses the job as Predict does.
func Together(job Job, team sectors.Team) (*Plan, error) {
	p := teamPlan(job)
	if p == nil {
		return nil, ErrNoTeam
	}
	bytes, seconds := p.TeamForecast(team.Size)
	return &Plan{teamEngine{sectorEngine{p}, team}, bytes, seconds}, job.Allow(bytes)
}

type teamEngine struct {
	sectorEngine
	team sectors.Team
}

func (e teamEngine) Sweeps() int { return e.team.Size }

func (e teamEngine) CountPart(ctx context.Context, _, _ int, budget work.Budget) ([]transfer.Sum, error) {
	total, err := e.CountTogether(ctx, e.team, budget)
	return []transfer.Sum{{Terms: []*big.Int{total}}}, err
}

// inTeam gives a forecast to the largest team that is worth its last member, if that is quicker.
func inTeam(job Job, workers int, best Forecast) Forecast {
	const leastGain = 1.05
	p := teamPlan(job)
	for size, least := 2, leastSpeedUp; p != nil && size <= workers; size++ {
		bytes, seconds := p.TeamForecast(size)
		if seconds += workerSeconds / 3; seconds < best.Seconds/least && job.sharedBy(size).Allow(bytes) == nil {
			best, least = Forecast{Bytes: bytes * float64(size), Seconds: seconds, Method: Transfer, Team: size}, leastGain
		}
	}
	return best
}
