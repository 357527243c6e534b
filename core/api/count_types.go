package api

// Method is a way of counting exactly.
type Method string

const (
	Auto       Method = "auto"       // the fastest that applies
	Exhaustive Method = "exhaustive" // try every arrangement
	Rows       Method = "rows"       // add a row at a time; disks only
	Transfer   Method = "transfer"   // add a point at a time
)

// CountRequest asks for the exact number of legal positions of a board.
type CountRequest struct {
	Surface  string `json:"surface,omitempty" only:"surface"`
	Width    int    `json:"width,omitempty" only:"surface"`
	Height   int    `json:"height,omitempty" only:"surface"`
	Method   Method `json:"method,omitempty"`   // auto by default
	ByStones bool   `json:"byStones,omitempty"` // also count each number of stones apart
	Memory   Bytes  `json:"memory,omitempty"`   // this job's budget, in place of the default
	Threads  int    `json:"threads,omitempty"`  // every core by default
	// Workers, in a forecast, is how many separate one-core workers could share the count through CountPart.
	Workers int `json:"workers,omitempty"`

	Graph string `json:"graph,omitempty" only:"graph"` // in place of a surface and size: an edge list, graph6, DIMACS, DOT or the like

	Symmetry bool `json:"symmetry,omitempty"` // also count the positions up to the board's symmetries
}

// CountReply is an exact count.
type CountReply struct {
	Surface      string  `json:"surface,omitempty" only:"surface"`
	Width        int     `json:"width,omitempty" only:"surface"`
	Height       int     `json:"height,omitempty" only:"surface"`
	Points       int     `json:"points"`
	Edges        *int    `json:"edges,omitempty" only:"graph"` // without repeats and self-links
	Legal        string  `json:"legal"`
	Arrangements string  `json:"arrangements"`     // 3 to the power of points
	Share        float64 `json:"share"`            // legal over arrangements
	Method       Method  `json:"method"`           // the one that was used
	States       int     `json:"states,omitempty"` // with rows: the states of one row

	ByStones             []string  `json:"byStones,omitempty"`             // if asked for: the legal positions; the index is the number of stones
	ArrangementsByStones []string  `json:"arrangementsByStones,omitempty"` // with byStones: all arrangements of that many stones
	ShareByStones        []float64 `json:"shareByStones,omitempty"`        // with byStones: the one over the other

	Warning string `json:"warning,omitempty" only:"graph"` // when the edge list may not say what was meant

	Symmetries      int    `json:"symmetries,omitempty"`      // with symmetry: how many automorphisms the board's graph has
	Classes         string `json:"classes,omitempty"`         // with symmetry: the legal positions up to those
	ClassesWithSwap string `json:"classesWithSwap,omitempty"` // with symmetry: also up to exchanging the colours

	OEIS []Sequence `json:"oeis,omitempty"` // the entries that legal belongs to. For a graph, whose parts would not know them, ask sequences
}

// ForecastReply is what a count is expected to take.
type ForecastReply struct {
	Bytes   float64 `json:"bytes"`
	Seconds float64 `json:"seconds"`
	Fits    bool    `json:"fits"` // whether bytes is within the budget
	Method  Method  `json:"method"`
	Budget  int64   `json:"budget"`            // in bytes
	Reason  string  `json:"reason,omitempty"`  // when it does not fit: the count's refusal
	Parts   int     `json:"parts,omitempty"`   // if several workers were offered and are worth using: how many
	Warning string  `json:"warning,omitempty"` // when an edge list may not say what was meant
	// Pieces, if workers were offered and a long count splits without loss, is how many parts of
	// about equal length to cut it into. It is at least parts, and the workers take them in turn.
	Pieces int `json:"pieces,omitempty"`
	// Team, in place of parts, is how many of the workers should do the count together.
	Team int `json:"team,omitempty"`
}
