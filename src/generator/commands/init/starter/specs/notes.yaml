openapi: 3.1.0
info:
  title: Notes API
  version: 2.0.0
  description: An imaginary API that keeps notes. Replace this file with your own spec.
servers:
  - url: "https://{{apiHost}}"
security:
  - token: []
tags:
  - name: Notes
    description: A note has a title and, if you like, some text.
paths:
  /notes:
    get:
      tags: [Notes]
      operationId: listNotes
      summary: List notes
      parameters:
        - name: limit
          in: query
          description: The most notes to return.
          schema: { type: integer, minimum: 1, maximum: 100, default: 20 }
      responses:
        "200":
          description: The notes, newest first.
          content:
            application/json:
              schema:
                type: array
                items: { $ref: "#/components/schemas/Note" }
        "401": { $ref: "#/components/responses/Unauthorized" }
    post:
      tags: [Notes]
      operationId: createNote
      summary: Create a note
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Note" }
      responses:
        "201":
          description: The new note.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Note" }
        "401": { $ref: "#/components/responses/Unauthorized" }
components:
  securitySchemes:
    token: { type: http, scheme: bearer }
  responses:
    Unauthorized:
      description: The token is missing or wrong.
  schemas:
    Note:
      type: object
      required: [id, title]
      properties:
        id: { type: integer, readOnly: true, description: The note's id., examples: [42] }
        title: { type: string, maxLength: 120, description: One line., examples: [Call the printer] }
        text: { type: string, description: The note in full., examples: [Ask about the proofs.] }
