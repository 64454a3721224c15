package config

import (
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"slices"
	"strings"

	"golang.org/x/text/language"

	"letopis/internal/diag"
	"letopis/internal/page/typography"
	"letopis/internal/page/yamlfile"
	"letopis/internal/text/textfile"
)

var keys = []string{"title", "description", "author", "menu", "params", "base_url", "languages", "edit_url", "dead_links"}

// misnamed are the names that the file gets by mistake, as when Notepad adds ".txt".
var misnamed = []string{"letopis.yml", "letopis.yaml.txt", "letopis.toml"}

// Load reads the configuration at the root of a site. Whatever the problems,
// the result is usable: what could not be read has its default.
func Load(fsys fs.FS) (Config, diag.List) {
	c := Config{Languages: []string{"ru", "en"}}
	if _, err := fs.Stat(fsys, FileName); errors.Is(err, fs.ErrNotExist) {
		var problems diag.List
		for _, name := range misnamed {
			if _, err := fs.Stat(fsys, name); err == nil {
				problems.Warn(diag.Pos{File: name}, "this file is not read", "the configuration is YAML, in "+FileName)
			}
		}
		return c, problems
	}
	text, problems := textfile.Read(fsys, FileName)
	fields, _ := yamlfile.Parse(diag.Pos{File: FileName, Line: 1}, text, &problems)

	// Languages are read first, since titles depend on them and may stand above them.
	for _, f := range fields {
		if spelling(f.Key) == "languages" && !f.Empty() {
			c.readLanguages(f)
		}
	}
	for _, f := range fields {
		switch spelling(f.Key) {
		case "languages":
		case "title":
			c.Title = c.byLanguage(f)
		case "description":
			c.Description = c.byLanguage(f)
		case "author", "authors":
			c.Authors = c.authorsByLanguage(f)
		case "menu":
			c.Menu = c.readMenu(f)
		case "params":
			c.Params = ReadParams(f.Value)
		case "baseurl":
			c.BaseURL = address(f, "https://example.org/notes/")
		case "editurl":
			c.EditURL = address(f, "https://github.com/OWNER/NAME/edit/main/")
		case "deadlinks":
			c.WarnOfDeadLinks = readDeadLinks(f)
		default:
			f.Unknown(keys...)
		}
	}
	return c, problems
}

// spelling makes base_url, base-url and Hugo's baseURL one key.
func spelling(key string) string {
	return strings.NewReplacer("_", "", "-", "").Replace(strings.ToLower(key))
}

func (c *Config) readLanguages(f yamlfile.Field) {
	const hint = "list language codes, the main one first: [ru, en]"
	var languages []string
	codes := f.Words()
	for _, code := range codes {
		code = strings.ToLower(code)
		if _, err := language.Parse(code); err != nil || strings.Contains(code, "_") {
			f.Fail(fmt.Sprintf("%q is not a language code", code), hint)
		} else if !slices.Contains(languages, code) {
			languages = append(languages, code)
		}
	}
	if len(codes) == 0 {
		f.Fail("a site needs at least one language", hint)
	}
	if len(languages) > 0 {
		c.Languages = languages
	}
}

func readDeadLinks(f yamlfile.Field) (warn bool) {
	switch word := f.Word(); strings.ToLower(word) {
	case "warn", "warning", "warnings":
		return true
	case "error", "errors", "":
	default:
		f.Fail(fmt.Sprintf("%s must be error or warn, not %q", f.Key, word),
			`write "dead_links: warn" to publish in spite of them`)
	}
	return false
}

// byLanguage reads one text for all languages, or one for each.
func (c *Config) byLanguage(f yamlfile.Field) map[string]string {
	texts := map[string]string{}
	set := func(lang, text string) {
		if text != "" {
			texts[lang], _ = typography.SetPhrase(lang, text)
		}
	}
	if !f.IsMapping() {
		text := f.Text()
		for _, lang := range c.Languages {
			set(lang, text)
		}
		return texts
	}
	for _, entry := range f.Fields() {
		if lang := strings.ToLower(entry.Key); slices.Contains(c.Languages, lang) {
			set(lang, entry.Text())
		} else {
			entry.Unknown(c.Languages...)
		}
	}
	return texts
}

func address(f yamlfile.Field, example string) string {
	text := f.Word()
	if text == "" {
		return ""
	}
	folder, err := folderURL(text)
	if err != nil {
		f.Fail(f.Key+": "+err.Error(), "write it in full, like "+example)
	}
	return folder
}

func isOnTheWeb(u *url.URL) bool { return u.Host != "" && (u.Scheme == "http" || u.Scheme == "https") }

// folderURL checks that text is the web address of a folder, and returns it
// with one slash at its end.
func folderURL(text string) (string, error) {
	u, err := url.Parse(text)
	switch {
	case err != nil || !isOnTheWeb(u):
		return "", fmt.Errorf("%q is not an http:// or https:// address", text)
	case u.User != nil:
		return "", errors.New("the address holds a user name, which would be published")
	case strings.ContainsAny(text, "?#"):
		return "", fmt.Errorf("%q has a query or a fragment, so no path can follow it", text)
	}
	return strings.TrimRight(u.JoinPath().String(), "/") + "/", nil
}
