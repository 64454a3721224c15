package lineage

// Similarity and place both run from 0 to 1. A threshold is the similarity that
// a pair of paragraphs needs in order to be taken for one paragraph, reworded.
const (
	// thresholdElsewhere applies between two files, where only the words can show a link.
	thresholdElsewhere = 0.55
	// thresholdInFile is lower, because most edits leave a paragraph in its file.
	thresholdInFile = 0.45
	// thresholdInPlace applies between the same neighbours, where a rewrite may keep very few words.
	thresholdInPlace = 0.15
	// samePlace counts as full agreement of place, because the neighbours get edited too.
	samePlace = 0.85

	// thresholdOtherKind applies between prose, a heading and code, which share words
	// all the time without being one paragraph.
	thresholdOtherKind = 0.8

	// A text of fewer than minWords is short: it resembles many others by chance.
	minWords = 6
	// maxShortPenalty is added to a short text's threshold where its place gives no support.
	maxShortPenalty = 0.2
	// minShortPlace is how alike its surroundings must be for a short text to be followed into another file.
	// One unchanged neighbour is enough to reach it.
	minShortPlace = 0.3

	// minContainment of a paragraph's bigrams, found in a longer paragraph in the same place, make it a part of that one.
	minContainment = 0.5
	// A text of fewer than minPartWords turns up inside too many others to be called a part of any.
	minPartWords = 3

	// entryBonus is the credit that two entries get for describing the same name.
	entryBonus = 0.15
	// placeWeight keeps the place second to the words in the ranking of candidates.
	placeWeight = 0.3
	// sameFileBonus is only large enough to settle a near tie in favour of the paragraph's own file.
	sameFileBonus = 0.05
)

// evidence is all that the rules know about a paragraph that a commit took away
// and a paragraph that it brought in. The rules are its methods, and read nothing else.
type evidence struct {
	overlap           // how alike the words are
	words     int     // how many words the shorter paragraph has
	sameFile  bool    // the file is the same, perhaps under a new name
	otherKind bool    // one is prose, a heading or code, and the other is not
	headings  bool    // both are headings
	hunk      float64 // see alignment.sameHunk; 0 between two files
	place     float64 // how well the neighbours, the heading and the hunk agree
	entries   entryPairing
}

// plausible reports whether the newer paragraph may be the older one, reworded.
// The first rule that applies decides.
func (ev evidence) plausible() bool {
	switch {
	case ev.strayShortText():
		return false
	case ev.otherKind:
		return ev.markedUpAnew()
	case ev.entries == differentEntries:
		return ev.renamedEntry()
	case ev.similarEnough():
		return true
	default:
		return ev.partOfWhole()
	}
}

// strayShortText is the rule that a short text changes files only together with
// its neighbours. A stock phrase such as "For example:" leaves one page and
// appears on another all the time.
func (ev evidence) strayShortText() bool {
	return ev.short() && !ev.sameFile && ev.place < minShortPlace
}

// markedUpAnew is the rule that a paragraph changes its kind only if it keeps its words, as
// when an example is given its fences, or a line in bold becomes a heading. In the same hunk
// it may be edited as well. Prose that an unclosed fence has swallowed whole is not gone either.
func (ev evidence) markedUpAnew() bool {
	needed := thresholdOtherKind
	if ev.hunk > 0 {
		needed = thresholdElsewhere
	}
	return ev.similarity >= max(ev.threshold(), needed) || ev.sameFile && !ev.short() && ev.containment == 1
}

// renamedEntry is the rule that entries for two different names get no help from
// their place. In a list of options, a new option often takes a removed one's place.
func (ev evidence) renamedEntry() bool {
	return ev.similarity >= max(ev.threshold(), thresholdElsewhere)
}

// similarEnough is the rule for an ordinary rewording.
func (ev evidence) similarEnough() bool { return ev.similarity >= ev.threshold() }

// partOfWhole is the rule for a split, a join or a large addition. A part and its
// whole differ too much in length to be similar, so containment is asked for instead.
func (ev evidence) partOfWhole() bool {
	if ev.short() {
		// A few words prove little, so they must all be there, and in the same hunk,
		// as they are when a sentence is turned into a list.
		return ev.words >= minPartWords && ev.containment == 1 && ev.hunk > 0
	}
	// The containment that is needed rises with the threshold, half as fast.
	return ev.containment >= minContainment+(ev.threshold()-thresholdInPlace)/2
}

// threshold is the similarity that this pair needs.
func (ev evidence) threshold() float64 {
	return ev.placeThreshold() + ev.shortTextPenalty() - ev.sameEntryBonus()
}

// placeThreshold falls as the places agree, because a paragraph that stands
// exactly where another stood is probably a rewrite of it.
func (ev evidence) placeThreshold() float64 {
	highest := thresholdElsewhere
	if ev.sameFile {
		highest = thresholdInFile
	}
	return highest - (highest-thresholdInPlace)*ev.placeAgreement()
}

// shortTextPenalty asks more of a short text, where one word shared by chance is
// already a large share. The same place halves the penalty. Headings in the same hunk are
// spared it, since every heading is short, and a hunk has few to choose from.
func (ev evidence) shortTextPenalty() float64 {
	if !ev.short() || ev.headings && ev.hunk > 0 {
		return 0
	}
	return maxShortPenalty * (1 - ev.placeAgreement()/2)
}

// sameEntryBonus asks less of two entries for the same name, because the entry
// for an option stays that option's entry however much it is reworded.
func (ev evidence) sameEntryBonus() float64 {
	if ev.entries != sameEntry {
		return 0
	}
	return entryBonus
}

// score ranks the plausible candidates: the higher, the likelier.
func (ev evidence) score() float64 {
	bonus := ev.sameEntryBonus()
	if ev.sameFile {
		bonus += sameFileBonus
	}
	return ev.similarity + placeWeight*ev.place + bonus
}

func (ev evidence) short() bool { return ev.words < minWords }

// placeAgreement is the place, scaled so that samePlace and above count as 1.
func (ev evidence) placeAgreement() float64 { return min(1, ev.place/samePlace) }
