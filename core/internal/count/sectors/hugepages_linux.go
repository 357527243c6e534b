package sectors

import "syscall"

// preferHugePages asks Linux to map a large buffer in few pieces, which makes it quicker both to
// start using and to read at random. It is only advice, so a refusal does not matter.
func preferHugePages(buffer []byte) {
	const leastBytes = 4 << 20
	if len(buffer) >= leastBytes {
		_ = syscall.Madvise(buffer, syscall.MADV_HUGEPAGE)
	}
}
