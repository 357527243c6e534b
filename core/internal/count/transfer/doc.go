// Package transfer counts the legal positions of any graph by sweeping a
// frontier across it.
//
// # Marks in place of liberties
//
// Call a group with no liberty dead. Let every arrangement be counted once for
// each way to mark some of its dead groups, with a minus sign for each group
// marked. An arrangement with d dead groups then adds up to (1-1)^d: one if it
// is legal and nothing if not. The gain is that "marked" is a local rule: a
// marked stone's neighbours are marked stones of its own colour, or any stones
// of the other. Nobody has to track liberties.
//
// # The state
//
// Each frontier point is marked black (X), marked white (O) or free (+). A free
// point is not coloured in yet. It only remembers what marked neighbours demand
// of it, and when it is dropped it counts for 3 colours, or for 1 if it has a demand.
//
//	· X X X · O ·     dropped
//	+ X + X + + +     frontier
//	0 1 2 3 4 5 6
//
// The state has three parts:
//
//   - the marking: here slots 1 and 3 are black;
//   - the partition: which clusters of marked points are joined behind the
//     frontier, so that each group gets just one minus sign. Here 1 joins 3;
//   - the demands on free points from behind the frontier. Only slots 5 and 6
//     need them stored, since a marked neighbour on the frontier settles 0, 2 and 4.
//
// # Dense blocks
//
// Given the marking, the other two parts are independent. So each marking owns
// a dense block of counts, a row for each combination of demands and a column
// for each partition, and no state is ever hashed. A step fills each new block
// from at most three old ones, by a row map (demand.go) and a column map
// (columnmaps.go) that thousands of blocks share. Of a marking and its colour swap
// only one is kept.
//
// # Symmetry
//
// If a reflection takes one half of the board onto the other, as on a disk, only one half is
// swept, and is then joined to its own mirror image. This is called folding (fold.go), and
// it halves both the steps and the length of the numbers.
//
// On some boards, such as the torus, the first row stays on the frontier until the end. The
// sweep is then split into cases, each of which pins that ring of points to one marking. One
// case stands for all its rotations and reflections (cases.go). A large ring with no marks
// would need far more memory than the rest, so its case is split again by the points' colours.
//
// A Klein bottle has the torus's halves and cases, and its twist goes into the fold (twist.go).
//
// # Independent sweeps
//
// Each case is an independent sweep. A count can also be repeated modulo several numbers
// (arithmetic.go), and then takes one word however long it is. Goroutines, browser workers or
// separate machines share out the sweeps of both kinds (count.go).
//
// Package sectors arranges the same sweep differently, and is quicker on large surfaces.
package transfer
