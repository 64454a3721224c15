package document

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"
)

// unseenTags hold nothing that a page's reader takes for its text.
var unseenTags = strings.Fields(`title script style noscript template iframe object embed canvas audio video
	svg img picture map input select textarea datalist noembed noframes annotation rp`)

// unseenClasses are the usual names for text that only a screen reader gets.
var unseenClasses = strings.Fields("sr-only visually-hidden visuallyhidden screen-reader-text")

var (
	hidingStyle = regexp.MustCompile(`(?i)(?:^|;)\s*(?:display\s*:\s*none|visibility\s*:\s*(?:hidden|collapse)|` +
		`(?:opacity|font-size)\s*:\s*0(?:\.0+)?[a-z%]*)\s*(?:!\s*important\s*)?(?:;|$)`)
	styleComment = regexp.MustCompile(`(?s)/\*.*?\*/`)
)

// hidingRules holds the selectors that a page's own style sheets hide. Only the plainest
// ever match: "name", ".class", "name.class" and the same with "#id".
type hidingRules map[string]bool

// read takes the rules of a <style>, but none that depend on the medium or the screen.
func (h hidingRules) read(style *html.Node) {
	if media := attribute(style, "media"); media != "" && media != "all" && media != "screen" {
		return
	}
	sheet := styleComment.ReplaceAllString(textOf(style), "")
	var selectors string
	depth, start := 0, 0
	for i, c := range sheet {
		switch {
		case c == '{':
			selectors, depth, start = sheet[start:i], depth+1, i+1
		case c == ';' && depth == 0:
			start = i + 1
		case c == '}':
			if depth == 1 && hidingStyle.MatchString(sheet[start:i]) {
				for selector := range strings.SplitSeq(selectors, ",") {
					h[strings.TrimSpace(selector)] = true
				}
			}
			selectors, depth, start = "", max(0, depth-1), i+1
		}
	}
}

func (h hidingRules) hides(n *html.Node) bool {
	if slices.Contains(unseenTags, n.Data) || hasAttribute(n, "hidden") || n.Data == "dialog" && !hasAttribute(n, "open") ||
		hidingStyle.MatchString(attribute(n, "style")) {
		return true
	}
	named := func(selector string) bool { return h[selector] || h[n.Data+selector] }
	for class := range strings.FieldsSeq(attribute(n, "class")) {
		if named("."+class) || slices.Contains(unseenClasses, class) {
			return true
		}
	}
	return h[n.Data] || hasAttribute(n, "id") && named("#"+attribute(n, "id"))
}
