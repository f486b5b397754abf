#include "platform/cir-system.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <io.h>
#include <stdlib.h>
#include <windows.h>

#include <shlobj.h>

/* In UTF-16 units, for a path and for any other string that the system hands over. */
#define MAX_LENGTH 32768

#define RENAME_TRIES 20
#define RENAME_PAUSE_MS 50

#define SHARE_ALL (FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE)

struct CirLock
{
  HANDLE file;
};

const char cir_system_empty_file[] = "NUL";

static GSourceFunc on_termination;
static gpointer termination_data;

static wchar_t *
widen (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  return g_utf8_to_utf16 (valid, -1, NULL, NULL, NULL);
}

static char *
narrow (const wchar_t *text)
{
  return g_utf16_to_utf8 (text, -1, NULL, NULL, NULL);
}

static HANDLE
get_handle (FILE *stream)
{
  /* NOLINTNEXTLINE(performance-no-int-to-ptr): the C library gives a handle as a number. */
  return _fileno (stream) >= 0 ? (HANDLE) _get_osfhandle (_fileno (stream)) : INVALID_HANDLE_VALUE;
}

static void
prepare_output (FILE *stream)
{
  /* ciranda.exe has no console, but a terminal that started it can lend its own. */
  if (GetFileType (get_handle (stream)) == FILE_TYPE_UNKNOWN)
    {
      AttachConsole (ATTACH_PARENT_PROCESS);
      if (freopen ("CONOUT$", "w+", stream) == NULL)
        freopen (cir_system_empty_file, "w", stream);
    }
  /* The same bytes as on Linux. */
  _setmode (_fileno (stream), _O_BINARY);
}

static void
print_cb (const char *text)
{
  cir_system_print (stdout, text);
}

static void
print_error_cb (const char *text)
{
  cir_system_print (stderr, text);
}

/* GLib would go by the format of dates and numbers, and not by the language of the menus. */
static void
name_language (void)
{
  wchar_t name[LOCALE_NAME_MAX_LENGTH] = L"en";
  g_autofree char *language = NULL;

  LCIDToLocaleName (GetUserDefaultUILanguage (), name, G_N_ELEMENTS (name), 0);
  language = narrow (name);
  g_setenv ("LANG", g_strdelimit (language, "-", '_'), FALSE);
}

void
cir_system_prepare (void)
{
  _setmode (_fileno (stdin), _O_BINARY);
  prepare_output (stdout);
  prepare_output (stderr);
  g_set_print_handler (print_cb);
  g_set_printerr_handler (print_error_cb);
  name_language ();

  /* Fontconfig finds the fonts that come with Ciranda, and text measures the same as on Linux. */
  g_setenv ("PANGOCAIRO_BACKEND", "fc", FALSE);
  /* GIO would start a message bus that listens on a port. Each launch is its own process instead.
   */
  g_setenv ("DBUS_SESSION_BUS_ADDRESS", "disabled:", TRUE);
}

/* libintl reads only the environment, and ignores LANGUAGE if that names the locale "C". */
void
cir_system_set_up_locale (void)
{
  g_unsetenv ("LC_ALL");
  g_setenv ("LC_MESSAGES", "en_US", TRUE);
}

char *
cir_system_dup_executable (void)
{
  g_autofree wchar_t *path = g_new0 (wchar_t, MAX_LENGTH);

  return GetModuleFileNameW (NULL, path, MAX_LENGTH) > 0 ? narrow (path) : NULL;
}

/* A console would read bytes in its own code page. */
int
cir_system_print (FILE *stream, const char *text)
{
  g_autofree wchar_t *wide = NULL;
  DWORD unused;

  if (!_isatty (_fileno (stream)) || !GetConsoleMode (get_handle (stream), &unused))
    return fputs (text, stream);
  wide = widen (text);
  WriteConsoleW (get_handle (stream), wide, wcslen (wide), &unused, NULL);
  return 0;
}

/* The C library has no better name for the error of a pipe that is being closed. */
void
cir_system_end_if_unread (void)
{
  if (errno == EPIPE || (errno == EINVAL && GetFileType (get_handle (stdout)) == FILE_TYPE_PIPE))
    _exit (EXIT_FAILURE);
}

/* It has a thread of its own, and the process is ended if it returns. */
static BOOL WINAPI
console_cb (DWORD event)
{
  g_idle_add_once ((GSourceOnceFunc) (GCallback) on_termination, termination_data);
  Sleep (INFINITE);
  return TRUE;
}

/* The process may be ended as soon as this returns. */
static LRESULT CALLBACK
session_cb (HWND window, UINT message, WPARAM is_ending, LPARAM detail)
{
  if (message == WM_ENDSESSION && is_ending)
    on_termination (termination_data);
  return DefWindowProcW (window, message, is_ending, detail);
}

void
cir_system_watch_termination (GSourceFunc callback, gpointer data)
{
  const WNDCLASSW class = { .lpfnWndProc = session_cb, .lpszClassName = L"CirandaSession" };

  on_termination = callback;
  termination_data = data;
  SetConsoleCtrlHandler (console_cb, TRUE);

  /* Only a window hears of logging out. This one is never shown. */
  RegisterClassW (&class);
  CreateWindowExW (0, class.lpszClassName, L"", 0, 0, 0, 0, 0, NULL, NULL, NULL, NULL);
}

/* The roaming folder, which a school's network takes to whichever computer the user logs in at. */
char *
cir_system_dup_own_folder (CirOwnFolder kind)
{
  wchar_t *wide = NULL;
  g_autofree char *roaming =
      SUCCEEDED (SHGetKnownFolderPath (&FOLDERID_RoamingAppData, 0, NULL, &wide)) ? narrow (wide)
                                                                                  : NULL;

  CoTaskMemFree (wide);
  return g_build_filename (roaming != NULL ? roaming : g_get_user_data_dir (), "Ciranda", NULL);
}

/* The system's own form of a path starts with a mark that few programs understand. */
static char *
dup_unmarked (const char *path)
{
  if (g_str_has_prefix (path, "\\\\?\\UNC\\"))
    return g_strconcat ("\\\\", path + strlen ("\\\\?\\UNC\\"), NULL);
  return g_strdup (g_str_has_prefix (path, "\\\\?\\") ? path + strlen ("\\\\?\\") : path);
}

char *
cir_system_resolve_links (const char *path)
{
  g_autofree wchar_t *wide = widen (path);
  g_autofree wchar_t *whole = g_new0 (wchar_t, MAX_LENGTH);
  g_autofree char *resolved = NULL;
  HANDLE file = INVALID_HANDLE_VALUE;

  /* In any folder, a name such as CON leads to a device, which this tells without opening it. */
  GetFullPathNameW (wide, MAX_LENGTH, whole, NULL);
  if (wcsncmp (whole, L"\\\\.\\", 4) != 0)
    file = CreateFileW (whole, 0, SHARE_ALL, NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
  if (file != INVALID_HANDLE_VALUE)
    {
      GetFinalPathNameByHandleW (file, whole, MAX_LENGTH, FILE_NAME_NORMALIZED);
      CloseHandle (file);
    }

  resolved = narrow (whole);
  return resolved != NULL && *resolved != '\0' ? dup_unmarked (resolved) : g_strdup (path);
}

gboolean
cir_system_is_read_only (const char *path)
{
  g_autofree wchar_t *wide = widen (path);

  return _waccess (wide, F_OK) == 0 && _waccess (wide, W_OK) != 0;
}

static gboolean
write_to_disk (int file, const void *bytes, gsize length)
{
  gboolean written = (gsize) _write (file, bytes, length) == length && _commit (file) == 0;

  return _close (file) == 0 && written;
}

/* A file that is open cannot be replaced, and a virus scanner opens each new one for a moment. */
static gboolean
rename_when_free (const char *from, const char *to)
{
  for (int tries = 0; tries < RENAME_TRIES; tries++)
    {
      if (g_rename (from, to) == 0)
        return TRUE;
      if (errno != EACCES)
        return FALSE;
      Sleep (RENAME_PAUSE_MS);
    }
  errno = ETXTBSY;
  return FALSE;
}

/* Not g_file_set_contents (), which on Windows renames a file that may not be on the disk yet. */
gboolean
cir_system_replace_file (const char *path, const void *bytes, gsize length, GError **error)
{
  g_autofree char *temporary = g_strconcat (path, ".XXXXXX", NULL);
  int file = g_mkstemp_full (temporary, _O_WRONLY | _O_BINARY | _O_NOINHERIT, 0666);
  int code;

  if (file >= 0 && write_to_disk (file, bytes, length) && rename_when_free (temporary, path))
    return TRUE;

  code = g_file_test (path, G_FILE_TEST_IS_DIR) ? EISDIR : errno;
  if (file >= 0)
    g_unlink (temporary);
  g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (code), g_strerror (code));
  return FALSE;
}

CirLock *
cir_system_lock (const char *path, gboolean wait)
{
  g_autoptr (CirLock) lock = g_new (CirLock, 1);
  g_autofree wchar_t *wide = widen (path);
  OVERLAPPED start = { 0 };

  lock->file = CreateFileW (wide, GENERIC_READ | GENERIC_WRITE, SHARE_ALL, NULL, OPEN_ALWAYS,
                            FILE_ATTRIBUTE_NORMAL, NULL);
  if (lock->file != INVALID_HANDLE_VALUE &&
      !LockFileEx (lock->file, LOCKFILE_EXCLUSIVE_LOCK | (wait ? 0 : LOCKFILE_FAIL_IMMEDIATELY), 0,
                   1, 0, &start) &&
      GetLastError () == ERROR_LOCK_VIOLATION)
    return NULL;
  return g_steal_pointer (&lock);
}

void
cir_system_unlock (CirLock *lock)
{
  /* Closing lets go too, but only when the system gets round to it. */
  if (lock->file != INVALID_HANDLE_VALUE)
    {
      UnlockFile (lock->file, 0, 0, 1, 0);
      CloseHandle (lock->file);
    }
  g_free (lock);
}
