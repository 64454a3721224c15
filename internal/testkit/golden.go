package testkit

import (
	"flag"
	"os"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/diff"
)

var update = flag.Bool("update", false, "rewrite golden files with what the tests produce")

// Golden fails the test with a diff unless got is the text of the file
// testdata/name. Under `go test -update` it writes that file instead, so that
// the change can be read in `git diff`.
func Golden(t testing.TB, name, got string) {
	t.Helper()
	path := filepath.Join("testdata", filepath.FromSlash(name))
	if *update {
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
		return
	}
	want, err := os.ReadFile(path)
	if err != nil {
		t.Fatalf("%v; run the test with -update to write it", err)
	}
	if changes := diff.Diff(path, want, "got", []byte(got)); changes != nil {
		t.Errorf("%s\nIf the change is meant, run the test with -update.", changes)
	}
}
