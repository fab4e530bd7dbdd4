# shellcheck shell=bash
# The network, credentials, etcd, API server, controllers and scheduler.

CONTROLLERS=(
  job cronjob deployment replicaset garbage-collector ttl-after-finished
  namespace serviceaccount root-ca-certificate-publisher resourcequota
  clusterrole-aggregation persistentvolume-binder persistentvolume-protection
  persistentvolumeclaim-protection
)

write_config() {
  local file token pki=$CLUSTER_DIR/pki snapshotter=native driver=vfs
  # Without overlays, every container begins with a copy of its whole image.
  if can_overlay; then snapshotter=overlayfs driver=overlay; fi
  echo "$snapshotter" >"$CLUSTER_DIR/config/snapshotter"
  for file in "$HERE"/config/*; do
    sed "s|@CLUSTER_DIR@|$CLUSTER_DIR|g; s|@SNAPSHOTTER@|$snapshotter|; s|@STORAGE_DRIVER@|$driver|" \
      "$file" >"$CLUSTER_DIR/config/${file##*/}"
  done
  openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 365 \
    -subj /CN=test-cluster -addext "subjectAltName=IP:$API_IP,DNS:kubernetes.default.svc" \
    -keyout "$pki/api.key" -out "$pki/api.crt" 2>/dev/null
  openssl ecparam -name prime256v1 -genkey -noout -out "$pki/service-account.key"
  token=$(openssl rand -hex 24)
  echo "$token,admin,admin,system:masters" >"$pki/tokens.csv"
  echo "Authorization: Bearer $token" >"$pki/admin.header"
  install -m 600 /dev/stdin "$CLUSTER_DIR/kubeconfig" <<KUBECONFIG
apiVersion: v1
kind: Config
current-context: test
contexts: [{name: test, context: {cluster: test, user: admin}}]
clusters: [{name: test, cluster: {server: "https://$API_IP", certificate-authority: "$pki/api.crt"}}]
users: [{name: admin, user: {token: "$token"}}]
KUBECONFIG
}

# curl, because an emulated kubectl is too slow to poll with.
api() {
  in_netns curl -q -fsS --noproxy '*' --max-time 20 --cacert "$CLUSTER_DIR/pki/api.crt" \
    -H "@$CLUSTER_DIR/pki/admin.header" "https://$API_IP$1" "${@:2}"
}

api_says() { [[ $(api "$1" | jq "$2") == true ]]; }

# A process holds the namespace, since `ip netns add` would mount on the host.
# The bridge owns the first Service address, so pods reach the API without
# kube-proxy. Its MAC is fixed, or it would change as pods come and go.
start_network() {
  # shellcheck disable=SC2016
  spawn netns unshare --net sh -ec '
    ip link set lo up
    ip link add cni0 address 02:00:00:00:00:01 type bridge
    ip address add "$1/24" dev cni0
    ip address add "$2/32" dev cni0
    ip link set cni0 up
    touch "$CLUSTER_DIR/netns-ready"
    exec sleep infinity' sh "$NODE_IP" "$API_IP"
  wait_for "the network namespace" test -e "$CLUSTER_DIR/netns-ready"
}

start_etcd() {
  ln -s "$(mktemp -d /dev/shm/test-cluster-etcd.XXXXXX)" "$CLUSTER_DIR/etcd"
  spawn_in_netns etcd env ETCD_UNSUPPORTED_ARCH=arm64 etcd --data-dir "$CLUSTER_DIR/etcd/data" \
    --listen-client-urls http://127.0.0.1:2379 --advertise-client-urls http://127.0.0.1:2379
}

start_apiserver() {
  local pki=$CLUSTER_DIR/pki
  # No node controller runs to lift the not-ready taint, so it is never set.
  # Of the two features that are off, one reads every object from etcd again every five minutes, and
  # the other keeps failing on Debian's etcd. Both only cost time under emulation.
  spawn_in_netns apiserver "$BIN/kube-apiserver" \
    --etcd-servers=http://127.0.0.1:2379 \
    --bind-address="$API_IP" --advertise-address="$API_IP" --secure-port=443 \
    --service-cluster-ip-range="$SERVICE_RANGE" --endpoint-reconciler-type=none \
    --tls-cert-file="$pki/api.crt" --tls-private-key-file="$pki/api.key" \
    --token-auth-file="$pki/tokens.csv" --authorization-mode=RBAC \
    --service-account-key-file="$pki/service-account.key" \
    --service-account-signing-key-file="$pki/service-account.key" \
    --service-account-issuer=https://kubernetes.default.svc \
    --kubelet-preferred-address-types=InternalIP \
    --feature-gates=DetectCacheInconsistency=false,SizeBasedListCostEstimate=false \
    --disable-admission-plugins=TaintNodesByCondition
}

start_controllers() {
  local controllers common=(--kubeconfig="$CLUSTER_DIR/kubeconfig" --leader-elect=false --secure-port=0)
  printf -v controllers '%s-controller,' "${CONTROLLERS[@]}"
  spawn_in_netns controller-manager "$BIN/kube-controller-manager" "${common[@]}" \
    --controllers="${controllers%,}" --root-ca-file="$CLUSTER_DIR/pki/api.crt" \
    --flex-volume-plugin-dir="$CLUSTER_DIR/volume-plugins"
  spawn_in_netns scheduler "$BIN/kube-scheduler" "${common[@]}"
}
