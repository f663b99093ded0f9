import compression from 'compression';
import express, { Router } from 'express';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../config/package.js';

/** The paths of each folder in `apps` that Vite builds. An app routes within them itself. */
const APPS = {
  account: '/account{/*page}',
  dashboard:
    /^\/((jobs|check-in|inbox|calendar|orders|invoices|books|customers|parts|suppliers|tools|settings|briefing|queue|care|sales|tasks|workspace)(\/.*)?)?$/,
  portal: [
    '/portal',
    '/portal/approve',
    '/portal/repairs/:number',
    '/portal/care',
    '/portal/cases/:id',
    '/portal/things',
    '/portal/requests',
  ],
  voice: '/voice',
};

/** The built pages. They hold no shop's data, so they pass no guard. */
export function webApps(): Router {
  const root = join(PACKAGE_ROOT, 'dist', 'web');
  const router = Router();
  // Each file's name holds a hash of its content.
  router.use(
    '/assets',
    compression(),
    express.static(join(root, 'assets'), { immutable: true, maxAge: '1y' }),
  );
  for (const [app, path] of Object.entries(APPS)) {
    router.get(path, (_request, response) => response.sendFile(join(app, 'index.html'), { root }));
  }
  return router;
}
