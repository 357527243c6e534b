package oeis

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"goatlas/core/internal/graph"
	"goatlas/core/internal/reference"
	"goatlas/core/internal/surface"
)

// describe puts a question mark after a term that its entry does not list.
func describe(shapes []Shape, quantity Quantity) string {
	var names []string
	for _, term := range Terms(shapes) {
		if term.Quantity == quantity {
			names = append(names, fmt.Sprint(term.ID, term.Index, map[bool]string{false: "?"}[term.Published()]))
		}
	}
	return strings.Join(names, " ")
}

func TestWhichEntriesABoardBelongsTo(t *testing.T) {
	for _, c := range []struct {
		kind          surface.Kind
		width, height int
		quantity      Quantity
		want          string
	}{
		{surface.Disk, 9, 9, Legal, "A094777[9] A356049[9 9]"},
		{surface.Disk, 19, 19, Legal, "A094777[19] A356049[19 19]?"},
		{surface.Disk, 20, 20, Legal, "A094777[20]? A356049[20 20]?"},
		{surface.Disk, 35, 1, Legal, "A102620[35] A356049[1 35]?"},
		{surface.Disk, 1, 36, Legal, "A102620[36]? A356049[1 36]?"},
		{surface.Disk, 2, 1, Legal, "A102620[2] A266278[1] A268113[1] A356049[1 2]"},
		{surface.Disk, 1000, 2, Legal, "A266278[1000] A356049[2 1000]?"},
		{surface.Disk, 5, 4, Legal, "A268113[4] A356049[4 5]"},
		{surface.Disk, 3, 30, Legal, "A356049[3 30]"},
		{surface.Disk, 3, 31, Legal, "A356049[3 31]?"},
		{surface.Cylinder, 7, 1, Legal, "A327821[7]"},
		{surface.Cylinder, 1, 1, Legal, "A327821[1] A094777[1] A102620[1] A356049[1 1]"},
		{surface.Cylinder, 1, 2, Legal, "A102620[2] A266278[1] A268113[1] A356049[1 2]"},
		{surface.Cylinder, 1, 7, Legal, "A102620[7] A356049[1 7]"},
		{surface.Cylinder, 2, 7, Legal, "A266278[7] A356049[2 7]"},
		{surface.Cylinder, 7, 2, Legal, ""},
		{surface.Sphere, 1, 7, Legal, "A102620[9] A356049[1 9]"},
		{surface.Torus, 1, 17, Legal, "A327821[17]?"},
		{surface.Torus, 2, 2, Legal, "A327821[4] A094777[2] A266278[2] A356049[2 2]"},
		{surface.Torus, 5, 5, Legal, ""},
		{surface.Mobius, 16, 1, Legal, "A327821[16]"},
		{surface.Klein, 5, 1, Legal, "A327821[5]"},
		{surface.Disk, 24, 24, Liberties, "A320666[24]"},
		{surface.Disk, 5, 6, Liberties, ""},
		{surface.Disk, 16, 16, Domination, "A369692[16] A381475[16 16]?"},
		{surface.Disk, 17, 17, BestGroups, "A381730[17]? A381474[17 17]?"},
		{surface.Disk, 20, 10, BestGroups, "A381474[10 20]"},
	} {
		if got := describe(OfSurface(c.kind, c.width, c.height), c.quantity); got != c.want {
			t.Errorf("%s %d×%d, %s: got %q, want %q", c.kind, c.width, c.height, c.quantity, got, c.want)
		}
	}
}

// latticeLinks links the points of a rectangle whose squared distance is at most the longest.
func latticeLinks(width, height, longest int, numbers []int) (links [][2]int) {
	for p := range width * height {
		for q := range p {
			if dx, dy := p%width-q%width, p/width-q/width; dx*dx+dy*dy <= longest {
				links = append(links, [2]int{numbers[p], numbers[q]})
			}
		}
	}
	return links
}

func TestLatticesAreRecognisedInAnyNumberingButNotWhenAltered(t *testing.T) {
	reference.Check(t, func(t *rapid.T) {
		width, height := rapid.IntRange(2, 7).Draw(t, "width"), rapid.IntRange(1, 7).Draw(t, "height")
		want, longest := grid(width, height), 1
		if rapid.Bool().Draw(t, "king") {
			want, height, longest = Shape{King, width, width}, width, 2
		}
		numbers := make([]int, width*height)
		for p := range numbers {
			numbers[p] = p
		}
		links := latticeLinks(width, height, longest, rapid.Permutation(numbers).Draw(t, "numbers"))
		if got := OfGraph(graph.New(len(numbers), links)); !slices.Contains(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
		cut := rapid.IntRange(0, len(links)-1).Draw(t, "cut")
		if got := OfGraph(graph.New(len(numbers), slices.Delete(links, cut, cut+1))); slices.Contains(got, want) {
			t.Fatalf("still %v without a link", got)
		}
	})
}

func TestTheRightDegreesAreNotEnough(t *testing.T) {
	for name, g := range map[string]graph.Graph{
		"two triangles":     graph.New(6, [][2]int{{0, 1}, {1, 2}, {2, 0}, {3, 4}, {4, 5}, {5, 3}}),
		"linked triangles":  graph.New(6, [][2]int{{0, 1}, {1, 2}, {2, 0}, {3, 4}, {4, 5}, {5, 3}, {0, 3}}),
		"a link and a ring": graph.New(5, [][2]int{{0, 1}, {2, 3}, {3, 4}, {4, 2}}),
		"a crossed ladder":  graph.New(8, [][2]int{{0, 1}, {1, 2}, {2, 3}, {4, 5}, {5, 6}, {6, 7}, {0, 4}, {1, 6}, {2, 5}, {3, 7}}),
	} {
		if got := OfGraph(g); got != nil {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

func TestWhichEntriesAWidthBelongsTo(t *testing.T) {
	for _, c := range []struct {
		kind  surface.Kind
		width int
		want  []string
	}{
		{surface.Disk, 1, []string{"A102620", "A356049"}},
		{surface.Cylinder, 2, []string{"A266278", "A356049"}},
		{surface.Disk, 5, []string{"A356049"}},
		{surface.Torus, 1, []string{"A327821"}},
		{surface.Cylinder, 3, nil},
		{surface.Mobius, 1, nil},
	} {
		if got := OfWidth(c.kind, c.width); !slices.EqualFunc(got, c.want, func(e Entry, id string) bool { return e.ID == id }) {
			t.Errorf("%s %d: got %v", c.kind, c.width, got)
		}
	}
}
