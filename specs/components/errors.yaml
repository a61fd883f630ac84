# Error bodies and their named examples. `x-fault` tells the sandbox which fault an example answers.

Errors:
  type: object
  description: The reasons for which a request was refused.
  x-dataset: false
  properties:
    errors:
      type: array
      description: One item for each fault.
      items:
        type: object
        properties:
          type:
            type: string
            description: The parameter or field at fault, or the kind of error.
          message:
            type: string
            description: What is wrong.

AuthenticationError:
  type: object
  description: The body of a 401, which has no `errors` list.
  x-dataset: false
  properties:
    message:
      type: string
      description: What is wrong.

UnspecifiedError:
  type: object
  description: The fields of this body are not specified.
  x-dataset: false
  additionalProperties: true

missingToken:
  summary: The request has no bearer token.
  x-fault:
    kind: unauthenticated
  value:
    message: the operation requires an authentication token

negativeOffset:
  summary: The offset is negative.
  x-fault:
    kind: invalid-parameter
    name: offset
  value:
    errors:
      - type: offset
        message: value should be positive or zero

notFound:
  summary: No record has this id.
  x-fault:
    kind: not-found
  value:
    errors:
      - type: invalid_request
        message: document not found

blankQuery:
  summary: The query is blank.
  x-fault:
    kind: missing-parameter
  value:
    errors:
      - type: query
        message: value should not be blank

tooManyRequests:
  summary: The rate limit is used up.
  x-fault:
    kind: rate-limited
  value:
    errors:
      - type: API Error
        message: Too many requests
