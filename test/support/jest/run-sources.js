import { register } from 'node:module';

register('./typescript-hooks.js', import.meta.url);
// So that a process which the server starts runs the sources too.
if (!process.execArgv.includes(import.meta.url)) process.execArgv.push('--import', import.meta.url);
