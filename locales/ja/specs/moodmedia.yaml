info > title:
  source: Moodmedia
  translation: Moodmedia

info > description:
  source: "The calls of the Mood Media background-music integration: search for a seed, get recommended tracks, and build a playlist from a streaming playlist. Every call needs a [bearer token](/getting-started/authorization)."
  translation: Mood Media の BGM 連携用の呼び出しです。シードの検索、レコメンドトラックの取得、ストリーミングサービスのプレイリストを基にしたプレイリストの作成ができます。すべての呼び出しに [Bearer トークン](/getting-started/authorization)が必要です。

info > contact > name:
  source: Technical support
  translation: テクニカルサポート

tags > Moodmedia > description:
  source: Seed search, recommended tracks and playlists for background music.
  translation: BGM 向けのシード検索、レコメンドトラック、プレイリスト。

GET /moodmedia/search > summary:
  source: Search for a seed
  translation: シードを検索する

GET /moodmedia/search > description:
  source: Finds possible matches for an artist, a title or both, with their {{product}} and Mood Media ids. Use these ids to ask for recommended tracks.
  translation: アーティスト、タイトル、またはその両方に一致する候補を検索し、{{product}} と Mood Media の ID とともに返します。これらの ID はレコメンドトラックの取得に使います。

GET /moodmedia/search > parameters > artist > description:
  source: Name of the artist.
  translation: アーティストの名前。

GET /moodmedia/search > parameters > title > description:
  source: Title of the track.
  translation: トラックのタイトル。

GET /moodmedia/search > parameters > results_nb > description:
  source: Number of matches to return.
  translation: 取得する候補の数。

GET /moodmedia/search > parameters > min_match > description:
  source: Lowest fuzzy proximity that a match may have.
  translation: 候補に求める、あいまい一致の類似度の下限。

GET /moodmedia/search > responses > 200 > description:
  source: The possible matches.
  translation: 一致する候補。

GET /moodmedia/search > responses > 404 > content > application/json > examples > noArtistOrTitle > summary:
  source: Neither an artist nor a title is given.
  translation: アーティストもタイトルも指定されていません。

GET /moodmedia/recommendation > summary:
  source: Get recommended tracks
  translation: レコメンドトラックを取得する

GET /moodmedia/recommendation > description:
  source: Returns tracks that are close to the tracks and artists that you give.
  translation: 指定したトラックやアーティストに近いトラックを返します。

GET /moodmedia/recommendation > parameters > mm_track_ids > description:
  source: "Mood Media ids of the tracks to start from: one number, or several separated by commas."
  translation: 起点とするトラックの Mood Media ID。数値を 1 つ、またはカンマ区切りで複数指定します。

GET /moodmedia/recommendation > parameters > filter_no > description:
  source: Filters, separated by commas, such as a seasonal filter.
  translation: カンマ区切りのフィルター（季節のフィルターなど）。

GET /moodmedia/recommendation > responses > 200 > description:
  source: The recommended tracks.
  translation: レコメンドトラック。

GET /moodmedia/recommendation > responses > 404 > content > application/json > examples > noSeed > summary:
  source: No track id or artist id is given.
  translation: トラック ID もアーティスト ID も指定されていません。

GET /moodmedia/playlist > summary:
  source: Build a playlist
  translation: プレイリストを作成する

GET /moodmedia/playlist > description:
  source: Builds a playlist of catalogue tracks from the URL of a streaming playlist.
  translation: ストリーミングサービスのプレイリストの URL を基に、カタログ内のトラックでプレイリストを作成します。

GET /moodmedia/playlist > parameters > playlist_url > description:
  source: URL of the Spotify playlist.
  translation: Spotify プレイリストの URL。

GET /moodmedia/playlist > responses > 200 > description:
  source: The playlist.
  translation: プレイリスト。

GET /moodmedia/playlist > responses > 404 > content > application/json > examples > noPlaylistUrl > summary:
  source: The playlist URL is missing.
  translation: プレイリストの URL が指定されていません。

parameters > catalog > description:
  source: Catalogue to take the tracks from.
  translation: トラックの取得元とするカタログ。

parameters > ms_track_ids > description:
  source: "{{product}} ids of the tracks to start from: one number, or several separated by commas."
  translation: 起点とするトラックの {{product}} ID。数値を 1 つ、またはカンマ区切りで複数指定します。

parameters > ms_artist_ids > description:
  source: "{{product}} ids of the artists to start from: one number, or several separated by commas."
  translation: 起点とするアーティストの {{product}} ID。数値を 1 つ、またはカンマ区切りで複数指定します。

parameters > results_nb > description:
  source: Number of tracks to return.
  translation: 取得するトラックの数。

parameters > min_accuracy > description:
  source: Lowest accuracy that a result may have.
  translation: 結果に求める精度の下限。

schemas > SeedMatches > description:
  source: A list of possible matches, each with its {{product}} and Mood Media ids. The layout of this body is not specified.
  translation: 一致する候補の一覧。各候補には {{product}} と Mood Media の ID が含まれます。このボディの構成は規定されていません。

schemas > RecommendedTracks > description:
  source: The recommended tracks. The layout of this body is not specified.
  translation: レコメンドトラック。このボディの構成は規定されていません。

schemas > Playlist > description:
  source: A playlist of catalogue tracks. The layout of this body is not specified.
  translation: カタログ内のトラックからなるプレイリスト。このボディの構成は規定されていません。
