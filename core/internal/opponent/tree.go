package opponent

import "slices"

// node is a move in the tree. Wins are those of the side that makes it, and count the margin a little.
type node struct {
	move                   point
	visits                 int32
	wins                   float32
	priorVisits, priorWins float32
	raveVisits, raveWins   float32
	children               []node
}

// tree is one search, on one core.
type tree struct {
	*Position
	player
	root    node
	ladders ladderReader
	owners  []int32   // for each point, the playouts that black ends up holding it, less white's
	won     []float64 // for each first move, and then for a pass: the playouts won, whatever the margin
	nodes   int

	// Scratch.
	path     []*node
	hashes   []uint64    // of the positions on the path
	first    []firstMove // on each point, from some node on
	length   int         // of the last game tried, from the root
	trial    board
	byPoint  []*node
	distance []int8
	queue    []point
}

// firstMove is who played on a point, and how many moves after the root.
type firstMove struct {
	by   colour
	when int32
}

func newTree(pos *Position, seed uint64) *tree {
	n := len(pos.start.points)
	t := &tree{
		Position: pos, player: player{random: random(seed), patterns: patterns(), firstCapture: pos.FirstCapture},
		owners: make([]int32, n), won: make([]float64, n+1), first: make([]firstMove, n), byPoint: make([]*node, n), distance: make([]int8, n),
	}
	t.copyFrom(pos.start)
	t.expand(&t.root)
	return t
}

const (
	visitsToExpand = 2
	mostNodes      = 1 << 21
	// raveVisits is about how many visits of its own a move needs before they outweigh its RAVE playouts.
	raveVisits = 3000
	// marginWeight is the part of a result that depends on the score, so that a side that is far
	// ahead or behind still plays sensibly. It also tells moves apart in fewer playouts.
	marginWeight = 0.25
)

// expand lists the moves that the rules allow, except those that fill an eye.
func (t *tree) expand(n *node) {
	b := &t.board
	n.children = make([]node, 0, len(b.empties)+1)
	for _, p := range b.empties {
		if b.allows(p) && !b.isEye(p, b.toPlay) && !t.repeats(p) {
			n.children = append(n.children, node{move: p})
		}
	}
	for i := range n.children { // or ties would always go the same way
		j := t.below(i + 1)
		n.children[i], n.children[j] = n.children[j], n.children[i]
	}
	n.children = append(n.children, node{move: pass})
	t.nodes += cap(n.children)
	t.rank(b, n.children)
}

// repeats reports whether a move brings back a position of the game or of the path.
func (t *tree) repeats(move point) bool {
	hash := t.hash ^ t.keys[move][t.toPlay]
	if t.captures(move) > 0 {
		t.trial.copyFrom(&t.board)
		t.trial.play(move)
		hash = t.trial.hash
	}
	return t.seen[hash] || slices.Contains(t.hashes, hash)
}

// urgency blends a move's own results with its RAVE results. Each product is rounded by itself, since
// some processors would otherwise fuse it with a sum and get another answer.
func (n *node) urgency() float32 {
	visits := float32(n.visits) + n.priorVisits
	own := (n.wins + n.priorWins) / visits
	if n.raveVisits == 0 {
		return own
	}
	weight := n.raveVisits / (n.raveVisits + visits + float32(n.raveVisits*visits)/raveVisits)
	return own + float32(weight*(n.raveWins/n.raveVisits-own))
}

func (n *node) mostUrgent() (best *node) {
	most := float32(-1)
	for i := range n.children {
		if urgency := n.children[i].urgency(); urgency > most {
			best, most = &n.children[i], urgency
		}
	}
	return best
}

// grow goes down the tree, plays out, and credits the result.
func (t *tree) grow() {
	t.copyFrom(t.start)
	t.path, t.hashes = append(t.path[:0], &t.root), t.hashes[:0]
	for n := &t.root; n.children != nil && !t.isDecided(); {
		n = n.mostUrgent()
		twoPasses := n.move == pass && t.last == pass
		t.play(n.move)
		t.path, t.hashes = append(t.path, n), append(t.hashes, t.hash)
		if n.children == nil && n.visits >= visitsToExpand && t.nodes < mostNodes && !twoPasses {
			t.expand(n)
		}
	}
	mover := t.toPlay // of the last node's children
	t.playOut()
	outcome, result := t.count()
	if t.start.toPlay == white {
		outcome = 1 - outcome
	}
	if len(t.path) > 1 {
		t.won[t.indexOf(t.path[1].move)] += float64(outcome)
	}
	fading := 1.6 / float32(t.length+2)
	for i := len(t.path) - 1; i >= 0; i-- {
		n, won := t.path[i], result
		if mover == white {
			won = 1 - result
		}
		for j := range n.children {
			if child := &n.children[j]; child.move != pass && t.first[child.move].by == mover {
				// The later a move came, the less it says about playing it now.
				weight := max(1.6-float32(fading*float32(int(t.first[child.move].when)-i)), 0.1)
				child.raveVisits, child.raveWins = child.raveVisits+weight, child.raveWins+float32(won*weight)
			}
		}
		n.visits, n.wins, mover = n.visits+1, n.wins+(1-won), mover.Opponent()
		if i > 0 && n.move != pass {
			t.first[n.move] = firstMove{mover, int32(i - 1)}
		}
	}
}

// isDecided reports whether a game of first capture is over.
func (t *tree) isDecided() bool { return t.firstCapture && t.captured != [3]int{} }

// indexOf is a move's place in a tally.
func (t *tree) indexOf(move point) int {
	if move == pass {
		return len(t.points)
	}
	return int(move)
}

// playOut finishes the game.
func (t *tree) playOut() {
	clear(t.first)
	t.length = len(t.path) - 1
	for passes, most := 0, t.length+3*len(t.points); passes < 2 && t.length < most && !t.isDecided(); t.length++ {
		move := t.nextMove()
		if passes++; move != pass {
			if passes = 0; t.first[move].by == empty {
				t.first[move] = firstMove{t.toPlay, int32(t.length)}
			}
		}
		t.play(move)
	}
}

// count adds a finished game to the owners. It gives whether black won, and that blended with the margin, both from 0 to 1.
func (t *tree) count() (won, result float32) {
	lead := float32(-t.Komi)
	for p := range t.owners {
		sign := [3]int32{0, 1, -1}[t.ownerOf(p)]
		t.owners[p], lead = t.owners[p]+sign, lead+float32(sign)
	}
	points := float32(len(t.owners))
	if t.isDecided() { // the sooner the better
		lead = float32(len(t.empties))
		if t.captured[black] > 0 {
			lead = -lead
		}
	}
	won = 0.5
	if lead > 0 {
		won = 1
	} else if lead < 0 {
		won = 0
	}
	margin := min(max(0.5+lead/points, 0), 1)
	return won, float32(won*(1-marginWeight)) + float32(margin*marginWeight)
}
