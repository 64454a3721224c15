package scout

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agext/levenshtein"

	"letopis/internal/history/archive"
	"letopis/internal/text/word"
)

// A depth is how far an edit goes, as far as counting words can tell.
type depth int

const (
	// typo changes only spelling, punctuation, articles or the address of a link.
	typo depth = iota
	// touchUp changes a word or two, or the order of words.
	touchUp
	// rewrite changes a number, or at least rewriteWords words.
	rewrite
	// turn adds or removes a word that obliges, permits, denies or hedges.
	turn
)

// rewriteWords counts dropped and added words together. So replacing one word, which is mostly by a
// synonym, is not a rewrite, and replacing two is.
const rewriteWords = 4

var (
	address  = regexp.MustCompile(`\bhttps?://\S+`)
	articles = setOf("a an the")
	// spelledOut makes "don't" the same as "do not", and so a denial that can be seen.
	spelledOut = strings.NewReplacer("cannot", "can not", "can't", "can not", "can’t", "can not",
		"won't", "will not", "won’t", "will not", "n't", " not", "n’t", " not")
	// turningWords say how firmly a sentence holds.
	turningWords = setOf(`must shall should may required recommended optional deprecated
		not no never always only unless except usually safely
		не нет нельзя никогда всегда только кроме обычно можно нужно следует обязательно необязательно
		должен должна должно должны`)
)

func setOf(words string) map[string]bool {
	set := map[string]bool{}
	for w := range strings.FieldsSeq(words) {
		set[w] = true
	}
	return set
}

// An edit is the words that one wording has and the next lacks, and the other way round.
type edit struct {
	dropped, added []string
	// reordered says that the wordings differ although they have the same words.
	reordered bool
}

func editOf(before, after string) edit {
	old, fresh := wordsOf(before), wordsOf(after)
	if strings.Join(old, "") == strings.Join(fresh, "") {
		return edit{}
	}
	e := edit{dropped: without(old, fresh), added: without(fresh, old)}
	e.reordered = len(e.dropped)+len(e.added) == 0
	return e
}

// wordsOf lists the words of a text that bear on its meaning.
func wordsOf(text string) []string {
	if strings.Contains(text, "://") {
		text = address.ReplaceAllString(text, " ")
	}
	words := word.FoldedParts(spelledOut.Replace(strings.ToLower(text)))
	return slices.DeleteFunc(words, func(w string) bool { return articles[w] })
}

// without removes one occurrence from words for each occurrence of the same word in others.
func without(words, others []string) []string {
	count := map[string]int{}
	for _, w := range others {
		count[w]++
	}
	return slices.DeleteFunc(slices.Clone(words), func(w string) bool {
		count[w]--
		return count[w] >= 0
	})
}

// key is the same for one edit made in several paragraphs.
func (e edit) key() string { return strings.Join(e.dropped, " ") + "/" + strings.Join(e.added, " ") }

func (e edit) depth() depth {
	changed := e.withoutSlips()
	newNumber := slices.ContainsFunc(e.dropped, isNumber) && slices.ContainsFunc(e.added, isNumber)
	switch {
	case slices.ContainsFunc(changed, func(w string) bool { return turningWords[w] }):
		return turn
	case len(changed) >= rewriteWords || newNumber:
		return rewrite
	case len(changed) > 0 || e.reordered:
		return touchUp
	}
	return typo
}

// withoutSlips returns the dropped and the added words, less each pair that is one word respelt.
func (e edit) withoutSlips() []string {
	// Comparing every pair is quadratic, and an edit this long is no correction of spelling.
	const mostSlips = 50
	if max(len(e.dropped), len(e.added)) > mostSlips {
		return slices.Concat(e.dropped, e.added)
	}
	var changed []string
	added := slices.Clone(e.added)
	for _, old := range e.dropped {
		if i := slices.IndexFunc(added, func(w string) bool { return isSlip(old, w) }); i >= 0 {
			added = slices.Delete(added, i, i+1)
		} else {
			changed = append(changed, old)
		}
	}
	return append(changed, added...)
}

// isSlip reports whether old is a misspelling or another form of fresh.
func isSlip(old, fresh string) bool {
	// Two edits cover a swapped pair of letters. A short word gets only one, since two would turn it
	// into almost any other.
	const mostEdits, shortWord = 2, 3
	if isNumber(old) || isNumber(fresh) || turningWords[old] {
		return false
	}
	a, b := utf8.RuneCountInString(old), utf8.RuneCountInString(fresh)
	if max(a-b, b-a) > mostEdits {
		return false
	}
	if max(a, b) <= shortWord {
		return !turningWords[fresh] && levenshtein.Distance(old, fresh, nil) == 1
	}
	return levenshtein.Distance(old, fresh, nil) <= mostEdits
}

func isNumber(w string) bool { return strings.TrimFunc(w, unicode.IsDigit) == "" }

// reverts maps each revision that brings back an earlier wording to that wording's revision.
// What it undoes must have reached readers: going back and forth within one landing is drafting.
func reverts(revisions []archive.Revision) map[int]int {
	// A revert takes a wording, another, and the first again.
	if len(revisions) < 3 {
		return nil
	}
	restored, latest := map[int]int{}, map[string]int{}
	previous := 0
	for i, r := range revisions {
		if !r.IsWording() {
			continue
		}
		words := strings.Join(word.FoldedParts(r.Text), " ")
		if earlier, ok := latest[words]; ok && earlier != previous && !revisions[previous].Reached().Equal(r.Reached()) {
			restored[i] = earlier
		}
		latest[words], previous = i, i
	}
	return restored
}
