package highlight

import (
	"html"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

var (
	spans = regexp.MustCompile(`<span class="(\w)">(.*?)</span>`)
	tags  = regexp.MustCompile(`</?(?:span|mark)[^>]*>`)
)

// sketch writes a span of class k as ‹k text›.
func sketch(b Block) string {
	return html.UnescapeString(spans.ReplaceAllString(string(b.HTML), "‹$1 $2›"))
}

func visible(b Block) string { return html.UnescapeString(tags.ReplaceAllString(string(b.HTML), "")) }

func TestColours(t *testing.T) {
	for _, c := range []struct{ name, lang, text, want string }{
		{"block", "hcl", "resource \"a\" b {\n  n = max(1, x[0].id) # why\n}", "‹k resource› ‹s \"a\"› ‹s b› {\n  ‹a n› = ‹f max›(‹n 1›, ‹v x›[‹n 0›].‹v id›) ‹c # why›\n}"},
		{"template", "hcl", `a = "x${var.y}"`, `‹a a› = ‹s "x›‹k ${›‹v var.y›‹k }›‹s "›`},
		{"for", "hcl", `[for k in m : k if true]`, `[‹k for› ‹v k› ‹k in› ‹v m› : ‹v k› ‹k if› ‹n true›]`},
		{"heredoc at the end", "hcl", "a = <<E\nb\nE", "‹a a› = ‹k <<E›\n‹s b›\n‹k E›"},
		{"bad character", "hcl", "a = 1;", "‹a a› = ‹n 1›‹e ;›"},
		{"command", "sh", `A=1 tofu plan -out=p "$B" | tee # c`, `‹v A›=1 ‹f tofu› plan ‹a -out›=p ‹s "›‹v $B›‹s "› ‹k |› ‹f tee› ‹c # c›`},
		{"loop", "bash", `for d in $(ls); do :; done`, `‹k for› ‹v d› ‹k in› ‹k $(›‹f ls›‹k )›; ‹k do› ‹f :›; ‹k done›`},
		{"placeholder", "sh", `tofu state show <адрес>`, `‹f tofu› state show ‹v <адрес>›`},
		{"continued command", "console", "$ tofu plan \\\n    -out=p.bin\nSaved.\n", "‹p $ ›‹f tofu› plan \\\n    ‹a -out›=p.bin\n‹o Saved.›\n"},
		{"expressions", "terraform-console", "> upper(\"a\")\n\"A\"\n", "‹p > ›‹f upper›(‹s \"a\"›)\n‹o \"A\"›\n"},
		{"plan", "plan", "  # a.b will be updated\n  ~ s = \"x\" -> \"y\"\n  + id = (known after apply)\nPlan: 1 to add", "‹h   # a.b will be updated›\n  ‹m ~› s = \"x\"‹m  -> ›‹s \"y\"›\n  ‹i +› id = ‹c (known after apply)›\n‹h Plan: 1 to add›"},
		{"plan in a transcript", "console", "$ tofu apply\n- Finding\n  - a = 1", "‹p $ ›‹f tofu› apply\n‹o - Finding›\n  ‹d -› a = 1"},
		{"diff", "diff", "--- a\n+++ b\n@@ -1 +1 @@\n--- x\n+y\n z", "‹h --- a›\n‹h +++ b›\n‹v @@ -1 +1 @@›\n‹d --- x›\n‹i +y›\n z"},
		{"chroma", "JSON", `{"a": 1}`, `{‹a "a"›: ‹n 1›}`},
		{"chroma by extension", "yml", `a: true`, `‹a a›: ‹n true›`},
		{"unknown", "no-such", `<b> & "c"`, `<b> & "c"`},
	} {
		if got := sketch(Code(c.lang, c.text, nil)); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.name, got, c.want)
		}
	}
}

func TestEveryNameOfHCLGivesTheSameColours(t *testing.T) {
	for _, lang := range []string{"hcl", "tf", "terraform", "tfvars", "tofu"} {
		if got, want := sketch(Code(lang, "n = var.big ? 3 : 1", nil)), "‹a n› = ‹v var.big› ? ‹n 3› : ‹n 1›"; got != want {
			t.Errorf("%s: got %s, want %s", lang, got, want)
		}
	}
}

func TestCopyHoldsOnlyWhatIsTyped(t *testing.T) {
	for _, c := range []struct{ lang, text, want string }{
		{"console", "$ echo \"$HOME\"\n/home/demo\n", `echo "$HOME"`},
		{"console", "$ tofu plan \\\n    -out=p.bin\nSaved.\n", "tofu plan \\\n    -out=p.bin"},
		{"console", "$ tofu plan \\\n> -out=p.bin\n> not typed\n", "tofu plan \\\n-out=p.bin"},
		{"console", "$ cat <<E\n$ one\n\n> two\nE\n$ one\nout\n", "cat <<E\n$ one\n\n> two\nE\none"},
		{"console", "$ cat <<'E' >f\n> a\n>\n> E\nout\n", "cat <<'E' >f\na\n\nE"},
		{"console", "$ a |\n  b &&\n  c\nout\n$ for x in y; do\n z\ndone\nout", "a |\n  b &&\n  c\nfor x in y; do\n z\ndone"},
		{"console", "$ a # why\nout\n$ b &\nout\n$ c;\nout\n$ # note\nout\n$\nout\n", "a # why\nb &\nc;\n# note"},
		{"console", "$ echo it's\nout\n$ ls\n", "echo it's\nls"},
		{"console", "$ tofu show <file>\nout\n", "tofu show <file>"},
		{"console", "# a note\nme@box:~/x$ ls\r\nout\r\n(env) $ pwd\n$5 is output\n", "ls\npwd"},
		{"console", "$ terraform console\n> max(\n  1,\n)\n1\n$ cat f\n> quoted\n", "terraform console\nmax(\n  1,\n)\ncat f"},
		{"hcl", "> 1 + 1\n2\n", "1 + 1"},
		{"sh", "$ ls\nout\n", "ls"},
		{"sh", "ls\n", ""},
		{"console", "only output\n", ""},
	} {
		if got := Code(c.lang, c.text, nil).Copy; got != c.want {
			t.Errorf("%q:\n got %q\nwant %q", c.text, got, c.want)
		}
	}
}

func TestMarkedLinesAreWholeElements(t *testing.T) {
	got := Code("hcl", "/* a\nb */\nc", []int{9, 2}).HTML
	const want = "<span class=\"c\">/* a</span>\n<mark><span class=\"c\">b */</span>\n</mark><span class=\"v\">c</span>"
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTextIsNeverChanged(t *testing.T) {
	pieces := strings.Split("$ |> |\n|\r\n|\\\n| |\t|\"|'|`|${|%{|$(|}|)|{|(|<<E\n|E\n|<a>|<span>|&amp;|#|/*|я|\ufeff|\xff|\x00|a|a.b|=|-x|+|~|if |tofu console|for ", "|")
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 30).Draw(t, "pieces"), "")
		for _, lang := range []string{"hcl", "sh", "console", "tofu-console", "plan", "diff", "yaml", ""} {
			if got := visible(Code(lang, text, []int{1, 3})); got != text {
				t.Fatalf("%s: %q became %q", lang, text, got)
			}
		}
	})
}

func TestAHugeBlockIsLeftPlain(t *testing.T) {
	text := strings.Repeat("$(", 1<<20)
	if got := Code("sh", text, nil).HTML; string(got) != text {
		t.Error("the block was changed")
	}
}

func BenchmarkCode(b *testing.B) {
	for lang, text := range map[string]string{
		"hcl": "resource \"a\" \"b\" {\n  count = 3\n  ami   = data.ami.x.id\n  type  = var.large ? \"large\" : \"micro\"\n\n  tags = {\n    Name = \"b-${count.index}\" # why\n  }\n}\n",
		"sh":  "for dir in envs/*; do\n  terraform -chdir=\"$dir\" output -json | jq -r '.a.value' > \"${dir}/a.txt\"\ndone\n",
	} {
		b.Run(lang, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				Code(lang, text, nil)
			}
		})
	}
}
