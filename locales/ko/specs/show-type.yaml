info > title:
  source: Shows and show types
  translation: 쇼 및 쇼 유형

info > description:
  source: Shows with their pictures, and the types of show.
  translation: 쇼와 쇼 사진, 쇼 유형.

GET /api/show > summary:
  source: Search shows
  translation: 쇼 검색

GET /api/show > description:
  source: Finds shows. You can narrow the search by type and by artist.
  translation: 쇼를 검색합니다. 유형과 아티스트로 검색 범위를 좁힐 수 있습니다.

GET /api/show > parameters > type > description:
  source: Type of the show.
  translation: 쇼의 유형.

GET /api/show > parameters > artist > description:
  source: Artist of the show.
  translation: 쇼의 아티스트.

GET /api/show > responses > 200 > description:
  source: The shows that match.
  translation: 조건에 맞는 쇼.

GET /api/show/{id} > summary:
  source: Get a show
  translation: 쇼 조회

GET /api/show/{id} > description:
  source: Returns one show, with its type, album and artists.
  translation: 쇼 하나를 유형, 앨범, 아티스트와 함께 반환합니다.

GET /api/show/{id} > responses > 200 > description:
  source: The show.
  translation: 쇼.

GET /api/show/{id}/pictures > summary:
  source: List a show's pictures
  translation: 쇼 사진 목록 조회

GET /api/show/{id}/pictures > description:
  source: Returns the pictures of a show, in the `1:1` format unless you ask for another.
  translation: 쇼의 사진을 반환합니다. 다른 형식을 요청하지 않으면 `1:1` 형식으로 반환합니다.

GET /api/show/{id}/pictures > responses > 200 > description:
  source: A page of pictures.
  translation: 사진 목록의 한 페이지.

GET /api/show/{id}/pictures > responses > 200 > content > application/json > schema > properties > results > description:
  source: The pictures.
  translation: 사진 목록.

GET /api/show-type > summary:
  source: List show types
  translation: 쇼 유형 목록 조회

GET /api/show-type > description:
  source: Returns the types of show.
  translation: 쇼 유형을 반환합니다.

GET /api/show-type > responses > 200 > description:
  source: A page of show types.
  translation: 쇼 유형 목록의 한 페이지.

GET /api/show-type > responses > 200 > content > application/json > schema > properties > results > description:
  source: The show types.
  translation: 쇼 유형 목록.

GET /api/show-type/{id} > summary:
  source: Get a show type
  translation: 쇼 유형 조회

GET /api/show-type/{id} > description:
  source: Returns one show type, with its name in other languages.
  translation: 쇼 유형 하나를 다른 언어로 된 이름과 함께 반환합니다.

GET /api/show-type/{id} > parameters > id > description:
  source: Id of the show type.
  translation: 쇼 유형 ID.

GET /api/show-type/{id} > responses > 200 > description:
  source: The show type.
  translation: 쇼 유형.

parameters > showId > description:
  source: Id of the show.
  translation: 쇼 ID.

parameters > format > description:
  source: Picture formats to return, separated by commas. `all` returns every format.
  translation: 반환할 사진 형식(쉼표로 구분). `all`을 지정하면 모든 형식을 반환합니다.

schemas > Show > description:
  source: A show, as the API returns it.
  translation: API가 반환하는 형태의 쇼.

schemas > Show > properties > type > properties > name > description:
  source: Name of the show type.
  translation: 쇼 유형 이름.

schemas > Show > properties > album > description:
  source: Album of the show.
  translation: 쇼의 앨범.

schemas > Show > properties > artists > description:
  source: Artists of the show.
  translation: 쇼의 아티스트 목록.

schemas > ShowFeed > description:
  source: A show, with ids in place of the names of related records.
  translation: 관련 레코드의 이름 대신 ID를 담은 쇼.

schemas > ShowCore > properties > name > description:
  source: Name of the show.
  translation: 쇼 이름.

schemas > ShowCore > properties > subtitle > description:
  source: Subtitle of the show.
  translation: 쇼 부제.

schemas > ShowCore > properties > year > description:
  source: Year of the show.
  translation: 쇼의 연도.

schemas > ShowCore > properties > country > description:
  source: Country of the show.
  translation: 쇼의 국가.

schemas > ShowCore > properties > area > description:
  source: Area of the show.
  translation: 쇼의 지역.

schemas > ShowCore > properties > description > description:
  source: Description of the show.
  translation: 쇼 설명.

schemas > ShowPicture > description:
  source: A picture of a show, in one format.
  translation: 특정 형식의 쇼 사진.

schemas > ShowType > description:
  source: A type of show.
  translation: 쇼 유형.

schemas > ShowTypeFeed > description:
  source: "A type of show in the data feed. Its form is not specified, so these are the fields of the API."
  translation: "데이터 피드의 쇼 유형. 형식이 명세에 정의되어 있지 않아 API의 필드를 표시합니다."

schemas > Picture > description:
  source: A picture in one format. The pair of `id_picture` and `format` is unique.
  translation: 특정 형식의 사진. `id_picture`와 `format`의 조합은 고유합니다.

schemas > Picture > properties > id_picture > description:
  source: Id of the picture, shared by all its formats.
  translation: 사진 ID. 같은 사진의 모든 형식에서 동일합니다.

schemas > Picture > properties > id_picture_version > description:
  source: Id of this version of the picture.
  translation: 이 사진 버전의 ID.

schemas > Picture > properties > name > description:
  source: Path of the image file.
  translation: 이미지 파일 경로.

schemas > Picture > properties > source > description:
  source: Where the picture comes from.
  translation: 사진 출처.

schemas > Picture > properties > format > description:
  source: Aspect ratio.
  translation: 가로세로 비율.

schemas > Picture > properties > width > description:
  source: Width in pixels.
  translation: 너비(픽셀).

schemas > Picture > properties > height > description:
  source: Height in pixels.
  translation: 높이(픽셀).

schemas > Picture > properties > mimetype > description:
  source: Media type of the file.
  translation: 파일의 미디어 타입.

schemas > Picture > properties > copyright > description:
  source: Copyright of the picture.
  translation: 사진 저작권.

schemas > Picture > properties > tags > description:
  source: Tags that describe the picture.
  translation: 사진을 설명하는 태그 목록.

schemas > Picture > properties > metas > description:
  source: Metadata from the picture's source.
  translation: 사진 출처에서 제공한 메타데이터.

schemas > Picture > properties > metas > properties > id > description:
  source: Id of the picture at its source.
  translation: 출처에서 쓰이는 사진 ID.

schemas > Picture > properties > metas > properties > quality_rank > description:
  source: Quality rank given by the source.
  translation: 출처에서 매긴 품질 등급.

schemas > Picture > properties > metas > properties > title > description:
  source: Title of the picture.
  translation: 사진 제목.

schemas > Picture > properties > metas > properties > date_created > description:
  source: "Date on which the picture was taken, as `YYYY-MM-DD`, with `00` for an unknown day or month."
  translation: "사진을 촬영한 날짜(`YYYY-MM-DD`). 알 수 없는 월 또는 일은 `00`으로 표기합니다."

schemas > Picture > properties > metas > properties > date_submitted > description:
  source: "Date on which the picture was submitted to the source, as `YYYY-MM-DD`, with `00` for an unknown day or month."
  translation: "사진이 제공처에 제출된 날짜(`YYYY-MM-DD`). 알 수 없는 월 또는 일은 `00`으로 표기합니다."

schemas > Picture > properties > metas > properties > orientation > description:
  source: Orientation of the original.
  translation: 원본의 방향.

schemas > Picture > properties > metas > properties > collection_name > description:
  source: Collection that holds the picture.
  translation: 사진이 속한 컬렉션.

schemas > Picture > properties > metas > properties > copyright > description:
  source: Copyright given by the source.
  translation: 출처에서 제공한 저작권 정보.

schemas > Picture > properties > metas > properties > credit_line > description:
  source: Credit line of the picture.
  translation: 사진의 크레딧 문구.

schemas > Picture > properties > metas > properties > license_model > description:
  source: Licence model of the picture.
  translation: 사진의 라이선스 모델.

schemas > Picture > properties > metas > properties > artist > description:
  source: Artist named by the source.
  translation: 출처에서 명시한 아티스트.

schemas > Picture > properties > metas > properties > editorial_segments > description:
  source: Editorial segments of the picture.
  translation: 사진의 에디토리얼 분야 목록.

schemas > Picture > properties > metas > properties > product_types > description:
  source: Product types of the picture at its source.
  translation: 출처에서 쓰이는 사진의 상품 유형 목록.

schemas > Picture > properties > metas > properties > people > description:
  source: People in the picture.
  translation: 사진 속 인물 목록.

schemas > Picture > properties > metas > properties > editorial_source > description:
  source: Editorial source of the picture.
  translation: 사진의 에디토리얼 출처.

schemas > Picture > properties > metas > properties > editorial_source > properties > id > description:
  source: Id of the editorial source.
  translation: 에디토리얼 출처 ID.

schemas > Picture > properties > metas > properties > editorial_source > properties > name > description:
  source: Name of the editorial source.
  translation: 에디토리얼 출처 이름.

schemas > Picture > properties > metas > properties > max_dimensions > description:
  source: Largest size of the original.
  translation: 원본의 최대 크기.

schemas > Picture > properties > metas > properties > allowed_use > description:
  source: Terms on which the picture may be used.
  translation: 사진 사용 조건.

schemas > Picture > properties > metas > properties > allowed_use > properties > how_can_i_use_it > description:
  source: Permitted uses.
  translation: 허용되는 용도.

schemas > Picture > properties > metas > properties > allowed_use > properties > release_info > description:
  source: Model and property releases.
  translation: 초상권 및 재산권 사용 동의 정보.

schemas > Picture > properties > metas > properties > allowed_use > properties > usage_restrictions > description:
  source: Restrictions on use.
  translation: 사용 제한 사항.

tags > Show > x-displayName:
  source: Show
  translation: 쇼

tags > Show type > x-displayName:
  source: Show type
  translation: 쇼 유형
