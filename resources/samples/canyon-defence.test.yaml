format: 1
scenario: canyon-defence.sortie.yaml
length: 4m
seeds: 8
commands: |
  20 construct "Protoss Probe@32,22" "Protoss Photon Cannon" 31,24
  120 construct "Protoss Probe@32,22" "Protoss Photon Cannon" 27,24
  220 construct "Protoss Probe@32,22" "Protoss Photon Cannon" 35,24
  1100 construct "Protoss Probe@32,22" "Protoss Photon Cannon" 23,24
  1250 construct "Protoss Probe@32,22" "Protoss Photon Cannon" 39,24
expect:
  - {fires: Wave 1, from: 29s, by: 32s}
  - {never: Overrun}
  - {outcome: won}
