export { OAUTH_KEYS } from './authorization-server.js';
export { OauthModule } from './oauth.module.js';
