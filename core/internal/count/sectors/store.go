package sectors

import (
	"math"
	"slices"

	"goatlas/core/internal/work"
)

// filled is a chunk with its counts, after some step.
type filled struct {
	columns [][]state // by sector
	limbs   int
	halved  bool // each count also stands for the state with the colours swapped

	matrices []matrix // by sector, while the counts are in the chunk's buffer

	// Between phases the rows are on pages, in the order in which the next phase reads them. So
	// one layer's pages are freed as the next layer's are filled.
	places    [][]uint32 // by sector and row: the page's number, and below it pageBits for the offset
	pages     [][]int64
	lastReads []int // for each page, the number of the last colouring that reads it
	freed     int   // pages
	bytes     int   // besides the pages
}

const (
	pageBits  = 13
	pageWords = 1 << pageBits
)

func (f *filled) row(sector int, row int32) []int64 {
	if f.matrices != nil {
		return f.matrices[sector].row(int(row))
	}
	place := f.places[sector][row]
	return f.pages[place>>pageBits][place%pageWords:][:len(f.columns[sector])*f.limbs]
}

// everyOwner stands for the whole team.
const everyOwner = -1

// stored copies out of a chunk's buffer the rows that one member of the team reads in the next phase.
// If the chunk has no buffer, it only makes room for them.
func (f *filled) stored(r *regrouping, owner int, a *account) (*filled, error) {
	kept := &filled{columns: make([][]state, len(f.columns)), limbs: f.limbs, halved: f.halved, places: make([][]uint32, len(f.columns))}
	for id, columns := range f.columns {
		if len(columns) > 0 {
			kept.columns[id], kept.places[id] = slices.Clone(columns), make([]uint32, len(r.from.sectors[id].last))
			kept.bytes += work.BytesOf(kept.columns[id]) + work.BytesOf(kept.places[id])
		}
	}
	kept.bytes += work.BytesOf(kept.columns) + work.BytesOf(kept.places)
	if err := a.Take(kept.bytes); err != nil {
		return nil, err
	}
	var room []int64
	for _, read := range r.reads {
		width := len(f.columns[read.sector]) * f.limbs
		if width == 0 || owner != everyOwner && r.colourings[read.colouring].owner != owner {
			continue
		}
		if width > len(room) {
			var err error
			if room, err = a.page(width); err != nil {
				return nil, err
			}
			kept.pages, kept.lastReads = append(kept.pages, room), append(kept.lastReads, 0)
		}
		page := len(kept.pages) - 1
		kept.places[read.sector][read.row] = uint32(page<<pageBits | (len(kept.pages[page]) - len(room)))
		if f.matrices != nil {
			copy(room, f.matrices[read.sector].row(int(read.row)))
		}
		kept.lastReads[page], room = int(read.colouring), room[width:]
	}
	return kept, nil
}

// freeBefore frees the pages that no colouring from the given one on reads.
func (f *filled) freeBefore(colouring int, a *account) {
	for ; f.freed < len(f.pages) && f.lastReads[f.freed] < colouring; f.freed++ {
		a.Free(f.pages[f.freed])
		f.pages[f.freed] = nil
	}
}

func (f *filled) release(a *account) {
	f.freeBefore(math.MaxInt, a)
	a.Drop(f.bytes)
}
