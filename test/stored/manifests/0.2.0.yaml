# The runs, gates and profiles that release 0.2.0 gave its users, by the file that held them.
# `agentrun init` printed those in profiles/. Users have copies, so never edit this file.

examples/agents/inline-template.yaml:
  - apiVersion: agentrun.dev/v1alpha1
    kind: ProviderGate
    metadata:
      name: anthropic
    spec: {}
  - apiVersion: agentrun.dev/v1alpha1
    kind: AgentRun
    metadata:
      name: review
    spec:
      prompt: Review the error handling in this repository and list what you would change.
      repository:
        url: https://github.com/kubernetes/sample-controller.git
      gateName: anthropic
      keepResult: true
      template:
        spec:
          activeDeadlineSeconds: 3600
          automountServiceAccountToken: false
          securityContext:
            runAsNonRoot: true
            runAsUser: 1000
            runAsGroup: 1000
            seccompProfile:
              type: RuntimeDefault
          volumes:
            - name: workspace
              emptyDir: {}
          initContainers:
            - name: clone
              image: registry.example.com/claude-code:1
              command:
                - git
                - clone
                - --depth=1
                - --
                - $(AGENTRUN_REPOSITORY)
                - /workspace/repo
              volumeMounts:
                - name: workspace
                  mountPath: /workspace
              securityContext:
                allowPrivilegeEscalation: false
                capabilities:
                  drop:
                    - ALL
          containers:
            - name: agent
              image: registry.example.com/claude-code:1
              workingDir: /workspace/repo
              command:
                - claude
                - --print
                - --output-format=stream-json
                - --verbose
                - --dangerously-skip-permissions
                - --
                - $(AGENTRUN_PROMPT)
              env:
                - name: ANTHROPIC_API_KEY
                  valueFrom:
                    secretKeyRef:
                      name: anthropic
                      key: api-key
                - name: CLAUDE_CODE_MAX_RETRIES
                  value: '4'
              resources:
                requests:
                  cpu: 250m
                  memory: 512Mi
                limits:
                  memory: 2Gi
              volumeMounts:
                - name: workspace
                  mountPath: /workspace
              securityContext:
                allowPrivilegeEscalation: false
                capabilities:
                  drop:
                    - ALL
examples/cancel/run.yaml:
  - apiVersion: agentrun.dev/v1alpha1
    kind: AgentRun
    metadata:
      name: refactor
    spec:
      template:
        spec:
          containers:
            - name: agent
              image: busybox:stable
              command:
                - sh
                - -c
                - |
                  trap 'echo "Stopping, with the work unfinished."; exit 0' TERM
                  while true; do
                    echo "Renaming one more thing."
                    sleep 1
                  done
examples/ci/run.yaml:
  - apiVersion: agentrun.dev/v1alpha1
    kind: AgentRun
    metadata:
      generateName: review-
    spec:
      expireAfter: 1h
      ttlSecondsAfterFinished: 86400
      retry:
        initialBackoff: 5s
      template:
        spec:
          containers:
            - name: agent
              image: busybox:stable
              command:
                - sh
                - -c
                - |
                  echo "Reading the diff."
                  if [ "$AGENTRUN_ATTEMPT" = 1 ]; then
                    echo 'API Error: 529 {"type":"error","error":{"type":"overloaded_error","message":"Overloaded"}}'
                    exit 1
                  fi
                  echo "No problems found."
examples/failover.yaml:
  - apiVersion: agentrun.dev/v1alpha1
    kind: ProviderGate
    metadata:
      name: subscription
    spec: {}
  - apiVersion: agentrun.dev/v1alpha1
    kind: ProviderGate
    metadata:
      name: metered
    spec:
      budget:
        costUSD: '50'
        per: Day
  - apiVersion: agentrun.dev/v1alpha1
    kind: AgentProfile
    metadata:
      name: usual
    spec:
      gateName: subscription
      template:
        spec:
          containers:
            - name: agent
              image: busybox:stable
              command:
                - sh
                - -c
              args:
                - |
                  [ "$QUOTA_LEFT" != none ] || { echo "You've hit your weekly limit"; exit 1; }
                  echo "Done."
              env:
                - name: QUOTA_LEFT
                  valueFrom:
                    configMapKeyRef:
                      name: pretend-quota
                      key: left
  - apiVersion: agentrun.dev/v1alpha1
    kind: AgentProfile
    metadata:
      name: backup
    spec:
      gateName: metered
      template:
        spec:
          containers:
            - name: agent
              image: busybox:stable
              command:
                - sh
                - -c
              args:
                - |
                  echo '{"type":"result","subtype":"success","is_error":false,"num_turns":4,"duration_ms":900,"result":"Done.","total_cost_usd":1.25,"session_id":"pretend"}'
  - apiVersion: agentrun.dev/v1alpha1
    kind: AgentRun
    metadata:
      name: hotfix
    spec:
      profileName: usual
      fallbacks:
        - profileName: backup
          after: 0s
      prompt: The build on main is broken. Find out why, and fix it.
examples/fallbacks/budgets.yaml:
  - apiVersion: agentrun.dev/v1alpha1
    kind: ProviderGate
    metadata:
      name: bedrock
    spec:
      budget:
        costUSD: '50'
        per: Day
      maxConcurrent: 5
  - apiVersion: agentrun.dev/v1alpha1
    kind: ProviderGate
    metadata:
      name: openai
    spec:
      budget:
        tokens: 20000000
        per: Day
      maxConcurrent: 5
examples/fallbacks/runs.yaml:
  - apiVersion: agentrun.dev/v1alpha1
    kind: AgentRun
    metadata:
      name: urgent
    spec:
      profileName: claude-code
      priority: 10
      fallbacks:
        - profileName: claude-code-bedrock
          after: 0s
        - profileName: codex
          after: 30m
      repository:
        url: https://example.com/team/checkout.git
      prompt: The build on main is broken. Find out why, and fix it.
  - apiVersion: agentrun.dev/v1alpha1
    kind: AgentRun
    metadata:
      name: cheap
    spec:
      profileName: claude-code
      repository:
        url: https://example.com/team/docs.git
      prompt: Fix the spelling in the README.
examples/gate-with-probe.yaml:
  - apiVersion: agentrun.dev/v1alpha1
    kind: ProviderGate
    metadata:
      name: claude
    spec:
      maxConcurrent: 50
      probe:
        template:
          spec:
            automountServiceAccountToken: false
            containers:
              - name: probe
                image: curlimages/curl:8.10.1
                env:
                  - name: ANTHROPIC_API_KEY
                    valueFrom:
                      secretKeyRef:
                        name: anthropic
                        key: api-key
                command:
                  - sh
                  - -c
                args:
                  - |
                    status=$(curl -sS --max-time 60 -o /tmp/body -w '%{http_code}' \
                      https://api.anthropic.com/v1/messages \
                      -H "x-api-key: $ANTHROPIC_API_KEY" -H 'anthropic-version: 2023-06-01' \
                      --json '{"model": "claude-sonnet-4-5", "max_tokens": 1, "messages": [{"role": "user", "content": "hi"}]}') || exit
                    [ "$status" = 200 ] || { echo "API Error: $status $(cat /tmp/body)"; exit 1; }
examples/gate/gate.yaml:
  - apiVersion: agentrun.dev/v1alpha1
    kind: ProviderGate
    metadata:
      name: team-a
    spec: {}
examples/gate/runs.yaml:
  - apiVersion: agentrun.dev/v1alpha1
    kind: AgentRun
    metadata:
      name: review-1
    spec: &a1
      gateName: team-a
      template:
        spec:
          containers:
            - name: agent
              image: busybox:stable
              command:
                - sh
                - -c
              args:
                - '[ "$TOKEN" = fresh ] || { echo "API Error: 401 OAuth token has expired."; exit 1; }'
              env:
                - name: TOKEN
                  valueFrom:
                    secretKeyRef:
                      name: pretend-token
                      key: token
  - apiVersion: agentrun.dev/v1alpha1
    kind: AgentRun
    metadata:
      name: review-2
    spec: *a1
  - apiVersion: agentrun.dev/v1alpha1
    kind: AgentRun
    metadata:
      name: review-3
    spec: *a1
  - apiVersion: agentrun.dev/v1alpha1
    kind: AgentRun
    metadata:
      name: review-4
    spec: *a1
examples/on-call/outage.yaml:
  - apiVersion: agentrun.dev/v1alpha1
    kind: ProviderGate
    metadata:
      name: claude
    spec:
      maxConcurrent: 2
  - apiVersion: agentrun.dev/v1alpha1
    kind: AgentRun
    metadata:
      name: triage-1
    spec: &a2
      gateName: claude
      template:
        spec:
          containers:
            - name: agent
              image: busybox:stable
              envFrom:
                - configMapRef:
                    name: provider
              command:
                - sh
                - -c
                - |
                  if [ "$state" = down ]; then
                    echo 'API Error: 429 {"error": {"message": "provider capacity is temporarily unavailable", "retry_after_seconds": 9571}}'
                    exit 1
                  fi
                  echo "Triaged."
  - apiVersion: agentrun.dev/v1alpha1
    kind: AgentRun
    metadata:
      name: triage-2
    spec: *a2
  - apiVersion: agentrun.dev/v1alpha1
    kind: AgentRun
    metadata:
      name: triage-3
    spec: *a2
  - apiVersion: agentrun.dev/v1alpha1
    kind: AgentRun
    metadata:
      name: triage-4
    spec: *a2
examples/outage/agent-run.yaml:
  - apiVersion: agentrun.dev/v1alpha1
    kind: AgentRun
    metadata:
      name: fix-tests
    spec:
      template:
        spec:
          containers:
            - name: agent
              image: busybox:stable
              command:
                - sh
                - /agent/agent.sh
              env:
                - name: OUTAGE_ENDS
                  valueFrom:
                    configMapKeyRef:
                      name: outage
                      key: ends
              volumeMounts:
                - name: agent
                  mountPath: /agent
          volumes:
            - name: agent
              configMap:
                name: pretend-agent
examples/resume/run.yaml:
  - apiVersion: agentrun.dev/v1alpha1
    kind: AgentRun
    metadata:
      name: migrate
    spec:
      workspace:
        size: 1Gi
      retry:
        initialBackoff: 5s
      template:
        spec:
          securityContext:
            runAsNonRoot: true
            runAsUser: 1000
            runAsGroup: 1000
            fsGroup: 1000
          containers:
            - name: agent
              image: busybox:stable
              workingDir: /workspace
              command:
                - sh
                - -ec
                - |
                  for step in 1 2 3 4; do
                    if [ -e "step-$step.done" ]; then
                      echo "Step $step is already done."
                      continue
                    fi
                    if [ "$step" = 3 ] && [ "$AGENTRUN_ATTEMPT" = 1 ]; then
                      echo 'API Error: 529 {"type":"error","error":{"type":"overloaded_error","message":"Overloaded"}}'
                      exit 1
                    fi
                    echo "Doing step $step."
                    touch "step-$step.done"
                  done
examples/revive/out-of-credit.yaml:
  - apiVersion: agentrun.dev/v1alpha1
    kind: AgentRun
    metadata:
      name: translate
    spec:
      template:
        spec:
          containers:
            - name: agent
              image: busybox:stable
              envFrom:
                - configMapRef:
                    name: account
              command:
                - sh
                - -c
                - |
                  if [ "$credit" = 0 ]; then
                    echo 'API Error: 400 {"type":"error","error":{"type":"invalid_request_error","message":"Your credit balance is too low to access the Anthropic API."}}'
                    exit 1
                  fi
                  echo "Translated the docs."
  - apiVersion: agentrun.dev/v1alpha1
    kind: AgentRun
    metadata:
      name: publish
    spec:
      dependsOn:
        - translate
      template:
        spec:
          containers:
            - name: agent
              image: busybox:stable
              command:
                - sh
                - -c
                - echo "Published the docs."
  - apiVersion: agentrun.dev/v1alpha1
    kind: AgentRun
    metadata:
      name: lint
    spec:
      template:
        spec:
          containers:
            - name: agent
              image: busybox:stable
              command:
                - sh
                - -c
                - echo "Found 3 broken links."; exit 1
examples/stale-reset.yaml:
  - apiVersion: agentrun.dev/v1alpha1
    kind: AgentRun
    metadata:
      name: stale-reset
    spec:
      template:
        spec:
          containers:
            - name: agent
              image: busybox:stable
              command:
                - sh
                - -c
                - |
                  echo 'API Error: 429 {"error": {"message": "provider capacity is temporarily unavailable", "retry_after_seconds": 449933}}'
                  exit 1
examples/tutorial.yaml:
  - apiVersion: agentrun.dev/v1alpha1
    kind: AgentProfile
    metadata:
      name: pretend
    spec:
      keepResult: true
      gateName: ''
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
                  printf '%s\n' "$AGENTRUN_PROMPT" > /tmp/task
                  diff -u -L /dev/null -L b/TASK.md /dev/null /tmp/task > /tmp/diff
                  echo "::agentrun-output answer $(echo 'I wrote the task down in TASK.md.' | base64 -w0)"
                  echo "::agentrun-output diff $(base64 -w0 /tmp/diff)"
profiles/claude-code-bedrock.yaml:
  - apiVersion: agentrun.dev/v1alpha1
    kind: ProviderGate
    metadata:
      name: bedrock
    spec: {}
  - apiVersion: agentrun.dev/v1alpha1
    kind: AgentProfile
    metadata:
      name: claude-code-bedrock
    spec:
      gateName: bedrock
      keepResult: true
      workspace:
        size: 5Gi
        mountPath: /workspace
      stopThrottledAfter: 5m
      stopSilentAfter: 30m
      stopFinishedAfter: 2m
      template:
        spec:
          activeDeadlineSeconds: 7200
          automountServiceAccountToken: false
          securityContext: &a3
            runAsNonRoot: true
            runAsUser: 1000
            runAsGroup: 1000
            fsGroup: 1000
            fsGroupChangePolicy: OnRootMismatch
            seccompProfile:
              type: RuntimeDefault
          containers:
            - name: agent
              image: docker.io/library/node:24-bookworm
              workingDir: /workspace
              args:
                - claude
                - --print
                - --continue
                - --output-format=stream-json
                - --verbose
                - --dangerously-skip-permissions
              env:
                - name: AWS_BEARER_TOKEN_BEDROCK
                  valueFrom:
                    secretKeyRef:
                      name: bedrock
                      key: api-key
                - name: CLAUDE_CODE_USE_BEDROCK
                  value: '1'
                - name: AWS_REGION
                  value: us-east-1
                - name: CLAUDE_CODE_MAX_RETRIES
                  value: '4'
                - name: DISABLE_AUTOUPDATER
                  value: '1'
              resources:
                requests:
                  cpu: 250m
                  memory: 512Mi
                limits:
                  memory: 4Gi
              securityContext:
                allowPrivilegeEscalation: false
                capabilities:
                  drop:
                    - ALL
              command: &a4
                - bash
                - -c
                - |
                  set -eu
                  # Kubernetes can start a pod while an earlier one is still ending, so pods take turns with the files.
                  exec 9>>lock
                  flock 9 || echo 'The workspace cannot be locked, so this pod goes on without the lock.' >&2

                  trap 'exit 143' TERM
                  if [ -z "${AGENTRUN_PROMPT-}" ]; then
                    echo 'This run has no prompt. Set spec.prompt, then retry the run.' >&2
                    exit 2
                  fi

                  # All profiles share the files in repo. Each has its own install and conversation.
                  own=$PWD/profiles/$AGENTRUN_PROFILE
                  export HOME=$own/home PATH=$PATH:$own/bin
                  printf '[user]\nname = %s\nemail = agent@agentrun.invalid\n[safe]\ndirectory = *\n' \
                    "$AGENTRUN_PROFILE" >~/.gitconfig

                  scratch=$(mktemp -d)
                  {
                    printf '%s' "$AGENTRUN_PROMPT"
                    if [ -d /agentrun/dependencies ]; then
                      printf '\n\n%s' 'The results of earlier runs are in /agentrun/dependencies, one directory each.'
                    fi
                    if [ -e started ]; then
                      printf '\n\n%s %s' 'The work may be half done, by you or by another agent that was stopped.' \
                        'Look at the files and any commits first, and do only what is left.'
                    fi
                  } >"$scratch/prompt"
                  : >started
                  cd repo

                  # On standard input, no prompt can be taken for an option.
                  "$@" <"$scratch/prompt" 9>&- &
                  agent=$!
                  set +e
                  # The whole pod is killed 30 seconds after SIGTERM. An agent that hangs must not take the diff with it.
                  stop() {
                    kill "$agent" 2>/dev/null
                    { sleep 20 && kill -KILL "$agent"; } &>/dev/null 9>&- &
                    timer=$!
                  }
                  trap stop TERM
                  # A signal ends a wait early.
                  while kill -0 "$agent" 2>/dev/null; do wait "$agent"; done
                  wait "$agent"
                  code=$?
                  trap '' TERM
                  kill "${timer-}" 2>/dev/null

                  # A copy of the index takes in the new files, and leaves the agent's own as it was.
                  changes() {
                    export GIT_DIR=.git GIT_INDEX_FILE=$scratch/index
                    cp -p .git/index "$GIT_INDEX_FILE" 2>/dev/null
                    git add --all && git diff-index --cached --binary -M refs/agentrun/base --
                  }
                  if [ -n "${AGENTRUN_REPOSITORY-}" ]; then
                    if ! changes >"$scratch/diff"; then
                      diff='!failed' # not base64, so the diff is reported as damaged and not as empty
                    elif [ "$(wc -c <"$scratch/diff")" -gt 921600 ]; then
                      diff='!too-large' # it would not be stored, and could push the agent's events out of the log
                    else
                      diff=$(base64 -w 0 "$scratch/diff")
                    fi
                    printf '\n::agentrun-output diff %s\n' "$diff"
                  fi
                  exit "$code"
                - agent
          initContainers: &a5
            - &a6
              name: clone
              image: docker.io/library/node:24-bookworm
              workingDir: /workspace
              env:
                - name: GIT_CREDENTIALS
                  valueFrom:
                    secretKeyRef:
                      name: git-credentials
                      key: credentials
                      optional: true
              resources:
                requests:
                  cpu: 250m
                  memory: 512Mi
                limits:
                  memory: 2Gi
              securityContext:
                allowPrivilegeEscalation: false
                capabilities:
                  drop:
                    - ALL
              command:
                - bash
                - -c
                - |
                  set -eu
                  # Kubernetes can start a pod while an earlier one is still ending, so pods take turns with the files.
                  exec 9>>lock
                  flock 9 || echo 'The workspace cannot be locked, so this pod goes on without the lock.' >&2

                  # Only a whole clone gets the name "repo", so an attempt that finds that name can trust it.
                  wanted="${AGENTRUN_REPOSITORY-} ${AGENTRUN_REF-}"
                  if [ -e repo ] && { [ ! -e cloned ] || [ "$(<cloned)" = "$wanted" ]; }; then exit 0; fi

                  finish() {
                    # The run was edited to name another repository or ref. Its earlier work and conversations are kept apart.
                    if [ -e repo ]; then
                      aside=$(mktemp -d replaced.XXXXXX)
                      for old in started profiles repo; do [ ! -e "$old" ] || mv "$old" "$aside"; done
                    fi
                    printf '%s' "$wanted" >cloned
                    sync -f repo.partial
                    exec mv repo.partial repo
                  }

                  rm -rf repo.partial
                  if [ -z "${AGENTRUN_REPOSITORY-}" ]; then
                    mkdir repo.partial
                    finish
                  fi

                  # The agent never sees this home. git sends a credential only to the host that it names.
                  HOME=$(mktemp -d)
                  export HOME GIT_TERMINAL_PROMPT=0
                  printf '%s\n' "${GIT_CREDENTIALS-}" | tr -d '\r' >~/.git-credentials
                  printf '[credential]\nhelper = store\n[safe]\ndirectory = *\n' >~/.gitconfig

                  git clone --quiet -- "$AGENTRUN_REPOSITORY" repo.partial
                  cd repo.partial

                  commit_of() { git rev-parse --quiet --verify --end-of-options "$1^{commit}"; }
                  # A branch, then a tag or a commit, then what a clone leaves out, such as refs/pull/7/head.
                  find_ref() {
                    git check-ref-format "refs/heads/$1" || return
                    commit_of "refs/remotes/origin/$1" || commit_of "$1" ||
                      { git fetch --quiet origin "+$1" && commit_of FETCH_HEAD; }
                  }
                  if [ -n "${AGENTRUN_REF-}" ]; then
                    if ! commit=$(find_ref "$AGENTRUN_REF"); then
                      echo "The repository has no branch, tag or commit called ${AGENTRUN_REF@Q}." >&2
                      exit 1
                    fi
                    git checkout --quiet --detach "$commit"
                  fi

                  # Every profile's diff is against this. A repository with no commits starts from no files.
                  git update-ref refs/agentrun/base "$(commit_of HEAD || git write-tree)"
                  cd ..
                  finish
                - clone
            - name: install
              image: docker.io/library/node:24-bookworm
              workingDir: /workspace
              args:
                - claude
                - '@anthropic-ai/claude-code@2.1.358'
              resources:
                requests:
                  cpu: 250m
                  memory: 512Mi
                limits:
                  memory: 2Gi
              securityContext:
                allowPrivilegeEscalation: false
                capabilities:
                  drop:
                    - ALL
              command: &a7
                - bash
                - -c
                - |
                  set -eu
                  # Kubernetes can start a pod while an earlier one is still ending, so pods take turns with the files.
                  exec 9>>lock
                  flock 9 || echo 'The workspace cannot be locked, so this pod goes on without the lock.' >&2

                  program=$1 package=$2
                  own=$PWD/profiles/$AGENTRUN_PROFILE
                  mkdir -p "$own/home"
                  # An image that has the agent needs no install.
                  if command -v "$program" >/dev/null; then exit 0; fi

                  # Only an install that runs gets this name. Another version or processor needs another install.
                  installed=$own/${package//\//+}-$HOSTTYPE
                  if [ ! -e "$installed" ]; then
                    rm -rf "$own/partial"
                    # npm and the packages' scripts write to HOME, and a user that the image does not know has none.
                    HOME=$(mktemp -d)
                    export HOME
                    npm install --global --prefix="$own/partial" --no-audit --no-fund --no-update-notifier \
                      --allow-scripts="${package%@*}" -- "$package"
                    # npm succeeds even when it fails to fetch the optional package that holds the binary.
                    "$own/partial/bin/$program" --version
                    sync -f "$own/partial"
                    mv "$own/partial" "$installed"
                  fi
                  ln -sfn "$installed/bin" "$own/bin"
                - install
profiles/claude-code-vertex.yaml:
  - apiVersion: agentrun.dev/v1alpha1
    kind: ProviderGate
    metadata:
      name: vertex
    spec: {}
  - apiVersion: agentrun.dev/v1alpha1
    kind: AgentProfile
    metadata:
      name: claude-code-vertex
    spec:
      gateName: vertex
      keepResult: true
      workspace:
        size: 5Gi
        mountPath: /workspace
      stopThrottledAfter: 5m
      stopSilentAfter: 30m
      stopFinishedAfter: 2m
      template:
        spec:
          activeDeadlineSeconds: 7200
          automountServiceAccountToken: false
          securityContext: *a3
          volumes:
            - name: credentials
              secret:
                secretName: vertex
          containers:
            - name: agent
              image: docker.io/library/node:24-bookworm
              workingDir: /workspace
              args:
                - claude
                - --print
                - --continue
                - --output-format=stream-json
                - --verbose
                - --dangerously-skip-permissions
              env:
                - name: ANTHROPIC_VERTEX_PROJECT_ID
                  valueFrom:
                    secretKeyRef:
                      name: vertex
                      key: project-id
                - name: GOOGLE_APPLICATION_CREDENTIALS
                  value: /secrets/vertex/credentials.json
                - name: CLAUDE_CODE_USE_VERTEX
                  value: '1'
                - name: CLOUD_ML_REGION
                  value: global
                - name: CLAUDE_CODE_MAX_RETRIES
                  value: '4'
                - name: DISABLE_AUTOUPDATER
                  value: '1'
              volumeMounts:
                - name: credentials
                  mountPath: /secrets/vertex
                  readOnly: true
              resources:
                requests:
                  cpu: 250m
                  memory: 512Mi
                limits:
                  memory: 4Gi
              securityContext:
                allowPrivilegeEscalation: false
                capabilities:
                  drop:
                    - ALL
              command: *a4
          initContainers: *a5
profiles/claude-code.yaml:
  - apiVersion: agentrun.dev/v1alpha1
    kind: ProviderGate
    metadata:
      name: anthropic
    spec: {}
  - apiVersion: agentrun.dev/v1alpha1
    kind: AgentProfile
    metadata:
      name: claude-code
    spec:
      gateName: anthropic
      keepResult: true
      workspace:
        size: 5Gi
        mountPath: /workspace
      stopThrottledAfter: 5m
      stopSilentAfter: 30m
      stopFinishedAfter: 2m
      template:
        spec:
          activeDeadlineSeconds: 7200
          automountServiceAccountToken: false
          securityContext: *a3
          containers:
            - name: agent
              image: docker.io/library/node:24-bookworm
              workingDir: /workspace
              args:
                - claude
                - --print
                - --continue
                - --output-format=stream-json
                - --verbose
                - --dangerously-skip-permissions
              env:
                - name: ANTHROPIC_API_KEY
                  valueFrom:
                    secretKeyRef:
                      name: anthropic
                      key: api-key
                - name: CLAUDE_CODE_MAX_RETRIES
                  value: '4'
                - name: DISABLE_AUTOUPDATER
                  value: '1'
              resources:
                requests:
                  cpu: 250m
                  memory: 512Mi
                limits:
                  memory: 4Gi
              securityContext:
                allowPrivilegeEscalation: false
                capabilities:
                  drop:
                    - ALL
              command: *a4
          initContainers: *a5
profiles/codex.yaml:
  - apiVersion: agentrun.dev/v1alpha1
    kind: ProviderGate
    metadata:
      name: openai
    spec: {}
  - apiVersion: agentrun.dev/v1alpha1
    kind: AgentProfile
    metadata:
      name: codex
    spec:
      gateName: openai
      keepResult: true
      workspace:
        size: 5Gi
        mountPath: /workspace
      stopThrottledAfter: 5m
      stopSilentAfter: 30m
      stopFinishedAfter: 2m
      template:
        spec:
          activeDeadlineSeconds: 7200
          automountServiceAccountToken: false
          securityContext: *a3
          containers:
            - name: agent
              image: docker.io/library/node:24-bookworm
              workingDir: /workspace
              args:
                - codex
                - exec
                - resume
                - --last
                - '-'
                - --json
                - --skip-git-repo-check
                - --dangerously-bypass-approvals-and-sandbox
              env:
                - name: CODEX_API_KEY
                  valueFrom:
                    secretKeyRef:
                      name: openai
                      key: api-key
              resources:
                requests:
                  cpu: 250m
                  memory: 512Mi
                limits:
                  memory: 4Gi
              securityContext:
                allowPrivilegeEscalation: false
                capabilities:
                  drop:
                    - ALL
              command: *a4
          initContainers:
            - *a6
            - name: install
              image: docker.io/library/node:24-bookworm
              workingDir: /workspace
              args:
                - codex
                - '@openai/codex@0.177.3'
              resources:
                requests:
                  cpu: 250m
                  memory: 512Mi
                limits:
                  memory: 2Gi
              securityContext:
                allowPrivilegeEscalation: false
                capabilities:
                  drop:
                    - ALL
              command: *a7
profiles/gemini-cli.yaml:
  - apiVersion: agentrun.dev/v1alpha1
    kind: ProviderGate
    metadata:
      name: gemini
    spec: {}
  - apiVersion: agentrun.dev/v1alpha1
    kind: AgentProfile
    metadata:
      name: gemini-cli
    spec:
      gateName: gemini
      keepResult: true
      workspace:
        size: 5Gi
        mountPath: /workspace
      stopThrottledAfter: 5m
      stopSilentAfter: 30m
      stopFinishedAfter: 2m
      template:
        spec:
          activeDeadlineSeconds: 7200
          automountServiceAccountToken: false
          securityContext: *a3
          containers:
            - name: agent
              image: docker.io/library/node:24-bookworm
              workingDir: /workspace
              args:
                - gemini
                - --resume=latest
                - --output-format=stream-json
                - --skip-trust
                - --approval-mode=yolo
                - --model=pro
              env:
                - name: GEMINI_API_KEY
                  valueFrom:
                    secretKeyRef:
                      name: gemini
                      key: api-key
                - name: GEMINI_CLI_NO_RELAUNCH
                  value: 'true'
              resources:
                requests:
                  cpu: 250m
                  memory: 512Mi
                limits:
                  memory: 4Gi
              securityContext:
                allowPrivilegeEscalation: false
                capabilities:
                  drop:
                    - ALL
              command: *a4
          initContainers:
            - *a6
            - name: install
              image: docker.io/library/node:24-bookworm
              workingDir: /workspace
              args:
                - gemini
                - '@google/gemini-cli@0.72.0'
              resources:
                requests:
                  cpu: 250m
                  memory: 512Mi
                limits:
                  memory: 2Gi
              securityContext:
                allowPrivilegeEscalation: false
                capabilities:
                  drop:
                    - ALL
              command: *a7
profiles/opencode.yaml:
  - apiVersion: agentrun.dev/v1alpha1
    kind: ProviderGate
    metadata:
      name: opencode
    spec: {}
  - apiVersion: agentrun.dev/v1alpha1
    kind: AgentProfile
    metadata:
      name: opencode
    spec:
      gateName: opencode
      keepResult: true
      workspace:
        size: 5Gi
        mountPath: /workspace
      stopThrottledAfter: 5m
      stopSilentAfter: 30m
      stopFinishedAfter: 2m
      template:
        spec:
          activeDeadlineSeconds: 7200
          automountServiceAccountToken: false
          securityContext: *a3
          containers:
            - name: agent
              image: docker.io/library/node:24-bookworm
              workingDir: /workspace
              args:
                - opencode
                - run
                - --continue
                - --title=agentrun
                - --format=json
                - --print-logs
                - --log-level=ERROR
                - --auto
                - --model=anthropic/claude-sonnet-4-5
              env:
                - name: ANTHROPIC_API_KEY
                  valueFrom:
                    secretKeyRef:
                      name: anthropic
                      key: api-key
                - name: OPENCODE_DISABLE_AUTOUPDATE
                  value: '1'
              resources:
                requests:
                  cpu: 250m
                  memory: 512Mi
                limits:
                  memory: 4Gi
              securityContext:
                allowPrivilegeEscalation: false
                capabilities:
                  drop:
                    - ALL
              command: *a4
          initContainers:
            - *a6
            - name: install
              image: docker.io/library/node:24-bookworm
              workingDir: /workspace
              args:
                - opencode
                - opencode-ai@1.19.5
              resources:
                requests:
                  cpu: 250m
                  memory: 512Mi
                limits:
                  memory: 2Gi
              securityContext:
                allowPrivilegeEscalation: false
                capabilities:
                  drop:
                    - ALL
              command: *a7
