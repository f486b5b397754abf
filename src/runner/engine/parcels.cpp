/* Carries values from one thread's engine to another's. Only one of them runs at a time. */
#include <map>

#include <js/PropertySpec.h>
#include <js/StructuredClone.h>
#include <js/Wrapper.h>
#include <js/experimental/TypedData.h>

#include "runner/engine/engine.hpp"

namespace ciranda
{
namespace
{

using Parcels = std::map<double, JSAutoStructuredCloneBuffer>;

Parcels &
get_parcels ()
{
  static auto &parcels = *new Parcels ();

  return parcels;
}

JS::CloneDataPolicy
sharing_memory ()
{
  JS::CloneDataPolicy policy;

  policy.allowIntraClusterClonableSharedObjects ();
  policy.allowSharedMemoryObjects ();
  return policy;
}

/* pack(value) gives the number of a copy, for one `unpack`. */
bool
pack (JSContext *cx, const JS::CallArgs &args)
{
  static double last = 0;
  JS::RootedValue value (cx, args[0]);
  JSAutoStructuredCloneBuffer buffer (JS::StructuredCloneScope::SameProcess, nullptr, nullptr);

  if (!JS_WrapValue (cx, &value) ||
      !buffer.write (cx, value, JS::UndefinedHandleValue, sharing_memory ()))
    return false;
  get_parcels ().emplace (++last, std::move (buffer));
  args.rval ().setNumber (last);
  return true;
}

/* unpack(parcel) */
bool
unpack (JSContext *cx, const JS::CallArgs &args)
{
  auto parcel = get_parcels ().extract (args[0].toNumber ());

  return parcel.mapped ().read (cx, args.rval (), sharing_memory ());
}

/* addressOf(view) gives where its shared memory starts, which is the same in every thread. */
bool
address_of (JSContext *, const JS::CallArgs &args)
{
  JS::AutoCheckCannotGC no_gc;
  bool is_shared = false;
  void *data =
      JS_GetArrayBufferViewData (js::UncheckedUnwrap (&args[0].toObject ()), &is_shared, no_gc);

  args.rval ().setNumber (is_shared ? static_cast<double> (reinterpret_cast<uintptr_t> (data)) : 0);
  return true;
}

}

bool
set_up_parcels (JSContext *cx)
{
  static const JSFunctionSpec functions[] = {
    JS_FN ("pack", in_page<pack>, 1, 0),
    JS_FN ("unpack", in_page<unpack>, 1, 0),
    JS_FN ("addressOf", in_page<address_of>, 1, 0),
    JS_FS_END,
  };

  return JS_DefineFunctions (cx, natives, functions);
}

}
