kind: AgentRun
metadata:
  annotations:
    agentrun.dev/uid: 48bc671b-cbf0-4a1f-892b-b5606391632a
  creationTimestamp: 2026-12-31T17:09:43Z
  generation: 1
  name: asking
  namespace: e2e-lhskn
  resourceVersion: "1242"
  uid: 48bc671b-cbf0-4a1f-892b-b5606391632a
apiVersion: agentrun.dev/v1alpha1
spec:
  cancel: false
  dependsOnPolicy: Succeeded
  priority: 0
  profileName: claude-code
  prompt: Fix the flaky test
  repository:
    url: http://192.0.2.1:39371/team/ledger.git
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
    time: 2026-12-31T17:09:43.275Z
    trigger: Initial
  conditions:
    - lastTransitionTime: 2026-12-31T17:09:43.172Z
      message: The agent cannot go on without an answer. Read its question with
        `agentrun result -n e2e-lhskn asking`. To answer it, run `agentrun
        continue -n e2e-lhskn asking "YOUR MESSAGE"`. The workspace
        asking-sze7j-workspace is kept until 2027-01-07T17:09:54.894Z, as
        workspace.keepFor asks.
      observedGeneration: 1
      reason: NeedsInput
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:09:54.894Z
      message: The agent cannot go on without an answer. Read its question with
        `agentrun result -n e2e-lhskn asking`. To answer it, run `agentrun
        continue -n e2e-lhskn asking "YOUR MESSAGE"`. The workspace
        asking-sze7j-workspace is kept until 2027-01-07T17:09:54.894Z, as
        workspace.keepFor asks.
      observedGeneration: 1
      reason: NeedsInput
      status: "True"
      type: Stalled
  finishTime: 2026-12-31T17:09:54.894Z
  gateName: anthropic
  latestAttempt: 1
  message: The agent cannot go on without an answer. Read its question with
    `agentrun result -n e2e-lhskn asking`. To answer it, run `agentrun continue
    -n e2e-lhskn asking "YOUR MESSAGE"`. The workspace asking-sze7j-workspace is
    kept until 2027-01-07T17:09:54.894Z, as workspace.keepFor asks.
  observedGeneration: 1
  observedProfiles:
    claude-code: 61e5b219-1351-4213-b7c0-42e8ed2d1202/1
  observedSpecHash: c0a51bc6519d6ebd
  phase: Failed
  profileSettings:
    keepResult: true
    workspace:
      deleteOnSuccess: false
      keepFor: 168h
      mountPath: /workspace
      size: 1Gi
      storageClassName: e2e-lhskn
  reason: NeedsInput
  recentAttempts:
    - agentStartTime: 2026-12-31T17:09:49.000Z
      cause: NeedsInput
      counted: true
      endTime: 2026-12-31T17:09:50.685Z
      exitCode: 52
      gateName: anthropic
      generation: 1
      jobName: asking-sze7j-1
      jobUID: 1d6e3f39-a397-47cc-bbdd-b53de694df12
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
      servedTime: 2026-12-31T17:09:50.341Z
      startTime: 2026-12-31T17:09:43.456Z
      streamStartTime: 2026-12-31T17:09:50.198Z
      trigger: Initial
      turn: 1
      usage:
        cachedInputTokens: 2000
        costUSD: "0.01"
        inputTokens: 2107
        outputTokens: 31
  resultName: asking-sze7j-result
  runner:
    image: localhost/agentrun-runner:dev
  runnerUsage:
    ledger: a9f52933b9ae472f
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
    agentrun.dev/uid: 95361334-bee2-4121-8ea6-96ad501fa83b
  creationTimestamp: 2026-12-31T17:09:57Z
  generation: 1
  name: at-work
  namespace: e2e-lhskn
  resourceVersion: "1360"
  uid: 95361334-bee2-4121-8ea6-96ad501fa83b
apiVersion: agentrun.dev/v1alpha1
spec:
  cancel: false
  dependsOnPolicy: Succeeded
  priority: 0
  profileName: claude-code
  prompt: Fix the flaky test
  repository:
    url: http://192.0.2.1:39371/team/ledger.git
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
    time: 2026-12-31T17:09:57.707Z
    trigger: Initial
  conditions:
    - lastTransitionTime: 2026-12-31T17:09:57.599Z
      message: Attempt 1 is running.
      observedGeneration: 1
      reason: Running
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:09:57.599Z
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
    claude-code: 61e5b219-1351-4213-b7c0-42e8ed2d1202/1
  observedSpecHash: c0a51bc6519d6ebd
  phase: Running
  profileSettings:
    keepResult: true
    workspace:
      deleteOnSuccess: false
      keepFor: 168h
      mountPath: /workspace
      size: 1Gi
      storageClassName: e2e-lhskn
  recentAttempts:
    - agentStartTime: 2026-12-31T17:10:04.000Z
      gateName: anthropic
      generation: 1
      jobName: at-work-jeqyo-1
      jobUID: e9a8a060-7148-436e-a4ee-7b6e9c437000
      number: 1
      profileName: claude-code
      proofTime: 2026-12-31T17:10:08.001Z
      runner:
        agent: claude-code
        delivers: true
      servedTime: 2026-12-31T17:10:05.212Z
      startTime: 2026-12-31T17:09:57.915Z
      streamStartTime: 2026-12-31T17:10:05.100Z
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
    agentrun.dev/uid: 91c3ffc3-b35a-48c7-9000-aedf30d1536c
  creationTimestamp: 2026-12-31T17:08:48Z
  generation: 1
  name: backing-off
  namespace: e2e-lhskn
  resourceVersion: "584"
  uid: 91c3ffc3-b35a-48c7-9000-aedf30d1536c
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
    - lastTransitionTime: 2026-12-31T17:08:49.050Z
      message: The agent exited with code 1. The run tries again by itself at
        2026-12-31T18:10:09.832Z.
      observedGeneration: 1
      reason: BackingOff
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:08:49.050Z
      message: The agent exited with code 1. The run tries again by itself at
        2026-12-31T18:10:09.832Z.
      observedGeneration: 1
      reason: BackingOff
      status: "True"
      type: Reconciling
  latestAttempt: 1
  message: The agent exited with code 1. The run tries again by itself at
    2026-12-31T18:10:09.832Z.
  observedGeneration: 1
  observedSpecHash: 8430474acbd0cc78
  phase: Pending
  reason: BackingOff
  recentAttempts:
    - agentStartTime: 2026-12-31T17:08:52.000Z
      diagnosis:
        family: None
        source: Log
      endTime: 2026-12-31T17:08:52.346Z
      exitCode: 1
      generation: 1
      jobName: backing-off-eshza-1
      jobUID: 117b2098-db20-4506-89b7-ba375c938edd
      number: 1
      outcome: Failed
      startTime: 2026-12-31T17:08:49.050Z
      trigger: Initial
      turn: 1
      wait:
        basis: Backoff
        endTime: 2026-12-31T18:10:09.832Z
  retryNotBefore: 2026-12-31T18:10:09.832Z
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
    agentrun.dev/retry-requested-at: 2026-12-31T17:10:01.491Z
    agentrun.dev/uid: 810ad039-149e-4bbe-96cf-8838717234b1
  creationTimestamp: 2026-12-31T17:08:59Z
  generation: 1
  name: billing
  namespace: e2e-lhskn
  resourceVersion: "1348"
  uid: 810ad039-149e-4bbe-96cf-8838717234b1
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
    - lastTransitionTime: 2026-12-31T17:09:00.306Z
      message: Your account with the provider is out of credit. Waiting will not help.
        Top up the account, then run `agentrun retry -n e2e-lhskn billing`.
      observedGeneration: 1
      reason: ProviderBilling
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:10:04.660Z
      message: Your account with the provider is out of credit. Waiting will not help.
        Top up the account, then run `agentrun retry -n e2e-lhskn billing`.
      observedGeneration: 1
      reason: ProviderBilling
      status: "True"
      type: Stalled
  finishTime: 2026-12-31T17:10:04.660Z
  lastHandledRetryRequest: 2026-12-31T17:10:01.491Z
  latestAttempt: 2
  message: Your account with the provider is out of credit. Waiting will not help.
    Top up the account, then run `agentrun retry -n e2e-lhskn billing`.
  observedGeneration: 1
  observedSpecHash: 19c8c1d4ad6547de
  phase: Failed
  reason: ProviderBilling
  recentAttempts:
    - agentStartTime: 2026-12-31T17:09:03.000Z
      diagnosis:
        family: Billing
        origin: Provider
        rule: hint
        source: TerminationMessage
      endTime: 2026-12-31T17:09:03.000Z
      exitCode: 1
      generation: 1
      jobName: billing-4o1fq-1
      jobUID: 635549be-fdb2-4b84-90a6-0703f40057b7
      number: 1
      outcome: Failed
      startTime: 2026-12-31T17:09:00.306Z
      trigger: Initial
      turn: 1
    - agentStartTime: 2026-12-31T17:10:02.000Z
      diagnosis:
        family: Billing
        origin: Provider
        rule: hint
        source: TerminationMessage
      endTime: 2026-12-31T17:10:02.000Z
      exitCode: 1
      generation: 1
      jobName: billing-4o1fq-2
      jobUID: 8484035b-35c0-440b-abdb-82b26e9dae74
      number: 2
      outcome: Failed
      startTime: 2026-12-31T17:10:01.597Z
      trigger: Manual
      turn: 1
  revivalTime: 2026-12-31T17:10:01.597Z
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
    agentrun.dev/uid: e8cfcab2-4cce-44cf-b6ff-f3aba24fea17
  creationTimestamp: 2026-12-31T17:08:46Z
  generation: 1
  name: blocked-1
  namespace: e2e-lhskn
  resourceVersion: "659"
  uid: e8cfcab2-4cce-44cf-b6ff-f3aba24fea17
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
              $$API_KEY" http://192.0.2.1:38987) && eval "$$behaviour"'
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
    time: 2026-12-31T17:08:48.223Z
    trigger: Initial
  conditions:
    - lastTransitionTime: 2026-12-31T17:08:46.205Z
      message: The provider is overloaded or down (HTTP 429). It said to try again at
        2026-12-31T19:48:30.000Z. The run waits, and the gate "blocked" starts
        it again by itself.
      observedGeneration: 1
      reason: ProviderThrottled
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:08:46.205Z
      message: The provider is overloaded or down (HTTP 429). It said to try again at
        2026-12-31T19:48:30.000Z. The run waits, and the gate "blocked" starts
        it again by itself.
      observedGeneration: 1
      reason: ProviderThrottled
      status: "True"
      type: Reconciling
  depBlockedEpisode:
    attemptCount: 1
    family: Capacity
    giveUpTime: 2027-01-08T17:08:59.337Z
    startTime: 2026-12-31T17:08:59.337Z
    type: Provider
  gateName: blocked
  latestAttempt: 1
  message: The provider is overloaded or down (HTTP 429). It said to try again at
    2026-12-31T19:48:30.000Z. The run waits, and the gate "blocked" starts it
    again by itself.
  observedGeneration: 1
  observedSpecHash: cea63011d0207ab8
  phase: Blocked
  reason: ProviderThrottled
  recentAttempts:
    - agentStartTime: 2026-12-31T17:08:59.000Z
      diagnosis:
        advertisedResetTime: 2026-12-31T19:48:30.000Z
        family: Capacity
        httpStatus: 429
        origin: Provider
        rule: capacity-reset
        source: Log
      endTime: 2026-12-31T17:08:59.337Z
      exitCode: 1
      gateName: blocked
      generation: 1
      jobName: blocked-1-vggub-1
      jobUID: 690ede19-a5c2-4ffc-beda-12d6f411efd0
      number: 1
      outcome: Throttled
      silentSeconds: 0
      startTime: 2026-12-31T17:08:50.994Z
      trigger: Initial
      turn: 1
      wait:
        basis: AdvertisedReset
        endTime: 2026-12-31T19:48:48.968Z
  retryNotBefore: 2026-12-31T19:48:48.968Z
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
    agentrun.dev/uid: 490315a7-13bb-40f1-bd10-0a9008da2148
  creationTimestamp: 2026-12-31T17:08:46Z
  generation: 1
  name: blocked-2
  namespace: e2e-lhskn
  resourceVersion: "1164"
  uid: 490315a7-13bb-40f1-bd10-0a9008da2148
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
              $$API_KEY" http://192.0.2.1:38987) && eval "$$behaviour"'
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
    time: 2026-12-31T17:09:40.037Z
    trigger: Canary
  conditions:
    - lastTransitionTime: 2026-12-31T17:08:46.480Z
      message: The provider is overloaded or down (HTTP 429). It said to try again at
        2026-12-31T19:49:12.000Z. The run waits, and the gate "blocked" starts
        it again by itself.
      observedGeneration: 1
      reason: ProviderThrottled
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:08:46.480Z
      message: The provider is overloaded or down (HTTP 429). It said to try again at
        2026-12-31T19:49:12.000Z. The run waits, and the gate "blocked" starts
        it again by itself.
      observedGeneration: 1
      reason: ProviderThrottled
      status: "True"
      type: Reconciling
  depBlockedEpisode:
    attemptCount: 1
    family: Capacity
    giveUpTime: 2027-01-08T17:09:07.376Z
    startTime: 2026-12-31T17:09:07.376Z
    type: Provider
  gateName: blocked
  latestAttempt: 1
  message: The provider is overloaded or down (HTTP 429). It said to try again at
    2026-12-31T19:49:12.000Z. The run waits, and the gate "blocked" starts it
    again by itself.
  observedGeneration: 1
  observedSpecHash: cea63011d0207ab8
  phase: Blocked
  reason: ProviderThrottled
  recentAttempts:
    - agentStartTime: 2026-12-31T17:09:41.000Z
      diagnosis:
        advertisedResetTime: 2026-12-31T19:49:12.000Z
        family: Capacity
        httpStatus: 429
        origin: Provider
        rule: capacity-reset
        source: Log
      endTime: 2026-12-31T17:09:41.251Z
      exitCode: 1
      gateName: blocked
      generation: 1
      jobName: blocked-2-29p5i-1
      jobUID: 84cbb1f4-201e-4794-b2f4-4ed4c434cf39
      number: 1
      outcome: Throttled
      silentSeconds: 0
      startTime: 2026-12-31T17:09:40.272Z
      trigger: Canary
      turn: 1
      wait:
        basis: AdvertisedReset
        endTime: 2026-12-31T19:52:06.180Z
  retryNotBefore: 2026-12-31T19:52:06.180Z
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
    agentrun.dev/uid: 67b8e422-be79-4ea9-86c8-1898850954cc
  creationTimestamp: 2026-12-31T17:08:46Z
  generation: 1
  name: blocked-3
  namespace: e2e-lhskn
  resourceVersion: "872"
  uid: 67b8e422-be79-4ea9-86c8-1898850954cc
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
              $$API_KEY" http://192.0.2.1:38987) && eval "$$behaviour"'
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
    time: 2026-12-31T17:09:08.581Z
    trigger: Canary
  conditions:
    - lastTransitionTime: 2026-12-31T17:08:47.152Z
      message: The provider is overloaded or down (HTTP 429). It said to try again at
        2026-12-31T19:48:44.000Z. The run waits, and the gate "blocked" starts
        it again by itself.
      observedGeneration: 1
      reason: ProviderThrottled
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:08:47.152Z
      message: The provider is overloaded or down (HTTP 429). It said to try again at
        2026-12-31T19:48:44.000Z. The run waits, and the gate "blocked" starts
        it again by itself.
      observedGeneration: 1
      reason: ProviderThrottled
      status: "True"
      type: Reconciling
  depBlockedEpisode:
    attemptCount: 1
    family: Capacity
    giveUpTime: 2027-01-08T17:09:07.376Z
    startTime: 2026-12-31T17:09:07.376Z
    type: Provider
  gateName: blocked
  latestAttempt: 1
  message: The provider is overloaded or down (HTTP 429). It said to try again at
    2026-12-31T19:48:44.000Z. The run waits, and the gate "blocked" starts it
    again by itself.
  observedGeneration: 1
  observedSpecHash: cea63011d0207ab8
  phase: Blocked
  reason: ProviderThrottled
  recentAttempts:
    - agentStartTime: 2026-12-31T17:09:13.000Z
      diagnosis:
        advertisedResetTime: 2026-12-31T19:48:44.000Z
        family: Capacity
        httpStatus: 429
        origin: Provider
        rule: capacity-reset
        source: Log
      endTime: 2026-12-31T17:09:13.339Z
      exitCode: 1
      gateName: blocked
      generation: 1
      jobName: blocked-3-9bpb5-1
      jobUID: b6e1c71d-b643-4d3f-b1b2-01d3bcd5c5b7
      number: 1
      outcome: Throttled
      silentSeconds: 0
      startTime: 2026-12-31T17:09:11.018Z
      trigger: Canary
      turn: 1
      wait:
        basis: AdvertisedReset
        endTime: 2026-12-31T19:53:05.036Z
  retryNotBefore: 2026-12-31T19:53:05.036Z
  spent:
    attempts: 0
    failures: 0
    interruptions: 0
    streak: 0
  turn: 1
---
kind: AgentRun
metadata:
  creationTimestamp: 2026-12-31T17:09:00Z
  generation: 1
  name: cancelled
  namespace: e2e-lhskn
  resourceVersion: "556"
  uid: 9a74cc73-3bce-470c-ae38-dc9d697a0c25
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
    - lastTransitionTime: 2026-12-31T17:09:00.629Z
      message: The run was cancelled. To start it again, undo that with `kubectl patch
        -n e2e-lhskn arun/cancelled --type=merge -p
        '{"spec":{"cancel":false}}'`, then run `agentrun retry -n e2e-lhskn
        cancelled`.
      observedGeneration: 1
      reason: Cancelled
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:09:00.629Z
      message: The run was cancelled. To start it again, undo that with `kubectl patch
        -n e2e-lhskn arun/cancelled --type=merge -p
        '{"spec":{"cancel":false}}'`, then run `agentrun retry -n e2e-lhskn
        cancelled`.
      observedGeneration: 1
      reason: Cancelled
      status: "True"
      type: Stalled
  finishTime: 2026-12-31T17:09:00.629Z
  message: The run was cancelled. To start it again, undo that with `kubectl patch
    -n e2e-lhskn arun/cancelled --type=merge -p '{"spec":{"cancel":false}}'`,
    then run `agentrun retry -n e2e-lhskn cancelled`.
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
    agentrun.dev/uid: 9d7387e2-dc1d-4514-a53c-6f65b0f85ddb
  creationTimestamp: 2026-12-31T17:08:48Z
  generation: 1
  name: clamped
  namespace: e2e-lhskn
  resourceVersion: "572"
  uid: 9d7387e2-dc1d-4514-a53c-6f65b0f85ddb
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
    - lastTransitionTime: 2026-12-31T17:08:48.733Z
      message: The provider is overloaded or down (HTTP 429). It said to try again at
        2027-01-05T22:07:44.000Z. That is further off than
        spec.retry.maxAdvertisedWait (24h), and providers are often back sooner,
        so the run does not wait that long. The run tries again by itself at
        2026-12-31T17:26:25.079Z.
      observedGeneration: 1
      reason: ProviderThrottled
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:08:48.733Z
      message: The provider is overloaded or down (HTTP 429). It said to try again at
        2027-01-05T22:07:44.000Z. That is further off than
        spec.retry.maxAdvertisedWait (24h), and providers are often back sooner,
        so the run does not wait that long. The run tries again by itself at
        2026-12-31T17:26:25.079Z.
      observedGeneration: 1
      reason: ProviderThrottled
      status: "True"
      type: Reconciling
  depBlockedEpisode:
    attemptCount: 1
    family: Capacity
    giveUpTime: 2027-01-08T17:08:51.734Z
    startTime: 2026-12-31T17:08:51.734Z
    type: Provider
  latestAttempt: 1
  message: The provider is overloaded or down (HTTP 429). It said to try again at
    2027-01-05T22:07:44.000Z. That is further off than
    spec.retry.maxAdvertisedWait (24h), and providers are often back sooner, so
    the run does not wait that long. The run tries again by itself at
    2026-12-31T17:26:25.079Z.
  observedGeneration: 1
  observedSpecHash: 242c16ab546b8f2d
  phase: Blocked
  reason: ProviderThrottled
  recentAttempts:
    - agentStartTime: 2026-12-31T17:08:51.000Z
      diagnosis:
        advertisedResetTime: 2027-01-05T22:07:44.000Z
        family: Capacity
        httpStatus: 429
        origin: Provider
        rule: capacity-reset
        source: Log
      endTime: 2026-12-31T17:08:51.734Z
      exitCode: 1
      generation: 1
      jobName: clamped-3n7qw-1
      jobUID: 5bbaa491-a37c-4590-bbf8-1ca330e9c7c4
      number: 1
      outcome: Throttled
      silentSeconds: 0
      startTime: 2026-12-31T17:08:48.733Z
      trigger: Initial
      turn: 1
      wait:
        basis: Clamped
        endTime: 2026-12-31T17:26:25.079Z
  retryNotBefore: 2026-12-31T17:26:25.079Z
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
    agentrun.dev/turn-2: 4daa72ad-00b3-4e85-8b62-3fea196b3d5d
    agentrun.dev/uid: efa763d4-25c7-4442-bad4-2e1c070bdb93
  creationTimestamp: 2026-12-31T17:08:54Z
  generation: 2
  name: delivered
  namespace: e2e-lhskn
  resourceVersion: "1105"
  uid: efa763d4-25c7-4442-bad4-2e1c070bdb93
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
    url: http://192.0.2.1:39371/team/ledger.git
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
    time: 2026-12-31T17:09:24.868Z
    trigger: Initial
  conditions:
    - lastTransitionTime: 2026-12-31T17:09:39.054Z
      message: Turn 2 succeeded, in attempt 2. The changes are on the branch
        agentrun/delivered-efa763d4. The pull request is at
        http://192.0.2.1:39371/team/ledger/pull/1. The workspace
        delivered-y9rn4-workspace is kept until 2027-01-07T17:09:39.054Z, as
        workspace.keepFor asks.
      observedGeneration: 2
      reason: Succeeded
      status: "True"
      type: Ready
  delivery:
    branch: agentrun/delivered-efa763d4
    commit: 9ccdf5332016f7e2fd9a3171367a8f142d2f0d11
    generation: 2
    pullRequestURL: http://192.0.2.1:39371/team/ledger/pull/1
    secretName: git-push
    startTime: 2026-12-31T17:09:36.008Z
    state: Delivered
    tries: 2
    turn: 2
  finishTime: 2026-12-31T17:09:39.054Z
  followUpTime: 2026-12-31T17:09:24.736Z
  gateName: anthropic
  latestAttempt: 2
  message: Turn 2 succeeded, in attempt 2. The changes are on the branch
    agentrun/delivered-efa763d4. The pull request is at
    http://192.0.2.1:39371/team/ledger/pull/1. The workspace
    delivered-y9rn4-workspace is kept until 2027-01-07T17:09:39.054Z, as
    workspace.keepFor asks.
  observedFollowUps: 1
  observedGeneration: 2
  observedProfiles:
    claude-code: 61e5b219-1351-4213-b7c0-42e8ed2d1202/1
  observedSpecHash: c0a51bc6519d6ebd
  phase: Succeeded
  profileSettings:
    keepResult: true
    workspace:
      deleteOnSuccess: false
      keepFor: 168h
      mountPath: /workspace
      size: 1Gi
      storageClassName: e2e-lhskn
  recentAttempts:
    - agentStartTime: 2026-12-31T17:09:11.000Z
      counted: true
      diagnosis:
        family: None
      endTime: 2026-12-31T17:09:14.387Z
      exitCode: 0
      gateName: anthropic
      generation: 1
      jobName: delivered-y9rn4-1
      jobUID: 0318b610-14f2-41a1-8ddf-6683f9bf0db3
      lastWord: Completed
      number: 1
      outcome: Succeeded
      profileName: claude-code
      proofTime: 2026-12-31T17:09:16.386Z
      runner:
        agent: claude-code
        checks:
          failed: 1
          passed: true
        delivers: true
        work: Declared
      servedTime: 2026-12-31T17:09:13.106Z
      startTime: 2026-12-31T17:09:00.867Z
      streamStartTime: 2026-12-31T17:09:12.780Z
      trigger: Initial
      turn: 1
      usage:
        cachedInputTokens: 8000
        costUSD: "0.04"
        inputTokens: 8428
        outputTokens: 124
    - agentStartTime: 2026-12-31T17:09:30.000Z
      counted: true
      diagnosis:
        family: None
      endTime: 2026-12-31T17:09:32.231Z
      exitCode: 0
      gateName: anthropic
      generation: 2
      jobName: delivered-y9rn4-2
      jobUID: 65a5e154-5d9e-4008-bc45-72c5cf88bae3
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
      servedTime: 2026-12-31T17:09:31.672Z
      startTime: 2026-12-31T17:09:25.116Z
      streamStartTime: 2026-12-31T17:09:31.545Z
      trigger: Initial
      turn: 2
      usage:
        cachedInputTokens: 4000
        costUSD: "0.02"
        inputTokens: 4214
        outputTokens: 62
  resultName: delivered-y9rn4-result
  runner:
    image: localhost/agentrun-runner:dev
  runnerUsage:
    ledger: 3ccc750c071101cd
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
  creationTimestamp: 2026-12-31T17:09:00Z
  generation: 1
  name: dependant
  namespace: e2e-lhskn
  resourceVersion: "587"
  uid: beb717eb-a128-4fdd-856c-45e69ad0f2c8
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
    - lastTransitionTime: 2026-12-31T17:09:01.185Z
      message: The run depends on cancelled, which failed. Retry that first. Without
        waiting for it to finish, you can then run `agentrun retry -n e2e-lhskn
        dependant`.
      observedGeneration: 1
      reason: DependencyFailed
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:09:02.156Z
      message: The run depends on cancelled, which failed. Retry that first. Without
        waiting for it to finish, you can then run `agentrun retry -n e2e-lhskn
        dependant`.
      observedGeneration: 1
      reason: DependencyFailed
      status: "True"
      type: Stalled
  depBlockedEpisode:
    attemptCount: 0
    endTime: 2026-12-31T17:09:02.156Z
    outcome: GaveUp
    startTime: 2026-12-31T17:09:01.185Z
    type: Runs
    waitingOn:
      - cancelled
  dependencies:
    met: []
    missing: {}
  finishTime: 2026-12-31T17:09:02.156Z
  message: The run depends on cancelled, which failed. Retry that first. Without
    waiting for it to finish, you can then run `agentrun retry -n e2e-lhskn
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
  creationTimestamp: 2026-12-31T17:09:01Z
  generation: 1
  name: expired
  namespace: e2e-lhskn
  resourceVersion: "597"
  uid: c88d78a2-f531-4c8e-b085-1082cce33c29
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
    - lastTransitionTime: 2026-12-31T17:09:01.828Z
      message: "The run has expired: spec.expireAfter gave it 1s in which to start its
        attempts. To give it that long again, run `agentrun retry -n e2e-lhskn
        expired`."
      observedGeneration: 1
      reason: Expired
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:09:02.290Z
      message: "The run has expired: spec.expireAfter gave it 1s in which to start its
        attempts. To give it that long again, run `agentrun retry -n e2e-lhskn
        expired`."
      observedGeneration: 1
      reason: Expired
      status: "True"
      type: Stalled
  finishTime: 2026-12-31T17:09:02.290Z
  message: "The run has expired: spec.expireAfter gave it 1s in which to start its
    attempts. To give it that long again, run `agentrun retry -n e2e-lhskn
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
    agentrun.dev/uid: 24dc5fc1-ec38-4b83-a600-9bb4671c164d
  creationTimestamp: 2026-12-31T17:08:46Z
  generation: 1
  name: fell-back
  namespace: e2e-lhskn
  resourceVersion: "852"
  uid: 24dc5fc1-ec38-4b83-a600-9bb4671c164d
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
    time: 2026-12-31T17:09:05.332Z
    trigger: Switched
  blockedSeconds: 11
  conditions:
    - lastTransitionTime: 2026-12-31T17:09:13.911Z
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
    endTime: 2026-12-31T17:09:08.506Z
    family: Quota
    giveUpTime: 2027-01-08T17:08:57.663Z
    outcome: Recovered
    startTime: 2026-12-31T17:08:57.663Z
    type: Provider
  finishTime: 2026-12-31T17:09:13.911Z
  gateName: paid
  latestAttempt: 2
  message: Attempt 2 succeeded.
  observedGeneration: 1
  observedProfiles:
    exhausted: f5eb49ee-4747-49d2-b111-c79e25d5a499/1
    paid: 986f8a4a-3831-4e98-af55-7fa4d5ba471b/1
  observedSpecHash: 3b81252a9e231dd2
  phase: Succeeded
  profileSettings:
    keepResult: true
    stopFinishedAfter: 1m
  recentAttempts:
    - agentStartTime: 2026-12-31T17:08:57.000Z
      diagnosis:
        family: Quota
        httpStatus: 429
        origin: Provider
        rule: long-window
        source: Log
      endTime: 2026-12-31T17:08:57.663Z
      exitCode: 1
      gateName: exhausted
      generation: 1
      jobName: fell-back-300by-1
      jobUID: 38a09b3c-9f67-4d07-8a00-ae72c963a1e3
      lastWord: Refused
      number: 1
      outcome: Throttled
      profileName: exhausted
      startTime: 2026-12-31T17:08:51.096Z
      streamStartTime: 2026-12-31T17:08:57.663Z
      trigger: Initial
      turn: 1
      wait:
        basis: Backoff
        endTime: 2026-12-31T17:09:33.335Z
    - agentStartTime: 2026-12-31T17:09:08.000Z
      counted: true
      diagnosis:
        family: None
        source: Log
      endTime: 2026-12-31T17:09:08.506Z
      exitCode: 0
      gateName: paid
      generation: 1
      jobName: fell-back-300by-2
      jobUID: 2c658a3c-efb4-496c-bf1a-1b039f056ccc
      lastWord: Completed
      number: 2
      outcome: Succeeded
      profileName: paid
      servedTime: 2026-12-31T17:09:08.506Z
      startTime: 2026-12-31T17:09:06.989Z
      streamStartTime: 2026-12-31T17:09:08.506Z
      trigger: Switched
      turn: 1
      usage:
        cachedInputTokens: 20
        costUSD: "0.25"
        inputTokens: 90
        outputTokens: 3
  resultName: fell-back-300by-result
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
  creationTimestamp: 2026-12-31T17:08:53Z
  generation: 1
  name: gateless
  namespace: e2e-lhskn
  resourceVersion: "423"
  uid: 3700a5e8-b49a-4528-a40d-2acc569b4faa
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
    - lastTransitionTime: 2026-12-31T17:08:54.428Z
      message: The ProviderGate "absent" does not exist in this namespace. The run
        goes on as soon as it is created. To list the gates, run `kubectl get
        pgate -n e2e-lhskn`.
      observedGeneration: 1
      reason: GateNotFound
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:08:54.428Z
      message: The ProviderGate "absent" does not exist in this namespace. The run
        goes on as soon as it is created. To list the gates, run `kubectl get
        pgate -n e2e-lhskn`.
      observedGeneration: 1
      reason: GateNotFound
      status: "True"
      type: Reconciling
  gateName: absent
  message: The ProviderGate "absent" does not exist in this namespace. The run
    goes on as soon as it is created. To list the gates, run `kubectl get pgate
    -n e2e-lhskn`.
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
  creationTimestamp: 2026-12-31T17:09:57Z
  generation: 1
  name: grouped
  namespace: e2e-lhskn
  resourceVersion: "1261"
  uid: 4e797d04-f725-4341-8439-eabc188dedf5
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
    - lastTransitionTime: 2026-12-31T17:09:58.025Z
      message: Waiting for its turn. The concurrency group "nightly" lets only 1 run
        work at a time.
      observedGeneration: 1
      reason: Queued
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:09:58.025Z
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
    agentrun.dev/uid: 36a74437-efdb-401e-a901-a0ff5bc78acc
  creationTimestamp: 2026-12-31T17:08:46Z
  generation: 1
  name: half-broken-1
  namespace: e2e-lhskn
  resourceVersion: "1061"
  uid: 36a74437-efdb-401e-a901-a0ff5bc78acc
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
    time: 2026-12-31T17:08:48.223Z
    trigger: Initial
  conditions:
    - lastTransitionTime: 2026-12-31T17:08:47.035Z
      message: Waiting for the gate "half-broken", whose provider is refusing
        requests. The run starts by itself once the provider is back. See
        `kubectl get pgate -n e2e-lhskn half-broken -o wide`.
      observedGeneration: 1
      reason: GateBlocked
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:08:47.035Z
      message: Waiting for the gate "half-broken", whose provider is refusing
        requests. The run starts by itself once the provider is back. See
        `kubectl get pgate -n e2e-lhskn half-broken -o wide`.
      observedGeneration: 1
      reason: GateBlocked
      status: "True"
      type: Reconciling
  depBlockedEpisode:
    attemptCount: 1
    family: Capacity
    giveUpTime: 2027-01-08T17:08:59.187Z
    startTime: 2026-12-31T17:08:59.187Z
    type: Provider
  gateName: half-broken
  latestAttempt: 1
  message: Waiting for the gate "half-broken", whose provider is refusing
    requests. The run starts by itself once the provider is back. See `kubectl
    get pgate -n e2e-lhskn half-broken -o wide`.
  observedGeneration: 1
  observedSpecHash: bd5ee03dcb53fea4
  phase: Blocked
  reason: GateBlocked
  recentAttempts:
    - agentStartTime: 2026-12-31T17:08:59.000Z
      diagnosis:
        family: Capacity
        httpStatus: 529
        origin: Provider
        rule: overloaded
        source: Log
      endTime: 2026-12-31T17:08:59.187Z
      exitCode: 1
      falseStart: true
      gateName: half-broken
      generation: 1
      jobName: half-broken-1-id3id-1
      jobUID: 72625559-1e5c-46a1-9f89-10ac18e0dd6d
      lastWord: Refused
      number: 1
      outcome: Throttled
      servedTime: 2026-12-31T17:08:59.187Z
      startTime: 2026-12-31T17:08:50.992Z
      streamStartTime: 2026-12-31T17:08:59.184Z
      trigger: Initial
      turn: 1
      usage:
        partial: true
      wait:
        basis: Backoff
        endTime: 2026-12-31T17:09:32.123Z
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
    agentrun.dev/uid: 823e39b6-9c13-48b4-a05f-86c0b3cf07a4
  creationTimestamp: 2026-12-31T17:08:47Z
  generation: 1
  name: half-broken-2
  namespace: e2e-lhskn
  resourceVersion: "1185"
  uid: 823e39b6-9c13-48b4-a05f-86c0b3cf07a4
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
    time: 2026-12-31T17:09:41.187Z
    trigger: Canary
  conditions:
    - lastTransitionTime: 2026-12-31T17:08:47.653Z
      message: The provider is overloaded or down (HTTP 529). The run waits, and the
        gate "half-broken" starts it again by itself.
      observedGeneration: 1
      reason: ProviderThrottled
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:08:47.653Z
      message: The provider is overloaded or down (HTTP 529). The run waits, and the
        gate "half-broken" starts it again by itself.
      observedGeneration: 1
      reason: ProviderThrottled
      status: "True"
      type: Reconciling
  depBlockedEpisode:
    attemptCount: 2
    family: Capacity
    giveUpTime: 2027-01-08T17:08:57.720Z
    startTime: 2026-12-31T17:08:57.720Z
    type: Provider
  gateName: half-broken
  latestAttempt: 2
  message: The provider is overloaded or down (HTTP 529). The run waits, and the
    gate "half-broken" starts it again by itself.
  observedGeneration: 1
  observedSpecHash: bd5ee03dcb53fea4
  phase: Blocked
  reason: ProviderThrottled
  recentAttempts:
    - agentStartTime: 2026-12-31T17:08:57.000Z
      diagnosis:
        family: Capacity
        httpStatus: 529
        origin: Provider
        rule: overloaded
        source: Log
      endTime: 2026-12-31T17:08:57.720Z
      exitCode: 1
      falseStart: true
      gateName: half-broken
      generation: 1
      jobName: half-broken-2-n1sg6-1
      jobUID: b7430b88-0f29-4668-bde2-9992d562cf2f
      lastWord: Refused
      number: 1
      outcome: Throttled
      servedTime: 2026-12-31T17:08:57.720Z
      startTime: 2026-12-31T17:08:50.874Z
      streamStartTime: 2026-12-31T17:08:57.720Z
      trigger: Initial
      turn: 1
      usage:
        partial: true
      wait:
        basis: Backoff
        endTime: 2026-12-31T17:09:31.823Z
    - agentStartTime: 2026-12-31T17:09:42.000Z
      diagnosis:
        family: Capacity
        httpStatus: 529
        origin: Provider
        rule: overloaded
        source: Log
      endTime: 2026-12-31T17:09:42.396Z
      exitCode: 1
      falseStart: true
      gateName: half-broken
      generation: 1
      jobName: half-broken-2-n1sg6-2
      jobUID: 4d5884c2-5e96-4c8a-bb3d-fa6231892252
      lastWord: Refused
      number: 2
      outcome: Throttled
      startTime: 2026-12-31T17:09:41.488Z
      streamStartTime: 2026-12-31T17:09:42.396Z
      trigger: Canary
      turn: 1
      usage:
        partial: true
      wait:
        basis: Backoff
        endTime: 2026-12-31T17:10:14.933Z
  retryNotBefore: 2026-12-31T17:10:14.933Z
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
    agentrun.dev/uid: 0a203b02-5121-407b-bcfc-6955bd2e5992
  creationTimestamp: 2026-12-31T17:08:47Z
  generation: 1
  name: half-broken-3
  namespace: e2e-lhskn
  resourceVersion: "1077"
  uid: 0a203b02-5121-407b-bcfc-6955bd2e5992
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
    time: 2026-12-31T17:08:51.294Z
    trigger: Initial
  conditions:
    - lastTransitionTime: 2026-12-31T17:08:48.134Z
      message: Waiting for the gate "half-broken", whose provider is refusing
        requests. The run starts by itself once the provider is back. See
        `kubectl get pgate -n e2e-lhskn half-broken -o wide`.
      observedGeneration: 1
      reason: GateBlocked
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:08:48.134Z
      message: Waiting for the gate "half-broken", whose provider is refusing
        requests. The run starts by itself once the provider is back. See
        `kubectl get pgate -n e2e-lhskn half-broken -o wide`.
      observedGeneration: 1
      reason: GateBlocked
      status: "True"
      type: Reconciling
  depBlockedEpisode:
    attemptCount: 1
    family: Capacity
    giveUpTime: 2027-01-08T17:09:01.639Z
    startTime: 2026-12-31T17:09:01.639Z
    type: Provider
  gateName: half-broken
  latestAttempt: 1
  message: Waiting for the gate "half-broken", whose provider is refusing
    requests. The run starts by itself once the provider is back. See `kubectl
    get pgate -n e2e-lhskn half-broken -o wide`.
  observedGeneration: 1
  observedSpecHash: bd5ee03dcb53fea4
  phase: Blocked
  reason: GateBlocked
  recentAttempts:
    - agentStartTime: 2026-12-31T17:09:01.000Z
      diagnosis:
        family: Capacity
        httpStatus: 529
        origin: Provider
        rule: overloaded
        source: Log
      endTime: 2026-12-31T17:09:01.639Z
      exitCode: 1
      falseStart: true
      gateName: half-broken
      generation: 1
      jobName: half-broken-3-nudbo-1
      jobUID: e6abdf12-8a28-41db-9d0c-9792e732797a
      lastWord: Refused
      number: 1
      outcome: Throttled
      servedTime: 2026-12-31T17:09:01.639Z
      startTime: 2026-12-31T17:08:56.162Z
      streamStartTime: 2026-12-31T17:09:01.633Z
      trigger: Initial
      turn: 1
      usage:
        partial: true
      wait:
        basis: Backoff
        endTime: 2026-12-31T17:09:36.208Z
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
    agentrun.dev/uid: 9b0aaf50-b0ab-463f-ad31-f3180b8b8fd6
  creationTimestamp: 2026-12-31T17:08:55Z
  generation: 1
  name: incomplete
  namespace: e2e-lhskn
  resourceVersion: "670"
  uid: 9b0aaf50-b0ab-463f-ad31-f3180b8b8fd6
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
    - lastTransitionTime: 2026-12-31T17:08:55.673Z
      message: The agent exited in the middle of its work, without reporting a final
        result. The run does not try again by itself. Read its log with `kubectl
        logs -n e2e-lhskn job/incomplete-eg05y-1` and fix the cause, then run
        `agentrun retry -n e2e-lhskn incomplete`.
      observedGeneration: 1
      reason: AgentIncomplete
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:09:05.506Z
      message: The agent exited in the middle of its work, without reporting a final
        result. The run does not try again by itself. Read its log with `kubectl
        logs -n e2e-lhskn job/incomplete-eg05y-1` and fix the cause, then run
        `agentrun retry -n e2e-lhskn incomplete`.
      observedGeneration: 1
      reason: AgentIncomplete
      status: "True"
      type: Stalled
  finishTime: 2026-12-31T17:09:05.506Z
  latestAttempt: 1
  message: The agent exited in the middle of its work, without reporting a final
    result. The run does not try again by itself. Read its log with `kubectl
    logs -n e2e-lhskn job/incomplete-eg05y-1` and fix the cause, then run
    `agentrun retry -n e2e-lhskn incomplete`.
  observedGeneration: 1
  observedSpecHash: 3514e7f136838cba
  phase: Failed
  reason: AgentIncomplete
  recentAttempts:
    - agentStartTime: 2026-12-31T17:09:00.000Z
      cause: Incomplete
      diagnosis:
        family: None
        source: Log
      endTime: 2026-12-31T17:09:00.554Z
      exitCode: 0
      generation: 1
      jobName: incomplete-eg05y-1
      jobUID: b4383617-1e90-41e2-85b4-64bfa4a778e1
      lastWord: Incomplete
      number: 1
      outcome: Failed
      servedTime: 2026-12-31T17:09:00.554Z
      startTime: 2026-12-31T17:08:55.673Z
      streamStartTime: 2026-12-31T17:09:00.554Z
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
    agentrun.dev/uid: 614be99c-dc76-403f-91d9-bb1664441702
  creationTimestamp: 2026-12-31T17:09:02Z
  generation: 1
  name: invalid
  namespace: e2e-lhskn
  resourceVersion: "641"
  uid: 614be99c-dc76-403f-91d9-bb1664441702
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
    - lastTransitionTime: 2026-12-31T17:09:02.274Z
      message: 'The run or its profile is invalid. The run starts by itself once you
        correct this: agentContainerName: the template has no container
        "absent", only agent'
      observedGeneration: 1
      reason: InvalidSpec
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:09:03.634Z
      message: 'The run or its profile is invalid. The run starts by itself once you
        correct this: agentContainerName: the template has no container
        "absent", only agent'
      observedGeneration: 1
      reason: InvalidSpec
      status: "True"
      type: Stalled
  finishTime: 2026-12-31T17:09:03.634Z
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
      endTime: 2026-12-31T17:09:03.634Z
      generation: 1
      jobName: invalid-8y62u-1
      number: 1
      outcome: Stopped
      startTime: 2026-12-31T17:09:02.274Z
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
    agentrun.dev/uid: e4e0bea8-5dbb-484b-9c17-d414b0214724
  creationTimestamp: 2026-12-31T17:09:57Z
  generation: 1
  name: on-fallback
  namespace: e2e-lhskn
  resourceVersion: "1303"
  uid: e4e0bea8-5dbb-484b-9c17-d414b0214724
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
    time: 2026-12-31T17:09:58.013Z
    trigger: Initial
  conditions:
    - lastTransitionTime: 2026-12-31T17:09:57.844Z
      message: Attempt 1 is running.
      observedGeneration: 1
      reason: Running
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:09:57.844Z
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
    paid: 986f8a4a-3831-4e98-af55-7fa4d5ba471b/1
    spare: 4eaede51-e144-4116-a880-9824bfae9343/1
  observedSpecHash: 191e74c1e9d5e570
  phase: Running
  profileSettings:
    rules:
      - family: Capacity
        match: drained until (?P<resetTime>\S+)
        name: pool
    stopThrottledAfter: 10m
  recentAttempts:
    - agentStartTime: 2026-12-31T17:09:59.000Z
      gateName: spare
      generation: 1
      jobName: on-fallback-ty77v-1
      jobUID: 684450f3-e069-4b94-b64e-93cbbbb960d2
      number: 1
      profileName: spare
      startTime: 2026-12-31T17:09:58.223Z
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
  creationTimestamp: 2026-12-31T17:09:57Z
  generation: 1
  name: over-budget
  namespace: e2e-lhskn
  resourceVersion: "1259"
  uid: 1a01a63a-5901-4075-86c9-3085c896a350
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
    - lastTransitionTime: 2026-12-31T17:09:57.968Z
      message: Waiting for the gate "paid", which has spent its budget. The run starts
        when the budget is raised or its period ends. See `kubectl get pgate -n
        e2e-lhskn paid -o wide`.
      observedGeneration: 1
      reason: Queued
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:09:57.968Z
      message: Waiting for the gate "paid", which has spent its budget. The run starts
        when the budget is raised or its period ends. See `kubectl get pgate -n
        e2e-lhskn paid -o wide`.
      observedGeneration: 1
      reason: Queued
      status: "True"
      type: Reconciling
  gateName: paid
  message: Waiting for the gate "paid", which has spent its budget. The run starts
    when the budget is raised or its period ends. See `kubectl get pgate -n
    e2e-lhskn paid -o wide`.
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
    agentrun.dev/uid: 6c818a26-fa60-4d90-bd0d-01ac9aa237a5
  creationTimestamp: 2026-12-31T17:08:47Z
  generation: 1
  name: parked
  namespace: e2e-lhskn
  resourceVersion: "509"
  uid: 6c818a26-fa60-4d90-bd0d-01ac9aa237a5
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
    - lastTransitionTime: 2026-12-31T17:08:48.134Z
      message: Your quota with the provider is used up. It said to try again at
        2026-12-31T22:08:50.000Z. The run tries again by itself at
        2026-12-31T22:12:53.321Z.
      observedGeneration: 1
      reason: ProviderThrottled
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:08:48.134Z
      message: Your quota with the provider is used up. It said to try again at
        2026-12-31T22:08:50.000Z. The run tries again by itself at
        2026-12-31T22:12:53.321Z.
      observedGeneration: 1
      reason: ProviderThrottled
      status: "True"
      type: Reconciling
  depBlockedEpisode:
    attemptCount: 1
    family: Quota
    giveUpTime: 2027-01-08T17:08:50.000Z
    startTime: 2026-12-31T17:08:50.000Z
    type: Provider
  latestAttempt: 1
  message: Your quota with the provider is used up. It said to try again at
    2026-12-31T22:08:50.000Z. The run tries again by itself at
    2026-12-31T22:12:53.321Z.
  observedGeneration: 1
  observedSpecHash: 6da13292ee9f5e1d
  phase: Blocked
  reason: ProviderThrottled
  recentAttempts:
    - agentStartTime: 2026-12-31T17:08:50.000Z
      diagnosis:
        advertisedResetTime: 2026-12-31T22:08:50.000Z
        family: Quota
        origin: Provider
        rule: hint
        source: TerminationMessage
      endTime: 2026-12-31T17:08:50.000Z
      exitCode: 1
      generation: 1
      jobName: parked-71cm2-1
      jobUID: f4c8fda1-3d36-43f7-8b67-b3be9d734795
      number: 1
      outcome: Throttled
      silentSeconds: 0
      startTime: 2026-12-31T17:08:48.134Z
      trigger: Initial
      turn: 1
      wait:
        basis: AdvertisedReset
        endTime: 2026-12-31T22:12:53.321Z
  retryNotBefore: 2026-12-31T22:12:53.321Z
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
    agentrun.dev/uid: eed124aa-db43-411e-b8cd-9d1440b68a98
  creationTimestamp: 2026-12-31T17:08:46Z
  generation: 1
  name: probing-1
  namespace: e2e-lhskn
  resourceVersion: "651"
  uid: eed124aa-db43-411e-b8cd-9d1440b68a98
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
              $$API_KEY" http://192.0.2.1:38987) && eval "$$behaviour"'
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
    time: 2026-12-31T17:08:48.223Z
    trigger: Initial
  conditions:
    - lastTransitionTime: 2026-12-31T17:08:46.205Z
      message: The provider is overloaded or down (HTTP 429). It said to try again at
        2026-12-31T19:48:28.000Z. The run waits, and the gate "probing" starts
        it again by itself.
      observedGeneration: 1
      reason: ProviderThrottled
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:08:46.205Z
      message: The provider is overloaded or down (HTTP 429). It said to try again at
        2026-12-31T19:48:28.000Z. The run waits, and the gate "probing" starts
        it again by itself.
      observedGeneration: 1
      reason: ProviderThrottled
      status: "True"
      type: Reconciling
  depBlockedEpisode:
    attemptCount: 1
    family: Capacity
    giveUpTime: 2027-01-08T17:08:57.725Z
    startTime: 2026-12-31T17:08:57.725Z
    type: Provider
  gateName: probing
  latestAttempt: 1
  message: The provider is overloaded or down (HTTP 429). It said to try again at
    2026-12-31T19:48:28.000Z. The run waits, and the gate "probing" starts it
    again by itself.
  observedGeneration: 1
  observedSpecHash: 8de36a138e912126
  phase: Blocked
  reason: ProviderThrottled
  recentAttempts:
    - agentStartTime: 2026-12-31T17:08:57.000Z
      diagnosis:
        advertisedResetTime: 2026-12-31T19:48:28.000Z
        family: Capacity
        httpStatus: 429
        origin: Provider
        rule: capacity-reset
        source: Log
      endTime: 2026-12-31T17:08:57.725Z
      exitCode: 1
      gateName: probing
      generation: 1
      jobName: probing-1-kkfhd-1
      jobUID: 08aecf33-d550-45de-b884-73b667e5e950
      number: 1
      outcome: Throttled
      silentSeconds: 0
      startTime: 2026-12-31T17:08:51.192Z
      trigger: Initial
      turn: 1
      wait:
        basis: AdvertisedReset
        endTime: 2026-12-31T19:50:39.282Z
  retryNotBefore: 2026-12-31T19:50:39.282Z
  spent:
    attempts: 1
    failures: 0
    interruptions: 0
    streak: 1
  turn: 1
---
kind: AgentRun
metadata:
  creationTimestamp: 2026-12-31T17:08:46Z
  generation: 1
  name: probing-2
  namespace: e2e-lhskn
  resourceVersion: "672"
  uid: 811e4066-1ab8-4279-8614-792169cffda4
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
              $$API_KEY" http://192.0.2.1:38987) && eval "$$behaviour"'
          env:
            - name: API_KEY
              value: probing
          image: busybox:stable
          name: agent
      terminationGracePeriodSeconds: 1
status:
  conditions:
    - lastTransitionTime: 2026-12-31T17:08:46.569Z
      message: Waiting for the gate "probing", whose provider is refusing requests.
        The run starts by itself once the provider is back. See `kubectl get
        pgate -n e2e-lhskn probing -o wide`.
      observedGeneration: 1
      reason: GateBlocked
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:08:46.569Z
      message: Waiting for the gate "probing", whose provider is refusing requests.
        The run starts by itself once the provider is back. See `kubectl get
        pgate -n e2e-lhskn probing -o wide`.
      observedGeneration: 1
      reason: GateBlocked
      status: "True"
      type: Reconciling
  depBlockedEpisode:
    attemptCount: 0
    family: Capacity
    giveUpTime: 2027-01-08T17:09:05.814Z
    startTime: 2026-12-31T17:09:05.814Z
    type: Provider
  gateName: probing
  message: Waiting for the gate "probing", whose provider is refusing requests.
    The run starts by itself once the provider is back. See `kubectl get pgate
    -n e2e-lhskn probing -o wide`.
  observedGeneration: 1
  observedSpecHash: 8de36a138e912126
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
  annotations:
    agentrun.dev/uid: f4e1547e-a996-45f5-b4cf-6257393d2713
  creationTimestamp: 2026-12-31T17:08:46Z
  generation: 1
  name: probing-3
  namespace: e2e-lhskn
  resourceVersion: "820"
  uid: f4e1547e-a996-45f5-b4cf-6257393d2713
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
              $$API_KEY" http://192.0.2.1:38987) && eval "$$behaviour"'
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
    time: 2026-12-31T17:09:07.126Z
    trigger: Canary
  conditions:
    - lastTransitionTime: 2026-12-31T17:08:47.227Z
      message: Attempt 1 is running.
      observedGeneration: 1
      reason: Running
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:08:47.227Z
      message: Attempt 1 is running.
      observedGeneration: 1
      reason: Running
      status: "True"
      type: Reconciling
  depBlockedEpisode:
    attemptCount: 0
    family: Capacity
    giveUpTime: 2027-01-08T17:09:05.814Z
    startTime: 2026-12-31T17:09:05.814Z
    type: Provider
  gateName: probing
  latestAttempt: 1
  message: Attempt 1 is running.
  observedGeneration: 1
  observedSpecHash: 8de36a138e912126
  phase: Running
  recentAttempts:
    - agentStartTime: 2026-12-31T17:09:11.000Z
      gateName: probing
      generation: 1
      jobName: probing-3-jlex8-1
      jobUID: b1e1b8d2-5793-468a-9d54-78e0de7046dd
      number: 1
      startTime: 2026-12-31T17:09:08.480Z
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
  creationTimestamp: 2026-12-31T17:08:54Z
  generation: 1
  name: profileless
  namespace: e2e-lhskn
  resourceVersion: "445"
  uid: 6d4e2cd4-e5d5-4739-993a-14da42b4ef4a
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
    - lastTransitionTime: 2026-12-31T17:08:55.340Z
      message: The AgentProfile "absent" does not exist in this namespace. The run
        goes on as soon as it is created. To list the profiles, run `kubectl get
        agentprofiles -n e2e-lhskn`. For the ready-made ones, see `agentrun init
        --help`.
      observedGeneration: 1
      reason: ProfileNotFound
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:08:55.340Z
      message: The AgentProfile "absent" does not exist in this namespace. The run
        goes on as soon as it is created. To list the profiles, run `kubectl get
        agentprofiles -n e2e-lhskn`. For the ready-made ones, see `agentrun init
        --help`.
      observedGeneration: 1
      reason: ProfileNotFound
      status: "True"
      type: Reconciling
  message: The AgentProfile "absent" does not exist in this namespace. The run
    goes on as soon as it is created. To list the profiles, run `kubectl get
    agentprofiles -n e2e-lhskn`. For the ready-made ones, see `agentrun init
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
  creationTimestamp: 2026-12-31T17:08:51Z
  generation: 1
  name: queued
  namespace: e2e-lhskn
  resourceVersion: "411"
  uid: 95efe9e6-9f95-4a52-b6c7-176411578f6c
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
    - lastTransitionTime: 2026-12-31T17:08:53.682Z
      message: Waiting for the gate "suspended", which is suspended. To resume the
        gate, run `kubectl patch -n e2e-lhskn pgate/suspended --type=merge -p
        '{"spec":{"suspend":false}}'`.
      observedGeneration: 1
      reason: Queued
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:08:53.682Z
      message: Waiting for the gate "suspended", which is suspended. To resume the
        gate, run `kubectl patch -n e2e-lhskn pgate/suspended --type=merge -p
        '{"spec":{"suspend":false}}'`.
      observedGeneration: 1
      reason: Queued
      status: "True"
      type: Reconciling
  gateName: suspended
  message: Waiting for the gate "suspended", which is suspended. To resume the
    gate, run `kubectl patch -n e2e-lhskn pgate/suspended --type=merge -p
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
    agentrun.dev/uid: 0b531434-b039-47dc-9ebf-4d36130cfcb4
  creationTimestamp: 2026-12-31T17:08:46Z
  generation: 1
  name: recovered
  namespace: e2e-lhskn
  resourceVersion: "737"
  uid: 0b531434-b039-47dc-9ebf-4d36130cfcb4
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
  blockedSeconds: 12
  conditions:
    - lastTransitionTime: 2026-12-31T17:09:08.888Z
      message: Attempt 2 succeeded.
      observedGeneration: 1
      reason: Succeeded
      status: "True"
      type: Ready
  depBlockedEpisode:
    attemptCount: 1
    endTime: 2026-12-31T17:09:01.241Z
    family: Capacity
    giveUpTime: 2027-01-08T17:08:49.095Z
    outcome: Recovered
    startTime: 2026-12-31T17:08:49.095Z
    type: Provider
  finishTime: 2026-12-31T17:09:08.888Z
  latestAttempt: 2
  message: Attempt 2 succeeded.
  observedGeneration: 1
  observedSpecHash: 0c6de769de6983a5
  phase: Succeeded
  recentAttempts:
    - agentStartTime: 2026-12-31T17:08:49.000Z
      diagnosis:
        advertisedResetTime: 2026-12-31T17:08:50.000Z
        family: Capacity
        httpStatus: 429
        origin: Provider
        rule: capacity-reset
        source: Log
      endTime: 2026-12-31T17:08:49.095Z
      exitCode: 1
      generation: 1
      jobName: recovered-e3gfb-1
      jobUID: 204e611d-ee18-4be3-a16a-2c8d7d6772d5
      number: 1
      outcome: Throttled
      silentSeconds: 0
      startTime: 2026-12-31T17:08:46.430Z
      trigger: Initial
      turn: 1
      wait:
        basis: Backoff
        endTime: 2026-12-31T17:08:50.170Z
    - agentStartTime: 2026-12-31T17:09:01.000Z
      diagnosis:
        family: None
        source: Log
      endTime: 2026-12-31T17:09:01.241Z
      exitCode: 0
      generation: 1
      jobName: recovered-e3gfb-2
      jobUID: 37d131c3-2c95-46b3-ab9d-bb3739f3fbc1
      number: 2
      outcome: Succeeded
      startTime: 2026-12-31T17:08:54.987Z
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
    agentrun.dev/uid: 9ace822c-0488-42ad-9349-b94cc83dbe56
  creationTimestamp: 2026-12-31T17:08:46Z
  generation: 1
  name: recovering-1
  namespace: e2e-lhskn
  resourceVersion: "685"
  uid: 9ace822c-0488-42ad-9349-b94cc83dbe56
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
              $$API_KEY" http://192.0.2.1:38987) && eval "$$behaviour"'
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
    time: 2026-12-31T17:08:48.223Z
    trigger: Initial
  conditions:
    - lastTransitionTime: 2026-12-31T17:08:46.569Z
      message: The provider is overloaded or down (HTTP 429). It said to try again at
        2026-12-31T19:48:27.000Z. The run waits, and the gate "recovering"
        starts it again by itself.
      observedGeneration: 1
      reason: ProviderThrottled
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:08:46.569Z
      message: The provider is overloaded or down (HTTP 429). It said to try again at
        2026-12-31T19:48:27.000Z. The run waits, and the gate "recovering"
        starts it again by itself.
      observedGeneration: 1
      reason: ProviderThrottled
      status: "True"
      type: Reconciling
  depBlockedEpisode:
    attemptCount: 1
    family: Capacity
    giveUpTime: 2027-01-08T17:08:56.862Z
    startTime: 2026-12-31T17:08:56.862Z
    type: Provider
  gateName: recovering
  latestAttempt: 1
  message: The provider is overloaded or down (HTTP 429). It said to try again at
    2026-12-31T19:48:27.000Z. The run waits, and the gate "recovering" starts it
    again by itself.
  observedGeneration: 1
  observedSpecHash: f5dc58e0db00f215
  phase: Blocked
  reason: ProviderThrottled
  recentAttempts:
    - agentStartTime: 2026-12-31T17:08:56.000Z
      diagnosis:
        advertisedResetTime: 2026-12-31T19:48:27.000Z
        family: Capacity
        httpStatus: 429
        origin: Provider
        rule: capacity-reset
        source: Log
      endTime: 2026-12-31T17:08:56.862Z
      exitCode: 1
      gateName: recovering
      generation: 1
      jobName: recovering-1-pfodg-1
      jobUID: 2c7d8ede-c5aa-4745-b057-7cf306f038d2
      number: 1
      outcome: Throttled
      silentSeconds: 0
      startTime: 2026-12-31T17:08:50.726Z
      trigger: Initial
      turn: 1
      wait:
        basis: AdvertisedReset
        endTime: 2026-12-31T19:48:42.934Z
  retryNotBefore: 2026-12-31T19:48:42.934Z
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
    agentrun.dev/uid: 4a96f2ed-fcf6-4cd7-b7e5-01c26ec98938
  creationTimestamp: 2026-12-31T17:08:46Z
  generation: 1
  name: recovering-2
  namespace: e2e-lhskn
  resourceVersion: "961"
  uid: 4a96f2ed-fcf6-4cd7-b7e5-01c26ec98938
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
              $$API_KEY" http://192.0.2.1:38987) && eval "$$behaviour"'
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
    time: 2026-12-31T17:09:17.754Z
    trigger: Initial
  conditions:
    - lastTransitionTime: 2026-12-31T17:08:47.227Z
      message: Attempt 1 is running.
      observedGeneration: 1
      reason: Running
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:08:47.227Z
      message: Attempt 1 is running.
      observedGeneration: 1
      reason: Running
      status: "True"
      type: Reconciling
  depBlockedEpisode:
    attemptCount: 0
    family: Capacity
    giveUpTime: 2027-01-08T17:09:09.504Z
    startTime: 2026-12-31T17:09:09.504Z
    type: Provider
  gateName: recovering
  latestAttempt: 1
  message: Attempt 1 is running.
  observedGeneration: 1
  observedSpecHash: f5dc58e0db00f215
  phase: Running
  recentAttempts:
    - agentStartTime: 2026-12-31T17:09:19.000Z
      gateName: recovering
      generation: 1
      jobName: recovering-2-776u1-1
      jobUID: 7d900c26-e0c1-4d8c-9087-0cda50d5abbc
      number: 1
      startTime: 2026-12-31T17:09:17.966Z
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
    agentrun.dev/uid: 54edafeb-107b-4ee7-8414-e36f299033fc
  creationTimestamp: 2026-12-31T17:08:47Z
  generation: 1
  name: recovering-3
  namespace: e2e-lhskn
  resourceVersion: "881"
  uid: 54edafeb-107b-4ee7-8414-e36f299033fc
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
              $$API_KEY" http://192.0.2.1:38987) && eval "$$behaviour"'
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
    time: 2026-12-31T17:09:12.124Z
    trigger: Canary
  blockedSeconds: 5
  conditions:
    - lastTransitionTime: 2026-12-31T17:09:17.290Z
      message: Attempt 1 succeeded.
      observedGeneration: 1
      reason: Succeeded
      status: "True"
      type: Ready
  depBlockedEpisode:
    attemptCount: 0
    endTime: 2026-12-31T17:09:14.916Z
    family: Capacity
    giveUpTime: 2027-01-08T17:09:09.504Z
    outcome: Recovered
    startTime: 2026-12-31T17:09:09.504Z
    type: Provider
  finishTime: 2026-12-31T17:09:17.290Z
  gateName: recovering
  latestAttempt: 1
  message: Attempt 1 succeeded.
  observedGeneration: 1
  observedSpecHash: f5dc58e0db00f215
  phase: Succeeded
  recentAttempts:
    - agentStartTime: 2026-12-31T17:09:14.000Z
      diagnosis:
        family: None
        source: Log
      endTime: 2026-12-31T17:09:14.916Z
      exitCode: 0
      gateName: recovering
      generation: 1
      jobName: recovering-3-oyco8-1
      jobUID: 3bbfddff-34fe-4e3e-98b3-5253b22d60ce
      number: 1
      outcome: Succeeded
      startTime: 2026-12-31T17:09:13.084Z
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
    agentrun.dev/uid: another
  creationTimestamp: 2026-12-31T17:08:57Z
  generation: 1
  name: restored
  namespace: e2e-lhskn
  resourceVersion: "516"
  uid: 2ed74c99-a430-4fad-bb72-72f40d297cce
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
    - lastTransitionTime: 2026-12-31T17:08:58.635Z
      message: This is a restored or copied run, so its agent may have run already. To
        start it anyway, run `agentrun retry -n e2e-lhskn restored`.
      observedGeneration: 1
      reason: Restored
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:08:58.635Z
      message: This is a restored or copied run, so its agent may have run already. To
        start it anyway, run `agentrun retry -n e2e-lhskn restored`.
      observedGeneration: 1
      reason: Restored
      status: "True"
      type: Reconciling
  message: This is a restored or copied run, so its agent may have run already. To
    start it anyway, run `agentrun retry -n e2e-lhskn restored`.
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
    agentrun.dev/uid: 42e2b1aa-b93e-4974-8f2a-2560c19a75a5
  creationTimestamp: 2026-12-31T17:08:47Z
  generation: 1
  name: running
  namespace: e2e-lhskn
  resourceVersion: "586"
  uid: 42e2b1aa-b93e-4974-8f2a-2560c19a75a5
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
    time: 2026-12-31T17:08:48.223Z
    trigger: Initial
  conditions:
    - lastTransitionTime: 2026-12-31T17:08:47.653Z
      message: Attempt 1 is running.
      observedGeneration: 1
      reason: Running
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:08:47.653Z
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
    - agentStartTime: 2026-12-31T17:08:56.000Z
      generation: 1
      jobName: running-7r2a7-1
      jobUID: 73abe732-c8a2-4c1c-adb0-6dc995287058
      number: 1
      startTime: 2026-12-31T17:08:50.392Z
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
    agentrun.dev/uid: ad671d07-6cbf-45fe-a165-f79ec8d87706
  creationTimestamp: 2026-12-31T17:08:50Z
  generation: 1
  name: stuck
  namespace: e2e-lhskn
  resourceVersion: "1249"
  uid: ad671d07-6cbf-45fe-a165-f79ec8d87706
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
    - lastTransitionTime: 2026-12-31T17:08:51.362Z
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
    - lastTransitionTime: 2026-12-31T17:08:51.362Z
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
      jobName: stuck-27gpr-1
      jobUID: 4cab5bfd-5df5-4825-b8ab-69ad4e999602
      number: 1
      startTime: 2026-12-31T17:08:51.362Z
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
  creationTimestamp: 2026-12-31T17:08:56Z
  generation: 1
  name: suspended
  namespace: e2e-lhskn
  resourceVersion: "504"
  uid: d3059bd4-3f02-488c-94dc-27573c3f8c47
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
    - lastTransitionTime: 2026-12-31T17:08:57.064Z
      message: No attempt starts while spec.suspend is true. To resume the run, run
        `kubectl patch -n e2e-lhskn arun/suspended --type=merge -p
        '{"spec":{"suspend":false}}'`.
      observedGeneration: 1
      reason: Suspended
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:08:57.064Z
      message: No attempt starts while spec.suspend is true. To resume the run, run
        `kubectl patch -n e2e-lhskn arun/suspended --type=merge -p
        '{"spec":{"suspend":false}}'`.
      observedGeneration: 1
      reason: Suspended
      status: "True"
      type: Reconciling
  message: No attempt starts while spec.suspend is true. To resume the run, run
    `kubectl patch -n e2e-lhskn arun/suspended --type=merge -p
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
  creationTimestamp: 2026-12-31T17:08:49Z
  generation: 1
  name: waiting
  namespace: e2e-lhskn
  resourceVersion: "834"
  uid: 2d8e4d3b-dc15-4c3d-b90f-ddb24bc9d8bd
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
    - lastTransitionTime: 2026-12-31T17:08:49.733Z
      message: "Waiting for the runs that it depends on: parked."
      observedGeneration: 1
      reason: WaitingForRuns
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:08:49.733Z
      message: "Waiting for the runs that it depends on: parked."
      observedGeneration: 1
      reason: WaitingForRuns
      status: "True"
      type: Reconciling
  depBlockedEpisode:
    attemptCount: 0
    startTime: 2026-12-31T17:08:49.733Z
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
  creationTimestamp: 2026-12-31T17:08:49Z
  generation: 1
  name: waiting-for-nothing
  namespace: e2e-lhskn
  resourceVersion: "381"
  uid: 4bdc07c5-019e-4b19-bdb0-1e1d951549aa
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
    - lastTransitionTime: 2026-12-31T17:08:50.370Z
      message: "Waiting for the runs that it depends on: absent. Not found: absent."
      observedGeneration: 1
      reason: WaitingForRuns
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:08:50.370Z
      message: "Waiting for the runs that it depends on: absent. Not found: absent."
      observedGeneration: 1
      reason: WaitingForRuns
      status: "True"
      type: Reconciling
  depBlockedEpisode:
    attemptCount: 0
    startTime: 2026-12-31T17:08:50.370Z
    type: Runs
    waitingOn:
      - absent
  dependencies:
    met: []
    missing:
      absent: 2026-12-31T17:08:50.370Z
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
