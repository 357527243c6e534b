package game

import "goatlas/core/internal/position"

// Refusal is the code of a reason why the rules forbid something.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// The refusals.
const (
	Occupied  Refusal = "occupied"
	Suicide   Refusal = "suicide"
	Ko        Refusal = "ko"
	Superko   Refusal = "superko"
	NoStone   Refusal = "no-stone"
	NotTheEnd Refusal = "not-the-end"
	GameOver  Refusal = "game-over"
)

// Play makes the next move after the given number of steps, or refuses it.
func (r *Record) Play(steps, point int) error {
	b := r.Replay(steps)
	move := Stone{point, b.ToPlay}
	if point != Pass {
		if b.Colors[point] != position.Empty {
			return Occupied
		}
		if b.place(move); b.Colors[point] == position.Empty {
			return Suicide
		}
		if earlier, repeats := r.lastSeen(b.Colors, steps); repeats && earlier == steps-1 {
			return Ko
		} else if repeats {
			return Superko
		}
	}
	// Playing the recorded move again keeps those that follow it.
	if steps == len(r.Steps) || r.Steps[steps].Move != move || len(r.Steps[steps].SetUp) > 0 {
		r.Continue(steps, Step{Move: move})
	}
	return nil
}

// lastSeen finds the latest step, up to a limit, after which the stones were as
// given. It counts the points that differ as it replays, so it needs no hash.
func (r *Record) lastSeen(colors []position.Color, limit int) (steps int, seen bool) {
	b, differing := r.emptyBoard(), 0
	for _, color := range colors {
		if color != position.Empty {
			differing++
		}
	}
	b.onChange = func(p int, to position.Color) {
		if b.Colors[p] == colors[p] {
			differing++
		}
		if to == colors[p] {
			differing--
		}
	}
	for i, step := range r.Steps[:limit] {
		if b.take(step); differing == 0 {
			steps, seen = i+1, true
		}
	}
	return steps, seen
}

// Continue keeps the given number of steps, drops the rest and adds one.
func (r *Record) Continue(steps int, step Step) {
	r.Truncate(steps)
	r.rememberDead()
	r.Steps, r.Dead = append(r.Steps, step), step.keeps(r.Dead)
}

// Truncate keeps the given number of steps, and drops the rest.
func (r *Record) Truncate(steps int) { r.Steps, r.Dead = r.Steps[:steps:steps], r.DeadAt(steps) }

// SetUp puts a colour on a point after the given number of steps, and captures
// nothing. It returns how many steps then stand: no more, if the colour was there.
func (r *Record) SetUp(steps int, stone Stone) int {
	if r.Replay(steps).Colors[stone.Point] == stone.Color {
		return steps
	}
	r.Continue(steps, Step{SetUp: []Stone{stone}})
	return steps + 1
}
