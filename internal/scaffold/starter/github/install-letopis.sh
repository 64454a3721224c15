#!/usr/bin/env bash
# Builds the Letopis that this site was last built with, and puts it on PATH for the workflow's next steps.
set -euo pipefail

settings="Settings > Secrets and variables > Actions > Variables"
fail() {
  echo "::error::$*"
  exit 1
}

source=${LETOPIS_SOURCE-}
[[ $source ]] || fail "No source of Letopis is named. Under $settings, set LETOPIS_SOURCE to the repository to build it from (OWNER/NAME or a git URL)."
[[ $source == *:* ]] || source=$GITHUB_SERVER_URL/$source

ref=${LETOPIS_REF-}
if [[ -z $ref && -f letopis.lock ]]; then
  ref=$(sed -n 's/^commit \([0-9a-f]*\).*/\1/p' letopis.lock | tail -n 1)
fi
[[ $ref ]] || fail "letopis.lock names no commit of Letopis. Run \"letopis init --update\" with an installed Letopis and commit that file, or set LETOPIS_REF under $settings."

git init --quiet "$RUNNER_TEMP/letopis"
cd "$RUNNER_TEMP/letopis"
git fetch --quiet --depth 1 -- "$source" "$ref" ||
  fail "Cannot fetch Letopis $ref. Check that LETOPIS_SOURCE names a public repository, and that this commit has been pushed there."
git checkout --quiet FETCH_HEAD
go build -o "$RUNNER_TEMP/bin/letopis" ./cmd/letopis
echo "$RUNNER_TEMP/bin" >> "$GITHUB_PATH"
