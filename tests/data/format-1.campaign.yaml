format: 1
name: The Ford
missions:
  - file: format-1.ini
    next: [format-1.sortie.yaml]
  - file: format-1.sortie.yaml
    choice: Go on
