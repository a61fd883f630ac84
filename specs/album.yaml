openapi: 3.1.0
info:
  title: Albums and releases
  version: 2.0.0
  description: Albums with their cover art, reviews, audio descriptions and credits; and releases with their tracks.
servers:
  - url: https://{{apiHost}}
security:
  - bearerAuth: []

paths:
  /api/album:
    get:
      operationId: searchAlbums
      tags: [Album]
      summary: Search albums
      description: Finds albums. You can narrow the search by release date and by artist.
      parameters:
        - name: query
          in: query
          description: Text to search for.
          required: true
          schema:
            type: string
            minLength: 1
          example: Salt and Signal
        - $ref: ./components/parameters.yaml#/page
        - $ref: ./components/parameters.yaml#/release_date
        - name: artist
          in: query
          description: Artist of the album.
          schema:
            type: string
      responses:
        '200':
          description: The albums that match.
          content:
            application/json:
              schema:
                allOf:
                  - $ref: ./components/paging.yaml#/SearchPage
                x-dataset: false
                properties:
                  hits:
                    type: array
                    description: The albums that match.
                    items:
                      allOf:
                        - $ref: '#/components/schemas/AlbumSummary'
                        - $ref: ./components/paging.yaml#/Hit
        '401':
          $ref: ./components/responses.yaml#/Unauthorized
        '404':
          $ref: ./components/responses.yaml#/BlankQuery
        '429':
          $ref: ./components/responses.yaml#/TooManyRequests
        '500':
          $ref: ./components/responses.yaml#/InternalServerError

  /api/album/{id}:
    get:
      operationId: getAlbum
      tags: [Album]
      summary: Get an album
      description: Returns one album, with its genre and artists.
      parameters:
        - $ref: '#/components/parameters/albumId'
      responses:
        '200':
          description: The album.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Album'
        '401':
          $ref: ./components/responses.yaml#/Unauthorized
        '404':
          $ref: ./components/responses.yaml#/NotFound
        '429':
          $ref: ./components/responses.yaml#/TooManyRequests
        '500':
          $ref: ./components/responses.yaml#/InternalServerError

  /api/album/{id}/coverart:
    get:
      operationId: getAlbumCoverArt
      tags: [Album]
      summary: Get an album's cover art
      description: Returns the cover of an album and its thumbnail, which is 400 pixels wide.
      parameters:
        - $ref: '#/components/parameters/albumId'
      responses:
        '200':
          description: The cover art.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CoverArt'
        '401':
          $ref: ./components/responses.yaml#/Unauthorized
        '404':
          $ref: ./components/responses.yaml#/NotFound
        '429':
          $ref: ./components/responses.yaml#/TooManyRequests
        '500':
          $ref: ./components/responses.yaml#/InternalServerError

  /api/album/{id}/audiodescriptions:
    get:
      operationId: getAlbumAudioDescriptions
      tags: [Album]
      summary: Get an album's audio descriptions
      description: Returns nine descriptors of the sound of an album, each between 0 and 1.
      parameters:
        - $ref: '#/components/parameters/albumId'
      responses:
        '200':
          description: The audio descriptions.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AlbumAudioDescriptions'
        '401':
          $ref: ./components/responses.yaml#/Unauthorized
        '404':
          $ref: ./components/responses.yaml#/NotFound
        '429':
          $ref: ./components/responses.yaml#/TooManyRequests
        '500':
          $ref: ./components/responses.yaml#/InternalServerError

  /api/album/{id}/credits:
    get:
      operationId: getAlbumCredits
      tags: [Album]
      summary: Get an album's credits
      description: Returns who did what on an album. See [Credits](/datafeed/appendix/credit).
      parameters:
        - $ref: '#/components/parameters/albumId'
      responses:
        '200':
          description: The credits.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AlbumCredits'
        '401':
          $ref: ./components/responses.yaml#/Unauthorized
        '404':
          $ref: ./components/responses.yaml#/NotFound
        '429':
          $ref: ./components/responses.yaml#/TooManyRequests
        '500':
          $ref: ./components/responses.yaml#/InternalServerError

  /api/album/{id}/releases:
    get:
      operationId: listAlbumReleases
      tags: [Album]
      summary: List an album's releases
      description: Returns the releases of an album, each with its barcode and medium.
      parameters:
        - $ref: '#/components/parameters/albumId'
        - $ref: ./components/parameters.yaml#/offset
        - $ref: ./components/parameters.yaml#/limit
      responses:
        '200':
          description: A page of releases.
          content:
            application/json:
              schema:
                allOf:
                  - $ref: ./components/paging.yaml#/ListPage
                x-dataset: false
                properties:
                  results:
                    type: array
                    description: The releases.
                    items:
                      $ref: '#/components/schemas/Release'
        '401':
          $ref: ./components/responses.yaml#/Unauthorized
        '404':
          $ref: ./components/responses.yaml#/InvalidOffsetOrNotFound
        '429':
          $ref: ./components/responses.yaml#/TooManyRequests
        '500':
          $ref: ./components/responses.yaml#/InternalServerError

  /api/album/{id}/reviews:
    get:
      operationId: listAlbumReviews
      tags: [Album]
      summary: List an album's reviews
      description: Returns the reviews of an album, each with its language and source.
      parameters:
        - $ref: '#/components/parameters/albumId'
        - $ref: ./components/parameters.yaml#/offset
        - $ref: ./components/parameters.yaml#/limit
      responses:
        '200':
          description: A page of reviews.
          content:
            application/json:
              schema:
                allOf:
                  - $ref: ./components/paging.yaml#/ListPage
                x-dataset: false
                properties:
                  results:
                    type: array
                    description: The reviews.
                    items:
                      $ref: '#/components/schemas/Review'
        '401':
          $ref: ./components/responses.yaml#/Unauthorized
        '404':
          $ref: ./components/responses.yaml#/InvalidOffsetOrNotFound
        '429':
          $ref: ./components/responses.yaml#/TooManyRequests
        '500':
          $ref: ./components/responses.yaml#/InternalServerError

  /api/release:
    get:
      operationId: searchReleases
      tags: [Release]
      summary: Search releases
      description: Finds releases by text, barcode or release date, or by their id on another platform.
      parameters:
        - name: query
          in: query
          description: Text to search for.
          schema:
            type: string
            minLength: 1
          example: Salt and Signal
        - $ref: ./components/parameters.yaml#/page
        - name: barcode
          in: query
          description: EAN or UPC barcode.
          schema:
            type: string
        - $ref: ./components/parameters.yaml#/release_date
        - $ref: ./components/parameters.yaml#/musicbrainz_id
        - $ref: ./components/parameters.yaml#/spotify_id
        - $ref: ./components/parameters.yaml#/deezer_id
        - $ref: ./components/parameters.yaml#/napster_id
        - $ref: ./components/parameters.yaml#/qobuz_id
        - $ref: ./components/parameters.yaml#/apple_id
        - $ref: ./components/parameters.yaml#/sevendigital_id
        - $ref: ./components/parameters.yaml#/discogs_id
      responses:
        '200':
          description: The releases that match.
          content:
            application/json:
              schema:
                allOf:
                  - $ref: ./components/paging.yaml#/SearchPage
                x-dataset: false
                properties:
                  hits:
                    type: array
                    description: The releases that match.
                    items:
                      allOf:
                        - $ref: '#/components/schemas/Release'
                        - $ref: ./components/paging.yaml#/Hit
        '401':
          $ref: ./components/responses.yaml#/Unauthorized
        '404':
          $ref: ./components/responses.yaml#/BlankQuery
        '429':
          $ref: ./components/responses.yaml#/TooManyRequests
        '500':
          $ref: ./components/responses.yaml#/InternalServerError

  /api/release/toc:
    get:
      operationId: searchReleasesByToc
      tags: [Release]
      summary: Search releases by table of contents
      description: Finds releases from the table of contents (TOC) of a disc.
      parameters:
        - name: toc
          in: query
          description: 'Numbers separated by spaces or plus signs: the first track (1), the last track, the sector offset of the
            lead-out, then the sector offset of each track.'
          required: true
          schema:
            type: string
            pattern: ^1([ +]\d+){3,}$
          example: 1 3 56625 150 18225 33975
        - $ref: ./components/parameters.yaml#/page
      responses:
        '200':
          description: The releases that match.
          content:
            application/json:
              schema:
                allOf:
                  - $ref: ./components/paging.yaml#/SearchPage
                x-dataset: false
                properties:
                  hits:
                    type: array
                    description: The releases that match.
                    items:
                      allOf:
                        - $ref: '#/components/schemas/Release'
                        - $ref: ./components/paging.yaml#/Hit
        '401':
          $ref: ./components/responses.yaml#/Unauthorized
        '404':
          description: A parameter is not valid.
          content:
            application/json:
              schema:
                $ref: ./components/errors.yaml#/Errors
              examples:
                blankToc:
                  summary: The table of contents is blank.
                  x-fault:
                    kind: missing-parameter
                  value:
                    errors:
                      - type: toc
                        message: value should not be blank
        '429':
          $ref: ./components/responses.yaml#/TooManyRequests
        '500':
          $ref: ./components/responses.yaml#/InternalServerError

  /api/release/{id}:
    get:
      operationId: getRelease
      tags: [Release]
      summary: Get a release
      description: Returns one release, with its album and artists.
      parameters:
        - $ref: '#/components/parameters/releaseId'
      responses:
        '200':
          description: The release.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Release'
        '401':
          $ref: ./components/responses.yaml#/Unauthorized
        '404':
          $ref: ./components/responses.yaml#/NotFound
        '429':
          $ref: ./components/responses.yaml#/TooManyRequests
        '500':
          $ref: ./components/responses.yaml#/InternalServerError

  /api/release/{id}/tracks:
    get:
      operationId: listReleaseTracks
      tags: [Release]
      summary: List a release's tracks
      description: Returns the tracks of a release, each with its position and its recording.
      parameters:
        - $ref: '#/components/parameters/releaseId'
        - $ref: ./components/parameters.yaml#/offset
        - $ref: ./components/parameters.yaml#/limit
      responses:
        '200':
          description: A page of tracks.
          content:
            application/json:
              schema:
                allOf:
                  - $ref: ./components/paging.yaml#/ListPage
                x-dataset: false
                properties:
                  results:
                    type: array
                    description: The tracks.
                    items:
                      $ref: '#/components/schemas/ReleaseTrack'
              example:
                offset: 0
                limit: 20
                total: 3
                results:
                  - id: 910233
                    disc_number: 1
                    track_number: 1
                    recording:
                      id: 70412
                      title: Slow Beacon
                      subtitle: Studio Version
                      duration: '00:04:01'
                  - id: 910234
                    disc_number: 1
                    track_number: 2
                    recording:
                      id: 70413
                      title: Chart Datum
                      subtitle: Studio Version
                      duration: '00:03:30'
                  - id: 910235
                    disc_number: 1
                    track_number: 3
                    recording:
                      id: 70414
                      title: Last Ferry to Skerry
                      subtitle: Studio Version
                      duration: '00:05:02'
        '401':
          $ref: ./components/responses.yaml#/Unauthorized
        '404':
          $ref: ./components/responses.yaml#/InvalidOffsetOrNotFound
        '429':
          $ref: ./components/responses.yaml#/TooManyRequests
        '500':
          $ref: ./components/responses.yaml#/InternalServerError

components:
  securitySchemes:
    bearerAuth:
      $ref: ./components/security.yaml#/bearerAuth
  parameters:
    albumId:
      name: id
      in: path
      required: true
      description: Id of the album.
      schema:
        $ref: ./components/fields.yaml#/PathId
      example: 5301
      x-not-found: [999999]
    releaseId:
      name: id
      in: path
      required: true
      description: Id of the release.
      schema:
        $ref: ./components/fields.yaml#/PathId
      example: 8801
      x-not-found: [999999]
  schemas:
    Album:
      description: An album, as the API returns it.
      x-dataset: Basic
      allOf:
        - $ref: '#/components/schemas/AlbumCore'
      properties:
        genre:
          $ref: ./components/fields.yaml#/NamedGenre
          description: Genre of the album.
        artists:
          type: array
          description: Artists of the album.
          items:
            allOf:
              - $ref: '#/components/schemas/AlbumArtist'
            properties:
              name:
                type: string
                description: Name of the artist.
                example: The Lowtide Lanterns

    AlbumFeed:
      description: An album, as the data feed delivers it.
      x-dataset: Basic
      x-feed-of: Album
      allOf:
        - $ref: '#/components/schemas/AlbumCore'
      properties:
        id_genre:
          type: integer
          description: Id of the genre.
          example: 12
        artists:
          type: array
          description: Artists of the album.
          items:
            $ref: '#/components/schemas/AlbumArtist'
        cover_art:
          $ref: '#/components/schemas/CoverArt'
          description: Cover of the album.
          x-dataset: Artwork
        reviews:
          type: array
          description: Reviews of the album.
          x-dataset: Review
          items:
            $ref: '#/components/schemas/Review'
        releases:
          type: array
          description: Releases of the album.
          items:
            $ref: '#/components/schemas/ReleaseFeed'

    AlbumCore:
      type: object
      x-dataset: Basic
      required: [id, title, type, format]
      properties:
        id:
          type: integer
          description: Id of the album.
          example: 5301
        title:
          type: string
          description: Title of the album.
          example: Salt and Signal
        type:
          $ref: ./components/fields.yaml#/AlbumType
          description: Kind of album.
          example: ORIGINAL
        format:
          $ref: ./components/fields.yaml#/AlbumFormat
          description: Format of the album.
          example: EP
        subtitle:
          type: string
          description: Subtitle of the album.
          example: Harbour Sessions
        label:
          type: string
          description: Record label.
          example: Skerry Point Records
        distributor:
          type: string
          description: Distributor.
          example: Example Distribution
        original_release_date:
          $ref: ./components/fields.yaml#/PartialDate
          description: Date of the first release, as `YYYY-MM-DD`, with `00` for an unknown day or month.
          example: '2019-03-15'
        rating:
          type: number
          description: Rating of the album.
          example: 4
        translated:
          type: array
          description: The title in other languages.
          example:
            - lang: JA
              title: ソルト・アンド・シグナル
              subtitle: ハーバー・セッションズ
          items:
            $ref: ./components/fields.yaml#/TranslatedTitle
        externals:
          type: object
          description: Ids of the album on other platforms.
          x-dataset: External
          properties:
            musicbrainz:
              type: array
              description: Ids on MusicBrainz.
              items:
                type: string
              example: [00000000-0000-4000-8000-000000005301]
            discogs:
              type: array
              description: Ids on Discogs.
              items:
                type: string
              example: ['90005301']

    AlbumArtist:
      type: object
      x-dataset: Basic
      properties:
        id_artist:
          type: integer
          description: Id of the artist.
          example: 1201
        link:
          type: string
          description: How the artist is linked to the album.
          example: Main

    AlbumSummary:
      type: object
      description: An album in a list.
      x-dataset: Basic
      properties:
        id:
          type: integer
          description: Id of the album.
          example: 5301
        title:
          type: string
          description: Title of the album.
          example: Salt and Signal
        artists:
          type: array
          description: Artists of the album.
          items:
            $ref: ./components/fields.yaml#/NamedArtist

    CoverArt:
      type: object
      description: The cover of an album.
      x-dataset: Artwork
      required: [path, source]
      properties:
        path:
          type: string
          description: Path of the image file.
          example: album/5301/cover.jpg
        source:
          type: string
          description: Where the image comes from.
          example: Skerry Point Records
        path_400:
          type: string
          description: Path of the thumbnail, which is 400 pixels wide.
          example: album/5301/cover-400.jpg
        width:
          type: integer
          description: Width in pixels.
          example: 1400
        height:
          type: integer
          description: Height in pixels.
          example: 1400
        copyright:
          type: string
          description: Copyright of the image.
          example: © 2019 Skerry Point Records

    Review:
      type: object
      description: A review of an album, in one language.
      x-dataset: Review
      required: [lang, source, content, copyright_notice]
      properties:
        lang:
          $ref: ./components/fields.yaml#/TextLanguage
          description: Language of the text.
          example: EN
        source:
          type: string
          description: Publisher of the text.
          example: '{{product}}'
        content:
          type: string
          description: Text of the review.
          example: Three patient songs, recorded in a boat shed over one winter.
        copyright_notice:
          type: string
          description: Copyright notice of the text.
          example: © {{product}}. All rights reserved.
        author:
          type: string
          description: Author of the text.
          example: Alex Fenwright
        copyright:
          type: string
          description: Copyright of the text.
          example: © {{product}}

    AlbumAudioDescriptions:
      description: The sound of an album.
      x-dataset: Audio
      allOf:
        - $ref: ./components/audio.yaml#/AudioProfile
      properties:
        id_album:
          type: integer
          description: Id of the album.
          example: 5301

    AlbumCredits:
      type: object
      description: The credits of an album, as the API returns them.
      x-dataset: Credit
      properties:
        id:
          type: integer
          description: Id of the album.
          example: 5301
        data:
          $ref: ./components/credits.yaml#/CreditTree
          description: Credits, grouped by family.

    AlbumCreditsFeed:
      type: object
      description: The credits of an album, with ids in place of artist names.
      x-dataset: Credit
      x-feed-of: AlbumCredits
      properties:
        id:
          type: integer
          description: Id of the album.
          example: 5301
        data:
          $ref: ./components/credits.yaml#/CreditTreeFeed
          description: Credits, grouped by family.

    Release:
      description: One edition of an album, as the API returns it.
      x-dataset: Basic
      allOf:
        - $ref: '#/components/schemas/ReleaseCore'
      properties:
        album:
          $ref: ./components/fields.yaml#/NamedAlbum
          description: Album that this is a release of.
        artists:
          type: array
          description: Artists of the release.
          items:
            $ref: ./components/fields.yaml#/NamedArtist

    ReleaseFeed:
      description: One edition of an album, as the data feed delivers it.
      x-dataset: Basic
      x-feed-of: Release
      allOf:
        - $ref: '#/components/schemas/ReleaseCore'
      properties:
        explicit:
          $ref: ./components/fields.yaml#/Explicit
          description: Explicit-content flags.
          x-dataset: Explicit

    ReleaseCore:
      type: object
      x-dataset: Basic
      properties:
        id:
          type: integer
          description: Id of the release.
          example: 8801
        release_date:
          $ref: ./components/fields.yaml#/PartialDate
          description: Date of this release, as `YYYY-MM-DD`, with `00` for an unknown day or month.
          example: '2019-03-15'
        distributor:
          type: string
          description: Distributor.
          example: Example Distribution
        barcode:
          type: string
          description: EAN or UPC barcode.
          example: '2000000088013'
        support:
          type: string
          description: Medium of the release.
          enum: [2CD, CD, DVD, EP, K7, LP, NUM]
          example: CD
        externals:
          type: object
          description: Ids of the release on other platforms.
          x-dataset: External
          properties:
            musicbrainz:
              type: array
              description: Ids on MusicBrainz.
              items:
                type: string
              example: [00000000-0000-4000-8000-000000008801]
            spotify:
              type: array
              description: Ids on Spotify.
              items:
                type: string
              example: [0ExampleRelease0008801]
            deezer:
              type: array
              description: Ids on Deezer.
              items:
                type: string
              example: ['90008801']
            napster:
              type: array
              description: Ids on Napster.
              items:
                type: string
              example: ['90008801']
            qobuz:
              type: array
              description: Ids on Qobuz.
              items:
                type: string
              example: ['90008801']
            apple:
              type: array
              description: Ids on Apple.
              items:
                type: string
              example: ['90008801']
            sevendigital:
              type: array
              description: Ids on 7digital.
              items:
                type: string
              example: ['90008801']
            linemusic:
              type: array
              description: Ids on LINE MUSIC.
              items:
                type: string
              example: ['90008801']

    ReleaseTrack:
      type: object
      description: The place of a recording on a release.
      x-dataset: Basic
      properties:
        id:
          type: integer
          description: Id of the track.
          example: 910233
        disc_number:
          type: integer
          description: Number of the disc.
          example: 1
        track_number:
          type: integer
          description: Position on the disc.
          example: 1
        recording:
          type: object
          description: The recording on this track.
          properties:
            id:
              type: integer
              description: Id of the recording.
              example: 70412
            title:
              type: string
              description: Title of the recording.
              example: Slow Beacon
            subtitle:
              type: string
              description: Subtitle of the recording.
              example: Studio Version
            duration:
              $ref: ./components/fields.yaml#/Duration
              description: Duration, as `HH:MM:SS`.
              example: '00:04:01'

    DeletedAlbum:
      type: object
      description: An album that is no longer in the catalogue.
      x-dataset: Basic
      properties:
        id:
          type: integer
          description: Id of the deleted album.
          example: 5188
