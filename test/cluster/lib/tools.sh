# shellcheck shell=bash
# Fetches the programs that the cluster is made of.

KUBERNETES_VERSION=1.34
KUBERNETES=$CLUSTER_TOOLS/$KUBERNETES_VERSION
BIN=$KUBERNETES/bin
UNPACKED=$CLUSTER_TOOLS/debian
UNPACKED_PATH=$UNPACKED/usr/bin:$UNPACKED/usr/sbin

# None of these enables a service.
HOST_PACKAGES=(buildah containernetworking-plugins ca-certificates curl git iproute2 jq openssl procps)
# Installed, these would enable services or displace the host's own (Docker's containerd, the
# initramfs's busybox), so they are only unpacked.
UNPACKED_PACKAGES=(etcd-server containerd runc busybox-static)

check_host() {
  command -v apt-get >/dev/null || die "needs Debian, and found no apt-get"
  [[ $ARCH == x86_64 || $ARCH == aarch64 ]] || die "needs x86_64 or aarch64, not $ARCH"
  ((EUID == 0)) || die "needs root"
  unshare --net --mount --pid --fork true 2>/dev/null ||
    die "needs to create Linux namespaces, which this host or container does not allow"
  [[ -e $KUBERNETES/complete ]] || command -v micromamba >/dev/null ||
    die "needs micromamba on PATH, to install Kubernetes from conda-forge"
}

describe_tools() {
  cat <<TOOLS
With apt-get, where missing:  ${HOST_PACKAGES[*]}
Into $CLUSTER_TOOLS:
  from Debian, unpacked only: ${UNPACKED_PACKAGES[*]}$([[ $ARCH == x86_64 ]] || echo ' qemu-user-static')
  from conda-forge:           Kubernetes $KUBERNETES_VERSION and Helm
No service is enabled or left running.
TOOLS
}

update_package_lists() {
  [[ ${package_lists_updated:-} ]] || apt-get update -qq >&2
  package_lists_updated=yes
}

install_debian_packages() {
  local package missing=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  log "installing ${missing[*]}"
  update_package_lists
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    -o DPkg::Lock::Timeout=120 "${missing[@]}" >/dev/null
}

unpack_debian_packages() {
  local package downloads
  for package in "$@"; do
    [[ ! -e $UNPACKED/complete/$package ]] || continue
    log "unpacking $package in $UNPACKED"
    update_package_lists
    downloads=$(mktemp -d)
    chown _apt "$downloads"
    env --chdir="$downloads" apt-get download -qq "$package" >&2
    mkdir -p "$UNPACKED/complete"
    dpkg-deb --extract "$downloads"/*.deb "$UNPACKED"
    rm -r "$downloads"
    touch "$UNPACKED/complete/$package"
  done
}

# The server packages are available for x86_64 only, so other hosts emulate them.
install_kubernetes() {
  [[ -e $KUBERNETES/complete ]] && return
  log "installing Kubernetes $KUBERNETES_VERSION in $KUBERNETES"
  local tool launcher=() packages=(kubernetes-{server,node,client}"=$KUBERNETES_VERSION" kubernetes-helm)
  if [[ $ARCH != x86_64 ]]; then
    packages+=(sysroot_linux-64)
    unpack_debian_packages qemu-user-static
    launcher=(qemu-x86_64-static -L "$KUBERNETES/env/x86_64-conda-linux-gnu/sysroot")
  fi
  rm -rf "$KUBERNETES"
  mkdir -p "$BIN"
  CONDA_OVERRIDE_GLIBC=2.36 micromamba create -q -y -p "$KUBERNETES/env" \
    --platform linux-64 -c conda-forge "${packages[@]}" >&2
  for tool in kube-apiserver kube-controller-manager kube-scheduler kubelet kubectl helm; do
    printf '#!/bin/bash\nexec %s"$@"\n' "$(printf '%q ' "${launcher[@]}" "$KUBERNETES/env/bin/$tool")" >"$BIN/$tool"
    chmod +x "$BIN/$tool"
  done
  touch "$KUBERNETES/complete"
}

# It is started in the same way as Helm 4, which may be under emulation.
install_helm3() {
  [[ -e $BIN/helm3 ]] && return
  log "installing Helm 3 in $KUBERNETES"
  CONDA_OVERRIDE_GLIBC=2.36 micromamba create -q -y -p "$KUBERNETES/helm3" \
    --platform linux-64 -c conda-forge kubernetes-helm=3 >&2
  sed 's|/env/bin/helm|/helm3/bin/helm|' "$BIN/helm" | install /dev/stdin "$BIN/helm3"
}

install_tools() {
  install_debian_packages "${HOST_PACKAGES[@]}"
  unpack_debian_packages "${UNPACKED_PACKAGES[@]}"
  install_kubernetes
}
