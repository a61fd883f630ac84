# Error responses that several operations share. This API answers a parameter that is not valid with 404.

Unauthorized:
  description: The request has no bearer token.
  content:
    application/json:
      schema:
        $ref: ./errors.yaml#/AuthenticationError
      examples:
        missingToken:
          $ref: ./errors.yaml#/missingToken

NotFound:
  description: No record has this id.
  content:
    application/json:
      schema:
        $ref: ./errors.yaml#/Errors
      examples:
        notFound:
          $ref: ./errors.yaml#/notFound

InvalidOffset:
  description: A parameter is not valid.
  content:
    application/json:
      schema:
        $ref: ./errors.yaml#/Errors
      examples:
        negativeOffset:
          $ref: ./errors.yaml#/negativeOffset

InvalidOffsetOrNotFound:
  description: A parameter is not valid, or no record has this id.
  content:
    application/json:
      schema:
        $ref: ./errors.yaml#/Errors
      examples:
        negativeOffset:
          $ref: ./errors.yaml#/negativeOffset
        notFound:
          $ref: ./errors.yaml#/notFound

BlankQuery:
  description: A parameter is not valid.
  content:
    application/json:
      schema:
        $ref: ./errors.yaml#/Errors
      examples:
        blankQuery:
          $ref: ./errors.yaml#/blankQuery

TooManyRequests:
  description: The rate limit is used up. See [Rate limiting](/getting-started/rate-limiting).
  headers:
    X-Rate-Limit-Limit:
      $ref: ./headers.yaml#/X-Rate-Limit-Limit
    X-Rate-Limit-Remaining:
      description: Number of requests left in the period.
      schema:
        type: integer
      example: 0
    X-Rate-Limit-Retry-After:
      $ref: ./headers.yaml#/X-Rate-Limit-Retry-After
  content:
    application/json:
      schema:
        $ref: ./errors.yaml#/Errors
      examples:
        tooManyRequests:
          $ref: ./errors.yaml#/tooManyRequests

InternalServerError:
  description: Internal Server Error. The body is not specified.
  content:
    application/json:
      schema:
        $ref: ./errors.yaml#/UnspecifiedError
