package document

import (
	"bytes"
	"cmp"
	"regexp"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// A wrapper is a line that withoutWrappers has emptied. It has no wording, but it may
// open an aside, name a tab or a place, or show a picture.
type wrapper struct {
	line int
	text []byte
}

// wrappersOf compares a file with the source that was parsed.
func wrappersOf(content, source []byte) []wrapper {
	var wrappers []wrapper
	front := bytes.Count(frontMatter.Find(content), []byte("\n"))
	kept := bytes.Split(source, []byte("\n"))
	for i, line := range bytes.Split(content, []byte("\n")) {
		if line = bytes.TrimSpace(line); i >= front && i < len(kept) && len(kept[i]) == 0 && len(line) > 0 {
			wrappers = append(wrappers, wrapper{i + 1, line})
		}
	}
	return wrappers
}

// wrappersAbove shows the wrappers above a line. It is called only at the top level of the
// file, so that an aside cannot cross the edge of another element.
func (w *fileWriter) wrappersAbove(line int) {
	for ; len(w.wrappers) > 0 && w.wrappers[0].line < line; w.wrappers = w.wrappers[1:] {
		if text := w.wrappers[0].text; text[0] == '<' {
			w.wrappingTags(text)
		} else {
			w.admonition(string(text))
		}
	}
}

func (w *fileWriter) wrappingTags(line []byte) {
	for z := html.NewTokenizer(bytes.NewReader(line)); z.Next() != html.ErrorToken; {
		tag := z.Token()
		w.anchorOf(tag)
		title := cmp.Or(valueOf(tag.Attr, "heading"), valueOf(tag.Attr, "label"), valueOf(tag.Attr, "title"))
		switch tone := tones[tag.Data]; {
		case tag.DataAtom == atom.Img:
			w.out.WriteString(`<p class="words">` + w.cleaned([]byte(tag.String()), false).html + "</p>")
		case tone != "" && tag.Type == html.StartTagToken:
			w.startAside(tone, cmp.Or(title, tone))
		case tone != "" && tag.Type == html.EndTagToken:
			w.closeAside()
		case title != "" && tag.DataAtom == 0:
			w.out.WriteString(label(title))
		}
	}
}

// admonitionLine has the marks, the name and the title of a line such as `:::tip Title` or `!!! note "Title"`.
var admonitionLine = regexp.MustCompile(`^(:::+|!!!|\?\?\?\+?|===) *\{?(\w*)\}?[ \["]*(.*?)[\]"]*$`)

func (w *fileWriter) admonition(line string) {
	m := admonitionLine.FindStringSubmatch(line)
	if m == nil {
		return
	}
	name, title := strings.ToLower(m[2]), cmp.Or(m[3], m[2])
	switch fenced := m[1][0] == ':'; {
	case fenced && title == "":
		w.closeAside()
	case fenced && tones[name] != "":
		w.startAside(tones[name], title)
	case !fenced: // only indentation says where it ends, and that is gone
		w.out.WriteString(label(title))
	}
}

func (w *fileWriter) startAside(tone, title string) {
	w.closeAside()
	w.out.WriteString(openAside(tone) + label(title))
	w.inAside = true
}

func (w *fileWriter) closeAside() {
	if w.inAside {
		w.out.WriteString("</div>")
	}
	w.inAside = false
}
