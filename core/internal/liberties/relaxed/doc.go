// Package relaxed gives the exact search a lower bound on what the rest of a disk will cost.
//
// # Counting groups without following them
//
// The exact search is slow because it must remember which stones are joined. But Euler's
// formula needs no such memory:
//
//	groups - holes = stones - links between stones + 2×2 squares of stones.
//
// So the right side, χ, is at most the number of groups. The relaxed cost of any stones is
//
//	stones + points that no stone touches + χ,
//
// and one group of s stones that touches every point costs at most s + 1. The least relaxed
// cost, less 1, is therefore a lower bound on s. It is seldom out by more than one stone.
//
// # The tables
//
// Points are played row by row. What a point adds to the cost depends only on the last point
// of each column, which is a stone, touched or untouched (state.go).
//
//	· · · X + ? ?     · played earlier, X a stone, + touched, ? not touched yet
//	X + ? _           _ the next point
//
// Working back from the last point, a table gives the least cost of the points to come for
// every such frontier. No untouched point is beside a stone, so a width of w has about
// (1+√2)^w frontiers, and each takes a byte.
//
// Playing half of a row leaves the other, far, half of the frontier alone. So all the far
// halves take the same steps, and are worked out side by side in the bytes of a few machine
// words (half.go). Only a few rows' tables are kept, and the others are worked out again when
// the search comes to them (bounds.go).
//
// Stairs gives the same bounds to a search in a second order of points (stairs.go).
package relaxed
