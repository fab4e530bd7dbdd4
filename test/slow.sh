#!/usr/bin/env bash
# Every *.slow.test.ts file, which is all that CI leaves out. A suite that fails stops no other.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
export TEST_PACE=slow

failed=()
npx vitest run || failed+=(unit)

if ! test/cluster/cluster.sh status 2>/dev/null; then
  trap 'test/cluster/cluster.sh down' EXIT
  test/cluster/cluster.sh up
fi
npm run test:e2e || failed+=(e2e)
CHAOS_FORM=short npm run test:chaos || failed+=(chaos)

if ((${#failed[@]})); then
  echo "These suites failed: ${failed[*]}" >&2
  exit 1
fi
