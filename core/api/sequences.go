package api

import (
	"slices"

	"goatlas/core/internal/graphfile"
	"goatlas/core/internal/oeis"
)

// Quantity is what the terms of a sequence count.
type Quantity string

const (
	OfLegal       Quantity = "legal"       // legal positions
	OfFewestLegal Quantity = "fewestLegal" // the fewest of them on any connected graph of so many points
	OfLiberties   Quantity = "liberties"   // the most liberties of one group
	OfDomination  Quantity = "domination"  // the connected domination number: points less the most liberties
	OfBestGroups  Quantity = "bestGroups"  // how many best groups there are
)

// Sequence is an entry of the OEIS that a result belongs to.
type Sequence struct {
	ID        string   `json:"id"` // the A-number
	URL       string   `json:"url"`
	Title     string   `json:"title"`
	Quantity  Quantity `json:"quantity"`
	Index     []int    `json:"index"`     // of the board's term: n, or m and n in an array. Empty for all the heights of a width
	Published bool     `json:"published"` // whether the entry lists this term; with no index, whether it gives the recurrence
}

// SequencesRequest names a board.
type SequencesRequest struct {
	Surface string `json:"surface,omitempty" only:"surface"`
	Width   int    `json:"width,omitempty" only:"surface"`
	Height  int    `json:"height,omitempty" only:"surface"`
	Graph   string `json:"graph,omitempty" only:"graph"` // in place of a surface and size; it may hold several graphs
}

// SequencesReply lists entries for every quantity. Those that list the board's term come first, and among equals the more particular.
type SequencesReply struct {
	OEIS []Sequence `json:"oeis"`
}

// Sequences names the entries of the OEIS that a board's results belong to. It counts nothing.
func Sequences(request SequencesRequest) (SequencesReply, error) {
	if several, _ := resolveRange(RangeRequest{Surface: request.Surface, Graph: request.Graph}); len(several.Graphs) > 1 {
		return sequencesOfGraphs(several.Graphs)
	}
	board, err := resolveBoard(request.Surface, request.Width, request.Height, request.Graph)
	if err != nil {
		return SequencesReply{}, err
	}
	return SequencesReply{append([]Sequence{}, sequencesOf(board.shapes(), OfLegal, OfLiberties, OfDomination, OfBestGroups)...)}, nil
}

// sequencesOfGraphs names the entry for the fewest legal positions, if the graphs are connected and
// of one size. Whether they are all such graphs, only their maker knows.
func sequencesOfGraphs(graphs []graphfile.Piece) (SequencesReply, error) {
	points := graphs[0].Points
	for _, piece := range graphs {
		board, err := resolveBoard("", 0, 0, piece.Text())
		if err != nil || piece.Points != points || !oeis.IsConnected(board.graph) {
			return SequencesReply{[]Sequence{}}, err
		}
	}
	return SequencesReply{sequencesOf([]oeis.Shape{{Family: oeis.AllConnected, Short: points, Long: points}}, OfFewestLegal)}, nil
}

func (b resolvedBoard) shapes() []oeis.Shape {
	if s := b.surface; s != nil {
		return oeis.OfSurface(s.Kind, s.Width, s.Height)
	}
	return oeis.OfGraph(b.graph)
}

// sequencesOf lists the entries for some quantities of a board, or returns nil.
func sequencesOf(shapes []oeis.Shape, quantities ...Quantity) (found []Sequence) {
	for _, term := range oeis.Terms(shapes) {
		if slices.Contains(quantities, Quantity(term.Quantity)) {
			found = append(found, newSequence(term.Entry, term.Index, term.Published()))
		}
	}
	return found
}

func newSequence(entry oeis.Entry, index []int, published bool) Sequence {
	return Sequence{entry.ID, entry.URL(), entry.Title, Quantity(entry.Quantity), index, published}
}
