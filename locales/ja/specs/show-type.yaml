info > title:
  source: Shows and show types
  translation: ショーとショー種別

info > description:
  source: Shows with their pictures, and the types of show.
  translation: ショー（画像を含む）と、ショーの種別。

GET /api/show > summary:
  source: Search shows
  translation: ショーを検索する

GET /api/show > description:
  source: Finds shows. You can narrow the search by type and by artist.
  translation: ショーを検索します。種別やアーティストで絞り込めます。

GET /api/show > parameters > type > description:
  source: Type of the show.
  translation: ショーの種別。

GET /api/show > parameters > artist > description:
  source: Artist of the show.
  translation: ショーのアーティスト。

GET /api/show > responses > 200 > description:
  source: The shows that match.
  translation: 条件に一致するショー。

GET /api/show/{id} > summary:
  source: Get a show
  translation: ショーを取得する

GET /api/show/{id} > description:
  source: Returns one show, with its type, album and artists.
  translation: 1 件のショーを、種別、アルバム、アーティストとともに返します。

GET /api/show/{id} > responses > 200 > description:
  source: The show.
  translation: ショー。

GET /api/show/{id}/pictures > summary:
  source: List a show's pictures
  translation: ショーの画像一覧を取得する

GET /api/show/{id}/pictures > description:
  source: Returns the pictures of a show, in the `1:1` format unless you ask for another.
  translation: ショーの画像を返します。特に指定しない場合、フォーマットは `1:1` です。

GET /api/show/{id}/pictures > responses > 200 > description:
  source: A page of pictures.
  translation: 1 ページ分の画像。

GET /api/show/{id}/pictures > responses > 200 > content > application/json > schema > properties > results > description:
  source: The pictures.
  translation: 画像の一覧。

GET /api/show-type > summary:
  source: List show types
  translation: ショー種別の一覧を取得する

GET /api/show-type > description:
  source: Returns the types of show.
  translation: ショー種別の一覧を返します。

GET /api/show-type > responses > 200 > description:
  source: A page of show types.
  translation: 1 ページ分のショー種別。

GET /api/show-type > responses > 200 > content > application/json > schema > properties > results > description:
  source: The show types.
  translation: ショー種別の一覧。

GET /api/show-type/{id} > summary:
  source: Get a show type
  translation: ショー種別を取得する

GET /api/show-type/{id} > description:
  source: Returns one show type, with its name in other languages.
  translation: 1 件のショー種別を、他の言語での名前とともに返します。

GET /api/show-type/{id} > parameters > id > description:
  source: Id of the show type.
  translation: ショー種別の ID。

GET /api/show-type/{id} > responses > 200 > description:
  source: The show type.
  translation: ショー種別。

parameters > showId > description:
  source: Id of the show.
  translation: ショーの ID。

parameters > format > description:
  source: Picture formats to return, separated by commas. `all` returns every format.
  translation: 取得する画像のフォーマット（カンマ区切り）。`all` を指定すると、すべてのフォーマットを返します。

schemas > Show > description:
  source: A show, as the API returns it.
  translation: API が返す形式のショー。

schemas > Show > properties > type > properties > name > description:
  source: Name of the show type.
  translation: ショー種別の名前。

schemas > Show > properties > album > description:
  source: Album of the show.
  translation: ショーのアルバム。

schemas > Show > properties > artists > description:
  source: Artists of the show.
  translation: ショーのアーティスト。

schemas > ShowFeed > description:
  source: A show, with ids in place of the names of related records.
  translation: 関連レコードの名前の代わりに ID を持つショー。

schemas > ShowCore > properties > name > description:
  source: Name of the show.
  translation: ショーの名前。

schemas > ShowCore > properties > subtitle > description:
  source: Subtitle of the show.
  translation: ショーのサブタイトル。

schemas > ShowCore > properties > year > description:
  source: Year of the show.
  translation: ショーの年。

schemas > ShowCore > properties > country > description:
  source: Country of the show.
  translation: ショーの国。

schemas > ShowCore > properties > area > description:
  source: Area of the show.
  translation: ショーの地域。

schemas > ShowCore > properties > description > description:
  source: Description of the show.
  translation: ショーの説明。

schemas > ShowPicture > description:
  source: A picture of a show, in one format.
  translation: ショーの画像（1 つのフォーマット）。

schemas > ShowType > description:
  source: A type of show.
  translation: ショー種別。

schemas > ShowTypeFeed > description:
  source: "A type of show in the data feed. Its form is not specified, so these are the fields of the API."
  translation: "データフィードのショー種別。形式は規定されていないため、API のフィールドを示します。"

schemas > Picture > description:
  source: A picture in one format. The pair of `id_picture` and `format` is unique.
  translation: 1 つのフォーマットの画像。`id_picture` と `format` の組み合わせは一意です。

schemas > Picture > properties > id_picture > description:
  source: Id of the picture, shared by all its formats.
  translation: 画像の ID。すべてのフォーマットで共通です。

schemas > Picture > properties > id_picture_version > description:
  source: Id of this version of the picture.
  translation: 画像のこのバージョンの ID。

schemas > Picture > properties > name > description:
  source: Path of the image file.
  translation: 画像ファイルのパス。

schemas > Picture > properties > source > description:
  source: Where the picture comes from.
  translation: 画像の提供元。

schemas > Picture > properties > format > description:
  source: Aspect ratio.
  translation: アスペクト比。

schemas > Picture > properties > width > description:
  source: Width in pixels.
  translation: 幅（ピクセル）。

schemas > Picture > properties > height > description:
  source: Height in pixels.
  translation: 高さ（ピクセル）。

schemas > Picture > properties > mimetype > description:
  source: Media type of the file.
  translation: ファイルのメディアタイプ。

schemas > Picture > properties > copyright > description:
  source: Copyright of the picture.
  translation: 画像の著作権。

schemas > Picture > properties > tags > description:
  source: Tags that describe the picture.
  translation: 画像の内容を表すタグ。

schemas > Picture > properties > metas > description:
  source: Metadata from the picture's source.
  translation: 画像の提供元によるメタデータ。

schemas > Picture > properties > metas > properties > id > description:
  source: Id of the picture at its source.
  translation: 提供元での画像の ID。

schemas > Picture > properties > metas > properties > quality_rank > description:
  source: Quality rank given by the source.
  translation: 提供元が付けた品質ランク。

schemas > Picture > properties > metas > properties > title > description:
  source: Title of the picture.
  translation: 画像のタイトル。

schemas > Picture > properties > metas > properties > date_created > description:
  source: "Date on which the picture was taken, as `YYYY-MM-DD`, with `00` for an unknown day or month."
  translation: "画像が撮影された日（`YYYY-MM-DD` 形式）。不明な月や日は `00` になります。"

schemas > Picture > properties > metas > properties > date_submitted > description:
  source: "Date on which the picture was submitted to the source, as `YYYY-MM-DD`, with `00` for an unknown day or month."
  translation: "画像が提供元に登録された日（`YYYY-MM-DD` 形式）。不明な月や日は `00` になります。"

schemas > Picture > properties > metas > properties > orientation > description:
  source: Orientation of the original.
  translation: 元画像の向き。

schemas > Picture > properties > metas > properties > collection_name > description:
  source: Collection that holds the picture.
  translation: 画像が属するコレクション。

schemas > Picture > properties > metas > properties > copyright > description:
  source: Copyright given by the source.
  translation: 提供元が示す著作権。

schemas > Picture > properties > metas > properties > credit_line > description:
  source: Credit line of the picture.
  translation: 画像のクレジット表記。

schemas > Picture > properties > metas > properties > license_model > description:
  source: Licence model of the picture.
  translation: 画像のライセンスモデル。

schemas > Picture > properties > metas > properties > artist > description:
  source: Artist named by the source.
  translation: 提供元が示すアーティスト。

schemas > Picture > properties > metas > properties > editorial_segments > description:
  source: Editorial segments of the picture.
  translation: 画像のエディトリアル区分。

schemas > Picture > properties > metas > properties > product_types > description:
  source: Product types of the picture at its source.
  translation: 提供元での画像の製品種別。

schemas > Picture > properties > metas > properties > people > description:
  source: People in the picture.
  translation: 画像に写っている人物。

schemas > Picture > properties > metas > properties > editorial_source > description:
  source: Editorial source of the picture.
  translation: 画像のエディトリアルソース。

schemas > Picture > properties > metas > properties > editorial_source > properties > id > description:
  source: Id of the editorial source.
  translation: エディトリアルソースの ID。

schemas > Picture > properties > metas > properties > editorial_source > properties > name > description:
  source: Name of the editorial source.
  translation: エディトリアルソースの名前。

schemas > Picture > properties > metas > properties > max_dimensions > description:
  source: Largest size of the original.
  translation: 元画像の最大サイズ。

schemas > Picture > properties > metas > properties > allowed_use > description:
  source: Terms on which the picture may be used.
  translation: 画像の利用条件。

schemas > Picture > properties > metas > properties > allowed_use > properties > how_can_i_use_it > description:
  source: Permitted uses.
  translation: 許可されている用途。

schemas > Picture > properties > metas > properties > allowed_use > properties > release_info > description:
  source: Model and property releases.
  translation: モデルリリースとプロパティリリース（被写体の使用許諾）。

schemas > Picture > properties > metas > properties > allowed_use > properties > usage_restrictions > description:
  source: Restrictions on use.
  translation: 利用上の制限。

tags > Show > x-displayName:
  source: Show
  translation: ショー

tags > Show type > x-displayName:
  source: Show type
  translation: ショー種別
