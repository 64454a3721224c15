package config

import (
	"strings"

	"letopis/internal/diag"
	"letopis/internal/page/yamlfile"
)

// A MenuLink is an item that the owner adds to the site's menu.
type MenuLink struct {
	Pos diag.Pos
	// Target is written as a link on the home page would be: "about.md", or a whole address.
	Target string
	// Title is keyed by language; one left out is the title of the page that Target names.
	Title map[string]string
}

const menuHint = `write each item as "- about.md", or as "- {title: Words, url: https://example.org/}"`

func (c *Config) readMenu(f yamlfile.Field) []MenuLink {
	var menu []MenuLink
	for _, item := range f.Items() {
		link := MenuLink{Pos: item.Pos()}
		if item.IsText() {
			link.Target = item.Word()
		} else if item.IsMapping() {
			for _, field := range item.Fields() {
				switch strings.ToLower(field.Key) {
				case "title", "name": // Hugo says "name"
					link.Title = c.byLanguage(field)
				case "url":
					link.Target, link.Pos = field.Word(), field.Pos()
				default:
					field.Unknown("title", "url")
				}
			}
		}
		if link.Target == "" {
			item.Fail("this item of the menu leads nowhere", menuHint)
			continue
		}
		menu = append(menu, link)
	}
	return menu
}
