kind: Pod
metadata:
  name: asking-sze7j-1-2qv8c
  generateName: asking-sze7j-1-
  namespace: e2e-lhskn
  uid: 793b2b92-15c6-4e0f-b82f-15c395fe2238
  resourceVersion: "1246"
  generation: 1
  creationTimestamp: 2026-12-31T17:09:43Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: asking-sze7j-1
      uid: 1d6e3f39-a397-47cc-bbdd-b53de694df12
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
      lastTransitionTime: 2026-12-31T17:09:52Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:09:49Z
    - type: Ready
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:09:51Z
      reason: PodFailed
    - type: ContainersReady
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:09:51Z
      reason: PodFailed
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:09:44Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.29
  podIPs:
    - ip: 192.0.2.29
  startTime: 2026-12-31T17:09:44Z
  initContainerStatuses:
    - name: runner
      state:
        terminated:
          exitCode: 0
          reason: Completed
          startedAt: 2026-12-31T17:09:45Z
          finishedAt: 2026-12-31T17:09:45Z
          containerID: containerd://9b51646722c01c4262c1b32a32bd59da51f235f293d666e49cbe47abcdc98157
      lastState: {}
      ready: true
      restartCount: 0
      image: localhost/agentrun-runner:dev
      imageID: sha256:07f5e835fb11759ad2f1a350b9cf503cf26c6e18a4993bd12a722dddd1ca8686
      containerID: containerd://9b51646722c01c4262c1b32a32bd59da51f235f293d666e49cbe47abcdc98157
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
          startedAt: 2026-12-31T17:09:46Z
          finishedAt: 2026-12-31T17:09:51Z
          containerID: containerd://6dc8a41ab4b287f1dda0249452f3d457dad70d35ef414d60f1d6a5edbdf66451
      lastState: {}
      ready: false
      restartCount: 0
      image: localhost/agentrun-runner:dev
      imageID: sha256:07f5e835fb11759ad2f1a350b9cf503cf26c6e18a4993bd12a722dddd1ca8686
      containerID: containerd://6dc8a41ab4b287f1dda0249452f3d457dad70d35ef414d60f1d6a5edbdf66451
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
          startedAt: 2026-12-31T17:09:47Z
          finishedAt: 2026-12-31T17:09:48Z
          containerID: containerd://ba3ee08edec0f676a7fbeb7977f832394b8bdcfad705acf16de42cbbe07cfdf6
      lastState: {}
      ready: true
      restartCount: 0
      image: localhost/agentrun-runner:dev
      imageID: sha256:07f5e835fb11759ad2f1a350b9cf503cf26c6e18a4993bd12a722dddd1ca8686
      containerID: containerd://ba3ee08edec0f676a7fbeb7977f832394b8bdcfad705acf16de42cbbe07cfdf6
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
          startedAt: 2026-12-31T17:09:48Z
          finishedAt: 2026-12-31T17:09:49Z
          containerID: containerd://63ffc448b0ddebee33e018823fc0ff4bd725efa71289ad191194d816fbd5e1ab
      lastState: {}
      ready: true
      restartCount: 0
      image: localhost/git:dev
      imageID: sha256:70154c08d3d4a2c11f6726260c464d67ccf0c839179f768dc59342774f6a00df
      containerID: containerd://63ffc448b0ddebee33e018823fc0ff4bd725efa71289ad191194d816fbd5e1ab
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
          startedAt: 2026-12-31T17:09:49Z
          finishedAt: 2026-12-31T17:09:50Z
          containerID: containerd://473f967e421e4e40e3f44a8d52c51257d78f440eb276bc0caf6c3f07e4533da7
      lastState: {}
      ready: false
      restartCount: 0
      image: localhost/git:dev
      imageID: sha256:70154c08d3d4a2c11f6726260c464d67ccf0c839179f768dc59342774f6a00df
      containerID: containerd://473f967e421e4e40e3f44a8d52c51257d78f440eb276bc0caf6c3f07e4533da7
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
  name: at-work-jeqyo-1-j5xcf
  generateName: at-work-jeqyo-1-
  namespace: e2e-lhskn
  uid: 9c2f98d5-f1a6-42ae-a4aa-d863142b9ddd
  resourceVersion: "1351"
  generation: 1
  creationTimestamp: 2026-12-31T17:09:58Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: at-work-jeqyo-1
      uid: e9a8a060-7148-436e-a4ee-7b6e9c437000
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
      lastTransitionTime: 2026-12-31T17:10:00Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:10:04Z
    - type: Ready
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:10:05Z
    - type: ContainersReady
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:10:05Z
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:09:58Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.31
  podIPs:
    - ip: 192.0.2.31
  startTime: 2026-12-31T17:09:58Z
  initContainerStatuses:
    - name: runner
      state:
        terminated:
          exitCode: 0
          reason: Completed
          startedAt: 2026-12-31T17:09:59Z
          finishedAt: 2026-12-31T17:10:00Z
          containerID: containerd://6f267d750f18e6df455da56cf16f52fb3a0b467db8f859415cb658d2fce98954
      lastState: {}
      ready: true
      restartCount: 0
      image: localhost/agentrun-runner:dev
      imageID: sha256:07f5e835fb11759ad2f1a350b9cf503cf26c6e18a4993bd12a722dddd1ca8686
      containerID: containerd://6f267d750f18e6df455da56cf16f52fb3a0b467db8f859415cb658d2fce98954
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
          startedAt: 2026-12-31T17:10:01Z
      lastState: {}
      ready: true
      restartCount: 0
      image: localhost/agentrun-runner:dev
      imageID: sha256:07f5e835fb11759ad2f1a350b9cf503cf26c6e18a4993bd12a722dddd1ca8686
      containerID: containerd://daaf2b47419210cfe212999d2406dcadbeeb253829a167232df41cc90add05b9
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
          startedAt: 2026-12-31T17:10:02Z
          finishedAt: 2026-12-31T17:10:02Z
          containerID: containerd://d3f112b2440b6a792234d7b883c1357ad1d88946d09a009a16a8a3044ed85484
      lastState: {}
      ready: true
      restartCount: 0
      image: localhost/agentrun-runner:dev
      imageID: sha256:07f5e835fb11759ad2f1a350b9cf503cf26c6e18a4993bd12a722dddd1ca8686
      containerID: containerd://d3f112b2440b6a792234d7b883c1357ad1d88946d09a009a16a8a3044ed85484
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
          startedAt: 2026-12-31T17:10:03Z
          finishedAt: 2026-12-31T17:10:04Z
          containerID: containerd://e6d047a4039233eb69b58ec748d969bbe20aaf87826c9f96022ae5b63c7af0b0
      lastState: {}
      ready: true
      restartCount: 0
      image: localhost/git:dev
      imageID: sha256:70154c08d3d4a2c11f6726260c464d67ccf0c839179f768dc59342774f6a00df
      containerID: containerd://e6d047a4039233eb69b58ec748d969bbe20aaf87826c9f96022ae5b63c7af0b0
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
          startedAt: 2026-12-31T17:10:04Z
      lastState: {}
      ready: true
      restartCount: 0
      image: localhost/git:dev
      imageID: sha256:70154c08d3d4a2c11f6726260c464d67ccf0c839179f768dc59342774f6a00df
      containerID: containerd://28ff7b3ed9639e666ee8678781ed40acd06c734e540c9d2ef3b25f42487412d8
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
  name: backing-off-eshza-1-4fksp
  generateName: backing-off-eshza-1-
  namespace: e2e-lhskn
  uid: 0003462e-dfdc-4913-ae48-b1761fef2aa4
  resourceVersion: "610"
  generation: 1
  creationTimestamp: 2026-12-31T17:08:50Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: backing-off-eshza-1
      uid: 117b2098-db20-4506-89b7-ba375c938edd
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
      lastTransitionTime: 2026-12-31T17:08:54Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:08:51Z
    - type: Ready
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:08:51Z
      reason: PodFailed
    - type: ContainersReady
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:08:51Z
      reason: PodFailed
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:08:51Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.6
  podIPs:
    - ip: 192.0.2.6
  startTime: 2026-12-31T17:08:51Z
  containerStatuses:
    - name: agent
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: 2026-12-31T17:08:52Z
          finishedAt: 2026-12-31T17:08:52Z
          containerID: containerd://f59a452beb27f40fbfba20d1ee3db3786f9a357ebc67c8405c19d37949537f0c
      lastState: {}
      ready: false
      restartCount: 0
      image: docker.io/library/busybox:stable
      imageID: sha256:d16a72951bab9427a351efd3b1bb2a60d9eb782d54e8a6b4134fca21f23786d4
      containerID: containerd://f59a452beb27f40fbfba20d1ee3db3786f9a357ebc67c8405c19d37949537f0c
      started: false
      resources: {}
  qosClass: BestEffort
---
kind: Pod
metadata:
  name: billing-4o1fq-1-f4xkh
  generateName: billing-4o1fq-1-
  namespace: e2e-lhskn
  uid: 41323a4e-b996-4096-90b1-1fbd0e48819f
  resourceVersion: "803"
  generation: 1
  creationTimestamp: 2026-12-31T17:09:02Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: billing-4o1fq-1
      uid: 635549be-fdb2-4b84-90a6-0703f40057b7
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
      lastTransitionTime: 2026-12-31T17:09:05Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:09:02Z
    - type: Ready
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:09:02Z
      reason: PodFailed
    - type: ContainersReady
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:09:02Z
      reason: PodFailed
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:09:02Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.17
  podIPs:
    - ip: 192.0.2.17
  startTime: 2026-12-31T17:09:02Z
  containerStatuses:
    - name: agent
      state:
        terminated:
          exitCode: 1
          reason: Error
          message: |
            {"family":"Billing"}
          startedAt: 2026-12-31T17:09:03Z
          finishedAt: 2026-12-31T17:09:03Z
          containerID: containerd://3658eae6bf2c205b0854fa78e93fa3b3b4de7b1c3e0d0e8a20f2f993abc98ac3
      lastState: {}
      ready: false
      restartCount: 0
      image: docker.io/library/busybox:stable
      imageID: sha256:d16a72951bab9427a351efd3b1bb2a60d9eb782d54e8a6b4134fca21f23786d4
      containerID: containerd://3658eae6bf2c205b0854fa78e93fa3b3b4de7b1c3e0d0e8a20f2f993abc98ac3
      started: false
      resources: {}
  qosClass: BestEffort
---
kind: Pod
metadata:
  name: billing-4o1fq-2-bzh5v
  generateName: billing-4o1fq-2-
  namespace: e2e-lhskn
  uid: 5d6612e7-8880-46e8-af63-ab8c5c497b0a
  resourceVersion: "1356"
  generation: 1
  creationTimestamp: 2026-12-31T17:10:01Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: billing-4o1fq-2
      uid: 8484035b-35c0-440b-abdb-82b26e9dae74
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
      lastTransitionTime: 2026-12-31T17:10:04Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:10:01Z
    - type: Ready
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:10:01Z
      reason: PodFailed
    - type: ContainersReady
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:10:01Z
      reason: PodFailed
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:10:01Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.32
  podIPs:
    - ip: 192.0.2.32
  startTime: 2026-12-31T17:10:01Z
  containerStatuses:
    - name: agent
      state:
        terminated:
          exitCode: 1
          reason: Error
          message: |
            {"family":"Billing"}
          startedAt: 2026-12-31T17:10:02Z
          finishedAt: 2026-12-31T17:10:02Z
          containerID: containerd://9e48eb59396d20a5b60cb2f64cdcda7991be9c40cccccc69950dbfa4877430d8
      lastState: {}
      ready: false
      restartCount: 0
      image: docker.io/library/busybox:stable
      imageID: sha256:d16a72951bab9427a351efd3b1bb2a60d9eb782d54e8a6b4134fca21f23786d4
      containerID: containerd://9e48eb59396d20a5b60cb2f64cdcda7991be9c40cccccc69950dbfa4877430d8
      started: false
      resources: {}
  qosClass: BestEffort
---
kind: Pod
metadata:
  name: blocked-1-vggub-1-czmxs
  generateName: blocked-1-vggub-1-
  namespace: e2e-lhskn
  uid: 6750aa0b-93b8-4be2-a50b-0dc0c395773d
  resourceVersion: "684"
  generation: 1
  creationTimestamp: 2026-12-31T17:08:57Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: blocked-1-vggub-1
      uid: 690ede19-a5c2-4ffc-beda-12d6f411efd0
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
          http://192.0.2.1:38987) && eval "$$behaviour"'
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
      lastTransitionTime: 2026-12-31T17:09:00Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:08:58Z
    - type: Ready
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:08:58Z
      reason: PodFailed
    - type: ContainersReady
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:08:58Z
      reason: PodFailed
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:08:58Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.13
  podIPs:
    - ip: 192.0.2.13
  startTime: 2026-12-31T17:08:58Z
  containerStatuses:
    - name: agent
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: 2026-12-31T17:08:59Z
          finishedAt: 2026-12-31T17:08:59Z
          containerID: containerd://b763d409c53d1fb59138ffdc3cccb3c7fe8285e31e97daf3339df66d5b5d2255
      lastState: {}
      ready: false
      restartCount: 0
      image: docker.io/library/busybox:stable
      imageID: sha256:d16a72951bab9427a351efd3b1bb2a60d9eb782d54e8a6b4134fca21f23786d4
      containerID: containerd://b763d409c53d1fb59138ffdc3cccb3c7fe8285e31e97daf3339df66d5b5d2255
      started: false
      resources: {}
  qosClass: BestEffort
---
kind: Pod
metadata:
  name: blocked-2-29p5i-1-xnc9c
  generateName: blocked-2-29p5i-1-
  namespace: e2e-lhskn
  uid: 70e3d5a8-9a61-480d-b4c4-7abfac224e2a
  resourceVersion: "1184"
  generation: 1
  creationTimestamp: 2026-12-31T17:09:40Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: blocked-2-29p5i-1
      uid: 84cbb1f4-201e-4794-b2f4-4ed4c434cf39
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
          http://192.0.2.1:38987) && eval "$$behaviour"'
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
      lastTransitionTime: 2026-12-31T17:09:43Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:09:40Z
    - type: Ready
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:09:40Z
      reason: PodFailed
    - type: ContainersReady
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:09:40Z
      reason: PodFailed
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:09:40Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.27
  podIPs:
    - ip: 192.0.2.27
  startTime: 2026-12-31T17:09:40Z
  containerStatuses:
    - name: agent
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: 2026-12-31T17:09:41Z
          finishedAt: 2026-12-31T17:09:41Z
          containerID: containerd://1b7aabe54e5e37aade9c5840439e3423bc9681d4622e2021d9e7344d7f4743d7
      lastState: {}
      ready: false
      restartCount: 0
      image: docker.io/library/busybox:stable
      imageID: sha256:d16a72951bab9427a351efd3b1bb2a60d9eb782d54e8a6b4134fca21f23786d4
      containerID: containerd://1b7aabe54e5e37aade9c5840439e3423bc9681d4622e2021d9e7344d7f4743d7
      started: false
      resources: {}
  qosClass: BestEffort
---
kind: Pod
metadata:
  name: blocked-3-9bpb5-1-2zfsx
  generateName: blocked-3-9bpb5-1-
  namespace: e2e-lhskn
  uid: a2dff8fd-02a8-4e70-86d9-e5250996e531
  resourceVersion: "905"
  generation: 1
  creationTimestamp: 2026-12-31T17:09:12Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: blocked-3-9bpb5-1
      uid: b6e1c71d-b643-4d3f-b1b2-01d3bcd5c5b7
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
          http://192.0.2.1:38987) && eval "$$behaviour"'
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
      lastTransitionTime: 2026-12-31T17:09:15Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:09:12Z
    - type: Ready
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:09:12Z
      reason: PodFailed
    - type: ContainersReady
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:09:12Z
      reason: PodFailed
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:09:12Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.21
  podIPs:
    - ip: 192.0.2.21
  startTime: 2026-12-31T17:09:12Z
  containerStatuses:
    - name: agent
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: 2026-12-31T17:09:13Z
          finishedAt: 2026-12-31T17:09:13Z
          containerID: containerd://f7a49da42d733f02f4116c33a4eeb825d47d0bd6f3f0e78533f65e3910d2c3c1
      lastState: {}
      ready: false
      restartCount: 0
      image: docker.io/library/busybox:stable
      imageID: sha256:d16a72951bab9427a351efd3b1bb2a60d9eb782d54e8a6b4134fca21f23786d4
      containerID: containerd://f7a49da42d733f02f4116c33a4eeb825d47d0bd6f3f0e78533f65e3910d2c3c1
      started: false
      resources: {}
  qosClass: BestEffort
---
kind: Pod
metadata:
  name: clamped-3n7qw-1-9h4vs
  generateName: clamped-3n7qw-1-
  namespace: e2e-lhskn
  uid: 63a1aa37-abef-463a-9458-5ddd5e3a76ce
  resourceVersion: "585"
  generation: 1
  creationTimestamp: 2026-12-31T17:08:50Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: clamped-3n7qw-1
      uid: 5bbaa491-a37c-4590-bbf8-1ca330e9c7c4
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
      lastTransitionTime: 2026-12-31T17:08:53Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:08:51Z
    - type: Ready
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:08:51Z
      reason: PodFailed
    - type: ContainersReady
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:08:51Z
      reason: PodFailed
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:08:51Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.5
  podIPs:
    - ip: 192.0.2.5
  startTime: 2026-12-31T17:08:51Z
  containerStatuses:
    - name: agent
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: 2026-12-31T17:08:51Z
          finishedAt: 2026-12-31T17:08:51Z
          containerID: containerd://35de0bbae355b67864faf7e2eeee728ac2bb4374ee73561a05493970a3ef9f91
      lastState: {}
      ready: false
      restartCount: 0
      image: docker.io/library/busybox:stable
      imageID: sha256:d16a72951bab9427a351efd3b1bb2a60d9eb782d54e8a6b4134fca21f23786d4
      containerID: containerd://35de0bbae355b67864faf7e2eeee728ac2bb4374ee73561a05493970a3ef9f91
      started: false
      resources: {}
  qosClass: BestEffort
---
kind: Pod
metadata:
  name: delivered-y9rn4-2-5x222
  generateName: delivered-y9rn4-2-
  namespace: e2e-lhskn
  uid: 152648e1-f487-4b49-8141-7288c1f3884f
  resourceVersion: "1094"
  generation: 1
  creationTimestamp: 2026-12-31T17:09:25Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: delivered-y9rn4-2
      uid: 65a5e154-5d9e-4008-bc45-72c5cf88bae3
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
      lastTransitionTime: 2026-12-31T17:09:33Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:09:30Z
      reason: PodCompleted
    - type: Ready
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:09:32Z
      reason: PodCompleted
    - type: ContainersReady
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:09:32Z
      reason: PodCompleted
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:09:25Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.25
  podIPs:
    - ip: 192.0.2.25
  startTime: 2026-12-31T17:09:25Z
  initContainerStatuses:
    - name: runner
      state:
        terminated:
          exitCode: 0
          reason: Completed
          startedAt: 2026-12-31T17:09:26Z
          finishedAt: 2026-12-31T17:09:26Z
          containerID: containerd://31c51ce8dbf345ad5492f3130a404629f7dd3a8149bb2cf9b28499c14f719d5c
      lastState: {}
      ready: true
      restartCount: 0
      image: localhost/agentrun-runner:dev
      imageID: sha256:07f5e835fb11759ad2f1a350b9cf503cf26c6e18a4993bd12a722dddd1ca8686
      containerID: containerd://31c51ce8dbf345ad5492f3130a404629f7dd3a8149bb2cf9b28499c14f719d5c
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
          startedAt: 2026-12-31T17:09:27Z
          finishedAt: 2026-12-31T17:09:32Z
          containerID: containerd://f1e87f4c408cc46f49a236b74d2bcecab588ee4ec84b8dfbe4bb6b185806c077
      lastState: {}
      ready: false
      restartCount: 0
      image: localhost/agentrun-runner:dev
      imageID: sha256:07f5e835fb11759ad2f1a350b9cf503cf26c6e18a4993bd12a722dddd1ca8686
      containerID: containerd://f1e87f4c408cc46f49a236b74d2bcecab588ee4ec84b8dfbe4bb6b185806c077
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
          startedAt: 2026-12-31T17:09:28Z
          finishedAt: 2026-12-31T17:09:29Z
          containerID: containerd://78b601e38d276f94c58421b9aa4e85e314438058bc7a4077d6cc4a8bd13e1a1e
      lastState: {}
      ready: true
      restartCount: 0
      image: localhost/agentrun-runner:dev
      imageID: sha256:07f5e835fb11759ad2f1a350b9cf503cf26c6e18a4993bd12a722dddd1ca8686
      containerID: containerd://78b601e38d276f94c58421b9aa4e85e314438058bc7a4077d6cc4a8bd13e1a1e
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
          startedAt: 2026-12-31T17:09:29Z
          finishedAt: 2026-12-31T17:09:30Z
          containerID: containerd://dd878d7387f5f4ef665a0344e98c6672aca39f6d16cffae41c7f7f011448c94c
      lastState: {}
      ready: true
      restartCount: 0
      image: localhost/git:dev
      imageID: sha256:70154c08d3d4a2c11f6726260c464d67ccf0c839179f768dc59342774f6a00df
      containerID: containerd://dd878d7387f5f4ef665a0344e98c6672aca39f6d16cffae41c7f7f011448c94c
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
          startedAt: 2026-12-31T17:09:30Z
          finishedAt: 2026-12-31T17:09:32Z
          containerID: containerd://e987928a90aba102a07e35bcb26be65bbd0eccb78d5c7e58f78dd8717b932d9b
      lastState: {}
      ready: false
      restartCount: 0
      image: localhost/git:dev
      imageID: sha256:70154c08d3d4a2c11f6726260c464d67ccf0c839179f768dc59342774f6a00df
      containerID: containerd://e987928a90aba102a07e35bcb26be65bbd0eccb78d5c7e58f78dd8717b932d9b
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
  name: delivered-y9rn4-deliver-2-fzpqr
  generateName: delivered-y9rn4-deliver-2-
  namespace: e2e-lhskn
  uid: 657e10af-84b6-43e1-a847-107ab61f3c59
  resourceVersion: "1131"
  generation: 1
  creationTimestamp: 2026-12-31T17:09:36Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: delivered-y9rn4-deliver-2
      uid: d7bfdea0-501e-454e-9ec6-d41e1e38d537
      controller: true
      blockOwnerDeletion: true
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
      lastTransitionTime: 2026-12-31T17:09:40Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:09:36Z
      reason: PodCompleted
    - type: Ready
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:09:38Z
      reason: PodCompleted
    - type: ContainersReady
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:09:38Z
      reason: PodCompleted
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:09:36Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.26
  podIPs:
    - ip: 192.0.2.26
  startTime: 2026-12-31T17:09:36Z
  containerStatuses:
    - name: deliver
      state:
        terminated:
          exitCode: 0
          reason: Completed
          startedAt: 2026-12-31T17:09:37Z
          finishedAt: 2026-12-31T17:09:38Z
          containerID: containerd://a424f890fafee633c599b85bd8129a5604eec009c5e4f0fb0db6141fc38c5525
      lastState: {}
      ready: false
      restartCount: 0
      image: localhost/agentrun-runner:dev
      imageID: sha256:07f5e835fb11759ad2f1a350b9cf503cf26c6e18a4993bd12a722dddd1ca8686
      containerID: containerd://a424f890fafee633c599b85bd8129a5604eec009c5e4f0fb0db6141fc38c5525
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
  name: fell-back-300by-2-nsct7
  generateName: fell-back-300by-2-
  namespace: e2e-lhskn
  uid: 619daea7-3c81-453a-a977-c10a7fef97ff
  resourceVersion: "841"
  generation: 1
  creationTimestamp: 2026-12-31T17:09:07Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: fell-back-300by-2
      uid: 2c658a3c-efb4-496c-bf1a-1b039f056ccc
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
      lastTransitionTime: 2026-12-31T17:09:10Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:09:08Z
      reason: PodCompleted
    - type: Ready
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:09:08Z
      reason: PodCompleted
    - type: ContainersReady
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:09:08Z
      reason: PodCompleted
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:09:08Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.19
  podIPs:
    - ip: 192.0.2.19
  startTime: 2026-12-31T17:09:08Z
  containerStatuses:
    - name: agent
      state:
        terminated:
          exitCode: 0
          reason: Completed
          startedAt: 2026-12-31T17:09:08Z
          finishedAt: 2026-12-31T17:09:08Z
          containerID: containerd://c9b9cf90c0359b229ce7917f6615e6623f8c06064612c96a016f98ed37bb41ff
      lastState: {}
      ready: false
      restartCount: 0
      image: docker.io/library/busybox:stable
      imageID: sha256:d16a72951bab9427a351efd3b1bb2a60d9eb782d54e8a6b4134fca21f23786d4
      containerID: containerd://c9b9cf90c0359b229ce7917f6615e6623f8c06064612c96a016f98ed37bb41ff
      started: false
      resources: {}
  qosClass: BestEffort
---
kind: Pod
metadata:
  name: half-broken-1-id3id-1-hddhq
  generateName: half-broken-1-id3id-1-
  namespace: e2e-lhskn
  uid: 2a11a61b-5d3d-412a-8369-b12d9f3779ef
  resourceVersion: "722"
  generation: 1
  creationTimestamp: 2026-12-31T17:08:56Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: half-broken-1-id3id-1
      uid: 72625559-1e5c-46a1-9f89-10ac18e0dd6d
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
      lastTransitionTime: 2026-12-31T17:09:00Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:08:58Z
    - type: Ready
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:08:58Z
      reason: PodFailed
    - type: ContainersReady
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:08:58Z
      reason: PodFailed
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:08:58Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.12
  podIPs:
    - ip: 192.0.2.12
  startTime: 2026-12-31T17:08:58Z
  containerStatuses:
    - name: agent
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: 2026-12-31T17:08:59Z
          finishedAt: 2026-12-31T17:08:59Z
          containerID: containerd://88f7ac0c9fbf3c123c57cc78a21662f74e0a15728d5b995b8c6af20e93138e59
      lastState: {}
      ready: false
      restartCount: 0
      image: docker.io/library/busybox:stable
      imageID: sha256:d16a72951bab9427a351efd3b1bb2a60d9eb782d54e8a6b4134fca21f23786d4
      containerID: containerd://88f7ac0c9fbf3c123c57cc78a21662f74e0a15728d5b995b8c6af20e93138e59
      started: false
      resources: {}
  qosClass: BestEffort
---
kind: Pod
metadata:
  name: half-broken-2-n1sg6-2-fwnnh
  generateName: half-broken-2-n1sg6-2-
  namespace: e2e-lhskn
  uid: 5f39bd01-bb5a-4fc9-ae28-834ba0fe53e7
  resourceVersion: "1202"
  generation: 1
  creationTimestamp: 2026-12-31T17:09:41Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: half-broken-2-n1sg6-2
      uid: 4d5884c2-5e96-4c8a-bb3d-fa6231892252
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
      lastTransitionTime: 2026-12-31T17:09:44Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:09:41Z
    - type: Ready
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:09:41Z
      reason: PodFailed
    - type: ContainersReady
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:09:41Z
      reason: PodFailed
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:09:41Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.28
  podIPs:
    - ip: 192.0.2.28
  startTime: 2026-12-31T17:09:41Z
  containerStatuses:
    - name: agent
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: 2026-12-31T17:09:42Z
          finishedAt: 2026-12-31T17:09:42Z
          containerID: containerd://b577bbb0c9f3c1f1646ec0f3a8a43cd866b519ec3bcfc824058b1738d63115c0
      lastState: {}
      ready: false
      restartCount: 0
      image: docker.io/library/busybox:stable
      imageID: sha256:d16a72951bab9427a351efd3b1bb2a60d9eb782d54e8a6b4134fca21f23786d4
      containerID: containerd://b577bbb0c9f3c1f1646ec0f3a8a43cd866b519ec3bcfc824058b1738d63115c0
      started: false
      resources: {}
  qosClass: BestEffort
---
kind: Pod
metadata:
  name: half-broken-3-nudbo-1-ddmc5
  generateName: half-broken-3-nudbo-1-
  namespace: e2e-lhskn
  uid: 8a0c9167-38f2-4343-b053-054e620ee607
  resourceVersion: "768"
  generation: 1
  creationTimestamp: 2026-12-31T17:09:00Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: half-broken-3-nudbo-1
      uid: e6abdf12-8a28-41db-9d0c-9792e732797a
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
      lastTransitionTime: 2026-12-31T17:09:03Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:09:01Z
    - type: Ready
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:09:01Z
      reason: PodFailed
    - type: ContainersReady
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:09:01Z
      reason: PodFailed
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:09:01Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.16
  podIPs:
    - ip: 192.0.2.16
  startTime: 2026-12-31T17:09:01Z
  containerStatuses:
    - name: agent
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: 2026-12-31T17:09:01Z
          finishedAt: 2026-12-31T17:09:01Z
          containerID: containerd://f6b8c7993d64d241fce17bfeb27f7ac84dcbc2bc77620119d4e79299d4d7d251
      lastState: {}
      ready: false
      restartCount: 0
      image: docker.io/library/busybox:stable
      imageID: sha256:d16a72951bab9427a351efd3b1bb2a60d9eb782d54e8a6b4134fca21f23786d4
      containerID: containerd://f6b8c7993d64d241fce17bfeb27f7ac84dcbc2bc77620119d4e79299d4d7d251
      started: false
      resources: {}
  qosClass: BestEffort
---
kind: Pod
metadata:
  name: incomplete-eg05y-1-26swj
  generateName: incomplete-eg05y-1-
  namespace: e2e-lhskn
  uid: 391ecfee-fadc-4960-9d8a-e14eb5dc36fb
  resourceVersion: "774"
  generation: 1
  creationTimestamp: 2026-12-31T17:08:59Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: incomplete-eg05y-1
      uid: b4383617-1e90-41e2-85b4-64bfa4a778e1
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
      lastTransitionTime: 2026-12-31T17:09:01Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:09:00Z
      reason: PodCompleted
    - type: Ready
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:09:00Z
      reason: PodCompleted
    - type: ContainersReady
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:09:00Z
      reason: PodCompleted
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:09:00Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.14
  podIPs:
    - ip: 192.0.2.14
  startTime: 2026-12-31T17:09:00Z
  containerStatuses:
    - name: agent
      state:
        terminated:
          exitCode: 0
          reason: Completed
          startedAt: 2026-12-31T17:09:00Z
          finishedAt: 2026-12-31T17:09:00Z
          containerID: containerd://fc97110915eac57ee8d728a7d9ec7fcd8a8ab3b9fed6ef3ae38d2f42ace1b506
      lastState: {}
      ready: false
      restartCount: 0
      image: docker.io/library/busybox:stable
      imageID: sha256:d16a72951bab9427a351efd3b1bb2a60d9eb782d54e8a6b4134fca21f23786d4
      containerID: containerd://fc97110915eac57ee8d728a7d9ec7fcd8a8ab3b9fed6ef3ae38d2f42ace1b506
      started: false
      resources: {}
  qosClass: BestEffort
---
kind: Pod
metadata:
  name: on-fallback-ty77v-1-gkxbs
  generateName: on-fallback-ty77v-1-
  namespace: e2e-lhskn
  uid: f01975e3-ca4d-494e-b279-09df0a5b71d0
  resourceVersion: "1302"
  generation: 1
  creationTimestamp: 2026-12-31T17:09:58Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: on-fallback-ty77v-1
      uid: 684450f3-e069-4b94-b64e-93cbbbb960d2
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
      lastTransitionTime: 2026-12-31T17:09:59Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:09:58Z
    - type: Ready
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:09:59Z
    - type: ContainersReady
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:09:59Z
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:09:58Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.30
  podIPs:
    - ip: 192.0.2.30
  startTime: 2026-12-31T17:09:58Z
  containerStatuses:
    - name: agent
      state:
        running:
          startedAt: 2026-12-31T17:09:59Z
      lastState: {}
      ready: true
      restartCount: 0
      image: docker.io/library/busybox:stable
      imageID: sha256:d16a72951bab9427a351efd3b1bb2a60d9eb782d54e8a6b4134fca21f23786d4
      containerID: containerd://42125f45c33442ffbb44482637097a72f4e919be16922754591491be25bd72c5
      started: true
      resources: {}
  qosClass: BestEffort
---
kind: Pod
metadata:
  name: parked-71cm2-1-wbfjn
  generateName: parked-71cm2-1-
  namespace: e2e-lhskn
  uid: 112f4567-fcb9-4a1f-8030-5a9623adf907
  resourceVersion: "522"
  generation: 1
  creationTimestamp: 2026-12-31T17:08:49Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: parked-71cm2-1
      uid: f4c8fda1-3d36-43f7-8b67-b3be9d734795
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
      lastTransitionTime: 2026-12-31T17:08:52Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:08:49Z
    - type: Ready
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:08:49Z
      reason: PodFailed
    - type: ContainersReady
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:08:49Z
      reason: PodFailed
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:08:49Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.4
  podIPs:
    - ip: 192.0.2.4
  startTime: 2026-12-31T17:08:49Z
  containerStatuses:
    - name: agent
      state:
        terminated:
          exitCode: 1
          reason: Error
          message: |
            {"family":"Quota","retryAfterSeconds":18000}
          startedAt: 2026-12-31T17:08:50Z
          finishedAt: 2026-12-31T17:08:50Z
          containerID: containerd://f8f78ce39bb3881212614d430ace8d9057001935959d164d0e3bfdcb6eca1ea7
      lastState: {}
      ready: false
      restartCount: 0
      image: docker.io/library/busybox:stable
      imageID: sha256:d16a72951bab9427a351efd3b1bb2a60d9eb782d54e8a6b4134fca21f23786d4
      containerID: containerd://f8f78ce39bb3881212614d430ace8d9057001935959d164d0e3bfdcb6eca1ea7
      started: false
      resources: {}
  qosClass: BestEffort
---
kind: Pod
metadata:
  name: probing-1-kkfhd-1-zcs6h
  generateName: probing-1-kkfhd-1-
  namespace: e2e-lhskn
  uid: dc572276-e5ba-4053-a0ed-c9f8f6d28c8a
  resourceVersion: "671"
  generation: 1
  creationTimestamp: 2026-12-31T17:08:55Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: probing-1-kkfhd-1
      uid: 08aecf33-d550-45de-b884-73b667e5e950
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
          http://192.0.2.1:38987) && eval "$$behaviour"'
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
      lastTransitionTime: 2026-12-31T17:08:59Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:08:57Z
    - type: Ready
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:08:57Z
      reason: PodFailed
    - type: ContainersReady
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:08:57Z
      reason: PodFailed
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:08:56Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.10
  podIPs:
    - ip: 192.0.2.10
  startTime: 2026-12-31T17:08:57Z
  containerStatuses:
    - name: agent
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: 2026-12-31T17:08:57Z
          finishedAt: 2026-12-31T17:08:57Z
          containerID: containerd://4cc0c27a53b347e32fcd58bb0d89642a28cf1998deaa9222cb2d43dd3c990ee7
      lastState: {}
      ready: false
      restartCount: 0
      image: docker.io/library/busybox:stable
      imageID: sha256:d16a72951bab9427a351efd3b1bb2a60d9eb782d54e8a6b4134fca21f23786d4
      containerID: containerd://4cc0c27a53b347e32fcd58bb0d89642a28cf1998deaa9222cb2d43dd3c990ee7
      started: false
      resources: {}
  qosClass: BestEffort
---
kind: Pod
metadata:
  name: probing-3-jlex8-1-php8m
  generateName: probing-3-jlex8-1-
  namespace: e2e-lhskn
  uid: 7afbd4b2-980f-4635-af95-e199f0e3c2d8
  resourceVersion: "813"
  generation: 1
  creationTimestamp: 2026-12-31T17:09:09Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: probing-3-jlex8-1
      uid: b1e1b8d2-5793-468a-9d54-78e0de7046dd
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
          http://192.0.2.1:38987) && eval "$$behaviour"'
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
      lastTransitionTime: 2026-12-31T17:09:11Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:09:11Z
    - type: Ready
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:09:11Z
    - type: ContainersReady
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:09:11Z
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:09:10Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.20
  podIPs:
    - ip: 192.0.2.20
  startTime: 2026-12-31T17:09:11Z
  containerStatuses:
    - name: agent
      state:
        running:
          startedAt: 2026-12-31T17:09:11Z
      lastState: {}
      ready: true
      restartCount: 0
      image: docker.io/library/busybox:stable
      imageID: sha256:d16a72951bab9427a351efd3b1bb2a60d9eb782d54e8a6b4134fca21f23786d4
      containerID: containerd://93681e94a01ef3b4b3685e9a25af1d7cbdf8d2cb1325254bbb7a2b02067ab866
      started: true
      resources: {}
  qosClass: BestEffort
---
kind: Pod
metadata:
  name: recovered-e3gfb-2-t72bj
  generateName: recovered-e3gfb-2-
  namespace: e2e-lhskn
  uid: 86ac6439-1daf-4e00-aeee-8e95dd1ec800
  resourceVersion: "765"
  generation: 1
  creationTimestamp: 2026-12-31T17:09:00Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: recovered-e3gfb-2
      uid: 37d131c3-2c95-46b3-ab9d-bb3739f3fbc1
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
      lastTransitionTime: 2026-12-31T17:09:03Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:09:00Z
      reason: PodCompleted
    - type: Ready
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:09:00Z
      reason: PodCompleted
    - type: ContainersReady
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:09:00Z
      reason: PodCompleted
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:09:00Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.15
  podIPs:
    - ip: 192.0.2.15
  startTime: 2026-12-31T17:09:00Z
  containerStatuses:
    - name: agent
      state:
        terminated:
          exitCode: 0
          reason: Completed
          startedAt: 2026-12-31T17:09:01Z
          finishedAt: 2026-12-31T17:09:01Z
          containerID: containerd://a16be4dee5952a0c9932bcbde737cba5afde3eb88ff23c2365c3b54bf231ae92
      lastState: {}
      ready: false
      restartCount: 0
      image: docker.io/library/busybox:stable
      imageID: sha256:d16a72951bab9427a351efd3b1bb2a60d9eb782d54e8a6b4134fca21f23786d4
      containerID: containerd://a16be4dee5952a0c9932bcbde737cba5afde3eb88ff23c2365c3b54bf231ae92
      started: false
      resources: {}
  qosClass: BestEffort
---
kind: Pod
metadata:
  name: recovering-1-pfodg-1-tlmzc
  generateName: recovering-1-pfodg-1-
  namespace: e2e-lhskn
  uid: ae5a21ab-4669-4ac2-9ef2-1023950e2559
  resourceVersion: "702"
  generation: 1
  creationTimestamp: 2026-12-31T17:08:55Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: recovering-1-pfodg-1
      uid: 2c7d8ede-c5aa-4745-b057-7cf306f038d2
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
          http://192.0.2.1:38987) && eval "$$behaviour"'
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
      lastTransitionTime: 2026-12-31T17:08:58Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:08:56Z
    - type: Ready
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:08:56Z
      reason: PodFailed
    - type: ContainersReady
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:08:56Z
      reason: PodFailed
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:08:55Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.7
  podIPs:
    - ip: 192.0.2.7
  startTime: 2026-12-31T17:08:56Z
  containerStatuses:
    - name: agent
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: 2026-12-31T17:08:56Z
          finishedAt: 2026-12-31T17:08:56Z
          containerID: containerd://eedf90a76c74fd7f2976390f6d9e5034a1891b3f0cbd4c8399917fc306cc3a08
      lastState: {}
      ready: false
      restartCount: 0
      image: docker.io/library/busybox:stable
      imageID: sha256:d16a72951bab9427a351efd3b1bb2a60d9eb782d54e8a6b4134fca21f23786d4
      containerID: containerd://eedf90a76c74fd7f2976390f6d9e5034a1891b3f0cbd4c8399917fc306cc3a08
      started: false
      resources: {}
  qosClass: BestEffort
---
kind: Pod
metadata:
  name: recovering-2-776u1-1-458x8
  generateName: recovering-2-776u1-1-
  namespace: e2e-lhskn
  uid: 4646695a-653b-468b-875b-b78ac225634e
  resourceVersion: "957"
  generation: 1
  creationTimestamp: 2026-12-31T17:09:19Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: recovering-2-776u1-1
      uid: 7d900c26-e0c1-4d8c-9087-0cda50d5abbc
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
          http://192.0.2.1:38987) && eval "$$behaviour"'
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
  phase: Running
  conditions:
    - type: PodReadyToStartContainers
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:09:20Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:09:19Z
    - type: Ready
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:09:20Z
    - type: ContainersReady
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:09:20Z
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:09:19Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.23
  podIPs:
    - ip: 192.0.2.23
  startTime: 2026-12-31T17:09:19Z
  containerStatuses:
    - name: agent
      state:
        running:
          startedAt: 2026-12-31T17:09:19Z
      lastState: {}
      ready: true
      restartCount: 0
      image: docker.io/library/busybox:stable
      imageID: sha256:d16a72951bab9427a351efd3b1bb2a60d9eb782d54e8a6b4134fca21f23786d4
      containerID: containerd://69c49357c5611cc76921714a3c18f28968eb682d4c3241399e619c5f04b96ee6
      started: true
      resources: {}
  qosClass: BestEffort
---
kind: Pod
metadata:
  name: recovering-3-oyco8-1-zbl7n
  generateName: recovering-3-oyco8-1-
  namespace: e2e-lhskn
  uid: f26acca0-dcdb-4008-8952-65e4fdbaae55
  resourceVersion: "880"
  generation: 1
  creationTimestamp: 2026-12-31T17:09:14Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: recovering-3-oyco8-1
      uid: 3bbfddff-34fe-4e3e-98b3-5253b22d60ce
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
          http://192.0.2.1:38987) && eval "$$behaviour"'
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
  phase: Succeeded
  conditions:
    - type: PodReadyToStartContainers
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:09:16Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:09:14Z
      reason: PodCompleted
    - type: Ready
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:09:14Z
      reason: PodCompleted
    - type: ContainersReady
      observedGeneration: 1
      status: "False"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:09:14Z
      reason: PodCompleted
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:09:14Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.22
  podIPs:
    - ip: 192.0.2.22
  startTime: 2026-12-31T17:09:14Z
  containerStatuses:
    - name: agent
      state:
        terminated:
          exitCode: 0
          reason: Completed
          startedAt: 2026-12-31T17:09:14Z
          finishedAt: 2026-12-31T17:09:14Z
          containerID: containerd://3a0ac8aeabccdde24417d876dc5b066122cf9198432c6fc662c1c23ec42f4291
      lastState: {}
      ready: false
      restartCount: 0
      image: docker.io/library/busybox:stable
      imageID: sha256:d16a72951bab9427a351efd3b1bb2a60d9eb782d54e8a6b4134fca21f23786d4
      containerID: containerd://3a0ac8aeabccdde24417d876dc5b066122cf9198432c6fc662c1c23ec42f4291
      started: false
      resources: {}
  qosClass: BestEffort
---
kind: Pod
metadata:
  name: running-7r2a7-1-dq2mx
  generateName: running-7r2a7-1-
  namespace: e2e-lhskn
  uid: 660b4232-a9c2-433e-b621-21f513d968e0
  resourceVersion: "579"
  generation: 1
  creationTimestamp: 2026-12-31T17:08:55Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: running-7r2a7-1
      uid: 73abe732-c8a2-4c1c-adb0-6dc995287058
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
      lastTransitionTime: 2026-12-31T17:08:57Z
    - type: Initialized
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:08:56Z
    - type: Ready
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:08:57Z
    - type: ContainersReady
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:08:57Z
    - type: PodScheduled
      observedGeneration: 1
      status: "True"
      lastProbeTime: null
      lastTransitionTime: 2026-12-31T17:08:56Z
  hostIP: 192.0.2.1
  hostIPs:
    - ip: 192.0.2.1
  podIP: 192.0.2.8
  podIPs:
    - ip: 192.0.2.8
  startTime: 2026-12-31T17:08:56Z
  containerStatuses:
    - name: agent
      state:
        running:
          startedAt: 2026-12-31T17:08:56Z
      lastState: {}
      ready: true
      restartCount: 0
      image: docker.io/library/busybox:stable
      imageID: sha256:d16a72951bab9427a351efd3b1bb2a60d9eb782d54e8a6b4134fca21f23786d4
      containerID: containerd://7897ad3ce229cbf19cbffbe1138de1c006d9f92c8c048d2a1e2f9237c950f5f4
      started: true
      resources: {}
  qosClass: BestEffort
---
kind: Pod
metadata:
  name: stuck-27gpr-1-ml2qc
  generateName: stuck-27gpr-1-
  namespace: e2e-lhskn
  uid: 01f1a048-4db4-4f36-a1dc-26f56f12002a
  resourceVersion: "515"
  generation: 1
  creationTimestamp: 2026-12-31T17:08:57Z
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
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: stuck-27gpr-1
      uid: 4cab5bfd-5df5-4825-b8ab-69ad4e999602
      controller: true
      blockOwnerDeletion: true
  finalizers:
    - batch.kubernetes.io/job-tracking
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
      lastTransitionTime: 2026-12-31T17:08:58Z
      reason: Unschedulable
      message: "0/1 nodes are available: pod has unbound immediate
        PersistentVolumeClaims. not found"
  qosClass: BestEffort
