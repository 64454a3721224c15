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
	t.Run("a reworded heading keeps its published address", func(t *testing.T) {
		for route, ids := range map[string][]string{
			"ru/cheatsheets/terraform/": {
				"включить-подробный-журнал", "заглянуть-в-состояние", "записать-дрейф-в-состояние", "пометить-объект-для-замены",
				"применить-всё-кроме-одного-ресурса", "переименовать-прямо-в-состоянии", "исправить-состояние-вручную",
			},
			"en/cheatsheets/terraform/":          {"apply-everything-but-one-resource"},
			"ru/articles/provider-from-cluster/": {"как-это-проверено"},
			"en/articles/provider-from-cluster/": {"how-this-was-checked"},
			"ru/lessons/drift/":                  {"четыре-ответа-на-дрейф"},
			"en/lessons/drift/":                  {"four-answers-to-drift"},
		} {
			for _, id := range ids {
				out.has(t, fileOf(route), `id="`+id+`"`)
			}
		}
	})
	t.Run("the Russian has one word for each thing", func(t *testing.T) {
		for name, text := range out {
			if !strings.HasPrefix(name, "ru/") || path.Ext(name) != ".html" {
				continue
			}
			text = markup.ReplaceAllString(text, "")
			for term, others := range russianTerms {
				if other := regexp.MustCompile(`(?i)(^|\PL)(` + others + `)`).FindString(text); other != "" {
					t.Errorf("%s says %q, where the site's word is «%s»", name, other, term)
				}
			}
		}
	})
}

var markup = regexp.MustCompile(`<[^>]*>`)

// russianTerms are the site's words, each with a pattern of those that it stands instead of.
var russianTerms = map[string]string{
	"мейнтейнер":   `сопровождающ`,
	"лог":          `журнал`,
	"влит":         `реквест.принят`,
	"стенд":        `лаборатор`,
	"стейт":        `состояни(е|и)`, // «файл состояния» explains the word
	"каталог":      `пап(к|ок)`,
	"пересоздание": `замен[аыуе]\PL`,
	"конфигурация": `(в|о).коде\PL|с.кодом\PL+[^в\PL]`, // «код» is only an exit status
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
