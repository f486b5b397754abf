import { builtin } from '../core.js';
import { moduleObject } from './exports.js';
import { clientOf } from './http-client.js';
import { Server } from './http-server.js';
import * as http from './http.js';

export { STATUS_TEXTS as STATUS_CODES } from '../web/routes.js';
export { ClientRequest } from './http-client.js';
export { IncomingMessage } from './http-messages.js';
export { Server, ServerResponse } from './http-server.js';

export const { get, request } = clientOf('http');
export const createServer = builtin('http.createServer', (...args) => new Server(...args));

export default moduleObject(http, 'http.', 'Agent');
