package preview

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"letopis/internal/site"
)

// BenchmarkEdit goes from a saved file to its served page, on a site of 1,000.
func BenchmarkEdit(b *testing.B) {
	dir := b.TempDir()
	save := func(n int, word string) {
		name := filepath.Join(dir, "content", "articles", fmt.Sprintf("%d.%s.md", n/2, []string{"ru", "en"}[n%2]))
		text := fmt.Sprintf("---\ntitle: %s\ntags: [t%d, u%d]\n---\n", word, n%30, n%7) + strings.Repeat("## Глава\n\nТекст и [ссылка](1.ru.md).\n\n", 6)
		long := time.Now().Add(-time.Hour)
		for _, err := range []error{os.MkdirAll(filepath.Dir(name), 0o777), os.WriteFile(name, []byte(text), 0o666), os.Chtimes(name, long, long)} {
			if err != nil {
				b.Fatal(err)
			}
		}
	}
	for n := range 1000 {
		save(n, "x")
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		b.Fatal(err)
	}
	defer root.Close()
	s := New(new(site.Builder), root.FS(), origin, func(Update) {})
	s.Refresh()
	for word := "x"; b.Loop(); {
		word += "x"
		save(0, word)
		s.Invalidate()
		if response := get(s, "/ru/articles/0/"); response.Code != http.StatusOK || !strings.Contains(response.Body.String(), word) {
			b.Fatal("the edit was not served")
		}
	}
}
