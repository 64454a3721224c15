# Refreshes the site's sources every week, and opens a pull request with the
# report when one of them changed, when the fetch could not finish, or when the
# site has been quiet for a month.
#
# In the repository's settings:
#   - set the Actions variable LETOPIS_SOURCE to the repository that Letopis is
#     built from (the commit is the one in letopis.lock);
#   - under Actions > General, allow Actions to create pull requests.
name: Refresh sources

on:
  schedule:
    - cron: "23 5 * * 1"
    - cron: "23 5 * * 4"
  workflow_dispatch:

permissions:
  contents: write
  issues: read
  pull-requests: write

concurrency: refresh

defaults:
  run:
    shell: bash

env:
  CACHED: |
    ~/.cache/letopis/clones
    ~/.cache/letopis/listings

jobs:
  # GitHub drops a cache that nobody has read for a week, so Thursday's run only reads it.
  keep-cache:
    if: github.event.schedule == '23 5 * * 4'
    runs-on: ubuntu-latest
    permissions: {}
    steps:
      - uses: actions/cache/restore@v6
        with:
          path: ${{ env.CACHED }}
          key: letopis-

  refresh:
    if: github.event.schedule != '23 5 * * 4'
    runs-on: ubuntu-latest
    timeout-minutes: 60
    env:
      BRANCH: letopis/refresh
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - uses: actions/setup-go@v7
        with:
          go-version: stable
          cache: false
      - name: Build Letopis
        env:
          LETOPIS_SOURCE: ${{ vars.LETOPIS_SOURCE }}
          LETOPIS_REF: ${{ vars.LETOPIS_REF }}
        run: bash .github/install-letopis.sh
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
      - uses: actions/cache/restore@v6
        with:
          path: ${{ env.CACHED }}
          key: letopis-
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
      # The cache is saved after a failed fetch too: a listing goes on from where the quota ran out.
      - if: always() && steps.fetch.outcome != 'skipped'
        uses: actions/cache/save@v6
        with:
          path: ${{ env.CACHED }}
          key: letopis-${{ github.run_id }}-${{ github.run_attempt }}
      # checked.json says when each source was last checked, and a fetch starts
      # with the oldest. So it is what carries a large site past the quota.
      - name: Open or continue a pull request
        env:
          GH_TOKEN: ${{ github.token }}
          NUMBER: ${{ steps.open.outputs.number }}
          STATUS: ${{ steps.fetch.outputs.status }}
        run: |
          git add --all content
          news=
          if ! git diff --cached --quiet -- content/archive ':!content/archive/checked.json'; then
            news="Refresh sources"
          elif [ "$STATUS" != 0 ] && ! git diff --cached --quiet; then
            news="Keep the progress of an unfinished refresh"
          elif [ -z "$NUMBER" ] && [ -z "$(git log -1 --since='30 days ago')" ]; then
            news="Note that no source has changed"
            printf '\n%s %s\n' "This site has had no commit for a month, and after 60 quiet days GitHub switches its weekly refresh off." \
              "Merging this pull request keeps it on." >> "$RUNNER_TEMP/report.md"
          elif [ -z "$NUMBER" ] || git diff --cached --quiet; then
            echo "No source changed."
            exit 0
          fi
          git commit --quiet --allow-empty --message "${news:-Note that no source has changed}"
          if [ -z "$NUMBER" ]; then
            git push --quiet --force origin "$BRANCH"
            gh pr create --head "$BRANCH" --base "$GITHUB_REF_NAME" \
              --title "$news" --body-file "$RUNNER_TEMP/report.md"
          else
            git push --quiet origin "$BRANCH"
            [ -z "$news" ] || gh pr comment "$NUMBER" --body-file "$RUNNER_TEMP/report.md"
          fi
      - name: Fail if a source failed
        env:
          STATUS: ${{ steps.fetch.outputs.status }}
        run: |
          if [ "$STATUS" != 0 ]; then
            echo "::error::Not every source could be refreshed. The Fetch step says why."
            exit 1
          fi
