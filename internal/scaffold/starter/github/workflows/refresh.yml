# Refreshes the site's sources every week, and opens a pull request with the
# report when one of them changed.
#
# In the repository's settings:
#   - set the Actions variable LETOPIS_SOURCE to the repository that Letopis is
#     built from, and LETOPIS_REF to a tag or a commit of it (optional);
#   - under Actions > General, allow Actions to create pull requests.
name: Refresh sources

on:
  schedule:
    - cron: "23 5 * * 1"
  workflow_dispatch:

permissions:
  contents: write
  pull-requests: write

concurrency: refresh

defaults:
  run:
    shell: bash

jobs:
  refresh:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    env:
      BRANCH: letopis/refresh
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-go@v5
        with:
          go-version: stable
          cache: false
      - name: Build Letopis
        env:
          SOURCE: ${{ vars.LETOPIS_SOURCE }}
          REF: ${{ vars.LETOPIS_REF }}
        run: |
          if [ -z "$SOURCE" ]; then
            echo "::error::No source of Letopis is named. Under Settings > Secrets and variables > Actions > Variables, set LETOPIS_SOURCE to the repository to build it from (OWNER/NAME or a git URL)."
            exit 1
          fi
          case "$SOURCE" in
            *:*) ;;
            *) SOURCE="$GITHUB_SERVER_URL/$SOURCE" ;;
          esac
          git init --quiet "$RUNNER_TEMP/letopis"
          cd "$RUNNER_TEMP/letopis"
          git fetch --quiet --depth 1 -- "$SOURCE" "${REF:-HEAD}"
          git checkout --quiet FETCH_HEAD
          go build -o "$RUNNER_TEMP/bin/letopis" ./cmd/letopis
          echo "$RUNNER_TEMP/bin" >> "$GITHUB_PATH"
      # An open pull request may hold the only copy of a comment that has since
      # been edited or deleted, so it is continued, not replaced.
      - name: Continue the open pull request
        id: open
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          git config user.name "github-actions[bot]"
          git config user.email "41898282+github-actions[bot]@users.noreply.github.com"
          number=$(gh pr list --head "$BRANCH" --state open --json number,isCrossRepository \
            --jq 'map(select(.isCrossRepository | not))[0].number // empty')
          echo "number=$number" >> "$GITHUB_OUTPUT"
          if [ -z "$number" ]; then
            git checkout --quiet -B "$BRANCH"
            exit 0
          fi
          base=$(git rev-parse HEAD)
          git checkout --quiet -B "$BRANCH" "origin/$BRANCH"
          if ! git merge --quiet --no-edit "$base"; then
            echo "::error::Pull request $number conflicts with the site. Merge or close it, then run this workflow again."
            exit 1
          fi
      # The report goes to the summary and not to the log, where a comment could
      # pass for a command to the runner.
      - name: Fetch
        id: fetch
        env:
          GITHUB_TOKEN: ${{ github.token }}
        run: |
          status=0
          letopis fetch --report "$RUNNER_TEMP/report.md" > /dev/null || status=$?
          echo "status=$status" >> "$GITHUB_OUTPUT"
          if [ -f "$RUNNER_TEMP/report.md" ]; then
            cat "$RUNNER_TEMP/report.md" >> "$GITHUB_STEP_SUMMARY"
          fi
      - name: Open a pull request if a source changed
        env:
          GH_TOKEN: ${{ github.token }}
          NUMBER: ${{ steps.open.outputs.number }}
        run: |
          git add --all content
          if git diff --cached --quiet -- content/archive ':!content/archive/checked.json'; then
            echo "No source changed."
            exit 0
          fi
          git commit --quiet --message "Refresh sources"
          if [ -n "$NUMBER" ]; then
            git push --quiet origin "$BRANCH"
            gh pr comment "$NUMBER" --body-file "$RUNNER_TEMP/report.md"
          else
            git push --quiet --force origin "$BRANCH"
            gh pr create --head "$BRANCH" --base "$GITHUB_REF_NAME" \
              --title "Refresh sources" --body-file "$RUNNER_TEMP/report.md"
          fi
      - name: Fail if a source failed
        env:
          STATUS: ${{ steps.fetch.outputs.status }}
        run: |
          if [ "$STATUS" != 0 ]; then
            echo "::error::Not every source could be refreshed. The Fetch step says why."
            exit 1
          fi
