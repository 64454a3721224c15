package preview

import (
	"net/http"
	"strings"
	"testing"
)

func (d *desk) rename(from, to string) {
	d.files[to] = d.files[from]
	delete(d.files, from)
	d.Invalidate()
}

func TestAnOpenPageIsFollowedToItsNewAddress(t *testing.T) {
	for name, c := range map[string]struct {
		change func(*desk)
		want   string
	}{
		"a slug":     {func(d *desk) { d.save("content/a.md", "---\nslug: новая\n---") }, "/ru/%D0%BD%D0%BE%D0%B2%D0%B0%D1%8F/"},
		"a sub-path": {func(d *desk) { d.save("letopis.yaml", "base_url: https://example.org/notes/") }, "/notes/ru/a/"},
		"a language": {func(d *desk) { d.rename("content/a.md", "content/a.en.md") }, "/en/a/"},
		"a rename among others": {func(d *desk) {
			d.rename("content/a.md", "content/z/a.md")
			d.rename("content/links.md", "content/z/links.md")
		}, "/ru/z/a/"},
		"a rename with an edit, in two steps": {func(d *desk) {
			delete(d.files, "content/a.md")
			d.Invalidate()
			d.Refresh()
			d.save("content/b.md", "# Другая")
		}, "/ru/b/"},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDesk()
			d.save("content/links.md", "[Туда](a.md)")
			expect(t, d.Server, "/ru/a/", http.StatusOK)
			c.change(d)
			if got := get(d.Server, "/ru/a/"); got.Code != http.StatusFound || got.Header().Get("Location") != c.want {
				t.Errorf("status %d to %q, want %s", got.Code, got.Header().Get("Location"), c.want)
			}
		})
	}
}

func TestAListFollowsTheSubPathAndADeletedPageIsMissing(t *testing.T) {
	d := newDesk()
	d.save("content/b.md", "# Первая\n\nТекст.")
	expect(t, d.Server, "/ru/articles/", http.StatusOK)
	expect(t, d.Server, "/ru/a/", http.StatusOK)
	delete(d.files, "content/a.md")
	d.save("letopis.yaml", "base_url: https://example.org/notes/")
	expect(t, d.Server, "/ru/articles/", http.StatusFound, "/notes/ru/articles/")
	expect(t, d.Server, "/ru/a/", http.StatusNotFound, "data-letopis-missing")
}

func TestAnExampleThatDoesNotParseIsAWarningOverItsPage(t *testing.T) {
	d := newDesk()
	d.save("content/b.md", "```hcl\na {\n```")
	expect(t, d.Server, "/ru/b/", http.StatusOK, "1 warning<", "content/b.md:2:3", "this HCL does not parse")
	if got := expect(t, d.Server, "/ru/a/", http.StatusOK); strings.Contains(got, "letopis-problems") {
		t.Error("another page has the warning")
	}
}
