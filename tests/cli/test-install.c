#include "config.h"

#include "shell.h"

#define SOURCE(name) "'" SOURCE_DIR "/data/" name "'"

/* Installs, and then moves the prefix to a place that the build knows nothing about. */
#define INSTALL                                                                                    \
  "meson install -C '" BUILD_DIR                                                                   \
  "' --no-rebuild --quiet --destdir \"$PWD/stage\" && mv 'stage" PREFIX "' 'new place' && "

static const ShellCase cases[] = {
  { "desktop-file", NULL, "desktop-file-validate '" BUILD_DIR "/data/" APP_ID ".desktop'", 0, "",
    "" },
  /* AppStream 1.0 wants a home page, and the project has none. */
  { "metainfo", NULL,
    "appstreamcli validate --no-net --no-color " SOURCE (
        APP_ID ".metainfo.xml") " >report; cat report; ! grep '^[EW]:' report | grep -v "
                                "url-homepage-missing >&2",
    0, "*Validation*", "" },
  { "metainfo-version", NULL,
    "xmllint --xpath 'string(//release/@version)' " SOURCE (APP_ID ".metainfo.xml"), 0,
    PACKAGE_VERSION "*", "" },
  { "icon", NULL, "xmllint --noout " SOURCE (APP_ID ".svg"), 0, "", "" },
  { "manual", NULL, "man --warnings --local-file " SOURCE ("ciranda.1"), 0,
    "*run*trace*explain*lessons*check*export*EXIT STATUS*", "" },
  { "files", NULL,
    INSTALL "cd 'new place/share' && ls applications/" APP_ID ".desktop metainfo/" APP_ID
            ".metainfo.xml icons/hicolor/scalable/apps/" APP_ID
            ".svg man/man1/ciranda.1 ciranda/schemes/ciranda.xml",
    0, "*", "" },
  { "runs-elsewhere", "console.log(1)",
    INSTALL "'new place/bin/ciranda' explain --language pt_BR a.js", 0, "*pilha*", "" },
  { "runner-missing", "console.log(1)",
    INSTALL
    "find 'new place' -name ciranda-runner -exec chmod -x {} + && 'new place/bin/ciranda' run a.js",
    4, "", "a.js: *could not be started*" },
};

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  shell_add_cases ("/install", cases, G_N_ELEMENTS (cases));
  return g_test_run ();
}
