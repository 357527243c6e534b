package sectors

import (
	"runtime/debug"
	"unsafe"

	"goatlas/core/internal/work"
)

// account keeps a count within its memory budget.
type account struct{ work.PagePool }

func newAccount(budget work.Budget) *account {
	return &account{work.PagePool{Ledger: work.Ledger{Budget: budget}, PageWords: pageWords}}
}

const largeBuffer = 1 << 23 // items

// grow replaces a buffer that is shorter than needed by a new one of the given size.
func grow[T int32 | int64](a *account, buffer *[]T, needed, size int) error {
	if len(*buffer) >= needed {
		return nil
	}
	a.Drop(work.BytesOf(*buffer))
	*buffer = nil
	if err := a.Take(size * int(unsafe.Sizeof(T(0)))); err != nil {
		return err
	}
	if size > largeBuffer { // it cannot reuse the small pieces that are free, so they go back first
		debug.FreeOSMemory()
	}
	*buffer = make([]T, size)
	preferHugePages(asBytes(*buffer))
	return nil
}

// page gives a page for a row of the given length. A long row gets one to fit, since it would
// leave much of an ordinary page unused.
func (a *account) page(words int) ([]int64, error) {
	if words <= pageWords/4 {
		words = pageWords
	}
	return a.Page(words)
}

func asBytes[T any](list []T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(list))), len(list)*int(unsafe.Sizeof(*new(T))))
}

// The scratch space of planning, for each row of a step: the lists of old and new rows, the table
// and the edges, all with room to grow. The arrivals are garbage after the step.
const (
	bytesPerArrivals   = 80
	bytesPerPlannedRow = 110 + bytesPerArrivals
	rowsPerSector      = 8 // that take as much as a sector with none
)

func (s *sums) bytes() int {
	bytes := int(unsafe.Sizeof(*s)) + work.BytesOf(s.starts) + work.BytesOf(s.terms) + work.BytesOf(s.entries)
	for _, e := range s.entries {
		bytes += work.BytesOf(e.edges)
	}
	return bytes
}

// The sizes of small records, with the lists that hold them.
const (
	bytesPerClass = 240
	bytesPerRun   = 90
	bytesPerPair  = 60
)

func (rc *rowClass) bytes() int {
	bytes := bytesPerClass + work.BytesOf(rc.near.examples)
	for _, run := range rc.runs {
		bytes += bytesPerRun + work.BytesOf(run.rows)
	}
	return bytes
}

func (cc *columnClass) bytes() int {
	bytes := bytesPerClass + work.BytesOf(cc.near.examples) + work.BytesOf(cc.far.examples) + work.BytesOf(cc.members)
	for _, m := range cc.members {
		bytes += work.BytesOf(m.columns)
	}
	return bytes
}

// enter brings the account up to date with a chunk's tables.
func (c *chunk) enter(a *account) error {
	bytes := work.BytesOf(c.moves) + 2*work.BytesOf(c.tables) + work.BytesOf(c.sides)
	for i := range c.sides {
		bytes += 2 * work.BytesOf(c.sides[i].columns.Keys) // with its cells
		for _, columns := range c.sides[i].exits {
			bytes += 24 + work.BytesOf(columns)
		}
	}
	a.Drop(c.entered)
	c.entered = bytes
	return a.Take(bytes)
}
