kind: AgentProfile
metadata:
  creationTimestamp: 2026-12-31T13:38:36Z
  generation: 1
  name: claude-code
  namespace: e2e-d964c
  resourceVersion: "14770"
  uid: 3d181156-a5ca-4e87-95c5-735871b82fbd
apiVersion: agentrun.dev/v1alpha1
spec:
  agent:
    baseURL: http://192.0.2.1:42549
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
              value: http://192.0.2.1:33005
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
    storageClassName: e2e-d964c
---
kind: AgentProfile
metadata:
  creationTimestamp: 2026-12-31T13:38:32Z
  generation: 1
  name: exhausted
  namespace: e2e-d964c
  resourceVersion: "14727"
  uid: 1de87d7e-bae1-4281-8097-a44f70a045c7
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
  creationTimestamp: 2026-12-31T13:38:32Z
  generation: 1
  name: paid
  namespace: e2e-d964c
  resourceVersion: "14728"
  uid: c6d308d7-b15e-4d0f-9fbc-a429edcd29df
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
  creationTimestamp: 2026-12-31T13:38:33Z
  generation: 1
  name: spare
  namespace: e2e-d964c
  resourceVersion: "14730"
  uid: 2b00dee1-02f9-442e-bbd5-1669de171942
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
