kind: AgentRun
metadata:
  annotations:
    agentrun.dev/uid: 2f244d56-7c2f-4a9b-a65c-0d8d10f7c2c9
  creationTimestamp: 2026-12-31T13:39:55Z
  generation: 1
  name: asking
  namespace: e2e-d964c
  resourceVersion: "15733"
  uid: 2f244d56-7c2f-4a9b-a65c-0d8d10f7c2c9
apiVersion: agentrun.dev/v1alpha1
spec:
  cancel: false
  dependsOnPolicy: Succeeded
  priority: 0
  profileName: claude-code
  prompt: Fix the flaky test
  repository:
    url: http://192.0.2.1:45225/team/ledger.git
  retry:
    initialBackoff: 30s
    jitterPercent: 20
    maxAdvertisedWait: 24h
    maxAttempts: 1000
    maxBackoff: 15m
    maxBlocked: 192h
    maxFailures: 0
    maxInterruptions: 5
    recheck:
      advertised: 15m
      quota: 1h
  suspend: false
status:
  admission:
    attempt: 1
    gateName: anthropic
    profileName: claude-code
    time: 2026-12-31T13:39:55.747Z
    trigger: Initial
  conditions:
    - lastTransitionTime: 2026-12-31T13:39:55.514Z
      message: The agent cannot go on without an answer. Read its question with
        `agentrun result -n e2e-d964c asking`. To answer it, run `agentrun
        continue -n e2e-d964c asking "YOUR MESSAGE"`. The workspace
        asking-jb3nw-workspace is kept until 2027-01-07T13:40:10.278Z, as
        workspace.keepFor asks.
      observedGeneration: 1
      reason: NeedsInput
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T13:40:10.278Z
      message: The agent cannot go on without an answer. Read its question with
        `agentrun result -n e2e-d964c asking`. To answer it, run `agentrun
        continue -n e2e-d964c asking "YOUR MESSAGE"`. The workspace
        asking-jb3nw-workspace is kept until 2027-01-07T13:40:10.278Z, as
        workspace.keepFor asks.
      observedGeneration: 1
      reason: NeedsInput
      status: "True"
      type: Stalled
  finishTime: 2026-12-31T13:40:10.278Z
  gateName: anthropic
  latestAttempt: 1
  message: The agent cannot go on without an answer. Read its question with
    `agentrun result -n e2e-d964c asking`. To answer it, run `agentrun continue
    -n e2e-d964c asking "YOUR MESSAGE"`. The workspace asking-jb3nw-workspace is
    kept until 2027-01-07T13:40:10.278Z, as workspace.keepFor asks.
  observedGeneration: 1
  observedProfiles:
    claude-code: 3d181156-a5ca-4e87-95c5-735871b82fbd/1
  observedSpecHash: 7afcf01bdb762d6f
  phase: Failed
  profileSettings:
    keepResult: true
    workspace:
      deleteOnSuccess: false
      keepFor: 168h
      mountPath: /workspace
      size: 1Gi
      storageClassName: e2e-d964c
  reason: NeedsInput
  recentAttempts:
    - agentStartTime: 2026-12-31T13:40:04.000Z
      cause: NeedsInput
      counted: true
      endTime: 2026-12-31T13:40:06.051Z
      exitCode: 52
      gateName: anthropic
      generation: 1
      jobName: asking-jb3nw-1
      jobUID: 86255ce4-5983-475c-9817-0086323d3c11
      lastWord: Error
      number: 1
      outcome: Failed
      profileName: claude-code
      runner:
        agent: claude-code
        checks:
          failed: 0
          passed: false
        delivers: true
        work: None
      servedTime: 2026-12-31T13:40:05.597Z
      startTime: 2026-12-31T13:39:56.244Z
      streamStartTime: 2026-12-31T13:40:05.374Z
      trigger: Initial
      turn: 1
      usage:
        cachedInputTokens: 2000
        costUSD: "0.01"
        inputTokens: 2107
        outputTokens: 31
  resultName: asking-jb3nw-result
  runner:
    image: localhost/agentrun-runner:dev
  runnerUsage:
    ledger: 6dfb8a585f0352d2
    total:
      cachedInputTokens: 2000
      costUSD: "0.01"
      inputTokens: 2107
      outputTokens: 31
  spent:
    attempts: 1
    failures: 1
    interruptions: 0
    streak: 1
  turn: 1
  usage:
    cachedInputTokens: 2000
    costUSD: "0.01"
    inputTokens: 2107
    outputTokens: 31
---
kind: AgentRun
metadata:
  annotations:
    agentrun.dev/uid: c1626ea7-5994-4ab0-a4ab-aa1d0843a861
  creationTimestamp: 2026-12-31T13:40:15Z
  generation: 1
  name: at-work
  namespace: e2e-d964c
  resourceVersion: "15800"
  uid: c1626ea7-5994-4ab0-a4ab-aa1d0843a861
apiVersion: agentrun.dev/v1alpha1
spec:
  cancel: false
  dependsOnPolicy: Succeeded
  priority: 0
  profileName: claude-code
  prompt: Fix the flaky test
  repository:
    url: http://192.0.2.1:45225/team/ledger.git
  retry:
    initialBackoff: 30s
    jitterPercent: 20
    maxAdvertisedWait: 24h
    maxAttempts: 1000
    maxBackoff: 15m
    maxBlocked: 192h
    maxFailures: 0
    maxInterruptions: 5
    recheck:
      advertised: 15m
      quota: 1h
  suspend: false
status:
  admission:
    attempt: 1
    gateName: anthropic
    profileName: claude-code
    time: 2026-12-31T13:40:15.272Z
    trigger: Initial
  conditions:
    - lastTransitionTime: 2026-12-31T13:40:15.155Z
      message: Attempt 1 is running.
      observedGeneration: 1
      reason: Running
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T13:40:15.155Z
      message: Attempt 1 is running.
      observedGeneration: 1
      reason: Running
      status: "True"
      type: Reconciling
  gateName: anthropic
  latestAttempt: 1
  message: Attempt 1 is running.
  observedGeneration: 1
  observedProfiles:
    claude-code: 3d181156-a5ca-4e87-95c5-735871b82fbd/1
  observedSpecHash: 7afcf01bdb762d6f
  phase: Running
  profileSettings:
    keepResult: true
    workspace:
      deleteOnSuccess: false
      keepFor: 168h
      mountPath: /workspace
      size: 1Gi
      storageClassName: e2e-d964c
  recentAttempts:
    - agentStartTime: 2026-12-31T13:40:23.000Z
      gateName: anthropic
      generation: 1
      jobName: at-work-w46fp-1
      jobUID: c4bc4b69-69b9-4e20-928c-7f29dbc7190b
      number: 1
      profileName: claude-code
      proofTime: 2026-12-31T13:40:27.000Z
      runner:
        agent: claude-code
        delivers: true
      servedTime: 2026-12-31T13:40:24.381Z
      startTime: 2026-12-31T13:40:15.576Z
      streamStartTime: 2026-12-31T13:40:24.132Z
      trigger: Initial
      turn: 1
  runner:
    image: localhost/agentrun-runner:dev
  spent:
    attempts: 1
    failures: 0
    interruptions: 0
    streak: 0
  turn: 1
---
kind: AgentRun
metadata:
  annotations:
    agentrun.dev/uid: 2732a027-bda3-4add-a648-836be2ee0a3e
  creationTimestamp: 2026-12-31T13:38:36Z
  generation: 1
  name: backing-off
  namespace: e2e-d964c
  resourceVersion: "14978"
  uid: 2732a027-bda3-4add-a648-836be2ee0a3e
apiVersion: agentrun.dev/v1alpha1
spec:
  cancel: false
  dependsOnPolicy: Succeeded
  priority: 0
  retry:
    initialBackoff: 1h
    jitterPercent: 20
    maxAdvertisedWait: 24h
    maxAttempts: 1000
    maxBackoff: 1h
    maxBlocked: 192h
    maxFailures: 1
    maxInterruptions: 5
    recheck:
      advertised: 15m
      quota: 1h
  suspend: false
  template:
    spec:
      automountServiceAccountToken: false
      containers:
        - command:
            - sh
            - -c
            - "printf '%s\\n' 'Error: 3 tests failed'; exit 1"
          image: busybox:stable
          name: agent
      terminationGracePeriodSeconds: 1
status:
  conditions:
    - lastTransitionTime: 2026-12-31T13:38:37.027Z
      message: The agent exited with code 1. The run tries again by itself at
        2026-12-31T14:38:58.798Z.
      observedGeneration: 1
      reason: BackingOff
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T13:38:37.027Z
      message: The agent exited with code 1. The run tries again by itself at
        2026-12-31T14:38:58.798Z.
      observedGeneration: 1
      reason: BackingOff
      status: "True"
      type: Reconciling
  latestAttempt: 1
  message: The agent exited with code 1. The run tries again by itself at
    2026-12-31T14:38:58.798Z.
  observedGeneration: 1
  observedSpecHash: 8430474acbd0cc78
  phase: Pending
  reason: BackingOff
  recentAttempts:
    - agentStartTime: 2026-12-31T13:38:41.000Z
      diagnosis:
        family: None
        source: Log
      endTime: 2026-12-31T13:38:41.905Z
      exitCode: 1
      generation: 1
      jobName: backing-off-yrrvf-1
      jobUID: e671be29-e25d-4d13-b5a2-8613fc8a7234
      number: 1
      outcome: Failed
      startTime: 2026-12-31T13:38:37.027Z
      trigger: Initial
      turn: 1
      wait:
        basis: Backoff
        endTime: 2026-12-31T14:38:58.798Z
  retryNotBefore: 2026-12-31T14:38:58.798Z
  spent:
    attempts: 1
    failures: 1
    interruptions: 0
    streak: 1
  turn: 1
---
kind: AgentRun
metadata:
  annotations:
    agentrun.dev/retry-requested-at: 2026-12-31T13:39:50.560Z
    agentrun.dev/uid: 594b986c-e18c-4476-ab19-a8cd758faffc
  creationTimestamp: 2026-12-31T13:38:47Z
  generation: 1
  name: billing
  namespace: e2e-d964c
  resourceVersion: "15659"
  uid: 594b986c-e18c-4476-ab19-a8cd758faffc
apiVersion: agentrun.dev/v1alpha1
spec:
  cancel: false
  dependsOnPolicy: Succeeded
  priority: 0
  retry:
    initialBackoff: 30s
    jitterPercent: 20
    maxAdvertisedWait: 24h
    maxAttempts: 1000
    maxBackoff: 15m
    maxBlocked: 192h
    maxFailures: 0
    maxInterruptions: 5
    recheck:
      advertised: 15m
      quota: 1h
  suspend: false
  template:
    spec:
      automountServiceAccountToken: false
      containers:
        - command:
            - sh
            - -c
            - printf '%s\n' '{"family":"Billing"}' >/dev/termination-log; exit 1
          image: busybox:stable
          name: agent
      terminationGracePeriodSeconds: 1
status:
  conditions:
    - lastTransitionTime: 2026-12-31T13:38:48.711Z
      message: Your account with the provider is out of credit. Waiting will not help.
        Top up the account, then run `agentrun retry -n e2e-d964c billing`.
      observedGeneration: 1
      reason: ProviderBilling
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T13:39:55.023Z
      message: Your account with the provider is out of credit. Waiting will not help.
        Top up the account, then run `agentrun retry -n e2e-d964c billing`.
      observedGeneration: 1
      reason: ProviderBilling
      status: "True"
      type: Stalled
  finishTime: 2026-12-31T13:39:55.023Z
  lastHandledRetryRequest: 2026-12-31T13:39:50.560Z
  latestAttempt: 2
  message: Your account with the provider is out of credit. Waiting will not help.
    Top up the account, then run `agentrun retry -n e2e-d964c billing`.
  observedGeneration: 1
  observedSpecHash: 19c8c1d4ad6547de
  phase: Failed
  reason: ProviderBilling
  recentAttempts:
    - agentStartTime: 2026-12-31T13:38:54.000Z
      diagnosis:
        family: Billing
        origin: Provider
        rule: hint
        source: TerminationMessage
      endTime: 2026-12-31T13:38:54.000Z
      exitCode: 1
      generation: 1
      jobName: billing-mvd5d-1
      jobUID: e5b9f20e-2b0a-4f88-9deb-7a3d3e5f432d
      number: 1
      outcome: Failed
      startTime: 2026-12-31T13:38:48.711Z
      trigger: Initial
      turn: 1
    - agentStartTime: 2026-12-31T13:39:52.000Z
      diagnosis:
        family: Billing
        origin: Provider
        rule: hint
        source: TerminationMessage
      endTime: 2026-12-31T13:39:52.000Z
      exitCode: 1
      generation: 1
      jobName: billing-mvd5d-2
      jobUID: f7c88350-aac3-48bc-9fb6-1dfbfa2516ca
      number: 2
      outcome: Failed
      startTime: 2026-12-31T13:39:50.740Z
      trigger: Manual
      turn: 1
  revivalTime: 2026-12-31T13:39:50.740Z
  spent:
    attempts: 1
    failures: 1
    interruptions: 0
    streak: 1
  turn: 1
---
kind: AgentRun
metadata:
  annotations:
    agentrun.dev/uid: c061b303-21d6-4144-8315-91855b87e531
  creationTimestamp: 2026-12-31T13:38:33Z
  generation: 1
  name: blocked-1
  namespace: e2e-d964c
  resourceVersion: "15122"
  uid: c061b303-21d6-4144-8315-91855b87e531
apiVersion: agentrun.dev/v1alpha1
spec:
  cancel: false
  dependsOnPolicy: Succeeded
  gateName: blocked
  priority: 0
  retry:
    initialBackoff: 30s
    jitterPercent: 20
    maxAdvertisedWait: 24h
    maxAttempts: 1000
    maxBackoff: 15m
    maxBlocked: 192h
    maxFailures: 0
    maxInterruptions: 5
    recheck:
      advertised: 15m
      quota: 1h
  suspend: false
  template:
    spec:
      automountServiceAccountToken: false
      containers:
        - command:
            - sh
            - -c
            - 'behaviour=$$(wget -qO- --header "x-run: $$AGENTRUN_NAME" --header
              "x-attempt: $$AGENTRUN_ATTEMPT" --header "x-task:
              $$AGENTRUN_TURN:$$(printf %s "$$AGENTRUN_PROMPT" | tr -cd a-z0-9-
              | cut -c-20)" --header "x-pod: $$HOSTNAME" --header "x-key:
              $$API_KEY" http://192.0.2.1:43275) && eval "$$behaviour"'
          env:
            - name: API_KEY
              value: blocked
          image: busybox:stable
          name: agent
      terminationGracePeriodSeconds: 1
status:
  admission:
    attempt: 1
    gateName: blocked
    time: 2026-12-31T13:38:36.549Z
    trigger: Initial
  conditions:
    - lastTransitionTime: 2026-12-31T13:38:33.778Z
      message: The provider is overloaded or down (HTTP 429). It said to try again at
        2026-12-31T16:18:20.000Z. The run waits, and the gate "blocked" starts
        it again by itself.
      observedGeneration: 1
      reason: ProviderThrottled
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T13:38:33.778Z
      message: The provider is overloaded or down (HTTP 429). It said to try again at
        2026-12-31T16:18:20.000Z. The run waits, and the gate "blocked" starts
        it again by itself.
      observedGeneration: 1
      reason: ProviderThrottled
      status: "True"
      type: Reconciling
  depBlockedEpisode:
    attemptCount: 1
    family: Capacity
    giveUpTime: 2027-01-08T13:38:49.970Z
    startTime: 2026-12-31T13:38:49.970Z
    type: Provider
  gateName: blocked
  latestAttempt: 1
  message: The provider is overloaded or down (HTTP 429). It said to try again at
    2026-12-31T16:18:20.000Z. The run waits, and the gate "blocked" starts it
    again by itself.
  observedGeneration: 1
  observedSpecHash: a4167853f47eec83
  phase: Blocked
  reason: ProviderThrottled
  recentAttempts:
    - agentStartTime: 2026-12-31T13:38:49.000Z
      diagnosis:
        advertisedResetTime: 2026-12-31T16:18:20.000Z
        family: Capacity
        httpStatus: 429
        origin: Provider
        rule: capacity-reset
        source: Log
      endTime: 2026-12-31T13:38:49.970Z
      exitCode: 1
      gateName: blocked
      generation: 1
      jobName: blocked-1-oxhu5-1
      jobUID: a05ebdf3-b1c0-428a-bb6c-3f098bf78765
      number: 1
      outcome: Throttled
      silentSeconds: 0
      startTime: 2026-12-31T13:38:42.677Z
      trigger: Initial
      turn: 1
      wait:
        basis: AdvertisedReset
        endTime: 2026-12-31T16:22:54.620Z
  retryNotBefore: 2026-12-31T16:22:54.620Z
  spent:
    attempts: 1
    failures: 0
    interruptions: 0
    streak: 1
  turn: 1
---
kind: AgentRun
metadata:
  annotations:
    agentrun.dev/uid: 18d44e09-a40b-4b43-959f-0f2e0ea9f5df
  creationTimestamp: 2026-12-31T13:38:34Z
  generation: 1
  name: blocked-2
  namespace: e2e-d964c
  resourceVersion: "15318"
  uid: 18d44e09-a40b-4b43-959f-0f2e0ea9f5df
apiVersion: agentrun.dev/v1alpha1
spec:
  cancel: false
  dependsOnPolicy: Succeeded
  gateName: blocked
  priority: 0
  retry:
    initialBackoff: 30s
    jitterPercent: 20
    maxAdvertisedWait: 24h
    maxAttempts: 1000
    maxBackoff: 15m
    maxBlocked: 192h
    maxFailures: 0
    maxInterruptions: 5
    recheck:
      advertised: 15m
      quota: 1h
  suspend: false
  template:
    spec:
      automountServiceAccountToken: false
      containers:
        - command:
            - sh
            - -c
            - 'behaviour=$$(wget -qO- --header "x-run: $$AGENTRUN_NAME" --header
              "x-attempt: $$AGENTRUN_ATTEMPT" --header "x-task:
              $$AGENTRUN_TURN:$$(printf %s "$$AGENTRUN_PROMPT" | tr -cd a-z0-9-
              | cut -c-20)" --header "x-pod: $$HOSTNAME" --header "x-key:
              $$API_KEY" http://192.0.2.1:43275) && eval "$$behaviour"'
          env:
            - name: API_KEY
              value: blocked
          image: busybox:stable
          name: agent
      terminationGracePeriodSeconds: 1
status:
  admission:
    attempt: 1
    gateName: blocked
    time: 2026-12-31T13:39:03.043Z
    trigger: Canary
  conditions:
    - lastTransitionTime: 2026-12-31T13:38:34.449Z
      message: The provider is overloaded or down (HTTP 429). It said to try again at
        2026-12-31T16:18:38.000Z. The run waits, and the gate "blocked" starts
        it again by itself.
      observedGeneration: 1
      reason: ProviderThrottled
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T13:38:34.449Z
      message: The provider is overloaded or down (HTTP 429). It said to try again at
        2026-12-31T16:18:38.000Z. The run waits, and the gate "blocked" starts
        it again by itself.
      observedGeneration: 1
      reason: ProviderThrottled
      status: "True"
      type: Reconciling
  depBlockedEpisode:
    attemptCount: 1
    family: Capacity
    giveUpTime: 2027-01-08T13:39:01.397Z
    startTime: 2026-12-31T13:39:01.397Z
    type: Provider
  gateName: blocked
  latestAttempt: 1
  message: The provider is overloaded or down (HTTP 429). It said to try again at
    2026-12-31T16:18:38.000Z. The run waits, and the gate "blocked" starts it
    again by itself.
  observedGeneration: 1
  observedSpecHash: a4167853f47eec83
  phase: Blocked
  reason: ProviderThrottled
  recentAttempts:
    - agentStartTime: 2026-12-31T13:39:07.000Z
      diagnosis:
        advertisedResetTime: 2026-12-31T16:18:38.000Z
        family: Capacity
        httpStatus: 429
        origin: Provider
        rule: capacity-reset
        source: Log
      endTime: 2026-12-31T13:39:07.399Z
      exitCode: 1
      gateName: blocked
      generation: 1
      jobName: blocked-2-7d30w-1
      jobUID: b012f4ab-4c19-45f6-b089-0898f8e1fbf5
      number: 1
      outcome: Throttled
      silentSeconds: 0
      startTime: 2026-12-31T13:39:04.529Z
      trigger: Canary
      turn: 1
      wait:
        basis: AdvertisedReset
        endTime: 2026-12-31T16:18:38.446Z
  retryNotBefore: 2026-12-31T16:18:38.446Z
  spent:
    attempts: 0
    failures: 0
    interruptions: 0
    streak: 0
  turn: 1
---
kind: AgentRun
metadata:
  annotations:
    agentrun.dev/uid: 79aef462-1f3a-4bb8-a949-14076a1d507e
  creationTimestamp: 2026-12-31T13:38:34Z
  generation: 1
  name: blocked-3
  namespace: e2e-d964c
  resourceVersion: "15528"
  uid: 79aef462-1f3a-4bb8-a949-14076a1d507e
apiVersion: agentrun.dev/v1alpha1
spec:
  cancel: false
  dependsOnPolicy: Succeeded
  gateName: blocked
  priority: 0
  retry:
    initialBackoff: 30s
    jitterPercent: 20
    maxAdvertisedWait: 24h
    maxAttempts: 1000
    maxBackoff: 15m
    maxBlocked: 192h
    maxFailures: 0
    maxInterruptions: 5
    recheck:
      advertised: 15m
      quota: 1h
  suspend: false
  template:
    spec:
      automountServiceAccountToken: false
      containers:
        - command:
            - sh
            - -c
            - 'behaviour=$$(wget -qO- --header "x-run: $$AGENTRUN_NAME" --header
              "x-attempt: $$AGENTRUN_ATTEMPT" --header "x-task:
              $$AGENTRUN_TURN:$$(printf %s "$$AGENTRUN_PROMPT" | tr -cd a-z0-9-
              | cut -c-20)" --header "x-pod: $$HOSTNAME" --header "x-key:
              $$API_KEY" http://192.0.2.1:43275) && eval "$$behaviour"'
          env:
            - name: API_KEY
              value: blocked
          image: busybox:stable
          name: agent
      terminationGracePeriodSeconds: 1
status:
  admission:
    attempt: 1
    gateName: blocked
    time: 2026-12-31T13:39:38.110Z
    trigger: Canary
  conditions:
    - lastTransitionTime: 2026-12-31T13:38:35.636Z
      message: The provider is overloaded or down (HTTP 429). It said to try again at
        2026-12-31T16:19:10.000Z. The run waits, and the gate "blocked" starts
        it again by itself.
      observedGeneration: 1
      reason: ProviderThrottled
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T13:38:35.636Z
      message: The provider is overloaded or down (HTTP 429). It said to try again at
        2026-12-31T16:19:10.000Z. The run waits, and the gate "blocked" starts
        it again by itself.
      observedGeneration: 1
      reason: ProviderThrottled
      status: "True"
      type: Reconciling
  depBlockedEpisode:
    attemptCount: 1
    family: Capacity
    giveUpTime: 2027-01-08T13:39:01.397Z
    startTime: 2026-12-31T13:39:01.397Z
    type: Provider
  gateName: blocked
  latestAttempt: 1
  message: The provider is overloaded or down (HTTP 429). It said to try again at
    2026-12-31T16:19:10.000Z. The run waits, and the gate "blocked" starts it
    again by itself.
  observedGeneration: 1
  observedSpecHash: a4167853f47eec83
  phase: Blocked
  reason: ProviderThrottled
  recentAttempts:
    - agentStartTime: 2026-12-31T13:39:39.000Z
      diagnosis:
        advertisedResetTime: 2026-12-31T16:19:10.000Z
        family: Capacity
        httpStatus: 429
        origin: Provider
        rule: capacity-reset
        source: Log
      endTime: 2026-12-31T13:39:39.587Z
      exitCode: 1
      gateName: blocked
      generation: 1
      jobName: blocked-3-vph2l-1
      jobUID: 3037cb7f-817c-4a1c-b680-ee9a9f76e7cc
      number: 1
      outcome: Throttled
      silentSeconds: 0
      startTime: 2026-12-31T13:39:38.343Z
      trigger: Canary
      turn: 1
      wait:
        basis: AdvertisedReset
        endTime: 2026-12-31T16:21:45.190Z
  retryNotBefore: 2026-12-31T16:21:45.190Z
  spent:
    attempts: 0
    failures: 0
    interruptions: 0
    streak: 0
  turn: 1
---
kind: AgentRun
metadata:
  creationTimestamp: 2026-12-31T13:38:48Z
  generation: 1
  name: cancelled
  namespace: e2e-d964c
  resourceVersion: "15000"
  uid: 0bdd0489-e831-41ce-a7b4-6daecfd5164f
apiVersion: agentrun.dev/v1alpha1
spec:
  cancel: true
  dependsOnPolicy: Succeeded
  priority: 0
  retry:
    initialBackoff: 30s
    jitterPercent: 20
    maxAdvertisedWait: 24h
    maxAttempts: 1000
    maxBackoff: 15m
    maxBlocked: 192h
    maxFailures: 0
    maxInterruptions: 5
    recheck:
      advertised: 15m
      quota: 1h
  suspend: false
  template:
    spec:
      automountServiceAccountToken: false
      containers:
        - command:
            - sh
            - -c
            - printf '%s\n' 'All done.'; exit 0
          image: busybox:stable
          name: agent
      terminationGracePeriodSeconds: 1
status:
  conditions:
    - lastTransitionTime: 2026-12-31T13:38:50.729Z
      message: The run was cancelled. To start it again, undo that with `kubectl patch
        -n e2e-d964c arun/cancelled --type=merge -p
        '{"spec":{"cancel":false}}'`, then run `agentrun retry -n e2e-d964c
        cancelled`.
      observedGeneration: 1
      reason: Cancelled
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T13:38:50.729Z
      message: The run was cancelled. To start it again, undo that with `kubectl patch
        -n e2e-d964c arun/cancelled --type=merge -p
        '{"spec":{"cancel":false}}'`, then run `agentrun retry -n e2e-d964c
        cancelled`.
      observedGeneration: 1
      reason: Cancelled
      status: "True"
      type: Stalled
  finishTime: 2026-12-31T13:38:50.729Z
  message: The run was cancelled. To start it again, undo that with `kubectl patch
    -n e2e-d964c arun/cancelled --type=merge -p '{"spec":{"cancel":false}}'`,
    then run `agentrun retry -n e2e-d964c cancelled`.
  observedGeneration: 1
  observedSpecHash: f72468265ce6ad57
  phase: Failed
  reason: Cancelled
  spent:
    attempts: 0
    failures: 0
    interruptions: 0
    streak: 0
  turn: 1
---
kind: AgentRun
metadata:
  annotations:
    agentrun.dev/uid: 5ef4f0f5-8433-4ee0-a391-3afa5ef330a1
  creationTimestamp: 2026-12-31T13:38:36Z
  generation: 1
  name: clamped
  namespace: e2e-d964c
  resourceVersion: "15034"
  uid: 5ef4f0f5-8433-4ee0-a391-3afa5ef330a1
apiVersion: agentrun.dev/v1alpha1
spec:
  cancel: false
  dependsOnPolicy: Succeeded
  priority: 0
  retry:
    initialBackoff: 30s
    jitterPercent: 20
    maxAdvertisedWait: 24h
    maxAttempts: 1000
    maxBackoff: 15m
    maxBlocked: 192h
    maxFailures: 0
    maxInterruptions: 5
    recheck:
      advertised: 15m
      quota: 1h
  rules:
    - family: Capacity
      match: drained until (?P<resetTime>\S+)
      name: pool
  suspend: false
  template:
    spec:
      automountServiceAccountToken: false
      containers:
        - command:
            - sh
            - -c
            - "echo \"API Error: Request rejected (429) · BYOS provider capacity
              for 'anthropic' is temporarily unavailable; capacity may reset at
              $$(date -u -d @$$(($$(date +%s) + 449933))
              +%Y-%m-%dT%H:%M:%S.000Z); retry in 449933s\"; exit 1"
          image: busybox:stable
          name: agent
      terminationGracePeriodSeconds: 1
status:
  conditions:
    - lastTransitionTime: 2026-12-31T13:38:36.953Z
      message: The provider is overloaded or down (HTTP 429). It said to try again at
        2027-01-05T18:37:35.000Z. That is further off than
        spec.retry.maxAdvertisedWait (24h), and providers are often back sooner,
        so the run does not wait that long. The run tries again by itself at
        2026-12-31T13:54:58.335Z.
      observedGeneration: 1
      reason: ProviderThrottled
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T13:38:36.953Z
      message: The provider is overloaded or down (HTTP 429). It said to try again at
        2027-01-05T18:37:35.000Z. That is further off than
        spec.retry.maxAdvertisedWait (24h), and providers are often back sooner,
        so the run does not wait that long. The run tries again by itself at
        2026-12-31T13:54:58.335Z.
      observedGeneration: 1
      reason: ProviderThrottled
      status: "True"
      type: Reconciling
  depBlockedEpisode:
    attemptCount: 1
    family: Capacity
    giveUpTime: 2027-01-08T13:38:42.464Z
    startTime: 2026-12-31T13:38:42.464Z
    type: Provider
  latestAttempt: 1
  message: The provider is overloaded or down (HTTP 429). It said to try again at
    2027-01-05T18:37:35.000Z. That is further off than
    spec.retry.maxAdvertisedWait (24h), and providers are often back sooner, so
    the run does not wait that long. The run tries again by itself at
    2026-12-31T13:54:58.335Z.
  observedGeneration: 1
  observedSpecHash: 242c16ab546b8f2d
  phase: Blocked
  reason: ProviderThrottled
  recentAttempts:
    - agentStartTime: 2026-12-31T13:38:42.000Z
      diagnosis:
        advertisedResetTime: 2027-01-05T18:37:35.000Z
        family: Capacity
        httpStatus: 429
        origin: Provider
        rule: capacity-reset
        source: Log
      endTime: 2026-12-31T13:38:42.464Z
      exitCode: 1
      generation: 1
      jobName: clamped-yx2n5-1
      jobUID: 4f6571e9-29f5-4d30-b805-a8d8daf6468e
      number: 1
      outcome: Throttled
      silentSeconds: 0
      startTime: 2026-12-31T13:38:36.953Z
      trigger: Initial
      turn: 1
      wait:
        basis: Clamped
        endTime: 2026-12-31T13:54:58.335Z
  retryNotBefore: 2026-12-31T13:54:58.335Z
  spent:
    attempts: 1
    failures: 0
    interruptions: 0
    streak: 1
  turn: 1
---
kind: AgentRun
metadata:
  annotations:
    agentrun.dev/turn-2: f3cc4178-3fe2-4f86-a891-82372be05ca7
    agentrun.dev/uid: 2bb885d8-39ce-42f7-9550-5ad86e4cae74
  creationTimestamp: 2026-12-31T13:38:44Z
  generation: 2
  name: delivered
  namespace: e2e-d964c
  resourceVersion: "15609"
  uid: 2bb885d8-39ce-42f7-9550-5ad86e4cae74
apiVersion: agentrun.dev/v1alpha1
spec:
  cancel: false
  dependsOnPolicy: Succeeded
  followUps:
    - prompt: Copy the notes
  priority: 0
  profileName: claude-code
  prompt: Fix the flaky test
  repository:
    url: http://192.0.2.1:45225/team/ledger.git
  retry:
    initialBackoff: 30s
    jitterPercent: 20
    maxAdvertisedWait: 24h
    maxAttempts: 1000
    maxBackoff: 15m
    maxBlocked: 192h
    maxFailures: 0
    maxInterruptions: 5
    recheck:
      advertised: 15m
      quota: 1h
  suspend: false
status:
  admission:
    attempt: 2
    gateName: anthropic
    profileName: claude-code
    time: 2026-12-31T13:39:27.751Z
    trigger: Initial
  conditions:
    - lastTransitionTime: 2026-12-31T13:39:46.682Z
      message: Turn 2 succeeded, in attempt 2. The changes are on the branch
        agentrun/delivered-2bb885d8. The pull request is at
        http://192.0.2.1:45225/team/ledger/pull/1. The workspace
        delivered-0lzno-workspace is kept until 2027-01-07T13:39:46.682Z, as
        workspace.keepFor asks.
      observedGeneration: 2
      reason: Succeeded
      status: "True"
      type: Ready
  delivery:
    branch: agentrun/delivered-2bb885d8
    commit: 15c66b4d1f7bf760e2a12a6cd5aef672a1e76c77
    generation: 2
    pullRequestURL: http://192.0.2.1:45225/team/ledger/pull/1
    secretName: git-push
    startTime: 2026-12-31T13:39:40.993Z
    state: Delivered
    tries: 2
    turn: 2
  finishTime: 2026-12-31T13:39:46.682Z
  followUpTime: 2026-12-31T13:39:27.537Z
  gateName: anthropic
  latestAttempt: 2
  message: Turn 2 succeeded, in attempt 2. The changes are on the branch
    agentrun/delivered-2bb885d8. The pull request is at
    http://192.0.2.1:45225/team/ledger/pull/1. The workspace
    delivered-0lzno-workspace is kept until 2027-01-07T13:39:46.682Z, as
    workspace.keepFor asks.
  observedFollowUps: 1
  observedGeneration: 2
  observedProfiles:
    claude-code: 3d181156-a5ca-4e87-95c5-735871b82fbd/1
  observedSpecHash: 7afcf01bdb762d6f
  phase: Succeeded
  profileSettings:
    keepResult: true
    workspace:
      deleteOnSuccess: false
      keepFor: 168h
      mountPath: /workspace
      size: 1Gi
      storageClassName: e2e-d964c
  recentAttempts:
    - agentStartTime: 2026-12-31T13:39:07.000Z
      counted: true
      diagnosis:
        family: None
      endTime: 2026-12-31T13:39:10.200Z
      exitCode: 0
      gateName: anthropic
      generation: 1
      jobName: delivered-0lzno-1
      jobUID: 5afa61d6-b7e2-4868-a1d8-71acb20246aa
      lastWord: Completed
      number: 1
      outcome: Succeeded
      profileName: claude-code
      runner:
        agent: claude-code
        checks:
          failed: 1
          passed: true
        delivers: true
        work: Declared
      servedTime: 2026-12-31T13:39:08.716Z
      startTime: 2026-12-31T13:38:53.709Z
      streamStartTime: 2026-12-31T13:39:08.538Z
      trigger: Initial
      turn: 1
      usage:
        cachedInputTokens: 8000
        costUSD: "0.04"
        inputTokens: 8428
        outputTokens: 124
    - agentStartTime: 2026-12-31T13:39:34.000Z
      counted: true
      diagnosis:
        family: None
      endTime: 2026-12-31T13:39:36.332Z
      exitCode: 0
      gateName: anthropic
      generation: 2
      jobName: delivered-0lzno-2
      jobUID: 306a04ba-fd93-4b00-a9cd-e45666f616bd
      lastWord: Completed
      number: 2
      outcome: Succeeded
      profileName: claude-code
      runner:
        agent: claude-code
        checks:
          failed: 0
          passed: true
        delivers: true
        work: Declared
      servedTime: 2026-12-31T13:39:35.694Z
      startTime: 2026-12-31T13:39:28.042Z
      streamStartTime: 2026-12-31T13:39:35.419Z
      trigger: Initial
      turn: 2
      usage:
        cachedInputTokens: 4000
        costUSD: "0.02"
        inputTokens: 4214
        outputTokens: 62
  resultName: delivered-0lzno-result
  runner:
    image: localhost/agentrun-runner:dev
  runnerUsage:
    ledger: 7bf035df0d57449e
    total:
      cachedInputTokens: 12000
      costUSD: "0.06"
      inputTokens: 12642
      outputTokens: 186
  spent:
    attempts: 1
    failures: 0
    interruptions: 0
    streak: 0
  turn: 2
  turns:
    - attempts: 1
      checks:
        failed: 1
        passed: true
      usage:
        cachedInputTokens: 8000
        costUSD: "0.04"
        inputTokens: 8428
        outputTokens: 124
    - attempts: 1
      checks:
        failed: 0
        passed: true
      usage:
        cachedInputTokens: 4000
        costUSD: "0.02"
        inputTokens: 4214
        outputTokens: 62
  usage:
    cachedInputTokens: 12000
    costUSD: "0.06"
    inputTokens: 12642
    outputTokens: 186
---
kind: AgentRun
metadata:
  creationTimestamp: 2026-12-31T13:38:50Z
  generation: 1
  name: dependant
  namespace: e2e-d964c
  resourceVersion: "15039"
  uid: c1154854-b971-4509-85c2-e2e935994d4d
apiVersion: agentrun.dev/v1alpha1
spec:
  cancel: false
  dependsOn:
    - cancelled
  dependsOnPolicy: Succeeded
  priority: 0
  retry:
    initialBackoff: 30s
    jitterPercent: 20
    maxAdvertisedWait: 24h
    maxAttempts: 1000
    maxBackoff: 15m
    maxBlocked: 192h
    maxFailures: 0
    maxInterruptions: 5
    recheck:
      advertised: 15m
      quota: 1h
  suspend: false
  template:
    spec:
      automountServiceAccountToken: false
      containers:
        - command:
            - sh
            - -c
            - printf '%s\n' 'All done.'; exit 0
          image: busybox:stable
          name: agent
      terminationGracePeriodSeconds: 1
status:
  conditions:
    - lastTransitionTime: 2026-12-31T13:38:52.384Z
      message: The run depends on cancelled, which failed. Retry that first. Without
        waiting for it to finish, you can then run `agentrun retry -n e2e-d964c
        dependant`.
      observedGeneration: 1
      reason: DependencyFailed
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T13:38:53.843Z
      message: The run depends on cancelled, which failed. Retry that first. Without
        waiting for it to finish, you can then run `agentrun retry -n e2e-d964c
        dependant`.
      observedGeneration: 1
      reason: DependencyFailed
      status: "True"
      type: Stalled
  depBlockedEpisode:
    attemptCount: 0
    endTime: 2026-12-31T13:38:53.843Z
    outcome: GaveUp
    startTime: 2026-12-31T13:38:52.384Z
    type: Runs
    waitingOn:
      - cancelled
  dependencies:
    met: []
    missing: {}
  finishTime: 2026-12-31T13:38:53.843Z
  message: The run depends on cancelled, which failed. Retry that first. Without
    waiting for it to finish, you can then run `agentrun retry -n e2e-d964c
    dependant`.
  observedGeneration: 1
  observedSpecHash: 47ed53852b507d76
  phase: Failed
  reason: DependencyFailed
  spent:
    attempts: 0
    failures: 0
    interruptions: 0
    streak: 0
  turn: 1
---
kind: AgentRun
metadata:
  creationTimestamp: 2026-12-31T13:38:51Z
  generation: 1
  name: expired
  namespace: e2e-d964c
  resourceVersion: "15021"
  uid: 877034b7-6da0-478b-bd98-15246cbe9889
apiVersion: agentrun.dev/v1alpha1
spec:
  cancel: false
  dependsOnPolicy: Succeeded
  expireAfter: 1s
  priority: 0
  retry:
    initialBackoff: 30s
    jitterPercent: 20
    maxAdvertisedWait: 24h
    maxAttempts: 1000
    maxBackoff: 15m
    maxBlocked: 192h
    maxFailures: 0
    maxInterruptions: 5
    recheck:
      advertised: 15m
      quota: 1h
  suspend: true
  template:
    spec:
      automountServiceAccountToken: false
      containers:
        - command:
            - sh
            - -c
            - printf '%s\n' 'All done.'; exit 0
          image: busybox:stable
          name: agent
      terminationGracePeriodSeconds: 1
status:
  conditions:
    - lastTransitionTime: 2026-12-31T13:38:52.699Z
      message: "The run has expired: spec.expireAfter gave it 1s in which to start its
        attempts. To give it that long again, run `agentrun retry -n e2e-d964c
        expired`."
      observedGeneration: 1
      reason: Expired
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T13:38:52.699Z
      message: "The run has expired: spec.expireAfter gave it 1s in which to start its
        attempts. To give it that long again, run `agentrun retry -n e2e-d964c
        expired`."
      observedGeneration: 1
      reason: Expired
      status: "True"
      type: Stalled
  finishTime: 2026-12-31T13:38:52.699Z
  message: "The run has expired: spec.expireAfter gave it 1s in which to start its
    attempts. To give it that long again, run `agentrun retry -n e2e-d964c
    expired`."
  observedGeneration: 1
  observedSpecHash: dca4788fcb7441a0
  phase: Failed
  reason: Expired
  spent:
    attempts: 0
    failures: 0
    interruptions: 0
    streak: 0
  turn: 1
---
kind: AgentRun
metadata:
  annotations:
    agentrun.dev/uid: 41811440-bac3-41b3-ac5b-28f661beac3e
  creationTimestamp: 2026-12-31T13:38:33Z
  generation: 1
  name: fell-back
  namespace: e2e-d964c
  resourceVersion: "15371"
  uid: 41811440-bac3-41b3-ac5b-28f661beac3e
apiVersion: agentrun.dev/v1alpha1
spec:
  cancel: false
  dependsOnPolicy: Succeeded
  fallbacks:
    - after: 0s
      profileName: paid
  priority: 0
  profileName: exhausted
  prompt: Fix the flaky test
  repository:
    ref: main
    url: https://example.com/team/ledger.git
  retry:
    initialBackoff: 30s
    jitterPercent: 20
    maxAdvertisedWait: 24h
    maxAttempts: 1000
    maxBackoff: 15m
    maxBlocked: 192h
    maxFailures: 0
    maxInterruptions: 5
    recheck:
      advertised: 15m
      quota: 1h
  suspend: false
status:
  admission:
    attempt: 2
    gateName: paid
    profileName: paid
    time: 2026-12-31T13:38:59.192Z
    trigger: Switched
  blockedSeconds: 12
  conditions:
    - lastTransitionTime: 2026-12-31T13:39:14.098Z
      message: Attempt 2 succeeded.
      observedGeneration: 1
      reason: Succeeded
      status: "True"
      type: Ready
  conversations:
    - hash: 6a840baf5d8c3ff2
      profileName: paid
      usage:
        costUSD: "0.25"
  depBlockedEpisode:
    attemptCount: 1
    endTime: 2026-12-31T13:39:03.116Z
    family: Quota
    giveUpTime: 2027-01-08T13:38:51.335Z
    outcome: Recovered
    startTime: 2026-12-31T13:38:51.335Z
    type: Provider
  finishTime: 2026-12-31T13:39:14.098Z
  gateName: paid
  latestAttempt: 2
  message: Attempt 2 succeeded.
  observedGeneration: 1
  observedProfiles:
    exhausted: 1de87d7e-bae1-4281-8097-a44f70a045c7/1
    paid: c6d308d7-b15e-4d0f-9fbc-a429edcd29df/1
  observedSpecHash: 3b81252a9e231dd2
  phase: Succeeded
  profileSettings:
    keepResult: true
    stopFinishedAfter: 1m
  recentAttempts:
    - agentStartTime: 2026-12-31T13:38:51.000Z
      diagnosis:
        family: Quota
        httpStatus: 429
        origin: Provider
        rule: long-window
        source: Log
      endTime: 2026-12-31T13:38:51.335Z
      exitCode: 1
      gateName: exhausted
      generation: 1
      jobName: fell-back-l0wa3-1
      jobUID: 50112416-9928-4510-b9f1-893c416c30ef
      lastWord: Refused
      number: 1
      outcome: Throttled
      profileName: exhausted
      startTime: 2026-12-31T13:38:43.321Z
      streamStartTime: 2026-12-31T13:38:51.335Z
      trigger: Initial
      turn: 1
      wait:
        basis: Backoff
        endTime: 2026-12-31T13:39:26.662Z
    - agentStartTime: 2026-12-31T13:39:03.000Z
      counted: true
      diagnosis:
        family: None
        source: Log
      endTime: 2026-12-31T13:39:03.116Z
      exitCode: 0
      gateName: paid
      generation: 1
      jobName: fell-back-l0wa3-2
      jobUID: c2d89d00-926b-4740-a53d-d5b68c4d8b80
      lastWord: Completed
      number: 2
      outcome: Succeeded
      profileName: paid
      servedTime: 2026-12-31T13:39:03.116Z
      startTime: 2026-12-31T13:39:00.756Z
      streamStartTime: 2026-12-31T13:39:03.116Z
      trigger: Switched
      turn: 1
      usage:
        cachedInputTokens: 20
        costUSD: "0.25"
        inputTokens: 90
        outputTokens: 3
  resultName: fell-back-l0wa3-result
  spent:
    attempts: 2
    failures: 0
    interruptions: 0
    streak: 0
  turn: 1
  usage:
    cachedInputTokens: 20
    costUSD: "0.25"
    inputTokens: 90
    outputTokens: 3
---
kind: AgentRun
metadata:
  creationTimestamp: 2026-12-31T13:38:41Z
  generation: 1
  name: gateless
  namespace: e2e-d964c
  resourceVersion: "14859"
  uid: 0415d222-2e43-4a1c-9f3e-d23c67884d81
apiVersion: agentrun.dev/v1alpha1
spec:
  cancel: false
  dependsOnPolicy: Succeeded
  gateName: absent
  priority: 0
  retry:
    initialBackoff: 30s
    jitterPercent: 20
    maxAdvertisedWait: 24h
    maxAttempts: 1000
    maxBackoff: 15m
    maxBlocked: 192h
    maxFailures: 0
    maxInterruptions: 5
    recheck:
      advertised: 15m
      quota: 1h
  suspend: false
  template:
    spec:
      automountServiceAccountToken: false
      containers:
        - command:
            - sh
            - -c
            - printf '%s\n' 'All done.'; exit 0
          image: busybox:stable
          name: agent
      terminationGracePeriodSeconds: 1
status:
  conditions:
    - lastTransitionTime: 2026-12-31T13:38:42.920Z
      message: The ProviderGate "absent" does not exist in this namespace. The run
        goes on as soon as it is created. To list the gates, run `kubectl get
        pgate -n e2e-d964c`.
      observedGeneration: 1
      reason: GateNotFound
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T13:38:42.920Z
      message: The ProviderGate "absent" does not exist in this namespace. The run
        goes on as soon as it is created. To list the gates, run `kubectl get
        pgate -n e2e-d964c`.
      observedGeneration: 1
      reason: GateNotFound
      status: "True"
      type: Reconciling
  gateName: absent
  message: The ProviderGate "absent" does not exist in this namespace. The run
    goes on as soon as it is created. To list the gates, run `kubectl get pgate
    -n e2e-d964c`.
  observedGeneration: 1
  observedSpecHash: 1f89e4931bbb7506
  phase: Pending
  reason: GateNotFound
  spent:
    attempts: 0
    failures: 0
    interruptions: 0
    streak: 0
  turn: 1
---
kind: AgentRun
metadata:
  creationTimestamp: 2026-12-31T13:39:45Z
  generation: 1
  name: grouped
  namespace: e2e-d964c
  resourceVersion: "15591"
  uid: 4a2c2db7-4772-4170-b511-d59bec688042
apiVersion: agentrun.dev/v1alpha1
spec:
  cancel: false
  concurrency:
    group: nightly
    limit: 1
  dependsOnPolicy: Succeeded
  priority: 0
  retry:
    initialBackoff: 30s
    jitterPercent: 20
    maxAdvertisedWait: 24h
    maxAttempts: 1000
    maxBackoff: 15m
    maxBlocked: 192h
    maxFailures: 0
    maxInterruptions: 5
    recheck:
      advertised: 15m
      quota: 1h
  suspend: false
  template:
    spec:
      automountServiceAccountToken: false
      containers:
        - command:
            - sh
            - -c
            - printf '%s\n' 'All done.'; exit 0
          image: busybox:stable
          name: agent
      terminationGracePeriodSeconds: 1
status:
  conditions:
    - lastTransitionTime: 2026-12-31T13:39:45.879Z
      message: Waiting for its turn. The concurrency group "nightly" lets only 1 run
        work at a time.
      observedGeneration: 1
      reason: Queued
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T13:39:45.879Z
      message: Waiting for its turn. The concurrency group "nightly" lets only 1 run
        work at a time.
      observedGeneration: 1
      reason: Queued
      status: "True"
      type: Reconciling
  message: Waiting for its turn. The concurrency group "nightly" lets only 1 run
    work at a time.
  observedGeneration: 1
  observedSpecHash: 3b9fc088db26f131
  phase: Pending
  reason: Queued
  spent:
    attempts: 0
    failures: 0
    interruptions: 0
    streak: 0
  turn: 1
---
kind: AgentRun
metadata:
  annotations:
    agentrun.dev/uid: 94f38ccd-f2a3-4b4d-bed3-a4c7aecc451a
  creationTimestamp: 2026-12-31T13:38:33Z
  generation: 1
  name: half-broken-1
  namespace: e2e-d964c
  resourceVersion: "15440"
  uid: 94f38ccd-f2a3-4b4d-bed3-a4c7aecc451a
apiVersion: agentrun.dev/v1alpha1
spec:
  cancel: false
  dependsOnPolicy: Succeeded
  gateName: half-broken
  priority: 0
  retry:
    initialBackoff: 30s
    jitterPercent: 20
    maxAdvertisedWait: 24h
    maxAttempts: 1000
    maxBackoff: 15m
    maxBlocked: 192h
    maxFailures: 0
    maxInterruptions: 5
    recheck:
      advertised: 15m
      quota: 1h
  suspend: false
  template:
    spec:
      automountServiceAccountToken: false
      containers:
        - command:
            - sh
            - -c
            - |-
              printf '%s\n' '{"type":"system","subtype":"init","model":"claude-sonnet-4-5","tools":[],"session_id":"s-1"}'
              printf '%s\n' '{"type":"assistant","message":{"model":"claude-sonnet-4-5","role":"assistant","content":[{"type":"tool_use","id":"t-1","name":"Bash","input":{"command":"npm test"}}]},"session_id":"s-1"}'
              printf '%s\n' '{"type":"user","message":{"content":[{"type":"tool_result","content":"ok"}]},"session_id":"s-1"}'
              printf '%s\n' '{"type":"result","subtype":"success","is_error":true,"num_turns":2,"duration_ms":900,"api_error_status":529,"result":"API Error: 529 Overloaded","session_id":"s-1"}'; exit 1
          image: busybox:stable
          name: agent
      terminationGracePeriodSeconds: 1
status:
  admission:
    attempt: 1
    gateName: half-broken
    time: 2026-12-31T13:38:36.549Z
    trigger: Initial
  conditions:
    - lastTransitionTime: 2026-12-31T13:38:34.122Z
      message: Waiting for the gate "half-broken", whose provider is refusing
        requests. The run starts by itself once the provider is back. See
        `kubectl get pgate -n e2e-d964c half-broken -o wide`.
      observedGeneration: 1
      reason: GateBlocked
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T13:38:34.122Z
      message: Waiting for the gate "half-broken", whose provider is refusing
        requests. The run starts by itself once the provider is back. See
        `kubectl get pgate -n e2e-d964c half-broken -o wide`.
      observedGeneration: 1
      reason: GateBlocked
      status: "True"
      type: Reconciling
  depBlockedEpisode:
    attemptCount: 1
    family: Capacity
    giveUpTime: 2027-01-08T13:38:53.314Z
    startTime: 2026-12-31T13:38:53.314Z
    type: Provider
  gateName: half-broken
  latestAttempt: 1
  message: Waiting for the gate "half-broken", whose provider is refusing
    requests. The run starts by itself once the provider is back. See `kubectl
    get pgate -n e2e-d964c half-broken -o wide`.
  observedGeneration: 1
  observedSpecHash: bd5ee03dcb53fea4
  phase: Blocked
  reason: GateBlocked
  recentAttempts:
    - agentStartTime: 2026-12-31T13:38:53.000Z
      diagnosis:
        family: Capacity
        httpStatus: 529
        origin: Provider
        rule: overloaded
        source: Log
      endTime: 2026-12-31T13:38:53.314Z
      exitCode: 1
      falseStart: true
      gateName: half-broken
      generation: 1
      jobName: half-broken-1-hlex8-1
      jobUID: a7a5bf74-9eeb-4efd-b4a3-6d14a9a50456
      lastWord: Refused
      number: 1
      outcome: Throttled
      servedTime: 2026-12-31T13:38:53.314Z
      startTime: 2026-12-31T13:38:43.716Z
      streamStartTime: 2026-12-31T13:38:53.314Z
      trigger: Initial
      turn: 1
      usage:
        partial: true
      wait:
        basis: Backoff
        endTime: 2026-12-31T13:39:24.546Z
  spent:
    attempts: 1
    failures: 0
    interruptions: 0
    streak: 1
  turn: 1
  usage:
    partial: true
---
kind: AgentRun
metadata:
  annotations:
    agentrun.dev/uid: 5b36991c-3ba5-4efc-b22e-e0d72fb06458
  creationTimestamp: 2026-12-31T13:38:34Z
  generation: 1
  name: half-broken-2
  namespace: e2e-d964c
  resourceVersion: "15773"
  uid: 5b36991c-3ba5-4efc-b22e-e0d72fb06458
apiVersion: agentrun.dev/v1alpha1
spec:
  cancel: false
  dependsOnPolicy: Succeeded
  gateName: half-broken
  priority: 0
  retry:
    initialBackoff: 30s
    jitterPercent: 20
    maxAdvertisedWait: 24h
    maxAttempts: 1000
    maxBackoff: 15m
    maxBlocked: 192h
    maxFailures: 0
    maxInterruptions: 5
    recheck:
      advertised: 15m
      quota: 1h
  suspend: false
  template:
    spec:
      automountServiceAccountToken: false
      containers:
        - command:
            - sh
            - -c
            - |-
              printf '%s\n' '{"type":"system","subtype":"init","model":"claude-sonnet-4-5","tools":[],"session_id":"s-1"}'
              printf '%s\n' '{"type":"assistant","message":{"model":"claude-sonnet-4-5","role":"assistant","content":[{"type":"tool_use","id":"t-1","name":"Bash","input":{"command":"npm test"}}]},"session_id":"s-1"}'
              printf '%s\n' '{"type":"user","message":{"content":[{"type":"tool_result","content":"ok"}]},"session_id":"s-1"}'
              printf '%s\n' '{"type":"result","subtype":"success","is_error":true,"num_turns":2,"duration_ms":900,"api_error_status":529,"result":"API Error: 529 Overloaded","session_id":"s-1"}'; exit 1
          image: busybox:stable
          name: agent
      terminationGracePeriodSeconds: 1
status:
  admission:
    attempt: 2
    gateName: half-broken
    time: 2026-12-31T13:39:42.961Z
    trigger: Canary
  conditions:
    - lastTransitionTime: 2026-12-31T13:38:34.946Z
      message: Waiting for the gate "half-broken", whose provider is refusing
        requests. The run starts by itself once the provider is back. See
        `kubectl get pgate -n e2e-d964c half-broken -o wide`.
      observedGeneration: 1
      reason: GateBlocked
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T13:38:34.946Z
      message: Waiting for the gate "half-broken", whose provider is refusing
        requests. The run starts by itself once the provider is back. See
        `kubectl get pgate -n e2e-d964c half-broken -o wide`.
      observedGeneration: 1
      reason: GateBlocked
      status: "True"
      type: Reconciling
  depBlockedEpisode:
    attemptCount: 2
    family: Capacity
    giveUpTime: 2027-01-08T13:38:49.809Z
    startTime: 2026-12-31T13:38:49.809Z
    type: Provider
  gateName: half-broken
  latestAttempt: 2
  message: Waiting for the gate "half-broken", whose provider is refusing
    requests. The run starts by itself once the provider is back. See `kubectl
    get pgate -n e2e-d964c half-broken -o wide`.
  observedGeneration: 1
  observedSpecHash: bd5ee03dcb53fea4
  phase: Blocked
  reason: GateBlocked
  recentAttempts:
    - agentStartTime: 2026-12-31T13:38:49.000Z
      diagnosis:
        family: Capacity
        httpStatus: 529
        origin: Provider
        rule: overloaded
        source: Log
      endTime: 2026-12-31T13:38:49.809Z
      exitCode: 1
      falseStart: true
      gateName: half-broken
      generation: 1
      jobName: half-broken-2-6a489-1
      jobUID: de0d0b4f-5108-44d1-9176-6f424929fed8
      lastWord: Refused
      number: 1
      outcome: Throttled
      servedTime: 2026-12-31T13:38:49.809Z
      startTime: 2026-12-31T13:38:42.801Z
      streamStartTime: 2026-12-31T13:38:49.809Z
      trigger: Initial
      turn: 1
      usage:
        partial: true
      wait:
        basis: Backoff
        endTime: 2026-12-31T13:39:20.454Z
    - agentStartTime: 2026-12-31T13:39:45.000Z
      diagnosis:
        family: Capacity
        httpStatus: 529
        origin: Provider
        rule: overloaded
        source: Log
      endTime: 2026-12-31T13:39:45.321Z
      exitCode: 1
      falseStart: true
      gateName: half-broken
      generation: 1
      jobName: half-broken-2-6a489-2
      jobUID: 1234d4b1-085c-45bd-bb7b-124af204962e
      lastWord: Refused
      number: 2
      outcome: Throttled
      startTime: 2026-12-31T13:39:43.709Z
      streamStartTime: 2026-12-31T13:39:45.321Z
      trigger: Canary
      turn: 1
      usage:
        partial: true
      wait:
        basis: Backoff
        endTime: 2026-12-31T13:40:18.800Z
  spent:
    attempts: 1
    failures: 0
    interruptions: 0
    streak: 1
  turn: 1
  usage:
    partial: true
---
kind: AgentRun
metadata:
  annotations:
    agentrun.dev/uid: a6363020-8fe2-47c0-9196-f280ace7e6a7
  creationTimestamp: 2026-12-31T13:38:35Z
  generation: 1
  name: half-broken-3
  namespace: e2e-d964c
  resourceVersion: "15455"
  uid: a6363020-8fe2-47c0-9196-f280ace7e6a7
apiVersion: agentrun.dev/v1alpha1
spec:
  cancel: false
  dependsOnPolicy: Succeeded
  gateName: half-broken
  priority: 0
  retry:
    initialBackoff: 30s
    jitterPercent: 20
    maxAdvertisedWait: 24h
    maxAttempts: 1000
    maxBackoff: 15m
    maxBlocked: 192h
    maxFailures: 0
    maxInterruptions: 5
    recheck:
      advertised: 15m
      quota: 1h
  suspend: false
  template:
    spec:
      automountServiceAccountToken: false
      containers:
        - command:
            - sh
            - -c
            - |-
              printf '%s\n' '{"type":"system","subtype":"init","model":"claude-sonnet-4-5","tools":[],"session_id":"s-1"}'
              printf '%s\n' '{"type":"assistant","message":{"model":"claude-sonnet-4-5","role":"assistant","content":[{"type":"tool_use","id":"t-1","name":"Bash","input":{"command":"npm test"}}]},"session_id":"s-1"}'
              printf '%s\n' '{"type":"user","message":{"content":[{"type":"tool_result","content":"ok"}]},"session_id":"s-1"}'
              printf '%s\n' '{"type":"result","subtype":"success","is_error":true,"num_turns":2,"duration_ms":900,"api_error_status":529,"result":"API Error: 529 Overloaded","session_id":"s-1"}'; exit 1
          image: busybox:stable
          name: agent
      terminationGracePeriodSeconds: 1
status:
  admission:
    attempt: 1
    gateName: half-broken
    time: 2026-12-31T13:38:43.817Z
    trigger: Initial
  conditions:
    - lastTransitionTime: 2026-12-31T13:38:36.449Z
      message: Waiting for the gate "half-broken", whose provider is refusing
        requests. The run starts by itself once the provider is back. See
        `kubectl get pgate -n e2e-d964c half-broken -o wide`.
      observedGeneration: 1
      reason: GateBlocked
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T13:38:36.449Z
      message: Waiting for the gate "half-broken", whose provider is refusing
        requests. The run starts by itself once the provider is back. See
        `kubectl get pgate -n e2e-d964c half-broken -o wide`.
      observedGeneration: 1
      reason: GateBlocked
      status: "True"
      type: Reconciling
  depBlockedEpisode:
    attemptCount: 1
    family: Capacity
    giveUpTime: 2027-01-08T13:38:56.323Z
    startTime: 2026-12-31T13:38:56.323Z
    type: Provider
  gateName: half-broken
  latestAttempt: 1
  message: Waiting for the gate "half-broken", whose provider is refusing
    requests. The run starts by itself once the provider is back. See `kubectl
    get pgate -n e2e-d964c half-broken -o wide`.
  observedGeneration: 1
  observedSpecHash: bd5ee03dcb53fea4
  phase: Blocked
  reason: GateBlocked
  recentAttempts:
    - agentStartTime: 2026-12-31T13:38:56.000Z
      diagnosis:
        family: Capacity
        httpStatus: 529
        origin: Provider
        rule: overloaded
        source: Log
      endTime: 2026-12-31T13:38:56.323Z
      exitCode: 1
      falseStart: true
      gateName: half-broken
      generation: 1
      jobName: half-broken-3-h82xi-1
      jobUID: 2eba10c9-b6c7-4fcf-a0e4-e6256d88be9d
      lastWord: Refused
      number: 1
      outcome: Throttled
      servedTime: 2026-12-31T13:38:56.323Z
      startTime: 2026-12-31T13:38:50.666Z
      streamStartTime: 2026-12-31T13:38:56.323Z
      trigger: Initial
      turn: 1
      usage:
        partial: true
      wait:
        basis: Backoff
        endTime: 2026-12-31T13:39:28.298Z
  spent:
    attempts: 1
    failures: 0
    interruptions: 0
    streak: 1
  turn: 1
  usage:
    partial: true
---
kind: AgentRun
metadata:
  annotations:
    agentrun.dev/uid: c5d64b54-635c-4b8d-b3ed-280f6f08d146
  creationTimestamp: 2026-12-31T13:38:44Z
  generation: 1
  name: incomplete
  namespace: e2e-d964c
  resourceVersion: "15174"
  uid: c5d64b54-635c-4b8d-b3ed-280f6f08d146
apiVersion: agentrun.dev/v1alpha1
spec:
  cancel: false
  dependsOnPolicy: Succeeded
  priority: 0
  retry:
    initialBackoff: 30s
    jitterPercent: 20
    maxAdvertisedWait: 24h
    maxAttempts: 1000
    maxBackoff: 15m
    maxBlocked: 192h
    maxFailures: 0
    maxInterruptions: 5
    recheck:
      advertised: 15m
      quota: 1h
  suspend: false
  template:
    spec:
      automountServiceAccountToken: false
      containers:
        - command:
            - sh
            - -c
            - |-
              printf '%s\n' '{"type":"system","subtype":"init","model":"claude-sonnet-4-5","tools":[],"session_id":"s-1"}'
              printf '%s\n' '{"type":"assistant","message":{"model":"claude-sonnet-4-5","role":"assistant","content":[{"type":"tool_use","id":"t-1","name":"Bash","input":{"command":"npm test"}}]},"session_id":"s-1"}'
          image: busybox:stable
          name: agent
      terminationGracePeriodSeconds: 1
status:
  conditions:
    - lastTransitionTime: 2026-12-31T13:38:44.889Z
      message: The agent exited in the middle of its work, without reporting a final
        result. The run does not try again by itself. Read its log with `kubectl
        logs -n e2e-d964c job/incomplete-q37cm-1` and fix the cause, then run
        `agentrun retry -n e2e-d964c incomplete`.
      observedGeneration: 1
      reason: AgentIncomplete
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T13:39:02.409Z
      message: The agent exited in the middle of its work, without reporting a final
        result. The run does not try again by itself. Read its log with `kubectl
        logs -n e2e-d964c job/incomplete-q37cm-1` and fix the cause, then run
        `agentrun retry -n e2e-d964c incomplete`.
      observedGeneration: 1
      reason: AgentIncomplete
      status: "True"
      type: Stalled
  finishTime: 2026-12-31T13:39:02.409Z
  latestAttempt: 1
  message: The agent exited in the middle of its work, without reporting a final
    result. The run does not try again by itself. Read its log with `kubectl
    logs -n e2e-d964c job/incomplete-q37cm-1` and fix the cause, then run
    `agentrun retry -n e2e-d964c incomplete`.
  observedGeneration: 1
  observedSpecHash: 3514e7f136838cba
  phase: Failed
  reason: AgentIncomplete
  recentAttempts:
    - agentStartTime: 2026-12-31T13:38:52.000Z
      cause: Incomplete
      diagnosis:
        family: None
        source: Log
      endTime: 2026-12-31T13:38:52.688Z
      exitCode: 0
      generation: 1
      jobName: incomplete-q37cm-1
      jobUID: e0e59b1c-d324-485f-bf4f-788eb7cf5110
      lastWord: Incomplete
      number: 1
      outcome: Failed
      servedTime: 2026-12-31T13:38:52.688Z
      startTime: 2026-12-31T13:38:44.889Z
      streamStartTime: 2026-12-31T13:38:52.687Z
      trigger: Initial
      turn: 1
      usage:
        partial: true
  spent:
    attempts: 1
    failures: 1
    interruptions: 0
    streak: 1
  turn: 1
  usage:
    partial: true
---
kind: AgentRun
metadata:
  annotations:
    agentrun.dev/uid: 89de2080-80c7-46b1-a584-b211d1e9a9b6
  creationTimestamp: 2026-12-31T13:38:52Z
  generation: 1
  name: invalid
  namespace: e2e-d964c
  resourceVersion: "15063"
  uid: 89de2080-80c7-46b1-a584-b211d1e9a9b6
apiVersion: agentrun.dev/v1alpha1
spec:
  agentContainerName: absent
  cancel: false
  dependsOnPolicy: Succeeded
  priority: 0
  retry:
    initialBackoff: 30s
    jitterPercent: 20
    maxAdvertisedWait: 24h
    maxAttempts: 1000
    maxBackoff: 15m
    maxBlocked: 192h
    maxFailures: 0
    maxInterruptions: 5
    recheck:
      advertised: 15m
      quota: 1h
  suspend: false
  template:
    spec:
      automountServiceAccountToken: false
      containers:
        - command:
            - sh
            - -c
            - printf '%s\n' 'All done.'; exit 0
          image: busybox:stable
          name: agent
      terminationGracePeriodSeconds: 1
status:
  conditions:
    - lastTransitionTime: 2026-12-31T13:38:53.024Z
      message: 'The run or its profile is invalid. The run starts by itself once you
        correct this: agentContainerName: the template has no container
        "absent", only agent'
      observedGeneration: 1
      reason: InvalidSpec
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T13:38:55.328Z
      message: 'The run or its profile is invalid. The run starts by itself once you
        correct this: agentContainerName: the template has no container
        "absent", only agent'
      observedGeneration: 1
      reason: InvalidSpec
      status: "True"
      type: Stalled
  finishTime: 2026-12-31T13:38:55.328Z
  latestAttempt: 1
  message: 'The run or its profile is invalid. The run starts by itself once you
    correct this: agentContainerName: the template has no container "absent",
    only agent'
  observedGeneration: 1
  observedSpecHash: a0256b083f3f385f
  phase: Failed
  reason: InvalidSpec
  recentAttempts:
    - cause: JobRefused
      endTime: 2026-12-31T13:38:55.328Z
      generation: 1
      jobName: invalid-g6iuw-1
      number: 1
      outcome: Stopped
      startTime: 2026-12-31T13:38:53.024Z
      trigger: Initial
      turn: 1
  spent:
    attempts: 1
    failures: 0
    interruptions: 0
    streak: 0
  turn: 1
---
kind: AgentRun
metadata:
  annotations:
    agentrun.dev/uid: fdc2f926-d87b-44b2-ad10-9fb8ba3405e9
  creationTimestamp: 2026-12-31T13:39:45Z
  generation: 1
  name: on-fallback
  namespace: e2e-d964c
  resourceVersion: "15628"
  uid: fdc2f926-d87b-44b2-ad10-9fb8ba3405e9
apiVersion: agentrun.dev/v1alpha1
spec:
  cancel: false
  dependsOnPolicy: Succeeded
  fallbacks:
    - after: 0s
      profileName: spare
  priority: 0
  profileName: paid
  prompt: Fix the flaky test
  repository:
    ref: main
    url: https://example.com/team/ledger.git
  retry:
    initialBackoff: 30s
    jitterPercent: 20
    maxAdvertisedWait: 24h
    maxAttempts: 1000
    maxBackoff: 15m
    maxBlocked: 192h
    maxFailures: 0
    maxInterruptions: 5
    recheck:
      advertised: 15m
      quota: 1h
  suspend: false
status:
  admission:
    attempt: 1
    gateName: spare
    profileName: spare
    time: 2026-12-31T13:39:45.884Z
    trigger: Initial
  conditions:
    - lastTransitionTime: 2026-12-31T13:39:45.674Z
      message: Attempt 1 is running.
      observedGeneration: 1
      reason: Running
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T13:39:45.674Z
      message: Attempt 1 is running.
      observedGeneration: 1
      reason: Running
      status: "True"
      type: Reconciling
  gateName: spare
  latestAttempt: 1
  message: Attempt 1 is running.
  observedGeneration: 1
  observedProfiles:
    paid: c6d308d7-b15e-4d0f-9fbc-a429edcd29df/1
    spare: 2b00dee1-02f9-442e-bbd5-1669de171942/1
  observedSpecHash: 191e74c1e9d5e570
  phase: Running
  profileSettings:
    rules:
      - family: Capacity
        match: drained until (?P<resetTime>\S+)
        name: pool
    stopThrottledAfter: 10m
  recentAttempts:
    - agentStartTime: 2026-12-31T13:39:48.000Z
      gateName: spare
      generation: 1
      jobName: on-fallback-1jkgj-1
      jobUID: f9fa4173-ab98-47e1-b7a1-5c145839b6f1
      number: 1
      profileName: spare
      startTime: 2026-12-31T13:39:46.258Z
      trigger: Initial
      turn: 1
  spent:
    attempts: 1
    failures: 0
    interruptions: 0
    streak: 0
  turn: 1
---
kind: AgentRun
metadata:
  creationTimestamp: 2026-12-31T13:39:45Z
  generation: 1
  name: over-budget
  namespace: e2e-d964c
  resourceVersion: "15589"
  uid: 40072292-0b40-4c29-b91c-590f1f63d90e
apiVersion: agentrun.dev/v1alpha1
spec:
  cancel: false
  dependsOnPolicy: Succeeded
  priority: 0
  profileName: paid
  retry:
    initialBackoff: 30s
    jitterPercent: 20
    maxAdvertisedWait: 24h
    maxAttempts: 1000
    maxBackoff: 15m
    maxBlocked: 192h
    maxFailures: 0
    maxInterruptions: 5
    recheck:
      advertised: 15m
      quota: 1h
  suspend: false
status:
  conditions:
    - lastTransitionTime: 2026-12-31T13:39:45.760Z
      message: Waiting for the gate "paid", which has spent its budget. The run starts
        when the budget is raised or its period ends. See `kubectl get pgate -n
        e2e-d964c paid -o wide`.
      observedGeneration: 1
      reason: Queued
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T13:39:45.760Z
      message: Waiting for the gate "paid", which has spent its budget. The run starts
        when the budget is raised or its period ends. See `kubectl get pgate -n
        e2e-d964c paid -o wide`.
      observedGeneration: 1
      reason: Queued
      status: "True"
      type: Reconciling
  gateName: paid
  message: Waiting for the gate "paid", which has spent its budget. The run starts
    when the budget is raised or its period ends. See `kubectl get pgate -n
    e2e-d964c paid -o wide`.
  observedGeneration: 1
  observedSpecHash: dc3f7b6897a50323
  phase: Pending
  reason: Queued
  spent:
    attempts: 0
    failures: 0
    interruptions: 0
    streak: 0
  turn: 1
---
kind: AgentRun
metadata:
  annotations:
    agentrun.dev/uid: d4a73734-4fbb-4937-a87d-71603dbb16f4
  creationTimestamp: 2026-12-31T13:38:35Z
  generation: 1
  name: parked
  namespace: e2e-d964c
  resourceVersion: "14971"
  uid: d4a73734-4fbb-4937-a87d-71603dbb16f4
apiVersion: agentrun.dev/v1alpha1
spec:
  cancel: false
  dependsOnPolicy: Succeeded
  priority: 0
  retry:
    initialBackoff: 30s
    jitterPercent: 20
    maxAdvertisedWait: 24h
    maxAttempts: 1000
    maxBackoff: 15m
    maxBlocked: 192h
    maxFailures: 0
    maxInterruptions: 5
    recheck:
      advertised: 15m
      quota: 1h
  suspend: false
  template:
    spec:
      automountServiceAccountToken: false
      containers:
        - command:
            - sh
            - -c
            - printf '%s\n' '{"family":"Quota","retryAfterSeconds":18000}'
              >/dev/termination-log; exit 1
          image: busybox:stable
          name: agent
      terminationGracePeriodSeconds: 1
status:
  conditions:
    - lastTransitionTime: 2026-12-31T13:38:36.200Z
      message: Your quota with the provider is used up. It said to try again at
        2026-12-31T18:38:40.000Z. The run tries again by itself at
        2026-12-31T18:40:18.447Z.
      observedGeneration: 1
      reason: ProviderThrottled
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T13:38:36.200Z
      message: Your quota with the provider is used up. It said to try again at
        2026-12-31T18:38:40.000Z. The run tries again by itself at
        2026-12-31T18:40:18.447Z.
      observedGeneration: 1
      reason: ProviderThrottled
      status: "True"
      type: Reconciling
  depBlockedEpisode:
    attemptCount: 1
    family: Quota
    giveUpTime: 2027-01-08T13:38:40.000Z
    startTime: 2026-12-31T13:38:40.000Z
    type: Provider
  latestAttempt: 1
  message: Your quota with the provider is used up. It said to try again at
    2026-12-31T18:38:40.000Z. The run tries again by itself at
    2026-12-31T18:40:18.447Z.
  observedGeneration: 1
  observedSpecHash: 6da13292ee9f5e1d
  phase: Blocked
  reason: ProviderThrottled
  recentAttempts:
    - agentStartTime: 2026-12-31T13:38:40.000Z
      diagnosis:
        advertisedResetTime: 2026-12-31T18:38:40.000Z
        family: Quota
        origin: Provider
        rule: hint
        source: TerminationMessage
      endTime: 2026-12-31T13:38:40.000Z
      exitCode: 1
      generation: 1
      jobName: parked-p428w-1
      jobUID: 928f8abd-a5a1-4498-b400-57af61a6c4ae
      number: 1
      outcome: Throttled
      silentSeconds: 0
      startTime: 2026-12-31T13:38:36.200Z
      trigger: Initial
      turn: 1
      wait:
        basis: AdvertisedReset
        endTime: 2026-12-31T18:40:18.447Z
  retryNotBefore: 2026-12-31T18:40:18.447Z
  spent:
    attempts: 1
    failures: 0
    interruptions: 0
    streak: 1
  turn: 1
---
kind: AgentRun
metadata:
  annotations:
    agentrun.dev/uid: 64d09926-fa3e-4d92-b898-a60539503392
  creationTimestamp: 2026-12-31T13:38:33Z
  generation: 1
  name: probing-1
  namespace: e2e-d964c
  resourceVersion: "15273"
  uid: 64d09926-fa3e-4d92-b898-a60539503392
apiVersion: agentrun.dev/v1alpha1
spec:
  cancel: false
  dependsOnPolicy: Succeeded
  gateName: probing
  priority: 0
  retry:
    initialBackoff: 30s
    jitterPercent: 20
    maxAdvertisedWait: 24h
    maxAttempts: 1000
    maxBackoff: 15m
    maxBlocked: 192h
    maxFailures: 0
    maxInterruptions: 5
    recheck:
      advertised: 15m
      quota: 1h
  suspend: false
  template:
    spec:
      automountServiceAccountToken: false
      containers:
        - command:
            - sh
            - -c
            - 'behaviour=$$(wget -qO- --header "x-run: $$AGENTRUN_NAME" --header
              "x-attempt: $$AGENTRUN_ATTEMPT" --header "x-task:
              $$AGENTRUN_TURN:$$(printf %s "$$AGENTRUN_PROMPT" | tr -cd a-z0-9-
              | cut -c-20)" --header "x-pod: $$HOSTNAME" --header "x-key:
              $$API_KEY" http://192.0.2.1:43275) && eval "$$behaviour"'
          env:
            - name: API_KEY
              value: probing
          image: busybox:stable
          name: agent
      terminationGracePeriodSeconds: 1
status:
  admission:
    attempt: 1
    gateName: probing
    time: 2026-12-31T13:38:36.549Z
    trigger: Initial
  conditions:
    - lastTransitionTime: 2026-12-31T13:38:33.866Z
      message: The provider is overloaded or down (HTTP 429). It said to try again at
        2026-12-31T16:18:23.000Z. The run waits, and the gate "probing" starts
        it again by itself.
      observedGeneration: 1
      reason: ProviderThrottled
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T13:38:33.866Z
      message: The provider is overloaded or down (HTTP 429). It said to try again at
        2026-12-31T16:18:23.000Z. The run waits, and the gate "probing" starts
        it again by itself.
      observedGeneration: 1
      reason: ProviderThrottled
      status: "True"
      type: Reconciling
  depBlockedEpisode:
    attemptCount: 1
    family: Capacity
    giveUpTime: 2027-01-08T13:38:52.368Z
    startTime: 2026-12-31T13:38:52.368Z
    type: Provider
  gateName: probing
  latestAttempt: 1
  message: The provider is overloaded or down (HTTP 429). It said to try again at
    2026-12-31T16:18:23.000Z. The run waits, and the gate "probing" starts it
    again by itself.
  observedGeneration: 1
  observedSpecHash: 5577b2d97ad4a519
  phase: Blocked
  reason: ProviderThrottled
  recentAttempts:
    - agentStartTime: 2026-12-31T13:38:52.000Z
      diagnosis:
        advertisedResetTime: 2026-12-31T16:18:23.000Z
        family: Capacity
        httpStatus: 429
        origin: Provider
        rule: capacity-reset
        source: Log
      endTime: 2026-12-31T13:38:52.368Z
      exitCode: 1
      gateName: probing
      generation: 1
      jobName: probing-1-mjd82-1
      jobUID: b644160b-fece-410e-965a-bbf59dfc1783
      number: 1
      outcome: Throttled
      silentSeconds: 0
      startTime: 2026-12-31T13:38:43.441Z
      trigger: Initial
      turn: 1
      wait:
        basis: AdvertisedReset
        endTime: 2026-12-31T16:22:00.401Z
  retryNotBefore: 2026-12-31T16:22:00.401Z
  spent:
    attempts: 1
    failures: 0
    interruptions: 0
    streak: 1
  turn: 1
---
kind: AgentRun
metadata:
  annotations:
    agentrun.dev/uid: c099cad7-662c-4a27-9f70-ebbaa7a37399
  creationTimestamp: 2026-12-31T13:38:34Z
  generation: 1
  name: probing-2
  namespace: e2e-d964c
  resourceVersion: "15379"
  uid: c099cad7-662c-4a27-9f70-ebbaa7a37399
apiVersion: agentrun.dev/v1alpha1
spec:
  cancel: false
  dependsOnPolicy: Succeeded
  gateName: probing
  priority: 0
  retry:
    initialBackoff: 30s
    jitterPercent: 20
    maxAdvertisedWait: 24h
    maxAttempts: 1000
    maxBackoff: 15m
    maxBlocked: 192h
    maxFailures: 0
    maxInterruptions: 5
    recheck:
      advertised: 15m
      quota: 1h
  suspend: false
  template:
    spec:
      automountServiceAccountToken: false
      containers:
        - command:
            - sh
            - -c
            - 'behaviour=$$(wget -qO- --header "x-run: $$AGENTRUN_NAME" --header
              "x-attempt: $$AGENTRUN_ATTEMPT" --header "x-task:
              $$AGENTRUN_TURN:$$(printf %s "$$AGENTRUN_PROMPT" | tr -cd a-z0-9-
              | cut -c-20)" --header "x-pod: $$HOSTNAME" --header "x-key:
              $$API_KEY" http://192.0.2.1:43275) && eval "$$behaviour"'
          env:
            - name: API_KEY
              value: probing
          image: busybox:stable
          name: agent
      terminationGracePeriodSeconds: 1
status:
  admission:
    attempt: 1
    gateName: probing
    time: 2026-12-31T13:39:13.950Z
    trigger: Canary
  conditions:
    - lastTransitionTime: 2026-12-31T13:38:34.449Z
      message: Attempt 1 is running.
      observedGeneration: 1
      reason: Running
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T13:38:34.449Z
      message: Attempt 1 is running.
      observedGeneration: 1
      reason: Running
      status: "True"
      type: Reconciling
  depBlockedEpisode:
    attemptCount: 0
    family: Capacity
    giveUpTime: 2027-01-08T13:39:12.995Z
    startTime: 2026-12-31T13:39:12.995Z
    type: Provider
  gateName: probing
  latestAttempt: 1
  message: Attempt 1 is running.
  observedGeneration: 1
  observedSpecHash: 5577b2d97ad4a519
  phase: Running
  recentAttempts:
    - agentStartTime: 2026-12-31T13:39:17.000Z
      gateName: probing
      generation: 1
      jobName: probing-2-g64nu-1
      jobUID: 3e36b1c7-f47e-46c1-9c69-942a37c60c12
      number: 1
      startTime: 2026-12-31T13:39:14.593Z
      trigger: Canary
      turn: 1
  spent:
    attempts: 1
    failures: 0
    interruptions: 0
    streak: 0
  turn: 1
---
kind: AgentRun
metadata:
  creationTimestamp: 2026-12-31T13:38:34Z
  generation: 1
  name: probing-3
  namespace: e2e-d964c
  resourceVersion: "15289"
  uid: b64f2619-afed-43f7-9a78-d4dc2ea8215b
apiVersion: agentrun.dev/v1alpha1
spec:
  cancel: false
  dependsOnPolicy: Succeeded
  gateName: probing
  priority: 0
  retry:
    initialBackoff: 30s
    jitterPercent: 20
    maxAdvertisedWait: 24h
    maxAttempts: 1000
    maxBackoff: 15m
    maxBlocked: 192h
    maxFailures: 0
    maxInterruptions: 5
    recheck:
      advertised: 15m
      quota: 1h
  suspend: false
  template:
    spec:
      automountServiceAccountToken: false
      containers:
        - command:
            - sh
            - -c
            - 'behaviour=$$(wget -qO- --header "x-run: $$AGENTRUN_NAME" --header
              "x-attempt: $$AGENTRUN_ATTEMPT" --header "x-task:
              $$AGENTRUN_TURN:$$(printf %s "$$AGENTRUN_PROMPT" | tr -cd a-z0-9-
              | cut -c-20)" --header "x-pod: $$HOSTNAME" --header "x-key:
              $$API_KEY" http://192.0.2.1:43275) && eval "$$behaviour"'
          env:
            - name: API_KEY
              value: probing
          image: busybox:stable
          name: agent
      terminationGracePeriodSeconds: 1
status:
  conditions:
    - lastTransitionTime: 2026-12-31T13:38:35.803Z
      message: Waiting for the gate "probing", whose provider is refusing requests.
        The run starts by itself once the provider is back. See `kubectl get
        pgate -n e2e-d964c probing -o wide`.
      observedGeneration: 1
      reason: GateBlocked
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T13:38:35.803Z
      message: Waiting for the gate "probing", whose provider is refusing requests.
        The run starts by itself once the provider is back. See `kubectl get
        pgate -n e2e-d964c probing -o wide`.
      observedGeneration: 1
      reason: GateBlocked
      status: "True"
      type: Reconciling
  depBlockedEpisode:
    attemptCount: 0
    family: Capacity
    giveUpTime: 2027-01-08T13:39:12.995Z
    startTime: 2026-12-31T13:39:12.995Z
    type: Provider
  gateName: probing
  message: Waiting for the gate "probing", whose provider is refusing requests.
    The run starts by itself once the provider is back. See `kubectl get pgate
    -n e2e-d964c probing -o wide`.
  observedGeneration: 1
  observedSpecHash: 5577b2d97ad4a519
  phase: Blocked
  reason: GateBlocked
  spent:
    attempts: 0
    failures: 0
    interruptions: 0
    streak: 0
  turn: 1
---
kind: AgentRun
metadata:
  creationTimestamp: 2026-12-31T13:38:43Z
  generation: 1
  name: profileless
  namespace: e2e-d964c
  resourceVersion: "14877"
  uid: 64826b58-f8f8-4568-acac-ea6893ac9bad
apiVersion: agentrun.dev/v1alpha1
spec:
  cancel: false
  dependsOnPolicy: Succeeded
  priority: 0
  profileName: absent
  retry:
    initialBackoff: 30s
    jitterPercent: 20
    maxAdvertisedWait: 24h
    maxAttempts: 1000
    maxBackoff: 15m
    maxBlocked: 192h
    maxFailures: 0
    maxInterruptions: 5
    recheck:
      advertised: 15m
      quota: 1h
  suspend: false
status:
  conditions:
    - lastTransitionTime: 2026-12-31T13:38:44.187Z
      message: The AgentProfile "absent" does not exist in this namespace. The run
        goes on as soon as it is created. To list the profiles, run `kubectl get
        agentprofiles -n e2e-d964c`. For the ready-made ones, see `agentrun init
        --help`.
      observedGeneration: 1
      reason: ProfileNotFound
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T13:38:44.187Z
      message: The AgentProfile "absent" does not exist in this namespace. The run
        goes on as soon as it is created. To list the profiles, run `kubectl get
        agentprofiles -n e2e-d964c`. For the ready-made ones, see `agentrun init
        --help`.
      observedGeneration: 1
      reason: ProfileNotFound
      status: "True"
      type: Reconciling
  message: The AgentProfile "absent" does not exist in this namespace. The run
    goes on as soon as it is created. To list the profiles, run `kubectl get
    agentprofiles -n e2e-d964c`. For the ready-made ones, see `agentrun init
    --help`.
  observedGeneration: 1
  observedSpecHash: 5ae10f8a6878a461
  phase: Pending
  reason: ProfileNotFound
  spent:
    attempts: 0
    failures: 0
    interruptions: 0
    streak: 0
  turn: 1
---
kind: AgentRun
metadata:
  creationTimestamp: 2026-12-31T13:38:39Z
  generation: 1
  name: queued
  namespace: e2e-d964c
  resourceVersion: "14836"
  uid: ac819abe-137a-40b8-85c5-d327d5814c4d
apiVersion: agentrun.dev/v1alpha1
spec:
  cancel: false
  dependsOnPolicy: Succeeded
  gateName: suspended
  priority: 5
  retry:
    initialBackoff: 30s
    jitterPercent: 20
    maxAdvertisedWait: 24h
    maxAttempts: 1000
    maxBackoff: 15m
    maxBlocked: 192h
    maxFailures: 0
    maxInterruptions: 5
    recheck:
      advertised: 15m
      quota: 1h
  suspend: false
  template:
    spec:
      automountServiceAccountToken: false
      containers:
        - command:
            - sh
            - -c
            - printf '%s\n' 'All done.'; exit 0
          image: busybox:stable
          name: agent
      terminationGracePeriodSeconds: 1
status:
  conditions:
    - lastTransitionTime: 2026-12-31T13:38:40.475Z
      message: Waiting for the gate "suspended", which is suspended. To resume the
        gate, run `kubectl patch -n e2e-d964c pgate/suspended --type=merge -p
        '{"spec":{"suspend":false}}'`.
      observedGeneration: 1
      reason: Queued
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T13:38:40.475Z
      message: Waiting for the gate "suspended", which is suspended. To resume the
        gate, run `kubectl patch -n e2e-d964c pgate/suspended --type=merge -p
        '{"spec":{"suspend":false}}'`.
      observedGeneration: 1
      reason: Queued
      status: "True"
      type: Reconciling
  gateName: suspended
  message: Waiting for the gate "suspended", which is suspended. To resume the
    gate, run `kubectl patch -n e2e-d964c pgate/suspended --type=merge -p
    '{"spec":{"suspend":false}}'`.
  observedGeneration: 1
  observedSpecHash: 9351479115a92633
  phase: Pending
  reason: Queued
  spent:
    attempts: 0
    failures: 0
    interruptions: 0
    streak: 0
  turn: 1
---
kind: AgentRun
metadata:
  annotations:
    agentrun.dev/uid: fa227c2d-1b3b-4e1c-a060-0a4ac6948560
  creationTimestamp: 2026-12-31T13:38:33Z
  generation: 1
  name: recovered
  namespace: e2e-d964c
  resourceVersion: "15253"
  uid: fa227c2d-1b3b-4e1c-a060-0a4ac6948560
apiVersion: agentrun.dev/v1alpha1
spec:
  cancel: false
  dependsOnPolicy: Succeeded
  priority: 0
  retry:
    initialBackoff: 1s
    jitterPercent: 20
    maxAdvertisedWait: 24h
    maxAttempts: 1000
    maxBackoff: 15m
    maxBlocked: 192h
    maxFailures: 0
    maxInterruptions: 5
    recheck:
      advertised: 15m
      quota: 1h
  suspend: false
  template:
    spec:
      automountServiceAccountToken: false
      containers:
        - command:
            - sh
            - -c
            - >-
              case $$AGENTRUN_ATTEMPT in

              1)

              echo "API Error: Request rejected (429) · BYOS provider capacity
              for 'anthropic' is temporarily unavailable; capacity may reset at
              $$(date -u -d @$$(($$(date +%s) + 1)) +%Y-%m-%dT%H:%M:%S.000Z);
              retry in 1s"; exit 1

              ;;

              *)

              printf '%s\n' 'All done.'; exit 0

              ;;

              esac
          image: busybox:stable
          name: agent
      terminationGracePeriodSeconds: 1
status:
  blockedSeconds: 13
  conditions:
    - lastTransitionTime: 2026-12-31T13:39:10.668Z
      message: Attempt 2 succeeded.
      observedGeneration: 1
      reason: Succeeded
      status: "True"
      type: Ready
  depBlockedEpisode:
    attemptCount: 1
    endTime: 2026-12-31T13:38:52.000Z
    family: Capacity
    giveUpTime: 2027-01-08T13:38:38.554Z
    outcome: Recovered
    startTime: 2026-12-31T13:38:38.554Z
    type: Provider
  finishTime: 2026-12-31T13:39:10.668Z
  latestAttempt: 2
  message: Attempt 2 succeeded.
  observedGeneration: 1
  observedSpecHash: 0c6de769de6983a5
  phase: Succeeded
  recentAttempts:
    - agentStartTime: 2026-12-31T13:38:38.000Z
      diagnosis:
        advertisedResetTime: 2026-12-31T13:38:39.000Z
        family: Capacity
        httpStatus: 429
        origin: Provider
        rule: capacity-reset
        source: Log
      endTime: 2026-12-31T13:38:38.554Z
      exitCode: 1
      generation: 1
      jobName: recovered-7bwhy-1
      jobUID: 068e1353-b9a7-4ec4-8b1a-96840a036a1e
      number: 1
      outcome: Throttled
      silentSeconds: 0
      startTime: 2026-12-31T13:38:33.779Z
      trigger: Initial
      turn: 1
      wait:
        basis: Backoff
        endTime: 2026-12-31T13:38:39.580Z
    - agentStartTime: 2026-12-31T13:38:52.000Z
      diagnosis:
        family: None
        source: Log
      endTime: 2026-12-31T13:38:52.000Z
      exitCode: 0
      generation: 1
      jobName: recovered-7bwhy-2
      jobUID: 4b91e17e-b757-46f4-bc2f-483c2b188c69
      number: 2
      outcome: Succeeded
      startTime: 2026-12-31T13:38:43.489Z
      trigger: Scheduled
      turn: 1
      usage:
        partial: true
  spent:
    attempts: 2
    failures: 0
    interruptions: 0
    streak: 0
  turn: 1
  usage:
    partial: true
---
kind: AgentRun
metadata:
  annotations:
    agentrun.dev/uid: 1f2e50f7-5172-49fd-9a58-9e94f89b0f82
  creationTimestamp: 2026-12-31T13:38:33Z
  generation: 1
  name: recovering-1
  namespace: e2e-d964c
  resourceVersion: "15114"
  uid: 1f2e50f7-5172-49fd-9a58-9e94f89b0f82
apiVersion: agentrun.dev/v1alpha1
spec:
  cancel: false
  dependsOnPolicy: Succeeded
  gateName: recovering
  priority: 0
  retry:
    initialBackoff: 30s
    jitterPercent: 20
    maxAdvertisedWait: 24h
    maxAttempts: 1000
    maxBackoff: 15m
    maxBlocked: 192h
    maxFailures: 0
    maxInterruptions: 5
    recheck:
      advertised: 15m
      quota: 1h
  suspend: false
  template:
    spec:
      automountServiceAccountToken: false
      containers:
        - command:
            - sh
            - -c
            - 'behaviour=$$(wget -qO- --header "x-run: $$AGENTRUN_NAME" --header
              "x-attempt: $$AGENTRUN_ATTEMPT" --header "x-task:
              $$AGENTRUN_TURN:$$(printf %s "$$AGENTRUN_PROMPT" | tr -cd a-z0-9-
              | cut -c-20)" --header "x-pod: $$HOSTNAME" --header "x-key:
              $$API_KEY" http://192.0.2.1:43275) && eval "$$behaviour"'
          env:
            - name: API_KEY
              value: recovering
          image: busybox:stable
          name: agent
      terminationGracePeriodSeconds: 1
status:
  admission:
    attempt: 1
    gateName: recovering
    time: 2026-12-31T13:38:36.549Z
    trigger: Initial
  conditions:
    - lastTransitionTime: 2026-12-31T13:38:34.237Z
      message: The provider is overloaded or down (HTTP 429). It said to try again at
        2026-12-31T16:18:20.000Z. The run waits, and the gate "recovering"
        starts it again by itself.
      observedGeneration: 1
      reason: ProviderThrottled
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T13:38:34.237Z
      message: The provider is overloaded or down (HTTP 429). It said to try again at
        2026-12-31T16:18:20.000Z. The run waits, and the gate "recovering"
        starts it again by itself.
      observedGeneration: 1
      reason: ProviderThrottled
      status: "True"
      type: Reconciling
  depBlockedEpisode:
    attemptCount: 1
    family: Capacity
    giveUpTime: 2027-01-08T13:38:50.000Z
    startTime: 2026-12-31T13:38:50.000Z
    type: Provider
  gateName: recovering
  latestAttempt: 1
  message: The provider is overloaded or down (HTTP 429). It said to try again at
    2026-12-31T16:18:20.000Z. The run waits, and the gate "recovering" starts it
    again by itself.
  observedGeneration: 1
  observedSpecHash: 10685f00db243d84
  phase: Blocked
  reason: ProviderThrottled
  recentAttempts:
    - agentStartTime: 2026-12-31T13:38:49.000Z
      diagnosis:
        advertisedResetTime: 2026-12-31T16:18:20.000Z
        family: Capacity
        httpStatus: 429
        origin: Provider
        rule: capacity-reset
        source: Log
      endTime: 2026-12-31T13:38:50.000Z
      exitCode: 1
      gateName: recovering
      generation: 1
      jobName: recovering-1-f5ln2-1
      jobUID: f9ed20db-aa37-4d58-a02a-c4c155e826d5
      number: 1
      outcome: Throttled
      silentSeconds: 0
      startTime: 2026-12-31T13:38:43.105Z
      trigger: Initial
      turn: 1
      wait:
        basis: AdvertisedReset
        endTime: 2026-12-31T16:20:26.580Z
  retryNotBefore: 2026-12-31T16:20:26.580Z
  spent:
    attempts: 1
    failures: 0
    interruptions: 0
    streak: 1
  turn: 1
---
kind: AgentRun
metadata:
  annotations:
    agentrun.dev/uid: 4b3332ef-5f1c-4904-9071-3cc536e22753
  creationTimestamp: 2026-12-31T13:38:34Z
  generation: 1
  name: recovering-2
  namespace: e2e-d964c
  resourceVersion: "15302"
  uid: 4b3332ef-5f1c-4904-9071-3cc536e22753
apiVersion: agentrun.dev/v1alpha1
spec:
  cancel: false
  dependsOnPolicy: Succeeded
  gateName: recovering
  priority: 0
  retry:
    initialBackoff: 30s
    jitterPercent: 20
    maxAdvertisedWait: 24h
    maxAttempts: 1000
    maxBackoff: 15m
    maxBlocked: 192h
    maxFailures: 0
    maxInterruptions: 5
    recheck:
      advertised: 15m
      quota: 1h
  suspend: false
  template:
    spec:
      automountServiceAccountToken: false
      containers:
        - command:
            - sh
            - -c
            - 'behaviour=$$(wget -qO- --header "x-run: $$AGENTRUN_NAME" --header
              "x-attempt: $$AGENTRUN_ATTEMPT" --header "x-task:
              $$AGENTRUN_TURN:$$(printf %s "$$AGENTRUN_PROMPT" | tr -cd a-z0-9-
              | cut -c-20)" --header "x-pod: $$HOSTNAME" --header "x-key:
              $$API_KEY" http://192.0.2.1:43275) && eval "$$behaviour"'
          env:
            - name: API_KEY
              value: recovering
          image: busybox:stable
          name: agent
      terminationGracePeriodSeconds: 1
status:
  admission:
    attempt: 1
    gateName: recovering
    time: 2026-12-31T13:39:01.987Z
    trigger: Canary
  blockedSeconds: 6
  conditions:
    - lastTransitionTime: 2026-12-31T13:39:13.660Z
      message: Attempt 1 succeeded.
      observedGeneration: 1
      reason: Succeeded
      status: "True"
      type: Ready
  depBlockedEpisode:
    attemptCount: 0
    endTime: 2026-12-31T13:39:05.958Z
    family: Capacity
    giveUpTime: 2027-01-08T13:38:59.800Z
    outcome: Recovered
    startTime: 2026-12-31T13:38:59.800Z
    type: Provider
  finishTime: 2026-12-31T13:39:13.660Z
  gateName: recovering
  latestAttempt: 1
  message: Attempt 1 succeeded.
  observedGeneration: 1
  observedSpecHash: 10685f00db243d84
  phase: Succeeded
  recentAttempts:
    - agentStartTime: 2026-12-31T13:39:05.000Z
      diagnosis:
        family: None
        source: Log
      endTime: 2026-12-31T13:39:05.958Z
      exitCode: 0
      gateName: recovering
      generation: 1
      jobName: recovering-2-i68z6-1
      jobUID: 317353f2-c236-4a3c-9c42-fd4dc1a86222
      number: 1
      outcome: Succeeded
      startTime: 2026-12-31T13:39:02.941Z
      trigger: Canary
      turn: 1
      usage:
        partial: true
  spent:
    attempts: 1
    failures: 0
    interruptions: 0
    streak: 0
  turn: 1
  usage:
    partial: true
---
kind: AgentRun
metadata:
  annotations:
    agentrun.dev/uid: 57620896-77c1-4b23-a08e-37b084732250
  creationTimestamp: 2026-12-31T13:38:35Z
  generation: 1
  name: recovering-3
  namespace: e2e-d964c
  resourceVersion: "15406"
  uid: 57620896-77c1-4b23-a08e-37b084732250
apiVersion: agentrun.dev/v1alpha1
spec:
  cancel: false
  dependsOnPolicy: Succeeded
  gateName: recovering
  priority: 0
  retry:
    initialBackoff: 30s
    jitterPercent: 20
    maxAdvertisedWait: 24h
    maxAttempts: 1000
    maxBackoff: 15m
    maxBlocked: 192h
    maxFailures: 0
    maxInterruptions: 5
    recheck:
      advertised: 15m
      quota: 1h
  suspend: false
  template:
    spec:
      automountServiceAccountToken: false
      containers:
        - command:
            - sh
            - -c
            - 'behaviour=$$(wget -qO- --header "x-run: $$AGENTRUN_NAME" --header
              "x-attempt: $$AGENTRUN_ATTEMPT" --header "x-task:
              $$AGENTRUN_TURN:$$(printf %s "$$AGENTRUN_PROMPT" | tr -cd a-z0-9-
              | cut -c-20)" --header "x-pod: $$HOSTNAME" --header "x-key:
              $$API_KEY" http://192.0.2.1:43275) && eval "$$behaviour"'
          env:
            - name: API_KEY
              value: recovering
          image: busybox:stable
          name: agent
      terminationGracePeriodSeconds: 1
status:
  admission:
    attempt: 1
    gateName: recovering
    time: 2026-12-31T13:39:14.704Z
    trigger: Initial
  conditions:
    - lastTransitionTime: 2026-12-31T13:38:36.082Z
      message: Attempt 1 is running.
      observedGeneration: 1
      reason: Running
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T13:38:36.082Z
      message: Attempt 1 is running.
      observedGeneration: 1
      reason: Running
      status: "True"
      type: Reconciling
  depBlockedEpisode:
    attemptCount: 0
    family: Capacity
    giveUpTime: 2027-01-08T13:38:59.800Z
    startTime: 2026-12-31T13:38:59.800Z
    type: Provider
  gateName: recovering
  latestAttempt: 1
  message: Attempt 1 is running.
  observedGeneration: 1
  observedSpecHash: 10685f00db243d84
  phase: Running
  recentAttempts:
    - agentStartTime: 2026-12-31T13:39:19.000Z
      gateName: recovering
      generation: 1
      jobName: recovering-3-bgo5w-1
      jobUID: 8e9c21a7-1e9c-4a9c-896d-448fe6aea115
      number: 1
      startTime: 2026-12-31T13:39:16.476Z
      trigger: Initial
      turn: 1
  spent:
    attempts: 1
    failures: 0
    interruptions: 0
    streak: 0
  turn: 1
---
kind: AgentRun
metadata:
  annotations:
    agentrun.dev/uid: another
  creationTimestamp: 2026-12-31T13:38:46Z
  generation: 1
  name: restored
  namespace: e2e-d964c
  resourceVersion: "14933"
  uid: 744e8d03-ebf4-4d80-98df-930ec98790a4
apiVersion: agentrun.dev/v1alpha1
spec:
  cancel: false
  dependsOnPolicy: Succeeded
  priority: 0
  retry:
    initialBackoff: 30s
    jitterPercent: 20
    maxAdvertisedWait: 24h
    maxAttempts: 1000
    maxBackoff: 15m
    maxBlocked: 192h
    maxFailures: 0
    maxInterruptions: 5
    recheck:
      advertised: 15m
      quota: 1h
  suspend: false
  template:
    spec:
      automountServiceAccountToken: false
      containers:
        - command:
            - sh
            - -c
            - printf '%s\n' 'All done.'; exit 0
          image: busybox:stable
          name: agent
      terminationGracePeriodSeconds: 1
status:
  conditions:
    - lastTransitionTime: 2026-12-31T13:38:47.372Z
      message: This is a restored or copied run, so its agent may have run already. To
        start it anyway, run `agentrun retry -n e2e-d964c restored`.
      observedGeneration: 1
      reason: Restored
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T13:38:47.372Z
      message: This is a restored or copied run, so its agent may have run already. To
        start it anyway, run `agentrun retry -n e2e-d964c restored`.
      observedGeneration: 1
      reason: Restored
      status: "True"
      type: Reconciling
  message: This is a restored or copied run, so its agent may have run already. To
    start it anyway, run `agentrun retry -n e2e-d964c restored`.
  observedGeneration: 1
  observedSpecHash: 8f8685cdb917d454
  phase: Suspended
  reason: Restored
  spent:
    attempts: 0
    failures: 0
    interruptions: 0
    streak: 0
  turn: 1
---
kind: AgentRun
metadata:
  annotations:
    agentrun.dev/uid: 283cf027-93ed-448e-97a1-0e6135a1dc9f
  creationTimestamp: 2026-12-31T13:38:34Z
  generation: 1
  name: running
  namespace: e2e-d964c
  resourceVersion: "15084"
  uid: 283cf027-93ed-448e-97a1-0e6135a1dc9f
apiVersion: agentrun.dev/v1alpha1
spec:
  agentContainerName: agent
  cancel: false
  concurrency:
    group: nightly
    limit: 1
  dependsOnPolicy: Succeeded
  priority: 0
  retry:
    initialBackoff: 30s
    jitterPercent: 20
    maxAdvertisedWait: 24h
    maxAttempts: 1000
    maxBackoff: 15m
    maxBlocked: 192h
    maxFailures: 0
    maxInterruptions: 5
    recheck:
      advertised: 15m
      quota: 1h
  stopThrottledAfter: 10m
  suspend: false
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
status:
  admission:
    attempt: 1
    time: 2026-12-31T13:38:36.549Z
    trigger: Initial
  conditions:
    - lastTransitionTime: 2026-12-31T13:38:35.026Z
      message: Attempt 1 is running.
      observedGeneration: 1
      reason: Running
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T13:38:35.026Z
      message: Attempt 1 is running.
      observedGeneration: 1
      reason: Running
      status: "True"
      type: Reconciling
  latestAttempt: 1
  message: Attempt 1 is running.
  observedGeneration: 1
  observedSpecHash: 87e8116bce21c4dd
  phase: Running
  recentAttempts:
    - agentStartTime: 2026-12-31T13:38:49.000Z
      generation: 1
      jobName: running-9p5pu-1
      jobUID: 6fe0a3c0-8217-4bc4-b311-ccac5c263ee3
      number: 1
      startTime: 2026-12-31T13:38:42.607Z
      trigger: Initial
      turn: 1
  spent:
    attempts: 1
    failures: 0
    interruptions: 0
    streak: 0
  turn: 1
---
kind: AgentRun
metadata:
  annotations:
    agentrun.dev/uid: 902de988-9611-48c8-8a75-dbb69b9bdc03
  creationTimestamp: 2026-12-31T13:38:39Z
  generation: 1
  name: stuck
  namespace: e2e-d964c
  resourceVersion: "15570"
  uid: 902de988-9611-48c8-8a75-dbb69b9bdc03
apiVersion: agentrun.dev/v1alpha1
spec:
  cancel: false
  dependsOnPolicy: Succeeded
  priority: 0
  retry:
    initialBackoff: 30s
    jitterPercent: 20
    maxAdvertisedWait: 24h
    maxAttempts: 1000
    maxBackoff: 15m
    maxBlocked: 192h
    maxFailures: 0
    maxInterruptions: 5
    recheck:
      advertised: 15m
      quota: 1h
  suspend: false
  template:
    spec:
      automountServiceAccountToken: false
      containers:
        - command:
            - sh
            - -c
            - printf '%s\n' 'All done.'; exit 0
          image: busybox:stable
          name: agent
      terminationGracePeriodSeconds: 1
  workspace:
    deleteOnSuccess: false
    mountPath: /workspace
    storageClassName: absent
status:
  conditions:
    - lastTransitionTime: 2026-12-31T13:38:39.466Z
      message: Attempt 1 cannot start. The pod is unschedulable, because one of its
        volume claims has no volume yet. If that lasts, the cluster probably has
        no default StorageClass, or not the one that the claim names. The run
        starts by itself once there is one. To use another class, set
        workspace.storageClassName and submit a new run. To list the classes,
        run `kubectl get storageclass`.
      observedGeneration: 1
      reason: PodStuck
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T13:38:39.466Z
      message: Attempt 1 cannot start. The pod is unschedulable, because one of its
        volume claims has no volume yet. If that lasts, the cluster probably has
        no default StorageClass, or not the one that the claim names. The run
        starts by itself once there is one. To use another class, set
        workspace.storageClassName and submit a new run. To list the classes,
        run `kubectl get storageclass`.
      observedGeneration: 1
      reason: PodStuck
      status: "True"
      type: Reconciling
  latestAttempt: 1
  message: Attempt 1 cannot start. The pod is unschedulable, because one of its
    volume claims has no volume yet. If that lasts, the cluster probably has no
    default StorageClass, or not the one that the claim names. The run starts by
    itself once there is one. To use another class, set
    workspace.storageClassName and submit a new run. To list the classes, run
    `kubectl get storageclass`.
  observedGeneration: 1
  observedSpecHash: 304cc7f478e8fe85
  phase: Pending
  reason: PodStuck
  recentAttempts:
    - generation: 1
      jobName: stuck-j3efk-1
      jobUID: 115f582e-cbdb-48e9-974c-67c6f36e3e19
      number: 1
      startTime: 2026-12-31T13:38:39.466Z
      trigger: Initial
      turn: 1
  spent:
    attempts: 1
    failures: 0
    interruptions: 0
    streak: 0
  turn: 1
---
kind: AgentRun
metadata:
  creationTimestamp: 2026-12-31T13:38:45Z
  generation: 1
  name: suspended
  namespace: e2e-d964c
  resourceVersion: "14905"
  uid: 45730666-9309-40a8-aa88-885b43e3ae16
apiVersion: agentrun.dev/v1alpha1
spec:
  cancel: false
  dependsOnPolicy: Succeeded
  priority: 0
  retry:
    initialBackoff: 30s
    jitterPercent: 20
    maxAdvertisedWait: 24h
    maxAttempts: 1000
    maxBackoff: 15m
    maxBlocked: 192h
    maxFailures: 0
    maxInterruptions: 5
    recheck:
      advertised: 15m
      quota: 1h
  suspend: true
  template:
    spec:
      automountServiceAccountToken: false
      containers:
        - command:
            - sh
            - -c
            - printf '%s\n' 'All done.'; exit 0
          image: busybox:stable
          name: agent
      terminationGracePeriodSeconds: 1
  ttlSecondsAfterFinished: 86400
status:
  conditions:
    - lastTransitionTime: 2026-12-31T13:38:46.089Z
      message: No attempt starts while spec.suspend is true. To resume the run, run
        `kubectl patch -n e2e-d964c arun/suspended --type=merge -p
        '{"spec":{"suspend":false}}'`.
      observedGeneration: 1
      reason: Suspended
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T13:38:46.089Z
      message: No attempt starts while spec.suspend is true. To resume the run, run
        `kubectl patch -n e2e-d964c arun/suspended --type=merge -p
        '{"spec":{"suspend":false}}'`.
      observedGeneration: 1
      reason: Suspended
      status: "True"
      type: Reconciling
  message: No attempt starts while spec.suspend is true. To resume the run, run
    `kubectl patch -n e2e-d964c arun/suspended --type=merge -p
    '{"spec":{"suspend":false}}'`.
  observedGeneration: 1
  observedSpecHash: 0e463a322d719aa8
  phase: Suspended
  spent:
    attempts: 0
    failures: 0
    interruptions: 0
    streak: 0
  turn: 1
---
kind: AgentRun
metadata:
  creationTimestamp: 2026-12-31T13:38:37Z
  generation: 1
  name: waiting
  namespace: e2e-d964c
  resourceVersion: "15323"
  uid: 972ae3e3-31c8-4b41-9b0a-d3354ed0c2c5
apiVersion: agentrun.dev/v1alpha1
spec:
  cancel: false
  dependsOn:
    - recovered
    - fell-back
    - parked
  dependsOnPolicy: Finished
  gateName: ""
  mountDependencies: true
  priority: 0
  retry:
    initialBackoff: 30s
    jitterPercent: 20
    maxAdvertisedWait: 24h
    maxAttempts: 1000
    maxBackoff: 15m
    maxBlocked: 192h
    maxFailures: 0
    maxInterruptions: 5
    recheck:
      advertised: 15m
      quota: 1h
  suspend: false
  template:
    spec:
      automountServiceAccountToken: false
      containers:
        - command:
            - sh
            - -c
            - printf '%s\n' 'All done.'; exit 0
          image: busybox:stable
          name: agent
      terminationGracePeriodSeconds: 1
status:
  conditions:
    - lastTransitionTime: 2026-12-31T13:38:37.967Z
      message: "Waiting for the runs that it depends on: parked."
      observedGeneration: 1
      reason: WaitingForRuns
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T13:38:37.967Z
      message: "Waiting for the runs that it depends on: parked."
      observedGeneration: 1
      reason: WaitingForRuns
      status: "True"
      type: Reconciling
  depBlockedEpisode:
    attemptCount: 0
    startTime: 2026-12-31T13:38:37.967Z
    type: Runs
    waitingOn:
      - parked
  dependencies:
    met:
      - recovered
      - fell-back
    missing: {}
  message: "Waiting for the runs that it depends on: parked."
  observedGeneration: 1
  observedSpecHash: b175ca360a42ffa2
  phase: Blocked
  reason: WaitingForRuns
  spent:
    attempts: 0
    failures: 0
    interruptions: 0
    streak: 0
  turn: 1
---
kind: AgentRun
metadata:
  creationTimestamp: 2026-12-31T13:38:38Z
  generation: 1
  name: waiting-for-nothing
  namespace: e2e-d964c
  resourceVersion: "14815"
  uid: 8c063ea5-0373-4265-9160-eab1649e817a
apiVersion: agentrun.dev/v1alpha1
spec:
  cancel: false
  dependsOn:
    - absent
  dependsOnPolicy: Succeeded
  priority: 0
  retry:
    initialBackoff: 30s
    jitterPercent: 20
    maxAdvertisedWait: 24h
    maxAttempts: 1000
    maxBackoff: 15m
    maxBlocked: 192h
    maxFailures: 0
    maxInterruptions: 5
    recheck:
      advertised: 15m
      quota: 1h
  suspend: false
  template:
    spec:
      automountServiceAccountToken: false
      containers:
        - command:
            - sh
            - -c
            - printf '%s\n' 'All done.'; exit 0
          image: busybox:stable
          name: agent
      terminationGracePeriodSeconds: 1
status:
  conditions:
    - lastTransitionTime: 2026-12-31T13:38:38.828Z
      message: "Waiting for the runs that it depends on: absent. Not found: absent."
      observedGeneration: 1
      reason: WaitingForRuns
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T13:38:38.828Z
      message: "Waiting for the runs that it depends on: absent. Not found: absent."
      observedGeneration: 1
      reason: WaitingForRuns
      status: "True"
      type: Reconciling
  depBlockedEpisode:
    attemptCount: 0
    startTime: 2026-12-31T13:38:38.828Z
    type: Runs
    waitingOn:
      - absent
  dependencies:
    met: []
    missing:
      absent: 2026-12-31T13:38:38.828Z
  message: "Waiting for the runs that it depends on: absent. Not found: absent."
  observedGeneration: 1
  observedSpecHash: b013ebb91d1e2d03
  phase: Blocked
  reason: WaitingForRuns
  spent:
    attempts: 0
    failures: 0
    interruptions: 0
    streak: 0
  turn: 1
