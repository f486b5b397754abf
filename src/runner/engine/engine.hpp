/* What the adaptor's files share. */
#pragma once

#include <atomic>
#include <string>

#include <jsapi.h>

struct _CirEngine
{
  JSContext *context;
  /* What an interrupt is to call. It is null for the engine's own. */
  std::atomic<const char *> wanted;
};

namespace ciranda
{

extern thread_local _CirEngine engine;

/* The snippet and the host APIs live in the page's realm, which the tracer's realm debugs. */
extern thread_local JS::PersistentRootedObject page;
extern thread_local JS::PersistentRootedObject tracer_global;
extern thread_local JS::PersistentRootedObject tracer_exports;
extern thread_local JS::PersistentRootedObject natives;

/* Calls an export of the tracer from either realm. */
bool call_tracer (JSContext *cx,
                  const char *name,
                  const JS::HandleValueArray &args,
                  JS::MutableHandleValue result);

/* Makes a function for the tracer out of one that works in the page's realm. */
template <bool (*work) (JSContext *, const JS::CallArgs &)>
bool
in_page (JSContext *cx, unsigned argc, JS::Value *vp)
{
  JS::CallArgs args = JS::CallArgsFromVp (argc, vp);

  {
    JSAutoRealm realm (cx, page);

    if (!work (cx, args))
      return false;
  }
  return JS_WrapValue (cx, args.rval ());
}

/* sources.cpp */
bool set_up_sources (JSContext *cx);
std::string to_utf8 (JSContext *cx, JSString *string);
/* Sets @promise to that of the evaluation. */
bool evaluate_module (JSContext *cx, JS::HandleObject module, JS::MutableHandleValue promise);
/* Evaluates an embedded file, once. Returns: its exports, for the caller's realm */
JSObject *load_embedded (JSContext *cx, const char *path);

/* programs.cpp */
bool set_up_programs (JSContext *cx);
/* Returns: the module that was compiled under that number */
JSObject *find_program (const JS::Value &id);

/* hooks.cpp */
void install_hooks (JSContext *cx);

/* parcels.cpp */
bool set_up_parcels (JSContext *cx);

}
