package refresh_test

import (
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"letopis/internal/history/archive"
	"letopis/internal/testkit"
	"letopis/internal/testkit/desk"
	"letopis/internal/testkit/fakehub"
)

var rewriteSample = flag.Bool("rewrite-sample", false, "replace "+archive.SampleDir+" with what fetch makes of testdata/sample.yaml")

// The sample's archive is what two real fetches make of its made-up sources:
// one before the edit and the deletion that it shows, and one after.
func TestSampleArchiveIsWhatFetchMakes(t *testing.T) {
	root, world := testkit.Root(t), fakehub.Load(t, "testdata/sample.yaml")
	world = world.With(fakehub.Load(t, "testdata/sample-manual.yaml"))
	d := desk.New(t, world.Before())
	d.Forge.Link(world.Threads)
	for _, name := range []string{
		"content/stories/usually.ru.md", "content/stories/usually.en.md",
		"content/manuals/kettle.ru.md", "content/manuals/kettle.en.md",
	} {
		text, err := os.ReadFile(filepath.Join(root, name))
		if err != nil {
			t.Fatal(err)
		}
		d.Write(name, regexp.MustCompile(`(?m)^frozen:.*\n`).ReplaceAllString(string(text), ""))
	}
	d.Options.Today = world.Checked[0]
	d.Fetch()
	d.Hub.Change(func(w *fakehub.World) { *w = world })
	d.Options.Today = world.Checked[1]
	d.Fetch()

	made := d.Archive()
	for name, text := range made {
		if strings.Contains(text, "github.com") {
			t.Errorf("%s links to a real site", name)
		}
	}
	sample := filepath.Join(root, archive.SampleDir)
	if *rewriteSample {
		os.RemoveAll(sample)
		for name, text := range made {
			desk.WriteUnder(t, sample, name, text)
		}
	}
	if diff := cmp.Diff(desk.FilesUnder(t, sample), made); diff != "" {
		t.Errorf("the committed sample differs; run `go test ./internal/refresh -run SampleArchive -rewrite-sample`\n%s", diff)
	}
}

// In YAML, " #12" starts a comment unless the text is quoted.
func TestTheSamplesCommentsAreNotCutAtANumberSign(t *testing.T) {
	for _, name := range []string{"testdata/sample.yaml", "testdata/sample-manual.yaml"} {
		text, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		if cut := regexp.MustCompile(`(?m)^ *(body|earlier|title|message): [^"'|].* #.*`).Find(text); cut != nil {
			t.Errorf("in %s, this needs quotes: %s", name, cut)
		}
	}
}
