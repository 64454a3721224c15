# The made-up sources of content/manuals/kettle.*.md, which go on from those in sample.yaml. Nobody here exists.
threads:
  - name: "example/manual#53"
    title: Write the rest of the manual
    state: merged
    pull: {files: 5, additions: 118, deletions: 0}
    comments:
      - id: opening
        author: tech-writer
        association: contributor
        created: 2025-01-09T09:00:00Z
        body: One page is not a manual. Here are four more, and the arguments of a request.
      - id: discussion_r30
        author: on-call
        created: 2025-01-10T07:20:00Z
        diff:
          path: guides/install.mdx
          hunk: "@@ -0,0 +1,3 @@\n+## Boil some water\n+\n+Fill the kettle before you apply, because the provider cannot tell whether there is water in it."
          lines: 1
        body: This is the most useful sentence in the project. Please never shorten it.
    events:
      - {kind: merged, at: 2025-01-14T09:00:00Z, actor: maintainer}
      - {kind: closed, at: 2025-01-14T09:00:00Z, actor: maintainer}

  - name: "example/manual#55"
    title: Thirty seconds is a long time to wait for an error
    state: closed
    comments:
      - id: opening
        author: newcomer
        created: 2025-03-11T15:40:00Z
        body: |-
          > The provider waits thirty seconds for a reply, and then reports that the kettle is unreachable.

          My kettle was unplugged, and I had time to walk to the kitchen and find that out for myself. Could it give up sooner?
      - id: issuecomment-31
        author: maintainer
        association: owner
        created: 2025-03-12T08:00:00Z
        body: Mine answers in two. Ten should be plenty.
    events:
      - {kind: closed, at: 2025-04-02T08:30:00Z, actor: maintainer}

  - name: "example/manual#56"
    title: Give up after ten seconds
    state: merged
    pull: {files: 1, additions: 2, deletions: 2}
    comments:
      - id: opening
        author: maintainer
        association: owner
        created: 2025-03-28T12:00:00Z
        body: "Fixes #55."
      - id: discussion_r32
        author: on-call
        created: 2025-03-29T02:45:00Z
        diff:
          path: reference/provider.mdx
          hunk: "@@ -22,1 +22,1 @@\n-The provider waits thirty seconds for a reply, and then reports that the kettle is unreachable.\n+The provider waits only ten seconds for a reply, since a healthy kettle answers at once, and then reports that the kettle is unreachable."
          lines: 1
        body: Has anyone tried this while the water is boiling? The older models do one thing at a time.
      - id: discussion_r33
        author: maintainer
        association: owner
        created: 2025-03-31T09:10:00Z
        replyto: 32
        diff:
          path: reference/provider.mdx
          hunk: "@@ -22,1 +22,1 @@\n-The provider waits thirty seconds for a reply, and then reports that the kettle is unreachable.\n+The provider waits only ten seconds for a reply, since a healthy kettle answers at once, and then reports that the kettle is unreachable."
          lines: 1
        body: I doubt that anybody still has one of those.
    events:
      - {kind: merged, at: 2025-04-02T08:30:00Z, actor: maintainer}
      - {kind: closed, at: 2025-04-02T08:30:00Z, actor: maintainer}

  - name: "example/manual#58"
    title: Unreachable, and audibly boiling
    state: closed
    comments:
      - id: opening
        author: passer-by
        created: 2025-04-09T06:50:00Z
        body: |-
          > since a healthy kettle answers at once

          Mine is eleven years old and in excellent health. It finishes boiling first and answers afterwards, as I was taught to.
      - id: issuecomment-34
        author: on-call
        created: 2025-04-10T03:05:00Z
        body: |-
          > The provider waits only ten seconds for a reply

          We have forty of the older model, and every run has failed since the upgrade.
    events:
      - {kind: closed, at: 2025-04-16T10:00:00Z, actor: maintainer}

  - name: "example/manual#59"
    title: Go back to thirty seconds
    state: merged
    pull: {files: 1, additions: 2, deletions: 2}
    comments:
      - id: opening
        author: maintainer
        association: owner
        created: 2025-04-15T18:00:00Z
        body: "People still have those. Fixes #58."
    events:
      - {kind: merged, at: 2025-04-16T10:00:00Z, actor: maintainer}
      - {kind: closed, at: 2025-04-16T10:00:00Z, actor: maintainer}

  - name: "example/manual#61"
    title: How often is “regularly”?
    state: open
    comments:
      - id: opening
        author: newcomer
        created: 2025-06-03T11:15:00Z
        body: |-
          The guide to descaling begins:

          > Descale the kettle regularly, or whenever the water starts to look unusual.

          Terraform wants a number, and I do not know what usual water looks like. Is it once a week or once a year?

  - name: "example/manual#64"
    title: PUT is retried too
    state: closed
    pull: {files: 1, additions: 2, deletions: 2}
    comments:
      - id: opening
        author: on-call
        created: 2025-09-17T03:10:00Z
        body: |-
          > A failed GET is retried up to the limit you set. Other methods are never retried.

          This is not what the provider does, as I found out in example/kettle#48. Here is a wording that is true.
      - id: discussion_r35
        author: tech-writer
        association: contributor
        created: 2025-09-19T10:00:00Z
        diff:
          path: reference/request.mdx
          hunk: "@@ -5,2 +5,2 @@\n-A failed GET is retried up to the limit you set.\n-Other methods are never retried.\n+A failed GET is retried up to the limit you set, and so is a PUT.\n+Other methods are usually not retried."
          lines: 1
        body: It took us three years to get that adverb out of this paragraph. Could you find a way to say it without one?
      - id: issuecomment-36
        author: on-call
        created: 2025-11-20T04:00:00Z
        body: I could not, and I am closing this.
    events:
      - {kind: closed, at: 2025-11-20T04:00:00Z, actor: on-call}

  - name: "example/manual#67"
    title: Say when to descale
    state: merged
    pull: {files: 1, additions: 9, deletions: 1}
    comments:
      - id: opening
        author: tech-writer
        association: contributor
        created: 2026-02-05T13:00:00Z
        body: I asked the people who make the kettle, and they had a table all along.
      - id: discussion_r37
        author: maintainer
        association: owner
        created: 2026-02-06T09:30:00Z
        diff:
          path: guides/descaling.mdx
          hunk: "@@ -3,1 +3,1 @@\n-Descale the kettle regularly, or whenever the water starts to look unusual.\n+Descale the kettle every so many boils, as the table indicates, or whenever the water starts to look cloudy."
          lines: 1
        body: |-
          Give the common case first, so that most people need not read the table.

          ```suggestion
          Descale the kettle after every 200 boils, or whenever the water starts to look cloudy.
          ```
    events:
      - {kind: merged, at: 2026-02-10T11:00:00Z, actor: maintainer}
      - {kind: closed, at: 2026-02-10T11:00:00Z, actor: maintainer}

repos:
  - name: example/manual
    commits:
      - author: Technical Writer
        date: 2025-01-14T10:00:00+01:00
        message: "Write the rest of the manual (#53)"
        tag: v2.1.0
        edit:
          - in: reference/request.mdx
            from: "doubles each time.\n"
            to: |
              doubles each time.

              ## Example

              ```hcl
              resource "kettle_request" "boil" {
                method  = "POST"
                url     = "https://${var.host}/boil"
                retries = 3
              }
              ```

              ## Arguments

              | Name | Default | Meaning |
              | --- | --- | --- |
              | `method` | `GET` | The HTTP method of the request. |
              | `url` | | The address to send it to, which must be on the kettle. |
              | `retries` | `0` | How many more times to try after a failure. |

              Each attempt has the whole of the [provider's timeout](provider.mdx#timeouts) to itself.
        files:
          guides/install.mdx: |
            # Installing kettle

            Kettle is a Terraform provider that sends requests to a smart kettle. This guide takes you from an empty folder to hot water.

            ## Before you begin

            You will need:

            - Terraform 1.3 or later.
            - A kettle on the same network as your computer.
            - The token that is printed under its base.

            ## Install the provider

            Put this in `main.tf`, and run `terraform init`.

            ```hcl
            terraform {
              required_providers {
                kettle = {
                  source  = "example/kettle"
                  version = "~> 2.1"
                }
              }
            }
            ```

            Then [tell the provider where the kettle is](../reference/provider.mdx).

            ## Boil some water

            Fill the kettle before you apply, because the provider cannot tell whether there is water in it.

            1. Add a [`kettle_request`](../reference/request.mdx) that posts to `/boil`.
            2. Run `terraform plan`, and check that it adds one resource.
            3. Run `terraform apply`, and fetch a cup.

            Destroying the resource does not cool the water.
          guides/descaling.mdx: |
            # Descaling

            Descale the kettle regularly, or whenever the water starts to look unusual.

            Scale makes the kettle slower to boil, so a request that used to succeed may begin to [time out](../reference/provider.mdx#timeouts).

            ## What to do

            1. Make sure that no run is in progress.
            2. Fill the kettle with equal parts of water and vinegar.
            3. Boil it once, and leave it for an hour.
            4. Rinse it twice.

            Tell your colleagues before you start. Terraform locks the state, but it does not lock the kitchen.
          reference/provider.mdx: |
            # The provider block

            The provider block says which kettle to talk to. A configuration with several kettles needs a block with an `alias` for each.

            ```hcl
            provider "kettle" {
              host  = "kitchen.example"
              token = var.kettle_token
            }
            ```

            ## Arguments

            | Name | Default | Meaning |
            | --- | --- | --- |
            | `host` | | The name or the address of the kettle. |
            | `token` | | The token that is printed under its base. |
            | `timeout` | `30s` | How long to wait for each reply. |

            ## Timeouts

            The provider waits thirty seconds for a reply, and then reports that the kettle is unreachable.

            A timeout does not mean that the request was lost. The kettle may have recieved it, so listen before you apply again.

            ## Keeping the token secret

            Anyone who has the token can boil your water. Pass it in a variable that is marked `sensitive`.
          reference/whistle.mdx: |
            # kettle_whistle

            This resource chooses the tune that the kettle plays when the water boils.

            ```hcl
            resource "kettle_whistle" "morning" {
              tune   = "reveille"
              volume = 11
            }
            ```

            The tune is played once when you apply, so that you can check it. Consider this before you schedule runs at night.
      - author: Passer-by
        date: 2025-02-20T19:30:00Z
        message: Correct a spelling
        edit:
          - {in: reference/provider.mdx, from: recieved, to: received}
      - author: Maintainer
        date: 2025-04-02T11:30:00+03:00
        message: "Give up after ten seconds (#56)"
        tag: v2.2.0
        edit:
          - in: reference/provider.mdx
            from: waits thirty seconds for a reply,
            to: waits only ten seconds for a reply, since a healthy kettle answers at once,
          - {in: reference/provider.mdx, from: "`30s`", to: "`10s`"}
      - author: Maintainer
        date: 2025-04-16T13:00:00+03:00
        message: "Go back to thirty seconds (#59)"
        tag: v2.2.1
        edit:
          - in: reference/provider.mdx
            from: waits only ten seconds for a reply, since a healthy kettle answers at once,
            to: waits thirty seconds for a reply,
          - {in: reference/provider.mdx, from: "`10s`", to: "`30s`"}
      - author: Technical Writer
        date: 2025-07-08T12:00:00+02:00
        message: Call the first guide what it is
        move: {guides/install.mdx: guides/getting-started.mdx}
        edit:
          - {in: guides/getting-started.mdx, from: "# Installing kettle", to: "# Getting started with kettle"}
          - in: guides/getting-started.mdx
            from: "Destroying the resource does not cool the water.\n"
            to: |
              Destroying the resource does not cool the water.

              ## Next steps

              If your water is hard, read about [descaling](descaling.mdx) before you need to.
      - author: On-call Engineer
        date: 2025-09-17T03:05:00Z
        message: PUT is retried too
        pull: 64
        edit:
          - in: reference/request.mdx
            from: "limit you set.\nOther methods are never retried."
            to: "limit you set, and so is a PUT.\nOther methods are usually not retried."
      - author: Maintainer
        date: 2025-10-21T15:00:00+03:00
        message: Read the token from the environment
        tag: v2.3.0
        edit:
          - in: reference/provider.mdx
            from: Pass it in a variable that is marked `sensitive`.
            to: Leave it out of the configuration, and put it in the environment variable `KETTLE_TOKEN`.
          - in: reference/provider.mdx
            from: "  host  = \"kitchen.example\"\n  token = var.kettle_token\n"
            to: "  host    = \"kitchen.example\"\n  timeout = \"45s\"\n"
          - {in: reference/provider.mdx, from: "| `token` | |", to: "| `token` | `$KETTLE_TOKEN` |"}
      - author: Technical Writer
        date: 2026-02-10T12:00:00+01:00
        message: "Say when to descale (#67)"
        edit:
          - in: guides/descaling.mdx
            from: "regularly, or whenever the water starts to look unusual.\n"
            to: |
              after every 200 boils, or whenever the water starts to look cloudy.

              | Your water | Boils between descalings |
              | --- | --- |
              | Soft | 400 |
              | Ordinary | 200 |
              | Hard | 80 |
          - {in: guides/descaling.mdx, from: Rinse it twice., to: "Rinse it twice, and pour away the first kettle that you boil."}
      - author: Maintainer
        date: 2026-05-19T14:00:00+03:00
        message: Remove the whistle, at the request of the neighbours
        tag: v3.0.0
        remove: [reference/whistle.mdx]
        edit:
          - {in: guides/getting-started.mdx, from: "~> 2.1", to: "~> 3.0"}
          - {in: guides/getting-started.mdx, from: Terraform 1.3 or later., to: "Terraform 1.7 or later, or OpenTofu."}
        files:
          guides/upgrading.mdx: |
            # Upgrading to version 3

            Version 3 removes `kettle_whistle`. If you have never used it, change the version in `required_providers` and you are done.

            ## Removing a whistle

            Take the resource out of the state before you upgrade, since the new provider cannot destroy what it does not know.

            ```hcl
            removed {
              from = kettle_whistle.morning

              lifecycle {
                destroy = false
              }
            }
            ```

            The kettle keeps the last tune that it was given. To silence it, hold the lid open for five seconds.
      - author: Newcomer
        date: 2026-10-06T17:45:00Z
        message: Warn that the lid may be hot
        edit:
          - in: guides/upgrading.mdx
            from: To silence it, hold the lid open
            to: To silence it, let it cool, and then hold the lid open
