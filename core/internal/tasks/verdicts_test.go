package tasks

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"goatlas/core/internal/count"
	"goatlas/core/internal/graph"
	"goatlas/core/internal/position"
	"goatlas/core/internal/surface"
)

// facts writes what a verdict holds, with its points in order.
func facts(v Verdict) string {
	text := string(v.Reason)
	if v.Found != 0 || v.Wanted != 0 {
		text += fmt.Sprintf(" %d/%d", v.Found, v.Wanted)
	}
	for i, points := range [][]int{v.Faults, v.Smothered, v.Waiting, v.Liberties, v.CutOff} {
		if len(points) > 0 {
			text += fmt.Sprint(" ", strings.Fields("faults smothered waiting liberties cut")[i], slices.Sorted(slices.Values(points)))
		}
	}
	if len(v.Loop) > 0 {
		text += fmt.Sprintf(" loop %d", len(v.Loop))
	}
	return text
}

func with(stones string, stone byte, points ...int) string {
	changed := []byte(stones)
	for _, p := range points {
		changed[p] = stone
	}
	return string(changed)
}

// The cases also pin each task's board and choices, on which stored answers depend.
func TestEachReasonComesWithItsFacts(t *testing.T) {
	const (
		unmended = "OOXO.OXOXXX.OOX.X.OOOXO.X.XX..X.X.X..XXXXOXO.X.XO"
		unspoilt = "O.XX...XOXXOX..XXO.OXOOXOO.X...XO...OOXOX.O.XOOXO"
	)
	for _, c := range []struct{ task, answer, want string }{
		{"legal.pick", "010100110101", "right"},
		{"legal.pick", "110100110100", "picked-legal faults[0 11] liberties[2 3]"},
		{"legal.pick", "010100010101", "missed faults[6] smothered[2]"},
		{"legal.crowd", "X.O XXO XXO", "right liberties[1]"},
		{"legal.crowd", ".XX OOX OOX", "right liberties[0]"},
		{"legal.crowd", "XOO O.X XXX", "no-liberty smothered[0]"},
		{"legal.crowd", "XXO X.O X.O", "too-empty 2/1 faults[4 7]"},
		{"legal.crowd", "XOO X.X XXX", "one-sided 2/3 faults[0 3 5 6 7 8]"},

		{"rows.label", "XO XO XO", "right waiting[0 1 2 3 4 5]"},
		{"rows.label", ".. .. X.", "other-row faults[5]"},
		{"rows.label", "O. XO XO", "not-waiting faults[5] waiting[2 4] liberties[1]"},
		{"rows.label", "OX XX XO", "no-liberty smothered[0] waiting[1 2 3 4 5]"},
		{"rows.piles", "19,6,6,11,11", "right"},
		{"rows.piles", "019,6,6,11,11", "right"},
		{"rows.piles", "19,6,-6,11,7", "wrong-number faults[2 4]"},
		{"rows.piles", "19,,6,0,", "blank faults[1 4]"},

		{"narrow.smother", "..... ..... ....X ...XO ..XOO", "right 3/3 smothered[19 23 24]"},
		{"narrow.smother", ".XOOO XOOOO OOOOO OOOOO OOOOO", "right 22/3 smothered[2 3 4 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24]"},
		{"narrow.smother", "OOOX. XXX.. ..... ..... .....", "too-many 4/3 faults[3 5 6 7]"},
		{"narrow.smother", "XO... O.... ..... ..... .....", "no-liberty smothered[0]"},
		{"narrow.smother", "OX... X.... ..... ..... ....O", "too-few-smothered 1/3 smothered[0] liberties[19 23]"},
		{"narrow.torus", "OXO. .O.. .... ....", "right faults[1] liberties[13]"},
		{"narrow.torus", "OX.X X... .... X...", "no-liberty smothered[0]"},
		{"narrow.torus", "O... .... .... ....", "legal-unglued liberties[1 4]"},

		{"rare.spoil", with(unspoilt, 'X', 1), "right 2/0 smothered[0 8]"},
		{"rare.spoil", with(unspoilt, 'X', 6), "still-legal liberties[5 13]"},
		{"rare.spoil", with(unspoilt, 'X', 1, 6), "too-many 2/1 faults[1 6]"},
		{"rare.mend", with(unmended, '.', 0, 6, 41), "right 3/3 liberties[0 6 41]"},
		{"rare.mend", with(unmended, '.', 2, 13, 47), "right 3/3 liberties[2 13 47]"},
		{"rare.mend", with(unmended, '.', 6), "no-liberty 2/0 smothered[0 1 7]"},
		{"rare.mend", with(unmended, '.', 0, 41), "no-liberty 1/0 smothered[6]"},
		{"rare.mend", with(unmended, '.', 0, 1, 6, 41), "too-many 4/3 faults[0 1 6 41]"},

		{"loops.fence", ".X.... .X.... .X.... .XXXX. .X.... .X....", "right loop 6"},
		{"loops.fence", "X..... XXX... ..XX.. ...XX. ....XX X....X", "right loop 12"},
		{"loops.fence", "...... XXXXXX ...... ....X. ...... ......", "pieces 2/1 faults[22]"},
		{"loops.fence", "...... .XXXX. ....X. ....X. ...... ......", "no-loop faults[7 22]"},
		{"loops.fence", "...... .XXXX. .XXXX. .XXXX. ...... ......", "no-loop"},
		{"loops.fence", "...... .XXXX. .X..X. .XXXX. ...... ......", "encloses 2/1 cut[14 15] loop 10"},
		{"loops.fence", "...... XXXXXX .X..X. .XXXX. ...... ......", "encloses 2/1 cut[14 15]"},
		{"loops.fence", "XXXXXX XXXXXX XXXXXX XXXXXX XXXXXX XXXXXX", "too-many 36/18 loop 6"},
		{"loops.capture", "....XO ....XO .....X ...... X..... X.....", "right 5/5 smothered[5 11]"},
		{"loops.capture", "X...XO X...XO .....X ...... ...... ......", "breathes 2/0 liberties[24 30]"},
		{"loops.capture", "X...XO ....XO .....X ...... X..... X.....", "too-many 6/5 faults[0] smothered[5 11]"},

		{"liberties.best", "..... XXXXX ..X.. XXXXX .....", "right 14/14 liberties[0 1 2 3 4 10 11 13 14 20 21 22 23 24]"},
		{"liberties.best", "..... XXXXX .XX.. XXXXX .....", "too-few-liberties 13/14 liberties[0 1 2 3 4 10 13 14 20 21 22 23 24]"},
		{"liberties.best", "..... XXXXX ..X.. XXXX. .....", "right 14/14 liberties[0 1 2 3 4 10 11 13 14 19 20 21 22 23]"},
		{"liberties.best", "..... XXXXX ..... XXXX. .....", "pieces 2/1 faults[15 16 17 18]"},
		{"liberties.glued", "..... XXXXX ..X.. XXXXX .....", "too-few-liberties 14/15 liberties[0 1 2 3 4 10 11 13 14 20 21 22 23 24]"},
		{"liberties.glued", "..... XXXX. ..X.. XXXX. .....", "too-few-liberties 13/15 faults[4 14 24] liberties[0 1 2 3 9 10 11 13 19 20 21 22 23]"},
		{"liberties.glued", "...XX XXX.X ..X.. ..X.. X...X", "right 15/15 liberties[0 1 2 8 10 11 13 14 15 16 18 19 21 22 23]"},
	} {
		got, err := named(t, c.task).Check(strings.ReplaceAll(c.answer, " ", ""))
		if err != nil || facts(got) != c.want {
			t.Errorf("%s %s:\n got %s, %v\nwant %s", c.task, c.answer, facts(got), err, c.want)
		}
	}
}

func isRight(t *testing.T, task Task, answer string) bool {
	t.Helper()
	verdict, err := task.Check(answer)
	if err != nil {
		t.Fatal(err)
	}
	return verdict.Reason == Right
}

// reached lists the points that a walk on p's own colour comes to.
func reached(g graph.Graph, stones string, p int) []int {
	points := []int{p}
	for i := 0; i < len(points); i++ {
		for _, q := range g[points[i]] {
			if stones[q] == stones[p] && !slices.Contains(points, q) {
				points = append(points, q)
			}
		}
	}
	return points
}

// plainlyLegal is the rule, stone by stone.
func plainlyLegal(g graph.Graph, stones string) bool {
	breathes := func(p int) bool { return slices.ContainsFunc(g[p], func(q int) bool { return stones[q] == '.' }) }
	for p := range stones {
		if stones[p] != '.' && !slices.ContainsFunc(reached(g, stones, p), breathes) {
			return false
		}
	}
	return true
}

// agree holds a task against a plain statement of it, on answers of which some must be right.
func agree(t *testing.T, task Task, answers []string, plainly func(string) bool) {
	t.Helper()
	for _, answer := range answers {
		if want := plainly(answer); isRight(t, task, answer) != want {
			t.Fatalf("%s %s: right should be %t", task.Name, answer, want)
		}
	}
	if !slices.ContainsFunc(answers, plainly) {
		t.Errorf("%s: no answer tried was right", task.Name)
	}
}

func everyArrangement(task Task) (all []string) {
	for pos, more := position.New(task.Board.Graph), true; more; more = pos.Next() {
		all = append(all, pos.String())
	}
	return all
}

// scattered fills the start's empty points at random.
func scattered(task Task, from string) (all []string) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		stones := []byte(task.Start)
		for p := range stones {
			if stones[p] == '.' {
				stones[p] = from[random.IntN(len(from))]
			}
		}
		all = append(all, string(stones))
	}
	return all
}

func TestOnlyOnePickIsRight(t *testing.T) {
	var all []string
	for bits := range 1 << 12 {
		all = append(all, fmt.Sprintf("%012b", bits))
	}
	task := named(t, "legal.pick")
	agree(t, task, all, func(answer string) bool {
		for i, choice := range task.Choices {
			if plainlyLegal(task.Board.Graph, choice) == (answer[i] == '1') {
				return false
			}
		}
		return true
	})
}

func TestEveryCrowdedBoardIsAccepted(t *testing.T) {
	task := named(t, "legal.crowd")
	agree(t, task, everyArrangement(task), func(s string) bool {
		return strings.Count(s, ".") == 1 && min(strings.Count(s, "X"), strings.Count(s, "O")) >= 3 && plainlyLegal(task.Board.Graph, s)
	})
}

func TestTheBoardsThatFitTheLabelAreItsPile(t *testing.T) {
	task, piles := named(t, "rows.label"), count.SortIntoPiles(2, 3)
	pile := slices.IndexFunc(piles.States, func(s count.PileState) bool { return s.Stones == "XO" && len(s.Waiting) == 2 })
	right := slices.DeleteFunc(everyArrangement(task), func(s string) bool { return !isRight(t, task, s) })
	if want := piles.Layers[2].Counts[pile]; want.Int64() != int64(len(right)) {
		t.Errorf("%d boards are accepted, and the pile has %s", len(right), want)
	}
}

func TestAnyPositionSavedByGluingIsAccepted(t *testing.T) {
	task, flat := named(t, "narrow.torus"), board(surface.Disk, 4, 4)
	agree(t, task, scattered(task, ".XO"), func(s string) bool {
		return plainlyLegal(task.Board.Graph, s) && !plainlyLegal(flat.Graph, s)
	})
}

func TestEverySpoilingStoneAndEveryMendIsAccepted(t *testing.T) {
	spoil, mend := named(t, "rare.spoil"), named(t, "rare.mend")
	if !plainlyLegal(spoil.Board.Graph, spoil.Start) {
		t.Error("the board to spoil is not legal")
	}
	var spoilt, mended []string
	for p := range spoil.Start {
		if spoil.Start[p] == '.' {
			spoilt = append(spoilt, with(spoil.Start, 'X', p))
		}
		for q := range p {
			mended = append(mended, with(mend.Start, '.', p, q, 6))
		}
	}
	agree(t, spoil, spoilt, func(s string) bool { return !plainlyLegal(spoil.Board.Graph, s) })
	agree(t, mend, mended, func(s string) bool { return plainlyLegal(mend.Board.Graph, s) })
}

// goesRound unrolls the group at a point of the 6×6 torus, and reports whether it comes to a stone in two places.
func goesRound(stones string, at [2]int, places map[int][2]int) bool {
	p := (at[1]%6+6)%6*6 + (at[0]%6+6)%6
	if earlier, seen := places[p]; seen || stones[p] == '.' {
		return seen && earlier != at
	}
	places[p] = at
	return slices.ContainsFunc([][2]int{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}, func(by [2]int) bool {
		return goesRound(stones, [2]int{at[0] + by[0], at[1] + by[1]}, places)
	})
}

func TestAnyLoopThatEnclosesNothingIsAccepted(t *testing.T) {
	task := named(t, "loops.fence")
	whole := func(s, kind string) bool {
		return len(reached(task.Board.Graph, s, strings.Index(s, kind))) == strings.Count(s, kind)
	}
	agree(t, task, scattered(task, "....XXX"), func(s string) bool {
		return strings.Count(s, "X") <= 18 && whole(s, "X") && whole(s, ".") && goesRound(s, [2]int{1, 1}, map[int][2]int{})
	})
}
