info > title:
  source: API status
  translation: API 상태

info > description:
  source: The two calls that need no token.
  translation: 토큰이 필요 없는 두 가지 호출.

GET /health > summary:
  source: Check that the API is up
  translation: API 가동 여부 확인

GET /health > description:
  source: Returns the status of the service. This call needs no token.
  translation: 서비스 상태를 반환합니다. 이 호출에는 토큰이 필요 없습니다.

GET /health > responses > 200 > description:
  source: The status of the service.
  translation: 서비스 상태.

GET /user/api/status > summary:
  source: Get the API status
  translation: API 상태 조회

GET /user/api/status > description:
  source: Returns the three rate-limit headers. This call needs no token. See [Rate limiting](/getting-started/rate-limiting).
  translation: 요청 한도 헤더 3개를 반환합니다. 이 호출에는 토큰이 필요 없습니다. [요청 한도](/getting-started/rate-limiting)를 참고하세요.

GET /user/api/status > responses > 200 > description:
  source: The API status, with the rate limit in its headers.
  translation: API 상태. 요청 한도는 헤더에 담깁니다.

securitySchemes > bearerAuth > description:
  source: Send your token in the `Authorization` header, as `Bearer <token>`. See [Authorization](/getting-started/authorization).
  translation: 토큰을 `Authorization` 헤더에 `Bearer <token>` 형식으로 보냅니다. [인증](/getting-started/authorization)을 참고하세요.

schemas > Health > properties > status > description:
  source: The status, such as `available`.
  translation: "상태(예: `available`)."

schemas > ApiStatus > description:
  source: The fields of this body are not specified. Read the rate limit from the response headers.
  translation: 이 본문의 필드는 명세에 정의되어 있지 않습니다. 요청 한도는 응답 헤더에서 확인하세요.

schemas > UnspecifiedError > description:
  source: The fields of this body are not specified.
  translation: 이 본문의 필드는 명세에 정의되어 있지 않습니다.

responses > InternalServerError > description:
  source: Internal Server Error. The body is not specified.
  translation: 내부 서버 오류. 본문은 명세에 정의되어 있지 않습니다.

headers > X-Rate-Limit-Limit > description:
  source: Number of requests allowed in the period.
  translation: 해당 기간에 허용되는 요청 수.

headers > X-Rate-Limit-Remaining > description:
  source: Number of requests left in the period.
  translation: 해당 기간에 남은 요청 수.

headers > X-Rate-Limit-Retry-After > description:
  source: Seconds to wait before trying again.
  translation: 재시도하기 전에 기다려야 하는 시간(초).

tags > Status > x-displayName:
  source: Status
  translation: 상태
