package draft

import (
	"slices"
	"strings"

	"letopis/internal/text/word"
	"letopis/internal/text/worddiff"
)

const (
	// A word that was added or dropped is what the dispute is about, so it weighs more than one that stayed.
	keptWeight, changedWeight = 1, 3
	// Sentences speak of the paragraph if their words weigh onTopic, as three changed words do.
	onTopic = 9
	// keyLetters of a word are enough to know it by, whatever its ending.
	keyLetters = 5
)

// A topic weighs the words of a story's paragraphs, by their keys.
type topic map[string]int

// commonWords say nothing of a topic.
var commonWords = strings.Fields(`an as at be by do if in is it me my no of on or so to up us we re ve ll
	the and for are but not you all any can had has have was were one our out its who why
	how may use used that this with from they them their there then than what when which will would should could been
	being into only also some such more most other these those about does don doesn very just like here where each must
	не на по из за от до но же бы ли то мы вы он что это как для или при его она они
	все так уже если только может быть был была было были есть чтобы когда`)

// keys lists the distinct keys of the words of a text.
func keys(text string) []string {
	var found []string
	for _, part := range word.FoldedParts(text) {
		if letters := []rune(strings.TrimSuffix(part, "s")); len(letters) > 1 && !slices.Contains(commonWords, part) {
			found = append(found, string(letters[:min(len(letters), keyLetters)]))
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}

func (t topic) add(text string, weight int) {
	for _, key := range keys(text) {
		t[key] = max(t[key], weight)
	}
}

// addChange adds the words in which two wordings differ.
func (t topic) addChange(before, after string) {
	dropped, added := changedWords(before, after)
	t.add(strings.Join(append(dropped, added...), " "), changedWeight)
}

func (t topic) weigh(text string) (weight int) {
	for _, key := range keys(text) {
		weight += t[key]
	}
	return weight
}

// changedWords returns the phrases that a rewording drops and adds.
func changedWords(before, after string) (dropped, added []string) {
	for _, e := range worddiff.Diff(before, after) {
		switch text := strings.Trim(e.Text, " \n.,;:"); {
		case !word.In(text):
		case e.Op == worddiff.Delete:
			dropped = append(dropped, text)
		case e.Op == worddiff.Insert:
			added = append(added, text)
		}
	}
	return dropped, added
}
