kind: ProviderGate
metadata:
  creationTimestamp: 2026-12-31T17:55:37Z
  generation: 2
  name: anthropic
  namespace: e2e-tdmrw
  resourceVersion: "1417"
  uid: 013d1dd9-c8f2-40bb-9a71-f701b2847d2d
apiVersion: agentrun.dev/v1alpha1
spec:
  budget:
    costUSD: "100"
    per: Month
  recheck:
    advertised: 15m
    quota: 1h
    unknown: 5m
  settle: 30s
  suspend: false
status:
  conditions:
    - lastTransitionTime: 2026-12-31T17:55:44.250Z
      message: The spec is valid. The condition Available says whether runs can start.
      observedGeneration: 2
      reason: SpecValid
      status: "True"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:55:44.250Z
      message: The gate is open.
      observedGeneration: 2
      reason: Available
      status: "True"
      type: Available
    - lastTransitionTime: 2026-12-31T17:55:44.250Z
      message: No attempt in this period has worked without reporting what the budget
        limits.
      observedGeneration: 2
      reason: UsageReported
      status: "True"
      type: BudgetEnforced
  estimate:
    attempts: 2
    costUSD: "0.0396"
    seconds: 2
    tokens: 8466
  message: The gate is open.
  observedGeneration: 2
  running: 1
  runsVersion: "1416"
  servedTime: 2026-12-31T17:56:56.742Z
  settle: 30s
  state: Available
  used:
    costUSD: "0.07"
    periodStartTime: 2026-12-01T00:00:00.000Z
    tokens: 14966
  waiting: 0
  window: 10
---
kind: ProviderGate
metadata:
  creationTimestamp: 2026-12-31T17:55:35Z
  generation: 1
  name: available
  namespace: e2e-tdmrw
  resourceVersion: "342"
  uid: 3b4f7ba8-31a9-4de1-a014-b85253a91c08
apiVersion: agentrun.dev/v1alpha1
spec:
  probe:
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
  recheck:
    advertised: 15m
    quota: 1h
    unknown: 5m
  rules:
    - family: Capacity
      match: drained until (?P<resetTime>\S+)
      name: pool
  settle: 30s
  suspend: false
status:
  conditions:
    - lastTransitionTime: 2026-12-31T17:55:35.907Z
      message: The spec is valid. The condition Available says whether runs can start.
      observedGeneration: 1
      reason: SpecValid
      status: "True"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:55:35.907Z
      message: The gate is open.
      observedGeneration: 1
      reason: Available
      status: "True"
      type: Available
  message: The gate is open.
  observedGeneration: 1
  running: 0
  settle: 30s
  state: Available
  waiting: 0
  window: 10
---
kind: ProviderGate
metadata:
  annotations:
    agentrun.dev/retry-requested-at: 2026-12-31T17:55:57.059Z
  creationTimestamp: 2026-12-31T17:55:36Z
  generation: 1
  name: blocked
  namespace: e2e-tdmrw
  resourceVersion: "1195"
  uid: cf9d42d3-8657-40a4-b162-5a63a4b7b61e
apiVersion: agentrun.dev/v1alpha1
spec:
  maxConcurrent: 1
  recheck:
    advertised: 15m
    quota: 1h
    unknown: 5m
  settle: 1h
  suspend: false
status:
  advertisedResetTime: 2026-12-31T20:36:02.000Z
  believedResetTime: 2026-12-31T20:36:02.000Z
  blockedTime: 2026-12-31T17:55:56.129Z
  conditions:
    - lastTransitionTime: 2026-12-31T17:55:36.918Z
      message: The spec is valid. The condition Available says whether runs can start.
      observedGeneration: 1
      reason: SpecValid
      status: "True"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:55:56.129Z
      message: The provider is overloaded or down. It said to try again at
        2026-12-31T20:36:02.000Z. The gate tests the provider again at
        2026-12-31T17:57:33.779Z.
      observedGeneration: 1
      reason: Capacity
      status: "False"
      type: Available
  family: Capacity
  lastHandledRetryRequest: 2026-12-31T17:55:57.059Z
  lastProbe:
    endTime: 2026-12-31T17:56:33.817Z
    number: 2
    result: Throttled
    runName: blocked-3
    startTime: 2026-12-31T17:56:29.954Z
  message: The provider is overloaded or down. It said to try again at
    2026-12-31T20:36:02.000Z. The gate tests the provider again at
    2026-12-31T17:57:33.779Z.
  nextProbeTime: 2026-12-31T17:57:33.779Z
  observedGeneration: 1
  running: 0
  runsVersion: "1193"
  settle: 1h
  state: Blocked
  waiting: 3
  window: 0
---
kind: ProviderGate
metadata:
  creationTimestamp: 2026-12-31T17:55:35Z
  generation: 1
  name: exhausted
  namespace: e2e-tdmrw
  resourceVersion: "1165"
  uid: 9b908e51-ac64-4f13-aa5d-bc742e050046
apiVersion: agentrun.dev/v1alpha1
spec:
  recheck:
    advertised: 15m
    quota: 1h
    unknown: 5m
  settle: 30s
  suspend: false
status:
  blockedTime: 2026-12-31T17:56:00.601Z
  conditions:
    - lastTransitionTime: 2026-12-31T17:55:36.124Z
      message: The spec is valid. The condition Available says whether runs can start.
      observedGeneration: 1
      reason: SpecValid
      status: "True"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:56:00.601Z
      message: Your quota with the provider is used up. The gate tests the provider
        again as soon as a run can start.
      observedGeneration: 1
      reason: Quota
      status: "False"
      type: Available
  family: Quota
  message: Your quota with the provider is used up. The gate tests the provider
    again as soon as a run can start.
  nextProbeTime: 2026-12-31T17:56:30.601Z
  observedGeneration: 1
  running: 0
  runsVersion: "1161"
  settle: 30s
  state: Blocked
  waiting: 0
  window: 0
---
kind: ProviderGate
metadata:
  creationTimestamp: 2026-12-31T17:55:36Z
  generation: 1
  name: half-broken
  namespace: e2e-tdmrw
  resourceVersion: "1243"
  uid: 1f3b2b40-4bb1-4a8a-a471-db9b14dc4ce0
apiVersion: agentrun.dev/v1alpha1
spec:
  recheck:
    advertised: 15m
    quota: 1h
    unknown: 5m
  settle: 30s
  suspend: false
status:
  blockedTime: 2026-12-31T17:56:03.985Z
  conditions:
    - lastTransitionTime: 2026-12-31T17:55:36.918Z
      message: The spec is valid. The condition Available says whether runs can start.
      observedGeneration: 1
      reason: SpecValid
      status: "True"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:56:03.985Z
      message: The provider is overloaded or down. It answers agents at first and then
        refuses them, so the gate reopens only when one gets five answers, works
        for two minutes or finishes. The gate tests the provider again at
        2026-12-31T17:57:34.187Z.
      observedGeneration: 1
      reason: Capacity
      status: "False"
      type: Available
  falseStartTime: 2026-12-31T17:55:50.009Z
  family: Capacity
  lastProbe:
    endTime: 2026-12-31T17:56:36.961Z
    number: 1
    result: Throttled
    runName: half-broken-1
    startTime: 2026-12-31T17:56:34.086Z
  message: The provider is overloaded or down. It answers agents at first and then
    refuses them, so the gate reopens only when one gets five answers, works for
    two minutes or finishes. The gate tests the provider again at
    2026-12-31T17:57:34.187Z.
  needsProgress: true
  nextProbeTime: 2026-12-31T17:57:34.187Z
  observedGeneration: 1
  running: 0
  runsVersion: "1237"
  settle: 30s
  state: Blocked
  waiting: 3
  window: 0
---
kind: ProviderGate
metadata:
  creationTimestamp: 2026-12-31T17:55:35Z
  generation: 1
  name: paid
  namespace: e2e-tdmrw
  resourceVersion: "1301"
  uid: 3545e566-a373-4218-ab02-3936e82055eb
apiVersion: agentrun.dev/v1alpha1
spec:
  budget:
    costUSD: "0.2"
    per: Month
    tokens: 1000
  recheck:
    advertised: 15m
    quota: 1h
    unknown: 5m
  settle: 30s
  suspend: false
status:
  conditions:
    - lastTransitionTime: 2026-12-31T17:55:36.124Z
      message: The spec is valid. The condition Available says whether runs can start.
      observedGeneration: 1
      reason: SpecValid
      status: "True"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:56:08.383Z
      message: The budget of 0.2 USD or 1000 tokens per month is spent. No attempt
        starts until 2027-01-01T00:00:00.000Z, unless you raise spec.budget.
      observedGeneration: 1
      reason: OverBudget
      status: "False"
      type: Available
    - lastTransitionTime: 2026-12-31T17:55:36.124Z
      message: No attempt in this period has worked without reporting what the budget
        limits.
      observedGeneration: 1
      reason: UsageReported
      status: "True"
      type: BudgetEnforced
  estimate:
    attempts: 1
    costUSD: "0.25"
    seconds: 1
    tokens: 93
  message: The budget of 0.2 USD or 1000 tokens per month is spent. No attempt
    starts until 2027-01-01T00:00:00.000Z, unless you raise spec.budget.
  observedGeneration: 1
  running: 0
  runsVersion: "1300"
  servedTime: 2026-12-31T17:56:05.579Z
  settle: 30s
  state: OverBudget
  used:
    costUSD: "0.25"
    exhaustedTime: 2026-12-31T17:56:08.383Z
    periodStartTime: 2026-12-01T00:00:00.000Z
    tokens: 93
  waiting: 1
  window: 10
---
kind: ProviderGate
metadata:
  annotations:
    agentrun.dev/retry-requested-at: 2026-12-31T17:56:00.931Z
  creationTimestamp: 2026-12-31T17:55:36Z
  generation: 1
  name: probing
  namespace: e2e-tdmrw
  resourceVersion: "983"
  uid: ad8d124e-5077-4ca2-87f6-d991542c4f25
apiVersion: agentrun.dev/v1alpha1
spec:
  maxConcurrent: 1
  recheck:
    advertised: 15m
    quota: 1h
    unknown: 5m
  settle: 1h
  suspend: false
status:
  advertisedResetTime: 2026-12-31T20:35:20.000Z
  believedResetTime: 2026-12-31T20:35:20.000Z
  blockedTime: 2026-12-31T17:55:59.254Z
  conditions:
    - lastTransitionTime: 2026-12-31T17:55:36.918Z
      message: The spec is valid. The condition Available says whether runs can start.
      observedGeneration: 1
      reason: SpecValid
      status: "True"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:55:59.254Z
      message: The provider is overloaded or down. It said to try again at
        2026-12-31T20:35:20.000Z. The run "probing-3" is testing whether the
        provider is back. If it is, the waiting runs start.
      observedGeneration: 1
      reason: Capacity
      status: "False"
      type: Available
  family: Capacity
  lastHandledRetryRequest: 2026-12-31T17:56:00.931Z
  lastProbe:
    number: 1
    runName: probing-3
    startTime: 2026-12-31T17:56:01.906Z
  message: The provider is overloaded or down. It said to try again at
    2026-12-31T20:35:20.000Z. The run "probing-3" is testing whether the
    provider is back. If it is, the waiting runs start.
  observedGeneration: 1
  running: 1
  runsVersion: "980"
  settle: 1h
  state: Probing
  waiting: 2
  window: 0
---
kind: ProviderGate
metadata:
  annotations:
    agentrun.dev/retry-requested-at: 2026-12-31T17:55:55.722Z
  creationTimestamp: 2026-12-31T17:55:36Z
  generation: 1
  name: recovering
  namespace: e2e-tdmrw
  resourceVersion: "910"
  uid: 19c8e6d2-17ee-483d-a73a-c80a03a9dcb0
apiVersion: agentrun.dev/v1alpha1
spec:
  maxConcurrent: 1
  recheck:
    advertised: 15m
    quota: 1h
    unknown: 5m
  settle: 1h
  suspend: false
status:
  blockedTime: 2026-12-31T17:55:55.297Z
  conditions:
    - lastTransitionTime: 2026-12-31T17:55:36.918Z
      message: The spec is valid. The condition Available says whether runs can start.
      observedGeneration: 1
      reason: SpecValid
      status: "True"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:56:05.267Z
      message: The provider has been back since 2026-12-31T17:56:05.267Z. Any runs
        that still wait start a few at a time, and then faster. It is at its
        spec.maxConcurrent of 1, so the next run starts when one ends.
      observedGeneration: 1
      reason: Recovering
      status: "True"
      type: Available
  lastHandledRetryRequest: 2026-12-31T17:55:55.722Z
  lastProbe:
    endTime: 2026-12-31T17:56:05.267Z
    number: 1
    result: Proved
    runName: recovering-2
    startTime: 2026-12-31T17:55:57.030Z
  message: The provider has been back since 2026-12-31T17:56:05.267Z. Any runs
    that still wait start a few at a time, and then faster. It is at its
    spec.maxConcurrent of 1, so the next run starts when one ends.
  observedGeneration: 1
  reopenedTime: 2026-12-31T17:56:05.267Z
  running: 1
  runsVersion: "906"
  servedTime: 2026-12-31T17:55:59.000Z
  settle: 1h
  state: Recovering
  waiting: 1
  window: 10
---
kind: ProviderGate
metadata:
  creationTimestamp: 2026-12-31T17:55:36Z
  generation: 1
  name: spare
  namespace: e2e-tdmrw
  resourceVersion: "1303"
  uid: 7dd56033-5acf-4e4e-9f5b-9b1f83393580
apiVersion: agentrun.dev/v1alpha1
spec:
  recheck:
    advertised: 15m
    quota: 1h
    unknown: 5m
  settle: 1h
  suspend: false
status:
  conditions:
    - lastTransitionTime: 2026-12-31T17:55:36.124Z
      message: The spec is valid. The condition Available says whether runs can start.
      observedGeneration: 1
      reason: SpecValid
      status: "True"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:55:36.124Z
      message: The gate is open.
      observedGeneration: 1
      reason: Available
      status: "True"
      type: Available
  message: The gate is open.
  observedGeneration: 1
  running: 1
  runsVersion: "1300"
  settle: 1h
  state: Available
  waiting: 0
  window: 10
---
kind: ProviderGate
metadata:
  creationTimestamp: 2026-12-31T17:55:35Z
  generation: 1
  name: suspended
  namespace: e2e-tdmrw
  resourceVersion: "478"
  uid: 20e0d5cf-bfb3-4cc9-8c61-9f52d78a3fc4
apiVersion: agentrun.dev/v1alpha1
spec:
  recheck:
    advertised: 15m
    quota: 1h
    unknown: 5m
  settle: 30s
  suspend: true
status:
  conditions:
    - lastTransitionTime: 2026-12-31T17:55:36.124Z
      message: The spec is valid. The condition Available says whether runs can start.
      observedGeneration: 1
      reason: SpecValid
      status: "True"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:55:36.124Z
      message: No attempt starts while spec.suspend is true. To resume the gate, run
        `kubectl patch -n e2e-tdmrw pgate/suspended --type=merge -p
        '{"spec":{"suspend":false}}'`.
      observedGeneration: 1
      reason: Suspended
      status: "False"
      type: Available
  message: No attempt starts while spec.suspend is true. To resume the gate, run
    `kubectl patch -n e2e-tdmrw pgate/suspended --type=merge -p
    '{"spec":{"suspend":false}}'`.
  observedGeneration: 1
  running: 0
  runsVersion: "471"
  settle: 30s
  state: Suspended
  waiting: 1
  window: 10
