package api

import "testing"

func TestOnlyALongCountThatSplitsWithoutLossIsCutIntoPieces(t *testing.T) {
	for _, c := range []struct {
		surface       string
		side, workers int
		cut           bool
	}{
		{"torus", 8, 1, true},
		{"torus", 8, 2, true},
		{"klein", 8, 2, true},
		{"torus", 8, 0, false},
		{"torus", 5, 1, false},
		{"disk", 14, 1, false},
	} {
		reply, err := Forecast(CountRequest{Surface: c.surface, Width: c.side, Height: c.side, Memory: 16 << 30, Workers: c.workers})
		if err != nil || !reply.Fits || reply.Bytes > 16<<30 || (reply.Pieces > 0) != c.cut || c.cut && reply.Pieces < reply.Parts {
			t.Errorf("%+v: got %+v, %v", c, reply, err)
		}
	}
}
