// Package sectors counts the legal positions of large surfaces. Read package transfer first: this is
// the same sweep, with the same marks in place of liberties, arranged so that nearly all the work is
// adding long rows of numbers.
//
// # The state
//
// Each frontier point has one of five colours: empty (+), a plain black or white stone (x, o), or a
// marked one (X, O). A marked stone touches only marked stones and stones of the other colour. A state
// is a colouring, and the partition that says which marked stones are in one group. A group counts -1
// when it leaves the frontier.
//
// # Two sides
//
// A step changes only the slots beside the new point. So cut the frontier into a near side, where the
// next steps happen, and a far side, which waits.
//
//	X X X X X X · ·     dropped
//	X o X o | o X o +   frontier
//	 near   |  far
//
// The sides know of each other only by the bridges, the groups that have stones on both. Here there is
// one, and it is black. The states with the same bridges make a sector. Within a sector any near state
// goes with any far state, so its counts are a matrix: a row for each near state, and a column for each
// far one. A slot on the border may belong to both sides, and its colour is then part of the sector.
//
// A step is worked out once for each row, and not for each count (planner.go). A new row is the sum of
// three or four old ones (sum.go). If the step joins two bridges or cuts one off, the row goes to
// another sector, and a small table says where each of its columns goes.
//
// # Phases and chunks
//
// A phase is the steps that use one division into sides. No step changes the far side's colours. So
// the columns with a few far colourings, a chunk, go through the whole phase by themselves, on one core
// and mostly in its cache (chunk.go). Between phases the counts are regrouped for the next division,
// which is much like transposing the matrices (regroup.go). Workers that share no memory trade counts
// at that moment (team.go). Of a colouring and its colour swap only one is kept.
//
// # The plans
//
// A disk, cylinder or sphere is swept to the middle (strip.go), and then joined to its mirror image
// (fold.go). So is a torus or Klein bottle, whose first ring is the far side throughout (ring.go). The
// other surfaces follow an order found by search (search.go), and so do the quotients of a count up to
// symmetry, whose links may have signs (signed.go).
//
// plain.go sweeps with one count for each whole state. It starts and ends some plans, and the tests
// hold the rest against it.
package sectors
