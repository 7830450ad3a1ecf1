//go:build linux

package slurm_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// folderVariable tells the test that it is inside its namespaces, and where to work.
const folderVariable = "CROUPIER_SLURM_TEST_FOLDER"

// The cluster trusts everyone, so it has a network of its own. It has its own
// process tree too, which the kernel ends when the test does, however that is.
var isolation = []string{"--net", "--uts", "--pid", "--mount-proc", "--kill-child"}

// Slurm's name lookup fails unless the machine has an address beside 127.0.0.1.
// The shell stays, to reap orphans.
const networkSetup = `ip link set lo up && ip address add 127.0.0.2/8 dev lo && hostname localhost && "$@"; exit`

const configuration = `ClusterName=test
SlurmctldHost=localhost
SlurmUser=root
AuthType=auth/none
CredType=cred/none
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
MailProg=/bin/true
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=sched_interval=1,batch_sched_delay=0
SlurmdParameters=config_overrides
StateSaveLocation=%[1]s/state
SlurmdSpoolDir=%[1]s/spool
SlurmctldPidFile=%[1]s/slurmctld.pid
SlurmdPidFile=%[1]s/slurmd.pid
SlurmctldLogFile=%[1]s/slurmctld.log
SlurmdLogFile=%[1]s/slurmd.log
NodeName=localhost CPUs=4
PartitionName=all Nodes=localhost Default=YES State=UP
`

// rerunInIsolation builds the command, and runs the test again in new namespaces.
func rerunInIsolation(t *testing.T) {
	if testing.Short() {
		t.Skip("starts a Slurm cluster, which takes half a minute")
	}
	for _, tool := range []string{"slurmctld", "slurmd", "sbatch", "unshare", "ip"} {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skipf("%s is missing: on Debian, install slurmctld, slurmd, slurm-client and iproute2", tool)
		}
	}
	if output, err := exec.Command("unshare", append(isolation, "true")...).CombinedOutput(); err != nil {
		t.Skipf("needs root, with the right to make namespaces: %s", output)
	}
	folder := t.TempDir()
	run(t, "go", "build", "-o", filepath.Join(folder, "bin", "croupier"), "../../cmd/croupier")

	inner := exec.CommandContext(t.Context(), "unshare", append(isolation, "sh", "-c", networkSetup, "sh", os.Args[0], "-test.v", "-test.timeout=5m", "-test.run="+t.Name())...)
	inner.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	// The rest of the environment stays out, since it may name a real cluster.
	inner.Env = []string{
		folderVariable + "=" + folder,
		"SLURM_CONF=" + filepath.Join(folder, "slurm.conf"),
		"PATH=" + filepath.Join(folder, "bin") + ":" + os.Getenv("PATH"),
	}
	output, err := inner.CombinedOutput()
	t.Logf("%s", output)
	if err != nil {
		logs, _ := filepath.Glob(filepath.Join(folder, "*.log")) // the pattern is sound
		for _, log := range logs {
			t.Logf("%s:\n%s", log, read(log))
		}
		t.Fatal(err)
	}
}

func startCluster(t *testing.T, folder string) {
	if err := os.WriteFile(os.Getenv("SLURM_CONF"), fmt.Appendf(nil, configuration, folder), 0o666); err != nil {
		t.Fatal(err)
	}
	for _, daemon := range []string{"slurmctld", "slurmd"} {
		if err := exec.Command(daemon, "-D").Start(); err != nil {
			t.Fatal(err)
		}
	}
	await(t, "an idle node", func() bool {
		state, _ := exec.Command("sinfo", "--noheader", "--format=%t").Output() // it fails until the daemons are up
		return string(state) == "idle\n"
	})
}

func run(t *testing.T, name string, args ...string) string {
	t.Helper()
	var stderr strings.Builder
	command := exec.CommandContext(t.Context(), name, args...)
	command.Stderr = &stderr
	output, err := command.Output()
	if err != nil {
		t.Fatalf("%s %s: %v\n%s", name, strings.Join(args, " "), err, &stderr)
	}
	return string(output)
}

func await(t *testing.T, what string, ready func() bool) {
	t.Helper()
	for deadline := time.Now().Add(2 * time.Minute); !ready(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// read returns a file's content, which is empty if there is no such file.
func read(path string) string {
	data, _ := os.ReadFile(path)
	return string(data)
}
