# The made-up sources of content/stories/usually.*.md. Nobody here exists.
checked: [2026-11-02, 2026-12-01]

people:
  maintainer: Maintainer
  newcomer: Newcomer
  on-call: On-call Engineer
  tech-writer: Technical Writer
  passer-by: Passer-by

threads:
  - name: "example/kettle#12"
    title: The kettle boiled twice
    state: closed
    comments:
      - id: opening
        author: on-call
        created: 2021-04-19T03:20:00Z
        body: |-
          I sent one `POST /boil` and the kettle boiled twice. The first reply timed out, the provider tried again, and both requests had arrived.

          It was three in the morning and I did not need that much tea.
      - id: issuecomment-1
        author: maintainer
        association: owner
        created: 2021-04-20T08:05:00Z
        body: Sorry about that. Does it happen with `retries = 0`?
      - id: issuecomment-2
        author: on-call
        created: 2021-05-28T10:40:00Z
        body: No, but then one lost packet fails the whole run.
      - id: issuecomment-3
        author: maintainer
        association: owner
        created: 2021-10-07T15:30:00Z
        body: |-
          I have thought about this all summer. A timeout does not tell us whether the request arrived. So from the next release the rule is:

          - `GET` and `PUT` are retried, because sending them twice changes nothing.
          - `POST` is sent once, whatever `retries` says.

          I will mention it in the docs, briefly.
      - id: issuecomment-4
        author: on-call
        created: 2022-01-17T18:00:00Z
        body: One request, one kettle. Thank you.
    events:
      - {kind: closed, at: 2022-01-17T18:30:00Z, actor: maintainer}
      - {kind: cross-referenced, at: 2022-11-30T07:45:00Z, actor: on-call, source: "example/kettle#48"}

  - name: "example/kettle#48"
    title: Document which requests are retried
    state: open
    comments:
      - id: opening
        author: newcomer
        created: 2022-11-28T09:00:00Z
        body: |-
          The docs say:

          > A failed request is usually retried up to the limit you set

          I set the limit to three, pulled the cable, and counted exactly one attempt. Am I the unusual case?

          ```hcl
          resource "kettle_request" "boil" {
            method  = "POST"
            url     = "https://${var.host}/boil"
            retries = 3
          }
          ```
      - id: issuecomment-6
        author: maintainer
        association: owner
        created: 2022-11-28T13:10:00Z
        body: |-
          Thanks for the clear report. This is working as designed.

          That page says *usually* on purpose. We retry a request only when sending it twice cannot do harm, and for a POST we have no way to tell.

          If your endpoint can take the same request twice, use `PUT`.
      - id: issuecomment-7
        author: newcomer
        created: 2022-11-29T08:15:00Z
        body: |-
          > We retry a request only when sending it twice cannot do harm

          That makes sense. Then please write that down, in those very words and with a list of methods, in the reference. I lost an afternoon to one adverb.
      - id: issuecomment-8
        author: on-call
        created: 2022-11-30T07:45:00Z
        body: "The list exists. It is in #12, in the third comment, where I would never have found it if it were not my own issue."
      - id: issuecomment-9
        author: maintainer
        association: owner
        created: 2022-12-02T16:20:00Z
        earlier: You are both right. I will rewrite the page this week.
        body: You are both right. I will rewrite the page when I find the time.
      - id: issuecomment-10
        author: passer-by
        created: 2023-02-14T11:00:00Z
        deleted: true
        body: Which week did you have in mind?
      - id: issuecomment-11
        author: tech-writer
        association: contributor
        created: 2024-12-05T10:30:00Z
        body: I have had a go at this in example/manual#51.
      - id: issuecomment-12
        author: on-call
        created: 2025-09-16T02:50:00Z
        body: |-
          The new page says that other methods are never retried. I have just watched a `PUT` go out four times.

          It did no harm, and the code is right. But I rather miss *usually*.
    events:
      - {kind: renamed, at: 2022-12-02T16:25:00Z, actor: maintainer, from: retries does nothing, to: Document which requests are retried}
      - {kind: cross-referenced, at: 2024-12-05T10:20:00Z, actor: tech-writer, source: "example/manual#51"}

  - name: "example/manual#51"
    title: Say which requests are retried
    state: merged
    pull: {files: 1, additions: 2, deletions: 2}
    comments:
      - id: opening
        author: tech-writer
        association: contributor
        created: 2024-12-05T10:20:00Z
        body: Our style guide asks us not to hedge, so this replaces "usually" with a rule. See example/kettle#48.
      - id: discussion_r20
        author: maintainer
        association: owner
        created: 2024-12-06T14:00:00Z
        diff:
          path: reference/request.mdx
          hunk: "@@ -5,2 +5,2 @@\n-A failed request is usually retried up to the limit you set,\n-unless repeating it looks unsafe.\n+A failed GET is retried up to the limit you set.\n+Other methods are retried only if they are idempotent."
          lines: 1
        body: |-
          Nobody should need a dictionary to boil water. Shorter:

          ```suggestion
          Other methods are never retried.
          ```
      - id: pullrequestreview-21
        author: maintainer
        association: owner
        created: 2024-12-09T09:10:00Z
        verdict: approved
        body: Clear at last.
    events:
      - {kind: merged, at: 2024-12-09T09:15:00Z, actor: maintainer}
      - {kind: closed, at: 2024-12-09T09:15:00Z, actor: maintainer}

pages:
  https://notes.example/kettle-retries: |
    <!doctype html>
    <title>What kettle really retries</title>
    <nav><a href="/">Notes from the night shift</a></nav>
    <article>
      <h1>What kettle really retries</h1>
      <p>Three colleagues have asked me this month, so here it is in one place.</p>
      <p>The docs will not tell you which requests are <em>usually</em> retried.
         I have read them forwards and backwards. I have also read them at four in the morning, which did not help.
         So I keep the rule on a sticky note: <code>GET</code> and <code>PUT</code> yes, <code>POST</code> no.</p>
      <p>The note is on its second monitor now.</p>
      <p>Next time: descaling, and why it cannot be rolled back.</p>
    </article>
    <footer>No cookies here. Only tea.</footer>

# The story names the second commit of kettle by its hash, which any change to the first two alters.
repos:
  - name: example/kettle
    commits:
      - author: Maintainer
        date: 2021-01-12T11:00:00+03:00
        message: Describe retries
        tag: v1.0.0
        files:
          docs/retries.md: |
            # Retries

            Networks lose packets, so every request takes a `retries` argument.

            A failed request is always retried up to the limit you set.

            The pause between attempts starts at one second and doubles each time.
      - author: Maintainer
        date: 2022-01-17T20:45:00+03:00
        message: |
          Stop retrying POST (#19)

          After a timeout we cannot know whether the request arrived, and one
          kettle has already boiled twice.

          I left the list of methods out of the docs on purpose. It would only
          go stale.
        tag: v1.2.0
        files:
          retry.go: |
            package kettle

            func mayRetry(method string) bool {
            	// Sending these twice changes nothing.
            	return method == "GET" || method == "PUT"
            }
          docs/retries.md: |
            # Retries

            Networks lose packets, so every request takes a `retries` argument.

            A failed request is usually retried up to the limit you set,
            unless repeating it looks unsafe.

            The pause between attempts starts at one second and doubles each time.
      - author: Technical Writer
        date: 2024-06-10T12:00:00+02:00
        message: Remove the docs, which now live in the manual
        files:
          README.md: |
            The documentation is in example/manual.
        remove: [docs/retries.md]
  - name: example/manual
    commits:
      - author: Technical Writer
        date: 2024-06-03T12:00:00+02:00
        message: Bring in the docs of kettle
        files:
          reference/request.mdx: |
            # kettle_request

            Networks lose packets, so every request takes a `retries` argument.

            A failed request is usually retried up to the limit you set,
            unless repeating it looks unsafe.

            The pause between attempts starts at one second and doubles each time.
      - author: Technical Writer
        date: 2024-12-09T10:15:00+01:00
        message: Say which requests are retried (#51)
        tag: v2.0.0
        files:
          reference/request.mdx: |
            # kettle_request

            Networks lose packets, so every request takes a `retries` argument.

            A failed GET is retried up to the limit you set.
            Other methods are never retried.

            The pause between attempts starts at one second and doubles each time.
