info > title:
  source: Genres
  translation: ジャンル

info > description:
  source: The tree of genres, and the top artists of each.
  translation: ジャンルのツリーと、各ジャンルの上位アーティスト。

GET /api/genre > summary:
  source: List genres
  translation: ジャンル一覧を取得する

GET /api/genre > description:
  source: Returns the genres, or only the children of one genre.
  translation: ジャンルの一覧を返します。特定のジャンルの子ジャンルだけを取得することもできます。

GET /api/genre > parameters > id_parent > description:
  source: Return only the children of this genre.
  translation: 指定したジャンルの子ジャンルだけを返します。

GET /api/genre > responses > 200 > description:
  source: A page of genres.
  translation: 1 ページ分のジャンル。

GET /api/genre > responses > 200 > content > application/json > schema > properties > results > description:
  source: The genres.
  translation: ジャンルの一覧。

GET /api/genre/{id} > summary:
  source: Get a genre
  translation: ジャンルを取得する

GET /api/genre/{id} > description:
  source: Returns one genre, with its parent and its name in other languages.
  translation: 1 件のジャンルを、親ジャンルや他の言語での名前とともに返します。

GET /api/genre/{id} > responses > 200 > description:
  source: The genre.
  translation: ジャンル。

GET /api/genre/{id}/artists > summary:
  source: List a genre's top artists
  translation: ジャンルの上位アーティスト一覧を取得する

GET /api/genre/{id}/artists > description:
  source: Returns the top artists of a genre, by popularity.
  translation: ジャンル内で人気度が上位のアーティストを返します。

GET /api/genre/{id}/artists > responses > 200 > description:
  source: A page of artists.
  translation: 1 ページ分のアーティスト。

GET /api/genre/{id}/artists > responses > 200 > content > application/json > schema > properties > results > description:
  source: The artists.
  translation: アーティストの一覧。

schemas > Genre > description:
  source: A genre, as the API returns it.
  translation: API が返す形式のジャンル。

schemas > Genre > properties > parent_genre > description:
  source: The parent genre.
  translation: 親ジャンル。

schemas > GenreFeed > description:
  source: A genre, as the data feed delivers it.
  translation: データフィードで配信される形式のジャンル。

schemas > GenreFeed > properties > id_parent > description:
  source: Id of the parent genre.
  translation: 親ジャンルの ID。

schemas > GenreArtist > description:
  source: One of the top artists of a genre.
  translation: ジャンル内で上位のアーティスト。

schemas > GenreArtist > properties > complementary > description:
  source: Complementary information about the artist.
  translation: アーティストの補足情報。

schemas > GenreArtist > properties > type > description:
  source: Whether the artist is a person or a band.
  translation: アーティストが個人かバンドか。

schemas > GenreArtist > properties > country_code > description:
  source: ISO 3166-1 alpha-2 code of the artist's country.
  translation: アーティストの国コード（ISO 3166-1 alpha-2）。

schemas > GenreArtist > properties > country_name > description:
  source: Name of the artist's country.
  translation: アーティストの国名。

schemas > GenreArtist > properties > role > description:
  source: Role of the artist.
  translation: アーティストの役割。

schemas > GenreArtistFeed > description:
  source: An artist's rank in a genre, as the data feed delivers it.
  translation: データフィードで配信される形式の、ジャンル内でのアーティストの順位。

schemas > GenreArtistFeed > properties > rank > description:
  source: Rank of the artist in the genre.
  translation: ジャンル内でのアーティストの順位。

responses > InvalidOffsetOrNotFound > description:
  source: A parameter is not valid, or no record has this id.
  translation: パラメーターが無効か、この ID のレコードが存在しません。

tags > Genre > x-displayName:
  source: Genre
  translation: ジャンル
