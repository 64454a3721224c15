// Package search makes the static files that a site's search reads.
//
// The index holds words as they are written, with only case and accents folded
// away. Word forms are the browser's business (templates/js/search-forms.js): it
// spells out the forms of what was typed and looks each up. So there are no two
// stemmers to keep in step, and a half-typed word or an exact form needs nothing
// more. One language's folder holds:
//
//	index.json      a manifest: the first word of each shard, and each page's length
//	words/N.json    a shard: a stretch of the alphabet, each word with its pages
//	pages/N.json    a Document, fetched only to show it as a result
package search

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"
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
}

// A Section is the text under a heading. The opening one has no ID or Heading.
type Section struct {
	ID      string `json:"id,omitempty"`
	Heading string `json:"heading,omitempty"`
	Text    string `json:"text"`
}

// DocumentFile names the file that must hold the nth Document, as JSON.
func DocumentFile(n int) string { return "pages/" + strconv.Itoa(n) + ".json" }

// shardBytes is about 10 kB gzipped, and most words of a query need one shard.
const shardBytes = 32 << 10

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

// lengthUnit is as exactly as ranking needs to know a page's length, in words.
const lengthUnit = 100

type manifest struct {
	// Version changes with the index, and keeps a browser from mixing two of them.
	Version string   `json:"version"`
	Shards  []string `json:"shards"`
	Lengths []int    `json:"lengths"`
}

type entry struct {
	word     string
	postings []posting
}

// An Index collects the pages of one language. The zero value is ready to use.
type Index struct {
	splitter splitter
	byWord   map[string]*entry
	entries  []*entry
	lengths  []int
	// checksum covers the pages, which can change while the shards do not.
	checksum uint32
}

// Add indexes the next page; they are numbered from 0. Of two pages that match a
// query equally well, the later is shown first.
func (x *Index) Add(d Document) {
	if x.byWord == nil {
		x.byWord = map[string]*entry{}
	}
	page, length := posting(len(x.lengths)), 0
	add := func(text string, weight, flags posting) {
		x.checksum = crc32.Update(x.checksum, crc32.IEEETable, []byte(text))
		x.splitter.split(text, func(word []byte) {
			length++
			p := x.postingOf(word, page)
			*p += min(weight, maxCount-*p&maxCount)
			*p |= flags
		})
	}
	x.checksum = crc32.Update(x.checksum, crc32.IEEETable, []byte(d.URL+d.Label))
	add(d.Title, headingWeight, inTitle)
	add(d.Description, summaryWeight, 0)
	add(strings.Join(d.Tags, " "), summaryWeight, 0)
	for _, section := range d.Sections {
		add(section.Heading, headingWeight, 0)
		add(section.Text, textWeight, 0)
	}
	x.lengths = append(x.lengths, 1+length/lengthUnit)
}

func (x *Index) postingOf(word []byte, page posting) *posting {
	e := x.byWord[string(word)]
	if e == nil {
		e = &entry{word: string(word)}
		x.byWord[e.word] = e
		x.entries = append(x.entries, e)
	}
	if n := len(e.postings); n == 0 || e.postings[n-1]>>pageShift != page {
		e.postings = append(e.postings, page<<pageShift)
	}
	return &e.postings[len(e.postings)-1]
}

// Files returns the manifest and the shards, by name.
func (x *Index) Files() (map[string][]byte, error) {
	slices.SortFunc(x.entries, func(a, b *entry) int { return strings.Compare(a.word, b.word) })
	files := map[string][]byte{}
	m := manifest{Version: fmt.Sprintf("%08x", x.checksum), Shards: []string{}, Lengths: append([]int{}, x.lengths...)}
	for rest := x.entries; len(rest) > 0; {
		name := "words/" + strconv.Itoa(len(m.Shards)) + ".json"
		m.Shards = append(m.Shards, rest[0].word)
		shard := append(make([]byte, 0, shardBytes+shardBytes/8), '{')
		for ; len(rest) > 0 && len(shard) < shardBytes; rest = rest[1:] {
			shard = append(rest[0].appendJSON(shard), ',')
		}
		shard[len(shard)-1] = '}'
		files[name] = shard
	}
	var err error
	files["index.json"], err = json.Marshal(m)
	return files, err
}

// appendJSON writes "word":[postings]. A word has nothing in it to escape.
func (e *entry) appendJSON(out []byte) []byte {
	out = append(append(append(out, '"'), e.word...), `":[`...)
	var last posting
	for _, p := range e.postings {
		out = append(strconv.AppendUint(out, uint64(p-last), 10), ',')
		last = p >> pageShift << pageShift
	}
	out[len(out)-1] = ']'
	return out
}
