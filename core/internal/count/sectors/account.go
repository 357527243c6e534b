package sectors

import (
	"runtime/debug"
	"sync"
	"unsafe"

	"goatlas/core/internal/work"
)

// account keeps a count within its memory budget. It also reuses pages, because a WebAssembly heap
// never shrinks.
type account struct {
	ledger work.Ledger

	mutex sync.Mutex
	spare [][]int64
}

// take enters bytes in the ledger, and gives up spare pages if that makes room for them.
func (a *account) take(bytes int) error {
	for {
		if err := a.ledger.Take(bytes); err == nil || a.takeSpare() == nil {
			return err
		}
		a.ledger.Drop(8 * pageWords)
	}
}

func (a *account) drop(bytes int)    { a.ledger.Drop(bytes) }
func (a *account) discard(bytes int) { a.ledger.Discard(bytes) }

const largeBuffer = 1 << 23 // items

// grow replaces a buffer that is shorter than needed by a new one of the given size.
func grow[T int32 | int64](a *account, buffer *[]T, needed, size int) error {
	if len(*buffer) >= needed {
		return nil
	}
	a.drop(bytesOf(*buffer))
	*buffer = nil
	if err := a.take(size * int(unsafe.Sizeof(T(0)))); err != nil {
		return err
	}
	if size > largeBuffer { // it cannot reuse the small pieces that are free, so they go back first
		debug.FreeOSMemory()
	}
	*buffer = make([]T, size)
	preferHugePages(asBytes(*buffer))
	return nil
}

// takeSpare returns nil if there is no spare page.
func (a *account) takeSpare() (page []int64) {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	if last := len(a.spare) - 1; last >= 0 {
		page, a.spare[last] = a.spare[last], nil
		a.spare = a.spare[:last]
	}
	return page
}

// page gives a page for a row of the given length. A long row gets one to fit, since it would
// leave much of an ordinary page unused.
func (a *account) page(words int) ([]int64, error) {
	if words <= pageWords/4 {
		if page := a.takeSpare(); page != nil {
			return page, nil
		}
		words = pageWords
	}
	if err := a.take(8 * words); err != nil {
		return nil, err
	}
	return make([]int64, words), nil
}

func (a *account) free(page []int64) {
	if len(page) != pageWords {
		a.drop(8 * len(page))
		return
	}
	a.mutex.Lock()
	defer a.mutex.Unlock()
	a.spare = append(a.spare, page)
}

func bytesOf[T any](list []T) int { return cap(list) * int(unsafe.Sizeof(*new(T))) }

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
	bytes := int(unsafe.Sizeof(*s)) + bytesOf(s.starts) + bytesOf(s.terms) + bytesOf(s.entries)
	for _, e := range s.entries {
		bytes += bytesOf(e.edges)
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
	bytes := bytesPerClass + bytesOf(rc.near.examples)
	for _, run := range rc.runs {
		bytes += bytesPerRun + bytesOf(run.rows)
	}
	return bytes
}

func (cc *columnClass) bytes() int {
	bytes := bytesPerClass + bytesOf(cc.near.examples) + bytesOf(cc.far.examples) + bytesOf(cc.members)
	for _, m := range cc.members {
		bytes += bytesOf(m.columns)
	}
	return bytes
}

// enter brings the account up to date with a chunk's tables.
func (c *chunk) enter(a *account) error {
	bytes := bytesOf(c.moves) + 2*bytesOf(c.tables) + bytesOf(c.sides)
	for i := range c.sides {
		bytes += 2 * bytesOf(c.sides[i].columns.Keys) // with its cells
		for _, columns := range c.sides[i].exits {
			bytes += 24 + bytesOf(columns)
		}
	}
	a.drop(c.entered)
	c.entered = bytes
	return a.take(bytes)
}
