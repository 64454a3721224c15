package browsertest

import (
	"flag"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"letopis/internal/app"
	"letopis/internal/history/archive"
	"letopis/internal/history/moment"
	"letopis/internal/manual"
	"letopis/internal/site"
	"letopis/internal/testkit/desk"
	"letopis/internal/testkit/fakehub"
	"letopis/internal/testkit/gittest"
	"letopis/internal/text/redact"
)

var (
	manualSite  = flag.String("manual-site", "", "the folder of a site that publishes a fetched manual, to hold against diff")
	manualClone = flag.String("manual-clone", "", "a clone of that manual's repository")
	manualPairs = flag.Int("manual-pairs", 100, "how many pairs of its moments to compare")
)

// readChanges spells each marked block of a comparison as its change, its old words and its new ones.
const readChanges = `[...document.querySelectorAll(".past [data-change]:not([data-change=moved])")].map((block) => {
	const side = (without) => [...block.querySelectorAll(":scope > :is(.words, th, td:not(.beside))")].map((part) => {
		const copy = part.cloneNode(true);
		for (const other of copy.querySelectorAll(without)) other.remove();
		return copy.textContent;
	}).join("|");
	const { change } = block.dataset;
	return [change === "born" ? "added" : change, change === "born" ? "" : side("ins"), "→", change === "removed" ? "" : side("del")].join(" ");
})`

func singleSpaced(texts []string) []string {
	spaced := make([]string, len(texts))
	for i, text := range texts {
		spaced[i] = strings.Join(strings.Fields(text), " ")
	}
	return spaced
}

// pairsOnAPage is how many comparisons share one loading of a page, which is the slow part.
const pairsOnAPage = 5

// goTo shows a comparison as the browser's back button would. A step through the plain page tells when it is drawn.
func (b *tab) goTo(query string) {
	b.t.Helper()
	for i, address := range []string{"./", query} {
		eval[bool](b, fmt.Sprintf(`history.replaceState(null, "", %q), dispatchEvent(new PopStateEvent("popstate"))`, address))
		b.until(fmt.Sprintf(`document.querySelectorAll(".past").length === %d`, i))
	}
}

// holdAgainstDiff opens random pages of a site's first manual at random moments. It returns the changes that it saw, by kind.
func holdAgainstDiff(t *testing.T, r *rand.Rand, files fs.FS, clone string, pairs int) map[archive.Change]int {
	planned, problems := new(site.Builder).Plan(files, site.Options{})
	front := slices.IndexFunc(planned.Entries, func(e *site.Entry) bool { return e.Book != nil })
	if problems.Failed() || front < 0 {
		t.Fatalf("the site publishes no manual: %v", problems)
	}
	book, base, b := planned.Entries[front].Book, serve(t, files), newTab(t)
	seen, edited := map[archive.Change]int{}, 0
	var p *manual.Page
	var names []string
	for i := range pairs {
		if i%pairsOnAPage == 0 {
			p, names = randomPage(t, r, book.Manual)
			b.visit(base + book.Front.Lang + "/" + book.Front.Route + p.Route)
		}
		r.Shuffle(len(names), func(i, j int) { names[i], names[j] = names[j], names[i] })
		from, to := names[0], names[1]
		revision := strings.NewReplacer(archive.Now, book.Tip).Replace
		diffed, err := app.Diff(t.Context(), app.DiffOptions{
			RepoOptions: app.RepoOptions{Repo: clone}, Path: p.Path, From: revision(from), To: revision(to),
		})
		if err != nil {
			t.Fatal(err)
		}
		var want []string
		for _, c := range diffed.Changes {
			want = append(want, fmt.Sprint(c.Change, " ", redact.Documentation(c.Before), " → ", redact.Documentation(c.After)))
			seen[c.Change]++
		}
		b.goTo("?from=" + from + "&to=" + to)
		if diff := cmp.Diff(singleSpaced(want), singleSpaced(eval[[]string](b, readChanges))); diff != "" {
			t.Errorf("%s %s %s (-diff +page)\n%s", p.Path, from, to, diff)
		}
		edited += min(len(want), 1)
	}
	t.Logf("%d of %d comparisons had a change: %v", edited, pairs, seen)
	return seen
}

// randomPage picks a page that has had several states. Its moments are all the releases, or the days around its changes.
func randomPage(t *testing.T, r *rand.Rand, m *manual.Manual) (*manual.Page, []string) {
	for {
		p := m.Pages[r.IntN(len(m.Pages))]
		stored, err := p.Stored()
		if err != nil {
			t.Fatal(err)
		}
		// A page that came and went between two releases has states, but nothing to compare.
		if len(stored.Moments.States) < 2 || len(moment.Page{Manual: m.Manual, Moments: stored.Moments}.Steps()) == 0 {
			continue
		}
		names := []string{archive.Now}
		for _, release := range m.Releases {
			names = append(names, release.Name)
		}
		if len(m.Releases) == 0 {
			for _, state := range stored.Moments.States[1:] {
				names = append(names, state.Since, moment.Before(m.Manual, state.Since))
			}
		}
		return p, names
	}
}

// An author makes up the history of a manual. Its pages are lists of blocks, by path.
type author struct {
	*rand.Rand
	history *gittest.History
	pages   map[string][]string
	paths   []string
	// ever holds each path that has had a page.
	ever []string
}

func (w *author) words(n int) string {
	words := make([]string, n)
	for i := range words {
		words[i] = fmt.Sprintf([]string{"kettle%d", "чайник%d", "boil%d", "`steam%d`"}[w.IntN(4)], w.IntN(900))
	}
	return strings.Join(words, " ")
}

func (w *author) block() string {
	switch w.IntN(8) {
	case 0:
		return "## " + w.words(4)
	case 1:
		return "- " + w.words(10)
	case 2:
		return fmt.Sprintf("```hcl\nname = \"%s\"\n\nnote = \"%s\" # a < b & 🫖\n```", w.words(5), w.words(6))
	case 3:
		return fmt.Sprintf("| %s | %s |\n| - | - |\n| %s | %s |", w.words(3), w.words(3), w.words(4), w.words(6))
	}
	return w.words(12) + ". " + w.words(12) + "."
}

// edit rewords, adds, removes, moves or splits a block, or renames a page.
func (w *author) edit() {
	n := w.IntN(len(w.paths))
	path, other := w.paths[n], w.paths[(n+1)%len(w.paths)]
	blocks := slices.Clone(w.pages[path])
	i := w.IntN(len(blocks))
	switch kind := w.IntN(12); {
	case kind < 5:
		blocks[i] = strings.Replace(blocks[i], "boil", "heat", 1)
	case kind < 7 || len(blocks) < 4:
		blocks = slices.Insert(blocks, i, w.block())
	case kind == 7:
		blocks = slices.Delete(blocks, i, i+1)
	case kind < 10:
		w.pages[other] = append(slices.Clone(w.pages[other]), blocks[i])
		blocks = slices.Delete(blocks, i, i+1)
	case kind == 10:
		blocks = slices.Replace(blocks, i, i+1, strings.SplitAfter(blocks[i], ". ")...)
	default:
		delete(w.pages, path)
		path = fmt.Sprintf("docs/page-%d.md", len(w.ever))
		w.paths[n], w.ever = path, append(w.ever, path)
	}
	w.pages[path] = blocks
}

func (w *author) commit(parents ...gittest.Commit) gittest.Commit {
	files := gittest.Files{}
	for _, path := range w.ever {
		if files[path] = gittest.Gone; w.pages[path] != nil {
			files[path] = strings.Join(w.pages[path], "\n\n") + "\n"
		}
	}
	return w.history.On(parents, "Edit", files)
}

// madeUpManual writes a history in which every release lies on a branch with a paragraph of its own, or one with no tags.
func madeUpManual(t *testing.T, r *rand.Rand, tagged bool) *gittest.History {
	paths := []string{"docs/a.md", "docs/b.md", "docs/c.md"}
	w := &author{r, gittest.New(t), map[string][]string{}, paths, slices.Clone(paths)}
	for i := range 24 {
		w.pages[paths[i%3]] = append(w.pages[paths[i%3]], w.block())
	}
	head := w.commit()
	for minor := range 7 {
		if main := w.pages[paths[0]]; tagged {
			w.pages[paths[0]] = append(slices.Clone(main), w.block())
			w.commit(head)
			w.history.Tag(fmt.Sprint("v1.", minor))
			w.pages[paths[0]] = main
		}
		for range 3 {
			w.edit()
			w.edit()
			head = w.commit(head)
		}
	}
	return w.history
}

func TestAPageShowsWhatDiffLists(t *testing.T) {
	for seed, moments := range []string{"releases", "days"} {
		t.Run(moments, func(t *testing.T) {
			r, d := rand.New(rand.NewPCG(16, uint64(seed))), desk.New(t, fakehub.World{})
			history := madeUpManual(t, r, moments == "releases")
			d.Write("content/manuals/m.en.md", "---\ntitle: M\nkind: manual\nthreads: none\nrepo: "+history.URL()+"\n---\n")
			d.Fetch()
			if seen := holdAgainstDiff(t, r, d.Files(), history.Dir, 20); len(seen) < 3 {
				t.Errorf("the comparisons had only %v", seen)
			}
		})
	}
}

// TestARealManualShowsWhatDiffLists is a measurement, and takes about a second for each pair.
func TestARealManualShowsWhatDiffLists(t *testing.T) {
	if *manualSite == "" {
		t.Skip("set -manual-site and -manual-clone to run it")
	}
	holdAgainstDiff(t, rand.New(rand.NewPCG(16, 1)), os.DirFS(*manualSite), *manualClone, *manualPairs)
}
