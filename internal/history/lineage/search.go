package lineage

import (
	"fmt"
	"slices"

	"golang.org/x/text/unicode/norm"

	"letopis/internal/diag"
	"letopis/internal/history/gitrepo"
	"letopis/internal/text/document"
	"letopis/internal/text/word"
)

// maxFallbackBlobs is how many blobs may be downloaded to look for words that were never
// at the given path. A misspelt word should not fetch a huge repository whole.
const maxFallbackBlobs = 20_000

// byWords traces the paragraph that once held the words and, if a path is given, was once
// in that file. It is an error if there is no such paragraph, or more than one.
func (t *tracer) byWords(words, path string) (history, error) {
	sought := phrase(word.FoldedParts(norm.NFC.String(words)))
	if len(sought) == 0 {
		return history{}, diag.Failure("there are no words to look for", "give a few words in a row from the paragraph")
	}
	histories, more, err := t.historiesWith(sought, path)
	// The words may have been pasted with their Markdown, so try again with only their visible text.
	doc := document.ParsePasted(norm.NFC.String(words))
	if err == nil && len(histories) == 0 && len(doc.Blocks) == 1 {
		if plain := phrase(word.FoldedParts(doc.Blocks[0].Text)); !slices.Equal(plain, sought) {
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

// historiesWith traces up to maxListed paragraphs that once held a phrase, and says whether
// there may be more. With a path, it widens the search in steps, since each step costs more
// to download: first that path, then the file's other names, then all the documentation.
func (t *tracer) historiesWith(sought phrase, path string) (histories []history, more bool, err error) {
	hitsIn := func(versions []gitrepo.Change) []hit {
		return preferWhole(t.scan(versions, []phrase{sought}), sought)
	}
	if path == "" {
		histories, more = t.distinctHistories(hitsIn(t.versions()))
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
	if histories, more = t.distinctHistories(hitsIn(own)); len(histories) > 0 {
		return histories, more, nil
	}
	// The wording may be from a time when the paragraph was elsewhere.
	if histories = t.historiesThrough(own, hitsIn(t.versions(t.otherNames(path)...))); len(histories) > 0 {
		return histories, false, nil
	}
	all := t.versions()
	missing, err := t.repo.Missing(gitrepo.BlobsOf(all))
	if err == nil && len(missing) <= maxFallbackBlobs {
		histories = t.historiesThrough(own, hitsIn(all))
	}
	return histories, false, err
}

// historiesThrough traces the paragraphs that were hit in other files, and keeps those that
// at some time passed through the file whose versions are given.
func (t *tracer) historiesThrough(versions []gitrepo.Change, elsewhere []hit) []history {
	hitWordings, wordings := map[string]bool{}, map[string]bool{}
	for _, h := range elsewhere {
		hitWordings[h.block().key] = true
	}
	histories, _ := t.distinctHistories(elsewhere)
	for _, h := range histories {
		for ref := range h.refs {
			wordings[ref.block().key] = true
		}
	}
	if len(wordings) == 0 {
		return nil
	}
	// Trace again from this file: going forward from a hit follows only one part of a split,
	// or one of several versioned folders, and this file may hold another.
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
	histories, _ = t.distinctHistories(here)
	return slices.DeleteFunc(histories, func(h history) bool {
		return !slices.ContainsFunc(h.events, func(e event) bool { return hitWordings[e.block().key] })
	})
}

// otherNames returns pathspecs for a path and for every other path of the same file: those
// that it was renamed from or to, and those in the folders of earlier versions.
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
			cp := t.compare(parents[0], c.Commit, c)
			other := cp.counterpart(s, fileOn(s, c))
			if other.blob == "" {
				other = cp.earlierVersion(fileOn(s, c))
			}
			if spec := gitrepo.Literal(other.path); other.blob != "" && !slices.Contains(specs, spec) {
				specs = append(specs, spec)
			}
		}
	}
	return specs
}

// preferWhole keeps only the paragraphs that consist of exactly the phrase, if there are any.
// Such a paragraph could not be named otherwise, since it has no more words to give.
func preferWhole(hits []hit, sought phrase) []hit {
	whole := slices.DeleteFunc(slices.Clone(hits), func(h hit) bool {
		return !slices.Equal(word.FoldedParts(h.block().text), sought)
	})
	if len(whole) > 0 {
		return whole
	}
	return hits
}
