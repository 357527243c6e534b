//go:build js && wasm

package main

import (
	"fmt"
	"math"
	"reflect"
	"strconv"
	"strings"
)

// encode writes a reply as JSON. It stands in for encoding/json, which would
// add a sixth to the download, and knows only the shapes that package api uses.
func encode(value any) string {
	return string(appendValue(nil, reflect.ValueOf(value)))
}

func appendValue(out []byte, v reflect.Value) []byte {
	switch v.Kind() {
	case reflect.Invalid:
		return append(out, "null"...)
	case reflect.Pointer, reflect.Interface:
		return appendValue(out, v.Elem())
	case reflect.Bool:
		return strconv.AppendBool(out, v.Bool())
	case reflect.Int, reflect.Int64:
		return strconv.AppendInt(out, v.Int(), 10)
	case reflect.Float64:
		if math.IsNaN(v.Float()) || math.IsInf(v.Float(), 0) {
			return append(out, "null"...)
		}
		return strconv.AppendFloat(out, v.Float(), 'g', -1, 64)
	case reflect.String:
		return appendString(out, v.String())
	case reflect.Slice, reflect.Array:
		out = append(out, '[')
		for i := range v.Len() {
			out = appendValue(separate(out, '['), v.Index(i))
		}
		return append(out, ']')
	case reflect.Struct:
		out = append(out, '{')
		for i, field := range fieldsOf(v.Type()) {
			if value := v.Field(i); !field.optional || !isEmpty(value) {
				out = appendValue(append(appendString(separate(out, '{'), field.key), ':'), value)
			}
		}
		return append(out, '}')
	}
	panic("cannot encode a " + v.Type().String())
}

// separate adds a comma, unless the list has only just been opened.
func separate(out []byte, opener byte) []byte {
	if out[len(out)-1] == opener {
		return out
	}
	return append(out, ',')
}

func isEmpty(v reflect.Value) bool {
	return v.IsZero() || v.Kind() == reflect.Slice && v.Len() == 0
}

func appendString(out []byte, text string) []byte {
	out = append(out, '"')
	for _, b := range []byte(text) {
		if b < ' ' || b == '"' || b == '\\' {
			out = fmt.Appendf(out, `\u%04x`, b)
		} else {
			out = append(out, b)
		}
	}
	return append(out, '"')
}

// field is what a struct field's tags say.
type field struct {
	key       string
	optional  bool
	ofSurface bool // needed in a request, though optional, unless the request has a graph
}

var fieldCache = map[reflect.Type][]field{}

func fieldsOf(t reflect.Type) []field {
	fields, cached := fieldCache[t]
	if !cached {
		for i := range t.NumField() {
			key, optional := strings.CutSuffix(t.Field(i).Tag.Get("json"), ",omitempty")
			if shared := t.Field(i).Tag.Get("as"); shared != "" { // another field has this key when this one is empty
				key, optional = shared, true
			}
			fields = append(fields, field{key, optional, t.Field(i).Tag.Get("only") == "surface"})
		}
		fieldCache[t] = fields
	}
	return fields
}
