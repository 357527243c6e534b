package api

import (
	"cmp"
	"context"
	"time"

	"goatlas/core/internal/game"
	"goatlas/core/internal/opponent"
	"goatlas/core/internal/work"
)

// The most that one move may take.
const (
	MaxPlayouts     = 100_000_000
	MaxThinkSeconds = 3600
)

// Think chooses a move by tree search. It also tells who is ahead, and which stones are dead. It
// reports no progress, so onProgress is not used.
func Think(ctx context.Context, request ThinkRequest, onProgress func(Progress)) (ThinkReply, error) {
	job, err := newThinking(request)
	if err != nil {
		return ThinkReply{}, err
	}
	tallies := make([]ThinkTally, job.trees)
	err = work.Try(ctx, job.cores, job.trees, func(ctx context.Context, _, tree int) (err error) {
		tallies[tree], err = job.search(ctx, tree)
		return err
	})
	if err != nil {
		return ThinkReply{}, err
	}
	return job.reply(tallies)
}

// PlanThink refuses what Think refuses, and splits the rest among workers that share no memory.
func PlanThink(request ThinkRequest) (ThinkPlan, error) {
	job, err := newThinking(request)
	return ThinkPlan{job.trees}, err
}

// ThinkPart does one part of the thinking.
func ThinkPart(ctx context.Context, request ThinkPartRequest, onProgress func(Progress)) (ThinkTally, error) {
	job, err := newThinking(request.Think)
	if err != nil {
		return ThinkTally{}, err
	}
	if request.Part < 0 || request.Part >= job.trees {
		return ThinkTally{}, badInput("the part must be from 0 to %d", job.trees-1)
	}
	return job.search(ctx, request.Part)
}

// FinishThink turns the tallies of all the parts into the reply that Think gives.
func FinishThink(request FinishThinkRequest) (ThinkReply, error) {
	job, err := newThinking(request.Think)
	if err != nil {
		return ThinkReply{}, err
	}
	return job.reply(request.Tallies)
}

type thinking struct {
	ThinkRequest
	position            *opponent.Position
	steps, trees, cores int
}

func newThinking(r ThinkRequest) (job thinking, err error) {
	switch r.Level = cmp.Or(r.Level, int(opponent.Strongest)); {
	case r.Level < 1 || r.Level > int(opponent.Strongest):
		return job, badInput("there is no level %d: choose 1, 2 or 3", r.Level)
	case r.Playouts < 0 || !(r.Seconds >= 0):
		return job, badInput("the playouts and the seconds must be positive")
	case r.Playouts > MaxPlayouts || r.Seconds > MaxThinkSeconds:
		return job, tooLarge("a move can take at most %d playouts and %d seconds", MaxPlayouts, MaxThinkSeconds)
	}
	budget, err := newBudget(0, r.Threads)
	if err != nil {
		return job, err
	}
	record, steps, err := openRecord(GameRequest{r.Surface, r.Width, r.Height, r.Game, r.Komi}, r.Undone)
	if err != nil {
		return job, err
	}
	job = thinking{ThinkRequest: r, position: opponent.At(record, steps), steps: steps, cores: budget.Cores()}
	job.position.FirstCapture = r.FirstCapture
	if r.Seconds > 0 && r.Playouts == 0 && r.Level == int(opponent.Strongest) {
		job.Playouts = MaxPlayouts
	}
	job.Playouts = cmp.Or(job.Playouts, opponent.Level(r.Level).Playouts())
	if job.trees = opponent.Trees(job.Playouts); r.Seconds > 0 { // all the trees must grow at once
		job.trees = min(job.trees, cmp.Or(r.Threads, job.cores))
		job.cores = job.trees
	}
	return job, nil
}

func (job thinking) search(ctx context.Context, tree int) (ThinkTally, error) {
	playouts := (job.Playouts + tree) / job.trees
	tally, err := job.position.Search(ctx, opponent.SeedOf(job.Seed, job.steps, tree), playouts, time.Duration(job.Seconds*float64(time.Second)))
	return ThinkTally(*tally), err
}

func (job thinking) reply(tallies []ThinkTally) (ThinkReply, error) {
	total := job.position.NewTally()
	for _, tally := range tallies {
		if len(tally.Visits) != len(total.Visits) || len(tally.Wins) != len(total.Wins) || len(tally.Owners) != len(total.Owners) {
			return ThinkReply{}, badInput("a tally is not of this board")
		}
		total.Add((*opponent.Tally)(&tally))
	}
	if len(tallies) != job.trees {
		return ThinkReply{}, badInput("expected %d tallies, and got %d", job.trees, len(tallies))
	}
	v := job.position.Choose(total, opponent.Level(job.Level), opponent.SeedOf(job.Seed, job.steps, job.trees))
	reply := ThinkReply{Decision: DecisionMove, Point: &v.Point, WinRate: v.WinRate, Playouts: total.Playouts, Owners: v.Owners, Lead: v.Lead, Dead: v.Dead}
	switch v.Point {
	case game.Pass:
		reply.Decision, reply.Point = DecisionPass, nil
	case opponent.Resign:
		reply.Decision, reply.Point = DecisionResign, nil
	}
	return reply, nil
}
