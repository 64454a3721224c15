package redact

import (
	"cmp"
	"testing"
)

func TestComment(t *testing.T) {
	for text, want := range map[string]string{
		"On Monday, Reader <a.b+c@mail.internal> wrote:":              "On Monday, Reader [e-mail] wrote:",
		"Write to me@mail.internal.":                                  "Write to [e-mail].",
		"```\nAuthor: Reader <me@mail.internal>\n```":                 "```\nAuthor: Reader [e-mail]\n```",
		"<https://forge.example/notifications/unsubscribe-auth/AB_1>": "<https://forge.example/notifications/unsubscribe-auth/removed>",

		"`robot@cloud.internal` and\n```\nrobot@cloud.internal\n```":            "",
		"@reader, use user@example.com, lib@v1.2.3 and icon@2x.png":             "",
		"git@forge.internal:a/b.git or https://list.internal/id@mail.internal/": "",
	} {
		if got, want := Comment(text), cmp.Or(want, text); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestCommit(t *testing.T) {
	for text, want := range map[string]string{
		"first.last+docs@mail.internal":               "[e-mail]",
		"Thank Reader <reader@example.org> (#12)":     "Thank Reader [e-mail] (#12)",
		"Ask `o'reader@mail.internal`.":               "Ask `[e-mail]`.",
		"Ask 'reader@mail.internal'":                  "Ask '[e-mail]'",
		"Пишите на читатель@почта.испытание":          "Пишите на [e-mail]",
		"7+robot[bot]@users.forge.internal":           "[e-mail]",
		"Merge branch 'a' of me@forge.internal:b/c":   "Merge branch 'a' of [e-mail]:b/c",
		"Merge https://me:s3cret@forge.internal/b/c":  "Merge https://forge.internal/b/c",
		"Merge branch 'a' of git@forge.internal:b/c":  "",
		"Use lib@1.2.3 and icon@2x.png, says @reader": "",
	} {
		if got, want := Commit(text), cmp.Or(want, text); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestDocumentation(t *testing.T) {
	for text, want := range map[string]string{
		"Author: Reader <me@mail.internal>\nStatus: Draft": "Author: Reader [e-mail]\nStatus: Draft",
		"Set `admin = me@mail.internal`.":                  "Set `admin = [e-mail]`.",

		"robot@project.iam.gserviceaccount.com or <user@example.com>": "",
		"git@forge.internal:a/b.git or ssh://me@forge.internal/a":     "",
	} {
		if got, want := Documentation(text), cmp.Or(want, text); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
