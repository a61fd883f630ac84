openapi: 3.1.0
info:
  title: Countries
  version: 2.0.0
  description: Countries and their codes.
servers:
  - url: https://{{apiHost}}
security:
  - bearerAuth: []

paths:
  /api/country:
    get:
      operationId: listCountries
      tags: [Country]
      summary: List countries
      description: Returns the countries with their codes.
      parameters:
        - $ref: ./components/parameters.yaml#/offset
        - $ref: ./components/parameters.yaml#/limit
      responses:
        '200':
          description: A page of countries.
          content:
            application/json:
              schema:
                allOf:
                  - $ref: ./components/paging.yaml#/ListPage
                x-dataset: false
                properties:
                  results:
                    type: array
                    description: The countries.
                    items:
                      $ref: '#/components/schemas/Country'
        '401':
          $ref: ./components/responses.yaml#/Unauthorized
        '404':
          $ref: ./components/responses.yaml#/InvalidOffset
        '429':
          $ref: ./components/responses.yaml#/TooManyRequests
        '500':
          $ref: ./components/responses.yaml#/InternalServerError

  /api/country/{id}:
    get:
      operationId: getCountry
      tags: [Country]
      summary: Get a country
      description: Returns one country, with its name in other languages.
      parameters:
        - name: id
          in: path
          required: true
          description: Id of the country.
          schema:
            $ref: ./components/fields.yaml#/PathId
          example: 77
          x-not-found: [999999]
      responses:
        '200':
          description: The country.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Country'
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
    Country:
      type: object
      description: A country.
      x-dataset: Basic
      required: [id, name]
      properties:
        id:
          type: integer
          description: Id of the country.
          example: 77
        name:
          type: string
          description: Name of the country.
          example: United Kingdom
        code:
          $ref: ./components/fields.yaml#/CountryCode
          description: Code of the country.
          example: GB
        translated:
          type: array
          description: The name in other languages.
          example:
            - lang: JA
              name: イギリス
          items:
            $ref: ./components/fields.yaml#/TranslatedName

    CountryFeed:
      description: A country in the data feed. Its form is not specified, so these are the fields of the API.
      x-dataset: Basic
      x-feed-of: Country
      allOf:
        - $ref: '#/components/schemas/Country'
