package api

import (
	"errors"
	"strconv"
	"strings"

	"goatlas/core/internal/count"
	"goatlas/core/internal/surface"
)

// Limits on a board that is counted or drawn.
const (
	MaxSide             = 1000
	MaxPoints           = 20_000
	MaxExhaustivePoints = count.MaxExhaustivePoints
)

// BoardRequest names a board.
type BoardRequest struct {
	Surface string `json:"surface"`
	Width   int    `json:"width"`
	Height  int    `json:"height"`
}

// ParseBoardRequest is a board as a person typed it.
type ParseBoardRequest struct {
	Surface string `json:"surface"` // such as "Möbius" or "double_torus"
	Size    string `json:"size"`    // such as "9", "9x13" or "9×13"
}

// ParseBoard reads a board, checks it against the limits, and returns it with
// the surface's own name.
func ParseBoard(request ParseBoardRequest) (BoardRequest, error) {
	width, height, err := ParseSize(request.Size)
	if err != nil {
		return BoardRequest{}, err
	}
	kind, err := checkBoard(request.Surface, width, height)
	if err != nil {
		return BoardRequest{}, err
	}
	return BoardRequest{string(kind), width, height}, nil
}

// ParseSize reads "9x13", "9X13" or "9×13", or "9" for a square.
func ParseSize(text string) (width, height int, err error) {
	first, second, _ := cutSize(text)
	width, widthOK := parseSide(first)
	height, heightOK := parseSide(second)
	if !widthOK || !heightOK {
		return 0, 0, badInput("cannot read the size %.40q: write columns by rows, such as 9x13, or 9 for a square", text)
	}
	return width, height, nil
}

// cutSize gives a square's one side as both.
func cutSize(text string) (width, height string, both bool) {
	if width, height, both = strings.Cut(strings.ReplaceAll(strings.ToLower(text), "×", "x"), "x"); !both {
		height = width
	}
	return width, height, both
}

// parseSide saturates, so that a huge side is too large and not malformed.
func parseSide(text string) (int, bool) {
	text = strings.TrimSpace(text)
	side, err := strconv.Atoi(text)
	return side, strings.Trim(text, "0123456789") == "" && (err == nil || errors.Is(err, strconv.ErrRange))
}

func checkBoard(name string, width, height int) (surface.Kind, error) {
	kind, err := surface.Parse(name)
	if err != nil {
		return "", badInput("%s", err)
	}
	if least := kind.MinSide(); min(width, height) < least {
		return "", badInput("a side of %d is too small: the smallest %s is %d×%d", min(width, height), kind.Noun(), least, least)
	}
	if max(width, height) > MaxSide {
		return "", tooLarge("a side can be at most %d points long", MaxSide)
	}
	if points := kind.PointCount(width, height); points > MaxPoints {
		return "", tooLarge("the %d×%d %s has %d points, and the limit is %d", width, height, kind.Noun(), points, MaxPoints)
	}
	return kind, nil
}

func buildSurface(name string, width, height int) (*surface.Surface, error) {
	kind, err := checkBoard(name, width, height)
	if err != nil {
		return nil, err
	}
	return surface.New(kind, width, height)
}
