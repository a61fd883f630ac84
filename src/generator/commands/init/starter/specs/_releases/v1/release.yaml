# The changelog is made from this file, so review it, edit it and commit it.
# "notes" and each "note" are for your own words, in Markdown: one text, or one for each locale ("en: …", "ja: …").
# Change a "level" that you judge otherwise, and delete a change that readers need not see.

format: 1
order: 1
date: 2025-01-15
notes:
changes: []
