// Package search makes the static files that a site's search reads.
//
// The index holds words as they are written, with only case and accents folded
// away. Word forms are the browser's business (templates/js/search-forms.js): it
// spells out the forms of what was typed and looks each up. So there are no two
// stemmers to keep in step, and a half-typed word or an exact form needs nothing
// more. The folder of a language, or that of the manuals, holds:
//
//	index.json      a manifest: the first word of each shard, and each page's length
//	words/N.json    a shard: a stretch of the alphabet, each word with its pages
//	starts/N.json   the first letters of words, fetched only to correct a slip
//	titles/N.json   a few Documents with no text, to show while a query is being typed
//	pages/N.json    a Document, fetched only to show it as a result
package search

import (
	"hash/crc32"
	"slices"
	"strings"
)

// A Document is a page as search shows it. All of it is plain text.
type Document struct {
	URL         string `json:"url"`
	Lang        string `json:"lang"`
	Title       string `json:"title"`
	Description string `json:"description,omitempty"`
	// Label says what the page is: its kind, and its language if that is another.
	Label    string    `json:"label,omitempty"`
	Tags     []string  `json:"tags,omitempty"`
	Sections []Section `json:"sections,omitempty"`
	// Tier ranks the page below every page of a lesser tier that has the same
	// words of a query. The site's own pages are in tier 0.
	Tier int `json:"-"`

	// Manual is the key of the manual that the page is in. URL is then relative to its front page.
	Manual string `json:"manual,omitempty"`
	Past   Past   `json:"past,omitempty"`
	// Continues says that this is a further part of the page that was added before it.
	Continues bool `json:"continues,omitempty"`
}

// Past says why a manual no longer has a Document's text.
type Past string

// The reasons.
const (
	Former  Past = "former"
	Removed Past = "removed"
)

// A Section is the text under a heading. The opening one has no ID or Heading.
type Section struct {
	ID      string `json:"id,omitempty"`
	Heading string `json:"heading,omitempty"`
	Text    string `json:"text"`
	// Years is when a former wording stood, such as "2021–2024". ID is then that of its paragraph.
	Years string `json:"years,omitempty"`
}

// A posting is a word's place on one page: the page's number, a bit for being in
// the title, and a weighted count. In a shard the number counts from the last posting's.
type posting uint32

const (
	maxCount  posting = 15
	inTitle   posting = 16
	pageShift         = 5
)

// What one use of a word adds to its count.
const (
	textWeight    = 1
	summaryWeight = 3
	headingWeight = 4
)

// lengthUnit is the unit of a page's length, in words. Ranking needs no finer one.
const lengthUnit = 100

// A use is a posting with the word's number in place of the page's, which its place in Index.uses tells.
type use = posting

// An Index collects the pages of one language. The zero value is ready to use.
//
// Postings go into one list in the order they are met, and are dealt out to
// their words at the end. A list for each word costs a cache miss for each
// word of the text, and much work for the garbage collector.
type Index struct {
	splitter splitter
	vocabulary
	uses []use
	// pageEnds holds, for each page, the place in uses just after its last.
	pageEnds []int
	lengths  []int
	tiers    []int
	parts    []int
	titles   []Document
	// checksum covers the pages, which can change while the shards do not.
	checksum uint32
	scratch  []byte
}

// Grow makes room for pages of so many words in all, which saves copying the
// list of postings again and again as they are added.
func (x *Index) Grow(words int) { x.uses = slices.Grow(x.uses, words) }

// Add indexes the next page; they are numbered from 0. Of two pages that match a
// query equally well, the later is shown first.
func (x *Index) Add(d Document) {
	pageStart, length := len(x.uses), 0
	x.scratch = append(append(x.scratch[:0], d.URL...), d.Label+d.Manual+string(d.Past)...)
	add := func(text string, weight, flags posting) {
		x.scratch = append(x.scratch, text...)
		x.splitter.split(text, func(word []byte, k kind) {
			if k == plain {
				length++
			}
			p := x.useOf(word, pageStart)
			*p += min(weight, maxCount-*p&maxCount)
			*p |= flags
		})
	}
	if !d.Continues {
		x.parts = append(x.parts, 1)
		add(d.Title, headingWeight, inTitle)
		if key := x.splitter.titleKey(d.Title); key != nil {
			*x.useOf(key, pageStart) |= inTitle
		}
	} else if x.parts[len(x.parts)-1]++; d.Past != Former {
		// A query may have words of both the title and this part. They weigh little here, so that
		// the title alone still leads to the first part.
		add(d.Title, textWeight, 0)
	}
	add(d.Description, summaryWeight, 0)
	add(strings.Join(d.Tags, " "), summaryWeight, 0)
	for _, section := range d.Sections {
		x.scratch = append(append(x.scratch, section.ID...), section.Years...)
		add(section.Heading, headingWeight, 0)
		add(section.Text, textWeight, 0)
	}
	x.pageEnds = append(x.pageEnds, len(x.uses))
	x.lengths = append(x.lengths, 1+length/lengthUnit)
	x.tiers = append(x.tiers, d.Tier)
	x.scratch = append(x.scratch, byte(d.Tier))
	x.titles = append(x.titles, Document{
		URL: d.URL, Lang: d.Lang, Title: d.Title, Label: d.Label, Manual: d.Manual, Past: d.Past,
	})
	x.checksum = crc32.Update(x.checksum, crc32.IEEETable, x.scratch)
}

// useOf finds or adds a word's use for the page whose uses begin at pageStart.
func (x *Index) useOf(word []byte, pageStart int) *use {
	s := x.slotOf(word)
	if int(s.usesEnd) <= pageStart {
		x.uses = append(x.uses, use(s.number<<pageShift))
		s.usesEnd = uint32(len(x.uses))
	}
	return &x.uses[s.usesEnd-1]
}
