openapi: 3.1.0
info:
  title: API status
  version: 2.0.0
  description: The two calls that need no token.
servers:
  - url: https://{{apiHost}}
security:
  - bearerAuth: []

paths:
  /health:
    get:
      operationId: getHealth
      tags: [Status]
      summary: Check that the API is up
      description: Returns the status of the service. This call needs no token.
      security: []
      responses:
        '200':
          description: The status of the service.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
        '500':
          $ref: ./components/responses.yaml#/InternalServerError

  /user/api/status:
    get:
      operationId: getApiStatus
      tags: [Status]
      summary: Get the API status
      description: Returns the three rate-limit headers. This call needs no token. See [Rate
        limiting](/getting-started/rate-limiting).
      security: []
      responses:
        '200':
          description: The API status, with the rate limit in its headers.
          headers:
            X-Rate-Limit-Limit:
              $ref: ./components/headers.yaml#/X-Rate-Limit-Limit
            X-Rate-Limit-Remaining:
              $ref: ./components/headers.yaml#/X-Rate-Limit-Remaining
            X-Rate-Limit-Retry-After:
              $ref: ./components/headers.yaml#/X-Rate-Limit-Retry-After
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ApiStatus'
        '500':
          $ref: ./components/responses.yaml#/InternalServerError

components:
  securitySchemes:
    bearerAuth:
      $ref: ./components/security.yaml#/bearerAuth
  schemas:
    Health:
      type: object
      description: The status of the service.
      x-dataset: false
      properties:
        status:
          type: string
          description: The status, such as `available`.
          example: available

    ApiStatus:
      type: object
      description: The fields of this body are not specified. Read the rate limit from the response headers.
      x-dataset: false
      additionalProperties: true
