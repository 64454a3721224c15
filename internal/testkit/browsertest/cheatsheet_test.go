package browsertest

import (
	"os/exec"
	"slices"
	"testing"

	"letopis/internal/testkit"
)

// inRecipe selects within the recipe whose heading has the given id.
func inRecipe(id, selector string) string { return ".recipe:has(#" + id + ") " + selector }

func TestTheCheatsheetIsFilteredByWordsAndRisk(t *testing.T) {
	b := open(t, serveProject(t)+"ru/cheatsheets/terraform/")
	whole := b.texts(".recipe h3")
	b.audit()

	b.click(`.sheet-filter [data-risk="dangerous"]`)
	b.shows(".recipe h3", "Удалить всё", "Удалить один ресурс", "Забыть объект", "Снять зависшую блокировку", "Исправить состояние вручную")
	b.shows(".sheet-group h2", "Опасные команды")
	b.click("[name=words]")
	b.press("RM")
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
