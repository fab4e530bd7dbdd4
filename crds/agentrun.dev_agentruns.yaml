# Written by `npm run generate` from src/api. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: agentruns.agentrun.dev
spec:
  group: agentrun.dev
  scope: Namespaced
  names:
    kind: AgentRun
    plural: agentruns
    singular: agentrun
    shortNames:
      - arun
  versions:
    - name: v1alpha1
      served: true
      storage: true
      subresources:
        status: {}
      additionalPrinterColumns:
        - name: Phase
          type: string
          jsonPath: .status.phase
        - name: Reason
          type: string
          jsonPath: .status.reason
        - name: Attempt
          type: integer
          jsonPath: .status.latestAttempt
        - name: Next Retry
          type: string
          jsonPath: .status.retryNotBefore
        - name: Gate
          type: string
          jsonPath: .status.gateName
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
              type: object
              properties:
                profileName:
                  description: The AgentProfile in this namespace that says how to run the agent.
                    Give either this, or an agent or a template. A run's own
                    field wins over its profile's.
                  type: string
                  maxLength: 63
                  pattern: ^[a-z0-9]([-.a-z0-9]*[a-z0-9])?$
                prompt:
                  description: The task. The agent and the init containers get it unchanged as
                    AGENTRUN_PROMPT.
                  maxLength: 32000
                  type: string
                followUps:
                  description: Each is one more turn of the run, with its files and its
                    conversation. It begins when the turn before it has
                    succeeded, and adding one revives a failed run. The list can
                    only grow.
                  x-kubernetes-validations:
                    - rule: self.map(one, size(bytes(one.prompt))).sum() <= 262144
                      message: the prompts may take at most 256 KiB together. Put long material in the
                        repository
                  maxItems: 20
                  type: array
                  items:
                    type: object
                    properties:
                      prompt:
                        type: string
                        description: What to do next. The turn gets it unchanged as AGENTRUN_PROMPT.
                        maxLength: 32000
                        x-kubernetes-validations:
                          - rule: self.trim() != ''
                            message: a follow-up needs a prompt
                          - rule: "!self.contains('\\u0000')"
                            message: must not hold a NUL character, which no environment variable can carry
                    required:
                      - prompt
                repository:
                  description: The git repository to work on.
                  type: object
                  properties:
                    url:
                      type: string
                      minLength: 1
                      maxLength: 2048
                      description: Where to clone from. It arrives as AGENTRUN_REPOSITORY.
                    ref:
                      description: A branch, tag or commit. It arrives as AGENTRUN_REF. Unset means
                        the default branch.
                      type: string
                      minLength: 1
                      maxLength: 255
                    depth:
                      description: With an agent, how many commits of history to fetch. Unset means
                        all.
                      type: integer
                      minimum: 1
                      maximum: 2147483647
                    submodules:
                      description: With an agent, whether to fetch the submodules too. Unset means
                        false.
                      type: boolean
                  required:
                    - url
                fallbacks:
                  description: Other profiles to use while the first choice cannot serve, in order
                    of preference. Each attempt takes the first choice that can.
                  maxItems: 4
                  type: array
                  items:
                    type: object
                    properties:
                      profileName:
                        type: string
                        maxLength: 63
                        pattern: ^[a-z0-9]([-.a-z0-9]*[a-z0-9])?$
                        description: The AgentProfile to use. It needs a gate of its own.
                      after:
                        default: 5m
                        description: Use this fallback once the gates of all earlier choices have been
                          blocked or over budget for this long. It is used at
                          once if a reset, or the end of a budget's period,
                          shows that they will be.
                        type: string
                        maxLength: 48
                        pattern: ^(0|([0-9]{1,6}(\.[0-9]{1,3})?(ms|s|m|h)){1,4})$
                    required:
                      - profileName
                agent:
                  description: An agent that agentrun installs and starts, in a pod that the
                    controller builds.
                  type: object
                  properties:
                    name:
                      type: string
                      enum:
                        - claude-code
                        - codex
                        - gemini-cli
                        - opencode
                      description: The agent to run.
                    provider:
                      description: Who serves the model. Unset means Anthropic for claude-code and
                        opencode, OpenAI for codex, and Gemini for gemini-cli.
                      type: string
                      enum:
                        - Anthropic
                        - Bedrock
                        - Vertex
                        - ClaudeSubscription
                        - OpenAI
                        - Gemini
                    secretName:
                      description: "The Secret with the provider's credential: api-key, or project-id
                        and credentials.json for Vertex, or token for
                        ClaudeSubscription. Unset means that the agent signs in
                        by itself, with no proxy."
                      type: string
                      maxLength: 63
                      pattern: ^[a-z0-9]([-.a-z0-9]*[a-z0-9])?$
                    baseURL:
                      description: A gateway to call in place of the provider's address.
                      type: string
                      maxLength: 2048
                      pattern: ^https?:\/\/[^\s/@]+(\/\S*)?$
                    region:
                      description: The region of Bedrock or Vertex. Unset means us-east-1 or global.
                      type: string
                      maxLength: 63
                      pattern: ^[a-z][-a-z0-9]*$
                    version:
                      description: The version of the agent's npm package. Unset means the one that we
                        tested.
                      type: string
                      maxLength: 64
                      pattern: ^[0-9]+\.[0-9]+\.[0-9]+(-[-.0-9A-Za-z]+)?$
                    args:
                      description: More arguments for the agent's command.
                      maxItems: 32
                      type: array
                      items:
                        type: string
                        maxLength: 1024
                  required:
                    - name
                  x-kubernetes-validations:
                    - rule: self.name != 'claude-code' || !has(self.provider) || self.provider in
                        ["Anthropic","Bedrock","Vertex","ClaudeSubscription"]
                      message: the provider of claude-code must be Anthropic or Bedrock or Vertex or
                        ClaudeSubscription
                      fieldPath: .provider
                    - rule: self.name != 'codex' || !has(self.provider) || self.provider in ["OpenAI"]
                      message: the provider of codex must be OpenAI
                      fieldPath: .provider
                    - rule: self.name != 'gemini-cli' || !has(self.provider) || self.provider in
                        ["Gemini"]
                      message: the provider of gemini-cli must be Gemini
                      fieldPath: .provider
                    - rule: self.name != 'opencode' || !has(self.provider) || self.provider in
                        ["Anthropic","OpenAI","Gemini"]
                      message: the provider of opencode must be Anthropic or OpenAI or Gemini
                      fieldPath: .provider
                model:
                  description: The model to use. A template gets it as AGENTRUN_MODEL. A run's
                    model is for its first choice only.
                  type: string
                  maxLength: 2048
                  pattern: ^[^-\s]\S*$
                image:
                  description: The image in which the agent works. It needs glibc, git and a
                    shell. Unset means that of the template, or else
                    node:24-bookworm.
                  type: string
                  maxLength: 512
                  pattern: ^\S+$
                instructions:
                  description: What the agent is told besides the prompt, such as the rules of
                    your team.
                  maxLength: 32000
                  type: string
                mcpServers:
                  description: MCP servers for the agent, by name.
                  type: object
                  additionalProperties:
                    type: object
                    properties:
                      url:
                        description: The address of a server that speaks streamable HTTP.
                        type: string
                        maxLength: 2048
                        pattern: ^https?:\/\/[^\s/@]+(\/\S*)?$
                      headers:
                        description: Headers to send to url.
                        type: object
                        additionalProperties:
                          type: string
                          maxLength: 1024
                        maxProperties: 16
                      command:
                        description: A program in the agent's image.
                        type: string
                        minLength: 1
                        maxLength: 1024
                      args:
                        description: The arguments of command.
                        maxItems: 32
                        type: array
                        items:
                          type: string
                          maxLength: 1024
                      env:
                        description: Variables for command.
                        type: object
                        additionalProperties:
                          type: string
                          maxLength: 1024
                        maxProperties: 16
                    x-kubernetes-validations:
                      - rule: has(self.url) != has(self.command)
                        message: give exactly one of url and command
                  maxProperties: 16
                  x-kubernetes-validations:
                    - rule: self.all(name, name.matches('^[a-zA-Z0-9][-_a-zA-Z0-9]{0,62}$'))
                      message: a server's name must be at most 63 letters, digits, hyphens and
                        underscores
                setup:
                  description: Runs before the model is first called. If it fails, the run is
                    SetupFailed. It runs again when a follow-up has taken in
                    people's commits.
                  type: object
                  properties:
                    command:
                      type: string
                      maxLength: 4096
                      description: A shell command, which runs in the checkout.
                      x-kubernetes-validations:
                        - rule: self.trim() != ''
                          message: must not be empty
                    timeout:
                      default: 15m
                      description: After this long the command and its children are ended, and it has
                        failed.
                      type: string
                      maxLength: 48
                      pattern: ^(0|([0-9]{1,6}(\.[0-9]{1,3})?(ms|s|m|h)){1,4})$
                      x-kubernetes-validations:
                        - rule: duration(self) > duration('0s')
                          message: must be longer than 0s
                  required:
                    - command
                verify:
                  description: Runs when the agent has finished. If it fails, the agent gets its
                    output to mend.
                  type: object
                  properties:
                    command:
                      type: string
                      maxLength: 4096
                      description: A shell command, which runs in the checkout.
                      x-kubernetes-validations:
                        - rule: self.trim() != ''
                          message: must not be empty
                    timeout:
                      default: 15m
                      description: After this long the command and its children are ended, and it has
                        failed.
                      type: string
                      maxLength: 48
                      pattern: ^(0|([0-9]{1,6}(\.[0-9]{1,3})?(ms|s|m|h)){1,4})$
                      x-kubernetes-validations:
                        - rule: duration(self) > duration('0s')
                          message: must be longer than 0s
                    maxRounds:
                      default: 3
                      description: The run fails when this many checks have failed in one turn.
                      type: integer
                      minimum: 1
                      maximum: 20
                  required:
                    - command
                budget:
                  description: The most that the run may spend through the proxy. Past it the run
                    fails.
                  type: object
                  properties:
                    tokens:
                      type: integer
                      minimum: 1
                      description: Input and output tokens, over all attempts.
                  required:
                    - tokens
                deliver:
                  description: Push the changes of each turn that succeeds, and open a pull
                    request. It may be added to a run that has succeeded. A
                    profile's concerns only the runs that have a repository.
                  type: object
                  properties:
                    branch:
                      type: string
                      maxLength: 200
                      description: The branch to push to. Unset means a name that is this run's alone.
                      x-kubernetes-validations:
                        - rule: "!self.matches(r'^(-|refs/|HEAD$|@$)|(^|/)([./]|$)|[.]([.]|$|lock(/|$))|@\
                            [{]|[\\x00-\\x20\\x7f~^:?*\\[\\\\]')"
                          message: must be the name of a branch, such as agent/flaky
                    pullRequest:
                      default: Draft
                      description: The kind of pull request to open. None pushes the branch alone.
                      type: string
                      enum:
                        - Draft
                        - Ready
                        - None
                    secretName:
                      default: git-push
                      description: "The Secret that may write to the repository: credentials, as in
                        git's credential store, or a GitHub App's app-id and
                        private-key."
                      type: string
                      maxLength: 63
                      pattern: ^[a-z0-9]([-.a-z0-9]*[a-z0-9])?$
                    forge:
                      description: What the git host runs. It is needed only for a host of your own.
                      type: string
                      enum:
                        - GitHub
                        - GitLab
                    allowCIChanges:
                      description: Whether to deliver changes to CI's own configuration, which can run
                        with the repository's secrets before anyone has read
                        them. Unset means false.
                      type: boolean
                    title:
                      description: The pull request's title. Unset means the first line of the
                        commit's message.
                      type: string
                      maxLength: 240
                      pattern: ^[^\r\n]*\S[^\r\n]*$
                    labels:
                      description: Labels for a new pull request.
                      maxItems: 20
                      type: array
                      items:
                        type: string
                        maxLength: 50
                        pattern: ^[^,\r\n]*[^\s,][^,\r\n]*$
                    author:
                      description: The commits' author. Unset means agentrun <agent@agentrun.invalid>.
                      type: object
                      properties:
                        name:
                          type: string
                          maxLength: 254
                          pattern: ^[^<>\r\n]*[^\s<>.,:;"'\\][^<>\r\n]*$
                          description: The author's name.
                        email:
                          type: string
                          maxLength: 254
                          pattern: ^[^<>\r\n]*[^\s<>.,:;"'\\][^<>\r\n]*$
                          description: The author's email address.
                      required:
                        - name
                        - email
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
                  description: The pod of each attempt, as in a Job. A retry starts the agent
                    again, so its work must be safe to repeat or resume. With an
                    agent, this is the base of the pod that the controller
                    builds.
                agentContainerName:
                  description: The container whose exit and log count. Unset means the first.
                  type: string
                  maxLength: 63
                  pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                gateName:
                  description: The ProviderGate in this namespace that decides when each attempt
                    may start. Unset means the gate named default, if there is
                    one, and an empty name means no gate. A new name stands for
                    another credential, so it ends a wait for the old provider.
                  type: string
                  maxLength: 63
                  pattern: ^([a-z0-9]([-.a-z0-9]*[a-z0-9])?)?$
                jobMetadata:
                  description: Labels and annotations for each attempt's Job, such as the name of
                    a Kueue queue. Those for the pod go in the template.
                  type: object
                  properties:
                    labels:
                      description: Labels for each Job.
                      type: object
                      additionalProperties:
                        type: string
                    annotations:
                      description: Annotations for each Job.
                      type: object
                      additionalProperties:
                        type: string
                workspace:
                  description: One volume claim, owned by the run, that every attempt mounts. It
                    is fixed at the first attempt. An agent gets one of 5Gi if
                    this is unset.
                  type: object
                  properties:
                    size:
                      description: The storage to request. Unset means 5Gi with an agent, or else 1Gi.
                      type: string
                      maxLength: 32
                      pattern: ^[0-9]+(\.[0-9]+)?([KMGTP]i|[kMGTP])?$
                    mountPath:
                      default: /workspace
                      description: Where the agent and the init containers see the volume.
                      type: string
                      maxLength: 1024
                      pattern: ^\/[^:]+$
                    storageClassName:
                      description: The claim's storage class. Unset means the cluster's default.
                      type: string
                      maxLength: 253
                    deleteOnSuccess:
                      default: false
                      description: Delete the claim once the run has succeeded, unless it holds the
                        only copy of some work. The last pod and its log go too,
                        since Kubernetes keeps a claim while any pod names it.
                      type: boolean
                    keepFor:
                      description: Delete the claim this long after the run has finished, unless it
                        holds the only copy of some work. A failed run cannot be
                        retried after that.
                      type: string
                      maxLength: 48
                      pattern: ^(0|([0-9]{1,6}(\.[0-9]{1,3})?(ms|s|m|h)){1,4})$
                keepResult:
                  description: Store the finished run's answer and declared outputs in a ConfigMap
                    that the run owns. Whoever may read ConfigMaps in the
                    namespace can read them. Unset means false.
                  type: boolean
                stopThrottledAfter:
                  description: Stop a live agent whose requests have all been refused for this
                    long, or that was told to wait for longer than this. The run
                    then waits with no pod and tries again. The log is kept.
                    Unset means never, or 5m with an agent.
                  type: string
                  maxLength: 48
                  pattern: ^(0|([0-9]{1,6}(\.[0-9]{1,3})?(ms|s|m|h)){1,4})$
                  x-kubernetes-validations:
                    - rule: duration(self) > duration('0s')
                      message: must be longer than 0s
                stopSilentAfter:
                  description: Stop a live agent that has printed nothing for this long. The
                    attempt is Interrupted, or Throttled if the agent was
                    retrying a refused request. Unset means never, or 30m with
                    an agent.
                  type: string
                  maxLength: 48
                  pattern: ^(0|([0-9]{1,6}(\.[0-9]{1,3})?(ms|s|m|h)){1,4})$
                  x-kubernetes-validations:
                    - rule: duration(self) > duration('0s')
                      message: must be longer than 0s
                stopFinishedAfter:
                  description: Stop a pod that is still alive, and has printed nothing for this
                    long, after its agent reported its final result. That result
                    then decides the outcome. Unset means never, or 2m with an
                    agent.
                  type: string
                  maxLength: 48
                  pattern: ^(0|([0-9]{1,6}(\.[0-9]{1,3})?(ms|s|m|h)){1,4})$
                  x-kubernetes-validations:
                    - rule: duration(self) > duration('0s')
                      message: must be longer than 0s
                rules:
                  description: Rules that recognise refusals which agentrun does not know, such as
                    those of a proxy. They are tried in order, before the gate's
                    rules and the built-in ones.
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
                env:
                  description: Variables for the agent's container. They win over those of the
                    template.
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys:
                    - name
                  maxItems: 100
                  type: array
                  items:
                    type: object
                    properties:
                      name:
                        type: string
                        minLength: 1
                        maxLength: 253
                        description: The variable's name.
                        x-kubernetes-validations:
                          - rule: "!self.startsWith('AGENTRUN_')"
                            message: must not begin with AGENTRUN_, since the controller sets those
                              variables
                      value:
                        description: Its value, which arrives unchanged.
                        type: string
                      valueFrom:
                        description: Where its value comes from. See `kubectl explain
                          pod.spec.containers.env`.
                        type: object
                        properties: {}
                        x-kubernetes-preserve-unknown-fields: true
                    required:
                      - name
                concurrency:
                  description: A limit on the live attempts of a group of runs, with or without a
                    gate.
                  type: object
                  properties:
                    group:
                      type: string
                      maxLength: 63
                      pattern: ^[a-z0-9]([-.a-z0-9]*[a-z0-9])?$
                      description: Runs in a namespace that name the same group share its limit.
                    limit:
                      type: integer
                      minimum: 1
                      maximum: 2147483647
                      description: This run starts an attempt only while the group has fewer live
                        attempts than this.
                  required:
                    - group
                    - limit
                priority:
                  default: 0
                  description: Among the runs that wait to start, a higher priority goes first.
                    Ties go to the run that was least recently tried, and then
                    to the oldest.
                  type: integer
                  minimum: -2147483648
                  maximum: 2147483647
                dependsOn:
                  description: AgentRuns in this namespace to wait for. A name that stays missing
                    for an hour fails the run. Immutable.
                  x-kubernetes-list-type: set
                  maxItems: 1000
                  type: array
                  items:
                    type: string
                    maxLength: 63
                    pattern: ^[a-z0-9]([-.a-z0-9]*[a-z0-9])?$
                dependsOnPolicy:
                  default: Succeeded
                  description: What the runs in dependsOn must be. With Succeeded, a failure of
                    one fails this run. With Finished, this run starts whatever
                    happened.
                  type: string
                  enum:
                    - Succeeded
                    - Finished
                mountDependencies:
                  description: Give the pod a directory /agentrun/dependencies/RUN for each run in
                    dependsOn, with its outputs and a status.json.
                  type: boolean
                suspend:
                  default: false
                  description: While this is true, no attempt starts. An agent that is running is
                    left to finish.
                  type: boolean
                cancel:
                  default: false
                  description: Stop the live attempt, keep its log, and end the run as
                    Failed/Cancelled.
                  type: boolean
                expireAfter:
                  description: No attempt starts later than this after the run was created,
                    revived or given a follow-up. The run then fails as Expired.
                    An agent that is running is left to finish.
                  type: string
                  maxLength: 48
                  pattern: ^(0|([0-9]{1,6}(\.[0-9]{1,3})?(ms|s|m|h)){1,4})$
                  x-kubernetes-validations:
                    - rule: duration(self) > duration('0s')
                      message: must be longer than 0s
                ttlSecondsAfterFinished:
                  description: Delete the run this long after it finishes, once no unfinished run
                    depends on it. Its workspace does not wait for those runs.
                    Leave it unset under GitOps, which would create and run it
                    again.
                  type: integer
                  minimum: 0
                  maximum: 2147483647
                retry:
                  description: How long to wait and when to give up. An edit recomputes a pending
                    wait.
                  default: {}
                  type: object
                  properties:
                    initialBackoff:
                      default: 30s
                      description: The shortest wait between two attempts. It doubles with each
                        attempt in a row that makes no progress, up to
                        maxBackoff.
                      type: string
                      maxLength: 48
                      pattern: ^(0|([0-9]{1,6}(\.[0-9]{1,3})?(ms|s|m|h)){1,4})$
                      x-kubernetes-validations:
                        - rule: duration(self) > duration('0s')
                          message: must be longer than 0s
                    maxBackoff:
                      default: 15m
                      description: The most that the backoff grows to. It is also how long the run
                        waits when the provider names a reset that is further
                        off than maxAdvertisedWait.
                      type: string
                      maxLength: 48
                      pattern: ^(0|([0-9]{1,6}(\.[0-9]{1,3})?(ms|s|m|h)){1,4})$
                      x-kubernetes-validations:
                        - rule: duration(self) > duration('0s')
                          message: must be longer than 0s
                    maxAdvertisedWait:
                      default: 24h
                      description: The longest wait that the provider may ask for after an overload or
                        a rate limit. A reset that is further off is often
                        wrong, so the run waits only maxBackoff. The reset of a
                        quota is always believed.
                      type: string
                      maxLength: 48
                      pattern: ^(0|([0-9]{1,6}(\.[0-9]{1,3})?(ms|s|m|h)){1,4})$
                    jitterPercent:
                      default: 20
                      description: Each wait is made longer by a random amount of up to this
                        percentage, and at most 5m, so that runs do not all
                        start together.
                      type: integer
                      minimum: 0
                      maximum: 100
                    maxBlocked:
                      default: 192h
                      description: How long the provider may keep the run from working, without a
                        break, before the run fails as BlockedTooLong.
                      type: string
                      maxLength: 48
                      pattern: ^(0|([0-9]{1,6}(\.[0-9]{1,3})?(ms|s|m|h)){1,4})$
                      x-kubernetes-validations:
                        - rule: duration(self) > duration('0s')
                          message: must be longer than 0s
                    maxInterruptions:
                      default: 5
                      description: "How many attempts may be cut off in the middle of their work and
                        retried: by an eviction, the loss of a node, or a
                        refusal after ten minutes of work. With an agent, which
                        resumes, the only such refusal is a used-up quota."
                      type: integer
                      minimum: 0
                    maxFailures:
                      default: 0
                      description: How many times to retry when the agent fails for a reason other
                        than its provider or the cluster.
                      type: integer
                      minimum: 0
                    maxAttempts:
                      default: 1000
                      description: The most attempts that the run may make, however they end. A canary
                        that is refused does not count.
                      type: integer
                      minimum: 1
                    recheck:
                      description: A provider may be back long before the reset that it named. So of
                        the runs with no gate that wait on one credential, one
                        starts early now and then to test it, and the rest start
                        if it is served. To turn this off, set both times longer
                        than maxBlocked.
                      default: {}
                      type: object
                      properties:
                        advertised:
                          default: 15m
                          description: The time between two tests while the runs wait for the reset of an
                            overload or a rate limit.
                          type: string
                          maxLength: 48
                          pattern: ^(0|([0-9]{1,6}(\.[0-9]{1,3})?(ms|s|m|h)){1,4})$
                          x-kubernetes-validations:
                            - rule: duration(self) > duration('0s')
                              message: must be longer than 0s
                        quota:
                          default: 1h
                          description: The time between two tests while the runs wait for the reset of a
                            quota.
                          type: string
                          maxLength: 48
                          pattern: ^(0|([0-9]{1,6}(\.[0-9]{1,3})?(ms|s|m|h)){1,4})$
                          x-kubernetes-validations:
                            - rule: duration(self) > duration('0s')
                              message: must be longer than 0s
              description: What to run and how to retry it. An edit applies from the next
                attempt.
              x-kubernetes-validations:
                - rule: "has(self.workspace) ? has(oldSelf.workspace) && (has(self.workspace.size)
                    ? self.workspace.size : '1Gi') ==
                    (has(oldSelf.workspace.size) ? oldSelf.workspace.size :
                    '1Gi') && (has(self.workspace.mountPath) ?
                    has(oldSelf.workspace.mountPath) && self.workspace.mountPath
                    == oldSelf.workspace.mountPath :
                    !has(oldSelf.workspace.mountPath)) &&
                    (has(self.workspace.storageClassName) ?
                    has(oldSelf.workspace.storageClassName) &&
                    self.workspace.storageClassName ==
                    oldSelf.workspace.storageClassName :
                    !has(oldSelf.workspace.storageClassName)) &&
                    (has(self.workspace.deleteOnSuccess) ?
                    has(oldSelf.workspace.deleteOnSuccess) &&
                    self.workspace.deleteOnSuccess ==
                    oldSelf.workspace.deleteOnSuccess :
                    !has(oldSelf.workspace.deleteOnSuccess)) &&
                    (has(self.workspace.keepFor) ?
                    has(oldSelf.workspace.keepFor) && self.workspace.keepFor ==
                    oldSelf.workspace.keepFor : !has(oldSelf.workspace.keepFor))
                    : !has(oldSelf.workspace)"
                  message: workspace is immutable
                  fieldPath: .workspace
                - rule: "has(self.dependsOn) ? has(oldSelf.dependsOn) && self.dependsOn ==
                    oldSelf.dependsOn : !has(oldSelf.dependsOn)"
                  message: dependsOn is immutable
                  fieldPath: .dependsOn
                - rule: has(self.profileName) != (has(self.agent) || has(self.template))
                  message: give either profileName, or an agent, a template or both
                - rule: "!has(self.agent) || (has(self.prompt) && self.prompt.trim() != '')"
                  message: an agent needs a prompt
                  fieldPath: .prompt
                - rule: has(self.agent) || has(self.profileName) || !has(self.repository) ||
                    !(has(self.repository.depth) ||
                    (has(self.repository.submodules) &&
                    self.repository.submodules))
                  message: depth and submodules need an agent
                  fieldPath: .repository
                - rule: "!has(self.deliver) || has(self.repository)"
                  message: deliver needs a repository
                  fieldPath: .deliver
                - rule: "!has(self.image) || has(self.agent) || has(self.profileName)"
                  message: image needs an agent
                  fieldPath: .image
                - rule: "!has(self.instructions) || has(self.agent) || has(self.profileName)"
                  message: instructions needs an agent
                  fieldPath: .instructions
                - rule: "!has(self.mcpServers) || has(self.agent) || has(self.profileName)"
                  message: mcpServers needs an agent
                  fieldPath: .mcpServers
                - rule: "!has(self.setup) || has(self.agent) || has(self.profileName)"
                  message: setup needs an agent
                  fieldPath: .setup
                - rule: "!has(self.verify) || has(self.agent) || has(self.profileName)"
                  message: verify needs an agent
                  fieldPath: .verify
                - rule: "!has(self.budget) || has(self.agent) || has(self.profileName)"
                  message: budget needs an agent
                  fieldPath: .budget
                - rule: "!has(self.deliver) || has(self.agent) || has(self.profileName)"
                  message: deliver needs an agent
                  fieldPath: .deliver
                - rule: "!has(self.budget) || !has(self.agent) || (has(self.agent.secretName) &&
                    (!has(self.agent.provider) || self.agent.provider !=
                    'ClaudeSubscription'))"
                  message: budget needs the proxy, so the agent must have a secretName and a
                    provider other than ClaudeSubscription
                  fieldPath: .budget
                - rule: "!has(self.agent) || !has(self.agentContainerName)"
                  message: agentContainerName cannot be used with an agent, whose container is
                    named agent
                  fieldPath: .agentContainerName
            status:
              description: What has happened to the run. The controller writes it.
              default: {}
              type: object
              properties:
                observedGeneration:
                  default: -1
                  description: The generation of the spec that this status describes.
                  type: integer
                phase:
                  description: Where the run stands.
                  type: string
                  enum:
                    - Pending
                    - Running
                    - Blocked
                    - Suspended
                    - Succeeded
                    - Failed
                reason:
                  description: Why it is Pending, Blocked or Failed. It may also be Delivering, or
                    Restored if a restore suspended it.
                  type: string
                  enum:
                    - BackingOff
                    - Queued
                    - GateNotFound
                    - ProfileNotFound
                    - NoRunnerImage
                    - Starting
                    - PodStuck
                    - JobSuspended
                    - Delivering
                    - ProviderThrottled
                    - GateBlocked
                    - WaitingForRuns
                    - Restored
                    - AgentFailed
                    - AgentIncomplete
                    - CloneFailed
                    - InstallFailed
                    - SetupFailed
                    - VerifyFailed
                    - NeedsInput
                    - SecretInChanges
                    - DeliveryFailed
                    - CauseUnknown
                    - WorkspaceLost
                    - BlockedTooLong
                    - ResetBeyondBudget
                    - TooManyInterruptions
                    - TooManyAttempts
                    - ProviderBilling
                    - ProviderAuth
                    - RequestRejected
                    - DependencyFailed
                    - Expired
                    - Cancelled
                    - InvalidSpec
                message:
                  description: What happened and what comes next, for people.
                  type: string
                retryNotBefore:
                  description: When the run's own wait ends. A gate or a concurrency group may
                    hold it for longer, and good news of the provider may start
                    it sooner. Present only during the wait.
                  type: string
                  format: date-time
                gateName:
                  description: The gate that the run is behind.
                  type: string
                admission:
                  description: The scheduler's decision to start the latest attempt. A run with no
                    gate and no concurrency group needs none, unless it starts
                    early.
                  type: object
                  properties:
                    attempt:
                      type: integer
                      minimum: 1
                      description: The number of the one attempt that it lets start.
                    gateName:
                      description: The gate that the attempt goes through, if any.
                      type: string
                    profileName:
                      description: The profile that the attempt uses, if any.
                      type: string
                    trigger:
                      type: string
                      enum:
                        - Initial
                        - Scheduled
                        - Manual
                        - Canary
                        - GateOpened
                        - ProviderBack
                        - Switched
                      description: Why the attempt starts.
                    time:
                      type: string
                      format: date-time
                      description: When the scheduler admitted it.
                  required:
                    - attempt
                    - trigger
                    - time
                admissionError:
                  description: Why the API server refused the scheduler's last write to this run.
                    Absent once one succeeds.
                  type: string
                profileSettings:
                  description: What the latest attempt took from its profile. It holds even if the
                    profile is edited or deleted, and the run's own fields win
                    over it.
                  type: object
                  properties:
                    workspace:
                      description: One volume claim, owned by the run, that every attempt mounts. It
                        is fixed at the first attempt. An agent gets one of 5Gi
                        if this is unset.
                      type: object
                      properties:
                        size:
                          description: The storage to request. Unset means 5Gi with an agent, or else 1Gi.
                          type: string
                          maxLength: 32
                          pattern: ^[0-9]+(\.[0-9]+)?([KMGTP]i|[kMGTP])?$
                        mountPath:
                          default: /workspace
                          description: Where the agent and the init containers see the volume.
                          type: string
                          maxLength: 1024
                          pattern: ^\/[^:]+$
                        storageClassName:
                          description: The claim's storage class. Unset means the cluster's default.
                          type: string
                          maxLength: 253
                        deleteOnSuccess:
                          default: false
                          description: Delete the claim once the run has succeeded, unless it holds the
                            only copy of some work. The last pod and its log go
                            too, since Kubernetes keeps a claim while any pod
                            names it.
                          type: boolean
                        keepFor:
                          description: Delete the claim this long after the run has finished, unless it
                            holds the only copy of some work. A failed run
                            cannot be retried after that.
                          type: string
                          maxLength: 48
                          pattern: ^(0|([0-9]{1,6}(\.[0-9]{1,3})?(ms|s|m|h)){1,4})$
                    keepResult:
                      description: Store the finished run's answer and declared outputs in a ConfigMap
                        that the run owns. Whoever may read ConfigMaps in the
                        namespace can read them. Unset means false.
                      type: boolean
                    stopThrottledAfter:
                      description: Stop a live agent whose requests have all been refused for this
                        long, or that was told to wait for longer than this. The
                        run then waits with no pod and tries again. The log is
                        kept. Unset means never, or 5m with an agent.
                      type: string
                      maxLength: 48
                      pattern: ^(0|([0-9]{1,6}(\.[0-9]{1,3})?(ms|s|m|h)){1,4})$
                      x-kubernetes-validations:
                        - rule: duration(self) > duration('0s')
                          message: must be longer than 0s
                    stopSilentAfter:
                      description: Stop a live agent that has printed nothing for this long. The
                        attempt is Interrupted, or Throttled if the agent was
                        retrying a refused request. Unset means never, or 30m
                        with an agent.
                      type: string
                      maxLength: 48
                      pattern: ^(0|([0-9]{1,6}(\.[0-9]{1,3})?(ms|s|m|h)){1,4})$
                      x-kubernetes-validations:
                        - rule: duration(self) > duration('0s')
                          message: must be longer than 0s
                    stopFinishedAfter:
                      description: Stop a pod that is still alive, and has printed nothing for this
                        long, after its agent reported its final result. That
                        result then decides the outcome. Unset means never, or
                        2m with an agent.
                      type: string
                      maxLength: 48
                      pattern: ^(0|([0-9]{1,6}(\.[0-9]{1,3})?(ms|s|m|h)){1,4})$
                      x-kubernetes-validations:
                        - rule: duration(self) > duration('0s')
                          message: must be longer than 0s
                    rules:
                      description: Rules that recognise refusals which agentrun does not know, such as
                        those of a proxy. They are tried in order, before the
                        gate's rules and the built-in ones.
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
                              The group (?P<resetTime>…) captures an instant,
                              and (?P<retryAfter>…) a duration or a number of
                              seconds.
                        required:
                          - name
                          - family
                          - match
                runner:
                  description: The image that held the runner in the latest attempt that had one.
                    The CLI reads the run's workspace with it.
                  type: object
                  properties:
                    image:
                      type: string
                      description: The controller's --runner-image.
                    imagePullSecrets:
                      description: The names of the Secrets with which it is pulled.
                      type: array
                      items:
                        type: string
                  required:
                    - image
                observedProfiles:
                  description: The UID and generation of each of the run's profiles when the
                    latest attempt began, or when the spec was found invalid.
                  type: object
                  additionalProperties:
                    type: string
                depBlockedEpisode:
                  description: The current episode, or else the last one. An episode is an
                    unbroken stretch of time in which the provider, or the runs
                    in dependsOn, kept this run from working.
                  type: object
                  properties:
                    type:
                      type: string
                      enum:
                        - Provider
                        - Runs
                      description: "What keeps the run from working: its provider, or the runs in
                        dependsOn."
                    startTime:
                      type: string
                      format: date-time
                      description: When the episode began. This never changes.
                    attemptCount:
                      default: 0
                      description: How many attempts the provider refused during the episode.
                      type: integer
                      minimum: 0
                    family:
                      description: Why the provider last refused. Present only for the type Provider.
                      type: string
                      enum:
                        - RateLimit
                        - Capacity
                        - Quota
                        - Billing
                        - Auth
                        - Rejected
                        - None
                    giveUpTime:
                      description: When the run fails if it is still blocked, which is startTime plus
                        retry.maxBlocked. Present only for the type Provider.
                      type: string
                      format: date-time
                    waitingOn:
                      description: The runs that this one still waits for. Present only for the type
                        Runs.
                      type: array
                      items:
                        type: string
                    endTime:
                      description: When the episode ended. Absent while it lasts.
                      type: string
                      format: date-time
                    outcome:
                      description: How the episode ended. Recovered means that the run could work
                        again, GaveUp that it reached a limit, and Cancelled
                        that the wait no longer applied.
                      type: string
                      enum:
                        - Recovered
                        - GaveUp
                        - Cancelled
                  required:
                    - type
                    - startTime
                dependencies:
                  description: What is known of spec.dependsOn.
                  type: object
                  properties:
                    met:
                      description: The runs that this one no longer waits for. They stay on the list
                        if they are deleted. One that is revived leaves it,
                        unless this run has started.
                      type: array
                      items:
                        type: string
                    missing:
                      description: Each name in dependsOn that no run has, with the time since which
                        it has been missing.
                      type: object
                      additionalProperties:
                        type: string
                        format: date-time
                turn:
                  default: 1
                  description: The present turn. The first has spec.prompt, and each later one a
                    follow-up.
                  type: integer
                  minimum: 1
                turns:
                  description: Each turn that has begun, in order. Present from the second turn
                    on.
                  maxItems: 21
                  type: array
                  items:
                    type: object
                    properties:
                      attempts:
                        type: integer
                        minimum: 0
                        description: How many of its attempts have ended.
                      checks:
                        description: How verify has gone.
                        type: object
                        properties:
                          failed:
                            type: integer
                            minimum: 0
                            description: How many checks have failed.
                          passed:
                            type: boolean
                            description: Whether the last one passed.
                        required:
                          - failed
                          - passed
                      usage:
                        description: What its attempts reported using.
                        type: object
                        properties:
                          inputTokens:
                            description: All the tokens sent to the model, including those read from its
                              cache.
                            type: integer
                            minimum: 0
                          cachedInputTokens:
                            description: How many of inputTokens were read from the provider's cache.
                            type: integer
                            minimum: 0
                          outputTokens:
                            description: The tokens that the model wrote, reasoning included.
                            type: integer
                            minimum: 0
                          costUSD:
                            description: The cost in US dollars, as the agent reported it.
                            type: string
                            maxLength: 24
                            pattern: ^[0-9]{1,12}(\.[0-9]{1,9})?$
                          partial:
                            description: An attempt that did work reported no figure, or only part of one,
                              so the real figures may be higher.
                            type: boolean
                          partialIn:
                            description: Present if only this one of the two figures is partial.
                            type: string
                            enum:
                              - Tokens
                              - Cost
                      failure:
                        description: Why an earlier turn failed. Absent if it succeeded, and for the
                          present turn.
                        type: string
                        enum:
                          - BackingOff
                          - Queued
                          - GateNotFound
                          - ProfileNotFound
                          - NoRunnerImage
                          - Starting
                          - PodStuck
                          - JobSuspended
                          - Delivering
                          - ProviderThrottled
                          - GateBlocked
                          - WaitingForRuns
                          - Restored
                          - AgentFailed
                          - AgentIncomplete
                          - CloneFailed
                          - InstallFailed
                          - SetupFailed
                          - VerifyFailed
                          - NeedsInput
                          - SecretInChanges
                          - DeliveryFailed
                          - CauseUnknown
                          - WorkspaceLost
                          - BlockedTooLong
                          - ResetBeyondBudget
                          - TooManyInterruptions
                          - TooManyAttempts
                          - ProviderBilling
                          - ProviderAuth
                          - RequestRejected
                          - DependencyFailed
                          - Expired
                          - Cancelled
                          - InvalidSpec
                    required:
                      - attempts
                observedSpecHash:
                  description: A hash of the spec without its follow-ups, which tells an edit from
                    a follow-up.
                  type: string
                observedFollowUps:
                  description: How many follow-ups the controller has seen.
                  type: integer
                  minimum: 0
                followUpTime:
                  description: When it last saw one added.
                  type: string
                  format: date-time
                latestAttempt:
                  description: The number of the latest attempt.
                  type: integer
                  minimum: 0
                recentAttempts:
                  description: The last 10 attempts, oldest first.
                  maxItems: 10
                  type: array
                  items:
                    type: object
                    properties:
                      number:
                        type: integer
                        minimum: 1
                        description: The attempt's number. It counts from 1 and never restarts.
                      turn:
                        default: 1
                        description: The turn that it belongs to.
                        type: integer
                        minimum: 1
                      jobName:
                        type: string
                        description: The attempt's Job.
                      jobUID:
                        description: The Job's UID. Once it is recorded, the Job is never created again.
                        type: string
                      generation:
                        description: The generation of the spec when the attempt began, or a later one
                          that only added follow-ups.
                        type: integer
                      trigger:
                        type: string
                        enum:
                          - Initial
                          - Scheduled
                          - Manual
                          - Canary
                          - GateOpened
                          - ProviderBack
                          - Switched
                        description: Why the attempt started. Initial is the first attempt of a turn,
                          and Scheduled follows a wait. The others may come
                          before the wait is over. Manual is a retry request,
                          and Canary a test of whether the provider is back.
                          GateOpened and ProviderBack mean that another run was
                          served. Switched means that the attempt uses another
                          provider than the one that refused.
                      startTime:
                        type: string
                        format: date-time
                        description: When the controller began the attempt.
                      agentStartTime:
                        description: When the agent's container started.
                        type: string
                        format: date-time
                      gateName:
                        description: The gate that admitted it.
                        type: string
                      profileName:
                        description: The profile that it used.
                        type: string
                      runner:
                        description: Present if the attempt has an agent, and so the runner.
                        type: object
                        properties:
                          agent:
                            type: string
                            enum:
                              - claude-code
                              - codex
                              - gemini-cli
                              - opencode
                            description: The agent that the runner started.
                          delivers:
                            description: Whether deliver was set when the attempt began.
                            type: boolean
                          work:
                            description: Whether the agent has changed anything, and if so whether the
                              attempt's outputs hold all of it. Absent if that
                              is not known.
                            type: string
                            enum:
                              - None
                              - Declared
                              - OnlyInWorkspace
                          checks:
                            description: How verify has gone, over all the attempts of the turn.
                            type: object
                            properties:
                              failed:
                                type: integer
                                minimum: 0
                                description: How many checks have failed.
                              passed:
                                type: boolean
                                description: Whether the last one passed.
                            required:
                              - failed
                              - passed
                        required:
                          - agent
                      streamStartTime:
                        description: When the agent began to print JSON events, which under the runner
                          is after setup. It then counts as served only when an
                          event shows an answer from the model.
                        type: string
                        format: date-time
                      timesRefusedAlone:
                        description: How many times in a row the run has been refused again after others
                          behind its gate were served. That points at its own
                          key or model, and not at the provider.
                        type: integer
                        minimum: 1
                      falseStart:
                        description: True if the agent seemed to be served, and was then refused before
                          it had made real progress, which is five answers or
                          two minutes of work.
                        type: boolean
                      silentSeconds:
                        description: How long an agent with no events printed nothing before its
                          refusal, if it had made no progress.
                        type: integer
                      counted:
                        description: True once the attempt's usage has been added to its gate's budget.
                        type: boolean
                      proofTime:
                        description: When the attempt was found to be served by its provider. That
                          reopens a blocked gate, and starts other runs that
                          wait on the same credential.
                        type: string
                        format: date-time
                      refusalTime:
                        description: When the agent, while still running, was found to have had only
                          refusals for long enough that its gate counts it as
                          refused.
                        type: string
                        format: date-time
                      servedTime:
                        description: When the agent's events first showed an answer from the model. That
                          ends an episode.
                        type: string
                        format: date-time
                      progressTime:
                        description: When the agent was seen to be still at work after its first ten
                          minutes. That resets the backoff.
                        type: string
                        format: date-time
                      lastWord:
                        description: How the agent's own events say that it ended, even if its pod lives
                          on.
                        type: string
                        enum:
                          - Completed
                          - MaxTurns
                          - MaxBudget
                          - Error
                          - Incomplete
                          - Refused
                      emptyLogSince:
                        description: Since when the live agent's log has been empty. stopSilentAfter
                          then counts from here.
                        type: string
                        format: date-time
                      throttledSince:
                        description: Since when the live agent has printed nothing but refusals and
                          notices of its own retries.
                        type: string
                        format: date-time
                      disruptionTime:
                        description: When the pod's deletion or eviction began. A later exit is an
                          interruption.
                        type: string
                        format: date-time
                      stop:
                        description: Set when the controller stops the attempt.
                        type: object
                        properties:
                          reason:
                            type: string
                            enum:
                              - Cancelled
                              - Withdrawn
                              - Throttled
                              - Silent
                              - Finished
                            description: Cancelled by spec.cancel, or Withdrawn before the agent started.
                              Throttled, Silent and Finished mean that
                              stopThrottledAfter, stopSilentAfter or
                              stopFinishedAfter ran out.
                          time:
                            type: string
                            format: date-time
                            description: When the controller decided to stop it.
                        required:
                          - reason
                          - time
                      endTime:
                        description: When it ended. The wait counts from here.
                        type: string
                        format: date-time
                      exitCode:
                        description: The agent's exit code, or the failed init container's.
                        type: integer
                      initContainerName:
                        description: The init container that failed.
                        type: string
                      rejectionReason:
                        description: The kubelet's reason for refusing to run the pod, such as OutOfcpu.
                        type: string
                      logRetryEndTime:
                        description: Until when a log that cannot be read is tried again.
                        type: string
                        format: date-time
                      outcome:
                        description: How it ended. Throttled means that it was refused and the run waits
                          to try again. Interrupted means that something other
                          than the agent cut it short. Stopped means that it was
                          cancelled, or withdrawn before its agent started.
                          Absent while it is live.
                        type: string
                        enum:
                          - Succeeded
                          - Throttled
                          - Failed
                          - Interrupted
                          - Stopped
                      cause:
                        description: What decided the outcome, unless that was a plain exit code or a
                          refusal.
                        type: string
                        enum:
                          - OOMKilled
                          - OverLimit
                          - DeadlineExceeded
                          - InitFailed
                          - StartError
                          - Disrupted
                          - JobSuspended
                          - PodRejected
                          - PodLost
                          - JobLost
                          - JobNameTaken
                          - JobRefused
                          - LogUnreadable
                          - LogLost
                          - LogEmpty
                          - MaxTurns
                          - Error
                          - Incomplete
                          - ImageLacksShell
                          - GitHostUnavailable
                          - RegistryUnavailable
                          - ProxyUnavailable
                          - Silent
                          - RepositoryNotFound
                          - GitCredentialMissing
                          - GitCredentialRefused
                          - RefNotFound
                          - NoDefaultBranch
                          - SubmoduleFailed
                          - CloneError
                          - PackageNotFound
                          - RegistryRefused
                          - InstallError
                          - ImageLacksGlibc
                          - ImageLacksGit
                          - WorkInStash
                          - WorkOnBranch
                          - WorkInWorktree
                          - WorkInSubmodule
                          - WorkOffBase
                          - NoFinalMessage
                          - ConflictsLeft
                          - SetupFailed
                          - VerifyFailed
                          - NeedsInput
                          - SecretInChanges
                          - MaxBudget
                          - WorkspaceFull
                          - ChangesTooLarge
                          - RunnerError
                      diagnosis:
                        description: What the agent's log or termination message showed. It holds none
                          of their text.
                        type: object
                        properties:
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
                            description: Why the provider refused. RateLimit, Capacity and Quota pass by
                              themselves. Billing, Auth and Rejected do not.
                              None means that the provider is not why the
                              attempt ended.
                          origin:
                            description: Who refused. Another service's limit makes its own run wait, but
                              never blocks a gate or causes a fallback. Absent
                              if the family is None.
                            type: string
                            enum:
                              - Provider
                              - OtherService
                          httpStatus:
                            description: The HTTP status, only if the agent printed one.
                            type: integer
                            minimum: 100
                            maximum: 599
                          source:
                            description: Where the diagnosis was read. Absent if there was nothing to read.
                            type: string
                            enum:
                              - Log
                              - TerminationMessage
                          rule:
                            description: The built-in or user's rule that matched.
                            type: string
                            maxLength: 63
                          looksLikeLimit:
                            description: True if the log ends with what looks like a limit, but nothing
                              shows that it came from a model provider, so the
                              family is None. If it did come from one, add a
                              rule that matches it.
                            type: boolean
                          advertisedResetTime:
                            description: The time at which the provider said to try again. It is recorded as
                              given, even if it is too far off to believe.
                            type: string
                            format: date-time
                          resetPrecision:
                            description: Minute if the reset was printed without seconds, so that minute is
                              waited out.
                            type: string
                            enum:
                              - Minute
                        required:
                          - family
                      usage:
                        description: What the agent reported using in this attempt.
                        type: object
                        properties:
                          inputTokens:
                            description: All the tokens sent to the model, including those read from its
                              cache.
                            type: integer
                            minimum: 0
                          cachedInputTokens:
                            description: How many of inputTokens were read from the provider's cache.
                            type: integer
                            minimum: 0
                          outputTokens:
                            description: The tokens that the model wrote, reasoning included.
                            type: integer
                            minimum: 0
                          costUSD:
                            description: The cost in US dollars, as the agent reported it.
                            type: string
                            maxLength: 24
                            pattern: ^[0-9]{1,12}(\.[0-9]{1,9})?$
                          partial:
                            description: An attempt that did work reported no figure, or only part of one,
                              so the real figures may be higher.
                            type: boolean
                          partialIn:
                            description: Present if only this one of the two figures is partial.
                            type: string
                            enum:
                              - Tokens
                              - Cost
                      wait:
                        description: The wait that followed the attempt.
                        type: object
                        properties:
                          basis:
                            type: string
                            enum:
                              - AdvertisedReset
                              - Clamped
                              - Backoff
                            description: What set the length of the wait. AdvertisedReset is the time that
                              the provider named. Clamped means that this was
                              too far off to believe, so the run waits
                              maxBackoff. Backoff means that the provider named
                              no time, or one sooner than the backoff.
                          endTime:
                            type: string
                            format: date-time
                            description: When the wait ends, jitter included.
                        required:
                          - basis
                          - endTime
                    required:
                      - number
                      - jobName
                      - trigger
                      - startTime
                spent:
                  description: How much of the limits in spec.retry the run has used. A new turn,
                    or reviving a failed run, sets these to zero.
                  type: object
                  properties:
                    attempts:
                      default: 0
                      description: The attempts that count towards retry.maxAttempts.
                      type: integer
                      minimum: 0
                    failures:
                      default: 0
                      description: The failures that count towards retry.maxFailures.
                      type: integer
                      minimum: 0
                    interruptions:
                      default: 0
                      description: The interruptions that count towards retry.maxInterruptions.
                      type: integer
                      minimum: 0
                    streak:
                      default: 0
                      description: Attempts in a row that ended without progress. The backoff doubles
                        with it.
                      type: integer
                      minimum: 0
                usage:
                  description: What all attempts together reported using.
                  type: object
                  properties:
                    inputTokens:
                      description: All the tokens sent to the model, including those read from its
                        cache.
                      type: integer
                      minimum: 0
                    cachedInputTokens:
                      description: How many of inputTokens were read from the provider's cache.
                      type: integer
                      minimum: 0
                    outputTokens:
                      description: The tokens that the model wrote, reasoning included.
                      type: integer
                      minimum: 0
                    costUSD:
                      description: The cost in US dollars, as the agent reported it.
                      type: string
                      maxLength: 24
                      pattern: ^[0-9]{1,12}(\.[0-9]{1,9})?$
                    partial:
                      description: An attempt that did work reported no figure, or only part of one,
                        so the real figures may be higher.
                      type: boolean
                    partialIn:
                      description: Present if only this one of the two figures is partial.
                      type: string
                      enum:
                        - Tokens
                        - Cost
                conversations:
                  description: For agents that report the total of a whole conversation, what has
                    been counted of it already.
                  maxItems: 10
                  type: array
                  items:
                    type: object
                    properties:
                      hash:
                        description: A hash of the agent's name for the conversation.
                        type: string
                      profileName:
                        description: The profile of the attempt that last reported it.
                        type: string
                      usage:
                        type: object
                        properties:
                          inputTokens:
                            description: All the tokens sent to the model, including those read from its
                              cache.
                            type: integer
                            minimum: 0
                          cachedInputTokens:
                            description: How many of inputTokens were read from the provider's cache.
                            type: integer
                            minimum: 0
                          outputTokens:
                            description: The tokens that the model wrote, reasoning included.
                            type: integer
                            minimum: 0
                          costUSD:
                            description: The cost in US dollars, as the agent reported it.
                            type: string
                            maxLength: 24
                            pattern: ^[0-9]{1,12}(\.[0-9]{1,9})?$
                          partial:
                            description: An attempt that did work reported no figure, or only part of one,
                              so the real figures may be higher.
                            type: boolean
                          partialIn:
                            description: Present if only this one of the two figures is partial.
                            type: string
                            enum:
                              - Tokens
                              - Cost
                        description: The total that the agent last reported for it.
                    required:
                      - usage
                runnerUsage:
                  description: For a run that has had the runner, the two parts of usage.
                  type: object
                  properties:
                    ledger:
                      description: A hash of the name of the workspace's ledger.
                      type: string
                    total:
                      description: What the runner last reported for all its attempts.
                      type: object
                      properties:
                        inputTokens:
                          description: All the tokens sent to the model, including those read from its
                            cache.
                          type: integer
                          minimum: 0
                        cachedInputTokens:
                          description: How many of inputTokens were read from the provider's cache.
                          type: integer
                          minimum: 0
                        outputTokens:
                          description: The tokens that the model wrote, reasoning included.
                          type: integer
                          minimum: 0
                        costUSD:
                          description: The cost in US dollars, as the agent reported it.
                          type: string
                          maxLength: 24
                          pattern: ^[0-9]{1,12}(\.[0-9]{1,9})?$
                        partial:
                          description: An attempt that did work reported no figure, or only part of one,
                            so the real figures may be higher.
                          type: boolean
                        partialIn:
                          description: Present if only this one of the two figures is partial.
                          type: string
                          enum:
                            - Tokens
                            - Cost
                    other:
                      description: What the run has used besides that.
                      type: object
                      properties:
                        inputTokens:
                          description: All the tokens sent to the model, including those read from its
                            cache.
                          type: integer
                          minimum: 0
                        cachedInputTokens:
                          description: How many of inputTokens were read from the provider's cache.
                          type: integer
                          minimum: 0
                        outputTokens:
                          description: The tokens that the model wrote, reasoning included.
                          type: integer
                          minimum: 0
                        costUSD:
                          description: The cost in US dollars, as the agent reported it.
                          type: string
                          maxLength: 24
                          pattern: ^[0-9]{1,12}(\.[0-9]{1,9})?$
                        partial:
                          description: An attempt that did work reported no figure, or only part of one,
                            so the real figures may be higher.
                          type: boolean
                        partialIn:
                          description: Present if only this one of the two figures is partial.
                          type: string
                          enum:
                            - Tokens
                            - Cost
                blockedSeconds:
                  description: How long providers have kept the run from working, in all. An
                    episode is added when it ends.
                  type: integer
                  minimum: 0
                delivery:
                  description: How the latest delivery stands. Absent until a turn has succeeded.
                  type: object
                  properties:
                    state:
                      type: string
                      enum:
                        - Pending
                        - Running
                        - Delivered
                        - NoChanges
                        - Failed
                        - Skipped
                      description: Pending means that it waits for its next try, Running that a try
                        has a Job, and Skipped that deliver was removed before
                        it was done.
                    branch:
                      description: The branch that it goes to.
                      type: string
                    commit:
                      description: The latest commit that the run has pushed there.
                      type: string
                    pullRequestURL:
                      description: The address of the branch's pull request.
                      type: string
                    turn:
                      type: integer
                      minimum: 1
                      description: The turn whose changes it delivers.
                    tries:
                      type: integer
                      minimum: 0
                      description: How many Jobs it has had, over all turns.
                    startTime:
                      description: When the latest try began.
                      type: string
                      format: date-time
                    generation:
                      description: The generation of the spec at that time.
                      type: integer
                    secretName:
                      description: The Secret that it uses.
                      type: string
                    fault:
                      description: What has last kept it from being done.
                      type: string
                      enum:
                        - HostUnavailable
                        - RateLimited
                        - SecretIncomplete
                        - NoCredentialForHost
                        - CredentialRefused
                        - AppKeyInvalid
                        - AppNotInstalled
                        - PushForbidden
                        - PullRequestForbidden
                        - RepositoryNotFound
                        - DefaultBranch
                        - BranchProtected
                        - PushRejected
                        - Conflict
                        - EmptyRepository
                        - BranchNameTaken
                        - PullRequestRefused
                        - CIChanges
                        - UnsafeChanges
                        - RecordDamaged
                        - BaseNotFound
                        - DiffDoesNotApply
                        - DeliveryError
                        - SecretMissing
                        - PodStuck
                        - Interrupted
                        - OutOfResources
                        - InvalidSpec
                    failingSince:
                      description: Since when every try has failed. The backoff grows with it.
                      type: string
                      format: date-time
                    retryTime:
                      description: No try begins before this.
                      type: string
                      format: date-time
                  required:
                    - state
                    - turn
                    - tries
                resultName:
                  description: The ConfigMap that holds the finished run's outputs, if it keeps
                    its result.
                  type: string
                omittedOutputs:
                  description: How many outputs the result leaves out, for being too large or
                    damaged, if any.
                  type: integer
                  minimum: 0
                earlierResult:
                  description: An earlier turn's result, until that of a later one replaces it.
                  type: object
                  properties:
                    name:
                      type: string
                      description: Its ConfigMap.
                    turn:
                      type: integer
                      description: The turn whose outputs it holds.
                    omittedOutputs:
                      description: How many outputs it leaves out, if any.
                      type: integer
                      minimum: 0
                  required:
                    - name
                    - turn
                resultRetryEndTime:
                  description: Until when the controller tries to store the result, before it
                    finishes the run without one. Present only while it cannot
                    be stored.
                  type: string
                  format: date-time
                workspaceFreedTime:
                  description: When the controller freed the finished run's workspace, or found it
                    deleted. Its files and its pods' logs are gone, and the run
                    cannot be revived.
                  type: string
                  format: date-time
                lastHandledRetryRequest:
                  description: The last value of the annotation agentrun.dev/retry-requested-at
                    that was handled.
                  type: string
                retryRequestTime:
                  description: When a retry request was accepted. Present until an attempt answers
                    it.
                  type: string
                  format: date-time
                revivalTime:
                  description: When the run was last revived after it failed.
                  type: string
                  format: date-time
                finishTime:
                  description: When the run succeeded or failed.
                  type: string
                  format: date-time
                conditions:
                  description: Ready is True once the run has succeeded, Reconciling while it is
                    unfinished, and Stalled once it has failed.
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
          required:
            - spec
          description: An AgentRun runs an AI agent as a Job. When the model provider
            refuses the agent, the run waits and tries again.
          x-kubernetes-validations:
            - rule: size(self.metadata.name) <= 63
              message: metadata.name must be at most 63 characters
            - rule: "(has(self.spec.followUps) ? size(self.spec.followUps) : 0) >=
                (has(oldSelf.spec.followUps) ? size(oldSelf.spec.followUps) : 0)
                && [0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19].all(i, i
                >= (has(oldSelf.spec.followUps) ? size(oldSelf.spec.followUps) :
                0) || self.spec.followUps[i].prompt ==
                oldSelf.spec.followUps[i].prompt)"
              message: a follow-up cannot be edited, moved or removed. To correct one, add
                another at the end, as `agentrun continue RUN PROMPT` does
              fieldPath: .spec.followUps
            - rule: "(has(self.spec.followUps) ? size(self.spec.followUps) : 0) <=
                (has(oldSelf.spec.followUps) ? size(oldSelf.spec.followUps) : 0)
                || !(has(oldSelf.status) &&
                has(oldSelf.status.workspaceFreedTime))"
              message: the run's workspace has been deleted, so a follow-up could not go on
                from its work. Submit a new run
              fieldPath: .spec.followUps
            - rule: "(has(self.spec.followUps) ? size(self.spec.followUps) : 0) <=
                (has(oldSelf.spec.followUps) ? size(oldSelf.spec.followUps) : 0)
                || !self.spec.cancel"
              message: the run is cancelled, so a follow-up would never start. Set spec.cancel
                to false in the same edit, as `agentrun continue RUN PROMPT`
                does
              fieldPath: .spec.followUps
            - rule: "!has(self.spec.deliver) || has(oldSelf.spec.deliver) ||
                !(has(oldSelf.status) &&
                has(oldSelf.status.workspaceFreedTime))"
              message: the run's workspace has been deleted, so its changes cannot be
                delivered. If it kept its result, `agentrun result RUN
                --output-name diff` prints them
              fieldPath: .spec.deliver
            - rule: "!((has(oldSelf.status) && has(oldSelf.status.phase) &&
                oldSelf.status.phase == 'Succeeded') || (has(oldSelf.status) &&
                has(oldSelf.status.turn) && oldSelf.status.turn > 1) ||
                (has(oldSelf.status) && has(oldSelf.status.delivery))) ||
                (has(self.spec.prompt) ? has(oldSelf.spec.prompt) &&
                self.spec.prompt == oldSelf.spec.prompt :
                !has(oldSelf.spec.prompt))"
              message: prompt cannot be edited once the run has succeeded or is in a later
                turn. To ask for more, run `agentrun continue RUN PROMPT`, or
                submit a new run
              fieldPath: .spec.prompt
            - rule: "!((has(oldSelf.status) && has(oldSelf.status.phase) &&
                oldSelf.status.phase == 'Succeeded') || (has(oldSelf.status) &&
                has(oldSelf.status.turn) && oldSelf.status.turn > 1) ||
                (has(oldSelf.status) && has(oldSelf.status.delivery))) ||
                (has(self.spec.repository) ? has(oldSelf.spec.repository) &&
                self.spec.repository == oldSelf.spec.repository :
                !has(oldSelf.spec.repository))"
              message: repository cannot be edited once the run has succeeded or is in a later
                turn. To ask for more, run `agentrun continue RUN PROMPT`, or
                submit a new run
              fieldPath: .spec.repository
