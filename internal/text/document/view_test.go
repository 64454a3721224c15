package document

import (
	"regexp"
	"strings"
	"testing"
)

var testLabels = Labels{
	Lang: "en", Cut: "Open", Quoted: "Ann quotes", Requoted: "requoted",
	Suggestion: "Suggested", Picture: "picture", Video: "video", Struck: "struck out",
}

var (
	cutOpening = regexp.MustCompile(`<details class="cut"><summary[^>]*>\[…\]</summary><span>`)
	caption    = regexp.MustCompile(`<div class="caption" lang="en"><small>([^<]*)</small></div>`)
)

// brief writes a view's HTML with its fixed parts shortened: a cut is in braces, and a label in parentheses.
func brief(v *View) string {
	page := strings.TrimSuffix(strings.TrimPrefix(string(v.HTML(testLabels)), `<div class="said">`), "</div>")
	page = caption.ReplaceAllString(cutOpening.ReplaceAllString(page, "{"), "($1)")
	return strings.NewReplacer("</span></details>", "}", ` rel="nofollow ugc"`, "", ` tabindex="0"`, "").Replace(page)
}

// viewOf shows the first occurrence of each of words.
func viewOf(d *Document, words ...string) *View {
	v := &View{Document: d}
	for _, w := range words {
		start := strings.Index(d.Text, w)
		v.Words = append(v.Words, Range{start, start + len(w)})
	}
	return v
}

func TestAWholeCommentKeepsItsStructure(t *testing.T) {
	for _, c := range []struct{ name, body, want string }{
		{"two speakers", "> > One\n>\n> Two\n\nThree",
			"<blockquote>(Ann quotes)<blockquote>(requoted)<p>One</p></blockquote><p>Two</p></blockquote><p>Three</p>"},
		{"a reply by e-mail", "Yes.\nOn 3 May 2021, Bob wrote:\nIs it?",
			`<p>Yes.</p><blockquote>(Ann quotes)<p class="continued">On 3 May 2021, Bob wrote:<br>Is it?</p></blockquote>`},
		{"a table", "a|b|c\n-|-:|-\n||2|\n",
			`<table><tr><th>a</th><th align="right">b</th><th>c</th></tr><tr><td></td><td align="right">2</td><td></td></tr></table>`},
		{"lists", "0. a\n   - b\n1.\n2. c", `<ol start="0"><li>a<ul><li>b</li></ul></li><li></li><li>c</li></ol>`},
		{"a rule", "a\n\n---\n\nb", "<p>a</p><hr><p>b</p>"},
		{"folded words", "<details><summary>Log</summary>a</details>", `<div class="details"><div class="summary">Log</div>a</div>`},
		{"a picture in a sentence", "See![it](https://e.example/a.png)here",
			`<p>See <a href="https://e.example/a.png" class="picture">[picture: it]</a> here</p>`},
		{"underlining", "It is <U>not *so*</U>.", "<p>It is <u>not </u><em><u>so</u></em>.</p>"},
		{"centring", "a<center>b</center>c", "<p>a<br>b<br>c</p>"},
		{"a video", `<video src="https://e.example/a.mp4" controls></video>`,
			`<p><a href="https://e.example/a.mp4" class="picture">[video: a.mp4]</a></p>`},
		{"a video's source", "<video>\n<source src=\"/a.mp4\">\n</video>",
			` <a href="https://github.com/a.mp4" class="picture">[video: a.mp4]</a> `},
		{"a video that is no address", `a <video src="javascript:x()"></video>`, "<p>a </p>"},
		{"a colour", `<font color=red>Stop</font>`, "<p>Stop</p>"},
		{"a placeholder", "Wait <time> for <video>", "<p>Wait &lt;time&gt; for &lt;video&gt;</p>"},
		{"tags as text", "`<u>a</u>` &lt;u>b\\</u>", "<p><code>&lt;u&gt;a&lt;/u&gt;</code> &lt;u&gt;b&lt;/u&gt;</p>"},
		{"words in a tag's disguise", "It is <span class=tag>not</span> \xfeso\xff", "<p>It is not \ufffdso\ufffd</p>"},
		{"a wide cell", "<table><td colspan=1000 rowspan=65000>a", `<table><tr><td colspan="32" rowspan="32">a</td></tr></table>`},
		{"characters that act", "a\u202eb\x1bc &#x202e;d", "<p>abc d</p>"},
	} {
		if got := brief(ParseComment(c.body, threadURL).View()); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.name, got, c.want)
		}
	}
}

func TestSpelledTagsStayInTheTextThatPinsHash(t *testing.T) {
	const body = `It is <u>not</u> <video src="a.mp4"></video>`
	if got := ParseComment(body, threadURL).PlainText(); got != body {
		t.Errorf("got %q", got)
	}
}

func TestACutKeepsItsStructure(t *testing.T) {
	for _, c := range []struct{ name, body, words, want string }{
		{"in a paragraph", "One. *Two.* Three.", "One.|Three.", `<div class="paragraph">One. {<em>Two.</em>} Three.</div>`},
		{"in a link", "[One two three](https://e.example)", "One|three",
			`<div class="paragraph"><a href="https://e.example">One</a> {<a href="https://e.example">two</a>} <a href="https://e.example">three</a></div>`},
		{"with code and a list", "One. Two:\n```\nif a {\n  b\n}\n```\n- c\n  - d\n\nEnd.", "One.|End.",
			"<div class=\"paragraph\">One. {Two:<pre>if a {\n  b\n}</pre><ul><li>c<ul><li>d</li></ul></li></ul>} </div><p>End.</p>"},
		{"in a list", "3. a\n4. b\n5. c. d", "a|d",
			`<ol start="3"><li>a</li></ol> {<ol start="4" class="continued"><li>b</li><li>c.</li></ol>} ` +
				`<ol start="5" class="continued"><li class="continued">d</li></ol>`},
		{"out of a quotation", "> a. b\n\nc\n\nd", "a.|d",
			`<blockquote>(Ann quotes)<p>a.</p></blockquote> {<blockquote class="continued">(Ann quotes)<p class="continued">b</p></blockquote><p>c</p>} <p>d</p>`},
		{"in code", "```\na\n  b\nc\n```", "a|c", "<pre>a\n{  b}\nc</pre>"},
		{"in a table", "h|i\n-|-\na|b\nc|d", "h|d",
			`<table><tr><th>h</th><th></th></tr><tr><td colspan="2"> {<table><tr class="continued"><th></th><th>i</th></tr><tr><td>a</td><td>b</td></tr>` +
				`<tr><td>c</td><td></td></tr></table>} </td></tr><tr class="continued"><td></td><td>d</td></tr></table>`},
	} {
		if got := brief(viewOf(ParseComment(c.body, ""), strings.Split(c.words, "|")...)); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.name, got, c.want)
		}
	}
}

func TestASuggestionStaysInItsSentence(t *testing.T) {
	d, replaced := ParseComment("Either\n```suggestion\nIt is never so.\n```\nor\n```suggestion\n```\nwould do.", ""), "It is so."
	whole := d.View()
	whole.Replaced = &replaced
	const want = `<p>Either</p>(Suggested)<pre class="suggestion">It is <ins>never </ins>so.</pre><p>or</p>` +
		`(Suggested)<pre class="suggestion"><del>It is so.</del></pre><p>would do.</p>`
	if got := brief(whole); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	if cut := viewOf(d, "Either", "or\n\nwould do."); !whole.Shows(0) || cut.Shows(0) || !cut.Shows(1) {
		t.Error("a suggestion is shown unless it is in a cut")
	}
}

func TestAFileIsShownByTheSameCode(t *testing.T) {
	d := FormatOf("a.md").Parse([]byte("# Title\n\nOne.\n\n- a\n- b\n\n```\nc\n  d\n```\n"))
	const want = "<p class=\"heading\">Title</p><p>One.</p><ul><li>a</li><li>b</li></ul><pre>c\n  d</pre>"
	if got := brief(d.View()); got != want {
		t.Errorf("got %s", got)
	}
	if frames := d.FramesAt(strings.Index(d.Text, "b")); len(frames) != 2 || frames[0].Kind != List {
		t.Errorf("an item is in %v", frames)
	}
}

func TestPlainTextSaysWhoSaidWhat(t *testing.T) {
	d := ParseComment("> > Safe.\n>\n> No.\n\nIt is ~~safe~~ <u>hot</u>. Very. Sorry.\n\n2. [ ] Test ![it](a.png)", threadURL)
	const whole = "[Ann quotes: [requoted: Safe.]\nNo.]\nIt is [struck out: safe] hot. Very. Sorry.\n2. ☐ Test [picture: it]"
	if got := d.View().Text(testLabels); got != whole {
		t.Errorf("got %q", got)
	}
	if got := viewOf(d, "No.", "Sorry.").Text(testLabels); got != "[Ann quotes: No.] […]\nSorry." {
		t.Errorf("got %q", got)
	}
}

func TestAViewTakesBoundedRoom(t *testing.T) {
	const size = 64 << 10
	for name, unit := range map[string]string{
		"paragraphs": "a\n\n", "lines": "a\n", "items": "- a\n", "empty items": "-\n", "rules": "***\n", "quotations": ">a\n\n",
		"lines of code": "\ta\n\n\n\n", "rows": "<table><td colspan=99>a</table>", "pictures": "![](a)", "underlines": "<u>a</u>",
		"suggestions": "```suggestion\na\n```\n", "a tower": "\u0301",
	} {
		d, replaced := ParseComment("First.\n\n"+strings.Repeat(unit, size/len(unit))+"\n\nLast.", threadURL), strings.Repeat("b ", size)
		for _, v := range []*View{d.View(), viewOf(d, "First.", "Last.")} {
			v.Replaced = &replaced
			page := string(v.HTML(testLabels))
			if room := strings.Count(page, "<") + strings.Count(page, "\n") + strings.Count(page, "\u0301"); room > 4*maxRoom || len(page) > 16*size {
				t.Errorf("%s: %d tags, lines and marks in %d bytes", name, room, len(page))
			}
			if !strings.Contains(page, "First.") || !strings.Contains(page, "Last.") {
				t.Errorf("%s: words are lost", name)
			}
		}
	}
}

func TestALongViewIsMarkedAsTall(t *testing.T) {
	d := ParseComment("First.\n```\n"+strings.Repeat("a line\n", 2*tallLines)+"```\nLast.", "")
	if whole := string(d.View().HTML(testLabels)); !strings.Contains(whole, "said tall") || !strings.Contains(whole, "<pre>") {
		t.Errorf("the whole begins %.80q", whole)
	}
	if cut := string(viewOf(d, "First.", "Last.").HTML(testLabels)); strings.Contains(cut, "tall") {
		t.Error("a closed cut counts")
	}
}
