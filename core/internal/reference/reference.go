// Package reference serves the engines' tests: known values from
// core/testdata, random graphs, and property checks that are the same every run.
package reference

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"goatlas/core/internal/graph"
	"goatlas/core/internal/surface"
)

// Row is a board with its known value.
type Row struct {
	Kind          surface.Kind
	Width, Height int
	Value         string
	Others        []string // any further columns
}

// Rows reads a table from core/testdata.
func Rows(t testing.TB, name string) []Row {
	text, err := os.ReadFile(filepath.Join(moduleRoot(t), "core", "testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	var rows []Row
	for line := range strings.Lines(string(text)) {
		if strings.HasPrefix(line, "#") || strings.HasPrefix(line, "surface") {
			continue
		}
		var row Row
		if _, err := fmt.Sscan(line, &row.Kind, &row.Width, &row.Height, new(int), &row.Value); err != nil {
			t.Fatalf("%s: %q: %v", name, line, err)
		}
		row.Others = strings.Fields(line)[5:]
		rows = append(rows, row)
	}
	return rows
}

// moduleRoot searches upwards from the test's folder. runtime.Caller would not do:
// the js/wasm tests run without the tables that name source files.
func moduleRoot(t testing.TB) string {
	folder, err := os.Getwd()
	if err != nil {
		t.Fatal(err)
	}
	for ; folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		if _, err := os.Stat(filepath.Join(folder, "go.mod")); err == nil {
			return folder
		}
	}
	t.Fatal("no folder above the test holds go.mod")
	return ""
}

// MaxSeconds is the longest forecast time of a row that this run of the tests should check.
func MaxSeconds() float64 {
	if testing.Short() {
		return 0.1
	}
	return 1
}

// Check runs a property test with a fixed seed, unless -rapid.seed gives another.
func Check(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		if err := seed.Set("945"); err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(t, property)
}

// Graph draws a graph, which may be disconnected.
func Graph(t *rapid.T, mostPoints int) graph.Graph {
	points := mostPoints - rapid.IntRange(0, mostPoints-1).Draw(t, "points short of the most")
	end := rapid.IntRange(0, points-1)
	links := make([][2]int, rapid.IntRange(0, 4*points).Draw(t, "links"))
	for i := range links {
		// Rapid favours small numbers, so the offset spreads the links out.
		links[i] = [2]int{(end.Draw(t, "from") + i) % points, (end.Draw(t, "to") + 2*i) % points}
	}
	return graph.New(points, links)
}

// SymmetricGraph draws a map of the points onto themselves, and a graph that has it as a symmetry.
func SymmetricGraph(t *rapid.T, mostPoints int) (g graph.Graph, image []int) {
	seed := Graph(t, mostPoints)
	image = make([]int, len(seed))
	for start := 0; start < len(image); {
		length := min(rapid.SampledFrom([]int{2, 4, 1, 3, 6}).Draw(t, "orbit"), len(image)-start)
		for i := range length {
			image[start+i] = start + (i+1)%length
		}
		start += length
	}
	var links [][2]int
	for p := range seed {
		for i, q := range seed[p] {
			for a, b, n := p, q, 0; n < 60 && (p+i)%3 == 0; a, b, n = image[a], image[b], n+1 { // a third of the links, or it would be too dense
				links = append(links, [2]int{a, b})
			}
		}
	}
	return graph.New(len(seed), links), image
}
