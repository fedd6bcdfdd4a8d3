schema: https://railtoolkit.org/schema/running-path.json
schema_version: "2022.05"
paths:
  - name: Branch
    id: branch
    characteristic_sections:
      - [0.0, 80, 0.0]
      - [900.0, 60, 5.0]
      - [2000.0, 60, 0.0]
