#include "chromium.h"

#include <fcntl.h>
#include <gio/gunixinputstream.h>
#include <gio/gunixoutputstream.h>
#include <glib-unix.h>

struct _Chromium
{
  GSubprocess *process;
  char *home;
  GOutputStream *commands;
  GDataInputStream *messages;
  guint last_id;
  char *session;
  char *uri;
  gboolean loaded;
};

static void
handle_event (Chromium *self, JsonObject *event, const char *json)
{
  const char *method = json_object_get_string_member (event, "method");

  if (g_str_equal (method, "Page.loadEventFired"))
    self->loaded = TRUE;
  else if (g_str_equal (method, "Runtime.exceptionThrown") ||
           g_str_equal (method, "Log.entryAdded"))
    g_test_fail_printf ("%s", json);
  else if (g_str_equal (method, "Network.requestWillBeSent"))
    {
      JsonObject *request = json_object_get_object_member (
          json_object_get_object_member (event, "params"), "request");
      const char *url = json_object_get_string_member (request, "url");

      if (!g_str_has_prefix (url, "data:") && g_strcmp0 (url, self->uri) != 0)
        g_test_fail_printf ("The page asked for %s", url);
    }
}

/* Returns: the result of a command, or NULL if the message was an event */
static JsonObject *
read_message (Chromium *self)
{
  g_autofree char *json = g_data_input_stream_read_upto (self->messages, "", 1, NULL, NULL, NULL);
  g_autoptr (JsonNode) node = NULL;
  JsonObject *message;

  if (json == NULL)
    g_error ("Chromium has gone");
  g_data_input_stream_read_byte (self->messages, NULL, NULL);
  node = json_from_string (json, NULL);
  message = json_node_get_object (node);
  if (json_object_has_member (message, "error") ||
      strstr (json, "{\"result\":{\"type\":\"object\",\"subtype\":\"error\"") != NULL)
    g_error ("%s", json);
  if (json_object_has_member (message, "id"))
    return json_object_ref (json_object_get_object_member (message, "result"));

  handle_event (self, message, json);
  return NULL;
}

static void
send_command (Chromium *self, const char *method, const char *members)
{
  g_autofree char *session = self->session != NULL
                                 ? g_strdup_printf (",\"sessionId\":\"%s\"", self->session)
                                 : g_strdup ("");
  g_autofree char *json = g_strdup_printf ("{\"id\":%u,\"method\":\"%s\",\"params\":{%s}%s}",
                                           ++self->last_id, method, members, session);

  g_assert_true (
      g_output_stream_write_all (self->commands, json, strlen (json) + 1, NULL, NULL, NULL));
}

static JsonObject *
ask (Chromium *self, const char *method, const char *members)
{
  JsonObject *result = NULL;

  send_command (self, method, members);
  while (result == NULL)
    result = read_message (self);
  return result;
}

G_GNUC_PRINTF (3, 4)
static void
tell (Chromium *self, const char *method, const char *format, ...)
{
  g_autofree char *members = NULL;
  va_list arguments;

  va_start (arguments, format);
  members = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  json_object_unref (ask (self, method, members));
}

/* Chromium reads commands from its descriptor 3, and answers on 4. */
static void
spawn (Chromium *self)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (
      G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_STDERR_SILENCE);
  g_autofree char *profile = g_strconcat ("--user-data-dir=", self->home, NULL);
  g_autoptr (GInputStream) input = NULL;
  g_autoptr (GError) error = NULL;
  int commands[2], messages[2];

  g_assert_true (g_unix_open_pipe (commands, FD_CLOEXEC, NULL));
  g_assert_true (g_unix_open_pipe (messages, FD_CLOEXEC, NULL));
  g_subprocess_launcher_take_fd (launcher, commands[0], 3);
  g_subprocess_launcher_take_fd (launcher, messages[1], 4);
  g_subprocess_launcher_setenv (launcher, "HOME", self->home, TRUE);
  g_subprocess_launcher_unsetenv (launcher, "G_DEBUG");
  self->process = g_subprocess_launcher_spawn (
      launcher, &error, "chromium", "--headless", "--remote-debugging-pipe", profile,
      "--no-first-run", "--disable-gpu", "--disable-dev-shm-usage",
      "--disable-background-networking", "--disable-component-update",
      "--host-resolver-rules=MAP * ~NOTFOUND", "about:blank",
      getuid () == 0 ? "--no-sandbox" : NULL, /* its sandbox refuses to run as root */
      NULL);
  g_assert_no_error (error);

  input = g_unix_input_stream_new (messages[0], TRUE);
  self->messages = g_data_input_stream_new (input);
  self->commands = g_unix_output_stream_new (commands[1], TRUE);
}

Chromium *
chromium_start (void)
{
  static const char *const domains[] = { "Page.enable", "Runtime.enable", "Log.enable",
                                         "Network.enable" };
  Chromium *self = g_new0 (Chromium, 1);
  g_autoptr (JsonObject) target = NULL;
  g_autoptr (JsonObject) attached = NULL;
  g_autofree char *members = NULL;

  self->home = g_dir_make_tmp ("ciranda-chromium-XXXXXX", NULL);
  spawn (self);
  target = ask (self, "Target.createTarget", "\"url\":\"about:blank\"");
  members = g_strdup_printf ("\"targetId\":\"%s\",\"flatten\":true",
                             json_object_get_string_member (target, "targetId"));
  attached = ask (self, "Target.attachToTarget", members);
  self->session = g_strdup (json_object_get_string_member (attached, "sessionId"));
  for (gsize i = 0; i < G_N_ELEMENTS (domains); i++)
    json_object_unref (ask (self, domains[i], ""));
  return self;
}

void
chromium_stop (Chromium *self)
{
  g_autoptr (GSubprocess) remover = NULL;

  g_clear_pointer (&self->session, g_free);
  send_command (self, "Browser.close", "");
  g_assert_true (g_subprocess_wait (self->process, NULL, NULL));
  remover =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL, "rm", "-rf", self->home, NULL);
  g_assert_true (g_subprocess_wait (remover, NULL, NULL));

  g_object_unref (self->process);
  g_object_unref (self->commands);
  g_object_unref (self->messages);
  g_free (self->home);
  g_free (self->uri);
  g_free (self);
}

void
chromium_open (Chromium *self, const char *path, const Screen *screen)
{
  tell (self, "Emulation.setDeviceMetricsOverride",
        "\"width\":%d,\"height\":%d,\"screenWidth\":%d,\"screenHeight\":%d,"
        "\"deviceScaleFactor\":1,\"mobile\":%s",
        screen->width, screen->height, screen->width, screen->height,
        screen->width < screen->height ? "true" : "false");
  tell (self, "Emulation.setEmulatedMedia",
        "\"features\":[{\"name\":\"prefers-color-scheme\",\"value\":\"%s\"},"
        "{\"name\":\"prefers-reduced-motion\",\"value\":\"%s\"}]",
        screen->dark ? "dark" : "light", screen->moving ? "no-preference" : "reduce");
  tell (self, "Emulation.setScriptExecutionDisabled", "\"value\":%s",
        screen->without_scripts ? "true" : "false");

  g_free (self->uri);
  self->uri = g_filename_to_uri (path, NULL, NULL);
  self->loaded = FALSE;
  tell (self, "Page.navigate", "\"url\":\"%s\"", self->uri);
  while (!self->loaded)
    g_assert_null (read_message (self));
}

JsonNode *
chromium_evaluate (Chromium *self, const char *format, ...)
{
  g_autoptr (JsonNode) string = json_node_new (JSON_NODE_VALUE);
  g_autoptr (JsonObject) answer = NULL;
  g_autofree char *expression = NULL;
  g_autofree char *quoted = NULL;
  g_autofree char *members = NULL;
  va_list arguments;

  va_start (arguments, format);
  expression = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  json_node_set_string (string, expression);
  quoted = json_to_string (string, FALSE);
  members =
      g_strdup_printf ("\"expression\":%s,\"returnByValue\":true,\"awaitPromise\":true", quoted);
  answer = ask (self, "Runtime.evaluate", members);
  return json_object_dup_member (json_object_get_object_member (answer, "result"), "value");
}

void
chromium_press (Chromium *self, const char *key)
{
  tell (self, "Input.dispatchKeyEvent", "\"type\":\"keyDown\",\"key\":\"%s\"", key);
  tell (self, "Input.dispatchKeyEvent", "\"type\":\"keyUp\",\"key\":\"%s\"", key);
}
