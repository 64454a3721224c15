package snippet

import (
	"strings"
	"testing"

	"letopis/internal/diag"
	"letopis/internal/page"
)

// block is a code block whose text starts on line 10 of x.md.
func block(lang, text string, args ...page.Arg) *page.Code {
	return &page.Code{Pos: diag.Pos{File: "x.md", Line: 10, Column: 1}, Lang: lang, Text: text + "\n", Args: args}
}

func pageOf(blocks ...*page.Code) []*page.Page { return []*page.Page{{Code: blocks}} }

func TestSoundExamplesPass(t *testing.T) {
	fragment := block("hcl", "a {\n  ...")
	fragment.Fragment = true
	if problems := Check(pageOf(
		fragment,
		block("hcl", "a \"b\" {\n  c = <<E\nd\nE\n}"),
		block("tf", "# an expression\n[\n  for x in y : x\n]"),
		block("tfvars", ""),
		block("terraform-console", "> max(1, 2)\nnot { HCL"),
		block("sh", "for d in *; do tofu show <file>; done"),
		block("zsh", "echo ${(U)name}"),
		block("console", "$ cat <<E\nit's\nE\nit's ("),
		block("python", "not ( checked"),
	)); len(problems) > 0 {
		t.Error(problems)
	}
}

func TestAnExampleMayHaveBlanks(t *testing.T) {
	for _, text := range []string{
		"a \"b\" {\n  ...\n}", "...\na = 1\n…", "a { ... }", "a {...}", "a {\n  . . . # the rest\n  b = 1\n}",
		"a = ...", "a = [\"b\", ...]", "a = [...]",
		"a = f(..., b...)", "a = [\n  1,\n  ...\n]", "a = { b = 1, ... }", "a \"b\" ... {\n}", "a {\n  from = <старый адрес>\n}",
		"a <TYPE> {\n  <ARGUMENTS>\n}", "a = <TYPE>.<NAME>.id", "<KEY> = <VALUE>\n<KEY> = <VALUE>",
		`a = <"b" or "c">`, "a = <<E\n<b>\nE\n...",
	} {
		if problems := Check(pageOf(block("hcl", text))); len(problems) > 0 {
			t.Errorf("%q: %v", text, problems)
		}
	}
	if problems := Check(pageOf(block("sh", "tofu state mv <старый адрес> <новый адрес>"))); len(problems) > 0 {
		t.Error(problems)
	}
}

func TestACheatsheetMayHaveOtherTools(t *testing.T) {
	pages := pageOf(block("sh", "podman ps", page.Arg{Key: "only", Value: "podman"}))
	pages[0].Kind = page.Cheatsheet
	if problems := Check(pages); len(problems) > 0 {
		t.Error(problems)
	}
}

func TestBrokenExamplesAreReportedWhereTheyStand(t *testing.T) {
	for _, c := range []struct {
		code *page.Code
		want string
	}{
		{block("hcl", "a = 1\nremoved { lifecycle { destroy = false } }"),
			"x.md:11:42: this HCL does not parse: Invalid single-argument block"},
		{block("hcl", "a {\n  b = 1"), "x.md:10:3: this HCL does not parse: Unclosed configuration block"},
		{block("hcl", "max(\n  \"я\" 2)"), "x.md:11:7: this HCL does not parse: Missing argument separator"},
		{block("hcl", "…\na = <мой адрес> 2"), "x.md:11:17: this HCL does not parse: Missing newline"},
		{block("hcl", "a = 1\na = 2"), "already set at x.md:10"},
		{block("bash", "ls\necho \"я"), "x.md:11:6: this shell example does not parse"},
		{block("console", "$ ls\nout\n$ echo 'a\nout"), "x.md:12:8: this shell example does not parse"},
		{block("console", "$ tofu console\n> 1 +* 2\nError"), "x.md:11:6: this HCL does not parse"},
		{block("sh", "ls", page.Arg{Key: "only", Value: "tofo"}), "only=tofo names no tool"},
		{block("hcl", strings.Repeat("[", 1<<20)), "neither coloured nor checked"},
	} {
		if problems := Check(pageOf(c.code)); len(problems) != 1 || !strings.Contains(problems[0].Error(), c.want) {
			t.Errorf("%.40q:\n got %v\nwant %s", c.code.Text, problems, c.want)
		}
	}
}
