//go:build unix

// Bench times letopis against Hugo and against git, alternating the two sides, and
// prints the medians and their ratios. Run it from the repository's root, on a
// quiet machine.
package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"sync"

	"github.com/alecthomas/kong"
)

type bench struct {
	Corpus  string   `default:"../shared/bench/corpus" help:"The program that writes the corpus and its Hugo project."`
	Hugo    string   `default:"hugo" help:"The Hugo program."`
	Bundle  string   `default:"../shared/lineage/terraform-docs.bundle" help:"The history of Terraform's documentation."`
	Commits int      `default:"2000" help:"The length of the made-up history; the long one is ten times as long."`
	Pages   int      `default:"1000" help:"The size of the corpus; the large one is ten times as big."`
	Runs    int      `default:"5" help:"How many times each thing is measured."`
	Only    []string `enum:"cold,large,serve,story,manual,blame,history,mentions" default:"cold,large,serve,story,manual,blame,history,mentions" help:"What to measure."`

	WithBips     string `default:"../shared/bips/with-bips" help:"The program that runs a command against bitcoin/bips."`
	WithUpstream string `default:"../shared/upstream/with-upstream" help:"The same for Terraform."`
	Manuals      string `type:"path" help:"A folder that keeps the sites of the real manuals between runs, since fetching them takes minutes."`

	// The benchmark of mentions runs this program again with these.
	MentionsIn string `hidden:""`
	Match      int    `hidden:""`

	dir, letopis string
}

func main() {
	command := kong.Parse(&bench{}, kong.Description("Time letopis against Hugo and git."))
	command.FatalIfErrorf(command.Run())
}

func (b *bench) Run() (err error) {
	switch {
	case b.Match > 0:
		return matchThreads(b.MentionsIn, b.Match)
	case b.MentionsIn != "":
		return prepareMentions(b.MentionsIn)
	case b.Runs < 1:
		return fmt.Errorf("--runs is %d; give 1 or more", b.Runs)
	}
	if b.dir, err = os.MkdirTemp("", "letopis-bench"); err != nil {
		return err
	}
	defer os.RemoveAll(b.dir)
	b.letopis = filepath.Join(b.dir, "letopis")
	if err := run("go", "build", "-o", b.letopis, "./cmd/letopis"); err != nil {
		return err
	}
	corpus := sync.OnceValues(func() (string, error) { return b.corpus(b.Pages) })
	onCorpus := func(part func(corpus string) error) func() error {
		return func() error {
			dir, err := corpus()
			if err != nil {
				return err
			}
			return part(dir)
		}
	}
	for _, part := range []struct {
		name string
		run  func() error
	}{
		{"cold", onCorpus(b.cold)}, {"large", onCorpus(b.large)}, {"story", onCorpus(b.story)}, {"serve", onCorpus(b.serve)},
		{"manual", onCorpus(b.manual)}, {"blame", b.blame}, {"history", b.history}, {"mentions", b.mentions},
	} {
		if slices.Contains(b.Only, part.name) {
			if err := part.run(); err != nil {
				return fmt.Errorf("%s: %w", part.name, err)
			}
		}
	}
	return nil
}

func (b *bench) corpus(pages int) (string, error) {
	dir := filepath.Join(b.dir, strconv.Itoa(pages))
	return dir, run(b.Corpus, "--pages", strconv.Itoa(pages), dir)
}

func (b *bench) cold(corpus string) error {
	return b.compare(fmt.Sprintf("Cold build of %d pages", b.Pages), b.letopisBuild("letopis", corpus), b.hugoBuild(corpus))
}

func (b *bench) large(corpus string) error {
	large, err := b.corpus(10 * b.Pages)
	if err != nil {
		return err
	}
	return b.compare("Ten times the pages",
		b.letopisBuild(fmt.Sprint(b.Pages, " pages"), corpus), b.letopisBuild(fmt.Sprint(10*b.Pages, " pages"), large))
}

func (b *bench) story(corpus string) error {
	dir := filepath.Join(b.dir, "story")
	if err := writeLongStory(dir); err != nil {
		return err
	}
	return b.compare(fmt.Sprintf("A story of %d quotes over %d comments", storyQuotes, storyComments),
		b.letopisBuild("the story", dir), b.letopisBuild(fmt.Sprint(b.Pages, " pages"), corpus))
}
