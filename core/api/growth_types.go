package api

// GrowthRequest asks how the count of a board of one width grows with its height.
type GrowthRequest struct {
	Surface string `json:"surface"`
	Width   int    `json:"width"`
	Heights int    `json:"heights,omitempty"` // count at least this far, even if the ratio has settled
	Memory  Bytes  `json:"memory,omitempty"`
	Threads int    `json:"threads,omitempty"`

	RatioOnly bool `json:"ratioOnly,omitempty"` // leave out the recurrence, which takes taller boards
}

// GrowthReply is the limit of the ratio from one height to the next, with the
// exact counts that it comes from.
type GrowthReply struct {
	Surface     string  `json:"surface"`
	Width       int     `json:"width"`
	PerRow      float64 `json:"perRow"`
	PerPoint    float64 `json:"perPoint"`
	ShareFactor float64 `json:"shareFactor"` // perPoint over 3
	// Period is how many rows a ratio spans: 2 on a twisted surface, where odd
	// and even heights differ for ever and perRow is a square root.
	Period int `json:"period"`
	// RelativeError bounds how far perRow may still be from its limit.
	RelativeError float64        `json:"relativeError"`
	Heights       []GrowthHeight `json:"heights"`
	// Recurrence holds c1, c2, … with L(n) = c1·L(n-1) + c2·L(n-2) + …, if there are at most 60.
	// It holds wherever those terms exist. The function Recurrence finds longer ones.
	Recurrence []string   `json:"recurrence,omitempty"`
	Text       *Formulas  `json:"text,omitempty"` // with recurrence: it and the generating function, in plain text
	OEIS       []Sequence `json:"oeis,omitempty"` // the entries that these counts belong to
}

// GrowthHeight is the exact count at one height.
type GrowthHeight struct {
	Height int     `json:"height"`
	Legal  string  `json:"legal"`
	Share  float64 `json:"share"`
	PerRow float64 `json:"perRow,omitempty"` // the ratio so far; the first heights have none
	Gap    float64 `json:"gap,omitempty"`    // its relative distance from the limit
}

// LimitRequest asks for the growth of very wide disks, fitted to exact counts.
type LimitRequest struct {
	Width   int   `json:"width,omitempty"` // of the widest disks to count: 3 or more, 9 by default
	Memory  Bytes `json:"memory,omitempty"`
	Threads int   `json:"threads,omitempty"`
}

// LimitReply sets our extrapolation beside the published figures, which play no part in it.
type LimitReply struct {
	Boards       []CountReply `json:"boards"` // the exact counts that were fitted
	Extrapolated WideLimit    `json:"extrapolated"`
	Published    WideLimit    `json:"published"`
	// Difference is the relative difference of each figure from the published one.
	Difference       WideLimit `json:"difference"`
	PublishedLegal19 string    `json:"publishedLegal19"` // every digit
	PublishedBy      string    `json:"publishedBy"`
}

// WideLimit is L(m,n) ≈ A·B^(m+n)·λ^(mn), and what follows from it.
type WideLimit struct {
	A           float64 `json:"a"`
	B           float64 `json:"b"`
	Lambda      float64 `json:"lambda"`
	ShareFactor float64 `json:"shareFactor"` // λ over 3
	Legal19     float64 `json:"legal19"`     // legal positions on 19×19
	Share19     float64 `json:"share19"`
}

// PaperRequest asks for the tables of Paper 945 to be computed afresh.
type PaperRequest struct{}

// PaperReply is those tables.
type PaperReply struct {
	Source string       `json:"source"` // the author and title
	Agrees bool         `json:"agrees"` // whether every figure does
	Tables []PaperTable `json:"tables"`
}

// PaperTable is one of "counts", "sideways", "states" and "growth".
type PaperTable struct {
	Name    string     `json:"name"`
	Title   string     `json:"title"`
	Heading string     `json:"heading"` // over the rows' labels
	Columns []string   `json:"columns"`
	Rows    []PaperRow `json:"rows"`
}

// PaperRow has a figure for each column.
type PaperRow struct {
	Label   string        `json:"label"`
	Figures []PaperFigure `json:"figures"`
}

// PaperFigure is a figure computed now, to as many digits as were printed.
type PaperFigure struct {
	Computed string `json:"computed"`
	Printed  string `json:"printed"`
	Agrees   bool   `json:"agrees"`
}
