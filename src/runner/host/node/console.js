const { console } = globalThis;

export const { assert, count, debug, dir, error, group, groupEnd, info, log, table } = console;
export const { time, timeEnd, timeLog, trace, warn } = console;
export default console;
