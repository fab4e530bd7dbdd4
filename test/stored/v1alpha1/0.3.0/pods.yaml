kind: Pod
metadata:
  name: asking-jb3nw-1-8cfdb
  generateName: asking-jb3nw-1-
  namespace: e2e-d964c
  uid: 4dd242e1-b969-43d9-a76f-56109af41a42
  resourceVersion: "15736"
  generation: 1
  creationTimestamp: 2026-12-31T13:39:57Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: asking-jb3nw-1
      uid: 86255ce4-5983-475c-9817-0086323d3c11
      controller: true
      blockOwnerDeletion: true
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
  serviceAccountName: default
  serviceAccount: default
  automountServiceAccountToken: false
  nodeName: test-node
  securityContext:
    runAsUser: 1000
    runAsGroup: 1000
    runAsNonRoot: true
    fsGroup: 1000
    fsGroupChangePolicy: OnRootMismatch
    seccompProfile:
      type: RuntimeDefault
  schedulerName: default-scheduler
  tolerations:
    - key: node.kubernetes.io/not-ready
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
    - key: node.kubernetes.io/unreachable
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
  priority: 0
  enableServiceLinks: true
  preemptionPolicy: PreemptLowerPriority
status:
  observedGeneration: 1
  phase: Failed
  conditions:
    - type: PodReadyToStartContainers
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:40:07Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:40:04Z
    - type: Ready
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:40:06Z
      reason: PodFailed
    - type: ContainersReady
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:40:06Z
      reason: PodFailed
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:39:57Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.53
  podIPs:
    - ip: 192.0.2.53
  startTime: 2026-12-31T13:39:57Z
  initContainerStatuses:
    - name: runner
      state:
        terminated:
          exitCode: 0
          reason: Completed
          startedAt: 2026-12-31T13:39:59Z
          finishedAt: 2026-12-31T13:39:59Z
          containerID: containerd://0c72b9cdac78fbbaf411574709ad748a8a74e69fc185b54c8682d5b974d76799
      lastState: {}
      ready: true
      restartCount: 0
      image: localhost/agentrun-runner:dev
      imageID: sha256:560a8678f97c6c1bc510486c68bf69553fdd4e1871235e7b4422030eb0e808f1
      containerID: containerd://0c72b9cdac78fbbaf411574709ad748a8a74e69fc185b54c8682d5b974d76799
      started: false
      allocatedResources:
        cpu: 50m
        memory: 64Mi
      resources:
        limits:
          memory: 512Mi
        requests:
          cpu: 50m
          memory: 64Mi
      volumeMounts:
        - name: agentrun-runner
          mountPath: /agentrun/runner
    - name: proxy
      state:
        terminated:
          exitCode: 0
          reason: Completed
          startedAt: 2026-12-31T13:40:00Z
          finishedAt: 2026-12-31T13:40:06Z
          containerID: containerd://92175e37de989d9647def64a481d7be7c4859d7238c897e8fcd909c784bdb5a1
      lastState: {}
      ready: false
      restartCount: 0
      image: localhost/agentrun-runner:dev
      imageID: sha256:560a8678f97c6c1bc510486c68bf69553fdd4e1871235e7b4422030eb0e808f1
      containerID: containerd://92175e37de989d9647def64a481d7be7c4859d7238c897e8fcd909c784bdb5a1
      started: false
      allocatedResources:
        cpu: 50m
        memory: 64Mi
      resources:
        limits:
          memory: 512Mi
        requests:
          cpu: 50m
          memory: 64Mi
    - name: clone
      state:
        terminated:
          exitCode: 0
          reason: Completed
          startedAt: 2026-12-31T13:40:01Z
          finishedAt: 2026-12-31T13:40:01Z
          containerID: containerd://532633cf2913398a9d933fc3397638dc27c751ba0a73bea5cb8edb0083fa0b81
      lastState: {}
      ready: true
      restartCount: 0
      image: localhost/agentrun-runner:dev
      imageID: sha256:560a8678f97c6c1bc510486c68bf69553fdd4e1871235e7b4422030eb0e808f1
      containerID: containerd://532633cf2913398a9d933fc3397638dc27c751ba0a73bea5cb8edb0083fa0b81
      started: false
      allocatedResources:
        cpu: 250m
        memory: 512Mi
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
    - name: install
      state:
        terminated:
          exitCode: 0
          reason: Completed
          startedAt: 2026-12-31T13:40:02Z
          finishedAt: 2026-12-31T13:40:03Z
          containerID: containerd://e0c7f55a1e696cfcf11f5721fcebc2f3c60657b1dd9ae20def4930367ea4a508
      lastState: {}
      ready: true
      restartCount: 0
      image: localhost/git:dev
      imageID: sha256:34188d5a34d2b7f873c41778bbccdd9af01b6bd2cf175b407f4537a099395612
      containerID: containerd://e0c7f55a1e696cfcf11f5721fcebc2f3c60657b1dd9ae20def4930367ea4a508
      started: false
      allocatedResources:
        cpu: 250m
        memory: 512Mi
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
          mountPath: /agentrun/runner
          readOnly: true
          recursiveReadOnly: Disabled
  containerStatuses:
    - name: agent
      state:
        terminated:
          exitCode: 52
          reason: Error
          startedAt: 2026-12-31T13:40:04Z
          finishedAt: 2026-12-31T13:40:06Z
          containerID: containerd://f583a5733305c069acbdbf7b15061ec09b7c294d96dd8b6f4dfe1ba7f1fddba9
      lastState: {}
      ready: false
      restartCount: 0
      image: localhost/git:dev
      imageID: sha256:34188d5a34d2b7f873c41778bbccdd9af01b6bd2cf175b407f4537a099395612
      containerID: containerd://f583a5733305c069acbdbf7b15061ec09b7c294d96dd8b6f4dfe1ba7f1fddba9
      started: false
      allocatedResources:
        cpu: 250m
        memory: 512Mi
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
          mountPath: /agentrun/runner
          readOnly: true
          recursiveReadOnly: Disabled
  qosClass: Burstable
---
kind: Pod
metadata:
  name: at-work-w46fp-1-s7l4l
  generateName: at-work-w46fp-1-
  namespace: e2e-d964c
  uid: cfd77c5b-2554-40a0-87da-f221d4b80572
  resourceVersion: "15796"
  generation: 1
  creationTimestamp: 2026-12-31T13:40:16Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: at-work-w46fp-1
      uid: c4bc4b69-69b9-4e20-928c-7f29dbc7190b
      controller: true
      blockOwnerDeletion: true
  finalizers:
    - batch.kubernetes.io/job-tracking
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
  serviceAccountName: default
  serviceAccount: default
  automountServiceAccountToken: false
  nodeName: test-node
  securityContext:
    runAsUser: 1000
    runAsGroup: 1000
    runAsNonRoot: true
    fsGroup: 1000
    fsGroupChangePolicy: OnRootMismatch
    seccompProfile:
      type: RuntimeDefault
  schedulerName: default-scheduler
  tolerations:
    - key: node.kubernetes.io/not-ready
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
    - key: node.kubernetes.io/unreachable
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
  priority: 0
  enableServiceLinks: true
  preemptionPolicy: PreemptLowerPriority
status:
  observedGeneration: 1
  phase: Running
  conditions:
    - type: PodReadyToStartContainers
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:40:17Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:40:23Z
    - type: Ready
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:40:24Z
    - type: ContainersReady
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:40:24Z
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:40:16Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.54
  podIPs:
    - ip: 192.0.2.54
  startTime: 2026-12-31T13:40:16Z
  initContainerStatuses:
    - name: runner
      state:
        terminated:
          exitCode: 0
          reason: Completed
          startedAt: 2026-12-31T13:40:17Z
          finishedAt: 2026-12-31T13:40:17Z
          containerID: containerd://3d3f954f2fcbf809bf266096e210143280bdbc89f4bb9b81e68215756c75a7b9
      lastState: {}
      ready: true
      restartCount: 0
      image: localhost/agentrun-runner:dev
      imageID: sha256:560a8678f97c6c1bc510486c68bf69553fdd4e1871235e7b4422030eb0e808f1
      containerID: containerd://3d3f954f2fcbf809bf266096e210143280bdbc89f4bb9b81e68215756c75a7b9
      started: false
      allocatedResources:
        cpu: 50m
        memory: 64Mi
      resources:
        limits:
          memory: 512Mi
        requests:
          cpu: 50m
          memory: 64Mi
      volumeMounts:
        - name: agentrun-runner
          mountPath: /agentrun/runner
    - name: proxy
      state:
        running:
          startedAt: 2026-12-31T13:40:18Z
      lastState: {}
      ready: true
      restartCount: 0
      image: localhost/agentrun-runner:dev
      imageID: sha256:560a8678f97c6c1bc510486c68bf69553fdd4e1871235e7b4422030eb0e808f1
      containerID: containerd://7f2d792e25a75a9d7165c08b10f037eeb0fb30fd4cdd2dd16ab826902771dee4
      started: true
      allocatedResources:
        cpu: 50m
        memory: 64Mi
      resources:
        limits:
          memory: 512Mi
        requests:
          cpu: 50m
          memory: 64Mi
    - name: clone
      state:
        terminated:
          exitCode: 0
          reason: Completed
          startedAt: 2026-12-31T13:40:19Z
          finishedAt: 2026-12-31T13:40:20Z
          containerID: containerd://a59eb1c311874f0e9a677b6e756c7f6e681b22397c0dd3c425aa140de693c135
      lastState: {}
      ready: true
      restartCount: 0
      image: localhost/agentrun-runner:dev
      imageID: sha256:560a8678f97c6c1bc510486c68bf69553fdd4e1871235e7b4422030eb0e808f1
      containerID: containerd://a59eb1c311874f0e9a677b6e756c7f6e681b22397c0dd3c425aa140de693c135
      started: false
      allocatedResources:
        cpu: 250m
        memory: 512Mi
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
    - name: install
      state:
        terminated:
          exitCode: 0
          reason: Completed
          startedAt: 2026-12-31T13:40:21Z
          finishedAt: 2026-12-31T13:40:22Z
          containerID: containerd://847c988a89fc757b0152b6c4dfbabe9b9e5a41bf1826df3f89f1e2fc0ce081b1
      lastState: {}
      ready: true
      restartCount: 0
      image: localhost/git:dev
      imageID: sha256:34188d5a34d2b7f873c41778bbccdd9af01b6bd2cf175b407f4537a099395612
      containerID: containerd://847c988a89fc757b0152b6c4dfbabe9b9e5a41bf1826df3f89f1e2fc0ce081b1
      started: false
      allocatedResources:
        cpu: 250m
        memory: 512Mi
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
          mountPath: /agentrun/runner
          readOnly: true
          recursiveReadOnly: Disabled
  containerStatuses:
    - name: agent
      state:
        running:
          startedAt: 2026-12-31T13:40:23Z
      lastState: {}
      ready: true
      restartCount: 0
      image: localhost/git:dev
      imageID: sha256:34188d5a34d2b7f873c41778bbccdd9af01b6bd2cf175b407f4537a099395612
      containerID: containerd://4198546bbbc8848445cfce9ef0291ef060a15116002b4b89c78a2ffd36a51869
      started: true
      allocatedResources:
        cpu: 250m
        memory: 512Mi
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
          mountPath: /agentrun/runner
          readOnly: true
          recursiveReadOnly: Disabled
  qosClass: Burstable
---
kind: Pod
metadata:
  name: backing-off-yrrvf-1-s688d
  generateName: backing-off-yrrvf-1-
  namespace: e2e-d964c
  uid: e9f5dfd5-b65a-4945-9bb1-331062909ba7
  resourceVersion: "15010"
  generation: 1
  creationTimestamp: 2026-12-31T13:38:40Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: backing-off-yrrvf-1
      uid: e671be29-e25d-4d13-b5a2-8613fc8a7234
      controller: true
      blockOwnerDeletion: true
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
  serviceAccountName: default
  serviceAccount: default
  automountServiceAccountToken: false
  nodeName: test-node
  securityContext: {}
  schedulerName: default-scheduler
  tolerations:
    - key: node.kubernetes.io/not-ready
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
    - key: node.kubernetes.io/unreachable
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
  priority: 0
  enableServiceLinks: true
  preemptionPolicy: PreemptLowerPriority
status:
  observedGeneration: 1
  phase: Failed
  conditions:
    - type: PodReadyToStartContainers
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:38:43Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:38:41Z
    - type: Ready
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:38:41Z
      reason: PodFailed
    - type: ContainersReady
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:38:41Z
      reason: PodFailed
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:38:40Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.27
  podIPs:
    - ip: 192.0.2.27
  startTime: 2026-12-31T13:38:41Z
  containerStatuses:
    - name: agent
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: 2026-12-31T13:38:41Z
          finishedAt: 2026-12-31T13:38:41Z
          containerID: containerd://f86026f101b65eefb2c1df7092fff2326c61f0775c8e30eed014a6f5586c8970
      lastState: {}
      ready: false
      restartCount: 0
      image: docker.io/library/busybox:stable
      imageID: sha256:a933d6e185bae6611cfbb148b73da290027f5e84b8152200da160f743f946d11
      containerID: containerd://f86026f101b65eefb2c1df7092fff2326c61f0775c8e30eed014a6f5586c8970
      started: false
      resources: {}
  qosClass: BestEffort
---
kind: Pod
metadata:
  name: billing-mvd5d-1-8vqzw
  generateName: billing-mvd5d-1-
  namespace: e2e-d964c
  uid: 1897a22d-e8fa-4410-ab24-4456d4b25c5d
  resourceVersion: "15237"
  generation: 1
  creationTimestamp: 2026-12-31T13:38:53Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: billing-mvd5d-1
      uid: e5b9f20e-2b0a-4f88-9deb-7a3d3e5f432d
      controller: true
      blockOwnerDeletion: true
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
  serviceAccountName: default
  serviceAccount: default
  automountServiceAccountToken: false
  nodeName: test-node
  securityContext: {}
  schedulerName: default-scheduler
  tolerations:
    - key: node.kubernetes.io/not-ready
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
    - key: node.kubernetes.io/unreachable
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
  priority: 0
  enableServiceLinks: true
  preemptionPolicy: PreemptLowerPriority
status:
  observedGeneration: 1
  phase: Failed
  conditions:
    - type: PodReadyToStartContainers
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:38:57Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:38:54Z
    - type: Ready
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:38:54Z
      reason: PodFailed
    - type: ContainersReady
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:38:54Z
      reason: PodFailed
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:38:54Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.38
  podIPs:
    - ip: 192.0.2.38
  startTime: 2026-12-31T13:38:54Z
  containerStatuses:
    - name: agent
      state:
        terminated:
          exitCode: 1
          reason: Error
          message: |
            {"family":"Billing"}
          startedAt: 2026-12-31T13:38:54Z
          finishedAt: 2026-12-31T13:38:54Z
          containerID: containerd://7f76911d407f2cf250a401f4a09caaff1713473d045801338c639ca244f55fbe
      lastState: {}
      ready: false
      restartCount: 0
      image: docker.io/library/busybox:stable
      imageID: sha256:a933d6e185bae6611cfbb148b73da290027f5e84b8152200da160f743f946d11
      containerID: containerd://7f76911d407f2cf250a401f4a09caaff1713473d045801338c639ca244f55fbe
      started: false
      resources: {}
  qosClass: BestEffort
---
kind: Pod
metadata:
  name: billing-mvd5d-2-kh9wn
  generateName: billing-mvd5d-2-
  namespace: e2e-d964c
  uid: 82dd12f8-9ac7-4176-be2a-0375bbed11f6
  resourceVersion: "15667"
  generation: 1
  creationTimestamp: 2026-12-31T13:39:51Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: billing-mvd5d-2
      uid: f7c88350-aac3-48bc-9fb6-1dfbfa2516ca
      controller: true
      blockOwnerDeletion: true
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
  serviceAccountName: default
  serviceAccount: default
  automountServiceAccountToken: false
  nodeName: test-node
  securityContext: {}
  schedulerName: default-scheduler
  tolerations:
    - key: node.kubernetes.io/not-ready
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
    - key: node.kubernetes.io/unreachable
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
  priority: 0
  enableServiceLinks: true
  preemptionPolicy: PreemptLowerPriority
status:
  observedGeneration: 1
  phase: Failed
  conditions:
    - type: PodReadyToStartContainers
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:39:54Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:39:51Z
    - type: Ready
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:39:51Z
      reason: PodFailed
    - type: ContainersReady
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:39:51Z
      reason: PodFailed
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:39:51Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.52
  podIPs:
    - ip: 192.0.2.52
  startTime: 2026-12-31T13:39:51Z
  containerStatuses:
    - name: agent
      state:
        terminated:
          exitCode: 1
          reason: Error
          message: |
            {"family":"Billing"}
          startedAt: 2026-12-31T13:39:52Z
          finishedAt: 2026-12-31T13:39:52Z
          containerID: containerd://3599241bfd123fb0c12d139d13c325787f1d04157a5e6c45e61033772946ad1d
      lastState: {}
      ready: false
      restartCount: 0
      image: docker.io/library/busybox:stable
      imageID: sha256:a933d6e185bae6611cfbb148b73da290027f5e84b8152200da160f743f946d11
      containerID: containerd://3599241bfd123fb0c12d139d13c325787f1d04157a5e6c45e61033772946ad1d
      started: false
      resources: {}
  qosClass: BestEffort
---
kind: Pod
metadata:
  name: blocked-1-oxhu5-1-s74g2
  generateName: blocked-1-oxhu5-1-
  namespace: e2e-d964c
  uid: 07b1f9eb-11b9-4436-ae04-d11d4aa527bc
  resourceVersion: "15239"
  generation: 1
  creationTimestamp: 2026-12-31T13:38:47Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: blocked-1-oxhu5-1
      uid: a05ebdf3-b1c0-428a-bb6c-3f098bf78765
      controller: true
      blockOwnerDeletion: true
spec:
  containers:
    - name: agent
      image: busybox:stable
      command:
        - sh
        - -c
        - 'behaviour=$$(wget -qO- --header "x-run: $$AGENTRUN_NAME" --header
          "x-attempt: $$AGENTRUN_ATTEMPT" --header "x-task:
          $$AGENTRUN_TURN:$$(printf %s "$$AGENTRUN_PROMPT" | tr -cd a-z0-9- |
          cut -c-20)" --header "x-pod: $$HOSTNAME" --header "x-key: $$API_KEY"
          http://192.0.2.1:43275) && eval "$$behaviour"'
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
  serviceAccountName: default
  serviceAccount: default
  automountServiceAccountToken: false
  nodeName: test-node
  securityContext: {}
  schedulerName: default-scheduler
  tolerations:
    - key: node.kubernetes.io/not-ready
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
    - key: node.kubernetes.io/unreachable
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
  priority: 0
  enableServiceLinks: true
  preemptionPolicy: PreemptLowerPriority
status:
  observedGeneration: 1
  phase: Failed
  conditions:
    - type: PodReadyToStartContainers
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:38:53Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:38:48Z
    - type: Ready
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:38:48Z
      reason: PodFailed
    - type: ContainersReady
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:38:48Z
      reason: PodFailed
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:38:48Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.32
  podIPs:
    - ip: 192.0.2.32
  startTime: 2026-12-31T13:38:48Z
  containerStatuses:
    - name: agent
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: 2026-12-31T13:38:49Z
          finishedAt: 2026-12-31T13:38:49Z
          containerID: containerd://b0947038c2525613473804d1f0f5d4ad0f49fdc165ad6fe88360447578cbabec
      lastState: {}
      ready: false
      restartCount: 0
      image: docker.io/library/busybox:stable
      imageID: sha256:a933d6e185bae6611cfbb148b73da290027f5e84b8152200da160f743f946d11
      containerID: containerd://b0947038c2525613473804d1f0f5d4ad0f49fdc165ad6fe88360447578cbabec
      started: false
      resources: {}
  qosClass: BestEffort
---
kind: Pod
metadata:
  name: blocked-2-7d30w-1-wfrsw
  generateName: blocked-2-7d30w-1-
  namespace: e2e-d964c
  uid: 802f4768-af34-40ee-9cf8-c4e4d8ad59fa
  resourceVersion: "15339"
  generation: 1
  creationTimestamp: 2026-12-31T13:39:06Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: blocked-2-7d30w-1
      uid: b012f4ab-4c19-45f6-b089-0898f8e1fbf5
      controller: true
      blockOwnerDeletion: true
spec:
  containers:
    - name: agent
      image: busybox:stable
      command:
        - sh
        - -c
        - 'behaviour=$$(wget -qO- --header "x-run: $$AGENTRUN_NAME" --header
          "x-attempt: $$AGENTRUN_ATTEMPT" --header "x-task:
          $$AGENTRUN_TURN:$$(printf %s "$$AGENTRUN_PROMPT" | tr -cd a-z0-9- |
          cut -c-20)" --header "x-pod: $$HOSTNAME" --header "x-key: $$API_KEY"
          http://192.0.2.1:43275) && eval "$$behaviour"'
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
  serviceAccountName: default
  serviceAccount: default
  automountServiceAccountToken: false
  nodeName: test-node
  securityContext: {}
  schedulerName: default-scheduler
  tolerations:
    - key: node.kubernetes.io/not-ready
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
    - key: node.kubernetes.io/unreachable
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
  priority: 0
  enableServiceLinks: true
  preemptionPolicy: PreemptLowerPriority
status:
  observedGeneration: 1
  phase: Failed
  conditions:
    - type: PodReadyToStartContainers
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:39:09Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:39:07Z
    - type: Ready
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:39:07Z
      reason: PodFailed
    - type: ContainersReady
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:39:07Z
      reason: PodFailed
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:39:06Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.43
  podIPs:
    - ip: 192.0.2.43
  startTime: 2026-12-31T13:39:07Z
  containerStatuses:
    - name: agent
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: 2026-12-31T13:39:07Z
          finishedAt: 2026-12-31T13:39:07Z
          containerID: containerd://9520118bf2ab0053ab3b21d0838b743723e776465f0752511cc80d6cb256baf8
      lastState: {}
      ready: false
      restartCount: 0
      image: docker.io/library/busybox:stable
      imageID: sha256:a933d6e185bae6611cfbb148b73da290027f5e84b8152200da160f743f946d11
      containerID: containerd://9520118bf2ab0053ab3b21d0838b743723e776465f0752511cc80d6cb256baf8
      started: false
      resources: {}
  qosClass: BestEffort
---
kind: Pod
metadata:
  name: blocked-3-vph2l-1-dhqgx
  generateName: blocked-3-vph2l-1-
  namespace: e2e-d964c
  uid: 5e225704-4736-4d94-a9d3-13d25d8a57ea
  resourceVersion: "15550"
  generation: 1
  creationTimestamp: 2026-12-31T13:39:38Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: blocked-3-vph2l-1
      uid: 3037cb7f-817c-4a1c-b680-ee9a9f76e7cc
      controller: true
      blockOwnerDeletion: true
spec:
  containers:
    - name: agent
      image: busybox:stable
      command:
        - sh
        - -c
        - 'behaviour=$$(wget -qO- --header "x-run: $$AGENTRUN_NAME" --header
          "x-attempt: $$AGENTRUN_ATTEMPT" --header "x-task:
          $$AGENTRUN_TURN:$$(printf %s "$$AGENTRUN_PROMPT" | tr -cd a-z0-9- |
          cut -c-20)" --header "x-pod: $$HOSTNAME" --header "x-key: $$API_KEY"
          http://192.0.2.1:43275) && eval "$$behaviour"'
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
  serviceAccountName: default
  serviceAccount: default
  automountServiceAccountToken: false
  nodeName: test-node
  securityContext: {}
  schedulerName: default-scheduler
  tolerations:
    - key: node.kubernetes.io/not-ready
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
    - key: node.kubernetes.io/unreachable
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
  priority: 0
  enableServiceLinks: true
  preemptionPolicy: PreemptLowerPriority
status:
  observedGeneration: 1
  phase: Failed
  conditions:
    - type: PodReadyToStartContainers
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:39:40Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:39:39Z
    - type: Ready
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:39:39Z
      reason: PodFailed
    - type: ContainersReady
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:39:39Z
      reason: PodFailed
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:39:38Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.48
  podIPs:
    - ip: 192.0.2.48
  startTime: 2026-12-31T13:39:39Z
  containerStatuses:
    - name: agent
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: 2026-12-31T13:39:39Z
          finishedAt: 2026-12-31T13:39:39Z
          containerID: containerd://e224f4ce07d1b1a04fa0a908a3b5fabacfcd3a63fd02784a744a30c830377c5b
      lastState: {}
      ready: false
      restartCount: 0
      image: docker.io/library/busybox:stable
      imageID: sha256:a933d6e185bae6611cfbb148b73da290027f5e84b8152200da160f743f946d11
      containerID: containerd://e224f4ce07d1b1a04fa0a908a3b5fabacfcd3a63fd02784a744a30c830377c5b
      started: false
      resources: {}
  qosClass: BestEffort
---
kind: Pod
metadata:
  name: clamped-yx2n5-1-4kqvh
  generateName: clamped-yx2n5-1-
  namespace: e2e-d964c
  uid: 283cdb5e-f32f-4d97-9f1f-2eeee0c8a92e
  resourceVersion: "15118"
  generation: 1
  creationTimestamp: 2026-12-31T13:38:40Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: clamped-yx2n5-1
      uid: 4f6571e9-29f5-4d30-b805-a8d8daf6468e
      controller: true
      blockOwnerDeletion: true
spec:
  containers:
    - name: agent
      image: busybox:stable
      command:
        - sh
        - -c
        - "echo \"API Error: Request rejected (429) · BYOS provider capacity for
          'anthropic' is temporarily unavailable; capacity may reset at $$(date
          -u -d @$$(($$(date +%s) + 449933)) +%Y-%m-%dT%H:%M:%S.000Z); retry in
          449933s\"; exit 1"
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
  serviceAccountName: default
  serviceAccount: default
  automountServiceAccountToken: false
  nodeName: test-node
  securityContext: {}
  schedulerName: default-scheduler
  tolerations:
    - key: node.kubernetes.io/not-ready
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
    - key: node.kubernetes.io/unreachable
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
  priority: 0
  enableServiceLinks: true
  preemptionPolicy: PreemptLowerPriority
status:
  observedGeneration: 1
  phase: Failed
  conditions:
    - type: PodReadyToStartContainers
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:38:44Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:38:41Z
    - type: Ready
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:38:41Z
      reason: PodFailed
    - type: ContainersReady
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:38:41Z
      reason: PodFailed
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:38:41Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.28
  podIPs:
    - ip: 192.0.2.28
  startTime: 2026-12-31T13:38:41Z
  containerStatuses:
    - name: agent
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: 2026-12-31T13:38:42Z
          finishedAt: 2026-12-31T13:38:42Z
          containerID: containerd://d79554d28b6b3d6b41371a32f49af8b78bb3f9ce607a9312ce97e17d33467df8
      lastState: {}
      ready: false
      restartCount: 0
      image: docker.io/library/busybox:stable
      imageID: sha256:a933d6e185bae6611cfbb148b73da290027f5e84b8152200da160f743f946d11
      containerID: containerd://d79554d28b6b3d6b41371a32f49af8b78bb3f9ce607a9312ce97e17d33467df8
      started: false
      resources: {}
  qosClass: BestEffort
---
kind: Pod
metadata:
  name: delivered-0lzno-2-462xh
  generateName: delivered-0lzno-2-
  namespace: e2e-d964c
  uid: a33cc2bf-4fa4-45c6-9ccb-58ac63a6cbb6
  resourceVersion: "15554"
  generation: 1
  creationTimestamp: 2026-12-31T13:39:28Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: delivered-0lzno-2
      uid: 306a04ba-fd93-4b00-a9cd-e45666f616bd
      controller: true
      blockOwnerDeletion: true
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
  serviceAccountName: default
  serviceAccount: default
  automountServiceAccountToken: false
  nodeName: test-node
  securityContext:
    runAsUser: 1000
    runAsGroup: 1000
    runAsNonRoot: true
    fsGroup: 1000
    fsGroupChangePolicy: OnRootMismatch
    seccompProfile:
      type: RuntimeDefault
  schedulerName: default-scheduler
  tolerations:
    - key: node.kubernetes.io/not-ready
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
    - key: node.kubernetes.io/unreachable
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
  priority: 0
  enableServiceLinks: true
  preemptionPolicy: PreemptLowerPriority
status:
  observedGeneration: 1
  phase: Succeeded
  conditions:
    - type: PodReadyToStartContainers
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:39:38Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:39:34Z
      reason: PodCompleted
    - type: Ready
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:39:37Z
      reason: PodCompleted
    - type: ContainersReady
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:39:37Z
      reason: PodCompleted
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:39:28Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.47
  podIPs:
    - ip: 192.0.2.47
  startTime: 2026-12-31T13:39:28Z
  initContainerStatuses:
    - name: runner
      state:
        terminated:
          exitCode: 0
          reason: Completed
          startedAt: 2026-12-31T13:39:29Z
          finishedAt: 2026-12-31T13:39:30Z
          containerID: containerd://4a3a85d5157b57a794d5a4d3f4116cd51c199241cdbea4f7af3a57a7567d9122
      lastState: {}
      ready: true
      restartCount: 0
      image: localhost/agentrun-runner:dev
      imageID: sha256:560a8678f97c6c1bc510486c68bf69553fdd4e1871235e7b4422030eb0e808f1
      containerID: containerd://4a3a85d5157b57a794d5a4d3f4116cd51c199241cdbea4f7af3a57a7567d9122
      started: false
      allocatedResources:
        cpu: 50m
        memory: 64Mi
      resources:
        limits:
          memory: 512Mi
        requests:
          cpu: 50m
          memory: 64Mi
      volumeMounts:
        - name: agentrun-runner
          mountPath: /agentrun/runner
    - name: proxy
      state:
        terminated:
          exitCode: 0
          reason: Completed
          startedAt: 2026-12-31T13:39:31Z
          finishedAt: 2026-12-31T13:39:37Z
          containerID: containerd://1d4f2996c83c29d15ac87d9be4c9dfc8043f40d56c60dab373447e2b165b754f
      lastState: {}
      ready: false
      restartCount: 0
      image: localhost/agentrun-runner:dev
      imageID: sha256:560a8678f97c6c1bc510486c68bf69553fdd4e1871235e7b4422030eb0e808f1
      containerID: containerd://1d4f2996c83c29d15ac87d9be4c9dfc8043f40d56c60dab373447e2b165b754f
      started: false
      allocatedResources:
        cpu: 50m
        memory: 64Mi
      resources:
        limits:
          memory: 512Mi
        requests:
          cpu: 50m
          memory: 64Mi
    - name: clone
      state:
        terminated:
          exitCode: 0
          reason: Completed
          startedAt: 2026-12-31T13:39:32Z
          finishedAt: 2026-12-31T13:39:32Z
          containerID: containerd://477315686504602d6ccd47bcb061f25a4edd31c833fbbf58140022c9a3b0ec80
      lastState: {}
      ready: true
      restartCount: 0
      image: localhost/agentrun-runner:dev
      imageID: sha256:560a8678f97c6c1bc510486c68bf69553fdd4e1871235e7b4422030eb0e808f1
      containerID: containerd://477315686504602d6ccd47bcb061f25a4edd31c833fbbf58140022c9a3b0ec80
      started: false
      allocatedResources:
        cpu: 250m
        memory: 512Mi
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
    - name: install
      state:
        terminated:
          exitCode: 0
          reason: Completed
          startedAt: 2026-12-31T13:39:33Z
          finishedAt: 2026-12-31T13:39:33Z
          containerID: containerd://dafbd33b1b1d585355ba7d290592c8a8ed9068ac4c14e0ea763cc40af72df04e
      lastState: {}
      ready: true
      restartCount: 0
      image: localhost/git:dev
      imageID: sha256:34188d5a34d2b7f873c41778bbccdd9af01b6bd2cf175b407f4537a099395612
      containerID: containerd://dafbd33b1b1d585355ba7d290592c8a8ed9068ac4c14e0ea763cc40af72df04e
      started: false
      allocatedResources:
        cpu: 250m
        memory: 512Mi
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
          mountPath: /agentrun/runner
          readOnly: true
          recursiveReadOnly: Disabled
  containerStatuses:
    - name: agent
      state:
        terminated:
          exitCode: 0
          reason: Completed
          startedAt: 2026-12-31T13:39:34Z
          finishedAt: 2026-12-31T13:39:36Z
          containerID: containerd://67b3eb904040ccc6735963e2c4d407a909b1e2b0c1524e5fdade606c530cfe55
      lastState: {}
      ready: false
      restartCount: 0
      image: localhost/git:dev
      imageID: sha256:34188d5a34d2b7f873c41778bbccdd9af01b6bd2cf175b407f4537a099395612
      containerID: containerd://67b3eb904040ccc6735963e2c4d407a909b1e2b0c1524e5fdade606c530cfe55
      started: false
      allocatedResources:
        cpu: 250m
        memory: 512Mi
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
          mountPath: /agentrun/runner
          readOnly: true
          recursiveReadOnly: Disabled
  qosClass: Burstable
---
kind: Pod
metadata:
  name: delivered-0lzno-deliver-2-q26h8
  generateName: delivered-0lzno-deliver-2-
  namespace: e2e-d964c
  uid: 5e8392be-bcf6-4769-b0a1-51efe20f984f
  resourceVersion: "15631"
  generation: 1
  creationTimestamp: 2026-12-31T13:39:41Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: delivered-0lzno-deliver-2
      uid: d61633c9-7466-4561-8bd5-27e8ec4121cc
      controller: true
      blockOwnerDeletion: true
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
  serviceAccountName: default
  serviceAccount: default
  automountServiceAccountToken: false
  nodeName: test-node
  securityContext:
    runAsUser: 1000
    runAsGroup: 1000
    runAsNonRoot: true
    fsGroup: 1000
    fsGroupChangePolicy: OnRootMismatch
    seccompProfile:
      type: RuntimeDefault
  schedulerName: default-scheduler
  tolerations:
    - key: node.kubernetes.io/not-ready
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
    - key: node.kubernetes.io/unreachable
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
  priority: 0
  enableServiceLinks: true
  preemptionPolicy: PreemptLowerPriority
status:
  observedGeneration: 1
  phase: Succeeded
  conditions:
    - type: PodReadyToStartContainers
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:39:47Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:39:41Z
      reason: PodCompleted
    - type: Ready
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:39:46Z
      reason: PodCompleted
    - type: ContainersReady
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:39:46Z
      reason: PodCompleted
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:39:41Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.49
  podIPs:
    - ip: 192.0.2.49
  startTime: 2026-12-31T13:39:41Z
  containerStatuses:
    - name: deliver
      state:
        terminated:
          exitCode: 0
          reason: Completed
          startedAt: 2026-12-31T13:39:43Z
          finishedAt: 2026-12-31T13:39:45Z
          containerID: containerd://ca931e9ba5c63599689d521667657089473c6a370890449aa4b1bb5b821ce37d
      lastState: {}
      ready: false
      restartCount: 0
      image: localhost/agentrun-runner:dev
      imageID: sha256:560a8678f97c6c1bc510486c68bf69553fdd4e1871235e7b4422030eb0e808f1
      containerID: containerd://ca931e9ba5c63599689d521667657089473c6a370890449aa4b1bb5b821ce37d
      started: false
      allocatedResources:
        cpu: 250m
        memory: 512Mi
      resources:
        limits:
          memory: 2Gi
        requests:
          cpu: 250m
          memory: 512Mi
      volumeMounts:
        - name: agentrun-workspace
          mountPath: /agentrun/workspace
          readOnly: true
          recursiveReadOnly: Disabled
        - name: agentrun-scratch
          mountPath: /agentrun/scratch
  qosClass: Burstable
---
kind: Pod
metadata:
  name: fell-back-l0wa3-2-dk2x8
  generateName: fell-back-l0wa3-2-
  namespace: e2e-d964c
  uid: 291d0844-d54c-4700-9c2c-46df1f7cd790
  resourceVersion: "15332"
  generation: 1
  creationTimestamp: 2026-12-31T13:39:02Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: fell-back-l0wa3-2
      uid: c2d89d00-926b-4740-a53d-d5b68c4d8b80
      controller: true
      blockOwnerDeletion: true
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
  serviceAccountName: default
  serviceAccount: default
  automountServiceAccountToken: false
  nodeName: test-node
  securityContext: {}
  schedulerName: default-scheduler
  tolerations:
    - key: node.kubernetes.io/not-ready
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
    - key: node.kubernetes.io/unreachable
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
  priority: 0
  enableServiceLinks: true
  preemptionPolicy: PreemptLowerPriority
status:
  observedGeneration: 1
  phase: Succeeded
  conditions:
    - type: PodReadyToStartContainers
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:39:05Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:39:02Z
      reason: PodCompleted
    - type: Ready
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:39:02Z
      reason: PodCompleted
    - type: ContainersReady
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:39:02Z
      reason: PodCompleted
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:39:02Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.41
  podIPs:
    - ip: 192.0.2.41
  startTime: 2026-12-31T13:39:02Z
  containerStatuses:
    - name: agent
      state:
        terminated:
          exitCode: 0
          reason: Completed
          startedAt: 2026-12-31T13:39:03Z
          finishedAt: 2026-12-31T13:39:03Z
          containerID: containerd://436aebc99d523909a21e87701e4ac28835b73db13acd60e2eedb4bff6d36dcaa
      lastState: {}
      ready: false
      restartCount: 0
      image: docker.io/library/busybox:stable
      imageID: sha256:a933d6e185bae6611cfbb148b73da290027f5e84b8152200da160f743f946d11
      containerID: containerd://436aebc99d523909a21e87701e4ac28835b73db13acd60e2eedb4bff6d36dcaa
      started: false
      resources: {}
  qosClass: BestEffort
---
kind: Pod
metadata:
  name: half-broken-1-hlex8-1-g44zv
  generateName: half-broken-1-hlex8-1-
  namespace: e2e-d964c
  uid: f46ff955-269c-4e3f-a0d1-fa6e095f980c
  resourceVersion: "15277"
  generation: 1
  creationTimestamp: 2026-12-31T13:38:51Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: half-broken-1-hlex8-1
      uid: a7a5bf74-9eeb-4efd-b4a3-6d14a9a50456
      controller: true
      blockOwnerDeletion: true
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
  serviceAccountName: default
  serviceAccount: default
  automountServiceAccountToken: false
  nodeName: test-node
  securityContext: {}
  schedulerName: default-scheduler
  tolerations:
    - key: node.kubernetes.io/not-ready
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
    - key: node.kubernetes.io/unreachable
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
  priority: 0
  enableServiceLinks: true
  preemptionPolicy: PreemptLowerPriority
status:
  observedGeneration: 1
  phase: Failed
  conditions:
    - type: PodReadyToStartContainers
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:38:55Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:38:52Z
    - type: Ready
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:38:52Z
      reason: PodFailed
    - type: ContainersReady
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:38:52Z
      reason: PodFailed
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:38:52Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.37
  podIPs:
    - ip: 192.0.2.37
  startTime: 2026-12-31T13:38:52Z
  containerStatuses:
    - name: agent
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: 2026-12-31T13:38:53Z
          finishedAt: 2026-12-31T13:38:53Z
          containerID: containerd://5ba37846bfdd3822f5b79e0bc73dcedef9296a2effd64302345ed1bc80fff8ae
      lastState: {}
      ready: false
      restartCount: 0
      image: docker.io/library/busybox:stable
      imageID: sha256:a933d6e185bae6611cfbb148b73da290027f5e84b8152200da160f743f946d11
      containerID: containerd://5ba37846bfdd3822f5b79e0bc73dcedef9296a2effd64302345ed1bc80fff8ae
      started: false
      resources: {}
  qosClass: BestEffort
---
kind: Pod
metadata:
  name: half-broken-2-6a489-2-r9jws
  generateName: half-broken-2-6a489-2-
  namespace: e2e-d964c
  uid: d69a961c-0a6a-43e8-9f3b-bf955b6d050d
  resourceVersion: "15633"
  generation: 1
  creationTimestamp: 2026-12-31T13:39:44Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: half-broken-2-6a489-2
      uid: 1234d4b1-085c-45bd-bb7b-124af204962e
      controller: true
      blockOwnerDeletion: true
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
  serviceAccountName: default
  serviceAccount: default
  automountServiceAccountToken: false
  nodeName: test-node
  securityContext: {}
  schedulerName: default-scheduler
  tolerations:
    - key: node.kubernetes.io/not-ready
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
    - key: node.kubernetes.io/unreachable
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
  priority: 0
  enableServiceLinks: true
  preemptionPolicy: PreemptLowerPriority
status:
  observedGeneration: 1
  phase: Failed
  conditions:
    - type: PodReadyToStartContainers
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:39:47Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:39:44Z
    - type: Ready
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:39:44Z
      reason: PodFailed
    - type: ContainersReady
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:39:44Z
      reason: PodFailed
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:39:44Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.50
  podIPs:
    - ip: 192.0.2.50
  startTime: 2026-12-31T13:39:44Z
  containerStatuses:
    - name: agent
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: 2026-12-31T13:39:45Z
          finishedAt: 2026-12-31T13:39:45Z
          containerID: containerd://319acfc89cb7dd4b0cd67f8f8954cce68102f2ba047706399d54f70dec1495cb
      lastState: {}
      ready: false
      restartCount: 0
      image: docker.io/library/busybox:stable
      imageID: sha256:a933d6e185bae6611cfbb148b73da290027f5e84b8152200da160f743f946d11
      containerID: containerd://319acfc89cb7dd4b0cd67f8f8954cce68102f2ba047706399d54f70dec1495cb
      started: false
      resources: {}
  qosClass: BestEffort
---
kind: Pod
metadata:
  name: half-broken-3-h82xi-1-j2df2
  generateName: half-broken-3-h82xi-1-
  namespace: e2e-d964c
  uid: 6d4afd3b-dfea-4bca-ae2b-eb6f98155392
  resourceVersion: "15228"
  generation: 1
  creationTimestamp: 2026-12-31T13:38:55Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: half-broken-3-h82xi-1
      uid: 2eba10c9-b6c7-4fcf-a0e4-e6256d88be9d
      controller: true
      blockOwnerDeletion: true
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
  serviceAccountName: default
  serviceAccount: default
  automountServiceAccountToken: false
  nodeName: test-node
  securityContext: {}
  schedulerName: default-scheduler
  tolerations:
    - key: node.kubernetes.io/not-ready
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
    - key: node.kubernetes.io/unreachable
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
  priority: 0
  enableServiceLinks: true
  preemptionPolicy: PreemptLowerPriority
status:
  observedGeneration: 1
  phase: Failed
  conditions:
    - type: PodReadyToStartContainers
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:38:58Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:38:55Z
    - type: Ready
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:38:55Z
      reason: PodFailed
    - type: ContainersReady
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:38:55Z
      reason: PodFailed
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:38:55Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.39
  podIPs:
    - ip: 192.0.2.39
  startTime: 2026-12-31T13:38:55Z
  containerStatuses:
    - name: agent
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: 2026-12-31T13:38:56Z
          finishedAt: 2026-12-31T13:38:56Z
          containerID: containerd://9f7e457d5addf7a4514674f9b646c14f98c7c33688ccae18d3f66688d280de1d
      lastState: {}
      ready: false
      restartCount: 0
      image: docker.io/library/busybox:stable
      imageID: sha256:a933d6e185bae6611cfbb148b73da290027f5e84b8152200da160f743f946d11
      containerID: containerd://9f7e457d5addf7a4514674f9b646c14f98c7c33688ccae18d3f66688d280de1d
      started: false
      resources: {}
  qosClass: BestEffort
---
kind: Pod
metadata:
  name: incomplete-q37cm-1-zp4gm
  generateName: incomplete-q37cm-1-
  namespace: e2e-d964c
  uid: 0bac0515-a1ea-408f-bfcf-bc75e6855174
  resourceVersion: "15184"
  generation: 1
  creationTimestamp: 2026-12-31T13:38:49Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: incomplete-q37cm-1
      uid: e0e59b1c-d324-485f-bf4f-788eb7cf5110
      controller: true
      blockOwnerDeletion: true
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
  serviceAccountName: default
  serviceAccount: default
  automountServiceAccountToken: false
  nodeName: test-node
  securityContext: {}
  schedulerName: default-scheduler
  tolerations:
    - key: node.kubernetes.io/not-ready
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
    - key: node.kubernetes.io/unreachable
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
  priority: 0
  enableServiceLinks: true
  preemptionPolicy: PreemptLowerPriority
status:
  observedGeneration: 1
  phase: Succeeded
  conditions:
    - type: PodReadyToStartContainers
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:38:55Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:38:51Z
      reason: PodCompleted
    - type: Ready
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:38:51Z
      reason: PodCompleted
    - type: ContainersReady
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:38:51Z
      reason: PodCompleted
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:38:50Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.36
  podIPs:
    - ip: 192.0.2.36
  startTime: 2026-12-31T13:38:51Z
  containerStatuses:
    - name: agent
      state:
        terminated:
          exitCode: 0
          reason: Completed
          startedAt: 2026-12-31T13:38:52Z
          finishedAt: 2026-12-31T13:38:52Z
          containerID: containerd://1a162fa27a0f7acd5c45cc010fe53118ddcfa83b9c339c4e977b18c0a7b4eab3
      lastState: {}
      ready: false
      restartCount: 0
      image: docker.io/library/busybox:stable
      imageID: sha256:a933d6e185bae6611cfbb148b73da290027f5e84b8152200da160f743f946d11
      containerID: containerd://1a162fa27a0f7acd5c45cc010fe53118ddcfa83b9c339c4e977b18c0a7b4eab3
      started: false
      resources: {}
  qosClass: BestEffort
---
kind: Pod
metadata:
  name: on-fallback-1jkgj-1-cf7tg
  generateName: on-fallback-1jkgj-1-
  namespace: e2e-d964c
  uid: 7ef95cd8-2a5b-400e-9195-ae9d51859a6b
  resourceVersion: "15625"
  generation: 1
  creationTimestamp: 2026-12-31T13:39:47Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: on-fallback-1jkgj-1
      uid: f9fa4173-ab98-47e1-b7a1-5c145839b6f1
      controller: true
      blockOwnerDeletion: true
  finalizers:
    - batch.kubernetes.io/job-tracking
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
  serviceAccountName: default
  serviceAccount: default
  automountServiceAccountToken: false
  nodeName: test-node
  securityContext: {}
  schedulerName: default-scheduler
  tolerations:
    - key: node.kubernetes.io/not-ready
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
    - key: node.kubernetes.io/unreachable
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
  priority: 0
  enableServiceLinks: true
  preemptionPolicy: PreemptLowerPriority
status:
  observedGeneration: 1
  phase: Running
  conditions:
    - type: PodReadyToStartContainers
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:39:48Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:39:47Z
    - type: Ready
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:39:48Z
    - type: ContainersReady
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:39:48Z
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:39:47Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.51
  podIPs:
    - ip: 192.0.2.51
  startTime: 2026-12-31T13:39:47Z
  containerStatuses:
    - name: agent
      state:
        running:
          startedAt: 2026-12-31T13:39:48Z
      lastState: {}
      ready: true
      restartCount: 0
      image: docker.io/library/busybox:stable
      imageID: sha256:a933d6e185bae6611cfbb148b73da290027f5e84b8152200da160f743f946d11
      containerID: containerd://ab7bc3c6eb5784d5d777ed0f7529534073424ea6f70e6cd41e64cb95a27db296
      started: true
      resources: {}
  qosClass: BestEffort
---
kind: Pod
metadata:
  name: parked-p428w-1-7hmgp
  generateName: parked-p428w-1-
  namespace: e2e-d964c
  uid: 06c3b1f6-8433-431b-8966-4c6343d157dc
  resourceVersion: "14955"
  generation: 1
  creationTimestamp: 2026-12-31T13:38:38Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: parked-p428w-1
      uid: 928f8abd-a5a1-4498-b400-57af61a6c4ae
      controller: true
      blockOwnerDeletion: true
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
  serviceAccountName: default
  serviceAccount: default
  automountServiceAccountToken: false
  nodeName: test-node
  securityContext: {}
  schedulerName: default-scheduler
  tolerations:
    - key: node.kubernetes.io/not-ready
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
    - key: node.kubernetes.io/unreachable
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
  priority: 0
  enableServiceLinks: true
  preemptionPolicy: PreemptLowerPriority
status:
  observedGeneration: 1
  phase: Failed
  conditions:
    - type: PodReadyToStartContainers
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:38:42Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:38:39Z
    - type: Ready
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:38:39Z
      reason: PodFailed
    - type: ContainersReady
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:38:39Z
      reason: PodFailed
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:38:39Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.26
  podIPs:
    - ip: 192.0.2.26
  startTime: 2026-12-31T13:38:39Z
  containerStatuses:
    - name: agent
      state:
        terminated:
          exitCode: 1
          reason: Error
          message: |
            {"family":"Quota","retryAfterSeconds":18000}
          startedAt: 2026-12-31T13:38:40Z
          finishedAt: 2026-12-31T13:38:40Z
          containerID: containerd://53bdbc7000dd94e9364db9e8a33bbf64fee94a4eb89d25e8c220ab2a52ab7f1e
      lastState: {}
      ready: false
      restartCount: 0
      image: docker.io/library/busybox:stable
      imageID: sha256:a933d6e185bae6611cfbb148b73da290027f5e84b8152200da160f743f946d11
      containerID: containerd://53bdbc7000dd94e9364db9e8a33bbf64fee94a4eb89d25e8c220ab2a52ab7f1e
      started: false
      resources: {}
  qosClass: BestEffort
---
kind: Pod
metadata:
  name: probing-1-mjd82-1-pzlpz
  generateName: probing-1-mjd82-1-
  namespace: e2e-d964c
  uid: f3ae5e69-2d59-45bf-9462-8041958827f4
  resourceVersion: "15291"
  generation: 1
  creationTimestamp: 2026-12-31T13:38:49Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: probing-1-mjd82-1
      uid: b644160b-fece-410e-965a-bbf59dfc1783
      controller: true
      blockOwnerDeletion: true
spec:
  containers:
    - name: agent
      image: busybox:stable
      command:
        - sh
        - -c
        - 'behaviour=$$(wget -qO- --header "x-run: $$AGENTRUN_NAME" --header
          "x-attempt: $$AGENTRUN_ATTEMPT" --header "x-task:
          $$AGENTRUN_TURN:$$(printf %s "$$AGENTRUN_PROMPT" | tr -cd a-z0-9- |
          cut -c-20)" --header "x-pod: $$HOSTNAME" --header "x-key: $$API_KEY"
          http://192.0.2.1:43275) && eval "$$behaviour"'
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
  serviceAccountName: default
  serviceAccount: default
  automountServiceAccountToken: false
  nodeName: test-node
  securityContext: {}
  schedulerName: default-scheduler
  tolerations:
    - key: node.kubernetes.io/not-ready
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
    - key: node.kubernetes.io/unreachable
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
  priority: 0
  enableServiceLinks: true
  preemptionPolicy: PreemptLowerPriority
status:
  observedGeneration: 1
  phase: Failed
  conditions:
    - type: PodReadyToStartContainers
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:38:55Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:38:51Z
    - type: Ready
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:38:51Z
      reason: PodFailed
    - type: ContainersReady
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:38:51Z
      reason: PodFailed
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:38:50Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.35
  podIPs:
    - ip: 192.0.2.35
  startTime: 2026-12-31T13:38:51Z
  containerStatuses:
    - name: agent
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: 2026-12-31T13:38:52Z
          finishedAt: 2026-12-31T13:38:52Z
          containerID: containerd://6dc9891f547f05c42875a1774983ff3b877a047b7a29f0c1a2a88afbf18393b5
      lastState: {}
      ready: false
      restartCount: 0
      image: docker.io/library/busybox:stable
      imageID: sha256:a933d6e185bae6611cfbb148b73da290027f5e84b8152200da160f743f946d11
      containerID: containerd://6dc9891f547f05c42875a1774983ff3b877a047b7a29f0c1a2a88afbf18393b5
      started: false
      resources: {}
  qosClass: BestEffort
---
kind: Pod
metadata:
  name: probing-2-g64nu-1-mwsk2
  generateName: probing-2-g64nu-1-
  namespace: e2e-d964c
  uid: 1612d9ac-ecc8-43f9-a612-ffd9bec764ae
  resourceVersion: "15368"
  generation: 1
  creationTimestamp: 2026-12-31T13:39:16Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: probing-2-g64nu-1
      uid: 3e36b1c7-f47e-46c1-9c69-942a37c60c12
      controller: true
      blockOwnerDeletion: true
  finalizers:
    - batch.kubernetes.io/job-tracking
spec:
  containers:
    - name: agent
      image: busybox:stable
      command:
        - sh
        - -c
        - 'behaviour=$$(wget -qO- --header "x-run: $$AGENTRUN_NAME" --header
          "x-attempt: $$AGENTRUN_ATTEMPT" --header "x-task:
          $$AGENTRUN_TURN:$$(printf %s "$$AGENTRUN_PROMPT" | tr -cd a-z0-9- |
          cut -c-20)" --header "x-pod: $$HOSTNAME" --header "x-key: $$API_KEY"
          http://192.0.2.1:43275) && eval "$$behaviour"'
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
  serviceAccountName: default
  serviceAccount: default
  automountServiceAccountToken: false
  nodeName: test-node
  securityContext: {}
  schedulerName: default-scheduler
  tolerations:
    - key: node.kubernetes.io/not-ready
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
    - key: node.kubernetes.io/unreachable
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
  priority: 0
  enableServiceLinks: true
  preemptionPolicy: PreemptLowerPriority
status:
  observedGeneration: 1
  phase: Running
  conditions:
    - type: PodReadyToStartContainers
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:39:17Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:39:16Z
    - type: Ready
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:39:17Z
    - type: ContainersReady
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:39:17Z
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:39:16Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.44
  podIPs:
    - ip: 192.0.2.44
  startTime: 2026-12-31T13:39:16Z
  containerStatuses:
    - name: agent
      state:
        running:
          startedAt: 2026-12-31T13:39:17Z
      lastState: {}
      ready: true
      restartCount: 0
      image: docker.io/library/busybox:stable
      imageID: sha256:a933d6e185bae6611cfbb148b73da290027f5e84b8152200da160f743f946d11
      containerID: containerd://ca03280f4f188cce2bef33725c190eb2343779d6719e698c2c4f3dafe9dcd7f0
      started: true
      resources: {}
  qosClass: BestEffort
---
kind: Pod
metadata:
  name: recovered-7bwhy-2-qxxc4
  generateName: recovered-7bwhy-2-
  namespace: e2e-d964c
  uid: 54e7a5b2-12cc-4562-a4e9-1910c5c8ed1b
  resourceVersion: "15265"
  generation: 1
  creationTimestamp: 2026-12-31T13:38:48Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: recovered-7bwhy-2
      uid: 4b91e17e-b757-46f4-bc2f-483c2b188c69
      controller: true
      blockOwnerDeletion: true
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

          echo "API Error: Request rejected (429) · BYOS provider capacity for
          'anthropic' is temporarily unavailable; capacity may reset at $$(date
          -u -d @$$(($$(date +%s) + 1)) +%Y-%m-%dT%H:%M:%S.000Z); retry in 1s";
          exit 1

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
  serviceAccountName: default
  serviceAccount: default
  automountServiceAccountToken: false
  nodeName: test-node
  securityContext: {}
  schedulerName: default-scheduler
  tolerations:
    - key: node.kubernetes.io/not-ready
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
    - key: node.kubernetes.io/unreachable
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
  priority: 0
  enableServiceLinks: true
  preemptionPolicy: PreemptLowerPriority
status:
  observedGeneration: 1
  phase: Succeeded
  conditions:
    - type: PodReadyToStartContainers
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:38:55Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:38:51Z
      reason: PodCompleted
    - type: Ready
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:38:53Z
      reason: PodCompleted
    - type: ContainersReady
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:38:53Z
      reason: PodCompleted
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:38:50Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.34
  podIPs:
    - ip: 192.0.2.34
  startTime: 2026-12-31T13:38:51Z
  containerStatuses:
    - name: agent
      state:
        terminated:
          exitCode: 0
          reason: Completed
          startedAt: 2026-12-31T13:38:52Z
          finishedAt: 2026-12-31T13:38:52Z
          containerID: containerd://961695e3c490cb727545d8df73c440a1617afc9761c30bec971746de1ad69db8
      lastState: {}
      ready: false
      restartCount: 0
      image: docker.io/library/busybox:stable
      imageID: sha256:a933d6e185bae6611cfbb148b73da290027f5e84b8152200da160f743f946d11
      containerID: containerd://961695e3c490cb727545d8df73c440a1617afc9761c30bec971746de1ad69db8
      started: false
      resources: {}
  qosClass: BestEffort
---
kind: Pod
metadata:
  name: recovering-1-f5ln2-1-zmml8
  generateName: recovering-1-f5ln2-1-
  namespace: e2e-d964c
  uid: c324f38e-d314-4a1f-95f5-b7290af52d43
  resourceVersion: "15227"
  generation: 1
  creationTimestamp: 2026-12-31T13:38:47Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: recovering-1-f5ln2-1
      uid: f9ed20db-aa37-4d58-a02a-c4c155e826d5
      controller: true
      blockOwnerDeletion: true
spec:
  containers:
    - name: agent
      image: busybox:stable
      command:
        - sh
        - -c
        - 'behaviour=$$(wget -qO- --header "x-run: $$AGENTRUN_NAME" --header
          "x-attempt: $$AGENTRUN_ATTEMPT" --header "x-task:
          $$AGENTRUN_TURN:$$(printf %s "$$AGENTRUN_PROMPT" | tr -cd a-z0-9- |
          cut -c-20)" --header "x-pod: $$HOSTNAME" --header "x-key: $$API_KEY"
          http://192.0.2.1:43275) && eval "$$behaviour"'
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
  serviceAccountName: default
  serviceAccount: default
  automountServiceAccountToken: false
  nodeName: test-node
  securityContext: {}
  schedulerName: default-scheduler
  tolerations:
    - key: node.kubernetes.io/not-ready
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
    - key: node.kubernetes.io/unreachable
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
  priority: 0
  enableServiceLinks: true
  preemptionPolicy: PreemptLowerPriority
status:
  observedGeneration: 1
  phase: Failed
  conditions:
    - type: PodReadyToStartContainers
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:38:53Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:38:48Z
    - type: Ready
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:38:48Z
      reason: PodFailed
    - type: ContainersReady
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:38:48Z
      reason: PodFailed
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:38:48Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.31
  podIPs:
    - ip: 192.0.2.31
  startTime: 2026-12-31T13:38:48Z
  containerStatuses:
    - name: agent
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: 2026-12-31T13:38:49Z
          finishedAt: 2026-12-31T13:38:50Z
          containerID: containerd://08d62925437aaa7f024a0c7eb7e9eb3bf96e76ada100464eccb9d85393310002
      lastState: {}
      ready: false
      restartCount: 0
      image: docker.io/library/busybox:stable
      imageID: sha256:a933d6e185bae6611cfbb148b73da290027f5e84b8152200da160f743f946d11
      containerID: containerd://08d62925437aaa7f024a0c7eb7e9eb3bf96e76ada100464eccb9d85393310002
      started: false
      resources: {}
  qosClass: BestEffort
---
kind: Pod
metadata:
  name: recovering-2-i68z6-1-nbnmj
  generateName: recovering-2-i68z6-1-
  namespace: e2e-d964c
  uid: e0fe9919-f752-4fae-b80f-c3610321452e
  resourceVersion: "15319"
  generation: 1
  creationTimestamp: 2026-12-31T13:39:04Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: recovering-2-i68z6-1
      uid: 317353f2-c236-4a3c-9c42-fd4dc1a86222
      controller: true
      blockOwnerDeletion: true
spec:
  containers:
    - name: agent
      image: busybox:stable
      command:
        - sh
        - -c
        - 'behaviour=$$(wget -qO- --header "x-run: $$AGENTRUN_NAME" --header
          "x-attempt: $$AGENTRUN_ATTEMPT" --header "x-task:
          $$AGENTRUN_TURN:$$(printf %s "$$AGENTRUN_PROMPT" | tr -cd a-z0-9- |
          cut -c-20)" --header "x-pod: $$HOSTNAME" --header "x-key: $$API_KEY"
          http://192.0.2.1:43275) && eval "$$behaviour"'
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
  serviceAccountName: default
  serviceAccount: default
  automountServiceAccountToken: false
  nodeName: test-node
  securityContext: {}
  schedulerName: default-scheduler
  tolerations:
    - key: node.kubernetes.io/not-ready
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
    - key: node.kubernetes.io/unreachable
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
  priority: 0
  enableServiceLinks: true
  preemptionPolicy: PreemptLowerPriority
status:
  observedGeneration: 1
  phase: Succeeded
  conditions:
    - type: PodReadyToStartContainers
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:39:07Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:39:05Z
      reason: PodCompleted
    - type: Ready
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:39:05Z
      reason: PodCompleted
    - type: ContainersReady
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:39:05Z
      reason: PodCompleted
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:39:05Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.42
  podIPs:
    - ip: 192.0.2.42
  startTime: 2026-12-31T13:39:05Z
  containerStatuses:
    - name: agent
      state:
        terminated:
          exitCode: 0
          reason: Completed
          startedAt: 2026-12-31T13:39:05Z
          finishedAt: 2026-12-31T13:39:05Z
          containerID: containerd://1dfbea5ba0bfe583219ed45e9c892129a264853303a267ecbe04f36760109abc
      lastState: {}
      ready: false
      restartCount: 0
      image: docker.io/library/busybox:stable
      imageID: sha256:a933d6e185bae6611cfbb148b73da290027f5e84b8152200da160f743f946d11
      containerID: containerd://1dfbea5ba0bfe583219ed45e9c892129a264853303a267ecbe04f36760109abc
      started: false
      resources: {}
  qosClass: BestEffort
---
kind: Pod
metadata:
  name: recovering-3-bgo5w-1-zr6h7
  generateName: recovering-3-bgo5w-1-
  namespace: e2e-d964c
  uid: fd9a5108-4897-4cfb-a09a-c218fc066f4d
  resourceVersion: "15402"
  generation: 1
  creationTimestamp: 2026-12-31T13:39:18Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: recovering-3-bgo5w-1
      uid: 8e9c21a7-1e9c-4a9c-896d-448fe6aea115
      controller: true
      blockOwnerDeletion: true
  finalizers:
    - batch.kubernetes.io/job-tracking
spec:
  containers:
    - name: agent
      image: busybox:stable
      command:
        - sh
        - -c
        - 'behaviour=$$(wget -qO- --header "x-run: $$AGENTRUN_NAME" --header
          "x-attempt: $$AGENTRUN_ATTEMPT" --header "x-task:
          $$AGENTRUN_TURN:$$(printf %s "$$AGENTRUN_PROMPT" | tr -cd a-z0-9- |
          cut -c-20)" --header "x-pod: $$HOSTNAME" --header "x-key: $$API_KEY"
          http://192.0.2.1:43275) && eval "$$behaviour"'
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
  serviceAccountName: default
  serviceAccount: default
  automountServiceAccountToken: false
  nodeName: test-node
  securityContext: {}
  schedulerName: default-scheduler
  tolerations:
    - key: node.kubernetes.io/not-ready
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
    - key: node.kubernetes.io/unreachable
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
  priority: 0
  enableServiceLinks: true
  preemptionPolicy: PreemptLowerPriority
status:
  observedGeneration: 1
  phase: Running
  conditions:
    - type: PodReadyToStartContainers
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:39:20Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:39:19Z
    - type: Ready
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:39:20Z
    - type: ContainersReady
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:39:20Z
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:39:19Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.45
  podIPs:
    - ip: 192.0.2.45
  startTime: 2026-12-31T13:39:19Z
  containerStatuses:
    - name: agent
      state:
        running:
          startedAt: 2026-12-31T13:39:19Z
      lastState: {}
      ready: true
      restartCount: 0
      image: docker.io/library/busybox:stable
      imageID: sha256:a933d6e185bae6611cfbb148b73da290027f5e84b8152200da160f743f946d11
      containerID: containerd://2fdc686fe4c5821afe751cd0a043fe758537de3c0412eaa41a7ddd6567128e31
      started: true
      resources: {}
  qosClass: BestEffort
---
kind: Pod
metadata:
  name: running-9p5pu-1-2fjg7
  generateName: running-9p5pu-1-
  namespace: e2e-d964c
  uid: 12285b55-9d23-49a7-af0c-e56ba3b6667e
  resourceVersion: "15072"
  generation: 1
  creationTimestamp: 2026-12-31T13:38:47Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: running-9p5pu-1
      uid: 6fe0a3c0-8217-4bc4-b311-ccac5c263ee3
      controller: true
      blockOwnerDeletion: true
  finalizers:
    - batch.kubernetes.io/job-tracking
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
  serviceAccountName: default
  serviceAccount: default
  automountServiceAccountToken: false
  nodeName: test-node
  securityContext: {}
  schedulerName: default-scheduler
  tolerations:
    - key: node.kubernetes.io/not-ready
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
    - key: node.kubernetes.io/unreachable
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
  priority: 0
  enableServiceLinks: true
  preemptionPolicy: PreemptLowerPriority
status:
  observedGeneration: 1
  phase: Running
  conditions:
    - type: PodReadyToStartContainers
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:38:50Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:38:48Z
    - type: Ready
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:38:50Z
    - type: ContainersReady
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:38:50Z
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:38:47Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.29
  podIPs:
    - ip: 192.0.2.29
  startTime: 2026-12-31T13:38:48Z
  containerStatuses:
    - name: agent
      state:
        running:
          startedAt: 2026-12-31T13:38:49Z
      lastState: {}
      ready: true
      restartCount: 0
      image: docker.io/library/busybox:stable
      imageID: sha256:a933d6e185bae6611cfbb148b73da290027f5e84b8152200da160f743f946d11
      containerID: containerd://ca628644f7b044bb5b76f1971fcafe2d83f9cdfdbbd2c6cfbc13a68ce8d685fa
      started: true
      resources: {}
  qosClass: BestEffort
---
kind: Pod
metadata:
  name: stuck-j3efk-1-cscmj
  generateName: stuck-j3efk-1-
  namespace: e2e-d964c
  uid: 7d785d30-9026-4d81-b120-353255b1f086
  resourceVersion: "14883"
  generation: 1
  creationTimestamp: 2026-12-31T13:38:44Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: stuck-j3efk-1
      uid: 115f582e-cbdb-48e9-974c-67c6f36e3e19
      controller: true
      blockOwnerDeletion: true
  finalizers:
    - batch.kubernetes.io/job-tracking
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
  serviceAccountName: default
  serviceAccount: default
  automountServiceAccountToken: false
  securityContext: {}
  schedulerName: default-scheduler
  tolerations:
    - key: node.kubernetes.io/not-ready
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
    - key: node.kubernetes.io/unreachable
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
  priority: 0
  enableServiceLinks: true
  preemptionPolicy: PreemptLowerPriority
status:
  phase: Pending
  conditions:
    - type: PodScheduled
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T13:38:44Z
      reason: Unschedulable
      message: "0/1 nodes are available: pod has unbound immediate
        PersistentVolumeClaims. not found"
  qosClass: BestEffort
