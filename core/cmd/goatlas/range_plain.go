package main

import (
	"cmp"
	"fmt"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"goatlas/core/api"
	"goatlas/core/internal/table"
)

// plainPrinter writes a table for people. After several graphs, it names those with the least and the greatest value.
type plainPrinter struct {
	columns         []plainColumn
	value           string
	graphs          bool
	rows, unproven  int
	least, greatest extreme
	sources         rangeSources
}

// plainColumn has a width that is fixed beforehand, since its later rows are not yet known.
type plainColumn struct {
	key, title string
	width      int // as fmt takes it: negative to align left
}

var plainTitles = map[string]string{
	"classesWithSwap": "with swap", "byStones": "by stones, from 0", "upperBound": "upper bound", "bestGroups": "best groups",
	"basis": "status", "low": "95% from", "high": "to", "hits": "legal samples",
}

func newPlainPrinter(boards *severalBoards, shown []string, value string) *plainPrinter {
	p := &plainPrinter{value: value, graphs: boards.Index == "graph"}
	if value == "legal" {
		p.sources.graphs = boards.request.Graph
	}
	const widestAligned = 36
	long := len(grouped(strings.Repeat("0", 1+int(float64(boards.MostPoints)*math.Log10(3)))))
	if long > widestAligned {
		long = -widestAligned / 2
	}
	widths := map[string]int{
		"board": -7, "graph": len(grouped(strconv.Itoa(boards.Boards))), "share": -11, "low": -11, "high": -11, "basis": -1, "byStones": -1,
		"legal": long, "classes": long, "classesWithSwap": long, "bestGroups": 13,
	}
	keys := []string{"board", "points"}
	if boards.Graph6 != nil {
		keys = []string{"graph", "graph6", "points", "edges"}
		widths["graph6"] = -min(widestAligned, len(slices.MaxFunc(boards.Graph6, func(a, b string) int { return len(a) - len(b) })))
	} else if p.graphs {
		keys = []string{"graph", "points", "edges"}
	}
	for _, key := range append(keys, shown...) {
		title := cmp.Or(plainTitles[key], key)
		width := max(widths[key], len(title))
		if widths[key] < 0 {
			width = min(widths[key], -len(title))
		}
		p.columns = append(p.columns, plainColumn{key, title, width})
	}
	return p
}

func (p *plainPrinter) line(cell func(plainColumn) string) string {
	var text strings.Builder
	for _, column := range p.columns {
		fmt.Fprintf(&text, "%*s  ", column.width, cell(column))
	}
	return strings.TrimRight(text.String(), " ") + "\n"
}

func (p *plainPrinter) print(reply any, row table.Row) error {
	p.sources.add(reply, row.Name())
	heading := ""
	if p.rows++; p.rows == 1 {
		heading = p.line(func(column plainColumn) string { return column.title })
	}
	if row["proven"] == "false" {
		p.unproven++
	}
	if value, ok := new(big.Rat).SetString(row[p.value]); ok && p.graphs {
		p.least.consider(value, -1, row)
		p.greatest.consider(value, 1, row)
	}
	return write(heading + p.line(func(column plainColumn) string { return plainCell(row, column.key) }))
}

func plainCell(row table.Row, key string) string {
	switch key {
	case "board":
		return row.Name()
	case "graph6", "byStones":
		return row[key]
	case "basis":
		words, _, _ := strings.Cut(basisWords[api.Basis(row[key])], ". ") // its first sentence
		return words
	case "share", "low", "high":
		share, _ := strconv.ParseFloat(row[key], 64)
		return fmt.Sprintf("%.6g", share)
	}
	return grouped(row[key])
}

func (p *plainPrinter) end(whole bool) error {
	rows := append(p.extremes(whole), p.sources.rows(whole)...)
	if len(rows) > 0 {
		fmt.Println()
	}
	return output{}.print(nil, rows)
}

func (p *plainPrinter) extremes(whole bool) []row {
	if p.least.value == nil {
		return nil
	}
	among := grouped(strconv.Itoa(p.rows))
	if !whole {
		among += ", and the rest were not reached"
	}
	if p.unproven > 0 {
		among += fmt.Sprintf("; %d not proven", p.unproven)
	}
	least, greatest := "fewest ", "most "
	if p.value == "share" {
		least, greatest = "lowest estimated ", "highest estimated "
	}
	title := cmp.Or(plainTitles[p.value], p.value)
	return []row{{"graphs", among}, {least + title, p.least.words(p.value)}, {greatest + title, p.greatest.words(p.value)}}
}

// extreme is the least or the greatest value so far, and the graphs that have it.
type extreme struct {
	value  *big.Rat
	graphs int
	first  []table.Row
}

func (e *extreme) consider(value *big.Rat, direction int, row table.Row) {
	const mostNamed = 5
	if e.value == nil || value.Cmp(e.value) == direction {
		*e = extreme{value: value}
	}
	if value.Cmp(e.value) == 0 {
		if e.graphs++; e.graphs <= mostNamed {
			e.first = append(e.first, row)
		}
	}
}

func (e *extreme) words(key string) string {
	var names []string
	for _, row := range e.first {
		names = append(names, strings.TrimSuffix(fmt.Sprintf("%s (%s)", row.Name(), row["graph6"]), " ()"))
	}
	if more := e.graphs - len(e.first); more > 0 {
		names = append(names, fmt.Sprintf("and %s more", grouped(strconv.Itoa(more))))
	}
	return plainCell(e.first[0], key) + ": " + strings.Join(names, ", ")
}
