//go:build !wasm

package main

import (
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

func TestTheCommandsInTheDocsWriteTheirSequences(t *testing.T) {
	page, err := os.ReadFile("../../../docs/sequences.md")
	if err != nil {
		t.Fatal(err)
	}
	commands, rows := regexp.MustCompile("`goatlas (\\w+) SURFACE 1\\.\\.\\d+ (.*)`"), regexp.MustCompile("(?m)^\\| `(.+)` \\| (.+) \\|$")
	checked := 0
	for section := range strings.SplitSeq(string(page), "\n## ") {
		command := commands.FindStringSubmatch(section)
		for _, row := range rows.FindAllStringSubmatch(section, -1) {
			surface, first, last := row[1], 1, 4
			if surface == "double-torus" {
				first = 3
			}
			want := ""
			for i, term := range strings.Split(row[2], ", ")[:last-first+1] {
				want += fmt.Sprintf("%d %s\n", first+i, term)
			}
			line := fmt.Sprintf("%s %s %d..%d %s", command[1], surface, first, last, command[2])
			if got, err := exec.Command("goatlas", strings.Fields(line)...).Output(); err != nil || string(got) != want {
				t.Errorf("goatlas %s: got %q, %v; want %q", line, got, err, want)
			}
			checked++
		}
	}
	if checked != 5*8-3 { // three of the disk's are published
		t.Errorf("found %d sequences", checked)
	}
}
