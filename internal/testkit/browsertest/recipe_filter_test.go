package browsertest

import (
	"slices"
	"strconv"
	"testing"
)

// filtered types a query into a cheatsheet's filter, and returns the recipes that are left.
func (b *tab) filtered(query string) []string {
	b.t.Helper()
	eval[bool](b, `Object.assign(document.querySelector("[name=words]"), {value: `+strconv.Quote(query)+`})
		.dispatchEvent(new Event("input", {bubbles: true}))`)
	return b.texts(".recipe h3")
}

func TestTheFilterFindsWhatSearchWould(t *testing.T) {
	b := open(t, serveProject(t)+"ru/cheatsheets/terraform/")
	whole := b.texts(".recipe h3")
	for query, selector := range map[string]string{
		"отладка": `.sheet-group:has(#отладка) h3`,
		"опасно":  `.recipe:has(.risk[data-risk=dangerous]) h3`,
	} {
		b.filtered("")
		want, got := b.texts(selector), b.filtered(query)
		if len(want) == 0 || len(got) == len(whole) || slices.ContainsFunc(want, func(title string) bool { return !slices.Contains(got, title) }) {
			t.Errorf("%s: left %q, want all of %q", query, got, want)
		}
	}
	for query, same := range map[string]string{
		"коды": "код ", "кэш": "кеш", "удаление": "удалить", "locks": "lock ", "вуыекщн": "destroy",
		"блокировки": "болкировка", "tofu destroy": "terraform destroy",
	} {
		got, want := b.filtered(query), b.filtered(same)
		if len(got) == 0 || len(got) == len(whole) || !slices.Equal(got, want) {
			t.Errorf("%s left %q, and %s left %q", query, got, same, want)
		}
	}
	if flag, word := b.filtered("-replace"), b.filtered("replace"); len(flag) == 0 || len(flag) >= len(word) {
		t.Errorf("the flag left %q, and the word %q", flag, word)
	}
}

func TestTheFilterTakesEitherToolsName(t *testing.T) {
	b := open(t, serveProject(t)+"en/cheatsheets/terraform/")
	want := b.filtered("terraform force-unlock")
	b.click(`.sheet-tools label:has([value="tofu"])`)
	for _, query := range []string{"terraform force-unlock", "tofu force-unlock", "OpenTofu force-unlock"} {
		if got := b.filtered(query); len(got) == 0 || !slices.Equal(got, want) {
			t.Errorf("%s: left %q, want %q", query, got, want)
		}
	}
}
