bearerAuth:
  type: http
  scheme: bearer
  description: Send your token in the `Authorization` header, as `Bearer <token>`. See
    [Authorization](/getting-started/authorization).
