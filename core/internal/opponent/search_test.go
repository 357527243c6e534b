package opponent

import (
	"slices"
	"strings"
	"testing"

	"goatlas/core/internal/game"
	"goatlas/core/internal/surface"
)

func setUp(r *game.Record, c colour, points ...int) {
	for _, p := range points {
		r.SetUp(len(r.Steps), game.Stone{Point: p, Color: c})
	}
}

func toPlay(r game.Record, c colour) *game.Record {
	r.Continue(len(r.Steps), game.Step{Next: c})
	return &r
}

// crossings gives a link of each kind that the surface has, as its two points.
func crossings(s *surface.Surface) (links [][2]int) {
	seen := map[[2]any]bool{}
	for _, link := range slices.Backward(s.Links) {
		from, to := link.From.Point, link.To.Point
		if s.IsPole(from) {
			from, to = to, from
		}
		kind := [2]any{link.Role, link.Twisted}
		if len(s.Graph[from]) == 4 && len(s.Graph[to]) >= 4 && !seen[kind] && (link.Role != surface.Line || s.Kind == surface.Disk) {
			seen[kind], links = true, append(links, [2]int{from, to})
		}
	}
	return links
}

func think(t *testing.T, pos *Position, playouts int) Verdict {
	tally, err := pos.Search(t.Context(), 1, playouts, 0)
	if err != nil {
		t.Fatal(err)
	}
	return pos.Judge(tally)
}

func TestItCapturesAndEscapesAcrossEveryKindOfLink(t *testing.T) {
	for _, kind := range surface.Kinds {
		for _, link := range crossings(newGame(kind, 7, 7).Surface) {
			r := newGame(kind, 7, 7)
			stone, across := link[0], link[1]
			setUp(r, white, stone)
			setUp(r, black, slices.DeleteFunc(slices.Clone(r.Surface.Graph[stone]), func(p int) bool { return p == across })...)
			for _, c := range []colour{black, white} {
				pos := now(toPlay(*r, c))
				if pos.FirstCapture = true; think(t, pos, 300).Point != across {
					t.Errorf("%s, %q: %s does not play at %d", kind, r.Text(), c, across)
				}
			}
		}
	}
}

// eyeSpace fills a board with living black stones, round a white group whose only space is three
// points in a line across a link. Black wins only by killing it. The vital point is the link's second.
func eyeSpace(kind surface.Kind, link [2]int) *game.Record {
	r := newGame(kind, 9, 9)
	g := r.Surface.Graph
	third := g[link[1]][slices.IndexFunc(g[link[1]], func(p int) bool { return p != link[0] && !g.Linked(p, link[0]) })]
	distance := g.Distances([]int{link[0], link[1], third})
	first := slices.Index(distance, slices.Max(distance))
	second, fromFirst := 0, g.Distances([]int{first})
	for p := range distance {
		if fromFirst[p] > 2 && (fromFirst[second] <= 2 || distance[p] > distance[second]) {
			second = p
		}
	}
	for p, d := range distance {
		if d > 2 && p != first && p != second {
			setUp(r, black, p)
		} else if d == 1 || d == 2 {
			setUp(r, white, p)
		}
	}
	r.Komi = float64(len(g)) - 10.5
	return r
}

func TestItKillsAndLivesAcrossEveryKindOfLink(t *testing.T) {
	for _, kind := range surface.Kinds {
		for _, link := range crossings(newGame(kind, 9, 9).Surface) {
			r := eyeSpace(kind, link)
			for _, c := range []colour{black, white} {
				if v := think(t, now(toPlay(*r, c)), 500); v.Point != link[1] || v.WinRate < 0.7 {
					t.Errorf("%s, link %v: %s plays at %d, with a chance of %.2f", kind, link, c, v.Point, v.WinRate)
				}
			}

			// Once black has played there, all the white stones are dead and black has nothing left to do.
			killed := after(toPlay(*r, black), link[1])
			v := think(t, now(after(killed, game.Pass)), 500)
			if whites := killed.Replay(len(killed.Steps)).Stones(white); !slices.Equal(v.Dead, whites) || v.Point != game.Pass {
				t.Errorf("%s, link %v: %d of %d stones are dead, and black plays at %d", kind, link, len(v.Dead), len(whites), v.Point)
			}
		}
	}
}

func TestItResignsOnlyWhenItIsHopeless(t *testing.T) {
	for komi, resigns := range map[float64]bool{60: true, 0: false} {
		r := newGame(surface.Torus, 7, 7)
		for _, p := range []int{0, 24, 2, 26, 4, 22, 14, 38, 16, 40, 18, 36, 8, 32, 10, 30, 12, 34} {
			r = after(r, p)
		}
		if r.Komi = komi; (think(t, now(r), 500).Point == Resign) != resigns {
			t.Errorf("with a komi of %v it resigns: %v", komi, !resigns)
		}
	}
}

func TestAClearMoveEndsTheSearchAndIsTheOneThatAFullSearchGives(t *testing.T) {
	const playouts = 6000
	for komi, most := range map[float64]int{2.5: playouts - 1, -60: leastToStop + 16} {
		r := after(after(newGame(surface.Disk, 5, 5), 11), 12)
		r.Komi = komi
		tally, _ := now(r).Search(t.Context(), 1, playouts, 0)
		if tally.Playouts < leastToStop || tally.Playouts > most {
			t.Errorf("with a komi of %v it makes %d playouts", komi, tally.Playouts)
		}
		if komi < 0 {
			continue // any move wins
		}
		full := newTree(now(r), 1)
		for range playouts {
			full.grow()
		}
		best := slices.MaxFunc(full.root.children, func(a, b node) int { return int(a.visits - b.visits) })
		if got := now(r).Judge(tally).Point; got != int(best.move) {
			t.Errorf("it plays at %d, and a full search at %d", got, best.move)
		}
	}
}

func TestItFightsOnWhileItsStonesAreOnlyProbablyDead(t *testing.T) {
	r := newGame(surface.Torus, 9, 9)
	r.Komi = 7.5
	for move := range strings.FieldsSeq(`H8 F4 D1 D3 C2 D6 C6 C5 B6 D7 H6 B5 A6 E1 D9 G2 H2 H1 H3 G3 J1 H9 F9 G1 J9 E9 F8 G8 G7 F7 F6
		E7 G9 C3 F1 B2 F2 H4 F3 G4 J2 B1 E8 E2 D8 E6 F5 E4 E5 D5 A3 B3 B9 G6 G5 H5 G6 C7 J7 A4 C4`) {
		r = after(r, strings.IndexByte("ABCDEFGHJ", move[0])+9*int('9'-move[1]))
	}
	pos := now(r)
	tally := pos.NewTally()
	tally.Playouts = 1000
	for p := range tally.Owners {
		tally.Owners[p] = 700 // black's, in 85% of the playouts
	}
	const connection = 5*9 + 3
	for wins, want := range map[float64]int{150: connection, 10: Resign} {
		tally.Visits[connection], tally.Wins[connection] = 1000, wins
		if got := pos.Judge(tally).Point; got != want {
			t.Errorf("with %v wins in 1000 it plays at %d, want %d", wins, got, want)
		}
	}
}

func TestTheLowestLevelAnswersAPassInALostGame(t *testing.T) {
	r := newGame(surface.Torus, 3, 3)
	for _, p := range []int{0, 4, 8, game.Pass} {
		r = after(r, p)
	}
	r.Komi = 20
	tally, _ := now(r).Search(t.Context(), 1, Level(1).Playouts(), 0)
	if top, lowest := now(r).Choose(tally, Strongest, 1), now(r).Choose(tally, 1, 1); top.Point != Resign || lowest.Point != game.Pass {
		t.Errorf("the levels play at %d and %d", top.Point, lowest.Point)
	}
}

func TestAfterAPassItDoesNotFillItsOwnTerritory(t *testing.T) {
	// White has won. Each side has a wall, and the column between them is still open.
	r := newGame(surface.Disk, 7, 7)
	for y := range 7 {
		setUp(r, black, 7*y+1)
		setUp(r, white, 7*y+3)
	}
	pos := now(after(toPlay(*r, black), game.Pass))
	const inside, open = 5, 2
	for wins, want := range map[float64]int{100: open, 50: inside} {
		tally := pos.NewTally()
		tally.Playouts = 300
		tally.Visits[inside], tally.Wins[inside] = 200, 200
		tally.Visits[open], tally.Wins[open] = 100, wins
		if got := pos.Judge(tally).Point; got != want {
			t.Errorf("when the open point wins %v%% it plays at %d, want %d", wins, got, want)
		}
	}
}

func TestItFinishesGamesWithoutFillingItsEyes(t *testing.T) {
	for _, kind := range surface.Kinds {
		r := newGame(kind, 6/kind.Describe().Sheets+1, 5)
		var v Verdict
		for r.Komi = 0.5; !r.Replay(len(r.Steps)).Over(); {
			pos := now(r)
			v = think(t, pos, leastToJudge-1) // too few to resign on
			if len(r.Steps) > 4*len(r.Surface.Points) || v.Point >= 0 && pos.start.isEye(point(v.Point), pos.start.toPlay) || after(r, v.Point) == nil {
				t.Fatalf("%s: after %q it plays at %d", kind, r.Text(), v.Point)
			}
			r = after(r, v.Point)
		}
		// Only a seki leaves points that are nobody's.
		b := now(r).start
		for _, region := range r.Replay(len(r.Steps)).Score(v.Dead, r.Komi).Regions {
			for _, p := range region.Points {
				if region.Owner == empty && b.colours[p] == empty && b.selfAtari(point(p), black) == 0 && b.selfAtari(point(p), white) == 0 {
					t.Errorf("%s: %q ends with point %d open", kind, r.Text(), p)
				}
			}
		}
	}
}

func TestEveryTinyBoardGetsALegalMove(t *testing.T) {
	for _, kind := range surface.Kinds {
		for side := kind.MinSide(); side < kind.MinSide()+2; side++ {
			for level := Level(1); level <= Strongest; level++ {
				r := newGame(kind, side, kind.MinSide())
				for range 6 {
					pos := now(r)
					tally, _ := pos.Search(t.Context(), 1, 20, 0)
					if r = after(r, pos.Choose(tally, level, 2).Point); r == nil {
						t.Fatalf("the %s of side %d gets an illegal move", kind, side)
					}
				}
			}
		}
	}
}

func BenchmarkPlayouts(b *testing.B) {
	r := newGame(surface.Disk, 9, 9)
	r.Komi = 7.5
	for t := newTree(now(r), 1); b.Loop(); {
		t.grow()
	}
}
