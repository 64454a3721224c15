package main

import (
	"strings"
	"testing"

	"letopis/internal/history/archive"
)

func TestJSONHasNoControlCharacters(t *testing.T) {
	var out strings.Builder
	err := printJSON(&out, archive.Revision{Author: "A\u202enn", Text: "one\x1b[2J\n<two>"})
	if got := out.String(); err != nil || !strings.Contains(got, `"Ann"`) || !strings.Contains(got, `"one[2J\n<two>"`) {
		t.Errorf("got %+q, %v", got, err)
	}
}
