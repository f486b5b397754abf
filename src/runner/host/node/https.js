import { moduleObject } from './exports.js';
import { clientOf } from './http-client.js';
import * as https from './https.js';

export const { get, request } = clientOf('https');

export default moduleObject(https, 'https.', 'Agent createServer Server');
