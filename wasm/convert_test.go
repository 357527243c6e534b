//go:build js && wasm

package main

import (
	"encoding/json"
	"reflect"
	"syscall/js"
	"testing"

	"goatlas/core/api"
)

func evaluate(source string) js.Value { return js.Global().Call("eval", "("+source+")") }

func TestEveryCallEncodesAsEncodingJSONDoes(t *testing.T) {
	part := answer("countPart", evaluate(`{surface: "disk", width: 1, height: 1, part: 1, parts: 1}`), func(api.Progress) {})
	own := map[string]string{"countPart": `part: 1, parts: 2`, "combine": `parts: [` + encode(part.Reply) + `]`}
	own["carry"] = `from: {surface: "sphere", width: 3, height: 1}, to: {surface: "disk", width: 3, height: 1}`
	own["savedByGluing"] = `width: 4, height: 4, groups: 1`
	own["countTogether"] = `width: 4, height: 6, part: 1, parts: 1`
	own["usableParts"] = `count: {surface: "disk", width: 1, height: 1}, ` + own["combine"]
	think := `{surface: "disk", width: 1, height: 1, playouts: 20}`
	own["think"], own["thinkPart"] = `playouts: 20`, `think: `+think
	own["finishThink"] = `think: ` + think + `, tallies: [{playouts: 2, visits: [0, 2], wins: [0, 1], owners: [0]}]`
	own["classes"] = `width: 1, legal: "15"`
	own["classesForecast"] = own["classes"]
	own["anotherGroup"] = `seen: ["X...."]`
	own["task"], own["checkTask"] = `task: "legal.pick"`, `task: "rows.piles", answer: "1,2,3,4,5"`
	own["extrapolate"] = `width: 9, height: 9`
	own["lattice"] = `lattice: "honeycomb", without: [[1, 0]]`
	own["drawGraph"], own["judgeGraph"] = `graph: "a b"`, `graph: "a b", stones: "X."`
	for _, name := range []string{"countRange", "libertiesRange", "estimateRange"} {
		own[name], own[name+"Forecast"], own["readRange"] = `range: "1..2"`, `range: "1..2"`, `range: "1..2"`
	}
	own["table"] = `format: "csv", boards: [{surface: "disk", legal: "1", share: 0.5, proven: true}]`
	evaluate(`globalThis.goatlasBoard = () => {}`)
	for name := range calls {
		for _, surface := range []string{`"sphere"`, `"say \"ö\"\\\n"`} {
			request := evaluate(`{surface: ` + surface + `, width: 3, height: 1, size: "3", stones: "XO...", data: "X.", seed: 1, samples: 100,
				area: 2, bend: 1, part: 0, hits: 1, estimate: {surface: "disk", width: 1, height: 1, samples: 100}, ` + own[name] + `}`)
			outcome := answer(name, request, func(api.Progress) {})
			if surface == `"sphere"` && outcome.Error != nil {
				t.Errorf("%s: %v", name, outcome.Error)
			}
			standard, _ := json.Marshal(outcome)
			var got, want any
			if err := json.Unmarshal(standard, &want); err != nil {
				t.Fatal(err)
			}
			if err := json.Unmarshal([]byte(encode(outcome)), &got); err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("%s: got %s, %v; want %s", name, encode(outcome), err, standard)
			}
		}
	}
}

func TestAGraphNeedsNoSurface(t *testing.T) {
	got := encode(answer("count", evaluate(`{graph: "a b", method: "exhaustive"}`), func(api.Progress) {}))
	want := `{"reply":{"points":2,"edges":1,"legal":"5","arrangements":"9","share":0.5555555555555556,"method":"exhaustive"}}`
	if got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAGraphsStonesAreNames(t *testing.T) {
	got := encode(answer("liberties", evaluate(`{graph: "a b\nb c\nb d"}`), func(api.Progress) {}))
	want := `{"reply":{"points":4,"liberties":3,"upperBound":3,"proven":true,"method":"local","basis":"bound","arrangement":".X..","edges":3,"stones":["b"]}}`
	if got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestDecode(t *testing.T) {
	var got api.CountRequest
	err := decode(evaluate(`{surface: "disk", width: 2, height: 1e300, memory: "1KiB", method: null, other: 1}`), &got)
	if want := (api.CountRequest{Surface: "disk", Width: 2, Height: 1 << 62, Memory: 1024}); got != want || err != nil {
		t.Errorf("got %v, %v", got, err)
	}
	for source, want := range map[string]string{
		`null`:          "the request must be an object",
		`{graph: null}`: "surface is missing",
		`{surface: "disk", width: 2, height: 2, threads: 3n}`: "threads must be a whole number",
		`{surface: 1}`:                  "surface must be a string",
		`{surface: "disk"}`:             "width is missing",
		`{surface: "disk", width: "2"}`: "width must be a whole number",
		`{surface: "disk", width: 2.5}`: "width must be a whole number",
		`{surface: "disk", width: NaN}`: "width must be a whole number",
		`{surface: "disk", width: 2n}`:  "width must be a whole number",
	} {
		if err := decode(evaluate(source), &got); err == nil || err.Error() != want {
			t.Errorf("%s: got %v, want %q", source, err, want)
		}
	}
}
