/* Parsing the engine's own JavaScript and ours would be half of a short run, so the build does it:
 * precompile.cpp writes the bytecode, and bytecode.cpp reads it. */
#pragma once

#include <cstring>

#include <js/BuildId.h>
#include <js/Initialization.h>
#include <jsapi.h>

namespace ciranda
{

constexpr const char *RESOURCE_ROOT = "/app/ciranda/Ciranda/runner";
constexpr const char *SELF_HOSTED_PATH = "self-hosted";

/* Bytecode from another release of the engine is refused, and the source is parsed instead. */
inline bool
write_build_id (JS::BuildIdCharVector *id)
{
  const char *version = JS_GetImplementationVersion ();

  return id->append (version, strlen (version));
}

bool load_self_hosted_code (JSContext *cx);

/* Returns: the module at @path in the current realm, or null if it has no usable bytecode */
JSObject *load_module_bytecode (JSContext *cx, const char *path);

}
