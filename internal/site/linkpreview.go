package site

import (
	"bytes"
	"cmp"
	"html/template"
	"path"
	"slices"
	"strconv"
	"strings"

	"letopis/internal/diag"
	"letopis/internal/page"
	"letopis/internal/site/socialcard"
	"letopis/internal/story"
)

// cardsFolder holds the generated pictures of link previews.
const cardsFolder = "previews/"

// ownCards is how many of a language's newest articles have a card of their own.
// The older ones share one: a card takes longer to make than a whole page does,
// and it is while a page is new that people pass its link on.
const ownCards = 10

// previewFormats are those that messengers show. They show no SVG, for one.
var previewFormats = []string{".png", ".jpg", ".jpeg", ".gif", ".webp"}

// addPreviews gives every page and list the picture for links to it. It needs the covers.
func (ed *Edition) addPreviews() diag.List {
	var problems diag.List
	add := func(card socialcard.Card) *Picture {
		card.Host = ed.site.shownHost()
		route := cardsFolder + card.Name()
		if ed.site.files[route] == nil {
			problems.Add(ed.site.addFile(route, diag.Pos{}, func(out *bytes.Buffer) error { return card.Write(out) }))
		}
		return &Picture{URL: ed.site.URL(route), Alt: card.Title, Width: socialcard.Width, Height: socialcard.Height}
	}
	siteCard := socialcard.Card{Title: legible(ed.Title), Summary: legible(ed.Description)}
	ed.Home.preview = add(siteCard)
	for _, list := range ed.Kinds {
		siteCard.Kicker = legible(list.Title)
		list.preview = add(siteCard)
	}
	articles := 0
	for _, e := range slices.Concat(ed.Home.Entries, ed.unlisted) {
		if e.Lang != ed.Lang || e.coverIsPreview() {
			continue
		}
		if e.Kind == page.Article {
			articles++
		}
		if (e.Kind != page.Article || articles <= ownCards) && socialcard.Legible(e.Title) {
			e.preview = add(e.card())
		}
	}
	return problems
}

// legible gives nothing for a text that a card would show with holes in it.
func legible(text string) string {
	if !socialcard.Legible(text) {
		return ""
	}
	return text
}

// shownHost is the site's address as people write it, or "" until it has one.
func (s *Site) shownHost() string {
	_, host, _ := strings.Cut(s.Config.BaseURL, "://")
	return legible(strings.TrimPrefix(strings.TrimSuffix(unescape(host), "/"), "www."))
}

func (e *Entry) coverIsPreview() bool {
	if e.cover == "" {
		return false
	}
	// Other hosts often serve pictures at addresses with no extension.
	address, _, _ := strings.Cut(strings.ReplaceAll(e.cover, "#", "?"), "?")
	format := strings.ToLower(path.Ext(address))
	return slices.Contains(previewFormats, format) || e.Image.Remote() && format != ".svg"
}

// Preview is the picture for links to the page or list, with a whole address:
// the page's cover, its own card, or else the card of its kind or of the site.
func (v *View) Preview() Picture {
	ed, e := v.Site, v.Page
	if v.List != nil {
		e = v.List.Intro
	}
	var chosen *Picture
	switch {
	case e != nil && e.coverIsPreview():
		chosen = e.Cover()
	case e != nil && e.preview != nil:
		chosen = e.preview
	default:
		chosen = cmp.Or(ed.lists[kindRoutes[v.Kind]], ed.Home).preview
	}
	whole := *cmp.Or(chosen, ed.Home.preview)
	if strings.HasPrefix(whole.URL, "//") {
		whole.URL = "https:" + whole.URL
	} else if strings.HasPrefix(whole.URL, "/") {
		whole.URL = ed.site.Origin + whole.URL
	}
	return whole
}

// PreviewTags name that picture. Most pages of a large site share them.
func (v *View) PreviewTags() (template.HTML, error) {
	return once(v.Site, "partials/preview-picture.html", v.Preview())
}

func (e *Entry) card() socialcard.Card {
	ed := e.Edition
	card := socialcard.Card{Site: legible(ed.Title), Title: e.Title, Summary: legible(e.Description)}
	var kicker []string
	if e.Kind != page.Unlisted {
		kicker = append(kicker, ed.T("kind."+string(e.Kind)))
	}
	authors := e.Byline()
	// A card travels without its page, so it must say for itself that a story is made up.
	if e.Fictional {
		kicker = append(kicker, ed.T("page.fictional"))
	} else if len(authors) == 1 && authors[0].Name != ed.Title && socialcard.Legible(authors[0].Name) {
		kicker = append(kicker, authors[0].Name)
	}
	card.Kicker = legible(strings.Join(kicker, " · "))
	if e.Kind == page.Story && e.Timeline.Map != nil {
		card.Map = ed.cardMap(e.Timeline.Map)
	}
	return card
}

func (ed *Edition) cardMap(m *story.Map) socialcard.Map {
	var small socialcard.Map
	for _, lane := range m.Paragraphs {
		var bands []socialcard.Stretch
		for _, b := range slices.Concat(lane.Bands, lane.Skipped) {
			label := legible(b.Label)
			if label == "" && b.Number > 0 {
				label = strconv.Itoa(b.Number)
			}
			bands = append(bands, socialcard.Stretch{From: float64(b.X), To: float64(b.X + b.Width), Label: label})
		}
		small.Paragraphs = append(small.Paragraphs, bands)
	}
	for _, lane := range m.Lanes() {
		var thread socialcard.Thread
		for _, open := range lane.Open {
			thread.Open = append(thread.Open, socialcard.Stretch{From: float64(open.From), To: float64(open.To)})
		}
		for _, mark := range lane.Wide {
			thread.Marks = append(thread.Marks, float64(mark.X))
		}
		small.Threads = append(small.Threads, thread)
	}
	for _, b := range m.Breaks {
		small.Breaks = append(small.Breaks, float64(b.Middle()))
	}
	for _, tick := range m.Ticks {
		label := ed.Date(tick.At)
		switch tick.Unit {
		case "year":
			label = strconv.Itoa(tick.At.Year())
		case "month":
			label = ed.Month(tick.At)
		}
		small.Ticks = append(small.Ticks, socialcard.Tick{At: float64(tick.X), Label: legible(label)})
	}
	return small
}
