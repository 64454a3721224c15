package lineage

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"letopis/internal/diag"
	"letopis/internal/history/gitrepo"
	"letopis/internal/text/document"
	"letopis/internal/text/word"
)

// maxFallbackBlobs is how many blobs may be downloaded to look for words that were never
// at the given path. A misspelt word should not fetch a huge repository whole.
const maxFallbackBlobs = 20_000

// A search is for the paragraphs that once held a phrase.
type search struct {
	phrase phrase
	kind   Kind // or "" for any, with prose preferred
}

// searchesFor lists the ways to read the user's words: as they are, and then, since they may
// have been pasted with their Markdown, as their visible text. A heading or a fence says its kind.
func searchesFor(words string) []search {
	words = norm.NFC.String(words)
	typed := search{phrase: word.FoldedParts(words)}
	if len(typed.phrase) == 0 {
		return nil
	}
	blocks := document.ParsePasted(strings.TrimSpace(words)).Blocks
	if len(blocks) != 1 {
		return []search{typed}
	}
	visible := search{phrase: word.FoldedParts(blocks[0].Text)}
	if kind := kindOf(blocks[0]); kind != Prose {
		return []search{{visible.phrase, kind}, typed}
	}
	if slices.Equal(visible.phrase, typed.phrase) {
		return []search{typed}
	}
	return []search{typed, visible}
}

// byWords traces the paragraph that once held the words and, if a path is given, was once
// in that file. It is an error if there is no such paragraph, or more than one.
func (h *History) byWords(words, path string) (life, error) {
	searches := searchesFor(words)
	if len(searches) == 0 {
		return life{}, diag.Failure("there are no words to look for", "give a few words in a row from the paragraph")
	}
	err := h.Include()
	if err == nil && path != "" {
		path, err = h.everAt(path)
	}
	if err != nil {
		return life{}, err
	}
	for _, s := range searches {
		if found, more := h.livesWith(s, path); len(found) == 1 && !more {
			return found[0].life, nil
		} else if len(found) > 0 {
			return life{}, ambiguous(words, path, found, more)
		}
	}
	if path != "" {
		return life{}, diag.Failure(
			fmt.Sprintf("no paragraph of %s ever held the words %q", path, words)+h.unsearched(path),
			"copy a few words in a row from one paragraph, and give a path that its file had while it held them")
	}
	return life{}, diag.Failure(
		fmt.Sprintf("no paragraph of the documentation ever held the words %q", words)+h.unsearched(""),
		"copy a few whole words in a row from one paragraph; a file of another type is read only if its path is given")
}

// everAt returns a path as the repository spells it.
func (h *History) everAt(name string) (string, error) {
	name, err := cleanPath(name)
	if err != nil {
		return "", err
	}
	for _, spelling := range spellings(name) {
		if len(h.versionsOf(spelling)) > 0 {
			return spelling, nil
		}
	}
	return "", diag.Failure("the repository has never had a file "+name,
		h.similarPath(name, h.log.Files(h.tip))+committedPaths)
}

// unsearched lists the files that a search did not read, as lines to add to its error.
// The path is the one that was searched, or "" for all the documentation.
func (h *History) unsearched(path string) string {
	var unread []Unread
	if path == "" {
		unread = notDocumentation(slices.DeleteFunc(h.log.Paths(), func(name string) bool {
			return document.IsDocumentation(name) || !mayHoldProse(name)
		}))
	}
	unread = append(h.withUnreadVersions(nil), unread...)
	var lines strings.Builder
	for _, u := range unread[:min(len(unread), maxListed)] {
		fmt.Fprintf(&lines, "\nnot searched: %s %s", u.Path, u.Reason)
	}
	if len(unread) > maxListed {
		fmt.Fprintf(&lines, "\nand %d more", len(unread)-maxListed)
	}
	return lines.String()
}

// documentation lists every version of the documentation, newest first.
func (h *History) documentation() []gitrepo.Change {
	other := func(path string) bool { return !document.IsDocumentation(path) }
	return h.versionsOf(slices.DeleteFunc(h.log.Paths(), other)...)
}

// livesWith traces up to maxListed paragraphs that a search finds, and says whether
// there may be more. With a path, it widens the search in steps, since each step costs more
// to download: first that path, then the file's other names, then all the documentation.
func (h *History) livesWith(s search, path string) (found []finding, more bool) {
	if path == "" {
		return h.distinct(h.hits(s, h.documentation()))
	}
	own := h.versionsOf(path)
	if found, more = h.distinct(h.hits(s, own)); len(found) > 0 {
		return found, more
	}
	// The wording may be from a time when the paragraph was elsewhere.
	names := h.allNames([]string{path}, withEarlierVersions)
	if found = h.livesThrough(own, h.hits(s, h.versionsOf(names...))); len(found) > 0 {
		return found, false
	}
	if len(h.downloads.absent) > maxFallbackBlobs {
		return nil, false
	}
	return h.livesThrough(own, h.hits(s, h.documentation())), false
}

// livesThrough traces the paragraphs that were hit in other files, and keeps those that
// at some time passed through the file whose versions are given.
func (h *History) livesThrough(versions []gitrepo.Change, elsewhere []position) []finding {
	hitWordings, wordings := map[identity]bool{}, map[identity]bool{}
	for _, hit := range elsewhere {
		hitWordings[hit.block().identity()] = true
	}
	found, _ := h.distinct(elsewhere)
	for _, f := range found {
		for _, r := range f.latest.chain() {
			wordings[r.block().identity()] = true
		}
	}
	if len(wordings) == 0 {
		return nil
	}
	// Trace again from this file: going forward from a hit follows only one part of a split,
	// or one of several versioned folders, and this file may hold another.
	var here []position
	h.load(bothSides(versions))
	for _, v := range versions {
		doc := h.outline(fileOn(after, v))
		for i, b := range doc.blocks {
			if wordings[b.identity()] {
				here = append(here, position{v.Commit, blockRef{fileOn(after, v), doc, i}})
			}
		}
	}
	found, _ = h.distinct(here)
	return slices.DeleteFunc(found, func(f finding) bool {
		return !slices.ContainsFunc(f.latest.chain(), func(r *revision) bool { return hitWordings[r.block().identity()] })
	})
}

// hits returns the paragraphs of some versions that a search finds.
//
// Prose is preferred, because an example or a heading often repeats its words. After that, a paragraph
// that consists of exactly the phrase is preferred, because the user has no more words to name it by.
func (h *History) hits(s search, versions []gitrepo.Change) []position {
	hits := slices.DeleteFunc(h.scan(versions, s.phrase), func(hit position) bool {
		return s.kind != "" && hit.block().kind != s.kind
	})
	hits = prefer(hits, func(b *block) bool { return b.kind == Prose })
	return prefer(hits, func(b *block) bool { return slices.Equal(word.FoldedParts(b.text), s.phrase) })
}

// prefer keeps only the hits that pass a test, if any do.
func prefer(hits []position, test func(*block) bool) []position {
	passed := slices.DeleteFunc(slices.Clone(hits), func(hit position) bool { return !test(hit.block()) })
	if len(passed) == 0 {
		return hits
	}
	return passed
}
