package textfile

import (
	"os"
	"testing"
)

func TestReplaceLeavesNoStagedFile(t *testing.T) {
	root, err := os.OpenRoot(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	defer root.Close()
	for _, c := range []struct {
		name, data string
		fails      bool
	}{{"a/b", "old", false}, {"a/b", "new", false}, {"a", "over a folder", true}} {
		if err := Replace(root, c.name, "staged", []byte(c.data)); (err != nil) != c.fails {
			t.Errorf("writing %q gives %v", c.data, err)
		}
		if _, err := root.Stat("staged"); err == nil {
			t.Errorf("writing %q leaves the staged file", c.data)
		}
	}
	if got, err := root.ReadFile("a/b"); string(got) != "new" {
		t.Errorf("the file holds %q (%v), want the last that was written", got, err)
	}
}
