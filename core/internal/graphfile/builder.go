package graphfile

import (
	"fmt"
	"strconv"
	"strings"

	"goatlas/core/internal/frontier"
	"goatlas/core/internal/graph"
	"goatlas/core/internal/work"
)

// builder collects one graph within the limits. It keeps the first error, after
// which it adds nothing and its scanners find nothing, so readers need few checks.
// An argument named at is a byte of the text, by which an error names its line.
type builder struct {
	text      string
	maxPoints int
	names     []string
	points    map[string]int
	links     linkSet
	warnings  []string
	graph6    string
	err       error
}

func (b *builder) lineNumber(at int) int { return 1 + strings.Count(b.text[:at], "\n") }

func (b *builder) stop(err error) {
	if b.err == nil {
		b.err = err
	}
}

func (b *builder) fail(at int, problem string, args ...any) {
	if b.err != nil {
		return
	}
	at = min(at, len(b.text)-1)
	line, _, _ := strings.Cut(b.text[strings.LastIndexByte(b.text[:at], '\n')+1:], "\n")
	b.err = &LineError{b.lineNumber(at), line, fmt.Sprintf(problem, args...)}
}

func (b *builder) refuseFormat(name string) {
	b.stop(fmt.Errorf("this looks like %s, which is not read: save the graph as an edge list, or as graph6, DIMACS or DOT", name))
}

func (b *builder) warn(warning string, args ...any) {
	b.warnings = append(b.warnings, fmt.Sprintf(warning, args...))
}

const ignoresDirections = "the graph is directed, and its directions are ignored"

// fits reports whether the graph may have so many points.
func (b *builder) fits(at, points int) bool {
	if b.err == nil && points > b.maxPoints {
		b.err = work.LimitError(fmt.Sprintf("a graph can have at most %d points, and by line %d it has more", b.maxPoints, b.lineNumber(at)))
	}
	return b.err == nil
}

func (b *builder) has(name string) bool {
	_, known := b.points[name]
	return known
}

// point finds a point by its name, or adds it.
func (b *builder) point(at int, name string) int {
	p, known := b.points[name]
	if !known && b.fits(at, len(b.names)+1) {
		if b.points == nil {
			b.points = map[string]int{}
		}
		p = len(b.names)
		b.points[name], b.names = p, append(b.names, name)
	}
	return p
}

// number adds the points of a format that numbers them, and reports whether they fit.
func (b *builder) number(at, points, first int) bool {
	if !b.fits(at, points) {
		return false
	}
	for p := range points {
		b.names = append(b.names, strconv.Itoa(first+p))
	}
	return true
}

func (b *builder) link(at, p, q int) {
	if b.err != nil {
		return
	}
	b.links.add(p, q)
	// A new point links only to points on the frontier, so a graph with more links than
	// this is too wide in every order.
	if len(b.links.list) > frontier.MaxWidth*len(b.names) {
		b.err = work.LimitError(fmt.Sprintf(
			"this graph is too dense to count: the limit is %d edges for each point, and by line %d it has %d edges among %d points",
			frontier.MaxWidth, b.lineNumber(at), len(b.links.list), len(b.names)))
	}
}

func (b *builder) edge(from, to token) {
	b.link(from.at, b.point(from.at, from.name()), b.point(to.at, to.name()))
}

func (b *builder) finish() (File, error) {
	if len(b.names) == 0 {
		b.stop(ErrEmpty)
	}
	if b.err != nil {
		return File{}, b.err
	}
	return File{Graph: graph.New(len(b.names), b.links.list), Names: b.names, Warning: strings.Join(b.warnings, "; "), graph6: b.graph6}, nil
}
