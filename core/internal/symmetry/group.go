package symmetry

import "goatlas/core/internal/graph"

// Group is all the symmetries of a graph, numbered from the identity, 0. Their images could take
// gigabytes, so each is kept as a generator applied after an earlier symmetry.
type Group struct {
	points     int
	generators [][]int
	origins    []origin // by symmetry
	followedBy [][]int  // by generator and symmetry: the symmetry, and then the generator
}

type origin struct{ earlier, generator int }

// mostBase is the most points in a base, since each at least doubles the number of symmetries.
const mostBase = 13

// Of finds the symmetries of a graph that has some points. Its error is ErrTooMany or ErrTooHard.
func Of(g graph.Graph) (*Group, error) {
	generators, base, err := generate(g, mostSteps)
	if err != nil {
		return nil, err
	}
	group := &Group{points: len(g), generators: generators, origins: []origin{{}}, followedBy: make([][]int, len(generators))}
	images := make([][mostBase]int32, 1) // of the base, by symmetry
	for i, p := range base {
		images[0][i] = int32(p)
	}
	numbers := map[[mostBase]int32]int{images[0]: 0}
	for symmetry := 0; symmetry < len(images); symmetry++ {
		for i, generator := range generators {
			next := images[symmetry]
			for j := range base {
				next[j] = int32(generator[next[j]])
			}
			if _, seen := numbers[next]; !seen {
				numbers[next], images = len(images), append(images, next)
				group.origins = append(group.origins, origin{symmetry, i})
			}
			group.followedBy[i] = append(group.followedBy[i], numbers[next])
		}
	}
	return group, nil
}

// Order is the number of symmetries.
func (g *Group) Order() int { return len(g.origins) }

// Image tells where a symmetry takes each point.
func (g *Group) Image(symmetry int) []int {
	image, next := identity(g.points), make([]int, g.points)
	for ; symmetry != 0; symmetry = g.origins[symmetry].earlier {
		for p, q := range g.generators[g.origins[symmetry].generator] {
			next[p] = image[q]
		}
		image, next = next, image
	}
	return image
}

// product is the first symmetry, and then the second.
func (g *Group) product(first, second int) int {
	if second == 0 {
		return first
	}
	o := g.origins[second]
	return g.followedBy[o.generator][g.product(first, o.earlier)]
}

// Kind is some symmetries that leave equally many positions alone, both with the colour swap and without.
type Kind struct{ Example, Size int }

// Kinds sorts the symmetries other than the identity. Two are of a kind if they are conjugate, or if
// each is a power of the other.
func (g *Group) Kinds() (kinds []Kind) {
	alike := newSets(g.Order())
	for _, followed := range g.followedBy {
		preceded := make([]int, g.Order()) // the generator, and then each symmetry
		preceded[0] = followed[0]
		for symmetry := 1; symmetry < g.Order(); symmetry++ {
			o := g.origins[symmetry]
			preceded[symmetry] = g.followedBy[o.generator][preceded[o.earlier]]
			alike.join(preceded[symmetry], followed[symmetry])
		}
	}
	listed := make([]bool, g.Order()) // by set; a set is whole once it is listed
	for symmetry := 1; symmetry < g.Order(); symmetry++ {
		if listed[alike.find(symmetry)] {
			continue
		}
		powers := []int{0}
		for power := symmetry; power != 0; power = g.product(power, symmetry) {
			powers = append(powers, power)
		}
		for exponent, power := range powers {
			if gcd(exponent, len(powers)) == 1 {
				alike.join(symmetry, power)
			}
		}
		listed[alike.find(symmetry)] = true
		kinds = append(kinds, Kind{symmetry, alike.sizeOf(symmetry)})
	}
	return kinds
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
