/* precompile OUTPUT: writes the bytecode of the engine's JavaScript and of each embedded module. */
#include <cstdlib>
#include <string>

#include <gio/gio.h>
#include <js/SourceText.h>
#include <js/experimental/JSStencil.h>

#include "runner/engine/bytecode.hpp"

using namespace ciranda;

namespace
{

const JSClass global_class = {
  "Object", JSCLASS_GLOBAL_FLAGS, &JS::DefaultGlobalClassOps, nullptr, nullptr, nullptr,
};

/* From path to bytes. A variant aligns them to eight, as the engine requires. */
GVariantBuilder table;

void
add (const char *path, const uint8_t *bytes, size_t size)
{
  g_variant_builder_add (&table, "{sv}", path,
                         g_variant_new_fixed_array (G_VARIANT_TYPE_BYTE, bytes, size, 1));
}

bool
add_self_hosted (JSContext *, JS::SelfHostedCache bytes)
{
  add (SELF_HOSTED_PATH, bytes.data (), bytes.size ());
  return true;
}

bool
add_module (JSContext *cx, const std::string &path)
{
  g_autoptr (GBytes) text = g_resources_lookup_data ((RESOURCE_ROOT + path).c_str (),
                                                     G_RESOURCE_LOOKUP_FLAGS_NONE, nullptr);
  JS::CompileOptions options (cx);
  JS::SourceText<mozilla::Utf8Unit> source;
  JS::TranscodeBuffer buffer;
  RefPtr<JS::Stencil> stencil;

  options.setFileAndLine (path.c_str (), 1).setForceFullParse ().setDiscardSource ();
  if (source.init (cx, static_cast<const char *> (g_bytes_get_data (text, nullptr)),
                   g_bytes_get_size (text), JS::SourceOwnership::Borrowed))
    stencil = JS::CompileModuleScriptToStencil (cx, options, source);
  if (stencil == nullptr || JS::EncodeStencil (cx, stencil, buffer) != JS::TranscodeResult::Ok)
    {
      g_printerr ("%s does not compile\n", path.c_str ());
      return false;
    }
  add (path.c_str (), buffer.begin (), buffer.length ());
  return true;
}

bool
add_folder (JSContext *cx, const std::string &folder)
{
  g_auto (GStrv) names = g_resources_enumerate_children ((RESOURCE_ROOT + folder).c_str (),
                                                         G_RESOURCE_LOOKUP_FLAGS_NONE, nullptr);

  for (char **name = names; *name != nullptr; name++)
    if (!(g_str_has_suffix (*name, "/") ? add_folder : add_module) (cx, folder + *name))
      return false;
  return true;
}

bool
precompile (const char *output)
{
  JSContext *cx = JS_Init () ? JS_NewContext (JS::DefaultHeapMaxBytes) : nullptr;

  g_variant_builder_init (&table, G_VARIANT_TYPE_VARDICT);
  JS::SetProcessBuildIdOp (write_build_id);
  if (cx == nullptr || !JS::InitSelfHostedCode (cx, nullptr, add_self_hosted))
    return false;

  JS::RootedObject global (cx, JS_NewGlobalObject (cx, &global_class, nullptr,
                                                   JS::FireOnNewGlobalHook, JS::RealmOptions ()));
  JSAutoRealm realm (cx, global);
  if (!add_folder (cx, "/"))
    return false;

  g_autoptr (GVariant) variant = g_variant_ref_sink (g_variant_builder_end (&table));
  return g_file_set_contents (output, static_cast<const char *> (g_variant_get_data (variant)),
                              static_cast<gssize> (g_variant_get_size (variant)), nullptr);
}

}

int
main (int argc, char **argv)
{
  /* The engine is left running, which its destructors would not survive. */
  _Exit (argc == 2 && precompile (argv[1]) ? EXIT_SUCCESS : EXIT_FAILURE);
}
