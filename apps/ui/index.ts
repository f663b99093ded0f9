export { Logo } from './Logo.js';
export { mountApp } from './mount-app.js';
export { theme } from './theme.js';
