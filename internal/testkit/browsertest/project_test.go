package browsertest

import "testing"

// The other kinds of page are audited beside the tests that drive them.
func TestTheProjectsHomeListsAndArticleAreAccessible(t *testing.T) {
	base, b := serveProject(t), newTab(t)
	for _, route := range []string{"ru/", "en/stories/", "en/articles/provider-from-cluster/"} {
		b.visit(base + route)
		b.audit()
	}
}

func TestAMenuOfEveryKindStandsBesideTheNameOnADesktop(t *testing.T) {
	base, b := serveProject(t), newTab(t)
	b.resize(1280)
	for _, lang := range []string{"ru", "en"} {
		b.visit(base + lang + "/")
		if items := b.texts(".menu a"); len(items) != 6 {
			t.Fatalf("the menu has %q", items)
		}
		below := eval[[]string](b, `[...document.querySelectorAll(".menu a, .language")]
			.filter((a) => a.getBoundingClientRect().top >= document.querySelector(".brand").getBoundingClientRect().bottom)
			.map((a) => a.textContent)`)
		if len(below) > 0 {
			t.Errorf("%q are on a second row", below)
		}
	}
}
