kind: PersistentVolumeClaim
metadata:
  name: asking-8sfd0-workspace
  namespace: e2e-tdmrw
  uid: bf9a6d57-2ddf-460c-bfa9-38020c28ff6e
  resourceVersion: "1244"
  creationTimestamp: 2026-12-31T17:56:36Z
  labels:
    agentrun.dev/run: asking
  annotations:
    pv.kubernetes.io/bind-completed: yes
    pv.kubernetes.io/bound-by-controller: yes
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: asking
      uid: 3c5e0505-9b18-4818-8c45-5716ad22a290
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
  volumeName: e2e-tdmrw-2
  storageClassName: e2e-tdmrw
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
  name: at-work-nhnkx-workspace
  namespace: e2e-tdmrw
  uid: 94b711e6-2073-40b4-9aab-6674b07d1392
  resourceVersion: "1369"
  creationTimestamp: 2026-12-31T17:56:50Z
  labels:
    agentrun.dev/run: at-work
  annotations:
    pv.kubernetes.io/bind-completed: yes
    pv.kubernetes.io/bound-by-controller: yes
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: at-work
      uid: 6cb31a32-c124-412c-ae4e-64d7fe4fc91d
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
  volumeName: e2e-tdmrw-0
  storageClassName: e2e-tdmrw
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
  name: delivered-5pavd-workspace
  namespace: e2e-tdmrw
  uid: a089550f-1bdb-497e-a7cd-e4c6d78a7c7c
  resourceVersion: "688"
  creationTimestamp: 2026-12-31T17:55:53Z
  labels:
    agentrun.dev/run: delivered
  annotations:
    pv.kubernetes.io/bind-completed: yes
    pv.kubernetes.io/bound-by-controller: yes
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: delivered
      uid: e684f29e-7c73-46da-9da8-181fc9c2a3c6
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
  volumeName: e2e-tdmrw-1
  storageClassName: e2e-tdmrw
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
  name: stuck-u37t5-workspace
  namespace: e2e-tdmrw
  uid: 0d7b2efa-5659-4589-8880-74d33f5cc485
  resourceVersion: "477"
  creationTimestamp: 2026-12-31T17:55:44Z
  labels:
    agentrun.dev/run: stuck
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: stuck
      uid: 0c989fe4-0053-4c3a-a59b-cae2cb1b875e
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
