package game

import (
	"goatlas/core/internal/position"
	"goatlas/core/internal/surface"
)

// Board is a game after some of its steps.
type Board struct {
	position.Position
	ToPlay    position.Color
	Moves     int            // passes included
	Passes    int            // in a row, up to now; a colour that passes twice running counts once
	Captured  [3]int         // stones lost, indexed by their Color
	LastMover position.Color // who made the latest move or pass
	// PassSteps is how many steps to take back to undo the passes in a row. It is
	// more than Passes if other steps, such as a swap of turn, came among them.
	PassSteps int

	surface   *surface.Surface
	onChange  func(p int, to position.Color) // if set, is called before each change of a point
	liberties libertyCache
}

// Replay plays the first steps of the record. A recorded move stands even if
// the rules forbid it: it replaces any stone, and a suicide takes its own group off.
func (r *Record) Replay(steps int) *Board {
	b := r.emptyBoard()
	for step := range r.UpTo(steps) {
		b.take(step)
	}
	return b
}

// ReplayWatching is Replay, and tells of each change of a point and of the end of each step.
func (r *Record) ReplayWatching(steps int, onChange func(p int, from, to position.Color), onStep func()) *Board {
	b := r.emptyBoard()
	b.onChange = func(p int, to position.Color) { onChange(p, b.Colors[p], to) }
	for step := range r.UpTo(steps) {
		b.take(step)
		onStep()
	}
	b.onChange = nil
	return b
}

func (r *Record) emptyBoard() *Board {
	return &Board{Position: position.New(r.Surface.Graph), ToPlay: position.Black, surface: r.Surface, liberties: libertyCache{points: make([]cachedPoint, len(r.Surface.Points))}}
}

func (b *Board) take(step Step) {
	for _, stone := range step.SetUp {
		b.set(stone.Point, stone.Color)
		b.Passes, b.PassSteps = 0, 0
	}
	if step.Move.Color != position.Empty {
		b.Moves++
		if !step.IsPass() {
			b.Passes, b.PassSteps = 0, 0
			b.place(step.Move)
		} else if b.Passes == 0 || b.LastMover != step.Move.Color {
			b.Passes++
		}
		b.LastMover = step.Move.Color
	}
	if b.Passes > 0 {
		b.PassSteps++
	}
	b.ToPlay = step.after(b.ToPlay)
}

func (b *Board) place(stone Stone) {
	b.set(stone.Point, stone.Color)
	for _, q := range b.Graph[stone.Point] {
		if b.Colors[q] == stone.Color.Opponent() {
			b.captureIfNoLiberty(q)
		}
	}
	b.captureIfNoLiberty(stone.Point)
}

func (b *Board) captureIfNoLiberty(first int) {
	color := b.Colors[first]
	group := b.liberties.capturedGroup(b.Position, first)
	for _, p := range group {
		b.set(p, position.Empty)
	}
	b.Captured[color] += len(group)
}

func (b *Board) set(p int, color position.Color) {
	if b.onChange != nil {
		b.onChange(p, color)
	}
	if b.Colors[p] != color {
		b.liberties.forget(p)
	}
	b.Colors[p] = color
}
