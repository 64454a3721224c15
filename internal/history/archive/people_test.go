package archive

import (
	"fmt"
	"testing"

	"letopis/internal/history/source"
)

// talk makes a thread of one comment a day. Their IDs count from the opening post.
func talk(comments ...Comment) *Thread {
	for i := range comments {
		comments[i].ID, comments[i].Created = fmt.Sprint("issuecomment-", i), may(i+1)
	}
	comments[0].ID = source.Opening
	return &Thread{Name: "example/kettle#1", Title: "Why", State: StateOpen, Comments: comments}
}

func authors(t *Thread) string {
	var all []string
	for _, c := range t.Comments {
		all = append(all, c.Author+":"+c.Association)
	}
	return fmt.Sprint(all, t.FormerLogins, t.Names)
}

func TestMergeKeepsPeopleTheSame(t *testing.T) {
	ann, bob := Comment{Author: "ann", AuthorID: 1}, Comment{Author: "bob", AuthorID: 2}
	as := func(c Comment, login, association string) Comment {
		c.Author, c.Association = login, association
		return c
	}
	for name, c := range map[string]struct {
		fetches []*Thread
		want    string
	}{
		"renamed":       {[]*Thread{talk(ann), talk(as(ann, "anna", ""))}, "[anna:] map[anna:[ann]] map[anna:Ann]"},
		"from format 1": {[]*Thread{talk(Comment{Author: "ann"}), talk(as(ann, "anna", ""))}, "[anna:] map[anna:[ann]] map[anna:Ann]"},
		"twice": {
			[]*Thread{talk(ann), talk(as(ann, "anna", "")), talk(as(ann, "anya", ""))}, "[anya:] map[anya:[ann anna]] map[anya:Ann]",
		},
		"and back":      {[]*Thread{talk(ann), talk(as(ann, "anna", "")), talk(ann)}, "[ann:] map[ann:[anna]] map[ann:Ann]"},
		"in case alone": {[]*Thread{talk(ann), talk(as(ann, "Ann", ""))}, "[Ann:] map[] map[Ann:Ann]"},
		"swapped": {
			[]*Thread{talk(ann, bob), talk(as(ann, "bob", ""), as(bob, "ann", ""))}, "[bob: ann:] map[ann:[bob] bob:[ann]] map[bob:Ann]",
		},
		"a deleted comment follows": {[]*Thread{talk(ann, ann), talk(as(ann, "anna", ""))}, "[anna: anna:] map[anna:[ann]] map[anna:Ann]"},
		"another account":           {[]*Thread{talk(ann), talk(bob)}, "[bob:] map[] map[ann:Ann]"},
		"account deleted":           {[]*Thread{talk(as(ann, "ann", "member")), talk(Comment{})}, "[ann:member] map[] map[ann:Ann]"},
		"a token that sees less": {
			[]*Thread{talk(as(ann, "ann", "member")), talk(ann, as(bob, "bob", "owner"), ann)}, "[ann:member bob:owner ann:member] map[] map[ann:Ann]",
		},
		"a token that sees more": {[]*Thread{talk(ann), talk(as(ann, "ann", "member"))}, "[ann:] map[] map[ann:Ann]"},
	} {
		stored := c.fetches[0]
		stored.Names = map[string]string{"ann": "Ann"}
		for _, fresh := range c.fetches[1:] {
			stored = MergeThread(stored, fresh, may(20))
		}
		if got := authors(stored); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestTimeOfAnEditStaysWithItsText(t *testing.T) {
	thread := talk(Comment{Body: "One."}) // as format 1 has it
	for i, fresh := range []Comment{{Body: "One.", Edited: may(3)}, {Body: "One.", Edited: may(4)}, {Body: "Two.", Edited: may(5)}} {
		fresh.Author, fresh.AuthorID = "ann", 1
		thread = MergeThread(thread, talk(fresh), may(10+i))
	}
	if c := thread.Comments[0]; !c.Edited.Equal(may(5)) || len(c.Earlier) != 1 || !c.Earlier[0].Edited.Equal(may(3)) {
		t.Errorf("got %+v", c)
	}
}

func TestRebaseKeepsTheLanding(t *testing.T) {
	traced := func(commit string, landed int) *Lineage {
		return &Lineage{Revisions: []Revision{{Commit: commit, Change: Born, Date: may(1), Landed: may(landed), Text: "A"}}}
	}
	rebased := MergeLineage(traced("aa", 2), traced("bb", 20), may(21))
	if landed := MergeLineage(rebased, traced("bb", 20), may(22)).Revisions[0].Landed; !landed.Equal(may(2)) {
		t.Errorf("landed on %v", landed)
	}
}

func TestWhichRecordsAreOfOneThread(t *testing.T) {
	for name, c := range map[string]struct {
		change func(*Thread)
		same   bool
	}{
		"the repository is renamed": {func(t *Thread) { t.Name = "example/teapot#1" }, true},
		"and the thread too":        {func(t *Thread) { t.Name, t.Title = "example/teapot#1", "How" }, true},
		"transferred":               {func(t *Thread) { t.Name, t.Comments[1].ID = "example/docs#7", "issuecomment-70" }, true},
		"a bot's next issue":        {func(t *Thread) { t.Name = "example/kettle#2" }, false},
		"a namesake":                {func(t *Thread) { t.Comments[0].Created = may(9) }, false},
		"only the same second": {
			func(t *Thread) { t.Name, t.Title, t.Comments[1].ID = "other/thing#1", "How", "issuecomment-70" }, false,
		},
	} {
		stored, other := talk(Comment{}, Comment{Author: "ann"}).Erase("issuecomment-1"), talk(Comment{}, Comment{Author: "ann"})
		c.change(other)
		if same := other.SameAs(stored); same != c.same || same && other.CopyOf(stored.Comments[1], stored) != &other.Comments[1] {
			t.Errorf("%s: the same thread is %t, or the comment was not found", name, same)
		}
	}
}
