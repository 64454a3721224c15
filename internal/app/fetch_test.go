package app

import (
	"fmt"
	"testing"

	"letopis/internal/refresh"
	"letopis/internal/testkit"
)

func TestEraseTakesOnlyAComment(t *testing.T) {
	for reference, want := range map[string]string{"nonsense": "nonsense", "example/kettle#48": "is a whole thread"} {
		_, _, problems := Erase(t.Context(), reference, refresh.Options{Site: t.TempDir()})
		testkit.MustSay(t, fmt.Sprint(problems), want)
	}
}
