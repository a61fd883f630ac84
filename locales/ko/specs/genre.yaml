info > title:
  source: Genres
  translation: 장르

info > description:
  source: The tree of genres, and the top artists of each.
  translation: 장르 트리와 장르별 상위 아티스트.

GET /api/genre > summary:
  source: List genres
  translation: 장르 목록 조회

GET /api/genre > description:
  source: Returns the genres, or only the children of one genre.
  translation: 전체 장르 또는 특정 장르의 하위 장르만 반환합니다.

GET /api/genre > parameters > id_parent > description:
  source: Return only the children of this genre.
  translation: 이 장르의 하위 장르만 반환합니다.

GET /api/genre > responses > 200 > description:
  source: A page of genres.
  translation: 장르 목록의 한 페이지.

GET /api/genre > responses > 200 > content > application/json > schema > properties > results > description:
  source: The genres.
  translation: 장르 목록.

GET /api/genre/{id} > summary:
  source: Get a genre
  translation: 장르 조회

GET /api/genre/{id} > description:
  source: Returns one genre, with its parent and its name in other languages.
  translation: 장르 하나를 상위 장르, 다른 언어로 된 이름과 함께 반환합니다.

GET /api/genre/{id} > responses > 200 > description:
  source: The genre.
  translation: 장르.

GET /api/genre/{id}/artists > summary:
  source: List a genre's top artists
  translation: 장르별 상위 아티스트 목록 조회

GET /api/genre/{id}/artists > description:
  source: Returns the top artists of a genre, by popularity.
  translation: 장르에서 인기도가 가장 높은 아티스트들을 반환합니다.

GET /api/genre/{id}/artists > responses > 200 > description:
  source: A page of artists.
  translation: 아티스트 목록의 한 페이지.

GET /api/genre/{id}/artists > responses > 200 > content > application/json > schema > properties > results > description:
  source: The artists.
  translation: 아티스트 목록.

schemas > Genre > description:
  source: A genre, as the API returns it.
  translation: API가 반환하는 형태의 장르.

schemas > Genre > properties > parent_genre > description:
  source: The parent genre.
  translation: 상위 장르.

schemas > GenreFeed > description:
  source: A genre, as the data feed delivers it.
  translation: 데이터 피드로 전달되는 형태의 장르.

schemas > GenreFeed > properties > id_parent > description:
  source: Id of the parent genre.
  translation: 상위 장르의 ID.

schemas > GenreArtist > description:
  source: One of the top artists of a genre.
  translation: 장르의 상위 아티스트 중 하나.

schemas > GenreArtist > properties > complementary > description:
  source: Complementary information about the artist.
  translation: 아티스트에 대한 보충 정보.

schemas > GenreArtist > properties > type > description:
  source: Whether the artist is a person or a band.
  translation: 아티스트가 개인인지 밴드인지 나타내는 값.

schemas > GenreArtist > properties > country_code > description:
  source: ISO 3166-1 alpha-2 code of the artist's country.
  translation: 아티스트 국가의 ISO 3166-1 alpha-2 코드.

schemas > GenreArtist > properties > country_name > description:
  source: Name of the artist's country.
  translation: 아티스트의 국가 이름.

schemas > GenreArtist > properties > role > description:
  source: Role of the artist.
  translation: 아티스트의 역할.

schemas > GenreArtistFeed > description:
  source: An artist's rank in a genre, as the data feed delivers it.
  translation: 데이터 피드로 전달되는 형태의 장르 내 아티스트 순위.

schemas > GenreArtistFeed > properties > rank > description:
  source: Rank of the artist in the genre.
  translation: 장르 내 아티스트 순위.

responses > InvalidOffsetOrNotFound > description:
  source: A parameter is not valid, or no record has this id.
  translation: 매개변수가 올바르지 않거나 이 ID에 해당하는 레코드가 없습니다.

tags > Genre > x-displayName:
  source: Genre
  translation: 장르
