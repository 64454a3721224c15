# A small made-up manual, which the tests of a manual's refreshing go on to change.
threads:
  - name: example/kettle#48
    title: When is it retried?
    comments:
      - id: opening
        author: asker
        created: 2024-05-01T10:00:00Z
        body: "> A failed request is usually retried up to the limit you set.\n\nMine was not, said the aardvark."
      - id: issuecomment-7
        author: bystander
        created: 2024-05-02T10:00:00Z
        body: "> Each attempt has its own deadline, which starts when the connection opens.\n\nMine starts sooner, said the walrus."
  - name: example/kettle#51
    title: Hedge
    state: merged
    pull: {files: 1, additions: 1, deletions: 1}
    comments:
      - {id: opening, author: keeper, created: 2024-01-30T10:00:00Z, body: It is not always so.}
      - id: discussion_r9
        author: reviewer
        created: 2024-01-31T10:00:00Z
        diff: {path: docs/retries.md, lines: 1, hunk: "@@ -3,1 +3,1 @@\n+A failed request is usually retried up to the limit you set."}
        body: That is vague, said the zebra.
    events:
      - {kind: merged, at: 2024-02-01T10:00:00Z, actor: keeper}
      - {kind: closed, at: 2024-02-01T10:00:00Z, actor: keeper}
  - name: example/kettle#52
    title: Be firm
    state: closed
    pull: {files: 1, additions: 1, deletions: 1}
    comments: [{id: opening, author: purist, created: 2024-03-01T10:00:00Z, body: One word.}]
    events: [{kind: closed, at: 2024-03-02T10:00:00Z, actor: keeper}]
  - name: example/tracker#5
    title: Ten is too few
    comments:
      - id: opening
        author: asker
        created: 2024-06-01T10:00:00Z
        body: "> Connections are limited to ten for each server that you name.\n\nI need eleven, said the yak."
repos:
  - name: example/kettle
    commits:
      - author: Keeper
        date: 2024-01-01T10:00:00Z
        message: Begin
        tag: v1.0.0
        files:
          main.go: package main
          notes/design.md: The element is switched on by a relay, and off by the steam.
          docs/limits.md: |
            # Limits

            Connections are limited to ten for each server that you name.
          docs/retries.md: |
            # Retries

            A failed request is always retried up to the limit you set.

            Each attempt has its own deadline, which starts when the connection opens.
      - author: Keeper
        date: 2024-02-01T10:00:00Z
        message: "Hedge (#51)"
        edit: [{in: docs/retries.md, from: always, to: usually}]
      - author: Purist
        date: 2024-03-01T10:00:00Z
        message: Be firm
        pull: 52
        edit: [{in: docs/retries.md, from: usually, to: certainly}]
