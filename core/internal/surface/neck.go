package surface

import "math"

// neck opens a torus's gap and draws the rim out to meet its mirror image.
//
// A plane slices a cap off the outside of the ring, and the sheet slides back
// until the gap's rim lies on the cut. What lay at depth d behind the plane then
// moves to depth √(d² + 2·flare·d). That is a hyperbola which crosses the plane
// square on, so the two halves join without a crease.
type neck struct {
	ring, tube  float64 // the torus's two radii
	cut, flare  float64
	w, h, round float64 // the sheet's size and the radius of its opening, in cells
}

// depth is how far a place of the closed torus lies behind the cutting plane.
func (n neck) depth(u, v float64) float64 {
	return n.ring + n.tube - n.cut - math.Cos(v*fullTurn)*(n.ring+n.tube*math.Cos(u*fullTurn))
}

// open returns how far a place of the sheet slides, and then rises. The gap is at u = v = 0.
func (n neck) open(u, v float64) (du, dv, rise float64) {
	const extent = 0.5 // only places this near the gap slide, so the sliding never wraps round the torus
	u, v = u-math.Floor(u+0.5), v-math.Floor(v+0.5)
	onRim := false
	if radius := math.Sqrt(u*u + v*v); radius < extent {
		east, north := u/radius, v/radius
		flatRim := n.round / math.Sqrt(east*east*n.w*n.w+north*north*n.h*n.h)
		inside, rim := 0.0, extent/2
		for range 18 {
			if middle := (inside + rim) / 2; n.depth(middle*east, middle*north) < 0 {
				inside = middle
			} else {
				rim = middle
			}
		}
		// This power makes depth grow as the square of the distance from the rim,
		// which the square root below turns into even spacing.
		slide := (rim - flatRim) * math.Pow((extent-radius)/(extent-flatRim), (extent-flatRim)/(rim-flatRim))
		du, dv, onRim = slide*east, slide*north, radius < flatRim+1e-9
	}
	d := n.depth(u+du, v+dv)
	if onRim {
		return du, dv, d + n.flare
	}
	return du, dv, d + n.flare - math.Sqrt(max(0, d*d+2*n.flare*d))
}

// doubleTorus rolls the first sheet backwards and the second forwards, as they
// are mirror images, and turns their gaps to face each other.
func (s *Surface) doubleTorus(bend float64) shape {
	const slimness = 2.1
	w, h := float64(s.Width), float64(s.Height)
	girth := (w + h) / 2
	radius := girth / fullTurn
	rolled, bent, joined := ease(bend, 0, 0.35), ease(bend, 0.25, 0.75), ease(bend, 0.65, 1)
	tube := ring{mix(w, girth, rolled), mix(h, slimness*girth, ease(bend, 0.1, 0.55)), rolled, bent, degrees(0)}
	n := neck{
		ring: slimness * radius, tube: radius,
		cut: radius * clamp(6/girth, 0.3, 0.6), flare: radius * 0.6,
		w: w, h: h, round: s.gapRadius(),
	}
	gaps := s.Gaps()
	middle := (gaps[0].X + gaps[1].X) / 2
	apart := mix(mix(middle-gaps[0].X, radius, bent), n.flare-n.cut, joined)
	facing, view := degrees(90*ease(bend, 0.15, 0.5)), newPose(0, 0, -41, ease(bend, 0, 0.7))
	return func(chart Spot) Vec {
		gap, mirror := gaps[0], 1.0
		if chart.X > w+1 {
			gap, mirror = gaps[1], -1
		}
		u, v := (chart.X-gap.X)/w, (gap.Y-chart.Y)/h
		var du, dv, rise float64
		if joined > 0 {
			du, dv, rise = n.open(u, v)
		}
		at := tube.place(u+du*joined, v+dv*joined)
		at.Z, at.X = facing.apply(mirror*(at.Z+rise*joined), at.X)
		at.X -= mirror * apart
		// The length decides how large the whole is shown, so stretching it the other two ways enlarges the stones.
		at.Y, at.Z = at.Y*mix(1, 1.3, bent), at.Z*mix(1, 1.5, bent)
		return view.apply(at)
	}
}
