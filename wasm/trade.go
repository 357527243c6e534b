//go:build js && wasm

package main

import (
	"context"
	"io"
	"syscall/js"

	"goatlas/core/api"
)

type tradeFunc = func([][][]byte) ([]io.Reader, error)

// trading adapts a function that trades with other workers.
func trading[Request, Reply any](f func(context.Context, Request, tradeFunc, func(api.Progress)) (Reply, error)) handler {
	return reporting(func(ctx context.Context, request Request, onProgress func(api.Progress)) (Reply, error) {
		return f(ctx, request, trade, onProgress)
	})
}

// trade hands the parcels to the global function goatlasTrade(parcels, deliver), and waits until
// that calls deliver with those of the other workers. A parcel is a Uint8Array.
func trade(parcels [][][]byte) ([]io.Reader, error) {
	arrays := make([]any, len(parcels))
	for i, pieces := range parcels {
		size := 0
		for _, piece := range pieces {
			size += len(piece)
		}
		array, at := js.Global().Get("Uint8Array").New(size), 0
		for _, piece := range pieces {
			at += js.CopyBytesToJS(array.Call("subarray", at), piece)
		}
		arrays[i] = array
	}
	delivered := make(chan js.Value, 1)
	deliver := js.FuncOf(func(_ js.Value, args []js.Value) any {
		delivered <- args[0]
		return nil
	})
	defer deliver.Release()
	js.Global().Call("goatlasTrade", arrays, deliver)

	received := <-delivered
	readers := make([]io.Reader, len(parcels))
	for i := range readers {
		readers[i] = &parcelReader{array: received.Index(i)}
	}
	return readers, nil
}

type parcelReader struct {
	array js.Value
	at    int
}

func (r *parcelReader) Read(bytes []byte) (int, error) {
	n := js.CopyBytesToGo(bytes, r.array.Call("subarray", r.at))
	if r.at += n; n == 0 {
		return 0, io.EOF
	}
	return n, nil
}
