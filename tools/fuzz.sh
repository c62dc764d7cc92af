#!/usr/bin/env bash
# Fuzzes the parsers with libFuzzer, under AddressSanitizer and UBSan. Exits with 1 on a finding.
# Usage: tools/fuzz.sh [quick | replay | SECONDS] [TARGET...]
#   quick     the seeds and a fixed number of inputs, the same each time (the default)
#   SECONDS   all targets at once for that long, going on past findings and from the last corpus
#   replay    each input of that corpus and each finding, once
# The targets are strategy, figure, certificate, pg, table and cards. Logs, corpora and the inputs that
# failed are under build/fuzz, or build/fuzz-quick. `build/fuzz/TARGET/fuzzer FILE`
# tries one input.
set -euo pipefail
cd "$(dirname "$0")/.."

mode=${1:-quick}
targets=("${@:2}")
((${#targets[@]})) || targets=(strategy figure certificate pg table cards)
QUICK_RUNS=3000 QUICK_BYTES=512
declare -A MOST_BYTES=([strategy]=2048 [figure]=512 [certificate]=2048 [pg]=512 [table]=256 [cards]=512)

usage() {
  sed -n '2,/^set/s/^# //p' tools/fuzz.sh
  exit "$1"
}
[[ $mode != --help ]] || usage 0
[[ $mode =~ ^(quick|replay|[1-9][0-9]*)$ ]] || usage 2 >&2
for target in "${targets[@]}"; do [[ -v MOST_BYTES[$target] ]] || usage 2 >&2; done

compiler="$(command -v ccache || true) clang"
flags='-gline-tables-only -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all'
export UBSAN_OPTIONS=print_stacktrace=1 ASAN_OPTIONS=${ASAN_OPTIONS:-malloc_context_size=2}

# Instrumenting takes longer than the quick run. So that run instruments only the files that
# parse or lay out, without optimizing, and takes the rest from the ordinary library.
if [[ $mode == quick ]]; then
  build=build/fuzz-quick flags+=' -O0' rest=build/libachieve.a
  sources=(verifier/{base,kernel,proof}/*.c verifier/*/*load*.c verifier/draw/show*.c
    verifier/{game/pg_read,strategy/figure,strategy/paving_sketch,strategy/published_table}.c)
else
  build=build/fuzz flags+=' -O1' rest=''
  sources=(verifier/*/*.c)
fi

build_all() {
  local source objects=() mains=("${targets[@]/#/$build/tests/fuzz/}") libraries
  for source in "${sources[@]}"; do
    [[ $source =~ /app/|/main.c ]] || objects+=("$build/${source%c}o")
  done
  [[ -z $rest ]] || make -s -j"$(nproc)" BUILD=build "$rest"
  make -s -j"$(nproc)" BUILD=$build CC="$compiler" CFLAGS="$flags" \
    "${objects[@]}" $build/tests/fuzz/harness.o "${mains[@]/%/.o}"
  libraries=$(make -s --no-print-directory libraries)
  for target in "${targets[@]}"; do
    mkdir -p "$build/$target"
    # shellcheck disable=SC2086
    clang $flags -fsanitize=fuzzer "$build/tests/fuzz/$target.o" $build/tests/fuzz/harness.o \
      "${objects[@]}" $rest $libraries -o "$build/$target/fuzzer"
  done
}

# Starts again after each finding, without that input if it is a seed.
fuzz_until() {
  local deadline=$1 home=$2 found
  while ((SECONDS < deadline)); do
    "$home/fuzzer" "${@:3}" -max_total_time=$((deadline - SECONDS)) && break
    for found in "$home"/findings/*; do
      find "$home/corpus" -type f -size "$(wc -c <"$found")c" -exec cmp -s "$found" {} \; -delete
    done
  done
}

fuzz() {
  local target=$1 home=$build/$1 TIMEFORMAT='seconds: %0R %0U %0S' bytes=${MOST_BYTES[$1]}
  [[ $mode != quick ]] || bytes=$QUICK_BYTES
  local options=(-timeout=60 -print_funcs=0 -print_final_stats=1 -reload=0 -max_len="$bytes"
    -artifact_prefix="$home/findings/" -dict="tests/fuzz/$target.dict" "$home/corpus")
  [[ $mode != quick ]] || rm -rf "$home/corpus" "$home/findings"
  mkdir -p "$home/corpus" "$home/findings"
  python3 tests/fuzz/seeds.py "$target" "$home/corpus" "$bytes"
  time case $mode in
    quick) "$home/fuzzer" "${options[@]}" -seed=1 -runs=$QUICK_RUNS ;;
    replay) "$home/fuzzer" "${options[@]}" "$home/findings" -runs=0 ;;
    *) fuzz_until $((SECONDS + mode)) "$home" "${options[@]}" -entropic_scale_per_exec_time=1 ;;
  esac
}

# A long run goes on past a finding, so there the files tell and the exit code does not.
report() {
  local target=$1 status=$2 log=$build/$1/$mode.log found
  found=$(find "$build/$target/findings" -type f -newer "$build/$target/fuzzer" ! -name 'slow-*')
  awk -v target="$target" -v found="$(wc -w <<<"$found")" '
    /^stat::number_of_executed_units/ { runs += $2 }
    /^#[0-9]+.* cov: / { sub(/.* cov: /, ""); edges = $1 }
    /^seconds:/ { time = $2 " s, " $3 + $4 " s of CPU" }
    END { printf "%-12s %d runs, %d edges, %s, %d findings\n", target, runs, edges, time, found }
  ' "$log"
  [[ $status == 0 && -z $found ]] && return
  grep -a -m 5 -A 12 'FINDING\|runtime error\|ERROR' "$log" || tail "$log"
  echo "$found"
  return 1
}

build_all
declare -A running
for target in "${targets[@]}"; do
  fuzz "$target" >"$build/$target/$mode.log" 2>&1 &
  running[$target]=$!
done
result=0
for target in "${targets[@]}"; do
  status=0
  wait "${running[$target]}" || status=$?
  report "$target" $status || result=1
done
exit $result
