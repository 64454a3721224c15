package page

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"letopis/internal/diag"
	"letopis/internal/page/config"
	"letopis/internal/page/typography"
	"letopis/internal/page/yamlfile"
)

var metaKeys = []string{
	"title", "description", "date", "tags", "draft", "slug", "aliases", "series", "kind",
	"author", "image", "updated", "menu", "params",
	"people", "expect", "paragraphs", "frame", "frozen", "fictional",
}

// synonyms are Hugo's and Jekyll's names for our keys, read where ours is absent.
// Jekyll's "published" says the opposite of "draft".
var synonyms = map[string]string{
	"summary": "description", "publishdate": "date", "pubdate": "date", "categories": "tags", "published": "draft",
	"authors": "author", "cover": "image", "images": "image", "lastmod": "updated", "last_modified_at": "updated",
	"menus": "menu",
}

// foreignKeys mean something to other generators, so they are not reported as misspellings.
var foreignKeys = strings.Fields(`authors build cascade categories comments cover expirydate headless images keywords
	lastmod layout linktitle markup math menus outputs permalink publishdate published resources showtoc sitemap summary toc
	translationkey type url weight id sidebar_label sidebar_position hide nav_order eleventynavigation`)

func (p *Page) readMeta(fields []yamlfile.Field, problems *diag.List) {
	p.Keys = make(map[string]diag.Pos, len(fields))
	var foreign []yamlfile.Field
	for _, f := range p.readManual(fields) {
		key := strings.ToLower(f.Key)
		if key == "published" && !f.Empty() {
			if _, err := ParseDate(f.Word()); err == nil { // Hugo's other name for publishDate
				key = "publishdate"
			}
		}
		// Of two synonyms for one key the first is read, and the other is warned of.
		ours := synonyms[key]
		_, taken := p.Keys[ours]
		isOurs := func(f yamlfile.Field) bool { return strings.EqualFold(f.Key, ours) }
		if ours != "" && !taken && !slices.ContainsFunc(fields, isOurs) {
			key = ours
		}
		switch {
		case !slices.Contains(metaKeys, key) && holdsBack(f):
			warnHoldingKey(f, problems)
		case slices.Contains(foreignKeys, key):
			foreign = append(foreign, f)
		case !slices.Contains(metaKeys, key):
			f.Unknown(metaKeys...)
		case !f.Empty() && !isOnlyComment(key, f.Value):
			p.Keys[key] = f.KeyPos
			if p.readKey(key, f.Value); key == "draft" && strings.EqualFold(f.Key, "published") {
				p.Draft = !p.Draft
			}
		}
	}
	warnForeignKeys(foreign, problems)
}

// isOnlyComment finds "draft: #todo", as against "title: #48".
func isOnlyComment(key string, v yamlfile.Value) bool {
	return (key == "draft" || key == "kind" || key == "date") && v.IsText() && v.Word() == "" && v.Text() != ""
}

// warnForeignKeys gives one warning to a page, since a site that comes from
// Hugo has the same few keys on every one.
func warnForeignKeys(fields []yamlfile.Field, problems *diag.List) {
	if len(fields) == 0 {
		return
	}
	var names []string
	for _, f := range fields {
		names = append(names, strconv.Quote(f.Key))
	}
	message, hint := "the key %s is for another generator, and does nothing here", "remove it"
	if len(names) > 1 {
		message, hint = "the keys %s are for another generator, and do nothing here", "remove them"
	}
	group := "foreign keys"
	if slices.Contains(names, `"url"`) || slices.Contains(names, `"permalink"`) {
		group, hint = "foreign addresses", hint+"; to keep an old address working, list it under aliases"
	}
	problems.WarnInGroup(group, fields[0].KeyPos, fmt.Sprintf(message, strings.Join(names, ", ")), hint)
}

func (p *Page) readKey(key string, v yamlfile.Value) {
	switch key {
	case "title":
		p.Title, p.MarkedTitle = typography.SetPhrase(p.Lang, v.Text())
	case "description":
		p.Description, p.MarkedDescription = typography.SetPhrase(p.Lang, v.Text())
	case "date":
		p.Date, p.Moment = readDate(v)
	case "updated":
		p.Updated, p.UpdatedMoment = readDate(v)
	case "author":
		p.Authors = config.ReadAuthors(v)
	case "image":
		p.Image = readCover(v)
	case "menu":
		p.InMenu = readInMenu(v)
	case "params":
		p.Params = config.ReadParams(v)
	case "tags":
		p.Tags, p.withComments.tags = v.Labels(), v.Texts()
	case "draft":
		p.Draft = v.Bool()
	case "slug":
		p.Slug, p.withComments.slug = readSlug(v), routeName(v.Text())
	case "aliases":
		p.Aliases = v.Words()
	case "series":
		p.Series = readSeries(v)
	case "kind":
		p.Kind = oneOf(v, "kind", []Kind{Story, Cheatsheet, Explainer, Lesson, Article, Manual, Unlisted})
	case "people":
		p.People = readPeople(v, p.Lang)
	case "expect":
		p.Expect = readExpectations(v)
	case "paragraphs":
		p.Paragraphs = readParagraphs(v)
	case "frame":
		p.Frame = readFrame(v, p.Lang)
	case "frozen":
		p.Frozen = v.Bool()
	case "fictional":
		p.Fictional = v.Bool()
	}
}

func readSlug(v yamlfile.Value) string {
	text := v.Word()
	slug := strings.Trim(text, "/")
	if text != "" && (strings.ContainsAny(slug, `/\`) || routeName(slug) == "") {
		v.Fail(fmt.Sprintf("the slug %q is not one part of an address", text),
			"use letters, digits and hyphens; to move a page, move its file")
		return ""
	}
	return routeName(slug)
}

// readSeries also takes the list of one that Hugo's pages have.
func readSeries(v yamlfile.Value) string {
	items := v.Items()
	if len(items) > 1 {
		items[1].Fail("a page belongs to one series", "keep one, and make the others tags")
	}
	if len(items) == 0 {
		return ""
	}
	return items[0].Label()
}

// oneOf reads one of a few words, in any case; for any other it gives "".
func oneOf[Word ~string](v yamlfile.Value, what string, words []Word) Word {
	text := v.Word()
	for _, word := range words {
		if strings.EqualFold(text, string(word)) {
			return word
		}
	}
	v.Fail(fmt.Sprintf("unknown %s %q", what, text), diag.Suggest(text, asStrings(words)))
	return ""
}

func asStrings[Word ~string](words []Word) []string {
	var texts []string
	for _, word := range words {
		texts = append(texts, string(word))
	}
	return texts
}
