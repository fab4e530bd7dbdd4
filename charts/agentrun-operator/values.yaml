image:
  # Required. The repository that holds the image, without a tag.
  repository: ''
  # The default is the chart's appVersion.
  tag: ''
  # Such as sha256:…. If you set it, the tag is ignored.
  digest: ''
  pullPolicy: IfNotPresent
imagePullSecrets: []

# The pod of a run that has an agent takes the runner from this image.
runner:
  # With its tag or digest. The default is the operator's own.
  image: ''
  # Each must exist in every namespace that has such runs.
  imagePullSecrets: []

# One replica does the work. The others stand by to take over.
replicas: 2

# Watch only this namespace, and use Roles in place of ClusterRoles. The default is all namespaces.
watchNamespace: ''

# Set this on OpenShift. The cluster then chooses the user and group that the controller runs as,
# and the NetworkPolicy allows OpenShift's DNS port.
openShift: false

# One of debug, info, warn and error.
logLevel: info

crds:
  # Install and upgrade the CRDs. Only one release in a cluster may do so. Uninstalling keeps them.
  install: true

# ProviderGates and AgentProfiles to create. The namespace of each must exist. It defaults to
# watchNamespace, or else to the release's namespace.
gates: []
#  - name: anthropic
#    namespace: agents
#    spec:
#      maxConcurrent: 50
profiles: []
#  - name: claude-code
#    namespace: agents
#    spec: … # as `agentrun init claude-code` prints it

# Who is told when runs finish and when gates close or open. See docs/notifications.md.
notifications: []
#  - secretName: slack # in the release's namespace, with the address under the key `url`
#    format: Slack # or JSON
#    events: [RunSucceeded, RunFailed, GateUnavailable, GateAvailable] # the default
#    namespaces: [agents] # the default is all
#    selector: { matchLabels: { team: payments } } # the default is every run

userRoles:
  # Create the roles viewer, submitter, gate-editor, profile-editor and workspace-reader.
  create: true
  # Add the viewer's rights to Kubernetes' own view role, and the rights of all five to edit and admin.
  aggregate: true

serviceAccount:
  annotations: {}

metrics:
  # The port that serves /metrics, /healthz and /readyz.
  port: 8080
  # The `job` label that the ServiceMonitor sets and the alerts select. The default is the release's
  # namespace and name, such as agentrun-system/agentrun-operator.
  job: ''
  serviceMonitor:
    # This needs the Prometheus Operator's CRDs.
    enabled: false
    interval: 30s
    labels: {}
  prometheusRule:
    # This needs the Prometheus Operator's CRDs.
    enabled: false
    labels: {}
    # Labels to add to every alert, so that Alertmanager can route it.
    alertLabels: {}
    # Where whoever is on call can read docs/runbook.md. Each alert links to its own entry there.
    runbookUrl: docs/runbook.md
    # AgentRunBlockedTooLong fires when a provider has blocked a run for this many hours. The
    # default is longer than a 5-hour quota.
    blockedHours: 8
    # AgentRunManyFailures fires when this many runs in one namespace have failed within 3 hours.
    failedRuns: 5
  dashboard:
    # Create a ConfigMap with the dashboard, for Grafana's sidecar to find.
    enabled: false
    # The default is the release's namespace.
    namespace: ''
    labels:
      grafana_dashboard: '1'

podDisruptionBudget:
  enabled: true

# A policy for the controller's pods. It does not apply to agents. An empty list of peers allows any.
networkPolicy:
  enabled: false
  # The peers that may read the metrics.
  metricsFrom: []
  # The API server's own addresses and ports, not those of its Service.
  apiServer:
    to: []
    ports: [443, 6443]
  # The receivers of notifications, or the proxy that leads to them. It applies only if there are any.
  notifications:
    to: []
    ports: [80, 443]
  # The peers that answer DNS.
  dnsTo: []
  # More rules, written as in a NetworkPolicy.
  extraIngress: []
  extraEgress: []

# These requests are enough for 10,000 waiting runs and about 10 attempts a second: see
# docs/install.md. There is no CPU limit, because one would make retries late and could cost the
# leader its Lease.
resources:
  requests:
    cpu: 100m
    memory: 300Mi
  limits:
    memory: 512Mi

podSecurityContext:
  runAsNonRoot: true
  runAsUser: 1000
  runAsGroup: 1000
  seccompProfile:
    type: RuntimeDefault
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities:
    drop: [ALL]

env: []
podAnnotations: {}
podLabels: {}
priorityClassName: ''
nodeSelector: {}
tolerations: []
# By default, each replica prefers a node of its own.
affinity: {}
topologySpreadConstraints: []

# A name for the chart's objects, in place of the one that they take from the release.
fullnameOverride: ''

# For a parent chart, whose dependency on this one says `condition: agentrun-operator.enabled`.
# This chart does not read it.
enabled: true
