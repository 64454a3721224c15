package site

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"letopis/templates"
)

// This file makes the files of a theme that browsers load.

// isForManuals reports whether an asset is one that only the pages of a manual load.
func isForManuals(name string) bool {
	return name == baseSheet || name == manualSheet || strings.HasPrefix(name, "js/manual")
}

// The style sheets that browsers load. A page of a manual has the last two in place of the first.
const siteSheet, baseSheet, manualSheet = "site.css", "manual-base.css", "manual.css"

// forOtherKinds lists the files of css/ that have nothing for a page of a manual.
var forOtherKinds = strings.Fields(`changes.css cheatsheet.css explainer.css lesson.css list.css pictures.css
	story.css story-card.css story-map.css story-reading.css story-words.css story-work.css`)

// Sheet is the name of the style sheet in a page's head.
func (*Edition) Sheet() string { return siteSheet }

// sheetsOf names the sheets that a file of css/ goes into.
func sheetsOf(name string) []string {
	switch {
	case name == "css/custom.css": // it has the last word on every page
		return []string{siteSheet, manualSheet}
	case strings.HasPrefix(name, "css/manual"):
		return []string{manualSheet}
	case slices.Contains(forOtherKinds, strings.TrimPrefix(name, "css/")):
		return []string{siteSheet}
	}
	return []string{siteSheet, baseSheet}
}

// bundle gathers what browsers load: the style sheets, the scripts, and the
// static files. The site's sheet starts with base.css and ends with custom.css.
func bundle(files overlay, read func(string) []byte) *theme {
	readCode := func(name string) []byte {
		text := read(name)
		if builtIn, err := fs.ReadFile(templates.FS, name); err == nil && bytes.Equal(text, builtIn) {
			return withoutComments(text)
		}
		return text
	}
	assets := map[string][]byte{}
	sheets := files.list(".css", "css")
	rank := map[string]int{"css/base.css": -2, "css/prose.css": -1, "css/print.css": 1, "css/custom.css": 2}
	slices.SortStableFunc(sheets, func(a, b string) int { return rank[a] - rank[b] })
	for _, name := range sheets {
		text := readCode(name)
		for _, sheet := range sheetsOf(name) {
			assets[sheet] = append(append(assets[sheet], text...), '\n')
		}
	}
	for _, name := range files.list(".js", "js") {
		assets[name] = readCode(name)
	}
	for _, name := range files.list("", "static") {
		assets[strings.TrimPrefix(name, "static/")] = read(name)
	}
	hash := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(assets)) {
		fmt.Fprintf(hash, "%s %d %s", name, len(assets[name]), assets[name])
	}
	return &theme{folder: fmt.Sprintf("assets/%x/", hash.Sum(nil)[:4]), assets: assets}
}

// withoutComments empties the lines of a built-in script or style sheet that hold only a comment. They
// are a quarter of what a page loads. Line numbers stay as they are, so that an error still names its line.
//
// It does not parse, and would take a line of a long string for a comment if it began like one. So it is
// never used on a file that a site has added or changed.
func withoutComments(text []byte) []byte {
	lean := make([]byte, 0, len(text))
	inComment := false
	for line := range bytes.Lines(text) {
		switch words := bytes.TrimSpace(line); {
		case inComment || bytes.HasPrefix(words, []byte("/*")):
			_, rest, closed := bytes.Cut(words, []byte("*/"))
			lean, inComment = append(append(lean, rest...), '\n'), !closed
		case bytes.HasPrefix(words, []byte("//")):
			lean = append(lean, '\n')
		default:
			lean = append(lean, line...)
		}
	}
	return lean
}
