# Parameters that several operations share.

offset:
  name: offset
  in: query
  description: Number of results to skip.
  x-echo: /offset
  schema:
    type: integer
    minimum: 0
    default: 0

limit:
  name: limit
  in: query
  description: Largest number of results to return.
  x-echo: /limit
  schema:
    type: integer
    minimum: 0
    default: 20

chartLimit:
  name: limit
  in: query
  description: Largest number of results to return.
  x-echo: /limit
  schema:
    type: integer
    minimum: 0
    default: 500

logLimit:
  name: limit
  in: query
  description: Largest number of results to return.
  x-echo: /limit
  schema:
    type: integer
    minimum: 0
    default: 1000

page:
  name: page
  in: query
  description: Page of results to return, from 1.
  x-echo: /page
  schema:
    type: integer
    minimum: 1
    default: 1

format:
  name: format
  in: query
  description: Picture formats to return, separated by commas. `all` returns every format.
  style: form
  explode: false
  schema:
    type: array
    items:
      type: string
      enum: ['1:1', '16:9', all]
    default: ['1:1']

release_date:
  name: release_date
  in: query
  description: Release date, as `YYYY-MM-DD`.
  schema:
    $ref: ./fields.yaml#/PartialDate

id_genre:
  name: id_genre
  in: query
  description: Rank within this genre.
  schema:
    type: integer
  example: 12

month:
  name: month
  in: query
  description: Rank for this month, as `YYYY-MM`.
  schema:
    $ref: ./fields.yaml#/Month

year:
  name: year
  in: query
  description: Rank for this year.
  schema:
    type: integer
    minimum: 1

country_code:
  name: country_code
  in: query
  description: Rank in this country, as two capital letters.
  schema:
    $ref: ./fields.yaml#/CountryCode
  example: GB

musicbrainz_id:
  name: musicbrainz_id
  in: query
  description: Id on MusicBrainz.
  schema:
    type: string

discogs_id:
  name: discogs_id
  in: query
  description: Id on Discogs.
  schema:
    type: string

lyricfind_id:
  name: lyricfind_id
  in: query
  description: Id on LyricFind.
  schema:
    type: string

spotify_id:
  name: spotify_id
  in: query
  description: Id on Spotify.
  schema:
    type: string

deezer_id:
  name: deezer_id
  in: query
  description: Id on Deezer.
  schema:
    type: string

napster_id:
  name: napster_id
  in: query
  description: Id on Napster.
  schema:
    type: string

qobuz_id:
  name: qobuz_id
  in: query
  description: Id on Qobuz.
  schema:
    type: string

apple_id:
  name: apple_id
  in: query
  description: Id on Apple.
  schema:
    type: string

sevendigital_id:
  name: sevendigital_id
  in: query
  description: Id on 7digital.
  schema:
    type: string

linemusic_id:
  name: linemusic_id
  in: query
  description: Id on LINE MUSIC.
  schema:
    type: string

wikidata_id:
  name: wikidata_id
  in: query
  description: Id on Wikidata.
  schema:
    type: string

ms_track_ids:
  name: ms_track_ids
  in: query
  description: '{{product}} ids of the tracks to start from: one number, or several separated by commas.'
  style: form
  explode: false
  schema:
    type: array
    items:
      type: integer
  example: [910233]

ms_artist_ids:
  name: ms_artist_ids
  in: query
  description: '{{product}} ids of the artists to start from: one number, or several separated by commas.'
  style: form
  explode: false
  schema:
    type: array
    items:
      type: integer

results_nb:
  name: results_nb
  in: query
  description: Number of tracks to return.
  schema:
    type: integer
    minimum: 10
    maximum: 500
    default: 500

min_accuracy:
  name: min_accuracy
  in: query
  description: Lowest accuracy that a result may have.
  schema:
    type: integer
    minimum: 0
    maximum: 100
    default: 32
