info > title:
  source: Countries
  translation: 국가

info > description:
  source: Countries and their codes.
  translation: 국가와 국가 코드.

GET /api/country > summary:
  source: List countries
  translation: 국가 목록 조회

GET /api/country > description:
  source: Returns the countries with their codes.
  translation: 국가를 국가 코드와 함께 반환합니다.

GET /api/country > responses > 200 > description:
  source: A page of countries.
  translation: 국가 목록의 한 페이지.

GET /api/country > responses > 200 > content > application/json > schema > properties > results > description:
  source: The countries.
  translation: 국가 목록.

GET /api/country/{id} > summary:
  source: Get a country
  translation: 국가 조회

GET /api/country/{id} > description:
  source: Returns one country, with its name in other languages.
  translation: 국가 하나를 다른 언어로 된 이름과 함께 반환합니다.

GET /api/country/{id} > parameters > id > description:
  source: Id of the country.
  translation: 국가 ID.

GET /api/country/{id} > responses > 200 > description:
  source: The country.
  translation: 국가.

schemas > Country > description:
  source: A country.
  translation: 국가.

schemas > Country > properties > name > description:
  source: Name of the country.
  translation: 국가 이름.

schemas > CountryFeed > description:
  source: "A country in the data feed. Its form is not specified, so these are the fields of the API."
  translation: "데이터 피드의 국가. 형식이 명세에 정의되어 있지 않아 API의 필드를 표시합니다."

tags > Country > x-displayName:
  source: Country
  translation: 국가
