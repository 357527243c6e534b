// Package table writes the replies for several boards as text: CSV, an OEIS b-file, or a grid.
package table

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"goatlas/core/internal/work"
)

// Row is a reply's values as text, by their JSON keys.
type Row map[string]string

// columns is every key that CSV has, in order.
var columns = strings.Fields(`graph graph6 surface width height points edges
	legal arrangements share method symmetries classes classesWithSwap byStones
	liberties upperBound proven basis bestGroups low high hits samples seed source`)

// RowOf takes a struct with JSON tags, and leaves out what JSON would.
func RowOf(reply any) Row {
	row, fields := Row{}, reflect.ValueOf(reply)
	for i := range fields.NumField() {
		key, optional := strings.CutSuffix(fields.Type().Field(i).Tag.Get("json"), ",omitempty")
		value := fields.Field(i)
		if !slices.Contains(columns, key) || optional && value.IsZero() {
			continue
		}
		switch value := reflect.Indirect(value).Interface().(type) {
		case []string:
			row[key] = strings.Join(value, " ")
		default:
			row[key] = fmt.Sprint(value)
		}
	}
	return row
}

// Columns lists the keys that any of the rows has.
func Columns(rows ...Row) []string {
	return slices.DeleteFunc(slices.Clone(columns), func(key string) bool {
		return !slices.ContainsFunc(rows, func(row Row) bool { return row[key] != "" })
	})
}

// Heading is the first line of CSV.
func Heading(columns []string) string { return strings.Join(columns, ",") + "\n" }

// CSV is the row's line.
func (r Row) CSV(columns []string) string {
	cells := make([]string, len(columns))
	for i, key := range columns {
		cell := r[key]
		if len(cell) > 1 && strings.Contains("=+-@", cell[:1]) { // a spreadsheet would run it
			cell = "'" + cell
		}
		if strings.ContainsAny(cell, "\",\r\n") {
			cell = `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
		}
		cells[i] = cell
	}
	return strings.Join(cells, ",") + "\n"
}

// Name is the row's board, as a sentence has it.
func (r Row) Name() string {
	if r["graph"] != "" {
		return "graph " + r["graph"]
	}
	return r["width"] + "×" + r["height"]
}

// exact gives a value that is a whole number and is certain. One that is not proven gets a work.LimitError.
func (r Row) exact(column string) (string, error) {
	value := r[column]
	if value == "" || strings.Trim(value, "0123456789") != "" {
		return "", fmt.Errorf("%s has no whole number for %.40q", r.Name(), column)
	}
	if (column == "liberties" || column == "bestGroups") && r["proven"] != "true" {
		return "", work.LimitError(fmt.Sprintf("the most liberties of %s are not proven, as a b-file's terms must be", r.Name()))
	}
	return value, nil
}

// Term is the row's line of a b-file.
func (r Row) Term(index, column string) (string, error) {
	value, err := r.exact(column)
	return r[index] + " " + value + "\n", err
}

// BFile writes rows in which one side, or both together, grow by one at a time.
func BFile(rows []Row, column string) (string, error) {
	var text strings.Builder
	step := func(i int) [2]int {
		return [2]int{rows[i].side("width") - rows[i-1].side("width"), rows[i].side("height") - rows[i-1].side("height")}
	}
	index := "height"
	if len(rows) > 1 && step(1) == [2]int{1, 0} {
		index = "width"
	}
	for i, row := range rows {
		if row["graph"] != "" {
			index = "graph"
		} else if i > 0 && (step(i) != step(1) || !slices.Contains([][2]int{{0, 1}, {1, 0}, {1, 1}}, step(i))) {
			return "", fmt.Errorf("a b-file's boards must grow by one in the same way each time, and %s follows %s", row.Name(), rows[i-1].Name())
		}
		term, err := row.Term(index, column)
		if err != nil {
			return "", err
		}
		text.WriteString(term)
	}
	return text.String(), nil
}

func (r Row) side(key string) int {
	side, _ := strconv.Atoi(r[key])
	return side
}

// Grid sets one value out by width and height, with tabs between. A cell is empty if it has no
// row, or its value is not certain.
func Grid(rows []Row, column string) string {
	var widths, heights []int
	cells := map[[2]int]string{}
	for _, row := range rows {
		width, height := row.side("width"), row.side("height")
		widths, heights = append(widths, width), append(heights, height)
		cells[[2]int{width, height}], _ = row.exact(column)
	}
	slices.Sort(widths)
	slices.Sort(heights)
	widths = slices.Compact(widths)
	text := []byte(`height \ width`)
	for _, width := range widths {
		text = fmt.Appendf(text, "\t%d", width)
	}
	for _, height := range slices.Compact(heights) {
		text = fmt.Appendf(text, "\n%d", height)
		for _, width := range widths {
			text = fmt.Appendf(text, "\t%s", cells[[2]int{width, height}])
		}
	}
	return string(text) + "\n"
}
