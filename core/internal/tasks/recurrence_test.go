package tasks

import (
	"reflect"
	"testing"
)

func TestRecurrenceVerdicts(t *testing.T) {
	for _, c := range []struct {
		task, answer string
		want         Verdict
	}{
		{"recurrence.matrix", "1,1,1,2,1,0,0,1,1", Verdict{Reason: Right}},
		{"recurrence.matrix", "1,2,0,1,1,1,1,0,1", Verdict{Reason: WrongNumber, Faults: []int{1, 2, 3, 5, 6, 7}}}, // transposed
		{"recurrence.mix", "3,-1,1", Verdict{Reason: Right}},
		{"recurrence.mix", "3,1,1", Verdict{Reason: OtherWaiting, Found: 13, Wanted: 11, Faults: []int{0, 1}}},
		{"recurrence.mix", "3,-1,0", Verdict{Reason: OtherSafe, Found: 16, Wanted: 17, Faults: []int{0, 1, 2}}},
		{"recurrence.mix", "2,3,-1", Verdict{Reason: OtherEmpty, Found: 22, Wanted: 19, Faults: []int{0, 1, 2}}},
		{"recurrence.terms", "867,2401,6649", Verdict{Reason: Right}},
		{"recurrence.terms", "867,2400,6649", Verdict{Reason: WrongNumber, Faults: []int{1}}},
	} {
		if got, err := named(t, c.task).Check(c.answer); err != nil || !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s %s: got %+v, %v; want %+v", c.task, c.answer, got, err, c.want)
		}
	}
}
