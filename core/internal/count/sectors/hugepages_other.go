//go:build !linux

package sectors

func preferHugePages([]byte) {}
