package api

import (
	"context"
	"strings"
	"testing"
)

// A checksum can be made to fit anything, so these parts all have a right one.
func TestCombineRefusesPartsThatCannotBeRight(t *testing.T) {
	for want, spoil := range map[string]func(*Part){
		"spare modulus disagrees": func(p *Part) { p.Sums[0].Terms[0] = "1" },
		"do not settle":           func(p *Part) { p.Sums = p.Sums[:1] },
		"impossible count":        func(p *Part) { p.Sums = []PartSum{{Terms: []string{"56"}}} },
		"impossible number":       func(p *Part) { p.Sums[0].Modulus = "0" },
		"is damaged":              func(p *Part) { p.Sums[0].Terms[0] = "5x" },
		"newer Goban Atlas":       func(p *Part) { p.Label.Version++ },
	} {
		var whole Part
		for k := 1; k <= 2; k++ {
			part, err := CountPart(context.Background(), CountPartRequest{Surface: "disk", Width: 1, Height: 3, Part: k, Parts: 2}, nil)
			if err != nil {
				t.Fatal(err)
			}
			whole.Label, whole.Sums = part.Label, append(whole.Sums, part.Sums...)
		}
		whole.Label.Part, whole.Label.Parts = 1, 1
		spoil(&whole)
		whole.Checksum = whole.checksum()
		if reply, err := Combine(CombineRequest{[]Part{whole}}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, %v, want %q", reply.Legal, err, want)
		}
	}
}

func TestWorkersAreUsedOnlyWhereTheyGainAndFit(t *testing.T) {
	parts := func(surface string, side int, memory Bytes) int {
		reply, err := Forecast(CountRequest{Surface: surface, Width: side, Height: side, Memory: memory, Workers: 4})
		if err != nil || !reply.Fits || reply.Bytes > float64(memory) {
			t.Fatalf("%s %d: got %+v, %v", surface, side, reply, err)
		}
		return reply.Parts
	}
	if small, roomy, tight := parts("torus", 4, 8<<30), parts("torus", 7, 4<<30), parts("torus", 7, 400<<20); small != 0 || roomy != 4 || tight != 2 {
		t.Errorf("got %d parts for a small torus, and %d and %d for a large one", small, roomy, tight)
	}
}

func TestAPartCanFollowTheFirstReleasesPlan(t *testing.T) {
	const released = "52e02bcb28585d51" // what commit a32e8fe wrote for this count
	request := CountPartRequest{Surface: "torus", Width: 7, Height: 7, Part: 2, Parts: 2, Memory: 4 << 30, Plan: released}
	if label, err := LabelPart(request); err != nil || label.Plan != released || label.Sweeps != 65 {
		t.Errorf("got %+v, %v", label, err)
	}
	request.Plan = "0000000000000000"
	if label, err := LabelPart(request); err == nil || !strings.Contains(err.Error(), "is not a plan for this count") {
		t.Errorf("got %+v, %v", label, err)
	}
}

func TestThePartsShareTheForecast(t *testing.T) {
	seconds := func(part, parts int) float64 {
		reply, err := CountPartForecast(CountPartRequest{Surface: "disk", Width: 8, Height: 100, Threads: 1, Part: part, Parts: parts})
		if err != nil || !reply.Fits {
			t.Fatalf("part %d of %d: got %+v, %v", part, parts, reply, err)
		}
		return reply.Seconds
	}
	if half, quarter := seconds(2, 2), seconds(2, 4); !(1.5*quarter < half && half < 2.5*quarter) {
		t.Errorf("a half takes %g s, and a quarter %g s", half, quarter)
	}
	if first, empty := seconds(1, MaxParts), seconds(MaxParts, MaxParts); !(first > 0) || empty != 0 {
		t.Errorf("the first part takes %g s, and one with no sweeps %g s", first, empty)
	}
}

// The cases of a torus differ in size, so with many parts the first ones take far longer.
func TestUnevenPartsHaveTheirOwnForecasts(t *testing.T) {
	seconds := func(part int) float64 {
		reply, err := CountPartForecast(CountPartRequest{Surface: "torus", Width: 8, Height: 8, Threads: 1, Part: part, Parts: 120})
		if err != nil {
			t.Fatal(err)
		}
		return reply.Seconds
	}
	if first, second, late := seconds(1), seconds(2), seconds(30); !(first > second && second > 2*late && late > 0) {
		t.Errorf("parts 1, 2 and 30 take %g, %g and %g s", first, second, late)
	}
}
