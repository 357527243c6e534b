package transfer

import (
	"context"
	"slices"

	"goatlas/core/internal/frontier"
	"goatlas/core/internal/surface"
	"goatlas/core/internal/work"
)

// A Klein bottle is a torus that has been cut along a column and glued again upside down. So it
// has the torus's two halves, and only the fold differs: the middle column of one half is
// reflected first.
//
// A case stands for all the rotations and reflections of its ring, and seen from those the twist
// is a reflection about another axis. The half is therefore summed over all those reflections
// before the fold, and the total is divided by their number.

// twistedPlan plans a Klein bottle by the torus's cases, with a twist in the fold. It returns nil
// for any other surface, and for a size that does not fold with its first column pinned.
func twistedPlan(s *surface.Surface) *Plan {
	const leastSide = 3 // below that, links coincide and the halves are too short to keep two rings apart
	if s.Kind != surface.Klein || min(s.Width-1, s.Height) < leastSide || s.Height > maxPinned {
		return nil
	}
	torus, _ := surface.New(surface.Torus, s.Width, s.Height) // the size is valid for both
	mirror := make([]int, len(torus.Points))
	for p, at := range torus.Points {
		mirror[p], _ = torus.Index((s.Width-at.X)%s.Width, at.Y)
	}
	const byColumns = 2
	half, mirrorAt := frontier.Fold(torus.Graph, frontier.Orders(torus)[byColumns], mirror, maxWidth)
	if half == nil {
		return nil
	}
	folded := &Plan{points: len(torus.Points), steps: half.Steps, mirrorAt: mirrorAt}
	all := withCases(folded, half, torus.Symmetries(), mirror, true)
	plan := all[len(all)-1] // the one that is split furthest
	if plan.pinned != s.Height {
		return nil
	}
	// Row y goes to axis - y. Turning the ring by one row moves the axis by two.
	for axis := s.Height - 1; len(plan.twists) < s.Height/(2-s.Height%2); axis += 2 {
		twist := make(slotMap, len(half.Slots))
		for slot, p := range half.Slots {
			if at := torus.Points[p]; at.X != 0 {
				p, _ = torus.Index(at.X, (axis-at.Y)%s.Height)
			}
			twist[slot] = slices.Index(half.Slots, p)
		}
		plan.twists = append(plan.twists, twist)
	}
	shape := frontier.Shapes(plan.steps)[len(plan.steps)]
	if !slices.ContainsFunc(plan.twists, func(r slotMap) bool { return !r.keeps(&shape) }) {
		return plan
	}
	return nil
}

// keeps reports whether the reflection is a symmetry of the frontier.
func (r slotMap) keeps(shape *frontier.Shape) bool {
	for slot, image := range r {
		if r.of(shape.Near[slot]) != shape.Near[image] {
			return false
		}
	}
	return r.of(shape.Deep) == shape.Deep
}

// twistBits is how many bits a sum over the reflections can add to a count: there are at most maxPinned.
const twistBits = 3

// twistSource is one block that goes into a block of the sum.
type twistSource struct {
	block   int32
	twist   slotMap // a reflection, and so its own inverse
	swapped bool
	moves   []move
}

// sumOfTwists adds up a layer's images under all the plan's reflections.
func (s *sweeper) sumOfTwists(ctx context.Context, from counts) (counts, error) {
	sum := &layer{
		shape: from.shape, pins: from.pins, barred: from.barred, symmetric: from.symmetric,
		dropped: from.dropped, arithmetic: from.arithmetic, terms: from.terms,
	}
	sum.makeIndex()
	columns := &s.planner.columns
	columns.start(from.layer, sum, frontier.Step{})
	var sources [][]twistSource
	mapBytes := 0
	defer func() { s.account.drop(mapBytes) }()
	for i := range from.blocks {
		if err := ctx.Err(); err != nil {
			return counts{layer: sum}, err
		}
		for _, twist := range s.plan.twists {
			m := twist.ofMarking(from.blocks[i].marking)
			number, swapped := sum.find(m)
			if number != noBlock {
				continue
			}
			if swapped {
				m = m.swapped()
			}
			its, bytes := s.planTwists(from.layer, sum, m, twist.of(from.blocks[i].digits))
			if err := s.account.take(bytes); err != nil {
				return counts{layer: sum}, err
			}
			sources, mapBytes = append(sources, its), mapBytes+bytes
		}
	}
	tables := work.BytesOf(sum.blocks) + work.BytesOf(sum.index) + work.BytesOf(sum.partitionSets) + columns.setBytes
	if err := s.account.take(tables); err != nil {
		return counts{layer: sum}, err
	}
	sum.tableBytes = tables
	sum.layOut(s.pages.PageWords)

	to := newCounts(sum)
	for page := range to.memory {
		if err := s.pages.allocate(to, int32(page)); err != nil {
			return to, err
		}
	}
	return to, s.fillTwists(ctx, to, from, sources)
}

// planTwists adds a marking's block to the sum. It returns the block's sources, and their size.
func (s *sweeper) planTwists(from, sum *layer, m marking, digits set) (sources []twistSource, bytes int) {
	b := &s.planner.columns
	var blackSpace, whiteSpace [frontier.MaxClusters]set
	blacks, whites := sum.shape.Clusters(m.black, blackSpace[:0]), sum.shape.Clusters(m.white, whiteSpace[:0])
	b.images.clear()
	for _, twist := range s.plan.twists {
		number, swapped := from.find(twist.ofMarking(m))
		if number == noBlock {
			continue
		}
		old := &from.partitionSets[from.blocks[number].partitionSet]
		blackParts, whiteParts := old.parts[0], old.parts[1]
		if swapped {
			blackParts, whiteParts = whiteParts, blackParts
		}
		b.blacks = appendReflected(b.blacks[:0], blackParts, twist, blacks, 0)
		b.whites = appendReflected(b.whites[:0], whiteParts, twist, whites, len(blacks))
		first, second := b.blacks, b.whites
		if swapped {
			first, second = second, first
		}
		moves := make([]move, len(old.places))
		for column, place := range old.places {
			moves[column] = move{b.images.add(first[place.black].partition | second[place.white].partition), 1}
		}
		sources, bytes = append(sources, twistSource{number, twist, swapped, moves}), bytes+work.BytesOf(moves)
	}
	number := b.setOfImages(partitionSet{blacks: len(blacks), whites: len(whites)})
	for _, source := range sources {
		for i := range source.moves {
			source.moves[i].to = b.columns[source.moves[i].to]
		}
	}
	sum.add(block{marking: m, digits: digits, partitionSet: number})
	return sources, bytes + work.BytesOf(sources)
}

// appendReflected renumbers one colour's parts for the given clusters, which are the reflections
// of those that the parts are about. It shifts each result up by past clusters.
func appendReflected(images []image, parts []partition, twist slotMap, clusters []set, past int) []image {
	// Clusters are numbered in order of their lowest slots.
	var lowest set
	for _, cluster := range clusters {
		lowest |= 1 << uint(twist.of(cluster).First())
	}
	var source [frontier.MaxClusters]int
	for i, cluster := range clusters {
		source[i] = lowest.Rank(twist.of(cluster).First())
	}
	for _, p := range parts {
		images = append(images, image{p.Reordered(source[:len(clusters)]) << (4 * uint(past)), 1})
	}
	return images
}

func (s *sweeper) fillTwists(ctx context.Context, to, from counts, sources [][]twistSource) error {
	return work.Each(ctx, s.cores, len(to.blocks), func(_, i int) {
		b := &to.blocks[i]
		dst := to.matrix(b)
		clear(dst.words)
		for _, source := range sources[i] {
			old := &from.blocks[source.block]
			src, rows := from.matrix(old), reflectedRows(old.digits, b.digits, source).perTerm(from.terms, to.terms)
			scatter(&dst, &src, rows.outer, rows.inner, source.moves)
			s.pages.Discard(2 * (work.BytesOf(rows.inner) + work.BytesOf(rows.outer)))
		}
	})
}

// reflectedRows maps each row of a source to the row that has its digits in their reflected places.
func reflectedRows(old, digits set, source twistSource) *rowMap {
	rows := &rowMap{inner: []rowPair{{weight: 1}}, outer: []rowPair{{weight: 1}}}
	for rest := old; rest != 0; rest &= rest - 1 {
		rank := old.Rank(rest.First())
		from, to := int32(powersOf3[rank]), int32(powersOf3[digits.Rank(source.twist[rest.First()])])
		black, white := int32(0), 2*from
		if source.swapped {
			black, white = white, black
		}
		factor := &rows.inner
		if rank >= max(innerDigits, old.Len()/2) {
			factor = &rows.outer
		}
		*factor = product(*factor, rowPair{black, 0, 1}, rowPair{from, to, 1}, rowPair{white, 2 * to, 1})
	}
	return rows
}
