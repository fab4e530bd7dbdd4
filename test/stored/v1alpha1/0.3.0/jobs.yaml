kind: Job
metadata:
  name: asking-8sfd0-1
  namespace: e2e-tdmrw
  uid: 0594be72-e54e-4ede-b719-0006f0a6c794
  resourceVersion: "1339"
  generation: 1
  creationTimestamp: 2026-12-31T17:56:36Z
  labels:
    agentrun.dev/attempt: "1"
    agentrun.dev/gate: anthropic
    agentrun.dev/run: asking
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: asking
      uid: 3c5e0505-9b18-4818-8c45-5716ad22a290
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 0594be72-e54e-4ede-b719-0006f0a6c794
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "1"
        agentrun.dev/gate: anthropic
        agentrun.dev/run: asking
        batch.kubernetes.io/controller-uid: 0594be72-e54e-4ede-b719-0006f0a6c794
        batch.kubernetes.io/job-name: asking-8sfd0-1
        controller-uid: 0594be72-e54e-4ede-b719-0006f0a6c794
        job-name: asking-8sfd0-1
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: 3c5e0505-9b18-4818-8c45-5716ad22a290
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
            claimName: asking-8sfd0-workspace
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
              value: '{"agent":{"name":"claude-code","secretName":"anthropic","baseURL":"http://192.0.2.1:43503"},"budget":{"tokens":1000000,"spent":0}}'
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
              value: http://192.0.2.1:37177/team/ledger.git
            - name: AGENTRUN_PLAN
              value: '{"workspace":"/workspace","attempt":1,"turn":1,"profileName":"claude-code","agent":{"name":"claude-code","secretName":"anthropic","baseURL":"http://192.0.2.1:43503"},"image":"localhost/git:dev","mcpServers":{"search":{"command":"search-server","args":["--stdio"],"env":{"INDEX":"docs"}},"tracker":{"url":"https://example.com/mcp","headers":{"x-team":"ledger"}}},"repository":{"url":"http://192.0.2.1:37177/team/ledger.git"},"setup":{"command":"echo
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
              value: http://192.0.2.1:37177/team/ledger.git
            - name: AGENTRUN_PLAN
              value: '{"workspace":"/workspace","attempt":1,"turn":1,"profileName":"claude-code","agent":{"name":"claude-code","secretName":"anthropic","baseURL":"http://192.0.2.1:43503"},"image":"localhost/git:dev","mcpServers":{"search":{"command":"search-server","args":["--stdio"],"env":{"INDEX":"docs"}},"tracker":{"url":"https://example.com/mcp","headers":{"x-team":"ledger"}}},"repository":{"url":"http://192.0.2.1:37177/team/ledger.git"},"setup":{"command":"echo
                built > built.txt","timeout":"5m"},"verify":{"command":"test -e
                mended.txt","timeout":"15m","maxRounds":2},"stopThrottledAfter":"5m","stopSilentAfter":"30m","stopFinishedAfter":"2m","earlier":{},"secretPaths":[]}'
            - name: npm_config_registry
              value: http://192.0.2.1:34661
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
              value: http://192.0.2.1:37177/team/ledger.git
            - name: AGENTRUN_PLAN
              value: '{"workspace":"/workspace","attempt":1,"turn":1,"profileName":"claude-code","agent":{"name":"claude-code","secretName":"anthropic","baseURL":"http://192.0.2.1:43503"},"image":"localhost/git:dev","mcpServers":{"search":{"command":"search-server","args":["--stdio"],"env":{"INDEX":"docs"}},"tracker":{"url":"https://example.com/mcp","headers":{"x-team":"ledger"}}},"repository":{"url":"http://192.0.2.1:37177/team/ledger.git"},"setup":{"command":"echo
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
      lastProbeTime: 2026-12-31T17:56:47Z
      lastTransitionTime: 2026-12-31T17:56:47Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
    - type: Failed
      status: "True"
      lastProbeTime: 2026-12-31T17:56:48Z
      lastTransitionTime: 2026-12-31T17:56:48Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
  startTime: 2026-12-31T17:56:36Z
  failed: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
kind: Job
metadata:
  name: at-work-nhnkx-1
  namespace: e2e-tdmrw
  uid: 8085c179-577f-40ec-a9d1-8446652505f7
  resourceVersion: "1414"
  generation: 1
  creationTimestamp: 2026-12-31T17:56:50Z
  labels:
    agentrun.dev/attempt: "1"
    agentrun.dev/gate: anthropic
    agentrun.dev/run: at-work
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: at-work
      uid: 6cb31a32-c124-412c-ae4e-64d7fe4fc91d
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 8085c179-577f-40ec-a9d1-8446652505f7
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "1"
        agentrun.dev/gate: anthropic
        agentrun.dev/run: at-work
        batch.kubernetes.io/controller-uid: 8085c179-577f-40ec-a9d1-8446652505f7
        batch.kubernetes.io/job-name: at-work-nhnkx-1
        controller-uid: 8085c179-577f-40ec-a9d1-8446652505f7
        job-name: at-work-nhnkx-1
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: 6cb31a32-c124-412c-ae4e-64d7fe4fc91d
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
            claimName: at-work-nhnkx-workspace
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
              value: '{"agent":{"name":"claude-code","secretName":"anthropic","baseURL":"http://192.0.2.1:43503"},"budget":{"tokens":1000000,"spent":0}}'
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
              value: http://192.0.2.1:37177/team/ledger.git
            - name: AGENTRUN_PLAN
              value: '{"workspace":"/workspace","attempt":1,"turn":1,"profileName":"claude-code","agent":{"name":"claude-code","secretName":"anthropic","baseURL":"http://192.0.2.1:43503"},"image":"localhost/git:dev","mcpServers":{"search":{"command":"search-server","args":["--stdio"],"env":{"INDEX":"docs"}},"tracker":{"url":"https://example.com/mcp","headers":{"x-team":"ledger"}}},"repository":{"url":"http://192.0.2.1:37177/team/ledger.git"},"setup":{"command":"echo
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
              value: http://192.0.2.1:37177/team/ledger.git
            - name: AGENTRUN_PLAN
              value: '{"workspace":"/workspace","attempt":1,"turn":1,"profileName":"claude-code","agent":{"name":"claude-code","secretName":"anthropic","baseURL":"http://192.0.2.1:43503"},"image":"localhost/git:dev","mcpServers":{"search":{"command":"search-server","args":["--stdio"],"env":{"INDEX":"docs"}},"tracker":{"url":"https://example.com/mcp","headers":{"x-team":"ledger"}}},"repository":{"url":"http://192.0.2.1:37177/team/ledger.git"},"setup":{"command":"echo
                built > built.txt","timeout":"5m"},"verify":{"command":"test -e
                mended.txt","timeout":"15m","maxRounds":2},"stopThrottledAfter":"5m","stopSilentAfter":"30m","stopFinishedAfter":"2m","earlier":{},"secretPaths":[]}'
            - name: npm_config_registry
              value: http://192.0.2.1:34661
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
              value: http://192.0.2.1:37177/team/ledger.git
            - name: AGENTRUN_PLAN
              value: '{"workspace":"/workspace","attempt":1,"turn":1,"profileName":"claude-code","agent":{"name":"claude-code","secretName":"anthropic","baseURL":"http://192.0.2.1:43503"},"image":"localhost/git:dev","mcpServers":{"search":{"command":"search-server","args":["--stdio"],"env":{"INDEX":"docs"}},"tracker":{"url":"https://example.com/mcp","headers":{"x-team":"ledger"}}},"repository":{"url":"http://192.0.2.1:37177/team/ledger.git"},"setup":{"command":"echo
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
  startTime: 2026-12-31T17:56:51Z
  active: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 1
---
kind: Job
metadata:
  name: backing-off-tzjqq-1
  namespace: e2e-tdmrw
  uid: 1f73ecad-b391-4ea3-b5ea-67bca52aa73d
  resourceVersion: "667"
  generation: 1
  creationTimestamp: 2026-12-31T17:55:41Z
  labels:
    agentrun.dev/attempt: "1"
    agentrun.dev/run: backing-off
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: backing-off
      uid: 5d4c77c4-53a9-4db4-91d2-3e44082b89a7
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 1f73ecad-b391-4ea3-b5ea-67bca52aa73d
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "1"
        agentrun.dev/run: backing-off
        batch.kubernetes.io/controller-uid: 1f73ecad-b391-4ea3-b5ea-67bca52aa73d
        batch.kubernetes.io/job-name: backing-off-tzjqq-1
        controller-uid: 1f73ecad-b391-4ea3-b5ea-67bca52aa73d
        job-name: backing-off-tzjqq-1
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: 5d4c77c4-53a9-4db4-91d2-3e44082b89a7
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
      lastProbeTime: 2026-12-31T17:55:52Z
      lastTransitionTime: 2026-12-31T17:55:52Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
    - type: Failed
      status: "True"
      lastProbeTime: 2026-12-31T17:55:53Z
      lastTransitionTime: 2026-12-31T17:55:53Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
  startTime: 2026-12-31T17:55:41Z
  failed: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
kind: Job
metadata:
  name: billing-ancii-1
  namespace: e2e-tdmrw
  uid: b0e91ca8-609f-450e-9a32-1c6817f89b87
  resourceVersion: "799"
  generation: 1
  creationTimestamp: 2026-12-31T17:55:50Z
  labels:
    agentrun.dev/attempt: "1"
    agentrun.dev/run: billing
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: billing
      uid: 68389893-f3c2-4e0a-8485-6002961c642a
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: b0e91ca8-609f-450e-9a32-1c6817f89b87
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "1"
        agentrun.dev/run: billing
        batch.kubernetes.io/controller-uid: b0e91ca8-609f-450e-9a32-1c6817f89b87
        batch.kubernetes.io/job-name: billing-ancii-1
        controller-uid: b0e91ca8-609f-450e-9a32-1c6817f89b87
        job-name: billing-ancii-1
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: 68389893-f3c2-4e0a-8485-6002961c642a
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
      lastProbeTime: 2026-12-31T17:55:58Z
      lastTransitionTime: 2026-12-31T17:55:58Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
    - type: Failed
      status: "True"
      lastProbeTime: 2026-12-31T17:55:59Z
      lastTransitionTime: 2026-12-31T17:55:59Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
  startTime: 2026-12-31T17:55:50Z
  failed: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
kind: Job
metadata:
  name: billing-ancii-2
  namespace: e2e-tdmrw
  uid: 0e32bbed-70cd-461a-9fb1-6cb8ebd55568
  resourceVersion: "1387"
  generation: 1
  creationTimestamp: 2026-12-31T17:56:48Z
  labels:
    agentrun.dev/attempt: "2"
    agentrun.dev/run: billing
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: billing
      uid: 68389893-f3c2-4e0a-8485-6002961c642a
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 0e32bbed-70cd-461a-9fb1-6cb8ebd55568
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "2"
        agentrun.dev/run: billing
        batch.kubernetes.io/controller-uid: 0e32bbed-70cd-461a-9fb1-6cb8ebd55568
        batch.kubernetes.io/job-name: billing-ancii-2
        controller-uid: 0e32bbed-70cd-461a-9fb1-6cb8ebd55568
        job-name: billing-ancii-2
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: 68389893-f3c2-4e0a-8485-6002961c642a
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
      lastProbeTime: 2026-12-31T17:56:52Z
      lastTransitionTime: 2026-12-31T17:56:52Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
    - type: Failed
      status: "True"
      lastProbeTime: 2026-12-31T17:56:52Z
      lastTransitionTime: 2026-12-31T17:56:52Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
  startTime: 2026-12-31T17:56:48Z
  failed: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
kind: Job
metadata:
  name: blocked-1-rlbr8-1
  namespace: e2e-tdmrw
  uid: d94fd61e-f132-4711-b383-fb987ea914f6
  resourceVersion: "751"
  generation: 1
  creationTimestamp: 2026-12-31T17:55:46Z
  labels:
    agentrun.dev/attempt: "1"
    agentrun.dev/gate: blocked
    agentrun.dev/run: blocked-1
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: blocked-1
      uid: 88e750f7-8fbc-4174-9ec4-d04ef3887c70
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: d94fd61e-f132-4711-b383-fb987ea914f6
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "1"
        agentrun.dev/gate: blocked
        agentrun.dev/run: blocked-1
        batch.kubernetes.io/controller-uid: d94fd61e-f132-4711-b383-fb987ea914f6
        batch.kubernetes.io/job-name: blocked-1-rlbr8-1
        controller-uid: d94fd61e-f132-4711-b383-fb987ea914f6
        job-name: blocked-1-rlbr8-1
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: 88e750f7-8fbc-4174-9ec4-d04ef3887c70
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
              $$API_KEY" http://192.0.2.1:34029) && eval "$$behaviour"'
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
      lastProbeTime: 2026-12-31T17:55:55Z
      lastTransitionTime: 2026-12-31T17:55:55Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
    - type: Failed
      status: "True"
      lastProbeTime: 2026-12-31T17:55:57Z
      lastTransitionTime: 2026-12-31T17:55:57Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
  startTime: 2026-12-31T17:55:47Z
  failed: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
kind: Job
metadata:
  name: blocked-2-pif7c-1
  namespace: e2e-tdmrw
  uid: 71cb68d4-e13b-4abe-a3c8-4848f952d3b6
  resourceVersion: "948"
  generation: 1
  creationTimestamp: 2026-12-31T17:56:00Z
  labels:
    agentrun.dev/attempt: "1"
    agentrun.dev/gate: blocked
    agentrun.dev/run: blocked-2
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: blocked-2
      uid: 5b1111ec-5712-4fc4-841e-be84b8060b7f
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 71cb68d4-e13b-4abe-a3c8-4848f952d3b6
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "1"
        agentrun.dev/gate: blocked
        agentrun.dev/run: blocked-2
        batch.kubernetes.io/controller-uid: 71cb68d4-e13b-4abe-a3c8-4848f952d3b6
        batch.kubernetes.io/job-name: blocked-2-pif7c-1
        controller-uid: 71cb68d4-e13b-4abe-a3c8-4848f952d3b6
        job-name: blocked-2-pif7c-1
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: 5b1111ec-5712-4fc4-841e-be84b8060b7f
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
              $$API_KEY" http://192.0.2.1:34029) && eval "$$behaviour"'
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
      lastProbeTime: 2026-12-31T17:56:06Z
      lastTransitionTime: 2026-12-31T17:56:06Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
    - type: Failed
      status: "True"
      lastProbeTime: 2026-12-31T17:56:06Z
      lastTransitionTime: 2026-12-31T17:56:06Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
  startTime: 2026-12-31T17:56:01Z
  failed: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
kind: Job
metadata:
  name: blocked-3-e0xd4-1
  namespace: e2e-tdmrw
  uid: ba15a755-0906-4967-bc46-05ba9dc5799e
  resourceVersion: "1219"
  generation: 1
  creationTimestamp: 2026-12-31T17:56:30Z
  labels:
    agentrun.dev/attempt: "1"
    agentrun.dev/gate: blocked
    agentrun.dev/run: blocked-3
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: blocked-3
      uid: a201d451-b91b-4459-99ca-261dfea66bce
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: ba15a755-0906-4967-bc46-05ba9dc5799e
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "1"
        agentrun.dev/gate: blocked
        agentrun.dev/run: blocked-3
        batch.kubernetes.io/controller-uid: ba15a755-0906-4967-bc46-05ba9dc5799e
        batch.kubernetes.io/job-name: blocked-3-e0xd4-1
        controller-uid: ba15a755-0906-4967-bc46-05ba9dc5799e
        job-name: blocked-3-e0xd4-1
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: a201d451-b91b-4459-99ca-261dfea66bce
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
              $$API_KEY" http://192.0.2.1:34029) && eval "$$behaviour"'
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
      lastProbeTime: 2026-12-31T17:56:34Z
      lastTransitionTime: 2026-12-31T17:56:34Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
    - type: Failed
      status: "True"
      lastProbeTime: 2026-12-31T17:56:35Z
      lastTransitionTime: 2026-12-31T17:56:35Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
  startTime: 2026-12-31T17:56:30Z
  failed: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
kind: Job
metadata:
  name: clamped-9lcan-1
  namespace: e2e-tdmrw
  uid: fc0ac967-8a6e-4547-830c-1d1e89a6f251
  resourceVersion: "656"
  generation: 1
  creationTimestamp: 2026-12-31T17:55:41Z
  labels:
    agentrun.dev/attempt: "1"
    agentrun.dev/run: clamped
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: clamped
      uid: 74d1c763-05c4-40ff-bd18-285f92206e21
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: fc0ac967-8a6e-4547-830c-1d1e89a6f251
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "1"
        agentrun.dev/run: clamped
        batch.kubernetes.io/controller-uid: fc0ac967-8a6e-4547-830c-1d1e89a6f251
        batch.kubernetes.io/job-name: clamped-9lcan-1
        controller-uid: fc0ac967-8a6e-4547-830c-1d1e89a6f251
        job-name: clamped-9lcan-1
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: 74d1c763-05c4-40ff-bd18-285f92206e21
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
      lastProbeTime: 2026-12-31T17:55:51Z
      lastTransitionTime: 2026-12-31T17:55:51Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
    - type: Failed
      status: "True"
      lastProbeTime: 2026-12-31T17:55:52Z
      lastTransitionTime: 2026-12-31T17:55:52Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
  startTime: 2026-12-31T17:55:41Z
  failed: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
kind: Job
metadata:
  name: delivered-5pavd-2
  namespace: e2e-tdmrw
  uid: da39744a-191f-429f-ba39-b66eed038c98
  resourceVersion: "1172"
  generation: 1
  creationTimestamp: 2026-12-31T17:56:18Z
  labels:
    agentrun.dev/attempt: "2"
    agentrun.dev/gate: anthropic
    agentrun.dev/run: delivered
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: delivered
      uid: e684f29e-7c73-46da-9da8-181fc9c2a3c6
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: da39744a-191f-429f-ba39-b66eed038c98
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "2"
        agentrun.dev/gate: anthropic
        agentrun.dev/run: delivered
        batch.kubernetes.io/controller-uid: da39744a-191f-429f-ba39-b66eed038c98
        batch.kubernetes.io/job-name: delivered-5pavd-2
        controller-uid: da39744a-191f-429f-ba39-b66eed038c98
        job-name: delivered-5pavd-2
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: e684f29e-7c73-46da-9da8-181fc9c2a3c6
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
            claimName: delivered-5pavd-workspace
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
              value: '{"agent":{"name":"claude-code","secretName":"anthropic","baseURL":"http://192.0.2.1:43503"},"budget":{"tokens":1000000,"spent":8552}}'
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
              value: http://192.0.2.1:37177/team/ledger.git
            - name: AGENTRUN_PLAN
              value: '{"workspace":"/workspace","attempt":2,"turn":2,"profileName":"claude-code","agent":{"name":"claude-code","secretName":"anthropic","baseURL":"http://192.0.2.1:43503"},"image":"localhost/git:dev","mcpServers":{"search":{"command":"search-server","args":["--stdio"],"env":{"INDEX":"docs"}},"tracker":{"url":"https://example.com/mcp","headers":{"x-team":"ledger"}}},"repository":{"url":"http://192.0.2.1:37177/team/ledger.git"},"delivered":{"branch":"agentrun/delivered-e684f29e","commit":"a9921cf58857ff2b27b1b4a2d317aea9227b43e2"},"setup":{"command":"echo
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
              value: http://192.0.2.1:37177/team/ledger.git
            - name: AGENTRUN_PLAN
              value: '{"workspace":"/workspace","attempt":2,"turn":2,"profileName":"claude-code","agent":{"name":"claude-code","secretName":"anthropic","baseURL":"http://192.0.2.1:43503"},"image":"localhost/git:dev","mcpServers":{"search":{"command":"search-server","args":["--stdio"],"env":{"INDEX":"docs"}},"tracker":{"url":"https://example.com/mcp","headers":{"x-team":"ledger"}}},"repository":{"url":"http://192.0.2.1:37177/team/ledger.git"},"delivered":{"branch":"agentrun/delivered-e684f29e","commit":"a9921cf58857ff2b27b1b4a2d317aea9227b43e2"},"setup":{"command":"echo
                built > built.txt","timeout":"5m"},"verify":{"command":"test -e
                mended.txt","timeout":"15m","maxRounds":2},"stopThrottledAfter":"5m","stopSilentAfter":"30m","stopFinishedAfter":"2m","earlier":{"usage":{"inputTokens":8428,"cachedInputTokens":8000,"outputTokens":124,"costUSD":"0.04"}},"secretPaths":[]}'
            - name: npm_config_registry
              value: http://192.0.2.1:34661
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
              value: http://192.0.2.1:37177/team/ledger.git
            - name: AGENTRUN_PLAN
              value: '{"workspace":"/workspace","attempt":2,"turn":2,"profileName":"claude-code","agent":{"name":"claude-code","secretName":"anthropic","baseURL":"http://192.0.2.1:43503"},"image":"localhost/git:dev","mcpServers":{"search":{"command":"search-server","args":["--stdio"],"env":{"INDEX":"docs"}},"tracker":{"url":"https://example.com/mcp","headers":{"x-team":"ledger"}}},"repository":{"url":"http://192.0.2.1:37177/team/ledger.git"},"delivered":{"branch":"agentrun/delivered-e684f29e","commit":"a9921cf58857ff2b27b1b4a2d317aea9227b43e2"},"setup":{"command":"echo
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
      lastProbeTime: 2026-12-31T17:56:30Z
      lastTransitionTime: 2026-12-31T17:56:30Z
      reason: CompletionsReached
      message: Reached expected number of succeeded pods
    - type: Complete
      status: "True"
      lastProbeTime: 2026-12-31T17:56:30Z
      lastTransitionTime: 2026-12-31T17:56:30Z
      reason: CompletionsReached
      message: Reached expected number of succeeded pods
  startTime: 2026-12-31T17:56:18Z
  completionTime: 2026-12-31T17:56:30Z
  succeeded: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
kind: Job
metadata:
  name: delivered-5pavd-deliver-2
  namespace: e2e-tdmrw
  uid: a498ab0a-ac93-4e74-a775-9a2150adb3c6
  resourceVersion: "1220"
  generation: 1
  creationTimestamp: 2026-12-31T17:56:29Z
  labels:
    agentrun.dev/delivery: "2"
    agentrun.dev/run: delivered
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: delivered
      uid: e684f29e-7c73-46da-9da8-181fc9c2a3c6
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: a498ab0a-ac93-4e74-a775-9a2150adb3c6
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/delivery: "2"
        agentrun.dev/run: delivered
        batch.kubernetes.io/controller-uid: a498ab0a-ac93-4e74-a775-9a2150adb3c6
        batch.kubernetes.io/job-name: delivered-5pavd-deliver-2
        controller-uid: a498ab0a-ac93-4e74-a775-9a2150adb3c6
        job-name: delivered-5pavd-deliver-2
      annotations:
        agentrun.dev/agent-container: deliver
        agentrun.dev/uid: e684f29e-7c73-46da-9da8-181fc9c2a3c6
        kubectl.kubernetes.io/default-container: deliver
    spec:
      volumes:
        - name: agentrun-workspace
          persistentVolumeClaim:
            claimName: delivered-5pavd-workspace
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
              value: '{"run":{"namespace":"e2e-tdmrw","name":"delivered","uid":"e684f29e-7c73-46da-9da8-181fc9c2a3c6"},"turn":2,"time":"2026-12-31T17:56:25.511Z","repository":{"url":"http://192.0.2.1:37177/team/ledger.git"},"deliver":{"pullRequest":"Draft","secretName":"git-push","forge":"GitHub","labels":["agent"],"author":{"name":"Agent","email":"agent@example.com"},"branch":"agentrun/delivered-e684f29e"},"delivered":{"commit":"a9921cf58857ff2b27b1b4a2d317aea9227b43e2","pullRequest":1},"verify":{"command":"test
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
      lastProbeTime: 2026-12-31T17:56:34Z
      lastTransitionTime: 2026-12-31T17:56:34Z
      reason: CompletionsReached
      message: Reached expected number of succeeded pods
    - type: Complete
      status: "True"
      lastProbeTime: 2026-12-31T17:56:35Z
      lastTransitionTime: 2026-12-31T17:56:35Z
      reason: CompletionsReached
      message: Reached expected number of succeeded pods
  startTime: 2026-12-31T17:56:29Z
  completionTime: 2026-12-31T17:56:34Z
  succeeded: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
kind: Job
metadata:
  name: fell-back-x7a5a-2
  namespace: e2e-tdmrw
  uid: cd29c96a-acd1-4cf9-a3c8-bbd0a004b295
  resourceVersion: "1007"
  generation: 1
  creationTimestamp: 2026-12-31T17:56:04Z
  labels:
    agentrun.dev/attempt: "2"
    agentrun.dev/gate: paid
    agentrun.dev/run: fell-back
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: fell-back
      uid: 888a313d-14ee-4298-aa61-d2c9dbd3da1c
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: cd29c96a-acd1-4cf9-a3c8-bbd0a004b295
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "2"
        agentrun.dev/gate: paid
        agentrun.dev/run: fell-back
        batch.kubernetes.io/controller-uid: cd29c96a-acd1-4cf9-a3c8-bbd0a004b295
        batch.kubernetes.io/job-name: fell-back-x7a5a-2
        controller-uid: cd29c96a-acd1-4cf9-a3c8-bbd0a004b295
        job-name: fell-back-x7a5a-2
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: 888a313d-14ee-4298-aa61-d2c9dbd3da1c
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
      lastProbeTime: 2026-12-31T17:56:08Z
      lastTransitionTime: 2026-12-31T17:56:08Z
      reason: CompletionsReached
      message: Reached expected number of succeeded pods
    - type: Complete
      status: "True"
      lastProbeTime: 2026-12-31T17:56:10Z
      lastTransitionTime: 2026-12-31T17:56:10Z
      reason: CompletionsReached
      message: Reached expected number of succeeded pods
  startTime: 2026-12-31T17:56:04Z
  completionTime: 2026-12-31T17:56:08Z
  succeeded: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
kind: Job
metadata:
  name: half-broken-1-fiu99-2
  namespace: e2e-tdmrw
  uid: 2b088ddc-a4eb-4404-baff-0de295baa611
  resourceVersion: "1255"
  generation: 1
  creationTimestamp: 2026-12-31T17:56:34Z
  labels:
    agentrun.dev/attempt: "2"
    agentrun.dev/gate: half-broken
    agentrun.dev/run: half-broken-1
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: half-broken-1
      uid: ef155775-eae1-4c67-89fc-b96478a35d4b
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 2b088ddc-a4eb-4404-baff-0de295baa611
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "2"
        agentrun.dev/gate: half-broken
        agentrun.dev/run: half-broken-1
        batch.kubernetes.io/controller-uid: 2b088ddc-a4eb-4404-baff-0de295baa611
        batch.kubernetes.io/job-name: half-broken-1-fiu99-2
        controller-uid: 2b088ddc-a4eb-4404-baff-0de295baa611
        job-name: half-broken-1-fiu99-2
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: ef155775-eae1-4c67-89fc-b96478a35d4b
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
      lastProbeTime: 2026-12-31T17:56:37Z
      lastTransitionTime: 2026-12-31T17:56:37Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
    - type: Failed
      status: "True"
      lastProbeTime: 2026-12-31T17:56:37Z
      lastTransitionTime: 2026-12-31T17:56:37Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
  startTime: 2026-12-31T17:56:34Z
  failed: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
kind: Job
metadata:
  name: half-broken-2-eigrg-1
  namespace: e2e-tdmrw
  uid: c3ff9a82-84a9-4a32-a1ea-3c8c6d5e9a1d
  resourceVersion: "761"
  generation: 1
  creationTimestamp: 2026-12-31T17:55:46Z
  labels:
    agentrun.dev/attempt: "1"
    agentrun.dev/gate: half-broken
    agentrun.dev/run: half-broken-2
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: half-broken-2
      uid: 4c0ea2ee-7a53-4d23-8e4f-46688da77252
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: c3ff9a82-84a9-4a32-a1ea-3c8c6d5e9a1d
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "1"
        agentrun.dev/gate: half-broken
        agentrun.dev/run: half-broken-2
        batch.kubernetes.io/controller-uid: c3ff9a82-84a9-4a32-a1ea-3c8c6d5e9a1d
        batch.kubernetes.io/job-name: half-broken-2-eigrg-1
        controller-uid: c3ff9a82-84a9-4a32-a1ea-3c8c6d5e9a1d
        job-name: half-broken-2-eigrg-1
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: 4c0ea2ee-7a53-4d23-8e4f-46688da77252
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
      lastProbeTime: 2026-12-31T17:55:56Z
      lastTransitionTime: 2026-12-31T17:55:56Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
    - type: Failed
      status: "True"
      lastProbeTime: 2026-12-31T17:55:57Z
      lastTransitionTime: 2026-12-31T17:55:57Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
  startTime: 2026-12-31T17:55:47Z
  failed: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
kind: Job
metadata:
  name: half-broken-3-8o6wu-1
  namespace: e2e-tdmrw
  uid: 95d9fe4e-1978-4c71-b984-7b21d95df64e
  resourceVersion: "888"
  generation: 1
  creationTimestamp: 2026-12-31T17:55:51Z
  labels:
    agentrun.dev/attempt: "1"
    agentrun.dev/gate: half-broken
    agentrun.dev/run: half-broken-3
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: half-broken-3
      uid: 56fd513a-b752-4f05-b489-fecaac3ff84e
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 95d9fe4e-1978-4c71-b984-7b21d95df64e
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "1"
        agentrun.dev/gate: half-broken
        agentrun.dev/run: half-broken-3
        batch.kubernetes.io/controller-uid: 95d9fe4e-1978-4c71-b984-7b21d95df64e
        batch.kubernetes.io/job-name: half-broken-3-8o6wu-1
        controller-uid: 95d9fe4e-1978-4c71-b984-7b21d95df64e
        job-name: half-broken-3-8o6wu-1
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: 56fd513a-b752-4f05-b489-fecaac3ff84e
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
      lastProbeTime: 2026-12-31T17:56:03Z
      lastTransitionTime: 2026-12-31T17:56:03Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
    - type: Failed
      status: "True"
      lastProbeTime: 2026-12-31T17:56:04Z
      lastTransitionTime: 2026-12-31T17:56:04Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
  startTime: 2026-12-31T17:55:51Z
  failed: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
kind: Job
metadata:
  name: incomplete-52fag-1
  namespace: e2e-tdmrw
  uid: 95fe1009-d669-4369-a8be-1e3c51eed9d1
  resourceVersion: "752"
  generation: 1
  creationTimestamp: 2026-12-31T17:55:47Z
  labels:
    agentrun.dev/attempt: "1"
    agentrun.dev/run: incomplete
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: incomplete
      uid: 9e2c37c6-93dd-40c6-9e62-df5fa06e886c
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 95fe1009-d669-4369-a8be-1e3c51eed9d1
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "1"
        agentrun.dev/run: incomplete
        batch.kubernetes.io/controller-uid: 95fe1009-d669-4369-a8be-1e3c51eed9d1
        batch.kubernetes.io/job-name: incomplete-52fag-1
        controller-uid: 95fe1009-d669-4369-a8be-1e3c51eed9d1
        job-name: incomplete-52fag-1
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: 9e2c37c6-93dd-40c6-9e62-df5fa06e886c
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
      lastProbeTime: 2026-12-31T17:55:56Z
      lastTransitionTime: 2026-12-31T17:55:56Z
      reason: CompletionsReached
      message: Reached expected number of succeeded pods
    - type: Complete
      status: "True"
      lastProbeTime: 2026-12-31T17:55:57Z
      lastTransitionTime: 2026-12-31T17:55:57Z
      reason: CompletionsReached
      message: Reached expected number of succeeded pods
  startTime: 2026-12-31T17:55:47Z
  completionTime: 2026-12-31T17:55:56Z
  succeeded: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
kind: Job
metadata:
  name: on-fallback-nyzae-1
  namespace: e2e-tdmrw
  uid: 26214bef-7e95-48ff-aa90-343e13e52b2d
  resourceVersion: "1350"
  generation: 1
  creationTimestamp: 2026-12-31T17:56:46Z
  labels:
    agentrun.dev/attempt: "1"
    agentrun.dev/gate: spare
    agentrun.dev/run: on-fallback
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: on-fallback
      uid: 58982846-0ae3-4d46-a63c-7d704bf89d03
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 26214bef-7e95-48ff-aa90-343e13e52b2d
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "1"
        agentrun.dev/gate: spare
        agentrun.dev/run: on-fallback
        batch.kubernetes.io/controller-uid: 26214bef-7e95-48ff-aa90-343e13e52b2d
        batch.kubernetes.io/job-name: on-fallback-nyzae-1
        controller-uid: 26214bef-7e95-48ff-aa90-343e13e52b2d
        job-name: on-fallback-nyzae-1
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: 58982846-0ae3-4d46-a63c-7d704bf89d03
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
  startTime: 2026-12-31T17:56:46Z
  active: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 1
---
kind: Job
metadata:
  name: parked-1y6n0-1
  namespace: e2e-tdmrw
  uid: b3a4e1bd-55bd-4731-8f7a-50fb8a4e5fa9
  resourceVersion: "712"
  generation: 1
  creationTimestamp: 2026-12-31T17:55:40Z
  labels:
    agentrun.dev/attempt: "1"
    agentrun.dev/run: parked
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: parked
      uid: ff0e80ed-139d-4377-a7f4-16719d6f0a3c
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: b3a4e1bd-55bd-4731-8f7a-50fb8a4e5fa9
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "1"
        agentrun.dev/run: parked
        batch.kubernetes.io/controller-uid: b3a4e1bd-55bd-4731-8f7a-50fb8a4e5fa9
        batch.kubernetes.io/job-name: parked-1y6n0-1
        controller-uid: b3a4e1bd-55bd-4731-8f7a-50fb8a4e5fa9
        job-name: parked-1y6n0-1
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: ff0e80ed-139d-4377-a7f4-16719d6f0a3c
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
      lastProbeTime: 2026-12-31T17:55:54Z
      lastTransitionTime: 2026-12-31T17:55:54Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
    - type: Failed
      status: "True"
      lastProbeTime: 2026-12-31T17:55:55Z
      lastTransitionTime: 2026-12-31T17:55:55Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
  startTime: 2026-12-31T17:55:40Z
  failed: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
kind: Job
metadata:
  name: probing-1-yh0m0-1
  namespace: e2e-tdmrw
  uid: f1d885b6-acbd-4f72-9155-cf67547f1518
  resourceVersion: "805"
  generation: 1
  creationTimestamp: 2026-12-31T17:55:47Z
  labels:
    agentrun.dev/attempt: "1"
    agentrun.dev/gate: probing
    agentrun.dev/run: probing-1
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: probing-1
      uid: de37950a-899a-457f-ac00-a5e2b4b164b8
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: f1d885b6-acbd-4f72-9155-cf67547f1518
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "1"
        agentrun.dev/gate: probing
        agentrun.dev/run: probing-1
        batch.kubernetes.io/controller-uid: f1d885b6-acbd-4f72-9155-cf67547f1518
        batch.kubernetes.io/job-name: probing-1-yh0m0-1
        controller-uid: f1d885b6-acbd-4f72-9155-cf67547f1518
        job-name: probing-1-yh0m0-1
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: de37950a-899a-457f-ac00-a5e2b4b164b8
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
              $$API_KEY" http://192.0.2.1:34029) && eval "$$behaviour"'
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
      lastProbeTime: 2026-12-31T17:55:58Z
      lastTransitionTime: 2026-12-31T17:55:58Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
    - type: Failed
      status: "True"
      lastProbeTime: 2026-12-31T17:55:59Z
      lastTransitionTime: 2026-12-31T17:55:59Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
  startTime: 2026-12-31T17:55:47Z
  failed: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
kind: Job
metadata:
  name: probing-3-0x3oq-1
  namespace: e2e-tdmrw
  uid: d7c86495-83a2-4505-9f7d-4b5d376f4f66
  resourceVersion: "985"
  generation: 1
  creationTimestamp: 2026-12-31T17:56:04Z
  labels:
    agentrun.dev/attempt: "1"
    agentrun.dev/gate: probing
    agentrun.dev/run: probing-3
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: probing-3
      uid: 9543b4ed-17ed-4531-a71f-82cfdade1ae4
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: d7c86495-83a2-4505-9f7d-4b5d376f4f66
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "1"
        agentrun.dev/gate: probing
        agentrun.dev/run: probing-3
        batch.kubernetes.io/controller-uid: d7c86495-83a2-4505-9f7d-4b5d376f4f66
        batch.kubernetes.io/job-name: probing-3-0x3oq-1
        controller-uid: d7c86495-83a2-4505-9f7d-4b5d376f4f66
        job-name: probing-3-0x3oq-1
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: 9543b4ed-17ed-4531-a71f-82cfdade1ae4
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
              $$API_KEY" http://192.0.2.1:34029) && eval "$$behaviour"'
          env:
            - name: AGENTRUN_NAME
              value: probing-3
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
  startTime: 2026-12-31T17:56:04Z
  active: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 1
---
kind: Job
metadata:
  name: recovered-pxlzd-2
  namespace: e2e-tdmrw
  uid: 8bd49bee-bfeb-460d-8fe8-85cc5c3c31fa
  resourceVersion: "871"
  generation: 1
  creationTimestamp: 2026-12-31T17:55:50Z
  labels:
    agentrun.dev/attempt: "2"
    agentrun.dev/run: recovered
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: recovered
      uid: 472079b2-1e90-402f-b32b-ba996cc055c4
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 8bd49bee-bfeb-460d-8fe8-85cc5c3c31fa
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "2"
        agentrun.dev/run: recovered
        batch.kubernetes.io/controller-uid: 8bd49bee-bfeb-460d-8fe8-85cc5c3c31fa
        batch.kubernetes.io/job-name: recovered-pxlzd-2
        controller-uid: 8bd49bee-bfeb-460d-8fe8-85cc5c3c31fa
        job-name: recovered-pxlzd-2
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: 472079b2-1e90-402f-b32b-ba996cc055c4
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
      lastProbeTime: 2026-12-31T17:56:03Z
      lastTransitionTime: 2026-12-31T17:56:03Z
      reason: CompletionsReached
      message: Reached expected number of succeeded pods
    - type: Complete
      status: "True"
      lastProbeTime: 2026-12-31T17:56:03Z
      lastTransitionTime: 2026-12-31T17:56:03Z
      reason: CompletionsReached
      message: Reached expected number of succeeded pods
  startTime: 2026-12-31T17:55:51Z
  completionTime: 2026-12-31T17:56:03Z
  succeeded: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
kind: Job
metadata:
  name: recovering-1-319xy-1
  namespace: e2e-tdmrw
  uid: 1780ea70-6ea1-47af-9499-1363821f462f
  resourceVersion: "735"
  generation: 1
  creationTimestamp: 2026-12-31T17:55:46Z
  labels:
    agentrun.dev/attempt: "1"
    agentrun.dev/gate: recovering
    agentrun.dev/run: recovering-1
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: recovering-1
      uid: 67661eb7-a738-427a-bc59-608a30997a3d
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 1780ea70-6ea1-47af-9499-1363821f462f
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "1"
        agentrun.dev/gate: recovering
        agentrun.dev/run: recovering-1
        batch.kubernetes.io/controller-uid: 1780ea70-6ea1-47af-9499-1363821f462f
        batch.kubernetes.io/job-name: recovering-1-319xy-1
        controller-uid: 1780ea70-6ea1-47af-9499-1363821f462f
        job-name: recovering-1-319xy-1
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: 67661eb7-a738-427a-bc59-608a30997a3d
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
              $$API_KEY" http://192.0.2.1:34029) && eval "$$behaviour"'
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
      lastProbeTime: 2026-12-31T17:55:55Z
      lastTransitionTime: 2026-12-31T17:55:55Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
    - type: Failed
      status: "True"
      lastProbeTime: 2026-12-31T17:55:56Z
      lastTransitionTime: 2026-12-31T17:55:56Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
  startTime: 2026-12-31T17:55:46Z
  failed: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
kind: Job
metadata:
  name: recovering-2-jziby-1
  namespace: e2e-tdmrw
  uid: 8b2d5493-3a16-4d97-afe9-92c39aba6912
  resourceVersion: "930"
  generation: 1
  creationTimestamp: 2026-12-31T17:55:58Z
  labels:
    agentrun.dev/attempt: "1"
    agentrun.dev/gate: recovering
    agentrun.dev/run: recovering-2
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: recovering-2
      uid: 91d27dd2-0785-4284-849e-2a73f1911dca
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 8b2d5493-3a16-4d97-afe9-92c39aba6912
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "1"
        agentrun.dev/gate: recovering
        agentrun.dev/run: recovering-2
        batch.kubernetes.io/controller-uid: 8b2d5493-3a16-4d97-afe9-92c39aba6912
        batch.kubernetes.io/job-name: recovering-2-jziby-1
        controller-uid: 8b2d5493-3a16-4d97-afe9-92c39aba6912
        job-name: recovering-2-jziby-1
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: 91d27dd2-0785-4284-849e-2a73f1911dca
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
              $$API_KEY" http://192.0.2.1:34029) && eval "$$behaviour"'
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
      lastProbeTime: 2026-12-31T17:56:05Z
      lastTransitionTime: 2026-12-31T17:56:05Z
      reason: CompletionsReached
      message: Reached expected number of succeeded pods
    - type: Complete
      status: "True"
      lastProbeTime: 2026-12-31T17:56:06Z
      lastTransitionTime: 2026-12-31T17:56:06Z
      reason: CompletionsReached
      message: Reached expected number of succeeded pods
  startTime: 2026-12-31T17:55:58Z
  completionTime: 2026-12-31T17:56:05Z
  succeeded: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
kind: Job
metadata:
  name: recovering-3-tbcht-1
  namespace: e2e-tdmrw
  uid: e6e3134b-44e6-4375-96d5-b253f8e55102
  resourceVersion: "992"
  generation: 1
  creationTimestamp: 2026-12-31T17:56:06Z
  labels:
    agentrun.dev/attempt: "1"
    agentrun.dev/gate: recovering
    agentrun.dev/run: recovering-3
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: recovering-3
      uid: 51623d79-b91c-4738-b123-5dc0740af6fa
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: e6e3134b-44e6-4375-96d5-b253f8e55102
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "1"
        agentrun.dev/gate: recovering
        agentrun.dev/run: recovering-3
        batch.kubernetes.io/controller-uid: e6e3134b-44e6-4375-96d5-b253f8e55102
        batch.kubernetes.io/job-name: recovering-3-tbcht-1
        controller-uid: e6e3134b-44e6-4375-96d5-b253f8e55102
        job-name: recovering-3-tbcht-1
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: 51623d79-b91c-4738-b123-5dc0740af6fa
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
              $$API_KEY" http://192.0.2.1:34029) && eval "$$behaviour"'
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
  startTime: 2026-12-31T17:56:06Z
  active: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 1
---
kind: Job
metadata:
  name: running-wf5yu-1
  namespace: e2e-tdmrw
  uid: 9032335a-17ca-447e-bcc1-77764f10f92d
  resourceVersion: "796"
  generation: 1
  creationTimestamp: 2026-12-31T17:55:46Z
  labels:
    agentrun.dev/attempt: "1"
    agentrun.dev/concurrency-group: nightly
    agentrun.dev/run: running
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: running
      uid: fce0a839-f53d-4286-9cc0-742b69aeb528
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 9032335a-17ca-447e-bcc1-77764f10f92d
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "1"
        agentrun.dev/concurrency-group: nightly
        agentrun.dev/run: running
        batch.kubernetes.io/controller-uid: 9032335a-17ca-447e-bcc1-77764f10f92d
        batch.kubernetes.io/job-name: running-wf5yu-1
        controller-uid: 9032335a-17ca-447e-bcc1-77764f10f92d
        job-name: running-wf5yu-1
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: fce0a839-f53d-4286-9cc0-742b69aeb528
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
  startTime: 2026-12-31T17:55:46Z
  active: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 1
---
kind: Job
metadata:
  name: stuck-u37t5-1
  namespace: e2e-tdmrw
  uid: f89143bc-2222-4cfc-b868-b55d8e1eb784
  resourceVersion: "502"
  generation: 1
  creationTimestamp: 2026-12-31T17:55:44Z
  labels:
    agentrun.dev/attempt: "1"
    agentrun.dev/run: stuck
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: stuck
      uid: 0c989fe4-0053-4c3a-a59b-cae2cb1b875e
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: f89143bc-2222-4cfc-b868-b55d8e1eb784
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "1"
        agentrun.dev/run: stuck
        batch.kubernetes.io/controller-uid: f89143bc-2222-4cfc-b868-b55d8e1eb784
        batch.kubernetes.io/job-name: stuck-u37t5-1
        controller-uid: f89143bc-2222-4cfc-b868-b55d8e1eb784
        job-name: stuck-u37t5-1
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: 0c989fe4-0053-4c3a-a59b-cae2cb1b875e
        cluster-autoscaler.kubernetes.io/safe-to-evict: "false"
        karpenter.sh/do-not-disrupt: "true"
        kubectl.kubernetes.io/default-container: agent
    spec:
      volumes:
        - name: agentrun-workspace
          persistentVolumeClaim:
            claimName: stuck-u37t5-workspace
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
  startTime: 2026-12-31T17:55:44Z
  active: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
