package count

import (
	"errors"

	"goatlas/core/internal/count/transfer"
	"goatlas/core/internal/surface"
	"goatlas/core/internal/work"
)

// ErrPartsNeedTransfer refuses to split a count by any other method.
var ErrPartsNeedTransfer = errors.New("only the transfer method counts in parts")

// Join turns the sums of all a board's parts into its count.
func Join(sums []transfer.Sum, points int, byStones bool) (Result, error) {
	terms, err := transfer.Join(sums, points)
	result := Job{ByStones: byStones}.result(terms)
	result.Method = Transfer
	return result, err
}

const (
	// workerSeconds is what starting a worker and planning again adds to a part.
	workerSeconds = 0.3
	// leastSpeedUp is how many times faster a split count must be. Splitting has a price: it
	// takes more memory and keeps other jobs waiting.
	leastSpeedUp = 1.25
)

// PredictShared forecasts a job that may be split among workers, such as a browser's. Each
// worker has one core and an equal share of the memory budget.
func PredictShared(job Job, workers int) (Forecast, error) {
	job.Threads = 1
	if job.Symmetry { // only the plain count is shared
		forecast, _, err := withClasses(job, func(plain Job) (Forecast, error) { return PredictShared(plain, workers) })
		return forecast, err
	}
	alone, err := Predict(job)
	if err != nil || alone.Method != Transfer {
		return alone, err
	}
	// By stones, a torus, a Klein bottle or a graph may pass its forecast, and one part out of memory would fail
	// the whole count.
	if job.ByStones && (job.Surface == nil || job.Surface.Kind == surface.Torus || job.Surface.Kind == surface.Klein) {
		job.Memory -= job.Memory / 5
	}
	for parts := workers; parts > 1 && alone.Seconds/leastSpeedUp > workerSeconds+alone.Seconds/float64(parts); parts /= 2 {
		plan, err := Split(job.sharedBy(parts), parts, "")
		if work.OverBudget(err) {
			continue
		}
		if seconds := workerSeconds + plan.PartSeconds(parts); seconds < alone.Seconds/leastSpeedUp {
			shared := Forecast{Bytes: float64(parts) * plan.Bytes, Seconds: seconds, Method: Transfer, Parts: parts}
			return inTeam(job, workers, inPieces(job, shared, alone)), nil
		}
		break
	}
	return inTeam(job, workers, inPieces(job, alone, alone)), nil
}

const (
	pieceSeconds = 10 // about what an interruption may cost each worker
	mostPieces   = 2000
	mostLoss     = 1.2 // the pieces' work over the whole count's; moduli, which repeat the sweep, cost more
	mostUneven   = 1.5 // the longest piece over the average one, since progress counts them alike
)

// inPieces cuts a long shared count into more parts than it has workers, if that adds little work.
func inPieces(job Job, shared, alone Forecast) Forecast {
	workers := max(shared.Parts, 1)
	pieces := int(min(alone.Seconds/pieceSeconds, mostPieces))
	if pieces <= workers {
		return shared
	}
	job = job.sharedBy(workers)
	plan, err := Split(job, pieces, "")
	if err != nil {
		return shared
	}
	pieces = min(pieces, plan.Sweeps(), int(mostUneven/plan.Share(0, pieces)))
	for pieces > workers && plan.AllSeconds(pieces) > mostLoss*alone.Seconds { // each piece plans afresh
		pieces = pieces * 9 / 10
	}
	if pieces -= pieces % workers; pieces <= workers { // so that no worker idles through the last round
		return shared
	}
	// The plan depends on the number of parts.
	if plan, err = Split(job, pieces, ""); err != nil || plan.AllSeconds(pieces) > mostLoss*alone.Seconds {
		return shared
	}
	shared.Pieces, shared.Bytes = pieces, float64(workers)*plan.Bytes
	shared.Seconds = workerSeconds*float64(pieces/workers) + max(plan.AllSeconds(pieces)/float64(workers), plan.PartSeconds(pieces))
	return shared
}

// sharedBy gives the job one worker's share of the memory.
func (job Job) sharedBy(workers int) Job {
	job.Memory /= int64(workers)
	return job
}
