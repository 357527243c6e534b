package surface

import (
	"fmt"
	"slices"
	"strings"
)

// Gluing says what becomes of a pair of opposite sides of the grid.
type Gluing string

const (
	Edge     Gluing = "edge"     // both sides stay hard edges
	Straight Gluing = "straight" // each point meets the one opposite
	Flipped  Gluing = "flipped"  // each point meets the mirror image of the one opposite
	Pole     Gluing = "pole"     // each side closes on one more point; top and bottom only
)

// Kind names a surface, whatever its size.
type Kind string

const (
	Disk        Kind = "disk"
	Cylinder    Kind = "cylinder"
	Torus       Kind = "torus"
	Sphere      Kind = "sphere"
	Mobius      Kind = "mobius"
	Klein       Kind = "klein"
	Projective  Kind = "projective"
	DoubleTorus Kind = "double-torus"
)

// Description is all that tells one surface from another.
type Description struct {
	Kind      Kind
	Title     string
	LeftRight Gluing
	TopBottom Gluing
	// Sheets is the number of grids, 1 or 2. Two grids each lose their centre
	// point, and the rims of those gaps are joined into a neck.
	Sheets  int
	eponym  bool // the title starts with a person's name
	aliases []string
}

var descriptions = []Description{
	{Disk, "Disk", Edge, Edge, 1, false, nil},
	{Cylinder, "Cylinder", Straight, Edge, 1, false, nil},
	{Torus, "Torus", Straight, Straight, 1, false, nil},
	{Sphere, "Sphere", Straight, Pole, 1, false, nil},
	{Mobius, "Möbius strip", Flipped, Edge, 1, true, []string{"möbius", "mo\u0308bius", "moebius"}},
	{Klein, "Klein bottle", Flipped, Straight, 1, true, nil},
	{Projective, "Projective plane", Flipped, Flipped, 1, false, nil},
	{DoubleTorus, "Double torus", Straight, Straight, 2, false, nil},
}

// Kinds lists every surface, in the order in which they are presented.
var Kinds = func() (kinds []Kind) {
	for _, d := range descriptions {
		kinds = append(kinds, d.Kind)
	}
	return kinds
}()

// Parse reads a surface's name or title, in any letter case, with its words
// joined by hyphens, underscores or spaces.
func Parse(name string) (Kind, error) {
	wanted := normalise(name)
	var names []string
	for _, d := range descriptions {
		if wanted == string(d.Kind) || wanted == normalise(d.Title) || slices.Contains(d.aliases, wanted) {
			return d.Kind, nil
		}
		names = append(names, string(d.Kind))
	}
	return "", fmt.Errorf("unknown surface %.40q: choose one of %s", name, strings.Join(names, ", "))
}

func normalise(name string) string {
	words := strings.FieldsFunc(strings.ToLower(strings.TrimSpace(name)), func(r rune) bool { return r == ' ' || r == '_' })
	return strings.Join(words, "-")
}

// Describe returns the kind's description, which is zero for an unknown kind.
func (k Kind) Describe() Description {
	if i := slices.Index(Kinds, k); i >= 0 {
		return descriptions[i]
	}
	return Description{}
}

// Noun is the title as it is written inside a sentence.
func (k Kind) Noun() string {
	d := k.Describe()
	if d.eponym {
		return d.Title
	}
	return strings.ToLower(d.Title)
}

// MinSide is the least width and height. A gap needs a ring of points round it.
func (k Kind) MinSide() int {
	if k.Describe().Sheets > 1 {
		return 3
	}
	return 1
}

// SameTurned reports whether exchanging the width and the height gives the same board.
func (k Kind) SameTurned() bool {
	d := k.Describe()
	return d.LeftRight == d.TopBottom
}

// PointCount is the number of points at a size, without building the surface.
func (k Kind) PointCount(width, height int) int {
	d := k.Describe()
	points := d.Sheets * width * height
	if d.Sheets > 1 {
		points -= d.Sheets
	}
	if d.TopBottom == Pole {
		points += 2
	}
	return points
}
