// Package templates holds the built-in theme. A site's own templates folder
// overrides it file by file.
package templates

import "embed"

// FS is the theme: HTML templates, CSS, scripts, static files and strings.
//
//go:embed */*
var FS embed.FS
