//go:build !linux

package sectors

func preferHugePages([]int64) {}
