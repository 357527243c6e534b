package sectors

import (
	"unsafe"

	"golang.org/x/sys/cpu"
)

// sumRows is sumRowsInGo, four words at a time where the processor can.
func sumRows(dst, src *matrix, starts []int32, terms []term) {
	if !cpu.X86.HasAVX2 || dst.limbs > 2 || dst.width < 4 || len(starts) < 2 {
		sumRowsInGo(dst, src, starts, terms)
		return
	}
	to, from := unsafe.SliceData(dst.words), unsafe.SliceData(src.words)
	if dst.limbs == 1 {
		sumRows1AVX2(to, from, 8*dst.width, starts, terms)
	} else {
		sumRows2AVX2(to, from, 8*dst.width, starts, terms)
	}
}

//go:noescape
func sumRows1AVX2(dst, src *int64, rowBytes int, starts []int32, terms []term)

//go:noescape
func sumRows2AVX2(dst, src *int64, rowBytes int, starts []int32, terms []term)
