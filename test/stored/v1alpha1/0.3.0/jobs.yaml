kind: Job
metadata:
  name: asking-jb3nw-1
  namespace: e2e-d964c
  uid: 86255ce4-5983-475c-9817-0086323d3c11
  resourceVersion: "15737"
  generation: 1
  creationTimestamp: 2026-12-31T13:39:56Z
  labels:
    agentrun.dev/attempt: "1"
    agentrun.dev/gate: anthropic
    agentrun.dev/run: asking
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: asking
      uid: 2f244d56-7c2f-4a9b-a65c-0d8d10f7c2c9
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 86255ce4-5983-475c-9817-0086323d3c11
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "1"
        agentrun.dev/gate: anthropic
        agentrun.dev/run: asking
        batch.kubernetes.io/controller-uid: 86255ce4-5983-475c-9817-0086323d3c11
        batch.kubernetes.io/job-name: asking-jb3nw-1
        controller-uid: 86255ce4-5983-475c-9817-0086323d3c11
        job-name: asking-jb3nw-1
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: 2f244d56-7c2f-4a9b-a65c-0d8d10f7c2c9
        cluster-autoscaler.kubernetes.io/safe-to-evict: "false"
        karpenter.sh/do-not-disrupt: "true"
        kubectl.kubernetes.io/default-container: agent
    spec:
      volumes:
        - name: agentrun-runner
          emptyDir: {}
        - name: agentrun-scratch
          emptyDir: {}
        - name: agentrun-workspace
          persistentVolumeClaim:
            claimName: asking-jb3nw-workspace
      initContainers:
        - name: runner
          image: localhost/agentrun-runner:dev
          command:
            - node
            - /app/pod/copy.mjs
          resources:
            limits:
              memory: 512Mi
            requests:
              cpu: 50m
              memory: 64Mi
          volumeMounts:
            - name: agentrun-runner
              mountPath: /agentrun/runner
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          imagePullPolicy: IfNotPresent
          securityContext:
            capabilities:
              drop:
                - ALL
            allowPrivilegeEscalation: false
        - name: proxy
          image: localhost/agentrun-runner:dev
          command:
            - node
            - --expose-gc
            - --max-semi-space-size=1
            - --single-threaded
            - /app/pod/proxy.mjs
          env:
            - name: AGENTRUN_PROXY_PLAN
              value: '{"agent":{"name":"claude-code","secretName":"anthropic","baseURL":"http://192.0.2.1:42549"},"budget":{"tokens":1000000,"spent":0}}'
            - name: PROVIDER_CREDENTIAL
              valueFrom:
                secretKeyRef:
                  name: anthropic
                  key: api-key
          resources:
            limits:
              memory: 512Mi
            requests:
              cpu: 50m
              memory: 64Mi
          restartPolicy: Always
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          imagePullPolicy: IfNotPresent
          securityContext:
            capabilities:
              drop:
                - ALL
            allowPrivilegeEscalation: false
        - name: clone
          image: localhost/agentrun-runner:dev
          command:
            - node
            - /app/pod/clone.mjs
          env:
            - name: AGENTRUN_NAME
              value: asking
            - name: AGENTRUN_ATTEMPT
              value: "1"
            - name: AGENTRUN_TURN
              value: "1"
            - name: AGENTRUN_PROFILE
              value: claude-code
            - name: AGENTRUN_PROMPT
              value: Fix the flaky test
            - name: AGENTRUN_REPOSITORY
              value: http://192.0.2.1:45225/team/ledger.git
            - name: AGENTRUN_PLAN
              value: '{"workspace":"/workspace","attempt":1,"turn":1,"profileName":"claude-code","agent":{"name":"claude-code","secretName":"anthropic","baseURL":"http://192.0.2.1:42549"},"image":"localhost/git:dev","mcpServers":{"search":{"command":"search-server","args":["--stdio"],"env":{"INDEX":"docs"}},"tracker":{"url":"https://example.com/mcp","headers":{"x-team":"ledger"}}},"repository":{"url":"http://192.0.2.1:45225/team/ledger.git"},"setup":{"command":"echo
                built > built.txt","timeout":"5m"},"verify":{"command":"test -e
                mended.txt","timeout":"15m","maxRounds":2},"stopThrottledAfter":"5m","stopSilentAfter":"30m","stopFinishedAfter":"2m","earlier":{},"secretPaths":[]}'
            - name: TMPDIR
              value: /agentrun/scratch
            - name: GIT_CREDENTIALS
              valueFrom:
                secretKeyRef:
                  name: git-credentials
                  key: credentials
                  optional: true
          resources:
            limits:
              memory: 2Gi
            requests:
              cpu: 250m
              memory: 512Mi
          volumeMounts:
            - name: agentrun-workspace
              mountPath: /workspace
            - name: agentrun-scratch
              mountPath: /agentrun/scratch
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          imagePullPolicy: IfNotPresent
          securityContext:
            capabilities:
              drop:
                - ALL
            allowPrivilegeEscalation: false
        - name: install
          image: localhost/git:dev
          command:
            - sh
            - /agentrun/runner/start
            - install
          workingDir: /workspace
          env:
            - name: AGENTRUN_NAME
              value: asking
            - name: AGENTRUN_ATTEMPT
              value: "1"
            - name: AGENTRUN_TURN
              value: "1"
            - name: AGENTRUN_PROFILE
              value: claude-code
            - name: AGENTRUN_PROMPT
              value: Fix the flaky test
            - name: AGENTRUN_REPOSITORY
              value: http://192.0.2.1:45225/team/ledger.git
            - name: AGENTRUN_PLAN
              value: '{"workspace":"/workspace","attempt":1,"turn":1,"profileName":"claude-code","agent":{"name":"claude-code","secretName":"anthropic","baseURL":"http://192.0.2.1:42549"},"image":"localhost/git:dev","mcpServers":{"search":{"command":"search-server","args":["--stdio"],"env":{"INDEX":"docs"}},"tracker":{"url":"https://example.com/mcp","headers":{"x-team":"ledger"}}},"repository":{"url":"http://192.0.2.1:45225/team/ledger.git"},"setup":{"command":"echo
                built > built.txt","timeout":"5m"},"verify":{"command":"test -e
                mended.txt","timeout":"15m","maxRounds":2},"stopThrottledAfter":"5m","stopSilentAfter":"30m","stopFinishedAfter":"2m","earlier":{},"secretPaths":[]}'
            - name: npm_config_registry
              value: http://192.0.2.1:33005
          resources:
            limits:
              memory: 2Gi
            requests:
              cpu: 250m
              memory: 512Mi
          volumeMounts:
            - name: agentrun-workspace
              mountPath: /workspace
            - name: agentrun-runner
              readOnly: true
              mountPath: /agentrun/runner
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          imagePullPolicy: IfNotPresent
          securityContext:
            capabilities:
              drop:
                - ALL
            allowPrivilegeEscalation: false
      containers:
        - name: agent
          image: localhost/git:dev
          command:
            - sh
            - /agentrun/runner/start
            - agent
          workingDir: /workspace
          env:
            - name: AGENTRUN_NAME
              value: asking
            - name: AGENTRUN_ATTEMPT
              value: "1"
            - name: AGENTRUN_TURN
              value: "1"
            - name: AGENTRUN_PROFILE
              value: claude-code
            - name: AGENTRUN_PROMPT
              value: Fix the flaky test
            - name: AGENTRUN_REPOSITORY
              value: http://192.0.2.1:45225/team/ledger.git
            - name: AGENTRUN_PLAN
              value: '{"workspace":"/workspace","attempt":1,"turn":1,"profileName":"claude-code","agent":{"name":"claude-code","secretName":"anthropic","baseURL":"http://192.0.2.1:42549"},"image":"localhost/git:dev","mcpServers":{"search":{"command":"search-server","args":["--stdio"],"env":{"INDEX":"docs"}},"tracker":{"url":"https://example.com/mcp","headers":{"x-team":"ledger"}}},"repository":{"url":"http://192.0.2.1:45225/team/ledger.git"},"setup":{"command":"echo
                built > built.txt","timeout":"5m"},"verify":{"command":"test -e
                mended.txt","timeout":"15m","maxRounds":2},"stopThrottledAfter":"5m","stopSilentAfter":"30m","stopFinishedAfter":"2m","earlier":{},"secretPaths":[]}'
            - name: AGENTRUN_INSTRUCTIONS
              value: Keep each change small.
          resources:
            limits:
              memory: 4Gi
            requests:
              cpu: 250m
              memory: 512Mi
          volumeMounts:
            - name: agentrun-workspace
              mountPath: /workspace
            - name: agentrun-runner
              readOnly: true
              mountPath: /agentrun/runner
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          imagePullPolicy: IfNotPresent
          securityContext:
            capabilities:
              drop:
                - ALL
            allowPrivilegeEscalation: false
      restartPolicy: Never
      terminationGracePeriodSeconds: 30
      activeDeadlineSeconds: 7200
      dnsPolicy: ClusterFirst
      automountServiceAccountToken: false
      securityContext:
        runAsUser: 1000
        runAsGroup: 1000
        runAsNonRoot: true
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile:
          type: RuntimeDefault
      schedulerName: default-scheduler
  completionMode: NonIndexed
  suspend: false
  podReplacementPolicy: TerminatingOrFailed
status:
  conditions:
    - type: FailureTarget
      status: "True"
      lastProbeTime: 2026-12-31T13:40:11Z
      lastTransitionTime: 2026-12-31T13:40:11Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
    - type: Failed
      status: "True"
      lastProbeTime: 2026-12-31T13:40:11Z
      lastTransitionTime: 2026-12-31T13:40:11Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
  startTime: 2026-12-31T13:39:57Z
  failed: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
kind: Job
metadata:
  name: at-work-w46fp-1
  namespace: e2e-d964c
  uid: c4bc4b69-69b9-4e20-928c-7f29dbc7190b
  resourceVersion: "15798"
  generation: 1
  creationTimestamp: 2026-12-31T13:40:16Z
  labels:
    agentrun.dev/attempt: "1"
    agentrun.dev/gate: anthropic
    agentrun.dev/run: at-work
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: at-work
      uid: c1626ea7-5994-4ab0-a4ab-aa1d0843a861
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: c4bc4b69-69b9-4e20-928c-7f29dbc7190b
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "1"
        agentrun.dev/gate: anthropic
        agentrun.dev/run: at-work
        batch.kubernetes.io/controller-uid: c4bc4b69-69b9-4e20-928c-7f29dbc7190b
        batch.kubernetes.io/job-name: at-work-w46fp-1
        controller-uid: c4bc4b69-69b9-4e20-928c-7f29dbc7190b
        job-name: at-work-w46fp-1
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: c1626ea7-5994-4ab0-a4ab-aa1d0843a861
        cluster-autoscaler.kubernetes.io/safe-to-evict: "false"
        karpenter.sh/do-not-disrupt: "true"
        kubectl.kubernetes.io/default-container: agent
    spec:
      volumes:
        - name: agentrun-runner
          emptyDir: {}
        - name: agentrun-scratch
          emptyDir: {}
        - name: agentrun-workspace
          persistentVolumeClaim:
            claimName: at-work-w46fp-workspace
      initContainers:
        - name: runner
          image: localhost/agentrun-runner:dev
          command:
            - node
            - /app/pod/copy.mjs
          resources:
            limits:
              memory: 512Mi
            requests:
              cpu: 50m
              memory: 64Mi
          volumeMounts:
            - name: agentrun-runner
              mountPath: /agentrun/runner
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          imagePullPolicy: IfNotPresent
          securityContext:
            capabilities:
              drop:
                - ALL
            allowPrivilegeEscalation: false
        - name: proxy
          image: localhost/agentrun-runner:dev
          command:
            - node
            - --expose-gc
            - --max-semi-space-size=1
            - --single-threaded
            - /app/pod/proxy.mjs
          env:
            - name: AGENTRUN_PROXY_PLAN
              value: '{"agent":{"name":"claude-code","secretName":"anthropic","baseURL":"http://192.0.2.1:42549"},"budget":{"tokens":1000000,"spent":0}}'
            - name: PROVIDER_CREDENTIAL
              valueFrom:
                secretKeyRef:
                  name: anthropic
                  key: api-key
          resources:
            limits:
              memory: 512Mi
            requests:
              cpu: 50m
              memory: 64Mi
          restartPolicy: Always
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          imagePullPolicy: IfNotPresent
          securityContext:
            capabilities:
              drop:
                - ALL
            allowPrivilegeEscalation: false
        - name: clone
          image: localhost/agentrun-runner:dev
          command:
            - node
            - /app/pod/clone.mjs
          env:
            - name: AGENTRUN_NAME
              value: at-work
            - name: AGENTRUN_ATTEMPT
              value: "1"
            - name: AGENTRUN_TURN
              value: "1"
            - name: AGENTRUN_PROFILE
              value: claude-code
            - name: AGENTRUN_PROMPT
              value: Fix the flaky test
            - name: AGENTRUN_REPOSITORY
              value: http://192.0.2.1:45225/team/ledger.git
            - name: AGENTRUN_PLAN
              value: '{"workspace":"/workspace","attempt":1,"turn":1,"profileName":"claude-code","agent":{"name":"claude-code","secretName":"anthropic","baseURL":"http://192.0.2.1:42549"},"image":"localhost/git:dev","mcpServers":{"search":{"command":"search-server","args":["--stdio"],"env":{"INDEX":"docs"}},"tracker":{"url":"https://example.com/mcp","headers":{"x-team":"ledger"}}},"repository":{"url":"http://192.0.2.1:45225/team/ledger.git"},"setup":{"command":"echo
                built > built.txt","timeout":"5m"},"verify":{"command":"test -e
                mended.txt","timeout":"15m","maxRounds":2},"stopThrottledAfter":"5m","stopSilentAfter":"30m","stopFinishedAfter":"2m","earlier":{},"secretPaths":[]}'
            - name: TMPDIR
              value: /agentrun/scratch
            - name: GIT_CREDENTIALS
              valueFrom:
                secretKeyRef:
                  name: git-credentials
                  key: credentials
                  optional: true
          resources:
            limits:
              memory: 2Gi
            requests:
              cpu: 250m
              memory: 512Mi
          volumeMounts:
            - name: agentrun-workspace
              mountPath: /workspace
            - name: agentrun-scratch
              mountPath: /agentrun/scratch
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          imagePullPolicy: IfNotPresent
          securityContext:
            capabilities:
              drop:
                - ALL
            allowPrivilegeEscalation: false
        - name: install
          image: localhost/git:dev
          command:
            - sh
            - /agentrun/runner/start
            - install
          workingDir: /workspace
          env:
            - name: AGENTRUN_NAME
              value: at-work
            - name: AGENTRUN_ATTEMPT
              value: "1"
            - name: AGENTRUN_TURN
              value: "1"
            - name: AGENTRUN_PROFILE
              value: claude-code
            - name: AGENTRUN_PROMPT
              value: Fix the flaky test
            - name: AGENTRUN_REPOSITORY
              value: http://192.0.2.1:45225/team/ledger.git
            - name: AGENTRUN_PLAN
              value: '{"workspace":"/workspace","attempt":1,"turn":1,"profileName":"claude-code","agent":{"name":"claude-code","secretName":"anthropic","baseURL":"http://192.0.2.1:42549"},"image":"localhost/git:dev","mcpServers":{"search":{"command":"search-server","args":["--stdio"],"env":{"INDEX":"docs"}},"tracker":{"url":"https://example.com/mcp","headers":{"x-team":"ledger"}}},"repository":{"url":"http://192.0.2.1:45225/team/ledger.git"},"setup":{"command":"echo
                built > built.txt","timeout":"5m"},"verify":{"command":"test -e
                mended.txt","timeout":"15m","maxRounds":2},"stopThrottledAfter":"5m","stopSilentAfter":"30m","stopFinishedAfter":"2m","earlier":{},"secretPaths":[]}'
            - name: npm_config_registry
              value: http://192.0.2.1:33005
          resources:
            limits:
              memory: 2Gi
            requests:
              cpu: 250m
              memory: 512Mi
          volumeMounts:
            - name: agentrun-workspace
              mountPath: /workspace
            - name: agentrun-runner
              readOnly: true
              mountPath: /agentrun/runner
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          imagePullPolicy: IfNotPresent
          securityContext:
            capabilities:
              drop:
                - ALL
            allowPrivilegeEscalation: false
      containers:
        - name: agent
          image: localhost/git:dev
          command:
            - sh
            - /agentrun/runner/start
            - agent
          workingDir: /workspace
          env:
            - name: AGENTRUN_NAME
              value: at-work
            - name: AGENTRUN_ATTEMPT
              value: "1"
            - name: AGENTRUN_TURN
              value: "1"
            - name: AGENTRUN_PROFILE
              value: claude-code
            - name: AGENTRUN_PROMPT
              value: Fix the flaky test
            - name: AGENTRUN_REPOSITORY
              value: http://192.0.2.1:45225/team/ledger.git
            - name: AGENTRUN_PLAN
              value: '{"workspace":"/workspace","attempt":1,"turn":1,"profileName":"claude-code","agent":{"name":"claude-code","secretName":"anthropic","baseURL":"http://192.0.2.1:42549"},"image":"localhost/git:dev","mcpServers":{"search":{"command":"search-server","args":["--stdio"],"env":{"INDEX":"docs"}},"tracker":{"url":"https://example.com/mcp","headers":{"x-team":"ledger"}}},"repository":{"url":"http://192.0.2.1:45225/team/ledger.git"},"setup":{"command":"echo
                built > built.txt","timeout":"5m"},"verify":{"command":"test -e
                mended.txt","timeout":"15m","maxRounds":2},"stopThrottledAfter":"5m","stopSilentAfter":"30m","stopFinishedAfter":"2m","earlier":{},"secretPaths":[]}'
            - name: AGENTRUN_INSTRUCTIONS
              value: Keep each change small.
          resources:
            limits:
              memory: 4Gi
            requests:
              cpu: 250m
              memory: 512Mi
          volumeMounts:
            - name: agentrun-workspace
              mountPath: /workspace
            - name: agentrun-runner
              readOnly: true
              mountPath: /agentrun/runner
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          imagePullPolicy: IfNotPresent
          securityContext:
            capabilities:
              drop:
                - ALL
            allowPrivilegeEscalation: false
      restartPolicy: Never
      terminationGracePeriodSeconds: 30
      activeDeadlineSeconds: 7200
      dnsPolicy: ClusterFirst
      automountServiceAccountToken: false
      securityContext:
        runAsUser: 1000
        runAsGroup: 1000
        runAsNonRoot: true
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile:
          type: RuntimeDefault
      schedulerName: default-scheduler
  completionMode: NonIndexed
  suspend: false
  podReplacementPolicy: TerminatingOrFailed
status:
  startTime: 2026-12-31T13:40:16Z
  active: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 1
---
kind: Job
metadata:
  name: backing-off-yrrvf-1
  namespace: e2e-d964c
  uid: e671be29-e25d-4d13-b5a2-8613fc8a7234
  resourceVersion: "15019"
  generation: 1
  creationTimestamp: 2026-12-31T13:38:39Z
  labels:
    agentrun.dev/attempt: "1"
    agentrun.dev/run: backing-off
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: backing-off
      uid: 2732a027-bda3-4add-a648-836be2ee0a3e
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: e671be29-e25d-4d13-b5a2-8613fc8a7234
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "1"
        agentrun.dev/run: backing-off
        batch.kubernetes.io/controller-uid: e671be29-e25d-4d13-b5a2-8613fc8a7234
        batch.kubernetes.io/job-name: backing-off-yrrvf-1
        controller-uid: e671be29-e25d-4d13-b5a2-8613fc8a7234
        job-name: backing-off-yrrvf-1
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: 2732a027-bda3-4add-a648-836be2ee0a3e
        cluster-autoscaler.kubernetes.io/safe-to-evict: "false"
        karpenter.sh/do-not-disrupt: "true"
        kubectl.kubernetes.io/default-container: agent
    spec:
      containers:
        - name: agent
          image: busybox:stable
          command:
            - sh
            - -c
            - "printf '%s\\n' 'Error: 3 tests failed'; exit 1"
          env:
            - name: AGENTRUN_NAME
              value: backing-off
            - name: AGENTRUN_ATTEMPT
              value: "1"
            - name: AGENTRUN_TURN
              value: "1"
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          imagePullPolicy: IfNotPresent
      restartPolicy: Never
      terminationGracePeriodSeconds: 1
      dnsPolicy: ClusterFirst
      automountServiceAccountToken: false
      securityContext: {}
      schedulerName: default-scheduler
  completionMode: NonIndexed
  suspend: false
  podReplacementPolicy: TerminatingOrFailed
status:
  conditions:
    - type: FailureTarget
      status: "True"
      lastProbeTime: 2026-12-31T13:38:50Z
      lastTransitionTime: 2026-12-31T13:38:50Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
    - type: Failed
      status: "True"
      lastProbeTime: 2026-12-31T13:38:53Z
      lastTransitionTime: 2026-12-31T13:38:53Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
  startTime: 2026-12-31T13:38:39Z
  failed: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
kind: Job
metadata:
  name: billing-mvd5d-1
  namespace: e2e-d964c
  uid: e5b9f20e-2b0a-4f88-9deb-7a3d3e5f432d
  resourceVersion: "15242"
  generation: 1
  creationTimestamp: 2026-12-31T13:38:53Z
  labels:
    agentrun.dev/attempt: "1"
    agentrun.dev/run: billing
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: billing
      uid: 594b986c-e18c-4476-ab19-a8cd758faffc
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: e5b9f20e-2b0a-4f88-9deb-7a3d3e5f432d
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "1"
        agentrun.dev/run: billing
        batch.kubernetes.io/controller-uid: e5b9f20e-2b0a-4f88-9deb-7a3d3e5f432d
        batch.kubernetes.io/job-name: billing-mvd5d-1
        controller-uid: e5b9f20e-2b0a-4f88-9deb-7a3d3e5f432d
        job-name: billing-mvd5d-1
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: 594b986c-e18c-4476-ab19-a8cd758faffc
        cluster-autoscaler.kubernetes.io/safe-to-evict: "false"
        karpenter.sh/do-not-disrupt: "true"
        kubectl.kubernetes.io/default-container: agent
    spec:
      containers:
        - name: agent
          image: busybox:stable
          command:
            - sh
            - -c
            - printf '%s\n' '{"family":"Billing"}' >/dev/termination-log; exit 1
          env:
            - name: AGENTRUN_NAME
              value: billing
            - name: AGENTRUN_ATTEMPT
              value: "1"
            - name: AGENTRUN_TURN
              value: "1"
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          imagePullPolicy: IfNotPresent
      restartPolicy: Never
      terminationGracePeriodSeconds: 1
      dnsPolicy: ClusterFirst
      automountServiceAccountToken: false
      securityContext: {}
      schedulerName: default-scheduler
  completionMode: NonIndexed
  suspend: false
  podReplacementPolicy: TerminatingOrFailed
status:
  conditions:
    - type: FailureTarget
      status: "True"
      lastProbeTime: 2026-12-31T13:39:07Z
      lastTransitionTime: 2026-12-31T13:39:07Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
    - type: Failed
      status: "True"
      lastProbeTime: 2026-12-31T13:39:10Z
      lastTransitionTime: 2026-12-31T13:39:10Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
  startTime: 2026-12-31T13:38:53Z
  failed: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
kind: Job
metadata:
  name: billing-mvd5d-2
  namespace: e2e-d964c
  uid: f7c88350-aac3-48bc-9fb6-1dfbfa2516ca
  resourceVersion: "15669"
  generation: 1
  creationTimestamp: 2026-12-31T13:39:50Z
  labels:
    agentrun.dev/attempt: "2"
    agentrun.dev/run: billing
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: billing
      uid: 594b986c-e18c-4476-ab19-a8cd758faffc
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: f7c88350-aac3-48bc-9fb6-1dfbfa2516ca
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "2"
        agentrun.dev/run: billing
        batch.kubernetes.io/controller-uid: f7c88350-aac3-48bc-9fb6-1dfbfa2516ca
        batch.kubernetes.io/job-name: billing-mvd5d-2
        controller-uid: f7c88350-aac3-48bc-9fb6-1dfbfa2516ca
        job-name: billing-mvd5d-2
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: 594b986c-e18c-4476-ab19-a8cd758faffc
        cluster-autoscaler.kubernetes.io/safe-to-evict: "false"
        karpenter.sh/do-not-disrupt: "true"
        kubectl.kubernetes.io/default-container: agent
    spec:
      containers:
        - name: agent
          image: busybox:stable
          command:
            - sh
            - -c
            - printf '%s\n' '{"family":"Billing"}' >/dev/termination-log; exit 1
          env:
            - name: AGENTRUN_NAME
              value: billing
            - name: AGENTRUN_ATTEMPT
              value: "2"
            - name: AGENTRUN_TURN
              value: "1"
            - name: AGENTRUN_PREVIOUS_OUTCOME
              value: Failed
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          imagePullPolicy: IfNotPresent
      restartPolicy: Never
      terminationGracePeriodSeconds: 1
      dnsPolicy: ClusterFirst
      automountServiceAccountToken: false
      securityContext: {}
      schedulerName: default-scheduler
  completionMode: NonIndexed
  suspend: false
  podReplacementPolicy: TerminatingOrFailed
status:
  conditions:
    - type: FailureTarget
      status: "True"
      lastProbeTime: 2026-12-31T13:39:56Z
      lastTransitionTime: 2026-12-31T13:39:56Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
    - type: Failed
      status: "True"
      lastProbeTime: 2026-12-31T13:39:56Z
      lastTransitionTime: 2026-12-31T13:39:56Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
  startTime: 2026-12-31T13:39:50Z
  failed: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
kind: Job
metadata:
  name: blocked-1-oxhu5-1
  namespace: e2e-d964c
  uid: a05ebdf3-b1c0-428a-bb6c-3f098bf78765
  resourceVersion: "15143"
  generation: 1
  creationTimestamp: 2026-12-31T13:38:46Z
  labels:
    agentrun.dev/attempt: "1"
    agentrun.dev/gate: blocked
    agentrun.dev/run: blocked-1
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: blocked-1
      uid: c061b303-21d6-4144-8315-91855b87e531
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: a05ebdf3-b1c0-428a-bb6c-3f098bf78765
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "1"
        agentrun.dev/gate: blocked
        agentrun.dev/run: blocked-1
        batch.kubernetes.io/controller-uid: a05ebdf3-b1c0-428a-bb6c-3f098bf78765
        batch.kubernetes.io/job-name: blocked-1-oxhu5-1
        controller-uid: a05ebdf3-b1c0-428a-bb6c-3f098bf78765
        job-name: blocked-1-oxhu5-1
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: c061b303-21d6-4144-8315-91855b87e531
        cluster-autoscaler.kubernetes.io/safe-to-evict: "false"
        karpenter.sh/do-not-disrupt: "true"
        kubectl.kubernetes.io/default-container: agent
    spec:
      containers:
        - name: agent
          image: busybox:stable
          command:
            - sh
            - -c
            - 'behaviour=$$(wget -qO- --header "x-run: $$AGENTRUN_NAME" --header
              "x-attempt: $$AGENTRUN_ATTEMPT" --header "x-task:
              $$AGENTRUN_TURN:$$(printf %s "$$AGENTRUN_PROMPT" | tr -cd a-z0-9-
              | cut -c-20)" --header "x-pod: $$HOSTNAME" --header "x-key:
              $$API_KEY" http://192.0.2.1:43275) && eval "$$behaviour"'
          env:
            - name: AGENTRUN_NAME
              value: blocked-1
            - name: AGENTRUN_ATTEMPT
              value: "1"
            - name: AGENTRUN_TURN
              value: "1"
            - name: API_KEY
              value: blocked
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          imagePullPolicy: IfNotPresent
      restartPolicy: Never
      terminationGracePeriodSeconds: 1
      dnsPolicy: ClusterFirst
      automountServiceAccountToken: false
      securityContext: {}
      schedulerName: default-scheduler
  completionMode: NonIndexed
  suspend: false
  podReplacementPolicy: TerminatingOrFailed
status:
  conditions:
    - type: FailureTarget
      status: "True"
      lastProbeTime: 2026-12-31T13:38:59Z
      lastTransitionTime: 2026-12-31T13:38:59Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
    - type: Failed
      status: "True"
      lastProbeTime: 2026-12-31T13:39:00Z
      lastTransitionTime: 2026-12-31T13:39:00Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
  startTime: 2026-12-31T13:38:47Z
  failed: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
kind: Job
metadata:
  name: blocked-2-7d30w-1
  namespace: e2e-d964c
  uid: b012f4ab-4c19-45f6-b089-0898f8e1fbf5
  resourceVersion: "15345"
  generation: 1
  creationTimestamp: 2026-12-31T13:39:05Z
  labels:
    agentrun.dev/attempt: "1"
    agentrun.dev/gate: blocked
    agentrun.dev/run: blocked-2
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: blocked-2
      uid: 18d44e09-a40b-4b43-959f-0f2e0ea9f5df
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: b012f4ab-4c19-45f6-b089-0898f8e1fbf5
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "1"
        agentrun.dev/gate: blocked
        agentrun.dev/run: blocked-2
        batch.kubernetes.io/controller-uid: b012f4ab-4c19-45f6-b089-0898f8e1fbf5
        batch.kubernetes.io/job-name: blocked-2-7d30w-1
        controller-uid: b012f4ab-4c19-45f6-b089-0898f8e1fbf5
        job-name: blocked-2-7d30w-1
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: 18d44e09-a40b-4b43-959f-0f2e0ea9f5df
        cluster-autoscaler.kubernetes.io/safe-to-evict: "false"
        karpenter.sh/do-not-disrupt: "true"
        kubectl.kubernetes.io/default-container: agent
    spec:
      containers:
        - name: agent
          image: busybox:stable
          command:
            - sh
            - -c
            - 'behaviour=$$(wget -qO- --header "x-run: $$AGENTRUN_NAME" --header
              "x-attempt: $$AGENTRUN_ATTEMPT" --header "x-task:
              $$AGENTRUN_TURN:$$(printf %s "$$AGENTRUN_PROMPT" | tr -cd a-z0-9-
              | cut -c-20)" --header "x-pod: $$HOSTNAME" --header "x-key:
              $$API_KEY" http://192.0.2.1:43275) && eval "$$behaviour"'
          env:
            - name: AGENTRUN_NAME
              value: blocked-2
            - name: AGENTRUN_ATTEMPT
              value: "1"
            - name: AGENTRUN_TURN
              value: "1"
            - name: API_KEY
              value: blocked
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          imagePullPolicy: IfNotPresent
      restartPolicy: Never
      terminationGracePeriodSeconds: 1
      dnsPolicy: ClusterFirst
      automountServiceAccountToken: false
      securityContext: {}
      schedulerName: default-scheduler
  completionMode: NonIndexed
  suspend: false
  podReplacementPolicy: TerminatingOrFailed
status:
  conditions:
    - type: FailureTarget
      status: "True"
      lastProbeTime: 2026-12-31T13:39:15Z
      lastTransitionTime: 2026-12-31T13:39:15Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
    - type: Failed
      status: "True"
      lastProbeTime: 2026-12-31T13:39:16Z
      lastTransitionTime: 2026-12-31T13:39:16Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
  startTime: 2026-12-31T13:39:05Z
  failed: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
kind: Job
metadata:
  name: blocked-3-vph2l-1
  namespace: e2e-d964c
  uid: 3037cb7f-817c-4a1c-b680-ee9a9f76e7cc
  resourceVersion: "15551"
  generation: 1
  creationTimestamp: 2026-12-31T13:39:38Z
  labels:
    agentrun.dev/attempt: "1"
    agentrun.dev/gate: blocked
    agentrun.dev/run: blocked-3
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: blocked-3
      uid: 79aef462-1f3a-4bb8-a949-14076a1d507e
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 3037cb7f-817c-4a1c-b680-ee9a9f76e7cc
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "1"
        agentrun.dev/gate: blocked
        agentrun.dev/run: blocked-3
        batch.kubernetes.io/controller-uid: 3037cb7f-817c-4a1c-b680-ee9a9f76e7cc
        batch.kubernetes.io/job-name: blocked-3-vph2l-1
        controller-uid: 3037cb7f-817c-4a1c-b680-ee9a9f76e7cc
        job-name: blocked-3-vph2l-1
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: 79aef462-1f3a-4bb8-a949-14076a1d507e
        cluster-autoscaler.kubernetes.io/safe-to-evict: "false"
        karpenter.sh/do-not-disrupt: "true"
        kubectl.kubernetes.io/default-container: agent
    spec:
      containers:
        - name: agent
          image: busybox:stable
          command:
            - sh
            - -c
            - 'behaviour=$$(wget -qO- --header "x-run: $$AGENTRUN_NAME" --header
              "x-attempt: $$AGENTRUN_ATTEMPT" --header "x-task:
              $$AGENTRUN_TURN:$$(printf %s "$$AGENTRUN_PROMPT" | tr -cd a-z0-9-
              | cut -c-20)" --header "x-pod: $$HOSTNAME" --header "x-key:
              $$API_KEY" http://192.0.2.1:43275) && eval "$$behaviour"'
          env:
            - name: AGENTRUN_NAME
              value: blocked-3
            - name: AGENTRUN_ATTEMPT
              value: "1"
            - name: AGENTRUN_TURN
              value: "1"
            - name: API_KEY
              value: blocked
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          imagePullPolicy: IfNotPresent
      restartPolicy: Never
      terminationGracePeriodSeconds: 1
      dnsPolicy: ClusterFirst
      automountServiceAccountToken: false
      securityContext: {}
      schedulerName: default-scheduler
  completionMode: NonIndexed
  suspend: false
  podReplacementPolicy: TerminatingOrFailed
status:
  conditions:
    - type: FailureTarget
      status: "True"
      lastProbeTime: 2026-12-31T13:39:42Z
      lastTransitionTime: 2026-12-31T13:39:42Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
    - type: Failed
      status: "True"
      lastProbeTime: 2026-12-31T13:39:42Z
      lastTransitionTime: 2026-12-31T13:39:42Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
  startTime: 2026-12-31T13:39:38Z
  failed: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
kind: Job
metadata:
  name: clamped-yx2n5-1
  namespace: e2e-d964c
  uid: 4f6571e9-29f5-4d30-b805-a8d8daf6468e
  resourceVersion: "15052"
  generation: 1
  creationTimestamp: 2026-12-31T13:38:39Z
  labels:
    agentrun.dev/attempt: "1"
    agentrun.dev/run: clamped
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: clamped
      uid: 5ef4f0f5-8433-4ee0-a391-3afa5ef330a1
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 4f6571e9-29f5-4d30-b805-a8d8daf6468e
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "1"
        agentrun.dev/run: clamped
        batch.kubernetes.io/controller-uid: 4f6571e9-29f5-4d30-b805-a8d8daf6468e
        batch.kubernetes.io/job-name: clamped-yx2n5-1
        controller-uid: 4f6571e9-29f5-4d30-b805-a8d8daf6468e
        job-name: clamped-yx2n5-1
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: 5ef4f0f5-8433-4ee0-a391-3afa5ef330a1
        cluster-autoscaler.kubernetes.io/safe-to-evict: "false"
        karpenter.sh/do-not-disrupt: "true"
        kubectl.kubernetes.io/default-container: agent
    spec:
      containers:
        - name: agent
          image: busybox:stable
          command:
            - sh
            - -c
            - "echo \"API Error: Request rejected (429) · BYOS provider capacity
              for 'anthropic' is temporarily unavailable; capacity may reset at
              $$(date -u -d @$$(($$(date +%s) + 449933))
              +%Y-%m-%dT%H:%M:%S.000Z); retry in 449933s\"; exit 1"
          env:
            - name: AGENTRUN_NAME
              value: clamped
            - name: AGENTRUN_ATTEMPT
              value: "1"
            - name: AGENTRUN_TURN
              value: "1"
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          imagePullPolicy: IfNotPresent
      restartPolicy: Never
      terminationGracePeriodSeconds: 1
      dnsPolicy: ClusterFirst
      automountServiceAccountToken: false
      securityContext: {}
      schedulerName: default-scheduler
  completionMode: NonIndexed
  suspend: false
  podReplacementPolicy: TerminatingOrFailed
status:
  conditions:
    - type: FailureTarget
      status: "True"
      lastProbeTime: 2026-12-31T13:38:53Z
      lastTransitionTime: 2026-12-31T13:38:53Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
    - type: Failed
      status: "True"
      lastProbeTime: 2026-12-31T13:38:55Z
      lastTransitionTime: 2026-12-31T13:38:55Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
  startTime: 2026-12-31T13:38:40Z
  failed: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
kind: Job
metadata:
  name: delivered-0lzno-2
  namespace: e2e-d964c
  uid: 306a04ba-fd93-4b00-a9cd-e45666f616bd
  resourceVersion: "15557"
  generation: 1
  creationTimestamp: 2026-12-31T13:39:28Z
  labels:
    agentrun.dev/attempt: "2"
    agentrun.dev/gate: anthropic
    agentrun.dev/run: delivered
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: delivered
      uid: 2bb885d8-39ce-42f7-9550-5ad86e4cae74
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 306a04ba-fd93-4b00-a9cd-e45666f616bd
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "2"
        agentrun.dev/gate: anthropic
        agentrun.dev/run: delivered
        batch.kubernetes.io/controller-uid: 306a04ba-fd93-4b00-a9cd-e45666f616bd
        batch.kubernetes.io/job-name: delivered-0lzno-2
        controller-uid: 306a04ba-fd93-4b00-a9cd-e45666f616bd
        job-name: delivered-0lzno-2
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: 2bb885d8-39ce-42f7-9550-5ad86e4cae74
        cluster-autoscaler.kubernetes.io/safe-to-evict: "false"
        karpenter.sh/do-not-disrupt: "true"
        kubectl.kubernetes.io/default-container: agent
    spec:
      volumes:
        - name: agentrun-runner
          emptyDir: {}
        - name: agentrun-scratch
          emptyDir: {}
        - name: agentrun-workspace
          persistentVolumeClaim:
            claimName: delivered-0lzno-workspace
      initContainers:
        - name: runner
          image: localhost/agentrun-runner:dev
          command:
            - node
            - /app/pod/copy.mjs
          resources:
            limits:
              memory: 512Mi
            requests:
              cpu: 50m
              memory: 64Mi
          volumeMounts:
            - name: agentrun-runner
              mountPath: /agentrun/runner
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          imagePullPolicy: IfNotPresent
          securityContext:
            capabilities:
              drop:
                - ALL
            allowPrivilegeEscalation: false
        - name: proxy
          image: localhost/agentrun-runner:dev
          command:
            - node
            - --expose-gc
            - --max-semi-space-size=1
            - --single-threaded
            - /app/pod/proxy.mjs
          env:
            - name: AGENTRUN_PROXY_PLAN
              value: '{"agent":{"name":"claude-code","secretName":"anthropic","baseURL":"http://192.0.2.1:42549"},"budget":{"tokens":1000000,"spent":8552}}'
            - name: PROVIDER_CREDENTIAL
              valueFrom:
                secretKeyRef:
                  name: anthropic
                  key: api-key
          resources:
            limits:
              memory: 512Mi
            requests:
              cpu: 50m
              memory: 64Mi
          restartPolicy: Always
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          imagePullPolicy: IfNotPresent
          securityContext:
            capabilities:
              drop:
                - ALL
            allowPrivilegeEscalation: false
        - name: clone
          image: localhost/agentrun-runner:dev
          command:
            - node
            - /app/pod/clone.mjs
          env:
            - name: AGENTRUN_NAME
              value: delivered
            - name: AGENTRUN_ATTEMPT
              value: "2"
            - name: AGENTRUN_TURN
              value: "2"
            - name: AGENTRUN_PROFILE
              value: claude-code
            - name: AGENTRUN_PROMPT
              value: Copy the notes
            - name: AGENTRUN_REPOSITORY
              value: http://192.0.2.1:45225/team/ledger.git
            - name: AGENTRUN_PLAN
              value: '{"workspace":"/workspace","attempt":2,"turn":2,"profileName":"claude-code","agent":{"name":"claude-code","secretName":"anthropic","baseURL":"http://192.0.2.1:42549"},"image":"localhost/git:dev","mcpServers":{"search":{"command":"search-server","args":["--stdio"],"env":{"INDEX":"docs"}},"tracker":{"url":"https://example.com/mcp","headers":{"x-team":"ledger"}}},"repository":{"url":"http://192.0.2.1:45225/team/ledger.git"},"delivered":{"branch":"agentrun/delivered-2bb885d8","commit":"f7e679180f7551c29b871f77b1709c74643a0735"},"setup":{"command":"echo
                built > built.txt","timeout":"5m"},"verify":{"command":"test -e
                mended.txt","timeout":"15m","maxRounds":2},"stopThrottledAfter":"5m","stopSilentAfter":"30m","stopFinishedAfter":"2m","earlier":{"usage":{"inputTokens":8428,"cachedInputTokens":8000,"outputTokens":124,"costUSD":"0.04"}},"secretPaths":[]}'
            - name: TMPDIR
              value: /agentrun/scratch
            - name: GIT_CREDENTIALS
              valueFrom:
                secretKeyRef:
                  name: git-credentials
                  key: credentials
                  optional: true
          resources:
            limits:
              memory: 2Gi
            requests:
              cpu: 250m
              memory: 512Mi
          volumeMounts:
            - name: agentrun-workspace
              mountPath: /workspace
            - name: agentrun-scratch
              mountPath: /agentrun/scratch
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          imagePullPolicy: IfNotPresent
          securityContext:
            capabilities:
              drop:
                - ALL
            allowPrivilegeEscalation: false
        - name: install
          image: localhost/git:dev
          command:
            - sh
            - /agentrun/runner/start
            - install
          workingDir: /workspace
          env:
            - name: AGENTRUN_NAME
              value: delivered
            - name: AGENTRUN_ATTEMPT
              value: "2"
            - name: AGENTRUN_TURN
              value: "2"
            - name: AGENTRUN_PROFILE
              value: claude-code
            - name: AGENTRUN_PROMPT
              value: Copy the notes
            - name: AGENTRUN_REPOSITORY
              value: http://192.0.2.1:45225/team/ledger.git
            - name: AGENTRUN_PLAN
              value: '{"workspace":"/workspace","attempt":2,"turn":2,"profileName":"claude-code","agent":{"name":"claude-code","secretName":"anthropic","baseURL":"http://192.0.2.1:42549"},"image":"localhost/git:dev","mcpServers":{"search":{"command":"search-server","args":["--stdio"],"env":{"INDEX":"docs"}},"tracker":{"url":"https://example.com/mcp","headers":{"x-team":"ledger"}}},"repository":{"url":"http://192.0.2.1:45225/team/ledger.git"},"delivered":{"branch":"agentrun/delivered-2bb885d8","commit":"f7e679180f7551c29b871f77b1709c74643a0735"},"setup":{"command":"echo
                built > built.txt","timeout":"5m"},"verify":{"command":"test -e
                mended.txt","timeout":"15m","maxRounds":2},"stopThrottledAfter":"5m","stopSilentAfter":"30m","stopFinishedAfter":"2m","earlier":{"usage":{"inputTokens":8428,"cachedInputTokens":8000,"outputTokens":124,"costUSD":"0.04"}},"secretPaths":[]}'
            - name: npm_config_registry
              value: http://192.0.2.1:33005
          resources:
            limits:
              memory: 2Gi
            requests:
              cpu: 250m
              memory: 512Mi
          volumeMounts:
            - name: agentrun-workspace
              mountPath: /workspace
            - name: agentrun-runner
              readOnly: true
              mountPath: /agentrun/runner
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          imagePullPolicy: IfNotPresent
          securityContext:
            capabilities:
              drop:
                - ALL
            allowPrivilegeEscalation: false
      containers:
        - name: agent
          image: localhost/git:dev
          command:
            - sh
            - /agentrun/runner/start
            - agent
          workingDir: /workspace
          env:
            - name: AGENTRUN_NAME
              value: delivered
            - name: AGENTRUN_ATTEMPT
              value: "2"
            - name: AGENTRUN_TURN
              value: "2"
            - name: AGENTRUN_PROFILE
              value: claude-code
            - name: AGENTRUN_PROMPT
              value: Copy the notes
            - name: AGENTRUN_REPOSITORY
              value: http://192.0.2.1:45225/team/ledger.git
            - name: AGENTRUN_PLAN
              value: '{"workspace":"/workspace","attempt":2,"turn":2,"profileName":"claude-code","agent":{"name":"claude-code","secretName":"anthropic","baseURL":"http://192.0.2.1:42549"},"image":"localhost/git:dev","mcpServers":{"search":{"command":"search-server","args":["--stdio"],"env":{"INDEX":"docs"}},"tracker":{"url":"https://example.com/mcp","headers":{"x-team":"ledger"}}},"repository":{"url":"http://192.0.2.1:45225/team/ledger.git"},"delivered":{"branch":"agentrun/delivered-2bb885d8","commit":"f7e679180f7551c29b871f77b1709c74643a0735"},"setup":{"command":"echo
                built > built.txt","timeout":"5m"},"verify":{"command":"test -e
                mended.txt","timeout":"15m","maxRounds":2},"stopThrottledAfter":"5m","stopSilentAfter":"30m","stopFinishedAfter":"2m","earlier":{"usage":{"inputTokens":8428,"cachedInputTokens":8000,"outputTokens":124,"costUSD":"0.04"}},"secretPaths":[]}'
            - name: AGENTRUN_INSTRUCTIONS
              value: Keep each change small.
            - name: AGENTRUN_PROMPT_1
              value: Fix the flaky test
          resources:
            limits:
              memory: 4Gi
            requests:
              cpu: 250m
              memory: 512Mi
          volumeMounts:
            - name: agentrun-workspace
              mountPath: /workspace
            - name: agentrun-runner
              readOnly: true
              mountPath: /agentrun/runner
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          imagePullPolicy: IfNotPresent
          securityContext:
            capabilities:
              drop:
                - ALL
            allowPrivilegeEscalation: false
      restartPolicy: Never
      terminationGracePeriodSeconds: 30
      activeDeadlineSeconds: 7200
      dnsPolicy: ClusterFirst
      automountServiceAccountToken: false
      securityContext:
        runAsUser: 1000
        runAsGroup: 1000
        runAsNonRoot: true
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile:
          type: RuntimeDefault
      schedulerName: default-scheduler
  completionMode: NonIndexed
  suspend: false
  podReplacementPolicy: TerminatingOrFailed
status:
  conditions:
    - type: SuccessCriteriaMet
      status: "True"
      lastProbeTime: 2026-12-31T13:39:42Z
      lastTransitionTime: 2026-12-31T13:39:42Z
      reason: CompletionsReached
      message: Reached expected number of succeeded pods
    - type: Complete
      status: "True"
      lastProbeTime: 2026-12-31T13:39:43Z
      lastTransitionTime: 2026-12-31T13:39:43Z
      reason: CompletionsReached
      message: Reached expected number of succeeded pods
  startTime: 2026-12-31T13:39:28Z
  completionTime: 2026-12-31T13:39:42Z
  succeeded: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
kind: Job
metadata:
  name: delivered-0lzno-deliver-2
  namespace: e2e-d964c
  uid: d61633c9-7466-4561-8bd5-27e8ec4121cc
  resourceVersion: "15632"
  generation: 1
  creationTimestamp: 2026-12-31T13:39:41Z
  labels:
    agentrun.dev/delivery: "2"
    agentrun.dev/run: delivered
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: delivered
      uid: 2bb885d8-39ce-42f7-9550-5ad86e4cae74
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: d61633c9-7466-4561-8bd5-27e8ec4121cc
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/delivery: "2"
        agentrun.dev/run: delivered
        batch.kubernetes.io/controller-uid: d61633c9-7466-4561-8bd5-27e8ec4121cc
        batch.kubernetes.io/job-name: delivered-0lzno-deliver-2
        controller-uid: d61633c9-7466-4561-8bd5-27e8ec4121cc
        job-name: delivered-0lzno-deliver-2
      annotations:
        agentrun.dev/agent-container: deliver
        agentrun.dev/uid: 2bb885d8-39ce-42f7-9550-5ad86e4cae74
        kubectl.kubernetes.io/default-container: deliver
    spec:
      volumes:
        - name: agentrun-workspace
          persistentVolumeClaim:
            claimName: delivered-0lzno-workspace
        - name: agentrun-scratch
          emptyDir: {}
      containers:
        - name: deliver
          image: localhost/agentrun-runner:dev
          command:
            - node
            - /app/pod/deliver.mjs
          envFrom:
            - prefix: AGENTRUN_SECRET_
              secretRef:
                name: git-push
          env:
            - name: AGENTRUN_DELIVERY_PLAN
              value: '{"run":{"namespace":"e2e-d964c","name":"delivered","uid":"2bb885d8-39ce-42f7-9550-5ad86e4cae74"},"turn":2,"time":"2026-12-31T13:39:36.332Z","repository":{"url":"http://192.0.2.1:45225/team/ledger.git"},"deliver":{"pullRequest":"Draft","secretName":"git-push","forge":"GitHub","labels":["agent"],"author":{"name":"Agent","email":"agent@example.com"},"branch":"agentrun/delivered-2bb885d8"},"delivered":{"commit":"f7e679180f7551c29b871f77b1709c74643a0735","pullRequest":1},"verify":{"command":"test
                -e
                mended.txt","failed":0},"usage":{"inputTokens":12642,"cachedInputTokens":12000,"outputTokens":186,"costUSD":"0.06"},"workspace":"/agentrun/workspace","scratch":"/agentrun/scratch"}'
            - name: AGENTRUN_PROMPT
              value: Copy the notes
            - name: AGENTRUN_PROMPT_1
              value: Fix the flaky test
          resources:
            limits:
              memory: 2Gi
            requests:
              cpu: 250m
              memory: 512Mi
          volumeMounts:
            - name: agentrun-workspace
              readOnly: true
              mountPath: /agentrun/workspace
            - name: agentrun-scratch
              mountPath: /agentrun/scratch
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          imagePullPolicy: IfNotPresent
          securityContext:
            capabilities:
              drop:
                - ALL
            allowPrivilegeEscalation: false
      restartPolicy: Never
      terminationGracePeriodSeconds: 30
      dnsPolicy: ClusterFirst
      automountServiceAccountToken: false
      securityContext:
        runAsUser: 1000
        runAsGroup: 1000
        runAsNonRoot: true
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile:
          type: RuntimeDefault
      schedulerName: default-scheduler
  completionMode: NonIndexed
  suspend: false
  podReplacementPolicy: TerminatingOrFailed
status:
  conditions:
    - type: SuccessCriteriaMet
      status: "True"
      lastProbeTime: 2026-12-31T13:39:49Z
      lastTransitionTime: 2026-12-31T13:39:49Z
      reason: CompletionsReached
      message: Reached expected number of succeeded pods
    - type: Complete
      status: "True"
      lastProbeTime: 2026-12-31T13:39:49Z
      lastTransitionTime: 2026-12-31T13:39:49Z
      reason: CompletionsReached
      message: Reached expected number of succeeded pods
  startTime: 2026-12-31T13:39:41Z
  completionTime: 2026-12-31T13:39:49Z
  succeeded: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
kind: Job
metadata:
  name: fell-back-l0wa3-2
  namespace: e2e-d964c
  uid: c2d89d00-926b-4740-a53d-d5b68c4d8b80
  resourceVersion: "15338"
  generation: 1
  creationTimestamp: 2026-12-31T13:39:01Z
  labels:
    agentrun.dev/attempt: "2"
    agentrun.dev/gate: paid
    agentrun.dev/run: fell-back
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: fell-back
      uid: 41811440-bac3-41b3-ac5b-28f661beac3e
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: c2d89d00-926b-4740-a53d-d5b68c4d8b80
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "2"
        agentrun.dev/gate: paid
        agentrun.dev/run: fell-back
        batch.kubernetes.io/controller-uid: c2d89d00-926b-4740-a53d-d5b68c4d8b80
        batch.kubernetes.io/job-name: fell-back-l0wa3-2
        controller-uid: c2d89d00-926b-4740-a53d-d5b68c4d8b80
        job-name: fell-back-l0wa3-2
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: 41811440-bac3-41b3-ac5b-28f661beac3e
        cluster-autoscaler.kubernetes.io/safe-to-evict: "false"
        karpenter.sh/do-not-disrupt: "true"
        kubectl.kubernetes.io/default-container: agent
    spec:
      containers:
        - name: agent
          image: busybox:stable
          command:
            - sh
            - -c
            - |-
              printf '%s\n' '{"type":"system","subtype":"init","model":"claude-sonnet-4-5","tools":[],"session_id":"s-1"}'
              printf '%s\n' '{"type":"assistant","message":{"model":"claude-sonnet-4-5","role":"assistant","content":[{"type":"text","text":"Looking at the test."}]},"session_id":"s-1"}'
              printf '%s\n' '{"type":"result","subtype":"success","is_error":false,"num_turns":2,"duration_ms":900,"result":"Fixed it.","total_cost_usd":0.25,"session_id":"s-1","usage":{"input_tokens":70,"cache_read_input_tokens":20,"output_tokens":3}}'
              printf '%s\n' '::agentrun-output diff AP8='
          env:
            - name: AGENTRUN_NAME
              value: fell-back
            - name: AGENTRUN_ATTEMPT
              value: "2"
            - name: AGENTRUN_TURN
              value: "1"
            - name: AGENTRUN_PREVIOUS_OUTCOME
              value: Throttled
            - name: AGENTRUN_PROFILE
              value: paid
            - name: AGENTRUN_PROMPT
              value: Fix the flaky test
            - name: AGENTRUN_REPOSITORY
              value: https://example.com/team/ledger.git
            - name: AGENTRUN_REF
              value: main
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          imagePullPolicy: IfNotPresent
      restartPolicy: Never
      terminationGracePeriodSeconds: 1
      dnsPolicy: ClusterFirst
      automountServiceAccountToken: false
      securityContext: {}
      schedulerName: default-scheduler
  completionMode: NonIndexed
  suspend: false
  podReplacementPolicy: TerminatingOrFailed
status:
  conditions:
    - type: SuccessCriteriaMet
      status: "True"
      lastProbeTime: 2026-12-31T13:39:15Z
      lastTransitionTime: 2026-12-31T13:39:15Z
      reason: CompletionsReached
      message: Reached expected number of succeeded pods
    - type: Complete
      status: "True"
      lastProbeTime: 2026-12-31T13:39:16Z
      lastTransitionTime: 2026-12-31T13:39:16Z
      reason: CompletionsReached
      message: Reached expected number of succeeded pods
  startTime: 2026-12-31T13:39:02Z
  completionTime: 2026-12-31T13:39:15Z
  succeeded: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
kind: Job
metadata:
  name: half-broken-1-hlex8-1
  namespace: e2e-d964c
  uid: a7a5bf74-9eeb-4efd-b4a3-6d14a9a50456
  resourceVersion: "15283"
  generation: 1
  creationTimestamp: 2026-12-31T13:38:48Z
  labels:
    agentrun.dev/attempt: "1"
    agentrun.dev/gate: half-broken
    agentrun.dev/run: half-broken-1
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: half-broken-1
      uid: 94f38ccd-f2a3-4b4d-bed3-a4c7aecc451a
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: a7a5bf74-9eeb-4efd-b4a3-6d14a9a50456
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "1"
        agentrun.dev/gate: half-broken
        agentrun.dev/run: half-broken-1
        batch.kubernetes.io/controller-uid: a7a5bf74-9eeb-4efd-b4a3-6d14a9a50456
        batch.kubernetes.io/job-name: half-broken-1-hlex8-1
        controller-uid: a7a5bf74-9eeb-4efd-b4a3-6d14a9a50456
        job-name: half-broken-1-hlex8-1
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: 94f38ccd-f2a3-4b4d-bed3-a4c7aecc451a
        cluster-autoscaler.kubernetes.io/safe-to-evict: "false"
        karpenter.sh/do-not-disrupt: "true"
        kubectl.kubernetes.io/default-container: agent
    spec:
      containers:
        - name: agent
          image: busybox:stable
          command:
            - sh
            - -c
            - |-
              printf '%s\n' '{"type":"system","subtype":"init","model":"claude-sonnet-4-5","tools":[],"session_id":"s-1"}'
              printf '%s\n' '{"type":"assistant","message":{"model":"claude-sonnet-4-5","role":"assistant","content":[{"type":"tool_use","id":"t-1","name":"Bash","input":{"command":"npm test"}}]},"session_id":"s-1"}'
              printf '%s\n' '{"type":"user","message":{"content":[{"type":"tool_result","content":"ok"}]},"session_id":"s-1"}'
              printf '%s\n' '{"type":"result","subtype":"success","is_error":true,"num_turns":2,"duration_ms":900,"api_error_status":529,"result":"API Error: 529 Overloaded","session_id":"s-1"}'; exit 1
          env:
            - name: AGENTRUN_NAME
              value: half-broken-1
            - name: AGENTRUN_ATTEMPT
              value: "1"
            - name: AGENTRUN_TURN
              value: "1"
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          imagePullPolicy: IfNotPresent
      restartPolicy: Never
      terminationGracePeriodSeconds: 1
      dnsPolicy: ClusterFirst
      automountServiceAccountToken: false
      securityContext: {}
      schedulerName: default-scheduler
  completionMode: NonIndexed
  suspend: false
  podReplacementPolicy: TerminatingOrFailed
status:
  conditions:
    - type: FailureTarget
      status: "True"
      lastProbeTime: 2026-12-31T13:39:12Z
      lastTransitionTime: 2026-12-31T13:39:12Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
    - type: Failed
      status: "True"
      lastProbeTime: 2026-12-31T13:39:12Z
      lastTransitionTime: 2026-12-31T13:39:12Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
  startTime: 2026-12-31T13:38:50Z
  failed: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
kind: Job
metadata:
  name: half-broken-2-6a489-2
  namespace: e2e-d964c
  uid: 1234d4b1-085c-45bd-bb7b-124af204962e
  resourceVersion: "15636"
  generation: 1
  creationTimestamp: 2026-12-31T13:39:44Z
  labels:
    agentrun.dev/attempt: "2"
    agentrun.dev/gate: half-broken
    agentrun.dev/run: half-broken-2
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: half-broken-2
      uid: 5b36991c-3ba5-4efc-b22e-e0d72fb06458
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 1234d4b1-085c-45bd-bb7b-124af204962e
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "2"
        agentrun.dev/gate: half-broken
        agentrun.dev/run: half-broken-2
        batch.kubernetes.io/controller-uid: 1234d4b1-085c-45bd-bb7b-124af204962e
        batch.kubernetes.io/job-name: half-broken-2-6a489-2
        controller-uid: 1234d4b1-085c-45bd-bb7b-124af204962e
        job-name: half-broken-2-6a489-2
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: 5b36991c-3ba5-4efc-b22e-e0d72fb06458
        cluster-autoscaler.kubernetes.io/safe-to-evict: "false"
        karpenter.sh/do-not-disrupt: "true"
        kubectl.kubernetes.io/default-container: agent
    spec:
      containers:
        - name: agent
          image: busybox:stable
          command:
            - sh
            - -c
            - |-
              printf '%s\n' '{"type":"system","subtype":"init","model":"claude-sonnet-4-5","tools":[],"session_id":"s-1"}'
              printf '%s\n' '{"type":"assistant","message":{"model":"claude-sonnet-4-5","role":"assistant","content":[{"type":"tool_use","id":"t-1","name":"Bash","input":{"command":"npm test"}}]},"session_id":"s-1"}'
              printf '%s\n' '{"type":"user","message":{"content":[{"type":"tool_result","content":"ok"}]},"session_id":"s-1"}'
              printf '%s\n' '{"type":"result","subtype":"success","is_error":true,"num_turns":2,"duration_ms":900,"api_error_status":529,"result":"API Error: 529 Overloaded","session_id":"s-1"}'; exit 1
          env:
            - name: AGENTRUN_NAME
              value: half-broken-2
            - name: AGENTRUN_ATTEMPT
              value: "2"
            - name: AGENTRUN_TURN
              value: "1"
            - name: AGENTRUN_PREVIOUS_OUTCOME
              value: Throttled
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          imagePullPolicy: IfNotPresent
      restartPolicy: Never
      terminationGracePeriodSeconds: 1
      dnsPolicy: ClusterFirst
      automountServiceAccountToken: false
      securityContext: {}
      schedulerName: default-scheduler
  completionMode: NonIndexed
  suspend: false
  podReplacementPolicy: TerminatingOrFailed
status:
  conditions:
    - type: FailureTarget
      status: "True"
      lastProbeTime: 2026-12-31T13:39:49Z
      lastTransitionTime: 2026-12-31T13:39:49Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
    - type: Failed
      status: "True"
      lastProbeTime: 2026-12-31T13:39:50Z
      lastTransitionTime: 2026-12-31T13:39:50Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
  startTime: 2026-12-31T13:39:44Z
  failed: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
kind: Job
metadata:
  name: half-broken-3-h82xi-1
  namespace: e2e-d964c
  uid: 2eba10c9-b6c7-4fcf-a0e4-e6256d88be9d
  resourceVersion: "15232"
  generation: 1
  creationTimestamp: 2026-12-31T13:38:55Z
  labels:
    agentrun.dev/attempt: "1"
    agentrun.dev/gate: half-broken
    agentrun.dev/run: half-broken-3
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: half-broken-3
      uid: a6363020-8fe2-47c0-9196-f280ace7e6a7
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 2eba10c9-b6c7-4fcf-a0e4-e6256d88be9d
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "1"
        agentrun.dev/gate: half-broken
        agentrun.dev/run: half-broken-3
        batch.kubernetes.io/controller-uid: 2eba10c9-b6c7-4fcf-a0e4-e6256d88be9d
        batch.kubernetes.io/job-name: half-broken-3-h82xi-1
        controller-uid: 2eba10c9-b6c7-4fcf-a0e4-e6256d88be9d
        job-name: half-broken-3-h82xi-1
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: a6363020-8fe2-47c0-9196-f280ace7e6a7
        cluster-autoscaler.kubernetes.io/safe-to-evict: "false"
        karpenter.sh/do-not-disrupt: "true"
        kubectl.kubernetes.io/default-container: agent
    spec:
      containers:
        - name: agent
          image: busybox:stable
          command:
            - sh
            - -c
            - |-
              printf '%s\n' '{"type":"system","subtype":"init","model":"claude-sonnet-4-5","tools":[],"session_id":"s-1"}'
              printf '%s\n' '{"type":"assistant","message":{"model":"claude-sonnet-4-5","role":"assistant","content":[{"type":"tool_use","id":"t-1","name":"Bash","input":{"command":"npm test"}}]},"session_id":"s-1"}'
              printf '%s\n' '{"type":"user","message":{"content":[{"type":"tool_result","content":"ok"}]},"session_id":"s-1"}'
              printf '%s\n' '{"type":"result","subtype":"success","is_error":true,"num_turns":2,"duration_ms":900,"api_error_status":529,"result":"API Error: 529 Overloaded","session_id":"s-1"}'; exit 1
          env:
            - name: AGENTRUN_NAME
              value: half-broken-3
            - name: AGENTRUN_ATTEMPT
              value: "1"
            - name: AGENTRUN_TURN
              value: "1"
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          imagePullPolicy: IfNotPresent
      restartPolicy: Never
      terminationGracePeriodSeconds: 1
      dnsPolicy: ClusterFirst
      automountServiceAccountToken: false
      securityContext: {}
      schedulerName: default-scheduler
  completionMode: NonIndexed
  suspend: false
  podReplacementPolicy: TerminatingOrFailed
status:
  conditions:
    - type: FailureTarget
      status: "True"
      lastProbeTime: 2026-12-31T13:39:06Z
      lastTransitionTime: 2026-12-31T13:39:06Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
    - type: Failed
      status: "True"
      lastProbeTime: 2026-12-31T13:39:08Z
      lastTransitionTime: 2026-12-31T13:39:08Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
  startTime: 2026-12-31T13:38:55Z
  failed: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
kind: Job
metadata:
  name: incomplete-q37cm-1
  namespace: e2e-d964c
  uid: e0e59b1c-d324-485f-bf4f-788eb7cf5110
  resourceVersion: "15188"
  generation: 1
  creationTimestamp: 2026-12-31T13:38:47Z
  labels:
    agentrun.dev/attempt: "1"
    agentrun.dev/run: incomplete
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: incomplete
      uid: c5d64b54-635c-4b8d-b3ed-280f6f08d146
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: e0e59b1c-d324-485f-bf4f-788eb7cf5110
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "1"
        agentrun.dev/run: incomplete
        batch.kubernetes.io/controller-uid: e0e59b1c-d324-485f-bf4f-788eb7cf5110
        batch.kubernetes.io/job-name: incomplete-q37cm-1
        controller-uid: e0e59b1c-d324-485f-bf4f-788eb7cf5110
        job-name: incomplete-q37cm-1
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: c5d64b54-635c-4b8d-b3ed-280f6f08d146
        cluster-autoscaler.kubernetes.io/safe-to-evict: "false"
        karpenter.sh/do-not-disrupt: "true"
        kubectl.kubernetes.io/default-container: agent
    spec:
      containers:
        - name: agent
          image: busybox:stable
          command:
            - sh
            - -c
            - |-
              printf '%s\n' '{"type":"system","subtype":"init","model":"claude-sonnet-4-5","tools":[],"session_id":"s-1"}'
              printf '%s\n' '{"type":"assistant","message":{"model":"claude-sonnet-4-5","role":"assistant","content":[{"type":"tool_use","id":"t-1","name":"Bash","input":{"command":"npm test"}}]},"session_id":"s-1"}'
          env:
            - name: AGENTRUN_NAME
              value: incomplete
            - name: AGENTRUN_ATTEMPT
              value: "1"
            - name: AGENTRUN_TURN
              value: "1"
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          imagePullPolicy: IfNotPresent
      restartPolicy: Never
      terminationGracePeriodSeconds: 1
      dnsPolicy: ClusterFirst
      automountServiceAccountToken: false
      securityContext: {}
      schedulerName: default-scheduler
  completionMode: NonIndexed
  suspend: false
  podReplacementPolicy: TerminatingOrFailed
status:
  conditions:
    - type: SuccessCriteriaMet
      status: "True"
      lastProbeTime: 2026-12-31T13:39:03Z
      lastTransitionTime: 2026-12-31T13:39:03Z
      reason: CompletionsReached
      message: Reached expected number of succeeded pods
    - type: Complete
      status: "True"
      lastProbeTime: 2026-12-31T13:39:03Z
      lastTransitionTime: 2026-12-31T13:39:03Z
      reason: CompletionsReached
      message: Reached expected number of succeeded pods
  startTime: 2026-12-31T13:38:48Z
  completionTime: 2026-12-31T13:39:03Z
  succeeded: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
kind: Job
metadata:
  name: on-fallback-1jkgj-1
  namespace: e2e-d964c
  uid: f9fa4173-ab98-47e1-b7a1-5c145839b6f1
  resourceVersion: "15638"
  generation: 1
  creationTimestamp: 2026-12-31T13:39:46Z
  labels:
    agentrun.dev/attempt: "1"
    agentrun.dev/gate: spare
    agentrun.dev/run: on-fallback
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: on-fallback
      uid: fdc2f926-d87b-44b2-ad10-9fb8ba3405e9
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: f9fa4173-ab98-47e1-b7a1-5c145839b6f1
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "1"
        agentrun.dev/gate: spare
        agentrun.dev/run: on-fallback
        batch.kubernetes.io/controller-uid: f9fa4173-ab98-47e1-b7a1-5c145839b6f1
        batch.kubernetes.io/job-name: on-fallback-1jkgj-1
        controller-uid: f9fa4173-ab98-47e1-b7a1-5c145839b6f1
        job-name: on-fallback-1jkgj-1
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: fdc2f926-d87b-44b2-ad10-9fb8ba3405e9
        cluster-autoscaler.kubernetes.io/safe-to-evict: "false"
        karpenter.sh/do-not-disrupt: "true"
        kubectl.kubernetes.io/default-container: agent
    spec:
      containers:
        - name: agent
          image: busybox:stable
          command:
            - sh
            - -c
            - sleep 3600
          env:
            - name: AGENTRUN_NAME
              value: on-fallback
            - name: AGENTRUN_ATTEMPT
              value: "1"
            - name: AGENTRUN_TURN
              value: "1"
            - name: AGENTRUN_PROFILE
              value: spare
            - name: AGENTRUN_PROMPT
              value: Fix the flaky test
            - name: AGENTRUN_REPOSITORY
              value: https://example.com/team/ledger.git
            - name: AGENTRUN_REF
              value: main
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          imagePullPolicy: IfNotPresent
      restartPolicy: Never
      terminationGracePeriodSeconds: 1
      dnsPolicy: ClusterFirst
      automountServiceAccountToken: false
      securityContext: {}
      schedulerName: default-scheduler
  completionMode: NonIndexed
  suspend: false
  podReplacementPolicy: TerminatingOrFailed
status:
  startTime: 2026-12-31T13:39:46Z
  active: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 1
---
kind: Job
metadata:
  name: parked-p428w-1
  namespace: e2e-d964c
  uid: 928f8abd-a5a1-4498-b400-57af61a6c4ae
  resourceVersion: "14982"
  generation: 1
  creationTimestamp: 2026-12-31T13:38:38Z
  labels:
    agentrun.dev/attempt: "1"
    agentrun.dev/run: parked
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: parked
      uid: d4a73734-4fbb-4937-a87d-71603dbb16f4
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 928f8abd-a5a1-4498-b400-57af61a6c4ae
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "1"
        agentrun.dev/run: parked
        batch.kubernetes.io/controller-uid: 928f8abd-a5a1-4498-b400-57af61a6c4ae
        batch.kubernetes.io/job-name: parked-p428w-1
        controller-uid: 928f8abd-a5a1-4498-b400-57af61a6c4ae
        job-name: parked-p428w-1
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: d4a73734-4fbb-4937-a87d-71603dbb16f4
        cluster-autoscaler.kubernetes.io/safe-to-evict: "false"
        karpenter.sh/do-not-disrupt: "true"
        kubectl.kubernetes.io/default-container: agent
    spec:
      containers:
        - name: agent
          image: busybox:stable
          command:
            - sh
            - -c
            - printf '%s\n' '{"family":"Quota","retryAfterSeconds":18000}'
              >/dev/termination-log; exit 1
          env:
            - name: AGENTRUN_NAME
              value: parked
            - name: AGENTRUN_ATTEMPT
              value: "1"
            - name: AGENTRUN_TURN
              value: "1"
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          imagePullPolicy: IfNotPresent
      restartPolicy: Never
      terminationGracePeriodSeconds: 1
      dnsPolicy: ClusterFirst
      automountServiceAccountToken: false
      securityContext: {}
      schedulerName: default-scheduler
  completionMode: NonIndexed
  suspend: false
  podReplacementPolicy: TerminatingOrFailed
status:
  conditions:
    - type: FailureTarget
      status: "True"
      lastProbeTime: 2026-12-31T13:38:47Z
      lastTransitionTime: 2026-12-31T13:38:47Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
    - type: Failed
      status: "True"
      lastProbeTime: 2026-12-31T13:38:50Z
      lastTransitionTime: 2026-12-31T13:38:50Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
  startTime: 2026-12-31T13:38:38Z
  failed: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
kind: Job
metadata:
  name: probing-1-mjd82-1
  namespace: e2e-d964c
  uid: b644160b-fece-410e-965a-bbf59dfc1783
  resourceVersion: "15295"
  generation: 1
  creationTimestamp: 2026-12-31T13:38:48Z
  labels:
    agentrun.dev/attempt: "1"
    agentrun.dev/gate: probing
    agentrun.dev/run: probing-1
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: probing-1
      uid: 64d09926-fa3e-4d92-b898-a60539503392
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: b644160b-fece-410e-965a-bbf59dfc1783
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "1"
        agentrun.dev/gate: probing
        agentrun.dev/run: probing-1
        batch.kubernetes.io/controller-uid: b644160b-fece-410e-965a-bbf59dfc1783
        batch.kubernetes.io/job-name: probing-1-mjd82-1
        controller-uid: b644160b-fece-410e-965a-bbf59dfc1783
        job-name: probing-1-mjd82-1
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: 64d09926-fa3e-4d92-b898-a60539503392
        cluster-autoscaler.kubernetes.io/safe-to-evict: "false"
        karpenter.sh/do-not-disrupt: "true"
        kubectl.kubernetes.io/default-container: agent
    spec:
      containers:
        - name: agent
          image: busybox:stable
          command:
            - sh
            - -c
            - 'behaviour=$$(wget -qO- --header "x-run: $$AGENTRUN_NAME" --header
              "x-attempt: $$AGENTRUN_ATTEMPT" --header "x-task:
              $$AGENTRUN_TURN:$$(printf %s "$$AGENTRUN_PROMPT" | tr -cd a-z0-9-
              | cut -c-20)" --header "x-pod: $$HOSTNAME" --header "x-key:
              $$API_KEY" http://192.0.2.1:43275) && eval "$$behaviour"'
          env:
            - name: AGENTRUN_NAME
              value: probing-1
            - name: AGENTRUN_ATTEMPT
              value: "1"
            - name: AGENTRUN_TURN
              value: "1"
            - name: API_KEY
              value: probing
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          imagePullPolicy: IfNotPresent
      restartPolicy: Never
      terminationGracePeriodSeconds: 1
      dnsPolicy: ClusterFirst
      automountServiceAccountToken: false
      securityContext: {}
      schedulerName: default-scheduler
  completionMode: NonIndexed
  suspend: false
  podReplacementPolicy: TerminatingOrFailed
status:
  conditions:
    - type: FailureTarget
      status: "True"
      lastProbeTime: 2026-12-31T13:39:13Z
      lastTransitionTime: 2026-12-31T13:39:13Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
    - type: Failed
      status: "True"
      lastProbeTime: 2026-12-31T13:39:13Z
      lastTransitionTime: 2026-12-31T13:39:13Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
  startTime: 2026-12-31T13:38:49Z
  failed: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
kind: Job
metadata:
  name: probing-2-g64nu-1
  namespace: e2e-d964c
  uid: 3e36b1c7-f47e-46c1-9c69-942a37c60c12
  resourceVersion: "15384"
  generation: 1
  creationTimestamp: 2026-12-31T13:39:15Z
  labels:
    agentrun.dev/attempt: "1"
    agentrun.dev/gate: probing
    agentrun.dev/run: probing-2
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: probing-2
      uid: c099cad7-662c-4a27-9f70-ebbaa7a37399
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 3e36b1c7-f47e-46c1-9c69-942a37c60c12
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "1"
        agentrun.dev/gate: probing
        agentrun.dev/run: probing-2
        batch.kubernetes.io/controller-uid: 3e36b1c7-f47e-46c1-9c69-942a37c60c12
        batch.kubernetes.io/job-name: probing-2-g64nu-1
        controller-uid: 3e36b1c7-f47e-46c1-9c69-942a37c60c12
        job-name: probing-2-g64nu-1
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: c099cad7-662c-4a27-9f70-ebbaa7a37399
        cluster-autoscaler.kubernetes.io/safe-to-evict: "false"
        karpenter.sh/do-not-disrupt: "true"
        kubectl.kubernetes.io/default-container: agent
    spec:
      containers:
        - name: agent
          image: busybox:stable
          command:
            - sh
            - -c
            - 'behaviour=$$(wget -qO- --header "x-run: $$AGENTRUN_NAME" --header
              "x-attempt: $$AGENTRUN_ATTEMPT" --header "x-task:
              $$AGENTRUN_TURN:$$(printf %s "$$AGENTRUN_PROMPT" | tr -cd a-z0-9-
              | cut -c-20)" --header "x-pod: $$HOSTNAME" --header "x-key:
              $$API_KEY" http://192.0.2.1:43275) && eval "$$behaviour"'
          env:
            - name: AGENTRUN_NAME
              value: probing-2
            - name: AGENTRUN_ATTEMPT
              value: "1"
            - name: AGENTRUN_TURN
              value: "1"
            - name: API_KEY
              value: probing
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          imagePullPolicy: IfNotPresent
      restartPolicy: Never
      terminationGracePeriodSeconds: 1
      dnsPolicy: ClusterFirst
      automountServiceAccountToken: false
      securityContext: {}
      schedulerName: default-scheduler
  completionMode: NonIndexed
  suspend: false
  podReplacementPolicy: TerminatingOrFailed
status:
  startTime: 2026-12-31T13:39:16Z
  active: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 1
---
kind: Job
metadata:
  name: recovered-7bwhy-2
  namespace: e2e-d964c
  uid: 4b91e17e-b757-46f4-bc2f-483c2b188c69
  resourceVersion: "15269"
  generation: 1
  creationTimestamp: 2026-12-31T13:38:47Z
  labels:
    agentrun.dev/attempt: "2"
    agentrun.dev/run: recovered
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: recovered
      uid: fa227c2d-1b3b-4e1c-a060-0a4ac6948560
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 4b91e17e-b757-46f4-bc2f-483c2b188c69
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "2"
        agentrun.dev/run: recovered
        batch.kubernetes.io/controller-uid: 4b91e17e-b757-46f4-bc2f-483c2b188c69
        batch.kubernetes.io/job-name: recovered-7bwhy-2
        controller-uid: 4b91e17e-b757-46f4-bc2f-483c2b188c69
        job-name: recovered-7bwhy-2
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: fa227c2d-1b3b-4e1c-a060-0a4ac6948560
        cluster-autoscaler.kubernetes.io/safe-to-evict: "false"
        karpenter.sh/do-not-disrupt: "true"
        kubectl.kubernetes.io/default-container: agent
    spec:
      containers:
        - name: agent
          image: busybox:stable
          command:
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
          env:
            - name: AGENTRUN_NAME
              value: recovered
            - name: AGENTRUN_ATTEMPT
              value: "2"
            - name: AGENTRUN_TURN
              value: "1"
            - name: AGENTRUN_PREVIOUS_OUTCOME
              value: Throttled
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          imagePullPolicy: IfNotPresent
      restartPolicy: Never
      terminationGracePeriodSeconds: 1
      dnsPolicy: ClusterFirst
      automountServiceAccountToken: false
      securityContext: {}
      schedulerName: default-scheduler
  completionMode: NonIndexed
  suspend: false
  podReplacementPolicy: TerminatingOrFailed
status:
  conditions:
    - type: SuccessCriteriaMet
      status: "True"
      lastProbeTime: 2026-12-31T13:39:11Z
      lastTransitionTime: 2026-12-31T13:39:11Z
      reason: CompletionsReached
      message: Reached expected number of succeeded pods
    - type: Complete
      status: "True"
      lastProbeTime: 2026-12-31T13:39:12Z
      lastTransitionTime: 2026-12-31T13:39:12Z
      reason: CompletionsReached
      message: Reached expected number of succeeded pods
  startTime: 2026-12-31T13:38:48Z
  completionTime: 2026-12-31T13:39:11Z
  succeeded: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
kind: Job
metadata:
  name: recovering-1-f5ln2-1
  namespace: e2e-d964c
  uid: f9ed20db-aa37-4d58-a02a-c4c155e826d5
  resourceVersion: "15123"
  generation: 1
  creationTimestamp: 2026-12-31T13:38:46Z
  labels:
    agentrun.dev/attempt: "1"
    agentrun.dev/gate: recovering
    agentrun.dev/run: recovering-1
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: recovering-1
      uid: 1f2e50f7-5172-49fd-9a58-9e94f89b0f82
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: f9ed20db-aa37-4d58-a02a-c4c155e826d5
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "1"
        agentrun.dev/gate: recovering
        agentrun.dev/run: recovering-1
        batch.kubernetes.io/controller-uid: f9ed20db-aa37-4d58-a02a-c4c155e826d5
        batch.kubernetes.io/job-name: recovering-1-f5ln2-1
        controller-uid: f9ed20db-aa37-4d58-a02a-c4c155e826d5
        job-name: recovering-1-f5ln2-1
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: 1f2e50f7-5172-49fd-9a58-9e94f89b0f82
        cluster-autoscaler.kubernetes.io/safe-to-evict: "false"
        karpenter.sh/do-not-disrupt: "true"
        kubectl.kubernetes.io/default-container: agent
    spec:
      containers:
        - name: agent
          image: busybox:stable
          command:
            - sh
            - -c
            - 'behaviour=$$(wget -qO- --header "x-run: $$AGENTRUN_NAME" --header
              "x-attempt: $$AGENTRUN_ATTEMPT" --header "x-task:
              $$AGENTRUN_TURN:$$(printf %s "$$AGENTRUN_PROMPT" | tr -cd a-z0-9-
              | cut -c-20)" --header "x-pod: $$HOSTNAME" --header "x-key:
              $$API_KEY" http://192.0.2.1:43275) && eval "$$behaviour"'
          env:
            - name: AGENTRUN_NAME
              value: recovering-1
            - name: AGENTRUN_ATTEMPT
              value: "1"
            - name: AGENTRUN_TURN
              value: "1"
            - name: API_KEY
              value: recovering
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          imagePullPolicy: IfNotPresent
      restartPolicy: Never
      terminationGracePeriodSeconds: 1
      dnsPolicy: ClusterFirst
      automountServiceAccountToken: false
      securityContext: {}
      schedulerName: default-scheduler
  completionMode: NonIndexed
  suspend: false
  podReplacementPolicy: TerminatingOrFailed
status:
  conditions:
    - type: FailureTarget
      status: "True"
      lastProbeTime: 2026-12-31T13:38:58Z
      lastTransitionTime: 2026-12-31T13:38:58Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
    - type: Failed
      status: "True"
      lastProbeTime: 2026-12-31T13:38:59Z
      lastTransitionTime: 2026-12-31T13:38:59Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
  startTime: 2026-12-31T13:38:47Z
  failed: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
kind: Job
metadata:
  name: recovering-2-i68z6-1
  namespace: e2e-d964c
  uid: 317353f2-c236-4a3c-9c42-fd4dc1a86222
  resourceVersion: "15329"
  generation: 1
  creationTimestamp: 2026-12-31T13:39:04Z
  labels:
    agentrun.dev/attempt: "1"
    agentrun.dev/gate: recovering
    agentrun.dev/run: recovering-2
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: recovering-2
      uid: 4b3332ef-5f1c-4904-9071-3cc536e22753
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 317353f2-c236-4a3c-9c42-fd4dc1a86222
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "1"
        agentrun.dev/gate: recovering
        agentrun.dev/run: recovering-2
        batch.kubernetes.io/controller-uid: 317353f2-c236-4a3c-9c42-fd4dc1a86222
        batch.kubernetes.io/job-name: recovering-2-i68z6-1
        controller-uid: 317353f2-c236-4a3c-9c42-fd4dc1a86222
        job-name: recovering-2-i68z6-1
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: 4b3332ef-5f1c-4904-9071-3cc536e22753
        cluster-autoscaler.kubernetes.io/safe-to-evict: "false"
        karpenter.sh/do-not-disrupt: "true"
        kubectl.kubernetes.io/default-container: agent
    spec:
      containers:
        - name: agent
          image: busybox:stable
          command:
            - sh
            - -c
            - 'behaviour=$$(wget -qO- --header "x-run: $$AGENTRUN_NAME" --header
              "x-attempt: $$AGENTRUN_ATTEMPT" --header "x-task:
              $$AGENTRUN_TURN:$$(printf %s "$$AGENTRUN_PROMPT" | tr -cd a-z0-9-
              | cut -c-20)" --header "x-pod: $$HOSTNAME" --header "x-key:
              $$API_KEY" http://192.0.2.1:43275) && eval "$$behaviour"'
          env:
            - name: AGENTRUN_NAME
              value: recovering-2
            - name: AGENTRUN_ATTEMPT
              value: "1"
            - name: AGENTRUN_TURN
              value: "1"
            - name: API_KEY
              value: recovering
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          imagePullPolicy: IfNotPresent
      restartPolicy: Never
      terminationGracePeriodSeconds: 1
      dnsPolicy: ClusterFirst
      automountServiceAccountToken: false
      securityContext: {}
      schedulerName: default-scheduler
  completionMode: NonIndexed
  suspend: false
  podReplacementPolicy: TerminatingOrFailed
status:
  conditions:
    - type: SuccessCriteriaMet
      status: "True"
      lastProbeTime: 2026-12-31T13:39:14Z
      lastTransitionTime: 2026-12-31T13:39:14Z
      reason: CompletionsReached
      message: Reached expected number of succeeded pods
    - type: Complete
      status: "True"
      lastProbeTime: 2026-12-31T13:39:15Z
      lastTransitionTime: 2026-12-31T13:39:15Z
      reason: CompletionsReached
      message: Reached expected number of succeeded pods
  startTime: 2026-12-31T13:39:04Z
  completionTime: 2026-12-31T13:39:14Z
  succeeded: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
kind: Job
metadata:
  name: recovering-3-bgo5w-1
  namespace: e2e-d964c
  uid: 8e9c21a7-1e9c-4a9c-896d-448fe6aea115
  resourceVersion: "15412"
  generation: 1
  creationTimestamp: 2026-12-31T13:39:18Z
  labels:
    agentrun.dev/attempt: "1"
    agentrun.dev/gate: recovering
    agentrun.dev/run: recovering-3
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: recovering-3
      uid: 57620896-77c1-4b23-a08e-37b084732250
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 8e9c21a7-1e9c-4a9c-896d-448fe6aea115
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "1"
        agentrun.dev/gate: recovering
        agentrun.dev/run: recovering-3
        batch.kubernetes.io/controller-uid: 8e9c21a7-1e9c-4a9c-896d-448fe6aea115
        batch.kubernetes.io/job-name: recovering-3-bgo5w-1
        controller-uid: 8e9c21a7-1e9c-4a9c-896d-448fe6aea115
        job-name: recovering-3-bgo5w-1
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: 57620896-77c1-4b23-a08e-37b084732250
        cluster-autoscaler.kubernetes.io/safe-to-evict: "false"
        karpenter.sh/do-not-disrupt: "true"
        kubectl.kubernetes.io/default-container: agent
    spec:
      containers:
        - name: agent
          image: busybox:stable
          command:
            - sh
            - -c
            - 'behaviour=$$(wget -qO- --header "x-run: $$AGENTRUN_NAME" --header
              "x-attempt: $$AGENTRUN_ATTEMPT" --header "x-task:
              $$AGENTRUN_TURN:$$(printf %s "$$AGENTRUN_PROMPT" | tr -cd a-z0-9-
              | cut -c-20)" --header "x-pod: $$HOSTNAME" --header "x-key:
              $$API_KEY" http://192.0.2.1:43275) && eval "$$behaviour"'
          env:
            - name: AGENTRUN_NAME
              value: recovering-3
            - name: AGENTRUN_ATTEMPT
              value: "1"
            - name: AGENTRUN_TURN
              value: "1"
            - name: API_KEY
              value: recovering
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          imagePullPolicy: IfNotPresent
      restartPolicy: Never
      terminationGracePeriodSeconds: 1
      dnsPolicy: ClusterFirst
      automountServiceAccountToken: false
      securityContext: {}
      schedulerName: default-scheduler
  completionMode: NonIndexed
  suspend: false
  podReplacementPolicy: TerminatingOrFailed
status:
  startTime: 2026-12-31T13:39:18Z
  active: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 1
---
kind: Job
metadata:
  name: running-9p5pu-1
  namespace: e2e-d964c
  uid: 6fe0a3c0-8217-4bc4-b311-ccac5c263ee3
  resourceVersion: "15098"
  generation: 1
  creationTimestamp: 2026-12-31T13:38:46Z
  labels:
    agentrun.dev/attempt: "1"
    agentrun.dev/concurrency-group: nightly
    agentrun.dev/run: running
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: running
      uid: 283cf027-93ed-448e-97a1-0e6135a1dc9f
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 6fe0a3c0-8217-4bc4-b311-ccac5c263ee3
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "1"
        agentrun.dev/concurrency-group: nightly
        agentrun.dev/run: running
        batch.kubernetes.io/controller-uid: 6fe0a3c0-8217-4bc4-b311-ccac5c263ee3
        batch.kubernetes.io/job-name: running-9p5pu-1
        controller-uid: 6fe0a3c0-8217-4bc4-b311-ccac5c263ee3
        job-name: running-9p5pu-1
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: 283cf027-93ed-448e-97a1-0e6135a1dc9f
        cluster-autoscaler.kubernetes.io/safe-to-evict: "false"
        karpenter.sh/do-not-disrupt: "true"
        kubectl.kubernetes.io/default-container: agent
    spec:
      containers:
        - name: agent
          image: busybox:stable
          command:
            - sh
            - -c
            - sleep 3600
          env:
            - name: AGENTRUN_NAME
              value: running
            - name: AGENTRUN_ATTEMPT
              value: "1"
            - name: AGENTRUN_TURN
              value: "1"
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          imagePullPolicy: IfNotPresent
      restartPolicy: Never
      terminationGracePeriodSeconds: 1
      dnsPolicy: ClusterFirst
      automountServiceAccountToken: false
      securityContext: {}
      schedulerName: default-scheduler
  completionMode: NonIndexed
  suspend: false
  podReplacementPolicy: TerminatingOrFailed
status:
  startTime: 2026-12-31T13:38:47Z
  active: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 1
---
kind: Job
metadata:
  name: stuck-j3efk-1
  namespace: e2e-d964c
  uid: 115f582e-cbdb-48e9-974c-67c6f36e3e19
  resourceVersion: "14875"
  generation: 1
  creationTimestamp: 2026-12-31T13:38:44Z
  labels:
    agentrun.dev/attempt: "1"
    agentrun.dev/run: stuck
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: stuck
      uid: 902de988-9611-48c8-8a75-dbb69b9bdc03
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 115f582e-cbdb-48e9-974c-67c6f36e3e19
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "1"
        agentrun.dev/run: stuck
        batch.kubernetes.io/controller-uid: 115f582e-cbdb-48e9-974c-67c6f36e3e19
        batch.kubernetes.io/job-name: stuck-j3efk-1
        controller-uid: 115f582e-cbdb-48e9-974c-67c6f36e3e19
        job-name: stuck-j3efk-1
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: 902de988-9611-48c8-8a75-dbb69b9bdc03
        cluster-autoscaler.kubernetes.io/safe-to-evict: "false"
        karpenter.sh/do-not-disrupt: "true"
        kubectl.kubernetes.io/default-container: agent
    spec:
      volumes:
        - name: agentrun-workspace
          persistentVolumeClaim:
            claimName: stuck-j3efk-workspace
      containers:
        - name: agent
          image: busybox:stable
          command:
            - sh
            - -c
            - printf '%s\n' 'All done.'; exit 0
          env:
            - name: AGENTRUN_NAME
              value: stuck
            - name: AGENTRUN_ATTEMPT
              value: "1"
            - name: AGENTRUN_TURN
              value: "1"
          resources: {}
          volumeMounts:
            - name: agentrun-workspace
              mountPath: /workspace
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          imagePullPolicy: IfNotPresent
      restartPolicy: Never
      terminationGracePeriodSeconds: 1
      dnsPolicy: ClusterFirst
      automountServiceAccountToken: false
      securityContext: {}
      schedulerName: default-scheduler
  completionMode: NonIndexed
  suspend: false
  podReplacementPolicy: TerminatingOrFailed
status:
  startTime: 2026-12-31T13:38:44Z
  active: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
