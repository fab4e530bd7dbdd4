# Written by `npm run generate` from src/api. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: providergates.agentrun.dev
spec:
  group: agentrun.dev
  scope: Namespaced
  names:
    kind: ProviderGate
    plural: providergates
    singular: providergate
    shortNames:
      - pgate
  versions:
    - name: v1alpha1
      served: true
      storage: true
      subresources:
        status: {}
      additionalPrinterColumns:
        - name: State
          type: string
          jsonPath: .status.state
        - name: Family
          type: string
          jsonPath: .status.family
        - name: Waiting
          type: integer
          jsonPath: .status.waiting
        - name: Running
          type: integer
          jsonPath: .status.running
        - name: Next Probe
          type: string
          jsonPath: .status.nextProbeTime
        - name: Age
          type: date
          jsonPath: .metadata.creationTimestamp
        - name: Message
          type: string
          jsonPath: .status.message
          priority: 1
      schema:
        openAPIV3Schema:
          type: object
          properties:
            apiVersion:
              description: The group and version of this object.
              type: string
            kind:
              description: The kind of this object.
              type: string
            metadata:
              type: object
              properties: {}
            spec:
              description: How the gate starts runs and tests the provider. An empty spec
                works.
              default: {}
              type: object
              properties:
                maxConcurrent:
                  description: The most attempts that may be live at once. Unset means no limit.
                  type: integer
                  minimum: 1
                  maximum: 2147483647
                suspend:
                  default: false
                  description: While this is true, the gate starts no attempt. Agents that are
                    running are left to finish.
                  type: boolean
                budget:
                  type: object
                  properties:
                    costUSD:
                      description: The most US dollars that agents may report in a period.
                      type: string
                      maxLength: 24
                      pattern: ^[0-9]{1,12}(\.[0-9]{1,9})?$
                    tokens:
                      description: The most input and output tokens that agents may report in a
                        period.
                      type: integer
                      minimum: 0
                    per:
                      default: Day
                      description: The period, by the calendar in UTC. A week begins on Monday.
                      type: string
                      enum:
                        - Hour
                        - Day
                        - Week
                        - Month
                  description: A limit on spending. The gate starts only as many attempts as what
                    is left is likely to cover. Once it is reached, the gate
                    starts no attempt until the period ends or you raise the
                    budget. Agents that are running are left to finish. It
                    counts only what agents report.
                  x-kubernetes-validations:
                    - rule: has(self.costUSD) || has(self.tokens)
                      message: give costUSD, tokens or both
                recheck:
                  description: How often a blocked gate tests whether its provider is back. The
                    first test comes after 30s, and the time between tests
                    doubles up to one of these limits.
                  default: {}
                  type: object
                  properties:
                    unknown:
                      default: 5m
                      description: The longest time between tests if the provider named no reset, or
                        one too far off to believe. It is also how long a canary
                        that prints events has to get an answer.
                      type: string
                      maxLength: 48
                      pattern: ^(0|([0-9]{1,6}(\.[0-9]{1,3})?(ms|s|m|h)){1,4})$
                      x-kubernetes-validations:
                        - rule: duration(self) > duration('0s')
                          message: must be longer than 0s
                    advertised:
                      default: 15m
                      description: The longest time between tests if the provider named a reset for an
                        overload or a rate limit.
                      type: string
                      maxLength: 48
                      pattern: ^(0|([0-9]{1,6}(\.[0-9]{1,3})?(ms|s|m|h)){1,4})$
                      x-kubernetes-validations:
                        - rule: duration(self) > duration('0s')
                          message: must be longer than 0s
                    quota:
                      default: 1h
                      description: The longest time between tests if the provider reported a used-up
                        quota and its reset.
                      type: string
                      maxLength: 48
                      pattern: ^(0|([0-9]{1,6}(\.[0-9]{1,3})?(ms|s|m|h)){1,4})$
                      x-kubernetes-validations:
                        - rule: duration(self) > duration('0s')
                          message: must be longer than 0s
                settle:
                  default: 30s
                  description: How long an agent that prints no events must run without a refusal
                    to count as served.
                  type: string
                  maxLength: 48
                  pattern: ^(0|([0-9]{1,6}(\.[0-9]{1,3})?(ms|s|m|h)){1,4})$
                probe:
                  description: A cheap pod that tests the provider. Without it, the gate starts
                    one of its waiting runs as the test, which is called a
                    canary.
                  type: object
                  properties:
                    template:
                      type: object
                      properties:
                        metadata:
                          description: The pod's labels and annotations.
                          type: object
                          properties: {}
                          x-kubernetes-preserve-unknown-fields: true
                        spec:
                          type: object
                          properties:
                            restartPolicy:
                              description: Must be Never, which is also the default. A restart in place would
                                skip the wait between attempts.
                              type: string
                              enum:
                                - Never
                          description: A pod spec. See `kubectl explain pod.spec`.
                          x-kubernetes-preserve-unknown-fields: true
                      required:
                        - spec
                      description: The pod that makes the test. It must exit 0 only if the provider
                        served it.
                  required:
                    - template
                rules:
                  description: Rules that recognise refusals which agentrun does not know, for all
                    of the gate's runs. They are tried after a run's own rules.
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys:
                    - name
                  maxItems: 20
                  type: array
                  items:
                    type: object
                    properties:
                      name:
                        type: string
                        maxLength: 63
                        pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                        description: Appears as diagnosis.rule when this rule matches.
                      family:
                        type: string
                        enum:
                          - RateLimit
                          - Capacity
                          - Quota
                          - Billing
                          - Auth
                          - Rejected
                          - None
                        description: The family of a message that matches. None marks a message as no
                          fault of the provider.
                      match:
                        type: string
                        minLength: 1
                        maxLength: 512
                        description: An RE2 pattern, searched for in each message at the end of the log.
                          The group (?P<resetTime>…) captures an instant, and
                          (?P<retryAfter>…) a duration or a number of seconds.
                    required:
                      - name
                      - family
                      - match
            status:
              description: What the gate knows of the provider. The controller writes it.
              default: {}
              type: object
              properties:
                observedGeneration:
                  default: -1
                  description: The generation of the spec that this status describes.
                  type: integer
                state:
                  description: Available means that runs may start. Blocked means that the
                    provider refuses, so the runs wait. Probing is Blocked while
                    a test of the provider is under way. Recovering means that
                    the provider is back, and the waiting runs start a few at a
                    time. Suspended and OverBudget start nothing.
                  type: string
                  enum:
                    - Available
                    - Blocked
                    - Probing
                    - Recovering
                    - Suspended
                    - OverBudget
                message:
                  description: What is wrong and what comes next, for people.
                  type: string
                waiting:
                  description: How many runs are waiting for this gate.
                  type: integer
                  minimum: 0
                running:
                  description: How many attempts are admitted or live, those of deleted runs
                    included.
                  type: integer
                  minimum: 0
                family:
                  description: Why the provider refuses. Present only while that blocks the gate.
                  type: string
                  enum:
                    - RateLimit
                    - Capacity
                    - Quota
                    - Billing
                    - Auth
                    - Rejected
                    - None
                blockedTime:
                  description: When the gate last blocked.
                  type: string
                  format: date-time
                reopenedTime:
                  description: When it last reopened.
                  type: string
                  format: date-time
                servedTime:
                  description: When the provider was last known to serve a run. The gate ignores
                    refusals from before this time.
                  type: string
                  format: date-time
                falseStartTime:
                  description: Since when agents have been answered and then refused, with none
                    making real progress.
                  type: string
                  format: date-time
                needsProgress:
                  description: True while the gate is blocked by a provider that answers agents
                    and then refuses them. It then reopens only when an attempt
                    makes real progress.
                  type: boolean
                advertisedResetTime:
                  description: When the provider said that it would serve again.
                  type: string
                  format: date-time
                believedResetTime:
                  description: The same time as advertisedResetTime, unless that is too far off to
                    believe. The gate tests the provider then, as well as
                    before.
                  type: string
                  format: date-time
                nextProbeTime:
                  description: When the gate tests the provider again. It makes no test while no
                    run waits, so this may be in the past.
                  type: string
                  format: date-time
                lastProbe:
                  description: The test of the provider that is under way, or else the last one.
                  type: object
                  properties:
                    number:
                      type: integer
                      minimum: 1
                      description: The test's number. It counts from 1 and never restarts.
                    runName:
                      description: The run that was started as the test, which is called the canary.
                      type: string
                    jobName:
                      description: The probe pod's Job.
                      type: string
                    startTime:
                      type: string
                      format: date-time
                      description: When the test began.
                    overdue:
                      description: True if the test began late, because no run was waiting when it was
                        due. Runs wait briefly for its result before they move
                        to a fallback.
                      type: boolean
                    endTime:
                      description: When the gate learnt its result.
                      type: string
                      format: date-time
                    result:
                      description: What the test showed. Proved means that the provider served it,
                        Throttled that the provider refused it, and Inconclusive
                        that neither happened in time. Absent while it is under
                        way.
                      type: string
                      enum:
                        - Proved
                        - Throttled
                        - Inconclusive
                  required:
                    - number
                    - startTime
                probeError:
                  description: Why spec.probe cannot be used.
                  type: string
                settle:
                  description: How long an agent that prints no events must now run without a
                    refusal to count as served. It is spec.settle, or longer
                    during an outage in which agents were silent for a long time
                    before they reported their refusal.
                  type: string
                  maxLength: 48
                  pattern: ^(0|([0-9]{1,6}(\.[0-9]{1,3})?(ms|s|m|h)){1,4})$
                startUp:
                  description: While settle is raised, an agent that prints something later than
                    this after its start is at work, and needs to run only for
                    spec.settle.
                  type: string
                  maxLength: 48
                  pattern: ^(0|([0-9]{1,6}(\.[0-9]{1,3})?(ms|s|m|h)){1,4})$
                window:
                  description: How many attempts may be waiting for their first answer at once. It
                    grows while runs queue, and is zero while the gate is
                    blocked.
                  type: integer
                  minimum: 0
                learnedLimit:
                  description: How many agents the provider was seen to serve at once before it
                    answered with a rate limit.
                  type: object
                  properties:
                    value:
                      type: integer
                      minimum: 1
                      description: The most attempts that the gate lets be live.
                    refusalTime:
                      description: When the provider last refused an agent for going over this limit.
                      type: string
                      format: date-time
                    raises:
                      type: integer
                      minimum: 0
                      description: How often it has been raised since the last rate limit.
                    misses:
                      type: integer
                      minimum: 0
                      description: How many times a higher limit was tried, and the provider answered
                        with a rate limit.
                    raiseTime:
                      type: string
                      format: date-time
                      description: When it may next be raised, to see whether it still holds.
                  required:
                    - value
                    - raises
                    - misses
                    - raiseTime
                used:
                  description: What has been spent in the budget's current period.
                  type: object
                  properties:
                    periodStartTime:
                      type: string
                      format: date-time
                      description: When the period began.
                    costUSD:
                      description: The cost that agents reported. Absent if none did.
                      type: string
                      maxLength: 24
                      pattern: ^[0-9]{1,12}(\.[0-9]{1,9})?$
                    tokens:
                      description: The tokens that agents reported. Absent if none did.
                      type: integer
                      minimum: 0
                    attemptsWithoutCost:
                      description: How many attempts did work and reported no cost, or only part of
                        it.
                      type: integer
                      minimum: 0
                    attemptsWithoutTokens:
                      description: How many attempts did work and reported no tokens, or only some.
                      type: integer
                      minimum: 0
                    exhaustedTime:
                      description: When the budget ran out. Absent while some is left.
                      type: string
                      format: date-time
                    counting:
                      description: Attempts that these figures include, and whose runs do not say so
                        yet. This keeps a crash from counting one twice.
                      type: array
                      items:
                        type: string
                  required:
                    - periodStartTime
                estimate:
                  description: What a live attempt is taken to spend. The gate learns it while it
                    has a budget, and keeps it from one period to the next.
                  type: object
                  properties:
                    costUSD:
                      type: string
                      maxLength: 24
                      pattern: ^[0-9]{1,12}(\.[0-9]{1,9})?$
                      description: The highest cost of a recent attempt. Zero if none reported one.
                    tokens:
                      type: integer
                      minimum: 0
                      description: The most tokens of a recent attempt. Zero if none reported any.
                    seconds:
                      type: integer
                      minimum: 0
                      description: The longest time that a recent attempt ran.
                    attempts:
                      type: integer
                      minimum: 0
                      description: How many attempts have been measured to the end of their work. The
                        more there are, the more the gate trusts these figures.
                  required:
                    - costUSD
                    - tokens
                    - seconds
                    - attempts
                budgetLimit:
                  description: How many live attempts the rest of the budget is likely to cover.
                    Present only while that holds runs back.
                  type: integer
                  minimum: 0
                runsVersion:
                  description: "For the controller's own use: the newest resourceVersion of a run
                    that went into this status. A controller whose cache is
                    older than that decides nothing for the gate."
                  type: string
                lastHandledRetryRequest:
                  description: The last value of the annotation agentrun.dev/retry-requested-at
                    that was handled.
                  type: string
                conditions:
                  description: Ready says only whether the spec is valid, so that an outage fails
                    no deployment. Available says whether runs can start.
                    BudgetEnforced is False if agents do not report what the
                    budget limits.
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys:
                    - type
                  type: array
                  items:
                    type: object
                    properties:
                      type:
                        type: string
                        description: What the condition is about.
                      status:
                        type: string
                        enum:
                          - "True"
                          - "False"
                          - Unknown
                        description: Whether it holds.
                      reason:
                        type: string
                        description: Why, in one word.
                      message:
                        type: string
                        description: Why, in a sentence.
                      lastTransitionTime:
                        type: string
                        format: date-time
                        description: When its status last changed.
                      observedGeneration:
                        description: The generation that it describes.
                        type: integer
                    required:
                      - type
                      - status
                      - reason
                      - message
                      - lastTransitionTime
          description: A ProviderGate stands for one credential, and decides when the runs
            that share it may start. During an outage it holds them, and tests
            the provider with one run at a time.
          x-kubernetes-validations:
            - rule: size(self.metadata.name) <= 63
              message: metadata.name must be at most 63 characters
