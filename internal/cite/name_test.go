package cite

import (
	"fmt"
	"testing"

	"letopis/internal/history/archive"
	st "letopis/internal/testkit/storytest"
)

func TestAuthorAndTimeArePinned(t *testing.T) {
	body := st.Cards("quote a/b#1 @bob\nПересказ")
	for name, c := range map[string]struct {
		change func(*archive.Thread)
		want   Standing
	}{
		"another author": {func(t *archive.Thread) { t.Comments[1].Author = "linus" }, Misattributed},
		"no author":      {func(t *archive.Thread) { t.Comments[1].Author = "" }, Misattributed},
		"another time":   {func(t *archive.Thread) { t.Comments[1].Created = st.When("2020-01-01") }, Misattributed},
		"another case":   {func(t *archive.Thread) { t.Comments[1].Author = "BOB" }, Intact},
		"a rename": {func(t *archive.Thread) {
			t.Comments[1].Author, t.FormerLogins = "robert", map[string][]string{"robert": {"Bob"}}
		}, Intact},
	} {
		thread := st.KettleTalk()
		site := st.New(t).Thread(st.Issue, thread)
		pinAll(site, body)
		c.change(&thread)
		result, problems := try(site.Thread(st.Issue, thread), "", body)
		q := result.Citations[0].Quote
		st.Equal(t, name, fmt.Sprint(q.Standing, " ", q.Checked()), fmt.Sprint(c.want, " ", c.want == Intact))
		if c.want == Misattributed {
			st.Says(t, problems, "warning", "not the pinned author and time", "restore")
		}
	}
}

func TestWhichNamesTheSourceConfirms(t *testing.T) {
	thread := &archive.Thread{Names: map[string]string{"zoe-k": "Zoë Kettle"}}
	for name, want := range map[string]bool{
		"Zoe Kettle": true, "Z. Kettle": true, "Kettle": true, "zoe-k": true,
		"Z.": false, "Linus Kettle": false, "Зоя Кеттл": false, "Zoë Kettle, the owner": false, "": false,
	} {
		st.Equal(t, name, Confirms(thread, "zoe-k", name), want)
	}
}

func TestNameOfAnotherPersonInTheThread(t *testing.T) {
	thread := st.KettleTalk()
	thread.Names = map[string]string{"ann": "Ann Reporter"}
	site := st.New(t).Thread(st.Issue, thread)
	for _, directive := range []string{
		`quote a/b#1 @bob by="Ann Reporter"`, "quote a/b#1#issuecomment-1 by=ann", "quote a/b#1 @ghost by=Анна",
		"event a/b#1 commented @bob by=Анна",
	} {
		_, problems := try(site, "people: {ann: {name: Анна}}", st.Cards(directive))
		st.Says(t, problems, "warning", "is @ann in a/b#1")
	}
}

func TestPeopleFollowARename(t *testing.T) {
	thread := st.Talk(st.Said("anna", "2022-01-01", "Broken."), st.Said("ann", "2023-01-01", "I took the login."))
	thread.FormerLogins = map[string][]string{"anna": {"ann"}}
	site := st.New(t).Thread(st.Issue, thread)
	body := st.Cards("quote a/b#1 @ann\n> Broken", "event a/b#1 opened @ann")
	st.Equal(t, "one entry", fmt.Sprint(check(site, "people: {ann: {name: A}}", body).People), "map[anna:{A }]")
	st.Equal(t, "an entry each", fmt.Sprint(check(site, "people: {ann: {name: B}, anna: {name: A}}", body).People), "map[ann:{B } anna:{A }]")
}
