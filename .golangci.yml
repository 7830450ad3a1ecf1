version: "2"
linters:
  default: standard
  enable:
    - errorlint
    - gocritic
    - lll
    - misspell
    - nolintlint
    - revive
    - unconvert
    - unparam
  settings:
    errcheck:
      # Screens are written through a buffer whose error is checked on flush.
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
    misspell:
      ignore-rules: [colour]
  exclusions:
    warn-unused: false
    rules:
      # A table of cases, a struct tag and a raw string cannot be broken up.
      - {linters: [lll], path: _test\.go}
      - {linters: [lll], source: "`"}
formatters:
  enable:
    - gofmt
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
