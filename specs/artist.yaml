openapi: 3.1.0
info:
  title: Artists
  version: 2.0.0
  description: Artists with their biographies, pictures and popularity; the picture log; and the picture usage report.
servers:
  - url: https://{{apiHost}}
security:
  - bearerAuth: []

paths:
  /api/artist:
    get:
      operationId: searchArtists
      tags: [Artist]
      summary: Search artists
      description: Finds artists by name or id, by ISNI, or by their id on another platform. Every parameter is optional.
      parameters:
        - name: query
          in: query
          description: Name or id of the artist.
          schema:
            type: string
            minLength: 1
          example: The Lowtide Lanterns
        - $ref: ./components/parameters.yaml#/page
        - name: isni
          in: query
          description: International Standard Name Identifier (ISNI).
          schema:
            type: string
        - $ref: ./components/parameters.yaml#/musicbrainz_id
        - $ref: ./components/parameters.yaml#/discogs_id
        - $ref: ./components/parameters.yaml#/spotify_id
        - $ref: ./components/parameters.yaml#/deezer_id
        - $ref: ./components/parameters.yaml#/napster_id
        - $ref: ./components/parameters.yaml#/qobuz_id
        - $ref: ./components/parameters.yaml#/apple_id
        - $ref: ./components/parameters.yaml#/sevendigital_id
        - $ref: ./components/parameters.yaml#/linemusic_id
        - $ref: ./components/parameters.yaml#/wikidata_id
      responses:
        '200':
          description: The artists that match.
          content:
            application/json:
              schema:
                allOf:
                  - $ref: ./components/paging.yaml#/SearchPage
                x-dataset: false
                properties:
                  hits:
                    type: array
                    description: The artists that match.
                    items:
                      allOf:
                        - $ref: '#/components/schemas/Artist'
                        - $ref: ./components/paging.yaml#/Hit
                      example:
                        id: 1201
                        name: The Lowtide Lanterns
                        type: Band
                        isni: '0000000000001201'
                        country_name: United Kingdom
                        country_code: GB
                        debut_date: '2014-00-00'
                        genres:
                          - id_genre: 12
                            name: Indie rock
                            link: Main
                        score: 98
        '401':
          $ref: ./components/responses.yaml#/Unauthorized
        '404':
          $ref: ./components/responses.yaml#/BlankQuery
        '429':
          $ref: ./components/responses.yaml#/TooManyRequests
        '500':
          $ref: ./components/responses.yaml#/InternalServerError

  /api/artist/{id}:
    get:
      operationId: getArtist
      tags: [Artist]
      summary: Get an artist
      description: Returns one artist, with genres, roles and relations to other artists.
      parameters:
        - $ref: '#/components/parameters/artistId'
      responses:
        '200':
          description: The artist.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Artist'
        '401':
          $ref: ./components/responses.yaml#/Unauthorized
        '404':
          $ref: ./components/responses.yaml#/NotFound
        '429':
          $ref: ./components/responses.yaml#/TooManyRequests
        '500':
          $ref: ./components/responses.yaml#/InternalServerError

  /api/artist/{id}/biographies:
    get:
      operationId: listArtistBiographies
      tags: [Artist]
      summary: List an artist's biographies
      description: Returns the biographies of an artist, each with its language and source.
      parameters:
        - $ref: '#/components/parameters/artistId'
        - $ref: ./components/parameters.yaml#/offset
        - $ref: ./components/parameters.yaml#/limit
      responses:
        '200':
          description: A page of biographies.
          content:
            application/json:
              schema:
                allOf:
                  - $ref: ./components/paging.yaml#/ListPage
                x-dataset: false
                properties:
                  results:
                    type: array
                    description: The biographies.
                    items:
                      $ref: '#/components/schemas/Biography'
        '401':
          $ref: ./components/responses.yaml#/Unauthorized
        '404':
          $ref: ./components/responses.yaml#/InvalidOffsetOrNotFound
        '429':
          $ref: ./components/responses.yaml#/TooManyRequests
        '500':
          $ref: ./components/responses.yaml#/InternalServerError

  /api/artist/{id}/pictures:
    get:
      operationId: listArtistPictures
      tags: [Artist]
      summary: List an artist's pictures
      description: Returns the pictures of an artist, in the `1:1` format unless you ask for another. See [Retrieving
        pictures](/specific-documentation/artist-picture-management/retrieving-picture).
      parameters:
        - $ref: '#/components/parameters/artistId'
        - $ref: ./components/parameters.yaml#/offset
        - $ref: ./components/parameters.yaml#/limit
        - $ref: ./components/parameters.yaml#/format
      responses:
        '200':
          description: A page of pictures.
          content:
            application/json:
              schema:
                allOf:
                  - $ref: ./components/paging.yaml#/ListPage
                x-dataset: false
                properties:
                  results:
                    type: array
                    description: The pictures.
                    items:
                      $ref: '#/components/schemas/Picture'
        '401':
          $ref: ./components/responses.yaml#/Unauthorized
        '404':
          $ref: ./components/responses.yaml#/InvalidOffsetOrNotFound
        '429':
          $ref: ./components/responses.yaml#/TooManyRequests
        '500':
          $ref: ./components/responses.yaml#/InternalServerError

  /api/artist/{id}/albums:
    get:
      operationId: listArtistAlbums
      tags: [Artist]
      summary: List an artist's albums
      description: Returns a summary of each album of an artist.
      parameters:
        - $ref: '#/components/parameters/artistId'
        - $ref: ./components/parameters.yaml#/offset
        - $ref: ./components/parameters.yaml#/limit
      responses:
        '200':
          description: A page of albums.
          content:
            application/json:
              schema:
                allOf:
                  - $ref: ./components/paging.yaml#/ListPage
                x-dataset: false
                properties:
                  results:
                    type: array
                    description: The albums.
                    items:
                      $ref: ./album.yaml#/components/schemas/AlbumSummary
        '401':
          $ref: ./components/responses.yaml#/Unauthorized
        '404':
          $ref: ./components/responses.yaml#/InvalidOffsetOrNotFound
        '429':
          $ref: ./components/responses.yaml#/TooManyRequests
        '500':
          $ref: ./components/responses.yaml#/InternalServerError

  /api/artist/{id}/popularity:
    get:
      operationId: getArtistPopularity
      tags: [Artist]
      summary: Get an artist's popularity
      description: Returns the global, catalogue and current popularity of an artist, with details by period and by country.
      parameters:
        - $ref: '#/components/parameters/artistId'
      responses:
        '200':
          description: The popularity of the artist.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ArtistPopularity'
        '401':
          $ref: ./components/responses.yaml#/Unauthorized
        '404':
          $ref: ./components/responses.yaml#/NotFound
        '429':
          $ref: ./components/responses.yaml#/TooManyRequests
        '500':
          $ref: ./components/responses.yaml#/InternalServerError

  /api/popularity/artist:
    get:
      operationId: rankArtists
      tags: [Popularity]
      summary: Rank artists by popularity
      description: Returns a ranking of artists, which you can narrow to a genre, a month, a year or a country.
      parameters:
        - $ref: ./components/parameters.yaml#/offset
        - $ref: ./components/parameters.yaml#/limit
        - $ref: ./components/parameters.yaml#/id_genre
        - $ref: ./components/parameters.yaml#/month
        - $ref: ./components/parameters.yaml#/year
        - $ref: ./components/parameters.yaml#/country_code
      responses:
        '200':
          description: A page of the ranking.
          content:
            application/json:
              schema:
                allOf:
                  - $ref: ./components/paging.yaml#/ListPage
                x-dataset: false
                properties:
                  results:
                    type: array
                    description: The ranked artists.
                    items:
                      $ref: '#/components/schemas/PopularityArtist'
        '401':
          $ref: ./components/responses.yaml#/Unauthorized
        '404':
          $ref: ./components/responses.yaml#/InvalidOffset
        '429':
          $ref: ./components/responses.yaml#/TooManyRequests
        '500':
          $ref: ./components/responses.yaml#/InternalServerError

  /api/picture/log:
    get:
      operationId: listPictureLog
      tags: [Picture]
      summary: Read the picture log
      description: Returns picture updates and deletions. Pass the `id` of the last entry that you processed as `start_after`
        to continue from it. See [Retrieving
        pictures](/specific-documentation/artist-picture-management/retrieving-picture).
      parameters:
        - $ref: ./components/parameters.yaml#/logLimit
        - name: start_after
          in: query
          description: Id of the last log entry that you processed.
          schema:
            type: integer
      responses:
        '200':
          description: A page of log entries.
          content:
            application/json:
              schema:
                allOf:
                  - $ref: ./components/paging.yaml#/ListPage
                x-dataset: false
                properties:
                  limit:
                    type: integer
                    description: Largest number of results in this page.
                    example: 1000
                  results:
                    type: array
                    description: The log entries.
                    items:
                      $ref: '#/components/schemas/PictureLog'
        '401':
          $ref: ./components/responses.yaml#/Unauthorized
        '404':
          description: A parameter is not valid.
          x-fault:
            kind: invalid-parameter
          content:
            application/json:
              schema:
                $ref: ./components/errors.yaml#/Errors
              example:
                errors:
                  - type: limit
                    message: value should be positive or zero
        '429':
          $ref: ./components/responses.yaml#/TooManyRequests
        '500':
          $ref: ./components/responses.yaml#/InternalServerError

  /report/picture/usage:
    post:
      operationId: reportPictureUsage
      tags: [Picture]
      summary: Report picture displays
      description: Reports how many times you displayed each picture, for 1 to 1000 pictures in one call. See [Reporting
        picture displays](/specific-documentation/artist-picture-management/picture-display-reporting).
      requestBody:
        required: true
        description: The report, as JSON.
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PictureUsageReport'
      responses:
        '200':
          description: The report was accepted. The response has no body.
        '400':
          description: The body is not valid JSON.
          content:
            application/json:
              schema:
                $ref: ./components/errors.yaml#/Errors
              examples:
                invalidJson:
                  summary: The body is not valid JSON.
                  x-fault:
                    kind: malformed-body
                  value:
                    errors:
                      - type: Syntax error
                        message: invalid json data in the payload
        '401':
          $ref: ./components/responses.yaml#/Unauthorized
        '415':
          description: The body is not sent as JSON.
          content:
            application/json:
              schema:
                $ref: ./components/errors.yaml#/Errors
              examples:
                unsupportedFormat:
                  summary: The body is not sent as JSON.
                  x-fault:
                    kind: unsupported-media-type
                  value:
                    errors:
                      - type: API Error
                        message: Unsupported format
        '422':
          description: A field of the report is at fault. `type` names it.
          content:
            application/json:
              schema:
                $ref: ./components/errors.yaml#/Errors
              examples:
                missingField:
                  summary: A required field is missing; the type names it.
                  x-fault:
                    kind: missing-field
                  value:
                    errors:
                      - type: id_picture
                        message: the field is missing
        '429':
          $ref: ./components/responses.yaml#/TooManyRequests
        '500':
          $ref: ./components/responses.yaml#/InternalServerError

components:
  securitySchemes:
    bearerAuth:
      $ref: ./components/security.yaml#/bearerAuth
  parameters:
    artistId:
      name: id
      in: path
      required: true
      description: Id of the artist.
      schema:
        $ref: ./components/fields.yaml#/PathId
      example: 1201
      x-not-found: [999999]
  schemas:
    Artist:
      description: A person or a band, as the API returns it.
      x-dataset: Basic
      allOf:
        - $ref: '#/components/schemas/ArtistCore'
      properties:
        genres:
          type: array
          description: Genres of the artist.
          items:
            allOf:
              - $ref: '#/components/schemas/ArtistGenre'
            properties:
              name:
                type: string
                description: Name of the genre.
        roles:
          type: array
          description: Roles of the artist.
          items:
            allOf:
              - $ref: '#/components/schemas/ArtistRole'
            properties:
              name:
                type: string
                description: Name of the role.
        band_members:
          type: array
          description: Members of the band.
          x-dataset: Associate
          items:
            $ref: '#/components/schemas/NamedMembership'
        collaborators:
          type: array
          description: Artists who have worked with this one.
          x-dataset: Associate
          items:
            $ref: '#/components/schemas/NamedMembership'
        related_artists:
          type: array
          description: Related artists.
          x-dataset: Associate
          items:
            allOf:
              - $ref: '#/components/schemas/ArtistRelation'
            properties:
              name:
                type: string
                description: Name of the related artist.
      example:
        id: 1201
        name: The Lowtide Lanterns
        type: Band
        isni: '0000000000001201'
        country_name: United Kingdom
        country_code: GB
        influence_country_name: United Kingdom
        influence_country_code: GB
        aliases:
          - alias: The Lanterns
            link: Nickname
        translated:
          - lang: JA
            name: ザ・ロウタイド・ランタンズ
        socials:
          website: [https://lowtidelanterns.example]
        externals:
          musicbrainz: [00000000-0000-4000-8000-000000001201]
          spotify: [0ExampleArtist00001201]
        debut_date: '2014-00-00'
        activity_periods:
          - start_date: '2014-00-00'
        famous_for: Slow Beacon
        genres:
          - id_genre: 12
            name: Indie rock
            link: Main
        roles:
          - id_role: 1
            name: Performer
            link: Main
        band_members:
          - id_artist: 1202
            name_artist: Ines Halloway
            start_date: '2014-00-00'
            id_role: 5
            name_role: Vocals
        collaborators:
          - id_artist: 1340
            name_artist: Teo Marchlund
            start_date: '2018-09-00'
            end_date: '2019-01-00'
            id_role: 9
            name_role: Producer
        related_artists:
          - id_artist: 1577
            name: Northern Kiln
            link: Related

    ArtistFeed:
      description: A person or a band, as the data feed delivers it.
      x-dataset: Basic
      x-feed-of: Artist
      allOf:
        - $ref: '#/components/schemas/ArtistCore'
      properties:
        genres:
          type: array
          description: Genres of the artist.
          items:
            $ref: '#/components/schemas/ArtistGenre'
        roles:
          type: array
          description: Roles of the artist.
          items:
            $ref: '#/components/schemas/ArtistRole'
        band_members:
          type: array
          description: Members of the band.
          x-dataset: Associate
          items:
            $ref: '#/components/schemas/Membership'
        collaborators:
          type: array
          description: Artists who have worked with this one.
          x-dataset: Associate
          items:
            $ref: '#/components/schemas/Membership'
        related_artists:
          type: array
          description: Related artists.
          x-dataset: Associate
          items:
            $ref: '#/components/schemas/ArtistRelation'
        biographies:
          type: array
          description: Biographies of the artist.
          x-dataset: Bio
          items:
            $ref: '#/components/schemas/Biography'
        pictures:
          type: array
          description: Pictures of the artist.
          x-dataset: Picture
          items:
            $ref: '#/components/schemas/Picture'
      example:
        id: 1201
        name: The Lowtide Lanterns
        type: Band
        isni: '0000000000001201'
        country_name: United Kingdom
        country_code: GB
        influence_country_name: United Kingdom
        influence_country_code: GB
        aliases:
          - alias: The Lanterns
            link: Nickname
        translated:
          - lang: JA
            name: ザ・ロウタイド・ランタンズ
        socials:
          website: [https://lowtidelanterns.example]
        externals:
          musicbrainz: [00000000-0000-4000-8000-000000001201]
          spotify: [0ExampleArtist00001201]
        debut_date: '2014-00-00'
        activity_periods:
          - start_date: '2014-00-00'
        famous_for: Slow Beacon
        genres:
          - id_genre: 12
            link: Main
        roles:
          - id_role: 1
            link: Main
        band_members:
          - id_artist: 1202
            start_date: '2014-00-00'
            id_role: 5
        collaborators:
          - id_artist: 1340
            start_date: '2018-09-00'
            end_date: '2019-01-00'
            id_role: 9
        related_artists:
          - id_artist: 1577
            link: Related
        biographies:
          - lang: EN
            source: '{{product}}'
            content: <p>The Lowtide Lanterns formed in Falmouth in 2014.</p>
            author: Alex Fenwright
            copyright: © {{product}}
        pictures:
          - id_picture: 44021
            id_picture_version: 90117
            name: artist/1201/44021-1x1.jpg
            source: Getty
            format: '1:1'
            width: 1000
            height: 1000
            mimetype: image/jpeg
            copyright: © 2019 Robin Ashgrove
            tags: [stage, colour]

    ArtistCore:
      type: object
      x-dataset: Basic
      required: [id, name, type]
      properties:
        id:
          type: integer
          description: Id of the artist.
        name:
          type: string
          description: Name of the artist.
        type:
          $ref: ./components/fields.yaml#/ArtistType
          description: Whether the artist is a person or a band.
        isni:
          type: string
          description: International Standard Name Identifier (ISNI).
        real_firstname_lastname:
          type: string
          description: Real first and last name.
        gender:
          type: string
          description: Gender of a person.
          enum: [Male, Female]
        main_role:
          type: string
          description: Main role of the artist. `roles` lists every role and marks the main one.
          deprecated: true
        country_name:
          type: string
          description: Name of the artist's country.
        country_code:
          $ref: ./components/fields.yaml#/CountryCode
          description: ISO 3166-1 alpha-2 code of the artist's country.
        influence_country_name:
          type: string
          description: Name of the country in which the artist is influential, which may differ from the artist's own.
        influence_country_code:
          $ref: ./components/fields.yaml#/CountryCode
          description: Code of the country in which the artist is influential.
        aliases:
          type: array
          description: Other names of the artist.
          items:
            $ref: ./components/fields.yaml#/Alias
        translated:
          type: array
          description: The name in other languages.
          items:
            $ref: ./components/fields.yaml#/TranslatedName
        socials:
          type: object
          description: The artist on the web and on social networks.
          properties:
            tiktok:
              type: string
              description: TikTok account.
            twitter:
              type: string
              description: Twitter account.
            website:
              type: array
              description: Websites.
              items:
                type: string
            youtube:
              type: string
              description: YouTube channel.
            facebook:
              type: string
              description: Facebook page.
            instagram:
              type: string
              description: Instagram account.
            soundcloud:
              type: string
              description: SoundCloud account.
        externals:
          type: object
          description: Ids of the artist on other platforms.
          x-dataset: External
          properties:
            musicbrainz:
              type: array
              description: Ids on MusicBrainz.
              items:
                type: string
            discogs:
              type: array
              description: Ids on Discogs.
              items:
                type: string
            spotify:
              type: array
              description: Ids on Spotify.
              items:
                type: string
            deezer:
              type: array
              description: Ids on Deezer.
              items:
                type: string
            napster:
              type: array
              description: Ids on Napster.
              items:
                type: string
            qobuz:
              type: array
              description: Ids on Qobuz.
              items:
                type: string
            apple:
              type: array
              description: Ids on Apple.
              items:
                type: string
            sevendigital:
              type: array
              description: Ids on 7digital.
              items:
                type: string
            linemusic:
              type: array
              description: Ids on LINE MUSIC.
              items:
                type: string
            wikidata:
              type: array
              description: Ids on Wikidata.
              items:
                type: string
        birth_date:
          $ref: ./components/fields.yaml#/PartialDate
          description: Date of birth, as `YYYY-MM-DD`, with `00` for an unknown day or month.
          x-dataset: Bio
        debut_date:
          $ref: ./components/fields.yaml#/PartialDate
          description: Date of the debut, as `YYYY-MM-DD`, with `00` for an unknown day or month.
          x-dataset: Bio
        death_date:
          $ref: ./components/fields.yaml#/PartialDate
          description: Date of death, as `YYYY-MM-DD`, with `00` for an unknown day or month.
          x-dataset: Bio
        birth_place:
          type: string
          description: Place of birth.
          x-dataset: Bio
        death_place:
          type: string
          description: Place of death.
          x-dataset: Bio
        activity_periods:
          type: array
          description: Periods in which the artist was active.
          x-dataset: Bio
          items:
            type: object
            required: [start_date]
            properties:
              start_date:
                $ref: ./components/fields.yaml#/PartialDate
                description: Start of the period, as `YYYY-MM-DD`, with `00` for an unknown day or month.
              end_date:
                $ref: ./components/fields.yaml#/PartialDate
                description: End of the period, as `YYYY-MM-DD`, with `00` for an unknown day or month.
        famous_for:
          type: string
          description: What the artist is known for.
          x-dataset: Bio
        awards:
          type: string
          description: Awards that the artist has received.
          x-dataset: Bio

    ArtistGenre:
      type: object
      x-dataset: Basic
      properties:
        id_genre:
          type: integer
          description: Id of the genre.
        link:
          $ref: ./components/fields.yaml#/GenreLinkType
          description: How the genre applies to the artist.

    ArtistRole:
      type: object
      x-dataset: Basic
      properties:
        id_role:
          type: integer
          description: Id of the role.
        link:
          type: string
          description: Whether this is the main role.
          enum: [Main, Other]

    ArtistRelation:
      type: object
      x-dataset: Associate
      properties:
        id_artist:
          type: integer
          description: Id of the related artist.
        link:
          type: string
          description: How the two artists are related.
          enum: [Related, Successor, Influence]

    Membership:
      type: object
      x-dataset: Associate
      properties:
        id_artist:
          type: integer
          description: Id of the member or collaborator.
        start_date:
          $ref: ./components/fields.yaml#/PartialDate
          description: Start of the period, as `YYYY-MM-DD`, with `00` for an unknown day or month.
        end_date:
          $ref: ./components/fields.yaml#/PartialDate
          description: End of the period, as `YYYY-MM-DD`, with `00` for an unknown day or month.
        id_role:
          type: integer
          description: Id of the role held.

    NamedMembership:
      x-dataset: Associate
      allOf:
        - $ref: '#/components/schemas/Membership'
      properties:
        name_artist:
          type: string
          description: Name of the member or collaborator.
        name_role:
          type: string
          description: Name of the role held.

    Biography:
      type: object
      description: A biography of an artist, in one language.
      x-dataset: Bio
      properties:
        lang:
          $ref: ./components/fields.yaml#/TextLanguage
          description: Language of the text.
          example: EN
        source:
          type: string
          description: Publisher of the text.
          enum: ['{{product}}', CD Journal]
          example: '{{product}}'
        content:
          type: string
          description: The biography, as HTML.
          example: <p>The Lowtide Lanterns formed in Falmouth in 2014.</p>
        author:
          type: string
          description: Author of the text.
          example: Alex Fenwright
        copyright:
          type: string
          description: Copyright of the text.
          example: © {{product}}

    ArtistPopularity:
      description: The popularity of an artist, as the API returns it.
      x-dataset: Popularity
      allOf:
        - $ref: '#/components/schemas/ArtistPopularityCore'
      properties:
        catalog:
          description: Catalogue popularity, year by year.
          allOf:
            - $ref: '#/components/schemas/ArtistStanding'
          properties:
            details_by_year:
              type: array
              description: Popularity in each year.
              items:
                allOf:
                  - $ref: ./components/popularity.yaml#/YearPopularity
                properties:
                  best_recording:
                    description: The best-placed recording.
                    allOf:
                      - $ref: '#/components/schemas/BestRecordingInPeriod'
                    properties:
                      title:
                        type: string
                        description: Title of the recording.
                        example: Slow Beacon
            details_by_country:
              type: array
              description: Popularity in each country.
              items:
                $ref: '#/components/schemas/ArtistPopularityInCountry'
        current:
          description: Current popularity, month by month.
          allOf:
            - $ref: '#/components/schemas/ArtistStanding'
          properties:
            details_by_month:
              type: array
              description: Popularity in each month.
              items:
                allOf:
                  - $ref: ./components/popularity.yaml#/MonthPopularity
                properties:
                  best_recording:
                    description: The best-placed recording.
                    allOf:
                      - $ref: '#/components/schemas/BestRecordingInPeriod'
                    properties:
                      title:
                        type: string
                        description: Title of the recording.
                        example: Slow Beacon
            details_by_country:
              type: array
              description: Popularity in each country.
              items:
                $ref: '#/components/schemas/ArtistPopularityInCountry'

    ArtistPopularityFeed:
      description: The popularity of an artist, as the data feed delivers it.
      x-dataset: Popularity
      x-feed-of: ArtistPopularity
      allOf:
        - $ref: '#/components/schemas/ArtistPopularityCore'
      properties:
        id_artist:
          type: integer
          description: Id of the artist.
          example: 1201
        catalog:
          description: Catalogue popularity, year by year.
          allOf:
            - $ref: '#/components/schemas/ArtistStanding'
          properties:
            details_by_year:
              type: array
              description: Popularity in each year.
              items:
                allOf:
                  - $ref: ./components/popularity.yaml#/YearPopularity
                properties:
                  best_recording:
                    $ref: '#/components/schemas/BestRecordingInPeriod'
                    description: The best-placed recording.
            details_by_country:
              type: array
              description: Popularity in each country.
              items:
                $ref: '#/components/schemas/ArtistPopularityInCountryFeed'
        current:
          description: Current popularity, month by month.
          allOf:
            - $ref: '#/components/schemas/ArtistStanding'
          properties:
            details_by_month:
              type: array
              description: Popularity in each month.
              items:
                allOf:
                  - $ref: ./components/popularity.yaml#/MonthPopularity
                properties:
                  best_recording:
                    $ref: '#/components/schemas/BestRecordingInPeriod'
                    description: The best-placed recording.
            details_by_country:
              type: array
              description: Popularity in each country.
              items:
                $ref: '#/components/schemas/ArtistPopularityInCountryFeed'

    ArtistPopularityCore:
      type: object
      x-dataset: Popularity
      properties:
        type:
          $ref: ./components/fields.yaml#/PopularityType
          description: Kind of popularity.
          example: catalog
        peak:
          type: integer
          description: Year in which popularity peaked.
          example: 2019
        global:
          $ref: '#/components/schemas/ArtistStanding'
          description: Overall popularity.

    ArtistStanding:
      x-dataset: Popularity
      allOf:
        - $ref: ./components/popularity.yaml#/Standing
      properties:
        recordings_in_charts:
          type: integer
          description: Number of the artist's recordings in the charts.
          example: 1

    ArtistPopularityInCountry:
      x-dataset: Popularity
      allOf:
        - $ref: ./components/popularity.yaml#/CountryPopularity
      properties:
        best_recording:
          description: The best-placed recording.
          allOf:
            - $ref: '#/components/schemas/BestRecordingInCountry'
          properties:
            title:
              type: string
              description: Title of the recording.
              example: Slow Beacon

    ArtistPopularityInCountryFeed:
      x-dataset: Popularity
      allOf:
        - $ref: ./components/popularity.yaml#/CountryPopularity
      properties:
        best_recording:
          $ref: '#/components/schemas/BestRecordingInCountry'
          description: The best-placed recording.

    BestRecordingInPeriod:
      x-dataset: Popularity
      allOf:
        - $ref: ./components/popularity.yaml#/PeriodPeak
      properties:
        id:
          type: integer
          description: Id of the recording.
          example: 70412

    BestRecordingInCountry:
      x-dataset: Popularity
      allOf:
        - $ref: ./components/popularity.yaml#/CountryPeak
      properties:
        id:
          type: integer
          description: Id of the recording.
          example: 70412

    PopularityArtist:
      description: An artist's place in a popularity ranking.
      x-dataset: Popularity
      allOf:
        - $ref: ./components/popularity.yaml#/Ranking
      properties:
        artist:
          $ref: ./components/fields.yaml#/NamedArtist
          description: The artist.
        genres:
          type: array
          description: Genres of the artist.
          items:
            $ref: ./components/fields.yaml#/NamedGenre

    PopularityArtistFeed:
      description: An artist's place in a popularity ranking, with ids in place of names.
      x-dataset: Popularity
      x-feed-of: PopularityArtist
      allOf:
        - $ref: ./components/popularity.yaml#/Ranking
      properties:
        artist:
          type: object
          description: The artist.
          properties:
            id:
              type: integer
              description: Id of the artist.
              example: 1201
        genres:
          type: array
          description: Genres of the artist.
          items:
            type: object
            properties:
              id_genre:
                type: integer
                description: Id of the genre.
                example: 12

    Picture:
      type: object
      description: A picture in one format. The pair of `id_picture` and `format` is unique.
      x-dataset: Picture
      properties:
        id_picture:
          type: integer
          description: Id of the picture, shared by all its formats.
          example: 44021
        id_picture_version:
          type: integer
          description: Id of this version of the picture.
          example: 90117
        name:
          type: string
          description: Path of the image file.
          example: artist/1201/44021-1x1.jpg
        source:
          type: string
          description: Where the picture comes from.
          enum: [Getty, '{{product}}', Label]
          example: Getty
        format:
          type: string
          description: Aspect ratio.
          enum: ['1:1', '16:9']
          example: '1:1'
        width:
          type: integer
          description: Width in pixels.
          example: 1000
        height:
          type: integer
          description: Height in pixels.
          example: 1000
        mimetype:
          type: string
          description: Media type of the file.
          enum: [image/jpeg]
          example: image/jpeg
        copyright:
          type: string
          description: Copyright of the picture.
          example: © 2019 Robin Ashgrove
        tags:
          type: array
          description: Tags that describe the picture.
          items:
            type: string
            enum: [outdoor, stage, indoor, black & white, colour, '1', '2', '3']
          example: [stage, colour]
        metas:
          type: object
          description: Metadata from the picture's source.
          x-dataset: Picture-Getty
          properties:
            id:
              type: string
              description: Id of the picture at its source.
              example: '900044021'
            quality_rank:
              type: integer
              description: Quality rank given by the source.
              example: 1
            title:
              type: string
              description: Title of the picture.
              example: The Lowtide Lanterns on stage in Falmouth
            date_created:
              $ref: ./components/fields.yaml#/PartialDate
              description: Date on which the picture was taken, as `YYYY-MM-DD`, with `00` for an unknown day or month.
              example: '2019-06-22'
            date_submitted:
              $ref: ./components/fields.yaml#/PartialDate
              description: Date on which the picture was submitted to the source, as `YYYY-MM-DD`, with `00` for an unknown day or month.
              example: '2019-06-23'
            orientation:
              type: string
              description: Orientation of the original.
              example: Horizontal
            collection_name:
              type: string
              description: Collection that holds the picture.
              example: Example Live Collection
            copyright:
              type: string
              description: Copyright given by the source.
              example: © 2019 Robin Ashgrove
            credit_line:
              type: string
              description: Credit line of the picture.
              example: Robin Ashgrove
            license_model:
              type: string
              description: Licence model of the picture.
              example: Rights-managed
            artist:
              type: string
              description: Artist named by the source.
              example: Robin Ashgrove
            editorial_segments:
              type: array
              description: Editorial segments of the picture.
              items:
                type: string
              example: [entertainment]
            product_types:
              type: array
              description: Product types of the picture at its source.
              items:
                type: string
              example: [editorial]
            people:
              type: array
              description: People in the picture.
              items:
                type: string
              example: [Ines Halloway]
            editorial_source:
              type: object
              description: Editorial source of the picture.
              properties:
                id:
                  type: integer
                  description: Id of the editorial source.
                  example: 17
                name:
                  type: string
                  description: Name of the editorial source.
                  example: Example Photo Agency
            max_dimensions:
              type: object
              description: Largest size of the original.
              properties:
                height:
                  type: integer
                  description: Height in pixels.
                  example: 3200
                width:
                  type: integer
                  description: Width in pixels.
                  example: 4800
            allowed_use:
              type: object
              description: Terms on which the picture may be used.
              properties:
                how_can_i_use_it:
                  type: string
                  description: Permitted uses.
                  example: Editorial use.
                release_info:
                  type: string
                  description: Model and property releases.
                  example: Not released.
                usage_restrictions:
                  type: array
                  description: Restrictions on use.
                  items:
                    type: string
                  example: [No advertising use.]

    PictureLog:
      description: An update or a deletion of one picture in one format.
      x-dataset: Picture
      allOf:
        - $ref: '#/components/schemas/Picture'
      properties:
        id:
          type: integer
          description: Id of the log entry. Pass the last one that you processed as `start_after`.
          example: 560312
        action:
          type: string
          description: What happened to the picture.
          enum: [update, delete]
          example: update
        date:
          $ref: ./components/fields.yaml#/PartialDate
          description: Date of the action, as `YYYY-MM-DD`, with `00` for an unknown day or month.
          example: '2024-06-03'

    PictureUsageReport:
      type: object
      description: A batch of picture displays.
      x-dataset: false
      required: [id_transaction, assets]
      properties:
        id_transaction:
          type: integer
          description: Id of the transaction, greater than 0.
          minimum: 1
          example: 1001
        assets:
          type: array
          description: The pictures displayed.
          minItems: 1
          maxItems: 1000
          items:
            type: object
            required: [id_picture]
            properties:
              id_picture:
                type: integer
                description: Id of the picture.
                example: 44021
              count:
                type: integer
                description: Number of displays.
                example: 250

    DeletedArtist:
      type: object
      description: An artist that is no longer in the catalogue.
      x-dataset: Basic
      properties:
        id:
          type: integer
          description: Id of the deleted artist.
          example: 1188

    DeletedPicture:
      type: object
      description: A picture that is no longer in the catalogue.
      x-dataset: Picture
      properties:
        id:
          type: integer
          description: Id of the deleted picture.
          example: 43870
        name:
          type: string
          description: Path of the image file.
          example: artist/1201/43870-1x1.jpg
