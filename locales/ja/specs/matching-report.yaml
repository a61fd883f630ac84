info > title:
  source: Matching
  translation: マッチング

info > description:
  source: The records that pair your ids with {{product}} ids, and the matching report. They are delivered in the data feed.
  translation: お客様の ID と {{product}} の ID を対応付けるレコードと、マッチングレポート。いずれもデータフィードで配信されます。

schemas > ArtistMatching > description:
  source: One of your artists, paired with a {{product}} artist.
  translation: お客様のアーティストと {{product}} のアーティストの対応付け。

schemas > ArtistMatching > properties > id_customername > description:
  source: Your id for the artist.
  translation: お客様側のアーティスト ID。

schemas > ArtistMatching > properties > id_{{productKey}} > description:
  source: The {{product}} id of the artist.
  translation: "{{product}} のアーティスト ID。"

schemas > AlbumMatching > description:
  source: One of your albums, paired with a {{product}} album.
  translation: お客様のアルバムと {{product}} のアルバムの対応付け。

schemas > AlbumMatching > properties > id_customername > description:
  source: Your id for the album, of any type.
  translation: お客様側のアルバム ID（型は任意）。

schemas > AlbumMatching > properties > id_{{productKey}} > description:
  source: The {{product}} id of the album.
  translation: "{{product}} のアルバム ID。"

schemas > RecordingMatching > description:
  source: One of your recordings, paired with a {{product}} recording.
  translation: お客様のレコーディングと {{product}} のレコーディングの対応付け。

schemas > RecordingMatching > properties > id_customername > description:
  source: Your id for the recording, of any type.
  translation: お客様側のレコーディング ID（型は任意）。

schemas > RecordingMatching > properties > id_{{productKey}} > description:
  source: The {{product}} id of the recording.
  translation: "{{product}} のレコーディング ID。"

schemas > DeletedMatching > description:
  source: A pair of ids that no longer holds.
  translation: 無効になった ID の対応付け。

schemas > DeletedMatching > properties > id_customername > description:
  source: Your id for the record, of any type.
  translation: お客様側のレコード ID（型は任意）。

schemas > DeletedMatching > properties > id_{{productKey}} > description:
  source: The {{product}} id of the record.
  translation: "{{product}} のレコード ID。"

schemas > MatchingReport > description:
  source: Lists of potentially mixed, potentially duplicate and potentially multi-artist records, with scores in percent. The exact layout of its fields is not specified.
  translation: 混在の可能性、重複の可能性、複数アーティストの可能性があるレコードのリスト。パーセント単位のスコアが付きます。フィールドの正確な構成は規定されていません。
