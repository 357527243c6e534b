package api

import "goatlas/core/internal/line"

// LineRecurrenceReply is the working that leads to the recurrence of L(n), the count of the 1×n disk.
// Black and white are merged, which leaves three states: empty, safe and waiting, in that order.
type LineRecurrenceReply struct {
	Merged     []int   `json:"merged"`     // for each state that Piles gives at width 1: its merged state
	Matrix     [][]int `json:"matrix"`     // [to][from]: the ways in which one more point leads from state to state
	Piles      [][]int `json:"piles"`      // the unfinished boards of 1, 2, … points in each state
	Legal      []int   `json:"legal"`      // L(1), L(2), …
	Ahead      [][]int `json:"ahead"`      // L(n) to L(n+3), each as multiples of the piles at n
	Recurrence []int   `json:"recurrence"` // c1, c2, c3 with L(n) = c1·L(n-1) + c2·L(n-2) + c3·L(n-3)
	From       int     `json:"from"`       // the least n for which this working proves that
	Root       float64 `json:"root"`       // of x³ = c1·x² + c2·x + c3: the growth per point
}

// LineRecurrence derives the recurrence of the 1×n disk from its transfer matrix.
func LineRecurrence() (LineRecurrenceReply, error) {
	d := line.Derive()
	return LineRecurrenceReply{
		Merged: d.Merged, Matrix: vectorLists(d.Matrix[:]), Piles: vectorLists(d.Piles[:]), Legal: d.Legal[:],
		Ahead: vectorLists(d.Ahead[:]), Recurrence: d.Recurrence[:], From: d.From, Root: d.Root,
	}, nil
}

func vectorLists(vectors []line.Vector) [][]int {
	lists := make([][]int, len(vectors))
	for i := range vectors {
		lists[i] = vectors[i][:]
	}
	return lists
}
