package cite

import (
	"testing"

	"letopis/internal/history/archive"
	st "letopis/internal/testkit/storytest"
)

func TestQuoteWithoutAPinAfterAChange(t *testing.T) {
	const safe, dangerous, pulled = "It is safe to retry.", "It is dangerous to retry.", `quote a/b#1 from="It is" to="retry"`
	edit := func(now, earlier string) archive.Comment {
		c := st.Said("bob", "2022-01-02", now)
		c.Earlier = []archive.EarlierText{{Body: earlier, Replaced: st.LastCheck}}
		return c
	}
	deleted := st.Said("bob", "2022-01-02", safe)
	deleted.Deleted = st.LastCheck
	for name, c := range map[string]struct {
		directive string
		replies   []archive.Comment
		want      Standing
	}{
		"other words":            {pulled, []archive.Comment{edit(dangerous, safe)}, Unaccepted},
		"a whole comment":        {"quote a/b#1 @bob", []archive.Comment{edit(safe+" Not.", safe)}, Unaccepted},
		"the same words":         {pulled, []archive.Comment{edit(safe+" Thanks.", safe)}, Unpinned},
		"the new words, pasted":  {"quote a/b#1\n> " + dangerous, []archive.Comment{edit(dangerous, safe)}, Unpinned},
		"words that were added":  {pulled, []archive.Comment{edit(safe, "Soon.")}, Unpinned},
		"passed to someone else": {pulled, []archive.Comment{deleted, st.Said("eve", "2022-01-03", safe)}, Unaccepted},
		"passed to a reply":      {pulled, []archive.Comment{edit("No.", safe), st.Said("eve", "2022-01-03", "> "+safe)}, Unaccepted},
		"posted again":           {pulled, []archive.Comment{deleted, st.Said("bob", "2022-01-03", safe)}, Unpinned},
		"someone else's, by @":   {pulled + " @eve", []archive.Comment{deleted, st.Said("eve", "2022-01-03", dangerous)}, Unpinned},
	} {
		t.Run(name, func(t *testing.T) {
			site := st.New(t).Thread(st.Issue, st.Talk(append([]archive.Comment{st.Said("ann", "2022-01-01", "Well?")}, c.replies...)...))
			body := st.Cards(c.directive)
			result, problems := try(site, "", body)
			st.Equal(t, "standing", result.Citations[0].Quote.Standing, c.want)
			states := States(site.Archive(), site.Page("ru", "", body))
			_, added := Pin(nil, states)
			st.Equal(t, "a plain fetch pins it", len(added) == 1, c.want == Unpinned)
			if c.want == Unaccepted {
				st.Says(t, problems, "warning", "then: @bob", safe, "--repin")
				lock, _, _ := Repin(nil, states, nil)
				site.Lock(lock)
			}
			check(site, "", body)
			// Words that the writer has accepted once stay accepted when the arguments change.
			check(site, "", st.Cards("quote a/b#1 nth=1"+c.directive[len("quote a/b#1"):]))
		})
	}
}
