info > title:
  source: Works
  translation: 作品

info > description:
  source: Musical works and the shares of their right owners.
  translation: 音楽作品と、その権利者の持分。

GET /api/work > summary:
  source: Search works
  translation: 作品を検索する

GET /api/work > description:
  source: Finds works. You can narrow the search by ISWC, by IPI number and by right owner.
  translation: 作品を検索します。ISWC、IPI 番号、権利者で絞り込めます。

GET /api/work > parameters > query > description:
  source: Text to search for.
  translation: 検索するテキスト。

GET /api/work > parameters > iswc > description:
  source: International Standard Musical Work Code (ISWC).
  translation: 国際標準音楽作品コード（ISWC）。

GET /api/work > parameters > ipi > description:
  source: Interested Party Information (IPI) number of a right owner.
  translation: 権利者の IPI（Interested Party Information）番号。

GET /api/work > parameters > rightOwner > description:
  source: A right owner of the work.
  translation: 作品の権利者。

GET /api/work > responses > 200 > description:
  source: The work data. Only the fields of a work are specified, not the layout of the body around them.
  translation: 作品のデータ。規定されているのは作品のフィールドのみで、それを含むボディの構成は規定されていません。

GET /api/work > responses > 200 > content > application/json > schema > description:
  source: Only the fields of a work are specified, not the layout of the body around them.
  translation: 規定されているのは作品のフィールドのみで、それを含むボディの構成は規定されていません。

schemas > Work > description:
  source: A musical work.
  translation: 音楽作品。

schemas > Work > properties > id > description:
  source: Id of the work.
  translation: 作品の ID。

schemas > Work > properties > title > description:
  source: Title of the work.
  translation: 作品のタイトル。

schemas > Work > properties > hfa_code > description:
  source: HFA music-publishing code.
  translation: HFA の音楽出版コード。

schemas > Work > properties > shares > description:
  source: Shares of the right owners.
  translation: 権利者の持分。

schemas > Work > properties > isrcs > description:
  source: ISRCs of the recordings of the work.
  translation: この作品のレコーディングの ISRC。

schemas > WorkFeed > description:
  source: "A work in the data feed. Its form is not specified, so these are the fields of the API."
  translation: "データフィードの作品。形式は規定されていないため、API のフィールドを示します。"

schemas > Share > description:
  source: A right owner's share of a work.
  translation: 作品に対する権利者の持分。

schemas > Share > properties > id > description:
  source: Id of the share.
  translation: 持分の ID。

schemas > Share > properties > ipi > description:
  source: Interested Party Information (IPI) number of the right owner.
  translation: 権利者の IPI（Interested Party Information）番号。

schemas > Share > properties > name > description:
  source: Name of the right owner.
  translation: 権利者の名前。

schemas > Share > properties > role > description:
  source: Role of the right owner.
  translation: 権利者の役割。

schemas > Share > properties > share > description:
  source: The share, as a percentage.
  translation: 持分の割合（パーセント）。

schemas > Share > properties > parent > description:
  source: "Parents of this share."
  translation: "この持分の上位の権利者。"

schemas > Share > properties > parent > items > properties > id > description:
  source: "Id of the parent."
  translation: "上位の権利者の ID。"

schemas > Share > properties > parent > items > properties > ipi > description:
  source: "IPI number of the parent."
  translation: "上位の権利者の IPI 番号。"

schemas > Share > properties > parent > items > properties > name > description:
  source: "Name of the parent."
  translation: "上位の権利者の名前。"

examples > blankQuery > summary:
  source: The query is blank.
  translation: クエリが空です。

tags > Work > x-displayName:
  source: Work
  translation: 作品
