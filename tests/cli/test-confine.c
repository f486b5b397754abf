#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <unistd.h>

#include "runner/sandbox/cir-sandbox.h"
#include "trace/cir-transition.h"

static void
confine (void)
{
  g_autoptr (GError) error = NULL;

  cir_sandbox_enter (&error);
  g_assert_no_error (error);
}

static void
assert_denied (int result)
{
  g_assert_cmpint (result, ==, -1);
  g_assert_cmpint (errno, ==, EPERM);
}

static gpointer
try_everything (gpointer data)
{
  char *const command[] = { "/bin/false", NULL };

  assert_denied (open ("/dev/null", O_RDONLY));
  assert_denied (creat ("escaped", 0600));
  assert_denied (unlink ("escaped"));
  assert_denied (socket (AF_INET, SOCK_STREAM, 0));
  assert_denied (socket (AF_UNIX, SOCK_STREAM, 0));
  assert_denied (fork ());
  assert_denied (execv (command[0], command));
  assert_denied (kill (getpid (), 0));
  assert_denied (prctl (PR_SET_PDEATHSIG, 0));
  g_assert_no_errno (prctl (PR_SET_NAME, "helper"));
  return NULL;
}

static gpointer
try_when_told (gpointer queue)
{
  return try_everything (g_async_queue_pop (queue));
}

static void
check_main_thread (void)
{
  confine ();
  try_everything (NULL);
}

static void
check_older_thread (void)
{
  g_autoptr (GAsyncQueue) queue = g_async_queue_new ();
  GThread *thread = g_thread_new (NULL, try_when_told, queue);

  confine ();
  g_async_queue_push (queue, queue);
  g_thread_join (thread);
}

static void
check_newer_thread (void)
{
  confine ();
  g_thread_join (g_thread_new (NULL, try_everything, NULL));
}

#ifndef __SANITIZE_ADDRESS__
static gboolean
can_allocate (gsize megabytes)
{
  return mmap (NULL, megabytes << 20, PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) != MAP_FAILED;
}

static void
check_memory (void)
{
  confine ();
  g_assert_true (can_allocate (CIR_MAX_MEMORY_MB / 2));
  g_assert_false (can_allocate (CIR_MAX_MEMORY_MB / 2));
}
#endif

/* There is no way back from confinement, so each check has a process of its own. */
static void
in_subprocess (gconstpointer check)
{
  if (g_test_subprocess ())
    {
      ((GTestFunc) check) ();
      _exit (0);
    }
  g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
  g_test_trap_assert_passed ();
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/confine/main-thread", check_main_thread, in_subprocess);
  g_test_add_data_func ("/confine/older-thread", check_older_thread, in_subprocess);
  g_test_add_data_func ("/confine/newer-thread", check_newer_thread, in_subprocess);
#ifndef __SANITIZE_ADDRESS__
  g_test_add_data_func ("/confine/memory", check_memory, in_subprocess);
#endif
  return g_test_run ();
}
