package document

import (
	"strings"
	"testing"
)

func TestPageHasOnlyWhatItsReaderSees(t *testing.T) {
	d, title, err := ParseHTML(`<title>On
		tea</title><style>.gone, #away { display: none } @media print { .paper { display: none } }</style>
		<p class=paper>One<span class=gone> no</span><span id=away> no</span><span hidden> no</span><!-- no -->
		<p>Two<i style="font-size: 0"> no</i><span class=sr-only> no</span><script>no()</script><img alt=no>
		<template>no</template><section>Three, ann@kettle.org</section>`, "https://blog.example/")
	if err != nil {
		t.Fatal(err)
	}
	if got := title + ": " + strings.Join(strings.Fields(d.Text), " "); got != "On tea: One Two Three, [e-mail]" {
		t.Errorf("the page reads %q", got)
	}
}

// A build finds a quote in what Clip wrote, so that must read as the source did.
func TestClipReadsBackAsItWas(t *testing.T) {
	for name, text := range map[string]string{
		"a.md":        "# Title\n\nOne *two* `a < b` & ~~three~~.\n\n3. four\n   - five\n\n> six\n\n```\nif a:\n\n    b()\n```\n\n|a|b|\n|-|-|\n|c|d|\n",
		"a.mediawiki": "==Title==\n\nOne '''two''' <code>three</code>.\n\n* four\n** five\n",
		"a.go":        "package a\n\nfunc b() bool {\n\treturn 1 < 2 && c\n}\n",
		"a.txt":       "One <b>two\nthree.\n\nFour &amp; five.\n",
	} {
		whole := ParseFile(name, text)
		back, _, err := ParseHTML(whole.Clip(whole.Whole()), "")
		if err != nil {
			t.Fatal(err)
		}
		if got, want := back.Plain(back.Whole()), whole.Plain(whole.Whole()); got != want {
			t.Errorf("%s reads back as %q, want %q", name, got, want)
		}
	}
}
