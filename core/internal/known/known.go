// Package known is the table of counts that are too costly to repeat on a page:
// our own, which command add writes, and published ones.
package known

import (
	_ "embed"
	"fmt"
	"strconv"
	"strings"
	"sync"

	"goatlas/core/internal/surface"
)

// Ours is the source of every count that this program made.
const Ours = "goatlas count"

// Row is a board with its count.
type Row struct {
	Kind          surface.Kind
	Width, Height int
	Legal         string
	Source        string
}

// Published reports whether the count is someone else's.
func (r Row) Published() bool { return r.Source != Ours }

// Is reports whether the row counts that board, perhaps turned sideways.
func (r Row) Is(kind surface.Kind, width, height int) bool {
	return r.Kind == kind && (r.Width == width && r.Height == height || kind.SameTurned() && r.Width == height && r.Height == width)
}

//go:embed known.tsv
var table string

// Rows is the whole table. A board that is both counted and published has two rows, ours first.
var Rows = sync.OnceValue(func() []Row {
	rows, err := Parse(table)
	if err != nil {
		panic(err)
	}
	return rows
})

// Find gives our count of a board, or else a published one.
func Find(kind surface.Kind, width, height int) (Row, bool) {
	for _, row := range Rows() {
		if row.Is(kind, width, height) {
			return row, true
		}
	}
	return Row{}, false
}

// Parse reads lines of surface, width, height, count and source, with tabs between.
func Parse(text string) (rows []Row, err error) {
	for line := range strings.Lines(text) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		fields := strings.Split(strings.TrimSpace(line), "\t")
		if len(fields) != 5 {
			return nil, fmt.Errorf("known values: expected five fields in %q", line)
		}
		width, _ := strconv.Atoi(fields[1])
		height, _ := strconv.Atoi(fields[2])
		row := Row{surface.Kind(fields[0]), width, height, fields[3], fields[4]}
		if err := row.Check(); err != nil {
			return nil, err
		}
		rows = append(rows, row)
	}
	return rows, nil
}

// Check refuses a row that is not a surface, a size and a whole number.
func (r Row) Check() error {
	if r.Kind.Describe().Kind == "" || min(r.Width, r.Height) < 1 || r.Legal == "" || strings.Trim(r.Legal, "0123456789") != "" {
		return fmt.Errorf("known values: %v is not a surface, a size and a whole count", r)
	}
	return nil
}
