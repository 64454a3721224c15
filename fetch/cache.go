package fetch

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"letopis/internal/history/source"
)

// cacheVersion changes whenever what is kept of an answer does.
const cacheVersion = 2

// threadsFolder holds a file for each name by which a thread was asked for.
const threadsFolder = "threads"

// A cache holds the answers about one thread or one person, reduced to what the
// archive takes from them. Losing it costs only quota, so its errors are ignored.
type cache struct {
	Version int `json:"version"`
	// Erased lists the comments whose words were left out of the answers.
	Erased []string `json:"erased"`
	// Answers is keyed by the address under the API's root.
	Answers map[string]answer `json:"answers"`

	file    string
	changed bool
}

type answer struct {
	ETag string `json:"etag"`
	// Next is the following page, which a "not modified" does not repeat.
	Next  string          `json:"next,omitempty"`
	Value json.RawMessage `json:"value"`
}

func threadCacheFile(ref source.Thread) string {
	return filepath.Join(threadsFolder, ref.Owner, ref.Repo, strconv.Itoa(ref.Number)+".json")
}

func personCacheFile(login string) string {
	return filepath.Join("people", strings.ToLower(login)+".json")
}

// openCache reads the named file in dir. The cache starts empty if the file is missing or damaged, or
// was written by another version or for other erasures. If dir is empty, it is never saved.
func openCache(dir, name string, erased []string) *cache {
	c := &cache{Version: cacheVersion, Erased: erased, Answers: map[string]answer{}}
	if dir == "" {
		return c
	}
	c.file = filepath.Join(dir, name)
	var kept cache
	data, err := os.ReadFile(c.file)
	readable := err == nil && json.Unmarshal(data, &kept) == nil
	if readable && kept.Version == cacheVersion && slices.Equal(kept.Erased, erased) {
		maps.Copy(c.Answers, kept.Answers)
	}
	return c
}

// save writes the cache in place. If it is cut short, the file is not valid JSON,
// and the next run starts with an empty cache.
func (c *cache) save() {
	if c.file == "" || !c.changed {
		return
	}
	if data, err := json.Marshal(c); err == nil && os.MkdirAll(filepath.Dir(c.file), 0o700) == nil {
		_ = os.WriteFile(c.file, data, 0o600)
	}
}
