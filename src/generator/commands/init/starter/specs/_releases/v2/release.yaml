# The changelog is made from this file, so review it, edit it and commit it.
# "notes" and each "note" are for your own words, in Markdown: one text, or one for each locale ("en: …", "ja: …").
# Change a "level" that you judge otherwise, and delete a change that readers need not see.

format: 1
order: 2
date: 2025-03-03
notes: A note can now hold text, as well as its title.
changes:
  # The query parameter "limit" changed its "maximum" from "500" to "100".
  - level: breaking
    kind: ruleChanged
    part: query
    name: limit
    keyword: maximum
    from: ["500"]
    to: ["100"]
    example: "101"
    specs: [notes]
    operations:
      - GET /notes
    note: Notes with text are larger, so a page holds fewer of them.

  # The field "text" of "Note" was added.
  - level: safe
    kind: added
    part: schema
    name: Note
    field: text
    specs: [notes]
    operations:
      - GET /notes
      - POST /notes
    note:
