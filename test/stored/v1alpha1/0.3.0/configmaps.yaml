kind: ConfigMap
metadata:
  name: asking-sze7j-result
  namespace: e2e-lhskn
  uid: c020ba48-6eae-4dea-b4dd-c820bc006ece
  resourceVersion: "1238"
  creationTimestamp: 2026-12-31T17:09:54Z
  labels:
    agentrun.dev/attempt: "1"
    agentrun.dev/run: asking
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: asking
      uid: 48bc671b-cbf0-4a1f-892b-b5606391632a
      controller: true
      blockOwnerDeletion: true
immutable: true
data:
  answer: "NEEDS INPUT: Which database?"
  base: 36ceb2a0e1daafb3bc1eac776c1bd314bc975a96
  diff: ""
---
kind: ConfigMap
metadata:
  name: delivered-y9rn4-result
  namespace: e2e-lhskn
  uid: 30c7b822-a867-4bbc-a5c8-89959b73a51c
  resourceVersion: "1074"
  creationTimestamp: 2026-12-31T17:09:36Z
  labels:
    agentrun.dev/attempt: "2"
    agentrun.dev/run: delivered
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: delivered
      uid: efa763d4-25c7-4442-bad4-2e1c070bdb93
      controller: true
      blockOwnerDeletion: true
immutable: true
data:
  answer: Copied.
  base: bf9e8d93db92a68d15e9c9b69619982fa5bbf181
  diff: |
    diff --git a/copy.txt b/copy.txt
    new file mode 100644
    index 0000000..a3cbef9
    --- /dev/null
    +++ b/copy.txt
    @@ -0,0 +1 @@
    +By a person.
  verify.log: ""
---
kind: ConfigMap
metadata:
  name: fell-back-300by-result
  namespace: e2e-lhskn
  uid: 8b0df121-7609-417b-884b-254c165e2c14
  resourceVersion: "816"
  creationTimestamp: 2026-12-31T17:09:14Z
  labels:
    agentrun.dev/attempt: "2"
    agentrun.dev/run: fell-back
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: fell-back
      uid: 24dc5fc1-ec38-4b83-a600-9bb4671c164d
      controller: true
      blockOwnerDeletion: true
immutable: true
data:
  answer: Fixed it.
binaryData:
  diff: AP8=
