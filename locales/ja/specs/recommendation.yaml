info > title:
  source: Recommendation
  translation: レコメンド

info > description:
  source: Playlists of recordings that are close to given tracks and artists.
  translation: 指定したトラックやアーティストに近いレコーディングのプレイリスト。

GET /api/recommendation > summary:
  source: Get a recommendation playlist
  translation: レコメンドプレイリストを取得する

GET /api/recommendation > description:
  source: "Returns recordings that are close to the tracks and artists that you give. Always send `ms_track_ids`, since an artist id is accepted only together with a track id."
  translation: "指定したトラックやアーティストに近いレコーディングを返します。アーティスト ID はトラック ID と一緒でなければ受け付けられないため、`ms_track_ids` は常に指定してください。"

GET /api/recommendation > parameters > audio_bpm > description:
  source: "Level of tempo: 1 is low, 2 is medium and 3 is high."
  translation: テンポのレベル（1 は低、2 は中、3 は高）。

GET /api/recommendation > parameters > audio_arousal > description:
  source: "Level of arousal: 1 is low, 2 is medium and 3 is high."
  translation: 覚醒度のレベル（1 は低、2 は中、3 は高）。

GET /api/recommendation > parameters > audio_valence > description:
  source: "Level of valence: 1 is low, 2 is medium and 3 is high."
  translation: 感情価のレベル（1 は低、2 は中、3 は高）。

GET /api/recommendation > parameters > audio_intensity > description:
  source: "Level of intensity: 1 is low, 2 is medium and 3 is high."
  translation: 激しさのレベル（1 は低、2 は中、3 は高）。

GET /api/recommendation > parameters > audio_moods > description:
  source: Moods, separated by commas.
  translation: カンマ区切りのムード。

GET /api/recommendation > parameters > year_range > description:
  source: Range of years to draw from.
  translation: 選曲の対象とする年の範囲。

GET /api/recommendation > parameters > order_by > description:
  source: Order of the results.
  translation: 結果の並び順。

GET /api/recommendation > responses > 200 > description:
  source: The recommended recordings.
  translation: レコメンドされたレコーディング。

GET /api/recommendation > responses > 404 > content > application/json > examples > artistWithoutTrack > summary:
  source: An artist id is given without a track id.
  translation: トラック ID なしでアーティスト ID が指定されています。

schemas > Recommendation > description:
  source: A playlist of recommended recordings.
  translation: レコメンドされたレコーディングのプレイリスト。

schemas > Recommendation > properties > recording > items > properties > match > description:
  source: How close the recording is to the tracks and artists given.
  translation: 指定したトラックやアーティストに対する、レコーディングの近さ。

schemas > Recommendation > properties > recording > items > properties > title > description:
  source: Title of the recording.
  translation: レコーディングのタイトル。

schemas > Recommendation > properties > recording > items > properties > subtitle > description:
  source: Subtitle of the recording.
  translation: レコーディングのサブタイトル。

schemas > Recommendation > properties > recording > items > properties > genre > description:
  source: Genre of the recording.
  translation: レコーディングのジャンル。

schemas > Recommendation > properties > recording > items > properties > popularity > description:
  source: Popularity score.
  translation: 人気度のスコア。

schemas > Recommendation > properties > recording > items > properties > artists > description:
  source: Artists of the recording.
  translation: レコーディングのアーティスト。

schemas > Recommendation > properties > recording > items > properties > artists > items > properties > id_artist > description:
  source: Id of the artist.
  translation: アーティストの ID。

schemas > Recommendation > properties > recording > items > properties > audiodescriptions > description:
  source: Audio descriptions of the recording.
  translation: レコーディングの音響特徴量。

schemas > Recommendation > properties > recording > items > properties > audiodescriptions > items > properties > bpm > description:
  source: Tempo, in beats per minute.
  translation: テンポ（1 分あたりの拍数）。

schemas > Recommendation > properties > recording > items > properties > audiodescriptions > items > properties > moods > description:
  source: Moods of the recording.
  translation: レコーディングのムード。

schemas > Recommendation > properties > recording > items > properties > audiodescriptions > items > properties > arousal > description:
  source: How calm or energetic the music is.
  translation: 音楽が穏やかかエネルギッシュかの度合い（覚醒度）。

schemas > Recommendation > properties > recording > items > properties > audiodescriptions > items > properties > valence > description:
  source: How negative or positive the mood is.
  translation: ムードがネガティブかポジティブかの度合い（感情価）。

schemas > Recommendation > properties > recording > items > properties > audiodescriptions > items > properties > intensity > description:
  source: Intensity of the music.
  translation: 音楽の激しさ。

schemas > Recommendation > properties > recording > items > properties > original_album > description:
  source: Album on which the recording first appeared.
  translation: レコーディングが最初に収録されたアルバム。

schemas > Recommendation > properties > recording > items > properties > original_album > properties > id > description:
  source: Id of the album.
  translation: アルバムの ID。

schemas > Recommendation > properties > recording > items > properties > original_album > properties > title > description:
  source: Title of the album.
  translation: アルバムのタイトル。

schemas > Recommendation > properties > recording > items > properties > original_album > properties > original_release_date > description:
  source: Date of the first release, as `YYYY-MM-DD`, with `00` for an unknown day or month.
  translation: 最初のリリース日（`YYYY-MM-DD` 形式）。不明な月や日は `00` になります。

schemas > NamedGenre > properties > id_genre > description:
  source: Id of the genre.
  translation: ジャンルの ID。

schemas > NamedGenre > properties > name > description:
  source: Name of the genre.
  translation: ジャンルの名前。

schemas > Mood > properties > name > description:
  source: Name of the mood.
  translation: ムードの名前。

schemas > Mood > properties > value > description:
  source: Weight of the mood.
  translation: ムードの重み。
