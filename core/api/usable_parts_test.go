package api

import (
	"reflect"
	"testing"
)

func TestUsablePartsAreSoundAndBelongTogether(t *testing.T) {
	part := func(surface string, k, parts int) Part {
		part, err := CountPart(t.Context(), CountPartRequest{Surface: surface, Width: 4, Height: 4, Part: k, Parts: parts}, nil)
		if err != nil {
			t.Fatal(err)
		}
		return part
	}
	a, b, half := part("torus", 1, 5), part("torus", 3, 5), part("torus", 2, 2)
	damaged, unknown, newer := part("torus", 2, 5), half, half
	damaged.Sums[0].Terms[0] += "0"
	unknown.Label.Plan = "0000000000000000"
	unknown.Checksum = unknown.checksum()
	newer.Label.Version++
	newer.Checksum = newer.checksum()

	for name, c := range map[string]struct {
		memory      Bytes
		given, want []Part
	}{
		"damaged and repeated": {0, []Part{a, damaged, b, a, {}}, []Part{a, b}},
		"two splits":           {0, []Part{a, b, half}, []Part{half}},
		"another release":      {0, []Part{unknown, newer, a}, []Part{a}},
		"another board":        {0, []Part{part("klein", 1, 1)}, []Part{}},
		"over the budget":      {1, []Part{a}, []Part{}},
	} {
		reply, err := UsableParts(UsablePartsRequest{CountRequest{Surface: "torus", Width: 4, Height: 4, Memory: c.memory}, c.given})
		if err != nil || !reflect.DeepEqual(reply.Parts, c.want) || (reply.Bytes > 0) != (len(c.want) > 0) {
			t.Errorf("%s: got %+v, %v", name, reply, err)
		}
	}
}
