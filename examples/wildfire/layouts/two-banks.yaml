game: ..
name: Two Banks
description: A brook parts the rangers, and each has a boat. The deer lie towards the fire.
map: |
  . P P m P m J
  P m P K m P w
  X P S I I I O
  P m P K m P w
  . P P m P m J
markers:
  ranger: [C1, C5]
  third: D3
  rabbit: [F2, F4]
  fox: [E1, E5, E3]
  deer: [B2, B4]
