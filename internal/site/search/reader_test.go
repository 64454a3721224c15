package search

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"letopis/internal/testkit"
	"letopis/templates"
)

// inNode gives each input to a JavaScript function, under Node.js, and returns what it made of them.
// The function can import the theme's scripts from "./", and fetch the given files.
func inNode[Result any](t *testing.T, files map[string][]byte, function string, inputs []string) []Result {
	t.Helper()
	node, dir := testkit.Program(t, "node"), t.TempDir()
	scripts, err := fs.Sub(templates.FS, "js")
	if err == nil {
		err = os.CopyFS(dir, scripts)
	}
	if err == nil {
		err = os.WriteFile(filepath.Join(dir, "package.json"), []byte(`{"type": "module"}`), 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	request, err := json.Marshal(struct {
		Files  map[string][]byte
		Inputs []string
	}{files, inputs})
	if err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command(node, "--input-type=module", "--eval", `
		import { json } from "node:stream/consumers";
		const { Files, Inputs } = await json(process.stdin);
		globalThis.fetch = async (url) => new Response(Buffer.from(Files[url.split("?")[0]], "base64"));
		console.log(JSON.stringify(await Promise.all(Inputs.map(`+function+`))));`)
	var complaints bytes.Buffer
	cmd.Dir, cmd.Stdin, cmd.Stderr = dir, bytes.NewReader(request), &complaints
	out, err := cmd.Output()
	var results []Result
	if err == nil {
		err = json.Unmarshal(out, &results)
	}
	if err != nil {
		t.Fatalf("%v\n%s", err, &complaints)
	}
	return results
}

// An answer is what the browser's search makes of a query.
type answer struct {
	// Query is as it was corrected.
	Query  string
	Titles []string
}

// ask indexes the documents, and searches them with the theme's own scripts.
func ask(t *testing.T, documents []Document, queries []string) []answer {
	t.Helper()
	var x Index
	for _, d := range documents {
		x.Add(d)
	}
	files, err := x.Files()
	if err != nil {
		t.Fatal(err)
	}
	return inNode[answer](t, files, `async (typed) => {
		const index = await (globalThis.index ??= import("./search-library.js").then(({ Library }) => Library.open([""])));
		const { query, pages } = await index.search(typed);
		return { query, titles: await Promise.all(pages.map(async (n) => (await index.outline(n)).title)) };
	}`, queries)
}

func article(title, text string) Document {
	return Document{Title: title, Sections: []Section{{Text: text}}}
}
