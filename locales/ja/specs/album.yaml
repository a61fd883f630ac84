info > title:
  source: Albums and releases
  translation: アルバムとリリース

info > description:
  source: Albums with their cover art, reviews, audio descriptions and credits; and releases with their tracks.
  translation: アルバム（カバーアート、レビュー、音響特徴量、クレジットを含む）と、リリース（トラックを含む）。

GET /api/album > summary:
  source: Search albums
  translation: アルバムを検索する

GET /api/album > description:
  source: Finds albums. You can narrow the search by release date and by artist.
  translation: アルバムを検索します。リリース日やアーティストで絞り込めます。

GET /api/album > parameters > artist > description:
  source: Artist of the album.
  translation: アルバムのアーティスト。

GET /api/album > responses > 200 > description:
  source: The albums that match.
  translation: 条件に一致するアルバム。

GET /api/album/{id} > summary:
  source: Get an album
  translation: アルバムを取得する

GET /api/album/{id} > description:
  source: Returns one album, with its genre and artists.
  translation: 1 件のアルバムを、ジャンルやアーティストとともに返します。

GET /api/album/{id} > responses > 200 > description:
  source: The album.
  translation: アルバム。

GET /api/album/{id}/coverart > summary:
  source: Get an album's cover art
  translation: アルバムのカバーアートを取得する

GET /api/album/{id}/coverart > description:
  source: Returns the cover of an album and its thumbnail, which is 400 pixels wide.
  translation: アルバムのカバーアートと、幅 400 ピクセルのサムネイルを返します。

GET /api/album/{id}/coverart > responses > 200 > description:
  source: The cover art.
  translation: カバーアート。

GET /api/album/{id}/audiodescriptions > summary:
  source: Get an album's audio descriptions
  translation: アルバムの音響特徴量を取得する

GET /api/album/{id}/audiodescriptions > description:
  source: Returns nine descriptors of the sound of an album, each between 0 and 1.
  translation: アルバムのサウンドを表す 9 つの特徴量を返します。値はいずれも 0〜1 です。

GET /api/album/{id}/audiodescriptions > responses > 200 > description:
  source: The audio descriptions.
  translation: 音響特徴量。

GET /api/album/{id}/credits > summary:
  source: Get an album's credits
  translation: アルバムのクレジットを取得する

GET /api/album/{id}/credits > description:
  source: Returns who did what on an album. See [Credits](/datafeed/appendix/credit).
  translation: アルバムで誰が何を担当したかを返します。[クレジット](/datafeed/appendix/credit)を参照してください。

GET /api/album/{id}/credits > responses > 200 > description:
  source: The credits.
  translation: クレジット。

GET /api/album/{id}/releases > summary:
  source: List an album's releases
  translation: アルバムのリリース一覧を取得する

GET /api/album/{id}/releases > description:
  source: Returns the releases of an album, each with its barcode and medium.
  translation: アルバムのリリースを、それぞれのバーコードや媒体とともに返します。

GET /api/album/{id}/releases > responses > 200 > description:
  source: A page of releases.
  translation: 1 ページ分のリリース。

GET /api/album/{id}/releases > responses > 200 > content > application/json > schema > properties > results > description:
  source: The releases.
  translation: リリースの一覧。

GET /api/album/{id}/reviews > summary:
  source: List an album's reviews
  translation: アルバムのレビュー一覧を取得する

GET /api/album/{id}/reviews > description:
  source: Returns the reviews of an album, each with its language and source.
  translation: アルバムのレビューを、それぞれの言語や提供元とともに返します。

GET /api/album/{id}/reviews > responses > 200 > description:
  source: A page of reviews.
  translation: 1 ページ分のレビュー。

GET /api/album/{id}/reviews > responses > 200 > content > application/json > schema > properties > results > description:
  source: The reviews.
  translation: レビューの一覧。

GET /api/release > summary:
  source: Search releases
  translation: リリースを検索する

GET /api/release > description:
  source: Finds releases by text, barcode or release date, or by their id on another platform.
  translation: テキスト、バーコード、リリース日、または他のプラットフォームでの ID からリリースを検索します。

GET /api/release > parameters > barcode > description:
  source: EAN or UPC barcode.
  translation: EAN または UPC のバーコード。

GET /api/release > responses > 200 > description:
  source: The releases that match.
  translation: 条件に一致するリリース。

GET /api/release/toc > summary:
  source: Search releases by table of contents
  translation: 目次情報（TOC）でリリースを検索する

GET /api/release/toc > description:
  source: Finds releases from the table of contents (TOC) of a disc.
  translation: ディスクの目次情報（TOC）からリリースを検索します。

GET /api/release/toc > parameters > toc > description:
  source: "Numbers separated by spaces or plus signs: the first track (1), the last track, the sector offset of the lead-out, then the sector offset of each track."
  translation: スペースまたはプラス記号で区切った数値。最初のトラック番号（1）、最後のトラック番号、リードアウトのセクターオフセット、各トラックのセクターオフセットの順に指定します。

GET /api/release/toc > responses > 404 > content > application/json > examples > blankToc > summary:
  source: The table of contents is blank.
  translation: 目次情報が空です。

GET /api/release/{id} > summary:
  source: Get a release
  translation: リリースを取得する

GET /api/release/{id} > description:
  source: Returns one release, with its album and artists.
  translation: 1 件のリリースを、アルバムやアーティストとともに返します。

GET /api/release/{id} > responses > 200 > description:
  source: The release.
  translation: リリース。

GET /api/release/{id}/tracks > summary:
  source: List a release's tracks
  translation: リリースのトラック一覧を取得する

GET /api/release/{id}/tracks > description:
  source: Returns the tracks of a release, each with its position and its recording.
  translation: リリースのトラックを、それぞれの収録位置やレコーディングとともに返します。

GET /api/release/{id}/tracks > responses > 200 > description:
  source: A page of tracks.
  translation: 1 ページ分のトラック。

GET /api/release/{id}/tracks > responses > 200 > content > application/json > schema > properties > results > description:
  source: The tracks.
  translation: トラックの一覧。

parameters > releaseId > description:
  source: Id of the release.
  translation: リリースの ID。

parameters > release_date > description:
  source: Release date, as `YYYY-MM-DD`.
  translation: リリース日（`YYYY-MM-DD` 形式）。

parameters > musicbrainz_id > description:
  source: Id on MusicBrainz.
  translation: MusicBrainz での ID。

parameters > spotify_id > description:
  source: Id on Spotify.
  translation: Spotify での ID。

parameters > deezer_id > description:
  source: Id on Deezer.
  translation: Deezer での ID。

parameters > napster_id > description:
  source: Id on Napster.
  translation: Napster での ID。

parameters > qobuz_id > description:
  source: Id on Qobuz.
  translation: Qobuz での ID。

parameters > apple_id > description:
  source: Id on Apple.
  translation: Apple での ID。

parameters > sevendigital_id > description:
  source: Id on 7digital.
  translation: 7digital での ID。

parameters > discogs_id > description:
  source: Id on Discogs.
  translation: Discogs での ID。

schemas > Album > description:
  source: An album, as the API returns it.
  translation: API が返す形式のアルバム。

schemas > Album > properties > genre > description:
  source: Genre of the album.
  translation: アルバムのジャンル。

schemas > Album > properties > artists > description:
  source: Artists of the album.
  translation: アルバムのアーティスト。

schemas > AlbumFeed > description:
  source: An album, as the data feed delivers it.
  translation: データフィードで配信される形式のアルバム。

schemas > AlbumFeed > properties > reviews > description:
  source: Reviews of the album.
  translation: アルバムのレビュー。

schemas > AlbumFeed > properties > releases > description:
  source: Releases of the album.
  translation: アルバムのリリース。

schemas > AlbumCore > properties > subtitle > description:
  source: Subtitle of the album.
  translation: アルバムのサブタイトル。

schemas > AlbumCore > properties > rating > description:
  source: Rating of the album.
  translation: アルバムの評価。

schemas > AlbumCore > properties > externals > description:
  source: Ids of the album on other platforms.
  translation: 他のプラットフォームでのアルバムの ID。

schemas > AlbumCore > properties > externals > properties > musicbrainz > description:
  source: Ids on MusicBrainz.
  translation: MusicBrainz での ID の一覧。

schemas > AlbumCore > properties > externals > properties > discogs > description:
  source: Ids on Discogs.
  translation: Discogs での ID の一覧。

schemas > AlbumArtist > properties > link > description:
  source: How the artist is linked to the album.
  translation: アーティストとアルバムの関係。

schemas > AlbumSummary > description:
  source: An album in a list.
  translation: 一覧に含まれるアルバム。

schemas > CoverArt > description:
  source: The cover of an album.
  translation: アルバムのカバーアート。

schemas > CoverArt > properties > source > description:
  source: Where the image comes from.
  translation: 画像の提供元。

schemas > CoverArt > properties > path_400 > description:
  source: Path of the thumbnail, which is 400 pixels wide.
  translation: サムネイル（幅 400 ピクセル）のパス。

schemas > CoverArt > properties > copyright > description:
  source: Copyright of the image.
  translation: 画像の著作権。

schemas > Review > description:
  source: A review of an album, in one language.
  translation: 1 つの言語で書かれたアルバムのレビュー。

schemas > Review > properties > lang > description:
  source: Language of the text.
  translation: 本文の言語。

schemas > Review > properties > source > description:
  source: Publisher of the text.
  translation: 本文の提供元。

schemas > Review > properties > content > description:
  source: Text of the review.
  translation: レビューの本文。

schemas > Review > properties > copyright_notice > description:
  source: Copyright notice of the text.
  translation: 本文の著作権表示。

schemas > Review > properties > author > description:
  source: Author of the text.
  translation: 本文の著者。

schemas > Review > properties > copyright > description:
  source: Copyright of the text.
  translation: 本文の著作権。

schemas > AlbumAudioDescriptions > description:
  source: The sound of an album.
  translation: アルバムのサウンドの特徴。

schemas > AlbumCredits > description:
  source: The credits of an album, as the API returns them.
  translation: API が返す形式のアルバムのクレジット。

schemas > AlbumCredits > properties > data > description:
  source: Credits, grouped by family.
  translation: カテゴリー別にまとめたクレジット。

schemas > AlbumCreditsFeed > description:
  source: The credits of an album, with ids in place of artist names.
  translation: アーティスト名の代わりに ID を持つ、アルバムのクレジット。

schemas > Release > description:
  source: One edition of an album, as the API returns it.
  translation: API が返す形式のリリース（アルバムの 1 つの版）。

schemas > Release > properties > album > description:
  source: Album that this is a release of.
  translation: このリリースが属するアルバム。

schemas > Release > properties > artists > description:
  source: Artists of the release.
  translation: リリースのアーティスト。

schemas > ReleaseFeed > description:
  source: One edition of an album, as the data feed delivers it.
  translation: データフィードで配信される形式のリリース（アルバムの 1 つの版）。

schemas > ReleaseFeed > properties > explicit > description:
  source: Explicit-content flags.
  translation: 露骨な表現（Explicit）の有無を示すフラグ。

schemas > ReleaseCore > properties > release_date > description:
  source: Date of this release, as `YYYY-MM-DD`, with `00` for an unknown day or month.
  translation: この版のリリース日（`YYYY-MM-DD` 形式）。不明な月や日は `00` になります。

schemas > ReleaseCore > properties > support > description:
  source: Medium of the release.
  translation: リリースの媒体。

schemas > ReleaseCore > properties > externals > description:
  source: Ids of the release on other platforms.
  translation: 他のプラットフォームでのリリースの ID。

schemas > ReleaseCore > properties > externals > properties > spotify > description:
  source: Ids on Spotify.
  translation: Spotify での ID の一覧。

schemas > ReleaseCore > properties > externals > properties > deezer > description:
  source: Ids on Deezer.
  translation: Deezer での ID の一覧。

schemas > ReleaseCore > properties > externals > properties > napster > description:
  source: Ids on Napster.
  translation: Napster での ID の一覧。

schemas > ReleaseCore > properties > externals > properties > qobuz > description:
  source: Ids on Qobuz.
  translation: Qobuz での ID の一覧。

schemas > ReleaseCore > properties > externals > properties > apple > description:
  source: Ids on Apple.
  translation: Apple での ID の一覧。

schemas > ReleaseCore > properties > externals > properties > sevendigital > description:
  source: Ids on 7digital.
  translation: 7digital での ID の一覧。

schemas > ReleaseCore > properties > externals > properties > linemusic > description:
  source: Ids on LINE MUSIC.
  translation: LINE MUSIC での ID の一覧。

schemas > ReleaseTrack > description:
  source: The place of a recording on a release.
  translation: リリースにおけるレコーディングの収録位置。

schemas > ReleaseTrack > properties > id > description:
  source: Id of the track.
  translation: トラックの ID。

schemas > ReleaseTrack > properties > disc_number > description:
  source: Number of the disc.
  translation: ディスク番号。

schemas > ReleaseTrack > properties > track_number > description:
  source: Position on the disc.
  translation: ディスク内の曲順。

schemas > ReleaseTrack > properties > recording > description:
  source: The recording on this track.
  translation: このトラックに収録されているレコーディング。

schemas > DeletedAlbum > description:
  source: An album that is no longer in the catalogue.
  translation: カタログから削除されたアルバム。

schemas > DeletedAlbum > properties > id > description:
  source: Id of the deleted album.
  translation: 削除されたアルバムの ID。

schemas > AudioProfile > properties > danceability > description:
  source: How suited the music is to dancing.
  translation: ダンスに適している度合い。

schemas > AudioProfile > properties > dissonance > description:
  source: How dissonant the music is.
  translation: 不協和の度合い。

schemas > AudioProfile > properties > electric_acoustic > description:
  source: Position between electric and acoustic.
  translation: エレクトリックとアコースティックのどちらに近いか。

schemas > AudioProfile > properties > melodicity > description:
  source: How melodic the music is.
  translation: 旋律性の度合い。

schemas > AudioProfile > properties > music_speech > description:
  source: Position between music and speech.
  translation: 音楽と話し声のどちらに近いか。

schemas > AudioProfile > properties > studio_live > description:
  source: Position between a studio and a live sound.
  translation: スタジオとライブのどちらのサウンドに近いか。

schemas > AudioProfile > properties > vocal_instrumental > description:
  source: Position between vocal and instrumental.
  translation: ボーカルとインストゥルメンタルのどちらに近いか。

schemas > CreditTree > items > properties > parent_credit_name > description:
  source: Name of the family of credits.
  translation: クレジットのカテゴリー名。

schemas > CreditTree > items > properties > parent_credit > description:
  source: Credits in this family.
  translation: このカテゴリーに属するクレジット。

schemas > CreditTree > items > properties > parent_credit > items > properties > credit_child_name > description:
  source: Name of the credit.
  translation: クレジットの名前。

schemas > CreditTree > items > properties > parent_credit > items > properties > credit_child > description:
  source: Artists who have this credit.
  translation: このクレジットに記載されているアーティスト。

schemas > Explicit > properties > label > description:
  source: Whether the label marks it as explicit.
  translation: レーベルが露骨な表現を含むと指定しているかどうか。

schemas > Explicit > properties > lyric > description:
  source: Whether the lyrics are explicit.
  translation: 歌詞に露骨な表現が含まれるかどうか。

tags > Album > x-displayName:
  source: Album
  translation: アルバム

tags > Release > x-displayName:
  source: Release
  translation: リリース
