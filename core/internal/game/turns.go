package game

import "goatlas/core/internal/position"

// winFor is a result in SGF's notation. how is empty, or R for a resignation.
func winFor(winner position.Color, how string) string {
	if winner == position.Black {
		return "B+" + how
	}
	return "W+" + how
}

// Resign adds a step, after the given number, in which a colour gives up.
func (r *Record) Resign(steps int, loser position.Color) {
	r.Continue(steps, Step{Result: winFor(loser.Opponent(), "R")})
}

// FirstCapturer is the colour that first took a stone within so many steps, or Empty if none did.
func (r *Record) FirstCapturer(steps int) position.Color {
	b := r.emptyBoard()
	for step := range r.UpTo(steps) {
		b.take(step)
		for loser := position.Black; loser <= position.White; loser++ {
			if b.Captured[loser] > 0 {
				return loser.Opponent()
			}
		}
	}
	return position.Empty
}

// PlayToFirstCapture is Play for a game that the first capture wins. That move records the result.
func (r *Record) PlayToFirstCapture(steps, point int) error {
	if r.FirstCapturer(steps) != position.Empty {
		return GameOver
	}
	if err := r.Play(steps, point); err != nil {
		return err
	}
	if winner := r.FirstCapturer(steps + 1); winner != position.Empty {
		r.Steps[steps].Result = winFor(winner, "")
	}
	return nil
}

// isTurnOf reports whether a colour moves, passes or resigns in the step.
func (s Step) isTurnOf(player position.Color) bool {
	if s.Move.Color != position.Empty {
		return s.Move.Color == player
	}
	return s.Result == winFor(player.Opponent(), "R")
}

// BeforeLastTurn is how many of the given steps stand once a colour's last turn, and all after it, are undone.
func (r *Record) BeforeLastTurn(steps int, player position.Color) int {
	for i := steps - 1; i >= 0; i-- {
		if r.Steps[i].isTurnOf(player) {
			return i
		}
	}
	return steps
}

// BeforeNextTurn is its inverse: it redoes one step, and then all up to the colour's next turn.
func (r *Record) BeforeNextTurn(steps int, player position.Color) int {
	for i := steps + 1; i < len(r.Steps); i++ {
		if r.Steps[i].isTurnOf(player) {
			return i
		}
	}
	return len(r.Steps)
}
