site_name: chevalet
site_description: Scrabble for Python, French first

nav:
  - Guide: index.md
  - Une soirée de Duplicate: demarrage.md
  - Diriger un tournoi: tournoi.md
  - Games:
      - Rules and variants: rules.md
      - Duplicate: duplicate.md
      - A club's programs: club.md
      - Classic tournaments: tournaments.md
      - The card game: cards.md
      - Junior: junior.md
  - Tools:
      - Finding plays: plays.md
      - Lexicons: lexicons.md
      - Tables and text: tables.md
      - Records: records.md
      - Bots: bots.md
      - Analysis: analysis.md
      - Training: training.md
      - Command line: cli.md
  - Reference:
      - API: api.md
      - Error and finding codes: codes.md
      - Stored formats: formats.md
      - Performance: performance.md
      - Architecture: architecture.md

validation:
  anchors: warn

plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          paths: [src]
          options:
            heading_level: 2
            inherited_members: true
            members_order: source
            show_bases: false
            show_root_heading: true
            show_signature_annotations: true
            show_source: false
            filters: ["!^_"]
