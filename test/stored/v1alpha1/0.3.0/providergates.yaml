kind: ProviderGate
metadata:
  creationTimestamp: 2026-12-31T17:08:47Z
  generation: 2
  name: anthropic
  namespace: e2e-lhskn
  resourceVersion: "1361"
  uid: fe589652-ac57-42f4-9a21-0b7d56dff683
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
    - lastTransitionTime: 2026-12-31T17:08:51.294Z
      message: The spec is valid. The condition Available says whether runs can start.
      observedGeneration: 2
      reason: SpecValid
      status: "True"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:08:51.294Z
      message: The gate is open.
      observedGeneration: 2
      reason: Available
      status: "True"
      type: Available
    - lastTransitionTime: 2026-12-31T17:08:51.294Z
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
  runsVersion: "1360"
  servedTime: 2026-12-31T17:10:05.100Z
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
  creationTimestamp: 2026-12-31T17:08:45Z
  generation: 1
  name: available
  namespace: e2e-lhskn
  resourceVersion: "276"
  uid: 9c23b77d-76e0-48bf-891a-f220523f038b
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
    - lastTransitionTime: 2026-12-31T17:08:45.580Z
      message: The spec is valid. The condition Available says whether runs can start.
      observedGeneration: 1
      reason: SpecValid
      status: "True"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:08:45.580Z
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
    agentrun.dev/retry-requested-at: 2026-12-31T17:09:08.196Z
  creationTimestamp: 2026-12-31T17:08:45Z
  generation: 1
  name: blocked
  namespace: e2e-lhskn
  resourceVersion: "1168"
  uid: 552eb3b9-a74e-484d-b526-20422588278d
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
  advertisedResetTime: 2026-12-31T19:49:12.000Z
  believedResetTime: 2026-12-31T19:49:12.000Z
  blockedTime: 2026-12-31T17:09:07.126Z
  conditions:
    - lastTransitionTime: 2026-12-31T17:08:46.517Z
      message: The spec is valid. The condition Available says whether runs can start.
      observedGeneration: 1
      reason: SpecValid
      status: "True"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:09:07.126Z
      message: The provider is overloaded or down. It said to try again at
        2026-12-31T19:49:12.000Z. The gate tests the provider again at
        2026-12-31T17:10:42.948Z.
      observedGeneration: 1
      reason: Capacity
      status: "False"
      type: Available
  family: Capacity
  lastHandledRetryRequest: 2026-12-31T17:09:08.196Z
  lastProbe:
    endTime: 2026-12-31T17:09:43.847Z
    number: 2
    result: Throttled
    runName: blocked-2
    startTime: 2026-12-31T17:09:40.037Z
  message: The provider is overloaded or down. It said to try again at
    2026-12-31T19:49:12.000Z. The gate tests the provider again at
    2026-12-31T17:10:42.948Z.
  nextProbeTime: 2026-12-31T17:10:42.948Z
  observedGeneration: 1
  running: 0
  runsVersion: "1164"
  settle: 1h
  state: Blocked
  waiting: 3
  window: 0
---
kind: ProviderGate
metadata:
  creationTimestamp: 2026-12-31T17:08:45Z
  generation: 1
  name: exhausted
  namespace: e2e-lhskn
  resourceVersion: "1069"
  uid: d525fb55-742c-4da7-8e76-6a7fbad47e43
apiVersion: agentrun.dev/v1alpha1
spec:
  recheck:
    advertised: 15m
    quota: 1h
    unknown: 5m
  settle: 30s
  suspend: false
status:
  blockedTime: 2026-12-31T17:09:04.110Z
  conditions:
    - lastTransitionTime: 2026-12-31T17:08:45.764Z
      message: The spec is valid. The condition Available says whether runs can start.
      observedGeneration: 1
      reason: SpecValid
      status: "True"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:09:04.110Z
      message: Your quota with the provider is used up. The gate tests the provider
        again as soon as a run can start.
      observedGeneration: 1
      reason: Quota
      status: "False"
      type: Available
  family: Quota
  message: Your quota with the provider is used up. The gate tests the provider
    again as soon as a run can start.
  nextProbeTime: 2026-12-31T17:09:34.110Z
  observedGeneration: 1
  running: 0
  runsVersion: "1067"
  settle: 30s
  state: Blocked
  waiting: 0
  window: 0
---
kind: ProviderGate
metadata:
  creationTimestamp: 2026-12-31T17:08:46Z
  generation: 1
  name: half-broken
  namespace: e2e-lhskn
  resourceVersion: "1193"
  uid: f6147a45-e8f1-4e0e-a6ad-eef47068f5f2
apiVersion: agentrun.dev/v1alpha1
spec:
  recheck:
    advertised: 15m
    quota: 1h
    unknown: 5m
  settle: 30s
  suspend: false
status:
  blockedTime: 2026-12-31T17:09:11.186Z
  conditions:
    - lastTransitionTime: 2026-12-31T17:08:46.517Z
      message: The spec is valid. The condition Available says whether runs can start.
      observedGeneration: 1
      reason: SpecValid
      status: "True"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:09:11.186Z
      message: The provider is overloaded or down. It answers agents at first and then
        refuses them, so the gate reopens only when one gets five answers, works
        for two minutes or finishes. The gate tests the provider again at
        2026-12-31T17:10:41.188Z.
      observedGeneration: 1
      reason: Capacity
      status: "False"
      type: Available
  falseStartTime: 2026-12-31T17:08:57.720Z
  family: Capacity
  lastProbe:
    endTime: 2026-12-31T17:09:44.976Z
    number: 1
    result: Throttled
    runName: half-broken-2
    startTime: 2026-12-31T17:09:41.187Z
  message: The provider is overloaded or down. It answers agents at first and then
    refuses them, so the gate reopens only when one gets five answers, works for
    two minutes or finishes. The gate tests the provider again at
    2026-12-31T17:10:41.188Z.
  needsProgress: true
  nextProbeTime: 2026-12-31T17:10:41.188Z
  observedGeneration: 1
  running: 0
  runsVersion: "1185"
  settle: 30s
  state: Blocked
  waiting: 3
  window: 0
---
kind: ProviderGate
metadata:
  creationTimestamp: 2026-12-31T17:08:45Z
  generation: 1
  name: paid
  namespace: e2e-lhskn
  resourceVersion: "1267"
  uid: 0ed31c71-9f7d-4612-8fda-ef5d08e54891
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
    - lastTransitionTime: 2026-12-31T17:08:45.764Z
      message: The spec is valid. The condition Available says whether runs can start.
      observedGeneration: 1
      reason: SpecValid
      status: "True"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:09:14.911Z
      message: The budget of 0.2 USD or 1000 tokens per month is spent. No attempt
        starts until 2027-01-01T00:00:00.000Z, unless you raise spec.budget.
      observedGeneration: 1
      reason: OverBudget
      status: "False"
      type: Available
    - lastTransitionTime: 2026-12-31T17:08:45.764Z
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
  runsVersion: "1263"
  servedTime: 2026-12-31T17:09:08.506Z
  settle: 30s
  state: OverBudget
  used:
    costUSD: "0.25"
    exhaustedTime: 2026-12-31T17:09:14.911Z
    periodStartTime: 2026-12-01T00:00:00.000Z
    tokens: 93
  waiting: 1
  window: 10
---
kind: ProviderGate
metadata:
  annotations:
    agentrun.dev/retry-requested-at: 2026-12-31T17:09:06.367Z
  creationTimestamp: 2026-12-31T17:08:45Z
  generation: 1
  name: probing
  namespace: e2e-lhskn
  resourceVersion: "843"
  uid: 17cd966d-3451-4362-aafb-c036feb89698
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
  advertisedResetTime: 2026-12-31T19:48:28.000Z
  believedResetTime: 2026-12-31T19:48:28.000Z
  blockedTime: 2026-12-31T17:09:05.332Z
  conditions:
    - lastTransitionTime: 2026-12-31T17:08:46.517Z
      message: The spec is valid. The condition Available says whether runs can start.
      observedGeneration: 1
      reason: SpecValid
      status: "True"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:09:05.332Z
      message: The provider is overloaded or down. It said to try again at
        2026-12-31T19:48:28.000Z. The run "probing-3" is testing whether the
        provider is back. If it is, the waiting runs start.
      observedGeneration: 1
      reason: Capacity
      status: "False"
      type: Available
  family: Capacity
  lastHandledRetryRequest: 2026-12-31T17:09:06.367Z
  lastProbe:
    number: 1
    runName: probing-3
    startTime: 2026-12-31T17:09:07.126Z
  message: The provider is overloaded or down. It said to try again at
    2026-12-31T19:48:28.000Z. The run "probing-3" is testing whether the
    provider is back. If it is, the waiting runs start.
  observedGeneration: 1
  running: 1
  runsVersion: "827"
  settle: 1h
  state: Probing
  waiting: 2
  window: 0
---
kind: ProviderGate
metadata:
  annotations:
    agentrun.dev/retry-requested-at: 2026-12-31T17:09:10.427Z
  creationTimestamp: 2026-12-31T17:08:46Z
  generation: 1
  name: recovering
  namespace: e2e-lhskn
  resourceVersion: "887"
  uid: e7402699-94f7-4c79-ba62-88e374441bd5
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
  blockedTime: 2026-12-31T17:09:08.581Z
  conditions:
    - lastTransitionTime: 2026-12-31T17:08:46.517Z
      message: The spec is valid. The condition Available says whether runs can start.
      observedGeneration: 1
      reason: SpecValid
      status: "True"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:09:17.754Z
      message: The provider has been back since 2026-12-31T17:09:17.754Z. Any runs
        that still wait start a few at a time, and then faster. It is at its
        spec.maxConcurrent of 1, so the next run starts when one ends.
      observedGeneration: 1
      reason: Recovering
      status: "True"
      type: Available
  lastHandledRetryRequest: 2026-12-31T17:09:10.427Z
  lastProbe:
    endTime: 2026-12-31T17:09:17.754Z
    number: 1
    result: Proved
    runName: recovering-3
    startTime: 2026-12-31T17:09:12.124Z
  message: The provider has been back since 2026-12-31T17:09:17.754Z. Any runs
    that still wait start a few at a time, and then faster. It is at its
    spec.maxConcurrent of 1, so the next run starts when one ends.
  observedGeneration: 1
  reopenedTime: 2026-12-31T17:09:17.754Z
  running: 1
  runsVersion: "881"
  servedTime: 2026-12-31T17:09:14.000Z
  settle: 1h
  state: Recovering
  waiting: 1
  window: 10
---
kind: ProviderGate
metadata:
  creationTimestamp: 2026-12-31T17:08:45Z
  generation: 1
  name: spare
  namespace: e2e-lhskn
  resourceVersion: "1260"
  uid: e1384f2d-8599-4ed0-b765-c457a44528cb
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
    - lastTransitionTime: 2026-12-31T17:08:45.764Z
      message: The spec is valid. The condition Available says whether runs can start.
      observedGeneration: 1
      reason: SpecValid
      status: "True"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:08:45.764Z
      message: The gate is open.
      observedGeneration: 1
      reason: Available
      status: "True"
      type: Available
  message: The gate is open.
  observedGeneration: 1
  running: 1
  runsVersion: "1256"
  settle: 1h
  state: Available
  waiting: 0
  window: 10
---
kind: ProviderGate
metadata:
  creationTimestamp: 2026-12-31T17:08:45Z
  generation: 1
  name: suspended
  namespace: e2e-lhskn
  resourceVersion: "497"
  uid: b0142def-698f-4c8f-9b31-cb2d8ac91a96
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
    - lastTransitionTime: 2026-12-31T17:08:45.764Z
      message: The spec is valid. The condition Available says whether runs can start.
      observedGeneration: 1
      reason: SpecValid
      status: "True"
      type: Ready
    - lastTransitionTime: 2026-12-31T17:08:45.764Z
      message: No attempt starts while spec.suspend is true. To resume the gate, run
        `kubectl patch -n e2e-lhskn pgate/suspended --type=merge -p
        '{"spec":{"suspend":false}}'`.
      observedGeneration: 1
      reason: Suspended
      status: "False"
      type: Available
  message: No attempt starts while spec.suspend is true. To resume the gate, run
    `kubectl patch -n e2e-lhskn pgate/suspended --type=merge -p
    '{"spec":{"suspend":false}}'`.
  observedGeneration: 1
  running: 0
  runsVersion: "446"
  settle: 30s
  state: Suspended
  waiting: 1
  window: 10
