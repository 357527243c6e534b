package tasks

import (
	"regexp"
	"strings"
	"testing"
)

func named(t *testing.T, name string) Task {
	t.Helper()
	task, err := Named(name)
	if err != nil {
		t.Fatal(err)
	}
	return task
}

func TestEveryTaskStartsBlankAndHasARightExample(t *testing.T) {
	seen := map[string]bool{}
	for _, task := range All() {
		if seen[task.Name] || !regexp.MustCompile(`^[a-z]+\.[a-z]+$`).MatchString(task.Name) {
			t.Errorf("%q is not a name of its own, as lesson.word", task.Name)
		}
		seen[task.Name] = true
		for answer, want := range map[string]Reason{task.Start: Blank, task.Example: Right} {
			if got, err := task.Check(answer); err != nil || got.Reason != want {
				t.Errorf("%s %s: got %+v, %v; want %s", task.Name, answer, got, err, want)
			}
		}
	}
}

func TestMalformedAnswersAreErrors(t *testing.T) {
	for _, task := range All() {
		last := len(task.Example) - 1
		for _, answer := range []string{"?", task.Example + ",", task.Example[:last] + "é", "?" + task.Example[1:], strings.Repeat("1", 1e5)} {
			if got, err := task.Check(answer); err == nil || len(err.Error()) > 200 {
				t.Errorf("%s %.60s: got %+v, %.300v; want a short error", task.Name, answer, got, err)
			}
		}
	}
	for _, c := range []struct{ task, answer, says string }{
		{"liberties.best", "O" + strings.Repeat(".", 24), "'O' cannot be put on point 1"},
		{"loops.capture", strings.Repeat(".", 36), "given stone on point 6"},
		{"rare.mend", strings.ReplaceAll(named(t, "rare.mend").Start, "O", "X"), "given stone"},
		{"rare.mend", strings.ReplaceAll(named(t, "rare.mend").Start, ".", "X"), "cannot be put"},
		{"legal.pick", "010101201010", "0 or 1 for each of 12"},
		{"rows.piles", "1,2", "5 cells"},
		{"rows.piles", "1,2.5,3,4,5", "cell 2"},
		{"rows.piles", "1,2,1234567890,4,5", "cell 3"},
	} {
		if _, err := named(t, c.task).Check(c.answer); err == nil || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%s %s: got %v, want %q", c.task, c.answer, err, c.says)
		}
	}
	if _, err := Named("legal.nothing"); err == nil {
		t.Error("an unknown task was found")
	}
}
