kind: ConfigMap
metadata:
  name: asking-jb3nw-result
  namespace: e2e-d964c
  uid: f87f7cfd-4bda-4d20-b021-4715bf4a8882
  resourceVersion: "15729"
  creationTimestamp: 2026-12-31T13:40:10Z
  labels:
    agentrun.dev/attempt: "1"
    agentrun.dev/run: asking
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: asking
      uid: 2f244d56-7c2f-4a9b-a65c-0d8d10f7c2c9
      controller: true
      blockOwnerDeletion: true
immutable: true
data:
  answer: "NEEDS INPUT: Which database?"
  base: 7b9a210cb98787a676198b3dca8002a0554faf3d
  diff: ""
---
kind: ConfigMap
metadata:
  name: delivered-0lzno-result
  namespace: e2e-d964c
  uid: 5092bd5f-464b-4c90-b77d-8445235016d4
  resourceVersion: "15527"
  creationTimestamp: 2026-12-31T13:39:41Z
  labels:
    agentrun.dev/attempt: "2"
    agentrun.dev/run: delivered
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: delivered
      uid: 2bb885d8-39ce-42f7-9550-5ad86e4cae74
      controller: true
      blockOwnerDeletion: true
immutable: true
data:
  answer: Copied.
  base: fb613de3ab38da6f494c8140a1eaf052ba508819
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
  name: fell-back-l0wa3-result
  namespace: e2e-d964c
  uid: 35dd2dc8-9513-47bb-b5c9-950c492e369d
  resourceVersion: "15304"
  creationTimestamp: 2026-12-31T13:39:14Z
  labels:
    agentrun.dev/attempt: "2"
    agentrun.dev/run: fell-back
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: fell-back
      uid: 41811440-bac3-41b3-ac5b-28f661beac3e
      controller: true
      blockOwnerDeletion: true
immutable: true
data:
  answer: Fixed it.
binaryData:
  diff: AP8=
