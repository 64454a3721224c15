package manual

import (
	"slices"
	"testing"

	"letopis/internal/history/archive"
	"letopis/internal/history/moment"
)

func TestACardKeepsInlineCodeAndLists(t *testing.T) {
	item := func(text string, code ...int) moment.Passage {
		return moment.Passage{MomentBlock: archive.MomentBlock{
			ID: "a", Kind: archive.KindParagraph, Level: 2, Marker: "3.", Text: text, Code: code,
		}}
	}
	var c Changes
	c.show([]moment.Edit{{
		Change: archive.Reworded,
		Before: item("Set a < old_name in the block", 4, 16),
		After:  item("Set a < limit in the block of main", 4, 13, 30, 34),
	}})
	want := []Edit{{
		Change: archive.Reworded, Kind: archive.KindParagraph, Depth: 2, Marker: "3.",
		HTML: "Set <code>a &lt; </code><del><code>old_name</code></del><ins><code>limit</code></ins>" +
			" in the block<ins> of <code>main</code></ins>",
	}}
	if !slices.Equal(c.Edits, want) {
		t.Errorf("got %+v\nwant %+v", c.Edits, want)
	}
}
