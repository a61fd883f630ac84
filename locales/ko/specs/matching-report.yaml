info > title:
  source: Matching
  translation: 매칭

info > description:
  source: The records that pair your ids with {{product}} ids, and the matching report. They are delivered in the data feed.
  translation: 고객사 ID와 {{product}} ID를 짝지은 레코드와 매칭 보고서. 데이터 피드로 전달됩니다.

schemas > ArtistMatching > description:
  source: One of your artists, paired with a {{product}} artist.
  translation: 고객사 아티스트와 {{product}} 아티스트의 쌍.

schemas > ArtistMatching > properties > id_customername > description:
  source: "Your id for the artist."
  translation: "고객사에서 사용하는 아티스트 ID."

schemas > ArtistMatching > properties > id_{{productKey}} > description:
  source: "The {{product}} id of the artist."
  translation: "{{product}}에서 사용하는 아티스트 ID."

schemas > AlbumMatching > description:
  source: One of your albums, paired with a {{product}} album.
  translation: 고객사 앨범과 {{product}} 앨범의 쌍.

schemas > AlbumMatching > properties > id_customername > description:
  source: "Your id for the album, of any type."
  translation: "고객사에서 사용하는 앨범 ID. 타입에는 제한이 없습니다."

schemas > AlbumMatching > properties > id_{{productKey}} > description:
  source: "The {{product}} id of the album."
  translation: "{{product}}에서 사용하는 앨범 ID."

schemas > RecordingMatching > description:
  source: One of your recordings, paired with a {{product}} recording.
  translation: 고객사 레코딩과 {{product}} 레코딩의 쌍.

schemas > RecordingMatching > properties > id_customername > description:
  source: "Your id for the recording, of any type."
  translation: "고객사에서 사용하는 레코딩 ID. 타입에는 제한이 없습니다."

schemas > RecordingMatching > properties > id_{{productKey}} > description:
  source: "The {{product}} id of the recording."
  translation: "{{product}}에서 사용하는 레코딩 ID."

schemas > DeletedMatching > description:
  source: A pair of ids that no longer holds.
  translation: 더 이상 유효하지 않은 ID 쌍.

schemas > DeletedMatching > properties > id_customername > description:
  source: "Your id for the record, of any type."
  translation: "고객사에서 사용하는 레코드 ID. 타입에는 제한이 없습니다."

schemas > DeletedMatching > properties > id_{{productKey}} > description:
  source: "The {{product}} id of the record."
  translation: "{{product}}에서 사용하는 레코드 ID."

schemas > MatchingReport > description:
  source: Lists of potentially mixed, potentially duplicate and potentially multi-artist records, with scores in percent. The exact layout of its fields is not specified.
  translation: 혼합 의심, 중복 의심, 복수 아티스트 의심 레코드의 목록과 백분율 점수. 정확한 필드 구조는 명세에 정의되어 있지 않습니다.
