info > title:
  source: Works
  translation: 저작물

info > description:
  source: Musical works and the shares of their right owners.
  translation: 음악 저작물과 권리자의 지분.

GET /api/work > summary:
  source: Search works
  translation: 저작물 검색

GET /api/work > description:
  source: Finds works. You can narrow the search by ISWC, by IPI number and by right owner.
  translation: 저작물을 검색합니다. ISWC, IPI 번호, 권리자로 검색 범위를 좁힐 수 있습니다.

GET /api/work > parameters > query > description:
  source: Text to search for.
  translation: 검색할 텍스트.

GET /api/work > parameters > iswc > description:
  source: International Standard Musical Work Code (ISWC).
  translation: 국제 표준 음악 저작물 코드(ISWC).

GET /api/work > parameters > ipi > description:
  source: Interested Party Information (IPI) number of a right owner.
  translation: 권리자의 이해관계자 정보(IPI) 번호.

GET /api/work > parameters > rightOwner > description:
  source: A right owner of the work.
  translation: 저작물의 권리자.

GET /api/work > responses > 200 > description:
  source: The work data. Only the fields of a work are specified, not the layout of the body around them.
  translation: 저작물 데이터. 명세에는 저작물의 필드만 정의되어 있으며, 이를 감싸는 본문의 구조는 정의되어 있지 않습니다.

GET /api/work > responses > 200 > content > application/json > schema > description:
  source: Only the fields of a work are specified, not the layout of the body around them.
  translation: 명세에는 저작물의 필드만 정의되어 있으며, 이를 감싸는 본문의 구조는 정의되어 있지 않습니다.

schemas > Work > description:
  source: A musical work.
  translation: 음악 저작물.

schemas > Work > properties > id > description:
  source: Id of the work.
  translation: 저작물 ID.

schemas > Work > properties > title > description:
  source: Title of the work.
  translation: 저작물 제목.

schemas > Work > properties > hfa_code > description:
  source: HFA music-publishing code.
  translation: HFA 음악 출판 코드.

schemas > Work > properties > shares > description:
  source: Shares of the right owners.
  translation: 권리자별 지분 목록.

schemas > Work > properties > isrcs > description:
  source: ISRCs of the recordings of the work.
  translation: 저작물을 녹음한 레코딩의 ISRC 목록.

schemas > WorkFeed > description:
  source: "A work in the data feed. Its form is not specified, so these are the fields of the API."
  translation: "데이터 피드의 저작물. 형식이 명세에 정의되어 있지 않아 API의 필드를 표시합니다."

schemas > Share > description:
  source: A right owner's share of a work.
  translation: 저작물에 대한 권리자의 지분.

schemas > Share > properties > id > description:
  source: Id of the share.
  translation: 지분 ID.

schemas > Share > properties > ipi > description:
  source: Interested Party Information (IPI) number of the right owner.
  translation: 권리자의 이해관계자 정보(IPI) 번호.

schemas > Share > properties > name > description:
  source: Name of the right owner.
  translation: 권리자 이름.

schemas > Share > properties > role > description:
  source: Role of the right owner.
  translation: 권리자의 역할.

schemas > Share > properties > share > description:
  source: The share, as a percentage.
  translation: 지분율(백분율).

schemas > Share > properties > parent > description:
  source: Parents of this share.
  translation: 이 지분의 상위 항목 목록.

schemas > Share > properties > parent > items > properties > id > description:
  source: Id of the parent.
  translation: 상위 항목의 ID.

schemas > Share > properties > parent > items > properties > ipi > description:
  source: IPI number of the parent.
  translation: 상위 항목의 IPI 번호.

schemas > Share > properties > parent > items > properties > name > description:
  source: Name of the parent.
  translation: 상위 항목의 이름.

examples > blankQuery > summary:
  source: The query is blank.
  translation: 검색어가 비어 있습니다.

tags > Work > x-displayName:
  source: Work
  translation: 저작물
