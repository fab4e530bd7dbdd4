# Written by `npm run generate` from src/api. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: agentprofiles.agentrun.dev
spec:
  group: agentrun.dev
  scope: Namespaced
  names:
    kind: AgentProfile
    plural: agentprofiles
    singular: agentprofile
    shortNames:
      - aprofile
  versions:
    - name: v1alpha1
      served: true
      storage: true
      additionalPrinterColumns:
        - name: Agent
          type: string
          jsonPath: .spec.agent.name
        - name: Gate
          type: string
          jsonPath: .spec.gateName
        - name: Image
          type: string
          jsonPath: .spec.image
        - name: Template Image
          type: string
          jsonPath: .spec.template.spec.containers[0].image
        - name: Age
          type: date
          jsonPath: .metadata.creationTimestamp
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
              description: How to run an agent. Each field means what it does on a run, and a
                run's own field wins. An edit applies from a run's next attempt.
              x-kubernetes-validations:
                - rule: has(self.agent) || has(self.template)
                  message: give an agent, a template or both
                - rule: "!has(self.image) || has(self.agent)"
                  message: image needs an agent
                  fieldPath: .image
                - rule: "!has(self.instructions) || has(self.agent)"
                  message: instructions needs an agent
                  fieldPath: .instructions
                - rule: "!has(self.mcpServers) || has(self.agent)"
                  message: mcpServers needs an agent
                  fieldPath: .mcpServers
                - rule: "!has(self.setup) || has(self.agent)"
                  message: setup needs an agent
                  fieldPath: .setup
                - rule: "!has(self.verify) || has(self.agent)"
                  message: verify needs an agent
                  fieldPath: .verify
                - rule: "!has(self.budget) || has(self.agent)"
                  message: budget needs an agent
                  fieldPath: .budget
                - rule: "!has(self.deliver) || has(self.agent)"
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
          required:
            - spec
          description: An AgentProfile says once how to run an agent, so that a run needs
            only its name and a prompt.
          x-kubernetes-validations:
            - rule: size(self.metadata.name) <= 63
              message: metadata.name must be at most 63 characters
