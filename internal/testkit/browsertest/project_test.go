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
