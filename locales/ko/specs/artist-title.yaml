info > title:
  source: Artist and title search
  translation: 아티스트 및 제목 검색

info > description:
  source: The search for a recording by the name of its artist and its title.
  translation: 아티스트 이름과 제목으로 레코딩을 찾는 검색.

GET /api/artist-title > summary:
  source: Search by artist and title
  translation: 아티스트와 제목으로 검색

GET /api/artist-title > description:
  source: Finds recordings from the name of an artist and a title. Each hit includes its artists and albums.
  translation: 아티스트 이름과 제목으로 레코딩을 검색합니다. 각 검색 결과에는 아티스트와 앨범이 포함됩니다.

GET /api/artist-title > responses > 200 > description:
  source: The recordings that match.
  translation: 조건에 맞는 레코딩.

GET /api/artist-title > responses > 404 > content > application/json > examples > blankName > summary:
  source: The name is blank.
  translation: 이름이 비어 있습니다.

schemas > ArtistTitle > description:
  source: A recording found by artist and title.
  translation: 아티스트와 제목으로 찾은 레코딩.

schemas > ArtistTitle > properties > language > description:
  source: Language of the recording.
  translation: 레코딩의 언어.

schemas > ArtistTitle > properties > translated > description:
  source: The title in other languages.
  translation: 다른 언어로 된 제목.

schemas > ArtistTitle > properties > duration > description:
  source: Duration, as `HH:MM:SS`.
  translation: 재생 시간(`HH:MM:SS`).

schemas > ArtistTitle > properties > isrc > description:
  source: International Standard Recording Code (ISRC).
  translation: 국제 표준 녹음 코드(ISRC).

schemas > ArtistTitle > properties > hit > description:
  source: Whether the recording is a hit.
  translation: 레코딩이 히트곡인지 여부.

schemas > ArtistTitle > properties > editors_pick > description:
  source: Whether the recording is an editors' pick.
  translation: 레코딩이 에디터 추천곡인지 여부.

schemas > ArtistTitle > properties > artists > items > properties > real_firstname_lastname > description:
  source: Real first and last name.
  translation: 본명(이름과 성).

schemas > ArtistTitle > properties > artists > items > properties > aliases > description:
  source: Other names of the artist.
  translation: 아티스트의 다른 이름 목록.

schemas > ArtistTitle > properties > artists > items > properties > picture > description:
  source: Picture of the artist.
  translation: 아티스트 사진.

schemas > ArtistTitle > properties > artists > items > properties > genres > description:
  source: Genres of the artist.
  translation: 아티스트의 장르 목록.

schemas > ArtistTitle > properties > artists > items > properties > genres > items > properties > link > description:
  source: How the genre applies to the artist.
  translation: 장르와 아티스트의 관계.

schemas > ArtistTitle > properties > albums > description:
  source: Albums that hold the recording.
  translation: 레코딩이 수록된 앨범 목록.

schemas > ArtistTitle > properties > albums > items > properties > label > description:
  source: Record label.
  translation: 음반 레이블.

schemas > ArtistTitle > properties > albums > items > properties > distributor > description:
  source: Distributor.
  translation: 유통사.

schemas > ArtistTitle > properties > albums > items > properties > type > description:
  source: Kind of album.
  translation: 앨범 유형.

schemas > ArtistTitle > properties > albums > items > properties > format > description:
  source: Format of the album.
  translation: 앨범 형식.

schemas > ArtistTitle > properties > albums > items > properties > cover_art > description:
  source: Cover of the album.
  translation: 앨범 커버.

schemas > ArtistTitle > properties > albums > items > properties > cover_art_400 > description:
  source: Thumbnail of the cover, 400 pixels wide.
  translation: 너비 400픽셀의 커버 썸네일.

schemas > ArtistTitle > properties > albums > items > properties > genres > description:
  source: Genres of the album.
  translation: 앨범의 장르 목록.

schemas > TranslatedTitle > properties > title > description:
  source: Title in that language.
  translation: 해당 언어로 된 제목.

schemas > TranslatedTitle > properties > subtitle > description:
  source: Subtitle in that language.
  translation: 해당 언어로 된 부제.

schemas > Alias > properties > alias > description:
  source: The other name.
  translation: 다른 이름.

schemas > Alias > properties > link > description:
  source: Kind of name.
  translation: 이름의 종류.

tags > Artist title > x-displayName:
  source: Artist title
  translation: 아티스트 및 제목
