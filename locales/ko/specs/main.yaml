info > title:
  source: "{{product}} API"
  translation: "{{product}} API"

info > description:
  source: |-
    Search and look up artists, albums, releases, recordings, lyrics, works and shows, with their pictures, credits, audio descriptions, charts and popularity. Responses are JSON.

    - Every call needs a [bearer token](/getting-started/authorization), except the two status calls.
    - Lists are paged with `offset` and `limit`, and searches with `page`. See [Getting started](/getting-started/).
    - A parameter that is not valid is answered with **404**, as an unknown id is. The error's `type` tells them apart.
    - The badge on a field names its [dataset](/datafeed/dataset).

    The same catalogue is delivered in bulk as a [data feed](/datafeed/delivery). The examples describe fictional artists.
  translation: |-
    아티스트, 앨범, 릴리스, 레코딩, 가사, 저작물, 쇼와 그에 딸린 사진, 크레딧, 오디오 특성, 차트, 인기도를 검색하고 조회합니다. 응답은 JSON 형식입니다.

    - 두 가지 상태 호출을 제외한 모든 호출에 [Bearer 토큰](/getting-started/authorization)이 필요합니다.
    - 목록은 `offset`과 `limit`으로, 검색은 `page`로 페이지를 나눕니다. [시작하기](/getting-started/)를 참고하세요.
    - 매개변수가 올바르지 않으면 존재하지 않는 ID와 마찬가지로 **404** 응답이 반환됩니다. 두 경우는 오류의 `type`으로 구분합니다.
    - 필드의 배지는 그 필드가 속한 [데이터셋](/datafeed/dataset)을 나타냅니다.

    같은 카탈로그를 [데이터 피드](/datafeed/delivery)로 일괄 전달받을 수도 있습니다. 예시에 나오는 아티스트는 가상의 아티스트입니다.

tags > Artist > description:
  source: People and bands, with their biographies, pictures, albums and popularity.
  translation: 개인 및 밴드와 그 약력, 사진, 앨범, 인기도.

tags > Album > description:
  source: Albums, with their cover art, releases, reviews, audio descriptions and credits.
  translation: 앨범과 그 커버 아트, 릴리스, 리뷰, 오디오 특성, 크레딧.

tags > Release > description:
  source: The editions of an album, each with its barcode, medium and tracks.
  translation: 앨범의 판본과 각 판본의 바코드, 매체, 트랙.

tags > Recording > description:
  source: Recordings, with their audio descriptions, popularity, credits and chart history.
  translation: 레코딩과 그 오디오 특성, 인기도, 크레딧, 차트 이력.

tags > Artist title > description:
  source: Find a recording when you know its artist and its title.
  translation: 아티스트와 제목을 알고 있을 때 레코딩을 찾습니다.

tags > Show > description:
  source: Shows and their pictures.
  translation: 쇼와 쇼 사진.

tags > Popularity > description:
  source: Rankings of artists and recordings, with scores from 0 to 100.
  translation: 아티스트와 레코딩의 순위. 점수는 0에서 100 사이입니다.

tags > Picture > description:
  source: Follow changes to pictures, and report their displays.
  translation: 사진의 변경 사항을 추적하고 노출을 보고합니다.

tags > Show type > description:
  source: The types of show.
  translation: 쇼의 유형.

x-tagGroups > Catalogue > name:
  source: Catalogue
  translation: 카탈로그

x-tagGroups > Services > name:
  source: Services
  translation: 서비스

x-tagGroups > Repositories > name:
  source: Repositories
  translation: 참조 데이터

x-tagGroups > Monitoring > name:
  source: Monitoring
  translation: 모니터링
