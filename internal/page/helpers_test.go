package page

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"letopis/internal/diag"
)

var languages = []string{"ru", "en"}

// site makes a file system from names under content/ and their texts, in turn.
func site(namesAndTexts ...string) fstest.MapFS {
	fsys := fstest.MapFS{}
	for i := 0; i < len(namesAndTexts); i += 2 {
		fsys["content/"+namesAndTexts[i]] = &fstest.MapFile{Data: []byte(namesAndTexts[i+1])}
	}
	return fsys
}

func load(text string) (*Page, diag.List) {
	content, problems := new(Loader).Load(site("x.ru.md", text), languages)
	return content.Pages[0], problems
}

func loadClean(t *testing.T, text string) *Page {
	t.Helper()
	p, problems := load(text)
	if len(problems) > 0 {
		t.Errorf("%q: unexpected problems: %v", text, problems)
	}
	return p
}

// show writes a body on one line, its holes in braces and a no-break space as "~".
func show(body Body) string {
	var b strings.Builder
	for _, part := range body {
		switch {
		case part.Link != nil:
			fmt.Fprintf(&b, "{%s}", part.Link.Target)
		case part.Heading != nil:
			fmt.Fprintf(&b, "{h%d#%s %s}", part.Heading.Level, part.Heading.ID, show(part.Heading.Body))
		case part.Code != nil:
			fmt.Fprintf(&b, "{code %q}", part.Code.Text)
		case part.Alert != nil:
			fmt.Fprintf(&b, "{!%s %s}", part.Alert.Kind, show(part.Alert.Body))
		case part.Directive != nil:
			fmt.Fprintf(&b, "{:%s %s}", part.Directive.Name, show(part.Directive.Body))
		default:
			b.WriteString(strings.NewReplacer(">\n", ">", "\n", " ", "\u00a0", "~").Replace(part.HTML))
		}
	}
	return b.String()
}
