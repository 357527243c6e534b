package sectors

import (
	"math"

	"goatlas/core/internal/count/limb"
	"goatlas/core/internal/frontier"
	"goatlas/core/internal/work"
)

// cost is what all of a plan's sweeps are expected to take.
type cost struct {
	work     float64   // seconds on one native core
	perPart  float64   // those of them that every part repeats
	planning float64   // and those that every member of a team repeats
	progress []float64 // the share of a sweep's work before each phase, and 1 after the last

	bytes, firstChunk, otherChunks float64 // memory: in common, for one core, and for each other core
	layers                         float64 // what a team shares out
}

// What the engine takes natively on one core, in nanoseconds, from the benchmark.
const (
	perPhase      = 100_000
	perPlannedRow = 230  // in each step
	perFirstRow   = 1000 // of a phase, to find it
	perLastRow    = 900  // to sort it for the next phase
	perColumn     = 1900 // for both
	perWord       = 1.2  // in each step
	perLongWord   = 2.5  // in a count of more than two
	perMovedEntry = 9    // from one phase to the next
	perMovedWord  = 4
	perFoldedWord = 14
	perRingWord   = 2.3 // in each step, since a ring's chunks do not fit the cache
	perRingFold   = 33
)

// The memory of a row or column, besides its counts.
const (
	bytesPerSum      = 24 // in each step
	bytesPerOldState = 200
	bytesPerRow      = bytesPerPlannedRow + bytesPerOldState
	bytesPerColumn   = 150
	baseBytes        = 12 << 20 // mostly garbage that awaits collection
)

// phaseSize is a phase's numbers of rows and counts, each summed over its steps, and some of them
// at its start, at their most and at its end.
type phaseSize struct {
	rows, firstRows, mostRows, lastRows, columns    float64
	entries, firstEntries, mostEntries, lastEntries float64
	limbs                                           float64
}

func (m *model) phaseSize(start, end int, near, far frontier.Set) phaseSize {
	shared := (near & far).Len()
	s := phaseSize{
		firstRows: m.side(start, near, shared), columns: m.side(end, far, shared),
		firstEntries: m.entries[start], lastEntries: m.entries[end], limbs: float64(limb.For(m.cuts[end].dropped, 0)),
	}
	for i := start + 1; i <= end; i++ {
		s.lastRows = m.side(i, near, shared)
		s.rows, s.mostRows = s.rows+s.lastRows, max(s.mostRows, s.lastRows)
		s.entries, s.mostEntries = s.entries+m.entries[i], max(s.mostEntries, m.entries[i])
	}
	return s
}

func perEntry(limbs, perWord float64) float64 {
	if limbs > 2 {
		return limbs * max(perWord, perLongWord)
	}
	return limbs * perWord
}

func (s phaseSize) planningSeconds() float64 {
	return 1e-9 * (perPhase + perPlannedRow*s.rows + perFirstRow*s.firstRows + perLastRow*s.lastRows + perColumn*s.columns)
}

func (s phaseSize) seconds() float64 {
	return s.planningSeconds() + 1e-9*(perEntry(s.limbs, perWord)*s.entries+(perMovedEntry+perMovedWord*s.limbs)*s.firstEntries)
}

// A case with pinned marks has more partitions than the average one, by this factor for each pin.
const pinSkew = 1.7

func (m *model) planCost(p *Plan) cost {
	c := cost{progress: []float64{0}}
	start, kept, before := 0, 0.0, frontier.Set(0)
	var last phaseSize
	for i, phase := range p.phases {
		end := start + len(phase.steps)
		s := m.phaseSize(start, end, phase.nearSet, phase.farSet)
		c.work, c.planning = c.work+s.seconds(), c.planning+s.planningSeconds()
		old, stored := 8*last.limbs*s.firstEntries, 8*s.limbs*s.lastEntries
		if i == len(p.phases)-1 && p.ending == wideFold {
			c.work += 1e-9 * perFoldedWord * s.lastEntries * s.limbs * s.limbs
			stored = 0
		}
		c.progress = append(c.progress, c.work)
		// The old layer's pages are freed as the new one's are filled.
		layers := kept + max(old, stored) + 0.15*min(old, stored)
		tables := bytesPerSum*s.rows + bytesPerRow*s.mostRows + bytesPerOldState*last.lastRows + bytesPerColumn*max(s.columns, last.columns)
		c.bytes, c.layers = max(c.bytes, layers+tables), max(c.layers, layers+kept)
		// A chunk has at least one colouring, and some are far larger than the average.
		picked := m.profile(start, before&phase.farSet&^m.pinned[start])
		largest := s.limbs * s.mostEntries * min(math.Pow(1.35, float64(picked.Width))/colourings(picked), 1)
		c.firstChunk = max(c.firstChunk, chunkBytes(min(usualChunk(s.mostRows*s.limbs), s.mostEntries*s.limbs), largest))
		if phase.mirrorAt > 0 && stored > 0 {
			kept = stored
		}
		start, last, before = end, s, phase.nearSet
	}
	for i := range c.progress {
		c.progress[i] /= c.work
	}
	skew := math.Pow(pinSkew, float64(len(p.pinned)))
	c.work, c.bytes, c.firstChunk = c.work*float64(len(p.cases)), c.bytes*skew, c.firstChunk*skew
	c.otherChunks = c.firstChunk
	return c
}

// flat allows for a frontier that is one line across the board. Its groups cannot cross, and the wider
// it is the more ways that rules out.
func (c cost) flat(width int) cost {
	share := math.Exp(-0.1 * float64(min(max(width-10, 0), 4)))
	c.bytes, c.layers = share*c.bytes, share*c.layers
	return c
}

// irregular allows for a frontier that is not one line across a flat board. Its groups can be joined
// in more ways than the model knows, and its regroupings have many small classes.
func (c cost) irregular() cost {
	const time, memory = 2.7, 1.9
	c.work, c.bytes, c.firstChunk, c.otherChunks = time*c.work, memory*c.bytes, memory*c.firstChunk, memory*c.otherChunks
	return c
}

// chunkBytes is the memory of a core's buffers, given the words of a usual chunk and of the largest
// colouring. A huge chunk is held once, with a fifth of it to spare.
func chunkBytes(usual, colouring float64) float64 {
	words := max(usual+min(colouring, usual), colouring)
	return 8 * (1.1*words + max(min(words, hugeChunk(usual)), 0.1*words))
}

// effortOfClusters is a colouring's relative size, by a fit to the rings of tori. It must never
// change, since it decides which cases go into which part.
func effortOfClusters(clusters int) int {
	effort := 100
	for range clusters {
		effort = effort * 12 / 5
	}
	return effort
}

func (p *Plan) ringCost() cost {
	only := p.phases[0]
	ring, limbs := float64(only.rowLength), float64(only.limbs)
	rows := 1.3 * math.Pow(4.9, ring)
	perEffort := 0.0135 * math.Pow(3.92, ring) // entries in the middle of a row
	entries := perEffort * float64(effortOf(p.cases))
	steps := float64(len(only.steps)) - 0.85*ring // the first row has few states
	c := cost{progress: []float64{0, 1}, perPart: 1e-9 * (perPhase + 1.5*perPlannedRow*rows*ring)}
	misses := 1 + rows/4e6 // of the cache, as the rows grow many
	c.work = c.perPart + 1e-9*misses*entries*(steps*perEntry(limbs, perRingWord)+perRingFold*limbs)
	c.bytes = rows * (bytesPerSum*ring*1.2 + bytesPerRow/2)

	// One core starts with the largest case. The others stop at about the middle of the work.
	buffers := func(effort int) float64 {
		bytes := chunkBytes(min(usualChunk(rows*limbs), entries*limbs), perEffort*float64(effort)*limbs)
		if only.mirrorAt < len(only.steps) {
			return 1.4 * bytes // the upper half is kept
		}
		return bytes
	}
	c.firstChunk, c.otherChunks = buffers(p.cases[0].effort), buffers(p.casesIn(1, 2)[0].effort*2)
	return c
}

// serialShare is the part of the work that more cores do not shorten.
const serialShare = 0.07

// fit takes as many cores as the budget has memory for, and forecasts the time and memory.
func (p *Plan) fit(budget work.Budget) *Plan {
	for p.cores = budget.Cores(); ; p.cores-- {
		p.Bytes = baseBytes + p.bytes + p.firstChunk + float64(p.cores-1)*p.otherChunks
		if p.cores == 1 || budget.Allow(p.Bytes*coreMargin) == nil {
			break
		}
	}
	p.Seconds = slowdown * p.work * (serialShare + (1-serialShare)/float64(p.cores))
	return p
}

// Margins on the forecast of memory: to take another core, and for a budget that is surely enough.
const coreMargin, enoughMargin = 1.1, 1.5

// Enough is a budget in which the plan finishes, if need be on one core.
func (p *Plan) Enough() float64 { return enoughMargin * (baseBytes + p.bytes + p.firstChunk) }

// Share is one part's share of the whole count's time, given the number of parts.
func (p *Plan) Share(part, parts int) float64 {
	cases := p.casesIn(part, parts)
	if len(cases) == 0 {
		return 0
	}
	return (p.perPart + (p.work-p.perPart)*float64(effortOf(cases))/float64(effortOf(p.cases))) / p.work
}

// NativeSeconds forecasts the longest part's time on one native core. It is the same on every
// platform, so it may decide how a count is split.
func (p *Plan) NativeSeconds(parts int) float64 {
	longest := 0
	for _, cases := range p.split(parts) {
		longest = max(longest, effortOf(cases))
	}
	return p.perPart + (p.work-p.perPart)*float64(longest)/float64(effortOf(p.cases))
}

// PartSeconds forecasts the longest part's time on one core.
func (p *Plan) PartSeconds(parts int) float64 { return slowdown * p.NativeSeconds(parts) }

// slowdown is more than that of other code where there are no vector instructions.
const slowdown = 1 + 1.6*(work.Slowdown-1)

// AllSeconds forecasts the time of all the parts on one core.
func (p *Plan) AllSeconds(parts int) float64 {
	return slowdown * (p.work + p.perPart*float64(min(parts, p.Sweeps())-1))
}

// TeamForecast is the time of a team of the given size, and the memory of each member. Parcels on
// their way take memory too. They are outside a member's own account, and so give it a margin.
func (p *Plan) TeamForecast(size int) (bytes, seconds float64) {
	const perTrade = 0.1 // of the work, if every count changes hands
	members, traded := float64(size), 1-1/float64(size)
	bytes = baseBytes + max(p.bytes-p.layers, p.bytes/20) + p.firstChunk + p.layers*(1+traded)/members
	return bytes, slowdown * (p.planning + (p.work-p.planning)*(1+perTrade*traded)/members)
}
