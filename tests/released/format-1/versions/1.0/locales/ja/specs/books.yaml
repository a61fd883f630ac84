# Model-translated.

info > title:
  source: Books API
  translation: 書籍 API

GET /books > summary:
  source: List books
  translation: 書籍の一覧

GET /books > parameters > limit > description:
  source: Page size
  translation: ページの大きさ

GET /books > responses > 200 > description:
  source: Found
  translation: 見つかりました

schemas > Book > properties > title > description:
  source: The name on the cover
  translation: 表紙の題名

tags > Books > x-displayName:
  source: Books
  translation: 書籍
