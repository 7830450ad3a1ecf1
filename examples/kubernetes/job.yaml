# Spreads one Croupier run over an indexed job. It needs Kubernetes 1.33, and is
# untested on a cluster.
#
# Kubernetes tells a pod its index but not the number of completions, so
# CROUPIER_SHARDS must repeat that number. The image is any of yours that holds the
# command, and the claim is a volume that all the pods can write. An evicted pod
# resumes from its checkpoint without using up its shard's retries.
#
# The log of each completed pod is a shard file. Save each with kubectl logs, and
# give them all to croupier merge.
apiVersion: batch/v1
kind: Job
metadata:
  name: proof
spec:
  completionMode: Indexed
  completions: 8
  parallelism: 8
  backoffLimitPerIndex: 3
  podFailurePolicy:
    rules:
      - {action: Ignore, onPodConditions: [{type: DisruptionTarget, status: "True"}]}
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: croupier
          image: your-image
          command: [croupier, roulette, sim, --bet, "17", --trials, "1e13", --shard, auto]
          args: [--checkpoint, "/proof/$(JOB_COMPLETION_INDEX).checkpoint"]
          env:
            - {name: CROUPIER_SHARDS, value: "8"}
          volumeMounts: [{name: proof, mountPath: /proof}]
      volumes: [{name: proof, persistentVolumeClaim: {claimName: your-claim}}]
