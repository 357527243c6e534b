package transfer

import (
	"sync/atomic"

	"goatlas/core/internal/work"
)

// counts is a layer with its numbers filled in.
type counts struct {
	*layer
	memory [][]int64
}

func newCounts(l *layer) counts { return counts{l, make([][]int64, len(l.pages))} }

func (c counts) matrix(b *block) matrix {
	return matrix{c.memory[b.page][b.offset:][:b.words], int(b.columns), c.arithmetic}
}

// pagePool gives layers their pages.
type pagePool struct{ work.PagePool }

// newPagePool picks a page size. It is small enough that the few pages that a step is
// working on are a small part of a layer, and large enough that most blocks fit in one.
func newPagePool(layerWords float64, budget work.Budget) *pagePool {
	return &pagePool{work.PagePool{Ledger: work.Ledger{Budget: budget}, PageWords: int(min(max(layerWords/128, 1<<10), 1<<22))}}
}

// allocate gives a layer one of its pages, or refuses if that would pass the budget.
func (p *pagePool) allocate(c counts, page int32) (err error) {
	c.memory[page], err = p.Page(max(c.pages[page], p.PageWords))
	return err
}

// free returns one of a layer's pages to the pool. Freeing it again does nothing.
func (p *pagePool) free(c counts, page int) {
	p.Free(c.memory[page])
	c.memory[page] = nil
}

// account is what one sweep holds besides its pages: the layers' tables, the steps' maps and
// the fold's scratch space. Its total lets a sweep that stops halfway give all of it back.
type account struct {
	pool *pagePool
	held atomic.Int64
}

func (a *account) take(bytes int) error {
	err := a.pool.Take(bytes)
	if err == nil {
		a.held.Add(int64(bytes))
	}
	return err
}

func (a *account) drop(bytes int) {
	a.held.Add(int64(-bytes))
	a.pool.Drop(bytes)
}

// release gives back a layer's pages and tables.
func (a *account) release(c counts) {
	for page := range c.memory {
		a.pool.free(c, page)
	}
	a.drop(c.tableBytes)
}

// close gives back the kept layers, and whatever else is still held.
func (a *account) close(kept map[int]counts) {
	for _, c := range kept {
		a.release(c)
	}
	a.drop(int(a.held.Load()))
}
