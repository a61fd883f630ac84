info > title:
  source: API status
  translation: API ステータス

info > description:
  source: The two calls that need no token.
  translation: トークンが不要な 2 つの呼び出し。

GET /health > summary:
  source: Check that the API is up
  translation: API の稼働状況を確認する

GET /health > description:
  source: Returns the status of the service. This call needs no token.
  translation: サービスのステータスを返します。この呼び出しにトークンは不要です。

GET /health > responses > 200 > description:
  source: The status of the service.
  translation: サービスのステータス。

GET /user/api/status > summary:
  source: Get the API status
  translation: API ステータスを取得する

GET /user/api/status > description:
  source: Returns the three rate-limit headers. This call needs no token. See [Rate limiting](/getting-started/rate-limiting).
  translation: 3 つのレート制限ヘッダーを返します。この呼び出しにトークンは不要です。[レート制限](/getting-started/rate-limiting)を参照してください。

GET /user/api/status > responses > 200 > description:
  source: The API status, with the rate limit in its headers.
  translation: API ステータス。ヘッダーにレート制限の情報が含まれます。

securitySchemes > bearerAuth > description:
  source: Send your token in the `Authorization` header, as `Bearer <token>`. See [Authorization](/getting-started/authorization).
  translation: トークンは `Bearer <token>` の形式で `Authorization` ヘッダーに指定します。[認証](/getting-started/authorization)を参照してください。

schemas > Health > properties > status > description:
  source: The status, such as `available`.
  translation: ステータス（`available` など）。

schemas > ApiStatus > description:
  source: The fields of this body are not specified. Read the rate limit from the response headers.
  translation: このボディのフィールドは規定されていません。レート制限はレスポンスヘッダーで確認してください。

schemas > UnspecifiedError > description:
  source: The fields of this body are not specified.
  translation: このボディのフィールドは規定されていません。

responses > InternalServerError > description:
  source: Internal Server Error. The body is not specified.
  translation: サーバー内部エラー。ボディは規定されていません。

headers > X-Rate-Limit-Limit > description:
  source: Number of requests allowed in the period.
  translation: 期間内に送信できるリクエスト数の上限。

headers > X-Rate-Limit-Remaining > description:
  source: Number of requests left in the period.
  translation: 期間内に送信できる残りのリクエスト数。

headers > X-Rate-Limit-Retry-After > description:
  source: Seconds to wait before trying again.
  translation: 再試行までに待つ秒数。

tags > Status > x-displayName:
  source: Status
  translation: ステータス
