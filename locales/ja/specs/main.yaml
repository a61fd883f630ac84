info > title:
  source: "{{product}} API"
  translation: "{{product}} API"

info > description:
  source: |-
    Search and look up artists, albums, releases, recordings, lyrics, works and shows, with their pictures, credits, audio descriptions, charts and popularity. Responses are JSON.

    - Every call needs a [bearer token](/getting-started/authorization), except the two status calls.
    - Lists are paged with `offset` and `limit`, and searches with `page`. See [Getting started](/getting-started/).
    - A parameter that is not valid is answered with **404**, as an unknown id is. The error's `type` tells them apart.
    - The badge on a field names its [dataset](/datafeed/dataset).

    The same catalogue is delivered in bulk as a [data feed](/datafeed/delivery). The examples describe fictional artists.
  translation: |-
    アーティスト、アルバム、リリース、レコーディング、歌詞、作品、ショーを検索し、画像、クレジット、音響特徴量、チャート、人気度とあわせて取得できます。レスポンスは JSON 形式です。

    - 2 つのステータス呼び出しを除き、すべての呼び出しに [Bearer トークン](/getting-started/authorization)が必要です。
    - ページネーションには、一覧では `offset` と `limit` を、検索では `page` を使います。[スタートガイド](/getting-started/)を参照してください。
    - パラメーターが無効な場合も、ID が存在しない場合と同じく **404** が返されます。どちらであるかはエラーの `type` で判別できます。
    - フィールドのバッジは、そのフィールドが属する[データセット](/datafeed/dataset)を示します。

    同じカタログは[データフィード](/datafeed/delivery)として一括でも配信されます。例に登場するアーティストは架空のものです。

tags > Artist > description:
  source: People and bands, with their biographies, pictures, albums and popularity.
  translation: 個人やバンドと、そのバイオグラフィー、画像、アルバム、人気度。

tags > Album > description:
  source: Albums, with their cover art, releases, reviews, audio descriptions and credits.
  translation: アルバムと、そのカバーアート、リリース、レビュー、音響特徴量、クレジット。

tags > Release > description:
  source: The editions of an album, each with its barcode, medium and tracks.
  translation: アルバムの各版と、そのバーコード、媒体、トラック。

tags > Recording > description:
  source: Recordings, with their audio descriptions, popularity, credits and chart history.
  translation: レコーディングと、その音響特徴量、人気度、クレジット、チャート履歴。

tags > Artist title > description:
  source: Find a recording when you know its artist and its title.
  translation: アーティストとタイトルがわかっているレコーディングを検索します。

tags > Show > description:
  source: Shows and their pictures.
  translation: ショーとその画像。

tags > Popularity > description:
  source: Rankings of artists and recordings, with scores from 0 to 100.
  translation: アーティストとレコーディングのランキング（スコアは 0〜100）。

tags > Picture > description:
  source: Follow changes to pictures, and report their displays.
  translation: 画像の変更を追跡し、表示回数を報告します。

tags > Show type > description:
  source: The types of show.
  translation: ショーの種別。

x-tagGroups > Catalogue > name:
  source: Catalogue
  translation: カタログ

x-tagGroups > Services > name:
  source: Services
  translation: サービス

x-tagGroups > Repositories > name:
  source: Repositories
  translation: マスターデータ

x-tagGroups > Monitoring > name:
  source: Monitoring
  translation: モニタリング
