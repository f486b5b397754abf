#include "runner/engine/bytecode.hpp"

#include <gio/gio.h>
#include <js/experimental/JSStencil.h>

namespace ciranda
{
namespace
{

GVariantDict *
read_table ()
{
  g_autoptr (GBytes) bytes = g_resources_lookup_data ("/app/ciranda/Ciranda/bytecode",
                                                      G_RESOURCE_LOOKUP_FLAGS_NONE, nullptr);
  g_autoptr (GVariant) table = g_variant_new_from_bytes (G_VARIANT_TYPE_VARDICT, bytes, TRUE);

  return g_variant_dict_new (table);
}

/* The bytes are part of the program, so they last as long as it does. */
mozilla::Span<const uint8_t>
find_bytecode (const char *path)
{
  static GVariantDict *const table = read_table ();
  g_autoptr (GVariant) bytes = g_variant_dict_lookup_value (table, path, nullptr);

  if (bytes == nullptr)
    return {};
  return { static_cast<const uint8_t *> (g_variant_get_data (bytes)), g_variant_get_size (bytes) };
}

}

bool
load_self_hosted_code (JSContext *cx)
{
  JS::SetProcessBuildIdOp (write_build_id);
  return JS::InitSelfHostedCode (cx, find_bytecode (SELF_HOSTED_PATH));
}

JSObject *
load_module_bytecode (JSContext *cx, const char *path)
{
  mozilla::Span<const uint8_t> bytes = find_bytecode (path);
  JS::DecodeOptions options;
  RefPtr<JS::Stencil> stencil;

  options.borrowBuffer = true;
  options.usePinnedBytecode = true;
  if (bytes.empty () ||
      JS::DecodeStencil (cx, options, JS::TranscodeRange (bytes.data (), bytes.size ()),
                         getter_AddRefs (stencil)) != JS::TranscodeResult::Ok)
    return nullptr;
  return JS::InstantiateModuleStencil (cx, JS::InstantiateOptions (), stencil);
}

}
