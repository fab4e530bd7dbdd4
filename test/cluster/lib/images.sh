# shellcheck shell=bash
# Builds images with buildah and loads them into the node, which can pull none.

# Not if the cluster's directory is itself on an overlay, as in many containers.
can_overlay() {
  local trial=$CLUSTER_DIR/overlay-trial
  mkdir -p "$trial"/{lower,upper,work,merged}
  unshare --mount mount -t overlay overlay "$trial/merged" \
    -o "lowerdir=$trial/lower,upperdir=$trial/upper,workdir=$trial/work" 2>/dev/null
}

run_buildah() {
  CONTAINERS_STORAGE_CONF=$CLUSTER_DIR/config/storage.conf unshare --mount buildah "$@"
}

load_archive() {
  # Not a pipe: ctr may stop reading before the end, which pipefail would report.
  in_node ctr -n k8s.io images import --snapshotter "$(<"$CLUSTER_DIR/config/snapshotter")" - \
    < <(gzip -cdf <"$1") >/dev/null
}

load_built_image() {
  local archive
  archive=$(mktemp "$CLUSTER_DIR/image.XXXXXX")
  run_buildah push -q --disable-compression "$1" "oci-archive:$archive:$1"
  load_archive "$archive"
  rm "$archive"
}

busybox_rootfs() {
  local root=$1 applet
  mkdir -p "$root"/{bin,etc,root,usr/bin}
  install -d -m 1777 "$root/tmp"
  cp "$UNPACKED/bin/busybox" "$root/bin/"
  for applet in $("$root/bin/busybox" --list); do
    [[ $applet == busybox ]] || ln -s busybox "$root/bin/$applet"
  done
  ln -s /bin/busybox "$root/usr/bin/env"
  echo 'root:x:0:0::/root:/bin/sh' >"$root/etc/passwd"
  echo 'root:x:0:' >"$root/etc/group"
}

# copy_programs ROOT PROGRAM...: from this machine, with the libraries that they need.
copy_programs() {
  local root=$1
  shift
  { printf '%s\n' "$@" && ldd "$@" | grep -o '/[^ ]* (' | tr -d ' ('; } |
    sort -u | xargs cp -L --remove-destination --parents -t "$root"
}

# The least that the runner asks of a user's image, and bash, which the real agents use.
git_rootfs() {
  local root=$1 core=/usr/lib/git-core
  busybox_rootfs "$root"
  copy_programs "$root" /bin/bash /usr/bin/flock $core/git $core/git-remote-http $core/git-sh-i18n--envsubst
  # The rest of git is links and shell scripts.
  find $core -maxdepth 1 \( -type l -o -name 'git-s*' -size -100k \) -exec cp -Pn --parents -t "$root" {} +
  ln -s ..${core#/usr}/git "$root/usr/bin/git"
  mkdir -p "$root/usr/share/git-core/templates"
  # Node and native addons link against these parts of glibc.
  cp -L --parents -t "$root" "/lib/$ARCH-linux-gnu"/lib{m.so.6,dl.so.2,pthread.so.0,rt.so.1,util.so.1}
}

# Laid out like the official Node image, so that one Dockerfile suits both.
node_rootfs() {
  local root=$1 node npm
  node=$(node -p process.execPath)
  npm=$(dirname "$(realpath "$(command -v npm)")")/..
  git_rootfs "$root"
  install -D "$node" "$root/usr/local/bin/node"
  ldd "$node" | grep -o '/[^ ]*' | xargs cp -L --parents -t "$root"
  mkdir -p "$root/usr/local/lib/node_modules" "$root/etc/ssl/certs"
  cp -rL "$npm/." "$root/usr/local/lib/node_modules/npm"
  ln -s ../lib/node_modules/npm/bin/npm-cli.js "$root/usr/local/bin/npm"
  ln -s ../lib/node_modules/npm/bin/npx-cli.js "$root/usr/local/bin/npx"
  # npm in a build has to trust what npm on the host trusts.
  cat /etc/ssl/certs/ca-certificates.crt ${NODE_EXTRA_CA_CERTS:+"$NODE_EXTRA_CA_CERTS"} \
    >"$root/etc/ssl/certs/ca-certificates.crt"
  echo 'node:x:1000:1000::/home/node:/bin/sh' >>"$root/etc/passwd"
  echo 'node:x:1000:' >>"$root/etc/group"
  install -d -m 1777 "$root/home/node"
}

# scratch_image TAG ROOTFS_FUNCTION BUILDAH_CONFIG_OPTION...
scratch_image() {
  local tag=$1 fill=$2 container root
  shift 2
  container=$(run_buildah from scratch)
  root=$(mktemp -d "$CLUSTER_DIR/rootfs.XXXXXX")
  "$fill" "$root"
  run_buildah copy -q "$container" "$root" / >/dev/null
  rm -r "$root"
  run_buildah config --env PATH=/usr/local/bin:/usr/bin:/bin "$@" "$container"
  run_buildah commit -q --rm "$container" "$tag" >/dev/null
  load_built_image "$tag"
}

load_busybox() {
  # This is also every pod's sandbox image, hence the endless sleep.
  scratch_image localhost/busybox:dev busybox_rootfs --cmd 'sleep 2147483647'
  # Under its public name too, so that the files in examples/ run unchanged.
  in_node ctr -n k8s.io images tag localhost/busybox:dev docker.io/library/busybox:stable >/dev/null
}
