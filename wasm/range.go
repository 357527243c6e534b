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
	return func(value js.Value, onProgress func(api.Progress)) (any, error) {
		var options Options
		boards, err := decodeBoards(value, &options)
		if err != nil {
			return nil, err
		}
		return nil, f(context.Background(), boards, options, func(reply Reply) error { return list(reply) }, onProgress)
	}
}

func list(reply any) error {
	js.Global().Call("goatlasBoard", encode(reply))
	return nil
}

// listingForecast adapts the forecast of such a function.
func listingForecast[Options any](f func(api.RangeRequest, Options) (api.ForecastReply, error)) handler {
	return func(value js.Value, _ func(api.Progress)) (any, error) {
		var options Options
		boards, err := decodeBoards(value, &options)
		if err != nil {
			return nil, err
		}
		return f(boards, options)
	}
}

// decodeBoards reads both the boards and the options from one object.
func decodeBoards(value js.Value, options any) (boards api.RangeRequest, err error) {
	for _, request := range []any{&boards, options} {
		if err := decode(value, request); err != nil {
			return boards, &api.Error{Code: api.BadInput, Message: err.Error()}
		}
	}
	return boards, nil
}
