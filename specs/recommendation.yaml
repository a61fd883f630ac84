openapi: 3.1.0
info:
  title: Recommendation
  version: 2.0.0
  description: Playlists of recordings that are close to given tracks and artists.
servers:
  - url: https://{{apiHost}}
security:
  - bearerAuth: []

paths:
  /api/recommendation:
    get:
      operationId: getRecommendation
      tags: [Recommendation]
      summary: Get a recommendation playlist
      description: Returns recordings that are close to the tracks and artists that you give. Always send `ms_track_ids`, since an artist id is accepted only together with a track id.
      parameters:
        - $ref: ./components/parameters.yaml#/ms_track_ids
        - $ref: ./components/parameters.yaml#/ms_artist_ids
        - name: audio_bpm
          in: query
          description: 'Level of tempo: 1 is low, 2 is medium and 3 is high.'
          schema:
            type: integer
            minimum: 1
            maximum: 3
        - name: audio_arousal
          in: query
          description: 'Level of arousal: 1 is low, 2 is medium and 3 is high.'
          schema:
            type: integer
            minimum: 1
            maximum: 3
        - name: audio_valence
          in: query
          description: 'Level of valence: 1 is low, 2 is medium and 3 is high.'
          schema:
            type: integer
            minimum: 1
            maximum: 3
        - name: audio_intensity
          in: query
          description: 'Level of intensity: 1 is low, 2 is medium and 3 is high.'
          schema:
            type: integer
            minimum: 1
            maximum: 3
        - name: audio_moods
          in: query
          description: Moods, separated by commas.
          schema:
            type: string
        - name: year_range
          in: query
          description: Range of years to draw from.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 5
        - $ref: ./components/parameters.yaml#/results_nb
        - $ref: ./components/parameters.yaml#/min_accuracy
        - name: order_by
          in: query
          description: Order of the results.
          schema:
            type: string
            enum: [match, popularity, random]
      x-parameter-rules:
        - anyOf: [ms_track_ids, ms_artist_ids]
        - when: ms_artist_ids
          anyOf: [ms_track_ids]
          error: artistWithoutTrack
      responses:
        '200':
          description: The recommended recordings.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Recommendation'
        '401':
          $ref: ./components/responses.yaml#/Unauthorized
        '404':
          description: A parameter is not valid.
          content:
            application/json:
              schema:
                $ref: ./components/errors.yaml#/Errors
              examples:
                artistWithoutTrack:
                  summary: An artist id is given without a track id.
                  value:
                    errors:
                      - type: ms_track_ids
                        message: a track id is required if an artist id is given
        '429':
          $ref: ./components/responses.yaml#/TooManyRequests
        '500':
          $ref: ./components/responses.yaml#/InternalServerError

components:
  securitySchemes:
    bearerAuth:
      $ref: ./components/security.yaml#/bearerAuth
  schemas:
    Recommendation:
      type: object
      description: A playlist of recommended recordings.
      x-dataset: API Recommendation
      properties:
        recording:
          type: array
          description: The recommended recordings.
          items:
            type: object
            properties:
              id:
                type: integer
                description: Id of the recording.
                example: 81950
              match:
                $ref: ./components/fields.yaml#/Score
                description: How close the recording is to the tracks and artists given.
                example: 87
              title:
                type: string
                description: Title of the recording.
                example: Ash and Amber
              subtitle:
                type: string
                description: Subtitle of the recording.
                example: Radio Edit
              genre:
                $ref: ./components/fields.yaml#/NamedGenre
                description: Genre of the recording.
              popularity:
                $ref: ./components/fields.yaml#/Score
                description: Popularity score.
                example: 58
              artists:
                type: array
                description: Artists of the recording.
                items:
                  type: object
                  properties:
                    id_artist:
                      type: integer
                      description: Id of the artist.
                      example: 1577
                    name:
                      type: string
                      description: Name of the artist.
                      example: Northern Kiln
              audiodescriptions:
                type: array
                description: Audio descriptions of the recording.
                items:
                  type: object
                  properties:
                    bpm:
                      type: number
                      description: Tempo, in beats per minute.
                      example: 108
                    moods:
                      type: array
                      description: Moods of the recording.
                      items:
                        $ref: ./recording.yaml#/components/schemas/Mood
                    arousal:
                      $ref: ./components/fields.yaml#/Ratio
                      description: How calm or energetic the music is.
                      example: 0.61
                    valence:
                      $ref: ./components/fields.yaml#/Ratio
                      description: How negative or positive the mood is.
                      example: 0.49
                    intensity:
                      type: number
                      description: Intensity of the music.
                      example: 0.57
              original_album:
                type: object
                description: Album on which the recording first appeared.
                properties:
                  id:
                    type: integer
                    description: Id of the album.
                    example: 6120
                  title:
                    type: string
                    description: Title of the album.
                    example: Firing Season
                  original_release_date:
                    $ref: ./components/fields.yaml#/PartialDate
                    description: Date of the first release, as `YYYY-MM-DD`, with `00` for an unknown day or month.
                    example: '2020-10-00'
