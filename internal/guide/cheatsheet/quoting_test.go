package cheatsheet_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"letopis/internal/guide/cheatsheet"
	"letopis/internal/testkit"
)

// values are what readers type, then seeded jumbles of every special character.
func values() []string {
	all := []string{
		`aws_instance.web["blue"]`, `module.a[0].b`, `it's $5`, `two words`, `план №1`, `*`, `~`, `~/x`, `=ls`, `{a,b}`, `a=b`, `#x`,
		`$(echo no)`, "`echo no`", `a;b`, `!!`, `a!b`, `\`, `a\nb`, `${x}`, `%{x}`, `$${x}`, `%%{x}`, `$`, `%`, `$&`, `ADDR`,
	}
	alphabet := []rune("ab1я '\"\\$`!*?[]{}()<>|&;#~=%,^-")
	random := rand.New(rand.NewPCG(1, 2))
	for jumbles := len(all) + 300; len(all) < jumbles; {
		var value []rune
		for range 1 + random.IntN(6) {
			value = append(value, alphabet[random.IntN(len(alphabet))])
		}
		if text := strings.TrimSpace(string(value)); text != "" {
			all = append(all, text)
		}
	}
	return all
}

// quoted runs the theme's own quoting.js, and returns each value in each place.
func quoted(t *testing.T) map[cheatsheet.Place][]string {
	t.Helper()
	source, err := os.ReadFile(filepath.Join(testkit.Root(t), "templates", "js", "quoting.js"))
	if err != nil {
		t.Fatal(err)
	}
	input, err := json.Marshal(values())
	if err != nil {
		t.Fatal(err)
	}
	node := exec.Command(testkit.Program(t, "node"), "--input-type=module")
	node.Stdin = strings.NewReader(fmt.Sprintf(`%s
		const places = [...Object.keys(rules), "verbatim"];
		console.log(JSON.stringify(Object.fromEntries(places.map((p) => [p, %s.map((v) => quote(v, p))]))));`, source, input))
	node.Stderr = os.Stderr
	out, err := node.Output()
	if err != nil {
		t.Fatal(err)
	}
	var table map[cheatsheet.Place][]string
	if err := json.Unmarshal(out, &table); err != nil {
		t.Fatal(err)
	}
	return table
}

// filled returns a block's text once for each of the values.
func filled(t *testing.T, table map[cheatsheet.Place][]string, lang, text string) []string {
	t.Helper()
	block := build(t, addr+fence(lang, text)).Blocks[0]
	texts := make([]string, len(values()))
	for i := range texts {
		done := 0
		for _, slot := range block.Slots {
			texts[i] += block.Text[done:slot.Start] + table[slot.Place][i]
			done = slot.Start + len(slot.Name)
		}
		texts[i] += block.Text[done:]
	}
	return texts
}

func TestARealShellReadsBackWhatTheReaderTyped(t *testing.T) {
	table := quoted(t)
	// say shows where each argument begins and ends. hear is cat without a process.
	const prelude = `say() { printf '<%s>' "$@"; echo; }; hear() { IFS= read -r line; say "$line"; }` + "\n"
	cases := []struct{ text, want string }{
		{`say ADDR`, `<ADDR>`},
		{`say -x=ADDR/ADDR.txt z`, `<-x=ADDR/ADDR.txt><z>`},
		{`say 'a ADDR "b"'`, `<a ADDR "b">`},
		{`say "a 'ADDR' ADDR"`, `<a 'ADDR' ADDR>`},
		{`x=ADDR; say "$x"`, `<ADDR>`},
		{`say "$(printf %s ADDR "ADDR")"`, `<ADDRADDR>`},
		{"hear <<END\na \"ADDR\" b\nEND", `<a "ADDR" b>`},
		{"hear <<'END'\na ADDR b\nEND", `<a ADDR b>`},
		{`say $'a ADDR'`, `<a ADDR>`},
	}
	// With -i, bash expands history as it does at a prompt.
	for _, shell := range [][]string{{"sh"}, {"bash"}, {"bash", "--norc", "--noediting", "-i"}, {"zsh", "-f"}} {
		t.Run(strings.Join(shell, " "), func(t *testing.T) {
			if _, err := exec.LookPath("zsh"); err != nil && shell[0] == "zsh" {
				t.Skip("zsh is tried only where it is installed")
			}
			program := testkit.Program(t, shell[0])
			for _, c := range cases {
				if shell[0] == "sh" && strings.Contains(c.text, "$'") {
					continue // dash has no $'…'
				}
				scripts := filled(t, table, "sh", c.text)
				run := exec.Command(program, shell[1:]...)
				run.Dir = t.TempDir()
				run.Env = []string{"HOME=" + run.Dir, "LC_ALL=C.UTF-8"}
				run.Stdin = strings.NewReader(prelude + strings.Join(scripts, ""))
				out, err := run.Output()
				lines := strings.Split(string(out), "\n")
				for i, value := range values() {
					if want := strings.ReplaceAll(c.want, "ADDR", value); i >= len(lines) || lines[i] != want {
						t.Errorf("%sprints %q, want %q (%v)", scripts[i], lines[min(i, len(lines)-1)], want, err)
						break
					}
				}
			}
		})
	}
}

func TestHCLReadsBackWhatTheReaderTyped(t *testing.T) {
	table := quoted(t)
	for text, want := range map[string]string{
		`"ADDR"`:                    "ADDR",
		`"a ADDR${"b"} ADDR{c}"`:    "a ADDRb ADDR{c}",
		`"a ${"ADDR"}"`:             "a ADDR",
		"<<E\n\"ADDR\" ADDR${1}\nE": "\"ADDR\" ADDR1\n",
	} {
		sources := filled(t, table, "hcl", text)
		for i, value := range values() {
			expression, problems := hclsyntax.ParseExpression([]byte(sources[i]), "", hcl.InitialPos)
			got, more := expression.Value(nil)
			if problems = problems.Extend(more); problems.HasErrors() {
				t.Errorf("%s: %v", sources[i], problems)
			} else if want := strings.ReplaceAll(want, "ADDR", value); got.AsString() != want {
				t.Errorf("%sis %q, want %q", sources[i], got.AsString(), want)
			}
		}
	}
}
