package site

import (
	"fmt"
	"net/url"
	"strings"
	"unicode"

	"golang.org/x/net/idna"

	"letopis/internal/text/word"
)

// base is where the site is published.
type base struct {
	// Origin is "https://example.org", and Root "/notes/" or "/".
	Origin, Root string
}

func parseBase(address string) (base, error) {
	u, err := url.Parse(address)
	if err != nil || u.Host == "" || (u.Scheme != "http" && u.Scheme != "https") || u.RawQuery+u.Fragment != "" {
		return base{}, fmt.Errorf("the base URL %q is not a web address", address)
	}
	// Feeds, sitemaps and robots.txt take only ASCII addresses: пример.рф goes as Punycode.
	if name := u.Hostname(); strings.ContainsFunc(name, func(r rune) bool { return r > unicode.MaxASCII }) {
		ascii, err := idna.Lookup.ToASCII(name)
		if err != nil {
			return base{}, fmt.Errorf("the base URL %q has a host name that cannot exist", address)
		}
		u.Host = strings.Replace(u.Host, name, ascii, 1)
	}
	return base{u.Scheme + "://" + u.Host, strings.TrimRight(u.EscapedPath(), "/") + "/"}, nil
}

// URL gives the root-relative URL of a route such as "ru/articles/x/".
func (b base) URL(route string) string {
	return b.Root + (&url.URL{Path: route}).EscapedPath()
}

// fileOf gives the output file that answers for a route.
func fileOf(route string) string {
	if route == "" || strings.HasSuffix(route, "/") {
		return route + "index.html"
	}
	return route
}

// tagSigns keeps tags such as C, C++ and C# apart.
var tagSigns = strings.NewReplacer("+", " plus ", "#", " sharp ")

// tagSlug gives a tag's folder under tags/. Tags that differ only in case or
// punctuation share one.
func tagSlug(tag string) string {
	if slug := word.Slug(tagSigns.Replace(tag), unicode.So); slug != "" {
		return slug
	}
	return fmt.Sprintf("%x", tag)
}
