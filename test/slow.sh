#!/usr/bin/env bash
# Every *.slow.test.ts file, which CI leaves out. A suite that fails stops no other.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
export TEST_PACE=slow
# The suites catch Ctrl-C to clean up, so the next one would start.
trap 'exit 130' INT

npx vitest run &
unit=$!
if ! test/cluster/cluster.sh status 2>/dev/null; then
  trap 'test/cluster/cluster.sh down; wait' EXIT
  test/cluster/cluster.sh up
fi

failed=()
wait "$unit" || failed+=(unit)
npm run test:e2e || failed+=(e2e)
CHAOS_FORM=short npm run test:chaos || failed+=(chaos)

if ((${#failed[@]})); then
  echo "These suites failed: ${failed[*]}" >&2
  exit 1
fi
