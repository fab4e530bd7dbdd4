kind: AgentProfile
metadata:
  creationTimestamp: 2026-12-31T17:08:48Z
  generation: 1
  name: claude-code
  namespace: e2e-lhskn
  resourceVersion: "333"
  uid: 61e5b219-1351-4213-b7c0-42e8ed2d1202
apiVersion: agentrun.dev/v1alpha1
spec:
  agent:
    baseURL: http://192.0.2.1:40383
    name: claude-code
    secretName: anthropic
  budget:
    tokens: 1000000
  deliver:
    author:
      email: agent@example.com
      name: Agent
    forge: GitHub
    labels:
      - agent
    pullRequest: Draft
    secretName: git-push
  gateName: anthropic
  image: localhost/git:dev
  instructions: Keep each change small.
  keepResult: true
  mcpServers:
    search:
      args:
        - --stdio
      command: search-server
      env:
        INDEX: docs
    tracker:
      headers:
        x-team: ledger
      url: https://example.com/mcp
  setup:
    command: echo built > built.txt
    timeout: 5m
  template:
    spec:
      containers:
        - env:
            - name: npm_config_registry
              value: http://192.0.2.1:33045
          name: install
  verify:
    command: test -e mended.txt
    maxRounds: 2
    timeout: 15m
  workspace:
    deleteOnSuccess: false
    keepFor: 168h
    mountPath: /workspace
    size: 1Gi
    storageClassName: e2e-lhskn
---
kind: AgentProfile
metadata:
  creationTimestamp: 2026-12-31T17:08:45Z
  generation: 1
  name: exhausted
  namespace: e2e-lhskn
  resourceVersion: "278"
  uid: f5eb49ee-4747-49d2-b111-c79e25d5a499
apiVersion: agentrun.dev/v1alpha1
spec:
  gateName: exhausted
  template:
    spec:
      automountServiceAccountToken: false
      containers:
        - command:
            - sh
            - -c
            - printf '%s\n'
              '{"type":"result","subtype":"success","is_error":true,"num_turns":2,"duration_ms":900,"api_error_status":429,"result":"You'\''ve
              hit your weekly limit","session_id":"s-1"}'; exit 1
          image: busybox:stable
          name: agent
      terminationGracePeriodSeconds: 1
---
kind: AgentProfile
metadata:
  creationTimestamp: 2026-12-31T17:08:45Z
  generation: 1
  name: paid
  namespace: e2e-lhskn
  resourceVersion: "279"
  uid: 986f8a4a-3831-4e98-af55-7fa4d5ba471b
apiVersion: agentrun.dev/v1alpha1
spec:
  gateName: paid
  keepResult: true
  stopFinishedAfter: 1m
  template:
    spec:
      automountServiceAccountToken: false
      containers:
        - command:
            - sh
            - -c
            - |-
              printf '%s\n' '{"type":"system","subtype":"init","model":"claude-sonnet-4-5","tools":[],"session_id":"s-1"}'
              printf '%s\n' '{"type":"assistant","message":{"model":"claude-sonnet-4-5","role":"assistant","content":[{"type":"text","text":"Looking at the test."}]},"session_id":"s-1"}'
              printf '%s\n' '{"type":"result","subtype":"success","is_error":false,"num_turns":2,"duration_ms":900,"result":"Fixed it.","total_cost_usd":0.25,"session_id":"s-1","usage":{"input_tokens":70,"cache_read_input_tokens":20,"output_tokens":3}}'
              printf '%s\n' '::agentrun-output diff AP8='
          image: busybox:stable
          name: agent
      terminationGracePeriodSeconds: 1
---
kind: AgentProfile
metadata:
  creationTimestamp: 2026-12-31T17:08:45Z
  generation: 1
  name: spare
  namespace: e2e-lhskn
  resourceVersion: "281"
  uid: 4eaede51-e144-4116-a880-9824bfae9343
apiVersion: agentrun.dev/v1alpha1
spec:
  gateName: spare
  rules:
    - family: Capacity
      match: drained until (?P<resetTime>\S+)
      name: pool
  stopThrottledAfter: 10m
  template:
    spec:
      automountServiceAccountToken: false
      containers:
        - command:
            - sh
            - -c
            - sleep 3600
          image: busybox:stable
          name: agent
      terminationGracePeriodSeconds: 1
