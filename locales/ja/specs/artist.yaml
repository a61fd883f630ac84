info > title:
  source: Artists
  translation: アーティスト

info > description:
  source: Artists with their biographies, pictures and popularity; the picture log; and the picture usage report.
  translation: アーティスト（バイオグラフィー、画像、人気度を含む）、画像ログ、画像利用レポート。

GET /api/artist > summary:
  source: Search artists
  translation: アーティストを検索する

GET /api/artist > description:
  source: Finds artists by name or id, by ISNI, or by their id on another platform. Every parameter is optional.
  translation: 名前、ID、ISNI、または他のプラットフォームでの ID からアーティストを検索します。パラメーターはすべて省略できます。

GET /api/artist > parameters > query > description:
  source: Name or id of the artist.
  translation: アーティストの名前または ID。

GET /api/artist > parameters > isni > description:
  source: International Standard Name Identifier (ISNI).
  translation: 国際標準名称識別子（ISNI）。

GET /api/artist > responses > 200 > description:
  source: The artists that match.
  translation: 条件に一致するアーティスト。

GET /api/artist/{id} > summary:
  source: Get an artist
  translation: アーティストを取得する

GET /api/artist/{id} > description:
  source: Returns one artist, with genres, roles and relations to other artists.
  translation: 1 件のアーティストを、ジャンル、役割、他のアーティストとの関係とともに返します。

GET /api/artist/{id} > responses > 200 > description:
  source: The artist.
  translation: アーティスト。

GET /api/artist/{id}/biographies > summary:
  source: List an artist's biographies
  translation: アーティストのバイオグラフィー一覧を取得する

GET /api/artist/{id}/biographies > description:
  source: Returns the biographies of an artist, each with its language and source.
  translation: アーティストのバイオグラフィーを、それぞれの言語や提供元とともに返します。

GET /api/artist/{id}/biographies > responses > 200 > description:
  source: A page of biographies.
  translation: 1 ページ分のバイオグラフィー。

GET /api/artist/{id}/biographies > responses > 200 > content > application/json > schema > properties > results > description:
  source: The biographies.
  translation: バイオグラフィーの一覧。

GET /api/artist/{id}/pictures > summary:
  source: List an artist's pictures
  translation: アーティストの画像一覧を取得する

GET /api/artist/{id}/pictures > description:
  source: Returns the pictures of an artist, in the `1:1` format unless you ask for another. See [Retrieving pictures](/specific-documentation/artist-picture-management/retrieving-picture).
  translation: アーティストの画像を返します。特に指定しない場合、フォーマットは `1:1` です。[画像の取得](/specific-documentation/artist-picture-management/retrieving-picture)を参照してください。

GET /api/artist/{id}/albums > summary:
  source: List an artist's albums
  translation: アーティストのアルバム一覧を取得する

GET /api/artist/{id}/albums > description:
  source: Returns a summary of each album of an artist.
  translation: アーティストの各アルバムの概要を返します。

GET /api/artist/{id}/albums > responses > 200 > description:
  source: A page of albums.
  translation: 1 ページ分のアルバム。

GET /api/artist/{id}/albums > responses > 200 > content > application/json > schema > properties > results > description:
  source: The albums.
  translation: アルバムの一覧。

GET /api/artist/{id}/popularity > summary:
  source: Get an artist's popularity
  translation: アーティストの人気度を取得する

GET /api/artist/{id}/popularity > description:
  source: Returns the global, catalogue and current popularity of an artist, with details by period and by country.
  translation: アーティストの総合人気度、カタログ人気度、現在の人気度を、期間別・国別の内訳とともに返します。

GET /api/artist/{id}/popularity > responses > 200 > description:
  source: The popularity of the artist.
  translation: アーティストの人気度。

GET /api/popularity/artist > summary:
  source: Rank artists by popularity
  translation: アーティストの人気度ランキングを取得する

GET /api/popularity/artist > description:
  source: Returns a ranking of artists, which you can narrow to a genre, a month, a year or a country.
  translation: アーティストのランキングを返します。ジャンル、月、年、国で絞り込めます。

GET /api/popularity/artist > responses > 200 > content > application/json > schema > properties > results > description:
  source: The ranked artists.
  translation: ランクインしたアーティストの一覧。

GET /api/picture/log > summary:
  source: Read the picture log
  translation: 画像ログを取得する

GET /api/picture/log > description:
  source: Returns picture updates and deletions. Pass the `id` of the last entry that you processed as `start_after` to continue from it. See [Retrieving pictures](/specific-documentation/artist-picture-management/retrieving-picture).
  translation: 画像の更新と削除の履歴を返します。最後に処理したエントリーの `id` を `start_after` に指定すると、その続きから取得できます。[画像の取得](/specific-documentation/artist-picture-management/retrieving-picture)を参照してください。

GET /api/picture/log > parameters > start_after > description:
  source: Id of the last log entry that you processed.
  translation: 最後に処理したログエントリーの ID。

GET /api/picture/log > responses > 200 > description:
  source: A page of log entries.
  translation: 1 ページ分のログエントリー。

GET /api/picture/log > responses > 200 > content > application/json > schema > properties > results > description:
  source: The log entries.
  translation: ログエントリーの一覧。

POST /report/picture/usage > summary:
  source: Report picture displays
  translation: 画像の表示回数を報告する

POST /report/picture/usage > description:
  source: Reports how many times you displayed each picture, for 1 to 1000 pictures in one call. See [Reporting picture displays](/specific-documentation/artist-picture-management/picture-display-reporting).
  translation: 各画像を表示した回数を報告します。1 回の呼び出しで 1〜1000 件の画像を報告できます。[画像の表示回数の報告](/specific-documentation/artist-picture-management/picture-display-reporting)を参照してください。

POST /report/picture/usage > requestBody > description:
  source: The report, as JSON.
  translation: JSON 形式のレポート。

POST /report/picture/usage > responses > 200 > description:
  source: The report was accepted. The response has no body.
  translation: レポートが受理されました。レスポンスにボディはありません。

POST /report/picture/usage > responses > 400 > description:
  source: The body is not valid JSON.
  translation: ボディが有効な JSON ではありません。

POST /report/picture/usage > responses > 415 > description:
  source: The body is not sent as JSON.
  translation: ボディが JSON として送信されていません。

POST /report/picture/usage > responses > 422 > description:
  source: A field of the report is at fault. `type` names it.
  translation: レポートのフィールドに誤りがあります。該当するフィールドは `type` に示されます。

POST /report/picture/usage > responses > 422 > content > application/json > examples > missingField > summary:
  source: A required field is missing; the type names it.
  translation: 必須フィールドがありません。該当するフィールドは type に示されます。

parameters > linemusic_id > description:
  source: Id on LINE MUSIC.
  translation: LINE MUSIC での ID。

parameters > wikidata_id > description:
  source: Id on Wikidata.
  translation: Wikidata での ID。

schemas > Artist > description:
  source: A person or a band, as the API returns it.
  translation: API が返す形式のアーティスト（個人またはバンド）。

schemas > Artist > properties > roles > description:
  source: Roles of the artist.
  translation: アーティストの役割。

schemas > Artist > properties > band_members > description:
  source: Members of the band.
  translation: バンドのメンバー。

schemas > Artist > properties > collaborators > description:
  source: Artists who have worked with this one.
  translation: このアーティストとコラボレーションしたことのあるアーティスト。

schemas > Artist > properties > related_artists > description:
  source: Related artists.
  translation: 関連アーティスト。

schemas > Artist > properties > related_artists > items > properties > name > description:
  source: Name of the related artist.
  translation: 関連アーティストの名前。

schemas > ArtistFeed > description:
  source: A person or a band, as the data feed delivers it.
  translation: データフィードで配信される形式のアーティスト（個人またはバンド）。

schemas > ArtistFeed > properties > biographies > description:
  source: Biographies of the artist.
  translation: アーティストのバイオグラフィー。

schemas > ArtistFeed > properties > pictures > description:
  source: Pictures of the artist.
  translation: アーティストの画像。

schemas > ArtistCore > properties > gender > description:
  source: Gender of a person.
  translation: 性別（個人の場合）。

schemas > ArtistCore > properties > main_role > description:
  source: Main role of the artist. `roles` lists every role and marks the main one.
  translation: アーティストの主な役割。`roles` にはすべての役割が含まれ、どれが主な役割かも示されます。

schemas > ArtistCore > properties > influence_country_name > description:
  source: "Name of the country in which the artist is influential, which may differ from the artist's own."
  translation: "アーティストが影響力を持つ国の名前。アーティスト自身の国とは異なる場合があります。"

schemas > ArtistCore > properties > influence_country_code > description:
  source: "Code of the country in which the artist is influential."
  translation: "アーティストが影響力を持つ国のコード。"

schemas > ArtistCore > properties > socials > description:
  source: The artist on the web and on social networks.
  translation: アーティストのウェブサイトと SNS。

schemas > ArtistCore > properties > socials > properties > tiktok > description:
  source: TikTok account.
  translation: TikTok アカウント。

schemas > ArtistCore > properties > socials > properties > twitter > description:
  source: Twitter account.
  translation: Twitter アカウント。

schemas > ArtistCore > properties > socials > properties > website > description:
  source: Websites.
  translation: ウェブサイト。

schemas > ArtistCore > properties > socials > properties > youtube > description:
  source: YouTube channel.
  translation: YouTube チャンネル。

schemas > ArtistCore > properties > socials > properties > facebook > description:
  source: Facebook page.
  translation: Facebook ページ。

schemas > ArtistCore > properties > socials > properties > instagram > description:
  source: Instagram account.
  translation: Instagram アカウント。

schemas > ArtistCore > properties > socials > properties > soundcloud > description:
  source: SoundCloud account.
  translation: SoundCloud アカウント。

schemas > ArtistCore > properties > externals > description:
  source: Ids of the artist on other platforms.
  translation: 他のプラットフォームでのアーティストの ID。

schemas > ArtistCore > properties > externals > properties > wikidata > description:
  source: Ids on Wikidata.
  translation: Wikidata での ID の一覧。

schemas > ArtistCore > properties > birth_date > description:
  source: Date of birth, as `YYYY-MM-DD`, with `00` for an unknown day or month.
  translation: 生年月日（`YYYY-MM-DD` 形式）。不明な月や日は `00` になります。

schemas > ArtistCore > properties > debut_date > description:
  source: Date of the debut, as `YYYY-MM-DD`, with `00` for an unknown day or month.
  translation: デビュー日（`YYYY-MM-DD` 形式）。不明な月や日は `00` になります。

schemas > ArtistCore > properties > death_date > description:
  source: Date of death, as `YYYY-MM-DD`, with `00` for an unknown day or month.
  translation: 没年月日（`YYYY-MM-DD` 形式）。不明な月や日は `00` になります。

schemas > ArtistCore > properties > birth_place > description:
  source: Place of birth.
  translation: 出生地。

schemas > ArtistCore > properties > death_place > description:
  source: Place of death.
  translation: 死没地。

schemas > ArtistCore > properties > activity_periods > description:
  source: Periods in which the artist was active.
  translation: アーティストの活動期間。

schemas > ArtistCore > properties > activity_periods > items > properties > start_date > description:
  source: Start of the period, as `YYYY-MM-DD`, with `00` for an unknown day or month.
  translation: 期間の開始日（`YYYY-MM-DD` 形式）。不明な月や日は `00` になります。

schemas > ArtistCore > properties > activity_periods > items > properties > end_date > description:
  source: End of the period, as `YYYY-MM-DD`, with `00` for an unknown day or month.
  translation: 期間の終了日（`YYYY-MM-DD` 形式）。不明な月や日は `00` になります。

schemas > ArtistCore > properties > famous_for > description:
  source: What the artist is known for.
  translation: アーティストが何で知られているか。

schemas > ArtistCore > properties > awards > description:
  source: Awards that the artist has received.
  translation: アーティストの受賞歴。

schemas > ArtistRole > properties > link > description:
  source: Whether this is the main role.
  translation: 主な役割かどうか。

schemas > ArtistRelation > properties > id_artist > description:
  source: Id of the related artist.
  translation: 関連アーティストの ID。

schemas > ArtistRelation > properties > link > description:
  source: How the two artists are related.
  translation: アーティスト同士の関係。

schemas > Membership > properties > id_artist > description:
  source: Id of the member or collaborator.
  translation: メンバーまたはコラボレーターの ID。

schemas > Membership > properties > id_role > description:
  source: Id of the role held.
  translation: 担当した役割の ID。

schemas > NamedMembership > properties > name_artist > description:
  source: Name of the member or collaborator.
  translation: メンバーまたはコラボレーターの名前。

schemas > NamedMembership > properties > name_role > description:
  source: Name of the role held.
  translation: 担当した役割の名前。

schemas > Biography > description:
  source: A biography of an artist, in one language.
  translation: 1 つの言語で書かれたアーティストのバイオグラフィー。

schemas > Biography > properties > content > description:
  source: The biography, as HTML.
  translation: バイオグラフィーの本文（HTML 形式）。

schemas > ArtistPopularity > description:
  source: The popularity of an artist, as the API returns it.
  translation: API が返す形式のアーティストの人気度。

schemas > ArtistPopularity > properties > catalog > properties > details_by_year > items > properties > best_recording > description:
  source: The best-placed recording.
  translation: 最も順位が高かったレコーディング。

schemas > ArtistPopularityFeed > description:
  source: The popularity of an artist, as the data feed delivers it.
  translation: データフィードで配信される形式のアーティストの人気度。

schemas > ArtistStanding > properties > recordings_in_charts > description:
  source: Number of the artist's recordings in the charts.
  translation: チャートインした、アーティストのレコーディングの数。

schemas > PopularityArtist > description:
  source: An artist's place in a popularity ranking.
  translation: 人気度ランキングでのアーティストの順位。

schemas > PopularityArtistFeed > description:
  source: An artist's place in a popularity ranking, with ids in place of names.
  translation: 人気度ランキングでのアーティストの順位。名前の代わりに ID を持ちます。

schemas > PictureLog > description:
  source: An update or a deletion of one picture in one format.
  translation: 1 つの画像の 1 つのフォーマットに対する更新または削除。

schemas > PictureLog > properties > id > description:
  source: Id of the log entry. Pass the last one that you processed as `start_after`.
  translation: ログエントリーの ID。最後に処理したエントリーの ID を `start_after` に指定します。

schemas > PictureLog > properties > action > description:
  source: What happened to the picture.
  translation: 画像に対して行われた操作。

schemas > PictureLog > properties > date > description:
  source: "Date of the action, as `YYYY-MM-DD`, with `00` for an unknown day or month."
  translation: "操作が行われた日付（`YYYY-MM-DD` 形式）。不明な月や日は `00` になります。"

schemas > PictureUsageReport > description:
  source: A batch of picture displays.
  translation: 画像の表示回数をまとめたバッチ。

schemas > PictureUsageReport > properties > id_transaction > description:
  source: Id of the transaction, greater than 0.
  translation: トランザクションの ID（0 より大きい値）。

schemas > PictureUsageReport > properties > assets > description:
  source: The pictures displayed.
  translation: 表示した画像の一覧。

schemas > PictureUsageReport > properties > assets > items > properties > id_picture > description:
  source: Id of the picture.
  translation: 画像の ID。

schemas > PictureUsageReport > properties > assets > items > properties > count > description:
  source: Number of displays.
  translation: 表示回数。

schemas > DeletedArtist > description:
  source: An artist that is no longer in the catalogue.
  translation: カタログから削除されたアーティスト。

schemas > DeletedArtist > properties > id > description:
  source: Id of the deleted artist.
  translation: 削除されたアーティストの ID。

schemas > DeletedPicture > description:
  source: A picture that is no longer in the catalogue.
  translation: カタログから削除された画像。

schemas > DeletedPicture > properties > id > description:
  source: Id of the deleted picture.
  translation: 削除された画像の ID。

tags > Artist > x-displayName:
  source: Artist
  translation: アーティスト

tags > Picture > x-displayName:
  source: Picture
  translation: 画像
