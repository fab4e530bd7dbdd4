#!/usr/bin/env bash
# A throwaway, real, single-node Kubernetes cluster for tests. See docs/testing.md.
set -euo pipefail
umask 022

SELF=$(realpath "${BASH_SOURCE[0]}")
HERE=$(dirname "$SELF")
CLUSTER_DIR=$(realpath -m "${CLUSTER_DIR:-${TMPDIR:-/tmp}/agentrun-cluster}")
CLUSTER_TOOLS=$(realpath -m "${CLUSTER_TOOLS:-${XDG_CACHE_HOME:-${HOME:-/root}/.cache}/test-cluster}")
MARKER=$CLUSTER_DIR/.test-cluster
ARCH=$(uname -m)

# Documentation ranges (RFC 5737). The files in config/ repeat them.
NODE_NAME=test-node
NODE_IP=192.0.2.1
SERVICE_RANGE=198.51.100.0/24
API_IP=198.51.100.1

log() { echo "cluster: $*" >&2; }
die() { log "$*"; exit 1; }

source "$HERE/lib/tools.sh"
source "$HERE/lib/processes.sh"
source "$HERE/lib/control-plane.sh"
source "$HERE/lib/node.sh"
source "$HERE/lib/images.sh"
PATH=$UNPACKED_PATH:$PATH

usage() {
  cat >&2 <<USAGE
usage: cluster.sh COMMAND

  check                       say what up installs, or why this host cannot run the cluster
  up                          install, start, and load localhost/busybox:dev; safe to repeat
  status                      succeed if the cluster is up
  exec COMMAND...             run in the cluster's network, with KUBECONFIG, kubectl and helm
  unpack PACKAGE...           put a Debian package's programs on exec's PATH
  helm3                       put Helm 3 on exec's PATH, as helm3
  load ARCHIVE                import an OCI or Docker archive
  base-image                  make localhost/git:dev and localhost/node:dev from this machine's programs
  build TAG [OPTION...] DIR   build with buildah, and load
  disk DIR SIZE               give the node a file system of this size at DIR, or resize it
  restart-apiserver           kill the API server, start it, and wait until it is ready
  down                        stop everything; delete state and images
USAGE
  exit 2
}

lock() {
  mkdir -p "$CLUSTER_TOOLS"
  exec 9>"$CLUSTER_TOOLS/lock"
  flock 9
}

is_up() { running && [[ -e $CLUSTER_DIR/ready ]]; }

# Not is_up, since commands go on while the API server restarts.
need_cluster() { alive netns || die "not running; run: cluster.sh up"; }

cmd_up() {
  local dir
  if is_up; then
    wait_for_node
    log "already up"
    return
  fi
  [[ $CLUSTER_DIR =~ ^[[:alnum:]/._+-]+$ ]] || die "CLUSTER_DIR may hold only letters, digits and /._+-"
  for dir in "$CLUSTER_DIR" "$CLUSTER_TOOLS"; do
    [[ ! $dir/ =~ ^/(run|var/log|var/lib)/ ]] || die "the node cannot see $dir; choose another directory"
  done
  if [[ -e $MARKER ]]; then log "replacing a stopped or broken cluster"; fi
  cmd_down
  install_tools

  install -d -m 700 "$CLUSTER_DIR"
  touch "$MARKER"
  mkdir "$CLUSTER_DIR"/{config,logs,pids,pki}
  write_config
  start_network
  start_etcd
  start_apiserver
  start_node
  load_busybox
  wait_for "the API server" api /readyz
  touch "$CLUSTER_DIR/api-ready"
  start_controllers
  wait_for_node
  run_first_pod
  touch "$CLUSTER_DIR/ready"
  log "up after $SECONDS s; state in $CLUSTER_DIR"
}

cmd_down() {
  local name task
  if [[ ! -e $MARKER ]]; then
    [[ -z $(ls -A "$CLUSTER_DIR" 2>/dev/null) ]] || die "$CLUSTER_DIR holds something other than a cluster"
    return 0
  fi
  for name in "${PROCESSES[@]}"; do stop "$name"; done
  # runc names a cgroup after each container, and killed ones leave theirs behind.
  for task in "$CLUSTER_DIR"/containerd/state/io.containerd.runtime.v2.task/k8s.io/*; do
    [[ -d $task ]] || continue
    find /sys/fs/cgroup -depth -type d -name "${task##*/}" -delete 2>/dev/null || true
  done
  if [[ -L $CLUSTER_DIR/etcd ]]; then rm -rf "$(readlink "$CLUSTER_DIR/etcd")"; fi
  rm -rf --one-file-system "$CLUSTER_DIR"
}

cmd_restart_apiserver() {
  stop apiserver
  start_apiserver
  wait_for "the API server" api /readyz
}

cmd_exec() {
  export KUBECONFIG=$CLUSTER_DIR/kubeconfig KUBECACHEDIR=$CLUSTER_DIR/kubectl-cache PATH=$BIN:$PATH
  # Tests read this one, which no shell of a user has set.
  export TEST_KUBECONFIG=$KUBECONFIG
  export NO_PROXY='*' no_proxy='*'
  exec nsenter --target "$(pid_of netns)" --net -- "$@"
}

cmd_load() {
  [[ -r $1 && ! -d $1 ]] || die "cannot read $1"
  load_archive "$1"
}

cmd_disk() {
  local again=
  if in_node mountpoint -q "$1"; then again=remount,; fi
  in_node mount -t tmpfs -o "${again}size=$2" tmpfs "$1"
}

cmd_base_image() {
  command -v npm >/dev/null || die "node and npm are needed for the base image"
  [[ ! -e $CLUSTER_DIR/base-images ]] || return 0
  scratch_image localhost/git:dev git_rootfs --cmd sh
  scratch_image localhost/node:dev node_rootfs --cmd node \
    --env NODE_EXTRA_CA_CERTS=/etc/ssl/certs/ca-certificates.crt
  touch "$CLUSTER_DIR/base-images"
}

# RUN steps use the caller's network, because the cluster's has no way out.
cmd_build() {
  [[ $1 == */*:* ]] || die "give a full tag, such as localhost/app:dev"
  run_buildah bud --isolation chroot --pull-never -t "$@"
  load_built_image "$1"
}

main() {
  case ${1:-}:$# in
    exec:1 | unpack:1 | build:[12]) usage ;;
    check:1) check_host; describe_tools ;;
    up:1) check_host; lock; cmd_up ;;
    status:1) check_host; lock; is_up || die "not running" ;;
    down:1) check_host; cmd_down ;;
    restart-apiserver:1) need_cluster; cmd_restart_apiserver ;;
    unpack:*) check_host; lock; unpack_debian_packages "${@:2}" ;;
    helm3:1) check_host; lock; install_helm3 ;;
    exec:*) need_cluster; cmd_exec "${@:2}" ;;
    load:2) need_cluster; cmd_load "$2" ;;
    disk:3) need_cluster; cmd_disk "$2" "$3" ;;
    base-image:1) need_cluster; cmd_base_image ;;
    build:*) need_cluster; cmd_build "${@:2}" ;;
    _node:1) node_main ;;
    *) usage ;;
  esac
}

main "$@"
