#include "platform/cir-child.h"

#include <string.h>
#include <windows.h>

#include <sddl.h>

/* So that the child can go on writing while a frame is drawn. */
#define PIPE_SIZE (1024 * 1024)

/* Our end of a pipe. At most one transfer is under way, and its event is set when none is. */
typedef struct
{
  HANDLE handle;
  OVERLAPPED transfer;
  gboolean is_busy;
  gboolean is_closed;
  guint8 bytes[CIR_CHILD_CHUNK_SIZE];
} Pipe;

struct CirChild
{
  HANDLE process;
  HANDLE job;
  Pipe input;
  Pipe output;
};

typedef struct
{
  GSource source;
  GPollFD event;
} PipeSource;

typedef HANDLE Handle;
G_DEFINE_AUTO_CLEANUP_FREE_FUNC (Handle, CloseHandle, NULL)

typedef HLOCAL Local;
G_DEFINE_AUTO_CLEANUP_FREE_FUNC (Local, LocalFree, NULL)

/* Call it straight after the call that gave @succeeded, and use it as that call's result. */
static gboolean
check (gboolean succeeded, const char *call, GError **error)
{
  int code = (int) GetLastError ();
  g_autofree char *reason = succeeded ? NULL : g_win32_error_message (code);

  if (!succeeded)
    g_set_error (error, G_IO_ERROR, g_io_error_from_win32_error (code), "%s: %s", call, reason);
  return succeeded;
}

/* Only a named pipe can be used without waiting.
 * Returns: (nullable): the child's end */
static HANDLE
open_pipe (Pipe *pipe, gboolean child_writes, GError **error)
{
  g_autofree char *unique = g_uuid_string_random ();
  g_autofree char *name = g_strconcat ("\\\\.\\pipe\\ciranda-", unique, NULL);
  SECURITY_ATTRIBUTES inherited = { sizeof inherited, NULL, TRUE };
  HANDLE end;

  pipe->transfer.hEvent = CreateEventW (NULL, TRUE, TRUE, NULL);
  if (!check (pipe->transfer.hEvent != NULL, "CreateEvent", error))
    return NULL;

  end = CreateNamedPipeA (name,
                          (child_writes ? PIPE_ACCESS_INBOUND : PIPE_ACCESS_OUTBOUND) |
                              FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
                          PIPE_REJECT_REMOTE_CLIENTS, 1, PIPE_SIZE, PIPE_SIZE, 0, NULL);
  if (!check (end != INVALID_HANDLE_VALUE, "CreateNamedPipe", error))
    return NULL;
  pipe->handle = end;

  end = CreateFileA (name, child_writes ? GENERIC_WRITE | FILE_READ_ATTRIBUTES : GENERIC_READ, 0,
                     &inherited, OPEN_EXISTING, 0, NULL);
  return check (end != INVALID_HANDLE_VALUE, "CreateFile", error) ? end : NULL;
}

static void
close_pipe (Pipe *pipe)
{
  DWORD length;

  /* The system uses the bytes until the transfer is over. */
  if (pipe->is_busy)
    {
      CancelIoEx (pipe->handle, &pipe->transfer);
      GetOverlappedResult (pipe->handle, &pipe->transfer, &length, TRUE);
    }
  g_clear_pointer (&pipe->handle, CloseHandle);
  g_clear_pointer (&pipe->transfer.hEvent, CloseHandle);
}

/* @at_once: what ReadFile () or WriteFile () has just returned */
static void
begin_transfer (Pipe *pipe, BOOL at_once)
{
  pipe->is_busy = at_once || GetLastError () == ERROR_IO_PENDING;
  pipe->is_closed = !pipe->is_busy;
  if (pipe->is_closed)
    SetEvent (pipe->transfer.hEvent);
}

/* Returns: how many bytes the transfer moved, if there was one and it is over */
static DWORD
end_transfer (Pipe *pipe)
{
  DWORD length = 0;

  if (pipe->is_busy && HasOverlappedIoCompleted (&pipe->transfer))
    {
      pipe->is_closed = !GetOverlappedResult (pipe->handle, &pipe->transfer, &length, FALSE);
      pipe->is_busy = FALSE;
    }
  return length;
}

/* The job has no other handle, so the system ends the child however this process ends. */
static gboolean
create_job (CirChild *self, gsize memory_limit, GError **error)
{
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {
    .BasicLimitInformation = { .LimitFlags = JOB_OBJECT_LIMIT_ACTIVE_PROCESS |
                                             JOB_OBJECT_LIMIT_PROCESS_MEMORY |
                                             JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                             JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
                               .ActiveProcessLimit = 1 },
    .ProcessMemoryLimit = memory_limit,
  };

  self->job = CreateJobObjectW (NULL, NULL);
  return check (self->job != NULL, "CreateJobObject", error) &&
         check (SetInformationJobObject (self->job, JobObjectExtendedLimitInformation, &limits,
                                         sizeof limits),
                "SetInformationJobObject", error);
}

/* What an administrator creates is open only to that group, which the child has lost: it could not
 * use its own threads. */
static gboolean
give_objects_to_user (HANDLE token, GError **error)
{
  union
  {
    TOKEN_USER token;
    BYTE room[sizeof (TOKEN_USER) + SECURITY_MAX_SID_SIZE];
  } user;
  g_auto (Local) name = NULL;
  g_auto (Local) descriptor = NULL;
  g_autofree char *rules = NULL;
  TOKEN_DEFAULT_DACL access = { NULL };
  BOOL is_present, is_default;
  DWORD size;

  if (!check (GetTokenInformation (token, TokenUser, &user, sizeof user, &size) &&
                  ConvertSidToStringSidA (user.token.User.Sid, (char **) &name),
              "GetTokenInformation", error))
    return FALSE;

  rules = g_strdup_printf ("D:(A;;GA;;;%s)(A;;GA;;;SY)", (const char *) name);
  return check (
      ConvertStringSecurityDescriptorToSecurityDescriptorA (rules, SDDL_REVISION_1, &descriptor,
                                                            NULL) &&
          GetSecurityDescriptorDacl (descriptor, &is_present, &access.DefaultDacl, &is_default) &&
          SetTokenInformation (token, TokenDefaultDacl, &access, sizeof access),
      "TokenDefaultDacl", error);
}

/* The user's own, but with no privileges, no administrator's rights and low integrity. */
static gboolean
create_token (HANDLE *token, GError **error)
{
  g_auto (Handle) own = NULL;
  g_auto (Local) administrators = NULL;
  g_auto (Local) low = NULL;
  TOKEN_MANDATORY_LABEL label = { { NULL, SE_GROUP_INTEGRITY } };

  if (!check (OpenProcessToken (GetCurrentProcess (),
                                TOKEN_QUERY | TOKEN_DUPLICATE | TOKEN_ASSIGN_PRIMARY |
                                    TOKEN_ADJUST_DEFAULT,
                                &own),
              "OpenProcessToken", error) ||
      !check (ConvertStringSidToSidA ("BA", &administrators) && ConvertStringSidToSidA ("LW", &low),
              "ConvertStringSidToSid", error) ||
      !check (CreateRestrictedToken (own, DISABLE_MAX_PRIVILEGE, 1,
                                     &(SID_AND_ATTRIBUTES){ administrators, 0 }, 0, NULL, 0, NULL,
                                     token),
              "CreateRestrictedToken", error))
    return FALSE;

  label.Label.Sid = low;
  return give_objects_to_user (*token, error) &&
         check (SetTokenInformation (*token, TokenIntegrityLevel, &label,
                                     sizeof label + GetLengthSid (low)),
                "TokenIntegrityLevel", error);
}

/* It is in the job from its first instant, and inherits only its own pipes, whatever other threads
 * are starting. It has no console, which would be a second process. */
static gboolean
start_process (CirChild *self, const char *path, HANDLE input, HANDLE output, GError **error)
{
  g_autofree char *quoted = g_strconcat ("\"", path, "\"", NULL);
  g_autofree wchar_t *command = g_utf8_to_utf16 (quoted, -1, NULL, NULL, NULL);
  g_auto (Handle) token = NULL;
  g_auto (Handle) errors = NULL;
  g_autofree LPPROC_THREAD_ATTRIBUTE_LIST list = NULL;
  STARTUPINFOEXW startup = { .StartupInfo = { .cb = sizeof startup,
                                              .dwFlags = STARTF_USESTDHANDLES,
                                              .hStdInput = input,
                                              .hStdOutput = output } };
  HANDLE inherited[] = { input, output, NULL };
  PROCESS_INFORMATION started = { 0 };
  SIZE_T size = 0;

  if (!create_token (&token, error))
    return FALSE;

  /* A child with no console of its own is not lent ours. */
  if (GetFileType (GetStdHandle (STD_ERROR_HANDLE)) == FILE_TYPE_PIPE &&
      DuplicateHandle (GetCurrentProcess (), GetStdHandle (STD_ERROR_HANDLE), GetCurrentProcess (),
                       &errors, 0, TRUE, DUPLICATE_SAME_ACCESS))
    startup.StartupInfo.hStdError = inherited[2] = errors;

  InitializeProcThreadAttributeList (NULL, 2, 0, &size);
  startup.lpAttributeList = list = g_malloc (size);
  if (!check (InitializeProcThreadAttributeList (list, 2, 0, &size),
              "InitializeProcThreadAttributeList", error))
    return FALSE;

  if (check (UpdateProcThreadAttribute (list, 0, PROC_THREAD_ATTRIBUTE_JOB_LIST, &self->job,
                                        sizeof (HANDLE), NULL, NULL) &&
                 UpdateProcThreadAttribute (list, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, inherited,
                                            (errors != NULL ? 3 : 2) * sizeof (HANDLE), NULL, NULL),
             "UpdateProcThreadAttribute", error) &&
      check (CreateProcessAsUserW (token, NULL, command, NULL, NULL, TRUE,
                                   DETACHED_PROCESS | EXTENDED_STARTUPINFO_PRESENT, NULL, NULL,
                                   &startup.StartupInfo, &started),
             "CreateProcessAsUser", error))
    CloseHandle (started.hThread);
  DeleteProcThreadAttributeList (list);
  self->process = started.hProcess;
  return self->process != NULL;
}

CirChild *
cir_child_spawn (const char *path, gsize memory_limit, GError **error)
{
  g_autoptr (CirChild) self = g_atomic_rc_box_new0 (CirChild);
  g_auto (Handle) input = open_pipe (&self->input, FALSE, error);
  g_auto (Handle) output = input != NULL ? open_pipe (&self->output, TRUE, error) : NULL;
  JOBOBJECT_BASIC_UI_RESTRICTIONS desktop = { JOB_OBJECT_UILIMIT_ALL };

  if (output == NULL || !create_job (self, memory_limit, error) ||
      !start_process (self, path, input, output, error))
    return NULL;

  /* Windows may refuse this where whatever started Ciranda has put it in a job. */
  SetInformationJobObject (self->job, JobObjectBasicUIRestrictions, &desktop, sizeof desktop);
  return g_steal_pointer (&self);
}

CirChild *
cir_child_ref (CirChild *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  CirChild *self = data;

  g_clear_pointer (&self->job, CloseHandle);
  g_clear_pointer (&self->process, CloseHandle);
  close_pipe (&self->input);
  close_pipe (&self->output);
}

void
cir_child_unref (CirChild *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

gboolean
cir_child_is_running (CirChild *self)
{
  return WaitForSingleObject (self->process, 0) == WAIT_TIMEOUT;
}

void
cir_child_kill (CirChild *self)
{
  TerminateProcess (self->process, EXIT_FAILURE);
}

gint64
cir_child_wait (CirChild *self)
{
  DWORD status = EXIT_FAILURE;

  WaitForSingleObject (self->process, INFINITE);
  GetExitCodeProcess (self->process, &status);
  return status;
}

static gboolean
is_ready (GSource *source)
{
  return ((PipeSource *) source)->event.revents != 0;
}

static gboolean
dispatch (GSource *source, GSourceFunc callback, gpointer data)
{
  return callback (data);
}

static GSource *
watch (Pipe *pipe)
{
  static GSourceFuncs functions = { .check = is_ready, .dispatch = dispatch };
  PipeSource *self = (PipeSource *) g_source_new (&functions, sizeof (PipeSource));

  self->event = (GPollFD){ .fd = (gintptr) pipe->transfer.hEvent, .events = G_IO_IN };
  g_source_add_poll (&self->source, &self->event);
  return &self->source;
}

GSource *
cir_child_watch_output (CirChild *self)
{
  return watch (&self->output);
}

GSource *
cir_child_watch_input (CirChild *self)
{
  return watch (&self->input);
}

gssize
cir_child_read (CirChild *self, guint8 chunk[CIR_CHILD_CHUNK_SIZE])
{
  Pipe *pipe = &self->output;
  DWORD length = end_transfer (pipe);

  if (pipe->is_closed)
    return CIR_CHILD_CLOSED;
  memcpy (chunk, pipe->bytes, length);
  if (!pipe->is_busy)
    begin_transfer (
        pipe, ReadFile (pipe->handle, pipe->bytes, sizeof pipe->bytes, NULL, &pipe->transfer));
  return length;
}

gssize
cir_child_write (CirChild *self, const guint8 *bytes, gsize size)
{
  Pipe *pipe = &self->input;
  DWORD length = MIN (size, sizeof pipe->bytes);

  end_transfer (pipe);
  if (pipe->is_closed)
    return CIR_CHILD_CLOSED;
  if (pipe->is_busy)
    return 0;
  memcpy (pipe->bytes, bytes, length);
  begin_transfer (pipe, WriteFile (pipe->handle, pipe->bytes, length, NULL, &pipe->transfer));
  return length;
}
