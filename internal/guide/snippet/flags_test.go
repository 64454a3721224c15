package snippet

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"letopis/internal/page"
	"letopis/internal/testkit"
)

const rightCommands = `terraform -chdir="$dir" init -upgrade -backend-config path -no-color
TF_LOG=DEBUG terraform plan -out p.bin -var 'a=b' --detailed-exitcode -parallelism=3 -lock=false | tee log
terraform apply -target=ADDR -refresh-only -lock-timeout 5s -parallelism="$N" $EXTRA -auto-approve
terraform destroy -target='a.b["c"]' -parallelism=N
id=$(terraform output -raw id); terraform import -var a=b ADDR "$id"
terraform providers lock -platform=linux_amd64 \
  -platform=darwin_arm64
terraform state rm -dry-run <address>; terraform workspace new dev; terraform fmt -recursive -check -
terraform -version; terraform providers; terraform COMMAND -help; terraform "$cmd" -x; terraform plan -help
sudo apt install terraform bogus; echo terraform bogus`

// wrongCommands pairs a command with what both tools' reports must hold.
var wrongCommands = [][2]string{
	{"terraform providers lock -platforms=linux_amd64", `"providers lock" has no flag -platforms`},
	{"terraform console -plan=FILE", `-plan`},
	{"terraform plna", `there is no command "plna"`},
	{"tofu state bogus x", `there is no command "state bogus"`},
	{"ls | xargs -n 1 terraform taint -bogus", "no flag -bogus"},
	{`echo "$(A=1 env B=2 "${TF:-terraform}" -chdir=x output -bogus="$x")"`, "no flag -bogus"},
	{"terraform plan -var a=b -bogus", "no flag -bogus"},
	{"terraform plan -parallelism=many", `cannot take "many"`},
	{"terraform plan -refresh=no", `is a switch`},
	{"terraform plan -out", `needs a value`},
	{"terraform apply p.bin -auto-approve", `comes after an argument`},
	{"terraform plan -chdir=x", `put it before the subcommand`},
	{"terraform -chdir x plan", `write -chdir=DIR`},
	{"terraform -json plan", `not a global option`},
}

func TestCommandsAgainstRealBinaries(t *testing.T) {
	for _, tool := range toolNames {
		t.Run(tool, func(t *testing.T) {
			program := testkit.Program(t, tool)
			blocks := []*page.Code{
				block("sh", rightCommands),
				block("console", "$ terraform console -plan\n> 1\n1", page.Arg{Key: "only", Value: "terraform"}),
				block("sh", "tofu plan -exclude=a.b", page.Arg{Key: "only", Value: "tofu"}),
			}
			for _, wrong := range wrongCommands {
				code := block("console", "$ "+wrong[0])
				code.Pos.File = wrong[0]
				blocks = append(blocks, code)
			}
			checked, problems, err := CheckCommands(t.Context(), program, pageOf(blocks...))
			if err != nil {
				t.Fatal(err)
			}
			if want := 16 + len(wrongCommands); checked != want || len(problems) != len(wrongCommands) {
				t.Fatalf("checked %d commands, want %d; problems:\n%v", checked, want, problems)
			}
			for i, wrong := range wrongCommands {
				if p := problems[i]; p.File != wrong[0] || !strings.Contains(p.Error(), wrong[1]) {
					t.Errorf("%s:\n got %v\nwant %s", wrong[0], p, wrong[1])
				}
			}
			if p := problems[0]; p.Line != 10 || p.Column != 28 || !strings.Contains(p.Hint, "-platform") {
				t.Errorf("wrong place or hint: %v", p)
			}
		})
	}
}

// script writes a shell script to stand in for a binary.
func script(t *testing.T, body string) string {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("needs a POSIX shell")
	}
	path := filepath.Join(t.TempDir(), "terraform")
	if err := os.WriteFile(path, []byte("#!/bin/sh\n"+body), 0o755); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestTheBinaryGetsNothingThatCouldRunACommand(t *testing.T) {
	log := filepath.Join(t.TempDir(), "log")
	t.Setenv("TF_CLI_ARGS", "leaked")
	program := script(t, `echo "$*$TF_CLI_ARGS$(ls -A; ls -A "$HOME"; cat)" >>'`+log+`'
case "$*" in
version) echo Terraform v1.0.0 ;;
*-help) echo Usage: ;;
*-state*) echo `+undefined+secondStop+` ;;
*) echo `+undefined+firstStop+` ;;
esac`)
	const command = "terraform -chdir=/real apply -auto-approve -state=/real/a -state /real/b -install-autocomplete plan.bin\n"
	_, problems, err := CheckCommands(t.Context(), program, pageOf(block("sh", command+command+"terraform stacks init")))
	if err != nil || len(problems) > 0 {
		t.Fatal(err, problems)
	}
	text, err := os.ReadFile(log)
	if err != nil {
		t.Fatal(err)
	}
	const stops = " " + firstStop + " " + secondStop + "\n"
	want := []string{"apply -auto-approve" + stops, "apply -help\n", "apply -state" + stops, "version\n"}
	if got := slices.Sorted(strings.Lines(string(text))); !slices.Equal(got, want) {
		t.Errorf("got %q\nwant %q", got, want)
	}
}

func TestAWrongProgramIsAnError(t *testing.T) {
	for program, want := range map[string]string{
		filepath.Join(t.TempDir(), "absent"): "cannot run",
		script(t, "echo hello"):              "neither Terraform nor OpenTofu",
	} {
		if _, _, err := CheckCommands(t.Context(), program, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", program, err, want)
		}
	}
}
