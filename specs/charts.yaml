openapi: 3.1.0
info:
  title: Charts
  version: 2.0.0
  description: The charts in which recordings are ranked.
servers:
  - url: https://{{apiHost}}
security:
  - bearerAuth: []

paths:
  /api/charts:
    get:
      operationId: listCharts
      tags: [Charts]
      summary: List charts
      description: Returns the charts in which recordings are ranked, each with its source and area.
      parameters:
        - $ref: ./components/parameters.yaml#/offset
        - $ref: ./components/parameters.yaml#/limit
      responses:
        '200':
          description: A page of charts.
          content:
            application/json:
              schema:
                allOf:
                  - $ref: ./components/paging.yaml#/ListPage
                x-dataset: false
                properties:
                  results:
                    type: array
                    description: The charts.
                    items:
                      $ref: '#/components/schemas/Charts'
        '401':
          $ref: ./components/responses.yaml#/Unauthorized
        '404':
          $ref: ./components/responses.yaml#/InvalidOffset
        '429':
          $ref: ./components/responses.yaml#/TooManyRequests
        '500':
          $ref: ./components/responses.yaml#/InternalServerError

components:
  securitySchemes:
    bearerAuth:
      $ref: ./components/security.yaml#/bearerAuth
  schemas:
    Charts:
      type: object
      description: A chart.
      x-dataset: Chart
      required: [id, name, area, source, official, country_code]
      properties:
        id:
          type: integer
          description: Id of the chart.
          example: 31
        name:
          type: string
          description: Name of the chart.
          example: Example Singles Top 100
        area:
          type: string
          description: Area that the chart covers.
          example: United Kingdom
        source:
          type: string
          description: Publisher of the chart.
          example: Example Chart Company
        official:
          type: boolean
          description: Whether the chart is official.
          example: true
        country_code:
          $ref: ./components/fields.yaml#/CountryCode
          description: Code of the country.
          example: GB

    ChartsFeed:
      description: 'A chart in the data feed. Its form is not specified, so these are the fields of the API. The feed has two variants: Charts-Billboard and Charts-Others.'
      x-dataset: Chart
      x-feed-of: Charts
      allOf:
        - $ref: '#/components/schemas/Charts'
