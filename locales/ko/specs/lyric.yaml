info > title:
  source: Lyrics
  translation: 가사

info > description:
  source: Lyrics, with their timing, translations and territories.
  translation: 가사와 그 타이밍, 번역, 대상 지역.

GET /api/lyrics > summary:
  source: Search lyrics
  translation: 가사 검색

GET /api/lyrics > description:
  source: "Finds lyrics by their id at the lyrics provider, by title, or by music-publishing code."
  translation: "가사 제공업체가 부여한 가사 ID, 곡 제목 또는 음악 출판 코드로 가사를 검색합니다."

GET /api/lyrics > parameters > query > description:
  source: "A lyrics-provider id, a title or a music-publishing code."
  translation: "가사 제공업체가 부여한 가사 ID, 곡 제목 또는 음악 출판 코드."

GET /api/lyrics > responses > 200 > description:
  source: The lyrics that match.
  translation: 조건에 맞는 가사.

GET /api/recording/{id}/lyric > summary:
  source: Get a recording's lyrics
  translation: 레코딩 가사 조회

GET /api/recording/{id}/lyric > description:
  source: Returns the lyrics of a recording, with their timing, translations and territories.
  translation: 레코딩의 가사를 타이밍, 번역, 대상 지역과 함께 반환합니다.

GET /api/recording/{id}/lyric > responses > 200 > description:
  source: The lyrics.
  translation: 가사.

schemas > Lyric > description:
  source: The lyrics of a recording.
  translation: 레코딩의 가사.

schemas > Lyric > properties > id_recording > description:
  source: Id of the recording.
  translation: 레코딩 ID.

schemas > Lyric > properties > lfid > description:
  source: Id of the lyrics at the lyrics provider.
  translation: 가사 제공업체에서 쓰이는 가사 ID.

schemas > Lyric > properties > territories > description:
  source: Territories of the lyrics, as country codes.
  translation: 가사의 대상 지역(국가 코드).

schemas > Lyric > properties > title > description:
  source: Title of the song.
  translation: 곡 제목.

schemas > Lyric > properties > publisher_credit > description:
  source: Publishers to credit.
  translation: 크레딧에 표기할 음악 출판사 목록.

schemas > Lyric > properties > language > description:
  source: Language of the lyrics.
  translation: 가사의 언어.

schemas > Lyric > properties > language_code > description:
  source: Code of that language.
  translation: 해당 언어의 코드.

schemas > Lyric > properties > lyric > description:
  source: Text of the lyrics.
  translation: 가사 본문.

schemas > Lyric > properties > lrc > description:
  source: The lyrics line by line, with their timing.
  translation: 타이밍을 포함한 줄 단위 가사.

schemas > Lyric > properties > translations > description:
  source: The lyrics in other languages.
  translation: 다른 언어로 된 가사.

schemas > Lyric > properties > translations > items > properties > lrc > description:
  source: The translation line by line, with its timing.
  translation: 타이밍을 포함한 줄 단위 번역.

schemas > Lyric > properties > translations > items > properties > lyric > description:
  source: Text of the translation.
  translation: 번역 본문.

schemas > LyricLine > properties > line > description:
  source: Text of the line.
  translation: 해당 줄의 텍스트.

schemas > LyricLine > properties > duration > description:
  source: How long the line lasts.
  translation: 해당 줄의 지속 시간.

schemas > LyricLine > properties > milliseconds > description:
  source: Start of the line, in milliseconds.
  translation: 해당 줄의 시작 시점(밀리초).

schemas > LyricLine > properties > lrc_timestamp > description:
  source: Start of the line, as an LRC timestamp.
  translation: 해당 줄의 시작 시점(LRC 타임스탬프).

schemas > SearchPage > description:
  source: One page of search results.
  translation: 검색 결과의 한 페이지.

schemas > SearchPage > properties > page > description:
  source: Number of this page, from 1.
  translation: 이 페이지의 번호. 1부터 시작합니다.

schemas > SearchPage > properties > totalPages > description:
  source: Number of pages.
  translation: 전체 페이지 수.

schemas > SearchPage > properties > totalHits > description:
  source: Number of hits on all pages.
  translation: 모든 페이지의 검색 결과 수.

schemas > Hit > properties > score > description:
  source: How well the hit matches the search.
  translation: 검색 결과가 검색 조건과 일치하는 정도.

parameters > page > description:
  source: Page of results to return, from 1.
  translation: 반환할 결과 페이지. 1부터 시작합니다.
