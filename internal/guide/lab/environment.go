package lab

import (
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// inherited lists the variables that the lab takes from the reader. It is a list
// of what is allowed, so a setting that nobody thought of stays out too.
var inherited = []string{
	"LANG", "LANGUAGE", "LC_*", "TZ", "TERM", "TERMINFO*", "COLORTERM", "USER", "LOGNAME", "EDITOR", "VISUAL",
	// What "terraform init" needs to reach a registry or a mirror.
	"HTTP_PROXY", "HTTPS_PROXY", "http_proxy", "https_proxy", "SSL_CERT_FILE", "SSL_CERT_DIR",
}

// terraformSettings lists the variables that only Terraform is given: those by
// which it, or a version manager in front of it, finds the reader's CLI
// configuration.
var terraformSettings = []string{
	"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "TF_CLI_CONFIG_FILE", "TF_PLUGIN_CACHE_*", "TF_TOKEN_*",
	"TFENV_*", "TENV_*", "ASDF_*", "MISE_*",
}

// readerVariables returns the reader's NAME=value pairs whose names match a pattern.
func (l *Lab) readerVariables(patterns ...string) []string {
	var kept []string
	for _, pair := range l.options.Environ {
		name, _, _ := strings.Cut(pair, "=")
		if slices.ContainsFunc(patterns, func(pattern string) bool {
			matches, _ := path.Match(pattern, name)
			return matches
		}) {
			kept = append(kept, pair)
		}
	}
	return kept
}

// readerValues returns the values of the reader's variables that are set.
func (l *Lab) readerValues(names ...string) []string {
	var values []string
	for _, pair := range l.readerVariables(names...) {
		if _, value, _ := strings.Cut(pair, "="); value != "" {
			values = append(values, value)
		}
	}
	return values
}

// environment is what every process of the lab starts with.
func (l *Lab) environment() []string {
	direct := strings.Join(append(l.readerValues("NO_PROXY", "no_proxy"), loopback), ",")
	return append(l.readerVariables(inherited...),
		"PATH="+strings.Join(append([]string{l.path("bin")}, l.readerValues("PATH")...), string(os.PathListSeparator)),
		"HOME="+l.path("home"),
		"TMPDIR="+l.path("tmp"),
		"NO_PROXY="+direct,
		"no_proxy="+direct,
		"LETOPIS_LAB="+l.options.Name,
		"CHECKPOINT_DISABLE=1",
		"TF_VAR_lab_endpoint="+l.s3.url,
		"AWS_ENDPOINT_URL="+l.s3.url,
		"AWS_ACCESS_KEY_ID=test",
		"AWS_SECRET_ACCESS_KEY=test",
		"AWS_REGION=us-east-1",
		"AWS_DEFAULT_REGION=us-east-1",
		"AWS_EC2_METADATA_DISABLED=true",
		"AWS_CONFIG_FILE="+l.path("home/.aws/config"),
		"AWS_SHARED_CREDENTIALS_FILE="+l.path("home/.aws/credentials"),
		"AWS_PAGER=",
	)
}

// writeLaunchers puts a script for Terraform and one for aws first on the
// lab's PATH. With OpenTofu chosen, "terraform" starts it too, so a lesson's
// commands work as they are printed.
func (l *Lab) writeLaunchers() error {
	for name, program := range l.programs {
		var settings []string
		command := []string{program}
		switch name {
		case terraform, tofu:
			settings = l.readerVariables(terraformSettings...)
		case aws:
			// Releases before 2.13 ignore AWS_ENDPOINT_URL.
			command = append(command, "--endpoint-url", l.s3.url)
			// "pip install --user" leaves the program's modules in the real home.
			for _, home := range l.readerValues("HOME") {
				settings = append(settings, "PYTHONUSERBASE="+filepath.Join(home, ".local"))
			}
		default:
			continue
		}
		script, err := launcher(settings, command)
		if err != nil {
			return err
		}
		if err := os.WriteFile(l.path("bin/"+name), []byte(script), 0o700); err != nil {
			return err
		}
	}
	return nil
}

func launcher(settings, command []string) (string, error) {
	script := "#!/bin/sh\n"
	for _, pair := range settings {
		name, value, _ := strings.Cut(pair, "=")
		if !syntax.ValidName(name) {
			continue
		}
		// These paths may be relative to the reader's folder, and the launcher runs in the
		// workspace.
		if value != "" && (name == "TF_CLI_CONFIG_FILE" || name == "TF_PLUGIN_CACHE_DIR") {
			if absolute, err := filepath.Abs(value); err == nil {
				value = absolute
			}
		}
		quoted, err := syntax.Quote(value, syntax.LangPOSIX)
		if err != nil {
			return "", err
		}
		script += "export " + name + "=" + quoted + "\n"
	}
	script += "exec"
	for _, word := range command {
		quoted, err := syntax.Quote(word, syntax.LangPOSIX)
		if err != nil {
			return "", err
		}
		script += " " + quoted
	}
	return script + " \"$@\"\n", nil
}
