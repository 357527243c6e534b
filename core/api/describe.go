package api

import (
	"slices"

	"goatlas/core/internal/game"
	"goatlas/core/internal/position"
	"goatlas/core/internal/surface"
	"goatlas/core/internal/wording"
)

// describeGame fills in a reply, except for its Game and any refusal.
func describeGame(record *game.Record, steps int) PlayReply {
	board := record.Replay(steps)
	reply := PlayReply{
		Stones: board.String(), Legal: board.Legal(), Dead: listed(record.DeadAt(steps)), Regions: []PlayRegion{},
		Steps: len(record.Steps), Undone: len(record.Steps) - steps,
		ToPlay: colorOf(board.ToPlay), LastMover: colorOf(board.LastMover), Moves: board.Moves, Passes: board.Passes,
		Captures:  Tally{Black: board.Captured[position.White], White: board.Captured[position.Black]},
		BlackName: record.Black, WhiteName: record.White, MostHandicap: game.MostHandicap(record.Surface),
	}
	if steps > 0 {
		last := record.Steps[steps-1]
		reply.Comment = last.Comment
		if last.Move.Color != position.Empty && !last.IsPass() {
			reply.LastMove = &last.Move.Point
		}
	}
	score := board.Score(reply.Dead, record.Komi)
	for _, region := range score.Regions {
		reply.Regions = append(reply.Regions, PlayRegion{region.Points, colorOf(region.Owner), region.Enclosed, region.Eye})
	}
	reply.Score, reply.Lead = tallyOf(score.Area), score.Lead
	reply.Groups = describeGroups(record.Surface, board.Position, score)
	if reply.Undone == 0 && board.Over() {
		reply.End = &GameEnd{Winner: colorOf(score.Leader()), PassSteps: board.PassSteps, PointAction: ActionDead}
	}
	addInfo(&reply, record, steps)
	return reply
}

// colorOf gives no colour for an empty point.
func colorOf(color position.Color) Color {
	if color == position.Empty {
		return ""
	}
	return Color(color.String())
}

func tallyOf(byColor [3]int) Tally { return Tally{byColor[position.Black], byColor[position.White]} }

func describeGroups(s *surface.Surface, pos position.Position, score game.Score) []PlayGroup {
	groups := pos.Groups()
	windings, pieces := position.Windings(s, groups), pos.PiecesOutside(groups)
	described, edges := make([]PlayGroup, len(groups)), s.Edges()
	for i, group := range groups {
		g := PlayGroup{
			Color: colorOf(group.Color), Stones: group.Stones, Liberties: listed(group.Liberties),
			Wraps: windings[i].Wraps, Separates: pieces[i] > 1, Loop: []Hop{},
		}
		// An edge is connected, so the group that has one of its stones has them all.
		g.CoversEdge = slices.ContainsFunc(edges, func(edge []int) bool {
			return slices.Contains(group.Stones, edge[0]) && pos.Covers(group.Color, edge) && pieces[i] > 0
		})
		if g.Wraps || g.Separates || g.CoversEdge {
			course := windings[i].Course(s)
			g.Loop, g.Pieces, g.ColorEncloses = hops(s, windings[i].Loop), pieces[i], score.Encloses(group.Color)
			g.Words = wording.Group(course, g.Pieces, g.CoversEdge, g.ColorEncloses)
			if len(g.Loop) > 0 {
				g.Course = &Course{CourseKind(course.Kind), course.Holes, course.Round, course.Through}
			}
		}
		described[i] = g
	}
	return described
}

func hops(s *surface.Surface, loop position.Loop) []Hop {
	vias := [...]Via{surface.Line: ViaLine, surface.Seam: ViaSeam, surface.Spoke: ViaSpoke, surface.Neck: ViaNeck}
	side := func(port surface.Port) Side {
		if s.IsPole(port.Point) {
			return ""
		}
		return Side(surface.Side(port.Slot).String())
	}
	all := []Hop{}
	for _, step := range loop {
		from, to := s.Ends(step)
		all = append(all, Hop{from.Point, to.Point, vias[s.Links[step.Link].Role], side(from), side(to)})
	}
	return all
}
