openapi: 3.1.0
info:
  title: Shows and show types
  version: 2.0.0
  description: Shows with their pictures, and the types of show.
servers:
  - url: https://{{apiHost}}
security:
  - bearerAuth: []

paths:
  /api/show:
    get:
      operationId: searchShows
      tags: [Show]
      summary: Search shows
      description: Finds shows. You can narrow the search by type and by artist.
      parameters:
        - name: query
          in: query
          description: Text to search for.
          required: true
          schema:
            type: string
            minLength: 1
          example: The Keeper of Skerry Point
        - name: type
          in: query
          description: Type of the show.
          schema:
            type: string
        - name: artist
          in: query
          description: Artist of the show.
          schema:
            type: string
        - $ref: ./components/parameters.yaml#/page
      responses:
        '200':
          description: The shows that match.
          content:
            application/json:
              schema:
                allOf:
                  - $ref: ./components/paging.yaml#/SearchPage
                x-dataset: false
                properties:
                  hits:
                    type: array
                    description: The shows that match.
                    items:
                      allOf:
                        - $ref: '#/components/schemas/Show'
                        - $ref: ./components/paging.yaml#/Hit
        '401':
          $ref: ./components/responses.yaml#/Unauthorized
        '404':
          $ref: ./components/responses.yaml#/BlankQuery
        '429':
          $ref: ./components/responses.yaml#/TooManyRequests
        '500':
          $ref: ./components/responses.yaml#/InternalServerError

  /api/show/{id}:
    get:
      operationId: getShow
      tags: [Show]
      summary: Get a show
      description: Returns one show, with its type, album and artists.
      parameters:
        - $ref: '#/components/parameters/showId'
      responses:
        '200':
          description: The show.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Show'
        '401':
          $ref: ./components/responses.yaml#/Unauthorized
        '404':
          $ref: ./components/responses.yaml#/NotFound
        '429':
          $ref: ./components/responses.yaml#/TooManyRequests
        '500':
          $ref: ./components/responses.yaml#/InternalServerError

  /api/show/{id}/pictures:
    get:
      operationId: listShowPictures
      tags: [Show]
      summary: List a show's pictures
      description: Returns the pictures of a show, in the `1:1` format unless you ask for another.
      parameters:
        - $ref: '#/components/parameters/showId'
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
                      $ref: '#/components/schemas/ShowPicture'
        '401':
          $ref: ./components/responses.yaml#/Unauthorized
        '404':
          $ref: ./components/responses.yaml#/InvalidOffsetOrNotFound
        '429':
          $ref: ./components/responses.yaml#/TooManyRequests
        '500':
          $ref: ./components/responses.yaml#/InternalServerError

  /api/show-type:
    get:
      operationId: listShowTypes
      tags: [Show type]
      summary: List show types
      description: Returns the types of show.
      parameters:
        - $ref: ./components/parameters.yaml#/offset
        - $ref: ./components/parameters.yaml#/limit
      responses:
        '200':
          description: A page of show types.
          content:
            application/json:
              schema:
                allOf:
                  - $ref: ./components/paging.yaml#/ListPage
                x-dataset: false
                properties:
                  results:
                    type: array
                    description: The show types.
                    items:
                      $ref: '#/components/schemas/ShowType'
        '401':
          $ref: ./components/responses.yaml#/Unauthorized
        '404':
          $ref: ./components/responses.yaml#/InvalidOffset
        '429':
          $ref: ./components/responses.yaml#/TooManyRequests
        '500':
          $ref: ./components/responses.yaml#/InternalServerError

  /api/show-type/{id}:
    get:
      operationId: getShowType
      tags: [Show type]
      summary: Get a show type
      description: Returns one show type, with its name in other languages.
      parameters:
        - name: id
          in: path
          required: true
          description: Id of the show type.
          schema:
            $ref: ./components/fields.yaml#/PathId
          example: 2
          x-not-found: [999999]
      responses:
        '200':
          description: The show type.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ShowType'
        '401':
          $ref: ./components/responses.yaml#/Unauthorized
        '404':
          $ref: ./components/responses.yaml#/NotFound
        '429':
          $ref: ./components/responses.yaml#/TooManyRequests
        '500':
          $ref: ./components/responses.yaml#/InternalServerError

components:
  securitySchemes:
    bearerAuth:
      $ref: ./components/security.yaml#/bearerAuth
  parameters:
    showId:
      name: id
      in: path
      required: true
      description: Id of the show.
      schema:
        $ref: ./components/fields.yaml#/PathId
      example: 640
      x-not-found: [999999]
  schemas:
    Show:
      description: A show, as the API returns it.
      x-dataset: Show
      allOf:
        - $ref: '#/components/schemas/ShowCore'
      properties:
        type:
          type: object
          description: Type of the show.
          properties:
            id:
              type: integer
              description: Id of the show type.
              example: 2
            name:
              type: string
              description: Name of the show type.
              example: Series
        album:
          $ref: ./components/fields.yaml#/NamedAlbum
          description: Album of the show.
        artists:
          type: array
          description: Artists of the show.
          items:
            $ref: ./components/fields.yaml#/NamedArtist

    ShowFeed:
      description: A show, with ids in place of the names of related records.
      x-dataset: Show
      x-feed-of: Show
      allOf:
        - $ref: '#/components/schemas/ShowCore'
      properties:
        type:
          type: object
          description: Type of the show.
          properties:
            id:
              type: integer
              description: Id of the show type.
              example: 2
        album:
          type: object
          description: Album of the show.
          properties:
            id:
              type: integer
              description: Id of the album.
              example: 5301
        artists:
          type: array
          description: Artists of the show.
          items:
            type: object
            properties:
              id:
                type: integer
                description: Id of the artist.
                example: 1201

    ShowCore:
      type: object
      x-dataset: Show
      properties:
        id:
          type: integer
          description: Id of the show.
          example: 640
        name:
          type: string
          description: Name of the show.
          example: The Keeper of Skerry Point
        subtitle:
          type: string
          description: Subtitle of the show.
          example: Season 1
        year:
          type: integer
          description: Year of the show.
          example: 2019
        country:
          type: string
          description: Country of the show.
          example: United Kingdom
        area:
          type: string
          description: Area of the show.
          example: Europe
        description:
          type: string
          description: Description of the show.
          example: A drama about the last keeper of a Cornish lighthouse.

    ShowPicture:
      description: A picture of a show, in one format.
      x-dataset: Show
      allOf:
        - $ref: ./artist.yaml#/components/schemas/Picture
      example:
        id_picture: 51200
        id_picture_version: 97340
        name: show/640/51200-1x1.jpg
        source: '{{product}}'
        format: '1:1'
        width: 1000
        height: 1000
        mimetype: image/jpeg
        copyright: © {{product}}
        tags: [outdoor, colour]

    ShowType:
      type: object
      description: A type of show.
      x-dataset: Show
      required: [id, name]
      properties:
        id:
          type: integer
          description: Id of the show type.
          example: 2
        name:
          type: string
          description: Name of the show type.
          example: Series
        translated:
          type: array
          description: The name in other languages.
          example:
            - lang: JA
              name: シリーズ
          items:
            $ref: ./components/fields.yaml#/TranslatedName

    ShowTypeFeed:
      description: A type of show in the data feed. Its form is not specified, so these are the fields of the API.
      x-dataset: Show
      x-feed-of: ShowType
      allOf:
        - $ref: '#/components/schemas/ShowType'
