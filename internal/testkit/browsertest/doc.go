// Package browsertest holds the tests that drive built sites in a real
// Chromium. They skip where there is none on PATH; the accessibility checks
// also need axe-core, which "npm ci --prefix .ci" installs.
package browsertest
