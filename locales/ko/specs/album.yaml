info > title:
  source: Albums and releases
  translation: 앨범 및 릴리스

info > description:
  source: Albums with their cover art, reviews, audio descriptions and credits; and releases with their tracks.
  translation: 앨범과 그 커버 아트, 리뷰, 오디오 특성, 크레딧, 그리고 릴리스와 그 트랙.

GET /api/album > summary:
  source: Search albums
  translation: 앨범 검색

GET /api/album > description:
  source: Finds albums. You can narrow the search by release date and by artist.
  translation: 앨범을 검색합니다. 발매일과 아티스트로 검색 범위를 좁힐 수 있습니다.

GET /api/album > parameters > artist > description:
  source: Artist of the album.
  translation: 앨범의 아티스트.

GET /api/album > responses > 200 > description:
  source: The albums that match.
  translation: 조건에 맞는 앨범.

GET /api/album/{id} > summary:
  source: Get an album
  translation: 앨범 조회

GET /api/album/{id} > description:
  source: Returns one album, with its genre and artists.
  translation: 앨범 하나를 장르, 아티스트와 함께 반환합니다.

GET /api/album/{id} > responses > 200 > description:
  source: The album.
  translation: 앨범.

GET /api/album/{id}/coverart > summary:
  source: Get an album's cover art
  translation: 앨범 커버 아트 조회

GET /api/album/{id}/coverart > description:
  source: Returns the cover of an album and its thumbnail, which is 400 pixels wide.
  translation: 앨범 커버와 너비 400픽셀의 썸네일을 반환합니다.

GET /api/album/{id}/coverart > responses > 200 > description:
  source: The cover art.
  translation: 커버 아트.

GET /api/album/{id}/audiodescriptions > summary:
  source: Get an album's audio descriptions
  translation: 앨범 오디오 특성 조회

GET /api/album/{id}/audiodescriptions > description:
  source: Returns nine descriptors of the sound of an album, each between 0 and 1.
  translation: 앨범의 사운드를 나타내는 9가지 지표를 반환합니다. 각 값은 0에서 1 사이입니다.

GET /api/album/{id}/audiodescriptions > responses > 200 > description:
  source: The audio descriptions.
  translation: 오디오 특성.

GET /api/album/{id}/credits > summary:
  source: Get an album's credits
  translation: 앨범 크레딧 조회

GET /api/album/{id}/credits > description:
  source: Returns who did what on an album. See [Credits](/datafeed/appendix/credit).
  translation: 앨범에서 누가 무엇을 맡았는지 반환합니다. [크레딧](/datafeed/appendix/credit)을 참고하세요.

GET /api/album/{id}/credits > responses > 200 > description:
  source: The credits.
  translation: 크레딧.

GET /api/album/{id}/releases > summary:
  source: List an album's releases
  translation: 앨범의 릴리스 목록 조회

GET /api/album/{id}/releases > description:
  source: Returns the releases of an album, each with its barcode and medium.
  translation: 앨범의 릴리스를 각각의 바코드, 매체와 함께 반환합니다.

GET /api/album/{id}/releases > responses > 200 > description:
  source: A page of releases.
  translation: 릴리스 목록의 한 페이지.

GET /api/album/{id}/releases > responses > 200 > content > application/json > schema > properties > results > description:
  source: The releases.
  translation: 릴리스 목록.

GET /api/album/{id}/reviews > summary:
  source: List an album's reviews
  translation: 앨범 리뷰 목록 조회

GET /api/album/{id}/reviews > description:
  source: Returns the reviews of an album, each with its language and source.
  translation: 앨범의 리뷰를 각각의 언어, 출처와 함께 반환합니다.

GET /api/album/{id}/reviews > responses > 200 > description:
  source: A page of reviews.
  translation: 리뷰 목록의 한 페이지.

GET /api/album/{id}/reviews > responses > 200 > content > application/json > schema > properties > results > description:
  source: The reviews.
  translation: 리뷰 목록.

GET /api/release > summary:
  source: Search releases
  translation: 릴리스 검색

GET /api/release > description:
  source: Finds releases by text, barcode or release date, or by their id on another platform.
  translation: 텍스트, 바코드, 발매일 또는 다른 플랫폼의 ID로 릴리스를 검색합니다.

GET /api/release > parameters > barcode > description:
  source: EAN or UPC barcode.
  translation: EAN 또는 UPC 바코드.

GET /api/release > responses > 200 > description:
  source: The releases that match.
  translation: 조건에 맞는 릴리스.

GET /api/release/toc > summary:
  source: Search releases by table of contents
  translation: 디스크 목차로 릴리스 검색

GET /api/release/toc > description:
  source: Finds releases from the table of contents (TOC) of a disc.
  translation: 디스크 목차(TOC)로 릴리스를 검색합니다.

GET /api/release/toc > parameters > toc > description:
  source: "Numbers separated by spaces or plus signs: the first track (1), the last track, the sector offset of the lead-out, then the sector offset of each track."
  translation: 공백 또는 더하기 기호로 구분한 숫자. 첫 트랙(1), 마지막 트랙, 리드아웃의 섹터 오프셋, 각 트랙의 섹터 오프셋 순입니다.

GET /api/release/toc > responses > 404 > content > application/json > examples > blankToc > summary:
  source: The table of contents is blank.
  translation: 디스크 목차가 비어 있습니다.

GET /api/release/{id} > summary:
  source: Get a release
  translation: 릴리스 조회

GET /api/release/{id} > description:
  source: Returns one release, with its album and artists.
  translation: 릴리스 하나를 앨범, 아티스트와 함께 반환합니다.

GET /api/release/{id} > responses > 200 > description:
  source: The release.
  translation: 릴리스.

GET /api/release/{id}/tracks > summary:
  source: List a release's tracks
  translation: 릴리스의 트랙 목록 조회

GET /api/release/{id}/tracks > description:
  source: Returns the tracks of a release, each with its position and its recording.
  translation: 릴리스의 트랙을 각각의 수록 위치, 레코딩과 함께 반환합니다.

GET /api/release/{id}/tracks > responses > 200 > description:
  source: A page of tracks.
  translation: 트랙 목록의 한 페이지.

GET /api/release/{id}/tracks > responses > 200 > content > application/json > schema > properties > results > description:
  source: The tracks.
  translation: 트랙 목록.

parameters > releaseId > description:
  source: Id of the release.
  translation: 릴리스 ID.

parameters > release_date > description:
  source: Release date, as `YYYY-MM-DD`.
  translation: 발매일(`YYYY-MM-DD`).

parameters > musicbrainz_id > description:
  source: Id on MusicBrainz.
  translation: MusicBrainz ID.

parameters > spotify_id > description:
  source: Id on Spotify.
  translation: Spotify ID.

parameters > deezer_id > description:
  source: Id on Deezer.
  translation: Deezer ID.

parameters > napster_id > description:
  source: Id on Napster.
  translation: Napster ID.

parameters > qobuz_id > description:
  source: Id on Qobuz.
  translation: Qobuz ID.

parameters > apple_id > description:
  source: "Id on Apple."
  translation: "Apple 플랫폼에서의 식별자."

parameters > sevendigital_id > description:
  source: Id on 7digital.
  translation: 7digital ID.

parameters > discogs_id > description:
  source: Id on Discogs.
  translation: Discogs ID.

schemas > Album > description:
  source: An album, as the API returns it.
  translation: API가 반환하는 형태의 앨범.

schemas > Album > properties > genre > description:
  source: Genre of the album.
  translation: 앨범의 장르.

schemas > Album > properties > artists > description:
  source: Artists of the album.
  translation: 앨범의 아티스트 목록.

schemas > AlbumFeed > description:
  source: An album, as the data feed delivers it.
  translation: 데이터 피드로 전달되는 형태의 앨범.

schemas > AlbumFeed > properties > reviews > description:
  source: Reviews of the album.
  translation: 앨범의 리뷰 목록.

schemas > AlbumFeed > properties > releases > description:
  source: Releases of the album.
  translation: 앨범의 릴리스 목록.

schemas > AlbumCore > properties > subtitle > description:
  source: Subtitle of the album.
  translation: 앨범 부제.

schemas > AlbumCore > properties > rating > description:
  source: Rating of the album.
  translation: 앨범 평점.

schemas > AlbumCore > properties > externals > description:
  source: Ids of the album on other platforms.
  translation: 다른 플랫폼에서 쓰이는 앨범 ID.

schemas > AlbumCore > properties > externals > properties > musicbrainz > description:
  source: Ids on MusicBrainz.
  translation: MusicBrainz ID 목록.

schemas > AlbumCore > properties > externals > properties > discogs > description:
  source: Ids on Discogs.
  translation: Discogs ID 목록.

schemas > AlbumArtist > properties > link > description:
  source: How the artist is linked to the album.
  translation: 아티스트와 앨범의 관계.

schemas > AlbumSummary > description:
  source: An album in a list.
  translation: 목록에 포함된 앨범.

schemas > CoverArt > description:
  source: The cover of an album.
  translation: 앨범 커버.

schemas > CoverArt > properties > source > description:
  source: Where the image comes from.
  translation: 이미지 출처.

schemas > CoverArt > properties > path_400 > description:
  source: Path of the thumbnail, which is 400 pixels wide.
  translation: 너비 400픽셀인 썸네일의 경로.

schemas > CoverArt > properties > copyright > description:
  source: Copyright of the image.
  translation: 이미지 저작권.

schemas > Review > description:
  source: A review of an album, in one language.
  translation: 한 가지 언어로 작성된 앨범 리뷰.

schemas > Review > properties > lang > description:
  source: Language of the text.
  translation: 글의 언어.

schemas > Review > properties > source > description:
  source: Publisher of the text.
  translation: 글의 발행처.

schemas > Review > properties > content > description:
  source: Text of the review.
  translation: 리뷰 본문.

schemas > Review > properties > copyright_notice > description:
  source: Copyright notice of the text.
  translation: 글의 저작권 고지.

schemas > Review > properties > author > description:
  source: Author of the text.
  translation: 글의 작성자.

schemas > Review > properties > copyright > description:
  source: Copyright of the text.
  translation: 글의 저작권.

schemas > AlbumAudioDescriptions > description:
  source: The sound of an album.
  translation: 앨범의 사운드 특성.

schemas > AlbumCredits > description:
  source: The credits of an album, as the API returns them.
  translation: API가 반환하는 형태의 앨범 크레딧.

schemas > AlbumCredits > properties > data > description:
  source: Credits, grouped by family.
  translation: 분류별로 묶은 크레딧.

schemas > AlbumCreditsFeed > description:
  source: The credits of an album, with ids in place of artist names.
  translation: 아티스트 이름 대신 ID를 담은 앨범 크레딧.

schemas > Release > description:
  source: One edition of an album, as the API returns it.
  translation: API가 반환하는 형태의 릴리스(앨범의 한 판본).

schemas > Release > properties > album > description:
  source: Album that this is a release of.
  translation: 이 릴리스가 속한 앨범.

schemas > Release > properties > artists > description:
  source: Artists of the release.
  translation: 릴리스의 아티스트 목록.

schemas > ReleaseFeed > description:
  source: One edition of an album, as the data feed delivers it.
  translation: 데이터 피드로 전달되는 형태의 릴리스(앨범의 한 판본).

schemas > ReleaseFeed > properties > explicit > description:
  source: Explicit-content flags.
  translation: 노골적 표현 포함 여부를 나타내는 플래그.

schemas > ReleaseCore > properties > release_date > description:
  source: Date of this release, as `YYYY-MM-DD`, with `00` for an unknown day or month.
  translation: 이 릴리스의 발매일(`YYYY-MM-DD`). 알 수 없는 월 또는 일은 `00`으로 표기합니다.

schemas > ReleaseCore > properties > support > description:
  source: Medium of the release.
  translation: 릴리스의 매체.

schemas > ReleaseCore > properties > externals > description:
  source: Ids of the release on other platforms.
  translation: 다른 플랫폼에서 쓰이는 릴리스 ID.

schemas > ReleaseCore > properties > externals > properties > spotify > description:
  source: Ids on Spotify.
  translation: Spotify ID 목록.

schemas > ReleaseCore > properties > externals > properties > deezer > description:
  source: Ids on Deezer.
  translation: Deezer ID 목록.

schemas > ReleaseCore > properties > externals > properties > napster > description:
  source: Ids on Napster.
  translation: Napster ID 목록.

schemas > ReleaseCore > properties > externals > properties > qobuz > description:
  source: Ids on Qobuz.
  translation: Qobuz ID 목록.

schemas > ReleaseCore > properties > externals > properties > apple > description:
  source: "Ids on Apple."
  translation: "Apple 플랫폼에서의 식별자 목록."

schemas > ReleaseCore > properties > externals > properties > sevendigital > description:
  source: Ids on 7digital.
  translation: 7digital ID 목록.

schemas > ReleaseCore > properties > externals > properties > linemusic > description:
  source: Ids on LINE MUSIC.
  translation: LINE MUSIC ID 목록.

schemas > ReleaseTrack > description:
  source: The place of a recording on a release.
  translation: 릴리스에서 레코딩이 수록된 위치.

schemas > ReleaseTrack > properties > id > description:
  source: Id of the track.
  translation: 트랙 ID.

schemas > ReleaseTrack > properties > disc_number > description:
  source: Number of the disc.
  translation: 디스크 번호.

schemas > ReleaseTrack > properties > track_number > description:
  source: Position on the disc.
  translation: 디스크 내 수록 위치.

schemas > ReleaseTrack > properties > recording > description:
  source: The recording on this track.
  translation: 이 트랙에 수록된 레코딩.

schemas > DeletedAlbum > description:
  source: An album that is no longer in the catalogue.
  translation: 카탈로그에서 삭제된 앨범.

schemas > DeletedAlbum > properties > id > description:
  source: Id of the deleted album.
  translation: 삭제된 앨범의 ID.

schemas > AudioProfile > properties > danceability > description:
  source: How suited the music is to dancing.
  translation: 음악이 춤추기에 적합한 정도.

schemas > AudioProfile > properties > dissonance > description:
  source: How dissonant the music is.
  translation: 음악의 불협화 정도.

schemas > AudioProfile > properties > electric_acoustic > description:
  source: Position between electric and acoustic.
  translation: 일렉트릭과 어쿠스틱 중 어느 쪽에 가까운지 나타내는 값.

schemas > AudioProfile > properties > melodicity > description:
  source: How melodic the music is.
  translation: 음악이 선율적인 정도.

schemas > AudioProfile > properties > music_speech > description:
  source: Position between music and speech.
  translation: 음악과 말소리 중 어느 쪽에 가까운지 나타내는 값.

schemas > AudioProfile > properties > studio_live > description:
  source: Position between a studio and a live sound.
  translation: 스튜디오 사운드와 라이브 사운드 중 어느 쪽에 가까운지 나타내는 값.

schemas > AudioProfile > properties > vocal_instrumental > description:
  source: Position between vocal and instrumental.
  translation: 보컬곡과 연주곡 중 어느 쪽에 가까운지 나타내는 값.

schemas > CreditTree > items > properties > parent_credit_name > description:
  source: Name of the family of credits.
  translation: 크레딧 분류 이름.

schemas > CreditTree > items > properties > parent_credit > description:
  source: Credits in this family.
  translation: 이 분류에 속한 크레딧 목록.

schemas > CreditTree > items > properties > parent_credit > items > properties > credit_child_name > description:
  source: Name of the credit.
  translation: 크레딧 이름.

schemas > CreditTree > items > properties > parent_credit > items > properties > credit_child > description:
  source: Artists who have this credit.
  translation: 이 크레딧에 이름을 올린 아티스트 목록.

schemas > Explicit > properties > label > description:
  source: Whether the label marks it as explicit.
  translation: 레이블이 노골적 표현이 있다고 표시했는지 여부.

schemas > Explicit > properties > lyric > description:
  source: Whether the lyrics are explicit.
  translation: 가사에 노골적 표현이 있는지 여부.

tags > Album > x-displayName:
  source: Album
  translation: 앨범

tags > Release > x-displayName:
  source: Release
  translation: 릴리스
