package site

import (
	"letopis/internal/diag"
	"letopis/internal/guide/explainer"
)

func explainerFeature() feature {
	return feature{directives: explainer.Directives, bind: bindExplainer}
}

func bindExplainer(_ *Site, e *Entry) diag.List {
	found, problems := explainer.Build(e.Page)
	for _, ladder := range found.Ladders {
		attach(e, ladder.Directive, "directives/ladder.html", ladder)
	}
	for _, sandbox := range found.Sandboxes {
		attach(e, sandbox.Directive, "directives/sandbox.html", sandbox)
	}
	return problems
}
