package work

import "testing"

func TestPagePoolReusesPagesAndGivesThemUpForRoom(t *testing.T) {
	pool := PagePool{Ledger: Ledger{Budget: Budget{Memory: 8 * 25}}, PageWords: 10}
	first, _ := pool.Page(10)
	second, _ := pool.Page(10)
	if _, err := pool.Page(10); !OverBudget(err) {
		t.Fatalf("a third page gave %v", err)
	}
	pool.Free(first)
	if again, err := pool.Page(10); err != nil || &again[0] != &first[0] {
		t.Fatalf("the spare page was not reused: %v", err)
	}
	pool.Free(second)
	odd, err := pool.Page(15)
	if err != nil || pool.Spare() != 0 {
		t.Fatalf("a longer page gave %v, and left %d spare", err, pool.Spare())
	}
	pool.Free(odd)
	if err := pool.Take(8 * 15); err != nil || pool.Spare() != 0 {
		t.Errorf("the longer page was not given back: %v, with %d spare", err, pool.Spare())
	}
}
