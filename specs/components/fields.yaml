# Value formats and small objects that several entities share. Each takes the dataset of the field that uses it.

PathId:
  type: integer
  minimum: 1
  pattern: ^[1-9][0-9]*$

ZeroBasedId:
  type: integer
  minimum: 0

PartialDate:
  type: string
  pattern: ^\d{4}-(0\d|1[0-2])-([0-2]\d|3[01])$

Month:
  type: string
  pattern: ^\d{4}-(0[1-9]|1[0-2])$

Duration:
  type: string
  pattern: ^\d{2}:[0-5]\d:[0-5]\d$

CountryCode:
  type: string
  pattern: ^[A-Z]{2}$

Score:
  type: number
  minimum: 0
  maximum: 100

Ratio:
  type: number
  minimum: 0
  maximum: 1

TextLanguage:
  type: string
  enum: [FR, EN, DE, JA, PT, ES]

ArtistType:
  type: string
  enum: [Person, Band]

AlbumType:
  type: string
  enum: [ORIGINAL, LIVE, COMPILATION, KARAOKE, RING, OTHER]

AlbumFormat:
  type: string
  enum: [ALBUM, EP, SINGLE, MCD, MIXTAPE]

PopularityType:
  type: string
  enum: [catalog, current]

GenreLinkType:
  type: string
  enum: [Main, Principal, Secondary, Influence]

NamedArtist:
  type: object
  properties:
    id:
      type: integer
      description: Id of the artist.
      example: 1201
    name:
      type: string
      description: Name of the artist.
      example: The Lowtide Lanterns

NamedAlbum:
  type: object
  properties:
    id:
      type: integer
      description: Id of the album.
      example: 5301
    title:
      type: string
      description: Title of the album.
      example: Salt and Signal

NamedGenre:
  type: object
  properties:
    id_genre:
      type: integer
      description: Id of the genre.
      example: 12
    name:
      type: string
      description: Name of the genre.
      example: Indie rock

Alias:
  type: object
  properties:
    alias:
      type: string
      description: The other name.
      example: The Lanterns
    link:
      type: string
      description: Kind of name.
      enum: [Alias, Nickname]
      example: Nickname

TranslatedName:
  type: object
  properties:
    lang:
      type: string
      description: Language of the translation.
      example: JA
    name:
      type: string
      description: Name in that language.
      example: ザ・ロウタイド・ランタンズ

TranslatedTitle:
  type: object
  properties:
    lang:
      type: string
      description: Language of the translation.
      example: JA
    title:
      type: string
      description: Title in that language.
      example: スロウ・ビーコン
    subtitle:
      type: string
      description: Subtitle in that language.
      example: スタジオ・バージョン

Explicit:
  type: object
  properties:
    label:
      type: boolean
      description: Whether the label marks it as explicit.
      example: false
    lyric:
      type: boolean
      description: Whether the lyrics are explicit.
      example: false
