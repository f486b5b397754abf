/* Compiles and runs the learner's programs, which the tracer knows by their numbers. */
#include <map>

#include <js/CompilationAndEvaluation.h>
#include <js/Modules.h>
#include <js/Promise.h>
#include <js/PropertySpec.h>
#include <js/ScriptPrivate.h>
#include <js/SourceText.h>
#include <js/String.h>

#include "runner/engine/engine.hpp"

namespace ciranda
{
namespace
{

thread_local std::map<double, JS::PersistentRootedObject> modules;

/* Reads the arguments (id, code, url, firstLine). */
class Source
{
  std::u16string code;
  std::string url;

public:
  JS::CompileOptions options;
  JS::SourceText<char16_t> text;

  explicit Source (JSContext *cx) : options (cx) {}

  bool
  read (JSContext *cx, const JS::CallArgs &args)
  {
    code.resize (JS_GetStringLength (args[1].toString ()));
    url = to_utf8 (cx, args[2].toString ());
    options.setFileAndLine (url.c_str (), static_cast<unsigned> (args[3].toNumber ()));
    return JS_CopyStringChars (cx, mozilla::Range (code.data (), code.size ()),
                               args[1].toString ()) &&
           text.init (cx, code.data (), code.size (), JS::SourceOwnership::Borrowed);
  }
};

/* runScript(id, code, url, firstLine) gives its value. */
bool
run_script (JSContext *cx, const JS::CallArgs &args)
{
  Source source (cx);
  JS::RootedScript script (cx);

  source.options.setIsRunOnce (true);
  if (source.read (cx, args))
    script = JS::Compile (cx, source.options, source.text);
  if (script == nullptr)
    return false;
  JS::SetScriptPrivate (script, args[0]);
  return JS_ExecuteScript (cx, script, args.rval ());
}

/* compileModule(id, code, url, firstLine) */
bool
compile_module (JSContext *cx, const JS::CallArgs &args)
{
  Source source (cx);
  JS::RootedObject module (cx);

  if (source.read (cx, args))
    module = JS::CompileModule (cx, source.options, source.text);
  if (module == nullptr)
    return false;
  JS::SetModulePrivate (module, args[0]);
  modules[args[0].toNumber ()].init (cx, module);
  args.rval ().setUndefined ();
  return true;
}

/* evaluateModule(id) gives the promise of its evaluation. */
bool
evaluate_program (JSContext *cx, const JS::CallArgs &args)
{
  JS::RootedObject module (cx, find_program (args[0]));

  return evaluate_module (cx, module, args.rval ());
}

/* namespaceOf(id) gives its exports. */
bool
namespace_of (JSContext *cx, const JS::CallArgs &args)
{
  JS::RootedObject module (cx, find_program (args[0]));

  args.rval ().setObjectOrNull (JS::GetModuleNamespace (cx, module));
  return !args.rval ().isNull ();
}

/* settle(promise, rejects, value) settles the promise of an `import()`. */
bool
settle (JSContext *cx, const JS::CallArgs &args)
{
  JS::RootedValue unwrapped (cx, args[0]);
  JS::RootedValue value (cx, args[2]);

  if (!JS_WrapValue (cx, &unwrapped) || !JS_WrapValue (cx, &value))
    return false;

  JS::RootedObject promise (cx, &unwrapped.toObject ());
  bool rejects = args[1].isTrue ();

  args.rval ().setUndefined ();
  return rejects ? JS::RejectPromise (cx, promise, value) : JS::ResolvePromise (cx, promise, value);
}

}

JSObject *
find_program (const JS::Value &id)
{
  return modules.at (id.toNumber ());
}

bool
set_up_programs (JSContext *cx)
{
  static const JSFunctionSpec functions[] = {
    JS_FN ("runScript", in_page<run_script>, 4, 0),
    JS_FN ("compileModule", in_page<compile_module>, 4, 0),
    JS_FN ("evaluateModule", in_page<evaluate_program>, 1, 0),
    JS_FN ("namespaceOf", in_page<namespace_of>, 1, 0),
    JS_FN ("settle", in_page<settle>, 3, 0),
    JS_FS_END,
  };

  return JS_DefineFunctions (cx, natives, functions);
}

}
