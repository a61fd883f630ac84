info > title:
  source: Lyrics
  translation: 歌詞

info > description:
  source: Lyrics, with their timing, translations and territories.
  translation: 歌詞と、そのタイミング、翻訳、対象地域。

GET /api/lyrics > summary:
  source: Search lyrics
  translation: 歌詞を検索する

GET /api/lyrics > description:
  source: Finds lyrics by their id at the lyrics provider, by title, or by music-publishing code.
  translation: 歌詞プロバイダーでの ID、タイトル、または音楽出版コードから歌詞を検索します。

GET /api/lyrics > parameters > query > description:
  source: A lyrics-provider id, a title or a music-publishing code.
  translation: 歌詞プロバイダーでの ID、タイトル、または音楽出版コード。

GET /api/lyrics > responses > 200 > description:
  source: The lyrics that match.
  translation: 条件に一致する歌詞。

GET /api/recording/{id}/lyric > summary:
  source: Get a recording's lyrics
  translation: レコーディングの歌詞を取得する

GET /api/recording/{id}/lyric > description:
  source: Returns the lyrics of a recording, with their timing, translations and territories.
  translation: レコーディングの歌詞を、タイミング、翻訳、対象地域とともに返します。

GET /api/recording/{id}/lyric > responses > 200 > description:
  source: The lyrics.
  translation: 歌詞。

schemas > Lyric > description:
  source: The lyrics of a recording.
  translation: レコーディングの歌詞。

schemas > Lyric > properties > id_recording > description:
  source: Id of the recording.
  translation: レコーディングの ID。

schemas > Lyric > properties > lfid > description:
  source: Id of the lyrics at the lyrics provider.
  translation: 歌詞プロバイダーでの歌詞の ID。

schemas > Lyric > properties > territories > description:
  source: Territories of the lyrics, as country codes.
  translation: 歌詞の対象地域（国コード）。

schemas > Lyric > properties > title > description:
  source: Title of the song.
  translation: 曲のタイトル。

schemas > Lyric > properties > publisher_credit > description:
  source: Publishers to credit.
  translation: クレジットに表記する音楽出版社。

schemas > Lyric > properties > language > description:
  source: Language of the lyrics.
  translation: 歌詞の言語。

schemas > Lyric > properties > language_code > description:
  source: Code of that language.
  translation: その言語のコード。

schemas > Lyric > properties > lyric > description:
  source: Text of the lyrics.
  translation: 歌詞の本文。

schemas > Lyric > properties > lrc > description:
  source: The lyrics line by line, with their timing.
  translation: タイミング付きの行ごとの歌詞。

schemas > Lyric > properties > translations > description:
  source: The lyrics in other languages.
  translation: 他の言語での歌詞。

schemas > Lyric > properties > translations > items > properties > lrc > description:
  source: The translation line by line, with its timing.
  translation: タイミング付きの行ごとの翻訳。

schemas > Lyric > properties > translations > items > properties > lyric > description:
  source: Text of the translation.
  translation: 翻訳の本文。

schemas > LyricLine > properties > line > description:
  source: Text of the line.
  translation: 行のテキスト。

schemas > LyricLine > properties > duration > description:
  source: How long the line lasts.
  translation: 行の継続時間。

schemas > LyricLine > properties > milliseconds > description:
  source: Start of the line, in milliseconds.
  translation: 行の開始位置（ミリ秒）。

schemas > LyricLine > properties > lrc_timestamp > description:
  source: Start of the line, as an LRC timestamp.
  translation: 行の開始位置（LRC タイムスタンプ）。

schemas > SearchPage > description:
  source: One page of search results.
  translation: 1 ページ分の検索結果。

schemas > SearchPage > properties > page > description:
  source: Number of this page, from 1.
  translation: このページの番号（1 から開始）。

schemas > SearchPage > properties > totalPages > description:
  source: Number of pages.
  translation: 総ページ数。

schemas > SearchPage > properties > totalHits > description:
  source: Number of hits on all pages.
  translation: 全ページを合わせた検索結果の件数。

schemas > Hit > properties > score > description:
  source: How well the hit matches the search.
  translation: 検索条件との一致度。

parameters > page > description:
  source: Page of results to return, from 1.
  translation: 取得するページの番号（1 から開始）。
