package liberties

import (
	"slices"
	"testing"

	"goatlas/core/internal/reference"
	"goatlas/core/internal/surface"
)

// mustFindAnother returns nil if there was none.
func mustFindAnother(t *testing.T, s *surface.Surface, seen [][]int) []int {
	t.Helper()
	found := Another(s, seen)
	if found == nil {
		return nil
	}
	repeated := slices.ContainsFunc(seen, func(old []int) bool { return slices.Equal(old, found) })
	if _, _, ok := Check(s.Graph, found); !ok || repeated || len(found) != len(seen[0]) {
		t.Fatalf("%s: got %v after %v", knownBoard{Surface: s}, found, seen)
	}
	return found
}

func TestAnotherIsFoundWhereverThereIsOne(t *testing.T) {
	most := map[string]int{}
	for _, board := range knownBoards(t) {
		most[board.String()] = board.most
	}
	for _, row := range reference.Rows(t, "best-groups.tsv") {
		if testing.Short() && row.Width*row.Height > 6 {
			continue
		}
		s := build(t, row.Kind, row.Width, row.Height)
		first, _ := mustSearch(t, LocalSearch{Board: BoardOf(s), Steps: 100_000, Enough: most[knownBoard{Surface: s}.String()]})
		if found := mustFindAnother(t, s, [][]int{first}); (found == nil) != (row.Value == "1") {
			t.Errorf("%+v: got %v after %v", row, found, first)
		}
	}
}

func TestAnotherGoesThroughEveryBestGroupOfASmallDisk(t *testing.T) {
	for side, want := range map[int]int{2: 4, 3: 2, 4: 16, 9: 16} {
		s, seen := build(t, surface.Disk, side, side), [][]int{Construct(side, side)}
		for found := mustFindAnother(t, s, seen); found != nil; found = mustFindAnother(t, s, seen) {
			seen = append(seen, found)
		}
		if len(seen) != want {
			t.Errorf("%d×%[1]d: found %d, want %d", side, len(seen), want)
		}
	}
}

func TestAnotherIsNoMirrorImage(t *testing.T) {
	for _, side := range []int{4, 9, 19, 51, 52} {
		s, first := build(t, surface.Disk, side, side), Construct(side, side)
		found := mustFindAnother(t, s, [][]int{first})
		for turn := range 8 {
			var image []int
			for _, p := range first {
				x, y := p%side, p/side
				x, y = []int{x, side - 1 - x}[turn&1], []int{y, side - 1 - y}[turn>>1&1]
				image = append(image, []int{y*side + x, x*side + y}[turn>>2])
			}
			if slices.Sort(image); found == nil || slices.Equal(image, found) {
				t.Errorf("%d×%[1]d: got %v", side, found)
			}
		}
	}
}
