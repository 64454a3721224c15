package search

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
)

// DocumentFile names the file that must hold the nth Document, as JSON.
func DocumentFile(n int) string { return "pages/" + strconv.Itoa(n) + ".json" }

// Encode writes the Document's file.
func (d Document) Encode(out io.Writer) error {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(d)
}

// WithPages returns the files of an index of some Documents, and the file of each.
func WithPages(documents []Document) (map[string][]byte, error) {
	var x Index
	// Half a part's words are repeats, and a word is about six bytes.
	x.Grow(len(documents) * partBytes / 12)
	for _, d := range documents {
		x.Add(d)
	}
	files, err := x.Files()
	if err != nil {
		return nil, err
	}
	for n, d := range documents {
		var out bytes.Buffer
		if err := d.Encode(&out); err != nil {
			return nil, err
		}
		files[DocumentFile(n)] = out.Bytes()
	}
	return files, nil
}

// shardBytes is about 2.5 kB gzipped. A word typed letter by letter passes through
// several shards, so each must be cheap.
const shardBytes = 8 << 10

// titlesPerFile makes a file of titles a tenth of the size of one page.
const titlesPerFile = 8

// A manifest is index.json.
type manifest struct {
	// Version changes with the index, and keeps a browser from mixing two of them.
	Version string   `json:"version"`
	Shards  []string `json:"shards"`
	Lengths []int    `json:"lengths"`
	// Tiers has each page's Tier, and is left out if all are 0.
	Tiers []int `json:"tiers,omitempty"`
	// Parts says of how many Documents each page is made, and is left out if none has several.
	Parts []int `json:"parts,omitempty"`
	// StartFiles tells which file has the starts with a pair of letters.
	StartFiles int `json:"startFiles"`
	// TitlesPerFile tells which file has a page's title.
	TitlesPerFile int `json:"titlesPerFile"`
}

// An entry is a word with all its postings.
type entry struct {
	word     string
	postings []posting
}

// entries gives each word its postings, in alphabetical order.
func (x *Index) entries() []entry {
	next := make([]uint32, len(x.words))
	for _, u := range x.uses {
		next[u>>pageShift]++
	}
	entries, postings := make([]entry, len(x.words)), make([]posting, len(x.uses))
	var start uint32
	for i, w := range x.alphabet() {
		count := next[w.number]
		entries[i], next[w.number] = entry{x.words[w.number], postings[start : start+count]}, start
		start += count
	}
	pageStart := 0
	for page, pageEnd := range x.pageEnds {
		for _, u := range x.uses[pageStart:pageEnd] {
			word := u >> pageShift
			postings[next[word]] = posting(page)<<pageShift | u&(inTitle|maxCount)
			next[word]++
		}
		pageStart = pageEnd
	}
	return entries
}

// A sortKey stands for a word. Its first 16 bytes, or eight Russian letters, settle
// most comparisons without fetching the word from memory.
type sortKey struct {
	first, second uint64
	number        uint32
}

// alphabet returns the words in alphabetical order.
func (x *Index) alphabet() []sortKey {
	keys := make([]sortKey, len(x.words))
	for n, word := range x.words {
		var first [16]byte
		copy(first[:], word)
		keys[n] = sortKey{binary.BigEndian.Uint64(first[:]), binary.BigEndian.Uint64(first[8:]), uint32(n)}
	}
	slices.SortFunc(keys, func(a, b sortKey) int {
		if a.first != b.first {
			return cmp.Compare(a.first, b.first)
		}
		if a.second != b.second {
			return cmp.Compare(a.second, b.second)
		}
		return strings.Compare(x.words[a.number], x.words[b.number])
	})
	return keys
}

// Files returns the manifest, the shards, the starts and the titles, by name.
func (x *Index) Files() (map[string][]byte, error) {
	files := map[string][]byte{}
	m := manifest{
		Version: fmt.Sprintf("%08x", x.checksum), TitlesPerFile: titlesPerFile,
		Shards: []string{}, Lengths: append([]int{}, x.lengths...),
	}
	if slices.ContainsFunc(x.tiers, func(tier int) bool { return tier != 0 }) {
		m.Tiers = x.tiers
	}
	if len(x.parts) < len(x.lengths) {
		m.Parts = x.parts
	}
	entries := x.entries()
	for rest := entries; len(rest) > 0; {
		name := "words/" + strconv.Itoa(len(m.Shards)) + ".json"
		m.Shards = append(m.Shards, rest[0].word)
		shard := append(make([]byte, 0, shardBytes+shardBytes/8), '{')
		// A title stays with its first word, so that it costs the browser no further file.
		for ; len(rest) > 0 && (len(shard) < shardBytes || isTitleKey(rest[0].word)); rest = rest[1:] {
			shard = append(rest[0].appendJSON(shard), ',')
		}
		shard[len(shard)-1] = '}'
		files[name] = shard
	}
	m.StartFiles = 1 + len(m.Shards)/shardsPerStartFile
	for n, starts := range startsOf(entries, m.StartFiles) {
		files["starts/"+strconv.Itoa(n)+".json"] = starts
	}
	var err error
	for n, titles := range slices.Collect(slices.Chunk(x.titles, titlesPerFile)) {
		if files["titles/"+strconv.Itoa(n)+".json"], err = json.Marshal(titles); err != nil {
			return nil, err
		}
	}
	files["index.json"], err = json.Marshal(m)
	return files, err
}

// appendJSON writes "word":[postings]. A backslash is all that a word can have to escape.
func (e entry) appendJSON(out []byte) []byte {
	out = append(append(append(out, '"'), strings.ReplaceAll(e.word, `\`, `\\`)...), `":[`...)
	var last posting
	for _, p := range e.postings {
		out = append(strconv.AppendUint(out, uint64(p-last), 10), ',')
		last = p >> pageShift << pageShift
	}
	out[len(out)-1] = ']'
	return out
}
