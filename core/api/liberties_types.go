package api

// LibertiesMethod says what produced an answer.
type LibertiesMethod string

const (
	ByFormula     LibertiesMethod = "formula" // the disk's formula, and the pattern that reaches it
	ByLocalSearch LibertiesMethod = "local"   // the seeded local search
	ByExactSearch LibertiesMethod = "search"  // the exact search
)

// Basis says how it is known that no group has more liberties.
type Basis string

const (
	Searched    Basis = "search"     // proven here by exact search
	MeetsBound  Basis = "bound"      // proven here: the group meets the upper bound
	Hospel      Basis = "hospel"     // proven by Ton Hospel: a disk whose shorter side is at most 24
	Conjectured Basis = "conjecture" // not proven: the formula on a larger disk, conjectured to be the best
	BestFound   Basis = "found"      // not proven: the best that the local search found
)

// LibertiesRequest asks for the group with the most liberties on an empty
// board. A disk gets the formula, unless search or steps is given. Any other
// board gets the local search, and then the exact search if that is cheap and
// steps is not given.
type LibertiesRequest struct {
	Surface string `json:"surface,omitempty" only:"surface"`
	Width   int    `json:"width,omitempty" only:"surface"`
	Height  int    `json:"height,omitempty" only:"surface"`
	Search  bool   `json:"search,omitempty"`  // prove the answer by exact search, without the formula
	Seed    int64  `json:"seed,omitempty"`    // of the local search: the same seed and steps give the same group; 0 by default
	Steps   *int64 `json:"steps,omitempty"`   // the moves that the local search tries; by default a second or two's worth
	Memory  Bytes  `json:"memory,omitempty"`  // this job's budget, in place of the default
	Threads int    `json:"threads,omitempty"` // every core by default

	Graph string `json:"graph,omitempty" only:"graph"` // in place of a surface and size: a connected graph, as for Count

	Count       bool `json:"count,omitempty"`       // also count the best groups
	SecondOrder bool `json:"secondOrder,omitempty"` // with count: take the points in a different order, as a check
}

// LibertiesReply is a group, and what is known about the best possible.
type LibertiesReply struct {
	Surface     string          `json:"surface,omitempty" only:"surface"`
	Width       int             `json:"width,omitempty" only:"surface"`
	Height      int             `json:"height,omitempty" only:"surface"`
	Points      int             `json:"points"`
	Liberties   int             `json:"liberties"`  // of this group
	UpperBound  int             `json:"upperBound"` // no group has more; equal to liberties when proven
	Proven      bool            `json:"proven"`
	Method      LibertiesMethod `json:"method"`
	Basis       Basis           `json:"basis"`
	Stones      [][2]int        `json:"stones,omitempty" only:"surface"` // each as [x, y]
	Arrangement string          `json:"arrangement"`                     // the same stones as judge reads them: X or . for each of the board's points

	Edges      *int     `json:"edges,omitempty" only:"graph"`   // without repeats and self-links
	Warning    string   `json:"warning,omitempty" only:"graph"` // when a graph's text may not say what was meant
	StoneNames []string `json:"-" only:"graph" as:"stones"`     // on a graph, in place of Stones and under its key

	BestGroups string `json:"bestGroups,omitempty"` // if asked for: how many groups have the most liberties and reach every point

	OEIS []Sequence `json:"oeis,omitempty"` // the entries that these results belong to, unless they are only the best found
}

// LibertiesBoundsRequest asks what is known at once about a run of sizes.
type LibertiesBoundsRequest struct {
	Surface   string `json:"surface"`
	Width     int    `json:"width,omitempty"`     // a fixed width, with every height; squares by default
	MaxHeight int    `json:"maxHeight,omitempty"` // where to end the run; by default at the largest board
	Groups    bool   `json:"groups,omitempty"`    // also give each board the group that needs no search
}

// LibertiesBound is what is known about a board without any search.
type LibertiesBound struct {
	Width      int   `json:"width"`
	Height     int   `json:"height"`
	Points     int   `json:"points"`
	UpperBound int   `json:"upperBound"`        // from counting links, whatever else is proven
	Formula    *int  `json:"formula,omitempty"` // on a disk: the formula's liberties
	Basis      Basis `json:"basis,omitempty"`   // with formula: hospel or conjecture
}

// LibertiesBoundsReply has a board for each height, from the least to the greatest allowed.
type LibertiesBoundsReply struct {
	Boards []LibertiesBound `json:"boards"`
	Groups []LibertiesReply `json:"groups,omitempty"` // if asked for, one for each board: the disk's formula, or where the local search starts
}
