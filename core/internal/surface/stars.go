package surface

// StarLine is the line, counted from 0 at the edge, that holds the corner star points
// of a side of that length: the third line, or from 13 the fourth. A side under 7 has none.
func StarLine(side int) (line int, found bool) {
	if side >= 13 {
		return 3, true
	}
	return 2, side >= 7
}

// Stars lists the star points in order. Only the disk has them, since they are placed from
// its corners. Its centre is one too, and from 15 so is the middle of an odd side.
func (s *Surface) Stars() (stars []int) {
	if s.Kind != Disk {
		return nil
	}
	onLine := func(at, side int) bool {
		line, found := StarLine(side)
		return found && (at == line || at == side-1-line)
	}
	midway := func(at, side, shortest int) bool { return side >= shortest && 2*at == side-1 }
	for p, at := range s.Points {
		column, row := onLine(at.X, s.Width), onLine(at.Y, s.Height)
		corner := column && row
		side := column && midway(at.Y, s.Height, 15) || row && midway(at.X, s.Width, 15)
		centre := midway(at.X, s.Width, 5) && midway(at.Y, s.Height, 5)
		if corner || side || centre {
			stars = append(stars, p)
		}
	}
	return stars
}
