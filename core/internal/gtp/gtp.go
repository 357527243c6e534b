// Package gtp speaks version 2 of the Go Text Protocol, by which boards and match runners drive an engine.
package gtp

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
)

// longestLine is far more than a handicap on every point takes.
const longestLine = 1 << 20

// Serve answers commands until quit, the end of the input or the end of ctx.
func (e *Engine) Serve(ctx context.Context, in io.Reader, out io.Writer) error {
	lines := bufio.NewScanner(in)
	lines.Buffer(nil, longestLine)
	scanned := make(chan bool, 1)
	for {
		go func() { scanned <- lines.Scan() }()
		select {
		case <-ctx.Done():
			return ctx.Err()
		case more := <-scanned:
			if !more {
				return lines.Err()
			}
		}
		id, words := split(lines.Text())
		if id == "" && len(words) == 0 {
			continue
		}
		sign := "="
		text, err := e.answer(ctx, words)
		if ctx.Err() != nil {
			return ctx.Err()
		} else if err != nil {
			sign, text = "?", err.Error()
		}
		if _, err := fmt.Fprintf(out, "%s%s %s\n\n", sign, id, text); err != nil || len(words) > 0 && words[0] == "quit" {
			return err
		}
	}
}

// split drops a line's comment and control characters, and takes off its number.
func split(line string) (id string, words []string) {
	line, _, _ = strings.Cut(line, "#")
	words = strings.Fields(strings.Map(func(r rune) rune {
		if r != '\t' && (r < ' ' || r == 127 || r == '\uFEFF') {
			return -1
		}
		return r
	}, line))
	if len(words) > 0 {
		if _, err := strconv.ParseUint(words[0], 10, 64); err == nil {
			return words[0], words[1:]
		}
	}
	return "", words
}

// The failures whose words the protocol fixes.
var (
	errUnknown  = errors.New("unknown command")
	errSyntax   = errors.New("syntax error")
	errSize     = errors.New("unacceptable size")
	errIllegal  = errors.New("illegal move")
	errUndo     = errors.New("cannot undo")
	errStones   = errors.New("board not empty")
	errHandicap = errors.New("invalid number of stones")
	errList     = errors.New("bad vertex list")
)

func (e *Engine) answer(ctx context.Context, words []string) (string, error) {
	if len(words) == 0 {
		return "", errUnknown
	}
	c, known := e.commands()[words[0]]
	if !known {
		return "", errUnknown
	}
	if c.arguments != anyNumber && len(words)-1 != c.arguments {
		return "", errSyntax
	}
	return c.run(ctx, words[1:])
}
