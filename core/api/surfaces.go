package api

import (
	"goatlas/core/internal/growth"
	"goatlas/core/internal/surface"
)

// Gluing says what becomes of a pair of opposite sides.
type Gluing string

const (
	Edge     Gluing = "edge"     // hard edges
	Straight Gluing = "straight" // each point meets the one opposite
	Flipped  Gluing = "flipped"  // each point meets the mirror image of the one opposite
	Pole     Gluing = "pole"     // each side closes on one more point
)

// SurfaceInfo describes a surface, whatever its size.
type SurfaceInfo struct {
	Name      string `json:"name"`  // as requests and links spell it
	Title     string `json:"title"` // for people
	LeftRight Gluing `json:"leftRight"`
	TopBottom Gluing `json:"topBottom"`
	Sheets    int    `json:"sheets"` // 2 for two grids joined at their centres
	MinSide   int    `json:"minSide"`
	Euler     int    `json:"euler"` // the Euler characteristic

	SameTurned       bool `json:"sameTurned"`                 // whether exchanging the width and the height gives the same board
	WidestRecurrence int  `json:"widestRecurrence,omitempty"` // the last width whose recurrence is sought by default
}

// Limits bounds the boards that can be drawn or counted.
type Limits struct {
	MaxSide             int `json:"maxSide"`
	MaxPoints           int `json:"maxPoints"`
	MaxExhaustivePoints int `json:"maxExhaustivePoints"`
	MaxShufflePoints    int `json:"maxShufflePoints"` // samples times points, in one call
	MaxPlaySide         int `json:"maxPlaySide"`      // of a board that is played on or shown in 3D
	MaxGraphBytes       int `json:"maxGraphBytes"`
	MaxListedPoints     int `json:"maxListedPoints"`           // of a board whose arrangements or classes are listed
	RecurrenceOrder     int `json:"recurrenceOrder,omitempty"` // the order is over this at the width after a surface's widestRecurrence
}

// SurfacesReply lists what the engine knows.
type SurfacesReply struct {
	Surfaces []SurfaceInfo `json:"surfaces"`
	Limits   Limits        `json:"limits"`
}

// Surfaces lists every surface, in the order in which to present them.
func Surfaces() (SurfacesReply, error) {
	reply := SurfacesReply{Limits: Limits{MaxSide, MaxPoints, MaxExhaustivePoints, MaxShufflePoints, MaxPlaySide, MaxGraphBytes, MaxListedPoints, growth.SurveyedOrder}}
	for _, kind := range surface.Kinds {
		smallest, err := surface.New(kind, kind.MinSide(), kind.MinSide())
		if err != nil {
			return SurfacesReply{}, err
		}
		d := kind.Describe()
		reply.Surfaces = append(reply.Surfaces, SurfaceInfo{
			Name: string(kind), Title: d.Title, LeftRight: Gluing(d.LeftRight), TopBottom: Gluing(d.TopBottom),
			Sheets: d.Sheets, MinSide: kind.MinSide(), Euler: smallest.EulerCharacteristic(), SameTurned: kind.SameTurned(),
			WidestRecurrence: growth.WidestSurveyed(kind),
		})
	}
	return reply, nil
}
