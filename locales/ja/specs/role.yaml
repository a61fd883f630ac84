info > title:
  source: Roles
  translation: 役割

info > description:
  source: The roles that artists hold.
  translation: アーティストが担う役割。

GET /api/role > summary:
  source: List roles
  translation: 役割の一覧を取得する

GET /api/role > description:
  source: Returns the roles that an artist can hold.
  translation: アーティストに設定される役割の一覧を返します。

GET /api/role > responses > 200 > description:
  source: A page of roles.
  translation: 1 ページ分の役割。

GET /api/role > responses > 200 > content > application/json > schema > properties > results > description:
  source: The roles.
  translation: 役割の一覧。

GET /api/role/{id} > summary:
  source: Get a role
  translation: 役割を取得する

GET /api/role/{id} > description:
  source: Returns one role, with its name in other languages.
  translation: 1 件の役割を、他の言語での名前とともに返します。

GET /api/role/{id} > parameters > id > description:
  source: Id of the role.
  translation: 役割の ID。

GET /api/role/{id} > responses > 200 > description:
  source: The role.
  translation: 役割。

schemas > Role > description:
  source: A role that an artist can hold.
  translation: アーティストに設定される役割。

schemas > Role > properties > name > description:
  source: Name of the role.
  translation: 役割の名前。

schemas > Role > properties > translated > description:
  source: The name in other languages.
  translation: 他の言語での名前。

schemas > RoleFeed > description:
  source: "A role in the data feed. Its form is not specified, so these are the fields of the API."
  translation: "データフィードの役割。形式は規定されていないため、API のフィールドを示します。"

schemas > TranslatedName > properties > lang > description:
  source: Language of the translation.
  translation: 翻訳の言語。

schemas > TranslatedName > properties > name > description:
  source: Name in that language.
  translation: その言語での名前。

responses > NotFound > description:
  source: No record has this id.
  translation: この ID のレコードは存在しません。

tags > Role > x-displayName:
  source: Role
  translation: 役割
