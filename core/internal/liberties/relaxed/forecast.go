package relaxed

import "math"

const (
	// secondsPerEntry is the time to take one entry of a row's table through one point, on one
	// 2.6 GHz core.
	secondsPerEntry = 0.5e-9
	// wholeShare is Whole's share of the forecast and of the progress. Its share of the time is
	// all, if it proves a known group the best, and about half if a search must follow.
	wholeShare = 0.75
)

// Seconds is the time, on one native core, of Whole and of any search after it.
func Seconds(width, height int) float64 {
	entries := countRowStates(leftColumns(width)) * countRowStates(width/2)
	return float64(width*height) * entries * secondsPerEntry / wholeShare
}

// Bytes is the most memory that the bounds take, for a search that keeps at most so many
// frontiers.
func Bytes(width, height, frontiers, cores int) float64 {
	left := leftColumns(width)
	near, far := countRowStates(left), countRowStates(width-left)+lanes
	halfway := 4 * far * (countRowStates(left-1) + lanes)
	rows := float64(height/stride(height) + stride(height))
	current := float64(left+1) * nearStates(width) * (min(float64(frontiers), far) + lanes)
	scratch := float64(2*cores*lanes) * nearStates(width)
	return rows*near*far + halfway + current + scratch + listBytes(width)
}

// nearStates is an upper bound on the length of a list of near states.
func nearStates(width int) float64 {
	return max(2*countRowStates(leftColumns(width)), 5*countRowStates(width/2))
}

// listBytes is an upper bound on the memory of both halves' states and moves.
func listBytes(width int) float64 { return 16 * float64(width+4) * nearStates(width) }

// progress is the fraction done after so many half rows. Whole takes two for each row, and a
// search about as many again.
func progress(solved, height int) float64 {
	passes := float64(solved) / float64(2*height)
	return min(wholeShare*passes, wholeShare+(1-wholeShare)*(passes-1))
}

// stairEntries is about the size of the largest table of Stairs.
func stairEntries(width int) float64 { return 4 * countRowStates(width) }

// StairSeconds is the time that Stairs takes on one native core.
func StairSeconds(width, height int) float64 {
	return stairTables(width*height) * stairEntries(width) * secondsPerEntry
}

// StairBytes is about the most memory that Stairs takes.
func StairBytes(width, height int) float64 {
	return (math.Log2(float64(width*height)) + 3) * stairEntries(width)
}
