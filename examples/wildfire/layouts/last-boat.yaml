game: ..
name: Last Boat
description: One jetty serves everyone, and the fire comes round the crags.
map: |
  . m P m P     m     w
  P P m S B     P     w
  X P K m P     B@180 O
  P m P m m     P     w
  . P m P K     m     J
markers:
  ranger: [D1, B4]
  third: C2
  rabbit: [D4, F4]
  fox: [B1, E1]
  deer: [F1, A4, B5]
