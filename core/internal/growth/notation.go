package growth

import (
	"fmt"
	"math/big"
	"strings"
)

// Notation is a way to write formulas. Its fields are formats.
type Notation struct {
	product, power, recurrence string
	// These take the first n, the numerator and the denominator.
	shortFraction, longFraction string
}

var (
	// PlainText is how the OEIS writes formulas, and how PARI and Mathematica read them.
	PlainText = Notation{
		product: "%s*%s", power: "x^%d", recurrence: "L(n) = %s for n >= %d",
		shortFraction: "(%[2]s)/(%[3]s)", longFraction: "(%[2]s)/(%[3]s)",
	}
	// LaTeX is for math mode. A long fraction has a slash, since \frac cannot break across lines.
	LaTeX = Notation{
		product: `%s\,%s`, power: "x^{%d}", recurrence: `L(n) = %s \quad (n \ge %d)`,
		shortFraction: `\sum_{n \ge %d} L(n)\,x^n = \frac{%s}{%s}`, longFraction: `\sum_{n \ge %d} L(n)\,x^n = (%s) / (%s)`,
	}
)

// longestFraction is the greatest order whose fraction fits on a line.
const longestFraction = 7

// Recurrence writes the rule, and the n from which it holds.
func (n Notation) Recurrence(r *Recurrence) string {
	return fmt.Sprintf(n.recurrence, n.sum(r.Coefficients, func(i int) string { return fmt.Sprintf("L(n-%d)", i+1) }), r.From())
}

// GeneratingFunction writes the function whose coefficient of xⁿ is L(n).
func (n Notation) GeneratingFunction(r *Recurrence) string {
	numerator, denominator := r.GeneratingFunction()
	format := n.shortFraction
	if len(r.Coefficients) > longestFraction {
		format = n.longFraction
	}
	return fmt.Sprintf(format, r.First, n.sum(numerator, n.powerOfX), n.sum(denominator, n.powerOfX))
}

func (n Notation) powerOfX(exponent int) string {
	if exponent < 2 {
		return strings.Repeat("x", exponent)
	}
	return fmt.Sprintf(n.power, exponent)
}

// sum writes each coefficient times its symbol, which is empty for a constant.
func (n Notation) sum(coefficients []*big.Int, symbol func(i int) string) string {
	var text strings.Builder
	for i, c := range coefficients {
		switch {
		case c.Sign() == 0:
			continue
		case text.Len() > 0 && c.Sign() > 0:
			text.WriteString(" + ")
		case text.Len() > 0:
			text.WriteString(" - ")
		case c.Sign() < 0:
			text.WriteString("-")
		}
		switch size := new(big.Int).Abs(c).String(); {
		case symbol(i) == "":
			text.WriteString(size)
		case size == "1":
			text.WriteString(symbol(i))
		default:
			fmt.Fprintf(&text, n.product, size, symbol(i))
		}
	}
	return text.String()
}
