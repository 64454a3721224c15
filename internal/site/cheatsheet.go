package site

import (
	"encoding/json"
	"html/template"
	"strings"

	"letopis/internal/diag"
	"letopis/internal/guide/cheatsheet"
	"letopis/internal/page"
	"letopis/internal/page/highlight"
)

func cheatsheetFeature() feature {
	return feature{directives: cheatsheet.Directives, bind: bindCheatsheet}
}

func bindCheatsheet(_ *Site, e *Entry) diag.List {
	sheet, problems := cheatsheet.Build(e.Page)
	if sheet == nil {
		return problems
	}
	e.Sheet = sheet
	for _, d := range e.Directives {
		switch d.Name {
		case "tool", "placeholder":
			attach(e, d, "directives/declaration.html", d)
		case "risks":
			attach(e, d, "directives/risks.html", sheet)
		}
	}
	for _, recipe := range sheet.Recipes {
		attach(e, recipe.Directive, "directives/recipe.html", recipe)
	}
	for _, note := range sheet.Notes {
		attach(e, note.Directive, "directives/only.html", note)
	}
	e.codeWidgets = map[*page.Code]widget{}
	for _, block := range sheet.Blocks {
		e.codeWidgets[block.Code] = func(out *strings.Builder) error { return e.Edition.writeSheetBlock(out, block) }
	}
	return problems
}

// SheetBlock is what partials/sheet-block.html shows.
type SheetBlock struct {
	Only *cheatsheet.Tool
	// Frame is the code with its slots marked.
	Frame CodeBlock
	// Typed is cheatsheet.Block.Typed as JSON, or "".
	Typed string
}

func (ed *Edition) writeSheetBlock(out *strings.Builder, block *cheatsheet.Block) error {
	coloured := highlight.Code(block.Lang, block.Text, block.Marked)
	var marked strings.Builder
	for i, piece := range block.Around(string(coloured.HTML)) {
		if i > 0 {
			if err := ed.templates.ExecuteTemplate(&marked, "partials/sheet-slot.html", block.Slots[i-1]); err != nil {
				return err
			}
		}
		marked.WriteString(piece)
	}
	coloured.HTML = template.HTML(marked.String())
	view := SheetBlock{Only: block.Only, Frame: codeBlock(block.Code, coloured)}
	if len(block.Typed) > 1 {
		typed, err := json.Marshal(block.Typed)
		if err != nil {
			return err
		}
		view.Typed = string(typed)
	}
	return ed.templates.ExecuteTemplate(out, "partials/sheet-block.html", view)
}
