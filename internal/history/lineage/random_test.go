package lineage

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"letopis/internal/history/archive"
	"letopis/internal/testkit/gittest"
)

var histories = flag.Int("histories", 6, "how many random histories to trace")

// A madeUp paragraph carries its true history with it.
type madeUp struct {
	words     []string
	width     int // words in a line
	past      []string
	birthMark string
}

// A tree is the pages of one commit.
type tree map[string][]madeUp

// An author makes random changes, and knows what each does to each paragraph.
type author struct {
	*rand.Rand
	history  *gittest.History
	alphabet []rune
	space    string
	next     gittest.Commit // the commit being made
	serial   int
	removed  []madeUp
}

// newAuthor writes in Latin, Cyrillic or Chinese script, by the seed.
func newAuthor(t *testing.T, seed int) *author {
	var han []rune
	for r := '一'; len(han) < 800; r++ {
		han = append(han, r)
	}
	a := &author{Rand: rand.New(rand.NewPCG(uint64(seed), 1)), history: gittest.New(t), next: 1, space: " "}
	a.alphabet = [][]rune{[]rune("abcdefghiklmnoprstuvy"), []rune("абвгдежзиклмнопрстуя"), han}[seed%3]
	if seed%3 == 2 {
		a.space = ""
	}
	return a
}

// word draws common words often, as a language does, so that unrelated
// paragraphs share some.
func (a *author) word() string {
	rank := int(1 / (a.Float64()*a.Float64() + 0.0003))
	letters := rand.New(rand.NewPCG(uint64(rank+a.IntN(rank*3)), 0))
	word := make([]rune, 2+min(rank/3, 2+letters.IntN(4)))
	if a.space == "" {
		word = word[:2]
	}
	for i := range word {
		word[i] = a.alphabet[letters.IntN(len(a.alphabet))]
	}
	return string(word)
}

// mark is a word that no other wording has, by which to search for this one.
func (a *author) mark() string {
	a.serial++
	return fmt.Sprintf("%dq", a.serial)
}

func (a *author) record(p *madeUp, change archive.Change, path string) {
	p.past = append(slices.Clip(p.past), fmt.Sprintf("%d %s %s", a.next, change, path))
}

func (a *author) paragraph(path string) madeUp {
	p := madeUp{words: []string{a.mark()}, width: 4 + a.IntN(20)}
	for range 20 + a.IntN(30) {
		p.words = append(p.words, a.word())
	}
	p.birthMark = p.words[0]
	a.record(&p, archive.Born, path)
	return p
}

func (a *author) reword(p *madeUp, path string) {
	p.words = slices.Clone(p.words)
	for range a.IntN(len(p.words) / 5) {
		p.words[a.IntN(len(p.words))] = a.word()
	}
	p.words[0] = a.mark()
	a.record(p, archive.Reworded, path)
}

// change does one thing to one of the given pages, or between two of them.
func (a *author) change(pages tree, paths []string) {
	from, to := paths[a.IntN(len(paths))], paths[a.IntN(len(paths))]
	pages[from], pages[to] = slices.Clone(pages[from]), slices.Clone(pages[to])
	i := a.IntN(len(pages[from]))
	p, spare := pages[from][i], len(pages[from]) > 3
	insert := func(p madeUp) { pages[to] = slices.Insert(pages[to], a.IntN(len(pages[to])+1), p) }
	switch kind := a.IntN(10); {
	case kind == 0: // rewrap
		pages[from][i].width = 4 + a.IntN(20)
	case kind == 1:
		insert(a.paragraph(to))
	case kind == 2 && spare: // delete
		pages[from] = slices.Delete(pages[from], i, i+1)
		a.record(&p, archive.Removed, from)
		a.removed = append(a.removed, p)
	case kind == 3 && from != to: // copy, and adapt the copy
		a.reword(&p, to)
		p.past, p.birthMark = nil, p.words[0]
		a.record(&p, archive.Born, to)
		insert(p)
	case kind == 4 && spare, kind == 5 && spare: // move, perhaps with an edit
		pages[from] = slices.Delete(pages[from], i, i+1)
		if kind == 5 {
			a.reword(&p, to)
		} else if from != to {
			a.record(&p, archive.Moved, to)
		}
		insert(p)
	case kind == 6: // rename
		name := a.word() + "/" + a.mark() + []string{".md", ".mdx", ".rst"}[a.IntN(3)]
		for j := range pages[from] {
			a.record(&pages[from][j], archive.Moved, name)
		}
		pages[name] = pages[from]
		delete(pages, from)
		paths[slices.Index(paths, from)] = name
	default:
		a.reword(&pages[from][i], from)
	}
}

// render returns a page's text and the first line of each paragraph.
func (a *author) render(page []madeUp) (text string, lines []int) {
	for _, p := range page {
		lines = append(lines, strings.Count(text, "\n")+1)
		for line := range slices.Chunk(p.words, p.width) {
			text += strings.Join(line, a.space) + "\n"
		}
		text += "\n"
	}
	return text, lines
}

func (a *author) commit(old, pages tree, parents ...gittest.Commit) gittest.Commit {
	files := gittest.Files{}
	for path := range old {
		files[path] = gittest.Gone
	}
	for path, page := range pages {
		files[path], _ = a.render(page)
	}
	a.next++
	return a.history.On(parents, "Change", files)
}

// branch makes a few commits that touch only the given pages.
func (a *author) branch(pages tree, head gittest.Commit, paths []string) (tree, gittest.Commit) {
	for range 1 + a.IntN(3) {
		old := pages
		pages = maps.Clone(old)
		a.change(pages, paths)
		head = a.commit(old, pages, head)
	}
	return pages, head
}

func (a *author) write() tree {
	pages := tree{}
	for _, path := range []string{"a.md", "b.md", "c.md", "d.md"} {
		for range 5 {
			pages[path] = append(pages[path], a.paragraph(path))
		}
	}
	head := a.commit(nil, pages)
	for range 12 {
		paths := slices.Sorted(maps.Keys(pages))
		if a.IntN(2) == 0 {
			pages, head = a.branch(pages, head, paths)
			continue
		}
		// Two branches take half the pages each, and are merged either way round.
		a.Shuffle(len(paths), func(i, j int) { paths[i], paths[j] = paths[j], paths[i] })
		left, leftHead := a.branch(pages, head, paths[:2])
		right, rightHead := a.branch(pages, head, paths[2:])
		pages = tree{paths[0]: left[paths[0]], paths[1]: left[paths[1]], paths[2]: right[paths[2]], paths[3]: right[paths[3]]}
		if a.IntN(2) == 0 {
			head = a.commit(left, pages, leftHead, rightHead)
		} else {
			head = a.commit(right, pages, rightHead, leftHead)
		}
	}
	return pages
}

// TestRandomHistories rewraps, edits, moves, copies, deletes, renames and merges
// at random, in three scripts, and asks for the histories that it knows.
func TestRandomHistories(t *testing.T) {
	for seed := range *histories {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			a := newAuthor(t, seed)
			pages := a.write()
			repo := open(t, a.history)
			check := func(q Query, p madeUp) {
				if got := summary(t, a.history, repo, q); !slices.Equal(got, p.past) {
					t.Errorf("%+v:\n got %q\nwant %q", q, got, p.past)
				}
			}
			for _, path := range slices.Sorted(maps.Keys(pages)) {
				_, lines := a.render(pages[path])
				i := a.IntN(len(lines))
				check(Query{Path: path, Line: lines[i]}, pages[path][i])
			}
			// The most eventful are also found by their first wording, and so traced forward.
			all := slices.Concat(slices.Concat(slices.Collect(maps.Values(pages))...), a.removed)
			slices.SortFunc(all, func(p, q madeUp) int { return strings.Compare(p.birthMark, q.birthMark) })
			slices.SortStableFunc(all, func(p, q madeUp) int { return len(q.past) - len(p.past) })
			for _, p := range all[:4] {
				check(Query{Words: p.birthMark}, p)
			}
		})
	}
}
