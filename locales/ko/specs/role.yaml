info > title:
  source: Roles
  translation: 역할

info > description:
  source: The roles that artists hold.
  translation: 아티스트가 맡는 역할.

GET /api/role > summary:
  source: List roles
  translation: 역할 목록 조회

GET /api/role > description:
  source: Returns the roles that an artist can hold.
  translation: 아티스트가 맡을 수 있는 역할을 반환합니다.

GET /api/role > responses > 200 > description:
  source: A page of roles.
  translation: 역할 목록의 한 페이지.

GET /api/role > responses > 200 > content > application/json > schema > properties > results > description:
  source: The roles.
  translation: 역할 목록.

GET /api/role/{id} > summary:
  source: Get a role
  translation: 역할 조회

GET /api/role/{id} > description:
  source: Returns one role, with its name in other languages.
  translation: 역할 하나를 다른 언어로 된 이름과 함께 반환합니다.

GET /api/role/{id} > parameters > id > description:
  source: Id of the role.
  translation: 역할 ID.

GET /api/role/{id} > responses > 200 > description:
  source: The role.
  translation: 역할.

schemas > Role > description:
  source: A role that an artist can hold.
  translation: 아티스트가 맡을 수 있는 역할.

schemas > Role > properties > name > description:
  source: Name of the role.
  translation: 역할 이름.

schemas > Role > properties > translated > description:
  source: The name in other languages.
  translation: 다른 언어로 된 이름.

schemas > RoleFeed > description:
  source: "A role in the data feed. Its form is not specified, so these are the fields of the API."
  translation: "데이터 피드의 역할. 형식이 명세에 정의되어 있지 않아 API의 필드를 표시합니다."

schemas > TranslatedName > properties > lang > description:
  source: Language of the translation.
  translation: 번역 언어.

schemas > TranslatedName > properties > name > description:
  source: Name in that language.
  translation: 해당 언어로 된 이름.

responses > NotFound > description:
  source: No record has this id.
  translation: 이 ID에 해당하는 레코드가 없습니다.

tags > Role > x-displayName:
  source: Role
  translation: 역할
