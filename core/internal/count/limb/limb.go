// Package limb is arithmetic on long counts that are stored side by side in one array.
package limb

import (
	"math"
	"math/big"
	"math/bits"
	"unsafe"
)

// A count is a few int64 limbs, the lowest first. The top limb is signed and
// the others hold Bits bits. That leaves room for limb + 3·limb + carry,
// which is at most 4·(2^61-1) + 3 < 2^63, so carries are plain shifts: there is
// no add-with-carry in WebAssembly. The top limb may wrap round, which makes all
// sums exact modulo a power of two. A count need only be in range when it gains
// a limb or is read.
const (
	Bits = 61
	Mask = 1<<Bits - 1
)

// For is how many limbs hold any number up to 3^points · 2^doublings, of either sign.
func For(points, doublings int) int {
	magnitude := int(float64(points)*math.Log2(3)) + 1 + doublings
	return 1 + max(0, magnitude-63+Bits-1)/Bits
}

// Add adds factor·term to a sum that has as many limbs or one more.
func Add(sum, term []int64, factor int64) {
	top, carry := len(term)-1, int64(0)
	for l, limb := range term[:top] {
		carry += sum[l] + factor*limb
		sum[l] = carry & Mask
		carry >>= Bits
	}
	high := term[top]
	if len(sum) > len(term) {
		carry += sum[top] + factor*(high&Mask)
		sum[top] = carry & Mask
		carry >>= Bits
		high >>= Bits
	}
	sum[len(sum)-1] += factor*high + carry
}

// Two is the commonest long count, which has loops of its own.
type Two struct{ Low, High int64 }

// AsTwo views words as counts of two limbs.
func AsTwo(words []int64) []Two {
	return unsafe.Slice((*Two)(unsafe.Pointer(unsafe.SliceData(words))), len(words)/2)
}

// Add adds factor·term.
func (sum *Two) Add(term *Two, factor int64) {
	low := sum.Low + factor*term.Low
	sum.High += factor*term.High + low>>Bits
	sum.Low = low & Mask
}

// Big reads one count.
func Big(limbs []int64) *big.Int {
	n := new(big.Int)
	for l := len(limbs) - 1; l >= 0; l-- {
		n.Lsh(n, Bits).Add(n, big.NewInt(limbs[l]))
	}
	return n
}

// Products is a sum of products of counts. Entry k sums the products of limbs i
// and k-i in 192 bits, which 2^64 terms of 126 bits cannot overflow.
type Products []struct {
	low, middle uint64
	high        int64
}

// AddDot adds the dot product of two lists of counts.
func (p Products) AddDot(a, b []int64, limbs int) {
	b = b[:len(a)]
	for i := range limbs {
		for j := range limbs {
			sum := p[i+j]
			for at := 0; at < len(a); at += limbs {
				x, y := a[at+i], b[at+j]
				high, low := bits.Mul64(uint64(x), uint64(y))
				high -= uint64(x>>63&y + y>>63&x) // makes the product signed
				var carry uint64
				sum.low, carry = bits.Add64(sum.low, low, 0)
				sum.middle, carry = bits.Add64(sum.middle, high, carry)
				sum.high += int64(carry) + int64(high)>>63
			}
			p[i+j] = sum
		}
	}
}

// Total reads the sum.
func (p Products) Total() *big.Int {
	total := new(big.Int)
	for k := len(p) - 1; k >= 0; k-- {
		sum := big.NewInt(p[k].high)
		sum.Lsh(sum, 64).Add(sum, new(big.Int).SetUint64(p[k].middle))
		sum.Lsh(sum, 64).Add(sum, new(big.Int).SetUint64(p[k].low))
		total.Lsh(total, Bits).Add(total, sum)
	}
	return total
}

// AppendWidened appends counts with more limbs than they had.
func AppendWidened(words, src []int64, limbs, wider int) []int64 {
	for ; len(src) > 0; src = src[limbs:] {
		words = append(words, make([]int64, wider)...)
		Widen(words[len(words)-wider:], src[:limbs])
	}
	return words
}

// Widen copies a count to one that has as many limbs or more.
func Widen(dst, src []int64) {
	for l := copy(dst, src); l < len(dst); l++ {
		dst[l-1], dst[l] = dst[l-1]&Mask, dst[l-1]>>Bits
	}
}
