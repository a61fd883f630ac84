# Gathers the topic specs. Operations and entities are written there, never here.

openapi: 3.1.0
info:
  title: '{{product}} API'
  version: 2.0.0
  contact:
    name: Technical support
    email: '{{supportEmail}}'
  description: |
    Search and look up artists, albums, releases, recordings, lyrics, works and shows, with their pictures, credits, audio descriptions, charts and popularity. Responses are JSON.

    - Every call needs a [bearer token](/getting-started/authorization), except the two status calls.
    - Lists are paged with `offset` and `limit`, and searches with `page`. See [Getting started](/getting-started/).
    - A parameter that is not valid is answered with **404**, as an unknown id is. The error's `type` tells them apart.
    - The badge on a field names its [dataset](/datafeed/dataset).

    The same catalogue is delivered in bulk as a [data feed](/datafeed/delivery). The examples describe fictional artists.
servers:
  - url: https://{{apiHost}}
security:
  - bearerAuth: []

x-rate-limit:
  limit: 200
  window: 86400
  example: true
  headers:
    limit: X-Rate-Limit-Limit
    remaining: X-Rate-Limit-Remaining
    retryAfter: X-Rate-Limit-Retry-After
x-error-fields:
  type: /errors/0/type
  message: /errors/0/message

tags:
  - name: Artist
    description: People and bands, with their biographies, pictures, albums and popularity.
  - name: Album
    description: Albums, with their cover art, releases, reviews, audio descriptions and credits.
  - name: Release
    description: The editions of an album, each with its barcode, medium and tracks.
  - name: Recording
    description: Recordings, with their audio descriptions, popularity, credits and chart history.
  - name: Artist title
    description: Find a recording when you know its artist and its title.
  - name: Lyrics
    description: Lyrics, with their timing, translations and territories.
  - name: Work
    description: Musical works and the shares of their right owners.
  - name: Show
    description: Shows and their pictures.
  - name: Popularity
    description: Rankings of artists and recordings, with scores from 0 to 100.
  - name: Recommendation
    description: Playlists of recordings that are close to given tracks and artists.
  - name: Picture
    description: Follow changes to pictures, and report their displays.
  - name: Genre
    description: The tree of genres, and the top artists of each.
  - name: Role
    description: The roles that artists hold.
  - name: Country
    description: Countries and their codes.
  - name: Charts
    description: The charts in which recordings are ranked.
  - name: Show type
    description: The types of show.
  - name: Status
    description: The two calls that need no token.
x-tagGroups:
  - name: Catalogue
    tags:
      - Artist
      - Album
      - Release
      - Recording
      - Artist title
      - Lyrics
      - Work
      - Show
  - name: Services
    tags: [Popularity, Recommendation, Picture]
  - name: Repositories
    tags: [Genre, Role, Country, Charts, Show type]
  - name: Monitoring
    tags: [Status]

paths:
  /api/artist:
    $ref: ./artist.yaml#/paths/~1api~1artist
  /api/artist/{id}:
    $ref: ./artist.yaml#/paths/~1api~1artist~1{id}
  /api/artist/{id}/biographies:
    $ref: ./artist.yaml#/paths/~1api~1artist~1{id}~1biographies
  /api/artist/{id}/pictures:
    $ref: ./artist.yaml#/paths/~1api~1artist~1{id}~1pictures
  /api/artist/{id}/albums:
    $ref: ./artist.yaml#/paths/~1api~1artist~1{id}~1albums
  /api/artist/{id}/popularity:
    $ref: ./artist.yaml#/paths/~1api~1artist~1{id}~1popularity
  /api/album:
    $ref: ./album.yaml#/paths/~1api~1album
  /api/album/{id}:
    $ref: ./album.yaml#/paths/~1api~1album~1{id}
  /api/album/{id}/coverart:
    $ref: ./album.yaml#/paths/~1api~1album~1{id}~1coverart
  /api/album/{id}/audiodescriptions:
    $ref: ./album.yaml#/paths/~1api~1album~1{id}~1audiodescriptions
  /api/album/{id}/credits:
    $ref: ./album.yaml#/paths/~1api~1album~1{id}~1credits
  /api/album/{id}/releases:
    $ref: ./album.yaml#/paths/~1api~1album~1{id}~1releases
  /api/album/{id}/reviews:
    $ref: ./album.yaml#/paths/~1api~1album~1{id}~1reviews
  /api/release:
    $ref: ./album.yaml#/paths/~1api~1release
  /api/release/toc:
    $ref: ./album.yaml#/paths/~1api~1release~1toc
  /api/release/{id}:
    $ref: ./album.yaml#/paths/~1api~1release~1{id}
  /api/release/{id}/tracks:
    $ref: ./album.yaml#/paths/~1api~1release~1{id}~1tracks
  /api/recording:
    $ref: ./recording.yaml#/paths/~1api~1recording
  /api/recording/{id}:
    $ref: ./recording.yaml#/paths/~1api~1recording~1{id}
  /api/recording/{id}/audiodescriptions:
    $ref: ./recording.yaml#/paths/~1api~1recording~1{id}~1audiodescriptions
  /api/recording/{id}/popularity:
    $ref: ./recording.yaml#/paths/~1api~1recording~1{id}~1popularity
  /api/recording/{id}/credits:
    $ref: ./recording.yaml#/paths/~1api~1recording~1{id}~1credits
  /api/recording/{id}/charts:
    $ref: ./recording.yaml#/paths/~1api~1recording~1{id}~1charts
  /api/recording/{idRecording}/charts/{idCharts}:
    $ref: ./recording.yaml#/paths/~1api~1recording~1{idRecording}~1charts~1{idCharts}
  /api/artist-title:
    $ref: ./artist-title.yaml#/paths/~1api~1artist-title
  /api/lyrics:
    $ref: ./lyric.yaml#/paths/~1api~1lyrics
  /api/recording/{id}/lyric:
    $ref: ./lyric.yaml#/paths/~1api~1recording~1{id}~1lyric
  /api/work:
    $ref: ./work.yaml#/paths/~1api~1work
  /api/show:
    $ref: ./show-type.yaml#/paths/~1api~1show
  /api/show/{id}:
    $ref: ./show-type.yaml#/paths/~1api~1show~1{id}
  /api/show/{id}/pictures:
    $ref: ./show-type.yaml#/paths/~1api~1show~1{id}~1pictures
  /api/popularity/artist:
    $ref: ./artist.yaml#/paths/~1api~1popularity~1artist
  /api/popularity/recording:
    $ref: ./recording.yaml#/paths/~1api~1popularity~1recording
  /api/recommendation:
    $ref: ./recommendation.yaml#/paths/~1api~1recommendation
  /api/picture/log:
    $ref: ./artist.yaml#/paths/~1api~1picture~1log
  /report/picture/usage:
    $ref: ./artist.yaml#/paths/~1report~1picture~1usage
  /api/genre:
    $ref: ./genre.yaml#/paths/~1api~1genre
  /api/genre/{id}:
    $ref: ./genre.yaml#/paths/~1api~1genre~1{id}
  /api/genre/{id}/artists:
    $ref: ./genre.yaml#/paths/~1api~1genre~1{id}~1artists
  /api/role:
    $ref: ./role.yaml#/paths/~1api~1role
  /api/role/{id}:
    $ref: ./role.yaml#/paths/~1api~1role~1{id}
  /api/country:
    $ref: ./country.yaml#/paths/~1api~1country
  /api/country/{id}:
    $ref: ./country.yaml#/paths/~1api~1country~1{id}
  /api/charts:
    $ref: ./charts.yaml#/paths/~1api~1charts
  /api/show-type:
    $ref: ./show-type.yaml#/paths/~1api~1show-type
  /api/show-type/{id}:
    $ref: ./show-type.yaml#/paths/~1api~1show-type~1{id}
  /health:
    $ref: ./api-status.yaml#/paths/~1health
  /user/api/status:
    $ref: ./api-status.yaml#/paths/~1user~1api~1status

components:
  securitySchemes:
    bearerAuth:
      $ref: ./components/security.yaml#/bearerAuth
