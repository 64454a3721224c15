package explainer_test

import (
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"letopis/internal/guide/explainer"
	"letopis/internal/page"
	"letopis/internal/testkit"
)

// shipped returns the ladder of the explainer on variables, in each language.
func shipped(t *testing.T) []*explainer.Ladder {
	t.Helper()
	content, problems := new(page.Loader).Load(os.DirFS(testkit.Root(t)), []string{"ru", "en"})
	var ladders []*explainer.Ladder
	for _, p := range content.Pages {
		if p.Key == "explainers/variables" {
			found, _ := explainer.Build(p)
			ladders = append(ladders, found.Ladders...)
		}
	}
	if len(ladders) != 2 {
		t.Fatalf("found %d ladders: %v", len(ladders), problems)
	}
	return ladders
}

// states returns what the player shows, and enough of what the sandbox can show
// to settle the rest: every source alone and every pair, as written and swapped.
func states(ladder *explainer.Ladder) map[string][]*explainer.Source {
	found := map[string][]*explainer.Source{}
	add := func(sources ...*explainer.Source) {
		var labels []string
		for _, s := range sources {
			labels = append(labels, s.Label)
		}
		found[strings.Join(labels, ",")] = sources
	}
	var swapped []*explainer.Source
	for _, rung := range ladder.Rungs {
		add(rung.InForce()...)
		if swapped = append(swapped, rung.Sources...); rung.Swappable {
			slices.Reverse(swapped[len(swapped)-len(rung.Sources):])
		}
	}
	for _, order := range [][]*explainer.Source{ladder.Sources(), swapped} {
		add(order...)
		for i, weaker := range order {
			add(weaker)
			for _, stronger := range order[i+1:] {
				add(weaker, stronger)
			}
		}
	}
	return found
}

var defaultLine = regexp.MustCompile(`(?m)^ *default *=.*\n`)

// run does in an empty folder what the sources say, then runs command with tool
// in the place of terraform.
func run(t *testing.T, tool string, ladder *explainer.Ladder, sources []*explainer.Source, command string) (string, error) {
	t.Helper()
	// With the lowest rung off, the variable is still declared.
	declaration := ladder.Sources()[0].Code
	files := map[string]string{declaration.File: defaultLine.ReplaceAllString(declaration.Text, ""), "empty.tfrc": ""}
	script := `terraform() { "$TOOL" "$@"; }` + "\n"
	for _, s := range sources {
		if s.Code.File != "" {
			files[s.Code.File] = s.Code.Text
		} else if s.Flag == "" {
			script += s.Code.Text
		}
	}
	shell := exec.Command(testkit.Program(t, "sh"), "-c", script+command)
	shell.Dir = t.TempDir()
	shell.Env = []string{"TOOL=" + tool, "HOME=" + shell.Dir, "CHECKPOINT_DISABLE=1", "TF_CLI_CONFIG_FILE=empty.tfrc"}
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(shell.Dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	out, err := shell.CombinedOutput()
	return strings.TrimSpace(string(out)), err
}

func TestTheRealToolsAgreeWithTheShippedLadder(t *testing.T) {
	ladder := shipped(t)[0]
	all := states(ladder)
	for _, name := range []string{"terraform", "tofu"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			tool := testkit.Program(t, name)
			for _, labels := range slices.Sorted(maps.Keys(all)) {
				shown := ladder.Resolve(all[labels])
				if got, err := run(t, tool, ladder, all[labels], strings.Join(shown.Command, " ")); err != nil ||
					got != strconv.Quote(shown.Winner.Value) {
					t.Errorf("with %s, the page shows %s, but %q prints %s (%v)", labels, shown.Winner.Value,
						shown.Command, got, err)
				}
			}
			t.Logf("%d states", len(all))
			if got, err := run(t, tool, ladder, nil, "terraform plan -input=false"); err == nil ||
				!strings.Contains(got, "No value for required variable") {
				t.Errorf("with every source off: %s (%v)", got, err)
			}
		})
	}
}

// What the tools confirm of one language then holds for the other, and no two
// sources can be mistaken for each other.
func TestTheShippedLaddersAreAlikeAndTheirValuesDistinct(t *testing.T) {
	var texts []string
	for _, ladder := range shipped(t) {
		text, values := ladder.Command, map[string]bool{}
		for _, rung := range ladder.Rungs {
			text += "\n" + strconv.FormatBool(rung.Swappable)
			for _, s := range rung.Sources {
				text += strings.Join([]string{"", s.Label, s.Value, s.Flag, s.Code.File, s.Code.Text}, " ")
				values[s.Value] = true
			}
		}
		if texts = append(texts, text); len(values) != len(ladder.Sources()) {
			t.Error("two sources set the same value")
		}
	}
	if texts[0] != texts[1] {
		t.Errorf("the ladders differ:\n%s\n\n%s", texts[0], texts[1])
	}
}
