package graphfile

import (
	"strings"

	"goatlas/core/internal/graph"
)

// DOT writes a graph that Parse reads back with its points in the same order.
// Each name must be a number or a plain word.
func DOT(g graph.Graph, name func(point int) string) string {
	var text strings.Builder
	text.WriteString("graph {\n")
	for p := range g {
		text.WriteString(" " + name(p))
	}
	text.WriteString("\n")
	for p, neighbours := range g {
		for _, q := range neighbours {
			if q > p {
				text.WriteString(" " + name(p) + " -- " + name(q) + "\n")
			}
		}
	}
	text.WriteString("}\n")
	return text.String()
}
