openapi: 3.1.0
info: { title: Books API, version: '1' }
servers: [{ url: 'https://{{host}}' }]
paths:
  /books:
    get:
      operationId: listBooks
      summary: List books
      tags: [Books]
      parameters:
        - { name: limit, in: query, description: Page size up to 50, schema: { type: integer } }
      responses:
        '200':
          description: Found
          content: { application/json: { schema: { $ref: '#/components/schemas/Book' } } }
components:
  schemas:
    Book:
      type: object
      properties:
        title: { type: string, description: The name on the cover }
        shelfmark: { type: string, x-internal: true }
