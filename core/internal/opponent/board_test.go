package opponent

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"goatlas/core/internal/game"
	"goatlas/core/internal/reference"
	"goatlas/core/internal/surface"
)

func newGame(kind surface.Kind, width, height int) *game.Record {
	s, err := surface.New(kind, width, height)
	if err != nil {
		panic(err)
	}
	return &game.Record{Surface: s}
}

func now(r *game.Record) *Position { return At(r, len(r.Steps)) }

// after gives the game one move later, or nil if the rules refuse the move.
func after(r *game.Record, p int) *game.Record {
	next := *r
	if next.Play(len(r.Steps), p) != nil {
		return nil
	}
	return &next
}

func libertiesOf(r *game.Record, stone int) (stones, liberties []int) {
	for _, group := range r.Replay(len(r.Steps)).Groups() {
		if slices.Contains(group.Stones, stone) {
			return group.Stones, group.Liberties
		}
	}
	return nil, nil
}

// Small boards are full of captures, ko and superko.
func TestTheSearchPlaysByTheRulesOfTheGame(t *testing.T) {
	reference.Check(t, func(t *rapid.T) {
		kind := rapid.SampledFrom(surface.Kinds).Draw(t, "surface")
		side := rapid.IntRange(kind.MinSide(), kind.MinSide()+3/kind.Describe().Sheets)
		r := newGame(kind, side.Draw(t, "width"), side.Draw(t, "height"))
		b, choices := now(r).start, random(rapid.Uint64().Draw(t, "seed"))
		for range 40 {
			tree, legal := newTree(now(r), 0), []int{game.Pass}
			for p := range r.Surface.Points {
				next := after(r, p)
				if allowed := tree.allows(point(p)) && !tree.repeats(point(p)); allowed != (next != nil) {
					t.Fatalf("after %q the search says %v of point %d", r.Text(), allowed, p)
				}
				if next == nil {
					continue
				}
				legal = append(legal, p)
				stones, liberties := libertiesOf(next, p)
				if len(liberties) > 1 || b.captures(point(p)) > 0 {
					stones = nil
				}
				if got := b.selfAtari(point(p), b.toPlay); got != len(stones) || !b.allows(point(p)) {
					t.Fatalf("after %q point %d is a self-atari of %d, want %d", r.Text(), p, got, len(stones))
				}
			}
			move := legal[choices.below(len(legal))]
			r = after(r, move)
			if b.play(point(move)); !slices.Equal(b.colours, now(r).start.colours) || b.hash != now(r).start.hash {
				t.Fatalf("after %q the board is %v", r.Text(), b.colours)
			}
			for p, ring := range b.rings {
				code := uint16(0)
				for _, q := range ring {
					code = code<<2 | uint16(append(slices.Clone(b.colours), beyond)[q])
				}
				if code != b.codes[p] {
					t.Fatalf("after %q the ring of %d has the code %x, want %x", r.Text(), p, b.codes[p], code)
				}
			}
		}
	})
}

// diesPlainly reads a ladder with the game's own rules. The defender tries every point.
func diesPlainly(r *game.Record, stone int, defending bool) bool {
	_, liberties := libertiesOf(r, stone)
	if defending && len(liberties) == 1 {
		for p := range r.Surface.Points {
			if next := after(r, p); next != nil && !diesPlainly(next, stone, false) {
				return false
			}
		}
		return true
	}
	if defending || len(liberties) != 2 {
		return !defending && len(liberties) == 1
	}
	return slices.ContainsFunc(liberties, func(p int) bool {
		next := after(r, p)
		return next != nil && diesPlainly(next, stone, true)
	})
}

func TestLaddersAreReadAcrossEveryKindOfLink(t *testing.T) {
	outcomes := map[bool]int{}
	for _, kind := range surface.Kinds {
		for _, link := range crossings(newGame(kind, 7, 7).Surface) {
			// White has two liberties, one of them across the link.
			r := newGame(kind, 7, 7)
			stone, across := link[0], link[1]
			others := slices.DeleteFunc(slices.Clone(r.Surface.Graph[stone]), func(p int) bool { return p == across })
			setUp(r, white, stone)
			setUp(r, black, others[1:]...)
			for _, helper := range now(r).start.diagonals[stone] {
				r := *r
				setUp(&r, black, int(helper))
				for _, atari := range []int{across, others[0]} {
					got := new(ladderReader).diesAfter(now(&r).start, point(atari), point(stone))
					if outcomes[got]++; got != diesPlainly(after(&r, atari), stone, true) {
						t.Errorf("%s, %q: the atari at %d captures: %v", kind, r.Text(), atari, got)
					}
				}
			}
		}
	}
	if outcomes[true] < 8 || outcomes[false] < 8 {
		t.Errorf("too few ladders of one kind: %v", outcomes)
	}
}

func TestPatternsHoldAcrossSeamsButNotAtPoles(t *testing.T) {
	r := newGame(surface.Klein, 7, 7)
	at := func(x, y int) int {
		p, _ := r.Surface.Index(x, y)
		return p
	}
	// A hane at [0,2]. The flipped seam puts [6,5] diagonally above it.
	setUp(r, white, at(0, 1))
	setUp(r, black, at(1, 1), at(6, 5))
	if b := now(r).start; !patterns()[b.codes[at(0, 2)]] || patterns()[b.codes[at(3, 4)]] {
		t.Error("the hane is not the only match")
	}
	for kind, without := range map[surface.Kind]int{surface.Disk: 0, surface.Mobius: 0, surface.Torus: 0, surface.Sphere: 16} {
		rings := newGeometry(newGame(kind, 7, 7).Surface).rings
		if got := len(slices.DeleteFunc(rings, func(ring []point) bool { return ring != nil })); got != without {
			t.Errorf("%d points of the %s have no ring, want %d", got, kind, without)
		}
	}
}
