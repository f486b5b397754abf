/* Starts the engine, and carries numbers and strings between C and the tracer. */
#include "runner/engine/engine.hpp"

#include <algorithm>
#include <array>
#include <forward_list>
#include <string>
#include <unordered_map>

#include <js/CharacterEncoding.h>
#include <js/ContextOptions.h>
#include <js/Conversions.h>
#include <js/Debug.h>
#include <js/Initialization.h>
#include <js/LocaleSensitive.h>
#include <js/MemoryCallbacks.h>
#include <js/Stack.h>
#include <js/String.h>
#include <jsfriendapi.h>

#include "runner/engine/bytecode.hpp"
#include "runner/engine/cir-engine.h"
#include "runner/sandbox/cir-sandbox.h"
#include "trace/cir-numbers.h"

namespace ciranda
{

thread_local CirEngine engine;
thread_local JS::PersistentRootedObject page;
thread_local JS::PersistentRootedObject tracer_global;
thread_local JS::PersistentRootedObject tracer_exports;
thread_local JS::PersistentRootedObject natives;

namespace
{

constexpr size_t MEGABYTE = size_t{ 1024 } * 1024;

/* Well above the process's limit: near its own, the engine would collect garbage without end. */
constexpr size_t HEAP_BYTES = MEGABYTE * 3 * CIR_MAX_MEMORY_MB;
constexpr uint32_t FIRST_COLLECTION_MB = 96;
constexpr size_t MAX_STACK_BYTES = 8 * MEGABYTE;

const JSClass global_class = {
  "Object", JSCLASS_GLOBAL_FLAGS, &JS::DefaultGlobalClassOps, nullptr, nullptr, nullptr,
};

JSRuntime *main_runtime;
GSourceFunc on_out_of_memory;
thread_local gpointer primitive_data;

/* A C string cannot hold a NUL, so one becomes its picture, U+2400. */
bool
encode (JSContext *cx, JSString *string, std::string &out)
{
  JSLinearString *linear = JS_EnsureLinearString (cx, string);

  if (linear == nullptr)
    return false;
  out.resize (JS::GetDeflatedUTF8StringLength (linear));
  JS::DeflateStringToUTF8Buffer (linear, mozilla::Span (out.data (), out.size ()));
  if (out.find ('\0') == std::string::npos)
    return true;

  std::string shown;
  for (char byte : out)
    shown += byte == '\0' ? std::string ("\u2400") : std::string (1, byte);
  out.swap (shown);
  return true;
}

/* The strings of one call. Most are short and ASCII, and those need no allocation. */
class Arguments
{
  std::array<char, 512> room;
  size_t used = 0;
  std::forward_list<std::string> others;

  const char *
  copy_if_ascii (JSLinearString *string)
  {
    JS::AutoCheckCannotGC no_gc;
    size_t length = JS::GetLinearStringLength (string);
    char *copy = room.data () + used;

    if (!JS::LinearStringHasLatin1Chars (string) || length >= room.size () - used)
      return nullptr;

    const JS::Latin1Char *chars = JS::GetLatin1LinearStringChars (no_gc, string);
    for (size_t i = 0; i < length; i++)
      {
        if (chars[i] == 0 || chars[i] > 0x7f)
          return nullptr;
        copy[i] = static_cast<char> (chars[i]);
      }
    copy[length] = '\0';
    used += length + 1;
    return copy;
  }

public:
  const char *
  add (JSContext *cx, JSString *string)
  {
    JSLinearString *linear = JS::StringToLinearString (cx, string);

    if (linear == nullptr)
      return nullptr;
    if (const char *copy = copy_if_ascii (linear))
      return copy;
    return encode (cx, string, others.emplace_front ()) ? others.front ().c_str () : nullptr;
  }
};

double
number_of (const JS::Value &value)
{
  if (value.isNumber ())
    return value.toNumber ();
  return value.isTrue () ? 1 : 0;
}

bool
to_js (JSContext *cx, const CirValue &value, JS::MutableHandleValue out)
{
  if (value.string == nullptr)
    {
      out.set (JS_NumberValue (value.number));
      return true;
    }

  JSString *string =
      JS_NewStringCopyUTF8Z (cx, JS::ConstUTF8CharsZ (value.string, strlen (value.string)));
  if (string != nullptr)
    out.setString (string);
  return string != nullptr;
}

bool
call_primitive (JSContext *cx, unsigned argc, JS::Value *vp)
{
  JS::CallArgs args = JS::CallArgsFromVp (argc, vp);
  const auto *primitive = static_cast<const CirPrimitive *> (
      js::GetFunctionNativeReserved (&args.callee (), 0).toPrivate ());
  Arguments strings;
  std::array<CirValue, CIR_ENGINE_MAX_ARGS> values{};

  for (unsigned i = 0; i < argc && i < values.size (); i++)
    {
      values[i].number = number_of (args[i]);
      if (!args[i].isString ())
        continue;
      values[i].string = strings.add (cx, args[i].toString ());
      if (values[i].string == nullptr)
        return false;
    }

  CirValue result = primitive->call (values.data (), primitive_data);
  bool ok = to_js (cx, result, args.rval ());
  g_free (const_cast<char *> (result.string));
  return ok;
}

bool
define_primitives (JSContext *cx, const CirPrimitive *primitives)
{
  for (const CirPrimitive *primitive = primitives; primitive->name != nullptr; primitive++)
    {
      JSFunction *function =
          js::DefineFunctionWithReserved (cx, natives, primitive->name, call_primitive, 0, 0);

      if (function == nullptr)
        return false;
      js::SetFunctionNativeReserved (JS_GetFunctionObject (function), 0,
                                     JS::PrivateValue (const_cast<CirPrimitive *> (primitive)));
    }
  return true;
}

JSObject *
new_global (JSContext *cx)
{
  JS::RealmOptions options;

  options.creationOptions ().setSharedMemoryAndAtomicsEnabled (true);
#if MOZJS_MAJOR_VERSION < 128
  options.creationOptions ().setWeakRefsEnabled (JS::WeakRefSpecifier::EnabledWithoutCleanupSome);
  options.creationOptions ().setPropertyErrorMessageFixEnabled (true);
#else
  options.behaviors ().setReduceTimerPrecisionCallerType (JS::RTPCallerTypeToken{ 0 });
#endif
  return JS_NewGlobalObject (cx, &global_class, nullptr, JS::FireOnNewGlobalHook, options);
}

size_t
stack_quota ()
{
  size_t bytes = main_runtime != nullptr ? CIR_ENGINE_WORKER_STACK_BYTES
                                         : cir_sandbox_get_stack_bytes (MAX_STACK_BYTES);

  return bytes / 8 * 7;
}

void
tune (JSContext *cx)
{
  /* The process holds no secret and no real clock, so there is nothing for Spectre to find. */
  for (JSJitCompilerOption option :
       { JSJITCOMPILER_SPECTRE_INDEX_MASKING, JSJITCOMPILER_SPECTRE_OBJECT_MITIGATIONS,
         JSJITCOMPILER_SPECTRE_STRING_MITIGATIONS, JSJITCOMPILER_SPECTRE_VALUE_MASKING,
         JSJITCOMPILER_SPECTRE_JIT_TO_CXX_CALLS })
    JS_SetGlobalJitCompilerOption (cx, option, 0);

  /* Most snippets end before compiling the tracer's warm functions would pay off. */
  JS_SetGlobalJitCompilerOption (cx, JSJITCOMPILER_BASELINE_INTERPRETER_WARMUP_TRIGGER, 100);
  JS_SetGlobalJitCompilerOption (cx, JSJITCOMPILER_BASELINE_WARMUP_TRIGGER, 300);

  /* A long loop would run slowly, and be charged for it, until another thread had compiled it. */
  JS_SetOffthreadIonCompilationEnabled (cx, false);

  /* Each full collection throws the tracer's compiled code away, so have few of them. */
  JS_SetGCParameter (cx, JSGC_ALLOCATION_THRESHOLD, FIRST_COLLECTION_MB);
  JS_SetGCParameter (cx, JSGC_MALLOC_THRESHOLD_BASE, FIRST_COLLECTION_MB);
  JS_SetGCParameter (cx, JSGC_MIN_NURSERY_BYTES, 2 * MEGABYTE);
}

void
print_exception (JSContext *cx)
{
  JS::RootedValue error (cx);
  JS::RootedValue stack (cx);
  std::string message;
  std::string frames;

  if (!JS_GetPendingException (cx, &error))
    return;
  JS_ClearPendingException (cx);
  if (JSString *text = JS::ToString (cx, error))
    encode (cx, text, message);
  if (error.isObject ())
    {
      JS::RootedObject object (cx, &error.toObject ());

      if (JS_GetProperty (cx, object, "stack", &stack) && stack.isString ())
        encode (cx, stack.toString (), frames);
    }
  g_printerr ("ciranda-runner: %s\n%s", message.c_str (), frames.c_str ());
}

bool
load_tracer (JSContext *cx, const CirPrimitive *const *tables)
{
  JS::RootedObject page_wrapper (cx, page);

  natives.init (cx, JS_NewPlainObject (cx));
  if (natives == nullptr || !JS_DefineDebuggerObject (cx, tracer_global) ||
      !JS_InitReflectParse (cx, tracer_global) || !JS_WrapObject (cx, &page_wrapper) ||
      !JS_DefineProperty (cx, natives, "page", page_wrapper, 0) || !set_up_sources (cx))
    return false;
  for (; *tables != nullptr; tables++)
    if (!define_primitives (cx, *tables))
      return false;

  tracer_exports.init (cx, load_embedded (cx, "/engine/tracer/index.js"));
  return tracer_exports != nullptr;
}

/* Looking a name up in a module takes longer than most of the calls. */
bool
find_export (JSContext *cx, const char *name, JS::MutableHandleValue function)
{
  thread_local std::unordered_map<std::string_view, JS::PersistentRootedValue> found;
  auto known = found.find (name);

  if (known != found.end ())
    function.set (known->second);
  else if (JS_GetProperty (cx, tracer_exports, name, function))
    found.try_emplace (g_intern_string (name), cx, function);
  else
    return false;
  return true;
}

}

bool
call_tracer (JSContext *cx,
             const char *name,
             const JS::HandleValueArray &args,
             JS::MutableHandleValue result)
{
  {
    JSAutoRealm realm (cx, tracer_global);
    JS::RootedValueVector wrapped (cx);
    JS::RootedValue function (cx);

    for (size_t i = 0; i < args.length (); i++)
      if (!wrapped.append (args[i]) || !JS_WrapValue (cx, wrapped[i]))
        return false;
    if (!find_export (cx, name, &function) ||
        !JS::Call (cx, JS::UndefinedHandleValue, function, wrapped, result))
      return false;
  }
  return JS_WrapValue (cx, result);
}

}

using namespace ciranda;

CirEngine *
cir_engine_start (const CirPrimitive *const *tables, GSourceFunc out_of_memory, gpointer data)
{
  on_out_of_memory = out_of_memory;
  primitive_data = data;
  if (main_runtime == nullptr && !JS_Init ())
    return nullptr;

  JSContext *cx = engine.context = JS_NewContext (HEAP_BYTES, main_runtime);
  if (cx == nullptr)
    return nullptr;

  JS_SetNativeStackQuota (cx, stack_quota ());
  JS::SetOutOfMemoryCallback (
      cx, [] (JSContext *, void *user_data) { on_out_of_memory (user_data); }, data);
  /* The debugger hears only of promises that keep a copy of the stack, which the rest need not. */
  JS::ContextOptionsRef (cx).setAsyncStackCaptureDebuggeeOnly (true);
  tune (cx);
  install_hooks (cx);
  if (!load_self_hosted_code (cx) || !JS_SetDefaultLocale (JS_GetRuntime (cx), "en-US"))
    return nullptr;

  page.init (cx, new_global (cx));
  tracer_global.init (cx, new_global (cx));
  if (page == nullptr || tracer_global == nullptr)
    return nullptr;

  if (main_runtime == nullptr)
    main_runtime = JS_GetRuntime (cx);
  JS::EnterRealm (cx, tracer_global);
  if (load_tracer (cx, tables))
    return &engine;
  print_exception (cx);
  return nullptr;
}

double
cir_engine_call (const char *name, const CirValue *args, guint n_args)
{
  JSContext *cx = engine.context;
  JSAutoRealm realm (cx, tracer_global);
  JS::RootedValueVector values (cx);
  JS::RootedValue result (cx);
  bool ok = values.resize (n_args);

  for (guint i = 0; ok && i < n_args; i++)
    ok = to_js (cx, args[i], values[i]);
  ok = ok && call_tracer (cx, name, values, &result);

  /* When the stack is too full even to call a debugger hook, the engine drops every frame. */
  if (!ok && !JS_IsExceptionPending (cx))
    ok = call_tracer (cx, "recoverFromOverflow", JS::HandleValueArray::empty (), &result);
  if (!ok)
    {
      print_exception (cx);
      abort ();
    }
  return number_of (result);
}

void
cir_engine_interrupt (CirEngine *self, const char *name)
{
  self->wanted = name;
  JS_RequestInterruptCallback (self->context);
}
