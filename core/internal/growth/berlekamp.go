package growth

import (
	"context"
	"iter"
	"math/big"
	"math/bits"
	"slices"
)

// spareTerms is how many terms must obey a recurrence beyond those that fix it.
const spareTerms = 10

// termsFor is how many terms it takes to find and check a recurrence of the given length.
func termsFor(length int) int { return 2*length + spareTerms }

// finder runs the Berlekamp–Massey algorithm modulo a prime.
type finder struct {
	prime uint64
	terms []uint64

	// length is how many terms the shortest recurrence leaves free: its order, plus any exceptions
	// at the start. That of the whole numbers is never less, and for nearly all primes is the same.
	length        int
	current, last []uint64 // Σ current[i]·terms[n-i] = 0, and the same before the length last rose
	lastInverse   uint64   // one over last's discrepancy at that term
	since         int      // terms since then
}

func newFinder(prime uint64) *finder {
	return &finder{prime: prime, current: []uint64{1}, last: []uint64{1}, lastInverse: 1}
}

// settled reports whether the spare terms have all obeyed the recurrence.
func (f *finder) settled() bool { return len(f.terms) >= termsFor(f.length) }

func (f *finder) add(term *big.Int) {
	n := len(f.terms)
	f.terms = append(f.terms, f.residue(term))
	f.since++
	var discrepancy uint64
	for i, c := range f.current[:min(len(f.current), n+1)] {
		discrepancy = f.addProduct(discrepancy, c, f.terms[n-i])
	}
	if discrepancy == 0 {
		return
	}
	// The right multiple of the last recurrence cancels the discrepancy.
	next := make([]uint64, max(len(f.current), len(f.last)+f.since))
	copy(next, f.current)
	times := f.addProduct(0, f.prime-discrepancy, f.lastInverse)
	for i, c := range f.last {
		next[i+f.since] = f.addProduct(next[i+f.since], times, c)
	}
	if 2*f.length <= n {
		f.length, f.last, f.lastInverse, f.since = n+1-f.length, f.current, f.inverse(discrepancy), 0
	}
	f.current = next
}

// coefficient is the factor of the term i+1 places back.
func (f *finder) coefficient(i int) uint64 {
	if i+1 >= len(f.current) {
		return 0
	}
	return (f.prime - f.current[i+1]) % f.prime
}

func (f *finder) residue(n *big.Int) uint64 {
	return new(big.Int).Mod(n, new(big.Int).SetUint64(f.prime)).Uint64()
}

func (f *finder) addProduct(sum, a, b uint64) uint64 {
	high, low := bits.Mul64(a, b)
	low, carry := bits.Add64(low, sum, 0)
	_, remainder := bits.Div64(high+carry, low, f.prime)
	return remainder
}

// inverse is a^(prime-2), by Fermat's little theorem.
func (f *finder) inverse(a uint64) uint64 {
	power := uint64(1)
	for exponent := f.prime - 2; exponent > 0; exponent /= 2 {
		if exponent%2 == 1 {
			power = f.addProduct(0, power, a)
		}
		a = f.addProduct(0, a, a)
	}
	return power
}

// primes yields those below 2³¹, the largest first.
func primes(yield func(uint64) bool) {
	for n := uint64(1<<31 - 1); ; n -= 2 {
		divisor := uint64(3)
		for divisor*divisor <= n && n%divisor != 0 {
			divisor += 2
		}
		if divisor*divisor > n && !yield(n) {
			return
		}
	}
}

// wholeRecurrence finds the recurrence modulo one prime after another, and joins the coefficients by
// the Chinese remainder theorem until they stop changing and every term obeys them in whole
// numbers. It returns nil if the terms have no such recurrence with terms to spare.
func wholeRecurrence(ctx context.Context, first int, terms []*big.Int, primes iter.Seq[uint64]) (*Recurrence, error) {
	// The coefficients are at most 2^order times the order-th power of the terms' ratio, which is
	// far below this.
	mostBits := len(terms) + slices.MaxFunc(terms, (*big.Int).CmpAbs).BitLen() + 64
	var coefficients []*big.Int
	modulus := big.NewInt(1)
	for prime := range primes {
		f := newFinder(prime)
		for _, term := range terms {
			f.add(term)
		}
		if err := ctx.Err(); err != nil || !f.settled() || modulus.BitLen() > mostBits {
			return nil, err
		}
		if f.length < len(coefficients) {
			continue // this prime hides a part of the sequence
		}
		if f.length > len(coefficients) { // the earlier ones did
			coefficients, modulus = make([]*big.Int, f.length), big.NewInt(1)
			for i := range coefficients {
				coefficients[i] = new(big.Int)
			}
		}
		if !f.extend(coefficients, modulus) && obeyed(coefficients, terms) {
			return &Recurrence{trimmed(coefficients), first, terms[:f.length], first + len(terms) - 1}, nil
		}
	}
	return nil, nil
}

// extend makes each coefficient the number nearest zero that is also right modulo the finder's
// prime, and multiplies the modulus by that.
func (f *finder) extend(coefficients []*big.Int, modulus *big.Int) (changed bool) {
	inverse := f.inverse(f.residue(modulus))
	for i, c := range coefficients {
		steps := int64(f.addProduct(0, (f.coefficient(i)+f.prime-f.residue(c))%f.prime, inverse))
		if steps > int64(f.prime/2) {
			steps -= int64(f.prime)
		}
		c.Add(c, new(big.Int).Mul(modulus, big.NewInt(steps)))
		changed = changed || steps != 0
	}
	modulus.Mul(modulus, new(big.Int).SetUint64(f.prime))
	return changed
}

func obeyed(coefficients, terms []*big.Int) bool {
	for n := len(coefficients); n < len(terms); n++ {
		if weightedSum(coefficients, terms[:n]).Cmp(terms[n]) != 0 {
			return false
		}
	}
	return true
}
