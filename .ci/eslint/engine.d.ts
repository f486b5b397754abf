// What SpiderMonkey and the runner give the runner's JavaScript, beyond the standard.

declare const Debugger: any;
declare const InternalError: ErrorConstructor;

interface ImportMeta {
  natives: any;
  [name: string]: any;
}
