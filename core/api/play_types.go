package api

// GameRequest names a game.
type GameRequest struct {
	Surface string  `json:"surface"`
	Width   int     `json:"width"`
	Height  int     `json:"height"`
	Game    string  `json:"game,omitempty"` // its steps, as a reply gave them; empty for a new game
	Komi    float64 `json:"komi,omitempty"` // added to white's score
}

// Action is something that a player does.
type Action string

const (
	ActionMove  Action = "move"  // play at point, for whoever is to play
	ActionPass  Action = "pass"  // pass
	ActionBlack Action = "black" // set up a black stone at point, capturing nothing
	ActionWhite Action = "white" // set up a white stone
	ActionErase Action = "erase" // clear point
	ActionTurn  Action = "turn"  // give the next move to the other colour
	ActionDead  Action = "dead"  // mark the group at point as dead, or as alive again

	ActionMark   Action = "mark"   // mark the groups of the stones in dead as dead, and all others as alive
	ActionResign Action = "resign" // player gives up, which is a step
	ActionUndo   Action = "undo"   // take back player's last turn, and all after it
	ActionRedo   Action = "redo"   // redo up to player's next turn
)

// PlayRequest asks for the state of a game, perhaps after one more action.
type PlayRequest struct {
	Surface string  `json:"surface"`
	Width   int     `json:"width"`
	Height  int     `json:"height"`
	Game    string  `json:"game,omitempty"` // as a reply gave it; empty for a new game
	Komi    float64 `json:"komi,omitempty"` // added to white's score
	// Undone is how many of the last steps are taken back. They stay in the game,
	// for redo, until an action puts another step in their place.
	Undone int    `json:"undone,omitempty"`
	Action Action `json:"action,omitempty"`
	Point  int    `json:"point,omitempty"` // an index in the board's points

	Dead         *[]int `json:"dead,omitempty"`         // for the action "mark"
	Player       Color  `json:"player,omitempty"`       // who resigns, undoes or redoes; by default whoever is to play
	DropUndone   bool   `json:"dropUndone,omitempty"`   // forget the undone steps before the action
	FirstCapture bool   `json:"firstCapture,omitempty"` // the first capture ends the game, and wins it
}

// PlayReply is the state of a game. Its first three keys are those of a JudgeReply.
type PlayReply struct {
	Stones string      `json:"stones"`
	Legal  bool        `json:"legal"`
	Groups []PlayGroup `json:"groups"`

	Game    string `json:"game"`
	Undone  int    `json:"undone"`
	Steps   int    `json:"steps"`             // moves and set-ups, the undone ones included
	Refused string `json:"refused,omitempty"` // Deprecated: refusal, as an English sentence.

	ToPlay   Color        `json:"toPlay"`
	Moves    int          `json:"moves"`              // so far, passes included
	Passes   int          `json:"passes"`             // in a row, up to now, by each colour in turn: two end the game
	LastMove *int         `json:"lastMove,omitempty"` // the point just played
	Captures Tally        `json:"captures"`           // stones that each side has taken
	Dead     []int        `json:"dead"`
	Regions  []PlayRegion `json:"regions"` // with the dead stones taken off
	Score    Tally        `json:"score"`   // by area, without komi
	Lead     float64      `json:"lead"`    // black's score less white's and the komi

	BlackName string `json:"blackName,omitempty"`
	WhiteName string `json:"whiteName,omitempty"`
	Comment   string `json:"comment,omitempty"` // on the last step taken

	Refusal   PlayRefusal `json:"refusal,omitempty"`   // why the action changed nothing
	LastMover Color       `json:"lastMover,omitempty"` // who made the latest move or pass
	End       *GameEnd    `json:"end,omitempty"`       // present once the game is over, unless steps are undone

	Info   *GameInfo   `json:"info,omitempty"`   // what the game's file says about it
	Result *GameResult `json:"result,omitempty"` // the file's, at the step where its game ended; it overrules the count

	MostHandicap int `json:"mostHandicap,omitempty"` // the largest that NewGame allows on this board
}

// PlayRefusal says why the rules forbid an action.
type PlayRefusal string

const (
	RefusedOccupied  PlayRefusal = "occupied"    // there is a stone on the point
	RefusedSuicide   PlayRefusal = "suicide"     // the move captures nothing, and leaves its group no liberty
	RefusedKo        PlayRefusal = "ko"          // it brings back the position before the last step
	RefusedSuperko   PlayRefusal = "superko"     // it brings back an earlier position than that
	RefusedNoStone   PlayRefusal = "no-stone"    // there is no stone to mark dead
	RefusedNotTheEnd PlayRefusal = "not-the-end" // stones cannot be marked dead while steps are undone
	RefusedGameOver  PlayRefusal = "game-over"   // the first capture has ended the game
)

// GameEnd is the state of a game that two passes in a row have ended, or its first capture.
type GameEnd struct {
	Winner      Color  `json:"winner,omitempty"`    // none in a draw
	PassSteps   int    `json:"passSteps"`           // to play on, undo this many steps: it takes back the passes
	PointAction Action `json:"pointAction"`         // what choosing a point now does, in place of a move
	ByCapture   bool   `json:"byCapture,omitempty"` // the first capture has won it
}

// Tally is a number for each colour.
type Tally struct {
	Black int `json:"black"`
	White int `json:"white"`
}

// PlayGroup is a group, and how it lies on the surface.
type PlayGroup struct {
	Color     Color  `json:"color"`
	Stones    []int  `json:"stones"`
	Liberties []int  `json:"liberties"`
	Wraps     bool   `json:"wraps"`           // it holds a loop that cannot shrink to a point
	Separates bool   `json:"separates"`       // the points outside it fall into several pieces
	Loop      []Hop  `json:"loop"`            // a loop that shows either, if there is one
	Words     string `json:"words,omitempty"` // Deprecated: course, pieces and colorEncloses, in English.

	CoversEdge bool `json:"coversEdge,omitempty"` // it covers a whole hard edge, and so encloses the other points

	// Only a group that wraps, separates or covers an edge has these.
	Course        *Course `json:"course,omitempty"`        // where its loop goes, if it has one
	Pieces        int     `json:"pieces,omitempty"`        // into how many the points outside it fall
	ColorEncloses bool    `json:"colorEncloses,omitempty"` // with pieces: all the stones of its colour together enclose a region
}

// CourseKind is the way in which a loop lies on its surface.
type CourseKind string

const (
	CourseShrinks  CourseKind = "shrinks"  // it can shrink to a point
	CourseOnce     CourseKind = "once"     // it goes all the way round
	CourseTwice    CourseKind = "twice"    // it goes round twice before it closes
	CourseMirrored CourseKind = "mirrored" // it comes back with left and right exchanged
	CourseHoles    CourseKind = "holes"    // it goes round or through the holes of a torus or double torus
	CourseNeck     CourseKind = "neck"     // it goes round the neck of the double torus
)

// Course says where a loop goes.
type Course struct {
	Kind    CourseKind `json:"kind"`
	Holes   int        `json:"holes,omitempty"`   // for the kind "holes": how many the surface has
	Round   int        `json:"round,omitempty"`   // how many of them the loop goes round
	Through int        `json:"through,omitempty"` // how many it goes through
}

// Via is a kind of link.
type Via string

const (
	ViaLine  Via = "line"
	ViaSeam  Via = "seam"
	ViaSpoke Via = "spoke"
	ViaNeck  Via = "neck"
)

// Hop is one link of a loop.
type Hop struct {
	From    int  `json:"from"`
	To      int  `json:"to"`
	Via     Via  `json:"via"`
	Leaves  Side `json:"leaves,omitempty"`  // the side of from that it leaves by; a pole has none
	Arrives Side `json:"arrives,omitempty"` // the side of to that it arrives by
}

// PlayRegion is a connected set of empty points.
type PlayRegion struct {
	Points   []int `json:"points"`
	Owner    Color `json:"owner,omitempty"` // the one colour that it touches, which scores it
	Enclosed bool  `json:"enclosed"`        // its owner's stones also cut the board apart, or cover a hard edge
	Eye      bool  `json:"eye"`             // it is enclosed, and is not the outside
}

// Example is a position that shows how loops and territory work on a surface.
type Example struct {
	Name    string `json:"name"`
	Title   string `json:"title"`
	Surface string `json:"surface"`
	Width   int    `json:"width"`
	Height  int    `json:"height"`
	Game    string `json:"game"`
}

// ExamplesReply lists the examples, surface by surface.
type ExamplesReply struct {
	Examples []Example `json:"examples"`
}
