// Package exact finds a smallest connected dominating set of a graph: one group
// of stones that touches every other point, and so has the most liberties.
//
// # Penalties in place of constraints
//
// Allow any set of stones, connected or not, and define its loss as
//
//	stones + points that no stone touches + 2·groups.
//
// One more stone reaches an untouched point, and two more join two groups. So any stones can
// be repaired, into one group that touches every point, without raising the loss
// (repair.go). The least loss is therefore the size of the smallest such group, plus 2.
//
// # The state
//
// The search sweeps a frontier across the graph, as the counter does.
//
//	· X X X · · ·     dropped
//	+ X + X + ? X     frontier: X a stone, + touched, ? not touched yet
//	0 1 2 3 4 5 6
//
// A state holds the frontier's stones, the partition that says which of them are joined
// (here 1 and 3), the untouched points, and the least loss so far. The penalties let states
// with the same stones be compared. One dominates another if its loss is lower by at least
// the penalties that it may still pay and the other will not (state.go). Most states are
// dominated, and are dropped.
//
// # Excess
//
// At best, a stone with four neighbours uses two to join the group and gains the other two
// as liberties. Excess measures how far the stones fall short of that (excess.go). It never
// falls as points are added, and a group that beats the best known has at most a certain
// excess, so states with more are dropped too. A cheap sweep from the far end finds the
// least excess of the points to come, which lowers that limit (search.go).
//
// On a torus any row can be the first. Starting from the right one, no run of first rows has
// more than its share of the excess, which lowers the limit much further (ring.go).
//
// # Disks
//
// A disk's edges force so much excess that the limit drops few states. There, package relaxed
// gives each state a lower bound on its final loss, which is nearly always exact. Often the bound
// of the empty board already proves the known group the best. Otherwise a narrow beam of the
// states with the lowest bounds finds a best group (disk.go).
//
// # Counting the best groups
//
// A Counter makes the same sweep once the fewest stones are known, and keeps the number of ways to
// reach each state (tally.go). Whatever keeps only some of the best groups must go:
//
//   - No penalty may be paid, since a repaired group would be counted twice.
//   - A state is dropped only if another ends on a strictly lower loss.
//   - A ring may not start where it suits. But of the first rows that are turns of each other,
//     one still stands for all.
//
// The limits on excess, and a disk's bounds, drop only states that no best group has (count.go).
package exact
