package cite

import (
	"fmt"
	"testing"

	"letopis/internal/diag"
	st "letopis/internal/testkit/storytest"
)

func try(site *st.Site, front, body string) (*Result, diag.List) {
	site.Helper()
	return Check(site.Page("ru", front, body), site.Archive())
}

// check fails the test on any problem, warnings included.
func check(site *st.Site, front, body string) *Result {
	site.Helper()
	result, problems := try(site, front, body)
	if len(problems) > 0 {
		site.Fatal(problems)
	}
	return result
}

// pinAll locks a page's cards to the sources as they are, as a first fetch does.
func pinAll(site *st.Site, body string) {
	site.Helper()
	lock, _ := Pin(nil, States(site.Archive(), site.Page("ru", st.OneHome, body)))
	site.Lock(lock)
}

func TestWhatFetchNeeds(t *testing.T) {
	site := st.New(t)
	p := site.Page("ru", st.OneHome+"\nexpect: {a/b#3: open}", st.Cards(
		"quote a/b#1\n> Hello there", "event a/b#1 opened", "event a/b#2 closed", "event p moved",
		"quote https://blog.example/ by=X on=2022-01-01\nТекст"))
	st.Equal(t, "sources", fmt.Sprint(Sources(p)), "[{content/s.ru.md:7:11 a/b#1} {content/s.ru.md:14:11 a/b#2} {content/s.ru.md:5:10 a/b#3} {content/s.ru.md:4:18 a/b:old.md}]")
	thread := st.KettleTalk()
	st.Equal(t, "logins", fmt.Sprint(Logins(p, st.Issue, &thread)), "[Bob ann]")
}
