package symmetry

import (
	"cmp"
	"slices"

	"goatlas/core/internal/graph"
)

// partition sorts the points into cells, so that no symmetry that fixes the points singled out so far
// takes a point out of its cell. A cell is a stretch of points, and is named by where it starts.
// Nothing that happens to the cells depends on how the points are numbered.
type partition struct {
	graph       graph.Graph
	points      []int
	place, cell []int // by point
	end         []int // by cell

	// trail is the cells in the order in which they were split off. If expected is set, refining
	// fails as soon as the trail departs from it.
	trail, expected []int
	steps           int // links followed so far

	queue   []int  // cells whose neighbours are yet to be told apart
	queued  []bool // by cell
	links   []int  // by point: how many it has into the cell in hand
	touched []int
}

// newPartition has one cell, which is still to be refined.
func newPartition(g graph.Graph) *partition {
	n := len(g)
	p := &partition{graph: g, points: identity(n), place: identity(n), cell: make([]int, n), end: make([]int, n), queued: make([]bool, n), links: make([]int, n)}
	p.end[0] = n
	p.enqueue(0)
	return p
}

func (p *partition) members(cell int) []int { return p.points[cell:p.end[cell]] }

func (p *partition) enqueue(cell int) {
	if !p.queued[cell] {
		p.queued[cell], p.queue = true, append(p.queue, cell)
	}
}

func (p *partition) moveTo(point, place int) {
	other := p.points[place]
	p.points[p.place[point]], p.place[other] = other, p.place[point]
	p.points[place], p.place[point] = point, place
}

// cut makes a new cell of a cell's tail, and reports whether that was expected.
func (p *partition) cut(cell, at int) bool {
	p.end[at], p.end[cell] = p.end[cell], at
	for _, point := range p.members(at) {
		p.cell[point] = at
	}
	p.trail = append(p.trail, at)
	return p.expected == nil || p.expected[len(p.trail)-1] == at
}

// undo takes back all but the first cuts.
func (p *partition) undo(cuts int) {
	for _, at := range slices.Backward(p.trail[cuts:]) {
		cell := p.cell[p.points[at-1]]
		for _, point := range p.members(at) {
			p.cell[point] = cell
		}
		p.end[cell] = p.end[at]
	}
	p.trail = p.trail[:cuts]
}

// singleOut gives a point a cell of its own, and refines.
func (p *partition) singleOut(point int) bool {
	cell := p.cell[point]
	last := p.end[cell] - 1
	if p.moveTo(point, last); !p.cut(cell, last) {
		return false
	}
	p.enqueue(last)
	return p.refine()
}

// refine splits cells until the points of each have equally many links into every cell.
func (p *partition) refine() bool {
	ok := true
	for i := 0; i < len(p.queue); i++ {
		p.queued[p.queue[i]] = false
		ok = ok && p.splitBy(p.queue[i])
	}
	p.queue = p.queue[:0]
	return ok
}

// splitBy tells points apart by their numbers of links into one cell.
func (p *partition) splitBy(cell int) bool {
	touched := p.touched[:0]
	for _, point := range p.members(cell) {
		p.steps += 1 + len(p.graph[point])
		for _, q := range p.graph[point] {
			if p.links[q]++; p.links[q] == 1 {
				touched = append(touched, q)
			}
		}
	}
	slices.SortFunc(touched, func(a, b int) int { return cmp.Or(p.cell[a]-p.cell[b], p.links[b]-p.links[a]) })
	ok := true
	for start, end := 0, 1; ok && start < len(touched); end++ {
		if end == len(touched) || p.cell[touched[end]] != p.cell[touched[start]] {
			ok, start = p.split(touched[start:end]), end
		}
	}
	for _, point := range touched {
		p.links[point] = 0
	}
	p.touched = touched
	return ok
}

// split divides one cell, given those of its points that have links, the most linked first.
func (p *partition) split(touched []int) bool {
	cell, cuts := p.cell[touched[0]], len(p.trail)
	at := p.end[cell]
	for i, point := range touched {
		at--
		p.moveTo(point, at)
		endsRun := i == len(touched)-1 || p.links[touched[i+1]] != p.links[point]
		if endsRun && at > cell && !p.cut(cell, at) {
			return false
		}
	}
	// Links into one piece follow from those into the whole and the others, so the largest can be left out.
	spared := cell
	for _, piece := range p.trail[cuts:] {
		if !p.queued[cell] && len(p.members(piece)) > len(p.members(spared)) {
			spared = piece
		}
	}
	for _, piece := range p.trail[cuts:] {
		if piece != spared {
			p.enqueue(piece)
		}
	}
	if spared != cell {
		p.enqueue(cell)
	}
	return true
}

func identity(n int) []int {
	image := make([]int, n)
	for p := range image {
		image[p] = p
	}
	return image
}
