package main

import (
	"fmt"
	"math"

	"goatlas/core/api"
)

// longSeconds is the longest job that runs without a word.
const longSeconds = 60

// announcer follows a job's progress, and says what it should take if that is over a minute.
// A forecast plans the job a second time. So it waits for a first glimpse of the pace, and a job
// that is refused or plainly short never pays for one. After that it makes one correction at most.
func announcer(say func(string), forecast func() (api.ForecastReply, error)) func(api.Progress) {
	const (
		glimpseSeconds = 0.2 // from the first report, which comes after the planning
		shortSeconds   = 5   // so far below a minute that a glimpse can tell
	)
	start, decided := math.Inf(1), false
	expected := 0.0 // the forecast, for as long as it may be corrected
	return func(progress api.Progress) {
		start = min(start, progress.Seconds)
		spent := progress.Seconds - start
		switch {
		case expected > 0 && isWellOff(expected, progress):
			expected = 0
			say(fmt.Sprintf("at its pace so far, the rest should take %s", roughTime(progress.SecondsLeft)))
		case !decided && spent >= glimpseSeconds:
			decided = true
			if progress.Fraction == 1 || spent < progress.Fraction*shortSeconds {
				return
			}
			job, err := forecast()
			if err != nil {
				return
			}
			if expected = job.Seconds; expected > longSeconds {
				say(fmt.Sprintf("this should take %s, and %s of memory", roughTime(job.Seconds), roughMemory(job.Bytes)))
			}
		}
	}
}

// isWellOff tells whether a job's pace has put its forecast out by more than a factor of two,
// while enough is left for that to matter.
func isWellOff(expected float64, progress api.Progress) bool {
	const leastSeconds = 10
	// The first steps of a job are not typical of it.
	settled := progress.Seconds >= leastSeconds && (progress.Fraction >= 0.1 || progress.Seconds >= expected/5)
	matters := progress.SecondsLeft > longSeconds || expected > longSeconds && progress.SecondsLeft >= leastSeconds
	total := progress.Seconds + progress.SecondsLeft
	return settled && matters && (total > 2*expected || total < expected/2)
}
