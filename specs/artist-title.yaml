openapi: 3.1.0
info:
  title: Artist and title search
  version: 2.0.0
  description: The search for a recording by the name of its artist and its title.
servers:
  - url: https://{{apiHost}}
security:
  - bearerAuth: []

paths:
  /api/artist-title:
    get:
      operationId: searchArtistTitle
      tags: [Artist title]
      summary: Search by artist and title
      description: Finds recordings from the name of an artist and a title. Each hit includes its artists and albums.
      parameters:
        - name: name
          in: query
          description: Name of the artist.
          required: true
          schema:
            type: string
            minLength: 1
          example: The Lowtide Lanterns
        - name: title
          in: query
          description: Title of the recording.
          required: true
          schema:
            type: string
            minLength: 1
          example: Slow Beacon
        - $ref: ./components/parameters.yaml#/page
      responses:
        '200':
          description: The recordings that match.
          content:
            application/json:
              schema:
                allOf:
                  - $ref: ./components/paging.yaml#/SearchPage
                x-dataset: false
                properties:
                  hits:
                    type: array
                    description: The recordings that match.
                    items:
                      $ref: '#/components/schemas/ArtistTitle'
        '401':
          $ref: ./components/responses.yaml#/Unauthorized
        '404':
          description: A parameter is not valid.
          content:
            application/json:
              schema:
                $ref: ./components/errors.yaml#/Errors
              examples:
                blankName:
                  summary: The name is blank.
                  x-fault:
                    kind: missing-parameter
                  value:
                    errors:
                      - type: name
                        message: value should not be blank
        '429':
          $ref: ./components/responses.yaml#/TooManyRequests
        '500':
          $ref: ./components/responses.yaml#/InternalServerError

components:
  securitySchemes:
    bearerAuth:
      $ref: ./components/security.yaml#/bearerAuth
  schemas:
    ArtistTitle:
      type: object
      description: A recording found by artist and title.
      x-dataset: Basic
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
        language:
          type: string
          description: Language of the recording.
          example: English
        language_code:
          type: string
          description: Code of that language.
          example: en
        translated:
          type: array
          description: The title in other languages.
          items:
            $ref: ./components/fields.yaml#/TranslatedTitle
        duration:
          $ref: ./components/fields.yaml#/Duration
          description: Duration, as `HH:MM:SS`.
          example: '00:04:01'
        isrc:
          type: string
          description: International Standard Recording Code (ISRC).
          example: ZZEXA1900001
        genre:
          $ref: ./components/fields.yaml#/NamedGenre
          description: Genre of the recording.
        hit:
          type: boolean
          description: Whether the recording is a hit.
          x-dataset: Reco
          example: true
        editors_pick:
          type: boolean
          description: Whether the recording is an editors' pick.
          x-dataset: Reco
          example: false
        score:
          $ref: ./components/fields.yaml#/Score
          description: How well the hit matches the search.
          x-dataset: false
          example: 98
        popularity:
          $ref: ./components/fields.yaml#/Score
          description: Popularity score.
          x-dataset: Popularity
          example: 64
        artists:
          type: array
          description: Artists of the recording.
          example:
            - id: 1201
              name: The Lowtide Lanterns
              aliases:
                - alias: The Lanterns
                  link: Nickname
              translated:
                - lang: JA
                  name: ザ・ロウタイド・ランタンズ
              type: Band
              picture: artist/1201/44021-1x1.jpg
              genres:
                - id_genre: 12
                  name: Indie rock
                  link: Main
              popularity: 64
          items:
            allOf:
              - $ref: ./components/fields.yaml#/NamedArtist
            properties:
              real_firstname_lastname:
                type: string
                description: Real first and last name.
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
              type:
                $ref: ./components/fields.yaml#/ArtistType
                description: Whether the artist is a person or a band.
              picture:
                type: string
                description: Picture of the artist.
                x-dataset: Picture
              genres:
                type: array
                description: Genres of the artist.
                items:
                  allOf:
                    - $ref: ./components/fields.yaml#/NamedGenre
                  properties:
                    link:
                      $ref: ./components/fields.yaml#/GenreLinkType
                      description: How the genre applies to the artist.
              popularity:
                $ref: ./components/fields.yaml#/Score
                description: Popularity score.
                x-dataset: Popularity
        albums:
          type: array
          description: Albums that hold the recording.
          items:
            allOf:
              - $ref: ./components/fields.yaml#/NamedAlbum
            properties:
              label:
                type: string
                description: Record label.
                example: Skerry Point Records
              distributor:
                type: string
                description: Distributor.
                example: Example Distribution
              type:
                $ref: ./components/fields.yaml#/AlbumType
                description: Kind of album.
                example: ORIGINAL
              format:
                $ref: ./components/fields.yaml#/AlbumFormat
                description: Format of the album.
                example: EP
              original_release_date:
                $ref: ./components/fields.yaml#/PartialDate
                description: Date of the first release, as `YYYY-MM-DD`, with `00` for an unknown day or month.
                example: '2019-03-15'
              cover_art:
                type: string
                description: Cover of the album.
                x-dataset: Artwork
                example: album/5301/cover.jpg
              cover_art_400:
                type: string
                description: Thumbnail of the cover, 400 pixels wide.
                x-dataset: Artwork
                example: album/5301/cover-400.jpg
              genres:
                type: array
                description: Genres of the album.
                items:
                  $ref: ./components/fields.yaml#/NamedGenre
