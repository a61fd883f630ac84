info > title:
  source: Artists
  translation: 아티스트

info > description:
  source: Artists with their biographies, pictures and popularity; the picture log; and the picture usage report.
  translation: 아티스트와 그 약력, 사진, 인기도, 그리고 사진 로그와 사진 사용 보고서.

GET /api/artist > summary:
  source: Search artists
  translation: 아티스트 검색

GET /api/artist > description:
  source: Finds artists by name or id, by ISNI, or by their id on another platform. Every parameter is optional.
  translation: 이름이나 ID, ISNI 또는 다른 플랫폼의 ID로 아티스트를 검색합니다. 모든 매개변수는 선택 사항입니다.

GET /api/artist > parameters > query > description:
  source: Name or id of the artist.
  translation: 아티스트의 이름 또는 ID.

GET /api/artist > parameters > isni > description:
  source: International Standard Name Identifier (ISNI).
  translation: 국제 표준 이름 식별자(ISNI).

GET /api/artist > responses > 200 > description:
  source: The artists that match.
  translation: 조건에 맞는 아티스트.

GET /api/artist/{id} > summary:
  source: Get an artist
  translation: 아티스트 조회

GET /api/artist/{id} > description:
  source: Returns one artist, with genres, roles and relations to other artists.
  translation: 아티스트 하나를 장르, 역할, 다른 아티스트와의 관계와 함께 반환합니다.

GET /api/artist/{id} > responses > 200 > description:
  source: The artist.
  translation: 아티스트.

GET /api/artist/{id}/biographies > summary:
  source: List an artist's biographies
  translation: 아티스트 약력 목록 조회

GET /api/artist/{id}/biographies > description:
  source: Returns the biographies of an artist, each with its language and source.
  translation: 아티스트의 약력을 각각의 언어, 출처와 함께 반환합니다.

GET /api/artist/{id}/biographies > responses > 200 > description:
  source: A page of biographies.
  translation: 약력 목록의 한 페이지.

GET /api/artist/{id}/biographies > responses > 200 > content > application/json > schema > properties > results > description:
  source: The biographies.
  translation: 약력 목록.

GET /api/artist/{id}/pictures > summary:
  source: List an artist's pictures
  translation: 아티스트 사진 목록 조회

GET /api/artist/{id}/pictures > description:
  source: Returns the pictures of an artist, in the `1:1` format unless you ask for another. See [Retrieving pictures](/specific-documentation/artist-picture-management/retrieving-picture).
  translation: 아티스트의 사진을 반환합니다. 다른 형식을 요청하지 않으면 `1:1` 형식으로 반환합니다. [사진 가져오기](/specific-documentation/artist-picture-management/retrieving-picture)를 참고하세요.

GET /api/artist/{id}/albums > summary:
  source: List an artist's albums
  translation: 아티스트의 앨범 목록 조회

GET /api/artist/{id}/albums > description:
  source: Returns a summary of each album of an artist.
  translation: 아티스트의 앨범별 요약 정보를 반환합니다.

GET /api/artist/{id}/albums > responses > 200 > description:
  source: A page of albums.
  translation: 앨범 목록의 한 페이지.

GET /api/artist/{id}/albums > responses > 200 > content > application/json > schema > properties > results > description:
  source: The albums.
  translation: 앨범 목록.

GET /api/artist/{id}/popularity > summary:
  source: Get an artist's popularity
  translation: 아티스트 인기도 조회

GET /api/artist/{id}/popularity > description:
  source: Returns the global, catalogue and current popularity of an artist, with details by period and by country.
  translation: 아티스트의 종합 인기도, 카탈로그 인기도, 현재 인기도를 기간별 및 국가별 세부 정보와 함께 반환합니다.

GET /api/artist/{id}/popularity > responses > 200 > description:
  source: The popularity of the artist.
  translation: 아티스트의 인기도.

GET /api/popularity/artist > summary:
  source: Rank artists by popularity
  translation: 아티스트 인기 순위 조회

GET /api/popularity/artist > description:
  source: Returns a ranking of artists, which you can narrow to a genre, a month, a year or a country.
  translation: 아티스트 순위를 반환합니다. 장르, 월, 연도 또는 국가로 범위를 좁힐 수 있습니다.

GET /api/popularity/artist > responses > 200 > content > application/json > schema > properties > results > description:
  source: The ranked artists.
  translation: 순위에 오른 아티스트 목록.

GET /api/picture/log > summary:
  source: Read the picture log
  translation: 사진 로그 조회

GET /api/picture/log > description:
  source: Returns picture updates and deletions. Pass the `id` of the last entry that you processed as `start_after` to continue from it. See [Retrieving pictures](/specific-documentation/artist-picture-management/retrieving-picture).
  translation: 사진의 업데이트 및 삭제 내역을 반환합니다. 마지막으로 처리한 항목의 `id`를 `start_after`로 전달하면 그다음부터 이어서 읽을 수 있습니다. [사진 가져오기](/specific-documentation/artist-picture-management/retrieving-picture)를 참고하세요.

GET /api/picture/log > parameters > start_after > description:
  source: Id of the last log entry that you processed.
  translation: 마지막으로 처리한 로그 항목의 ID.

GET /api/picture/log > responses > 200 > description:
  source: A page of log entries.
  translation: 로그 항목 목록의 한 페이지.

GET /api/picture/log > responses > 200 > content > application/json > schema > properties > results > description:
  source: The log entries.
  translation: 로그 항목 목록.

POST /report/picture/usage > summary:
  source: Report picture displays
  translation: 사진 노출 보고

POST /report/picture/usage > description:
  source: Reports how many times you displayed each picture, for 1 to 1000 pictures in one call. See [Reporting picture displays](/specific-documentation/artist-picture-management/picture-display-reporting).
  translation: 각 사진을 노출한 횟수를 보고합니다. 한 번의 호출로 1장부터 1000장까지 보고할 수 있습니다. [사진 노출 보고하기](/specific-documentation/artist-picture-management/picture-display-reporting)를 참고하세요.

POST /report/picture/usage > requestBody > description:
  source: The report, as JSON.
  translation: JSON 형식의 보고서.

POST /report/picture/usage > responses > 200 > description:
  source: The report was accepted. The response has no body.
  translation: 보고서가 접수되었습니다. 응답에는 본문이 없습니다.

POST /report/picture/usage > responses > 400 > description:
  source: The body is not valid JSON.
  translation: 본문이 올바른 JSON이 아닙니다.

POST /report/picture/usage > responses > 415 > description:
  source: The body is not sent as JSON.
  translation: 본문이 JSON으로 전송되지 않았습니다.

POST /report/picture/usage > responses > 422 > description:
  source: A field of the report is at fault. `type` names it.
  translation: 보고서의 필드에 문제가 있습니다. 해당 필드의 이름은 `type`에 담깁니다.

POST /report/picture/usage > responses > 422 > content > application/json > examples > missingField > summary:
  source: A required field is missing; the type names it.
  translation: 필수 필드가 없습니다. 해당 필드의 이름은 type에 담깁니다.

parameters > linemusic_id > description:
  source: Id on LINE MUSIC.
  translation: LINE MUSIC ID.

parameters > wikidata_id > description:
  source: Id on Wikidata.
  translation: Wikidata ID.

schemas > Artist > description:
  source: A person or a band, as the API returns it.
  translation: API가 반환하는 형태의 아티스트(개인 또는 밴드).

schemas > Artist > properties > roles > description:
  source: Roles of the artist.
  translation: 아티스트의 역할 목록.

schemas > Artist > properties > band_members > description:
  source: Members of the band.
  translation: 밴드 멤버 목록.

schemas > Artist > properties > collaborators > description:
  source: Artists who have worked with this one.
  translation: 이 아티스트와 협업한 아티스트 목록.

schemas > Artist > properties > related_artists > description:
  source: Related artists.
  translation: 관련 아티스트 목록.

schemas > Artist > properties > related_artists > items > properties > name > description:
  source: Name of the related artist.
  translation: 관련 아티스트의 이름.

schemas > ArtistFeed > description:
  source: A person or a band, as the data feed delivers it.
  translation: 데이터 피드로 전달되는 형태의 아티스트(개인 또는 밴드).

schemas > ArtistFeed > properties > biographies > description:
  source: Biographies of the artist.
  translation: 아티스트의 약력 목록.

schemas > ArtistFeed > properties > pictures > description:
  source: Pictures of the artist.
  translation: 아티스트의 사진 목록.

schemas > ArtistCore > properties > gender > description:
  source: Gender of a person.
  translation: 개인의 성별.

schemas > ArtistCore > properties > main_role > description:
  source: Main role of the artist. `roles` lists every role and marks the main one.
  translation: 아티스트의 주 역할. `roles`에는 모든 역할이 나열되고 주 역할이 표시됩니다.

schemas > ArtistCore > properties > influence_country_name > description:
  source: "Name of the country in which the artist is influential, which may differ from the artist's own."
  translation: "아티스트가 영향력을 가진 국가의 이름. 아티스트 본인의 국가와 다를 수 있습니다."

schemas > ArtistCore > properties > influence_country_code > description:
  source: "Code of the country in which the artist is influential."
  translation: "아티스트가 영향력을 가진 국가의 코드."

schemas > ArtistCore > properties > socials > description:
  source: The artist on the web and on social networks.
  translation: 아티스트의 웹사이트 및 소셜 네트워크 정보.

schemas > ArtistCore > properties > socials > properties > tiktok > description:
  source: TikTok account.
  translation: TikTok 계정.

schemas > ArtistCore > properties > socials > properties > twitter > description:
  source: Twitter account.
  translation: Twitter 계정.

schemas > ArtistCore > properties > socials > properties > website > description:
  source: Websites.
  translation: 웹사이트 목록.

schemas > ArtistCore > properties > socials > properties > youtube > description:
  source: YouTube channel.
  translation: YouTube 채널.

schemas > ArtistCore > properties > socials > properties > facebook > description:
  source: Facebook page.
  translation: Facebook 페이지.

schemas > ArtistCore > properties > socials > properties > instagram > description:
  source: Instagram account.
  translation: Instagram 계정.

schemas > ArtistCore > properties > socials > properties > soundcloud > description:
  source: SoundCloud account.
  translation: SoundCloud 계정.

schemas > ArtistCore > properties > externals > description:
  source: Ids of the artist on other platforms.
  translation: 다른 플랫폼에서 쓰이는 아티스트 ID.

schemas > ArtistCore > properties > externals > properties > wikidata > description:
  source: Ids on Wikidata.
  translation: Wikidata ID 목록.

schemas > ArtistCore > properties > birth_date > description:
  source: Date of birth, as `YYYY-MM-DD`, with `00` for an unknown day or month.
  translation: 생년월일(`YYYY-MM-DD`). 알 수 없는 월 또는 일은 `00`으로 표기합니다.

schemas > ArtistCore > properties > debut_date > description:
  source: Date of the debut, as `YYYY-MM-DD`, with `00` for an unknown day or month.
  translation: 데뷔일(`YYYY-MM-DD`). 알 수 없는 월 또는 일은 `00`으로 표기합니다.

schemas > ArtistCore > properties > death_date > description:
  source: Date of death, as `YYYY-MM-DD`, with `00` for an unknown day or month.
  translation: 사망일(`YYYY-MM-DD`). 알 수 없는 월 또는 일은 `00`으로 표기합니다.

schemas > ArtistCore > properties > birth_place > description:
  source: Place of birth.
  translation: 출생지.

schemas > ArtistCore > properties > death_place > description:
  source: Place of death.
  translation: 사망지.

schemas > ArtistCore > properties > activity_periods > description:
  source: Periods in which the artist was active.
  translation: 아티스트의 활동 기간 목록.

schemas > ArtistCore > properties > activity_periods > items > properties > start_date > description:
  source: Start of the period, as `YYYY-MM-DD`, with `00` for an unknown day or month.
  translation: 기간의 시작일(`YYYY-MM-DD`). 알 수 없는 월 또는 일은 `00`으로 표기합니다.

schemas > ArtistCore > properties > activity_periods > items > properties > end_date > description:
  source: End of the period, as `YYYY-MM-DD`, with `00` for an unknown day or month.
  translation: 기간의 종료일(`YYYY-MM-DD`). 알 수 없는 월 또는 일은 `00`으로 표기합니다.

schemas > ArtistCore > properties > famous_for > description:
  source: What the artist is known for.
  translation: 아티스트가 무엇으로 유명한지에 대한 설명.

schemas > ArtistCore > properties > awards > description:
  source: Awards that the artist has received.
  translation: 아티스트의 수상 내역.

schemas > ArtistRole > properties > link > description:
  source: Whether this is the main role.
  translation: 주 역할인지 여부.

schemas > ArtistRelation > properties > id_artist > description:
  source: Id of the related artist.
  translation: 관련 아티스트의 ID.

schemas > ArtistRelation > properties > link > description:
  source: How the two artists are related.
  translation: 두 아티스트의 관계.

schemas > Membership > properties > id_artist > description:
  source: Id of the member or collaborator.
  translation: 멤버 또는 협업자의 ID.

schemas > Membership > properties > id_role > description:
  source: Id of the role held.
  translation: 맡은 역할의 ID.

schemas > NamedMembership > properties > name_artist > description:
  source: Name of the member or collaborator.
  translation: 멤버 또는 협업자의 이름.

schemas > NamedMembership > properties > name_role > description:
  source: Name of the role held.
  translation: 맡은 역할의 이름.

schemas > Biography > description:
  source: A biography of an artist, in one language.
  translation: 한 가지 언어로 작성된 아티스트 약력.

schemas > Biography > properties > content > description:
  source: The biography, as HTML.
  translation: HTML 형식의 약력.

schemas > ArtistPopularity > description:
  source: The popularity of an artist, as the API returns it.
  translation: API가 반환하는 형태의 아티스트 인기도.

schemas > ArtistPopularity > properties > catalog > properties > details_by_year > items > properties > best_recording > description:
  source: The best-placed recording.
  translation: 순위가 가장 높은 레코딩.

schemas > ArtistPopularityFeed > description:
  source: The popularity of an artist, as the data feed delivers it.
  translation: 데이터 피드로 전달되는 형태의 아티스트 인기도.

schemas > ArtistStanding > properties > recordings_in_charts > description:
  source: "Number of the artist's recordings in the charts."
  translation: "이 아티스트의 레코딩 중 차트에 오른 레코딩의 수."

schemas > PopularityArtist > description:
  source: An artist's place in a popularity ranking.
  translation: 인기 순위에서 아티스트가 차지한 위치.

schemas > PopularityArtistFeed > description:
  source: An artist's place in a popularity ranking, with ids in place of names.
  translation: 인기 순위에서 아티스트가 차지한 위치. 이름 대신 ID를 담습니다.

schemas > PictureLog > description:
  source: An update or a deletion of one picture in one format.
  translation: 특정 형식의 사진 한 장에 대한 업데이트 또는 삭제 내역.

schemas > PictureLog > properties > id > description:
  source: Id of the log entry. Pass the last one that you processed as `start_after`.
  translation: 로그 항목 ID. 마지막으로 처리한 항목의 ID를 `start_after`로 전달하세요.

schemas > PictureLog > properties > action > description:
  source: What happened to the picture.
  translation: 사진에 수행된 작업.

schemas > PictureLog > properties > date > description:
  source: "Date of the action, as `YYYY-MM-DD`, with `00` for an unknown day or month."
  translation: "작업이 수행된 날짜(`YYYY-MM-DD`). 알 수 없는 월 또는 일은 `00`으로 표기합니다."

schemas > PictureUsageReport > description:
  source: A batch of picture displays.
  translation: 사진 노출 내역을 묶은 배치.

schemas > PictureUsageReport > properties > id_transaction > description:
  source: Id of the transaction, greater than 0.
  translation: 트랜잭션 ID. 0보다 커야 합니다.

schemas > PictureUsageReport > properties > assets > description:
  source: The pictures displayed.
  translation: 노출한 사진 목록.

schemas > PictureUsageReport > properties > assets > items > properties > id_picture > description:
  source: Id of the picture.
  translation: 사진 ID.

schemas > PictureUsageReport > properties > assets > items > properties > count > description:
  source: Number of displays.
  translation: 노출 횟수.

schemas > DeletedArtist > description:
  source: An artist that is no longer in the catalogue.
  translation: 카탈로그에서 삭제된 아티스트.

schemas > DeletedArtist > properties > id > description:
  source: Id of the deleted artist.
  translation: 삭제된 아티스트의 ID.

schemas > DeletedPicture > description:
  source: A picture that is no longer in the catalogue.
  translation: 카탈로그에서 삭제된 사진.

schemas > DeletedPicture > properties > id > description:
  source: Id of the deleted picture.
  translation: 삭제된 사진의 ID.

tags > Artist > x-displayName:
  source: Artist
  translation: 아티스트

tags > Picture > x-displayName:
  source: Picture
  translation: 사진
