export { BackupsModule } from './backups.module.js';
export { forgetSecrets } from './forget-secrets.js';
