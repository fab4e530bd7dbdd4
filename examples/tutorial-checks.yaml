# A pretend Claude Code for docs/tutorial.md. It needs no key and calls no provider. It writes each
# request to TASK.md, and makes the file DONE only once it hears that a check has failed.
apiVersion: v1
kind: ConfigMap
metadata:
  name: pretend-claude
data:
  claude: |
    #!/bin/sh
    request=$(cat)
    case $request in
      'Your work was checked'*) touch DONE; answer='I wrote the task down, and made the missing file.' ;;
      *) printf '%s\n' "$request" >> TASK.md; answer='I wrote the task down.' ;;
    esac
    cat <<END
    {"type": "system", "subtype": "init", "session_id": "pretend"}
    {"type": "assistant", "session_id": "pretend", "message": {"model": "pretend", "role": "assistant", "content": [{"type": "text", "text": "$answer"}]}}
    {"type": "result", "subtype": "success", "session_id": "pretend", "is_error": false, "result": "$answer"}
    END
---
apiVersion: agentrun.dev/v1alpha1
kind: AgentProfile
metadata:
  name: pretend-claude
spec:
  agent: { name: claude-code }
  keepResult: true
  gateName: '' # It has no provider, so it must not block a gate of real agents.
  workspace: { size: 1Gi }
  # An agent that is on the PATH is not installed.
  template:
    spec:
      volumes:
        - name: pretend
          configMap: { name: pretend-claude, defaultMode: 365 } # r-xr-xr-x
      containers:
        - name: install
          volumeMounts: [{ name: pretend, mountPath: /usr/local/bin/claude, subPath: claude }]
        - name: agent
          volumeMounts: [{ name: pretend, mountPath: /usr/local/bin/claude, subPath: claude }]
