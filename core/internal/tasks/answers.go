package tasks

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"goatlas/core/internal/position"
	"goatlas/core/internal/surface"
)

// onBoard completes a task whose answer is one of ".XO" for each point. An
// empty Start is the empty board.
func onBoard(task Task, judge func(position.Position) Verdict) Task {
	task.Start = cmp.Or(task.Start, strings.Repeat(".", len(task.Board.Points)))
	task.Check = func(answer string) (Verdict, error) {
		pos, err := position.Parse(task.Board.Graph, answer)
		if err != nil {
			return Verdict{}, err
		}
		for _, p := range changes(task.Start, pos) {
			stone, given := pos.String()[p], task.Start[p] != '.'
			if given && (stone != '.' || !task.Removes) {
				return Verdict{}, fmt.Errorf("the given stone on point %d cannot become %q", p+1, stone)
			}
			if !given && strings.IndexByte(task.Colors, stone) < 0 {
				return Verdict{}, fmt.Errorf("%q cannot be put on point %d", stone, p+1)
			}
		}
		if pos.String() == task.Start {
			return Verdict{Reason: Blank}, nil
		}
		return judge(pos), nil
	}
	return task
}

// picking completes a task whose answer is 1 or 0 for each choice: picked or not.
func picking(task Task, judge func(picked []bool) Verdict) Task {
	task.Start = strings.Repeat("0", len(task.Choices))
	task.Check = func(answer string) (Verdict, error) {
		if len(answer) != len(task.Choices) || strings.Trim(answer, "01") != "" {
			return Verdict{}, fmt.Errorf("the answer must be 0 or 1 for each of %d boards", len(task.Choices))
		}
		if answer == task.Start {
			return Verdict{Reason: Blank}, nil
		}
		picked := make([]bool, len(answer))
		for i := range picked {
			picked[i] = answer[i] == '1'
		}
		return judge(picked), nil
	}
	return task
}

// mostDigits keeps a cell's number, and the product of two, within an int.
const mostDigits = 9

// inCells makes a task whose answer is whole numbers with commas between, as
// many as the example has. An empty cell is unfinished work, and no error.
func inCells(name string, example []int, judge func(numbers []int) Verdict) Task {
	written := make([]string, len(example))
	for i, n := range example {
		written[i] = strconv.Itoa(n)
	}
	check := func(answer string) (Verdict, error) {
		if cells := strings.Count(answer, ",") + 1; cells != len(example) {
			return Verdict{}, fmt.Errorf("the answer must have %d cells with commas between, not %d", len(example), cells)
		}
		numbers, blank := make([]int, len(example)), []int{}
		for i, cell := range strings.Split(answer, ",") {
			n, err := strconv.Atoi(cell)
			if cell == "" {
				blank = append(blank, i)
			} else if err != nil || len(strings.TrimPrefix(cell, "-")) > mostDigits {
				return Verdict{}, fmt.Errorf("cell %d must be a whole number of at most %d digits, not %.20q", i+1, mostDigits, cell)
			}
			numbers[i] = n
		}
		if len(blank) > 0 {
			return Verdict{Reason: Blank, Faults: blank}, nil
		}
		return judge(numbers), nil
	}
	return Task{Name: name, Start: strings.Repeat(",", len(example)-1), Example: strings.Join(written, ","), Check: check}
}

// WrongNumber means that the cells at fault hold other numbers than they should.
const WrongNumber Reason = "wrong-number"

// equalTo judges cells that have only one right answer.
func equalTo(right []int) func([]int) Verdict {
	return func(numbers []int) Verdict {
		verdict := Verdict{Reason: Right}
		for i := range right {
			if numbers[i] != right[i] {
				verdict.Reason, verdict.Faults = WrongNumber, append(verdict.Faults, i)
			}
		}
		return verdict
	}
}

// board and arrangement take only what the table of tasks holds, so an error is a bug.
func board(kind surface.Kind, width, height int) *surface.Surface {
	s, err := surface.New(kind, width, height)
	if err != nil {
		panic(err)
	}
	return s
}

func arrangement(s *surface.Surface, stones string) position.Position {
	pos, err := position.Parse(s.Graph, stones)
	if err != nil {
		panic(err)
	}
	return pos
}

// changes lists the points at which a position differs from the start.
func changes(start string, pos position.Position) (points []int) {
	for p, stone := range []byte(pos.String()) {
		if stone != start[p] {
			points = append(points, p)
		}
	}
	return points
}

// libertiesOf lists the liberties of the groups that hold any of the points.
func libertiesOf(pos position.Position, points []int) (liberties []int) {
	for _, group := range pos.Groups() {
		if slices.ContainsFunc(group.Stones, func(p int) bool { return slices.Contains(points, p) }) {
			liberties = append(liberties, group.Liberties...)
		}
	}
	slices.Sort(liberties)
	return slices.Compact(liberties)
}

func allStones(pos position.Position) []int {
	return append(pos.Stones(position.Black), pos.Stones(position.White)...)
}

// smothered lists a colour's stones that have no liberty.
func smothered(pos position.Position, color position.Color) []int {
	stones, _ := pos.WithoutLiberty()
	return slices.DeleteFunc(stones, func(p int) bool { return pos.Colors[p] != color })
}

// inPieces is the verdict on several groups that should be one.
func inPieces(groups []position.Group) Verdict {
	largest := slices.MaxFunc(groups, func(a, b position.Group) int { return len(a.Stones) - len(b.Stones) })
	verdict := Verdict{Reason: Pieces, Found: len(groups), Wanted: 1}
	for _, group := range groups {
		if group.Stones[0] != largest.Stones[0] {
			verdict.Faults = append(verdict.Faults, group.Stones...)
		}
	}
	return verdict
}
