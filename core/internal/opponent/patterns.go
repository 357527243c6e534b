package opponent

import (
	"strings"
	"sync"
)

// shapes are the 3×3 patterns that Gelly, Wang, Munos and Teytaud (2006) found worth playing in the
// middle of, for either colour. X and O are stones, x is anything but X, o anything but O, ? is anything,
// and # is beyond the edge.
var shapes = []string{
	"XOX ... ???", "XO. ... ?.?", "XO? X.. x.?", "XOO ... ?.?", // hane
	"XO? O.o ?o?", "XO? O.X ???", "?X? O.O ooo", // cuts
	"X.? O.? ###", "OX? X.O ###", "?X? x.O ###", "?XO x.x ###", "?OX X.O ###", // on the edge
}

// patterns tells, for the code of a ring, whether it has one of the shapes.
var patterns = sync.OnceValue(func() *[1 << 16]bool {
	fits := map[byte][]colour{
		'X': {black}, 'O': {white}, '.': {empty}, '#': {beyond},
		'x': {empty, white, beyond}, 'o': {empty, black, beyond}, '?': {empty, black, white, beyond},
	}
	table := new([1 << 16]bool)
	for _, shape := range shapes {
		cells := strings.ReplaceAll(shape, " ", "")
		rings := [][8]colour{{}}
		for i, cell := range [8]int{1, 2, 5, 8, 7, 6, 3, 0} { // clockwise from the top
			var longer [][8]colour
			for _, ring := range rings {
				for _, c := range fits[cells[cell]] {
					ring[i] = c
					longer = append(longer, ring)
				}
			}
			rings = longer
		}
		for _, ring := range rings {
			for image := range 16 { // four turns, a reflection and the colour swap
				code := 0
				for i := range ring {
					c := ring[(image&6+i*(1+6*(image&1)))%8]
					if image >= 8 && (c == black || c == white) {
						c = c.Opponent()
					}
					code = code<<2 | int(c)
				}
				table[code] = true
			}
		}
	}
	return table
})
