package cite

import (
	"fmt"
	"maps"
	"testing"

	"letopis/internal/history/archive"
	"letopis/internal/history/source"
	st "letopis/internal/testkit/storytest"
)

func TestMakingTheNextLock(t *testing.T) {
	thread := source.Thread{Owner: "a", Repo: "b", Number: 1}.Ref()
	key := func(name string) archive.Key { return archive.NewKey(thread, name) }
	old := archive.NewPin("opening", "old").In("old words")
	amended, changed := old.In("old words, and more"), archive.NewPin("opening", "new").In("new words")
	lock := archive.Lock{}
	for _, name := range []string{"same", "amended", "changed", "gone", "frozen", "unused"} {
		lock[key(name)] = old
	}
	before := maps.Clone(lock)
	// A quote that is listed twice stands in a page and in its translation.
	quotes := []State{
		{Key: key("same"), Pin: old}, {Key: key("amended"), Pin: amended}, {Key: key("gone")}, {Key: key("misquote")},
		{Key: key("changed"), Pin: changed}, {Key: key("changed"), Pin: changed}, {Key: key("frozen"), Pin: changed},
		{Key: key("new"), Pin: changed}, {Key: key("new"), Pin: changed},
	}
	sameLock := func(what string, got, changes archive.Lock) {
		t.Helper()
		want := maps.Clone(before)
		maps.Copy(want, changes)
		maps.DeleteFunc(want, func(_ archive.Key, pin archive.Pin) bool { return pin.IsZero() })
		if !maps.Equal(got, want) {
			t.Errorf("%s:\n got %v\nwant %v", what, got, want)
		}
	}

	next, added := Pin(lock, quotes)
	sameLock("Pin", next, archive.Lock{key("new"): changed})
	st.Equal(t, "pins added", len(added), 1)

	next, moved, reworded := Repin(lock, quotes, []State{{Key: key("frozen")}})
	sameLock("Repin", next, archive.Lock{key("new"): changed, key("amended"): amended, key("changed"): changed})
	st.Equal(t, "pins moved", len(moved), 3)
	st.Equal(t, "quotes that show other words", fmt.Sprint(reworded), fmt.Sprint(quotes[4:6]))

	next, unused := Prune(lock, quotes)
	st.Equal(t, "pins dropped", fmt.Sprint(unused), fmt.Sprint(archive.Lock{key("unused"): old}))
	sameLock("Prune", next, archive.Lock{key("unused"): {}})
	sameLock("the lock that was given", lock, nil)
}
