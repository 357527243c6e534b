package surface

import "math"

const fullTurn = 2 * math.Pi

// shape maps a place in the flat drawing to a place in space. Where a board's own
// proportions cannot close, or would close into a sliver, the sheet stretches as it bends.
type shape func(chart Spot) Vec

// sheetShape is a shape whose u runs right and v up, both from -½ to ½.
type sheetShape func(u, v float64) Vec

func (s *Surface) shape(bend float64) shape {
	w, h := float64(s.Width), float64(s.Height)
	var sheet sheetShape
	switch s.Kind {
	case Sphere:
		return s.sphere(bend)
	case DoubleTorus:
		return s.doubleTorus(bend)
	case Cylinder:
		sheet = cylinder(w, h, bend)
	case Torus:
		sheet = torus(w, h, bend)
	case Mobius:
		sheet = mobiusBand(w, h, bend)
	case Klein:
		sheet = kleinBottle(w, h, bend)
	case Projective:
		sheet = crossCap(w, h, bend)
	case Disk:
		view := newPose(0, 0, -30, bend)
		sheet = func(u, v float64) Vec { return view.apply(Vec{u * w, v * h, 0}) }
	default:
		panic("the surface " + string(s.Kind) + " has no form in three dimensions: add one to shapes.go")
	}
	return func(chart Spot) Vec { return sheet((chart.X+0.5)/w-0.5, 0.5-(chart.Y+0.5)/h) }
}

func cylinder(w, h, bend float64) sheetShape {
	girth := mix(w, clamp(2.1*w, 0.8*h, 14*h), bend)
	view := newPose(0, 0, 30, ease(bend, 0, 0.7))
	return func(u, v float64) Vec {
		x, z := roll(u*girth, 0, bend*fullTurn/girth)
		return view.apply(Vec{x, v * h, z})
	}
}

// ring rolls the rows into a tube, and the tube into a ring round the X axis.
// So rows go through the hole and columns round it.
type ring struct {
	girth, length float64 // of the tube
	rolled, bent  float64 // how far each stage has gone
	spin          turn    // of the tube about its own core
}

// place maps a place on the sheet into space. Without spin, the sheet's middle stays at the
// origin.
func (r ring) place(u, v float64) Vec {
	radius := r.girth / fullTurn
	x, z := roll(u*r.girth, 0, r.rolled/radius)
	z, x = r.spin.apply(z+radius, x)
	y, z := roll(v*r.length, z, r.bent*fullTurn/r.length)
	return Vec{x, y, z - radius}
}

func torus(w, h, bend float64) sheetShape {
	slimness, bent := clamp(1.6*h/w, 2, 5), ease(bend, 0.35, 1)
	tube := ring{w, mix(h, slimness*w, ease(bend, 0.1, 0.7)), ease(bend, 0, 0.5), bent, degrees(50 * bent)}
	view := newPose(90, -24, 44, ease(bend, 0.05, 0.85))
	return func(u, v float64) Vec { return view.apply(tube.place(u, v)) }
}

// globe curls each row into a parallel while the centre column curls into a meridian.
func (s *Surface) sphere(bend float64) shape {
	w, last := float64(s.Width), float64(s.Height-1)
	toPole := -s.Spot(s.gridPoints).Y
	meridian := last + 2*toPole
	view := newPose(0, -12, 29, bend)
	return func(chart Spot) Vec {
		row := clamp(chart.Y, 0, last)
		beyond := chart.Y - row
		up := last/2 - row - beyond*toPole
		length := mix(w*(1-math.Abs(beyond)), 2*meridian*math.Cos(math.Pi*up/meridian), ease(bend, 0, 1))
		y, depth := roll(up, 0, bend*math.Pi/meridian)
		x, z := roll((chart.X+0.5)/w-0.5, 0, bend*fullTurn)
		return view.apply(Vec{x * length, y, z*length + depth})
	}
}

func mobiusBand(w, h, bend float64) sheetShape {
	length := mix(w, clamp(2*w, 4.4*h, 24*h), ease(bend, 0, 0.6))
	twisted, bent := ease(bend, 0.05, 0.75), ease(bend, 0.25, 1)
	// The band's width limits its stones. It can widen along the ring's axis without crowding the hole.
	tall := mix(1, 1.6, bent)
	view := newPose(0, -35, 48, bent)
	return func(u, v float64) Vec {
		y, z := turnBy(math.Pi*u*twisted).apply(v*h, 0)
		x, z := roll(u*length, z, bent*fullTurn/length)
		return view.apply(Vec{x, y * tall, z})
	}
}

// crossCap rounds the sheet into a disc, whose opposite rim points are the ones
// glued, and curls each diameter into a circle. The circles differ in size, so
// they close along a line and not at one point. Unlike Boy's surface, it leaves
// every point on the outside.
func crossCap(w, h, bend float64) sheetShape {
	const pinch = 0.32 // how much the circles' curvature varies
	rounded, cell := ease(bend, 0, 0.7), fullTurn/max(w, h)
	view := newPose(-40, 0, 100, ease(bend, 0.1, 1))
	return func(u, v float64) Vec {
		square := u*u + v*v
		if square < 1e-18 {
			return Vec{}
		}
		curvature := 1 - pinch*(u*u-v*v)/square
		// The radius in the disc is smooth, and keeps the corner points clear of the rim.
		a, b := max(1-4*u*u, 1e-15), max(1-4*v*v, 1e-15)
		reach := math.Pi / curvature * math.Sqrt(max(0, 1-a*b/(a+b-a*b))/square)
		at := Vec{u * mix(w*cell, reach, rounded), v * mix(h*cell, reach, rounded), 0}
		distance := at.Distance(Vec{})
		out, z := roll(distance, 0, bend*curvature)
		return view.apply(at.times(out / distance).plus(Vec{0, 0, z}))
	}
}
