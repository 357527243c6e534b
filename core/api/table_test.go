package api

import (
	"strings"
	"testing"
)

func TestTable(t *testing.T) {
	counted := func(width, height int, legal string) TableRow {
		return TableRow{Surface: "disk", Width: width, Height: height, Legal: legal}
	}
	best := func(side, liberties int, proven bool) TableRow {
		return TableRow{Surface: "torus", Width: side, Height: side, Liberties: &liberties, Proven: &proven}
	}
	one, wide, tall, square := counted(1, 1, "1"), counted(2, 1, "5"), counted(1, 2, "5"), counted(2, 2, "57")
	classes, credited := square, one
	classes.Classes, classes.ClassesWithSwap, credited.Source = "13", "8", `=A, "B"`
	for _, c := range []struct {
		request TableRequest
		want    string // the text, or after a ! words of the refusal
	}{
		{TableRequest{[]TableRow{credited, classes}, CSV, ""}, "surface,width,height,legal,classes,classesWithSwap,source\ndisk,1,1,1,,,\"'=A, \"\"B\"\"\"\ndisk,2,2,57,13,8,\n"},
		{TableRequest{[]TableRow{tall, square}, BFile, ""}, "1 5\n2 57\n"},
		{TableRequest{[]TableRow{wide, square}, BFile, ""}, "1 5\n2 57\n"},
		{TableRequest{[]TableRow{one, square}, BFile, ""}, "1 1\n2 57\n"},
		{TableRequest{[]TableRow{classes}, BFile, ""}, "2 13\n"},
		{TableRequest{[]TableRow{classes}, BFile, "classesWithSwap"}, "2 8\n"},
		{TableRequest{[]TableRow{{Legal: "19"}, {Legal: "15"}}, BFile, ""}, "1 19\n2 15\n"},
		{TableRequest{[]TableRow{best(1, 0, true)}, BFile, ""}, "1 0\n"},
		{TableRequest{[]TableRow{square, one, wide}, Grid, ""}, "height \\ width\t1\t2\n1\t1\t5\n2\t\t57\n"},
		{TableRequest{[]TableRow{best(9, 54, false)}, Grid, ""}, "height \\ width\t9\n9\t\n"},
		{TableRequest{[]TableRow{best(8, 41, true), best(9, 54, false)}, BFile, ""}, "!9×9 are not proven"},
		{TableRequest{[]TableRow{one, counted(3, 3, "12675")}, BFile, ""}, "!3×3 follows 1×1"},
		{TableRequest{[]TableRow{one, tall, square}, BFile, ""}, "!2×2 follows 1×2"},
		{TableRequest{[]TableRow{one, classes}, BFile, ""}, "!1×1 has no whole number"},
		{TableRequest{[]TableRow{one}, BFile, "classes"}, "!no column"},
		{TableRequest{[]TableRow{one}, "xls", ""}, "!unknown format"},
	} {
		got, err := Table(c.request)
		if words, refused := strings.CutPrefix(c.want, "!"); refused != (err != nil) || refused && !strings.Contains(err.Error(), words) || !refused && got.Text != c.want {
			t.Errorf("got %q and %v, want %q", got.Text, err, c.want)
		}
	}
}
