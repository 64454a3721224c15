package site

import (
	"os"
	"testing"
)

func TestAFeedReadsWithoutTheStyleSheet(t *testing.T) {
	for page, want := range map[string]string{
		`<div class="alert tip"><p class="label">Tip</p></div>`:                          `<blockquote class="alert tip"><p class="label"><b>Tip</b></p></blockquote>`,
		`<div>a <details class="cut"><summary>[…]</summary>b</details> c</div>`:          `<div>a […] c</div>`,
		`<p><del>old</del><ins>new</ins></p>`:                                            `<p><del>old</del> <ins>new</ins></p>`,
		`<p class="byline"><i class="no-feed">A</i><b>Ann</b><time>today</time></p>`:     `<p class="byline"><b>Ann</b> · <time>today</time></p>`,
		`<figure><figcaption>The <i>writer’s</i> <b>own</b> words</figcaption></figure>`: `<figure><figcaption>The <i>writer’s</i> <b>own</b> words</figcaption></figure>`,
	} {
		if got := standalone(page, "https://example.org", "/a/"); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestAFeedSaysWhatIsMadeUpAndWhatIsUnchecked(t *testing.T) {
	fetched := rendered(t, os.DirFS(sampleStory(t, true)), Options{})
	fetched.has(t, "en/feed.xml", "invented for this example")
	fetched.lacks(t, "en/feed.xml", "the author’s account")
	rendered(t, os.DirFS(sampleStory(t, false)), Options{}).has(t, "en/feed.xml", "the author’s account")
}
