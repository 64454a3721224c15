package cheatsheet_test

import (
	"html"
	"regexp"
	"strings"
	"testing"

	"letopis/internal/page/highlight"
)

var tag = regexp.MustCompile(`<[^>]*>`)

// Each want is the block as the page shows it, with «place» for each slot.
func TestSlots(t *testing.T) {
	for _, c := range []struct{ info, text, want string }{
		{"sh", `terraform state mv ADDR NEW_ADDR $ADDR ADDRESS ЯADDR # ADDR`,
			`«command» state mv «word» NEW_ADDR $ADDR ADDRESS ЯADDR # ADDR`},
		{"sh", `echo "я <ADDR> & $(cat ADDR 'ADDR')" ${ADDR} \ADDR > ADDR.txt`,
			`echo "я <«double»> & $(cat «word» '«single»')" ${ADDR} \ADDR > «word».txt`},
		{"sh", `ADDR=ADDR; for ADDR in ADDR; do :; done`, `ADDR=«word»; for ADDR in «word»; do :; done`},
		{"sh mark=1", `cd terraform && X=1 tofu plan | sudo -E terraform x terraform`,
			`cd terraform && X=1 «command» plan | sudo -E «command» x terraform`},
		{"sh", `cp terraform.tfstate "$(terraform output)"`, `cp terraform.tfstate "$(«command» output)"`},
		{"sh", `terraform import <address> <id>`, `«command» import <address> <id>`},
		{"sh", `terraform import ADDR <id>`, `«command» import «word» <id>`},
		{"sh only=tofu", `tofu apply -exclude=ADDR`, `tofu apply -exclude=«word»`},
		{"sh", "cat <<A <<'B'\nADDR\nA\nADDR\nB", "cat <<A <<'B'\n«heredoc»\nA\n«verbatim»\nB"},
		{"hcl", "terraform {\n  a = ADDR.id # ADDR\n  b = \"ADDR ${ADDR}\"\n  c = <<E\nADDR\nE\n}",
			"terraform {\n  a = «verbatim».id # ADDR\n  b = \"«hcl-string» ${«verbatim»}\"\n  c = <<E\n«hcl-heredoc»\nE\n}"},
		{"hcl", "removed {\n  lifecycle { from = ADDR }\n  from = ADDR\n}\nmoved {\n  from = ADDR\n}\nlocals { from = ADDR }",
			"removed {\n  lifecycle { from = «verbatim» }\n  from = «hcl-keyless-address»\n}\n" +
				"moved {\n  from = «hcl-address»\n}\nlocals { from = «verbatim» }"},
		{"text", `terraform "ADDR"`, `terraform "«verbatim»"`},
		{"console", "$ terraform show \\\n>   'ADDR'\nterraform: ADDR\n$ ls ADDR",
			"$ «command» show \\\n>   '«single»'\nterraform: ADDR\n$ ls «word»"},
	} {
		block := build(t, tools+addr+fence(c.info, c.text)).Blocks[0]
		coloured := highlight.Code(block.Lang, block.Text, block.Marked)
		pieces := block.Around(string(coloured.HTML))
		shown := pieces[0]
		for i, slot := range block.Slots {
			shown += "«" + string(slot.Place) + "»" + pieces[i+1]
		}
		if got := strings.TrimSpace(html.UnescapeString(tag.ReplaceAllString(shown, ""))); got != c.want {
			t.Errorf("got  %s\nwant %s", got, c.want)
		}
		if got, want := len(tag.FindAllString(shown, -1)), len(tag.FindAllString(string(coloured.HTML), -1)); got != want {
			t.Errorf("%s has %d tags left of %d", c.text, got, want)
		}
	}
}

func TestATranscriptIsCopiedWithoutItsOutput(t *testing.T) {
	block := build(t, tools+addr+fence("console", "$ terraform show \\\n>   ADDR\nADDR\n$ pwd\n/\n$ ls ADDR -l")).Blocks[0]
	if got, want := strings.Join(block.Typed, "•"), "• show \\\n  •\npwd\nls • -l"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
