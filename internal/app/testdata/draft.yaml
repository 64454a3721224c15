# A made-up thread for the tests of new story. Nobody here exists.
people:
  maintainer: Kettle *Maintainer*

threads:
  - name: "example/kettle#7"
    title: 'Retries: "usually" <b>when</b>? # {{x}}'
    state: closed
    comments:
      - id: opening
        author: reporter
        created: 2021-03-01T10:00:00Z
        body: |-
          ### What happened

          Please describe what you expected to happen and what happened instead.

          My kettle boiled twice this morning, which I had not asked it to do at all.

          ```hcl
          provider "kettle" {
            retries = 3
          }
          ```

          I went through the logs, the changelog and three older threads before writing. Somewhere near the end the manual mentions that "a failed request is usually retried after a short pause", and I cannot tell from this whether mine was. My proxy keeps no logs, the network here is poor, and the kettle is old, so there are many other suspects as well.
      - {id: issuecomment-1, author: "triage[bot]", association: member, created: 2021-03-01T10:01:00Z, body: This issue has been put in the queue and someone will look at it.}
      - {id: issuecomment-2, author: passer-by, created: 2021-03-01T11:00:00Z, body: "+1"}
      - id: issuecomment-3
        author: maintainer
        association: owner
        created: 2021-03-02T09:00:00Z
        body: "Hi!\n\n> My kettle boiled twice\n\nOnly idempotent requests are sent again, as we decided in #5 last year. Yours was not."
      - {id: issuecomment-4, created: 2021-03-03T09:00:00Z, body: Mine does the same.}
      - {id: issuecomment-5, author: reporter, created: 2022-05-03T09:00:00Z, body: "Есть ли какие-нибудь новости?"}
      - {id: issuecomment-6, author: maintainer, association: owner, created: 2022-06-01T09:00:00Z, body: The manual now says so.}
      - {id: issuecomment-7, author: passer-by, created: 2024-01-01T09:00:00Z, body: Thanks}
    events:
      - {kind: closed, at: 2021-03-01T12:00:00Z, actor: reporter}
      - {kind: reopened, at: 2021-03-01T13:00:00Z, actor: reporter}
      - {kind: cross-referenced, at: 2022-05-30T09:00:00Z, actor: maintainer, source: "example/manual#2"}
      - {kind: closed, at: 2022-06-01T09:00:01Z, actor: maintainer}

repos:
  - name: example/kettle
    commits:
      - author: Technical Writer
        date: 2020-01-10T10:00:00Z
        message: Describe retries
        files:
          .github/ISSUE_TEMPLATE/bug.md: Please describe what you expected to happen and what happened instead.
          docs/retries.md: |
            # Retries

            The network is not to be trusted. A failed request is usually retried after a short pause, and the pause doubles with every attempt.
      - author: Technical Writer
        date: 2022-05-31T10:00:00Z
        message: Say which requests are retried
        files:
          docs/retries.md: |
            # Retries

            The network is not to be trusted. Only an idempotent request is retried after a short pause, and the pause doubles with every attempt.
