# How each of StarCraft's grounds looks: a texture and two colours. Higher ground is lighter.
# `rock` and `wall` are the cliffs: natural ones, and those that bound plates or paving.
badlands:
  rock: 8a7562
  wall: 7f858c
  Dirt: soil 6f583c 85694a
  Mud: soil 4a3c30 5a4a39
  High Dirt: soil a3865c b99c70
  Water: water 1d4468 3f8c9c
  Grass: grass 5c6832 7a7c3c
  High Grass: grass 8a9448 a9a65a
  Structure: plates 8a9098 a0a6ac
  Asphalt: soil 3e3f43 4b4c50
  Rocky Ground: rubble 6a5a48 85735c
platform:
  rock: 6c7482
  wall: 6c7686
  Space: space 070912 161a34
  Low Platform: plates 3e4148 484c54
  Rusty Pit: rubble 56402e 6e5038
  Platform: plates 626b79 6d7785
  Dark Platform: plates 485060 515a6a
  Plating: grating 7c8088 8a8e94
  Solar Array: grating 22386a 2f4c88
  High Platform: plates 929cab a0aab8
  High Plating: grating adb1b8 bcc0c4
  Elevated Catwalk: grating 9a8c70 ab9c7c
install:
  rock: 69707a
  wall: 69727e
  Substructure: plates 464a46 50554f
  Floor: plates 647084 707d92
  Roof: plates 949eae a2acba
  Substructure Plating: grating 555850 62655c
  Plating: grating 7a8088 878d94
  Substructure Panels: grating 3c4842 48564e
  Bottomless Pit: pit 07080a 14171c
ashworld:
  rock: 6a5e5c
  wall: 6a5e5c
  Magma: magma 70180a f07c1c
  Dirt: soil 453a38 554844
  Lava: lava 3c2c28 e8601c
  Shale: paving 434249 525159
  Broken Rock: rubble 54453e 6a584e
  High Dirt: soil 786c68 8c807a
  High Lava: lava 6a5a56 f07028
  High Shale: paving 78767e 8b8990
jungle:
  rock: 847a66
  wall: 8c9088
  Water: water 174f60 3fa08c
  Dirt: soil 6c5838 826a46
  Mud: soil 483c2c 584a36
  Jungle: grass 2c5a28 487632
  Rocky Ground: rubble 665a46 80725a
  Ruins: paving 74705a 8a8468
  Raised Jungle: grass 3c6e2c 5c8a38
  Temple: plates 868c86 999e96
  High Dirt: soil a28658 b89c6c
  High Jungle: grass 58903e 7eaa50
  High Ruins: paving a29c7e b8b090
  High Raised Jungle: grass 6ca244 94bc58
  High Temple: plates b0b6ae c4c8be
desert:
  rock: a06e4a
  wall: 9a8e7c
  Tar: water 141216 3a3238
  Dirt: soil 8e5e3a a47048
  Dried Mud: paving 7a5438 8e6644
  Sand Dunes: dunes b48a4c c9a262
  Rocky Ground: rubble 805a3e 9a7050
  Crags: rubble 96744a b08c5c
  Sandy Sunken Pit: dunes 94703e a8824c
  Compound: plates 8e8678 a09888
  High Dirt: soil c08e60 d4a474
  High Sand Dunes: dunes dcbc80 eed69c
  High Crags: rubble c4a270 dabc88
  High Sandy Sunken Pit: dunes c4a066 d6b67a
  High Compound: plates bcb4a4 cec6b6
ice:
  rock: 76808e
  wall: 78828e
  Ice: paving 6c9cbc 8cb8d2
  Snow: soil aab8ca bfcbda
  Moguls: dunes 9aaac0 bcc8d8
  Dirt: soil 6a6058 7e7368
  Rocky Snow: rubble 8c96a4 aab4c2
  Grass: grass 4e6648 6a7c56
  Water: water 1c3f63 4c8aa6
  Outpost: plates 78828c 8a949e
  High Snow: soil dfe7f0 f2f6fa
  High Dirt: soil 9c9084 b0a496
  High Grass: grass 7c966c 9aac7e
  High Water: water 2a5680 64a4bc
  High Outpost: plates a8b2bc bac4cc
twilight:
  rock: 6e6888
  wall: 8c8494
  Water: water 141e48 34609c
  Dirt: soil 464060 554e72
  Mud: soil 302c44 3c3852
  Crushed Rock: grass 3a4c60 4c6074
  Crevices: rubble 3e3856 524a6c
  Flagstones: paving 5a6072 6c7284
  Sunken Ground: soil 2e3c50 3a4a5e
  Basilica: plates 80788c 948c9e
  High Dirt: soil 78709a 8c84ae
  High Crushed Rock: grass 66829a 7e9ab0
  High Flagstones: paving 8e94a8 a2a8ba
  High Sunken Ground: soil 566c86 667e98
  High Basilica: plates b0a8ba c4bccc
