package game

import (
	"slices"
	"strconv"

	"goatlas/core/internal/position"
	"goatlas/core/internal/surface"
)

// TieKomi only keeps a game from being drawn.
const TieKomi = 0.5

// FairKomi is the komi of an even game. It is the ordinary board's under area scoring, on every surface.
func FairKomi(s *surface.Surface) float64 { return 7.5 }

// MostHandicap is the largest handicap of a board, or 0 if it has no room for two stones.
func MostHandicap(s *surface.Surface) int {
	const pointsPerStone = 8
	if len(s.Points) < 2*pointsPerStone {
		return 0
	}
	return min(len(s.Points)/pointsPerStone, 9)
}

// Start begins a game. The handicap is 0, or from 2 to MostHandicap.
func Start(s *surface.Surface, handicap int) *Record {
	if handicap == 0 {
		return &Record{Surface: s, Komi: FairKomi(s)}
	}
	points := StandardHandicap(s, handicap, false)
	if points == nil {
		points = spreadPoints(s, handicap)
	}
	step := Step{SetUp: BlackStones(points), Next: position.White}
	return &Record{Surface: s, Komi: TieKomi, Info: Info{Handicap: strconv.Itoa(handicap)}, Steps: []Step{step}}
}

// BlackStones puts a black stone on each point.
func BlackStones(points []int) (stones []Stone) {
	for _, p := range points {
		stones = append(stones, Stone{p, position.Black})
	}
	return stones
}

// StandardHandicap puts the third stone at the lower right, as in Japan, or else at the upper left, as in GTP.
// It gives no points for a board or a number that has no standard ones.
func StandardHandicap(s *surface.Surface, handicap int, upperLeft bool) (points []int) {
	side, most := s.Width, 9
	if side%2 == 0 || side == 7 {
		most = 4
	}
	if s.Kind != surface.Disk || s.Height != side || side < 7 || handicap > most {
		return nil
	}
	near := handicapInset(s)
	far, middle := side-1-near, side/2
	spots := [][2]int{{far, near}, {near, far}, {far, far}, {near, near}, {near, middle}, {far, middle}, {middle, near}, {middle, far}, {}}
	if upperLeft {
		spots[2] = spots[3]
	}
	if handicap >= 5 && handicap%2 == 1 {
		spots[handicap-1] = [2]int{middle, middle}
	}
	for _, at := range spots[:handicap] {
		p, _ := s.Index(at[0], at[1])
		points = append(points, p)
	}
	slices.Sort(points)
	return points
}

// handicapInset is how many lines lie between a hard edge and a handicap stone.
func handicapInset(s *surface.Surface) int {
	line, _ := surface.StarLine(min(s.Width, s.Height))
	return line
}

// spreadPoints places stones as charges that repel each other along the board's lines. Each in turn
// moves to its best point, for a few rounds.
func spreadPoints(s *surface.Surface, stones int) []int {
	const rounds, charge = 6, 1 << 20
	open := pointsAwayFromEdges(s, 4*stones)
	points, distances := make([]int, stones), make([][]int, stones)
	for turn := range rounds * stones {
		stone, least := turn%stones, -1
		distances[stone] = nil
		for _, p := range open {
			// Of equal points, one beside a seam is the hardest to read.
			at := s.Points[p]
			x := at.X % s.Width
			energy := 2 - min(x, at.Y, s.Width-1-x, s.Height-1-at.Y, 2)
			for _, from := range distances {
				if from != nil {
					energy += charge / (1 + from[p]*from[p]*from[p])
				}
			}
			if least < 0 || energy < least {
				points[stone], least = p, energy
			}
		}
		distances[stone] = s.Graph.Distances(points[stone : stone+1])
	}
	slices.Sort(points)
	return points
}

// pointsAwayFromEdges leaves out the poles, and as many lines by a hard edge as leaves the wanted number of points.
func pointsAwayFromEdges(s *surface.Surface, wanted int) (points []int) {
	var rim []int
	for p, neighbours := range s.Graph {
		if len(neighbours) < 4 { // a hard edge, or a corner of the projective plane
			rim = append(rim, p)
		}
	}
	depths := s.Graph.Distances(rim)
	for inset := handicapInset(s); inset >= 0 && len(points) < wanted; inset-- {
		points = nil
		for p, depth := range depths {
			if depth >= inset && !s.IsPole(p) {
				points = append(points, p)
			}
		}
	}
	return points
}
