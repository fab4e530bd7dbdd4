# Process 1 of a container with the user's image. It starts one of our programs on our own Node.
here=${0%/*}
# These are meant for the user's programs, and may name a file that only the checkout has.
export AGENTRUN_NODE_OPTIONS="$NODE_OPTIONS"
unset NODE_OPTIONS

runs() { "$here/bin/node" --version >/dev/null 2>&1; }
# Node needs the C++ library, so ours is there for an image that has none.
runs || export LD_LIBRARY_PATH="${LD_LIBRARY_PATH:+$LD_LIBRARY_PATH:}$here/lib"
if ! runs; then
  echo 'This image cannot run Node. It needs glibc 2.28 or later, which Alpine does not have.' >&2
  exit 33 # ImageLacksGlibc
fi

# The shell stays, because process 1 has to collect the processes that commands leave behind.
# The flag keeps the runner's memory from growing with the output that passes through it.
"$here/bin/node" --max-semi-space-size=2 "$here/$1.mjs" &
runner=$!
trap 'kill "$runner" 2>/dev/null' TERM
# A signal ends a wait early.
while kill -0 "$runner" 2>/dev/null; do wait "$runner"; done
wait "$runner"
