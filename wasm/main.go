//go:build js && wasm

// Command wasm offers package api to a Web Worker, as the global function
//
//	goatlasCall(name, request, onProgress)
//
// It returns the JSON text of {reply} or {error}, and passes onProgress JSON text too.
// A call that trades must wait for messages. It takes a fourth argument, a function that gets the text.
package main

import (
	"errors"
	"syscall/js"

	"goatlas/core/api"
)

type outcome struct {
	Reply any        `json:"reply,omitempty"`
	Error *api.Error `json:"error,omitempty"`
}

func main() {
	js.Global().Set("goatlasCall", js.FuncOf(func(_ js.Value, args []js.Value) any {
		onProgress := func(progress api.Progress) { args[2].Invoke(encode(progress)) }
		reply := func() string { return encode(answer(args[0].String(), args[1], onProgress)) }
		if len(args) == 3 {
			return reply()
		}
		go func() { args[3].Invoke(reply()) }()
		return nil
	}))
	select {}
}

func answer(name string, request js.Value, onProgress func(api.Progress)) outcome {
	call, known := calls[name]
	if !known {
		return outcome{Error: &api.Error{Code: api.BadInput, Message: "the engine has no call named " + name}}
	}
	reply, err := call.run(request, onProgress)
	if refusal, refused := errors.AsType[*api.Error](err); refused {
		return outcome{Error: refusal}
	} else if err != nil {
		return outcome{Error: &api.Error{Code: "engine-failed", Message: err.Error()}}
	}
	return outcome{Reply: reply}
}
