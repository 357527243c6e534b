package sectors

import (
	"math/bits"
	"unsafe"

	"goatlas/core/internal/frontier"
)

// code says what is on one slot. A marked stone's code is twice its group's number, plus 1 if it
// is white.
type code uint8

// The five colours. A slot that is not in use, or that belongs to the other side, is absent.
const (
	absent code = iota
	empty
	black
	white
	markedBlack
	markedWhite
)

// colour is the code without its group.
func (c code) colour() code { return min(c, markedBlack|c&1) }

// group is a marked stone's group. It is below firstBridge for anything else.
func (c code) group() code { return c >> 1 & 63 }

// swapped exchanges black and white.
func (c code) swapped() code {
	if c >= black {
		return c ^ 1
	}
	return c
}

// apart moves a local group of the far side to a spare number, apart from the near side's.
func (c code) apart() code {
	if c.group() >= firstLocal {
		return c + (firstSpare-firstLocal)<<1
	}
	return c
}

// colourSet has a bit for each colour.
type colourSet uint8

const everyColour colourSet = 1<<empty | 1<<black | 1<<white | 1<<markedBlack | 1<<markedWhite

func (s colourSet) has(c code) bool { return s>>c&1 != 0 }

// beside is the whole rule of the game: a marked stone touches only marked stones, and stones of
// the other colour.
var beside = [...]colourSet{
	empty:       1<<empty | 1<<black | 1<<white,
	black:       1<<empty | 1<<black | 1<<white | 1<<markedWhite,
	white:       1<<empty | 1<<black | 1<<white | 1<<markedBlack,
	markedBlack: 1<<white | 1<<markedBlack | 1<<markedWhite,
	markedWhite: 1<<black | 1<<markedBlack | 1<<markedWhite,
}

// maxWidth is the most slots, and so the most groups of each kind.
const maxWidth = frontier.MaxWidth

// The numbers of groups. Bridges and locals are each numbered without gaps, so equal states are
// equal words. The spare numbers keep two sets of locals apart while they are brought together.
const (
	firstBridge code = 2
	firstLocal       = firstBridge + maxWidth
	firstSpare       = firstLocal + maxWidth
	newGroup         = firstSpare + maxWidth
)

// groupSet has a bit for each group.
type groupSet uint64

const (
	bridges  groupSet = 1<<firstLocal - 1<<firstBridge
	unmarked groupSet = 1<<firstBridge - 1
)

func (s groupSet) has(group code) bool { return s>>(group&63)&1 != 0 }
func (s groupSet) first() code         { return code(bits.TrailingZeros64(uint64(s))) }
func (s groupSet) len() int            { return bits.OnesCount64(uint64(s)) }

// slots is a list of slots, in rising order.
type slots []uint8

func slotsOf(set frontier.Set) (list slots) {
	for ; set != 0; set &= set - 1 {
		list = append(list, uint8(set.First()))
	}
	return list
}

// state is a code for each slot. It is kept as words, which are quick to compare and to hash.
type state struct{ a, b, c uint64 }

func (s *state) codes() *[24]code { return (*[24]code)(unsafe.Pointer(s)) }

func (s state) hash() uint64 {
	return frontier.Mix(s.a + bits.RotateLeft64(s.b*0xd1342543de82ef95, 29) + s.c*0xaf251af3b0f025b5)
}

// stateTable numbers states in the order in which they are first seen.
type stateTable struct{ frontier.Table[state] }

func (t *stateTable) number(s state) (number int32, fresh bool) { return t.Number(s, s.hash()) }

func (s state) swapped() state {
	for i, c := range s.codes() {
		s.codes()[i] = c.swapped()
	}
	return s
}

// colouring keeps the colours of some slots, and nothing else.
func (s *state) colouring(of slots) (colours state) {
	for _, slot := range of {
		colours.codes()[slot] = s.codes()[slot].colour()
	}
	return colours
}

// groups is the groups that have a stone on any of the slots.
func (s *state) groups(on slots) (groups groupSet) {
	for _, slot := range on {
		groups |= 1 << s.codes()[slot].group()
	}
	return groups &^ unmarked
}

// renaming gives each group's new number, or 0 for none yet.
type renaming [64]code

// nameInOrder numbers some groups in the order in which the slots meet them, starting from next.
func (r *renaming) nameInOrder(s *state, order slots, groups groupSet, next code) {
	for i := 0; groups != 0; i++ {
		if group := s.codes()[order[i]].group(); groups.has(group) {
			r[group], next, groups = next, next+1, groups&^(1<<group)
		}
	}
}

// renamed keeps some slots and renames their groups. Groups with no new name become the locals.
func (s *state) renamed(keep slots, names renaming) (result state) {
	next := firstLocal
	for _, slot := range keep {
		c := s.codes()[slot]
		if c >= markedBlack {
			name := &names[c.group()]
			if *name == 0 {
				*name, next = next, next+1
			}
			c = *name<<1 | c&1
		}
		result.codes()[slot] = c
	}
	return result
}

// joined puts a far state's slots beside a near state's. The result is not yet in standard form.
func joined(near state, far *state, farSlots slots) state {
	for _, slot := range farSlots {
		near.codes()[slot] = far.codes()[slot].apart()
	}
	return near
}
