package api

// ThinkRequest asks the computer for a move, and for its view of a game.
type ThinkRequest struct {
	Surface string  `json:"surface"`
	Width   int     `json:"width"`
	Height  int     `json:"height"`
	Game    string  `json:"game,omitempty"`   // as a reply gave it; empty for a new game
	Komi    float64 `json:"komi,omitempty"`   // added to white's score
	Undone  int     `json:"undone,omitempty"` // how many of the last steps are taken back

	FirstCapture bool    `json:"firstCapture,omitempty"` // the first capture wins
	Level        int     `json:"level,omitempty"`        // from 1, which a beginner can beat, to 3, the default
	Playouts     int     `json:"playouts,omitempty"`     // the most games to try out; by default the level's number
	Seconds      float64 `json:"seconds,omitempty"`      // think no longer than this; the move then depends on the machine
	Seed         int64   `json:"seed,omitempty"`
	Threads      int     `json:"threads,omitempty"` // every core by default; without seconds, it does not change the move
}

// Decision is what the computer would do.
type Decision string

const (
	DecisionMove   Decision = "move" // play at point
	DecisionPass   Decision = "pass"
	DecisionResign Decision = "resign"
)

// ThinkReply is the computer's move for whoever is to play, and its view of the game.
type ThinkReply struct {
	Decision Decision  `json:"decision"`
	Point    *int      `json:"point,omitempty"` // of a move
	WinRate  float64   `json:"winRate"`         // the chance of the side to play, as the playouts have it
	Playouts int       `json:"playouts"`        // how many were made
	Owners   []float64 `json:"owners"`          // by point: from 1 if it will surely be black's to -1 if white's
	Lead     float64   `json:"lead"`            // black's expected area, less white's and the komi
	Dead     []int     `json:"dead"`            // the stones that will probably be taken
}

// ThinkPlan says how the thinking is split.
type ThinkPlan struct {
	Parts int `json:"parts"`
}

// ThinkPartRequest names one part of the thinking.
type ThinkPartRequest struct {
	Think ThinkRequest `json:"think"`
	Part  int          `json:"part"` // from 0
}

// ThinkTally is what one part has found.
type ThinkTally struct {
	Playouts int       `json:"playouts"`
	Visits   []int     `json:"visits"` // by point, and then for a pass
	Wins     []float64 `json:"wins"`
	Owners   []int     `json:"owners"`
}

// FinishThinkRequest holds the tallies of all the parts, in order.
type FinishThinkRequest struct {
	Think   ThinkRequest `json:"think"`
	Tallies []ThinkTally `json:"tallies"`
}
