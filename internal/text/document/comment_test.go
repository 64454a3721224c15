package document

import (
	"slices"
	"strings"
	"testing"
)

const threadURL = "https://github.com/example/kettle/issues/48"

func TestHTML(t *testing.T) {
	for _, c := range []struct{ name, body, want string }{
		{"line breaks", "раз\r\nдва", "<p>раз<br>два</p>"},
		{"headings", "# One\n<h2 id=\"main\">Two</h2>", `<p class="heading">One</p><p class="heading">Two</p>`},
		{"picture", "![a shot](https://example.org/a.png)", `<p><a href="https://example.org/a.png" class="picture">[picture: a shot]</a></p>`},
		{"unlabelled picture", `<img src="/files/a.png" onerror="x()">`, `<a href="https://github.com/files/a.png" class="picture">[picture: a.png]</a>`},
		{"linked picture", "[![ci](b.svg)](https://example.org)", `<p><a href="https://example.org"><span class="picture">[picture: ci]</span></a></p>`},
		{"relative links", "[a](../pull/51) [b](#issuecomment-7)", `<p><a href="https://github.com/example/kettle/pull/51">a</a> <a href="` + threadURL + `#issuecomment-7">b</a></p>`},
		{"bare address", "(https://example.org/вики).", `<p>(<a href="https://example.org/%D0%B2%D0%B8%D0%BA%D0%B8">https://example.org/вики</a>).</p>`},
		{"code", "```go\na < b\n```", `<pre>a &lt; b</pre>`},
		{"suggestion", "```suggestion\nnever\n```", `(Suggested)<pre class="suggestion">never</pre>`},
		{"pseudo-tags", "Send <MIME> from <source>", "<p>Send &lt;MIME&gt; from &lt;source&gt;</p>"},
		{"script", "<script>alert(1)</script>", "&lt;script&gt;alert(1)&lt;/script&gt;"},
		{"script link", `[a](javascript:x()) <a href=" JavaScript:x()">b</a>`, "<p>a b</p>"},
		{"attributes", `<p id="x" class="heading" style="color:red" onclick="x()">a</p>`, "<p>a</p>"},
		{"stray tags", "</div></details><li>a<b>b", "<div>a<strong>b</strong></div>"},
		{"hidden comment", "a<!-- b -->c", "<p>ac</p>"},
		{"task", "- [x] done", `<ul><li><span class="marker">☑</span> done</li></ul>`},
		{"footnote", "a[^n]\n\n[^n]: b", `<p>a<sup><span class="marker">1</span></sup></p><div><hr><ol><li><p>b` + "\u00a0</p></li></ol></div>"},
	} {
		if got := brief(ParseComment(c.body, threadURL).View()); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.name, got, c.want)
		}
	}
}

func TestALinkIsNotVouchedFor(t *testing.T) {
	page := string(ParseComment("[a](b) ![c](d) <video src=e>", threadURL).View().HTML(testLabels))
	if strings.Count(page, `rel="nofollow ugc"`) != 3 {
		t.Errorf("got %s", page)
	}
}

func TestDeepNestingKeepsTheWords(t *testing.T) {
	if got := ParseComment(strings.Repeat("<div>", 2000)+"deep <!-- hidden -->words", "").PlainText(); got != "deep words" {
		t.Errorf("got %q", got)
	}
}

func TestParagraphsAndSuggestions(t *testing.T) {
	c := ParseComment("## Why\n> Said.\n> ```suggestion\n> theirs\n> ```\n\n- one\n\n```suggestion\n  new\nlines\n```\n```suggestion\n```", "")
	type paragraph struct {
		text   string
		kind   Kind
		quoted bool
	}
	want := []paragraph{{"Why", Heading, false}, {"Said.", Text, true}, {"theirs", Suggestion, true}, {"one", Item, false}, {"  new\nlines", Suggestion, false}}
	var got []paragraph
	for _, b := range c.Paragraphs() {
		got = append(got, paragraph{b.Text, b.Kind, b.Quoted})
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
	if got := c.Suggestions; !slices.Equal(got, []string{"  new\nlines", ""}) {
		t.Errorf("got %q", got)
	}
}

func TestLang(t *testing.T) {
	for body, want := range map[string]string{
		"LGTM": "en", "👍 +1": "", "Запусти terraform apply": "ru", "Це не працює, і я не знаю чому": "uk",
		"The word чайник is not in the list.": "en", "これは安全です": "ja", "请求会重试": "zh",
		"Das ist nicht sicher.": "de", "Eu não sei, mas isso é bom.": "pt", "Ce n'est pas dans le manuel.": "fr",
		"> It is usually retried, and that is the trouble.\n\nДа.\n```\nretry the request if it fails\n```": "ru",
	} {
		if got := ParseComment(body, "").Lang(); got != want {
			t.Errorf("%q: got %q, want %q", body, got, want)
		}
	}
}

func TestMentions(t *testing.T) {
	body := "See #51 (a/b#2), [this](https://github.com/c/d/pull/3#issuecomment-4), not `#5`, x#6 or https://example.org/e/f/issues/7\n> #8"
	if got := ParseComment(body, threadURL).Mentions(); !slices.Equal(got, []string{"example/kettle#51", "a/b#2", "c/d#3"}) {
		t.Errorf("got %q", got)
	}
}
