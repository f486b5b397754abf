/* A process cannot give itself a job that ends it with its parent, nor a restricted token, so
 * cir_child_spawn () has done those. This does what must wait until the libraries are loaded. */
#include "runner/sandbox/cir-sandbox.h"

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <windows.h>

#include <psapi.h>

#define TICKS_PER_SECOND 1e7

static HANDLE main_thread;

static gboolean
fail (GError **error, const char *what)
{
  g_autofree char *reason = g_win32_error_message ((int) GetLastError ());

  g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "%s: %s", what, reason);
  return FALSE;
}

/* At low integrity, a few folders and registry keys can still be written. Below it, none. */
static void
become_untrusted (void)
{
  SID level = {
    SID_REVISION, 1, { SECURITY_MANDATORY_LABEL_AUTHORITY }, { SECURITY_MANDATORY_UNTRUSTED_RID }
  };
  TOKEN_MANDATORY_LABEL label = { { &level, SE_GROUP_INTEGRITY } };
  HANDLE token;

  if (!OpenProcessToken (GetCurrentProcess (), TOKEN_ADJUST_DEFAULT, &token))
    return;
  SetTokenInformation (token, TokenIntegrityLevel, &label, sizeof label + sizeof level);
  CloseHandle (token);
}

/* No other program's hooks, and no library from the network or from a confined process. */
static void
refuse_foreign_code (void)
{
  PROCESS_MITIGATION_EXTENSION_POINT_DISABLE_POLICY hooks = { .DisableExtensionPoints = 1 };
  PROCESS_MITIGATION_IMAGE_LOAD_POLICY images = { .NoRemoteImages = 1,
                                                  .NoLowMandatoryLabelImages = 1 };

  SetProcessMitigationPolicy (ProcessExtensionPointDisablePolicy, &hooks, sizeof hooks);
  SetProcessMitigationPolicy (ProcessImageLoadPolicy, &images, sizeof images);
}

gboolean
cir_sandbox_enter (GError **error)
{
  _setmode (_fileno (stdin), _O_BINARY);
  _setmode (_fileno (stdout), _O_BINARY);
  if (!DuplicateHandle (GetCurrentProcess (), GetCurrentThread (), GetCurrentProcess (),
                        &main_thread, 0, FALSE, DUPLICATE_SAME_ACCESS))
    return fail (error, "DuplicateHandle");

  /* Where the system refuses one of these, the job and the token still hold. */
  refuse_foreign_code ();
  become_untrusted ();
  return TRUE;
}

/* _exit () would stop the other threads, and then run each library's destructors. */
void
cir_sandbox_exit (int status)
{
  TerminateProcess (GetCurrentProcess (), status);
  g_assert_not_reached ();
}

gsize
cir_sandbox_get_stack_bytes (gsize wanted)
{
  ULONG_PTR low, high;

  GetCurrentThreadStackLimits (&low, &high);
  return MIN (high - low, wanted);
}

/* What the job limits: all that is committed, touched or not. */
gint64
cir_sandbox_get_memory_kb (void)
{
  PROCESS_MEMORY_COUNTERS usage = { 0 };

  GetProcessMemoryInfo (GetCurrentProcess (), &usage, sizeof usage);
  return (gint64) (usage.PagefileUsage / 1024);
}

static double
to_seconds (FILETIME time)
{
  return (double) ((guint64) time.dwHighDateTime << 32 | time.dwLowDateTime) / TICKS_PER_SECOND;
}

static double
read_thread_seconds (HANDLE thread)
{
  FILETIME created, ended, system = { 0 }, user = { 0 };

  GetThreadTimes (thread, &created, &ended, &system, &user);
  return to_seconds (system) + to_seconds (user);
}

double
cir_sandbox_get_main_cpu_seconds (void)
{
  return read_thread_seconds (main_thread);
}

double
cir_sandbox_get_process_cpu_seconds (void)
{
  FILETIME created, ended, system = { 0 }, user = { 0 };

  GetProcessTimes (GetCurrentProcess (), &created, &ended, &system, &user);
  return to_seconds (system) + to_seconds (user);
}

double
cir_sandbox_get_own_cpu_seconds (void)
{
  return read_thread_seconds (GetCurrentThread ());
}
