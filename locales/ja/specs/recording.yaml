info > title:
  source: Recordings
  translation: レコーディング

info > description:
  source: Recordings with their audio descriptions, popularity, credits and chart history.
  translation: レコーディングと、その音響特徴量、人気度、クレジット、チャート履歴。

GET /api/recording > summary:
  source: Search recordings
  translation: レコーディングを検索する

GET /api/recording > description:
  source: Finds recordings by text or ISRC, or by their id on another platform.
  translation: テキスト、ISRC、または他のプラットフォームでの ID からレコーディングを検索します。

GET /api/recording/{id} > summary:
  source: Get a recording
  translation: レコーディングを取得する

GET /api/recording/{id} > description:
  source: Returns one recording, with its artists, albums and tracks.
  translation: 1 件のレコーディングを、アーティスト、アルバム、トラックとともに返します。

GET /api/recording/{id} > responses > 200 > description:
  source: The recording.
  translation: レコーディング。

GET /api/recording/{id}/audiodescriptions > summary:
  source: Get a recording's audio descriptions
  translation: レコーディングの音響特徴量を取得する

GET /api/recording/{id}/audiodescriptions > description:
  source: Returns the tempo, moods, themes, timbres and signal measurements of a recording.
  translation: レコーディングのテンポ、ムード、テーマ、音色、信号の測定値を返します。

GET /api/recording/{id}/popularity > summary:
  source: Get a recording's popularity
  translation: レコーディングの人気度を取得する

GET /api/recording/{id}/popularity > description:
  source: Returns the global, catalogue and current popularity of a recording, with details by period and by country.
  translation: レコーディングの総合人気度、カタログ人気度、現在の人気度を、期間別・国別の内訳とともに返します。

GET /api/recording/{id}/popularity > responses > 200 > description:
  source: The popularity of the recording.
  translation: レコーディングの人気度。

GET /api/recording/{id}/credits > summary:
  source: Get a recording's credits
  translation: レコーディングのクレジットを取得する

GET /api/recording/{id}/credits > description:
  source: Returns who did what on a recording. See [Credits](/datafeed/appendix/credit).
  translation: レコーディングで誰が何を担当したかを返します。[クレジット](/datafeed/appendix/credit)を参照してください。

GET /api/recording/{id}/charts > summary:
  source: List a recording's charts
  translation: レコーディングのチャート一覧を取得する

GET /api/recording/{id}/charts > description:
  source: Returns the charts that a recording has entered, with its best position in each.
  translation: レコーディングがランクインしたチャートを、それぞれの最高順位とともに返します。

GET /api/recording/{idRecording}/charts/{idCharts} > summary:
  source: List a recording's positions in a chart
  translation: レコーディングのチャート順位一覧を取得する

GET /api/recording/{idRecording}/charts/{idCharts} > description:
  source: Returns the position of a recording in one chart, date by date.
  translation: 1 つのチャートでのレコーディングの順位を、日付ごとに返します。

GET /api/recording/{idRecording}/charts/{idCharts} > responses > 200 > description:
  source: A page of positions.
  translation: 1 ページ分の順位。

GET /api/recording/{idRecording}/charts/{idCharts} > responses > 200 > content > application/json > schema > properties > results > description:
  source: The positions.
  translation: 順位の一覧。

GET /api/popularity/recording > summary:
  source: Rank recordings by popularity
  translation: レコーディングの人気度ランキングを取得する

GET /api/popularity/recording > description:
  source: Returns a ranking of recordings, which you can narrow to a genre, a month, a year or a country.
  translation: レコーディングのランキングを返します。ジャンル、月、年、国で絞り込めます。

GET /api/popularity/recording > responses > 200 > description:
  source: A page of the ranking.
  translation: 1 ページ分のランキング。

GET /api/popularity/recording > responses > 200 > content > application/json > schema > properties > results > description:
  source: The ranked recordings.
  translation: ランクインしたレコーディングの一覧。

parameters > lyricfind_id > description:
  source: Id on LyricFind.
  translation: LyricFind での ID。

parameters > id_genre > description:
  source: Rank within this genre.
  translation: ランキングの対象とするジャンル。

parameters > month > description:
  source: Rank for this month, as `YYYY-MM`.
  translation: ランキングの対象とする月（`YYYY-MM` 形式）。

parameters > year > description:
  source: Rank for this year.
  translation: ランキングの対象とする年。

parameters > country_code > description:
  source: Rank in this country, as two capital letters.
  translation: ランキングの対象とする国（英大文字 2 文字）。

schemas > Recording > description:
  source: A recording, as the API returns it.
  translation: API が返す形式のレコーディング。

schemas > Recording > properties > artists > items > properties > type > description:
  source: Whether this is a main artist.
  translation: メインアーティストかどうか。

schemas > Recording > properties > artists > items > properties > roles > description:
  source: Roles of the artist on the recording.
  translation: レコーディングでのアーティストの役割。

schemas > Recording > properties > explicit > description:
  source: Whether the recording is explicit.
  translation: レコーディングに露骨な表現（Explicit）が含まれるかどうか。

schemas > Recording > properties > tracks > description:
  source: Tracks on which the recording appears.
  translation: このレコーディングを収録しているトラック。

schemas > RecordingFeed > description:
  source: A recording, as the data feed delivers it.
  translation: データフィードで配信される形式のレコーディング。

schemas > RecordingFeed > properties > artists > items > properties > link > description:
  source: How the artist is linked to the recording.
  translation: アーティストとレコーディングの関係。

schemas > RecordingFeed > properties > artists > items > properties > role > description:
  source: Role of the artist on the recording.
  translation: レコーディングでのアーティストの役割。

schemas > RecordingCore > properties > externals > description:
  source: Ids of the recording on other platforms.
  translation: 他のプラットフォームでのレコーディングの ID。

schemas > RecordingCore > properties > externals > properties > lyricfind > description:
  source: Ids on LyricFind.
  translation: LyricFind での ID の一覧。

schemas > RecordingCore > properties > related_isrcs > description:
  source: Other ISRCs related to the recording.
  translation: レコーディングに関連するその他の ISRC。

schemas > RecordingAudioDescriptions > description:
  source: The sound of a recording. The chroma fields run from `chroma01` to `chroma12`, but there is no `chroma07`.
  translation: レコーディングのサウンドの特徴。クロマのフィールドは `chroma01` から `chroma12` までですが、`chroma07` はありません。

schemas > RecordingAudioDescriptions > properties > absolute_loudness > description:
  source: Absolute loudness.
  translation: 絶対ラウドネス。

schemas > RecordingAudioDescriptions > properties > articulation > description:
  source: Articulation of the notes.
  translation: 音のアーティキュレーション。

schemas > RecordingAudioDescriptions > properties > binary > description:
  source: Binary character of the rhythm.
  translation: リズムの 2 拍子系らしさ。

schemas > RecordingAudioDescriptions > properties > brightness > description:
  source: Brightness of the sound.
  translation: 音の明るさ。

schemas > RecordingAudioDescriptions > properties > centroid > description:
  source: Spectral centroid.
  translation: スペクトル重心。

schemas > RecordingAudioDescriptions > properties > chroma01 > description:
  source: Chroma coefficient 1.
  translation: 第 1 クロマ係数。

schemas > RecordingAudioDescriptions > properties > chroma02 > description:
  source: Chroma coefficient 2.
  translation: 第 2 クロマ係数。

schemas > RecordingAudioDescriptions > properties > chroma03 > description:
  source: Chroma coefficient 3.
  translation: 第 3 クロマ係数。

schemas > RecordingAudioDescriptions > properties > chroma04 > description:
  source: Chroma coefficient 4.
  translation: 第 4 クロマ係数。

schemas > RecordingAudioDescriptions > properties > chroma05 > description:
  source: Chroma coefficient 5.
  translation: 第 5 クロマ係数。

schemas > RecordingAudioDescriptions > properties > chroma06 > description:
  source: Chroma coefficient 6.
  translation: 第 6 クロマ係数。

schemas > RecordingAudioDescriptions > properties > chroma08 > description:
  source: Chroma coefficient 8.
  translation: 第 8 クロマ係数。

schemas > RecordingAudioDescriptions > properties > chroma09 > description:
  source: Chroma coefficient 9.
  translation: 第 9 クロマ係数。

schemas > RecordingAudioDescriptions > properties > chroma10 > description:
  source: Chroma coefficient 10.
  translation: 第 10 クロマ係数。

schemas > RecordingAudioDescriptions > properties > chroma11 > description:
  source: Chroma coefficient 11.
  translation: 第 11 クロマ係数。

schemas > RecordingAudioDescriptions > properties > chroma12 > description:
  source: Chroma coefficient 12.
  translation: 第 12 クロマ係数。

schemas > RecordingAudioDescriptions > properties > complexity > description:
  source: Complexity of the music.
  translation: 音楽の複雑さ。

schemas > RecordingAudioDescriptions > properties > complexity_chroma > description:
  source: Complexity of the chroma.
  translation: クロマの複雑さ。

schemas > RecordingAudioDescriptions > properties > event_density > description:
  source: Density of sound events.
  translation: 音響イベントの密度。

schemas > RecordingAudioDescriptions > properties > flatness > description:
  source: Spectral flatness.
  translation: スペクトル平坦度。

schemas > RecordingAudioDescriptions > properties > loudness > description:
  source: Loudness.
  translation: ラウドネス。

schemas > RecordingAudioDescriptions > properties > loudness_range > description:
  source: Loudness range.
  translation: ラウドネスレンジ。

schemas > RecordingAudioDescriptions > properties > mfcc01 > description:
  source: Mel-frequency cepstral coefficient 1.
  translation: 第 1 メル周波数ケプストラム係数。

schemas > RecordingAudioDescriptions > properties > mfcc02 > description:
  source: Mel-frequency cepstral coefficient 2.
  translation: 第 2 メル周波数ケプストラム係数。

schemas > RecordingAudioDescriptions > properties > mfcc03 > description:
  source: Mel-frequency cepstral coefficient 3.
  translation: 第 3 メル周波数ケプストラム係数。

schemas > RecordingAudioDescriptions > properties > mfcc04 > description:
  source: Mel-frequency cepstral coefficient 4.
  translation: 第 4 メル周波数ケプストラム係数。

schemas > RecordingAudioDescriptions > properties > mfcc05 > description:
  source: Mel-frequency cepstral coefficient 5.
  translation: 第 5 メル周波数ケプストラム係数。

schemas > RecordingAudioDescriptions > properties > mfcc06 > description:
  source: Mel-frequency cepstral coefficient 6.
  translation: 第 6 メル周波数ケプストラム係数。

schemas > RecordingAudioDescriptions > properties > mfcc07 > description:
  source: Mel-frequency cepstral coefficient 7.
  translation: 第 7 メル周波数ケプストラム係数。

schemas > RecordingAudioDescriptions > properties > mfcc08 > description:
  source: Mel-frequency cepstral coefficient 8.
  translation: 第 8 メル周波数ケプストラム係数。

schemas > RecordingAudioDescriptions > properties > mfcc09 > description:
  source: Mel-frequency cepstral coefficient 9.
  translation: 第 9 メル周波数ケプストラム係数。

schemas > RecordingAudioDescriptions > properties > mfcc10 > description:
  source: Mel-frequency cepstral coefficient 10.
  translation: 第 10 メル周波数ケプストラム係数。

schemas > RecordingAudioDescriptions > properties > mfcc11 > description:
  source: Mel-frequency cepstral coefficient 11.
  translation: 第 11 メル周波数ケプストラム係数。

schemas > RecordingAudioDescriptions > properties > mfcc12 > description:
  source: Mel-frequency cepstral coefficient 12.
  translation: 第 12 メル周波数ケプストラム係数。

schemas > RecordingAudioDescriptions > properties > mfcc13 > description:
  source: Mel-frequency cepstral coefficient 13.
  translation: 第 13 メル周波数ケプストラム係数。

schemas > RecordingAudioDescriptions > properties > pulse_clarity > description:
  source: Clarity of the pulse.
  translation: 拍の明瞭さ。

schemas > RecordingAudioDescriptions > properties > rhythmic_stability > description:
  source: Stability of the rhythm.
  translation: リズムの安定性。

schemas > RecordingAudioDescriptions > properties > roll_off > description:
  source: Spectral roll-off.
  translation: スペクトルロールオフ。

schemas > RecordingAudioDescriptions > properties > spread > description:
  source: Spectral spread.
  translation: スペクトルの広がり。

schemas > RecordingAudioDescriptions > properties > zero_cross_rate > description:
  source: Zero-crossing rate.
  translation: ゼロ交差率。

schemas > RecordingAudioDescriptions > properties > themes > description:
  source: Themes of the recording.
  translation: レコーディングのテーマ。

schemas > RecordingAudioDescriptions > properties > timbres > description:
  source: Timbres of the recording.
  translation: レコーディングの音色。

schemas > RecordingPopularity > description:
  source: The popularity of a recording.
  translation: レコーディングの人気度。

schemas > RecordingPopularity > properties > type > description:
  source: Kind of popularity.
  translation: 人気度の種別。

schemas > RecordingPopularity > properties > peak > description:
  source: Year in which popularity peaked.
  translation: 人気度がピークに達した年。

schemas > RecordingPopularity > properties > global > description:
  source: Overall popularity.
  translation: 総合人気度。

schemas > RecordingPopularity > properties > catalog > description:
  source: Catalogue popularity, year by year.
  translation: カタログ人気度（年単位）。

schemas > RecordingPopularity > properties > catalog > properties > details_by_year > description:
  source: Popularity in each year.
  translation: 年別の人気度。

schemas > RecordingPopularity > properties > catalog > properties > details_by_country > description:
  source: Popularity in each country.
  translation: 国別の人気度。

schemas > RecordingPopularity > properties > current > description:
  source: Current popularity, month by month.
  translation: 現在の人気度（月単位）。

schemas > RecordingPopularity > properties > current > properties > details_by_month > description:
  source: Popularity in each month.
  translation: 月別の人気度。

schemas > PopularityRecording > description:
  source: A recording's place in a popularity ranking.
  translation: 人気度ランキングでのレコーディングの順位。

schemas > PopularityRecording > properties > genres > description:
  source: Genres of the recording.
  translation: レコーディングのジャンル。

schemas > PopularityRecordingFeed > description:
  source: A recording's place in a popularity ranking, with ids in place of names.
  translation: 人気度ランキングでのレコーディングの順位。名前の代わりに ID を持ちます。

schemas > RecordingCredits > description:
  source: The credits of a recording, as the API returns them.
  translation: API が返す形式のレコーディングのクレジット。

schemas > RecordingCreditsFeed > description:
  source: The credits of a recording, with ids in place of artist names.
  translation: アーティスト名の代わりに ID を持つ、レコーディングのクレジット。

schemas > RecordingChart > description:
  source: A chart that a recording has entered.
  translation: レコーディングがランクインしたチャート。

schemas > RecordingChartFeed > description:
  source: A chart that a recording has entered, without the name of the chart.
  translation: レコーディングがランクインしたチャート。チャートの名前は含まれません。

schemas > RecordingChartCore > properties > best_rank > description:
  source: Best chart position.
  translation: チャートでの最高順位。

schemas > RecordingChartCore > properties > entry_date > description:
  source: Date of entry into the chart, as `YYYY-MM-DD`.
  translation: チャートにランクインした日（`YYYY-MM-DD` 形式）。

schemas > ChartPosition > description:
  source: The position of a recording in a chart on one date.
  translation: ある日付における、レコーディングのチャート順位。

schemas > ChartPosition > properties > date > description:
  source: Date of the chart, as `YYYY-MM-DD`.
  translation: チャートの日付（`YYYY-MM-DD` 形式）。

schemas > ChartPosition > properties > rank > description:
  source: Position on that date.
  translation: その日付での順位。

schemas > DeletedRecording > description:
  source: A recording that is no longer in the catalogue.
  translation: カタログから削除されたレコーディング。

schemas > DeletedRecording > properties > id > description:
  source: Id of the deleted recording.
  translation: 削除されたレコーディングの ID。

schemas > Standing > properties > rank > description:
  source: Rank by popularity.
  translation: 人気度の順位。

schemas > YearPopularity > properties > year > description:
  source: The year.
  translation: 対象の年。

schemas > PeriodPeak > properties > best_country_code > description:
  source: Code of the country where the best position was reached.
  translation: 最高順位を記録した国のコード。

schemas > PeriodPeak > properties > best_country_name > description:
  source: Name of that country, or `International` when there are several.
  translation: その国の名前。複数の国が該当する場合は `International` です。

schemas > CountryPeak > properties > best_month > description:
  source: Month of the best position, as `YYYY-MM`.
  translation: 最高順位を記録した月（`YYYY-MM` 形式）。

schemas > CountryPeak > properties > weeks_in_charts > description:
  source: Number of weeks in the charts.
  translation: チャートにランクインした週数。

schemas > MonthPopularity > properties > month > description:
  source: The month, as `YYYY-MM`.
  translation: 対象の月（`YYYY-MM` 形式）。

schemas > Ranking > properties > month > description:
  source: Month of the ranking, as `YYYY-MM`.
  translation: ランキングの対象月（`YYYY-MM` 形式）。

schemas > Ranking > properties > year > description:
  source: Year of the ranking.
  translation: ランキングの対象年。

schemas > Ranking > properties > country_code > description:
  source: Country of the ranking.
  translation: ランキングの対象国。

schemas > Ranking > properties > rank > description:
  source: Position in the ranking.
  translation: ランキングでの順位。

schemas > ChartStanding > properties > charts_used > description:
  source: Number of charts used for the score.
  translation: スコアの算出に使われたチャートの数。

tags > Recording > x-displayName:
  source: Recording
  translation: レコーディング

tags > Popularity > x-displayName:
  source: Popularity
  translation: 人気度
