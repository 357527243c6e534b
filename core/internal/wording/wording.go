// Package wording puts facts about a game into English, for the command line and
// for the deprecated keys "words" and "refused". The page words the facts itself.
package wording

import (
	"fmt"
	"strings"

	"goatlas/core/internal/game"
	"goatlas/core/internal/position"
)

// Refusal says why the rules forbid an action. It is empty for no refusal.
func Refusal(code game.Refusal) string { return refusals[code] }

var refusals = map[game.Refusal]string{
	game.Occupied:  "There is already a stone there.",
	game.Suicide:   "A stone there would leave its own group without a liberty, and capture nothing.",
	game.Ko:        "That would take back at once and repeat the position (ko). Play elsewhere first.",
	game.Superko:   "That would bring back an earlier position of this game (superko).",
	game.NoStone:   "There is no stone there to mark as dead.",
	game.NotTheEnd: "Stones are marked dead after the last move. Go to the end first.",
	game.GameOver:  "The first capture has ended this game.",
}

// Group describes a group that wraps, separates or covers an edge, as in "goes through the hole:
// encloses nothing". pieces is how many the points outside it fall into, and
// colorEncloses is whether all the stones of its colour together enclose a region.
func Group(c position.Course, pieces int, coversEdge, colorEncloses bool) string {
	effect := "encloses nothing"
	switch {
	case pieces == 2:
		effect = "cuts the board in two"
	case pieces > 2:
		effect = fmt.Sprintf("cuts the board into %d pieces", pieces)
	case coversEdge:
		effect = "encloses all the rest"
	case colorEncloses:
		effect += " by itself"
	}
	if c.Kind == "" {
		return effect
	}
	return course(c) + ": " + effect
}

var courses = map[position.CourseKind]string{
	position.Shrinks:   "makes a ring that can shrink to a point",
	position.OnceRound: "goes all the way round",
	position.Twice:     "goes round twice before it closes",
	position.Mirrored:  "goes round and comes back mirrored",
	position.RoundNeck: "goes round the neck",
}

func course(c position.Course) string {
	if c.Kind != position.AmongHoles {
		return courses[c.Kind]
	}
	var ways []string
	add := func(way string, holes int) {
		switch {
		case holes == 2:
			ways = append(ways, way+" both holes")
		case holes == 1 && c.Holes == 1:
			ways = append(ways, way+" the hole")
		case holes == 1:
			ways = append(ways, way+" one hole")
		}
	}
	add("round", c.Round)
	add("through", c.Through)
	return "goes " + strings.Join(ways, " and ")
}
