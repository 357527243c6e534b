//go:build unix

package match

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"goatlas/core/api"
)

func TestARealGameAgainstGNUGo(t *testing.T) {
	path, err := exec.LookPath("gnugo")
	if err != nil {
		path, err = exec.LookPath("/usr/games/gnugo")
	}
	if err != nil && os.Getenv("CI") == "" {
		t.Skip("GNU Go is not installed")
	}
	theirs, err := GNUGo(t.Context(), path, 1, 1)
	if err != nil {
		t.Fatal(err)
	}
	defer theirs.Close()
	// With so few playouts it does not resign, so the game is counted.
	ours, err := Ours(t.Context(), api.ThinkRequest{Surface: "disk", Playouts: 199})
	if err != nil {
		t.Fatal(err)
	}
	defer ours.Close()
	game, err := Play(ours, theirs, theirs, 7, 0.5)
	if err != nil || len(game.Moves) < 15 {
		t.Fatalf("got %+v, %v", game, err)
	}
	if score, err := ours.Ask("final_score"); err != nil || score != game.Result && !strings.HasSuffix(game.Result, "+R") {
		t.Errorf("we count %s, %v, and GNU Go %+v", score, err, game)
	}
}
