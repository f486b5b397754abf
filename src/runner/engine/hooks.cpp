/* Passes on to the tracer what the engine tells only its embedder. */
#include <js/Date.h>
#include <js/Interrupt.h>
#include <js/Promise.h>
#include <jsfriendapi.h>

#include "runner/engine/engine.hpp"

namespace ciranda
{

namespace
{

/* The microtask queue is the loop's, so this one is always empty. */
struct Jobs final : JS::JobQueue
{
  JSObject *
  getIncumbentGlobal (JSContext *cx) override
  {
    return JS::CurrentGlobalOrNull (cx);
  }

  bool
  enqueuePromiseJob (JSContext *cx,
                     JS::HandleObject promise,
                     JS::HandleObject job,
                     JS::HandleObject,
                     JS::HandleObject) override
  {
    JS::RootedValueArray<3> args (cx);
    JS::RootedValue ignored (cx);

    args[0].setObject (*job);
    args[1].setObjectOrNull (promise);
    /* A reaction's job uses one slot and a thenable's two. This only decides the box's name. */
    args[2].setBoolean (js::FunctionHasNativeReserved (job) &&
                        !js::GetFunctionNativeReserved (job, 1).isUndefined ());
    return call_tracer (cx, "onPromiseJob", args, &ignored);
  }

  void
  runJobs (JSContext *) override
  {
  }

  bool
  empty () const override
  {
    return true;
  }

#if MOZJS_MAJOR_VERSION >= 128
  bool
  isDrainingStopped () const override
  {
    return false;
  }
#endif

  js::UniquePtr<SavedJobQueue>
  saveJobQueue (JSContext *) override
  {
    return js::MakeUnique<SavedJobQueue> ();
  }
};

/* Without one of these, an exception that escapes a debugger hook crashes the engine. */
struct HookErrors final : js::ScriptEnvironmentPreparer
{
  JSContext *cx = nullptr;

  void
  invoke (JS::HandleObject global, Closure &closure) override
  {
    JSAutoRealm realm (cx, global);

    if (!closure (cx))
      JS_ClearPendingException (cx);
  }
};

void
track_rejection (
    JSContext *cx, bool, JS::HandleObject promise, JS::PromiseRejectionHandlingState state, void *)
{
  JS::RootedValueArray<2> args (cx);
  JS::RootedValue ignored (cx);

  args[0].setObject (*promise);
  args[1].setBoolean (state == JS::PromiseRejectionHandlingState::Handled);
  if (!call_tracer (cx, "onRejection", args, &ignored))
    JS_ClearPendingException (cx);
}

/* Meant for blurring the time, this hook lets `Date` and `Intl` read the virtual clock unchanged.
 */
double
read_microseconds (double,
#if MOZJS_MAJOR_VERSION >= 128
                   JS::RTPCallerTypeToken,
#elif MOZJS_MAJOR_VERSION >= 115
                   bool,
#endif
                   JSContext *cx)
{
  JS::RootedValue milliseconds (cx);

  if (call_tracer (cx, "readDate", JS::HandleValueArray::empty (), &milliseconds))
    return milliseconds.toNumber () * 1000;
  JS_ClearPendingException (cx);
  return 0;
}

bool
on_interrupt (JSContext *cx)
{
  JS::RootedValue ignored (cx);
  const char *name = engine.wanted.exchange (nullptr);

  return name == nullptr || call_tracer (cx, name, JS::HandleValueArray::empty (), &ignored);
}

}

void
install_hooks (JSContext *cx)
{
  static Jobs jobs;
  thread_local HookErrors hook_errors;

  hook_errors.cx = cx;
  js::SetScriptEnvironmentPreparer (cx, &hook_errors);
  JS::SetJobQueue (cx, &jobs);
  JS::SetPromiseRejectionTrackerCallback (cx, track_rejection);
  JS::SetReduceMicrosecondTimePrecisionCallback (read_microseconds);
  JS_AddInterruptCallback (cx, on_interrupt);
}

}
