/* What the adaptor's files share. */
#pragma once

#include <atomic>
#include <string>

#include <jsapi.h>

namespace ciranda
{

/* The snippet and the host APIs live in the page's realm, which the tracer's realm debugs. */
extern JS::PersistentRootedObject page;
extern JS::PersistentRootedObject tracer_global;
extern JS::PersistentRootedObject tracer_exports;
extern JS::PersistentRootedObject natives;

/* Calls an export of the tracer from either realm. */
bool call_tracer (JSContext *cx,
                  const char *name,
                  const JS::HandleValueArray &args,
                  JS::MutableHandleValue result);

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
/* Tells the watchdog's interrupts from the engine's own. */
extern std::atomic<bool> interrupt_wanted;

}
