package page

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/language"
)

// completeAll completes each page from its versions in other languages.
func completeAll(all []*loaded, languages []string) {
	groups := make(map[string][]*Page, len(all))
	for _, f := range all {
		key := strings.ToLower(f.own.Key)
		groups[key] = append(groups[key], f.own)
	}
	for _, f := range all {
		versions := groups[strings.ToLower(f.own.Key)]
		slices.SortStableFunc(versions, func(a, b *Page) int {
			return slices.Index(languages, a.Lang) - slices.Index(languages, b.Lang)
		})
		if !slices.Equal(versions, f.versions) {
			f.whole, f.versions = complete(f.own, versions), versions
		}
	}
}

// complete returns a copy of own with what it inherits, and with its defaults.
func complete(own *Page, versions []*Page) *Page {
	p := *own
	p.Key, p.Keys = versions[0].Key, maps.Clone(own.Keys)
	for _, other := range versions {
		if other.Lang != p.Lang {
			p.inherit(&other.Meta, p.Lang == versions[0].Lang || !p.standsBeside(other))
			p.People = inheritPeople(p.People, legibleIn(p.Lang, other))
		}
	}
	p.Kind, p.Route = cmp.Or(p.Kind, Article), route(p.Key, p.Slug)
	p.Former = p.former(versions)
	if p.Date.IsZero() {
		p.Date = dateInName(p.Key)
		p.Moment = p.Date
	}
	if p.Title == "" && p.Key != "" {
		if p.Title = path.Base(p.Key); len(p.Headings) > 0 {
			p.Title = cmp.Or(p.Headings[0].Text, p.Title)
		}
	}
	return &p
}

// notFromTranslations are the keys that an original, the version in the site's
// earliest language, never inherits. Otherwise a new translation could hide the
// original, move it, or describe it in the wrong language. Versions in different
// language folders do not inherit them either, since each has front matter of its own.
var notFromTranslations = []string{"title", "description", "draft", "slug", "aliases"}

// inherit gives m what it does not set from another version of the page.
func (m *Meta) inherit(from *Meta, original bool) {
	for key, pos := range from.Keys {
		if _, set := m.Keys[key]; set || original && slices.Contains(notFromTranslations, key) {
			continue
		}
		m.Keys[key] = pos
		switch key {
		case "description":
			m.Description, m.MarkedDescription = from.Description, from.MarkedDescription
		case "date":
			m.Date, m.Moment = from.Date, from.Moment
		case "updated":
			m.Updated, m.UpdatedMoment = from.Updated, from.UpdatedMoment
		case "author":
			m.Authors = from.Authors
		case "image":
			m.Image = from.Image
		case "menu":
			m.InMenu = from.InMenu
		case "tags":
			m.Tags = from.Tags
		case "draft":
			m.Draft = from.Draft
		case "slug":
			m.Slug = from.Slug
		case "aliases":
			m.Aliases = from.Aliases
		case "series":
			m.Series = from.Series
		case "kind":
			m.Kind = from.Kind
		case "expect":
			m.Expect = from.Expect
		case "paragraphs":
			m.Paragraphs = from.Paragraphs
		case "frozen":
			m.Frozen = from.Frozen
		case "fictional":
			m.Fictional = from.Fictional
		default:
			m.inheritManualKey(key, from)
		}
	}
	if !original && m.Title == "" {
		m.Title, m.MarkedTitle = from.Title, from.MarkedTitle
	}
	m.Params = inheritParams(m.Params, from.Params)
	m.Frame.inherit(from.Frame)
}

// legibleIn returns the people of another version, without the names and roles that a
// reader of lang may be unable to read. «Мартин Аткинс» does not pass to an English page,
// where the source's own name serves better. Latin letters pass to every language.
func legibleIn(lang string, from *Page) map[string]Person {
	if len(from.People) == 0 || scriptOf(lang) == scriptOf(from.Lang) {
		return from.People
	}
	foreign := func(r rune) bool { return unicode.IsLetter(r) && !unicode.In(r, unicode.Latin, unicode.Common) }
	legible := func(text string) string {
		if strings.ContainsFunc(text, foreign) {
			return ""
		}
		return text
	}
	people := map[string]Person{}
	for login, person := range from.People {
		people[login] = Person{legible(person.Name), legible(person.Role)}
	}
	return people
}

func scriptOf(lang string) language.Script {
	script, _ := language.Make(lang).Script()
	return script
}

// inheritPeople lets a translation give a role and leave out the name.
func inheritPeople(own, from map[string]Person) map[string]Person {
	if len(from) == 0 {
		return own
	}
	people := maps.Clone(from)
	for login, person := range own {
		people[login] = Person{cmp.Or(person.Name, from[login].Name), cmp.Or(person.Role, from[login].Role)}
	}
	return people
}
