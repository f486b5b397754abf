/* Loads the tracer's and the host's embedded modules, and answers the engine's questions about
 * any module. The private value of an embedded one is its path, and of another its number. */
#include <map>
#include <string>

#include <gio/gio.h>
#include <js/ArrayBuffer.h>
#include <js/CompilationAndEvaluation.h>
#include <js/ContextOptions.h>
#include <js/Modules.h>
#include <js/Object.h>
#include <js/Promise.h>
#include <js/SourceText.h>
#include <js/String.h>
#include <js/Wrapper.h>

#include "runner/engine/bytecode.hpp"
#include "runner/engine/engine.hpp"

namespace ciranda
{
namespace
{

/* GLib's functions for paths would take a fiftieth of a short run. */
std::string
join (std::string folder, std::string_view path)
{
  for (; path.substr (0, 3) == "../"; path.remove_prefix (3))
    folder.erase (folder.rfind ('/'));
  if (path.substr (0, 2) == "./")
    path.remove_prefix (2);
  return folder.append ("/").append (path);
}

JSObject *
realm_of (const std::string &path)
{
  return g_str_has_prefix (path.c_str (), "/host/") ? page : tracer_global;
}

JSObject *
compile_embedded (JSContext *cx, const std::string &path)
{
  g_autoptr (GBytes) bytes = g_resources_lookup_data ((RESOURCE_ROOT + path).c_str (),
                                                      G_RESOURCE_LOOKUP_FLAGS_NONE, nullptr);
  if (bytes == nullptr)
    {
      JS_ReportErrorUTF8 (cx, "%s is not built in", path.c_str ());
      return nullptr;
    }

  JS::CompileOptions options (cx);
  JS::SourceText<mozilla::Utf8Unit> source;
  options.setFileAndLine (path.c_str (), 1);
  if (!source.init (cx, static_cast<const char *> (g_bytes_get_data (bytes, nullptr)),
                    g_bytes_get_size (bytes), JS::SourceOwnership::Borrowed))
    return nullptr;
  return JS::CompileModule (cx, options, source);
}

/* Returns: the module's record, in the current realm, whose private value is its path */
JSObject *
find_embedded (JSContext *cx, const std::string &path)
{
  thread_local std::map<std::string, JS::PersistentRootedObject> modules;

  if (auto found = modules.find (path); found != modules.end ())
    return found->second;

  JS::RootedObject module (cx, load_module_bytecode (cx, path.c_str ()));
  if (module == nullptr)
    module = compile_embedded (cx, path);

  JSString *name = module != nullptr ? JS_NewStringCopyZ (cx, path.c_str ()) : nullptr;
  if (name == nullptr)
    return nullptr;
  JS::SetModulePrivate (module, JS::StringValue (name));
  modules[path].init (cx, module);
  return module;
}

JSObject *
resolve (JSContext *cx, JS::HandleValue importer, JS::HandleObject request)
{
  JS::RootedValue specifier (cx, JS::StringValue (JS::GetModuleRequestSpecifier (cx, request)));

  if (importer.isString ())
    {
      std::string path = to_utf8 (cx, importer.toString ());

      return find_embedded (
          cx, join (path.erase (path.rfind ('/')), to_utf8 (cx, specifier.toString ())));
    }

  JS::RootedValueArray<2> args (cx);
  JS::RootedValue found (cx);

  args[0].set (importer);
  args[1].set (specifier);
  if (!call_tracer (cx, "resolveImport", args, &found))
    return nullptr;
  if (found.isNumber ())
    return find_program (found);
  return find_embedded (cx, join ("/host", to_utf8 (cx, found.toString ())));
}

bool
import_dynamically (JSContext *cx,
                    JS::HandleValue importer,
                    JS::HandleObject request,
                    JS::HandleObject promise)
{
  JS::RootedValueArray<3> args (cx);
  JS::RootedValue ignored (cx);

  args[0].set (importer);
  args[1].setString (JS::GetModuleRequestSpecifier (cx, request));
  args[2].setObject (*promise);
  return call_tracer (cx, "importLater", args, &ignored);
}

/* Embedded modules reach what is below them through `import.meta`. The snippet does not. */
bool
fill_import_meta (JSContext *cx, JS::HandleValue path, JS::HandleObject meta)
{
  JS::RootedValue value (cx);

  if (!path.isString ())
    {
      JS::RootedValueArray<2> args (cx);

      args[0].set (path);
      args[1].setObject (*meta);
      return call_tracer (cx, "fillImportMeta", args, &value);
    }
  if (JS::CurrentGlobalOrNull (cx) == tracer_global)
    return JS_DefineProperty (cx, meta, "natives", natives, 0);
  return call_tracer (cx, "hostInterface", JS::HandleValueArray::empty (), &value) &&
         JS_DefineProperty (cx, meta, "runner", value, 0);
}

/* detachBuffer(arrayBuffer) empties it, as a transfer does. */
bool
detach_buffer (JSContext *cx, unsigned argc, JS::Value *vp)
{
  JS::CallArgs args = JS::CallArgsFromVp (argc, vp);
  JS::RootedObject buffer (cx, &args[0].toObject ());

  args.rval ().setUndefined ();
  return JS::DetachArrayBuffer (cx, buffer);
}

/* generatorState(generator) gives "running", "paused" or "closed", which the debugger cannot tell
 * of a frame that it has forgotten. The slots are those of the engine's AbstractGeneratorObject. */
bool
generator_state (JSContext *cx, unsigned argc, JS::Value *vp)
{
  constexpr size_t CALLEE_SLOT = 0;
  constexpr size_t RESUME_INDEX_SLOT = 4;
  JS::CallArgs args = JS::CallArgsFromVp (argc, vp);
  JSObject *generator = js::UncheckedUnwrap (&args[0].toObject ());
  const char *state = "paused";

  if (JS::GetReservedSlot (generator, CALLEE_SLOT).isNull ())
    state = "closed";
  else if (JS::GetReservedSlot (generator, RESUME_INDEX_SLOT) == JS::Int32Value (INT32_MAX))
    state = "running";

  JSString *name = JS_AtomizeString (cx, state);
  if (name != nullptr)
    args.rval ().setString (name);
  return name != nullptr;
}

/* reportPromises(wanted): the debugger hears of a new promise only if the engine has copied the
 * stack for it, which takes longer than all else that an `await` does. */
bool
report_promises (JSContext *cx, unsigned argc, JS::Value *vp)
{
  JS::CallArgs args = JS::CallArgsFromVp (argc, vp);

  JS::ContextOptionsRef (cx).setAsyncStack (args[0].isTrue ());
  args.rval ().setUndefined ();
  return true;
}

/* loadHost(path) gives a host file's exports. */
bool
load_host (JSContext *cx, unsigned argc, JS::Value *vp)
{
  JS::CallArgs args = JS::CallArgsFromVp (argc, vp);
  JSObject *exports =
      load_embedded (cx, join ("/host", to_utf8 (cx, args[0].toString ())).c_str ());

  args.rval ().setObjectOrNull (exports);
  return exports != nullptr;
}

}

std::string
to_utf8 (JSContext *cx, JSString *string)
{
  JS::RootedString rooted (cx, string);
  JS::UniqueChars chars = rooted != nullptr ? JS_EncodeStringToUTF8 (cx, rooted) : nullptr;

  return chars != nullptr ? chars.get () : "";
}

bool
evaluate_module (JSContext *cx, JS::HandleObject module, JS::MutableHandleValue promise)
{
#if MOZJS_MAJOR_VERSION >= 115
  return module != nullptr && JS::ModuleLink (cx, module) &&
         JS::ModuleEvaluate (cx, module, promise);
#else
  return module != nullptr && JS::ModuleInstantiate (cx, module) &&
         JS::ModuleEvaluate (cx, module, promise);
#endif
}

JSObject *
load_embedded (JSContext *cx, const char *path)
{
  JS::RootedObject exports (cx);

  {
    JSAutoRealm realm (cx, realm_of (path));
    JS::RootedObject module (cx, find_embedded (cx, path));
    JS::RootedValue result (cx);

    if (!evaluate_module (cx, module, &result))
      return nullptr;

    JS::RootedObject promise (cx, &result.toObject ());
    if (JS::GetPromiseState (promise) == JS::PromiseState::Rejected)
      {
        result = JS::GetPromiseResult (promise);
        JS_SetPendingException (cx, result);
        return nullptr;
      }
    exports = JS::GetModuleNamespace (cx, module);
  }
  return exports != nullptr && JS_WrapObject (cx, &exports) ? exports.get () : nullptr;
}

bool
set_up_sources (JSContext *cx)
{
  JSRuntime *runtime = JS_GetRuntime (cx);

  JS::SetModuleResolveHook (runtime, resolve);
  JS::SetModuleDynamicImportHook (runtime, import_dynamically);
  JS::SetModuleMetadataHook (runtime, fill_import_meta);
  return set_up_programs (cx) && set_up_parcels (cx) &&
         JS_DefineFunction (cx, natives, "loadHost", load_host, 1, 0) != nullptr &&
         JS_DefineFunction (cx, natives, "generatorState", generator_state, 1, 0) != nullptr &&
         JS_DefineFunction (cx, natives, "reportPromises", report_promises, 1, 0) != nullptr &&
         JS_DefineFunction (cx, natives, "detachBuffer", detach_buffer, 1, 0) != nullptr;
}

}
