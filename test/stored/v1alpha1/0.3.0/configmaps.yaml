kind: ConfigMap
metadata:
  name: asking-8sfd0-result
  namespace: e2e-tdmrw
  uid: 22ccd792-55ca-4a2a-9203-711ae46b39dc
  resourceVersion: "1323"
  creationTimestamp: 2026-12-31T17:56:47Z
  labels:
    agentrun.dev/attempt: "1"
    agentrun.dev/run: asking
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: asking
      uid: 3c5e0505-9b18-4818-8c45-5716ad22a290
      controller: true
      blockOwnerDeletion: true
immutable: true
data:
  answer: "NEEDS INPUT: Which database?"
  base: 5ab00ab0ac44a6f9aab3a24da33f3e5aa07d63dd
  diff: ""
---
kind: ConfigMap
metadata:
  name: delivered-5pavd-result
  namespace: e2e-tdmrw
  uid: e50c71d4-155c-45e9-a739-dd52a6bc2b03
  resourceVersion: "1136"
  creationTimestamp: 2026-12-31T17:56:29Z
  labels:
    agentrun.dev/attempt: "2"
    agentrun.dev/run: delivered
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: delivered
      uid: e684f29e-7c73-46da-9da8-181fc9c2a3c6
      controller: true
      blockOwnerDeletion: true
immutable: true
data:
  answer: Copied.
  base: 6c0f5dfa5a1ac7294a0839aea60bb119b7a45c59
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
  name: fell-back-x7a5a-result
  namespace: e2e-tdmrw
  uid: 1fd3847a-6645-45c7-8d9d-54d14f86fb4f
  resourceVersion: "977"
  creationTimestamp: 2026-12-31T17:56:07Z
  labels:
    agentrun.dev/attempt: "2"
    agentrun.dev/run: fell-back
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: fell-back
      uid: 888a313d-14ee-4298-aa61-d2c9dbd3da1c
      controller: true
      blockOwnerDeletion: true
immutable: true
data:
  answer: Fixed it.
binaryData:
  diff: AP8=
