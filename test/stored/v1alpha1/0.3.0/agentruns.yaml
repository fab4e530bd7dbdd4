kind: AgentRun
metadata:
  annotations:
    agentrun.dev/uid: 3c5e0505-9b18-4818-8c45-5716ad22a290
  creationTimestamp: 2026-12-31T17:56:36Z
  generation: 1
  name: asking
  namespace: e2e-tdmrw
  resourceVersion: "1327"
  uid: 3c5e0505-9b18-4818-8c45-5716ad22a290
apiVersion: agentrun.dev/v1alpha1
spec:
  cancel: false
  dependsOnPolicy: Succeeded
  priority: 0
  profileName: claude-code
  prompt: Fix the flaky test
  repository:
    url: http://192.0.2.1:37177/team/ledger.git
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
    time: 2026-12-31T17:56:36.316Z
    trigger: Initial
  conditions:
    - lastTransitionTime: 2026-12-31T17:56:36.209Z
      message: The agent cannot go on without an answer. Read its question with
        `agentrun result -n e2e-tdmrw asking`. To answer it, run `agentrun
        continue -n e2e-tdmrw asking "YOUR MESSAGE"`. The workspace
        asking-8sfd0-workspace is kept until 2027-01-07T17:56:46.987Z, as
        workspace.keepFor asks.
      observedGeneration: 1
      reason: NeedsInput
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:56:46.987Z
      message: The agent cannot go on without an answer. Read its question with
        `agentrun result -n e2e-tdmrw asking`. To answer it, run `agentrun
        continue -n e2e-tdmrw asking "YOUR MESSAGE"`. The workspace
        asking-8sfd0-workspace is kept until 2027-01-07T17:56:46.987Z, as
        workspace.keepFor asks.
      observedGeneration: 1
      reason: NeedsInput
      status: "True"
      type: Stalled
  finishTime: 2026-12-31T17:56:46.987Z
  gateName: anthropic
  latestAttempt: 1
  message: The agent cannot go on without an answer. Read its question with
    `agentrun result -n e2e-tdmrw asking`. To answer it, run `agentrun continue
    -n e2e-tdmrw asking "YOUR MESSAGE"`. The workspace asking-8sfd0-workspace is
    kept until 2027-01-07T17:56:46.987Z, as workspace.keepFor asks.
  observedGeneration: 1
  observedProfiles:
    claude-code: 4e5085e0-42d8-45d1-8138-acc3e2985499/1
  observedSpecHash: 304a673da30871c6
  phase: Failed
  profileSettings:
    keepResult: true
    workspace:
      deleteOnSuccess: false
      keepFor: 168h
      mountPath: /workspace
      size: 1Gi
      storageClassName: e2e-tdmrw
  reason: NeedsInput
  recentAttempts:
    - agentStartTime: 2026-12-31T17:56:41.000Z
      cause: NeedsInput
      counted: true
      endTime: 2026-12-31T17:56:42.651Z
      exitCode: 52
      gateName: anthropic
      generation: 1
      jobName: asking-8sfd0-1
      jobUID: 0594be72-e54e-4ede-b719-0006f0a6c794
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
      servedTime: 2026-12-31T17:56:42.309Z
      startTime: 2026-12-31T17:56:36.488Z
      streamStartTime: 2026-12-31T17:56:42.191Z
      trigger: Initial
      turn: 1
      usage:
        cachedInputTokens: 2000
        costUSD: "0.01"
        inputTokens: 2107
        outputTokens: 31
  resultName: asking-8sfd0-result
  runner:
    image: localhost/agentrun-runner:dev
  runnerUsage:
    ledger: 22d1045bdba9583f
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
    agentrun.dev/uid: 6cb31a32-c124-412c-ae4e-64d7fe4fc91d
  creationTimestamp: 2026-12-31T17:56:50Z
  generation: 1
  name: at-work
  namespace: e2e-tdmrw
  resourceVersion: "1416"
  uid: 6cb31a32-c124-412c-ae4e-64d7fe4fc91d
apiVersion: agentrun.dev/v1alpha1
spec:
  cancel: false
  dependsOnPolicy: Succeeded
  priority: 0
  profileName: claude-code
  prompt: Fix the flaky test
  repository:
    url: http://192.0.2.1:37177/team/ledger.git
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
    time: 2026-12-31T17:56:50.496Z
    trigger: Initial
  conditions:
    - lastTransitionTime: 2026-12-31T17:56:50.380Z
      message: Attempt 1 is running.
      observedGeneration: 1
      reason: Running
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:56:50.380Z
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
    claude-code: 4e5085e0-42d8-45d1-8138-acc3e2985499/1
  observedSpecHash: 304a673da30871c6
  phase: Running
  profileSettings:
    keepResult: true
    workspace:
      deleteOnSuccess: false
      keepFor: 168h
      mountPath: /workspace
      size: 1Gi
      storageClassName: e2e-tdmrw
  recentAttempts:
    - agentStartTime: 2026-12-31T17:56:56.000Z
      gateName: anthropic
      generation: 1
      jobName: at-work-nhnkx-1
      jobUID: 8085c179-577f-40ec-a9d1-8446652505f7
      number: 1
      profileName: claude-code
      proofTime: 2026-12-31T17:57:00.000Z
      runner:
        agent: claude-code
        delivers: true
      servedTime: 2026-12-31T17:56:56.891Z
      startTime: 2026-12-31T17:56:50.641Z
      streamStartTime: 2026-12-31T17:56:56.742Z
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
    agentrun.dev/uid: 5d4c77c4-53a9-4db4-91d2-3e44082b89a7
  creationTimestamp: 2026-12-31T17:55:39Z
  generation: 1
  name: backing-off
  namespace: e2e-tdmrw
  resourceVersion: "658"
  uid: 5d4c77c4-53a9-4db4-91d2-3e44082b89a7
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
    - lastTransitionTime: 2026-12-31T17:55:40.169Z
      message: The agent exited with code 1. The run tries again by itself at
        2026-12-31T18:58:02.287Z.
      observedGeneration: 1
      reason: BackingOff
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:55:40.169Z
      message: The agent exited with code 1. The run tries again by itself at
        2026-12-31T18:58:02.287Z.
      observedGeneration: 1
      reason: BackingOff
      status: "True"
      type: Reconciling
  latestAttempt: 1
  message: The agent exited with code 1. The run tries again by itself at
    2026-12-31T18:58:02.287Z.
  observedGeneration: 1
  observedSpecHash: 8430474acbd0cc78
  phase: Pending
  reason: BackingOff
  recentAttempts:
    - agentStartTime: 2026-12-31T17:55:43.000Z
      diagnosis:
        family: None
        source: Log
      endTime: 2026-12-31T17:55:43.125Z
      exitCode: 1
      generation: 1
      jobName: backing-off-tzjqq-1
      jobUID: 1f73ecad-b391-4ea3-b5ea-67bca52aa73d
      number: 1
      outcome: Failed
      startTime: 2026-12-31T17:55:40.169Z
      trigger: Initial
      turn: 1
      wait:
        basis: Backoff
        endTime: 2026-12-31T18:58:02.287Z
  retryNotBefore: 2026-12-31T18:58:02.287Z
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
    agentrun.dev/retry-requested-at: 2026-12-31T17:56:48.147Z
    agentrun.dev/uid: 68389893-f3c2-4e0a-8485-6002961c642a
  creationTimestamp: 2026-12-31T17:55:46Z
  generation: 1
  name: billing
  namespace: e2e-tdmrw
  resourceVersion: "1377"
  uid: 68389893-f3c2-4e0a-8485-6002961c642a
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
    - lastTransitionTime: 2026-12-31T17:55:47.366Z
      message: Your account with the provider is out of credit. Waiting will not help.
        Top up the account, then run `agentrun retry -n e2e-tdmrw billing`.
      observedGeneration: 1
      reason: ProviderBilling
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:56:51.473Z
      message: Your account with the provider is out of credit. Waiting will not help.
        Top up the account, then run `agentrun retry -n e2e-tdmrw billing`.
      observedGeneration: 1
      reason: ProviderBilling
      status: "True"
      type: Stalled
  finishTime: 2026-12-31T17:56:51.473Z
  lastHandledRetryRequest: 2026-12-31T17:56:48.147Z
  latestAttempt: 2
  message: Your account with the provider is out of credit. Waiting will not help.
    Top up the account, then run `agentrun retry -n e2e-tdmrw billing`.
  observedGeneration: 1
  observedSpecHash: 19c8c1d4ad6547de
  phase: Failed
  reason: ProviderBilling
  recentAttempts:
    - agentStartTime: 2026-12-31T17:55:52.000Z
      diagnosis:
        family: Billing
        origin: Provider
        rule: hint
        source: TerminationMessage
      endTime: 2026-12-31T17:55:52.000Z
      exitCode: 1
      generation: 1
      jobName: billing-ancii-1
      jobUID: b0e91ca8-609f-450e-9a32-1c6817f89b87
      number: 1
      outcome: Failed
      startTime: 2026-12-31T17:55:47.366Z
      trigger: Initial
      turn: 1
    - agentStartTime: 2026-12-31T17:56:49.000Z
      diagnosis:
        family: Billing
        origin: Provider
        rule: hint
        source: TerminationMessage
      endTime: 2026-12-31T17:56:49.000Z
      exitCode: 1
      generation: 1
      jobName: billing-ancii-2
      jobUID: 0e32bbed-70cd-461a-9fb1-6cb8ebd55568
      number: 2
      outcome: Failed
      startTime: 2026-12-31T17:56:48.296Z
      trigger: Manual
      turn: 1
  revivalTime: 2026-12-31T17:56:48.296Z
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
    agentrun.dev/uid: 88e750f7-8fbc-4174-9ec4-d04ef3887c70
  creationTimestamp: 2026-12-31T17:55:36Z
  generation: 1
  name: blocked-1
  namespace: e2e-tdmrw
  resourceVersion: "718"
  uid: 88e750f7-8fbc-4174-9ec4-d04ef3887c70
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
              $$API_KEY" http://192.0.2.1:34029) && eval "$$behaviour"'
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
    time: 2026-12-31T17:55:40.089Z
    trigger: Initial
  conditions:
    - lastTransitionTime: 2026-12-31T17:55:36.531Z
      message: The provider is overloaded or down (HTTP 429). It said to try again at
        2026-12-31T20:35:20.000Z. The run waits, and the gate "blocked" starts
        it again by itself.
      observedGeneration: 1
      reason: ProviderThrottled
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:55:36.531Z
      message: The provider is overloaded or down (HTTP 429). It said to try again at
        2026-12-31T20:35:20.000Z. The run waits, and the gate "blocked" starts
        it again by itself.
      observedGeneration: 1
      reason: ProviderThrottled
      status: "True"
      type: Reconciling
  depBlockedEpisode:
    attemptCount: 1
    family: Capacity
    giveUpTime: 2027-01-08T17:55:49.269Z
    startTime: 2026-12-31T17:55:49.269Z
    type: Provider
  gateName: blocked
  latestAttempt: 1
  message: The provider is overloaded or down (HTTP 429). It said to try again at
    2026-12-31T20:35:20.000Z. The run waits, and the gate "blocked" starts it
    again by itself.
  observedGeneration: 1
  observedSpecHash: 164a3288397425e4
  phase: Blocked
  reason: ProviderThrottled
  recentAttempts:
    - agentStartTime: 2026-12-31T17:55:49.000Z
      diagnosis:
        advertisedResetTime: 2026-12-31T20:35:20.000Z
        family: Capacity
        httpStatus: 429
        origin: Provider
        rule: capacity-reset
        source: Log
      endTime: 2026-12-31T17:55:49.269Z
      exitCode: 1
      gateName: blocked
      generation: 1
      jobName: blocked-1-rlbr8-1
      jobUID: d94fd61e-f132-4711-b383-fb987ea914f6
      number: 1
      outcome: Throttled
      silentSeconds: 0
      startTime: 2026-12-31T17:55:43.806Z
      trigger: Initial
      turn: 1
      wait:
        basis: AdvertisedReset
        endTime: 2026-12-31T20:36:09.977Z
  retryNotBefore: 2026-12-31T20:36:09.977Z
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
    agentrun.dev/uid: 5b1111ec-5712-4fc4-841e-be84b8060b7f
  creationTimestamp: 2026-12-31T17:55:36Z
  generation: 1
  name: blocked-2
  namespace: e2e-tdmrw
  resourceVersion: "912"
  uid: 5b1111ec-5712-4fc4-841e-be84b8060b7f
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
              $$API_KEY" http://192.0.2.1:34029) && eval "$$behaviour"'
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
    time: 2026-12-31T17:55:57.852Z
    trigger: Canary
  conditions:
    - lastTransitionTime: 2026-12-31T17:55:36.826Z
      message: The provider is overloaded or down (HTTP 429). It said to try again at
        2026-12-31T20:35:32.000Z. The run waits, and the gate "blocked" starts
        it again by itself.
      observedGeneration: 1
      reason: ProviderThrottled
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:55:36.826Z
      message: The provider is overloaded or down (HTTP 429). It said to try again at
        2026-12-31T20:35:32.000Z. The run waits, and the gate "blocked" starts
        it again by itself.
      observedGeneration: 1
      reason: ProviderThrottled
      status: "True"
      type: Reconciling
  depBlockedEpisode:
    attemptCount: 1
    family: Capacity
    giveUpTime: 2027-01-08T17:55:56.590Z
    startTime: 2026-12-31T17:55:56.590Z
    type: Provider
  gateName: blocked
  latestAttempt: 1
  message: The provider is overloaded or down (HTTP 429). It said to try again at
    2026-12-31T20:35:32.000Z. The run waits, and the gate "blocked" starts it
    again by itself.
  observedGeneration: 1
  observedSpecHash: 164a3288397425e4
  phase: Blocked
  reason: ProviderThrottled
  recentAttempts:
    - agentStartTime: 2026-12-31T17:56:01.000Z
      diagnosis:
        advertisedResetTime: 2026-12-31T20:35:32.000Z
        family: Capacity
        httpStatus: 429
        origin: Provider
        rule: capacity-reset
        source: Log
      endTime: 2026-12-31T17:56:01.669Z
      exitCode: 1
      gateName: blocked
      generation: 1
      jobName: blocked-2-pif7c-1
      jobUID: 71cb68d4-e13b-4abe-a3c8-4848f952d3b6
      number: 1
      outcome: Throttled
      silentSeconds: 0
      startTime: 2026-12-31T17:55:59.149Z
      trigger: Canary
      turn: 1
      wait:
        basis: AdvertisedReset
        endTime: 2026-12-31T20:38:58.224Z
  retryNotBefore: 2026-12-31T20:38:58.224Z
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
    agentrun.dev/uid: a201d451-b91b-4459-99ca-261dfea66bce
  creationTimestamp: 2026-12-31T17:55:37Z
  generation: 1
  name: blocked-3
  namespace: e2e-tdmrw
  resourceVersion: "1193"
  uid: a201d451-b91b-4459-99ca-261dfea66bce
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
              $$API_KEY" http://192.0.2.1:34029) && eval "$$behaviour"'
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
    time: 2026-12-31T17:56:29.954Z
    trigger: Canary
  conditions:
    - lastTransitionTime: 2026-12-31T17:55:37.221Z
      message: The provider is overloaded or down (HTTP 429). It said to try again at
        2026-12-31T20:36:02.000Z. The run waits, and the gate "blocked" starts
        it again by itself.
      observedGeneration: 1
      reason: ProviderThrottled
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:55:37.221Z
      message: The provider is overloaded or down (HTTP 429). It said to try again at
        2026-12-31T20:36:02.000Z. The run waits, and the gate "blocked" starts
        it again by itself.
      observedGeneration: 1
      reason: ProviderThrottled
      status: "True"
      type: Reconciling
  depBlockedEpisode:
    attemptCount: 1
    family: Capacity
    giveUpTime: 2027-01-08T17:55:56.590Z
    startTime: 2026-12-31T17:55:56.590Z
    type: Provider
  gateName: blocked
  latestAttempt: 1
  message: The provider is overloaded or down (HTTP 429). It said to try again at
    2026-12-31T20:36:02.000Z. The run waits, and the gate "blocked" starts it
    again by itself.
  observedGeneration: 1
  observedSpecHash: 164a3288397425e4
  phase: Blocked
  reason: ProviderThrottled
  recentAttempts:
    - agentStartTime: 2026-12-31T17:56:31.000Z
      diagnosis:
        advertisedResetTime: 2026-12-31T20:36:02.000Z
        family: Capacity
        httpStatus: 429
        origin: Provider
        rule: capacity-reset
        source: Log
      endTime: 2026-12-31T17:56:31.912Z
      exitCode: 1
      gateName: blocked
      generation: 1
      jobName: blocked-3-e0xd4-1
      jobUID: ba15a755-0906-4967-bc46-05ba9dc5799e
      number: 1
      outcome: Throttled
      silentSeconds: 0
      startTime: 2026-12-31T17:56:30.192Z
      trigger: Canary
      turn: 1
      wait:
        basis: AdvertisedReset
        endTime: 2026-12-31T20:40:59.289Z
  retryNotBefore: 2026-12-31T20:40:59.289Z
  spent:
    attempts: 0
    failures: 0
    interruptions: 0
    streak: 0
  turn: 1
---
kind: AgentRun
metadata:
  creationTimestamp: 2026-12-31T17:55:47Z
  generation: 1
  name: cancelled
  namespace: e2e-tdmrw
  resourceVersion: "588"
  uid: 92219f9a-20d7-4541-b6a5-90f3abf54c6f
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
    - lastTransitionTime: 2026-12-31T17:55:48.224Z
      message: The run was cancelled. To start it again, undo that with `kubectl patch
        -n e2e-tdmrw arun/cancelled --type=merge -p
        '{"spec":{"cancel":false}}'`, then run `agentrun retry -n e2e-tdmrw
        cancelled`.
      observedGeneration: 1
      reason: Cancelled
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:55:48.224Z
      message: The run was cancelled. To start it again, undo that with `kubectl patch
        -n e2e-tdmrw arun/cancelled --type=merge -p
        '{"spec":{"cancel":false}}'`, then run `agentrun retry -n e2e-tdmrw
        cancelled`.
      observedGeneration: 1
      reason: Cancelled
      status: "True"
      type: Stalled
  finishTime: 2026-12-31T17:55:48.224Z
  message: The run was cancelled. To start it again, undo that with `kubectl patch
    -n e2e-tdmrw arun/cancelled --type=merge -p '{"spec":{"cancel":false}}'`,
    then run `agentrun retry -n e2e-tdmrw cancelled`.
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
    agentrun.dev/uid: 74d1c763-05c4-40ff-bd18-285f92206e21
  creationTimestamp: 2026-12-31T17:55:39Z
  generation: 1
  name: clamped
  namespace: e2e-tdmrw
  resourceVersion: "634"
  uid: 74d1c763-05c4-40ff-bd18-285f92206e21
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
    - lastTransitionTime: 2026-12-31T17:55:39.830Z
      message: The provider is overloaded or down (HTTP 429). It said to try again at
        2027-01-05T22:54:35.000Z. That is further off than
        spec.retry.maxAdvertisedWait (24h), and providers are often back sooner,
        so the run does not wait that long. The run tries again by itself at
        2026-12-31T18:11:49.536Z.
      observedGeneration: 1
      reason: ProviderThrottled
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:55:39.830Z
      message: The provider is overloaded or down (HTTP 429). It said to try again at
        2027-01-05T22:54:35.000Z. That is further off than
        spec.retry.maxAdvertisedWait (24h), and providers are often back sooner,
        so the run does not wait that long. The run tries again by itself at
        2026-12-31T18:11:49.536Z.
      observedGeneration: 1
      reason: ProviderThrottled
      status: "True"
      type: Reconciling
  depBlockedEpisode:
    attemptCount: 1
    family: Capacity
    giveUpTime: 2027-01-08T17:55:42.699Z
    startTime: 2026-12-31T17:55:42.699Z
    type: Provider
  latestAttempt: 1
  message: The provider is overloaded or down (HTTP 429). It said to try again at
    2027-01-05T22:54:35.000Z. That is further off than
    spec.retry.maxAdvertisedWait (24h), and providers are often back sooner, so
    the run does not wait that long. The run tries again by itself at
    2026-12-31T18:11:49.536Z.
  observedGeneration: 1
  observedSpecHash: 242c16ab546b8f2d
  phase: Blocked
  reason: ProviderThrottled
  recentAttempts:
    - agentStartTime: 2026-12-31T17:55:42.000Z
      diagnosis:
        advertisedResetTime: 2027-01-05T22:54:35.000Z
        family: Capacity
        httpStatus: 429
        origin: Provider
        rule: capacity-reset
        source: Log
      endTime: 2026-12-31T17:55:42.699Z
      exitCode: 1
      generation: 1
      jobName: clamped-9lcan-1
      jobUID: fc0ac967-8a6e-4547-830c-1d1e89a6f251
      number: 1
      outcome: Throttled
      silentSeconds: 0
      startTime: 2026-12-31T17:55:39.830Z
      trigger: Initial
      turn: 1
      wait:
        basis: Clamped
        endTime: 2026-12-31T18:11:49.536Z
  retryNotBefore: 2026-12-31T18:11:49.536Z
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
    agentrun.dev/turn-2: 6e0f2f2c-a517-40ce-8b2d-4de0dfbddb27
    agentrun.dev/uid: e684f29e-7c73-46da-9da8-181fc9c2a3c6
  creationTimestamp: 2026-12-31T17:55:46Z
  generation: 2
  name: delivered
  namespace: e2e-tdmrw
  resourceVersion: "1189"
  uid: e684f29e-7c73-46da-9da8-181fc9c2a3c6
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
    url: http://192.0.2.1:37177/team/ledger.git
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
    time: 2026-12-31T17:56:17.882Z
    trigger: Initial
  conditions:
    - lastTransitionTime: 2026-12-31T17:56:32.345Z
      message: Turn 2 succeeded, in attempt 2. The changes are on the branch
        agentrun/delivered-e684f29e. The pull request is at
        http://192.0.2.1:37177/team/ledger/pull/1. The workspace
        delivered-5pavd-workspace is kept until 2027-01-07T17:56:32.345Z, as
        workspace.keepFor asks.
      observedGeneration: 2
      reason: Succeeded
      status: "True"
      type: Ready
  delivery:
    branch: agentrun/delivered-e684f29e
    commit: 1865c75837fa4204c29c03651c55f351488ae8bd
    generation: 2
    pullRequestURL: http://192.0.2.1:37177/team/ledger/pull/1
    secretName: git-push
    startTime: 2026-12-31T17:56:29.189Z
    state: Delivered
    tries: 2
    turn: 2
  finishTime: 2026-12-31T17:56:32.345Z
  followUpTime: 2026-12-31T17:56:17.716Z
  gateName: anthropic
  latestAttempt: 2
  message: Turn 2 succeeded, in attempt 2. The changes are on the branch
    agentrun/delivered-e684f29e. The pull request is at
    http://192.0.2.1:37177/team/ledger/pull/1. The workspace
    delivered-5pavd-workspace is kept until 2027-01-07T17:56:32.345Z, as
    workspace.keepFor asks.
  observedFollowUps: 1
  observedGeneration: 2
  observedProfiles:
    claude-code: 4e5085e0-42d8-45d1-8138-acc3e2985499/1
  observedSpecHash: 304a673da30871c6
  phase: Succeeded
  profileSettings:
    keepResult: true
    workspace:
      deleteOnSuccess: false
      keepFor: 168h
      mountPath: /workspace
      size: 1Gi
      storageClassName: e2e-tdmrw
  recentAttempts:
    - agentStartTime: 2026-12-31T17:56:02.000Z
      counted: true
      diagnosis:
        family: None
      endTime: 2026-12-31T17:56:04.171Z
      exitCode: 0
      gateName: anthropic
      generation: 1
      jobName: delivered-5pavd-1
      jobUID: d28bc055-7e89-44c1-b9c1-8800d5412107
      lastWord: Completed
      number: 1
      outcome: Succeeded
      profileName: claude-code
      proofTime: 2026-12-31T17:56:06.341Z
      runner:
        agent: claude-code
        checks:
          failed: 1
          passed: true
        delivers: true
        work: Declared
      servedTime: 2026-12-31T17:56:03.004Z
      startTime: 2026-12-31T17:55:50.443Z
      streamStartTime: 2026-12-31T17:56:02.760Z
      trigger: Initial
      turn: 1
      usage:
        cachedInputTokens: 8000
        costUSD: "0.04"
        inputTokens: 8428
        outputTokens: 124
    - agentStartTime: 2026-12-31T17:56:24.000Z
      counted: true
      diagnosis:
        family: None
      endTime: 2026-12-31T17:56:25.511Z
      exitCode: 0
      gateName: anthropic
      generation: 2
      jobName: delivered-5pavd-2
      jobUID: da39744a-191f-429f-ba39-b66eed038c98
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
      servedTime: 2026-12-31T17:56:24.864Z
      startTime: 2026-12-31T17:56:18.125Z
      streamStartTime: 2026-12-31T17:56:24.746Z
      trigger: Initial
      turn: 2
      usage:
        cachedInputTokens: 4000
        costUSD: "0.02"
        inputTokens: 4214
        outputTokens: 62
  resultName: delivered-5pavd-result
  runner:
    image: localhost/agentrun-runner:dev
  runnerUsage:
    ledger: 6dfa4eb10c88e41d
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
  creationTimestamp: 2026-12-31T17:55:48Z
  generation: 1
  name: dependant
  namespace: e2e-tdmrw
  resourceVersion: "625"
  uid: 7c26dead-7eeb-4ecf-b8e8-c57df7e12df7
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
    - lastTransitionTime: 2026-12-31T17:55:49.824Z
      message: The run depends on cancelled, which failed. Retry that first. Without
        waiting for it to finish, you can then run `agentrun retry -n e2e-tdmrw
        dependant`.
      observedGeneration: 1
      reason: DependencyFailed
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:55:51.086Z
      message: The run depends on cancelled, which failed. Retry that first. Without
        waiting for it to finish, you can then run `agentrun retry -n e2e-tdmrw
        dependant`.
      observedGeneration: 1
      reason: DependencyFailed
      status: "True"
      type: Stalled
  depBlockedEpisode:
    attemptCount: 0
    endTime: 2026-12-31T17:55:51.086Z
    outcome: GaveUp
    startTime: 2026-12-31T17:55:49.824Z
    type: Runs
    waitingOn:
      - cancelled
  dependencies:
    met: []
    missing: {}
  finishTime: 2026-12-31T17:55:51.086Z
  message: The run depends on cancelled, which failed. Retry that first. Without
    waiting for it to finish, you can then run `agentrun retry -n e2e-tdmrw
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
  creationTimestamp: 2026-12-31T17:55:50Z
  generation: 1
  name: expired
  namespace: e2e-tdmrw
  resourceVersion: "651"
  uid: e3c078f6-a882-456e-8cba-525638bc3f33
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
    - lastTransitionTime: 2026-12-31T17:55:50.866Z
      message: "The run has expired: spec.expireAfter gave it 1s in which to start its
        attempts. To give it that long again, run `agentrun retry -n e2e-tdmrw
        expired`."
      observedGeneration: 1
      reason: Expired
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:55:52.336Z
      message: "The run has expired: spec.expireAfter gave it 1s in which to start its
        attempts. To give it that long again, run `agentrun retry -n e2e-tdmrw
        expired`."
      observedGeneration: 1
      reason: Expired
      status: "True"
      type: Stalled
  finishTime: 2026-12-31T17:55:52.336Z
  message: "The run has expired: spec.expireAfter gave it 1s in which to start its
    attempts. To give it that long again, run `agentrun retry -n e2e-tdmrw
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
    agentrun.dev/uid: 888a313d-14ee-4298-aa61-d2c9dbd3da1c
  creationTimestamp: 2026-12-31T17:55:36Z
  generation: 1
  name: fell-back
  namespace: e2e-tdmrw
  resourceVersion: "1008"
  uid: 888a313d-14ee-4298-aa61-d2c9dbd3da1c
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
    time: 2026-12-31T17:56:01.906Z
    trigger: Switched
  blockedSeconds: 14
  conditions:
    - lastTransitionTime: 2026-12-31T17:56:07.883Z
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
    endTime: 2026-12-31T17:56:05.579Z
    family: Quota
    giveUpTime: 2027-01-08T17:55:51.164Z
    outcome: Recovered
    startTime: 2026-12-31T17:55:51.164Z
    type: Provider
  finishTime: 2026-12-31T17:56:07.883Z
  gateName: paid
  latestAttempt: 2
  message: Attempt 2 succeeded.
  observedGeneration: 1
  observedProfiles:
    exhausted: afe1de48-c77b-44e3-924c-b389a61d1817/1
    paid: d1735546-57c7-48ab-981e-b8e247733849/1
  observedSpecHash: 3b81252a9e231dd2
  phase: Succeeded
  profileSettings:
    keepResult: true
    stopFinishedAfter: 1m
  recentAttempts:
    - agentStartTime: 2026-12-31T17:55:51.000Z
      diagnosis:
        family: Quota
        httpStatus: 429
        origin: Provider
        rule: long-window
        source: Log
      endTime: 2026-12-31T17:55:51.164Z
      exitCode: 1
      gateName: exhausted
      generation: 1
      jobName: fell-back-x7a5a-1
      jobUID: e0e645bd-a83b-4735-89ff-5fd3a5fb92dd
      lastWord: Refused
      number: 1
      outcome: Throttled
      profileName: exhausted
      startTime: 2026-12-31T17:55:44.044Z
      streamStartTime: 2026-12-31T17:55:51.164Z
      trigger: Initial
      turn: 1
      wait:
        basis: Backoff
        endTime: 2026-12-31T17:56:22.143Z
    - agentStartTime: 2026-12-31T17:56:05.000Z
      counted: true
      diagnosis:
        family: None
        source: Log
      endTime: 2026-12-31T17:56:05.579Z
      exitCode: 0
      gateName: paid
      generation: 1
      jobName: fell-back-x7a5a-2
      jobUID: cd29c96a-acd1-4cf9-a3c8-bbd0a004b295
      lastWord: Completed
      number: 2
      outcome: Succeeded
      profileName: paid
      servedTime: 2026-12-31T17:56:05.579Z
      startTime: 2026-12-31T17:56:03.012Z
      streamStartTime: 2026-12-31T17:56:05.579Z
      trigger: Switched
      turn: 1
      usage:
        cachedInputTokens: 20
        costUSD: "0.25"
        inputTokens: 90
        outputTokens: 3
  resultName: fell-back-x7a5a-result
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
  creationTimestamp: 2026-12-31T17:55:42Z
  generation: 1
  name: gateless
  namespace: e2e-tdmrw
  resourceVersion: "461"
  uid: f7b1e559-2a65-41e6-bc3b-347954035fd2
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
    - lastTransitionTime: 2026-12-31T17:55:42.530Z
      message: The ProviderGate "absent" does not exist in this namespace. The run
        goes on as soon as it is created. To list the gates, run `kubectl get
        pgate -n e2e-tdmrw`.
      observedGeneration: 1
      reason: GateNotFound
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:55:42.530Z
      message: The ProviderGate "absent" does not exist in this namespace. The run
        goes on as soon as it is created. To list the gates, run `kubectl get
        pgate -n e2e-tdmrw`.
      observedGeneration: 1
      reason: GateNotFound
      status: "True"
      type: Reconciling
  gateName: absent
  message: The ProviderGate "absent" does not exist in this namespace. The run
    goes on as soon as it is created. To list the gates, run `kubectl get pgate
    -n e2e-tdmrw`.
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
  creationTimestamp: 2026-12-31T17:56:45Z
  generation: 1
  name: grouped
  namespace: e2e-tdmrw
  resourceVersion: "1302"
  uid: 21a05e92-d21a-4aaa-815b-562831eb7abf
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
    - lastTransitionTime: 2026-12-31T17:56:45.847Z
      message: Waiting for its turn. The concurrency group "nightly" lets only 1 run
        work at a time.
      observedGeneration: 1
      reason: Queued
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:56:45.847Z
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
    agentrun.dev/uid: ef155775-eae1-4c67-89fc-b96478a35d4b
  creationTimestamp: 2026-12-31T17:55:36Z
  generation: 1
  name: half-broken-1
  namespace: e2e-tdmrw
  resourceVersion: "1237"
  uid: ef155775-eae1-4c67-89fc-b96478a35d4b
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
    time: 2026-12-31T17:56:34.086Z
    trigger: Canary
  conditions:
    - lastTransitionTime: 2026-12-31T17:55:37.221Z
      message: The provider is overloaded or down (HTTP 529). The run waits, and the
        gate "half-broken" starts it again by itself.
      observedGeneration: 1
      reason: ProviderThrottled
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:55:37.221Z
      message: The provider is overloaded or down (HTTP 529). The run waits, and the
        gate "half-broken" starts it again by itself.
      observedGeneration: 1
      reason: ProviderThrottled
      status: "True"
      type: Reconciling
  depBlockedEpisode:
    attemptCount: 2
    family: Capacity
    giveUpTime: 2027-01-08T17:55:50.253Z
    startTime: 2026-12-31T17:55:50.253Z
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
    - agentStartTime: 2026-12-31T17:55:50.000Z
      diagnosis:
        family: Capacity
        httpStatus: 529
        origin: Provider
        rule: overloaded
        source: Log
      endTime: 2026-12-31T17:55:50.253Z
      exitCode: 1
      falseStart: true
      gateName: half-broken
      generation: 1
      jobName: half-broken-1-fiu99-1
      jobUID: 212a5a12-f6ca-4dc0-96bc-1805d09601f0
      lastWord: Refused
      number: 1
      outcome: Throttled
      servedTime: 2026-12-31T17:55:50.253Z
      startTime: 2026-12-31T17:55:43.741Z
      streamStartTime: 2026-12-31T17:55:50.253Z
      trigger: Initial
      turn: 1
      usage:
        partial: true
      wait:
        basis: Backoff
        endTime: 2026-12-31T17:56:24.928Z
    - agentStartTime: 2026-12-31T17:56:35.000Z
      diagnosis:
        family: Capacity
        httpStatus: 529
        origin: Provider
        rule: overloaded
        source: Log
      endTime: 2026-12-31T17:56:35.049Z
      exitCode: 1
      falseStart: true
      gateName: half-broken
      generation: 1
      jobName: half-broken-1-fiu99-2
      jobUID: 2b088ddc-a4eb-4404-baff-0de295baa611
      lastWord: Refused
      number: 2
      outcome: Throttled
      startTime: 2026-12-31T17:56:34.265Z
      streamStartTime: 2026-12-31T17:56:35.049Z
      trigger: Canary
      turn: 1
      usage:
        partial: true
      wait:
        basis: Backoff
        endTime: 2026-12-31T17:57:06.696Z
  retryNotBefore: 2026-12-31T17:57:06.696Z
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
    agentrun.dev/uid: 4c0ea2ee-7a53-4d23-8e4f-46688da77252
  creationTimestamp: 2026-12-31T17:55:37Z
  generation: 1
  name: half-broken-2
  namespace: e2e-tdmrw
  resourceVersion: "1103"
  uid: 4c0ea2ee-7a53-4d23-8e4f-46688da77252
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
    time: 2026-12-31T17:55:40.089Z
    trigger: Initial
  conditions:
    - lastTransitionTime: 2026-12-31T17:55:38.508Z
      message: Waiting for the gate "half-broken", whose provider is refusing
        requests. The run starts by itself once the provider is back. See
        `kubectl get pgate -n e2e-tdmrw half-broken -o wide`.
      observedGeneration: 1
      reason: GateBlocked
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:55:38.508Z
      message: Waiting for the gate "half-broken", whose provider is refusing
        requests. The run starts by itself once the provider is back. See
        `kubectl get pgate -n e2e-tdmrw half-broken -o wide`.
      observedGeneration: 1
      reason: GateBlocked
      status: "True"
      type: Reconciling
  depBlockedEpisode:
    attemptCount: 1
    family: Capacity
    giveUpTime: 2027-01-08T17:55:50.009Z
    startTime: 2026-12-31T17:55:50.009Z
    type: Provider
  gateName: half-broken
  latestAttempt: 1
  message: Waiting for the gate "half-broken", whose provider is refusing
    requests. The run starts by itself once the provider is back. See `kubectl
    get pgate -n e2e-tdmrw half-broken -o wide`.
  observedGeneration: 1
  observedSpecHash: bd5ee03dcb53fea4
  phase: Blocked
  reason: GateBlocked
  recentAttempts:
    - agentStartTime: 2026-12-31T17:55:50.000Z
      diagnosis:
        family: Capacity
        httpStatus: 529
        origin: Provider
        rule: overloaded
        source: Log
      endTime: 2026-12-31T17:55:50.009Z
      exitCode: 1
      falseStart: true
      gateName: half-broken
      generation: 1
      jobName: half-broken-2-eigrg-1
      jobUID: c3ff9a82-84a9-4a32-a1ea-3c8c6d5e9a1d
      lastWord: Refused
      number: 1
      outcome: Throttled
      servedTime: 2026-12-31T17:55:50.009Z
      startTime: 2026-12-31T17:55:44.076Z
      streamStartTime: 2026-12-31T17:55:50.009Z
      trigger: Initial
      turn: 1
      usage:
        partial: true
      wait:
        basis: Backoff
        endTime: 2026-12-31T17:56:21.157Z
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
    agentrun.dev/uid: 56fd513a-b752-4f05-b489-fecaac3ff84e
  creationTimestamp: 2026-12-31T17:55:38Z
  generation: 1
  name: half-broken-3
  namespace: e2e-tdmrw
  resourceVersion: "1127"
  uid: 56fd513a-b752-4f05-b489-fecaac3ff84e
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
    time: 2026-12-31T17:55:44.250Z
    trigger: Initial
  conditions:
    - lastTransitionTime: 2026-12-31T17:55:39.593Z
      message: Waiting for the gate "half-broken", whose provider is refusing
        requests. The run starts by itself once the provider is back. See
        `kubectl get pgate -n e2e-tdmrw half-broken -o wide`.
      observedGeneration: 1
      reason: GateBlocked
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:55:39.593Z
      message: Waiting for the gate "half-broken", whose provider is refusing
        requests. The run starts by itself once the provider is back. See
        `kubectl get pgate -n e2e-tdmrw half-broken -o wide`.
      observedGeneration: 1
      reason: GateBlocked
      status: "True"
      type: Reconciling
  depBlockedEpisode:
    attemptCount: 1
    family: Capacity
    giveUpTime: 2027-01-08T17:55:53.322Z
    startTime: 2026-12-31T17:55:53.322Z
    type: Provider
  gateName: half-broken
  latestAttempt: 1
  message: Waiting for the gate "half-broken", whose provider is refusing
    requests. The run starts by itself once the provider is back. See `kubectl
    get pgate -n e2e-tdmrw half-broken -o wide`.
  observedGeneration: 1
  observedSpecHash: bd5ee03dcb53fea4
  phase: Blocked
  reason: GateBlocked
  recentAttempts:
    - agentStartTime: 2026-12-31T17:55:53.000Z
      diagnosis:
        family: Capacity
        httpStatus: 529
        origin: Provider
        rule: overloaded
        source: Log
      endTime: 2026-12-31T17:55:53.322Z
      exitCode: 1
      falseStart: true
      gateName: half-broken
      generation: 1
      jobName: half-broken-3-8o6wu-1
      jobUID: 95d9fe4e-1978-4c71-b984-7b21d95df64e
      lastWord: Refused
      number: 1
      outcome: Throttled
      servedTime: 2026-12-31T17:55:53.322Z
      startTime: 2026-12-31T17:55:47.366Z
      streamStartTime: 2026-12-31T17:55:53.321Z
      trigger: Initial
      turn: 1
      usage:
        partial: true
      wait:
        basis: Backoff
        endTime: 2026-12-31T17:56:26.108Z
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
    agentrun.dev/uid: 9e2c37c6-93dd-40c6-9e62-df5fa06e886c
  creationTimestamp: 2026-12-31T17:55:44Z
  generation: 1
  name: incomplete
  namespace: e2e-tdmrw
  resourceVersion: "721"
  uid: 9e2c37c6-93dd-40c6-9e62-df5fa06e886c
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
    - lastTransitionTime: 2026-12-31T17:55:44.812Z
      message: The agent exited in the middle of its work, without reporting a final
        result. The run does not try again by itself. Read its log with `kubectl
        logs -n e2e-tdmrw job/incomplete-52fag-1` and fix the cause, then run
        `agentrun retry -n e2e-tdmrw incomplete`.
      observedGeneration: 1
      reason: AgentIncomplete
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:55:55.360Z
      message: The agent exited in the middle of its work, without reporting a final
        result. The run does not try again by itself. Read its log with `kubectl
        logs -n e2e-tdmrw job/incomplete-52fag-1` and fix the cause, then run
        `agentrun retry -n e2e-tdmrw incomplete`.
      observedGeneration: 1
      reason: AgentIncomplete
      status: "True"
      type: Stalled
  finishTime: 2026-12-31T17:55:55.360Z
  latestAttempt: 1
  message: The agent exited in the middle of its work, without reporting a final
    result. The run does not try again by itself. Read its log with `kubectl
    logs -n e2e-tdmrw job/incomplete-52fag-1` and fix the cause, then run
    `agentrun retry -n e2e-tdmrw incomplete`.
  observedGeneration: 1
  observedSpecHash: 3514e7f136838cba
  phase: Failed
  reason: AgentIncomplete
  recentAttempts:
    - agentStartTime: 2026-12-31T17:55:50.000Z
      cause: Incomplete
      diagnosis:
        family: None
        source: Log
      endTime: 2026-12-31T17:55:50.048Z
      exitCode: 0
      generation: 1
      jobName: incomplete-52fag-1
      jobUID: 95fe1009-d669-4369-a8be-1e3c51eed9d1
      lastWord: Incomplete
      number: 1
      outcome: Failed
      servedTime: 2026-12-31T17:55:50.048Z
      startTime: 2026-12-31T17:55:44.812Z
      streamStartTime: 2026-12-31T17:55:50.048Z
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
    agentrun.dev/uid: d75f9caf-9315-490d-bca4-d54f3c95d51f
  creationTimestamp: 2026-12-31T17:55:51Z
  generation: 1
  name: invalid
  namespace: e2e-tdmrw
  resourceVersion: "668"
  uid: d75f9caf-9315-490d-bca4-d54f3c95d51f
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
    - lastTransitionTime: 2026-12-31T17:55:51.342Z
      message: 'The run or its profile is invalid. The run starts by itself once you
        correct this: agentContainerName: the template has no container
        "absent", only agent'
      observedGeneration: 1
      reason: InvalidSpec
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:55:53.158Z
      message: 'The run or its profile is invalid. The run starts by itself once you
        correct this: agentContainerName: the template has no container
        "absent", only agent'
      observedGeneration: 1
      reason: InvalidSpec
      status: "True"
      type: Stalled
  finishTime: 2026-12-31T17:55:53.158Z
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
      endTime: 2026-12-31T17:55:53.158Z
      generation: 1
      jobName: invalid-1g3uf-1
      number: 1
      outcome: Stopped
      startTime: 2026-12-31T17:55:51.342Z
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
    agentrun.dev/uid: 58982846-0ae3-4d46-a63c-7d704bf89d03
  creationTimestamp: 2026-12-31T17:56:45Z
  generation: 1
  name: on-fallback
  namespace: e2e-tdmrw
  resourceVersion: "1331"
  uid: 58982846-0ae3-4d46-a63c-7d704bf89d03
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
    time: 2026-12-31T17:56:45.891Z
    trigger: Initial
  conditions:
    - lastTransitionTime: 2026-12-31T17:56:45.672Z
      message: Attempt 1 is running.
      observedGeneration: 1
      reason: Running
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:56:45.672Z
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
    paid: d1735546-57c7-48ab-981e-b8e247733849/1
    spare: 8ad622a8-09e4-4827-bb87-468e73e91d75/1
  observedSpecHash: 191e74c1e9d5e570
  phase: Running
  profileSettings:
    rules:
      - family: Capacity
        match: drained until (?P<resetTime>\S+)
        name: pool
    stopThrottledAfter: 10m
  recentAttempts:
    - agentStartTime: 2026-12-31T17:56:46.000Z
      gateName: spare
      generation: 1
      jobName: on-fallback-nyzae-1
      jobUID: 26214bef-7e95-48ff-aa90-343e13e52b2d
      number: 1
      profileName: spare
      startTime: 2026-12-31T17:56:46.142Z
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
  creationTimestamp: 2026-12-31T17:56:45Z
  generation: 1
  name: over-budget
  namespace: e2e-tdmrw
  resourceVersion: "1300"
  uid: 153c7c96-5158-448c-a13d-e92afb93b47a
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
    - lastTransitionTime: 2026-12-31T17:56:45.743Z
      message: Waiting for the gate "paid", which has spent its budget. The run starts
        when the budget is raised or its period ends. See `kubectl get pgate -n
        e2e-tdmrw paid -o wide`.
      observedGeneration: 1
      reason: Queued
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:56:45.743Z
      message: Waiting for the gate "paid", which has spent its budget. The run starts
        when the budget is raised or its period ends. See `kubectl get pgate -n
        e2e-tdmrw paid -o wide`.
      observedGeneration: 1
      reason: Queued
      status: "True"
      type: Reconciling
  gateName: paid
  message: Waiting for the gate "paid", which has spent its budget. The run starts
    when the budget is raised or its period ends. See `kubectl get pgate -n
    e2e-tdmrw paid -o wide`.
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
    agentrun.dev/uid: ff0e80ed-139d-4377-a7f4-16719d6f0a3c
  creationTimestamp: 2026-12-31T17:55:37Z
  generation: 1
  name: parked
  namespace: e2e-tdmrw
  resourceVersion: "680"
  uid: ff0e80ed-139d-4377-a7f4-16719d6f0a3c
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
    - lastTransitionTime: 2026-12-31T17:55:38.928Z
      message: Your quota with the provider is used up. It said to try again at
        2026-12-31T22:55:41.000Z. The run tries again by itself at
        2026-12-31T22:56:34.545Z.
      observedGeneration: 1
      reason: ProviderThrottled
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:55:38.928Z
      message: Your quota with the provider is used up. It said to try again at
        2026-12-31T22:55:41.000Z. The run tries again by itself at
        2026-12-31T22:56:34.545Z.
      observedGeneration: 1
      reason: ProviderThrottled
      status: "True"
      type: Reconciling
  depBlockedEpisode:
    attemptCount: 1
    family: Quota
    giveUpTime: 2027-01-08T17:55:41.000Z
    startTime: 2026-12-31T17:55:41.000Z
    type: Provider
  latestAttempt: 1
  message: Your quota with the provider is used up. It said to try again at
    2026-12-31T22:55:41.000Z. The run tries again by itself at
    2026-12-31T22:56:34.545Z.
  observedGeneration: 1
  observedSpecHash: 6da13292ee9f5e1d
  phase: Blocked
  reason: ProviderThrottled
  recentAttempts:
    - agentStartTime: 2026-12-31T17:55:41.000Z
      diagnosis:
        advertisedResetTime: 2026-12-31T22:55:41.000Z
        family: Quota
        origin: Provider
        rule: hint
        source: TerminationMessage
      endTime: 2026-12-31T17:55:41.000Z
      exitCode: 1
      generation: 1
      jobName: parked-1y6n0-1
      jobUID: b3a4e1bd-55bd-4731-8f7a-50fb8a4e5fa9
      number: 1
      outcome: Throttled
      silentSeconds: 0
      startTime: 2026-12-31T17:55:38.928Z
      trigger: Initial
      turn: 1
      wait:
        basis: AdvertisedReset
        endTime: 2026-12-31T22:56:34.545Z
  retryNotBefore: 2026-12-31T22:56:34.545Z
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
    agentrun.dev/uid: de37950a-899a-457f-ac00-a5e2b4b164b8
  creationTimestamp: 2026-12-31T17:55:36Z
  generation: 1
  name: probing-1
  namespace: e2e-tdmrw
  resourceVersion: "776"
  uid: de37950a-899a-457f-ac00-a5e2b4b164b8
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
              $$API_KEY" http://192.0.2.1:34029) && eval "$$behaviour"'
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
    time: 2026-12-31T17:55:40.089Z
    trigger: Initial
  conditions:
    - lastTransitionTime: 2026-12-31T17:55:36.848Z
      message: The provider is overloaded or down (HTTP 429). It said to try again at
        2026-12-31T20:35:20.000Z. The run waits, and the gate "probing" starts
        it again by itself.
      observedGeneration: 1
      reason: ProviderThrottled
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:55:36.848Z
      message: The provider is overloaded or down (HTTP 429). It said to try again at
        2026-12-31T20:35:20.000Z. The run waits, and the gate "probing" starts
        it again by itself.
      observedGeneration: 1
      reason: ProviderThrottled
      status: "True"
      type: Reconciling
  depBlockedEpisode:
    attemptCount: 1
    family: Capacity
    giveUpTime: 2027-01-08T17:55:49.247Z
    startTime: 2026-12-31T17:55:49.247Z
    type: Provider
  gateName: probing
  latestAttempt: 1
  message: The provider is overloaded or down (HTTP 429). It said to try again at
    2026-12-31T20:35:20.000Z. The run waits, and the gate "probing" starts it
    again by itself.
  observedGeneration: 1
  observedSpecHash: ade201b8a8496267
  phase: Blocked
  reason: ProviderThrottled
  recentAttempts:
    - agentStartTime: 2026-12-31T17:55:49.000Z
      diagnosis:
        advertisedResetTime: 2026-12-31T20:35:20.000Z
        family: Capacity
        httpStatus: 429
        origin: Provider
        rule: capacity-reset
        source: Log
      endTime: 2026-12-31T17:55:49.247Z
      exitCode: 1
      gateName: probing
      generation: 1
      jobName: probing-1-yh0m0-1
      jobUID: f1d885b6-acbd-4f72-9155-cf67547f1518
      number: 1
      outcome: Throttled
      silentSeconds: 0
      startTime: 2026-12-31T17:55:44.146Z
      trigger: Initial
      turn: 1
      wait:
        basis: AdvertisedReset
        endTime: 2026-12-31T20:39:27.466Z
  retryNotBefore: 2026-12-31T20:39:27.466Z
  spent:
    attempts: 1
    failures: 0
    interruptions: 0
    streak: 1
  turn: 1
---
kind: AgentRun
metadata:
  creationTimestamp: 2026-12-31T17:55:36Z
  generation: 1
  name: probing-2
  namespace: e2e-tdmrw
  resourceVersion: "816"
  uid: 02fbacf6-41e2-42bf-a7e2-4dc23eddb692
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
              $$API_KEY" http://192.0.2.1:34029) && eval "$$behaviour"'
          env:
            - name: API_KEY
              value: probing
          image: busybox:stable
          name: agent
      terminationGracePeriodSeconds: 1
status:
  conditions:
    - lastTransitionTime: 2026-12-31T17:55:37.210Z
      message: Waiting for the gate "probing", whose provider is refusing requests.
        The run starts by itself once the provider is back. See `kubectl get
        pgate -n e2e-tdmrw probing -o wide`.
      observedGeneration: 1
      reason: GateBlocked
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:55:37.210Z
      message: Waiting for the gate "probing", whose provider is refusing requests.
        The run starts by itself once the provider is back. See `kubectl get
        pgate -n e2e-tdmrw probing -o wide`.
      observedGeneration: 1
      reason: GateBlocked
      status: "True"
      type: Reconciling
  depBlockedEpisode:
    attemptCount: 0
    family: Capacity
    giveUpTime: 2027-01-08T17:56:00.311Z
    startTime: 2026-12-31T17:56:00.311Z
    type: Provider
  gateName: probing
  message: Waiting for the gate "probing", whose provider is refusing requests.
    The run starts by itself once the provider is back. See `kubectl get pgate
    -n e2e-tdmrw probing -o wide`.
  observedGeneration: 1
  observedSpecHash: ade201b8a8496267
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
    agentrun.dev/uid: 9543b4ed-17ed-4531-a71f-82cfdade1ae4
  creationTimestamp: 2026-12-31T17:55:37Z
  generation: 1
  name: probing-3
  namespace: e2e-tdmrw
  resourceVersion: "980"
  uid: 9543b4ed-17ed-4531-a71f-82cfdade1ae4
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
              $$API_KEY" http://192.0.2.1:34029) && eval "$$behaviour"'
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
    time: 2026-12-31T17:56:01.906Z
    trigger: Canary
  conditions:
    - lastTransitionTime: 2026-12-31T17:55:38.315Z
      message: Attempt 1 is running.
      observedGeneration: 1
      reason: Running
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:55:38.315Z
      message: Attempt 1 is running.
      observedGeneration: 1
      reason: Running
      status: "True"
      type: Reconciling
  depBlockedEpisode:
    attemptCount: 0
    family: Capacity
    giveUpTime: 2027-01-08T17:56:00.311Z
    startTime: 2026-12-31T17:56:00.311Z
    type: Provider
  gateName: probing
  latestAttempt: 1
  message: Attempt 1 is running.
  observedGeneration: 1
  observedSpecHash: ade201b8a8496267
  phase: Running
  recentAttempts:
    - agentStartTime: 2026-12-31T17:56:05.000Z
      gateName: probing
      generation: 1
      jobName: probing-3-0x3oq-1
      jobUID: d7c86495-83a2-4505-9f7d-4b5d376f4f66
      number: 1
      startTime: 2026-12-31T17:56:02.892Z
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
  creationTimestamp: 2026-12-31T17:55:42Z
  generation: 1
  name: profileless
  namespace: e2e-tdmrw
  resourceVersion: "475"
  uid: d9dbaaf4-7d5d-45a8-9b64-6fa3752771c9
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
    - lastTransitionTime: 2026-12-31T17:55:43.645Z
      message: The AgentProfile "absent" does not exist in this namespace. The run
        goes on as soon as it is created. To list the profiles, run `kubectl get
        agentprofiles -n e2e-tdmrw`. For the ready-made ones, see `agentrun init
        --help`.
      observedGeneration: 1
      reason: ProfileNotFound
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:55:43.645Z
      message: The AgentProfile "absent" does not exist in this namespace. The run
        goes on as soon as it is created. To list the profiles, run `kubectl get
        agentprofiles -n e2e-tdmrw`. For the ready-made ones, see `agentrun init
        --help`.
      observedGeneration: 1
      reason: ProfileNotFound
      status: "True"
      type: Reconciling
  message: The AgentProfile "absent" does not exist in this namespace. The run
    goes on as soon as it is created. To list the profiles, run `kubectl get
    agentprofiles -n e2e-tdmrw`. For the ready-made ones, see `agentrun init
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
  creationTimestamp: 2026-12-31T17:55:41Z
  generation: 1
  name: queued
  namespace: e2e-tdmrw
  resourceVersion: "455"
  uid: 4b4b31d3-b9ba-4559-8c58-4c35db721f2a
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
    - lastTransitionTime: 2026-12-31T17:55:42.064Z
      message: Waiting for the gate "suspended", which is suspended. To resume the
        gate, run `kubectl patch -n e2e-tdmrw pgate/suspended --type=merge -p
        '{"spec":{"suspend":false}}'`.
      observedGeneration: 1
      reason: Queued
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:55:42.064Z
      message: Waiting for the gate "suspended", which is suspended. To resume the
        gate, run `kubectl patch -n e2e-tdmrw pgate/suspended --type=merge -p
        '{"spec":{"suspend":false}}'`.
      observedGeneration: 1
      reason: Queued
      status: "True"
      type: Reconciling
  gateName: suspended
  message: Waiting for the gate "suspended", which is suspended. To resume the
    gate, run `kubectl patch -n e2e-tdmrw pgate/suspended --type=merge -p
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
    agentrun.dev/uid: 472079b2-1e90-402f-b32b-ba996cc055c4
  creationTimestamp: 2026-12-31T17:55:36Z
  generation: 1
  name: recovered
  namespace: e2e-tdmrw
  resourceVersion: "848"
  uid: 472079b2-1e90-402f-b32b-ba996cc055c4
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
    - lastTransitionTime: 2026-12-31T17:56:01.994Z
      message: Attempt 2 succeeded.
      observedGeneration: 1
      reason: Succeeded
      status: "True"
      type: Ready
  depBlockedEpisode:
    attemptCount: 1
    endTime: 2026-12-31T17:55:52.959Z
    family: Capacity
    giveUpTime: 2027-01-08T17:55:40.522Z
    outcome: Recovered
    startTime: 2026-12-31T17:55:40.522Z
    type: Provider
  finishTime: 2026-12-31T17:56:01.994Z
  latestAttempt: 2
  message: Attempt 2 succeeded.
  observedGeneration: 1
  observedSpecHash: 0c6de769de6983a5
  phase: Succeeded
  recentAttempts:
    - agentStartTime: 2026-12-31T17:55:40.000Z
      diagnosis:
        advertisedResetTime: 2026-12-31T17:55:41.000Z
        family: Capacity
        httpStatus: 429
        origin: Provider
        rule: capacity-reset
        source: Log
      endTime: 2026-12-31T17:55:40.522Z
      exitCode: 1
      generation: 1
      jobName: recovered-pxlzd-1
      jobUID: 5810c16f-cf4b-4954-82ae-cc665f07b1f8
      number: 1
      outcome: Throttled
      silentSeconds: 0
      startTime: 2026-12-31T17:55:36.573Z
      trigger: Initial
      turn: 1
      wait:
        basis: Backoff
        endTime: 2026-12-31T17:55:41.671Z
    - agentStartTime: 2026-12-31T17:55:52.000Z
      diagnosis:
        family: None
        source: Log
      endTime: 2026-12-31T17:55:52.959Z
      exitCode: 0
      generation: 1
      jobName: recovered-pxlzd-2
      jobUID: 8bd49bee-bfeb-460d-8fe8-85cc5c3c31fa
      number: 2
      outcome: Succeeded
      startTime: 2026-12-31T17:55:48.131Z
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
    agentrun.dev/uid: 67661eb7-a738-427a-bc59-608a30997a3d
  creationTimestamp: 2026-12-31T17:55:36Z
  generation: 1
  name: recovering-1
  namespace: e2e-tdmrw
  resourceVersion: "706"
  uid: 67661eb7-a738-427a-bc59-608a30997a3d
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
              $$API_KEY" http://192.0.2.1:34029) && eval "$$behaviour"'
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
    time: 2026-12-31T17:55:40.089Z
    trigger: Initial
  conditions:
    - lastTransitionTime: 2026-12-31T17:55:37.210Z
      message: The provider is overloaded or down (HTTP 429). It said to try again at
        2026-12-31T20:35:18.000Z. The run waits, and the gate "recovering"
        starts it again by itself.
      observedGeneration: 1
      reason: ProviderThrottled
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:55:37.210Z
      message: The provider is overloaded or down (HTTP 429). It said to try again at
        2026-12-31T20:35:18.000Z. The run waits, and the gate "recovering"
        starts it again by itself.
      observedGeneration: 1
      reason: ProviderThrottled
      status: "True"
      type: Reconciling
  depBlockedEpisode:
    attemptCount: 1
    family: Capacity
    giveUpTime: 2027-01-08T17:55:47.825Z
    startTime: 2026-12-31T17:55:47.825Z
    type: Provider
  gateName: recovering
  latestAttempt: 1
  message: The provider is overloaded or down (HTTP 429). It said to try again at
    2026-12-31T20:35:18.000Z. The run waits, and the gate "recovering" starts it
    again by itself.
  observedGeneration: 1
  observedSpecHash: 98e5bdb1c5ebacdb
  phase: Blocked
  reason: ProviderThrottled
  recentAttempts:
    - agentStartTime: 2026-12-31T17:55:47.000Z
      diagnosis:
        advertisedResetTime: 2026-12-31T20:35:18.000Z
        family: Capacity
        httpStatus: 429
        origin: Provider
        rule: capacity-reset
        source: Log
      endTime: 2026-12-31T17:55:47.825Z
      exitCode: 1
      gateName: recovering
      generation: 1
      jobName: recovering-1-319xy-1
      jobUID: 1780ea70-6ea1-47af-9499-1363821f462f
      number: 1
      outcome: Throttled
      silentSeconds: 0
      startTime: 2026-12-31T17:55:43.677Z
      trigger: Initial
      turn: 1
      wait:
        basis: AdvertisedReset
        endTime: 2026-12-31T20:39:25.612Z
  retryNotBefore: 2026-12-31T20:39:25.612Z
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
    agentrun.dev/uid: 91d27dd2-0785-4284-849e-2a73f1911dca
  creationTimestamp: 2026-12-31T17:55:37Z
  generation: 1
  name: recovering-2
  namespace: e2e-tdmrw
  resourceVersion: "906"
  uid: 91d27dd2-0785-4284-849e-2a73f1911dca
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
              $$API_KEY" http://192.0.2.1:34029) && eval "$$behaviour"'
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
    time: 2026-12-31T17:55:57.030Z
    trigger: Canary
  blockedSeconds: 4
  conditions:
    - lastTransitionTime: 2026-12-31T17:56:04.763Z
      message: Attempt 1 succeeded.
      observedGeneration: 1
      reason: Succeeded
      status: "True"
      type: Ready
  depBlockedEpisode:
    attemptCount: 0
    endTime: 2026-12-31T17:55:59.649Z
    family: Capacity
    giveUpTime: 2027-01-08T17:55:55.695Z
    outcome: Recovered
    startTime: 2026-12-31T17:55:55.695Z
    type: Provider
  finishTime: 2026-12-31T17:56:04.763Z
  gateName: recovering
  latestAttempt: 1
  message: Attempt 1 succeeded.
  observedGeneration: 1
  observedSpecHash: 98e5bdb1c5ebacdb
  phase: Succeeded
  recentAttempts:
    - agentStartTime: 2026-12-31T17:55:59.000Z
      diagnosis:
        family: None
        source: Log
      endTime: 2026-12-31T17:55:59.649Z
      exitCode: 0
      gateName: recovering
      generation: 1
      jobName: recovering-2-jziby-1
      jobUID: 8b2d5493-3a16-4d97-afe9-92c39aba6912
      number: 1
      outcome: Succeeded
      startTime: 2026-12-31T17:55:57.718Z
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
    agentrun.dev/uid: 51623d79-b91c-4738-b123-5dc0740af6fa
  creationTimestamp: 2026-12-31T17:55:39Z
  generation: 1
  name: recovering-3
  namespace: e2e-tdmrw
  resourceVersion: "997"
  uid: 51623d79-b91c-4738-b123-5dc0740af6fa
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
              $$API_KEY" http://192.0.2.1:34029) && eval "$$behaviour"'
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
    time: 2026-12-31T17:56:05.267Z
    trigger: Initial
  conditions:
    - lastTransitionTime: 2026-12-31T17:55:39.827Z
      message: Attempt 1 is running.
      observedGeneration: 1
      reason: Running
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:55:39.827Z
      message: Attempt 1 is running.
      observedGeneration: 1
      reason: Running
      status: "True"
      type: Reconciling
  depBlockedEpisode:
    attemptCount: 0
    family: Capacity
    giveUpTime: 2027-01-08T17:55:55.695Z
    startTime: 2026-12-31T17:55:55.695Z
    type: Provider
  gateName: recovering
  latestAttempt: 1
  message: Attempt 1 is running.
  observedGeneration: 1
  observedSpecHash: 98e5bdb1c5ebacdb
  phase: Running
  recentAttempts:
    - agentStartTime: 2026-12-31T17:56:07.000Z
      gateName: recovering
      generation: 1
      jobName: recovering-3-tbcht-1
      jobUID: e6e3134b-44e6-4375-96d5-b253f8e55102
      number: 1
      startTime: 2026-12-31T17:56:05.772Z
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
  creationTimestamp: 2026-12-31T17:55:45Z
  generation: 1
  name: restored
  namespace: e2e-tdmrw
  resourceVersion: "530"
  uid: cf48f4cd-ff31-4a1e-8733-924d59bfadef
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
    - lastTransitionTime: 2026-12-31T17:55:46.676Z
      message: This is a restored or copied run, so its agent may have run already. To
        start it anyway, run `agentrun retry -n e2e-tdmrw restored`.
      observedGeneration: 1
      reason: Restored
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:55:46.676Z
      message: This is a restored or copied run, so its agent may have run already. To
        start it anyway, run `agentrun retry -n e2e-tdmrw restored`.
      observedGeneration: 1
      reason: Restored
      status: "True"
      type: Reconciling
  message: This is a restored or copied run, so its agent may have run already. To
    start it anyway, run `agentrun retry -n e2e-tdmrw restored`.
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
    agentrun.dev/uid: fce0a839-f53d-4286-9cc0-742b69aeb528
  creationTimestamp: 2026-12-31T17:55:37Z
  generation: 1
  name: running
  namespace: e2e-tdmrw
  resourceVersion: "778"
  uid: fce0a839-f53d-4286-9cc0-742b69aeb528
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
    time: 2026-12-31T17:55:40.089Z
    trigger: Initial
  conditions:
    - lastTransitionTime: 2026-12-31T17:55:37.866Z
      message: Attempt 1 is running.
      observedGeneration: 1
      reason: Running
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:55:37.866Z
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
    - agentStartTime: 2026-12-31T17:55:48.000Z
      generation: 1
      jobName: running-wf5yu-1
      jobUID: 9032335a-17ca-447e-bcc1-77764f10f92d
      number: 1
      startTime: 2026-12-31T17:55:43.924Z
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
    agentrun.dev/uid: 0c989fe4-0053-4c3a-a59b-cae2cb1b875e
  creationTimestamp: 2026-12-31T17:55:41Z
  generation: 1
  name: stuck
  namespace: e2e-tdmrw
  resourceVersion: "1295"
  uid: 0c989fe4-0053-4c3a-a59b-cae2cb1b875e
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
    - lastTransitionTime: 2026-12-31T17:55:41.592Z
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
    - lastTransitionTime: 2026-12-31T17:55:41.592Z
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
      jobName: stuck-u37t5-1
      jobUID: f89143bc-2222-4cfc-b868-b55d8e1eb784
      number: 1
      startTime: 2026-12-31T17:55:41.592Z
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
  creationTimestamp: 2026-12-31T17:55:44Z
  generation: 1
  name: suspended
  namespace: e2e-tdmrw
  resourceVersion: "495"
  uid: 0678431c-de70-40cc-b0dd-3e7999fa57b6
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
    - lastTransitionTime: 2026-12-31T17:55:45.114Z
      message: No attempt starts while spec.suspend is true. To resume the run, run
        `kubectl patch -n e2e-tdmrw arun/suspended --type=merge -p
        '{"spec":{"suspend":false}}'`.
      observedGeneration: 1
      reason: Suspended
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:55:45.114Z
      message: No attempt starts while spec.suspend is true. To resume the run, run
        `kubectl patch -n e2e-tdmrw arun/suspended --type=merge -p
        '{"spec":{"suspend":false}}'`.
      observedGeneration: 1
      reason: Suspended
      status: "True"
      type: Reconciling
  message: No attempt starts while spec.suspend is true. To resume the run, run
    `kubectl patch -n e2e-tdmrw arun/suspended --type=merge -p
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
  creationTimestamp: 2026-12-31T17:55:40Z
  generation: 1
  name: waiting
  namespace: e2e-tdmrw
  resourceVersion: "994"
  uid: f8304e59-a66d-472d-99be-580d4d40b45c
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
    - lastTransitionTime: 2026-12-31T17:55:40.812Z
      message: "Waiting for the runs that it depends on: parked."
      observedGeneration: 1
      reason: WaitingForRuns
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:55:40.812Z
      message: "Waiting for the runs that it depends on: parked."
      observedGeneration: 1
      reason: WaitingForRuns
      status: "True"
      type: Reconciling
  depBlockedEpisode:
    attemptCount: 0
    startTime: 2026-12-31T17:55:40.812Z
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
  creationTimestamp: 2026-12-31T17:55:40Z
  generation: 1
  name: waiting-for-nothing
  namespace: e2e-tdmrw
  resourceVersion: "432"
  uid: 63ea5897-db5c-4bde-99d7-d9747f02c768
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
    - lastTransitionTime: 2026-12-31T17:55:41.056Z
      message: "Waiting for the runs that it depends on: absent. Not found: absent."
      observedGeneration: 1
      reason: WaitingForRuns
      status: "False"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:55:41.056Z
      message: "Waiting for the runs that it depends on: absent. Not found: absent."
      observedGeneration: 1
      reason: WaitingForRuns
      status: "True"
      type: Reconciling
  depBlockedEpisode:
    attemptCount: 0
    startTime: 2026-12-31T17:55:41.056Z
    type: Runs
    waitingOn:
      - absent
  dependencies:
    met: []
    missing:
      absent: 2026-12-31T17:55:41.056Z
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
