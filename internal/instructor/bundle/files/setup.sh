#!/usr/bin/env bash
# Gradescope runs this once, with the network, when it builds the autograder's image.
set -euo pipefail
root=${AUTOGRADER_ROOT:-/autograder}
source_dir=$(cd "$(dirname "$0")" && pwd)
go_version=go1.26.8

fit() { [[ $(GOTOOLCHAIN=local go env GOVERSION 2>/dev/null) =~ ^go1\.([0-9]+) ]] && ((BASH_REMATCH[1] >= 25)); }

if ! fit; then
  command -v curl >/dev/null || { apt-get update && apt-get install -y curl ca-certificates; }
  case $(uname -m) in
    aarch64 | arm64) arch=arm64 ;;
    *) arch=amd64 ;;
  esac
  address=https://dl.google.com/go/$go_version.linux-$arch.tar.gz
  curl -fsSL --retry 3 -o "$root/go.tar.gz" "$address"
  echo "$(curl -fsSL --retry 3 "$address.sha256")  $root/go.tar.gz" | sha256sum --check
  tar -C "$root" -xzf "$root/go.tar.gz"
  rm "$root/go.tar.gz"
  export PATH=$root/go/bin:$PATH
  hash -r
fi

# run_autograder starts with another environment, so record this one's Go.
export GOTOOLCHAIN=local GOWORK=off CGO_ENABLED=0 GOCACHE=${GOCACHE:-$root/cache}
printf 'export PATH=%q:"$PATH" GOCACHE=%q\n' "$(go env GOROOT)/bin" "$GOCACHE" >"$root/environment"
(cd "$source_dir/kit" && go build -buildvcs=false -o "$root/grade" ./cmd/grade)

# Compile the standard library now for either sandbox, not in a student's ten minutes.
for sandbox in auto wasm; do
  "$root/grade" check "$source_dir/kit/reference" --course "$source_dir/course/course.toml" --sandbox $sandbox
done
