package page

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"letopis/internal/diag"
)

// A name says which page a file is, and in which language.
type name struct{ key, lang string }

func (n name) address() string { return n.lang + "/" + route(n.key, "") }

// A file is a Markdown file as its path describes it.
type file struct {
	path string
	name
	langFrom LangSource
	// literal is the name that the file has if its folder is taken for an ordinary
	// one: "en/undo" in the site's first language, for content/en/undo.md.
	literal name
}

// A LangSource is the part of a page's path that gives its language.
type LangSource int

// A page whose path names no language is in the site's first.
const (
	ByDefault LangSource = iota
	BySuffix
	ByFolder
)

// IsMDX reports whether a page's file is in MDX, which is Markdown with JavaScript.
func IsMDX(file string) bool { return strings.EqualFold(path.Ext(file), ".mdx") }

func isMarkdown(file string) bool {
	ext := strings.ToLower(path.Ext(file))
	return ext == ".md" || ext == ".markdown" || ext == ".mdx"
}

// otherLanguages are suffixes that surely name a language; most pairs of
// letters, such as "tf" and "js", do not.
var otherLanguages = strings.Fields("ru en uk be kk de fr es it pt nl cs tr zh ja ko ar he")

func (s *survey) addPage(filePath string) {
	f := file{path: filePath, name: name{UnderContent(strings.TrimSuffix(filePath, path.Ext(filePath))), s.languages[0]}}
	ext := path.Ext(f.key)
	switch lang := strings.ToLower(strings.TrimPrefix(ext, ".")); {
	case slices.Contains(s.languages, lang):
		f.key, f.lang, f.langFrom = strings.TrimSuffix(f.key, ext), lang, BySuffix
	case slices.Contains(otherLanguages, lang):
		s.problems.Warn(diag.Pos{File: filePath},
			fmt.Sprintf("this page is skipped: %q is not one of the site's languages", lang),
			"add it to languages in letopis.yaml, or rename the file")
		return
	}
	s.files = append(s.files, f)
}

// nameFolderPages gives the folder's key to the files of one folder that stand
// for it: index.md, Hugo's _index.md, or with neither GitHub's README.md. A file
// in MDX never displaces one in Markdown.
func nameFolderPages(files []file) {
	isIndex := func(f file) bool { return isIndexName(path.Base(f.key)) }
	hasIndex := slices.ContainsFunc(files, isIndex)
	hasMarkdownIndex := slices.ContainsFunc(files, func(f file) bool { return isIndex(f) && !IsMDX(f.path) })
	for i, f := range files {
		isReadme := strings.EqualFold(path.Base(f.key), "readme")
		if isIndex(f) || isReadme && (!hasIndex || !hasMarkdownIndex && !IsMDX(f.path)) {
			dir, _ := path.Split(f.key)
			files[i].key = strings.TrimSuffix(dir, "/")
		}
		files[i].literal = files[i].name
	}
}

func isIndexName(name string) bool { return strings.EqualFold(strings.TrimPrefix(name, "_"), "index") }

// topFolder returns, in lower case, the folder of content/ that a file is under, or "".
func topFolder(file string) string {
	top, _, nested := strings.Cut(strings.TrimPrefix(file, Dir+"/"), "/")
	if !nested {
		return ""
	}
	return strings.ToLower(top)
}

// settleNames gives the pages in a language's folder their language, and decides which
// MDX files are pages. Neither step may take the address of another page or part it from its
// translation. A Markdown file that would do so keeps its literal name, and an MDX file stays a plain file.
func (s *survey) settleNames() {
	inLanguageFolder := func(f file) bool { return slices.Contains(s.languages, topFolder(f.path)) }
	if !slices.ContainsFunc(s.files, func(f file) bool { return IsMDX(f.path) || inLanguageFolder(f) }) {
		return
	}
	holders, versions := map[string]string{}, map[string]int{}
	for _, f := range s.files {
		if !IsMDX(f.path) {
			holders[f.address()] = f.path
			versions[strings.ToLower(f.key)]++
		}
	}
	for i, f := range s.files {
		if inLanguageFolder(f) && !IsMDX(f.path) {
			s.files[i] = s.moveOutOfFolder(f, holders, versions[strings.ToLower(f.key)] > 1)
			holders[s.files[i].address()] = f.path
		}
	}
	settled := s.files[:0]
	for _, f := range s.files {
		if IsMDX(f.path) {
			if inLanguageFolder(f) {
				f = s.moveOutOfFolder(f, nil, false)
			}
			if holder := holders[f.address()]; holder != "" {
				s.problems.WarnInGroup("shadowed MDX", diag.Pos{File: f.path},
					fmt.Sprintf("this file is published as it is, because %s is the same page", holder),
					"remove or rename one of the two")
				s.addAsset(f.path)
				continue
			}
			holders[f.address()] = f.path
		}
		settled = append(settled, f)
	}
	s.files = settled
}

// moveOutOfFolder returns a file of a language's folder under its name in that
// language, if it can have it. paired says that it has a translation by its suffix.
func (s *survey) moveOutOfFolder(f file, holders map[string]string, paired bool) file {
	moved := f
	_, moved.key, _ = strings.Cut(f.key, "/")
	if moved.lang = topFolder(f.path); f.langFrom == ByDefault {
		moved.langFrom = ByFolder
	}
	stays := func(reason, hint string) {
		s.problems.WarnInGroup(hint, diag.Pos{File: f.path},
			fmt.Sprintf("this page is at /%s and not at /%s, because %s", f.address(), moved.address(), reason), hint)
	}
	switch holder := holders[moved.address()]; {
	case f.langFrom == BySuffix && (paired || f.lang != moved.lang):
		// The writer has named the language, and so the folder is about something else.
	case paired:
		stays("its translation is beside it", "move each version into the folder of its own language")
	case holder != "":
		stays(holder+" is there", "remove or rename one of the two")
	default:
		return moved
	}
	return f
}

// warnOfOtherFolders finds the pages that are taken to be in the site's first
// language although a folder of theirs is named for another.
func (s *survey) warnOfOtherFolders() {
	// Alone, content/it is likelier to be about computers than to be in Italian.
	hasFolders := slices.ContainsFunc(s.files, func(f file) bool { return f.langFrom == ByFolder })
	for _, f := range s.files {
		if f.langFrom != ByDefault {
			continue
		}
		for depth, folder := range strings.Split(strings.ToLower(path.Dir(f.path)), "/")[1:] {
			isUnlistedLanguage := slices.Contains(otherLanguages, folder) && !slices.Contains(s.languages, folder)
			hint := ""
			if depth > 0 && slices.Contains(s.languages[1:], folder) {
				hint = fmt.Sprintf("move the folder directly into %s, or name the file as x.%s.md", Dir, folder)
			} else if depth == 0 && hasFolders && isUnlistedLanguage {
				hint = fmt.Sprintf("add %s to languages in letopis.yaml, or name the file as x.%s.md", folder, f.lang)
			}
			if hint != "" {
				s.problems.Warn(diag.Pos{File: f.path},
					fmt.Sprintf("this page is taken to be in %q, although its folder is called %q", f.lang, folder), hint)
			}
		}
	}
}

// PathIn names the file that the page's version in another language should have.
func (p *Page) PathIn(lang string) string {
	ext := path.Ext(p.Path)
	stem := strings.TrimSuffix(p.Path, ext)
	if p.LangFrom == BySuffix {
		stem = strings.TrimSuffix(stem, path.Ext(stem))
	}
	if p.LangFrom != ByFolder {
		ext = "." + lang + ext
	}
	if !strings.EqualFold(p.literal.key, p.Key) {
		_, rest, _ := strings.Cut(strings.TrimPrefix(stem, Dir+"/"), "/")
		stem = path.Join(Dir, lang, rest)
	}
	return stem + ext
}
