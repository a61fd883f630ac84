info > title:
  source: Artist and title search
  translation: アーティストとタイトルによる検索

info > description:
  source: The search for a recording by the name of its artist and its title.
  translation: アーティスト名とタイトルによるレコーディングの検索。

GET /api/artist-title > summary:
  source: Search by artist and title
  translation: アーティストとタイトルで検索する

GET /api/artist-title > description:
  source: Finds recordings from the name of an artist and a title. Each hit includes its artists and albums.
  translation: アーティスト名とタイトルからレコーディングを検索します。各検索結果には、アーティストとアルバムが含まれます。

GET /api/artist-title > responses > 200 > description:
  source: The recordings that match.
  translation: 条件に一致するレコーディング。

GET /api/artist-title > responses > 404 > content > application/json > examples > blankName > summary:
  source: The name is blank.
  translation: 名前が空です。

schemas > ArtistTitle > description:
  source: A recording found by artist and title.
  translation: アーティストとタイトルによる検索で見つかったレコーディング。

schemas > ArtistTitle > properties > language > description:
  source: Language of the recording.
  translation: レコーディングの言語。

schemas > ArtistTitle > properties > translated > description:
  source: The title in other languages.
  translation: 他の言語でのタイトル。

schemas > ArtistTitle > properties > duration > description:
  source: Duration, as `HH:MM:SS`.
  translation: 再生時間（`HH:MM:SS` 形式）。

schemas > ArtistTitle > properties > isrc > description:
  source: International Standard Recording Code (ISRC).
  translation: 国際標準レコーディングコード（ISRC）。

schemas > ArtistTitle > properties > hit > description:
  source: Whether the recording is a hit.
  translation: ヒット曲かどうか。

schemas > ArtistTitle > properties > editors_pick > description:
  source: Whether the recording is an editors' pick.
  translation: 編集者のおすすめかどうか。

schemas > ArtistTitle > properties > artists > items > properties > real_firstname_lastname > description:
  source: Real first and last name.
  translation: 本名（名と姓）。

schemas > ArtistTitle > properties > artists > items > properties > aliases > description:
  source: Other names of the artist.
  translation: アーティストの別名。

schemas > ArtistTitle > properties > artists > items > properties > picture > description:
  source: Picture of the artist.
  translation: アーティストの画像。

schemas > ArtistTitle > properties > artists > items > properties > genres > description:
  source: Genres of the artist.
  translation: アーティストのジャンル。

schemas > ArtistTitle > properties > artists > items > properties > genres > items > properties > link > description:
  source: How the genre applies to the artist.
  translation: ジャンルとアーティストの関係。

schemas > ArtistTitle > properties > albums > description:
  source: Albums that hold the recording.
  translation: このレコーディングを収録しているアルバム。

schemas > ArtistTitle > properties > albums > items > properties > label > description:
  source: Record label.
  translation: レコードレーベル。

schemas > ArtistTitle > properties > albums > items > properties > distributor > description:
  source: Distributor.
  translation: ディストリビューター。

schemas > ArtistTitle > properties > albums > items > properties > type > description:
  source: Kind of album.
  translation: アルバムの種別。

schemas > ArtistTitle > properties > albums > items > properties > format > description:
  source: Format of the album.
  translation: アルバムのフォーマット。

schemas > ArtistTitle > properties > albums > items > properties > cover_art > description:
  source: Cover of the album.
  translation: アルバムのカバーアート。

schemas > ArtistTitle > properties > albums > items > properties > cover_art_400 > description:
  source: Thumbnail of the cover, 400 pixels wide.
  translation: カバーアートのサムネイル（幅 400 ピクセル）。

schemas > ArtistTitle > properties > albums > items > properties > genres > description:
  source: Genres of the album.
  translation: アルバムのジャンル。

schemas > TranslatedTitle > properties > title > description:
  source: Title in that language.
  translation: その言語でのタイトル。

schemas > TranslatedTitle > properties > subtitle > description:
  source: Subtitle in that language.
  translation: その言語でのサブタイトル。

schemas > Alias > properties > alias > description:
  source: The other name.
  translation: 別名。

schemas > Alias > properties > link > description:
  source: Kind of name.
  translation: 名前の種別。

tags > Artist title > x-displayName:
  source: Artist title
  translation: アーティストとタイトル
