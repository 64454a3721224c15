package highlight

import (
	"io/fs"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"letopis/internal/testkit"
)

var hclFence = regexp.MustCompile("(?ms)^ *```(?:hcl|terraform|tf)\\b[^\n]*\n(.*?)^ *```")

func TestTerraformsOwnDocsHaveNoErrorToken(t *testing.T) {
	bundle, dir := testkit.Shared(t, "lineage/terraform-docs.bundle"), t.TempDir()
	// The bundle's last commit removes the docs.
	for _, args := range [][]string{{"clone", "-qn", bundle, dir}, {"-C", dir, "checkout", "-q", "origin/main^"}} {
		if out, err := exec.Command("git", args...).CombinedOutput(); err != nil {
			t.Fatalf("git %v: %v\n%s", args, err, out)
		}
	}
	blocks, valid := 0, 0
	docs := os.DirFS(dir)
	err := fs.WalkDir(docs, "website", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() {
			return err
		}
		source, err := fs.ReadFile(docs, path)
		for _, match := range hclFence.FindAllSubmatch(source, -1) {
			text := string(match[1])
			block := Code("hcl", text, nil)
			blocks++
			if visible(block) != text {
				t.Errorf("%s: the text was changed:\n%s", path, text)
			}
			_, asFile := hclsyntax.ParseConfig(match[1], path, hcl.InitialPos)
			_, asExpression := hclsyntax.ParseExpression(match[1], path, hcl.InitialPos)
			if asFile.HasErrors() && asExpression.HasErrors() {
				continue
			}
			valid++
			if strings.Contains(string(block.HTML), `<span class="e">`) {
				t.Errorf("%s: an error token in:\n%s", path, sketch(block))
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	t.Logf("%d blocks, %d of them valid", blocks, valid)
	if valid < 500 {
		t.Errorf("only %d valid blocks were found", valid)
	}
}
