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
        - name: Gate
          type: string
          jsonPath: .spec.gateName
        - name: Image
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
                    again, so its work must be safe to repeat or resume.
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
                    is fixed at the first attempt.
                  type: object
                  properties:
                    size:
                      default: 1Gi
                      description: The storage to request.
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
                      description: Delete the claim once the run has succeeded, unless its result or
                        one of its outputs could not be stored. The last pod and
                        its log go too, since Kubernetes keeps a claim while any
                        pod names it.
                      type: boolean
                keepResult:
                  description: Store the finished run's answer and declared outputs in a ConfigMap
                    that the run owns. Whoever may read ConfigMaps in the
                    namespace can read them. Unset means false.
                  type: boolean
                stopThrottledAfter:
                  description: Stop a live agent whose requests have all been refused for this
                    long, or that was told to wait for longer than this. The run
                    then waits with no pod and tries again. The log is kept.
                  type: string
                  maxLength: 48
                  pattern: ^(0|([0-9]{1,6}(\.[0-9]{1,3})?(ms|s|m|h)){1,4})$
                  x-kubernetes-validations:
                    - rule: duration(self) > duration('0s')
                      message: must be longer than 0s
                stopSilentAfter:
                  description: Stop a live agent that has printed nothing for this long. The
                    attempt is Interrupted, or Throttled if the agent was
                    retrying a refused request.
                  type: string
                  maxLength: 48
                  pattern: ^(0|([0-9]{1,6}(\.[0-9]{1,3})?(ms|s|m|h)){1,4})$
                  x-kubernetes-validations:
                    - rule: duration(self) > duration('0s')
                      message: must be longer than 0s
                stopFinishedAfter:
                  description: Stop a pod that is still alive, and has printed nothing for this
                    long, after its agent reported its final result. That result
                    then decides the outcome.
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
              required:
                - template
              description: How to run an agent. Each field means what it does on a run, and a
                run's own field wins. An edit applies from a run's next attempt.
          required:
            - spec
          description: An AgentProfile says once how to run an agent, so that a run needs
            only its name and a prompt.
          x-kubernetes-validations:
            - rule: size(self.metadata.name) <= 63
              message: metadata.name must be at most 63 characters
