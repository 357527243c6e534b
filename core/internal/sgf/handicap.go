package sgf

import (
	"goatlas/core/internal/game"
	"goatlas/core/internal/position"
	"goatlas/core/internal/surface"
)

// settleHandicap acts on HA just before the first move, or at the end if there is none. It
// adds the stones if the file leaves them out, and gives white the turn unless the file says otherwise.
func (r *reader) settleHandicap(first game.Step) {
	handicap := r.handicap
	if r.handicap = 0; handicap < 2 || first.Move.Color == position.Black || len(first.SetUp) > 0 {
		return // black's stones may be written as moves
	}
	if r.setUpSoFar == 0 {
		// Three stones leave a corner empty, and white usually starts there.
		upperLeft := handicap == 3 && inLowerRight(r.Surface, first)
		stones := game.BlackStones(game.StandardHandicap(r.Surface, handicap, upperLeft))
		if stones == nil {
			r.Notice("The file gives a handicap of %d, but does not say where the stones are.", handicap)
			return
		}
		r.Notice("The file gives a handicap of %d but no stones, so they are put on the standard points.", handicap)
		if handicap == 3 {
			r.Notice("Programs differ on the third stone, so its corner is a guess.")
		}
		r.Steps = append([]game.Step{{SetUp: stones}}, r.Steps...)
	}
	var placed *game.Step
	for i := range r.Steps {
		if r.Steps[i].Next != position.Empty {
			return
		}
		if len(r.Steps[i].SetUp) > 0 {
			placed = &r.Steps[i]
		}
	}
	if placed != nil {
		placed.Next = position.White
	}
}

func inLowerRight(s *surface.Surface, step game.Step) bool {
	if step.Move.Color == position.Empty || step.IsPass() {
		return false
	}
	at := s.Points[step.Move.Point]
	return at.X > s.Width/2 && at.Y > s.Height/2
}
