package transfer

import (
	"math"
	"slices"

	"goatlas/core/internal/frontier"
	"goatlas/core/internal/work"
)

// The three estimates are least-squares fits to the layers of all eight surfaces,
// up to a width of 14.

// entries estimates how many counts a layer holds.
func entries(p frontier.Profile) float64 {
	deep, dropped := float64(p.Deep), float64(p.Dropped)
	room := dropped / (dropped + deep + 1) // nested groups need depth behind the frontier
	fit := -0.61 + 1.393*float64(p.Width) - 0.368*effectiveLinks(p) + deep*(0.281+room*(0.0062*min(deep, 20)-0.015))
	return max(math.Exp(fit), blocks(p))
}

// blocks estimates how many markings a layer has.
func blocks(p frontier.Profile) float64 {
	width := float64(p.Width)
	return math.Exp(max(-0.66+1.14*width-0.122*effectiveLinks(p), width*math.Ln2))
}

// moves estimates the size of a step's column maps, with each map's own cost counted as 30
// moves. It is larger with cases, which cannot share their maps, and with a fragmented
// frontier, which has more partition sets.
func moves(p frontier.Profile, pinned int, fragmented bool) float64 {
	fit := 0.85 + 1.124*float64(p.Width) - 0.293*effectiveLinks(p) + 0.238*float64(p.Deep)
	if pinned > 0 {
		fit += 0.61 + 0.174*float64(pinned) + 0.4*float64(max(p.Width-12, 0))
	} else if fragmented {
		fit += 0.08 * float64(p.Width)
	}
	return math.Exp(fit)
}

// isFragmented reports whether a frontier has more pieces or cycles than one ring or two
// paths have.
func isFragmented(shape frontier.Shape) bool {
	var space [frontier.MaxWidth]set
	pieces := len(shape.Clusters(shape.All(), space[:0]))
	rings := profileOf(&shape, shape.All(), 0).Links - shape.Width + pieces
	return pieces+rings > 2
}

// effectiveLinks counts the links on the frontier, each of which rules out some states.
// Links beyond the number that a ring has count half, because they mostly rule out the same
// states again.
func effectiveLinks(p frontier.Profile) float64 {
	return float64(min(p.Links, p.Width)) + float64(max(p.Links-p.Width, 0))/2
}

// What the engine takes natively on one 2.6 GHz core, from the benchmark.
const (
	secondsPerStep     = 15e-6
	secondsPerBlock    = 120e-9 // to plan it, and as long again to fill it
	secondsPerMove     = 48e-9
	secondsPerEntry    = 5.5e-9
	secondsPerWord     = 2e-9
	secondsPerLongWord = 6.5e-9 // in a count of more than two
	secondsPerFold     = 90e-9  // for each entry
	secondsPerProduct  = 2e-9
	secondsPerTwist    = 8e-9 // for each word and reflection

	bytesPerBlock = 100
	bytesPerMove  = 20
	// overlapShare is a step's memory as a multiple of one layer's. It is little over 1
	// because the new layer reuses the old one's pages, unless both are small.
	overlapShare = 1.2
	// colouredShare is the largest case's size once the free ring is coloured, compared with that ring's.
	colouredShare = 0.25
	baseBytes     = 256 << 10
	leastGarbage  = 16 << 20 // that builds up between collections, if the budget has room
)

func fillSeconds(entries, blocks float64, words int) float64 {
	perWord := secondsPerWord
	if words > 2 {
		perWord = secondsPerLongWord
	}
	return blocks*secondsPerBlock + entries*(secondsPerEntry+float64(words)*perWord)
}

func profileOf(shape *frontier.Shape, slots set, dropped int) frontier.Profile {
	p := frontier.Profile{Width: slots.Len(), Deep: (shape.Deep & slots).Len(), Dropped: dropped}
	for rest := slots; rest != 0; rest &= rest - 1 {
		p.Links += (shape.Near[rest.First()] & rest).Len()
	}
	return p
}

// forecast works out the plan's time and memory, and how to spend the budget.
func (p *Plan) forecast(budget work.Budget) *Plan {
	if p.effort == nil {
		p.estimateCost()
	}
	cores := budget.Cores()
	p.atOnce = min(cores, p.Sweeps())
	for p.atOnce > 1 && budget.Allow(p.bytesFor(p.atOnce)) != nil {
		p.atOnce--
	}
	p.Bytes = p.bytesFor(p.atOnce)
	// Within a sweep one goroutine plans ahead, while all of them fill.
	const efficiency = 0.85
	p.Seconds = p.PartSeconds(p.atOnce) * max(p.planningShare, 1/(1+efficiency*float64(cores/p.atOnce-1)))
	return p
}

// bytesFor is the memory that the given number of sweeps take when they run at once. Only
// one of them can be the largest case.
func (p *Plan) bytesFor(sweeps int) float64 {
	return baseBytes + p.resultBytes() + p.sweepBytes*(1+float64(sweeps-1)*p.laterSweeps())
}

// rowMapBytes is the memory of a step's row maps. They matter only by stones, where they have
// pairs for every term.
func (p *Plan) rowMapBytes(profile frontier.Profile) float64 {
	if !p.byStones {
		return 0
	}
	return float64((profile.Dropped + 1) * min(100*powersOf3[profile.Deep], 20_000*profile.Deep))
}

// resultBytes is the memory of the answer: each term's residues, and its digits as text.
func (p *Plan) resultBytes() float64 {
	return float64(termsFor(p.points, p.byStones) * (160*len(p.moduli) + 4*p.points))
}

// These factors turn a forecast of memory into a budget that is enough. The most measured was
// 1.2 times the forecast on a surface, and 1.3 on a graph, whose frontiers vary far more.
const surfaceMargin, graphMargin = 1.5, 2

// enough is a budget in which the plan finishes, if need be a sweep at a time.
func (p *Plan) enough() float64 {
	if p.anyGraph {
		return graphMargin * p.bytesFor(1)
	}
	return surfaceMargin * p.bytesFor(1)
}

// laterSweeps is the memory of a sweep after the first, compared with the first.
func (p *Plan) laterSweeps() float64 {
	if len(p.moduli) > 1 {
		return 1
	}
	return 0.4
}

// estimateCost works out the time of all the sweeps on one core, and the memory of the
// largest.
func (p *Plan) estimateCost() {
	dropped := 0
	for _, step := range p.steps {
		dropped += step.Dropped.Len()
	}
	switch {
	case p.moduli[0] != Exact:
		p.limbs = 1
	case p.twists != nil:
		p.limbs = limbsFor(dropped, twistBits)
	default:
		p.limbs = limbsFor(dropped, 0)
	}
	shapes := frontier.Shapes(p.steps)
	fragmented := slices.ContainsFunc(shapes, isFragmented)

	// share is the size of all the cases together, relative to a sweep without cases.
	// Symmetry makes it smaller; the 2 is because a case stores both a marking and its colour
	// swap.
	share, cases, coloured := 1.0, 1.0, false
	if p.pinned > 0 {
		distinct, markings := map[marking]bool{}, 0.0
		for _, c := range p.cases {
			distinct[c.marking], coloured = true, coloured || c.barred.all() != 0
			markings += float64(c.weight) / float64(powersOf3[c.barred.all().Len()])
		}
		cases = float64(len(distinct))
		share = 2 * cases / markings
	}

	var ring set
	var profile frontier.Profile
	var planning, seconds, kept, layerBytes, mapBytes, allMaps float64
	dropped, p.effort = 0, make([]float64, 1, len(p.steps)+2)
	for i, step := range p.steps {
		if i == p.mirrorAt {
			kept = layerBytes
		}
		if i < p.pinned {
			ring |= step.Added
		}
		shape := &shapes[i+1]
		ring, dropped = step.Move(ring), dropped+step.Dropped.Len()
		profile = profileOf(shape, shape.All(), dropped)
		words := min(limbsFor(dropped, profile.Deep), p.limbs) * termsFor(dropped, p.byStones)
		maps := share * moves(profile, p.pinned, fragmented)
		plan := float64(len(p.cases))*secondsPerStep + share*blocks(profile)*secondsPerBlock + maps*secondsPerMove
		planning, seconds = planning+plan, seconds+plan+fillSeconds(share*entries(profile), share*blocks(profile), words)
		p.effort = append(p.effort, seconds)

		// The largest case is the one with a free ring, which has a digit in every slot.
		rest := profileOf(shape, shape.All()&^ring, dropped)
		layerBytes = 8 * entries(rest) * float64(powersOf3[(ring&shape.Deep).Len()]*words)
		if coloured {
			layerBytes *= colouredShare
		}
		mapBytes = bytesPerBlock*blocks(rest) + bytesPerMove*maps/math.Sqrt(cases)/math.Sqrt(float64(p.pinned+1))
		allMaps += mapBytes
		p.layerWords = max(p.layerWords, layerBytes/8)
		// Two steps' maps are in use, and the garbage of others awaits collection.
		garbage := min(allMaps, max(mapBytes, leastGarbage))
		extra := max(garbage, 2*p.rowMapBytes(profile)) // garbage gives way when room is short
		p.sweepBytes = max(p.sweepBytes, kept+overlapShare*layerBytes+min(layerBytes, 8*waveWords)+2*mapBytes+extra)
	}
	if p.mirrorAt != noFold {
		// The fold multiplies every word of a count by every word of the other half's.
		words := float64(p.limbs * termsFor(dropped, p.byStones))
		terms := 1
		if p.byStones {
			terms = 2*dropped + profile.Width + 1
		}
		copies := foldBytes(powersOf3[profile.Deep], 1, p.limbs, terms) // of the block with no marks
		p.sweepBytes = max(p.sweepBytes, kept+overlapShare*layerBytes+mapBytes+float64(copies))
		if p.twists != nil { // their sum is one more layer, with maps of its own
			p.sweepBytes = max(p.sweepBytes, kept+2*overlapShare*layerBytes+2*mapBytes+float64(copies))
			seconds += share * entries(profile) * float64(len(p.twists)) * words * secondsPerTwist
		}
		seconds += share * entries(profile) * (secondsPerFold*float64(termsFor(dropped, p.byStones)) + words*words*secondsPerProduct)
	}
	p.effort = append(p.effort, seconds)
	for i := range p.effort {
		p.effort[i] /= seconds
	}
	p.work, p.planningShare = work.Slowdown*seconds*float64(len(p.moduli)), planning/seconds
}

// roughForecast estimates an order that is too wide for a plan, as if it were counted by
// moduli.
func roughForecast(profiles []frontier.Profile, budget work.Budget) *Plan {
	p := new(Plan)
	for _, profile := range profiles {
		p.Bytes = max(p.Bytes, 8*overlapShare*entries(profile))
		p.Seconds += fillSeconds(entries(profile), blocks(profile), 1)
	}
	p.Seconds *= work.Slowdown * float64(modulusCount(len(profiles))) / float64(budget.Cores())
	return p
}
