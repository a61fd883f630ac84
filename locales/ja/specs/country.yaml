info > title:
  source: Countries
  translation: 国

info > description:
  source: Countries and their codes.
  translation: 国と国コード。

GET /api/country > summary:
  source: List countries
  translation: 国の一覧を取得する

GET /api/country > description:
  source: Returns the countries with their codes.
  translation: 国の一覧を国コードとともに返します。

GET /api/country > responses > 200 > description:
  source: A page of countries.
  translation: 1 ページ分の国。

GET /api/country > responses > 200 > content > application/json > schema > properties > results > description:
  source: The countries.
  translation: 国の一覧。

GET /api/country/{id} > summary:
  source: Get a country
  translation: 国を取得する

GET /api/country/{id} > description:
  source: Returns one country, with its name in other languages.
  translation: 1 件の国を、他の言語での名前とともに返します。

GET /api/country/{id} > parameters > id > description:
  source: Id of the country.
  translation: 国の ID。

GET /api/country/{id} > responses > 200 > description:
  source: The country.
  translation: 国。

schemas > Country > description:
  source: A country.
  translation: 国。

schemas > Country > properties > name > description:
  source: Name of the country.
  translation: 国名。

schemas > CountryFeed > description:
  source: "A country in the data feed. Its form is not specified, so these are the fields of the API."
  translation: "データフィードの国。形式は規定されていないため、API のフィールドを示します。"

tags > Country > x-displayName:
  source: Country
  translation: 国
