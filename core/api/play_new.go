package api

import "goatlas/core/internal/game"

// NewGameRequest asks for the start of a game.
type NewGameRequest struct {
	Surface      string `json:"surface"`
	Width        int    `json:"width"`
	Height       int    `json:"height"`
	Handicap     int    `json:"handicap,omitempty"`     // black's stones: none, or from 2 to a PlayReply's mostHandicap
	FirstCapture bool   `json:"firstCapture,omitempty"` // the first capture wins
}

// NewGameReply is a game for Play.
type NewGameReply struct {
	Game string  `json:"game"`
	Komi float64 `json:"komi"`
}

// NewGame sets out any handicap stones, and gives the fair komi.
func NewGame(request NewGameRequest) (NewGameReply, error) {
	s, err := buildPlaySurface(request.Surface, request.Width, request.Height)
	if err != nil {
		return NewGameReply{}, err
	}
	switch most := game.MostHandicap(s); {
	case request.Handicap == 0:
	case most == 0:
		return NewGameReply{}, badInput("this board is too small for a handicap")
	case request.Handicap < 2 || request.Handicap > most:
		return NewGameReply{}, badInput("a handicap on this board is from 2 to %d stones, not %d", most, request.Handicap)
	}
	record := game.Start(s, request.Handicap)
	if request.FirstCapture {
		record.Komi = game.TieKomi
	}
	return NewGameReply{record.Text(), record.Komi}, nil
}
