package cheatsheet_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"letopis/internal/diag"
	"letopis/internal/guide/cheatsheet"
	"letopis/internal/page"
)

const (
	front = "---\ntitle: T\nkind: cheatsheet\n---\n"
	tools = "::: tool terraform since=0.12\nTerraform\n:::\n::: tool tofu since=1.6\nOpenTofu\n:::\n"
	addr  = "::: placeholder ADDR\nAddress\n:::\n"
)

func fence(info, text string) string { return "```" + info + "\n" + text + "\n```\n" }

func recipe(args, body string) string {
	return "::: recipe " + args + "\n### Title\n\n" + body + "\n:::\n"
}

func read(t *testing.T, text string) (*cheatsheet.Sheet, diag.List) {
	t.Helper()
	content, problems := new(page.Loader).Load(fstest.MapFS{"content/x.md": {Data: []byte(text)}}, []string{"en"})
	if problems.Failed() {
		t.Fatal(problems)
	}
	return cheatsheet.Build(content.Pages[0])
}

func build(t *testing.T, body string) *cheatsheet.Sheet {
	t.Helper()
	sheet, problems := read(t, front+body)
	if problems.Failed() {
		t.Fatal(problems)
	}
	return sheet
}

func TestEachMistakeIsReportedOnceAtItsLine(t *testing.T) {
	for _, c := range []struct {
		body string
		line int // of body
		want string
	}{
		{recipe("", ""), 1, "does not state its risk"},
		{recipe("risk=readonly", ""), 1, `did you mean "read-only"?`},
		{recipe("risk=read-only,infra", ""), 1, "read-only contradicts"},
		{recipe("risk=state, infra", ""), 1, "with no spaces"},
		{recipe("risk=state snice=1.7", ""), 1, `did you mean "since"?`},
		{recipe("risk=state since=v1.7", ""), 1, `"v1.7" is not a version`},
		{recipe(`risk=state since="1.7,"`, ""), 1, "cannot read since="},
		{recipe(`risk=state since="1.7, 1.8"`, ""), 1, "both 1.7 and 1.8"},
		{recipe(`risk=state since="tofu 1.8"`, ""), 1, "declare each tool first"},
		{"::: recipe risk=state\nText.\n:::\n", 1, "has no title"},
		{recipe("risk=state", recipe("risk=state", "")), 4, `close the recipe of line 5`},
		{tools + fence("sh only=tofy", "ls"), 7, `did you mean "tofu"?`},
		{tools + "::: only tofu\nText.\n:::\n", 7, "inside a recipe"},
		{tools + recipe("risk=state", "::: only\nText.\n:::"), 10, "takes one tool"},
		{tools + recipe("risk=state", "::: only tofu\n:::"), 10, "is empty"},
		{tools + "::: tool tofu\nAgain\n:::\n", 7, "declared twice"},
		{"::: tool\nName\n:::\n", 1, "takes one name"},
		{"::: tool tofu\n:::\n", 1, "what readers should call it"},
		{"::: tool 'open tofu'\nName\n:::\n", 1, "not the name of a command"},
		{"::: placeholder addr\nAddress\n:::\n", 1, "upper-case"},
		{addr + addr + fence("sh", "ls ADDR"), 4, "declared twice"},
		{addr + fence("sh", "ls $ADDR"), 1, "warning: placeholder ADDR is in no code block"},
		{addr + fence("sh", "ls\necho `ls \"ADDR\"`"), 6, "cannot be quoted here"},
		{addr + fence("sh", "echo ${x:-ADDR}"), 5, "cannot be quoted here"},
		{addr + fence("sh", "echo $((ADDR + 1))"), 5, "cannot be quoted here"},
		{addr + fence("sh", "ls ADDR") + fence("sh fragment", "if ls ADDR"), 8, "does not parse"},
		{"::: risks\nText.\n:::\n", 1, "no arguments and no text"},
	} {
		_, problems := read(t, front+c.body)
		line := c.line + strings.Count(front, "\n")
		if len(problems) != 1 || problems[0].Line != line || problems[0].Hint == "" ||
			!strings.Contains(problems[0].Error(), c.want) {
			t.Errorf("%s\ngives %v\nwant one problem at line %d with %q", c.body, problems, line, c.want)
		}
	}
}

func TestRecipesNeedTheirKindOfPage(t *testing.T) {
	sheet, problems := read(t, "---\ntitle: T\n---\n"+recipe("risk=state", "")+recipe("risk=state", ""))
	if sheet != nil || len(problems) != 1 || !strings.Contains(problems[0].Hint, "kind: cheatsheet") {
		t.Errorf("got %v, %v", sheet, problems)
	}
}

func TestWhatARecipeNeedsOfEachTool(t *testing.T) {
	both, tofuOnly := fence("sh", "terraform plan"), fence("sh only=tofu", "tofu plan")
	for _, c := range []struct{ args, body, want string }{
		{"", both, "0.12 1.6"},
		{"since=0.10.7", both, "0.10.7 1.6"},
		{"since=1.10", both, "1.10 1.10"},
		{`since="1.7, tofu 1.10"`, both, "1.7 1.10"},
		{`since="tofu 1.9"`, "", "0.12 1.9"},
		{"since=1.9", tofuOnly, "missing 1.9 differs"},
		{"", both + tofuOnly, "0.12 1.6 differs"},
		{"", tofuOnly + fence("sh only=terraform", "ls"), "0.12 1.6 differs"},
		{"", both + "::: only tofu\nText.\n:::", "0.12 1.6 differs"},
	} {
		r := build(t, tools+recipe("risk=state "+c.args, c.body)).Recipes[0]
		var got []string
		for _, need := range r.Needs {
			if need.Missing {
				need.Since = "missing"
			}
			got = append(got, need.Since)
		}
		if r.Differs {
			got = append(got, "differs")
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%s\n%s needs %v, want %s", c.args, c.body, got, c.want)
		}
	}
	alone := build(t, recipe("risk=state since=2.1", "")).Recipes[0]
	if diff := cmp.Diff([]cheatsheet.Need{{Since: "2.1"}}, alone.Needs); diff != "" {
		t.Errorf("with no tools: %s", diff)
	}
}

func TestTheSummaryListsEachRecipeUnderItsGravestRisk(t *testing.T) {
	sheet := build(t, recipe("risk=dangerous,state label=a", "")+recipe("risk=none label=b", "")+
		recipe("risk=read-only label=c", "")+recipe("risk=dangerous label=d", ""))
	var got []string
	for _, class := range sheet.Summary() {
		for _, r := range class.Recipes {
			got = append(got, fmt.Sprint(class.Risk, " ", r.Label))
		}
	}
	if diff := cmp.Diff([]string{"read-only c", "dangerous a", "dangerous d"}, got); diff != "" {
		t.Error(diff)
	}
	if got := fmt.Sprint(sheet.Risks()); got != "[read-only state dangerous]" {
		t.Errorf("the filter offers %s", got)
	}
}
