openapi: 3.1.0
info:
  title: Roles
  version: 2.0.0
  description: The roles that artists hold.
servers:
  - url: https://{{apiHost}}
security:
  - bearerAuth: []

paths:
  /api/role:
    get:
      operationId: listRoles
      tags: [Role]
      summary: List roles
      description: Returns the roles that an artist can hold.
      parameters:
        - $ref: ./components/parameters.yaml#/offset
        - $ref: ./components/parameters.yaml#/limit
      responses:
        '200':
          description: A page of roles.
          content:
            application/json:
              schema:
                allOf:
                  - $ref: ./components/paging.yaml#/ListPage
                x-dataset: false
                properties:
                  results:
                    type: array
                    description: The roles.
                    items:
                      $ref: '#/components/schemas/Role'
        '401':
          $ref: ./components/responses.yaml#/Unauthorized
        '404':
          $ref: ./components/responses.yaml#/InvalidOffset
        '429':
          $ref: ./components/responses.yaml#/TooManyRequests
        '500':
          $ref: ./components/responses.yaml#/InternalServerError

  /api/role/{id}:
    get:
      operationId: getRole
      tags: [Role]
      summary: Get a role
      description: Returns one role, with its name in other languages.
      parameters:
        - name: id
          in: path
          required: true
          description: Id of the role.
          schema:
            $ref: ./components/fields.yaml#/PathId
          example: 1
          x-not-found: [999999]
      responses:
        '200':
          description: The role.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Role'
        '401':
          $ref: ./components/responses.yaml#/Unauthorized
        '404':
          $ref: ./components/responses.yaml#/NotFound
        '429':
          $ref: ./components/responses.yaml#/TooManyRequests
        '500':
          $ref: ./components/responses.yaml#/InternalServerError

components:
  securitySchemes:
    bearerAuth:
      $ref: ./components/security.yaml#/bearerAuth
  schemas:
    Role:
      type: object
      description: A role that an artist can hold.
      x-dataset: Basic
      required: [id, name]
      properties:
        id:
          type: integer
          description: Id of the role.
          example: 1
        name:
          type: string
          description: Name of the role.
          example: Performer
        translated:
          type: array
          description: The name in other languages.
          example:
            - lang: JA
              name: 演奏者
          items:
            $ref: ./components/fields.yaml#/TranslatedName

    RoleFeed:
      description: A role in the data feed. Its form is not specified, so these are the fields of the API.
      x-dataset: Basic
      x-feed-of: Role
      allOf:
        - $ref: '#/components/schemas/Role'
