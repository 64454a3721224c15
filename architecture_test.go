package letopis

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// These tests hold the code to what docs/architecture.md says of it.

// rootType lies in the module's root, so its package's path is the module's name, whatever that becomes.
type rootType struct{}

var module = reflect.TypeFor[rootType]().PkgPath()

// packageRow matches a row of the page's table of packages.
var packageRow = regexp.MustCompile("(?m)^\\| `([^`]+)` \\|")

// documentedOrder returns the folders of the packages, from the top of the table down.
func documentedOrder(t *testing.T) []string {
	t.Helper()
	page, err := os.ReadFile("docs/architecture.md")
	if err != nil {
		t.Fatal(err)
	}
	_, section, _ := strings.Cut(string(page), "## Packages")
	section, _, _ = strings.Cut(section, "\n## ")
	var order []string
	for _, row := range packageRow.FindAllStringSubmatch(section, -1) {
		order = append(order, row[1])
	}
	return order
}

// productFiles parses every Go file that is neither a test nor a part of the test kit.
func productFiles(t *testing.T) map[string]*ast.File {
	t.Helper()
	files := map[string]*ast.File{}
	err := fs.WalkDir(os.DirFS("."), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && slices.Contains([]string{".git", ".ci", "public", "testdata", "testkit"}, entry.Name()):
			return fs.SkipDir
		case path.Ext(name) == ".go" && !strings.HasSuffix(name, "_test.go"):
			files[name], err = parser.ParseFile(token.NewFileSet(), name, nil, parser.SkipObjectResolution)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

// ownImports returns the folders of this module's packages that a file imports.
func ownImports(file *ast.File) []string {
	var folders []string
	for _, spec := range file.Imports {
		imported, _ := strconv.Unquote(spec.Path.Value)
		if folder, ok := strings.CutPrefix(imported+"/", module+"/"); ok {
			folders = append(folders, path.Clean(folder))
		}
	}
	return folders
}

func TestImportsRunDownTheTable(t *testing.T) {
	order, exists := documentedOrder(t), map[string]bool{}
	for name, file := range productFiles(t) {
		row := slices.Index(order, path.Dir(name))
		if exists[path.Dir(name)] = true; row < 0 {
			t.Errorf("%s: its package is missing from the table in docs/architecture.md", name)
			continue
		}
		for _, imported := range ownImports(file) {
			if slices.Index(order, imported) <= row {
				t.Errorf("%s imports %s, which is not below it in docs/architecture.md", name, imported)
			}
		}
	}
	for _, folder := range order {
		if !exists[folder] {
			t.Errorf("docs/architecture.md lists %s, which is not a package", folder)
		}
	}
}

// The table alone keeps the network out of a build, since fetch stands above site.
func TestABuildDoesNotReachGit(t *testing.T) {
	imports := map[string][]string{}
	for name, file := range productFiles(t) {
		imports[path.Dir(name)] = append(imports[path.Dir(name)], ownImports(file)...)
	}
	reached := []string{"internal/site"}
	for i := 0; i < len(reached); i++ {
		for _, imported := range imports[reached[i]] {
			if imported == "internal/history/gitrepo" {
				t.Fatalf("%s is a part of every build, and imports %s", reached[i], imported)
			}
			if !slices.Contains(reached, imported) {
				reached = append(reached, imported)
			}
		}
	}
}

func TestOnlyCommandsPrint(t *testing.T) {
	printing := []string{"os.Stdout", "os.Stderr", "fmt.Print", "fmt.Printf", "fmt.Println"}
	for name, file := range productFiles(t) {
		if strings.HasPrefix(name, "cmd/") {
			continue
		}
		for node := range ast.Preorder(file) {
			selector, ok := node.(*ast.SelectorExpr)
			if !ok {
				continue
			}
			if pkg, ok := selector.X.(*ast.Ident); ok && slices.Contains(printing, pkg.Name+"."+selector.Sel.Name) {
				t.Errorf("%s uses %s.%s; return what there is to say, and let cmd print it", name, pkg.Name, selector.Sel.Name)
			}
		}
	}
}
