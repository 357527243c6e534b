//go:build js && wasm

package main

import (
	"encoding"
	"fmt"
	"math"
	"reflect"
	"syscall/js"

	"goatlas/core/api"
)

// decode fills a request from a JavaScript object. Keys without omitempty must
// be there. Other keys are ignored, so that a reply can be spread into a request.
func decode(value js.Value, request any) error {
	return decodeValue("the request", value, reflect.ValueOf(request).Elem())
}

var typeTag = js.Global().Get("Object").Get("prototype").Get("toString")

// typeOf names a value as "String", "Array", "BigInt" and so on. Value.Type
// would panic on a BigInt.
func typeOf(value js.Value) string {
	tag := typeTag.Call("call", value).String()
	return tag[len("[object ") : len(tag)-1]
}

func decodeValue(name string, value js.Value, into reflect.Value) error {
	given := typeOf(value)
	if text, ok := into.Addr().Interface().(encoding.TextUnmarshaler); ok && given == "String" {
		return text.UnmarshalText([]byte(value.String()))
	}
	mustBe := func(wanted string) error { return fmt.Errorf("%s must be %s", name, wanted) }
	if data, ok := into.Addr().Interface().(*api.FileData); ok {
		if *data, ok = fileData(value, given); !ok {
			return mustBe("a string, a Uint8Array or an ArrayBuffer")
		}
		return nil
	}
	switch into.Kind() {
	case reflect.Bool:
		if given != "Boolean" {
			return mustBe("true or false")
		}
		into.SetBool(value.Truthy())
	case reflect.String:
		if given != "String" {
			return mustBe("a string")
		}
		into.SetString(value.String())
	case reflect.Int, reflect.Int64:
		if given != "Number" || value.Type() != js.TypeNumber || value.Float() != math.Trunc(value.Float()) {
			return mustBe("a whole number")
		}
		// Saturating leaves it to package api to name the limit.
		into.SetInt(int64(max(-1<<62, min(value.Float(), 1<<62))))
	case reflect.Float64:
		if given != "Number" || value.Type() != js.TypeNumber {
			return mustBe("a number")
		}
		into.SetFloat(value.Float())
	case reflect.Pointer:
		into.Set(reflect.New(into.Type().Elem()))
		return decodeValue(name, value, into.Elem())
	case reflect.Slice, reflect.Array:
		if given != "Array" {
			return mustBe("a list")
		}
		if into.Kind() == reflect.Slice {
			into.Set(reflect.MakeSlice(into.Type(), value.Length(), value.Length()))
		} else if value.Length() != into.Len() {
			return mustBe(fmt.Sprintf("a list of %d", into.Len()))
		}
		for i := range into.Len() {
			if err := decodeValue("each of "+name, value.Index(i), into.Index(i)); err != nil {
				return err
			}
		}
	case reflect.Struct:
		if given != "Object" {
			return mustBe("an object")
		}
		return decodeFields(value, into)
	default:
		panic("cannot decode a " + into.Type().String())
	}
	return nil
}

var uint8Array = js.Global().Get("Uint8Array")

// fileData stops one byte past the limit, which is enough to be refused.
func fileData(value js.Value, given string) (data api.FileData, isData bool) {
	switch given {
	case "String":
		text := js.Global().Get("Object").Invoke(value).Call("slice", 0, api.MaxFileBytes+1)
		return api.FileData(text.String()), true
	case "ArrayBuffer", "SharedArrayBuffer":
		value = uint8Array.New(value)
	case "Uint8Array", "Uint8ClampedArray", "Int8Array", "DataView":
		value = uint8Array.New(value.Get("buffer"), value.Get("byteOffset"), value.Get("byteLength"))
	default:
		return nil, false
	}
	data = make(api.FileData, min(value.Length(), api.MaxFileBytes+1))
	js.CopyBytesToGo(data, value)
	return data, true
}

func isAbsent(value js.Value) bool { return value.IsUndefined() || value.IsNull() }

func decodeFields(object js.Value, into reflect.Value) error {
	for i, field := range fieldsOf(into.Type()) {
		value := object.Get(field.key)
		if isAbsent(value) {
			if field.optional && !(field.ofSurface && isAbsent(object.Get("graph"))) {
				continue
			}
			return fmt.Errorf("%s is missing", field.key)
		}
		if err := decodeValue(field.key, value, into.Field(i)); err != nil {
			return err
		}
	}
	return nil
}
