info > title:
  source: Recommendation
  translation: 추천

info > description:
  source: Playlists of recordings that are close to given tracks and artists.
  translation: 지정한 트랙 및 아티스트와 유사한 레코딩으로 구성된 플레이리스트.

GET /api/recommendation > summary:
  source: Get a recommendation playlist
  translation: 추천 플레이리스트 조회

GET /api/recommendation > description:
  source: "Returns recordings that are close to the tracks and artists that you give. Always send `ms_track_ids`, since an artist id is accepted only together with a track id."
  translation: "지정한 트랙 및 아티스트와 가까운 레코딩을 반환합니다. 아티스트 ID는 트랙 ID와 함께 보낼 때만 허용되므로 `ms_track_ids`는 항상 보내야 합니다."

GET /api/recommendation > parameters > audio_bpm > description:
  source: "Level of tempo: 1 is low, 2 is medium and 3 is high."
  translation: "템포 수준(1: 낮음, 2: 보통, 3: 높음)."

GET /api/recommendation > parameters > audio_arousal > description:
  source: "Level of arousal: 1 is low, 2 is medium and 3 is high."
  translation: "각성도 수준(1: 낮음, 2: 보통, 3: 높음)."

GET /api/recommendation > parameters > audio_valence > description:
  source: "Level of valence: 1 is low, 2 is medium and 3 is high."
  translation: "정서가(긍정도) 수준(1: 낮음, 2: 보통, 3: 높음)."

GET /api/recommendation > parameters > audio_intensity > description:
  source: "Level of intensity: 1 is low, 2 is medium and 3 is high."
  translation: "강도 수준(1: 낮음, 2: 보통, 3: 높음)."

GET /api/recommendation > parameters > audio_moods > description:
  source: Moods, separated by commas.
  translation: 쉼표로 구분한 무드.

GET /api/recommendation > parameters > year_range > description:
  source: Range of years to draw from.
  translation: 선곡 대상 연도의 범위.

GET /api/recommendation > parameters > order_by > description:
  source: Order of the results.
  translation: 결과의 정렬 순서.

GET /api/recommendation > responses > 200 > description:
  source: The recommended recordings.
  translation: 추천 레코딩.

GET /api/recommendation > responses > 404 > content > application/json > examples > artistWithoutTrack > summary:
  source: An artist id is given without a track id.
  translation: 트랙 ID 없이 아티스트 ID만 지정되었습니다.

schemas > Recommendation > description:
  source: A playlist of recommended recordings.
  translation: 추천 레코딩으로 구성된 플레이리스트.

schemas > Recommendation > properties > recording > items > properties > match > description:
  source: How close the recording is to the tracks and artists given.
  translation: 레코딩이 지정한 트랙 및 아티스트와 유사한 정도.

schemas > Recommendation > properties > recording > items > properties > title > description:
  source: Title of the recording.
  translation: 레코딩 제목.

schemas > Recommendation > properties > recording > items > properties > subtitle > description:
  source: Subtitle of the recording.
  translation: 레코딩 부제.

schemas > Recommendation > properties > recording > items > properties > genre > description:
  source: Genre of the recording.
  translation: 레코딩의 장르.

schemas > Recommendation > properties > recording > items > properties > popularity > description:
  source: Popularity score.
  translation: 인기도 점수.

schemas > Recommendation > properties > recording > items > properties > artists > description:
  source: Artists of the recording.
  translation: 레코딩의 아티스트 목록.

schemas > Recommendation > properties > recording > items > properties > artists > items > properties > id_artist > description:
  source: Id of the artist.
  translation: 아티스트 ID.

schemas > Recommendation > properties > recording > items > properties > audiodescriptions > description:
  source: Audio descriptions of the recording.
  translation: 레코딩의 오디오 특성.

schemas > Recommendation > properties > recording > items > properties > audiodescriptions > items > properties > bpm > description:
  source: Tempo, in beats per minute.
  translation: 템포(분당 비트 수).

schemas > Recommendation > properties > recording > items > properties > audiodescriptions > items > properties > moods > description:
  source: Moods of the recording.
  translation: 레코딩의 무드 목록.

schemas > Recommendation > properties > recording > items > properties > audiodescriptions > items > properties > arousal > description:
  source: How calm or energetic the music is.
  translation: 음악이 차분하거나 활기찬 정도.

schemas > Recommendation > properties > recording > items > properties > audiodescriptions > items > properties > valence > description:
  source: How negative or positive the mood is.
  translation: 무드가 부정적이거나 긍정적인 정도.

schemas > Recommendation > properties > recording > items > properties > audiodescriptions > items > properties > intensity > description:
  source: Intensity of the music.
  translation: 음악의 강도.

schemas > Recommendation > properties > recording > items > properties > original_album > description:
  source: Album on which the recording first appeared.
  translation: 레코딩이 처음 수록된 앨범.

schemas > Recommendation > properties > recording > items > properties > original_album > properties > id > description:
  source: Id of the album.
  translation: 앨범 ID.

schemas > Recommendation > properties > recording > items > properties > original_album > properties > title > description:
  source: Title of the album.
  translation: 앨범 제목.

schemas > Recommendation > properties > recording > items > properties > original_album > properties > original_release_date > description:
  source: Date of the first release, as `YYYY-MM-DD`, with `00` for an unknown day or month.
  translation: 최초 발매일(`YYYY-MM-DD`). 알 수 없는 월 또는 일은 `00`으로 표기합니다.

schemas > NamedGenre > properties > id_genre > description:
  source: Id of the genre.
  translation: 장르 ID.

schemas > NamedGenre > properties > name > description:
  source: Name of the genre.
  translation: 장르 이름.

schemas > Mood > properties > name > description:
  source: Name of the mood.
  translation: 무드 이름.

schemas > Mood > properties > value > description:
  source: Weight of the mood.
  translation: 무드의 가중치.
