package main

import (
	"context"
	"io"
	"os"
)

// readInput stops one byte past the limit, which is enough to be refused.
func readInput(ctx context.Context, path, what string, limit int64) ([]byte, error) {
	return interruptible(ctx, func() ([]byte, error) { // so that Ctrl-C works while a terminal is being read
		data, err := readAtMost(path, limit+1)
		if err != nil {
			return nil, badInput("cannot read %s: %s", what, err)
		}
		return data, nil
	})
}

func readAtMost(path string, bytes int64) (data []byte, err error) {
	file := os.Stdin
	if path != "-" {
		if file, err = os.Open(path); err != nil {
			return nil, err
		}
		defer file.Close()
	}
	return io.ReadAll(io.LimitReader(file, bytes))
}
