# Scores every push. The score is provisional: the instructor's run is the mark of record.
score:
  image: golang:1.26
  interruptible: true
  timeout: 15 minutes
  variables:
    GOPATH: $CI_PROJECT_DIR/.cache/go
    GOCACHE: $CI_PROJECT_DIR/.cache/go-build
  cache:
    key:
      files: [go.sum]
    paths: [.cache/]
    when: always
  script:
    - go run ./cmd/lab --junit report.xml --strict
  artifacts:
    when: always
    reports:
      junit: report.xml
