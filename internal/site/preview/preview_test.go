package preview

import (
	"bufio"
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"letopis/internal/site"
)

const origin = "http://127.0.0.1:1313"

func get(s *Server, path string) *httptest.ResponseRecorder {
	response := httptest.NewRecorder()
	s.ServeHTTP(response, httptest.NewRequest(http.MethodGet, origin+path, nil))
	return response
}

func expect(t *testing.T, s *Server, path string, status int, texts ...string) string {
	t.Helper()
	response := get(s, path)
	got := response.Header().Get("Location") + response.Body.String()
	if response.Code != status {
		t.Errorf("%s: status %d, want %d", path, response.Code, status)
	}
	for _, text := range texts {
		if !strings.Contains(got, text) {
			t.Errorf("%s lacks %q:\n%s", path, text, got)
		}
	}
	return got
}

// desk is a site in memory with its preview.
type desk struct {
	*Server
	files fstest.MapFS
	last  Update
}

func newDesk() *desk {
	d := &desk{files: fstest.MapFS{}}
	d.Server = New(new(site.Builder), d.files, origin, func(u Update) { d.last = u })
	d.save("content/a.md", "# Первая\n\nТекст.")
	return d
}

func (d *desk) save(name, text string) {
	d.files[name] = &fstest.MapFile{Data: []byte(text)}
	d.Invalidate()
}

func TestAnEditParsesAndRendersOnePage(t *testing.T) {
	d := newDesk()
	for i := range 50 {
		d.save(fmt.Sprintf("content/p%d.ru.md", i), "# Страница\n\n[Туда](a.md)")
		d.save(fmt.Sprintf("content/p%d.en.md", i), "# Page")
	}
	if d.Refresh(); d.last.Parsed != 101 || d.rendered.Load() != 0 {
		t.Fatalf("at the start: parsed %d, rendered %d", d.last.Parsed, d.rendered.Load())
	}
	d.save("content/p7.ru.md", "# Страница\n\nПравка")
	expect(t, d.Server, "/ru/p7/", http.StatusOK, "Правка")
	if d.last.Parsed != 1 || d.rendered.Load() != 1 {
		t.Errorf("after an edit: parsed %d, rendered %d; want 1 and 1", d.last.Parsed, d.rendered.Load())
	}
}

func TestAddresses(t *testing.T) {
	d := newDesk()
	d.save("letopis.yaml", "base_url: https://example.org/notes")
	d.save("content/Черновик.md", "---\ndraft: true\n---\n# Набросок")
	d.save("content/map.svg", "<svg/>")
	expect(t, d.Server, "/", http.StatusFound, "/notes/")
	expect(t, d.Server, "/notes/ru/a?q=1", http.StatusFound, "/notes/ru/a/?q=1")
	expect(t, d.Server, "/notes/ru/%D1%87%D0%B5%D1%80%D0%BD%D0%BE%D0%B2%D0%B8%D0%BA/", http.StatusOK, "Набросок")
	expect(t, d.Server, "/.letopis/preview.js", http.StatusOK, "EventSource")
	for _, path := range []string{"/ru/a/", "/notes/ru/b/", "/notes/letopis.yaml", "/notes/../letopis.yaml", "/notes/content/a.md"} {
		expect(t, d.Server, path, http.StatusNotFound, `href="/notes/ru/"`, "preview.js")
	}
	if got := get(d.Server, "/notes/map.svg"); got.Body.String() != "<svg/>" || got.Header().Get("Content-Type") != "image/svg+xml" {
		t.Errorf("the picture is %q, of type %q", got.Body, got.Header().Get("Content-Type"))
	}
	if d.last.URL != origin+"/notes/" {
		t.Errorf("URL %q", d.last.URL)
	}
}

func TestALargeFileIsServedInRanges(t *testing.T) {
	const size = 32 << 20
	d := newDesk()
	d.save("content/v.mp4", strings.Repeat("v", size)+"end")
	d.Refresh()
	request, response := httptest.NewRequest(http.MethodGet, origin+"/v.mp4", nil), httptest.NewRecorder()
	request.Header.Set("Range", "bytes=-4")
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	d.ServeHTTP(response, request)
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; response.Code != http.StatusPartialContent || response.Body.String() != "vend" || used > size/2 {
		t.Errorf("status %d and %.20q took %d bytes", response.Code, response.Body, used)
	}
}

func TestOnlyLocalNamesAreAnswered(t *testing.T) {
	d := newDesk()
	for host, want := range map[string]int{
		"localhost:8080": http.StatusOK, "[::1]:1313": http.StatusOK,
		"example.org:1313": http.StatusForbidden, "localhost.example.org": http.StatusForbidden, "": http.StatusForbidden,
	} {
		request, response := httptest.NewRequest(http.MethodGet, "/ru/a/", nil), httptest.NewRecorder()
		request.Host = host
		if d.ServeHTTP(response, request); response.Code != want {
			t.Errorf("Host %q: status %d, want %d", host, response.Code, want)
		}
	}
}

func TestProblemsShowOverThePageUntilMended(t *testing.T) {
	d := newDesk()
	d.save("letopis.yaml", "languages: [ru")
	expect(t, d.Server, "/ru/a/", http.StatusInternalServerError, "letopis.yaml:1", "languages: [ru", "preview.js")
	d.save("letopis.yaml", "")
	expect(t, d.Server, "/ru/a/", http.StatusOK, "Текст.")

	d.save("content/a.md", "# Первая\n\nНовое <b>и</b> [туда](nowhere.md).")
	expect(t, d.Server, "/ru/a/", http.StatusOK, "<p>Новое", "content/a.md:3:16", "&lt;b&gt;и&lt;/b&gt; <mark>[туда](nowhere.md)</mark>.")
	d.save("templates/layouts/article.html", "{{if}}")
	expect(t, d.Server, "/ru/a/", http.StatusOK, "Текст.", "templates/layouts/article.html:1")
	d.save("content/a.md", "# Первая\n\nГотово.")
	d.save("templates/layouts/article.html", "\n{{.Page.Nothing}}")
	expect(t, d.Server, "/ru/a/", http.StatusInternalServerError, "templates/layouts/article.html:2")

	delete(d.files, "templates/layouts/article.html")
	d.Invalidate()
	if got := expect(t, d.Server, "/ru/a/", http.StatusOK, "Готово."); strings.Contains(got, "letopis-problems") {
		t.Error("the problems outlived their cause")
	}
}

func TestBrowsersHearOfAChange(t *testing.T) {
	d := newDesk()
	server := httptest.NewServer(d.Server)
	defer server.Close()
	response, err := http.Get(server.URL + "/.letopis/versions")
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	lines := bufio.NewScanner(response.Body)
	next := func() string {
		for lines.Scan() && !strings.HasPrefix(lines.Text(), "data: ") {
			continue
		}
		return strings.TrimPrefix(lines.Text(), "data: ")
	}
	first := next()
	expect(t, d.Server, "/ru/a/", http.StatusOK, `data-letopis-version="`+first+`"`)
	d.save("content/a.md", "# Вторая")
	d.Refresh()
	if second := next(); second == first || second == "" {
		t.Errorf("version %q, then %q", first, second)
	}
}

func TestWatching(t *testing.T) {
	dir := t.TempDir()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	write := func(name, text string) {
		must(os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o777))
		must(os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666))
	}
	rename := func(from, to string) { must(os.Rename(filepath.Join(dir, from), filepath.Join(dir, to))) }
	write("content/a.md", "# Первая")
	watcher, err := Watch(dir)
	must(err)
	defer watcher.Close()
	s := New(new(site.Builder), os.DirFS(dir), origin, func(Update) {})
	s.Refresh()
	ctx, stop := context.WithCancel(t.Context())
	done := make(chan error)
	go func() { done <- watcher.Run(ctx, s) }()
	defer func() { stop(); must(<-done) }()
	await := func(path, text string) {
		t.Helper()
		for deadline := time.Now().Add(30 * time.Second); !strings.Contains(get(s, path).Body.String(), text); time.Sleep(quiet) {
			if time.Now().After(deadline) {
				t.Fatalf("%s never showed %q", path, text)
			}
		}
	}

	for _, title := range []string{"Один", "Два", "Три"} {
		write("next.tmp", "title: "+title)
		rename("next.tmp", "letopis.yaml")
		await("/ru/", title)
	}
	write("content/new/deep/b.md", "# Новая")
	await("/ru/new/deep/b/", "Новая")
	rename("content/new", "content/moved")
	await("/ru/moved/deep/b/", "Новая")
	write("content/moved/deep/b.md", "# Правка")
	await("/ru/moved/deep/b/", "Правка")
	write("templates/partials/footer.html", "Подвал")
	await("/ru/a/", "Подвал")
	write("static/CNAME", "example.org")
	await("/CNAME", "example.org")

	write("notes/c.md", "# Снаружи")
	if os.Symlink("../notes/c.md", filepath.Join(dir, "content/c.md")) == nil {
		await("/ru/c/", "Снаружи")
		write("notes/c.md", "# Изменена")
		await("/ru/c/", "Изменена")
	}
	if _, err := os.Stat(filepath.Join(dir, "public")); err == nil {
		t.Error("the preview wrote public/")
	}
}
