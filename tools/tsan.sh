#!/usr/bin/env bash
# Runs the threaded solver under ThreadSanitizer. Exits with 1 on a race or a wrong verdict.
set -euo pipefail
cd "$(dirname "$0")/.."

build=build/tsan
make -s -j"$(nproc)" BUILD=$build CC="$(command -v ccache || true) clang" STATIC= \
  CFLAGS='-O1 -gline-tables-only -fsanitize=thread' $build/achieve
result=0

# solve EXIT GAME [OPTION...]. A short search starts no threads and would show nothing, so that
# counts as a failure.
solve() {
  local expected=$1 game=$2 threads status solver tasks had_threads
  printf 'format: 1\ngame: {%s}\n' "$game" >$build/game.yaml
  for threads in 2 4; do
    status=0 had_threads=false
    TSAN_OPTIONS=exitcode=66 $build/achieve solve $build/game.yaml --no-db --threads $threads \
      "${@:3}" >$build/log 2>&1 &
    solver=$!
    while ! $had_threads && [[ -d /proc/$solver ]]; do
      tasks=("/proc/$solver/task/"*)
      if ((${#tasks[@]} > 1)); then had_threads=true; else sleep 0.02; fi
    done
    wait $solver || status=$?
    echo "exit $status: {$game} --threads $threads ${*:3}"
    ((status == expected)) && $had_threads && continue
    cat $build/log >&2
    echo "expected exit $expected from a threaded search (threads started: $had_threads)" >&2
    result=1
  done
}

solve 0 'rules: weak, board: {hexagon: 5}, goal: L'
solve 0 'board: {hexagon: 5}, goal: C' --fewest --certificate $build/proof.cert
# A draw. With no limit on moves, one thread would find it before the others start.
solve 1 'board: {square: [6, 5]}, goal: L5' --moves 10
solve 0 'board: {square: 7}, goal: Snaky, stones: [2, 2]'
rows='goal: [I4, {cells: [[0, 0], [1, 1], [2, 2], [3, 3]]}]'
solve 0 "board: {square: [9, 4]}, $rows" --deep --set narrow_head_start=50000 \
  --set least_trimmed_together=0 --certificate $build/proof.cert
solve 1 "board: {square: [8, 4]}, $rows" --deep
solve 0 'rules: weak, board: {plane: square}, goal: Snaky, handicap: 1'
solve 0 'board: {plane: hexagonal}, goal: L'
solve 3 'board: {square: 9}, goal: Snaky' --time-limit 5
exit $result
