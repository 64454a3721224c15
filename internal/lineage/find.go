package lineage

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"letopis/internal/archive"
	"letopis/internal/gitrepo"
)

const (
	// maxListed is how many paragraphs an ambiguous search lists. Each is traced,
	// to tell it from the others' earlier wordings, so the number is small.
	maxListed = 6
	// maxDetour is how many blobs may be downloaded to look for words that their
	// path never held. A misspelt word should not fetch a huge repository whole.
	maxDetour = 20_000
)

// byWords traces the one paragraph that ever held the words and, if a path is
// given, ever lived there.
func (t *tracer) byWords(words, path string) (trail, error) {
	sought := phrase(foldedWords(norm.NFC.String(words)))
	if len(sought) == 0 {
		return trail{}, problem("there are no words to look for", "give a few words in a row from the paragraph")
	}
	trails, more, err := t.holders(sought, path)
	// Words pasted with their Markdown are read as the page was.
	if doc := parse(markdownFormat, []byte(norm.NFC.String(words))); err == nil && len(trails) == 0 && len(doc.blocks) == 1 {
		if plain := phrase(foldedWords(doc.blocks[0].text)); !slices.Equal(plain, sought) {
			trails, more, err = t.holders(plain, path)
		}
	}
	switch {
	case err != nil:
		return trail{}, err
	case len(trails) == 1 && !more:
		return trails[0], nil
	case len(trails) > 0:
		return trail{}, ambiguous(words, path, trails, more)
	case path != "":
		return trail{}, problem(fmt.Sprintf("no paragraph of %s ever held the words %q", path, words),
			"copy a few words in a row from one paragraph, and give a path that its file had while it held them")
	}
	return trail{}, problem(fmt.Sprintf("no paragraph of the documentation ever held the words %q", words),
		"copy a few whole words in a row from one paragraph; headings and code blocks are not searched")
}

// holders traces the paragraphs that held a phrase, up to maxListed of them.
func (t *tracer) holders(sought phrase, path string) (trails []trail, more bool, err error) {
	look := func(versions []gitrepo.Change) {
		trails, more = t.distinct(preferWhole(t.scan(versions, []phrase{sought}), sought), path)
	}
	if path == "" {
		look(t.versions())
		return trails, more, nil
	}
	var own []gitrepo.Change
	for _, spelling := range spellings(path) {
		if own = t.versions(gitrepo.Literal(spelling)); len(own) > 0 {
			path = spelling
			break
		}
	}
	if len(own) == 0 {
		return nil, false, problem("the repository has never had a file "+path,
			t.similarPath(path)+"give the path from the repository's root; a symbolic link is not followed")
	}
	if look(own); len(trails) > 0 {
		return trails, more, nil
	}
	// The wording may be from a time when the file had another name.
	all := t.versions()
	namesakes := slices.DeleteFunc(slices.Clone(all), func(c gitrepo.Change) bool { return stemName(c.Path) != stemName(path) })
	for _, versions := range [][]gitrepo.Change{namesakes, all} {
		missing, err := t.repo.Missing(gitrepo.BlobsOf(versions))
		if t.fail(err); len(missing) > maxDetour || len(trails) > 0 {
			break
		}
		look(versions)
	}
	return trails, more, nil
}

// preferWhole keeps only the paragraphs that the phrase is the whole of, if there
// are any: to those no more words could be added.
func preferWhole(sightings []sighting, sought phrase) []sighting {
	whole := slices.DeleteFunc(slices.Clone(sightings), func(s sighting) bool {
		return !slices.Equal(foldedWords(s.block().text), sought)
	})
	if len(whole) > 0 {
		return whole
	}
	return sightings
}

// distinct traces the sightings, and returns the different paragraphs among them
// that ever lived at path, if one is given.
func (t *tracer) distinct(sightings []sighting, path string) (trails []trail, more bool) {
	// Paragraphs that turn out to have lived elsewhere cost a trace too.
	const maxTraced = 10 * maxListed
	seen := map[spot]bool{}
	traced := 0
	for _, s := range sightings {
		if seen[s.spot] || t.err != nil {
			continue
		}
		if t.variantOfSeen(s.position, seen) {
			seen[s.spot] = true
			continue
		}
		if traced++; len(trails) == maxListed || traced > maxTraced {
			return trails, true
		}
		tr := t.bothWays(s.position)
		livedThere := path == ""
		for p := range tr.spots {
			seen[p], livedThere = true, livedThere || p.path == path
		}
		if t.err == nil && livedThere && !slices.ContainsFunc(trails, tr.same) {
			trails = append(trails, tr)
		}
	}
	return trails, false
}

// variantOfSeen recognises, with no walk, a paragraph already seen in a version
// of its file that the trail did not pass, such as one on another branch.
func (t *tracer) variantOfSeen(p position, seen map[spot]bool) bool {
	for i, b := range p.doc.blocks {
		if i != p.index && b.key == p.block().key {
			return false
		}
	}
	for s := range seen {
		if s.path == p.path && s.block().key == p.block().key {
			return true
		}
	}
	return false
}

// same reports whether two trails are of one paragraph: they end together, or
// share a birth and one is only a variant that some merge discarded.
func (tr trail) same(other trail) bool {
	return tr.end.spot == other.end.spot || tr.events[0] == other.events[0] && tr.removed() && tr.events[len(tr.events)-1].merge
}

func (tr trail) removed() bool { return tr.events[len(tr.events)-1].change == archive.Removed }

func ambiguous(words, path string, trails []trail, more bool) error {
	slices.SortFunc(trails, func(a, b trail) int {
		return cmp.Or(cmp.Compare(a.end.path, b.end.path), cmp.Compare(a.end.block().first, b.end.block().first))
	})
	var b strings.Builder
	fmt.Fprintf(&b, "several paragraphs have held the words %q:", words)
	for _, tr := range trails {
		fmt.Fprintf(&b, "\n%s:%d", tr.end.path, tr.end.block().first)
		if tr.removed() {
			fmt.Fprintf(&b, " (removed; last at %.10s)", tr.end.commit)
		}
		b.WriteString("\n  " + abridge(tr.end.block().text))
	}
	if more {
		b.WriteString("\nand perhaps more")
	}
	hint := "give more words of the one you mean"
	if path == "" {
		hint += ", or its path with --path"
	}
	return problem(b.String(), hint)
}
