# The three levels of credits that albums and recordings share.

CreditTree:
  type: array
  description: Credits, grouped by family.
  items:
    type: object
    properties:
      parent_credit_name:
        type: string
        description: Name of the family of credits.
        example: Performance
      parent_credit:
        type: array
        description: Credits in this family.
        items:
          type: object
          properties:
            credit_child_name:
              type: string
              description: Name of the credit.
              example: Vocals
            credit_child:
              type: array
              description: Artists who have this credit.
              items:
                type: object
                properties:
                  name:
                    type: string
                    description: Name of the artist.
                    example: Ines Halloway
                  id_artist:
                    type: integer
                    description: Id of the artist.
                    example: 1202

CreditTreeFeed:
  type: array
  description: Credits, grouped by family.
  items:
    type: object
    properties:
      parent_credit_name:
        type: string
        description: Name of the family of credits.
        example: Performance
      parent_credit:
        type: array
        description: Credits in this family.
        items:
          type: object
          properties:
            credit_child_name:
              type: string
              description: Name of the credit.
              example: Vocals
            credit_child:
              type: array
              description: Artists who have this credit.
              items:
                type: object
                properties:
                  id_artist:
                    type: integer
                    description: Id of the artist.
                    example: 1202
