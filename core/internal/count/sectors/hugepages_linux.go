package sectors

import (
	"syscall"
	"unsafe"
)

// preferHugePages asks Linux to map a large buffer in few pieces, which makes it quicker both to
// start using and to read at random. It is only advice, so a refusal does not matter.
func preferHugePages(words []int64) {
	const leastWords = 1 << 19
	if len(words) >= leastWords {
		_ = syscall.Madvise(unsafe.Slice((*byte)(unsafe.Pointer(&words[0])), 8*len(words)), syscall.MADV_HUGEPAGE)
	}
}
