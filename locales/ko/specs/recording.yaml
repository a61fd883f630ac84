info > title:
  source: Recordings
  translation: 레코딩

info > description:
  source: Recordings with their audio descriptions, popularity, credits and chart history.
  translation: 레코딩과 그 오디오 특성, 인기도, 크레딧, 차트 이력.

GET /api/recording > summary:
  source: Search recordings
  translation: 레코딩 검색

GET /api/recording > description:
  source: Finds recordings by text or ISRC, or by their id on another platform.
  translation: 텍스트, ISRC 또는 다른 플랫폼의 ID로 레코딩을 검색합니다.

GET /api/recording/{id} > summary:
  source: Get a recording
  translation: 레코딩 조회

GET /api/recording/{id} > description:
  source: Returns one recording, with its artists, albums and tracks.
  translation: 레코딩 하나를 아티스트, 앨범, 트랙과 함께 반환합니다.

GET /api/recording/{id} > responses > 200 > description:
  source: The recording.
  translation: 레코딩.

GET /api/recording/{id}/audiodescriptions > summary:
  source: Get a recording's audio descriptions
  translation: 레코딩 오디오 특성 조회

GET /api/recording/{id}/audiodescriptions > description:
  source: Returns the tempo, moods, themes, timbres and signal measurements of a recording.
  translation: 레코딩의 템포, 무드, 테마, 음색, 신호 측정값을 반환합니다.

GET /api/recording/{id}/popularity > summary:
  source: Get a recording's popularity
  translation: 레코딩 인기도 조회

GET /api/recording/{id}/popularity > description:
  source: Returns the global, catalogue and current popularity of a recording, with details by period and by country.
  translation: 레코딩의 종합 인기도, 카탈로그 인기도, 현재 인기도를 기간별 및 국가별 세부 정보와 함께 반환합니다.

GET /api/recording/{id}/popularity > responses > 200 > description:
  source: The popularity of the recording.
  translation: 레코딩의 인기도.

GET /api/recording/{id}/credits > summary:
  source: Get a recording's credits
  translation: 레코딩 크레딧 조회

GET /api/recording/{id}/credits > description:
  source: Returns who did what on a recording. See [Credits](/datafeed/appendix/credit).
  translation: 레코딩에서 누가 무엇을 맡았는지 반환합니다. [크레딧](/datafeed/appendix/credit)을 참고하세요.

GET /api/recording/{id}/charts > summary:
  source: List a recording's charts
  translation: 레코딩의 차트 목록 조회

GET /api/recording/{id}/charts > description:
  source: Returns the charts that a recording has entered, with its best position in each.
  translation: 레코딩이 진입한 차트를 차트별 최고 순위와 함께 반환합니다.

GET /api/recording/{idRecording}/charts/{idCharts} > summary:
  source: List a recording's positions in a chart
  translation: 레코딩의 차트 순위 목록 조회

GET /api/recording/{idRecording}/charts/{idCharts} > description:
  source: Returns the position of a recording in one chart, date by date.
  translation: 특정 차트에서 레코딩이 기록한 순위를 날짜별로 반환합니다.

GET /api/recording/{idRecording}/charts/{idCharts} > responses > 200 > description:
  source: A page of positions.
  translation: 순위 목록의 한 페이지.

GET /api/recording/{idRecording}/charts/{idCharts} > responses > 200 > content > application/json > schema > properties > results > description:
  source: The positions.
  translation: 순위 목록.

GET /api/popularity/recording > summary:
  source: Rank recordings by popularity
  translation: 레코딩 인기 순위 조회

GET /api/popularity/recording > description:
  source: Returns a ranking of recordings, which you can narrow to a genre, a month, a year or a country.
  translation: 레코딩 순위를 반환합니다. 장르, 월, 연도 또는 국가로 범위를 좁힐 수 있습니다.

GET /api/popularity/recording > responses > 200 > description:
  source: A page of the ranking.
  translation: 인기 순위의 한 페이지.

GET /api/popularity/recording > responses > 200 > content > application/json > schema > properties > results > description:
  source: The ranked recordings.
  translation: 순위에 오른 레코딩 목록.

parameters > lyricfind_id > description:
  source: Id on LyricFind.
  translation: LyricFind ID.

parameters > id_genre > description:
  source: Rank within this genre.
  translation: 순위를 집계할 장르.

parameters > month > description:
  source: Rank for this month, as `YYYY-MM`.
  translation: 순위를 집계할 월(`YYYY-MM`).

parameters > year > description:
  source: Rank for this year.
  translation: 순위를 집계할 연도.

parameters > country_code > description:
  source: Rank in this country, as two capital letters.
  translation: 순위를 집계할 국가(영문 대문자 두 글자).

schemas > Recording > description:
  source: A recording, as the API returns it.
  translation: API가 반환하는 형태의 레코딩.

schemas > Recording > properties > artists > items > properties > type > description:
  source: Whether this is a main artist.
  translation: 메인 아티스트인지 여부.

schemas > Recording > properties > artists > items > properties > roles > description:
  source: Roles of the artist on the recording.
  translation: 레코딩에서 아티스트가 맡은 역할 목록.

schemas > Recording > properties > explicit > description:
  source: Whether the recording is explicit.
  translation: 레코딩에 노골적 표현이 있는지 여부.

schemas > Recording > properties > tracks > description:
  source: Tracks on which the recording appears.
  translation: 레코딩이 수록된 트랙 목록.

schemas > RecordingFeed > description:
  source: A recording, as the data feed delivers it.
  translation: 데이터 피드로 전달되는 형태의 레코딩.

schemas > RecordingFeed > properties > artists > items > properties > link > description:
  source: How the artist is linked to the recording.
  translation: 아티스트와 레코딩의 관계.

schemas > RecordingFeed > properties > artists > items > properties > role > description:
  source: Role of the artist on the recording.
  translation: 레코딩에서 아티스트가 맡은 역할.

schemas > RecordingCore > properties > externals > description:
  source: Ids of the recording on other platforms.
  translation: 다른 플랫폼에서 쓰이는 레코딩 ID.

schemas > RecordingCore > properties > externals > properties > lyricfind > description:
  source: Ids on LyricFind.
  translation: LyricFind ID 목록.

schemas > RecordingCore > properties > related_isrcs > description:
  source: Other ISRCs related to the recording.
  translation: 레코딩과 관련된 다른 ISRC 목록.

schemas > RecordingAudioDescriptions > description:
  source: The sound of a recording. The chroma fields run from `chroma01` to `chroma12`, but there is no `chroma07`.
  translation: 레코딩의 사운드 특성. 크로마 필드는 `chroma01`부터 `chroma12`까지이지만 `chroma07` 필드는 없습니다.

schemas > RecordingAudioDescriptions > properties > absolute_loudness > description:
  source: Absolute loudness.
  translation: 절대 라우드니스.

schemas > RecordingAudioDescriptions > properties > articulation > description:
  source: Articulation of the notes.
  translation: 음의 아티큘레이션.

schemas > RecordingAudioDescriptions > properties > binary > description:
  source: Binary character of the rhythm.
  translation: 리듬의 2박 계열 성향.

schemas > RecordingAudioDescriptions > properties > brightness > description:
  source: Brightness of the sound.
  translation: 소리의 밝기.

schemas > RecordingAudioDescriptions > properties > centroid > description:
  source: Spectral centroid.
  translation: 스펙트럼 중심.

schemas > RecordingAudioDescriptions > properties > chroma01 > description:
  source: Chroma coefficient 1.
  translation: 크로마 계수 1.

schemas > RecordingAudioDescriptions > properties > chroma02 > description:
  source: Chroma coefficient 2.
  translation: 크로마 계수 2.

schemas > RecordingAudioDescriptions > properties > chroma03 > description:
  source: Chroma coefficient 3.
  translation: 크로마 계수 3.

schemas > RecordingAudioDescriptions > properties > chroma04 > description:
  source: Chroma coefficient 4.
  translation: 크로마 계수 4.

schemas > RecordingAudioDescriptions > properties > chroma05 > description:
  source: Chroma coefficient 5.
  translation: 크로마 계수 5.

schemas > RecordingAudioDescriptions > properties > chroma06 > description:
  source: Chroma coefficient 6.
  translation: 크로마 계수 6.

schemas > RecordingAudioDescriptions > properties > chroma08 > description:
  source: Chroma coefficient 8.
  translation: 크로마 계수 8.

schemas > RecordingAudioDescriptions > properties > chroma09 > description:
  source: Chroma coefficient 9.
  translation: 크로마 계수 9.

schemas > RecordingAudioDescriptions > properties > chroma10 > description:
  source: Chroma coefficient 10.
  translation: 크로마 계수 10.

schemas > RecordingAudioDescriptions > properties > chroma11 > description:
  source: Chroma coefficient 11.
  translation: 크로마 계수 11.

schemas > RecordingAudioDescriptions > properties > chroma12 > description:
  source: Chroma coefficient 12.
  translation: 크로마 계수 12.

schemas > RecordingAudioDescriptions > properties > complexity > description:
  source: Complexity of the music.
  translation: 음악의 복잡도.

schemas > RecordingAudioDescriptions > properties > complexity_chroma > description:
  source: Complexity of the chroma.
  translation: 크로마의 복잡도.

schemas > RecordingAudioDescriptions > properties > event_density > description:
  source: Density of sound events.
  translation: 사운드 이벤트의 밀도.

schemas > RecordingAudioDescriptions > properties > flatness > description:
  source: Spectral flatness.
  translation: 스펙트럼 평탄도.

schemas > RecordingAudioDescriptions > properties > loudness > description:
  source: Loudness.
  translation: 라우드니스.

schemas > RecordingAudioDescriptions > properties > loudness_range > description:
  source: Loudness range.
  translation: 라우드니스 범위.

schemas > RecordingAudioDescriptions > properties > mfcc01 > description:
  source: Mel-frequency cepstral coefficient 1.
  translation: 멜 주파수 켑스트럼 계수 1.

schemas > RecordingAudioDescriptions > properties > mfcc02 > description:
  source: Mel-frequency cepstral coefficient 2.
  translation: 멜 주파수 켑스트럼 계수 2.

schemas > RecordingAudioDescriptions > properties > mfcc03 > description:
  source: Mel-frequency cepstral coefficient 3.
  translation: 멜 주파수 켑스트럼 계수 3.

schemas > RecordingAudioDescriptions > properties > mfcc04 > description:
  source: Mel-frequency cepstral coefficient 4.
  translation: 멜 주파수 켑스트럼 계수 4.

schemas > RecordingAudioDescriptions > properties > mfcc05 > description:
  source: Mel-frequency cepstral coefficient 5.
  translation: 멜 주파수 켑스트럼 계수 5.

schemas > RecordingAudioDescriptions > properties > mfcc06 > description:
  source: Mel-frequency cepstral coefficient 6.
  translation: 멜 주파수 켑스트럼 계수 6.

schemas > RecordingAudioDescriptions > properties > mfcc07 > description:
  source: Mel-frequency cepstral coefficient 7.
  translation: 멜 주파수 켑스트럼 계수 7.

schemas > RecordingAudioDescriptions > properties > mfcc08 > description:
  source: Mel-frequency cepstral coefficient 8.
  translation: 멜 주파수 켑스트럼 계수 8.

schemas > RecordingAudioDescriptions > properties > mfcc09 > description:
  source: Mel-frequency cepstral coefficient 9.
  translation: 멜 주파수 켑스트럼 계수 9.

schemas > RecordingAudioDescriptions > properties > mfcc10 > description:
  source: Mel-frequency cepstral coefficient 10.
  translation: 멜 주파수 켑스트럼 계수 10.

schemas > RecordingAudioDescriptions > properties > mfcc11 > description:
  source: Mel-frequency cepstral coefficient 11.
  translation: 멜 주파수 켑스트럼 계수 11.

schemas > RecordingAudioDescriptions > properties > mfcc12 > description:
  source: Mel-frequency cepstral coefficient 12.
  translation: 멜 주파수 켑스트럼 계수 12.

schemas > RecordingAudioDescriptions > properties > mfcc13 > description:
  source: Mel-frequency cepstral coefficient 13.
  translation: 멜 주파수 켑스트럼 계수 13.

schemas > RecordingAudioDescriptions > properties > pulse_clarity > description:
  source: Clarity of the pulse.
  translation: 박의 명료도.

schemas > RecordingAudioDescriptions > properties > rhythmic_stability > description:
  source: Stability of the rhythm.
  translation: 리듬의 안정성.

schemas > RecordingAudioDescriptions > properties > roll_off > description:
  source: Spectral roll-off.
  translation: 스펙트럼 롤오프.

schemas > RecordingAudioDescriptions > properties > spread > description:
  source: Spectral spread.
  translation: 스펙트럼 확산도.

schemas > RecordingAudioDescriptions > properties > zero_cross_rate > description:
  source: Zero-crossing rate.
  translation: 영교차율.

schemas > RecordingAudioDescriptions > properties > themes > description:
  source: Themes of the recording.
  translation: 레코딩의 테마 목록.

schemas > RecordingAudioDescriptions > properties > timbres > description:
  source: Timbres of the recording.
  translation: 레코딩의 음색 목록.

schemas > RecordingPopularity > description:
  source: The popularity of a recording.
  translation: 레코딩의 인기도.

schemas > RecordingPopularity > properties > type > description:
  source: Kind of popularity.
  translation: 인기도 유형.

schemas > RecordingPopularity > properties > peak > description:
  source: Year in which popularity peaked.
  translation: 인기도가 정점에 이른 연도.

schemas > RecordingPopularity > properties > global > description:
  source: Overall popularity.
  translation: 종합 인기도.

schemas > RecordingPopularity > properties > catalog > description:
  source: Catalogue popularity, year by year.
  translation: 연도별 카탈로그 인기도.

schemas > RecordingPopularity > properties > catalog > properties > details_by_year > description:
  source: Popularity in each year.
  translation: 연도별 인기도.

schemas > RecordingPopularity > properties > catalog > properties > details_by_country > description:
  source: Popularity in each country.
  translation: 국가별 인기도.

schemas > RecordingPopularity > properties > current > description:
  source: Current popularity, month by month.
  translation: 월별 현재 인기도.

schemas > RecordingPopularity > properties > current > properties > details_by_month > description:
  source: Popularity in each month.
  translation: 월별 인기도.

schemas > PopularityRecording > description:
  source: A recording's place in a popularity ranking.
  translation: 인기 순위에서 레코딩이 차지한 위치.

schemas > PopularityRecording > properties > genres > description:
  source: Genres of the recording.
  translation: 레코딩의 장르 목록.

schemas > PopularityRecordingFeed > description:
  source: A recording's place in a popularity ranking, with ids in place of names.
  translation: 인기 순위에서 레코딩이 차지한 위치. 이름 대신 ID를 담습니다.

schemas > RecordingCredits > description:
  source: The credits of a recording, as the API returns them.
  translation: API가 반환하는 형태의 레코딩 크레딧.

schemas > RecordingCreditsFeed > description:
  source: The credits of a recording, with ids in place of artist names.
  translation: 아티스트 이름 대신 ID를 담은 레코딩 크레딧.

schemas > RecordingChart > description:
  source: A chart that a recording has entered.
  translation: 레코딩이 진입한 차트.

schemas > RecordingChartFeed > description:
  source: A chart that a recording has entered, without the name of the chart.
  translation: 레코딩이 진입한 차트. 차트 이름은 포함되지 않습니다.

schemas > RecordingChartCore > properties > best_rank > description:
  source: Best chart position.
  translation: 차트 최고 순위.

schemas > RecordingChartCore > properties > entry_date > description:
  source: Date of entry into the chart, as `YYYY-MM-DD`.
  translation: 차트 진입일(`YYYY-MM-DD`).

schemas > ChartPosition > description:
  source: The position of a recording in a chart on one date.
  translation: 특정 날짜에 레코딩이 차트에서 기록한 순위.

schemas > ChartPosition > properties > date > description:
  source: Date of the chart, as `YYYY-MM-DD`.
  translation: 차트 날짜(`YYYY-MM-DD`).

schemas > ChartPosition > properties > rank > description:
  source: Position on that date.
  translation: 해당 날짜의 순위.

schemas > DeletedRecording > description:
  source: A recording that is no longer in the catalogue.
  translation: 카탈로그에서 삭제된 레코딩.

schemas > DeletedRecording > properties > id > description:
  source: Id of the deleted recording.
  translation: 삭제된 레코딩의 ID.

schemas > Standing > properties > rank > description:
  source: Rank by popularity.
  translation: 인기도 기준 순위.

schemas > YearPopularity > properties > year > description:
  source: The year.
  translation: 연도.

schemas > PeriodPeak > properties > best_country_code > description:
  source: Code of the country where the best position was reached.
  translation: 최고 순위를 기록한 국가의 코드.

schemas > PeriodPeak > properties > best_country_name > description:
  source: Name of that country, or `International` when there are several.
  translation: 해당 국가의 이름. 국가가 여럿이면 `International`입니다.

schemas > CountryPeak > properties > best_month > description:
  source: Month of the best position, as `YYYY-MM`.
  translation: 최고 순위를 기록한 월(`YYYY-MM`).

schemas > CountryPeak > properties > weeks_in_charts > description:
  source: Number of weeks in the charts.
  translation: 차트에 머문 기간(주).

schemas > MonthPopularity > properties > month > description:
  source: The month, as `YYYY-MM`.
  translation: 월(`YYYY-MM`).

schemas > Ranking > properties > month > description:
  source: Month of the ranking, as `YYYY-MM`.
  translation: 순위의 집계 월(`YYYY-MM`).

schemas > Ranking > properties > year > description:
  source: Year of the ranking.
  translation: 순위의 집계 연도.

schemas > Ranking > properties > country_code > description:
  source: Country of the ranking.
  translation: 순위의 집계 국가.

schemas > Ranking > properties > rank > description:
  source: Position in the ranking.
  translation: 순위.

schemas > ChartStanding > properties > charts_used > description:
  source: Number of charts used for the score.
  translation: 점수 산정에 사용된 차트 수.

tags > Recording > x-displayName:
  source: Recording
  translation: 레코딩

tags > Popularity > x-displayName:
  source: Popularity
  translation: 인기도
