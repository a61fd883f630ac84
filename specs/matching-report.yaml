openapi: 3.1.0
info:
  title: Matching
  version: 2.0.0
  description: The records that pair your ids with {{product}} ids, and the matching report. They are delivered in the data feed.

paths: {}

components:
  schemas:
    ArtistMatching:
      type: object
      description: One of your artists, paired with a {{product}} artist.
      x-dataset: Matching
      properties:
        id_customername:
          type: integer
          description: Your id for the artist.
          example: 88012
        id_{{productKey}}:
          type: integer
          description: The {{product}} id of the artist.
          example: 1201

    AlbumMatching:
      type: object
      description: One of your albums, paired with a {{product}} album.
      x-dataset: Matching
      properties:
        id_customername:
          description: Your id for the album, of any type.
          example: ALB-20417
        id_{{productKey}}:
          type: integer
          description: The {{product}} id of the album.
          example: 5301

    RecordingMatching:
      type: object
      description: One of your recordings, paired with a {{product}} recording.
      x-dataset: Matching
      properties:
        id_customername:
          description: Your id for the recording, of any type.
          example: TRK-558201
        id_{{productKey}}:
          type: integer
          description: The {{product}} id of the recording.
          example: 70412

    DeletedMatching:
      type: object
      description: A pair of ids that no longer holds.
      x-dataset: Matching
      properties:
        id_customername:
          description: Your id for the record, of any type.
          example: TRK-558007
        id_{{productKey}}:
          type: integer
          description: The {{product}} id of the record.
          example: 70188

    MatchingReport:
      type: object
      description: Lists of potentially mixed, potentially duplicate and potentially multi-artist records, with scores in
        percent. The exact layout of its fields is not specified.
      x-dataset: Matching
      additionalProperties: true
