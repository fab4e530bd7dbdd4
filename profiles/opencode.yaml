# opencode, on Anthropic's API. It needs this Secret:
#   kubectl create secret generic anthropic --from-literal=api-key="$ANTHROPIC_API_KEY"
apiVersion: agentrun.dev/v1alpha1
kind: ProviderGate
metadata:
  name: opencode
spec: {}
---
apiVersion: agentrun.dev/v1alpha1
kind: AgentProfile
metadata:
  name: opencode
spec:
  gateName: opencode
  keepResult: true
  workspace: { size: 5Gi, mountPath: /workspace }
  stopThrottledAfter: 5m
  stopSilentAfter: 30m
  stopFinishedAfter: 2m
  template:
    spec:
      activeDeadlineSeconds: 7200 # for each attempt
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        runAsGroup: 1000
        fsGroup: 1000 # a new volume belongs to root
        fsGroupChangePolicy: OnRootMismatch # later attempts leave the files' modes alone
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: agent
          image: docker.io/library/node:24-bookworm
          workingDir: /workspace
          args:
            - opencode
            - run
            - --continue # starts a new conversation if there is none
            - --title=agentrun # saves the request that would name the conversation
            - --format=json
            - --print-logs # without it, opencode says nothing while it retries
            - --log-level=ERROR
            - --auto # the pod is the sandbox
            - --model=anthropic/claude-sonnet-5-5
          env:
            - name: ANTHROPIC_API_KEY
              valueFrom: { secretKeyRef: { name: anthropic, key: api-key } }
            - { name: OPENCODE_DISABLE_AUTOUPDATE, value: '1' }
          resources:
            requests: { cpu: 250m, memory: 512Mi }
            limits: { memory: 4Gi }
          securityContext:
            allowPrivilegeEscalation: false
            capabilities: { drop: [ALL] }
          command:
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
            - agent # the script's name in its errors
      initContainers:
        - name: clone
          image: docker.io/library/node:24-bookworm
          workingDir: /workspace
          env:
            - name: GIT_CREDENTIALS # a line such as https://USER:TOKEN@github.com for each host
              valueFrom: { secretKeyRef: { name: git-credentials, key: credentials, optional: true } }
          resources:
            requests: { cpu: 250m, memory: 512Mi }
            limits: { memory: 2Gi }
          securityContext:
            allowPrivilegeEscalation: false
            capabilities: { drop: [ALL] }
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
            - clone # the script's name in its errors
        - name: install
          image: docker.io/library/node:24-bookworm
          workingDir: /workspace
          args: [opencode, 'opencode-ai@1.19.5']
          resources:
            requests: { cpu: 250m, memory: 512Mi }
            limits: { memory: 2Gi }
          securityContext:
            allowPrivilegeEscalation: false
            capabilities: { drop: [ALL] }
          command:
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
            - install # the script's name in its errors
