package api

import (
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"time"

	"goatlas/core/internal/count"
)

// MaxParts is the most parts that a count splits into.
const MaxParts = 10_000

// What a stored part begins with. Combine must go on reading every version.
const (
	partFormat  = "goatlas-part"
	partVersion = 1
)

// CountPartRequest asks for one part of a count, of a board or of a graph.
type CountPartRequest struct {
	Surface  string `json:"surface,omitempty"`
	Width    int    `json:"width,omitempty"`
	Height   int    `json:"height,omitempty"`
	Graph    string `json:"graph,omitempty"` // an edge list, if there is no surface
	Method   Method `json:"method,omitempty"`
	ByStones bool   `json:"byStones,omitempty"`
	Memory   Bytes  `json:"memory,omitempty"`  // may refuse the part, but does not change it
	Threads  int    `json:"threads,omitempty"` // does not change the part either
	Part     int    `json:"part"`              // from 1 to parts
	Parts    int    `json:"parts"`
	Plan     string `json:"plan,omitempty"` // from the label of a part counted earlier, to split the count as it was
}

// PartLabel says which part of which count a Part is.
type PartLabel struct {
	Format   string `json:"format"`
	Version  int    `json:"version"`
	Surface  string `json:"surface,omitempty"`
	Width    int    `json:"width,omitempty"`
	Height   int    `json:"height,omitempty"`
	Points   int    `json:"points"`
	Edges    int    `json:"edges,omitempty"` // of a graph, which has no surface
	ByStones bool   `json:"byStones,omitempty"`
	Plan     string `json:"plan"`   // a fingerprint of how the count is split
	Sweeps   int    `json:"sweeps"` // in the whole count; parts past this number have nothing to do
	Part     int    `json:"part"`
	Parts    int    `json:"parts"`
}

// Part is the result of one part of a count. It holds all that Combine needs to know.
type Part struct {
	Label    PartLabel `json:"label"`
	Sums     []PartSum `json:"sums"`
	Checksum string    `json:"checksum"`
	// Warning is for a graph whose text may not say what was meant. It is outside the
	// checksum, so that a release which does not know the key can still combine the part.
	Warning string `json:"warning,omitempty"`
}

// PartSum is what a part's sweeps add up to, exactly or by one modulus.
type PartSum struct {
	Modulus string   `json:"modulus,omitempty"`
	Terms   []string `json:"terms"` // the total, or one for each number of stones; may be negative
}

// LabelPart gives the label that CountPart's result will have, without counting.
// It refuses what CountPart refuses.
func LabelPart(request CountPartRequest) (PartLabel, error) {
	part, _, _, err := planPart(request)
	return part.Label, err
}

// CountPart counts one of the independent parts of a count. onProgress may be nil.
func CountPart(ctx context.Context, request CountPartRequest, onProgress func(Progress)) (Part, error) {
	part, job, plan, err := planPart(request)
	if err != nil {
		return Part{}, err
	}
	return runPart(ctx, part, job, plan, onProgress)
}

func runPart(ctx context.Context, part Part, job count.Job, plan *count.Plan, onProgress func(Progress)) (Part, error) {
	job.Progress = paced(onProgress, time.Now)
	sums, err := plan.CountPart(ctx, part.Label.Part-1, part.Label.Parts, job.Budget)
	if err != nil {
		return Part{}, countRefusal(job, err)
	}
	job.Report(1)

	part.Sums = make([]PartSum, len(sums))
	for i, sum := range sums {
		if sum.Modulus != nil {
			part.Sums[i].Modulus = sum.Modulus.String()
		}
		for _, term := range sum.Terms {
			part.Sums[i].Terms = append(part.Sums[i].Terms, term.String())
		}
	}
	part.Checksum = part.checksum()
	return part, nil
}

// CountPartForecast is to CountPart as Forecast is to Count.
func CountPartForecast(request CountPartRequest) (ForecastReply, error) {
	part, job, plan, err := planPart(request)
	if plan == nil {
		return ForecastReply{}, err
	}
	forecast := count.Forecast{Bytes: plan.Bytes, Seconds: plan.Seconds * plan.Share(request.Part-1, request.Parts), Method: count.Transfer}
	reply, err := forecastReply(forecast, job.Budget, err)
	reply.Warning = part.Warning
	return reply, err
}

// planPart gives the part without its sums. It also returns the plan when the budget refuses it.
func planPart(r CountPartRequest) (Part, count.Job, *count.Plan, error) {
	return planPartBy(r, func(job count.Job) (*count.Plan, error) {
		plan, err := count.Split(job, r.Parts, r.Plan)
		if errors.Is(err, count.ErrUnknownPlan) {
			err = badInput("%.40q is not a plan for this count in %d parts", r.Plan, r.Parts)
		}
		return plan, err
	})
}

func planPartBy(r CountPartRequest, split func(count.Job) (*count.Plan, error)) (part Part, job count.Job, plan *count.Plan, err error) {
	switch {
	case r.Parts > MaxParts:
		return part, job, nil, tooLarge("a count can have at most %d parts", MaxParts)
	case r.Part < 1 || r.Part > r.Parts:
		return part, job, nil, badInput("there is no part %d of %d: parts are numbered from 1 to their number", r.Part, r.Parts)
	case r.Surface != "":
		r.Graph = "" // as CountPartRequest promises
	}
	board, job, err := countJob(CountRequest{
		Surface: r.Surface, Width: r.Width, Height: r.Height, Graph: r.Graph,
		Method: r.Method, ByStones: r.ByStones, Memory: r.Memory, Threads: r.Threads,
	})
	if err != nil {
		return part, job, nil, err
	}
	if plan, err = split(job); err != nil {
		return Part{Warning: board.warning}, job, plan, countRefusal(job, err)
	}
	label := countLabel(board)
	label.Format, label.Version, label.ByStones = partFormat, partVersion, r.ByStones
	label.Plan, label.Sweeps, label.Part, label.Parts = plan.Name(), plan.Sweeps(), r.Part, r.Parts
	return Part{Label: label, Warning: board.warning}, job, plan, nil
}

// checksum is the CRC-32 of the part's values, so the file may be laid out afresh.
func (p *Part) checksum() string {
	l := &p.Label
	text := fmt.Appendf(nil, "%s %d %s %d %d %d %d %t %s %d %d %d",
		l.Format, l.Version, l.Surface, l.Width, l.Height, l.Points, l.Edges, l.ByStones, l.Plan, l.Sweeps, l.Part, l.Parts)
	for _, sum := range p.Sums {
		text = fmt.Appendf(text, " %s %v", sum.Modulus, sum.Terms)
	}
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE(text))
}
