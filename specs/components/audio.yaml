# The audio descriptors that albums and recordings share.

AudioProfile:
  type: object
  x-dataset: Audio
  properties:
    arousal:
      $ref: ./fields.yaml#/Ratio
      description: How calm or energetic the music is.
      example: 0.58
    danceability:
      $ref: ./fields.yaml#/Ratio
      description: How suited the music is to dancing.
      example: 0.46
    dissonance:
      $ref: ./fields.yaml#/Ratio
      description: How dissonant the music is.
      example: 0.21
    electric_acoustic:
      $ref: ./fields.yaml#/Ratio
      description: Position between electric and acoustic.
      example: 0.37
    melodicity:
      $ref: ./fields.yaml#/Ratio
      description: How melodic the music is.
      example: 0.81
    music_speech:
      $ref: ./fields.yaml#/Ratio
      description: Position between music and speech.
      example: 0.04
    studio_live:
      $ref: ./fields.yaml#/Ratio
      description: Position between a studio and a live sound.
      example: 0.09
    valence:
      $ref: ./fields.yaml#/Ratio
      description: How negative or positive the mood is.
      example: 0.52
    vocal_instrumental:
      $ref: ./fields.yaml#/Ratio
      description: Position between vocal and instrumental.
      example: 0.18
