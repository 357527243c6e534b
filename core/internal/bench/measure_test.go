//go:build unix

package main

import "testing"

func TestSerialShare(t *testing.T) {
	// 2 s on one core, and then 6 s of work shared by all.
	for cores, wall := range map[int]float64{2: 5, 3: 4, 6: 3} {
		if got := serialShare(wall, 8, cores); got != 0.25 {
			t.Errorf("on %d cores got %v", cores, got)
		}
	}
}
