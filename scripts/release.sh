#!/usr/bin/env bash
# Builds an archive of grade for each system into dist/, with their checksums.
# Usage: scripts/release.sh [VERSION]
set -euo pipefail
cd "$(dirname "$0")/.."
version=${1:-$(git describe --tags --always --dirty)}
systems=${SYSTEMS:-linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64}

rm -rf dist
for system in $systems; do
  os=${system%/*} arch=${system#*/}
  name=hanoikit-$version-$os-$arch
  mkdir -p "dist/$name"
  GOOS=$os GOARCH=$arch CGO_ENABLED=0 go build -trimpath -ldflags "-s -w -X main.version=$version" -o "dist/$name/" ./cmd/grade
  cp -R LICENSE README.md docs "dist/$name"
  if [ "$os" = windows ]; then
    (cd dist && python3 -m zipfile -c "$name.zip" "$name")
  else
    tar -C dist -czf "dist/$name.tar.gz" "$name"
  fi
  rm -r "dist/$name"
done
(cd dist && shasum -a 256 hanoikit-* | tee SHA256SUMS)
