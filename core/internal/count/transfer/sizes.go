package transfer

import (
	"unsafe"

	"goatlas/core/internal/count/limb"
	"goatlas/core/internal/work"
)

// The memory of everything but the counts themselves, for the ledger.

// rounded allows for the allocator, which rounds a small object up by at most an eighth.
func rounded(bytes int) int { return bytes + bytes/8 }

func (s *partitionSet) bytes() int {
	return work.BytesOf(s.partitions) + work.BytesOf(s.parts[0]) + work.BytesOf(s.parts[1]) + work.BytesOf(s.places)
}

func (m *rowMap) bytes() int {
	return int(unsafe.Sizeof(*m)) + work.BytesOf(m.inner) + work.BytesOf(m.outer) + work.BytesOf(m.runs)
}

func (s *signs) bytes() int {
	return len(s.black)*work.BytesOf(s.black[0]) + len(s.white)*work.BytesOf(s.white[0])
}

// bytesPerPair is a blockPair, and its share of the list of runs.
const bytesPerPair = 24

// enter brings the account up to date with a transition that is being worked out.
func (p *planner) enter(t *transition) error {
	const perKey = 64 // in a frontier.Table
	to, b := t.to, &p.columns
	tables := work.BytesOf(to.blocks) + work.BytesOf(to.index) + work.BytesOf(to.ternary) + work.BytesOf(to.partitionSets) + b.setBytes
	maps := work.BytesOf(t.recipes) + work.BytesOf(b.maps) + rounded(b.moves*int(unsafe.Sizeof(move{}))) +
		perKey*(len(b.maps)+len(to.partitionSets)) + p.rows.bytes
	err := p.account.take(tables - to.tableBytes + maps - t.mapBytes)
	if err == nil {
		to.tableBytes, t.mapBytes = tables, maps
	}
	return err
}

// foldScratch is the most memory that one goroutine uses in a fold, its table of signs included.
func foldScratch(upper, lower counts, terms int) int {
	copies, parts := 0, 0
	for _, half := range []counts{upper, lower} {
		for i := range half.blocks {
			b := &half.blocks[i]
			copies = max(copies, foldBytes(b.rows(), int(b.columns), lower.limbs, terms))
		}
		for i := range half.partitionSets {
			parts = max(parts, len(half.partitionSets[i].parts[0]), len(half.partitionSets[i].parts[1]))
		}
	}
	return copies + 2*8*parts*parts
}

// foldBytes is the memory of a fold's sums and of its copies of one block. There is a copy for
// each half or, by stones, a piece for each term and a few more.
func foldBytes(rows, columns, limbs, terms int) int {
	const perWord = 10 // with room to grow
	sums := terms * 2 * 2 * limbs * int(unsafe.Sizeof(limb.Products{{}}[0]))
	if terms == 1 {
		return sums + perWord*(2*rows*columns*limbs+4*foldWords)
	}
	return sums + perWord*(terms+7)*(rows/piecesOf(rows)*columns*limbs+foldWords/8)
}
