# A run with a pod template of its own, in place of a profile. See docs/profiles.md. It needs a key:
#   kubectl create secret generic anthropic --from-literal=api-key="$ANTHROPIC_API_KEY"
apiVersion: agentrun.dev/v1alpha1
kind: ProviderGate
metadata:
  name: anthropic # one gate for each credential
spec: {}
---
apiVersion: agentrun.dev/v1alpha1
kind: AgentRun
metadata:
  name: review
spec:
  prompt: Review the error handling in this repository and list what you would change.
  repository: { url: https://github.com/kubernetes/sample-controller.git }
  gateName: anthropic
  keepResult: true
  template:
    spec:
      activeDeadlineSeconds: 3600 # for each attempt
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        runAsGroup: 1000
        seccompProfile: { type: RuntimeDefault }
      volumes: [{ name: workspace, emptyDir: {} }]
      initContainers:
        - name: clone
          image: registry.example.com/claude-code:1
          command: [git, clone, --depth=1, --, $(AGENTRUN_REPOSITORY), /workspace/repo]
          volumeMounts: [{ name: workspace, mountPath: /workspace }]
          securityContext:
            allowPrivilegeEscalation: false
            capabilities: { drop: [ALL] }
      containers:
        - name: agent
          image: registry.example.com/claude-code:1 # an image of yours, with git and Claude Code
          workingDir: /workspace/repo
          command:
            - claude
            - --print
            - --output-format=stream-json # errors and retries as events, apart from the model's text
            - --verbose # stream-json needs it
            - --dangerously-skip-permissions # the pod is the sandbox
            - --
            - $(AGENTRUN_PROMPT)
          env:
            - name: ANTHROPIC_API_KEY
              valueFrom: { secretKeyRef: { name: anthropic, key: api-key } }
            - name: CLAUDE_CODE_MAX_RETRIES # ride out a blip, and leave an outage to the operator
              value: '4'
          resources:
            requests: { cpu: 250m, memory: 512Mi }
            limits: { memory: 2Gi }
          volumeMounts: [{ name: workspace, mountPath: /workspace }]
          securityContext:
            allowPrivilegeEscalation: false
            capabilities: { drop: [ALL] }
