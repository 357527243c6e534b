package exact

import (
	"math"

	"goatlas/core/internal/frontier"
	"goatlas/core/internal/liberties/relaxed"
)

// The model of cost, fitted to frontiers of 10 to 20 points on one 2.6 GHz core.
const (
	secondsPerState = 350e-9 // over all passes
	baseBytes       = 256 << 10
)

// mostStates is how many states a frontier has when only dominated ones are dropped.
func mostStates(width int) float64 { return 0.6 * math.Pow(2.55, float64(width)) }

// states is how many states a frontier is expected to have under a limit of excess. A low limit
// rules the number, which doubles with each unit. Under a high one it is a share of all states,
// which is smaller on a board that is short for its width.
func (p *Plan) states(width, excess int) float64 {
	w, points := float64(width), float64(len(p.graph))
	low := 0.6 * math.Pow(1.6, w) * math.Exp2(float64(excess))
	high := mostStates(width) * points / (points + float64(2*p.width*p.width))
	if p.width > frontier.MaxWidth { // nothing is known of such a search
		return high
	} else if p.ring != nil {
		low, high = low/max(0.12*math.Pow(1.4, w), 1), high/math.Sqrt(float64(len(p.ring.turns)))
	}
	return min(low, high)
}

// forecast fills in the plan's work and memory, for a search that starts from a group with so
// many stones.
func (p *Plan) forecast(profiles []frontier.Profile, stones, cores int) {
	if p.diskRows > 0 {
		p.Work = relaxed.Seconds(p.width, p.diskRows) + float64(2*firstBeam*len(p.graph))*secondsPerState
		p.Bytes = p.bytesOfStates(2*firstBeam) + relaxed.Bytes(p.width, p.diskRows, firstBeam, cores)
		return
	}
	// Where a group leaves more excess than a square board's side, a better one usually turns
	// up before the proof, with about two stones fewer.
	excess := maxExcess(p.graph, stones-1)
	if excess > int(math.Sqrt(float64(len(p.graph)))) {
		excess = maxExcess(p.graph, stones-3)
	}
	for _, profile := range profiles {
		p.Work += p.states(profile.Width, excess) * secondsPerState
	}
	// Each chunk keeps the memory of its own fullest layer, so this is well above the average.
	p.Bytes = p.bytesOfStates(min(5*p.states(p.width, excess), mostStates(p.width)))
}

// enough is a budget in which the search finishes even if no state has too much excess, or on a
// disk if the first beam is wide enough.
func (p *Plan) enough() float64 {
	if p.diskRows > 0 {
		return 1<<20 + p.Bytes
	}
	return 1<<20 + p.bytesOfStates(mostStates(p.width))
}

// bytesOfStates is the search's memory if its largest layer has so many states.
func (p *Plan) bytesOfStates(states float64) float64 {
	// Two layers with room to grow, and the traceback.
	perState := float64(bytesOf[state](3) + bytesOf[backPointer](2))
	return baseBytes + states*perState + math.Exp2(float64(p.width))*float64(bytesOf[chunk](2))/listsPerChunk
}
