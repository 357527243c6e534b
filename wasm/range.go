//go:build js && wasm

package main

import (
	"context"
	"syscall/js"

	"goatlas/core/api"
)

// listing adapts a function for several boards. It hands the JSON text of each board's reply to the
// global function goatlasBoard, and has no reply of its own.
func listing[Options, Reply any](f func(context.Context, api.RangeRequest, Options, func(Reply) error, func(api.Progress)) error) handler {
	return withBoards(func(boards api.RangeRequest, options Options, onProgress func(api.Progress)) (any, error) {
		return nil, f(context.Background(), boards, options, func(reply Reply) error {
			js.Global().Call("goatlasBoard", encode(reply))
			return nil
		}, onProgress)
	})
}

// listingForecast adapts the forecast of such a function.
func listingForecast[Options any](f func(api.RangeRequest, Options) (api.ForecastReply, error)) handler {
	return withBoards(func(boards api.RangeRequest, options Options, _ func(api.Progress)) (any, error) {
		return f(boards, options)
	})
}

// withBoards reads both the boards and the options from one object.
func withBoards[Options any](f func(api.RangeRequest, Options, func(api.Progress)) (any, error)) handler {
	return func(value js.Value, onProgress func(api.Progress)) (any, error) {
		var boards api.RangeRequest
		var options Options
		for _, request := range []any{&boards, &options} {
			if err := decode(value, request); err != nil {
				return nil, &api.Error{Code: api.BadInput, Message: err.Error()}
			}
		}
		return f(boards, options, onProgress)
	}
}
