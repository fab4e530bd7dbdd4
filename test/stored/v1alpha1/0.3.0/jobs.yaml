kind: Job
metadata:
  name: asking-sze7j-1
  namespace: e2e-lhskn
  uid: 1d6e3f39-a397-47cc-bbdd-b53de694df12
  resourceVersion: "1247"
  generation: 1
  creationTimestamp: 2026-12-31T17:09:43Z
  labels:
    agentrun.dev/attempt: "1"
    agentrun.dev/gate: anthropic
    agentrun.dev/run: asking
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: asking
      uid: 48bc671b-cbf0-4a1f-892b-b5606391632a
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 1d6e3f39-a397-47cc-bbdd-b53de694df12
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "1"
        agentrun.dev/gate: anthropic
        agentrun.dev/run: asking
        batch.kubernetes.io/controller-uid: 1d6e3f39-a397-47cc-bbdd-b53de694df12
        batch.kubernetes.io/job-name: asking-sze7j-1
        controller-uid: 1d6e3f39-a397-47cc-bbdd-b53de694df12
        job-name: asking-sze7j-1
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: 48bc671b-cbf0-4a1f-892b-b5606391632a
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
            claimName: asking-sze7j-workspace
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
              value: '{"agent":{"name":"claude-code","secretName":"anthropic","baseURL":"http://192.0.2.1:40383"},"budget":{"tokens":1000000,"spent":0}}'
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
              value: http://192.0.2.1:39371/team/ledger.git
            - name: AGENTRUN_PLAN
              value: '{"workspace":"/workspace","attempt":1,"turn":1,"profileName":"claude-code","agent":{"name":"claude-code","secretName":"anthropic","baseURL":"http://192.0.2.1:40383"},"image":"localhost/git:dev","mcpServers":{"search":{"command":"search-server","args":["--stdio"],"env":{"INDEX":"docs"}},"tracker":{"url":"https://example.com/mcp","headers":{"x-team":"ledger"}}},"repository":{"url":"http://192.0.2.1:39371/team/ledger.git"},"setup":{"command":"echo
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
              value: http://192.0.2.1:39371/team/ledger.git
            - name: AGENTRUN_PLAN
              value: '{"workspace":"/workspace","attempt":1,"turn":1,"profileName":"claude-code","agent":{"name":"claude-code","secretName":"anthropic","baseURL":"http://192.0.2.1:40383"},"image":"localhost/git:dev","mcpServers":{"search":{"command":"search-server","args":["--stdio"],"env":{"INDEX":"docs"}},"tracker":{"url":"https://example.com/mcp","headers":{"x-team":"ledger"}}},"repository":{"url":"http://192.0.2.1:39371/team/ledger.git"},"setup":{"command":"echo
                built > built.txt","timeout":"5m"},"verify":{"command":"test -e
                mended.txt","timeout":"15m","maxRounds":2},"stopThrottledAfter":"5m","stopSilentAfter":"30m","stopFinishedAfter":"2m","earlier":{},"secretPaths":[]}'
            - name: npm_config_registry
              value: http://192.0.2.1:33045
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
              value: http://192.0.2.1:39371/team/ledger.git
            - name: AGENTRUN_PLAN
              value: '{"workspace":"/workspace","attempt":1,"turn":1,"profileName":"claude-code","agent":{"name":"claude-code","secretName":"anthropic","baseURL":"http://192.0.2.1:40383"},"image":"localhost/git:dev","mcpServers":{"search":{"command":"search-server","args":["--stdio"],"env":{"INDEX":"docs"}},"tracker":{"url":"https://example.com/mcp","headers":{"x-team":"ledger"}}},"repository":{"url":"http://192.0.2.1:39371/team/ledger.git"},"setup":{"command":"echo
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
      lastProbeTime: 2026-12-31T17:09:55Z
      lastTransitionTime: 2026-12-31T17:09:55Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
    - type: Failed
      status: "True"
      lastProbeTime: 2026-12-31T17:09:56Z
      lastTransitionTime: 2026-12-31T17:09:56Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
  startTime: 2026-12-31T17:09:43Z
  failed: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
kind: Job
metadata:
  name: at-work-jeqyo-1
  namespace: e2e-lhskn
  uid: e9a8a060-7148-436e-a4ee-7b6e9c437000
  resourceVersion: "1353"
  generation: 1
  creationTimestamp: 2026-12-31T17:09:58Z
  labels:
    agentrun.dev/attempt: "1"
    agentrun.dev/gate: anthropic
    agentrun.dev/run: at-work
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: at-work
      uid: 95361334-bee2-4121-8ea6-96ad501fa83b
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: e9a8a060-7148-436e-a4ee-7b6e9c437000
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "1"
        agentrun.dev/gate: anthropic
        agentrun.dev/run: at-work
        batch.kubernetes.io/controller-uid: e9a8a060-7148-436e-a4ee-7b6e9c437000
        batch.kubernetes.io/job-name: at-work-jeqyo-1
        controller-uid: e9a8a060-7148-436e-a4ee-7b6e9c437000
        job-name: at-work-jeqyo-1
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: 95361334-bee2-4121-8ea6-96ad501fa83b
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
            claimName: at-work-jeqyo-workspace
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
              value: '{"agent":{"name":"claude-code","secretName":"anthropic","baseURL":"http://192.0.2.1:40383"},"budget":{"tokens":1000000,"spent":0}}'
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
              value: http://192.0.2.1:39371/team/ledger.git
            - name: AGENTRUN_PLAN
              value: '{"workspace":"/workspace","attempt":1,"turn":1,"profileName":"claude-code","agent":{"name":"claude-code","secretName":"anthropic","baseURL":"http://192.0.2.1:40383"},"image":"localhost/git:dev","mcpServers":{"search":{"command":"search-server","args":["--stdio"],"env":{"INDEX":"docs"}},"tracker":{"url":"https://example.com/mcp","headers":{"x-team":"ledger"}}},"repository":{"url":"http://192.0.2.1:39371/team/ledger.git"},"setup":{"command":"echo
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
              value: http://192.0.2.1:39371/team/ledger.git
            - name: AGENTRUN_PLAN
              value: '{"workspace":"/workspace","attempt":1,"turn":1,"profileName":"claude-code","agent":{"name":"claude-code","secretName":"anthropic","baseURL":"http://192.0.2.1:40383"},"image":"localhost/git:dev","mcpServers":{"search":{"command":"search-server","args":["--stdio"],"env":{"INDEX":"docs"}},"tracker":{"url":"https://example.com/mcp","headers":{"x-team":"ledger"}}},"repository":{"url":"http://192.0.2.1:39371/team/ledger.git"},"setup":{"command":"echo
                built > built.txt","timeout":"5m"},"verify":{"command":"test -e
                mended.txt","timeout":"15m","maxRounds":2},"stopThrottledAfter":"5m","stopSilentAfter":"30m","stopFinishedAfter":"2m","earlier":{},"secretPaths":[]}'
            - name: npm_config_registry
              value: http://192.0.2.1:33045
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
              value: http://192.0.2.1:39371/team/ledger.git
            - name: AGENTRUN_PLAN
              value: '{"workspace":"/workspace","attempt":1,"turn":1,"profileName":"claude-code","agent":{"name":"claude-code","secretName":"anthropic","baseURL":"http://192.0.2.1:40383"},"image":"localhost/git:dev","mcpServers":{"search":{"command":"search-server","args":["--stdio"],"env":{"INDEX":"docs"}},"tracker":{"url":"https://example.com/mcp","headers":{"x-team":"ledger"}}},"repository":{"url":"http://192.0.2.1:39371/team/ledger.git"},"setup":{"command":"echo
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
  startTime: 2026-12-31T17:09:58Z
  active: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 1
---
kind: Job
metadata:
  name: backing-off-eshza-1
  namespace: e2e-lhskn
  uid: 117b2098-db20-4506-89b7-ba375c938edd
  resourceVersion: "616"
  generation: 1
  creationTimestamp: 2026-12-31T17:08:50Z
  labels:
    agentrun.dev/attempt: "1"
    agentrun.dev/run: backing-off
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: backing-off
      uid: 91c3ffc3-b35a-48c7-9000-aedf30d1536c
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 117b2098-db20-4506-89b7-ba375c938edd
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "1"
        agentrun.dev/run: backing-off
        batch.kubernetes.io/controller-uid: 117b2098-db20-4506-89b7-ba375c938edd
        batch.kubernetes.io/job-name: backing-off-eshza-1
        controller-uid: 117b2098-db20-4506-89b7-ba375c938edd
        job-name: backing-off-eshza-1
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: 91c3ffc3-b35a-48c7-9000-aedf30d1536c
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
      lastProbeTime: 2026-12-31T17:09:02Z
      lastTransitionTime: 2026-12-31T17:09:02Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
    - type: Failed
      status: "True"
      lastProbeTime: 2026-12-31T17:09:03Z
      lastTransitionTime: 2026-12-31T17:09:03Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
  startTime: 2026-12-31T17:08:50Z
  failed: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
kind: Job
metadata:
  name: billing-4o1fq-1
  namespace: e2e-lhskn
  uid: 635549be-fdb2-4b84-90a6-0703f40057b7
  resourceVersion: "807"
  generation: 1
  creationTimestamp: 2026-12-31T17:09:02Z
  labels:
    agentrun.dev/attempt: "1"
    agentrun.dev/run: billing
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: billing
      uid: 810ad039-149e-4bbe-96cf-8838717234b1
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 635549be-fdb2-4b84-90a6-0703f40057b7
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "1"
        agentrun.dev/run: billing
        batch.kubernetes.io/controller-uid: 635549be-fdb2-4b84-90a6-0703f40057b7
        batch.kubernetes.io/job-name: billing-4o1fq-1
        controller-uid: 635549be-fdb2-4b84-90a6-0703f40057b7
        job-name: billing-4o1fq-1
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: 810ad039-149e-4bbe-96cf-8838717234b1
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
      lastProbeTime: 2026-12-31T17:09:13Z
      lastTransitionTime: 2026-12-31T17:09:13Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
    - type: Failed
      status: "True"
      lastProbeTime: 2026-12-31T17:09:13Z
      lastTransitionTime: 2026-12-31T17:09:13Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
  startTime: 2026-12-31T17:09:02Z
  failed: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
kind: Job
metadata:
  name: billing-4o1fq-2
  namespace: e2e-lhskn
  uid: 8484035b-35c0-440b-abdb-82b26e9dae74
  resourceVersion: "1357"
  generation: 1
  creationTimestamp: 2026-12-31T17:10:01Z
  labels:
    agentrun.dev/attempt: "2"
    agentrun.dev/run: billing
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: billing
      uid: 810ad039-149e-4bbe-96cf-8838717234b1
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 8484035b-35c0-440b-abdb-82b26e9dae74
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "2"
        agentrun.dev/run: billing
        batch.kubernetes.io/controller-uid: 8484035b-35c0-440b-abdb-82b26e9dae74
        batch.kubernetes.io/job-name: billing-4o1fq-2
        controller-uid: 8484035b-35c0-440b-abdb-82b26e9dae74
        job-name: billing-4o1fq-2
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: 810ad039-149e-4bbe-96cf-8838717234b1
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
      lastProbeTime: 2026-12-31T17:10:05Z
      lastTransitionTime: 2026-12-31T17:10:05Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
    - type: Failed
      status: "True"
      lastProbeTime: 2026-12-31T17:10:05Z
      lastTransitionTime: 2026-12-31T17:10:05Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
  startTime: 2026-12-31T17:10:01Z
  failed: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
kind: Job
metadata:
  name: blocked-1-vggub-1
  namespace: e2e-lhskn
  uid: 690ede19-a5c2-4ffc-beda-12d6f411efd0
  resourceVersion: "686"
  generation: 1
  creationTimestamp: 2026-12-31T17:08:55Z
  labels:
    agentrun.dev/attempt: "1"
    agentrun.dev/gate: blocked
    agentrun.dev/run: blocked-1
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: blocked-1
      uid: e8cfcab2-4cce-44cf-b6ff-f3aba24fea17
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 690ede19-a5c2-4ffc-beda-12d6f411efd0
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "1"
        agentrun.dev/gate: blocked
        agentrun.dev/run: blocked-1
        batch.kubernetes.io/controller-uid: 690ede19-a5c2-4ffc-beda-12d6f411efd0
        batch.kubernetes.io/job-name: blocked-1-vggub-1
        controller-uid: 690ede19-a5c2-4ffc-beda-12d6f411efd0
        job-name: blocked-1-vggub-1
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: e8cfcab2-4cce-44cf-b6ff-f3aba24fea17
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
              $$API_KEY" http://192.0.2.1:38987) && eval "$$behaviour"'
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
      lastProbeTime: 2026-12-31T17:09:06Z
      lastTransitionTime: 2026-12-31T17:09:06Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
    - type: Failed
      status: "True"
      lastProbeTime: 2026-12-31T17:09:07Z
      lastTransitionTime: 2026-12-31T17:09:07Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
  startTime: 2026-12-31T17:08:56Z
  failed: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
kind: Job
metadata:
  name: blocked-2-29p5i-1
  namespace: e2e-lhskn
  uid: 84cbb1f4-201e-4794-b2f4-4ed4c434cf39
  resourceVersion: "1186"
  generation: 1
  creationTimestamp: 2026-12-31T17:09:40Z
  labels:
    agentrun.dev/attempt: "1"
    agentrun.dev/gate: blocked
    agentrun.dev/run: blocked-2
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: blocked-2
      uid: 490315a7-13bb-40f1-bd10-0a9008da2148
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 84cbb1f4-201e-4794-b2f4-4ed4c434cf39
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "1"
        agentrun.dev/gate: blocked
        agentrun.dev/run: blocked-2
        batch.kubernetes.io/controller-uid: 84cbb1f4-201e-4794-b2f4-4ed4c434cf39
        batch.kubernetes.io/job-name: blocked-2-29p5i-1
        controller-uid: 84cbb1f4-201e-4794-b2f4-4ed4c434cf39
        job-name: blocked-2-29p5i-1
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: 490315a7-13bb-40f1-bd10-0a9008da2148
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
              $$API_KEY" http://192.0.2.1:38987) && eval "$$behaviour"'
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
      lastProbeTime: 2026-12-31T17:09:44Z
      lastTransitionTime: 2026-12-31T17:09:44Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
    - type: Failed
      status: "True"
      lastProbeTime: 2026-12-31T17:09:44Z
      lastTransitionTime: 2026-12-31T17:09:44Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
  startTime: 2026-12-31T17:09:40Z
  failed: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
kind: Job
metadata:
  name: blocked-3-9bpb5-1
  namespace: e2e-lhskn
  uid: b6e1c71d-b643-4d3f-b1b2-01d3bcd5c5b7
  resourceVersion: "910"
  generation: 1
  creationTimestamp: 2026-12-31T17:09:12Z
  labels:
    agentrun.dev/attempt: "1"
    agentrun.dev/gate: blocked
    agentrun.dev/run: blocked-3
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: blocked-3
      uid: 67b8e422-be79-4ea9-86c8-1898850954cc
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: b6e1c71d-b643-4d3f-b1b2-01d3bcd5c5b7
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "1"
        agentrun.dev/gate: blocked
        agentrun.dev/run: blocked-3
        batch.kubernetes.io/controller-uid: b6e1c71d-b643-4d3f-b1b2-01d3bcd5c5b7
        batch.kubernetes.io/job-name: blocked-3-9bpb5-1
        controller-uid: b6e1c71d-b643-4d3f-b1b2-01d3bcd5c5b7
        job-name: blocked-3-9bpb5-1
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: 67b8e422-be79-4ea9-86c8-1898850954cc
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
              $$API_KEY" http://192.0.2.1:38987) && eval "$$behaviour"'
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
      lastProbeTime: 2026-12-31T17:09:18Z
      lastTransitionTime: 2026-12-31T17:09:18Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
    - type: Failed
      status: "True"
      lastProbeTime: 2026-12-31T17:09:18Z
      lastTransitionTime: 2026-12-31T17:09:18Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
  startTime: 2026-12-31T17:09:12Z
  failed: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
kind: Job
metadata:
  name: clamped-3n7qw-1
  namespace: e2e-lhskn
  uid: 5bbaa491-a37c-4590-bbf8-1ca330e9c7c4
  resourceVersion: "602"
  generation: 1
  creationTimestamp: 2026-12-31T17:08:50Z
  labels:
    agentrun.dev/attempt: "1"
    agentrun.dev/run: clamped
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: clamped
      uid: 9d7387e2-dc1d-4514-a53c-6f65b0f85ddb
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 5bbaa491-a37c-4590-bbf8-1ca330e9c7c4
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "1"
        agentrun.dev/run: clamped
        batch.kubernetes.io/controller-uid: 5bbaa491-a37c-4590-bbf8-1ca330e9c7c4
        batch.kubernetes.io/job-name: clamped-3n7qw-1
        controller-uid: 5bbaa491-a37c-4590-bbf8-1ca330e9c7c4
        job-name: clamped-3n7qw-1
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: 9d7387e2-dc1d-4514-a53c-6f65b0f85ddb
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
      lastProbeTime: 2026-12-31T17:09:01Z
      lastTransitionTime: 2026-12-31T17:09:01Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
    - type: Failed
      status: "True"
      lastProbeTime: 2026-12-31T17:09:02Z
      lastTransitionTime: 2026-12-31T17:09:02Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
  startTime: 2026-12-31T17:08:50Z
  failed: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
kind: Job
metadata:
  name: delivered-y9rn4-2
  namespace: e2e-lhskn
  uid: 65a5e154-5d9e-4008-bc45-72c5cf88bae3
  resourceVersion: "1095"
  generation: 1
  creationTimestamp: 2026-12-31T17:09:25Z
  labels:
    agentrun.dev/attempt: "2"
    agentrun.dev/gate: anthropic
    agentrun.dev/run: delivered
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: delivered
      uid: efa763d4-25c7-4442-bad4-2e1c070bdb93
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 65a5e154-5d9e-4008-bc45-72c5cf88bae3
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "2"
        agentrun.dev/gate: anthropic
        agentrun.dev/run: delivered
        batch.kubernetes.io/controller-uid: 65a5e154-5d9e-4008-bc45-72c5cf88bae3
        batch.kubernetes.io/job-name: delivered-y9rn4-2
        controller-uid: 65a5e154-5d9e-4008-bc45-72c5cf88bae3
        job-name: delivered-y9rn4-2
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: efa763d4-25c7-4442-bad4-2e1c070bdb93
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
            claimName: delivered-y9rn4-workspace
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
              value: '{"agent":{"name":"claude-code","secretName":"anthropic","baseURL":"http://192.0.2.1:40383"},"budget":{"tokens":1000000,"spent":8552}}'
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
              value: http://192.0.2.1:39371/team/ledger.git
            - name: AGENTRUN_PLAN
              value: '{"workspace":"/workspace","attempt":2,"turn":2,"profileName":"claude-code","agent":{"name":"claude-code","secretName":"anthropic","baseURL":"http://192.0.2.1:40383"},"image":"localhost/git:dev","mcpServers":{"search":{"command":"search-server","args":["--stdio"],"env":{"INDEX":"docs"}},"tracker":{"url":"https://example.com/mcp","headers":{"x-team":"ledger"}}},"repository":{"url":"http://192.0.2.1:39371/team/ledger.git"},"delivered":{"branch":"agentrun/delivered-efa763d4","commit":"33a17e2561809d6fd893752333c826024ae584b7"},"setup":{"command":"echo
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
              value: http://192.0.2.1:39371/team/ledger.git
            - name: AGENTRUN_PLAN
              value: '{"workspace":"/workspace","attempt":2,"turn":2,"profileName":"claude-code","agent":{"name":"claude-code","secretName":"anthropic","baseURL":"http://192.0.2.1:40383"},"image":"localhost/git:dev","mcpServers":{"search":{"command":"search-server","args":["--stdio"],"env":{"INDEX":"docs"}},"tracker":{"url":"https://example.com/mcp","headers":{"x-team":"ledger"}}},"repository":{"url":"http://192.0.2.1:39371/team/ledger.git"},"delivered":{"branch":"agentrun/delivered-efa763d4","commit":"33a17e2561809d6fd893752333c826024ae584b7"},"setup":{"command":"echo
                built > built.txt","timeout":"5m"},"verify":{"command":"test -e
                mended.txt","timeout":"15m","maxRounds":2},"stopThrottledAfter":"5m","stopSilentAfter":"30m","stopFinishedAfter":"2m","earlier":{"usage":{"inputTokens":8428,"cachedInputTokens":8000,"outputTokens":124,"costUSD":"0.04"}},"secretPaths":[]}'
            - name: npm_config_registry
              value: http://192.0.2.1:33045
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
              value: http://192.0.2.1:39371/team/ledger.git
            - name: AGENTRUN_PLAN
              value: '{"workspace":"/workspace","attempt":2,"turn":2,"profileName":"claude-code","agent":{"name":"claude-code","secretName":"anthropic","baseURL":"http://192.0.2.1:40383"},"image":"localhost/git:dev","mcpServers":{"search":{"command":"search-server","args":["--stdio"],"env":{"INDEX":"docs"}},"tracker":{"url":"https://example.com/mcp","headers":{"x-team":"ledger"}}},"repository":{"url":"http://192.0.2.1:39371/team/ledger.git"},"delivered":{"branch":"agentrun/delivered-efa763d4","commit":"33a17e2561809d6fd893752333c826024ae584b7"},"setup":{"command":"echo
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
      lastProbeTime: 2026-12-31T17:09:37Z
      lastTransitionTime: 2026-12-31T17:09:37Z
      reason: CompletionsReached
      message: Reached expected number of succeeded pods
    - type: Complete
      status: "True"
      lastProbeTime: 2026-12-31T17:09:37Z
      lastTransitionTime: 2026-12-31T17:09:37Z
      reason: CompletionsReached
      message: Reached expected number of succeeded pods
  startTime: 2026-12-31T17:09:25Z
  completionTime: 2026-12-31T17:09:37Z
  succeeded: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
kind: Job
metadata:
  name: delivered-y9rn4-deliver-2
  namespace: e2e-lhskn
  uid: d7bfdea0-501e-454e-9ec6-d41e1e38d537
  resourceVersion: "1133"
  generation: 1
  creationTimestamp: 2026-12-31T17:09:36Z
  labels:
    agentrun.dev/delivery: "2"
    agentrun.dev/run: delivered
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: delivered
      uid: efa763d4-25c7-4442-bad4-2e1c070bdb93
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: d7bfdea0-501e-454e-9ec6-d41e1e38d537
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/delivery: "2"
        agentrun.dev/run: delivered
        batch.kubernetes.io/controller-uid: d7bfdea0-501e-454e-9ec6-d41e1e38d537
        batch.kubernetes.io/job-name: delivered-y9rn4-deliver-2
        controller-uid: d7bfdea0-501e-454e-9ec6-d41e1e38d537
        job-name: delivered-y9rn4-deliver-2
      annotations:
        agentrun.dev/agent-container: deliver
        agentrun.dev/uid: efa763d4-25c7-4442-bad4-2e1c070bdb93
        kubectl.kubernetes.io/default-container: deliver
    spec:
      volumes:
        - name: agentrun-workspace
          persistentVolumeClaim:
            claimName: delivered-y9rn4-workspace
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
              value: '{"run":{"namespace":"e2e-lhskn","name":"delivered","uid":"efa763d4-25c7-4442-bad4-2e1c070bdb93"},"turn":2,"time":"2026-12-31T17:09:32.231Z","repository":{"url":"http://192.0.2.1:39371/team/ledger.git"},"deliver":{"pullRequest":"Draft","secretName":"git-push","forge":"GitHub","labels":["agent"],"author":{"name":"Agent","email":"agent@example.com"},"branch":"agentrun/delivered-efa763d4"},"delivered":{"commit":"33a17e2561809d6fd893752333c826024ae584b7","pullRequest":1},"verify":{"command":"test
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
      lastProbeTime: 2026-12-31T17:09:41Z
      lastTransitionTime: 2026-12-31T17:09:41Z
      reason: CompletionsReached
      message: Reached expected number of succeeded pods
    - type: Complete
      status: "True"
      lastProbeTime: 2026-12-31T17:09:41Z
      lastTransitionTime: 2026-12-31T17:09:41Z
      reason: CompletionsReached
      message: Reached expected number of succeeded pods
  startTime: 2026-12-31T17:09:36Z
  completionTime: 2026-12-31T17:09:41Z
  succeeded: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
kind: Job
metadata:
  name: fell-back-300by-2
  namespace: e2e-lhskn
  uid: 2c658a3c-efb4-496c-bf1a-1b039f056ccc
  resourceVersion: "846"
  generation: 1
  creationTimestamp: 2026-12-31T17:09:07Z
  labels:
    agentrun.dev/attempt: "2"
    agentrun.dev/gate: paid
    agentrun.dev/run: fell-back
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: fell-back
      uid: 24dc5fc1-ec38-4b83-a600-9bb4671c164d
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 2c658a3c-efb4-496c-bf1a-1b039f056ccc
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "2"
        agentrun.dev/gate: paid
        agentrun.dev/run: fell-back
        batch.kubernetes.io/controller-uid: 2c658a3c-efb4-496c-bf1a-1b039f056ccc
        batch.kubernetes.io/job-name: fell-back-300by-2
        controller-uid: 2c658a3c-efb4-496c-bf1a-1b039f056ccc
        job-name: fell-back-300by-2
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: 24dc5fc1-ec38-4b83-a600-9bb4671c164d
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
      lastProbeTime: 2026-12-31T17:09:14Z
      lastTransitionTime: 2026-12-31T17:09:14Z
      reason: CompletionsReached
      message: Reached expected number of succeeded pods
    - type: Complete
      status: "True"
      lastProbeTime: 2026-12-31T17:09:15Z
      lastTransitionTime: 2026-12-31T17:09:15Z
      reason: CompletionsReached
      message: Reached expected number of succeeded pods
  startTime: 2026-12-31T17:09:07Z
  completionTime: 2026-12-31T17:09:14Z
  succeeded: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
kind: Job
metadata:
  name: half-broken-1-id3id-1
  namespace: e2e-lhskn
  uid: 72625559-1e5c-46a1-9f89-10ac18e0dd6d
  resourceVersion: "724"
  generation: 1
  creationTimestamp: 2026-12-31T17:08:55Z
  labels:
    agentrun.dev/attempt: "1"
    agentrun.dev/gate: half-broken
    agentrun.dev/run: half-broken-1
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: half-broken-1
      uid: 36a74437-efdb-401e-a901-a0ff5bc78acc
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 72625559-1e5c-46a1-9f89-10ac18e0dd6d
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "1"
        agentrun.dev/gate: half-broken
        agentrun.dev/run: half-broken-1
        batch.kubernetes.io/controller-uid: 72625559-1e5c-46a1-9f89-10ac18e0dd6d
        batch.kubernetes.io/job-name: half-broken-1-id3id-1
        controller-uid: 72625559-1e5c-46a1-9f89-10ac18e0dd6d
        job-name: half-broken-1-id3id-1
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: 36a74437-efdb-401e-a901-a0ff5bc78acc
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
      lastProbeTime: 2026-12-31T17:09:07Z
      lastTransitionTime: 2026-12-31T17:09:07Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
    - type: Failed
      status: "True"
      lastProbeTime: 2026-12-31T17:09:08Z
      lastTransitionTime: 2026-12-31T17:09:08Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
  startTime: 2026-12-31T17:08:56Z
  failed: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
kind: Job
metadata:
  name: half-broken-2-n1sg6-2
  namespace: e2e-lhskn
  uid: 4d5884c2-5e96-4c8a-bb3d-fa6231892252
  resourceVersion: "1203"
  generation: 1
  creationTimestamp: 2026-12-31T17:09:41Z
  labels:
    agentrun.dev/attempt: "2"
    agentrun.dev/gate: half-broken
    agentrun.dev/run: half-broken-2
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: half-broken-2
      uid: 823e39b6-9c13-48b4-a05f-86c0b3cf07a4
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 4d5884c2-5e96-4c8a-bb3d-fa6231892252
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "2"
        agentrun.dev/gate: half-broken
        agentrun.dev/run: half-broken-2
        batch.kubernetes.io/controller-uid: 4d5884c2-5e96-4c8a-bb3d-fa6231892252
        batch.kubernetes.io/job-name: half-broken-2-n1sg6-2
        controller-uid: 4d5884c2-5e96-4c8a-bb3d-fa6231892252
        job-name: half-broken-2-n1sg6-2
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: 823e39b6-9c13-48b4-a05f-86c0b3cf07a4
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
      lastProbeTime: 2026-12-31T17:09:45Z
      lastTransitionTime: 2026-12-31T17:09:45Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
    - type: Failed
      status: "True"
      lastProbeTime: 2026-12-31T17:09:45Z
      lastTransitionTime: 2026-12-31T17:09:45Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
  startTime: 2026-12-31T17:09:41Z
  failed: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
kind: Job
metadata:
  name: half-broken-3-nudbo-1
  namespace: e2e-lhskn
  uid: e6abdf12-8a28-41db-9d0c-9792e732797a
  resourceVersion: "776"
  generation: 1
  creationTimestamp: 2026-12-31T17:09:00Z
  labels:
    agentrun.dev/attempt: "1"
    agentrun.dev/gate: half-broken
    agentrun.dev/run: half-broken-3
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: half-broken-3
      uid: 0a203b02-5121-407b-bcfc-6955bd2e5992
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: e6abdf12-8a28-41db-9d0c-9792e732797a
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "1"
        agentrun.dev/gate: half-broken
        agentrun.dev/run: half-broken-3
        batch.kubernetes.io/controller-uid: e6abdf12-8a28-41db-9d0c-9792e732797a
        batch.kubernetes.io/job-name: half-broken-3-nudbo-1
        controller-uid: e6abdf12-8a28-41db-9d0c-9792e732797a
        job-name: half-broken-3-nudbo-1
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: 0a203b02-5121-407b-bcfc-6955bd2e5992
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
      lastProbeTime: 2026-12-31T17:09:10Z
      lastTransitionTime: 2026-12-31T17:09:10Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
    - type: Failed
      status: "True"
      lastProbeTime: 2026-12-31T17:09:11Z
      lastTransitionTime: 2026-12-31T17:09:11Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
  startTime: 2026-12-31T17:09:00Z
  failed: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
kind: Job
metadata:
  name: incomplete-eg05y-1
  namespace: e2e-lhskn
  uid: b4383617-1e90-41e2-85b4-64bfa4a778e1
  resourceVersion: "697"
  generation: 1
  creationTimestamp: 2026-12-31T17:08:58Z
  labels:
    agentrun.dev/attempt: "1"
    agentrun.dev/run: incomplete
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: incomplete
      uid: 9b0aaf50-b0ab-463f-ad31-f3180b8b8fd6
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: b4383617-1e90-41e2-85b4-64bfa4a778e1
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "1"
        agentrun.dev/run: incomplete
        batch.kubernetes.io/controller-uid: b4383617-1e90-41e2-85b4-64bfa4a778e1
        batch.kubernetes.io/job-name: incomplete-eg05y-1
        controller-uid: b4383617-1e90-41e2-85b4-64bfa4a778e1
        job-name: incomplete-eg05y-1
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: 9b0aaf50-b0ab-463f-ad31-f3180b8b8fd6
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
      lastProbeTime: 2026-12-31T17:09:06Z
      lastTransitionTime: 2026-12-31T17:09:06Z
      reason: CompletionsReached
      message: Reached expected number of succeeded pods
    - type: Complete
      status: "True"
      lastProbeTime: 2026-12-31T17:09:07Z
      lastTransitionTime: 2026-12-31T17:09:07Z
      reason: CompletionsReached
      message: Reached expected number of succeeded pods
  startTime: 2026-12-31T17:08:59Z
  completionTime: 2026-12-31T17:09:06Z
  succeeded: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
kind: Job
metadata:
  name: on-fallback-ty77v-1
  namespace: e2e-lhskn
  uid: 684450f3-e069-4b94-b64e-93cbbbb960d2
  resourceVersion: "1311"
  generation: 1
  creationTimestamp: 2026-12-31T17:09:58Z
  labels:
    agentrun.dev/attempt: "1"
    agentrun.dev/gate: spare
    agentrun.dev/run: on-fallback
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: on-fallback
      uid: e4e0bea8-5dbb-484b-9c17-d414b0214724
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 684450f3-e069-4b94-b64e-93cbbbb960d2
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "1"
        agentrun.dev/gate: spare
        agentrun.dev/run: on-fallback
        batch.kubernetes.io/controller-uid: 684450f3-e069-4b94-b64e-93cbbbb960d2
        batch.kubernetes.io/job-name: on-fallback-ty77v-1
        controller-uid: 684450f3-e069-4b94-b64e-93cbbbb960d2
        job-name: on-fallback-ty77v-1
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: e4e0bea8-5dbb-484b-9c17-d414b0214724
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
  startTime: 2026-12-31T17:09:58Z
  active: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 1
---
kind: Job
metadata:
  name: parked-71cm2-1
  namespace: e2e-lhskn
  uid: f4c8fda1-3d36-43f7-8b67-b3be9d734795
  resourceVersion: "534"
  generation: 1
  creationTimestamp: 2026-12-31T17:08:49Z
  labels:
    agentrun.dev/attempt: "1"
    agentrun.dev/run: parked
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: parked
      uid: 6c818a26-fa60-4d90-bd0d-01ac9aa237a5
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: f4c8fda1-3d36-43f7-8b67-b3be9d734795
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "1"
        agentrun.dev/run: parked
        batch.kubernetes.io/controller-uid: f4c8fda1-3d36-43f7-8b67-b3be9d734795
        batch.kubernetes.io/job-name: parked-71cm2-1
        controller-uid: f4c8fda1-3d36-43f7-8b67-b3be9d734795
        job-name: parked-71cm2-1
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: 6c818a26-fa60-4d90-bd0d-01ac9aa237a5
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
      lastProbeTime: 2026-12-31T17:08:57Z
      lastTransitionTime: 2026-12-31T17:08:57Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
    - type: Failed
      status: "True"
      lastProbeTime: 2026-12-31T17:08:59Z
      lastTransitionTime: 2026-12-31T17:08:59Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
  startTime: 2026-12-31T17:08:49Z
  failed: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
kind: Job
metadata:
  name: probing-1-kkfhd-1
  namespace: e2e-lhskn
  uid: 08aecf33-d550-45de-b884-73b667e5e950
  resourceVersion: "675"
  generation: 1
  creationTimestamp: 2026-12-31T17:08:55Z
  labels:
    agentrun.dev/attempt: "1"
    agentrun.dev/gate: probing
    agentrun.dev/run: probing-1
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: probing-1
      uid: eed124aa-db43-411e-b8cd-9d1440b68a98
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 08aecf33-d550-45de-b884-73b667e5e950
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "1"
        agentrun.dev/gate: probing
        agentrun.dev/run: probing-1
        batch.kubernetes.io/controller-uid: 08aecf33-d550-45de-b884-73b667e5e950
        batch.kubernetes.io/job-name: probing-1-kkfhd-1
        controller-uid: 08aecf33-d550-45de-b884-73b667e5e950
        job-name: probing-1-kkfhd-1
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: eed124aa-db43-411e-b8cd-9d1440b68a98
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
              $$API_KEY" http://192.0.2.1:38987) && eval "$$behaviour"'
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
      lastProbeTime: 2026-12-31T17:09:05Z
      lastTransitionTime: 2026-12-31T17:09:05Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
    - type: Failed
      status: "True"
      lastProbeTime: 2026-12-31T17:09:06Z
      lastTransitionTime: 2026-12-31T17:09:06Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
  startTime: 2026-12-31T17:08:55Z
  failed: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
kind: Job
metadata:
  name: probing-3-jlex8-1
  namespace: e2e-lhskn
  uid: b1e1b8d2-5793-468a-9d54-78e0de7046dd
  resourceVersion: "837"
  generation: 1
  creationTimestamp: 2026-12-31T17:09:09Z
  labels:
    agentrun.dev/attempt: "1"
    agentrun.dev/gate: probing
    agentrun.dev/run: probing-3
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: probing-3
      uid: f4e1547e-a996-45f5-b4cf-6257393d2713
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: b1e1b8d2-5793-468a-9d54-78e0de7046dd
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "1"
        agentrun.dev/gate: probing
        agentrun.dev/run: probing-3
        batch.kubernetes.io/controller-uid: b1e1b8d2-5793-468a-9d54-78e0de7046dd
        batch.kubernetes.io/job-name: probing-3-jlex8-1
        controller-uid: b1e1b8d2-5793-468a-9d54-78e0de7046dd
        job-name: probing-3-jlex8-1
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: f4e1547e-a996-45f5-b4cf-6257393d2713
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
              $$API_KEY" http://192.0.2.1:38987) && eval "$$behaviour"'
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
  startTime: 2026-12-31T17:09:09Z
  active: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 1
---
kind: Job
metadata:
  name: recovered-e3gfb-2
  namespace: e2e-lhskn
  uid: 37d131c3-2c95-46b3-ab9d-bb3739f3fbc1
  resourceVersion: "770"
  generation: 1
  creationTimestamp: 2026-12-31T17:08:59Z
  labels:
    agentrun.dev/attempt: "2"
    agentrun.dev/run: recovered
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: recovered
      uid: 0b531434-b039-47dc-9ebf-4d36130cfcb4
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 37d131c3-2c95-46b3-ab9d-bb3739f3fbc1
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "2"
        agentrun.dev/run: recovered
        batch.kubernetes.io/controller-uid: 37d131c3-2c95-46b3-ab9d-bb3739f3fbc1
        batch.kubernetes.io/job-name: recovered-e3gfb-2
        controller-uid: 37d131c3-2c95-46b3-ab9d-bb3739f3fbc1
        job-name: recovered-e3gfb-2
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: 0b531434-b039-47dc-9ebf-4d36130cfcb4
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
      lastProbeTime: 2026-12-31T17:09:09Z
      lastTransitionTime: 2026-12-31T17:09:09Z
      reason: CompletionsReached
      message: Reached expected number of succeeded pods
    - type: Complete
      status: "True"
      lastProbeTime: 2026-12-31T17:09:11Z
      lastTransitionTime: 2026-12-31T17:09:11Z
      reason: CompletionsReached
      message: Reached expected number of succeeded pods
  startTime: 2026-12-31T17:08:59Z
  completionTime: 2026-12-31T17:09:09Z
  succeeded: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
kind: Job
metadata:
  name: recovering-1-pfodg-1
  namespace: e2e-lhskn
  uid: 2c7d8ede-c5aa-4745-b057-7cf306f038d2
  resourceVersion: "712"
  generation: 1
  creationTimestamp: 2026-12-31T17:08:54Z
  labels:
    agentrun.dev/attempt: "1"
    agentrun.dev/gate: recovering
    agentrun.dev/run: recovering-1
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: recovering-1
      uid: 9ace822c-0488-42ad-9349-b94cc83dbe56
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 2c7d8ede-c5aa-4745-b057-7cf306f038d2
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "1"
        agentrun.dev/gate: recovering
        agentrun.dev/run: recovering-1
        batch.kubernetes.io/controller-uid: 2c7d8ede-c5aa-4745-b057-7cf306f038d2
        batch.kubernetes.io/job-name: recovering-1-pfodg-1
        controller-uid: 2c7d8ede-c5aa-4745-b057-7cf306f038d2
        job-name: recovering-1-pfodg-1
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: 9ace822c-0488-42ad-9349-b94cc83dbe56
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
              $$API_KEY" http://192.0.2.1:38987) && eval "$$behaviour"'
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
      lastProbeTime: 2026-12-31T17:09:07Z
      lastTransitionTime: 2026-12-31T17:09:07Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
    - type: Failed
      status: "True"
      lastProbeTime: 2026-12-31T17:09:07Z
      lastTransitionTime: 2026-12-31T17:09:07Z
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
  startTime: 2026-12-31T17:08:55Z
  failed: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
kind: Job
metadata:
  name: recovering-2-776u1-1
  namespace: e2e-lhskn
  uid: 7d900c26-e0c1-4d8c-9087-0cda50d5abbc
  resourceVersion: "991"
  generation: 1
  creationTimestamp: 2026-12-31T17:09:18Z
  labels:
    agentrun.dev/attempt: "1"
    agentrun.dev/gate: recovering
    agentrun.dev/run: recovering-2
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: recovering-2
      uid: 4a96f2ed-fcf6-4cd7-b7e5-01c26ec98938
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 7d900c26-e0c1-4d8c-9087-0cda50d5abbc
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "1"
        agentrun.dev/gate: recovering
        agentrun.dev/run: recovering-2
        batch.kubernetes.io/controller-uid: 7d900c26-e0c1-4d8c-9087-0cda50d5abbc
        batch.kubernetes.io/job-name: recovering-2-776u1-1
        controller-uid: 7d900c26-e0c1-4d8c-9087-0cda50d5abbc
        job-name: recovering-2-776u1-1
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: 4a96f2ed-fcf6-4cd7-b7e5-01c26ec98938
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
              $$API_KEY" http://192.0.2.1:38987) && eval "$$behaviour"'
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
  startTime: 2026-12-31T17:09:18Z
  active: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 1
---
kind: Job
metadata:
  name: recovering-3-oyco8-1
  namespace: e2e-lhskn
  uid: 3bbfddff-34fe-4e3e-98b3-5253b22d60ce
  resourceVersion: "883"
  generation: 1
  creationTimestamp: 2026-12-31T17:09:14Z
  labels:
    agentrun.dev/attempt: "1"
    agentrun.dev/gate: recovering
    agentrun.dev/run: recovering-3
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: recovering-3
      uid: 54edafeb-107b-4ee7-8414-e36f299033fc
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 3bbfddff-34fe-4e3e-98b3-5253b22d60ce
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "1"
        agentrun.dev/gate: recovering
        agentrun.dev/run: recovering-3
        batch.kubernetes.io/controller-uid: 3bbfddff-34fe-4e3e-98b3-5253b22d60ce
        batch.kubernetes.io/job-name: recovering-3-oyco8-1
        controller-uid: 3bbfddff-34fe-4e3e-98b3-5253b22d60ce
        job-name: recovering-3-oyco8-1
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: 54edafeb-107b-4ee7-8414-e36f299033fc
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
              $$API_KEY" http://192.0.2.1:38987) && eval "$$behaviour"'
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
  conditions:
    - type: SuccessCriteriaMet
      status: "True"
      lastProbeTime: 2026-12-31T17:09:17Z
      lastTransitionTime: 2026-12-31T17:09:17Z
      reason: CompletionsReached
      message: Reached expected number of succeeded pods
    - type: Complete
      status: "True"
      lastProbeTime: 2026-12-31T17:09:17Z
      lastTransitionTime: 2026-12-31T17:09:17Z
      reason: CompletionsReached
      message: Reached expected number of succeeded pods
  startTime: 2026-12-31T17:09:14Z
  completionTime: 2026-12-31T17:09:17Z
  succeeded: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
kind: Job
metadata:
  name: running-7r2a7-1
  namespace: e2e-lhskn
  uid: 73abe732-c8a2-4c1c-adb0-6dc995287058
  resourceVersion: "607"
  generation: 1
  creationTimestamp: 2026-12-31T17:08:55Z
  labels:
    agentrun.dev/attempt: "1"
    agentrun.dev/concurrency-group: nightly
    agentrun.dev/run: running
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: running
      uid: 42e2b1aa-b93e-4974-8f2a-2560c19a75a5
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 73abe732-c8a2-4c1c-adb0-6dc995287058
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "1"
        agentrun.dev/concurrency-group: nightly
        agentrun.dev/run: running
        batch.kubernetes.io/controller-uid: 73abe732-c8a2-4c1c-adb0-6dc995287058
        batch.kubernetes.io/job-name: running-7r2a7-1
        controller-uid: 73abe732-c8a2-4c1c-adb0-6dc995287058
        job-name: running-7r2a7-1
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: 42e2b1aa-b93e-4974-8f2a-2560c19a75a5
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
  startTime: 2026-12-31T17:08:55Z
  active: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 1
---
kind: Job
metadata:
  name: stuck-27gpr-1
  namespace: e2e-lhskn
  uid: 4cab5bfd-5df5-4825-b8ab-69ad4e999602
  resourceVersion: "508"
  generation: 1
  creationTimestamp: 2026-12-31T17:08:56Z
  labels:
    agentrun.dev/attempt: "1"
    agentrun.dev/run: stuck
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: stuck
      uid: ad671d07-6cbf-45fe-a165-f79ec8d87706
      controller: true
      blockOwnerDeletion: true
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 4cab5bfd-5df5-4825-b8ab-69ad4e999602
  manualSelector: false
  template:
    metadata:
      labels:
        agentrun.dev/attempt: "1"
        agentrun.dev/run: stuck
        batch.kubernetes.io/controller-uid: 4cab5bfd-5df5-4825-b8ab-69ad4e999602
        batch.kubernetes.io/job-name: stuck-27gpr-1
        controller-uid: 4cab5bfd-5df5-4825-b8ab-69ad4e999602
        job-name: stuck-27gpr-1
      annotations:
        agentrun.dev/agent-container: agent
        agentrun.dev/uid: ad671d07-6cbf-45fe-a165-f79ec8d87706
        cluster-autoscaler.kubernetes.io/safe-to-evict: "false"
        karpenter.sh/do-not-disrupt: "true"
        kubectl.kubernetes.io/default-container: agent
    spec:
      volumes:
        - name: agentrun-workspace
          persistentVolumeClaim:
            claimName: stuck-27gpr-workspace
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
  startTime: 2026-12-31T17:08:57Z
  active: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
