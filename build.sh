#!/usr/bin/env bash
# Builds, serves and tests Goban Atlas. It needs Go and Node.js.
set -euo pipefail
cd "$(dirname "$0")"

usage() {
  cat <<'USAGE'
Usage: ./build.sh [COMMAND]

  (none)   build dist/, which with index.html is the whole site;
           dist/goatlas-offline.html is the same in one file
  serve    build, then serve the site on loopback (PORT picks the port)
  test     run every linter, type check and test
  package  build, then write a site archive and an npm tarball into dist/
  bench    build, then time the engine natively and in a browser (see bench --help)
  types    regenerate the TypeScript types from core/api

./build.sh test STAGE [ARGUMENT...] runs one stage, and passes the arguments to its test runner:

  lint     formatting, vet, staticcheck, generated types, Biome, tsc, the direction of imports, browser support
  go       the Go tests, for example: test go ./core/api -run Count
  race     the Go tests that use threads, under the race detector
  wasm     the short Go tests as js/wasm, rewritten as the site's wasm is
  unit     Vitest, for example: test unit src/jobs
  browser  build, then Playwright, for example: test browser play.spec.ts
  engines  build, then short journeys in Firefox and WebKitGTK, for example: test engines --project webkit

OUT names a folder to build into in place of dist/.
PUBLIC_URL is where the site will be published, for the links that Share gives.
REWRITE_WASM=off uses the Go compiler's own wasm, which is slower but has stack traces.
USAGE
}

OUT=${OUT:-dist}
[[ $OUT == /* ]] || OUT=$PWD/$OUT
export OUT

fail() { echo "build.sh: $*" >&2; exit 1; }
step() { echo "== $*"; }
in_web() { (cd web && PATH=$PWD/node_modules/.bin:$PATH "$@"); }
for_wasm() { GOOS=js GOARCH=wasm "$@"; }

# Not ./..., which would take in any Go files under web/node_modules.
packages=(./core/... ./wasm/...)

install() {
  for tool in go node npm; do
    command -v "$tool" >/dev/null || fail "$tool is not on PATH: install Go and Node.js first"
  done
  if [[ ! web/node_modules/.package-lock.json -nt web/package-lock.json ]]; then
    # The build needs its tools even under NODE_ENV=production, or within someone's npm install --global.
    in_web npm ci --include=dev --global=false --prefer-offline --no-audit --no-fund
  fi
}

build() {
  install
  mkdir -p "$OUT"
  # Hashed names would pile up, and archives go stale. Only a folder that holds an earlier build is cleared.
  if compgen -G "$OUT/goatlas-*.wasm" >/dev/null; then
    rm -f "$OUT"/*.{js,css,wasm,woff2} "$OUT"/goban-atlas-*.{tgz,tar.gz} "$OUT"/{.,*}/*.d.ts
  fi
  node web/scripts/declarations.mjs "$OUT" &
  local declarations=$!
  # No count or search spends its time in these packages, and inlining them adds 5 KB to the download.
  local no_inlining=(-gcflags={fmt,goatlas/wasm,goatlas/core/api,goatlas/core/internal/{graphfile,gamefile,sgf,diagram,ranges,table}}=-l)
  for_wasm go build -trimpath -buildvcs=false "${no_inlining[@]}" -ldflags='-s -w' -o "$OUT/goatlas.wasm" ./wasm
  node web/scripts/bundle.mjs "$OUT"
  wait "$declarations"
}

test_lint() {
  (($# == 0)) || fail "the lint stage takes no arguments"
  install
  step gofmt
  local unformatted staticcheck
  unformatted=$(gofmt -l core wasm web/scripts)
  [[ -z $unformatted ]] || fail "run gofmt -w on: $unformatted"

  step go vet and staticcheck, native and js/wasm
  staticcheck=$(go tool -n staticcheck)
  go vet "${packages[@]}"
  "$staticcheck" "${packages[@]}"
  for_wasm go vet "${packages[@]}"
  for_wasm "$staticcheck" "${packages[@]}"

  step generated types, Biome, tsc and the direction of imports
  for file in types calls; do
    go run ./wasm/typegen $file | diff web/src/engine/$file.ts - || fail "$file.ts is stale: run ./build.sh types"
  done
  in_web biome ci --error-on-warnings .
  in_web tsc --incremental --tsBuildInfoFile node_modules/.cache/tsc.json
  in_web depcruise src

  step features that the oldest supported browsers lack
  in_web node scripts/support/lint.mjs
}

# Runs go test on every package, unless the arguments name some.
go_test() {
  local argument
  for argument; do
    if [[ $argument == ./* ]]; then
      go test "$@"
      return
    fi
  done
  go test "${packages[@]}" "$@"
}

test_go() {
  step Go tests, native
  go_test "$@"
}

test_race() {
  step Go tests, race detector
  if [[ $(go env CGO_ENABLED) != 1 ]] || ! command -v "$(go env CC | cut -d' ' -f1)" >/dev/null; then
    echo "SKIPPED: the race detector needs cgo and a C compiler"
    return
  fi
  # The detector slows tests about tenfold, so these are picked by name. -cpu gives them threads on any machine.
  # By default it also waits a second as each package exits.
  GORACE=atexit_sleep_ms=0 go_test -race -short -cpu 4 -run 'Thread|Worker|Progress|Cancel|Stop|OnlySeed|TransferAgrees' "$@"
}

test_wasm() {
  step Go tests, js/wasm
  local runner=$PWD/web/scripts/wasm/run-go-test.mjs
  # go test shows nothing from a test that passes, so the runner's own warning would be hidden.
  in_web node --input-type=module -e 'import { isTestedGo } from "./scripts/wasm/rewrite.mjs";
    if (!isTestedGo(process.argv[1]) || process.env.REWRITE_WASM) console.warn(process.argv[2])' \
    "$(go env GOVERSION)" "WARNING: these tests run on wasm that is not rewritten. See docs/building.md."
  for_wasm go_test -short -exec "node '$runner' '$(go env GOROOT)'" "$@"
}

test_unit() {
  install
  step unit tests of the page and the build
  in_web vitest run "$@"
}

install_browser() {
  in_web node --input-type=module -e 'import { findBrowser } from "./scripts/browser.mjs"; process.exit(findBrowser() ? 0 : 1)' ||
    in_web playwright install chromium
}

test_browser() {
  build
  step browser tests
  install_browser
  in_web playwright test "$@"
}

test_engines() {
  build
  step browser tests, Firefox and WebKit
  in_web playwright test --config tests/engines --pass-with-no-tests "$@"
}

run_tests() {
  local stages=(lint go race wasm unit browser engines) stage
  if (($# > 0)); then
    [[ " ${stages[*]} " == *" $1 "* && $1 != *" "* ]] || fail "there is no stage \"$1\": choose from ${stages[*]}"
    stages=("$1")
  fi
  for stage in "${stages[@]}"; do
    SECONDS=0
    "test_$stage" "${@:2}"
    echo "== $stage took $SECONDS s"
  done
}

bench() {
  install_browser
  echo "wasm: $(gzip -9 -c "$OUT"/goatlas-*.wasm | wc -c) bytes gzipped"
  go run ./core/internal/bench "$@"
}

case ${1:-build} in
  build) build ;;
  serve) build; exec node web/scripts/serve.mjs ;;
  test) run_tests "${@:2}" ;;
  package) build; node web/scripts/package.mjs "$OUT" ;;
  bench) build; bench "${@:2}" ;;
  types) for file in types calls; do text=$(go run ./wasm/typegen $file); echo "$text" >web/src/engine/$file.ts; done ;;
  help | -h | --help) usage ;;
  *) usage >&2; exit 2 ;;
esac
