openapi: 3.1.0
info:
  title: Works
  version: 2.0.0
  description: Musical works and the shares of their right owners.
servers:
  - url: https://{{apiHost}}
security:
  - bearerAuth: []

paths:
  /api/work:
    get:
      operationId: searchWorks
      tags: [Work]
      summary: Search works
      description: Finds works. You can narrow the search by ISWC, by IPI number and by right owner.
      parameters:
        - name: query
          in: query
          description: Text to search for.
          required: true
          schema:
            type: string
            minLength: 1
          example: Slow Beacon
        - name: iswc
          in: query
          description: International Standard Musical Work Code (ISWC).
          schema:
            type: string
        - name: ipi
          in: query
          description: Interested Party Information (IPI) number of a right owner.
          schema:
            type: integer
        - name: rightOwner
          in: query
          description: A right owner of the work.
          schema:
            type: string
      responses:
        '200':
          description: The work data. Only the fields of a work are specified, not the layout of the body around them.
          content:
            application/json:
              schema:
                allOf:
                  - $ref: '#/components/schemas/Work'
                description: Only the fields of a work are specified, not the layout of the body around them.
                additionalProperties: true
        '401':
          $ref: ./components/responses.yaml#/Unauthorized
        '404':
          $ref: ./components/responses.yaml#/BlankQuery
        '429':
          $ref: ./components/responses.yaml#/TooManyRequests
        '500':
          $ref: ./components/responses.yaml#/InternalServerError

components:
  securitySchemes:
    bearerAuth:
      $ref: ./components/security.yaml#/bearerAuth
  schemas:
    Work:
      type: object
      description: A musical work.
      x-dataset: Work
      properties:
        id:
          type: integer
          description: Id of the work.
          example: 3307
        title:
          type: string
          description: Title of the work.
          example: Slow Beacon
        iswc:
          type: string
          description: International Standard Musical Work Code (ISWC).
          example: T0000033077
        hfa_code:
          type: string
          description: HFA music-publishing code.
          example: X03307
        shares:
          type: array
          description: Shares of the right owners.
          items:
            $ref: '#/components/schemas/Share'
        isrcs:
          type: array
          description: ISRCs of the recordings of the work.
          items:
            type: string
          example: [ZZEXA1900001, ZZEXA2100014]

    WorkFeed:
      description: A work in the data feed. Its form is not specified, so these are the fields of the API.
      x-dataset: Work
      x-feed-of: Work
      allOf:
        - $ref: '#/components/schemas/Work'

    Share:
      type: object
      description: A right owner's share of a work.
      x-dataset: Work
      properties:
        id:
          type: integer
          description: Id of the share.
          example: 7101
        ipi:
          type: integer
          description: Interested Party Information (IPI) number of the right owner.
          example: 900001202
        name:
          type: string
          description: Name of the right owner.
          example: Ines Halloway
        role:
          type: string
          description: Role of the right owner.
          example: Composer
        share:
          type: number
          description: The share, as a percentage.
          example: 100
        parent:
          type: array
          description: Parents of this share.
          items:
            type: object
            properties:
              id:
                type: integer
                description: Id of the parent.
                example: 7100
              ipi:
                type: integer
                description: IPI number of the parent.
                example: 900007100
              name:
                type: string
                description: Name of the parent.
                example: Skerry Point Publishing
