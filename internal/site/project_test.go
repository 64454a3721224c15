package site

import (
	"bytes"
	"compress/gzip"
	"encoding/xml"
	"errors"
	"io"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"

	"letopis/internal/testkit"
)

// storyBudget is what a story may weigh with its CSS and JS, gzipped.
const storyBudget = 50_000

// TestTheProjectsOwnSite also follows every link, as rendered does for any site.
func TestTheProjectsOwnSite(t *testing.T) {
	out := rendered(t, os.DirFS(testkit.Root(t)), Options{BaseURL: "https://example.org/notes"})
	t.Run("stories are light", func(t *testing.T) {
		for _, name := range []string{"ru/stories/safely/", "en/stories/safely/", "ru/stories/usually/", "en/stories/usually/"} {
			weight := out.weigh(t, fileOf(name), "/notes/")
			if t.Logf("%s: %d bytes", name, weight); weight > storyBudget {
				t.Errorf("%s is over %d", name, storyBudget)
			}
		}
	})
	t.Run("feeds and the sitemap are well formed, with absolute addresses", func(t *testing.T) {
		for _, name := range []string{"ru/feed.xml", "en/feed.xml", "sitemap.xml"} {
			decoder := xml.NewDecoder(strings.NewReader(out[name]))
			for token, err := decoder.Token(); !errors.Is(err, io.EOF); token, err = decoder.Token() {
				if err != nil {
					t.Fatalf("%s: %v", name, err)
				}
				text, _ := token.(xml.CharData)
				for _, link := range attributes(string(text), "href", "src") {
					if !strings.HasPrefix(link, "https://") {
						t.Errorf("%s links to %q", name, link)
					}
				}
			}
		}
		out.has(t, "ru/feed.xml", "Если вы пришли сюда с кластером")
	})
}

var staticImport = regexp.MustCompile(`(?m)^import .*"(\./[^"]+)";$`)

// weigh adds up, gzipped, a page and all that a browser loads with it.
func (files texts) weigh(t *testing.T, page, root string) int {
	t.Helper()
	queue, scripts := []string{page}, ""
	for _, link := range attributes(files[page], "href", "src") {
		if name := strings.TrimPrefix(link, root); strings.HasPrefix(name, "assets/") {
			queue = append(queue, name)
			if path.Ext(name) == ".js" {
				scripts = path.Dir(name)
			}
		}
	}
	for _, module := range attributes(files[page], "data-module") {
		queue = append(queue, path.Join(scripts, module+".js"))
	}
	var packed bytes.Buffer
	for seen := map[string]bool{}; len(queue) > 0; queue = queue[1:] {
		name := queue[0]
		if files.has(t, name); seen[name] {
			continue
		}
		seen[name] = true
		w := gzip.NewWriter(&packed)
		if _, err := io.WriteString(w, files[name]); errors.Join(err, w.Close()) != nil {
			t.Fatal("cannot compress", name)
		}
		for _, m := range staticImport.FindAllStringSubmatch(files[name], -1) {
			queue = append(queue, path.Join(scripts, m[1]))
		}
	}
	return packed.Len()
}
