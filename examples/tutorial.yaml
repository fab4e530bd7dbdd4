# A pretend agent for docs/tutorial.md. It needs no key and calls no provider. Its first attempt is
# told to come back in a minute, and its second writes the prompt to a new file, TASK.md.
apiVersion: agentrun.dev/v1alpha1
kind: AgentProfile
metadata:
  name: pretend
spec:
  keepResult: true
  gateName: '' # It has no provider, so it must not block a gate of real agents.
  template:
    spec:
      containers:
        - name: agent
          image: busybox:stable
          command:
            - sh
            - -c
            - |
              if [ "$AGENTRUN_ATTEMPT" = 1 ]; then
                echo 'API Error: 429 {"error": {"message": "provider capacity is temporarily unavailable", "retry_after_seconds": 60}}'
                exit 1
              fi
              echo 'Writing the task down.'
              printf '%s\n' "$AGENTRUN_PROMPT" > /tmp/task
              diff -u -L /dev/null -L b/TASK.md /dev/null /tmp/task > /tmp/diff
              echo "::agentrun-output answer $(echo 'I wrote the task down in TASK.md.' | base64 -w0)"
              echo "::agentrun-output diff $(base64 -w0 /tmp/diff)"
