package gtp

import (
	"strconv"
	"strings"

	"goatlas/core/internal/game"
	"goatlas/core/internal/position"
	"goatlas/core/internal/surface"
)

// columns has no I. Rows count from the bottom, so a sphere's poles are A0 and B0.
const columns = "ABCDEFGHJKLMNOPQRSTUVWXYZ"

func vertexOf(s *surface.Surface, p int) string {
	if p == game.Pass {
		return "pass"
	}
	at := s.Points[p]
	return columns[at.X:at.X+1] + strconv.Itoa(s.Height-at.Y)
}

func verticesOf(s *surface.Surface, points []int) string {
	var names []string
	for _, p := range points {
		names = append(names, vertexOf(s, p))
	}
	return strings.Join(names, " ")
}

func parseVertex(s *surface.Surface, text string) (int, error) {
	if strings.EqualFold(text, "pass") {
		return game.Pass, nil
	}
	x := strings.Index(columns, strings.ToUpper(text[:1]))
	row, err := strconv.ParseUint(text[1:], 10, 16)
	if x < 0 || err != nil {
		return 0, errSyntax
	}
	if y := s.Height - int(row); y >= 0 {
		if p, on := s.Index(x, y); on {
			return p, nil
		}
	}
	return 0, errIllegal
}

func parseColor(text string) (position.Color, error) {
	switch strings.ToLower(text) {
	case "b", "black":
		return position.Black, nil
	case "w", "white":
		return position.White, nil
	}
	return position.Empty, errSyntax
}

// picture draws the board with its coordinates.
func picture(s *surface.Surface, stones string) string {
	width := s.Width * s.Sheets()
	text := "\n  "
	for _, letter := range columns[:width] {
		text += " " + string(letter)
	}
	for y := range s.Height + 1 {
		line := ""
		for x := range width {
			if p, on := s.Index(x, y); on {
				line += " " + stones[p:p+1]
			} else {
				line += "  "
			}
		}
		if line = strings.TrimRight(line, " "); line != "" {
			row := strconv.Itoa(s.Height - y)
			text += "\n" + strings.Repeat(" ", 2-len(row)) + row + line
		}
	}
	return text
}
