openapi: 3.1.0
info:
  title: Recordings
  version: 2.0.0
  description: Recordings with their audio descriptions, popularity, credits and chart history.
servers:
  - url: https://{{apiHost}}
security:
  - bearerAuth: []

paths:
  /api/recording:
    get:
      operationId: searchRecordings
      tags: [Recording]
      summary: Search recordings
      description: Finds recordings by text or ISRC, or by their id on another platform.
      parameters:
        - name: query
          in: query
          description: Text to search for.
          schema:
            type: string
            minLength: 1
          example: Slow Beacon
        - $ref: ./components/parameters.yaml#/page
        - name: isrc
          in: query
          description: International Standard Recording Code (ISRC).
          schema:
            type: string
        - $ref: ./components/parameters.yaml#/musicbrainz_id
        - $ref: ./components/parameters.yaml#/spotify_id
        - $ref: ./components/parameters.yaml#/deezer_id
        - $ref: ./components/parameters.yaml#/napster_id
        - $ref: ./components/parameters.yaml#/qobuz_id
        - $ref: ./components/parameters.yaml#/apple_id
        - $ref: ./components/parameters.yaml#/sevendigital_id
        - $ref: ./components/parameters.yaml#/lyricfind_id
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
                      allOf:
                        - $ref: '#/components/schemas/Recording'
                        - $ref: ./components/paging.yaml#/Hit
        '401':
          $ref: ./components/responses.yaml#/Unauthorized
        '404':
          $ref: ./components/responses.yaml#/BlankQuery
        '429':
          $ref: ./components/responses.yaml#/TooManyRequests
        '500':
          $ref: ./components/responses.yaml#/InternalServerError

  /api/recording/{id}:
    get:
      operationId: getRecording
      tags: [Recording]
      summary: Get a recording
      description: Returns one recording, with its artists, albums and tracks.
      parameters:
        - $ref: '#/components/parameters/recordingId'
      responses:
        '200':
          description: The recording.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Recording'
        '401':
          $ref: ./components/responses.yaml#/Unauthorized
        '404':
          $ref: ./components/responses.yaml#/NotFound
        '429':
          $ref: ./components/responses.yaml#/TooManyRequests
        '500':
          $ref: ./components/responses.yaml#/InternalServerError

  /api/recording/{id}/audiodescriptions:
    get:
      operationId: getRecordingAudioDescriptions
      tags: [Recording]
      summary: Get a recording's audio descriptions
      description: Returns the tempo, moods, themes, timbres and signal measurements of a recording.
      parameters:
        - $ref: '#/components/parameters/recordingId'
      responses:
        '200':
          description: The audio descriptions.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RecordingAudioDescriptions'
        '401':
          $ref: ./components/responses.yaml#/Unauthorized
        '404':
          $ref: ./components/responses.yaml#/NotFound
        '429':
          $ref: ./components/responses.yaml#/TooManyRequests
        '500':
          $ref: ./components/responses.yaml#/InternalServerError

  /api/recording/{id}/popularity:
    get:
      operationId: getRecordingPopularity
      tags: [Recording]
      summary: Get a recording's popularity
      description: Returns the global, catalogue and current popularity of a recording, with details by period and by country.
      parameters:
        - $ref: '#/components/parameters/recordingId'
      responses:
        '200':
          description: The popularity of the recording.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RecordingPopularity'
        '401':
          $ref: ./components/responses.yaml#/Unauthorized
        '404':
          $ref: ./components/responses.yaml#/NotFound
        '429':
          $ref: ./components/responses.yaml#/TooManyRequests
        '500':
          $ref: ./components/responses.yaml#/InternalServerError

  /api/recording/{id}/credits:
    get:
      operationId: getRecordingCredits
      tags: [Recording]
      summary: Get a recording's credits
      description: Returns who did what on a recording. See [Credits](/datafeed/appendix/credit).
      parameters:
        - $ref: '#/components/parameters/recordingId'
      responses:
        '200':
          description: The credits.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RecordingCredits'
        '401':
          $ref: ./components/responses.yaml#/Unauthorized
        '404':
          $ref: ./components/responses.yaml#/NotFound
        '429':
          $ref: ./components/responses.yaml#/TooManyRequests
        '500':
          $ref: ./components/responses.yaml#/InternalServerError

  /api/recording/{id}/charts:
    get:
      operationId: listRecordingCharts
      tags: [Recording]
      summary: List a recording's charts
      description: Returns the charts that a recording has entered, with its best position in each.
      parameters:
        - $ref: '#/components/parameters/recordingId'
        - $ref: ./components/parameters.yaml#/offset
        - $ref: ./components/parameters.yaml#/chartLimit
      responses:
        '200':
          description: A page of charts.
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
                    example: 500
                  results:
                    type: array
                    description: The charts.
                    items:
                      $ref: '#/components/schemas/RecordingChart'
        '401':
          $ref: ./components/responses.yaml#/Unauthorized
        '404':
          $ref: ./components/responses.yaml#/InvalidOffsetOrNotFound
        '429':
          $ref: ./components/responses.yaml#/TooManyRequests
        '500':
          $ref: ./components/responses.yaml#/InternalServerError

  /api/recording/{idRecording}/charts/{idCharts}:
    get:
      operationId: listRecordingChartPositions
      tags: [Recording]
      summary: List a recording's positions in a chart
      description: Returns the position of a recording in one chart, date by date.
      parameters:
        - name: idRecording
          in: path
          required: true
          description: Id of the recording.
          schema:
            $ref: ./components/fields.yaml#/ZeroBasedId
          example: 70412
          x-not-found: [999999]
        - name: idCharts
          in: path
          required: true
          description: Id of the chart.
          schema:
            $ref: ./components/fields.yaml#/ZeroBasedId
          example: 31
          x-not-found: [999999]
        - $ref: ./components/parameters.yaml#/offset
        - $ref: ./components/parameters.yaml#/chartLimit
      responses:
        '200':
          description: A page of positions.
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
                    example: 500
                  results:
                    type: array
                    description: The positions.
                    items:
                      $ref: '#/components/schemas/ChartPosition'
              example:
                offset: 0
                limit: 500
                total: 3
                results:
                  - date: '2019-03-29'
                    rank: 41
                  - date: '2019-04-05'
                    rank: 14
                  - date: '2019-04-12'
                    rank: 37
        '401':
          $ref: ./components/responses.yaml#/Unauthorized
        '404':
          $ref: ./components/responses.yaml#/InvalidOffsetOrNotFound
        '429':
          $ref: ./components/responses.yaml#/TooManyRequests
        '500':
          $ref: ./components/responses.yaml#/InternalServerError

  /api/popularity/recording:
    get:
      operationId: rankRecordings
      tags: [Popularity]
      summary: Rank recordings by popularity
      description: Returns a ranking of recordings, which you can narrow to a genre, a month, a year or a country.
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
                    description: The ranked recordings.
                    items:
                      $ref: '#/components/schemas/PopularityRecording'
        '401':
          $ref: ./components/responses.yaml#/Unauthorized
        '404':
          $ref: ./components/responses.yaml#/InvalidOffset
        '429':
          $ref: ./components/responses.yaml#/TooManyRequests
        '500':
          $ref: ./components/responses.yaml#/InternalServerError

components:
  securitySchemes:
    bearerAuth:
      $ref: ./components/security.yaml#/bearerAuth
  parameters:
    recordingId:
      name: id
      in: path
      required: true
      description: Id of the recording.
      schema:
        $ref: ./components/fields.yaml#/PathId
      example: 70412
      x-not-found: [999999]
  schemas:
    Recording:
      description: A recording, as the API returns it.
      x-dataset: Basic
      allOf:
        - $ref: '#/components/schemas/RecordingCore'
      properties:
        genre:
          $ref: ./components/fields.yaml#/NamedGenre
          description: Genre of the recording.
        artists:
          type: array
          description: Artists of the recording.
          items:
            allOf:
              - $ref: ./components/fields.yaml#/NamedArtist
            properties:
              type:
                type: string
                description: Whether this is a main artist.
                enum: [MAIN, OTHER]
                example: MAIN
              roles:
                type: array
                description: Roles of the artist on the recording.
                items:
                  type: object
                  properties:
                    id:
                      type: integer
                      description: Id of the role.
                      example: 1
                    name:
                      type: string
                      description: Name of the role.
                      example: Performer
        explicit:
          type: boolean
          description: Whether the recording is explicit.
          x-dataset: Explicit
          example: false
        albums:
          type: array
          description: Albums that hold the recording.
          items:
            $ref: ./components/fields.yaml#/NamedAlbum
        tracks:
          type: array
          description: Tracks on which the recording appears.
          items:
            allOf:
              - $ref: '#/components/schemas/TrackPosition'
            properties:
              id:
                type: integer
                description: Id of the track.
                example: 910233

    RecordingFeed:
      description: A recording, as the data feed delivers it.
      x-dataset: Basic
      x-feed-of: Recording
      allOf:
        - $ref: '#/components/schemas/RecordingCore'
      properties:
        id_genre:
          type: integer
          description: Id of the genre.
          example: 12
        artists:
          type: array
          description: Artists of the recording.
          items:
            type: object
            properties:
              id_artist:
                type: integer
                description: Id of the artist.
                example: 1201
              link:
                type: string
                description: How the artist is linked to the recording.
                example: MAIN
              role:
                description: Role of the artist on the recording.
                example: 1
        explicit:
          $ref: ./components/fields.yaml#/Explicit
          description: Explicit-content flags.
          x-dataset: Explicit
        tracks:
          type: array
          description: Tracks on which the recording appears.
          items:
            allOf:
              - $ref: '#/components/schemas/TrackPosition'
            properties:
              id_track:
                type: integer
                description: Id of the track.
                example: 910233

    RecordingCore:
      type: object
      x-dataset: Basic
      required: [id, title]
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
        isrc:
          type: string
          description: International Standard Recording Code (ISRC).
          example: ZZEXA1900001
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
        externals:
          type: object
          description: Ids of the recording on other platforms.
          x-dataset: External
          properties:
            musicbrainz:
              type: array
              description: Ids on MusicBrainz.
              items:
                type: string
              example: [00000000-0000-4000-8000-000000070412]
            lyricfind:
              type: array
              description: Ids on LyricFind.
              items:
                type: string
              example: [001-00070412]
            spotify:
              type: array
              description: Ids on Spotify.
              items:
                type: string
              example: [0ExampleTrack000070412]
            deezer:
              type: array
              description: Ids on Deezer.
              items:
                type: string
              example: ['900070412']
            napster:
              type: array
              description: Ids on Napster.
              items:
                type: string
              example: ['900070412']
            qobuz:
              type: array
              description: Ids on Qobuz.
              items:
                type: string
              example: ['900070412']
            apple:
              type: array
              description: Ids on Apple.
              items:
                type: string
              example: ['900070412']
            sevendigital:
              type: array
              description: Ids on 7digital.
              items:
                type: string
              example: ['900070412']
            linemusic:
              type: array
              description: Ids on LINE MUSIC.
              items:
                type: string
              example: ['900070412']
        translated:
          type: array
          description: The title in other languages.
          items:
            $ref: ./components/fields.yaml#/TranslatedTitle
        related_isrcs:
          type: array
          description: Other ISRCs related to the recording.
          items:
            type: string
          example: [ZZEXA2100014]

    TrackPosition:
      type: object
      x-dataset: Basic
      properties:
        id_release:
          type: integer
          description: Id of the release.
          example: 8801
        disc_number:
          type: integer
          description: Number of the disc.
          example: 1
        track_number:
          type: integer
          description: Position on the disc.
          example: 1

    RecordingAudioDescriptions:
      description: The sound of a recording. The chroma fields run from `chroma01` to `chroma12`, but there is no `chroma07`.
      x-dataset: Audio
      allOf:
        - $ref: ./components/audio.yaml#/AudioProfile
      properties:
        absolute_loudness:
          type: number
          description: Absolute loudness.
          example: -9.4
        articulation:
          type: number
          description: Articulation of the notes.
          example: 0.44
        binary:
          type: number
          description: Binary character of the rhythm.
          example: 0.92
        bpm:
          type: number
          description: Tempo, in beats per minute.
          example: 104
        brightness:
          type: number
          description: Brightness of the sound.
          example: 0.39
        centroid:
          type: number
          description: Spectral centroid.
          example: 1874.2
        chroma01:
          type: number
          description: Chroma coefficient 1.
          example: 0.31
        chroma02:
          type: number
          description: Chroma coefficient 2.
          example: 0.12
        chroma03:
          type: number
          description: Chroma coefficient 3.
          example: 0.64
        chroma04:
          type: number
          description: Chroma coefficient 4.
          example: 0.1
        chroma05:
          type: number
          description: Chroma coefficient 5.
          example: 0.42
        chroma06:
          type: number
          description: Chroma coefficient 6.
          example: 0.18
        chroma08:
          type: number
          description: Chroma coefficient 8.
          example: 0.55
        chroma09:
          type: number
          description: Chroma coefficient 9.
          example: 0.11
        chroma10:
          type: number
          description: Chroma coefficient 10.
          example: 0.58
        chroma11:
          type: number
          description: Chroma coefficient 11.
          example: 0.09
        chroma12:
          type: number
          description: Chroma coefficient 12.
          example: 0.36
        complexity:
          type: number
          description: Complexity of the music.
          example: 0.41
        complexity_chroma:
          type: number
          description: Complexity of the chroma.
          example: 0.35
        event_density:
          type: number
          description: Density of sound events.
          example: 2.7
        flatness:
          type: number
          description: Spectral flatness.
          example: 0.08
        intensity:
          type: number
          description: Intensity of the music.
          example: 0.55
        loudness:
          type: number
          description: Loudness.
          example: 0.62
        loudness_range:
          type: number
          description: Loudness range.
          example: 6.8
        mfcc01:
          type: number
          description: Mel-frequency cepstral coefficient 1.
          example: -3.12
        mfcc02:
          type: number
          description: Mel-frequency cepstral coefficient 2.
          example: 1.48
        mfcc03:
          type: number
          description: Mel-frequency cepstral coefficient 3.
          example: -0.27
        mfcc04:
          type: number
          description: Mel-frequency cepstral coefficient 4.
          example: 0.53
        mfcc05:
          type: number
          description: Mel-frequency cepstral coefficient 5.
          example: -0.11
        mfcc06:
          type: number
          description: Mel-frequency cepstral coefficient 6.
          example: 0.2
        mfcc07:
          type: number
          description: Mel-frequency cepstral coefficient 7.
          example: -0.08
        mfcc08:
          type: number
          description: Mel-frequency cepstral coefficient 8.
          example: 0.14
        mfcc09:
          type: number
          description: Mel-frequency cepstral coefficient 9.
          example: -0.05
        mfcc10:
          type: number
          description: Mel-frequency cepstral coefficient 10.
          example: 0.09
        mfcc11:
          type: number
          description: Mel-frequency cepstral coefficient 11.
          example: -0.03
        mfcc12:
          type: number
          description: Mel-frequency cepstral coefficient 12.
          example: 0.06
        mfcc13:
          type: number
          description: Mel-frequency cepstral coefficient 13.
          example: -0.02
        moods:
          type: array
          description: Moods of the recording.
          items:
            $ref: '#/components/schemas/Mood'
        pulse_clarity:
          type: number
          description: Clarity of the pulse.
          example: 0.67
        rhythmic_stability:
          type: number
          description: Stability of the rhythm.
          example: 0.88
        roll_off:
          type: number
          description: Spectral roll-off.
          example: 3920.5
        spread:
          type: number
          description: Spectral spread.
          example: 2105.7
        zero_cross_rate:
          type: number
          description: Zero-crossing rate.
          example: 0.07
        themes:
          type: array
          description: Themes of the recording.
          items:
            type: string
          example: [sea, night]
        timbres:
          type: array
          description: Timbres of the recording.
          items:
            type: string
          example: [warm]

    Mood:
      type: object
      properties:
        name:
          type: string
          description: Name of the mood.
          example: dreamy
        value:
          type: number
          description: Weight of the mood.
          example: 0.74

    RecordingPopularity:
      type: object
      description: The popularity of a recording.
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
          $ref: ./components/popularity.yaml#/Standing
          description: Overall popularity.
        catalog:
          description: Catalogue popularity, year by year.
          allOf:
            - $ref: ./components/popularity.yaml#/Standing
          properties:
            details_by_year:
              type: array
              description: Popularity in each year.
              items:
                allOf:
                  - $ref: ./components/popularity.yaml#/YearPopularity
                  - $ref: ./components/popularity.yaml#/PeriodPeak
            details_by_country:
              type: array
              description: Popularity in each country.
              items:
                allOf:
                  - $ref: ./components/popularity.yaml#/CountryPopularity
                  - $ref: ./components/popularity.yaml#/CountryPeak
        current:
          description: Current popularity, month by month.
          allOf:
            - $ref: ./components/popularity.yaml#/Standing
          properties:
            details_by_month:
              type: array
              description: Popularity in each month.
              items:
                allOf:
                  - $ref: ./components/popularity.yaml#/MonthPopularity
                  - $ref: ./components/popularity.yaml#/PeriodPeak
            details_by_country:
              type: array
              description: Popularity in each country.
              items:
                allOf:
                  - $ref: ./components/popularity.yaml#/CountryPopularity
                  - $ref: ./components/popularity.yaml#/CountryPeak

    PopularityRecording:
      description: A recording's place in a popularity ranking.
      x-dataset: Popularity
      allOf:
        - $ref: ./components/popularity.yaml#/Ranking
      properties:
        recording:
          type: object
          description: The recording.
          properties:
            id:
              type: integer
              description: Id of the recording.
              example: 70412
            title:
              type: string
              description: Title of the recording.
              example: Slow Beacon
        genres:
          type: array
          description: Genres of the recording.
          items:
            $ref: ./components/fields.yaml#/NamedGenre

    PopularityRecordingFeed:
      description: A recording's place in a popularity ranking, with ids in place of names.
      x-dataset: Popularity
      x-feed-of: PopularityRecording
      allOf:
        - $ref: ./components/popularity.yaml#/Ranking
      properties:
        recording:
          type: object
          description: The recording.
          properties:
            id:
              type: integer
              description: Id of the recording.
              example: 70412
        genres:
          type: array
          description: Genres of the recording.
          items:
            type: object
            properties:
              id_genre:
                type: integer
                description: Id of the genre.
                example: 12

    RecordingCredits:
      type: object
      description: The credits of a recording, as the API returns them.
      x-dataset: Credit
      properties:
        id:
          type: integer
          description: Id of the recording.
          example: 70412
        data:
          $ref: ./components/credits.yaml#/CreditTree
          description: Credits, grouped by family.

    RecordingCreditsFeed:
      type: object
      description: The credits of a recording, with ids in place of artist names.
      x-dataset: Credit
      x-feed-of: RecordingCredits
      properties:
        id:
          type: integer
          description: Id of the recording.
          example: 70412
        data:
          $ref: ./components/credits.yaml#/CreditTreeFeed
          description: Credits, grouped by family.

    RecordingChart:
      description: A chart that a recording has entered.
      x-dataset: Chart
      allOf:
        - $ref: '#/components/schemas/RecordingChartCore'
      properties:
        name:
          type: string
          description: Name of the chart.
          example: Example Singles Top 100

    RecordingChartFeed:
      description: A chart that a recording has entered, without the name of the chart.
      x-dataset: Chart
      x-feed-of: RecordingChart
      allOf:
        - $ref: '#/components/schemas/RecordingChartCore'

    RecordingChartCore:
      type: object
      x-dataset: Chart
      properties:
        id_charts:
          type: integer
          description: Id of the chart.
          example: 31
        best_rank:
          type: integer
          description: Best chart position.
          example: 14
        entry_date:
          $ref: ./components/fields.yaml#/PartialDate
          description: Date of entry into the chart, as `YYYY-MM-DD`.
          example: '2019-03-29'

    ChartPosition:
      type: object
      description: The position of a recording in a chart on one date.
      x-dataset: Chart
      properties:
        date:
          $ref: ./components/fields.yaml#/PartialDate
          description: Date of the chart, as `YYYY-MM-DD`.
          example: '2019-04-05'
        rank:
          type: integer
          description: Position on that date.
          example: 14

    DeletedRecording:
      type: object
      description: A recording that is no longer in the catalogue.
      x-dataset: Basic
      properties:
        id:
          type: integer
          description: Id of the deleted recording.
          example: 70188
