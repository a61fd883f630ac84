openapi: 3.1.0
info:
  title: Lyrics
  version: 2.0.0
  description: Lyrics, with their timing, translations and territories.
servers:
  - url: https://{{apiHost}}
security:
  - bearerAuth: []

paths:
  /api/lyrics:
    get:
      operationId: searchLyrics
      tags: [Lyrics]
      summary: Search lyrics
      description: Finds lyrics by their id at the lyrics provider, by title, or by music-publishing code.
      parameters:
        - name: query
          in: query
          description: A lyrics-provider id, a title or a music-publishing code.
          required: true
          schema:
            type: string
            minLength: 1
          example: Slow Beacon
        - $ref: ./components/parameters.yaml#/page
      responses:
        '200':
          description: The lyrics that match.
          content:
            application/json:
              schema:
                allOf:
                  - $ref: ./components/paging.yaml#/SearchPage
                x-dataset: false
                properties:
                  hits:
                    type: array
                    description: The lyrics that match.
                    items:
                      allOf:
                        - $ref: '#/components/schemas/Lyric'
                        - $ref: ./components/paging.yaml#/Hit
        '401':
          $ref: ./components/responses.yaml#/Unauthorized
        '404':
          $ref: ./components/responses.yaml#/BlankQuery
        '429':
          $ref: ./components/responses.yaml#/TooManyRequests
        '500':
          $ref: ./components/responses.yaml#/InternalServerError

  /api/recording/{id}/lyric:
    get:
      operationId: getRecordingLyric
      tags: [Lyrics]
      summary: Get a recording's lyrics
      description: Returns the lyrics of a recording, with their timing, translations and territories.
      parameters:
        - $ref: ./recording.yaml#/components/parameters/recordingId
      responses:
        '200':
          description: The lyrics.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Lyric'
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
  schemas:
    Lyric:
      type: object
      description: The lyrics of a recording.
      x-dataset: Lyrics
      required: [id_recording, lfid, territories]
      properties:
        id_recording:
          type: integer
          description: Id of the recording.
          example: 70412
        lfid:
          type: string
          description: Id of the lyrics at the lyrics provider.
          example: 001-00070412
        territories:
          type: array
          description: Territories of the lyrics, as country codes.
          example: [GB, FR, JP]
          items:
            $ref: ./components/fields.yaml#/CountryCode
        title:
          type: string
          description: Title of the song.
          example: Slow Beacon
        hfa_code:
          type: string
          description: HFA music-publishing code.
          example: X03307
        publisher_credit:
          type: array
          description: Publishers to credit.
          items:
            type: string
          example: [Skerry Point Publishing]
        language:
          type: string
          description: Language of the lyrics.
          example: English
        language_code:
          type: string
          description: Code of that language.
          example: en
        lyric:
          type: string
          description: Text of the lyrics.
          example: Slow beacon, turn again
        lrc:
          type: array
          description: The lyrics line by line, with their timing.
          items:
            $ref: '#/components/schemas/LyricLine'
        translations:
          type: array
          description: The lyrics in other languages.
          example:
            - lrc:
                - line: Lent fanal, tourne encore
                  duration: 3200
                  milliseconds: 14500
                  lrc_timestamp: '[00:14.50]'
              lyric: Lent fanal, tourne encore
              language: French
          items:
            type: object
            properties:
              lrc:
                type: array
                description: The translation line by line, with its timing.
                items:
                  $ref: '#/components/schemas/LyricLine'
              lyric:
                type: string
                description: Text of the translation.
              language:
                type: string
                description: Language of the translation.

    LyricLine:
      type: object
      x-dataset: Lyrics
      properties:
        line:
          type: string
          description: Text of the line.
          example: Slow beacon, turn again
        duration:
          type: number
          description: How long the line lasts.
          example: 3200
        milliseconds:
          type: number
          description: Start of the line, in milliseconds.
          example: 14500
        lrc_timestamp:
          type: string
          description: Start of the line, as an LRC timestamp.
          example: '[00:14.50]'
