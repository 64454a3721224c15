package manual

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"letopis/internal/text/document"
)

// stem is a path without the extensions that a generator drops, as in "a/index.html.md.erb".
func stem(file string) string {
	extensions, _ := document.FileNames()
	for {
		ext := strings.ToLower(path.Ext(file))
		dropped := slices.Contains(extensions, ext) || ext == ".html" || document.IsDocumentation(file) && ext != ""
		if !dropped || len(ext) == len(path.Base(file)) {
			return file
		}
		file = file[:len(file)-len(ext)]
	}
}

// place is the stem of a page, or its folder if it is that folder's own page.
func place(file string) string {
	file = stem(file)
	name := strings.ToLower(path.Base(file))
	if path.Dir(file) != "." && (name == "index" || name == "_index" || name == "readme") {
		return path.Dir(file)
	}
	return file
}

var (
	unfit = regexp.MustCompile(`[^\pL\pN\pM_.+-]+`)
	// notAFolder matches the dots that would hide a folder, or let it take the name of one of the site's files.
	notAFolder = regexp.MustCompile(`(?i)^\.|\.$|\.(html|xml|json)$`)
	// deviceName cannot be a folder on Windows.
	deviceName = regexp.MustCompile(`(?i)^(con|prn|aux|nul|com\d|lpt\d)(\.|$)`)
)

// routeOf makes an address of a path, whatever its characters.
func routeOf(name string) string {
	// A file system allows 255 bytes for a name.
	const longest = 200
	parts := strings.Split(norm.NFC.String(name), "/")
	for i, part := range parts {
		part = unfit.ReplaceAllString(part, "-")
		part = notAFolder.ReplaceAllString(strings.ToValidUTF8(part[:min(len(part), longest)], ""), "-$1")
		parts[i] = deviceName.ReplaceAllString(part, "$1-$2")
	}
	return strings.Join(parts, "/") + "/"
}

// spellings holds the first spelling of each folder, by its name in lower case.
type spellings map[string]string

// alike spells a route's folders as earlier routes did, since "Docs/" and "docs/" are one folder on Windows and macOS.
func (known spellings) alike(route string) string {
	spelt := ""
	for part := range strings.SplitAfterSeq(route, "/") {
		key := strings.ToLower(spelt + part)
		spelt = cmp.Or(known[key], spelt+part)
		known[key] = spelt
	}
	return spelt
}

// giveRoutes settles which page has an address that several could have. A standing page goes before
// a removed one, and an older before a newer, so that adding a page takes no address from another.
// The loser keeps more of its file's name: "a/index/" beside "a/", or "a.mediawiki/".
func (m *Manual) giveRoutes() {
	claimants := slices.Clone(m.Pages)
	slices.SortStableFunc(claimants, func(a, b *Page) int {
		return cmp.Or(
			lastIf(a.Removed != nil, b.Removed != nil),
			lastIf(a.Born.IsZero(), b.Born.IsZero()),
			a.Born.Compare(b.Born))
	})
	// Two names that differ in case are one folder on Windows and macOS.
	taken := map[string]bool{}
	claim := func(route string) bool {
		free := !taken[strings.ToLower(route)]
		taken[strings.ToLower(route)] = true
		return free
	}
	var losers []*Page
	for _, p := range claimants {
		if p.Route = routeOf(place(p.Path)); !claim(p.Route) {
			losers = append(losers, p)
		}
	}
	for _, p := range losers {
		if p.Route = routeOf(stem(p.Path)); claim(p.Route) {
			continue
		}
		p.Route = routeOf(p.Path)
		for n := 2; !claim(p.Route); n++ {
			p.Route = fmt.Sprintf("%s-%d/", strings.TrimSuffix(routeOf(p.Path), "/"), n)
		}
	}
	folders := spellings{}
	for _, p := range claimants {
		p.Route = folders.alike(p.Route)
	}
	m.Redirects = map[string]*Page{}
	for _, p := range claimants {
		for _, former := range p.Formerly {
			if route := routeOf(place(former)); claim(route) {
				m.Redirects[folders.alike(route)] = p
			}
		}
	}
}

// lastIf orders two values by a condition, with those that meet it last.
func lastIf(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return 1
	}
	return -1
}
