# A made-up dispute for the tests of new story and show. Nobody here exists.
threads:
  - name: "example/kettle#7"
    title: When is a request retried?
    state: open
    comments:
      - id: opening
        author: reporter
        created: 2021-03-01T10:00:00Z
        body: "> A failed request is usually retried after a short pause\n\nI cannot tell from this whether my own request was sent twice."
      - {id: issuecomment-1, author: keeper, association: owner, created: 2021-03-02T09:00:00Z, body: That word is there because it depends on the method of the request.}
      - {id: issuecomment-2, author: passer-by, created: 2021-03-03T09:00:00Z, body: My landlord forbids kettles altogether.}
  - name: "example/kettle#8"
    title: Say which requests are retried
    state: merged
    pull: {files: 1, additions: 1, deletions: 1}
    comments:
      - {id: opening, author: writer, created: 2021-04-01T10:00:00Z, body: The old wording left readers guessing.}
      - id: discussion_r3
        author: keeper
        created: 2021-04-02T09:00:00Z
        body: Hardly anyone who owns a kettle knows what idempotent means.
        diff: {path: docs/retries.md, lines: 1, hunk: "@@ -3,1 +3,1 @@\n+Only an idempotent request is retried after a short pause, and the pause doubles with every attempt."}
    events:
      - {kind: merged, at: 2021-04-03T10:00:00Z, actor: keeper}
      - {kind: closed, at: 2021-04-03T10:00:00Z, actor: keeper}

repos:
  - name: example/kettle
    commits:
      - author: Technical Writer
        date: 2020-01-10T10:00:00Z
        message: Describe retries
        files:
          docs/retries.md: "# Retries\n\nA failed request is usually retried after a short pause, and the pause doubles with every attempt.\n"
      - author: Technical Writer
        date: 2021-04-03T10:00:00Z
        message: "Say which requests are retried (#8)"
        files:
          docs/retries.md: "# Retries\n\nOnly an idempotent request is retried after a short pause, and the pause doubles with every attempt.\n"
