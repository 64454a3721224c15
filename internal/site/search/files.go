package search

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// DocumentFile names the file that must hold the nth Document, as JSON.
func DocumentFile(n int) string { return "pages/" + strconv.Itoa(n) + ".json" }

// shardBytes is about 4 kB gzipped. A word typed letter by letter passes through
// several shards, so each must be cheap.
const shardBytes = 12 << 10

// titlesPerFile makes a file of titles a tenth of the size of one page.
const titlesPerFile = 8

// A manifest is index.json.
type manifest struct {
	// Version changes with the index, and keeps a browser from mixing two of them.
	Version string   `json:"version"`
	Shards  []string `json:"shards"`
	Lengths []int    `json:"lengths"`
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
		next[u.word]++
	}
	entries, postings := make([]entry, len(x.words)), make([]posting, len(x.uses))
	var start uint32
	for n, count := range next {
		entries[n], next[n] = entry{x.words[n], postings[start : start+count]}, start
		start += count
	}
	for _, u := range x.uses {
		postings[next[u.word]] = u.posting
		next[u.word]++
	}
	slices.SortFunc(entries, func(a, b entry) int { return strings.Compare(a.word, b.word) })
	return entries
}

// Files returns the manifest, the shards and the titles, by name.
func (x *Index) Files() (map[string][]byte, error) {
	files := map[string][]byte{}
	m := manifest{Version: fmt.Sprintf("%08x", x.checksum), Shards: []string{}, Lengths: append([]int{}, x.lengths...), TitlesPerFile: titlesPerFile}
	for rest := x.entries(); len(rest) > 0; {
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
	for n, titles := range slices.Collect(slices.Chunk(x.titles, titlesPerFile)) {
		if files["titles/"+strconv.Itoa(n)+".json"], err = json.Marshal(titles); err != nil {
			return nil, err
		}
	}
	files["index.json"], err = json.Marshal(m)
	return files, err
}

// appendJSON writes "word":[postings]. A word has nothing in it to escape.
func (e entry) appendJSON(out []byte) []byte {
	out = append(append(append(out, '"'), e.word...), `":[`...)
	var last posting
	for _, p := range e.postings {
		out = append(strconv.AppendUint(out, uint64(p-last), 10), ',')
		last = p >> pageShift << pageShift
	}
	out[len(out)-1] = ']'
	return out
}
