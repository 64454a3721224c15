package browsertest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"letopis/internal/testkit"
)

// inRecipe selects within the recipe whose heading has the given id.
func inRecipe(id, selector string) string { return ".recipe:has(#" + id + ") " + selector }

func TestTheCheatsheetIsFilteredByWordsAndRisk(t *testing.T) {
	b := open(t, serveProject(t)+"ru/cheatsheets/terraform/")
	whole := b.texts(".recipe h3")
	b.audit()

	b.click(`.sheet-filter [data-risk="dangerous"]`)
	b.shows(".recipe h3", "Удалить всё", "Удалить один ресурс", "Забыть объект", "Снять зависшую блокировку",
		"Исправить стейт вручную", "Проверить флаги, не выполняя команду")
	b.shows(".sheet-group h2", "Опасные команды", "Проверка примеров")
	b.click("[name=words]")
	b.press("DRY-RUN")
	b.shows(".recipe h3", "Забыть объект")
	b.audit()
	b.press(" [( небылица")
	b.shows(".recipe h3")
	b.shows(".sheet-empty", "Таких рецептов нет. Попробуйте другое слово или сбросьте фильтр.")

	b.click(".sheet-count button")
	b.shows(".recipe h3", whole...)
	b.press("зависшая блокировка")
	b.shows(".recipe h3", "Снять зависшую блокировку")

	// A link to a recipe that is filtered out brings it back.
	eval[string](b, `location.hash = "увидеть-дрейф"`)
	b.until(`document.getElementById("увидеть-дрейф").checkVisibility()`)
}

func TestTheToolSwitchRewritesCommandsAndIsRemembered(t *testing.T) {
	b := open(t, serveProject(t)+"en/cheatsheets/terraform/")
	const removed, console = "let-an-object-go-without-destroying-it", "evaluate-an-expression-against-a-plan"
	b.shows(inRecipe(removed, ".need"), "Terraform 1.7+", "differs by tool")
	b.shows(inRecipe(removed, ".alert .label"), "CAUTION")
	b.shows(".lacking.chosen", "not in Terraform")

	b.click(`.sheet-tools label:has([value="tofu"])`)
	b.reload()
	b.shows(inRecipe(removed, ".need"), "OpenTofu 1.10+", "differs by tool")
	b.shows(inRecipe(removed, ".alert .label"), "CAUTION", "OPENTOFU")
	b.shows(inRecipe(console, ".lacking.chosen"), "not in OpenTofu")
	b.shows(inRecipe(console, "pre"), "terraform console -plan")
	b.shows(inRecipe("edit-the-state-by-hand", "pre"),
		`cp terraform.tfstate terraform.tfstate.before-edit && "${EDITOR:-vi}" terraform.tfstate && tofu plan`)
	b.audit()
}

func TestAPlaceholderIsFilledOnceAndCopiedQuoted(t *testing.T) {
	b := open(t, serveProject(t)+"en/cheatsheets/terraform/")
	const address = `aws_instance.web["it's $HOME!"]`
	b.click(inRecipe("recreate-one-object", "var"))
	b.press(address)
	b.click("[name=ID]")
	b.press(`a"${b}`)
	b.shows(inRecipe("adopt-an-object-through-a-plan", ".sheet-block:has(var) pre"), `import { to = `+address+` id = "a\"$${b}" }`)

	command := b.copied(inRecipe("adopt-an-object-at-once", ".copy"))
	out, err := exec.Command(testkit.Program(t, "sh"), "-c", `terraform() { printf '%s\n' "$@"; }; `+command).Output()
	if want := "import\n" + address + "\na\"${b}\n"; err != nil || string(out) != want {
		t.Errorf("%s passes %q (%v), want %q", command, out, err, want)
	}
	b.audit()
}

func TestOnAPhoneAPlaceholderIsFilledWhereItStands(t *testing.T) {
	b := open(t, serveProject(t)+"en/cheatsheets/terraform/")
	b.resize(360)
	b.click(inRecipe("forget-an-object", "var"))
	b.press("a.b[0]")
	b.shows(inRecipe("forget-an-object", ".sheet-field"), "Resource address ADDR")
	b.shows(inRecipe("destroy-one-resource", "pre"), "terraform destroy -target='a.b[0]'")
	b.audit()
}

func TestOnAPhoneTheValuesStayInReachOfTheFilter(t *testing.T) {
	b := open(t, serveProject(t)+"en/cheatsheets/terraform/")
	b.resize(360)
	fields := b.texts(".sheet-values .sheet-field")
	b.click("[name=words]")
	b.press("force-unlock")
	b.until(`document.querySelector(".narrowed")`)
	b.shows(".sheet-values .sheet-field", fields...)
	b.click("[name=LOCK_ID]")
	b.press("42")
	b.shows(inRecipe("clear-a-stale-lock", "pre"), "terraform force-unlock 42")
	if height := eval[float64](b, `document.querySelector(".sheet-values").offsetHeight`); height > 120 {
		t.Errorf("the fields put %v px between the filter and its matches", height)
	}
	b.audit()
}

func TestValuesAreKeptForTheTab(t *testing.T) {
	base := serveProject(t)
	b := open(t, base+"en/cheatsheets/terraform/")
	b.click("[name=ADDR]")
	b.press("a.b")
	b.reload()
	if got, want := b.copied(inRecipe("recreate-one-object", ".copy")), "terraform apply -replace=a.b"; got != want {
		t.Errorf("after a reload, copied %q, want %q", got, want)
	}

	b.visit(base + "ru/cheatsheets/terraform/")
	b.shows(inRecipe("пересоздать-один-объект", "pre"), "terraform apply -replace=a.b")
	b.click("[name=ADDR]")
	b.press(kb.End + "c")
	eval[bool](b, `(history.back(), true)`)
	b.until(`document.querySelector("` + inRecipe("recreate-one-object", "var") + `").textContent === "a.bc"`)

	if lasting := eval[string](b, `JSON.stringify(localStorage)`); strings.Contains(lasting, "a.b") {
		t.Errorf("the value outlives the tab: %s", lasting)
	}
}

func TestAPastedAddressGivesBlocksThatTerraformAccepts(t *testing.T) {
	terraform := testkit.Program(t, "terraform", "tofu")
	b := open(t, serveProject(t)+"en/cheatsheets/terraform/")
	fill := func(name, value string) {
		eval[bool](b, fmt.Sprintf(`Object.assign(document.querySelector("[name=%s]"), {value: %q})
			.dispatchEvent(new Event("input"))`, name, value))
	}
	const keyed = `terraform_data.a["k"]`
	var blocks string
	for i, c := range []struct{ pasted, address, resource string }{
		{keyed, keyed, `terraform_data.a`},
		{`terraform_data.b[0]`, `terraform_data.b[0]`, `terraform_data.b`},
		{` 'terraform_data.c["k"]' `, `terraform_data.c["k"]`, `terraform_data.c`},
		{`"terraform_data.d[\"k\"]"`, `terraform_data.d["k"]`, `terraform_data.d`},
		{`"terraform_data.e["k"]"`, `terraform_data.e["k"]`, `terraform_data.e`},
		{"`terraform_data.f`", `terraform_data.f`, `terraform_data.f`},
		{`'module.m["x]\"y"].terraform_data.g[1]'`, `module.m["x]\"y"].terraform_data.g[1]`, `module.m.terraform_data.g`},
	} {
		fill("ADDR", c.pasted)
		fill("NEW_ADDR", fmt.Sprintf(`'terraform_data.new["%d"]'`, i))
		removed := inRecipe("let-an-object-go-without-destroying-it", "pre")
		b.shows(removed+" var", c.resource)
		b.shows(inRecipe("adopt-an-object-through-a-plan", `[data-name="ADDR"]`), c.address)
		if word := b.texts(inRecipe("recreate-one-object", "var"))[0]; strings.Trim(word, "'") != c.address {
			t.Errorf("%s stands in a command as %s", c.pasted, word)
		}
		for _, block := range []string{removed, inRecipe("rename-without-recreating", "pre")} {
			blocks += eval[string](b, fmt.Sprintf(`document.querySelector(%q).textContent`, block)) + "\n"
		}
	}

	validate := exec.Command(terraform, "validate", "-no-color")
	validate.Dir = t.TempDir()
	validate.Env = append(os.Environ(), "CHECKPOINT_DISABLE=1")
	if err := os.WriteFile(filepath.Join(validate.Dir, "main.tf"), []byte(blocks), 0o644); err != nil {
		t.Fatal(err)
	}
	if out, err := validate.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s\n%s", err, out, blocks)
	}
}

func TestATranscriptIsCopiedWithTheReadersChoices(t *testing.T) {
	b := open(t, serveFiles(t, map[string]string{"content/x.md": "---\ntitle: X\nkind: cheatsheet\n---\n" +
		"::: tool npm\nnpm\n:::\n::: tool pnpm\npnpm\n:::\n::: placeholder NAME\nПакет\n:::\n" +
		"::: recipe risk=files\n## Поставить\n```console\n$ npm add NAME\nadded NAME\n$ ls\n```\n:::\n"})+"ru/x/")
	b.click(`.sheet-tools label:has([value="pnpm"])`)
	b.click("[name=NAME]")
	b.press("a b")
	if got, want := b.copied(".copy"), "pnpm add 'a b'\nls"; got != want {
		t.Errorf("copied %q, want %q", got, want)
	}
}

func TestTheCheatsheetWithoutScriptsShowsEveryVariant(t *testing.T) {
	b := openWithoutScripts(t, serveProject(t)+"en/cheatsheets/terraform/")
	b.shows(".sheet-panel")
	b.shows(inRecipe("rename-without-recreating", ".need"), "Terraform 1.1+", "OpenTofu 1.6+", "differs by tool")
	b.shows(inRecipe("rename-without-recreating", "[data-for] .label"), "TERRAFORM", "OPENTOFU")
	if got := b.texts(`.risks [data-risk="dangerous"] code`); !slices.Contains(got, "state rm") {
		t.Errorf("the summary calls dangerous only %q", got)
	}
}
