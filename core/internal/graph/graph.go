// Package graph holds the one thing that every engine needs to know about a
// board: which points are next to which.
package graph

import "slices"

// Graph lists each point's neighbours in rising order. Points are numbered
// from 0. No point is its own neighbour, and no neighbour is listed twice.
type Graph [][]int

// New builds a graph from links, dropping self-links and repeats.
func New(points int, links [][2]int) Graph {
	g := make(Graph, points)
	for _, link := range links {
		if a, b := link[0], link[1]; a != b {
			g[a] = append(g[a], b)
			g[b] = append(g[b], a)
		}
	}
	for p := range g {
		slices.Sort(g[p])
		g[p] = slices.Compact(g[p])
	}
	return g
}

// Links counts the pairs of neighbours.
func (g Graph) Links() int {
	ends := 0
	for _, neighbours := range g {
		ends += len(neighbours)
	}
	return ends / 2
}

// Linked reports whether a and b are neighbours.
func (g Graph) Linked(a, b int) bool {
	_, found := slices.BinarySearch(g[a], b)
	return found
}

// IsSymmetry reports whether sending each point p to image[p] maps the graph
// onto itself.
func (g Graph) IsSymmetry(image []int) bool {
	taken := make([]bool, len(g))
	for _, q := range image {
		if q < 0 || q >= len(g) || taken[q] {
			return false
		}
		taken[q] = true
	}
	for p, neighbours := range g {
		for _, q := range neighbours {
			if !g.Linked(image[p], image[q]) {
				return false
			}
		}
	}
	return true
}

// Distances counts the links from each point to the nearest source. With no source, it is the number of points.
func (g Graph) Distances(sources []int) []int {
	distances := make([]int, len(g))
	for p := range distances {
		distances[p] = len(distances)
	}
	for _, p := range sources {
		distances[p] = 0
	}
	for queue := slices.Clone(sources); len(queue) > 0; queue = queue[1:] {
		for _, q := range g[queue[0]] {
			if next := distances[queue[0]] + 1; next < distances[q] {
				distances[q], queue = next, append(queue, q)
			}
		}
	}
	return distances
}
