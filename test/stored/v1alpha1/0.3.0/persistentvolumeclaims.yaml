kind: PersistentVolumeClaim
metadata:
  name: asking-jb3nw-workspace
  namespace: e2e-d964c
  uid: 70ad47a7-323b-41b6-9a05-3db1c1188557
  resourceVersion: "15682"
  creationTimestamp: 2026-12-31T13:39:56Z
  labels:
    agentrun.dev/run: asking
  annotations:
    pv.kubernetes.io/bind-completed: yes
    pv.kubernetes.io/bound-by-controller: yes
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: asking
      uid: 2f244d56-7c2f-4a9b-a65c-0d8d10f7c2c9
      controller: true
      blockOwnerDeletion: true
  finalizers:
    - kubernetes.io/pvc-protection
spec:
  accessModes:
    - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  volumeName: e2e-d964c-1
  storageClassName: e2e-d964c
  volumeMode: Filesystem
status:
  phase: Bound
  accessModes:
    - ReadWriteOnce
  capacity:
    storage: 1Gi
---
kind: PersistentVolumeClaim
metadata:
  name: at-work-w46fp-workspace
  namespace: e2e-d964c
  uid: 98cb0ecf-5316-4699-a49a-fa966d742188
  resourceVersion: "15755"
  creationTimestamp: 2026-12-31T13:40:15Z
  labels:
    agentrun.dev/run: at-work
  annotations:
    pv.kubernetes.io/bind-completed: yes
    pv.kubernetes.io/bound-by-controller: yes
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: at-work
      uid: c1626ea7-5994-4ab0-a4ab-aa1d0843a861
      controller: true
      blockOwnerDeletion: true
  finalizers:
    - kubernetes.io/pvc-protection
spec:
  accessModes:
    - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  volumeName: e2e-d964c-2
  storageClassName: e2e-d964c
  volumeMode: Filesystem
status:
  phase: Bound
  accessModes:
    - ReadWriteOnce
  capacity:
    storage: 1Gi
---
kind: PersistentVolumeClaim
metadata:
  name: delivered-0lzno-workspace
  namespace: e2e-d964c
  uid: 4e20ee29-ca7f-46c3-80a3-c4ab194adc43
  resourceVersion: "15100"
  creationTimestamp: 2026-12-31T13:38:56Z
  labels:
    agentrun.dev/run: delivered
  annotations:
    pv.kubernetes.io/bind-completed: yes
    pv.kubernetes.io/bound-by-controller: yes
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: delivered
      uid: 2bb885d8-39ce-42f7-9550-5ad86e4cae74
      controller: true
      blockOwnerDeletion: true
  finalizers:
    - kubernetes.io/pvc-protection
spec:
  accessModes:
    - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  volumeName: e2e-d964c-0
  storageClassName: e2e-d964c
  volumeMode: Filesystem
status:
  phase: Bound
  accessModes:
    - ReadWriteOnce
  capacity:
    storage: 1Gi
---
kind: PersistentVolumeClaim
metadata:
  name: stuck-j3efk-workspace
  namespace: e2e-d964c
  uid: d3050387-400a-4675-b304-d8061dc11fa1
  resourceVersion: "14857"
  creationTimestamp: 2026-12-31T13:38:43Z
  labels:
    agentrun.dev/run: stuck
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: stuck
      uid: 902de988-9611-48c8-8a75-dbb69b9bdc03
      controller: true
      blockOwnerDeletion: true
  finalizers:
    - kubernetes.io/pvc-protection
spec:
  accessModes:
    - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  storageClassName: absent
  volumeMode: Filesystem
status:
  phase: Pending
