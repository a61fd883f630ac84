openapi: 3.1.0
info:
  title: Moodmedia
  version: 2.0.0
  contact:
    name: Technical support
    email: '{{supportEmail}}'
  description: 'The calls of the Mood Media background-music integration: search for a seed, get recommended tracks, and
    build a playlist from a streaming playlist. Every call needs a [bearer token](/getting-started/authorization).'
servers:
  - url: https://{{apiHost}}
security:
  - bearerAuth: []
x-error-fields:
  type: /errors/0/type
  message: /errors/0/message

tags:
  - name: Moodmedia
    description: Seed search, recommended tracks and playlists for background music.

paths:
  /moodmedia/search:
    get:
      operationId: searchSeeds
      tags: [Moodmedia]
      summary: Search for a seed
      description: Finds possible matches for an artist, a title or both, with their {{product}} and Mood Media ids. Use these
        ids to ask for recommended tracks.
      parameters:
        - name: artist
          in: query
          description: Name of the artist.
          schema:
            type: string
          example: The Lowtide Lanterns
        - name: title
          in: query
          description: Title of the track.
          schema:
            type: string
          example: Slow Beacon
        - name: results_nb
          in: query
          description: Number of matches to return.
          schema:
            type: integer
            minimum: 1
            maximum: 10
            default: 10
        - name: min_match
          in: query
          description: Lowest fuzzy proximity that a match may have.
          schema:
            type: integer
            minimum: 0
            maximum: 100
            default: 95
      x-parameter-rules:
        - anyOf: [artist, title]
          error: noArtistOrTitle
      responses:
        '200':
          description: The possible matches.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeedMatches'
        '401':
          $ref: ./components/responses.yaml#/Unauthorized
        '404':
          description: A parameter is not valid.
          content:
            application/json:
              schema:
                $ref: ./components/errors.yaml#/Errors
              examples:
                noArtistOrTitle:
                  summary: Neither an artist nor a title is given.
                  value:
                    errors:
                      - type: artist
                        message: Artist is required if Title is not defined
        '500':
          $ref: ./components/responses.yaml#/InternalServerError

  /moodmedia/recommendation:
    get:
      operationId: getRecommendedTracks
      tags: [Moodmedia]
      summary: Get recommended tracks
      description: Returns tracks that are close to the tracks and artists that you give.
      parameters:
        - $ref: ./components/parameters.yaml#/ms_track_ids
        - $ref: ./components/parameters.yaml#/ms_artist_ids
        - name: mm_track_ids
          in: query
          description: 'Mood Media ids of the tracks to start from: one number, or several separated by commas.'
          style: form
          explode: false
          schema:
            type: array
            items:
              type: integer
        - $ref: ./components/parameters.yaml#/results_nb
        - name: filter_no
          in: query
          description: Filters, separated by commas, such as a seasonal filter.
          style: form
          explode: false
          schema:
            type: array
            items:
              type: string
        - $ref: '#/components/parameters/catalog'
        - $ref: ./components/parameters.yaml#/min_accuracy
      x-parameter-rules:
        - anyOf: [ms_track_ids, ms_artist_ids, mm_track_ids]
          error: noSeed
      responses:
        '200':
          description: The recommended tracks.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RecommendedTracks'
        '401':
          $ref: ./components/responses.yaml#/Unauthorized
        '404':
          description: A parameter is not valid.
          content:
            application/json:
              schema:
                $ref: ./components/errors.yaml#/Errors
              examples:
                noSeed:
                  summary: No track id or artist id is given.
                  value:
                    errors:
                      - type: ms_track_ids
                        message: '{{product}} Track ID is required if {{product}} Artist ID or MoodMedia Track ID is not defined'
        '500':
          $ref: ./components/responses.yaml#/InternalServerError

  /moodmedia/playlist:
    get:
      operationId: buildPlaylist
      tags: [Moodmedia]
      summary: Build a playlist
      description: Builds a playlist of catalogue tracks from the URL of a streaming playlist.
      parameters:
        - name: playlist_url
          in: query
          description: URL of the Spotify playlist.
          required: true
          schema:
            type: string
            minLength: 1
          example: https://open.spotify.com/playlist/0ExamplePlaylist000001
        - $ref: '#/components/parameters/catalog'
      responses:
        '200':
          description: The playlist.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Playlist'
        '401':
          $ref: ./components/responses.yaml#/Unauthorized
        '404':
          description: A parameter is not valid.
          content:
            application/json:
              schema:
                $ref: ./components/errors.yaml#/Errors
              examples:
                noPlaylistUrl:
                  summary: The playlist URL is missing.
                  x-fault:
                    kind: missing-parameter
                    name: playlist_url
                  value:
                    errors:
                      - type: playlist_url
                        message: Spotify playlist URL is required
        '500':
          $ref: ./components/responses.yaml#/InternalServerError

components:
  securitySchemes:
    bearerAuth:
      $ref: ./components/security.yaml#/bearerAuth
  parameters:
    catalog:
      name: catalog
      in: query
      description: Catalogue to take the tracks from.
      schema:
        type: string
        enum: [db1, db2, db3, dbtest]
        default: db1
  schemas:
    SeedMatches:
      description: A list of possible matches, each with its {{product}} and Mood Media ids. The layout of this body is not
        specified.
      x-dataset: false

    RecommendedTracks:
      description: The recommended tracks. The layout of this body is not specified.
      x-dataset: false

    Playlist:
      description: A playlist of catalogue tracks. The layout of this body is not specified.
      x-dataset: false
