info > title:
  source: Charts
  translation: 차트

info > description:
  source: The charts in which recordings are ranked.
  translation: 레코딩의 순위를 매기는 차트.

GET /api/charts > summary:
  source: List charts
  translation: 차트 목록 조회

GET /api/charts > description:
  source: Returns the charts in which recordings are ranked, each with its source and area.
  translation: 레코딩의 순위를 매기는 차트를 각각의 출처, 지역과 함께 반환합니다.

GET /api/charts > responses > 200 > description:
  source: A page of charts.
  translation: 차트 목록의 한 페이지.

GET /api/charts > responses > 200 > content > application/json > schema > properties > results > description:
  source: The charts.
  translation: 차트 목록.

schemas > Charts > description:
  source: A chart.
  translation: 차트.

schemas > Charts > properties > id > description:
  source: Id of the chart.
  translation: 차트 ID.

schemas > Charts > properties > name > description:
  source: Name of the chart.
  translation: 차트 이름.

schemas > Charts > properties > area > description:
  source: Area that the chart covers.
  translation: 차트의 집계 대상 지역.

schemas > Charts > properties > source > description:
  source: Publisher of the chart.
  translation: 차트 발행처.

schemas > Charts > properties > official > description:
  source: Whether the chart is official.
  translation: 공식 차트인지 여부.

schemas > Charts > properties > country_code > description:
  source: Code of the country.
  translation: 국가 코드.

schemas > ChartsFeed > description:
  source: "A chart in the data feed. Its form is not specified, so these are the fields of the API. The feed has two variants: Charts-Billboard and Charts-Others."
  translation: "데이터 피드의 차트. 형식이 명세에 정의되어 있지 않아 API의 필드를 표시합니다. 피드에는 Charts-Billboard와 Charts-Others의 두 가지 변형이 있습니다."

schemas > ListPage > description:
  source: One page of a list.
  translation: 목록의 한 페이지.

schemas > ListPage > properties > offset > description:
  source: Number of results skipped before this page.
  translation: 이 페이지 앞에서 건너뛴 결과 수.

schemas > ListPage > properties > limit > description:
  source: Largest number of results in this page.
  translation: 이 페이지에 담기는 최대 결과 수.

schemas > ListPage > properties > total > description:
  source: Number of results in the whole list.
  translation: 목록 전체의 결과 수.

schemas > AuthenticationError > description:
  source: The body of a 401, which has no `errors` list.
  translation: 401 응답의 본문. `errors` 목록이 없습니다.

schemas > AuthenticationError > properties > message > description:
  source: What is wrong.
  translation: 오류 내용.

schemas > Errors > description:
  source: The reasons for which a request was refused.
  translation: 요청이 거부된 이유.

schemas > Errors > properties > errors > description:
  source: One item for each fault.
  translation: 오류 목록. 문제마다 항목이 하나씩 담깁니다.

schemas > Errors > properties > errors > items > properties > type > description:
  source: The parameter or field at fault, or the kind of error.
  translation: 문제가 있는 매개변수나 필드, 또는 오류의 종류.

parameters > offset > description:
  source: Number of results to skip.
  translation: 건너뛸 결과 수.

parameters > limit > description:
  source: Largest number of results to return.
  translation: 반환할 최대 결과 수.

responses > Unauthorized > description:
  source: The request has no bearer token.
  translation: 요청에 Bearer 토큰이 없습니다.

responses > InvalidOffset > description:
  source: A parameter is not valid.
  translation: 매개변수가 올바르지 않습니다.

responses > TooManyRequests > description:
  source: The rate limit is used up. See [Rate limiting](/getting-started/rate-limiting).
  translation: 요청 한도를 모두 사용했습니다. [요청 한도](/getting-started/rate-limiting)를 참고하세요.

examples > negativeOffset > summary:
  source: The offset is negative.
  translation: 오프셋이 음수입니다.

examples > tooManyRequests > summary:
  source: The rate limit is used up.
  translation: 요청 한도를 모두 사용했습니다.
