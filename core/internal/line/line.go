// Package line derives the recurrence of the 1×n board in the way that one would by hand:
// states, transfer matrix, elimination, root.
package line

import "goatlas/core/internal/count"

// The states that remain once black and white are merged, by what the last point holds.
const (
	Empty   = iota
	Safe    // a stone whose group has a liberty
	Waiting // a stone whose group has none yet
	states
)

// Longest is the longest board that a Derivation counts.
const Longest = 12

// Vector has a number for each merged state.
type Vector [states]int

// Derivation is the working, step by step. L(n) is the number of legal boards of n points.
type Derivation struct {
	Merged     []int              // for each state of count.SortIntoPiles at width 1: its merged state
	Matrix     [states]Vector     // [to][from]: the ways in which one more point leads from state to state
	Piles      [Longest]Vector    // the unfinished boards of 1, 2, … points in each state
	Legal      [Longest]int       // L(1), L(2), …
	Ahead      [states + 1]Vector // L(n), L(n+1), …, each as multiples of the piles at n
	Recurrence [states]int        // c1, c2, c3 with L(n) = c1·L(n-1) + c2·L(n-2) + c3·L(n-3)
	From       int                // the least n for which the elimination proves that
	Root       float64            // of x³ = c1·x² + c2·x + c3: the growth per point
}

// Derive starts from the states and moves of the rows method, and uses nothing else about Go.
func Derive() (d Derivation) {
	d.merge(count.SortIntoPiles(1, 1))
	d.Ahead[0] = Vector{Empty: 1, Safe: 1}
	for k := range states {
		for to, row := range d.Matrix {
			for from, ways := range row {
				d.Ahead[k+1][from] += d.Ahead[k][to] * ways
			}
		}
	}
	for n := range Longest {
		d.Legal[n] = d.Ahead[0].dot(d.Piles[n])
		if n+1 < Longest {
			for to, row := range d.Matrix {
				d.Piles[n+1][to] = row.dot(d.Piles[n])
			}
		}
	}
	d.eliminate()
	d.Root = root(d.Recurrence)
	return d
}

// merge fills in the matrix and the first piles. Both colours have like moves, so the matrix follows only Black's.
func (d *Derivation) merge(piles count.Piles) {
	for i, state := range piles.States {
		merged := Safe
		if state.Stones == "." {
			merged = Empty
		} else if len(state.Waiting) > 0 {
			merged = Waiting
		}
		d.Merged = append(d.Merged, merged)
		d.Piles[0][merged] += int(piles.Layers[0].Counts[i].Int64())
	}
	for _, move := range piles.Moves {
		if from, to := move[0], move[1]; piles.States[from].Stones != "O" {
			d.Matrix[d.Merged[to]][d.Merged[from]]++
		}
	}
}

// eliminate writes L(n+3) as a sum of multiples of the three counts before it, by Cramer's rule.
// The matrix's characteristic polynomial is monic, so the divisions are exact.
func (d *Derivation) eliminate() {
	before := [states]Vector{d.Ahead[2], d.Ahead[1], d.Ahead[0]}
	for i := range d.Recurrence {
		replaced := before
		replaced[i] = d.Ahead[states]
		d.Recurrence[i] = determinant(replaced) / determinant(before)
	}
	d.From = 1 + states // the piles start at one point
}

func (v Vector) dot(w Vector) int { return v[0]*w[0] + v[1]*w[1] + v[2]*w[2] }

func determinant(m [states]Vector) int {
	a, b := m[1], m[2]
	return m[0].dot(Vector{a[1]*b[2] - a[2]*b[1], a[2]*b[0] - a[0]*b[2], a[0]*b[1] - a[1]*b[0]})
}

// root bisects. One more point multiplies the count by at least 1 and, in the long run, at most 3.
func root(c [states]int) float64 {
	low, high := 1.0, 3.0
	for range 60 {
		if x := (low + high) / 2; x*x*x < (float64(c[0])*x+float64(c[1]))*x+float64(c[2]) {
			low = x
		} else {
			high = x
		}
	}
	return low
}
