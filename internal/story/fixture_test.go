package story

import (
	"letopis/internal/diag"
	st "letopis/internal/testkit/storytest"
)

func try(site *st.Site, front, body string) (*Timeline, diag.List) {
	site.Helper()
	return Build(site.Page("ru", front, body), site.Archive())
}

// build fails the test on any problem, warnings included.
func build(site *st.Site, front, body string) *Timeline {
	site.Helper()
	timeline, problems := try(site, front, body)
	if len(problems) > 0 {
		site.Fatal(problems)
	}
	return timeline
}
