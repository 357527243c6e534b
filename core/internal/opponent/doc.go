// Package opponent plays Go on any surface, by Monte Carlo tree search.
//
// A playout plays a position to its end with quick, half-random moves (playout.go). The search grows
// a tree of moves, and goes down it more often where the playouts have been won (tree.go). A move also
// gets credit when it is played later in a playout; this is RAVE, from Gelly and Silver (2007). Before
// its first playout a move is ranked by a few rules of thumb (priors.go). Who owns each point at the
// end of the playouts tells which stones are dead, and when the game is over (verdict.go).
//
// Captures, atari, ladders and eyes need only the points' neighbours, so they work across any seam. The
// patterns need a grid, and apply wherever the faces round a point are squares (geometry.go).
//
// Nothing is trained. The arithmetic is the same on every processor, so a seed and a number of
// playouts always give the same move.
package opponent
