version: "2"
linters:
  default: standard
  enable: [copyloopvar, errorlint, gocritic, misspell, nolintlint, revive, unconvert, unparam, usestdlibvars]
  settings:
    misspell:
      locale: ""
      ignore-rules: [participante] # Spanish
  exclusions:
    rules:
      # A stub does not use its parameters yet.
      - path: ^exercises/
        text: unused-parameter
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
