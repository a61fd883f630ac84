openapi: 3.1.0
info:
  title: Genres
  version: 2.0.0
  description: The tree of genres, and the top artists of each.
servers:
  - url: https://{{apiHost}}
security:
  - bearerAuth: []

paths:
  /api/genre:
    get:
      operationId: listGenres
      tags: [Genre]
      summary: List genres
      description: Returns the genres, or only the children of one genre.
      parameters:
        - name: id_parent
          in: query
          description: Return only the children of this genre.
          schema:
            type: integer
        - $ref: ./components/parameters.yaml#/offset
        - $ref: ./components/parameters.yaml#/limit
      responses:
        '200':
          description: A page of genres.
          content:
            application/json:
              schema:
                allOf:
                  - $ref: ./components/paging.yaml#/ListPage
                x-dataset: false
                properties:
                  results:
                    type: array
                    description: The genres.
                    items:
                      $ref: '#/components/schemas/Genre'
        '401':
          $ref: ./components/responses.yaml#/Unauthorized
        '404':
          $ref: ./components/responses.yaml#/InvalidOffset
        '429':
          $ref: ./components/responses.yaml#/TooManyRequests
        '500':
          $ref: ./components/responses.yaml#/InternalServerError

  /api/genre/{id}:
    get:
      operationId: getGenre
      tags: [Genre]
      summary: Get a genre
      description: Returns one genre, with its parent and its name in other languages.
      parameters:
        - $ref: '#/components/parameters/genreId'
      responses:
        '200':
          description: The genre.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Genre'
        '401':
          $ref: ./components/responses.yaml#/Unauthorized
        '404':
          $ref: ./components/responses.yaml#/NotFound
        '429':
          $ref: ./components/responses.yaml#/TooManyRequests
        '500':
          $ref: ./components/responses.yaml#/InternalServerError

  /api/genre/{id}/artists:
    get:
      operationId: listGenreArtists
      tags: [Genre]
      summary: List a genre's top artists
      description: Returns the top artists of a genre, by popularity.
      parameters:
        - $ref: '#/components/parameters/genreId'
        - $ref: ./components/parameters.yaml#/offset
        - $ref: ./components/parameters.yaml#/limit
      responses:
        '200':
          description: A page of artists.
          content:
            application/json:
              schema:
                allOf:
                  - $ref: ./components/paging.yaml#/ListPage
                x-dataset: false
                properties:
                  results:
                    type: array
                    description: The artists.
                    items:
                      $ref: '#/components/schemas/GenreArtist'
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
    genreId:
      name: id
      in: path
      required: true
      description: Id of the genre.
      schema:
        $ref: ./components/fields.yaml#/PathId
      example: 12
      x-not-found: [999999]
  schemas:
    Genre:
      description: A genre, as the API returns it.
      x-dataset: Basic
      allOf:
        - $ref: '#/components/schemas/GenreCore'
      properties:
        parent_genre:
          $ref: ./components/fields.yaml#/NamedGenre
          description: The parent genre.
          example:
            id_genre: 3
            name: Rock

    GenreFeed:
      description: A genre, as the data feed delivers it.
      x-dataset: Basic
      x-feed-of: Genre
      allOf:
        - $ref: '#/components/schemas/GenreCore'
      properties:
        id_parent:
          type: integer
          description: Id of the parent genre.
          example: 3

    GenreCore:
      type: object
      x-dataset: Basic
      required: [id, name]
      properties:
        id:
          type: integer
          description: Id of the genre.
          example: 12
        name:
          type: string
          description: Name of the genre.
          example: Indie rock
        translated:
          type: array
          description: The name in other languages.
          example:
            - lang: JA
              name: インディー・ロック
          items:
            $ref: ./components/fields.yaml#/TranslatedName

    GenreArtist:
      type: object
      description: One of the top artists of a genre.
      x-dataset: Basic
      properties:
        id:
          type: integer
          description: Id of the artist.
          example: 1201
        name:
          type: string
          description: Name of the artist.
          example: The Lowtide Lanterns
        complementary:
          type: string
          description: Complementary information about the artist.
          example: Band from Falmouth
        type:
          $ref: ./components/fields.yaml#/ArtistType
          description: Whether the artist is a person or a band.
          example: Band
        country_code:
          $ref: ./components/fields.yaml#/CountryCode
          description: ISO 3166-1 alpha-2 code of the artist's country.
          example: GB
        country_name:
          type: string
          description: Name of the artist's country.
          example: United Kingdom
        role:
          type: string
          description: Role of the artist.
          example: Performer

    GenreArtistFeed:
      type: object
      description: An artist's rank in a genre, as the data feed delivers it.
      x-dataset: Basic
      x-feed-of: GenreArtist
      properties:
        id_genre:
          type: integer
          description: Id of the genre.
          example: 12
        id_artist:
          type: integer
          description: Id of the artist.
          example: 1201
        rank:
          type: integer
          description: Rank of the artist in the genre.
          example: 1
