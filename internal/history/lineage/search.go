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
func (t *tracer) byWords(words, path string) (history, error) {
	sought := phrase(foldedWords(norm.NFC.String(words)))
	if len(sought) == 0 {
		return history{}, diag.Failure("there are no words to look for", "give a few words in a row from the paragraph")
	}
	histories, more, err := t.historiesWith(sought, path)
	// Words pasted with their Markdown are read as the page was.
	if doc := parse(markdownFormat, []byte(norm.NFC.String(words))); err == nil && len(histories) == 0 && len(doc.blocks) == 1 {
		if plain := phrase(foldedWords(doc.blocks[0].text)); !slices.Equal(plain, sought) {
			histories, more, err = t.historiesWith(plain, path)
		}
	}
	switch {
	case err != nil:
		return history{}, err
	case len(histories) == 1 && !more:
		return histories[0], nil
	case len(histories) > 0:
		return history{}, ambiguous(words, path, histories, more)
	case path != "":
		return history{}, diag.Failure(fmt.Sprintf("no paragraph of %s ever held the words %q", path, words),
			"copy a few words in a row from one paragraph, and give a path that its file had while it held them")
	}
	return history{}, diag.Failure(fmt.Sprintf("no paragraph of the documentation ever held the words %q", words),
		"copy a few whole words in a row from one paragraph; headings and code blocks are not searched")
}

// historiesWith traces the paragraphs that held a phrase, up to maxListed of them.
func (t *tracer) historiesWith(sought phrase, path string) (histories []history, more bool, err error) {
	hitsIn := func(versions []gitrepo.Change) []hit {
		return preferWhole(t.scan(versions, []phrase{sought}), sought)
	}
	if path == "" {
		histories, more = t.distinct(hitsIn(t.versions()))
		return histories, more, nil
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
	if histories, more = t.distinct(hitsIn(own)); len(histories) > 0 {
		return histories, more, nil
	}
	// The wording may be from a time when the paragraph was elsewhere.
	if histories = t.livedIn(own, hitsIn(t.versions(t.otherNames(path)...))); len(histories) > 0 {
		return histories, false, nil
	}
	all := t.versions()
	missing, err := t.repo.Missing(gitrepo.BlobsOf(all))
	if err == nil && len(missing) <= maxDetour {
		histories = t.livedIn(own, hitsIn(all))
	}
	return histories, false, err
}

// livedIn traces the paragraphs of one file's versions that were, at some time,
// one of the paragraphs sighted elsewhere.
func (t *tracer) livedIn(versions []gitrepo.Change, elsewhere []hit) []history {
	sighted, wordings := map[string]bool{}, map[string]bool{}
	for _, s := range elsewhere {
		sighted[s.block().key] = true
	}
	histories, _ := t.distinct(elsewhere)
	for _, tr := range histories {
		for s := range tr.refs {
			wordings[s.block().key] = true
		}
	}
	if len(wordings) == 0 {
		return nil
	}
	var here []hit
	t.load(gitrepo.BlobsOf(versions))
	for _, v := range versions {
		doc := t.document(fileOn(after, v))
		for i, b := range doc.blocks {
			if wordings[b.key] {
				here = append(here, hit{position: position{v.Commit, blockRef{fileOn(after, v), doc, i}}})
			}
		}
	}
	histories, _ = t.distinct(here)
	return slices.DeleteFunc(histories, func(tr history) bool {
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
			e := t.compare(parents[0], c.Commit, c)
			other := e.counterpart(s, fileOn(s, c))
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
func preferWhole(hits []hit, sought phrase) []hit {
	whole := slices.DeleteFunc(slices.Clone(hits), func(s hit) bool {
		return !slices.Equal(foldedWords(s.block().text), sought)
	})
	if len(whole) > 0 {
		return whole
	}
	return hits
}

// distinct traces the hits, and returns the different paragraphs among them.
func (t *tracer) distinct(hits []hit) (histories []history, more bool) {
	seen := seenSet{}
	for _, s := range hits {
		if seen.has(s.blockRef) || t.err != nil {
			continue
		}
		if len(histories) == maxListed {
			return histories, true
		}
		tr := t.bothWays(s.position)
		seen.add(tr)
		if t.err == nil && !slices.ContainsFunc(histories, tr.same) {
			histories = append(histories, tr)
		}
	}
	return histories, false
}

// A seenSet holds the wordings, file by file, of the paragraphs traced so far.
// It so knows them in versions that their histories did not pass, as on another branch.
type seenSet map[wordingAt]bool

// A wordingAt is the nth occurrence of a wording in a file.
type wordingAt struct {
	path, key string
	nth       int
}

func (p blockRef) wordingAt() wordingAt {
	w := wordingAt{path: p.path, key: p.block().key}
	for _, b := range p.doc.blocks[:p.index] {
		if b.key == w.key {
			w.nth++
		}
	}
	return w
}

func (seen seenSet) add(tr history) {
	for p := range tr.refs {
		seen[p.wordingAt()] = true
	}
}

func (seen seenSet) has(p blockRef) bool { return seen[p.wordingAt()] }

// same reports whether two histories are of one paragraph: they end together, or
// share a birth and one is only a variant that some merge discarded.
func (tr history) same(other history) bool {
	return tr.end.blockRef == other.end.blockRef || tr.events[0] == other.events[0] && tr.removed() && tr.events[len(tr.events)-1].merge
}

func (tr history) removed() bool { return tr.events[len(tr.events)-1].change == archive.Removed }

func ambiguous(words, path string, histories []history, more bool) error {
	slices.SortFunc(histories, func(a, b history) int {
		return cmp.Or(cmp.Compare(a.end.path, b.end.path), cmp.Compare(a.end.block().first, b.end.block().first))
	})
	var b strings.Builder
	fmt.Fprintf(&b, "several paragraphs have held the words %q:", words)
	for _, tr := range histories {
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
