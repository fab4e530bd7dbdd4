kind: ProviderGate
metadata:
  creationTimestamp: 2026-12-31T13:38:35Z
  generation: 2
  name: anthropic
  namespace: e2e-d964c
  resourceVersion: "15801"
  uid: 25befc95-49a5-4ad6-bd53-20ce1f461e94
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
    - lastTransitionTime: 2026-12-31T13:38:43.817Z
      message: The spec is valid. The condition Available says whether runs can start.
      observedGeneration: 2
      reason: SpecValid
      status: "True"
      type: Ready
    - lastTransitionTime: 2026-12-31T13:38:43.817Z
      message: The gate is open.
      observedGeneration: 2
      reason: Available
      status: "True"
      type: Available
    - lastTransitionTime: 2026-12-31T13:38:43.817Z
      message: No attempt in this period has worked without reporting what the budget
        limits.
      observedGeneration: 2
      reason: UsageReported
      status: "True"
      type: BudgetEnforced
  estimate:
    attempts: 2
    costUSD: "0.0396"
    seconds: 3
    tokens: 8466
  message: The gate is open.
  observedGeneration: 2
  running: 1
  runsVersion: "15800"
  servedTime: 2026-12-31T13:40:24.132Z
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
  creationTimestamp: 2026-12-31T13:38:32Z
  generation: 1
  name: available
  namespace: e2e-d964c
  resourceVersion: "14725"
  uid: d2e7aa81-2d83-4233-b57b-b3180e728833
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
    - lastTransitionTime: 2026-12-31T13:38:32.635Z
      message: The spec is valid. The condition Available says whether runs can start.
      observedGeneration: 1
      reason: SpecValid
      status: "True"
      type: Ready
    - lastTransitionTime: 2026-12-31T13:38:32.635Z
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
    agentrun.dev/retry-requested-at: 2026-12-31T13:39:01.465Z
  creationTimestamp: 2026-12-31T13:38:33Z
  generation: 1
  name: blocked
  namespace: e2e-d964c
  resourceVersion: "15531"
  uid: 407d3dcf-626f-4e64-8e87-7fb942f5146d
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
  advertisedResetTime: 2026-12-31T16:19:10.000Z
  believedResetTime: 2026-12-31T16:19:10.000Z
  blockedTime: 2026-12-31T13:39:00.857Z
  conditions:
    - lastTransitionTime: 2026-12-31T13:38:34.036Z
      message: The spec is valid. The condition Available says whether runs can start.
      observedGeneration: 1
      reason: SpecValid
      status: "True"
      type: Ready
    - lastTransitionTime: 2026-12-31T13:39:00.857Z
      message: The provider is overloaded or down. It said to try again at
        2026-12-31T16:19:10.000Z. The gate tests the provider again at
        2026-12-31T13:40:45.363Z.
      observedGeneration: 1
      reason: Capacity
      status: "False"
      type: Available
  family: Capacity
  lastHandledRetryRequest: 2026-12-31T13:39:01.465Z
  lastProbe:
    endTime: 2026-12-31T13:39:41.474Z
    number: 2
    result: Throttled
    runName: blocked-3
    startTime: 2026-12-31T13:39:38.110Z
  message: The provider is overloaded or down. It said to try again at
    2026-12-31T16:19:10.000Z. The gate tests the provider again at
    2026-12-31T13:40:45.363Z.
  nextProbeTime: 2026-12-31T13:40:45.363Z
  observedGeneration: 1
  running: 0
  runsVersion: "15528"
  settle: 1h
  state: Blocked
  waiting: 3
  window: 0
---
kind: ProviderGate
metadata:
  creationTimestamp: 2026-12-31T13:38:32Z
  generation: 1
  name: exhausted
  namespace: e2e-d964c
  resourceVersion: "15445"
  uid: 6a074c07-b4ef-44d7-b3ac-0481d08d2d2b
apiVersion: agentrun.dev/v1alpha1
spec:
  recheck:
    advertised: 15m
    quota: 1h
    unknown: 5m
  settle: 30s
  suspend: false
status:
  blockedTime: 2026-12-31T13:38:57.085Z
  conditions:
    - lastTransitionTime: 2026-12-31T13:38:32.879Z
      message: The spec is valid. The condition Available says whether runs can start.
      observedGeneration: 1
      reason: SpecValid
      status: "True"
      type: Ready
    - lastTransitionTime: 2026-12-31T13:38:57.085Z
      message: Your quota with the provider is used up. The gate tests the provider
        again as soon as a run can start.
      observedGeneration: 1
      reason: Quota
      status: "False"
      type: Available
  family: Quota
  message: Your quota with the provider is used up. The gate tests the provider
    again as soon as a run can start.
  nextProbeTime: 2026-12-31T13:39:27.085Z
  observedGeneration: 1
  running: 0
  runsVersion: "15440"
  settle: 30s
  state: Blocked
  waiting: 0
  window: 0
---
kind: ProviderGate
metadata:
  creationTimestamp: 2026-12-31T13:38:33Z
  generation: 1
  name: half-broken
  namespace: e2e-d964c
  resourceVersion: "15624"
  uid: bed80c7f-b895-4505-ade9-2c1ea54a91bb
apiVersion: agentrun.dev/v1alpha1
spec:
  recheck:
    advertised: 15m
    quota: 1h
    unknown: 5m
  settle: 30s
  suspend: false
status:
  blockedTime: 2026-12-31T13:39:11.971Z
  conditions:
    - lastTransitionTime: 2026-12-31T13:38:34.036Z
      message: The spec is valid. The condition Available says whether runs can start.
      observedGeneration: 1
      reason: SpecValid
      status: "True"
      type: Ready
    - lastTransitionTime: 2026-12-31T13:39:11.971Z
      message: The provider is overloaded or down. It answers agents at first and then
        refuses them, so the gate reopens only when one gets five answers, works
        for two minutes or finishes. The gate tests the provider again at
        2026-12-31T13:40:43.951Z.
      observedGeneration: 1
      reason: Capacity
      status: "False"
      type: Available
  falseStartTime: 2026-12-31T13:38:49.809Z
  family: Capacity
  lastProbe:
    endTime: 2026-12-31T13:39:48.831Z
    number: 1
    result: Throttled
    runName: half-broken-2
    startTime: 2026-12-31T13:39:42.961Z
  message: The provider is overloaded or down. It answers agents at first and then
    refuses them, so the gate reopens only when one gets five answers, works for
    two minutes or finishes. The gate tests the provider again at
    2026-12-31T13:40:43.951Z.
  needsProgress: true
  nextProbeTime: 2026-12-31T13:40:43.951Z
  observedGeneration: 1
  running: 0
  runsVersion: "15620"
  settle: 30s
  state: Blocked
  waiting: 3
  window: 0
---
kind: ProviderGate
metadata:
  creationTimestamp: 2026-12-31T13:38:32Z
  generation: 1
  name: paid
  namespace: e2e-d964c
  resourceVersion: "15594"
  uid: c72ff92f-fe9a-4517-9225-00fc91bb6580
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
    - lastTransitionTime: 2026-12-31T13:38:32.879Z
      message: The spec is valid. The condition Available says whether runs can start.
      observedGeneration: 1
      reason: SpecValid
      status: "True"
      type: Ready
    - lastTransitionTime: 2026-12-31T13:39:16.651Z
      message: The budget of 0.2 USD or 1000 tokens per month is spent. No attempt
        starts until 2027-01-01T00:00:00.000Z, unless you raise spec.budget.
      observedGeneration: 1
      reason: OverBudget
      status: "False"
      type: Available
    - lastTransitionTime: 2026-12-31T13:38:32.879Z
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
  runsVersion: "15592"
  servedTime: 2026-12-31T13:39:03.116Z
  settle: 30s
  state: OverBudget
  used:
    costUSD: "0.25"
    exhaustedTime: 2026-12-31T13:39:16.651Z
    periodStartTime: 2026-12-01T00:00:00.000Z
    tokens: 93
  waiting: 1
  window: 10
---
kind: ProviderGate
metadata:
  annotations:
    agentrun.dev/retry-requested-at: 2026-12-31T13:39:13.597Z
  creationTimestamp: 2026-12-31T13:38:33Z
  generation: 1
  name: probing
  namespace: e2e-d964c
  resourceVersion: "15405"
  uid: 926dffcd-e316-46ff-bfe3-e7411ff10b56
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
  advertisedResetTime: 2026-12-31T16:18:23.000Z
  believedResetTime: 2026-12-31T16:18:23.000Z
  blockedTime: 2026-12-31T13:39:12.756Z
  conditions:
    - lastTransitionTime: 2026-12-31T13:38:34.036Z
      message: The spec is valid. The condition Available says whether runs can start.
      observedGeneration: 1
      reason: SpecValid
      status: "True"
      type: Ready
    - lastTransitionTime: 2026-12-31T13:39:12.756Z
      message: The provider is overloaded or down. It said to try again at
        2026-12-31T16:18:23.000Z. The run "probing-2" is testing whether the
        provider is back. If it is, the waiting runs start.
      observedGeneration: 1
      reason: Capacity
      status: "False"
      type: Available
  family: Capacity
  lastHandledRetryRequest: 2026-12-31T13:39:13.597Z
  lastProbe:
    number: 1
    runName: probing-2
    startTime: 2026-12-31T13:39:13.950Z
  message: The provider is overloaded or down. It said to try again at
    2026-12-31T16:18:23.000Z. The run "probing-2" is testing whether the
    provider is back. If it is, the waiting runs start.
  observedGeneration: 1
  running: 1
  runsVersion: "15400"
  settle: 1h
  state: Probing
  waiting: 2
  window: 0
---
kind: ProviderGate
metadata:
  annotations:
    agentrun.dev/retry-requested-at: 2026-12-31T13:39:00.587Z
  creationTimestamp: 2026-12-31T13:38:33Z
  generation: 1
  name: recovering
  namespace: e2e-d964c
  resourceVersion: "15321"
  uid: 714fd4c0-e3a7-4849-8f9f-39e6707c2530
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
  blockedTime: 2026-12-31T13:38:59.192Z
  conditions:
    - lastTransitionTime: 2026-12-31T13:38:34.036Z
      message: The spec is valid. The condition Available says whether runs can start.
      observedGeneration: 1
      reason: SpecValid
      status: "True"
      type: Ready
    - lastTransitionTime: 2026-12-31T13:39:14.704Z
      message: The provider has been back since 2026-12-31T13:39:14.704Z. Any runs
        that still wait start a few at a time, and then faster. It is at its
        spec.maxConcurrent of 1, so the next run starts when one ends.
      observedGeneration: 1
      reason: Recovering
      status: "True"
      type: Available
  lastHandledRetryRequest: 2026-12-31T13:39:00.587Z
  lastProbe:
    endTime: 2026-12-31T13:39:14.704Z
    number: 1
    result: Proved
    runName: recovering-2
    startTime: 2026-12-31T13:39:01.987Z
  message: The provider has been back since 2026-12-31T13:39:14.704Z. Any runs
    that still wait start a few at a time, and then faster. It is at its
    spec.maxConcurrent of 1, so the next run starts when one ends.
  observedGeneration: 1
  reopenedTime: 2026-12-31T13:39:14.704Z
  running: 1
  runsVersion: "15308"
  servedTime: 2026-12-31T13:39:05.000Z
  settle: 1h
  state: Recovering
  waiting: 1
  window: 10
---
kind: ProviderGate
metadata:
  creationTimestamp: 2026-12-31T13:38:32Z
  generation: 1
  name: spare
  namespace: e2e-d964c
  resourceVersion: "15590"
  uid: 55839af3-b8fc-405c-8d30-2d31b486b6ec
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
    - lastTransitionTime: 2026-12-31T13:38:32.879Z
      message: The spec is valid. The condition Available says whether runs can start.
      observedGeneration: 1
      reason: SpecValid
      status: "True"
      type: Ready
    - lastTransitionTime: 2026-12-31T13:38:32.879Z
      message: The gate is open.
      observedGeneration: 1
      reason: Available
      status: "True"
      type: Available
  message: The gate is open.
  observedGeneration: 1
  running: 1
  runsVersion: "15588"
  settle: 1h
  state: Available
  waiting: 0
  window: 10
---
kind: ProviderGate
metadata:
  creationTimestamp: 2026-12-31T13:38:32Z
  generation: 1
  name: suspended
  namespace: e2e-d964c
  resourceVersion: "14863"
  uid: e8e0a734-b9a6-43af-a5c3-4a7944d359f3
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
    - lastTransitionTime: 2026-12-31T13:38:32.879Z
      message: The spec is valid. The condition Available says whether runs can start.
      observedGeneration: 1
      reason: SpecValid
      status: "True"
      type: Ready
    - lastTransitionTime: 2026-12-31T13:38:32.879Z
      message: No attempt starts while spec.suspend is true. To resume the gate, run
        `kubectl patch -n e2e-d964c pgate/suspended --type=merge -p
        '{"spec":{"suspend":false}}'`.
      observedGeneration: 1
      reason: Suspended
      status: "False"
      type: Available
  message: No attempt starts while spec.suspend is true. To resume the gate, run
    `kubectl patch -n e2e-d964c pgate/suspended --type=merge -p
    '{"spec":{"suspend":false}}'`.
  observedGeneration: 1
  running: 0
  runsVersion: "14855"
  settle: 30s
  state: Suspended
  waiting: 1
  window: 10
