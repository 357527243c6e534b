package api

import (
	"context"
	"errors"
	"fmt"

	"goatlas/core/internal/work"
)

// ErrorCode says why a request was refused.
type ErrorCode string

const (
	BadInput ErrorCode = "bad-input" // malformed or too small
	TooLarge ErrorCode = "too-large" // past a limit or the memory budget
)

// Error is a refusal, with a message for people.
type Error struct {
	Code    ErrorCode `json:"code"`
	Message string    `json:"message"`
}

// ErrOverBudget matches, with errors.Is, a refusal that more memory would lift.
var ErrOverBudget = errors.New("over the memory budget")

type overBudget struct{ error }

func (e overBudget) Unwrap() []error { return []error{e.error, ErrOverBudget} }

func (e *Error) Error() string { return e.Message }

func badInput(format string, args ...any) error {
	return &Error{BadInput, fmt.Sprintf(format, args...)}
}

func tooLarge(format string, args ...any) error {
	return &Error{TooLarge, fmt.Sprintf(format, args...)}
}

// prefixed puts words before a refusal's message. Any other error passes through.
func prefixed(words string, err error) error {
	refusal, refused := errors.AsType[*Error](err)
	if !refused {
		return err
	}
	longer := &Error{refusal.Code, words + refusal.Message}
	if errors.Is(err, ErrOverBudget) {
		return overBudget{longer}
	}
	return longer
}

// refusal words an engine's error about a job. Cancellation is no refusal, and
// passes through.
func refusal(job string, err error) error {
	if err == nil || errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	if memory, ok := errors.AsType[*work.MemoryError](err); ok {
		return overBudget{tooLarge("%s %s", job, shortfall(memory))}
	}
	if limit, ok := errors.AsType[work.LimitError](err); ok {
		return tooLarge("%s", limit)
	}
	return err
}
