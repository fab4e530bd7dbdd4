kind: Pod
metadata:
  name: asking-8sfd0-1-b45gg
  generateName: asking-8sfd0-1-
  namespace: e2e-tdmrw
  uid: ce55fdb0-48e6-4192-9ab3-ffa5b13a74ff
  resourceVersion: "1334"
  generation: 1
  creationTimestamp: 2026-12-31T17:56:37Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: asking-8sfd0-1
      uid: 0594be72-e54e-4ede-b719-0006f0a6c794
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
      lastTransitionTime: 2026-12-31T17:56:44Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:56:41Z
    - type: Ready
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:56:43Z
      reason: PodFailed
    - type: ContainersReady
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:56:43Z
      reason: PodFailed
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:56:37Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.30
  podIPs:
    - ip: 192.0.2.30
  startTime: 2026-12-31T17:56:37Z
  initContainerStatuses:
    - name: runner
      state:
        terminated:
          exitCode: 0
          reason: Completed
          startedAt: 2026-12-31T17:56:38Z
          finishedAt: 2026-12-31T17:56:38Z
          containerID: containerd://6b7b18963af8a1e856fc84b5fec162c925695692256a90403f3ba09e9367ffb4
      lastState: {}
      ready: true
      restartCount: 0
      image: localhost/agentrun-runner:dev
      imageID: sha256:9e36e8c14dd1d1712e3e9affd3180acea14c40571d6224fd552fb156e49fd699
      containerID: containerd://6b7b18963af8a1e856fc84b5fec162c925695692256a90403f3ba09e9367ffb4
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
          startedAt: 2026-12-31T17:56:38Z
          finishedAt: 2026-12-31T17:56:43Z
          containerID: containerd://fc9c3a782f049f17842f782cd4aa370bdc0b07479ab4536e67be3591ec5ff75f
      lastState: {}
      ready: false
      restartCount: 0
      image: localhost/agentrun-runner:dev
      imageID: sha256:9e36e8c14dd1d1712e3e9affd3180acea14c40571d6224fd552fb156e49fd699
      containerID: containerd://fc9c3a782f049f17842f782cd4aa370bdc0b07479ab4536e67be3591ec5ff75f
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
          startedAt: 2026-12-31T17:56:39Z
          finishedAt: 2026-12-31T17:56:40Z
          containerID: containerd://bcb17cff3d80d7b1276bcdf967d705a0b46ce2d6337a9a5398f09c4438dd607f
      lastState: {}
      ready: true
      restartCount: 0
      image: localhost/agentrun-runner:dev
      imageID: sha256:9e36e8c14dd1d1712e3e9affd3180acea14c40571d6224fd552fb156e49fd699
      containerID: containerd://bcb17cff3d80d7b1276bcdf967d705a0b46ce2d6337a9a5398f09c4438dd607f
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
          startedAt: 2026-12-31T17:56:40Z
          finishedAt: 2026-12-31T17:56:41Z
          containerID: containerd://30beb23701af884df946230d7b82eb8a9a9b43ab9cfa8ad38d03bf31e681039a
      lastState: {}
      ready: true
      restartCount: 0
      image: localhost/git:dev
      imageID: sha256:5affb472a00294af582e614da3448214efcb9e8c25dcabf26e0dabe1cca80b7d
      containerID: containerd://30beb23701af884df946230d7b82eb8a9a9b43ab9cfa8ad38d03bf31e681039a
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
          startedAt: 2026-12-31T17:56:41Z
          finishedAt: 2026-12-31T17:56:42Z
          containerID: containerd://104a73ec26b54d51d4036c73486061ac92c7bf669b9c9d63deed837c8a68da4d
      lastState: {}
      ready: false
      restartCount: 0
      image: localhost/git:dev
      imageID: sha256:5affb472a00294af582e614da3448214efcb9e8c25dcabf26e0dabe1cca80b7d
      containerID: containerd://104a73ec26b54d51d4036c73486061ac92c7bf669b9c9d63deed837c8a68da4d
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
  name: at-work-nhnkx-1-m48x7
  generateName: at-work-nhnkx-1-
  namespace: e2e-tdmrw
  uid: af0015df-d7bf-40d5-b39e-0161f5cb914b
  resourceVersion: "1412"
  generation: 1
  creationTimestamp: 2026-12-31T17:56:51Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: at-work-nhnkx-1
      uid: 8085c179-577f-40ec-a9d1-8446652505f7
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
      lastTransitionTime: 2026-12-31T17:56:53Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:56:56Z
    - type: Ready
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:56:57Z
    - type: ContainersReady
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:56:57Z
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:56:51Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.33
  podIPs:
    - ip: 192.0.2.33
  startTime: 2026-12-31T17:56:51Z
  initContainerStatuses:
    - name: runner
      state:
        terminated:
          exitCode: 0
          reason: Completed
          startedAt: 2026-12-31T17:56:52Z
          finishedAt: 2026-12-31T17:56:52Z
          containerID: containerd://bfb7614eb834c95a73ea6825a6a132dce6e3bd127bd249b3ee24f08c7c2cf2f3
      lastState: {}
      ready: true
      restartCount: 0
      image: localhost/agentrun-runner:dev
      imageID: sha256:9e36e8c14dd1d1712e3e9affd3180acea14c40571d6224fd552fb156e49fd699
      containerID: containerd://bfb7614eb834c95a73ea6825a6a132dce6e3bd127bd249b3ee24f08c7c2cf2f3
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
          startedAt: 2026-12-31T17:56:53Z
      lastState: {}
      ready: true
      restartCount: 0
      image: localhost/agentrun-runner:dev
      imageID: sha256:9e36e8c14dd1d1712e3e9affd3180acea14c40571d6224fd552fb156e49fd699
      containerID: containerd://155ed68f70de817fc05cc6727ca9185ae7864e8c2a3eaac256f66de7065f7cbd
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
          startedAt: 2026-12-31T17:56:54Z
          finishedAt: 2026-12-31T17:56:54Z
          containerID: containerd://3ba91a28f813440fdb6d30828f496a48780023e737a139a1d544bfcdc5d4deed
      lastState: {}
      ready: true
      restartCount: 0
      image: localhost/agentrun-runner:dev
      imageID: sha256:9e36e8c14dd1d1712e3e9affd3180acea14c40571d6224fd552fb156e49fd699
      containerID: containerd://3ba91a28f813440fdb6d30828f496a48780023e737a139a1d544bfcdc5d4deed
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
          startedAt: 2026-12-31T17:56:55Z
          finishedAt: 2026-12-31T17:56:55Z
          containerID: containerd://7fbcd24635b44579393d95e6ef707c7cfd031260ad9edef33b27b66d05f92808
      lastState: {}
      ready: true
      restartCount: 0
      image: localhost/git:dev
      imageID: sha256:5affb472a00294af582e614da3448214efcb9e8c25dcabf26e0dabe1cca80b7d
      containerID: containerd://7fbcd24635b44579393d95e6ef707c7cfd031260ad9edef33b27b66d05f92808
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
          startedAt: 2026-12-31T17:56:56Z
      lastState: {}
      ready: true
      restartCount: 0
      image: localhost/git:dev
      imageID: sha256:5affb472a00294af582e614da3448214efcb9e8c25dcabf26e0dabe1cca80b7d
      containerID: containerd://2093b826589be351da7cbb7fd57744e91349dc6ce558da914d69e684eb4ea512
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
  name: backing-off-tzjqq-1-9r474
  generateName: backing-off-tzjqq-1-
  namespace: e2e-tdmrw
  uid: 4e1eb4d2-7a50-4d7c-b8b7-e32ab28f1283
  resourceVersion: "662"
  generation: 1
  creationTimestamp: 2026-12-31T17:55:42Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: backing-off-tzjqq-1
      uid: 1f73ecad-b391-4ea3-b5ea-67bca52aa73d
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
      lastTransitionTime: 2026-12-31T17:55:45Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:55:42Z
    - type: Ready
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:55:42Z
      reason: PodFailed
    - type: ContainersReady
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:55:42Z
      reason: PodFailed
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:55:42Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.7
  podIPs:
    - ip: 192.0.2.7
  startTime: 2026-12-31T17:55:42Z
  containerStatuses:
    - name: agent
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: 2026-12-31T17:55:43Z
          finishedAt: 2026-12-31T17:55:43Z
          containerID: containerd://aeff3c81872665ab2640cdea6b502da619becf895a07b44eb8ac86a4e719d917
      lastState: {}
      ready: false
      restartCount: 0
      image: docker.io/library/busybox:stable
      imageID: sha256:fcb691ccac40af4266318836ea2aa2f23800bdad8810007e108bc0eba1511561
      containerID: containerd://aeff3c81872665ab2640cdea6b502da619becf895a07b44eb8ac86a4e719d917
      started: false
      resources: {}
  qosClass: BestEffort
---
kind: Pod
metadata:
  name: billing-ancii-1-gdtmv
  generateName: billing-ancii-1-
  namespace: e2e-tdmrw
  uid: fa48d1a3-d9f9-4ce5-8b87-d65b68bc82aa
  resourceVersion: "810"
  generation: 1
  creationTimestamp: 2026-12-31T17:55:51Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: billing-ancii-1
      uid: b0e91ca8-609f-450e-9a32-1c6817f89b87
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
      lastTransitionTime: 2026-12-31T17:55:54Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:55:51Z
    - type: Ready
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:55:51Z
      reason: PodFailed
    - type: ContainersReady
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:55:51Z
      reason: PodFailed
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:55:51Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.16
  podIPs:
    - ip: 192.0.2.16
  startTime: 2026-12-31T17:55:51Z
  containerStatuses:
    - name: agent
      state:
        terminated:
          exitCode: 1
          reason: Error
          message: |
            {"family":"Billing"}
          startedAt: 2026-12-31T17:55:52Z
          finishedAt: 2026-12-31T17:55:52Z
          containerID: containerd://3254848e01bfc4d350febaaba9999dcf05b4e60a81753690c02830f3fc78e71a
      lastState: {}
      ready: false
      restartCount: 0
      image: docker.io/library/busybox:stable
      imageID: sha256:fcb691ccac40af4266318836ea2aa2f23800bdad8810007e108bc0eba1511561
      containerID: containerd://3254848e01bfc4d350febaaba9999dcf05b4e60a81753690c02830f3fc78e71a
      started: false
      resources: {}
  qosClass: BestEffort
---
kind: Pod
metadata:
  name: billing-ancii-2-bpn6c
  generateName: billing-ancii-2-
  namespace: e2e-tdmrw
  uid: f1d714bf-e4e9-4a4e-b4c4-9bed19396343
  resourceVersion: "1386"
  generation: 1
  creationTimestamp: 2026-12-31T17:56:48Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: billing-ancii-2
      uid: 0e32bbed-70cd-461a-9fb1-6cb8ebd55568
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
      lastTransitionTime: 2026-12-31T17:56:51Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:56:48Z
    - type: Ready
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:56:48Z
      reason: PodFailed
    - type: ContainersReady
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:56:48Z
      reason: PodFailed
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:56:48Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.32
  podIPs:
    - ip: 192.0.2.32
  startTime: 2026-12-31T17:56:48Z
  containerStatuses:
    - name: agent
      state:
        terminated:
          exitCode: 1
          reason: Error
          message: |
            {"family":"Billing"}
          startedAt: 2026-12-31T17:56:49Z
          finishedAt: 2026-12-31T17:56:49Z
          containerID: containerd://f04fc27ae2e4cc66e6967b6840410e082dfc359365c04fdb7ccab1b047a270b3
      lastState: {}
      ready: false
      restartCount: 0
      image: docker.io/library/busybox:stable
      imageID: sha256:fcb691ccac40af4266318836ea2aa2f23800bdad8810007e108bc0eba1511561
      containerID: containerd://f04fc27ae2e4cc66e6967b6840410e082dfc359365c04fdb7ccab1b047a270b3
      started: false
      resources: {}
  qosClass: BestEffort
---
kind: Pod
metadata:
  name: blocked-1-rlbr8-1-fn4vf
  generateName: blocked-1-rlbr8-1-
  namespace: e2e-tdmrw
  uid: 5283df45-1f43-40bc-9ec9-42eb3d5723c3
  resourceVersion: "741"
  generation: 1
  creationTimestamp: 2026-12-31T17:55:47Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: blocked-1-rlbr8-1
      uid: d94fd61e-f132-4711-b383-fb987ea914f6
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
          http://192.0.2.1:34029) && eval "$$behaviour"'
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
      lastTransitionTime: 2026-12-31T17:55:52Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:55:48Z
    - type: Ready
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:55:48Z
      reason: PodFailed
    - type: ContainersReady
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:55:48Z
      reason: PodFailed
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:55:48Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.11
  podIPs:
    - ip: 192.0.2.11
  startTime: 2026-12-31T17:55:48Z
  containerStatuses:
    - name: agent
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: 2026-12-31T17:55:49Z
          finishedAt: 2026-12-31T17:55:49Z
          containerID: containerd://640a1d036cbc1f5e569f48d891b821a5ec2eadea54d783d27d064e6d7f6b9e5e
      lastState: {}
      ready: false
      restartCount: 0
      image: docker.io/library/busybox:stable
      imageID: sha256:fcb691ccac40af4266318836ea2aa2f23800bdad8810007e108bc0eba1511561
      containerID: containerd://640a1d036cbc1f5e569f48d891b821a5ec2eadea54d783d27d064e6d7f6b9e5e
      started: false
      resources: {}
  qosClass: BestEffort
---
kind: Pod
metadata:
  name: blocked-2-pif7c-1-2rm2g
  generateName: blocked-2-pif7c-1-
  namespace: e2e-tdmrw
  uid: 71d6e38b-22f3-4823-89f6-fa02769eb99f
  resourceVersion: "940"
  generation: 1
  creationTimestamp: 2026-12-31T17:56:01Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: blocked-2-pif7c-1
      uid: 71cb68d4-e13b-4abe-a3c8-4848f952d3b6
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
          http://192.0.2.1:34029) && eval "$$behaviour"'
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
      lastTransitionTime: 2026-12-31T17:56:03Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:56:01Z
    - type: Ready
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:56:01Z
      reason: PodFailed
    - type: ContainersReady
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:56:01Z
      reason: PodFailed
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:56:01Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.21
  podIPs:
    - ip: 192.0.2.21
  startTime: 2026-12-31T17:56:01Z
  containerStatuses:
    - name: agent
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: 2026-12-31T17:56:01Z
          finishedAt: 2026-12-31T17:56:01Z
          containerID: containerd://0f6d05b20b153f10b2f3b60ac8652088c1d0104e1be8d51a1c6e520fe24f4d04
      lastState: {}
      ready: false
      restartCount: 0
      image: docker.io/library/busybox:stable
      imageID: sha256:fcb691ccac40af4266318836ea2aa2f23800bdad8810007e108bc0eba1511561
      containerID: containerd://0f6d05b20b153f10b2f3b60ac8652088c1d0104e1be8d51a1c6e520fe24f4d04
      started: false
      resources: {}
  qosClass: BestEffort
---
kind: Pod
metadata:
  name: blocked-3-e0xd4-1-cgljv
  generateName: blocked-3-e0xd4-1-
  namespace: e2e-tdmrw
  uid: 10d97d24-48a8-4584-8947-8889cc923b86
  resourceVersion: "1216"
  generation: 1
  creationTimestamp: 2026-12-31T17:56:30Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: blocked-3-e0xd4-1
      uid: ba15a755-0906-4967-bc46-05ba9dc5799e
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
          http://192.0.2.1:34029) && eval "$$behaviour"'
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
      lastTransitionTime: 2026-12-31T17:56:33Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:56:31Z
    - type: Ready
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:56:31Z
      reason: PodFailed
    - type: ContainersReady
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:56:31Z
      reason: PodFailed
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:56:31Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.28
  podIPs:
    - ip: 192.0.2.28
  startTime: 2026-12-31T17:56:31Z
  containerStatuses:
    - name: agent
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: 2026-12-31T17:56:31Z
          finishedAt: 2026-12-31T17:56:31Z
          containerID: containerd://0546ce1450f7e37b35781bba3025d830080f4c846728f4589ddf05945aeec7f0
      lastState: {}
      ready: false
      restartCount: 0
      image: docker.io/library/busybox:stable
      imageID: sha256:fcb691ccac40af4266318836ea2aa2f23800bdad8810007e108bc0eba1511561
      containerID: containerd://0546ce1450f7e37b35781bba3025d830080f4c846728f4589ddf05945aeec7f0
      started: false
      resources: {}
  qosClass: BestEffort
---
kind: Pod
metadata:
  name: clamped-9lcan-1-8x82z
  generateName: clamped-9lcan-1-
  namespace: e2e-tdmrw
  uid: d73812e8-a52a-436d-8dbf-3a1703c3d782
  resourceVersion: "645"
  generation: 1
  creationTimestamp: 2026-12-31T17:55:41Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: clamped-9lcan-1
      uid: fc0ac967-8a6e-4547-830c-1d1e89a6f251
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
      lastTransitionTime: 2026-12-31T17:55:45Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:55:42Z
    - type: Ready
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:55:42Z
      reason: PodFailed
    - type: ContainersReady
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:55:42Z
      reason: PodFailed
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:55:42Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.6
  podIPs:
    - ip: 192.0.2.6
  startTime: 2026-12-31T17:55:42Z
  containerStatuses:
    - name: agent
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: 2026-12-31T17:55:42Z
          finishedAt: 2026-12-31T17:55:42Z
          containerID: containerd://5365ff0572fbee3a8f7c18b1514ddaf26edbc862d5c7ff570a30741b93b9014c
      lastState: {}
      ready: false
      restartCount: 0
      image: docker.io/library/busybox:stable
      imageID: sha256:fcb691ccac40af4266318836ea2aa2f23800bdad8810007e108bc0eba1511561
      containerID: containerd://5365ff0572fbee3a8f7c18b1514ddaf26edbc862d5c7ff570a30741b93b9014c
      started: false
      resources: {}
  qosClass: BestEffort
---
kind: Pod
metadata:
  name: delivered-5pavd-2-df4vh
  generateName: delivered-5pavd-2-
  namespace: e2e-tdmrw
  uid: 96072b42-46a9-4868-a200-53186b55fe2c
  resourceVersion: "1163"
  generation: 1
  creationTimestamp: 2026-12-31T17:56:18Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: delivered-5pavd-2
      uid: da39744a-191f-429f-ba39-b66eed038c98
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
      lastTransitionTime: 2026-12-31T17:56:26Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:56:23Z
      reason: PodCompleted
    - type: Ready
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:56:25Z
      reason: PodCompleted
    - type: ContainersReady
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:56:25Z
      reason: PodCompleted
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:56:18Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.26
  podIPs:
    - ip: 192.0.2.26
  startTime: 2026-12-31T17:56:18Z
  initContainerStatuses:
    - name: runner
      state:
        terminated:
          exitCode: 0
          reason: Completed
          startedAt: 2026-12-31T17:56:19Z
          finishedAt: 2026-12-31T17:56:19Z
          containerID: containerd://8c27f1c77fdda5209448520ede8aaa4d5fc444cc493ea713ce7e147916977af6
      lastState: {}
      ready: true
      restartCount: 0
      image: localhost/agentrun-runner:dev
      imageID: sha256:9e36e8c14dd1d1712e3e9affd3180acea14c40571d6224fd552fb156e49fd699
      containerID: containerd://8c27f1c77fdda5209448520ede8aaa4d5fc444cc493ea713ce7e147916977af6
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
          startedAt: 2026-12-31T17:56:20Z
          finishedAt: 2026-12-31T17:56:25Z
          containerID: containerd://237725ed441bc229bcf921c1edfb4e2d8aee38e2a7454a5b902ed080de004e28
      lastState: {}
      ready: false
      restartCount: 0
      image: localhost/agentrun-runner:dev
      imageID: sha256:9e36e8c14dd1d1712e3e9affd3180acea14c40571d6224fd552fb156e49fd699
      containerID: containerd://237725ed441bc229bcf921c1edfb4e2d8aee38e2a7454a5b902ed080de004e28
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
          startedAt: 2026-12-31T17:56:22Z
          finishedAt: 2026-12-31T17:56:22Z
          containerID: containerd://cabd6f9ad8179df1d6acf82d05cca1d350fecf8467529cbc6351d951d5496630
      lastState: {}
      ready: true
      restartCount: 0
      image: localhost/agentrun-runner:dev
      imageID: sha256:9e36e8c14dd1d1712e3e9affd3180acea14c40571d6224fd552fb156e49fd699
      containerID: containerd://cabd6f9ad8179df1d6acf82d05cca1d350fecf8467529cbc6351d951d5496630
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
          startedAt: 2026-12-31T17:56:23Z
          finishedAt: 2026-12-31T17:56:23Z
          containerID: containerd://274046f866cd165424ab2a78fda628e0cfb8fec0a84c8ba84acd4ee6501fb2ba
      lastState: {}
      ready: true
      restartCount: 0
      image: localhost/git:dev
      imageID: sha256:5affb472a00294af582e614da3448214efcb9e8c25dcabf26e0dabe1cca80b7d
      containerID: containerd://274046f866cd165424ab2a78fda628e0cfb8fec0a84c8ba84acd4ee6501fb2ba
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
          startedAt: 2026-12-31T17:56:24Z
          finishedAt: 2026-12-31T17:56:25Z
          containerID: containerd://ddb14ca62375578f57aabf609e4423ff4fb2b63155f1328f865855654a30b508
      lastState: {}
      ready: false
      restartCount: 0
      image: localhost/git:dev
      imageID: sha256:5affb472a00294af582e614da3448214efcb9e8c25dcabf26e0dabe1cca80b7d
      containerID: containerd://ddb14ca62375578f57aabf609e4423ff4fb2b63155f1328f865855654a30b508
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
  name: delivered-5pavd-deliver-2-8thb6
  generateName: delivered-5pavd-deliver-2-
  namespace: e2e-tdmrw
  uid: 2b362af7-d1cb-4902-8478-6b3595d6245b
  resourceVersion: "1217"
  generation: 1
  creationTimestamp: 2026-12-31T17:56:29Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: delivered-5pavd-deliver-2
      uid: a498ab0a-ac93-4e74-a775-9a2150adb3c6
      controller: true
      blockOwnerDeletion: true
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
      lastTransitionTime: 2026-12-31T17:56:33Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:56:29Z
      reason: PodCompleted
    - type: Ready
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:56:32Z
      reason: PodCompleted
    - type: ContainersReady
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:56:32Z
      reason: PodCompleted
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:56:29Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.27
  podIPs:
    - ip: 192.0.2.27
  startTime: 2026-12-31T17:56:29Z
  containerStatuses:
    - name: deliver
      state:
        terminated:
          exitCode: 0
          reason: Completed
          startedAt: 2026-12-31T17:56:30Z
          finishedAt: 2026-12-31T17:56:31Z
          containerID: containerd://8bc28d955aa132a0fe47cbdcc4e2ca4d09bef4280cf798e498f0a78b92dea597
      lastState: {}
      ready: false
      restartCount: 0
      image: localhost/agentrun-runner:dev
      imageID: sha256:9e36e8c14dd1d1712e3e9affd3180acea14c40571d6224fd552fb156e49fd699
      containerID: containerd://8bc28d955aa132a0fe47cbdcc4e2ca4d09bef4280cf798e498f0a78b92dea597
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
  name: fell-back-x7a5a-2-zwzn8
  generateName: fell-back-x7a5a-2-
  namespace: e2e-tdmrw
  uid: 3495fe65-6946-45f9-b293-f58dc1f047b8
  resourceVersion: "1005"
  generation: 1
  creationTimestamp: 2026-12-31T17:56:04Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: fell-back-x7a5a-2
      uid: cd29c96a-acd1-4cf9-a3c8-bbd0a004b295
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
      lastTransitionTime: 2026-12-31T17:56:07Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:56:04Z
      reason: PodCompleted
    - type: Ready
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:56:04Z
      reason: PodCompleted
    - type: ContainersReady
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:56:04Z
      reason: PodCompleted
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:56:04Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.22
  podIPs:
    - ip: 192.0.2.22
  startTime: 2026-12-31T17:56:04Z
  containerStatuses:
    - name: agent
      state:
        terminated:
          exitCode: 0
          reason: Completed
          startedAt: 2026-12-31T17:56:05Z
          finishedAt: 2026-12-31T17:56:05Z
          containerID: containerd://ebf6a8a17233c35a00fc14c2f5d7c9de9d14fbc225371b5811556bc53134efad
      lastState: {}
      ready: false
      restartCount: 0
      image: docker.io/library/busybox:stable
      imageID: sha256:fcb691ccac40af4266318836ea2aa2f23800bdad8810007e108bc0eba1511561
      containerID: containerd://ebf6a8a17233c35a00fc14c2f5d7c9de9d14fbc225371b5811556bc53134efad
      started: false
      resources: {}
  qosClass: BestEffort
---
kind: Pod
metadata:
  name: half-broken-1-fiu99-2-ssxxn
  generateName: half-broken-1-fiu99-2-
  namespace: e2e-tdmrw
  uid: a95668a8-ecd2-4fcf-9960-ed825dbb875a
  resourceVersion: "1254"
  generation: 1
  creationTimestamp: 2026-12-31T17:56:34Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: half-broken-1-fiu99-2
      uid: 2b088ddc-a4eb-4404-baff-0de295baa611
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
      lastTransitionTime: 2026-12-31T17:56:36Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:56:34Z
    - type: Ready
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:56:34Z
      reason: PodFailed
    - type: ContainersReady
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:56:34Z
      reason: PodFailed
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:56:34Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.29
  podIPs:
    - ip: 192.0.2.29
  startTime: 2026-12-31T17:56:34Z
  containerStatuses:
    - name: agent
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: 2026-12-31T17:56:35Z
          finishedAt: 2026-12-31T17:56:35Z
          containerID: containerd://2cdd5b316d1c9cc6ced97070d1805be20599bc3ae8700ca4cff9e812e912604c
      lastState: {}
      ready: false
      restartCount: 0
      image: docker.io/library/busybox:stable
      imageID: sha256:fcb691ccac40af4266318836ea2aa2f23800bdad8810007e108bc0eba1511561
      containerID: containerd://2cdd5b316d1c9cc6ced97070d1805be20599bc3ae8700ca4cff9e812e912604c
      started: false
      resources: {}
  qosClass: BestEffort
---
kind: Pod
metadata:
  name: half-broken-2-eigrg-1-787kr
  generateName: half-broken-2-eigrg-1-
  namespace: e2e-tdmrw
  uid: 38adb017-3f69-47c1-ad53-ad59778fd6bd
  resourceVersion: "757"
  generation: 1
  creationTimestamp: 2026-12-31T17:55:47Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: half-broken-2-eigrg-1
      uid: c3ff9a82-84a9-4a32-a1ea-3c8c6d5e9a1d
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
      lastTransitionTime: 2026-12-31T17:55:52Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:55:49Z
    - type: Ready
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:55:49Z
      reason: PodFailed
    - type: ContainersReady
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:55:49Z
      reason: PodFailed
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:55:48Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.13
  podIPs:
    - ip: 192.0.2.13
  startTime: 2026-12-31T17:55:49Z
  containerStatuses:
    - name: agent
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: 2026-12-31T17:55:50Z
          finishedAt: 2026-12-31T17:55:50Z
          containerID: containerd://f723c2f0db7cecae99196122d57f9425cf203594bcace2e92e0cc32be8f11e47
      lastState: {}
      ready: false
      restartCount: 0
      image: docker.io/library/busybox:stable
      imageID: sha256:fcb691ccac40af4266318836ea2aa2f23800bdad8810007e108bc0eba1511561
      containerID: containerd://f723c2f0db7cecae99196122d57f9425cf203594bcace2e92e0cc32be8f11e47
      started: false
      resources: {}
  qosClass: BestEffort
---
kind: Pod
metadata:
  name: half-broken-3-8o6wu-1-7hbfz
  generateName: half-broken-3-8o6wu-1-
  namespace: e2e-tdmrw
  uid: a745021b-75fd-4d3e-a221-706568efe834
  resourceVersion: "880"
  generation: 1
  creationTimestamp: 2026-12-31T17:55:51Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: half-broken-3-8o6wu-1
      uid: 95d9fe4e-1978-4c71-b984-7b21d95df64e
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
      lastTransitionTime: 2026-12-31T17:55:55Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:55:52Z
    - type: Ready
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:55:52Z
      reason: PodFailed
    - type: ContainersReady
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:55:52Z
      reason: PodFailed
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:55:52Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.18
  podIPs:
    - ip: 192.0.2.18
  startTime: 2026-12-31T17:55:52Z
  containerStatuses:
    - name: agent
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: 2026-12-31T17:55:53Z
          finishedAt: 2026-12-31T17:55:53Z
          containerID: containerd://bb1154d7f975ce8a0a41bc76a76641280dc4cfa9f18786792103f008565c7501
      lastState: {}
      ready: false
      restartCount: 0
      image: docker.io/library/busybox:stable
      imageID: sha256:fcb691ccac40af4266318836ea2aa2f23800bdad8810007e108bc0eba1511561
      containerID: containerd://bb1154d7f975ce8a0a41bc76a76641280dc4cfa9f18786792103f008565c7501
      started: false
      resources: {}
  qosClass: BestEffort
---
kind: Pod
metadata:
  name: incomplete-52fag-1-rgvk8
  generateName: incomplete-52fag-1-
  namespace: e2e-tdmrw
  uid: 43a7e1f1-7834-402b-94c2-8eed283f8673
  resourceVersion: "746"
  generation: 1
  creationTimestamp: 2026-12-31T17:55:47Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: incomplete-52fag-1
      uid: 95fe1009-d669-4369-a8be-1e3c51eed9d1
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
      lastTransitionTime: 2026-12-31T17:55:52Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:55:49Z
      reason: PodCompleted
    - type: Ready
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:55:49Z
      reason: PodCompleted
    - type: ContainersReady
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:55:49Z
      reason: PodCompleted
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:55:48Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.12
  podIPs:
    - ip: 192.0.2.12
  startTime: 2026-12-31T17:55:49Z
  containerStatuses:
    - name: agent
      state:
        terminated:
          exitCode: 0
          reason: Completed
          startedAt: 2026-12-31T17:55:50Z
          finishedAt: 2026-12-31T17:55:50Z
          containerID: containerd://cf259762c8aa89d38df005724366e39ba369a126eb92ce5c1333042a252a2e54
      lastState: {}
      ready: false
      restartCount: 0
      image: docker.io/library/busybox:stable
      imageID: sha256:fcb691ccac40af4266318836ea2aa2f23800bdad8810007e108bc0eba1511561
      containerID: containerd://cf259762c8aa89d38df005724366e39ba369a126eb92ce5c1333042a252a2e54
      started: false
      resources: {}
  qosClass: BestEffort
---
kind: Pod
metadata:
  name: on-fallback-nyzae-1-wtll4
  generateName: on-fallback-nyzae-1-
  namespace: e2e-tdmrw
  uid: 465cbf0c-4fec-4b16-b752-bd396b8838c3
  resourceVersion: "1330"
  generation: 1
  creationTimestamp: 2026-12-31T17:56:46Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: on-fallback-nyzae-1
      uid: 26214bef-7e95-48ff-aa90-343e13e52b2d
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
      lastTransitionTime: 2026-12-31T17:56:47Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:56:46Z
    - type: Ready
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:56:47Z
    - type: ContainersReady
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:56:47Z
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:56:46Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.31
  podIPs:
    - ip: 192.0.2.31
  startTime: 2026-12-31T17:56:46Z
  containerStatuses:
    - name: agent
      state:
        running:
          startedAt: 2026-12-31T17:56:46Z
      lastState: {}
      ready: true
      restartCount: 0
      image: docker.io/library/busybox:stable
      imageID: sha256:fcb691ccac40af4266318836ea2aa2f23800bdad8810007e108bc0eba1511561
      containerID: containerd://8197d739cd47db3780dc0eb874a45971e56d62fc1a4634b0554b336241ede97b
      started: true
      resources: {}
  qosClass: BestEffort
---
kind: Pod
metadata:
  name: parked-1y6n0-1-vzhr8
  generateName: parked-1y6n0-1-
  namespace: e2e-tdmrw
  uid: d0201f1c-0fbb-40ac-98ba-fc356cbbfd60
  resourceVersion: "710"
  generation: 1
  creationTimestamp: 2026-12-31T17:55:40Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: parked-1y6n0-1
      uid: b3a4e1bd-55bd-4731-8f7a-50fb8a4e5fa9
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
      lastTransitionTime: 2026-12-31T17:55:44Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:55:41Z
    - type: Ready
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:55:41Z
      reason: PodFailed
    - type: ContainersReady
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:55:41Z
      reason: PodFailed
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:55:41Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.5
  podIPs:
    - ip: 192.0.2.5
  startTime: 2026-12-31T17:55:41Z
  containerStatuses:
    - name: agent
      state:
        terminated:
          exitCode: 1
          reason: Error
          message: |
            {"family":"Quota","retryAfterSeconds":18000}
          startedAt: 2026-12-31T17:55:41Z
          finishedAt: 2026-12-31T17:55:41Z
          containerID: containerd://394223ecb7128a769132cedc78e7b53d584abeb6f8d6e53054a57398e81fd17a
      lastState: {}
      ready: false
      restartCount: 0
      image: docker.io/library/busybox:stable
      imageID: sha256:fcb691ccac40af4266318836ea2aa2f23800bdad8810007e108bc0eba1511561
      containerID: containerd://394223ecb7128a769132cedc78e7b53d584abeb6f8d6e53054a57398e81fd17a
      started: false
      resources: {}
  qosClass: BestEffort
---
kind: Pod
metadata:
  name: probing-1-yh0m0-1-v27dn
  generateName: probing-1-yh0m0-1-
  namespace: e2e-tdmrw
  uid: d70e5f9d-797a-4325-9bf6-64f7386f8b16
  resourceVersion: "798"
  generation: 1
  creationTimestamp: 2026-12-31T17:55:47Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: probing-1-yh0m0-1
      uid: f1d885b6-acbd-4f72-9155-cf67547f1518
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
          http://192.0.2.1:34029) && eval "$$behaviour"'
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
      lastTransitionTime: 2026-12-31T17:55:52Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:55:48Z
    - type: Ready
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:55:48Z
      reason: PodFailed
    - type: ContainersReady
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:55:48Z
      reason: PodFailed
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:55:48Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.10
  podIPs:
    - ip: 192.0.2.10
  startTime: 2026-12-31T17:55:48Z
  containerStatuses:
    - name: agent
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: 2026-12-31T17:55:49Z
          finishedAt: 2026-12-31T17:55:49Z
          containerID: containerd://75b2da47c6bcc04d081dbfad56ebf4aa551867addf601c2c5f4a269fe00ab10b
      lastState: {}
      ready: false
      restartCount: 0
      image: docker.io/library/busybox:stable
      imageID: sha256:fcb691ccac40af4266318836ea2aa2f23800bdad8810007e108bc0eba1511561
      containerID: containerd://75b2da47c6bcc04d081dbfad56ebf4aa551867addf601c2c5f4a269fe00ab10b
      started: false
      resources: {}
  qosClass: BestEffort
---
kind: Pod
metadata:
  name: probing-3-0x3oq-1-khlcz
  generateName: probing-3-0x3oq-1-
  namespace: e2e-tdmrw
  uid: 92fa2612-e27f-48c7-8dd7-3fa3c6b61ca2
  resourceVersion: "976"
  generation: 1
  creationTimestamp: 2026-12-31T17:56:04Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: probing-3-0x3oq-1
      uid: d7c86495-83a2-4505-9f7d-4b5d376f4f66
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
          http://192.0.2.1:34029) && eval "$$behaviour"'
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
      lastTransitionTime: 2026-12-31T17:56:06Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:56:04Z
    - type: Ready
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:56:06Z
    - type: ContainersReady
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:56:06Z
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:56:04Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.23
  podIPs:
    - ip: 192.0.2.23
  startTime: 2026-12-31T17:56:04Z
  containerStatuses:
    - name: agent
      state:
        running:
          startedAt: 2026-12-31T17:56:05Z
      lastState: {}
      ready: true
      restartCount: 0
      image: docker.io/library/busybox:stable
      imageID: sha256:fcb691ccac40af4266318836ea2aa2f23800bdad8810007e108bc0eba1511561
      containerID: containerd://9bf903d49b26b5df6eb9be0af3c4cc5978b0d275048bbd9f2fa86b4618f32cb9
      started: true
      resources: {}
  qosClass: BestEffort
---
kind: Pod
metadata:
  name: recovered-pxlzd-2-9hszm
  generateName: recovered-pxlzd-2-
  namespace: e2e-tdmrw
  uid: d17a1b61-da8c-4a77-87eb-d8ee0f66126b
  resourceVersion: "866"
  generation: 1
  creationTimestamp: 2026-12-31T17:55:51Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: recovered-pxlzd-2
      uid: 8bd49bee-bfeb-460d-8fe8-85cc5c3c31fa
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
      lastTransitionTime: 2026-12-31T17:55:55Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:55:52Z
      reason: PodCompleted
    - type: Ready
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:55:52Z
      reason: PodCompleted
    - type: ContainersReady
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:55:52Z
      reason: PodCompleted
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:55:52Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.17
  podIPs:
    - ip: 192.0.2.17
  startTime: 2026-12-31T17:55:52Z
  containerStatuses:
    - name: agent
      state:
        terminated:
          exitCode: 0
          reason: Completed
          startedAt: 2026-12-31T17:55:52Z
          finishedAt: 2026-12-31T17:55:52Z
          containerID: containerd://407dc19887e692c9b98d4c9134d71cb8974574c7d84efa63b7dc5c680680701e
      lastState: {}
      ready: false
      restartCount: 0
      image: docker.io/library/busybox:stable
      imageID: sha256:fcb691ccac40af4266318836ea2aa2f23800bdad8810007e108bc0eba1511561
      containerID: containerd://407dc19887e692c9b98d4c9134d71cb8974574c7d84efa63b7dc5c680680701e
      started: false
      resources: {}
  qosClass: BestEffort
---
kind: Pod
metadata:
  name: recovering-1-319xy-1-t2t5w
  generateName: recovering-1-319xy-1-
  namespace: e2e-tdmrw
  uid: 4c251545-8461-4ed7-9555-3d633e1d7d77
  resourceVersion: "727"
  generation: 1
  creationTimestamp: 2026-12-31T17:55:46Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: recovering-1-319xy-1
      uid: 1780ea70-6ea1-47af-9499-1363821f462f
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
          http://192.0.2.1:34029) && eval "$$behaviour"'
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
      lastTransitionTime: 2026-12-31T17:55:49Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:55:47Z
    - type: Ready
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:55:47Z
      reason: PodFailed
    - type: ContainersReady
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:55:47Z
      reason: PodFailed
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:55:47Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.8
  podIPs:
    - ip: 192.0.2.8
  startTime: 2026-12-31T17:55:47Z
  containerStatuses:
    - name: agent
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: 2026-12-31T17:55:47Z
          finishedAt: 2026-12-31T17:55:47Z
          containerID: containerd://d43417054740fa2ed3487a68fa59027f48794f1144821a98a630042f04cde53e
      lastState: {}
      ready: false
      restartCount: 0
      image: docker.io/library/busybox:stable
      imageID: sha256:fcb691ccac40af4266318836ea2aa2f23800bdad8810007e108bc0eba1511561
      containerID: containerd://d43417054740fa2ed3487a68fa59027f48794f1144821a98a630042f04cde53e
      started: false
      resources: {}
  qosClass: BestEffort
---
kind: Pod
metadata:
  name: recovering-2-jziby-1-8mpbb
  generateName: recovering-2-jziby-1-
  namespace: e2e-tdmrw
  uid: 456422cf-ff3c-46df-9001-264770e6cde2
  resourceVersion: "926"
  generation: 1
  creationTimestamp: 2026-12-31T17:55:58Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: recovering-2-jziby-1
      uid: 8b2d5493-3a16-4d97-afe9-92c39aba6912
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
          http://192.0.2.1:34029) && eval "$$behaviour"'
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
      lastTransitionTime: 2026-12-31T17:56:02Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:55:59Z
      reason: PodCompleted
    - type: Ready
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:55:59Z
      reason: PodCompleted
    - type: ContainersReady
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:55:59Z
      reason: PodCompleted
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:55:58Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.20
  podIPs:
    - ip: 192.0.2.20
  startTime: 2026-12-31T17:55:59Z
  containerStatuses:
    - name: agent
      state:
        terminated:
          exitCode: 0
          reason: Completed
          startedAt: 2026-12-31T17:55:59Z
          finishedAt: 2026-12-31T17:55:59Z
          containerID: containerd://9d3f29de95de18df25b9e7399a69cdd81ebebbd1306e259db19634d45a9e43d8
      lastState: {}
      ready: false
      restartCount: 0
      image: docker.io/library/busybox:stable
      imageID: sha256:fcb691ccac40af4266318836ea2aa2f23800bdad8810007e108bc0eba1511561
      containerID: containerd://9d3f29de95de18df25b9e7399a69cdd81ebebbd1306e259db19634d45a9e43d8
      started: false
      resources: {}
  qosClass: BestEffort
---
kind: Pod
metadata:
  name: recovering-3-tbcht-1-xqw2q
  generateName: recovering-3-tbcht-1-
  namespace: e2e-tdmrw
  uid: 1c6e6107-2ed2-4b61-8fbf-696bbd5dcfb7
  resourceVersion: "984"
  generation: 1
  creationTimestamp: 2026-12-31T17:56:06Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: recovering-3-tbcht-1
      uid: e6e3134b-44e6-4375-96d5-b253f8e55102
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
          http://192.0.2.1:34029) && eval "$$behaviour"'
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
      lastTransitionTime: 2026-12-31T17:56:07Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:56:06Z
    - type: Ready
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:56:07Z
    - type: ContainersReady
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:56:07Z
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:56:06Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.24
  podIPs:
    - ip: 192.0.2.24
  startTime: 2026-12-31T17:56:06Z
  containerStatuses:
    - name: agent
      state:
        running:
          startedAt: 2026-12-31T17:56:07Z
      lastState: {}
      ready: true
      restartCount: 0
      image: docker.io/library/busybox:stable
      imageID: sha256:fcb691ccac40af4266318836ea2aa2f23800bdad8810007e108bc0eba1511561
      containerID: containerd://80284ab98188278c27f6617b533cf8c20f1124cf22e9e2a810e59bf112f385d3
      started: true
      resources: {}
  qosClass: BestEffort
---
kind: Pod
metadata:
  name: running-wf5yu-1-v452h
  generateName: running-wf5yu-1-
  namespace: e2e-tdmrw
  uid: 06ed82ca-e27e-480e-aeaf-6c31c97d3fc7
  resourceVersion: "771"
  generation: 1
  creationTimestamp: 2026-12-31T17:55:46Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: running-wf5yu-1
      uid: 9032335a-17ca-447e-bcc1-77764f10f92d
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
      lastTransitionTime: 2026-12-31T17:55:49Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:55:48Z
    - type: Ready
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:55:49Z
    - type: ContainersReady
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:55:49Z
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:55:47Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.9
  podIPs:
    - ip: 192.0.2.9
  startTime: 2026-12-31T17:55:48Z
  containerStatuses:
    - name: agent
      state:
        running:
          startedAt: 2026-12-31T17:55:48Z
      lastState: {}
      ready: true
      restartCount: 0
      image: docker.io/library/busybox:stable
      imageID: sha256:fcb691ccac40af4266318836ea2aa2f23800bdad8810007e108bc0eba1511561
      containerID: containerd://a95c9333753e0fd77568728949dfaace56525f2079bf14688e25635b942a9104
      started: true
      resources: {}
  qosClass: BestEffort
---
kind: Pod
metadata:
  name: stuck-u37t5-1-4czwp
  generateName: stuck-u37t5-1-
  namespace: e2e-tdmrw
  uid: 05a2bcca-a877-4635-bc01-14fde6cfdfa2
  resourceVersion: "505"
  generation: 1
  creationTimestamp: 2026-12-31T17:55:45Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: stuck-u37t5-1
      uid: f89143bc-2222-4cfc-b868-b55d8e1eb784
      controller: true
      blockOwnerDeletion: true
  finalizers:
    - batch.kubernetes.io/job-tracking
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
      lastTransitionTime: 2026-12-31T17:55:45Z
      reason: Unschedulable
      message: "0/1 nodes are available: pod has unbound immediate
        PersistentVolumeClaims. not found"
  qosClass: BestEffort
