info > title:
  source: Charts
  translation: チャート

info > description:
  source: The charts in which recordings are ranked.
  translation: レコーディングが順位付けされるチャート。

GET /api/charts > summary:
  source: List charts
  translation: チャート一覧を取得する

GET /api/charts > description:
  source: Returns the charts in which recordings are ranked, each with its source and area.
  translation: レコーディングが順位付けされるチャートを、それぞれの提供元や対象地域とともに返します。

GET /api/charts > responses > 200 > description:
  source: A page of charts.
  translation: 1 ページ分のチャート。

GET /api/charts > responses > 200 > content > application/json > schema > properties > results > description:
  source: The charts.
  translation: チャートの一覧。

schemas > Charts > description:
  source: A chart.
  translation: チャート。

schemas > Charts > properties > id > description:
  source: Id of the chart.
  translation: チャートの ID。

schemas > Charts > properties > name > description:
  source: Name of the chart.
  translation: チャートの名前。

schemas > Charts > properties > area > description:
  source: Area that the chart covers.
  translation: チャートの対象地域。

schemas > Charts > properties > source > description:
  source: Publisher of the chart.
  translation: チャートの提供元。

schemas > Charts > properties > official > description:
  source: Whether the chart is official.
  translation: 公式チャートかどうか。

schemas > Charts > properties > country_code > description:
  source: Code of the country.
  translation: 国コード。

schemas > ChartsFeed > description:
  source: "A chart in the data feed. Its form is not specified, so these are the fields of the API. The feed has two variants: Charts-Billboard and Charts-Others."
  translation: "データフィードのチャート。形式は規定されていないため、API のフィールドを示します。フィードには Charts-Billboard と Charts-Others の 2 種類があります。"

schemas > ListPage > description:
  source: One page of a list.
  translation: 1 ページ分の一覧。

schemas > ListPage > properties > offset > description:
  source: Number of results skipped before this page.
  translation: このページより前にスキップされた件数。

schemas > ListPage > properties > limit > description:
  source: Largest number of results in this page.
  translation: このページに含まれる最大件数。

schemas > ListPage > properties > total > description:
  source: Number of results in the whole list.
  translation: 一覧全体の件数。

schemas > AuthenticationError > description:
  source: The body of a 401, which has no `errors` list.
  translation: 401 のボディ。`errors` リストは含まれません。

schemas > AuthenticationError > properties > message > description:
  source: What is wrong.
  translation: エラーの内容。

schemas > Errors > description:
  source: The reasons for which a request was refused.
  translation: リクエストが拒否された理由。

schemas > Errors > properties > errors > description:
  source: One item for each fault.
  translation: エラーの一覧（問題ごとに 1 件）。

schemas > Errors > properties > errors > items > properties > type > description:
  source: The parameter or field at fault, or the kind of error.
  translation: 誤りのあるパラメーターやフィールド、またはエラーの種別。

parameters > offset > description:
  source: Number of results to skip.
  translation: スキップする件数。

parameters > limit > description:
  source: Largest number of results to return.
  translation: 取得する最大件数。

responses > Unauthorized > description:
  source: The request has no bearer token.
  translation: リクエストに Bearer トークンがありません。

responses > InvalidOffset > description:
  source: A parameter is not valid.
  translation: パラメーターが無効です。

responses > TooManyRequests > description:
  source: The rate limit is used up. See [Rate limiting](/getting-started/rate-limiting).
  translation: レート制限の上限に達しました。[レート制限](/getting-started/rate-limiting)を参照してください。

examples > negativeOffset > summary:
  source: The offset is negative.
  translation: オフセットが負の値です。

examples > tooManyRequests > summary:
  source: The rate limit is used up.
  translation: レート制限の上限に達しました。
