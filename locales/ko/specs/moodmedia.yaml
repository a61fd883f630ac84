info > title:
  source: Moodmedia
  translation: Moodmedia

info > description:
  source: "The calls of the Mood Media background-music integration: search for a seed, get recommended tracks, and build a playlist from a streaming playlist. Every call needs a [bearer token](/getting-started/authorization)."
  translation: Mood Media 배경 음악 연동용 호출입니다. 시드를 검색하고, 추천 트랙을 조회하고, 스트리밍 플레이리스트를 바탕으로 플레이리스트를 생성합니다. 모든 호출에 [Bearer 토큰](/getting-started/authorization)이 필요합니다.

info > contact > name:
  source: Technical support
  translation: 기술 지원

tags > Moodmedia > description:
  source: Seed search, recommended tracks and playlists for background music.
  translation: 배경 음악을 위한 시드 검색, 추천 트랙, 플레이리스트.

GET /moodmedia/search > summary:
  source: Search for a seed
  translation: 시드 검색

GET /moodmedia/search > description:
  source: Finds possible matches for an artist, a title or both, with their {{product}} and Mood Media ids. Use these ids to ask for recommended tracks.
  translation: 아티스트, 제목 또는 둘 다로 일치 후보를 검색하여 {{product}} ID 및 Mood Media ID와 함께 반환합니다. 이 ID로 추천 트랙을 요청하세요.

GET /moodmedia/search > parameters > artist > description:
  source: Name of the artist.
  translation: 아티스트 이름.

GET /moodmedia/search > parameters > title > description:
  source: Title of the track.
  translation: 트랙 제목.

GET /moodmedia/search > parameters > results_nb > description:
  source: Number of matches to return.
  translation: 반환할 일치 후보 수.

GET /moodmedia/search > parameters > min_match > description:
  source: Lowest fuzzy proximity that a match may have.
  translation: 일치 후보로 인정할 최소 퍼지 유사도.

GET /moodmedia/search > responses > 200 > description:
  source: The possible matches.
  translation: 일치 후보.

GET /moodmedia/search > responses > 404 > content > application/json > examples > noArtistOrTitle > summary:
  source: Neither an artist nor a title is given.
  translation: 아티스트와 제목이 모두 지정되지 않았습니다.

GET /moodmedia/recommendation > summary:
  source: Get recommended tracks
  translation: 추천 트랙 조회

GET /moodmedia/recommendation > description:
  source: Returns tracks that are close to the tracks and artists that you give.
  translation: 지정한 트랙 및 아티스트와 유사한 트랙을 반환합니다.

GET /moodmedia/recommendation > parameters > mm_track_ids > description:
  source: "Mood Media ids of the tracks to start from: one number, or several separated by commas."
  translation: 기준으로 삼을 트랙의 Mood Media ID. 숫자 하나를 지정하거나 여러 개를 쉼표로 구분해 지정합니다.

GET /moodmedia/recommendation > parameters > filter_no > description:
  source: Filters, separated by commas, such as a seasonal filter.
  translation: "쉼표로 구분한 필터(예: 시즌 필터)."

GET /moodmedia/recommendation > responses > 200 > description:
  source: The recommended tracks.
  translation: 추천 트랙.

GET /moodmedia/recommendation > responses > 404 > content > application/json > examples > noSeed > summary:
  source: No track id or artist id is given.
  translation: 트랙 ID와 아티스트 ID가 모두 지정되지 않았습니다.

GET /moodmedia/playlist > summary:
  source: Build a playlist
  translation: 플레이리스트 생성

GET /moodmedia/playlist > description:
  source: Builds a playlist of catalogue tracks from the URL of a streaming playlist.
  translation: 스트리밍 플레이리스트의 URL을 바탕으로 카탈로그 트랙으로 구성된 플레이리스트를 생성합니다.

GET /moodmedia/playlist > parameters > playlist_url > description:
  source: URL of the Spotify playlist.
  translation: Spotify 플레이리스트의 URL.

GET /moodmedia/playlist > responses > 200 > description:
  source: The playlist.
  translation: 플레이리스트.

GET /moodmedia/playlist > responses > 404 > content > application/json > examples > noPlaylistUrl > summary:
  source: The playlist URL is missing.
  translation: 플레이리스트 URL이 없습니다.

parameters > catalog > description:
  source: Catalogue to take the tracks from.
  translation: 트랙을 가져올 카탈로그.

parameters > ms_track_ids > description:
  source: "{{product}} ids of the tracks to start from: one number, or several separated by commas."
  translation: 기준으로 삼을 트랙의 {{product}} ID. 숫자 하나를 지정하거나 여러 개를 쉼표로 구분해 지정합니다.

parameters > ms_artist_ids > description:
  source: "{{product}} ids of the artists to start from: one number, or several separated by commas."
  translation: 기준으로 삼을 아티스트의 {{product}} ID. 숫자 하나를 지정하거나 여러 개를 쉼표로 구분해 지정합니다.

parameters > results_nb > description:
  source: Number of tracks to return.
  translation: 반환할 트랙 수.

parameters > min_accuracy > description:
  source: Lowest accuracy that a result may have.
  translation: 결과에 포함할 최소 정확도.

schemas > SeedMatches > description:
  source: A list of possible matches, each with its {{product}} and Mood Media ids. The layout of this body is not specified.
  translation: 일치 후보 목록. 각 후보에는 {{product}} ID와 Mood Media ID가 있습니다. 이 본문의 구조는 명세에 정의되어 있지 않습니다.

schemas > RecommendedTracks > description:
  source: The recommended tracks. The layout of this body is not specified.
  translation: 추천 트랙. 이 본문의 구조는 명세에 정의되어 있지 않습니다.

schemas > Playlist > description:
  source: A playlist of catalogue tracks. The layout of this body is not specified.
  translation: 카탈로그 트랙으로 구성된 플레이리스트. 이 본문의 구조는 명세에 정의되어 있지 않습니다.
