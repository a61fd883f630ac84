# The envelopes around results. They belong to no dataset.

ListPage:
  type: object
  description: One page of a list.
  x-dataset: false
  properties:
    offset:
      type: integer
      description: Number of results skipped before this page.
      minimum: 0
      example: 0
    limit:
      type: integer
      description: Largest number of results in this page.
      minimum: 0
      example: 20
    total:
      type: integer
      description: Number of results in the whole list.
      minimum: 0
      example: 1

SearchPage:
  type: object
  description: One page of search results.
  x-dataset: false
  properties:
    page:
      type: integer
      description: Number of this page, from 1.
      minimum: 1
      example: 1
    totalPages:
      type: integer
      description: Number of pages.
      minimum: 0
      example: 1
    totalHits:
      type: integer
      description: Number of hits on all pages.
      minimum: 0
      example: 1

Hit:
  type: object
  properties:
    score:
      $ref: ./fields.yaml#/Score
      description: How well the hit matches the search.
      x-dataset: false
      example: 98
