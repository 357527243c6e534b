package work

import (
	"sync"
	"unsafe"
)

// PagePool hands out pages of one size within a budget, and reuses them. A WebAssembly heap never
// shrinks, so allocating ever larger arrays would leave most of it unusable.
type PagePool struct {
	Ledger
	PageWords int

	spareMutex sync.Mutex
	spare      [][]int64
}

// Take is the ledger's, but gives up spare pages if that makes room for the bytes.
func (p *PagePool) Take(bytes int) error {
	for {
		if err := p.Ledger.Take(bytes); err == nil || p.takeSpare() == nil {
			return err
		}
		p.Drop(8 * p.PageWords)
	}
}

// Page allocates some words. A page of the usual size may be a used one, and is not cleared.
func (p *PagePool) Page(words int) ([]int64, error) {
	if words == p.PageWords {
		if page := p.takeSpare(); page != nil {
			return page, nil
		}
	}
	if err := p.Take(8 * words); err != nil {
		return nil, err
	}
	return make([]int64, words), nil
}

// Free takes back what Page gave, or nil.
func (p *PagePool) Free(page []int64) {
	if len(page) != p.PageWords {
		p.Drop(8 * len(page))
		return
	}
	p.spareMutex.Lock()
	defer p.spareMutex.Unlock()
	p.spare = append(p.spare, page)
}

// Spare is how many pages wait to be reused. It must not be called while others use the pool.
func (p *PagePool) Spare() int { return len(p.spare) }

// takeSpare returns nil if there is no spare page.
func (p *PagePool) takeSpare() (page []int64) {
	p.spareMutex.Lock()
	defer p.spareMutex.Unlock()
	if last := len(p.spare) - 1; last >= 0 {
		page, p.spare[last] = p.spare[last], nil
		p.spare = p.spare[:last]
	}
	return page
}

// BytesOf is the memory of a list's array.
func BytesOf[T any](list []T) int { return cap(list) * int(unsafe.Sizeof(*new(T))) }
