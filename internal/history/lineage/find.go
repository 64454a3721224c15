package lineage

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/history/gitrepo"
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
		return trail{}, diag.Failure("there are no words to look for", "give a few words in a row from the paragraph")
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
		return trail{}, diag.Failure(fmt.Sprintf("no paragraph of %s ever held the words %q", path, words),
			"copy a few words in a row from one paragraph, and give a path that its file had while it held them")
	}
	return trail{}, diag.Failure(fmt.Sprintf("no paragraph of the documentation ever held the words %q", words),
		"copy a few whole words in a row from one paragraph; headings and code blocks are not searched")
}

// holders traces the paragraphs that held a phrase, up to maxListed of them.
func (t *tracer) holders(sought phrase, path string) (trails []trail, more bool, err error) {
	sightingsIn := func(versions []gitrepo.Change) []sighting {
		return preferWhole(t.scan(versions, []phrase{sought}), sought)
	}
	if path == "" {
		trails, more = t.distinct(sightingsIn(t.versions()))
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
		return nil, false, diag.Failure("the repository has never had a file "+path,
			t.similarPath(path)+"give the path from the repository's root; a symbolic link is not followed")
	}
	if trails, more = t.distinct(sightingsIn(own)); len(trails) > 0 {
		return trails, more, nil
	}
	// The wording may be from a time when the paragraph was elsewhere.
	if trails = t.livedIn(own, sightingsIn(t.versions(t.otherNames(path)...))); len(trails) > 0 {
		return trails, false, nil
	}
	all := t.versions()
	missing, err := t.repo.Missing(gitrepo.BlobsOf(all))
	if err == nil && len(missing) <= maxDetour {
		trails = t.livedIn(own, sightingsIn(all))
	}
	return trails, false, err
}

// livedIn traces the paragraphs of one file's versions that were, at some time,
// one of the paragraphs sighted elsewhere.
func (t *tracer) livedIn(versions []gitrepo.Change, elsewhere []sighting) []trail {
	sighted, wordings := map[string]bool{}, map[string]bool{}
	for _, s := range elsewhere {
		sighted[s.block().key] = true
	}
	trails, _ := t.distinct(elsewhere)
	for _, tr := range trails {
		for s := range tr.spots {
			wordings[s.block().key] = true
		}
	}
	if len(wordings) == 0 {
		return nil
	}
	var here []sighting
	t.load(gitrepo.BlobsOf(versions))
	for _, v := range versions {
		doc := t.document(fileOn(after, v))
		for i, b := range doc.blocks {
			if wordings[b.key] {
				here = append(here, sighting{position: position{v.Commit, spot{fileOn(after, v), doc, i}}})
			}
		}
	}
	trails, _ = t.distinct(here)
	return slices.DeleteFunc(trails, func(tr trail) bool {
		return !slices.ContainsFunc(tr.events, func(e event) bool { return sighted[e.block().key] })
	})
}

// otherNames returns pathspecs for a path and for all that its file was renamed
// from or to, or was in earlier versions of the documentation.
func (t *tracer) otherNames(path string) []string {
	specs := []string{gitrepo.Literal(path)}
	for done := 0; done < len(specs) && t.err == nil; {
		changes, err := t.repo.Log(t.tip, specs[done:]...)
		t.fail(err)
		done = len(specs)
		for _, c := range changes {
			s, parents := before, t.parents(c.Commit)
			if c.Old == "" {
				s = after
			}
			if len(parents) != 1 {
				continue
			}
			e := t.newEdit(parents[0], c.Commit, c)
			other := e.partner(s, fileOn(s, c))
			if other.blob == "" {
				other = e.earlierVersion(fileOn(s, c))
			}
			if spec := gitrepo.Literal(other.path); other.blob != "" && !slices.Contains(specs, spec) {
				specs = append(specs, spec)
			}
		}
	}
	return specs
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

// distinct traces the sightings, and returns the different paragraphs among them.
func (t *tracer) distinct(sightings []sighting) (trails []trail, more bool) {
	seen := seenSet{}
	for _, s := range sightings {
		if seen.has(s.spot) || t.err != nil {
			continue
		}
		if len(trails) == maxListed {
			return trails, true
		}
		tr := t.bothWays(s.position)
		seen.add(tr)
		if t.err == nil && !slices.ContainsFunc(trails, tr.same) {
			trails = append(trails, tr)
		}
	}
	return trails, false
}

// A seenSet holds the wordings, file by file, of the paragraphs traced so far.
// It so knows them in versions that their trails did not pass, as on another branch.
type seenSet map[wordingAt]bool

// A wordingAt is the nth occurrence of a wording in a file.
type wordingAt struct {
	path, key string
	nth       int
}

func (p spot) wordingAt() wordingAt {
	w := wordingAt{path: p.path, key: p.block().key}
	for _, b := range p.doc.blocks[:p.index] {
		if b.key == w.key {
			w.nth++
		}
	}
	return w
}

func (seen seenSet) add(tr trail) {
	for p := range tr.spots {
		seen[p.wordingAt()] = true
	}
}

func (seen seenSet) has(p spot) bool { return seen[p.wordingAt()] }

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
		b.WriteString("\n  " + abridge(tr.found.text))
		if tr.found.key != tr.end.block().key {
			b.WriteString(", since reworded")
		}
	}
	if more {
		b.WriteString("\nand perhaps more")
	}
	hint := "give more words of the one you mean"
	if path == "" {
		hint += ", or its path with --path"
	}
	return diag.Failure(b.String(), hint)
}
