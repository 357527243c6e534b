package transfer

import (
	"math"
	"math/big"

	"goatlas/core/internal/count/limb"
)

// arithmetic says how counts are kept: exactly, in limbs, or as one word's residue.
type arithmetic struct {
	limbs   int
	modulus Modulus
}

// limbsFor is how many limbs keep every count in range.
//
// Give each frontier point a colour. Each arrangement of the dropped points
// then adds 0 or ±1 to one partition, so the counts' magnitudes sum to at most
// 3^dropped. A count by demands is a difference of such counts for each digit,
// which at worst doubles the bound each time.
func limbsFor(dropped, digits int) int { return limb.For(dropped, digits) }

// Modulus m stands for the number 2^60 - m. A sweep that keeps only residues needs one word
// for each count, and sweeps by different moduli are independent of each other.
type Modulus int64

// Exact means that counts are kept whole, with no modulus.
const Exact Modulus = 0

const modulusBits = 60

// Value is the number that the modulus stands for.
func (m Modulus) Value() *big.Int { return big.NewInt(1<<modulusBits - int64(m)) }

// reduce makes x small without changing its residue: it takes off the top four bits and adds
// them back times m, since 2^60 ≡ m. That adds at most 8m, so a residue r always has |r| ≤
// 2^60 + 8m. With m below 2^31, the largest sum, r + 3·r, is then under 2^63.
func (m Modulus) reduce(x int64) int64 { return x&(1<<modulusBits-1) + int64(m)*(x>>modulusBits) }

// modulusCount is how many moduli, of over 59.99 bits each, multiply to more than
// 3^points, with one to spare.
func modulusCount(points int) int { return int(float64(points)*math.Log2(3)/59.99) + 2 }

// moduliFor lists modulusCount(points) moduli, no two with a common factor.
func moduliFor(points int) []Modulus {
	moduli := make([]Modulus, 0, modulusCount(points))
	for m := Modulus(1); len(moduli) < cap(moduli); m += 2 {
		coprime := true
		for _, other := range moduli {
			coprime = coprime && gcd(1<<modulusBits-int64(m), int64(m-other)) == 1
		}
		if coprime {
			moduli = append(moduli, m)
		}
	}
	return moduli
}

func gcd(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
