package symmetry

import (
	"slices"
	"strings"

	"goatlas/core/internal/graph"
	"goatlas/core/internal/position"
)

// Class is the legal positions that the symmetries take to each other.
type Class struct {
	Members []string
	Swapped int // the class of the same positions with their colours exchanged, which may be this one
}

// Classes tries every arrangement, and so is for tiny boards. The classes come in order of their numbers of stones.
func Classes(g graph.Graph, group *Group) (classes []Class) {
	var legal []string
	for pos, more := position.New(g), true; more; more = pos.Next() {
		if pos.Legal() {
			legal = append(legal, pos.String())
		}
	}
	slices.Reverse(legal) // so that a class is led by a member with its stones at the top left
	slices.SortStableFunc(legal, func(a, b string) int { return strings.Count(b, ".") - strings.Count(a, ".") })

	images := make([][]int, group.Order())
	for symmetry := range images {
		images[symmetry] = group.Image(symmetry)
	}
	classOf := map[string]int{}
	add := func(stones string) {
		if _, seen := classOf[stones]; seen {
			return
		}
		var class Class
		moved := make([]byte, len(g))
		for _, image := range images {
			for p, q := range image {
				moved[q] = stones[p]
			}
			if _, seen := classOf[string(moved)]; !seen {
				classOf[string(moved)], class.Members = len(classes), append(class.Members, string(moved))
			}
		}
		classes = append(classes, class)
	}
	for _, stones := range legal {
		add(swapColours(stones)) // first, so that black leads
		add(stones)
	}
	for i, class := range classes {
		classes[i].Swapped = classOf[swapColours(class.Members[0])]
	}
	return classes
}

func swapColours(stones string) string {
	return strings.Map(func(stone rune) rune {
		switch stone {
		case 'X':
			return 'O'
		case 'O':
			return 'X'
		}
		return stone
	}, stones)
}
