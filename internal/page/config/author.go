package config

import (
	"fmt"
	"net/url"
	"slices"
	"strings"

	"letopis/internal/page/yamlfile"
)

// An Author wrote a page, or all the pages of a site.
type Author struct {
	Name string
	// URL is a whole address, or empty.
	URL string
}

const authorHint = `write "author: Name", "author: {name: Name, url: https://example.org/}", or a list of them`

// ReadAuthors reads a name, a name with an address, or a list of either. It
// only warns of any other form, since other generators have many. For "false"
// it gives an empty list that is not nil.
func ReadAuthors(v yamlfile.Value) []Author {
	if v.IsNo() {
		return []Author{}
	}
	if v.IsText() && strings.EqualFold(v.Word(), "true") {
		return nil
	}
	var authors []Author
	for _, item := range v.Items() {
		author := readAuthor(item)
		if author.Name == "" && (!item.IsText() || item.Text() != "") {
			item.Warn("this author has no name, and is left out", authorHint)
		}
		if author.Name != "" && !slices.Contains(authors, author) {
			authors = append(authors, author)
		}
	}
	return authors
}

func readAuthor(v yamlfile.Value) Author {
	if v.IsText() {
		return Author{Name: v.Label()}
	}
	var author Author
	if !v.IsMapping() {
		return author
	}
	for _, f := range v.Fields() {
		switch key := strings.ToLower(f.Key); {
		case key != "name" && key != "url":
			f.Unknown("name", "url")
		case !f.IsText():
			f.Warn(f.Key+" must be text", authorHint)
		case key == "name":
			author.Name = f.Label()
		case isWholeAddress(f.Word()):
			author.URL = f.Word()
		case f.Word() != "":
			f.Warn(fmt.Sprintf("%q is not a whole address, so the name is not a link", f.Word()),
				"start it with https:// or mailto:")
		}
	}
	return author
}

func isWholeAddress(text string) bool {
	u, err := url.Parse(text)
	return err == nil && (u.Scheme == "mailto" && u.Opaque != "" || isOnTheWeb(u))
}

// authorsByLanguage reads the authors of all languages, or those of each.
func (c *Config) authorsByLanguage(f yamlfile.Field) map[string][]Author {
	authors := map[string][]Author{}
	if !f.IsMapping() || f.Has("name") || f.Has("url") {
		shared := ReadAuthors(f.Value)
		for _, lang := range c.Languages {
			authors[lang] = shared
		}
		return authors
	}
	for _, entry := range f.Fields() {
		if lang := strings.ToLower(entry.Key); slices.Contains(c.Languages, lang) {
			authors[lang] = ReadAuthors(entry.Value)
		} else {
			entry.Unknown(append([]string{"name", "url"}, c.Languages...)...)
		}
	}
	return authors
}
