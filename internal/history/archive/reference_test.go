package archive

import (
	"errors"
	"io/fs"
	"testing"
)

var references = map[string]string{
	"example/kettle#48":                                                  "example/kettle#48",
	"Example/Kettle.js#48":                                               "example/kettle.js#48",
	"example/.github#48#issuecomment-7":                                  "example/.github#48#issuecomment-7",
	"example/kettle#48#opening":                                          "example/kettle#48#opening",
	"https://github.com/example/kettle/issues/48/":                       "example/kettle#48",
	"http://www.GitHub.com/example/kettle/issues/48?x=1#issuecomment-7":  "example/kettle#48#issuecomment-7",
	"https://github.com/example/kettle/issues/48#issuecomment-7?email=1": "example/kettle#48#issuecomment-7",
	"github.com/example/kettle/issues/48#issue-123":                      "example/kettle#48#opening",
	"https://github.com/example/kettle/issues/48#event-5":                "example/kettle#48",
	"https://github.com/example/kettle/pull/51/files":                    "example/kettle#51",
	"https://github.com/example/kettle/pull/51/files#diff-0aR3":          "example/kettle#51",
	"https://github.com/example/kettle/pull/51/files/0a1b#r8":            "example/kettle#51#discussion_r8",
	"https://github.com/example/kettle/pull/51#discussion_r8":            "example/kettle#51#discussion_r8",
	"https://github.com/example/kettle/pull/51#pullrequestreview-9":      "example/kettle#51#pullrequestreview-9",

	"https://github.com/example/kettle/discussions/48":       "elsewhere",
	"https://github.com.forge.example/example/kettle/pull/1": "elsewhere",
	"https://github.com@forge.example/example/kettle/pull/1": "elsewhere",

	"":                                "error",
	"kettle#48":                       "error",
	"example/kettle":                  "error",
	"example/kettle#0":                "error",
	"example/kettle#99999999999":      "error",
	"example/..#48":                   "error",
	"../kettle#48":                    "error",
	"-x/kettle#48":                    "error",
	"example/kettle#48#issuecoment-7": "error",
	"javascript:alert(1)":             "error",
}

func TestParseReference(t *testing.T) {
	for written, want := range references {
		ref, err := ParseReference(written)
		got := ref.String()
		if errors.Is(err, ErrOtherURL) {
			got = "elsewhere"
		} else if err != nil {
			got = "error"
		}
		if got != want {
			t.Errorf("ParseReference(%q) = %s (%v), want %s", written, got, err, want)
		}
	}
}

func FuzzParseReference(f *testing.F) {
	for written := range references {
		f.Add(written)
	}
	f.Fuzz(func(t *testing.T, written string) {
		ref, err := ParseReference(written)
		if err != nil {
			return
		}
		if again, err := ParseReference(ref.String()); err != nil || again != ref {
			t.Errorf("%q gives %v, which gives %v, %v", written, ref, again, err)
		}
		if again, err := ParseReference(ref.URL()); err != nil || again.Thread != ref.Thread {
			t.Errorf("%q has the address %s, which gives %v, %v", written, ref.URL(), again, err)
		}
		if !fs.ValidPath(ref.Thread.file()) {
			t.Errorf("%q would be stored at %q", written, ref.Thread.file())
		}
	})
}
