package letopis

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"letopis/internal/text/word"
)

var (
	fencedCode = regexp.MustCompile("(?ms)^````.*?^````$|^```.*?^```$")
	inlineCode = regexp.MustCompile("``.*?``|`[^`\n]*`")
	docHeading = regexp.MustCompile(`(?m)^#+ (.*)$`)
	docLink    = regexp.MustCompile(`\]\(([^):]+)\)`)
)

// prose returns a page of the manual without its examples.
func prose(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return fencedCode.ReplaceAllString(string(data), "")
}

func TestEveryLinkInTheManualLeadsSomewhere(t *testing.T) {
	pages, _ := filepath.Glob("docs/*.md")
	for _, page := range append(pages, "README.md", "README.ru.md") {
		for _, link := range docLink.FindAllStringSubmatch(inlineCode.ReplaceAllString(prose(t, page), ""), -1) {
			file, anchor, _ := strings.Cut(link[1], "#")
			target := page
			if file != "" {
				target = filepath.Join(filepath.Dir(page), file)
			}
			isAnchor := func(heading []string) bool { return word.HeadingSlug(heading[1]) == anchor }
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", page, err)
			} else if anchor != "" && !slices.ContainsFunc(docHeading.FindAllStringSubmatch(prose(t, target), -1), isAnchor) {
				t.Errorf("%s: %s has no heading #%s", page, target, anchor)
			}
		}
	}
}

func TestTheREADMEListsEveryPageOfTheManual(t *testing.T) {
	pages, _ := filepath.Glob("docs/*.md")
	for _, page := range pages {
		if !strings.Contains(prose(t, "README.md"), "]("+filepath.ToSlash(page)+")") {
			t.Errorf("README.md does not link to %s", page)
		}
	}
}
