# The rate-limit headers. The figures are an example, not the real threshold.

X-Rate-Limit-Limit:
  description: Number of requests allowed in the period.
  schema:
    type: integer
  example: 200

X-Rate-Limit-Remaining:
  description: Number of requests left in the period.
  schema:
    type: integer
  example: 185

X-Rate-Limit-Retry-After:
  description: Seconds to wait before trying again.
  schema:
    type: integer
