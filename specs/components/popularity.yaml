# The parts that artist and recording popularity share.

Standing:
  type: object
  x-dataset: Popularity
  properties:
    score:
      $ref: ./fields.yaml#/Score
      description: Popularity score.
      example: 64
    rank:
      type: integer
      description: Rank by popularity.
      example: 1840

ChartStanding:
  x-dataset: Popularity
  allOf:
    - $ref: '#/Standing'
  properties:
    charts_used:
      type: integer
      description: Number of charts used for the score.
      example: 1

YearPopularity:
  x-dataset: Popularity
  allOf:
    - $ref: '#/ChartStanding'
  properties:
    year:
      type: integer
      description: The year.
      example: 2019

MonthPopularity:
  x-dataset: Popularity
  allOf:
    - $ref: '#/ChartStanding'
  properties:
    month:
      $ref: ./fields.yaml#/Month
      description: The month, as `YYYY-MM`.
      example: 2024-06

CountryPopularity:
  x-dataset: Popularity
  allOf:
    - $ref: '#/ChartStanding'
  properties:
    code:
      $ref: ./fields.yaml#/CountryCode
      description: Code of the country.
      example: GB
    name:
      type: string
      description: Name of the country.
      example: United Kingdom

PeriodPeak:
  type: object
  x-dataset: Popularity
  properties:
    best_rank:
      type: integer
      description: Best chart position.
      example: 14
    best_country_code:
      $ref: ./fields.yaml#/CountryCode
      description: Code of the country where the best position was reached.
      example: GB
    best_country_name:
      type: string
      description: Name of that country, or `International` when there are several.
      example: United Kingdom

CountryPeak:
  type: object
  x-dataset: Popularity
  properties:
    best_rank:
      type: integer
      description: Best chart position.
      example: 14
    best_month:
      $ref: ./fields.yaml#/Month
      description: Month of the best position, as `YYYY-MM`.
      example: 2019-04
    weeks_in_charts:
      type: integer
      description: Number of weeks in the charts.
      example: 3

Ranking:
  type: object
  x-dataset: Popularity
  properties:
    month:
      $ref: ./fields.yaml#/Month
      description: Month of the ranking, as `YYYY-MM`.
      example: 2024-06
    year:
      type: integer
      description: Year of the ranking.
      example: 2024
    country_code:
      $ref: ./fields.yaml#/CountryCode
      description: Country of the ranking.
      example: GB
    popularity:
      $ref: ./fields.yaml#/Score
      description: Popularity score.
      example: 64
    rank:
      type: integer
      description: Position in the ranking.
      example: 1
