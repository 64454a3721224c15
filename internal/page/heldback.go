package page

import (
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"time"

	"letopis/internal/diag"
	"letopis/internal/page/yamlfile"
	"letopis/internal/text/textfile"
)

// Other generators have many ways to keep a page from readers, and Letopis has
// one: "draft: true". Obeying the others would take away addresses that sites
// already have, so such a page is published, and the warnings here say so.

const (
	holdHint    = `to hold it back, set "draft: true"`
	publishHint = `to publish it without this warning, set "draft: false"`
)

// holdingKeys gives, for each key that hides a page elsewhere, the values that do so.
var holdingKeys = func() map[string]*regexp.Regexp {
	keys := map[string]*regexp.Regexp{}
	for names, values := range map[string]string{
		"publishdate pubdate expirydate unpublishdate password":           `.`,
		"headless unlisted hidden private eleventyexcludefromcollections": `^(true|yes|on)$`,
		"published publish permalink visible":                             `^(false|no|off)$`,
		"status visibility":                                               `^(draft|hidden|private|unlisted|skip)$`,
	} {
		for name := range strings.FieldsSeq(names) {
			keys[name] = regexp.MustCompile("(?i)" + values)
		}
	}
	return keys
}()

// holdsBack reports whether a key that Letopis does not read would hide pages
// elsewhere. Hugo's "build" and "cascade" do so by the keys under them.
func holdsBack(f yamlfile.Field) bool {
	key := strings.ToLower(f.Key)
	if key == "build" || key == "_build" || key == "cascade" {
		return slices.ContainsFunc(f.Items(), func(item yamlfile.Value) bool {
			return item.IsMapping() && (key != "cascade" || item.Has("draft") || item.Has("build") || item.Has("_build"))
		})
	}
	return holdingKeys[key] != nil && f.IsText() && holdingKeys[key].MatchString(f.Word())
}

func warnHoldingKey(f yamlfile.Field, problems *diag.List) {
	hint := holdHint + "; otherwise remove the key"
	if strings.HasSuffix(strings.ToLower(f.Key), "date") {
		hint = "a build has no clock; " + hint
	}
	problems.Warn(f.KeyPos,
		fmt.Sprintf("the key %q may hold a page back in another generator, but here the page is published", f.Key), hint)
}

// warnOfHeldBack finds the pages that another generator would hide because of their name or folder.
func warnOfHeldBack(pages []*Page) diag.List {
	var problems diag.List
	draftFolders, draftKeys := map[string]*Page{}, map[string]*Page{}
	for _, p := range pages {
		if p.Draft {
			draftKeys[p.Key], draftFolders[p.Lang+"/"+p.Key] = p, p
		}
	}
	for _, p := range pages {
		if p.Draft {
			continue
		}
		warn := func(group, reason, otherwise string) {
			problems.WarnInGroup(group, diag.Pos{File: p.Path}, "this page is published, although "+reason,
				holdHint+"; "+otherwise)
		}
		_, decided := p.Keys["draft"]
		if part := hiddenPart(p.Key); part != "" && !decided {
			warn("hidden name", fmt.Sprintf("other generators leave out what is called %q", part), publishHint)
		} else if draft := draftKeys[p.Key]; draft != nil && !decided && !p.standsBeside(draft) {
			warn("draft version", "its version "+draft.Path+" is a draft", publishHint)
		}
		for dir := path.Dir(p.Key); dir != "." && len(draftFolders) > 0; dir = path.Dir(dir) {
			// Hugo writes "draft: false" into new pages, so that setting does not silence this warning.
			index := draftFolders[p.Lang+"/"+dir]
			if index != nil && strings.HasPrefix(p.Path, path.Dir(index.Path)+"/") && isIndex(index.Path) {
				warn("draft folder", "its folder's page "+index.Path+" is a draft", "otherwise publish that page too")
				break
			}
		}
	}
	return problems
}

func isIndex(file string) bool {
	name, _, _ := strings.Cut(path.Base(file), ".")
	return isIndexName(name)
}

// hiddenPart returns the file or folder in a key that Jekyll, Docusaurus or
// their like would pass over, or "".
func hiddenPart(key string) string {
	for part := range strings.SplitSeq(key, "/") {
		switch lower := strings.ToLower(part); {
		case lower == "_posts" || lower == "_pages": // Jekyll publishes these
		case strings.HasPrefix(part, "_") || lower == "node_modules" || lower == "drafts" && !strings.HasSuffix(key, part):
			return part
		}
	}
	return ""
}

var (
	// foreignSettings are the files in which other generators list what to leave out.
	foreignSettings = []string{".eleventyignore", "mkdocs.yml", "mkdocs.yaml", "_config.yml", ".meta.yml"}
	// exclusion matches such a list, or a default for a whole folder that hides its pages.
	exclusion = regexp.MustCompile(`(?m)^(?:exclude|exclude_docs|draft_docs) *:|` +
		`\b(?:(?:published|permalink)"? *: *false|(?:draft|eleventyExcludeFromCollections)"? *: *true)`)
)

// isForeignSettings also knows Eleventy's data for a folder, such as posts/posts.json.
func isForeignSettings(file string) bool {
	dir, base := path.Split(file)
	return slices.Contains(foreignSettings, base) || strings.Contains(base, ".11tydata.") ||
		strings.HasSuffix(base, ".json") && base == path.Base(dir)+".json"
}

// warnOfExclusions warns if a file of another generator's settings holds pages back.
func warnOfExclusions(fsys fs.FS, file string, problems *diag.List) {
	text, _ := textfile.Read(fsys, file) // one that is absent or unreadable holds nothing back
	at := exclusion.FindStringIndex(text)
	if path.Base(file) == ".eleventyignore" && strings.TrimSpace(text) != "" {
		at = []int{0}
	}
	if at != nil {
		problems.Warn(textfile.NewLines(file, text).Pos(at[0]),
			"this file is not read, so any page that it holds back is published",
			`set "draft: true" in those pages or move them out of `+Dir+", and then remove this")
	}
}

// WarnOfFutureDates finds the pages dated after today, which Hugo and Jekyll would
// hold back until then. A build has no clock, so it is the command that asks this afterwards.
func WarnOfFutureDates(pages []*Page, now time.Time) diag.List {
	var problems diag.List
	today := time.Date(now.Year(), now.Month(), now.Day(), 0, 0, 0, 0, time.UTC)
	for _, p := range pages {
		if !p.Draft && p.Date.After(today) {
			pos := diag.Pos{File: p.Path}
			if p.Keys["date"].File == p.Path {
				pos = p.Keys["date"]
			}
			problems.WarnInGroup("future date", pos,
				fmt.Sprintf("this page is published, although its date, %s, is still to come", diag.Day(p.Date)),
				"a build has no clock; "+holdHint+" until that day")
		}
	}
	return problems
}
