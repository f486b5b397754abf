#include "runner/sandbox/cir-sandbox.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <sched.h>
#include <seccomp.h>
#include <signal.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

#include "trace/cir-transition.h"

#if defined(__SANITIZE_ADDRESS__)
#define UNDER_ASAN 1
#elif defined(__has_feature)
#define UNDER_ASAN __has_feature (address_sanitizer)
#else
#define UNDER_ASAN 0
#endif

#define THREAD_STACK_BYTES ((gsize) 2 << 20)

/* By name, because each architecture lacks some of them. */
static const char *const allowed_calls[] = {
  /* The files that are already open */
  "read", "pread64", "write", "writev", "close",
  /* Memory, which the compiler also makes executable */
  "brk", "mmap", "mmap2", "munmap", "mremap", "mprotect", "madvise", "membarrier", "cacheflush",
  /* Threads */
  "futex", "futex_time64", "set_robust_list", "rseq", "sched_yield", "sched_getaffinity", "getcpu",
  "getpid", "gettid",
  /* Signals */
  "rt_sigaction", "rt_sigprocmask", "rt_sigreturn", "sigreturn", "sigaltstack", "restart_syscall",
  /* Time and chance */
  "clock_gettime", "clock_gettime64", "clock_getres", "clock_getres_time64", "gettimeofday", "time",
  "clock_nanosleep", "clock_nanosleep_time64", "nanosleep", "getrusage", "getrandom",
  /* Ending */
  "exit", "exit_group"
};

static clockid_t main_clock;
static int memory_file = -1;

static gboolean
fail (GError **error, const char *what, int code)
{
  g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (code), "%s: %s", what,
               g_strerror (code));
  return FALSE;
}

static gboolean
die_with_parent (GError **error)
{
  struct pollfd output = { .fd = STDOUT_FILENO };

  if (prctl (PR_SET_PDEATHSIG, SIGKILL) != 0)
    return fail (error, "prctl", errno);

  /* If the parent died before that call, no signal will come, but its end of the pipe is closed. */
  if (poll (&output, 1, 0) > 0 && (output.revents & POLLERR) != 0)
    raise (SIGKILL);
  return TRUE;
}

/* Keeps a lower limit that the system has already set. */
static gboolean
lower_limit (int resource, rlim_t value, GError **error)
{
  struct rlimit limit;

  if (getrlimit (resource, &limit) != 0)
    return fail (error, "getrlimit", errno);
  limit.rlim_cur = limit.rlim_max = MIN (limit.rlim_cur, value);
  return setrlimit (resource, &limit) == 0 || fail (error, "setrlimit", errno);
}

/* A thread's stack counts as data, and would be as large as `ulimit -s` allows the main one. */
static gboolean
limit_thread_stacks (GError **error)
{
  pthread_attr_t attributes;
  int result;

  pthread_attr_init (&attributes);
  pthread_attr_setstacksize (&attributes, THREAD_STACK_BYTES);
  result = pthread_setattr_default_np (&attributes);
  pthread_attr_destroy (&attributes);
  return result == 0 || fail (error, "pthread_setattr_default_np", result);
}

/* The engine reserves far more addresses than it uses, so memory is limited as data. ASan's shadow
 * memory would count against even that. */
static gboolean
set_limits (GError **error)
{
  return lower_limit (RLIMIT_CORE, 0, error) && lower_limit (RLIMIT_NOFILE, 0, error) &&
         (UNDER_ASAN || lower_limit (RLIMIT_DATA, (rlim_t) CIR_MAX_MEMORY_MB << 20, error));
}

/* Returns: 0, or a negative errno as libseccomp does */
static int
add_rules (scmp_filter_ctx filter)
{
  int result = seccomp_attr_set (filter, SCMP_FLTATR_CTL_TSYNC, 1);

  for (gsize i = 0; i < G_N_ELEMENTS (allowed_calls) && result == 0; i++)
    result = seccomp_rule_add (filter, SCMP_ACT_ALLOW,
                               seccomp_syscall_resolve_name (allowed_calls[i]), 0);

  /* Threads, but not processes. A filter cannot read clone3's flags; ENOSYS makes glibc use clone.
   */
  if (result == 0)
    result = seccomp_rule_add (filter, SCMP_ACT_ALLOW, SCMP_SYS (clone), 1,
                               SCMP_A0 (SCMP_CMP_MASKED_EQ, CLONE_THREAD, CLONE_THREAD));
  if (result == 0)
    result = seccomp_rule_add (filter, SCMP_ACT_ERRNO (ENOSYS), SCMP_SYS (clone3), 0);

  /* The engine's helper threads name themselves as they start, and abort if they cannot. */
  if (result == 0)
    result = seccomp_rule_add (filter, SCMP_ACT_ALLOW, SCMP_SYS (prctl), 1,
                               SCMP_A0 (SCMP_CMP_EQ, PR_SET_NAME, 0));

  /* abort () signals its own process. */
  if (result == 0)
    result = seccomp_rule_add (filter, SCMP_ACT_ALLOW, SCMP_SYS (tgkill), 1,
                               SCMP_A0 (SCMP_CMP_EQ, getpid (), 0));
  return result;
}

/* Other calls fail rather than kill: libraries probe for files that they can do without. */
static gboolean
filter_calls (GError **error)
{
  scmp_filter_ctx filter = seccomp_init (SCMP_ACT_ERRNO (EPERM));
  int result = filter != NULL ? add_rules (filter) : -ENOMEM;

  if (result == 0)
    result = seccomp_load (filter);
  seccomp_release (filter);
  return result == 0 || fail (error, "seccomp", -result);
}

gboolean
cir_sandbox_enter (GError **error)
{
  memory_file = open ("/proc/self/statm", O_RDONLY | O_CLOEXEC);
  pthread_getcpuclockid (pthread_self (), &main_clock);
  return die_with_parent (error) && limit_thread_stacks (error) && set_limits (error) &&
         filter_calls (error);
}

void
cir_sandbox_exit (int status)
{
  _exit (status);
}

gsize
cir_sandbox_get_stack_bytes (gsize wanted)
{
  struct rlimit limit = { wanted, wanted };

  getrlimit (RLIMIT_STACK, &limit);
  return MIN (limit.rlim_cur, wanted);
}

/* Not getrusage(): its peak includes what the parent held when it started this process. */
gint64
cir_sandbox_get_memory_kb (void)
{
  char sizes[128] = { 0 };
  const char *resident =
      pread (memory_file, sizes, sizeof sizes - 1, 0) > 0 ? strchr (sizes, ' ') : NULL;

  return resident != NULL ? g_ascii_strtoll (resident, NULL, 10) * (getpagesize () / 1024) : 0;
}

static double
read_seconds (clockid_t clock)
{
  struct timespec time = { 0 };

  clock_gettime (clock, &time);
  return (double) time.tv_sec + (double) time.tv_nsec / 1e9;
}

double
cir_sandbox_get_main_cpu_seconds (void)
{
  return read_seconds (main_clock);
}

double
cir_sandbox_get_process_cpu_seconds (void)
{
  return read_seconds (CLOCK_PROCESS_CPUTIME_ID);
}

double
cir_sandbox_get_own_cpu_seconds (void)
{
  return read_seconds (CLOCK_THREAD_CPUTIME_ID);
}
