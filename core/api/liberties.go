package api

import (
	"context"
	"slices"
	"time"

	"goatlas/core/internal/count"
	"goatlas/core/internal/diagram"
	"goatlas/core/internal/game"
	"goatlas/core/internal/liberties"
	"goatlas/core/internal/liberties/strategy"
	"goatlas/core/internal/position"
	"goatlas/core/internal/surface"
)

// MaxSteps bounds the local search.
const MaxSteps = 1_000_000_000_000

// Liberties finds the group with the most liberties on an empty board or a connected graph. It is
// refused and stopped as Count is, and its progress carries the best group so far.
func Liberties(ctx context.Context, request LibertiesRequest, onProgress func(Progress)) (LibertiesReply, error) {
	board, plan, err := planLiberties(request)
	if err != nil {
		return LibertiesReply{}, err
	}
	var unreported []int     // the local search's latest group, until a report has carried it
	var best *LibertiesReply // for the next report
	if onProgress != nil {
		plan.Progress = paced(func(progress Progress) {
			if unreported != nil {
				if result, err := plan.Assess(unreported, strategy.ByLocalSearch); err == nil {
					best = new(libertiesReply(board, result))
				}
			}
			progress.Best, best, unreported = best, nil, nil
			onProgress(progress)
		}, time.Now)
	}
	result, err := plan.Run(ctx, func(stones []int) { unreported = stones })
	if err != nil {
		return LibertiesReply{}, libertiesRefusal(board, request, err)
	}
	best, unreported = new(libertiesReply(board, result)), nil
	plan.Report(1)
	return libertiesReply(board, result), nil
}

// LibertiesForecast is to Liberties as Forecast is to Count.
func LibertiesForecast(request LibertiesRequest) (ForecastReply, error) {
	board, plan, err := planLiberties(request)
	if plan == nil {
		return ForecastReply{}, err
	}
	forecast := count.Forecast{Method: count.Auto}
	forecast.Bytes, forecast.Seconds = plan.Forecast()
	reply, err := forecastReply(forecast, plan.Budget, err)
	reply.Warning = board.warning
	return reply, err
}

// planLiberties also returns the plan when only its exact search is refused.
func planLiberties(request LibertiesRequest) (resolvedBoard, *strategy.Plan, error) {
	board, err := libertiesBoard(request)
	if err != nil {
		return board, nil, err
	}
	if steps := request.Steps; steps != nil && *steps < 0 {
		return board, nil, badInput("the number of steps cannot be negative")
	} else if steps != nil && *steps > MaxSteps {
		return board, nil, tooLarge("the number of steps can be at most %d", int64(MaxSteps))
	}
	if request.SecondOrder && !request.Count {
		return board, nil, badInput("a second order of points checks a count of the best groups, so ask for the count too")
	}
	if err := checkSeed(request.Seed); err != nil {
		return board, nil, err
	}
	budget, err := newBudget(request.Memory, request.Threads)
	if err != nil {
		return board, nil, err
	}
	plan, err := strategy.Choose(strategy.Job{
		Board:  liberties.Board{Graph: board.graph, Surface: board.surface},
		Search: request.Search, Seed: uint64(request.Seed), Steps: request.Steps, Budget: budget,
		Count: request.Count, SecondOrder: request.SecondOrder,
	})
	return board, plan, libertiesRefusal(board, request, err)
}

// libertiesBoard resolves a board within the limits of play, or a connected graph of no more points.
func libertiesBoard(request LibertiesRequest) (resolvedBoard, error) {
	if request.Surface != "" && request.Graph == "" {
		s, err := buildPlaySurface(request.Surface, request.Width, request.Height)
		if err != nil {
			return resolvedBoard{}, err
		}
		return resolvedBoard{graph: s.Graph, surface: s}, nil
	}
	board, err := resolveBoard(request.Surface, request.Width, request.Height, request.Graph)
	if err != nil {
		return board, err
	}
	points := len(board.graph)
	if most := MaxPlaySide * MaxPlaySide; points > most {
		return board, tooLarge("for most liberties, a graph can have at most %d points, and this one has %d", most, points)
	}
	if apart := slices.Index(board.graph.Distances([]int{0}), points); apart >= 0 {
		return board, badInput("the graph is not connected, so no group can reach all of it: no path joins %.40q and %.40q. Give one piece at a time",
			board.names[0], board.names[apart])
	}
	return board, nil
}

func libertiesRefusal(board resolvedBoard, request LibertiesRequest, err error) error {
	if request.Count {
		return refusal("a count of the best groups of "+board.String(), err)
	}
	return refusal("an exact search of "+board.String(), err)
}

func libertiesReply(board resolvedBoard, result strategy.Result) LibertiesReply {
	reply := LibertiesReply{
		Points: len(board.graph), Liberties: result.Liberties, UpperBound: result.UpperBound, Proven: result.Liberties == result.UpperBound,
		Method: LibertiesMethod(result.Method), Basis: Basis(result.Basis), Arrangement: result.Position.String(), Warning: board.warning,
	}
	if result.BestGroups != nil {
		reply.BestGroups, reply.OEIS = result.BestGroups.String(), sequencesOf(board.shapes(), OfLiberties, OfDomination, OfBestGroups)
	} else if reply.Proven || reply.Basis == Conjectured {
		reply.OEIS = sequencesOf(board.shapes(), OfLiberties, OfDomination)
	}
	stones := result.Position.Stones(position.Black)
	if s := board.surface; s != nil {
		reply.Surface, reply.Width, reply.Height, reply.Stones = string(s.Kind), s.Width, s.Height, coordinatesOf(s, stones)
		return reply
	}
	reply.Edges = new(board.graph.Links())
	for _, p := range stones {
		reply.StoneNames = append(reply.StoneNames, board.names[p])
	}
	return reply
}

// LibertiesBounds gives the upper bound, and on disks the formula, for a run of sizes.
func LibertiesBounds(request LibertiesBoundsRequest) (reply LibertiesBoundsReply, err error) {
	kind, err := surface.Parse(request.Surface)
	if err != nil {
		return reply, badInput("%s", err)
	}
	if request.MaxHeight != 0 && request.MaxHeight < kind.MinSide() {
		return reply, badInput("maxHeight must be at least %d on the %s, not %d", kind.MinSide(), kind.Noun(), request.MaxHeight)
	}
	for height := kind.MinSide(); request.MaxHeight == 0 || height <= request.MaxHeight; height++ {
		width := request.Width
		if width == 0 {
			width = height
		}
		s, err := buildPlaySurface(request.Surface, width, height)
		if err != nil && reply.Boards == nil {
			return reply, err
		} else if err != nil { // past the largest board
			return reply, nil
		}
		bound := LibertiesBound{Width: width, Height: height, Points: len(s.Points), UpperBound: liberties.UpperBound(s.Graph)}
		if kind == surface.Disk {
			bound.Formula, bound.Basis = new(liberties.Formula(width, height)), Basis(strategy.FormulaBasis(s))
		}
		reply.Boards = append(reply.Boards, bound)
		if request.Groups {
			group, err := unsearchedGroup(s)
			if err != nil {
				return LibertiesBoundsReply{}, err
			}
			reply.Groups = append(reply.Groups, group)
		}
	}
	return reply, nil
}

func unsearchedGroup(s *surface.Surface) (LibertiesReply, error) {
	request := LibertiesRequest{Surface: string(s.Kind), Width: s.Width, Height: s.Height}
	if s.Kind != surface.Disk {
		request.Steps = new(int64(0))
	}
	return Liberties(context.Background(), request, nil)
}

// DrawLiberties writes a reply's group, on a surface, as a text diagram that Inspect can read.
func DrawLiberties(reply LibertiesReply) (string, error) {
	s, err := buildPlaySurface(reply.Surface, reply.Width, reply.Height)
	if err != nil {
		return "", err
	}
	var step game.Step
	for _, at := range reply.Stones {
		p, found := s.Index(at[0], at[1])
		if !found {
			return "", badInput("the board has no point [%d,%d]", at[0], at[1])
		}
		step.SetUp = append(step.SetUp, game.Stone{Point: p, Color: position.Black})
	}
	return diagram.Write(&game.Record{Surface: s, Steps: []game.Step{step}}), nil
}
