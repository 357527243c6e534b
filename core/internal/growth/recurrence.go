package growth

import (
	"math/big"
	"slices"
)

// Recurrence is the shortest rule L(n) = c[0]·L(n-1) + c[1]·L(n-2) + … that a sequence obeys.
type Recurrence struct {
	Coefficients []*big.Int // as many as its order
	First        int        // the n of the sequence's first term
	// Initial holds the terms that the rule does not give. There are more than its order
	// if the first few are exceptions.
	Initial []*big.Int
	Last    int // the last n at which the rule was checked
}

// From is the first n at which the rule holds.
func (r *Recurrence) From() int { return r.First + len(r.Initial) }

// Spare counts the terms that obey the rule, beyond those that were needed to fix it.
func (r *Recurrence) Spare() int { return r.Last - r.First + 1 - 2*len(r.Initial) }

// GeneratingFunction gives Σ L(n)·xⁿ as two polynomials, the constant terms first. They have no
// common factor, since cancelling one would give a shorter recurrence.
func (r *Recurrence) GeneratingFunction() (numerator, denominator []*big.Int) {
	denominator = []*big.Int{big.NewInt(1)}
	for _, c := range r.Coefficients {
		denominator = append(denominator, new(big.Int).Neg(c))
	}
	for range r.First {
		numerator = append(numerator, new(big.Int))
	}
	for n := range r.Initial {
		numerator = append(numerator, weightedSum(denominator, r.Initial[:n+1]))
	}
	return trimmed(numerator), denominator
}

// weightedSum is weights[0] times the last term, plus weights[1] times the one before, and
// so on.
func weightedSum(weights, terms []*big.Int) *big.Int {
	sum, product := new(big.Int), new(big.Int)
	for i, weight := range weights[:min(len(weights), len(terms))] {
		sum.Add(sum, product.Mul(weight, terms[len(terms)-1-i]))
	}
	return sum
}

// trimmed drops the zeros at the end.
func trimmed(numbers []*big.Int) []*big.Int {
	for len(numbers) > 0 && numbers[len(numbers)-1].Sign() == 0 {
		numbers = numbers[:len(numbers)-1]
	}
	return slices.Clip(numbers)
}
