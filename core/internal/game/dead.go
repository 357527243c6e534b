package game

import (
	"slices"

	"goatlas/core/internal/position"
)

// DeadAt lists the stones that are marked dead after the given number of steps.
func (r *Record) DeadAt(steps int) (dead []int) {
	if steps == len(r.Steps) {
		return r.Dead
	}
	marked := make([]bool, len(r.Surface.Points))
	for _, step := range r.Steps[:steps] {
		for _, p := range step.Toggled {
			marked[p] = !marked[p]
		}
	}
	for p := range marked {
		if marked[p] {
			dead = append(dead, p)
		}
	}
	return dead
}

// ToggleDead marks the group at a point as dead, or as alive again.
func (r *Record) ToggleDead(steps, point int) error {
	if steps != len(r.Steps) {
		return NotTheEnd
	}
	for _, group := range r.Replay(steps).Groups() {
		if slices.Contains(group.Stones, point) {
			wasDead := slices.Contains(r.Dead, point)
			if r.Dead = without(r.Dead, group.Stones); !wasDead {
				r.Dead = append(r.Dead, group.Stones...)
			}
			return nil
		}
	}
	return NoStone
}

// MarkDead replaces the marks: a group is dead if any of its stones is listed.
func (r *Record) MarkDead(steps int, points []int) error {
	if steps != len(r.Steps) {
		return NotTheEnd
	}
	board := r.Replay(steps)
	listed := make([]bool, len(board.Colors))
	for _, p := range points {
		if listed[p] = true; board.Colors[p] == position.Empty {
			return NoStone
		}
	}
	r.Dead = nil
	for _, group := range board.Groups() {
		if slices.ContainsFunc(group.Stones, func(p int) bool { return listed[p] }) {
			r.Dead = append(r.Dead, group.Stones...)
		}
	}
	return nil
}

// rememberDead notes the marks in the last step, so that undoing a later one brings them back.
func (r *Record) rememberDead() {
	if last := len(r.Steps) - 1; last >= 0 {
		before, now := r.DeadAt(last), slices.Compact(slices.Sorted(slices.Values(r.Dead)))
		r.Steps[last].Toggled = append(without(now, before), without(before, now)...)
	}
}

// keeps gives the marks that outlast the step. Playing a stone reopens every question of life and death.
func (s Step) keeps(dead []int) []int {
	if s.Move.Color != position.Empty && !s.IsPass() {
		return nil
	}
	for _, stone := range s.SetUp {
		dead = without(dead, []int{stone.Point})
	}
	return dead
}

func without(points, unwanted []int) (rest []int) {
	for _, p := range points {
		if !slices.Contains(unwanted, p) {
			rest = append(rest, p)
		}
	}
	return rest
}
