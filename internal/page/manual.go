package page

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"letopis/internal/diag"
	"letopis/internal/history/source"
	"letopis/internal/page/yamlfile"
)

// This file reads the front matter of a manual's front page.

// manualKeys are read only in a file that says "kind: manual". Other generators use the same words for other things.
var manualKeys = []string{"repo", "paths", "at", "threads", "licence"}

// readManual reads a manual's keys, and returns the other fields.
func (p *Page) readManual(fields []yamlfile.Field) []yamlfile.Field {
	isManual := slices.ContainsFunc(fields, func(f yamlfile.Field) bool {
		return strings.EqualFold(f.Key, "kind") && f.IsText() && strings.EqualFold(f.Word(), string(Manual))
	})
	if !isManual {
		return fields
	}
	return slices.DeleteFunc(slices.Clone(fields), func(f yamlfile.Field) bool {
		key := strings.ToLower(f.Key)
		if key == "license" {
			key = "licence"
		}
		if !slices.Contains(manualKeys, key) {
			// A misspelt "paths" would otherwise publish the whole repository.
			isNear := diag.Nearest(key, manualKeys) != "" && !slices.Contains(metaKeys, key) &&
				!slices.Contains(foreignKeys, key) && synonyms[key] == ""
			if isNear {
				f.FailKey(fmt.Sprintf("a manual has no key %q", f.Key), diag.Suggest(key, manualKeys))
			}
			return isNear
		}
		if !f.Empty() {
			p.Keys[key] = f.KeyPos
			p.readManualKey(key, f.Value)
		}
		return true
	})
}

func (p *Page) readManualKey(key string, v yamlfile.Value) {
	switch key {
	case "repo":
		p.Manual.Repo = v.Word()
	case "paths":
		p.Manual.Paths = readPaths(v)
	case "at":
		p.Manual.At = v.Word()
	case "threads":
		p.Manual.Threads = readThreads(v)
	case "licence":
		p.Licence = v.Label()
	}
}

// readPaths does not split a text at its commas, as other lists do, since a glob may hold them.
func readPaths(v yamlfile.Value) []string {
	var paths []string
	for _, item := range v.Items() {
		written := item.Word()
		switch clean := path.Clean(strings.TrimLeft(written, "/")); {
		case clean == ".." || strings.HasPrefix(clean, "../"):
			item.Fail(fmt.Sprintf("the path %q is not inside the repository", written),
				"give a folder, a file or a glob from the repository's root, such as docs")
		case written != "" && !slices.Contains(paths, clean):
			paths = append(paths, clean)
		}
	}
	return paths
}

func readThreads(v yamlfile.Value) string {
	name := v.Word()
	if strings.EqualFold(name, source.NoThreads) || v.IsNo() {
		return source.NoThreads
	}
	if v.IsText() && !source.IsOwnerAndName(name) {
		v.Fail(fmt.Sprintf("%q does not name a repository's threads", name),
			"write OWNER/NAME or none, or leave the key out for the repository's own issues and pull requests")
	}
	return name
}

// inheritManualKey is inherit for one of manualKeys.
func (m *Meta) inheritManualKey(key string, from *Meta) {
	switch key {
	case "repo":
		m.Manual.Repo = from.Manual.Repo
	case "paths":
		m.Manual.Paths = from.Manual.Paths
	case "at":
		m.Manual.At = from.Manual.At
	case "threads":
		m.Manual.Threads = from.Manual.Threads
	case "licence":
		m.Licence = from.Licence
	}
}

// checkManuals finds what shows only once translations have inherited from each other.
func checkManuals(pages []*Page) diag.List {
	var problems diag.List
	first := map[string]*Page{}
	for _, p := range pages {
		if p.Kind != Manual {
			continue
		}
		other := first[p.Key]
		if other == nil {
			first[p.Key] = p
			if p.Key == "" {
				problems.Fail(p.Keys["kind"], "the home page cannot be a manual", "move it to "+Dir+"/manuals/NAME.md")
			} else if p.Manual.Repo == "" {
				problems.Fail(p.Keys["kind"], "this manual does not say whose documentation it shows",
					"add a line such as \"repo: OWNER/NAME\"; a git URL or a folder will do too")
			}
			continue
		}
		for _, key := range p.Manual.Differences(other.Manual) {
			problems.Fail(p.Keys[key],
				fmt.Sprintf("%s is not what %s says, and the translations of a manual share one history",
					key, other.Path), "make the two agree, or keep the key in one file only")
		}
	}
	return problems
}
