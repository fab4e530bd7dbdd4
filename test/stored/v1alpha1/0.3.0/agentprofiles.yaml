kind: AgentProfile
metadata:
  creationTimestamp: 2026-12-31T17:55:38Z
  generation: 1
  name: claude-code
  namespace: e2e-tdmrw
  resourceVersion: "383"
  uid: 4e5085e0-42d8-45d1-8138-acc3e2985499
apiVersion: agentrun.dev/v1alpha1
spec:
  agent:
    baseURL: http://192.0.2.1:43503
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
              value: http://192.0.2.1:34661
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
    storageClassName: e2e-tdmrw
---
kind: AgentProfile
metadata:
  creationTimestamp: 2026-12-31T17:55:36Z
  generation: 1
  name: exhausted
  namespace: e2e-tdmrw
  resourceVersion: "345"
  uid: afe1de48-c77b-44e3-924c-b389a61d1817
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
  creationTimestamp: 2026-12-31T17:55:36Z
  generation: 1
  name: paid
  namespace: e2e-tdmrw
  resourceVersion: "346"
  uid: d1735546-57c7-48ab-981e-b8e247733849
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
  creationTimestamp: 2026-12-31T17:55:36Z
  generation: 1
  name: spare
  namespace: e2e-tdmrw
  resourceVersion: "347"
  uid: 8ad622a8-09e4-4827-bb87-468e73e91d75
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
